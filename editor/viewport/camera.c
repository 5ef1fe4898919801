#include "viewport/camera.h"

#define DEFAULT_FOV_RAD helve_radians(40)

/* About half a turn across a small viewport. */
#define ORBIT_RAD_PER_PX 0.007

/* Room for the gizmo and the outline around what is framed. */
#define FRAME_MARGIN 1.25

/* The open clip planes lie this many times nearer or farther than the target. */
#define OPEN_RANGE 1e6

/* With 24 bits of depth, this resolves a hundred-thousandth of the distance at the target. */
#define NEAR_PER_DISTANCE (1.0 / 200)

/* Where the whole scene is far away, the near plane follows it at this part of the gap. */
#define NEAR_PER_GAP (1.0 / 32)

/* Zooming stops where a pixel would be lost in the rounding of the coordinates, and well before
 * squared lengths overflow a float. */
#define MIN_DISTANCE 1e-6
#define MIN_DISTANCE_PER_COORDINATE 1e-11
#define MAX_DISTANCE 1e15

/* A sine below which two directions count as parallel. */
#define PARALLEL_SINE 1e-9

static helve_vec3 forward_of(const viewport_camera *camera) {
    return helve_normalize(helve_sub(camera->target, camera->eye));
}

static helve_vec3 right_of(const viewport_camera *camera) {
    return helve_normalize(helve_cross(forward_of(camera), camera->up));
}

static double distance_of(const viewport_camera *camera) {
    return helve_length(helve_sub(camera->target, camera->eye));
}

static double height_per_distance(const viewport_camera *camera) {
    return 2 * tan(camera->fov_rad / 2);
}

double viewport_camera_height_at_target(const viewport_camera *camera) {
    return camera->orthographic ? camera->height
                                : distance_of(camera) * height_per_distance(camera);
}

static double aspect_of(helve_vec2 size_px) {
    return fmax(size_px.x, 1) / fmax(size_px.y, 1);
}

static double usable_distance(helve_vec3 target, double distance) {
    const double least = fmax(MIN_DISTANCE, helve_length(target) * MIN_DISTANCE_PER_COORDINATE);
    return fmax(least, fmin(distance, MAX_DISTANCE));
}

/* Every navigation ends here. */
static void place(viewport_camera *camera, helve_vec3 target, helve_vec3 forward, helve_vec3 up,
                  double distance) {
    const helve_vec3 eye = helve_add_scaled(target, forward, -usable_distance(target, distance));
    const helve_vec3 right = helve_cross(helve_normalize(helve_sub(target, eye)), up);
    if (helve_length(right) > PARALLEL_SINE) {
        camera->eye = eye;
        camera->target = target;
        camera->up = helve_normalize(helve_cross(right, forward_of(camera)));
        camera->near_depth = 0;
    }
}

viewport_camera viewport_camera_default(void) {
    viewport_camera camera = {0};
    viewport_camera_set_perspective(&camera, helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_axis(1),
                                    DEFAULT_FOV_RAD);
    return camera;
}

static const char *aim(viewport_camera *camera, helve_vec3 eye, helve_vec3 target, helve_vec3 up) {
    if (!isfinite(helve_length(eye) + helve_length(target) + helve_length(up))) {
        return "the camera's numbers are too large";
    }
    const helve_vec3 forward = helve_normalize(helve_sub(target, eye));
    if (helve_is_zero(forward)) {
        return "the camera's eye and target are the same point";
    }
    const helve_vec3 right = helve_cross(forward, helve_normalize(up));
    if (helve_length(right) < PARALLEL_SINE) {
        return "the camera's up vector is zero or lies along the view direction";
    }
    camera->eye = eye;
    camera->target = target;
    camera->up = helve_normalize(helve_cross(right, forward));
    camera->near_depth = 0;
    return NULL;
}

const char *viewport_camera_set_perspective(viewport_camera *camera, helve_vec3 eye,
                                            helve_vec3 target, helve_vec3 up, double fov_rad) {
    if (!(fov_rad > 0 && fov_rad < HELVE_PI)) {
        return "the field of view must be between 0 and 180 degrees";
    }
    const char *problem = aim(camera, eye, target, up);
    if (!problem) {
        camera->fov_rad = fov_rad;
        camera->orthographic = false;
    }
    return problem;
}

