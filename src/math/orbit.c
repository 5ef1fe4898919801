#include <helve/orbit.h>

#define DEFAULT_FOV_RAD helve_radians(40)

/* About half a turn across a small viewport. */
#define ORBIT_RAD_PER_PX 0.007

/* Room for the gizmo and the outline around what is framed. */
#define FRAME_MARGIN 1.25

/* The open clip planes lie this many times nearer or farther than the target. */
#define OPEN_RANGE 1e6

/* Zooming stops where a pixel would be lost in the rounding of the coordinates, and well before
 * squared lengths overflow a float. */
#define MIN_DISTANCE 1e-6
#define MIN_DISTANCE_PER_COORDINATE 1e-11
#define MAX_DISTANCE 1e15

/* A sine below which two directions count as parallel. */
#define PARALLEL_SINE 1e-9

static helve_vec3 forward_of(const helve_orbit *camera) {
    return helve_normalize(helve_sub(camera->target, camera->eye));
}

static double hand_of(const helve_orbit *camera) {
    return camera->left_handed ? -1 : 1;
}

static helve_vec3 pole_of(const helve_orbit *camera) {
    const helve_vec3 pole = helve_normalize(camera->world_up);
    return helve_is_zero(pole) ? helve_axis(1) : pole;
}

/* In a left-handed world it points to the left of the screen. */
static helve_vec3 right_of(const helve_orbit *camera) {
    return helve_normalize(helve_cross(forward_of(camera), camera->up));
}

static double distance_of(const helve_orbit *camera) {
    return helve_length(helve_sub(camera->target, camera->eye));
}

static double height_per_distance(const helve_orbit *camera) {
    return 2 * tan(camera->fov_rad / 2);
}

double helve_orbit_height_at_target(const helve_orbit *camera) {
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
static void place(helve_orbit *camera, helve_vec3 target, helve_vec3 forward, helve_vec3 up,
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

helve_orbit helve_orbit_default(void) {
    helve_orbit camera = {0};
    helve_orbit_set_perspective(&camera, helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_axis(1),
                                DEFAULT_FOV_RAD, NULL);
    return camera;
}

static helve_result refuse(helve_result code, const char *reason, const char **message) {
    if (message) {
        *message = reason;
    }
    return code;
}

static helve_result aim(helve_orbit *camera, helve_vec3 eye, helve_vec3 target, helve_vec3 up,
                        const char **message) {
    if (!isfinite(helve_length(eye) + helve_length(target) + helve_length(up))) {
        return refuse(HELVE_ERROR_NOT_FINITE, "the camera's numbers are too large", message);
    }
    const helve_vec3 forward = helve_normalize(helve_sub(target, eye));
    if (helve_is_zero(forward)) {
        return refuse(HELVE_ERROR_SINGULAR, "the camera's eye and target are the same point",
                      message);
    }
    const helve_vec3 right = helve_cross(forward, helve_normalize(up));
    if (helve_length(right) < PARALLEL_SINE) {
        return refuse(HELVE_ERROR_SINGULAR,
                      "the camera's up vector is zero or lies along the view direction", message);
    }
    camera->eye = eye;
    camera->target = target;
    camera->up = helve_normalize(helve_cross(right, forward));
    camera->near_depth = 0;
    camera->is_2d = false;
    return HELVE_OK;
}

helve_result helve_orbit_set_perspective(helve_orbit *camera, helve_vec3 eye, helve_vec3 target,
                                         helve_vec3 up, double fov_rad, const char **message) {
    if (!(fov_rad > 0 && fov_rad < HELVE_PI)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "the field of view must be between 0 and 180 degrees", message);
    }
    const helve_result result = aim(camera, eye, target, up, message);
    if (result == HELVE_OK) {
        camera->fov_rad = fov_rad;
        camera->orthographic = false;
    }
    return result;
}

helve_result helve_orbit_set_orthographic(helve_orbit *camera, helve_vec3 eye, helve_vec3 target,
                                          helve_vec3 up, double height, const char **message) {
    if (!(height > 0 && isfinite(height))) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "the orthographic height must be a positive number", message);
    }
    const helve_result result = aim(camera, eye, target, up, message);
    if (result == HELVE_OK) {
        camera->height = height;
        camera->orthographic = true;
    }
    return result;
}

helve_mat4 helve_orbit_projection(const helve_orbit *camera, helve_vec2 size_px, double depth) {
    if (camera->orthographic) {
        return helve_orthographic(camera->height, aspect_of(size_px),
                                  camera->near_depth > 0 ? camera->near_depth : -depth,
                                  camera->near_depth + depth);
    }
    return helve_perspective(camera->fov_rad, aspect_of(size_px), fmax(camera->near_depth, depth),
                             INFINITY);
}

void helve_orbit_apply(const helve_orbit *camera, helve_view *view) {
    const double depth = camera->orthographic ? (distance_of(camera) + camera->height) * OPEN_RANGE
                                              : distance_of(camera) / OPEN_RANGE;
    view->view = helve_look_at(camera->eye, camera->target, camera->up);
    for (int i = 0; i < 16; i += 4) {
        view->view.m[i] *= hand_of(camera);
    }
    view->projection = helve_orbit_projection(
        camera, helve_v2(view->viewport_px.width, view->viewport_px.height), depth);
    view->depth_zero_to_one = view->reversed_depth = view->flip_y = false;
}

