#include "viewport/camera.h"

/* With 24 bits of depth, this resolves a hundred-thousandth of the distance at the target. */
#define NEAR_PER_DISTANCE (1.0 / 200)

/* Where the whole scene is far away, the near plane follows it at this part of the gap. */
#define NEAR_PER_GAP (1.0 / 32)

/* A target nearer than this part of the eye's coordinates would be lost in their rounding. */
#define MIN_DISTANCE_PER_COORDINATE 1e-11

/* An orthographic lens may start at zero, which to the camera would mean automatic. */
#define MIN_NEAR_DEPTH 1e-6

static double distance_of(const viewport_camera *camera) {
    return helve_length(helve_sub(camera->target, camera->eye));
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
        return helve_orbit_projection(camera, size_px, 2 * scene_reach + 16 * view_reach);
    }
    const double reach = farthest > 0 ? fmin(distance, farthest) : distance;
    return helve_orbit_projection(camera, size_px,
                                  fmax(reach * NEAR_PER_DISTANCE, nearest * NEAR_PER_GAP));
}

helve_mat4 viewport_camera_clipped_projection(const viewport_camera *camera, helve_vec2 size_px,
                                              double near_depth, double far_depth) {
    const double aspect = size_px.x / size_px.y;
    const bool is_bounded = far_depth > near_depth;
    return camera->orthographic ? helve_orthographic(camera->height, aspect, near_depth,
                                                     is_bounded ? far_depth : 2 * near_depth)
                                : helve_perspective(camera->fov_rad, aspect, near_depth,
                                                    is_bounded ? far_depth : INFINITY);
}

void viewport_camera_look_through(viewport_camera *camera, helve_vec2 size_px,
                                  const helve_mat4 *world, const viewport_lens *lens) {
    /* glTF takes a camera's view from its node with the scale ignored. */
    const helve_quat rotation = helve_mat4_to_trs(world).rotation;
    const helve_vec3 back = helve_normalize(helve_mat4_column(world, 2));
    const helve_vec3 eye = helve_mat4_column(world, 3);
    const helve_vec3 target = helve_add_scaled(
        eye, helve_is_zero(back) ? helve_rotate(rotation, helve_axis(2)) : back,
        -fmax(distance_of(camera), helve_length(eye) * MIN_DISTANCE_PER_COORDINATE));
    const helve_vec3 up = helve_rotate(rotation, helve_axis(1));
    const double widening = fmax(1, lens->aspect * fmax(size_px.y, 1) / fmax(size_px.x, 1));
    const helve_result result =
        lens->orthographic
            ? helve_orbit_set_orthographic(camera, eye, target, up, fabs(lens->height) * widening,
                                           NULL)
            : helve_orbit_set_perspective(camera, eye, target, up,
                                          2 * atan(tan(lens->fov_rad / 2) * widening), NULL);
    if (result == HELVE_OK) {
        camera->near_depth = fmax(lens->near_depth, MIN_NEAR_DEPTH);
    }
}