const char *viewport_camera_set_orthographic(viewport_camera *camera, helve_vec3 eye,
                                             helve_vec3 target, helve_vec3 up, double height) {
    if (!(height > 0 && isfinite(height))) {
        return "the orthographic height must be a positive number";
    }
    const char *problem = aim(camera, eye, target, up);
    if (!problem) {
        camera->height = height;
        camera->orthographic = true;
    }
    return problem;
}

/* `depth` is the near plane in perspective, and otherwise how far the view reaches either way. */
static helve_mat4 projection_of(const viewport_camera *camera, helve_vec2 size_px, double depth) {
    if (camera->orthographic) {
        return helve_orthographic(camera->height, aspect_of(size_px),
                                  camera->near_depth > 0 ? camera->near_depth : -depth,
                                  camera->near_depth + depth);
    }
    return helve_perspective(camera->fov_rad, aspect_of(size_px), fmax(camera->near_depth, depth),
                             INFINITY);
}

helve_view viewport_camera_view(const viewport_camera *camera, helve_vec2 size_px,
                                double display_scale) {
    const double depth = camera->orthographic ? (distance_of(camera) + camera->height) * OPEN_RANGE
                                              : distance_of(camera) / OPEN_RANGE;
    return (helve_view){
        .struct_size = sizeof(helve_view),
        .viewport_px = {0, 0, size_px.x, size_px.y},
        .display_scale = display_scale,
        .view = helve_look_at(camera->eye, camera->target, camera->up),
        .projection = projection_of(camera, size_px, depth),
    };
}

helve_mat4 viewport_camera_fitted_projection(const viewport_camera *camera, helve_vec2 size_px,
                                             helve_bounds scene) {
    const helve_mat4 view = helve_look_at(camera->eye, camera->target, camera->up);
    const helve_bounds seen = helve_bounds_add_box(helve_bounds_empty(), scene, &view);
    const bool known = helve_is_finite(seen.min) && helve_is_finite(seen.max);
    const double nearest = known ? -seen.max.z : 0;
    const double farthest = known ? -seen.min.z : 0;
    const double distance = distance_of(camera);
    if (camera->orthographic) {
        const double scene_reach = fmax(-nearest, farthest);
        const double view_reach = distance + camera->height;
        return projection_of(camera, size_px, 2 * scene_reach + 16 * view_reach);
    }
    const double reach = farthest > 0 ? fmin(distance, farthest) : distance;
    return projection_of(camera, size_px, fmax(reach * NEAR_PER_DISTANCE, nearest * NEAR_PER_GAP));
}

void viewport_camera_orbit(viewport_camera *camera, helve_vec2 travel_px) {
    const helve_vec3 forward = forward_of(camera);
    const helve_vec3 level = helve_cross(forward, helve_axis(1));
    /* At a pole the picture's right is level, and the only hint of the heading. */
    const helve_vec3 hinge = helve_length(level) > sqrt(PARALLEL_SINE) ? level : right_of(camera);
    const double pitch_rad = atan2(forward.y, helve_length(level));
    const double wanted_rad =
        helve_clamp(pitch_rad - travel_px.y * ORBIT_RAD_PER_PX, -HELVE_PI / 2, HELVE_PI / 2);
    const helve_quat turn = helve_quat_multiply(
        helve_quat_from_axis_angle(helve_axis(1), -travel_px.x * ORBIT_RAD_PER_PX),
        helve_quat_from_axis_angle(hinge, wanted_rad - pitch_rad));
    place(camera, camera->target, helve_rotate(turn, forward), helve_rotate(turn, camera->up),
          distance_of(camera));
}

void viewport_camera_focus(viewport_camera *camera, helve_vec3 point_world) {
    const helve_vec3 forward = forward_of(camera);
    const double depth = helve_dot(helve_sub(point_world, camera->eye), forward);
    const helve_vec3 target = helve_add_scaled(camera->eye, forward, depth);
    if (camera->orthographic) {
        place(camera, target, forward, camera->up, distance_of(camera));
    } else if (depth == usable_distance(target, depth)) {
        camera->target = target;
    }
}

/* A step on the screen as a step in the plane of the target. */
static helve_vec3 step_at_target(const viewport_camera *camera, helve_vec2 size_px,
                                 helve_vec2 step_px) {
    const helve_vec2 step =
        helve_mul2(step_px, viewport_camera_height_at_target(camera) / fmax(size_px.y, 1));
    return helve_add_scaled(helve_mul(right_of(camera), step.x), camera->up, -step.y);
}

