#ifndef HELVE_SRC_MATH_CAMERA_H
#define HELVE_SRC_MATH_CAMERA_H

#include <helve/camera.h>

/* As helve_camera_from_view, for a view of our own size. Also gives the matrix from positions
 * relative to the eye to clip space, as helve_draw_list describes it. */
helve_result hv_analyse_view(const helve_view *view, helve_camera *camera, helve_mat4 *clip,
                             const char **message);

static inline double hv_style_scale(const helve_view *view) {
    return view->style_scale > 0 ? view->style_scale : 1;
}

/* The camera whose units are pixels from the viewport's top left corner, and its clip matrix. */
helve_camera hv_screen_camera(helve_rect viewport_px, helve_mat4 *clip);

/* A perspective camera at a ray's origin that has the ray at pixel (0, 0), with its up as near to
 * `up` as can be. `pixel_size` is at a depth of 1. */
helve_camera hv_ray_camera(helve_ray ray, helve_vec3 up, helve_vec3 right, double pixel_size);

#endif
