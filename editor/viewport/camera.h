/* The editor's camera: helve's orbiting one, with clip planes for a scene and glTF's lenses.
 * `size_px` is the viewport's size. */
#ifndef EDITOR_VIEWPORT_CAMERA_H
#define EDITOR_VIEWPORT_CAMERA_H

#include <helve/orbit.h>

typedef helve_orbit viewport_camera;

/* The projection for a depth buffer: its clip planes close in on `scene`. */
helve_mat4 viewport_camera_fitted_projection(const viewport_camera *camera, helve_vec2 size_px,
                                             helve_bounds scene);

/* The same with given clip planes. A `far_depth` of zero is infinite, in perspective. */
helve_mat4 viewport_camera_clipped_projection(const viewport_camera *camera, helve_vec2 size_px,
                                              double near_depth, double far_depth);

/* What a glTF camera sees. */
typedef struct viewport_lens {
    bool orthographic;
    double fov_rad; /* yfov */
    double height;  /* twice ymag */
    double aspect;  /* width over height; zero: the viewport's */
    double near_depth;
} viewport_lens;

/* Looks down -Z of a node's world matrix, widening the lens if its picture would not fit into the
 * viewport. Any navigation afterwards goes back to an automatic near plane. */
void viewport_camera_look_through(viewport_camera *camera, helve_vec2 size_px,
                                  const helve_mat4 *world, const viewport_lens *lens);

#endif
