/* The editor's camera and its navigation. No graphics. The world's up is +Y, as in glTF.
 * `size_px` is the viewport's size, and positions are from its top left corner. */
#ifndef EDITOR_VIEWPORT_CAMERA_H
#define EDITOR_VIEWPORT_CAMERA_H

#include <helve/camera.h>

typedef struct viewport_camera {
    helve_vec3 eye;
    helve_vec3 target; /* what it looks at and orbits about; never the eye */
    helve_vec3 up;     /* of unit length, at a right angle to the view direction */
    double fov_rad;    /* vertical; kept while orthographic, for the way back */
    double height;     /* world units across the viewport's height, while orthographic */
    double near_depth; /* a lens's own near plane; zero: automatic */
    bool orthographic;
} viewport_camera;

/* A three-quarter view of the origin. */
viewport_camera viewport_camera_default(void);

/* These set the camera exactly. They return NULL, or a static sentence saying why the values make
 * no camera, which is then left alone. `up` need only differ from the view direction. */
const char *viewport_camera_set_perspective(viewport_camera *camera, helve_vec3 eye,
                                            helve_vec3 target, helve_vec3 up, double fov_rad);
const char *viewport_camera_set_orthographic(viewport_camera *camera, helve_vec3 eye,
                                             helve_vec3 target, helve_vec3 up, double height);

/* The view for helve and for picking. It depends on the camera alone, and its clip planes are wide
 * open: an orthographic view also shows what is behind its eye. */
helve_view viewport_camera_view(const viewport_camera *camera, helve_vec2 size_px,
                                double display_scale);

/* That view's projection for a depth buffer: its clip planes close in on `scene`. */
helve_mat4 viewport_camera_fitted_projection(const viewport_camera *camera, helve_vec2 size_px,
                                             helve_bounds scene);

/* World units across the viewport's height, at the target's depth. */
double viewport_camera_height_at_target(const viewport_camera *camera);

/* Turns about the target like a turntable, so that the scene follows the pointer's travel. It stops
 * at the poles and keeps any roll. */
void viewport_camera_orbit(viewport_camera *camera, helve_vec2 travel_px);

/* Slides the target along the view direction to the depth of a point, which changes nothing on the
 * screen. Call it with the surface under the pointer before a pan or a zoom. */
void viewport_camera_focus(viewport_camera *camera, helve_vec3 point_world);

/* Points at the target's depth follow the pointer's travel exactly. */
void viewport_camera_pan(viewport_camera *camera, helve_vec2 size_px, helve_vec2 travel_px);

/* Magnifies by `factor` what is at the target's depth. What is under the pointer stays there. */
void viewport_camera_zoom(viewport_camera *camera, helve_vec2 size_px, helve_vec2 pointer_px,
                          double factor);

/* Centres the bounds and fits them into the viewport, keeping the view direction. A single point is
 * centred at the present distance; empty bounds change nothing. */
void viewport_camera_frame(viewport_camera *camera, helve_vec2 size_px, helve_bounds bounds);

/* Looks at the target from the positive or negative side of X (0), Y (1) or Z (2). */
void viewport_camera_view_axis(viewport_camera *camera, int axis, bool from_negative);

/* Changes the projection. What is at the target's depth keeps its size on the screen. */
void viewport_camera_use_orthographic(viewport_camera *camera, bool orthographic);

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