void helve_orbit_turn(helve_orbit *camera, helve_vec2 travel_px) {
    if (camera->is_2d) {
        return;
    }
    const helve_vec3 pole = pole_of(camera);
    const helve_vec3 forward = forward_of(camera);
    const helve_vec3 level = helve_cross(forward, pole);
    /* At a pole the picture's right is level, and the only hint of the heading. */
    const helve_vec3 hinge = helve_length(level) > sqrt(PARALLEL_SINE) ? level : right_of(camera);
    const double pitch_rad = atan2(helve_dot(forward, pole), helve_length(level));
    const double wanted_rad =
        helve_clamp(pitch_rad - travel_px.y * ORBIT_RAD_PER_PX, -HELVE_PI / 2, HELVE_PI / 2);
    const helve_quat turn = helve_quat_multiply(
        helve_quat_from_axis_angle(pole, -travel_px.x * hand_of(camera) * ORBIT_RAD_PER_PX),
        helve_quat_from_axis_angle(hinge, wanted_rad - pitch_rad));
    place(camera, camera->target, helve_rotate(turn, forward), helve_rotate(turn, camera->up),
          distance_of(camera));
}

void helve_orbit_focus(helve_orbit *camera, helve_vec3 point_world) {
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
static helve_vec3 step_at_target(const helve_orbit *camera, helve_vec2 size_px,
                                 helve_vec2 step_px) {
    const helve_vec2 step =
        helve_vec2_mul(step_px, helve_orbit_height_at_target(camera) / fmax(size_px.y, 1));
    return helve_add_scaled(helve_mul(right_of(camera), step.x * hand_of(camera)), camera->up,
                            -step.y);
}

void helve_orbit_pan(helve_orbit *camera, helve_vec2 size_px, helve_vec2 travel_px) {
    place(camera, helve_sub(camera->target, step_at_target(camera, size_px, travel_px)),
          forward_of(camera), camera->up, distance_of(camera));
}

void helve_orbit_zoom(helve_orbit *camera, helve_vec2 size_px, helve_vec2 pointer_px,
                      double factor) {
    if (!(factor > 0) || !isfinite(pointer_px.x + pointer_px.y)) {
        return;
    }
    const double size = camera->orthographic ? camera->height : distance_of(camera);
    const double shrink = usable_distance(camera->target, size / factor) / size;
    const helve_vec3 to_pointer =
        step_at_target(camera, size_px, helve_vec2_sub(pointer_px, helve_vec2_mul(size_px, 0.5)));
    place(camera, helve_add_scaled(camera->target, to_pointer, 1 - shrink), forward_of(camera),
          camera->up, distance_of(camera) * shrink);
    camera->height *= camera->orthographic ? shrink : 1;
}

void helve_orbit_frame(helve_orbit *camera, helve_vec2 size_px, helve_bounds bounds) {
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
            const double away = needed / height_per_distance(camera) - helve_dot(corner, forward);
            /* GCC 12 for aarch64 crashes on these as fmax, when it vectorises the loop. */
            height = needed > height ? needed : height;
            distance = away > distance ? away : distance;
        }
        camera->height = usable_distance(centre, height);
    }
    place(camera, centre, forward, camera->up, distance);
}

static helve_vec3 upright(const helve_orbit *camera, helve_vec3 forward) {
    const helve_vec3 pole = pole_of(camera);
    if (helve_length(helve_cross(forward, pole)) > sqrt(PARALLEL_SINE)) {
        return pole;
    }
    const helve_vec3 up = helve_mul(helve_cross(helve_axis(0), forward), hand_of(camera));
    return helve_length(up) > PARALLEL_SINE ? up : helve_perpendicular(forward);
}

void helve_orbit_align(helve_orbit *camera, helve_vec3 side) {
    const helve_vec3 forward = helve_mul(helve_normalize(side), -1);
    place(camera, camera->target, forward, upright(camera, forward), distance_of(camera));
}

void helve_orbit_look_at(helve_orbit *camera, helve_vec3 point_world) {
    if (camera->is_2d) {
        place(camera, point_world, forward_of(camera), camera->up, distance_of(camera));
    } else {
        const helve_vec3 forward = helve_normalize(helve_sub(point_world, camera->eye));
        aim(camera, camera->eye, point_world, upright(camera, forward), NULL);
    }
}

void helve_orbit_use_orthographic(helve_orbit *camera, bool orthographic) {
    if (orthographic == camera->orthographic) {
        return;
    }
    camera->height = helve_orbit_height_at_target(camera);
    camera->orthographic = orthographic;
    camera->is_2d = false;
    place(camera, camera->target, forward_of(camera), camera->up,
          camera->height / height_per_distance(camera));
}

void helve_orbit_use_2d(helve_orbit *camera, bool is_2d) {
    if (is_2d == camera->is_2d) {
        return;
    }
    if (is_2d) {
        const helve_vec3 back = helve_sub(camera->eye, camera->target);
        const int axis =
            fabs(back.z) >= fmax(fabs(back.x), fabs(back.y)) ? 2 : fabs(back.y) > fabs(back.x);
        helve_orbit_align(camera, helve_mul(helve_axis(axis), helve_component(back, axis)));
    }
    helve_orbit_use_orthographic(camera, is_2d);
    camera->is_2d = is_2d;
}
