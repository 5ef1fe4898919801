/* The editor's camera: helve's orbiting one, with clip planes for a scene and glTF's lenses.
 * `size_px` is the viewport's size. */
#ifndef EDITOR_VIEWPORT_CAMERA_H
#define EDITOR_VIEWPORT_CAMERA_H

#include <helve/orbit.h>

typedef helve_orbit viewport_camera;

#define viewport_camera_default helve_orbit_default
#define viewport_camera_set_perspective helve_orbit_set_perspective
#define viewport_camera_set_orthographic helve_orbit_set_orthographic
#define viewport_camera_view helve_orbit_view
#define viewport_camera_height_at_target helve_orbit_height_at_target
#define viewport_camera_orbit helve_orbit_turn
#define viewport_camera_focus helve_orbit_focus
#define viewport_camera_pan helve_orbit_pan
#define viewport_camera_zoom helve_orbit_zoom
#define viewport_camera_frame helve_orbit_frame
#define viewport_camera_use_orthographic helve_orbit_use_orthographic
#define viewport_camera_view_axis(camera, axis, from_negative)                                     \
    helve_orbit_align(camera, helve_mul(helve_axis(axis), (from_negative) ? -1 : 1))

/* The projection for a depth buffer: its clip planes close in on `scene`. */
helve_mat4 viewport_camera_fitted_projection(const viewport_camera *camera, helve_vec2 size_px,
                                             helve_bounds scene);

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
