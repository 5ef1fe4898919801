#ifndef HELVE_SRC_MATH_CAMERA_H
#define HELVE_SRC_MATH_CAMERA_H

#include <helve/camera.h>

/* As helve_camera_from_view, for a view of our own size. Also gives the matrix from positions
 * relative to the eye to clip space, as helve_draw_list describes it. */
helve_result hv_analyse_view(const helve_view *view, helve_camera *camera, helve_mat4 *clip,
                             const char **message);

/* helve_camera_sight and helve_camera_pixel_size, for inlining. */
static inline helve_vec3 hv_sight(const helve_camera *camera, helve_vec3 point_world) {
    if (camera->orthographic) {
        return camera->forward;
    }
    const helve_vec3 sight = helve_normalize(helve_sub(point_world, camera->eye));
    return helve_is_zero(sight) ? camera->forward : sight;
}

static inline double hv_pixel_size(const helve_camera *camera, helve_vec3 point_world) {
    const double depth = helve_dot(helve_sub(point_world, camera->eye), camera->forward);
    const double size = camera->pixel_size * (camera->orthographic ? 1 : depth);
    return depth > camera->min_depth && isfinite(size) ? size : 0;
}

static inline double hv_style_scale(const helve_view *view) {
    return view->style_scale > 0 ? view->style_scale : 1;
}

/* The camera whose units are pixels from the viewport's top left corner, and its clip matrix. */
helve_camera hv_screen_camera(helve_rect viewport_px, helve_mat4 *clip);

/* A perspective camera at a ray's origin that has the ray at pixel (0, 0), with its up as near to
 * `up` as can be. `pixel_size` is at a depth of 1. */
helve_camera hv_ray_camera(helve_ray ray, helve_vec3 up, helve_vec3 right, double pixel_size);

#endif