void viewport_camera_pan(viewport_camera *camera, helve_vec2 size_px, helve_vec2 travel_px) {
    place(camera, helve_sub(camera->target, step_at_target(camera, size_px, travel_px)),
          forward_of(camera), camera->up, distance_of(camera));
}

void viewport_camera_zoom(viewport_camera *camera, helve_vec2 size_px, helve_vec2 pointer_px,
                          double factor) {
    if (!(factor > 0)) {
        return;
    }
    const double size = camera->orthographic ? camera->height : distance_of(camera);
    const double shrink = usable_distance(camera->target, size / factor) / size;
    const helve_vec3 to_pointer =
        step_at_target(camera, size_px, helve_sub2(pointer_px, helve_mul2(size_px, 0.5)));
    place(camera, helve_add_scaled(camera->target, to_pointer, 1 - shrink), forward_of(camera),
          camera->up, distance_of(camera) * shrink);
    camera->height *= camera->orthographic ? shrink : 1;
}

void viewport_camera_frame(viewport_camera *camera, helve_vec2 size_px, helve_bounds bounds) {
    if (helve_bounds_is_empty(bounds)) {
        return;
    }
    const helve_vec3 half = helve_mul(helve_sub(bounds.max, bounds.min), 0.5);
    const helve_vec3 centre = helve_add(bounds.min, half);
    const helve_vec3 forward = forward_of(camera);
    const helve_vec3 right = right_of(camera);
    double distance = distance_of(camera);
    if (!helve_is_zero(half) && isfinite(helve_length(half))) {
        /* The least height and distance at which every corner is in view. Something thin that is
         * seen end-on must still not come too close. */
        double height = helve_length(half) / 2;
        distance = FRAME_MARGIN * helve_length(half);
        for (int i = 0; i < 8; i++) {
            const helve_vec3 corner = helve_v3(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                                               i & 4 ? half.z : -half.z);
            const double needed = 2 * FRAME_MARGIN *
                                  fmax(fabs(helve_dot(corner, camera->up)),
                                       fabs(helve_dot(corner, right)) / aspect_of(size_px));
            height = fmax(height, needed);
            distance =
                fmax(distance, needed / height_per_distance(camera) - helve_dot(corner, forward));
        }
        camera->height = usable_distance(centre, height);
    }
    place(camera, centre, forward, camera->up, distance);
}

void viewport_camera_view_axis(viewport_camera *camera, int axis, bool from_negative) {
    const double sign = from_negative ? 1 : -1;
    const helve_vec3 up = axis == 1 ? helve_v3(0, 0, sign) : helve_axis(1);
    place(camera, camera->target, helve_mul(helve_axis(axis), sign), up, distance_of(camera));
}

void viewport_camera_use_orthographic(viewport_camera *camera, bool orthographic) {
    if (orthographic == camera->orthographic) {
        return;
    }
    camera->height = viewport_camera_height_at_target(camera);
    camera->orthographic = orthographic;
    place(camera, camera->target, forward_of(camera), camera->up,
          camera->height / height_per_distance(camera));
}

void viewport_camera_look_through(viewport_camera *camera, helve_vec2 size_px,
                                  const helve_mat4 *world, const viewport_lens *lens) {
    /* glTF takes a camera's view from its node with the scale ignored. */
    const helve_quat rotation = helve_mat4_to_trs(world).rotation;
    const helve_vec3 back = helve_normalize(helve_mat4_column(world, 2));
    const helve_vec3 eye = helve_mat4_column(world, 3);
    const helve_vec3 target =
        helve_add_scaled(eye, helve_is_zero(back) ? helve_rotate(rotation, helve_axis(2)) : back,
                         -usable_distance(eye, distance_of(camera)));
    const helve_vec3 up = helve_rotate(rotation, helve_axis(1));
    const double widening = fmax(1, lens->aspect / aspect_of(size_px));
    const char *problem =
        lens->orthographic
            ? viewport_camera_set_orthographic(camera, eye, target, up,
                                               fabs(lens->height) * widening)
            : viewport_camera_set_perspective(camera, eye, target, up,
                                              2 * atan(tan(lens->fov_rad / 2) * widening));
    if (!problem) {
        /* An orthographic lens may start at zero, which here would mean automatic. */
        camera->near_depth = fmax(lens->near_depth, MIN_DISTANCE);
    }
}
