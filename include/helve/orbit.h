/* Optional camera helpers: a camera that orbits a target. They need no context, and the host binds
 * them to input as it likes. A move that would leave no usable camera changes nothing.
 * `size_px` is the viewport's size, and positions are from its top left corner. */
#ifndef HELVE_ORBIT_H
#define HELVE_ORBIT_H

#include "camera.h"

/* Start from helve_orbit_default. Read any field; set only the last three yourself. */
typedef struct helve_orbit {
    helve_vec3 eye;
    helve_vec3 target; /* what it looks at and turns about; never the eye */
    helve_vec3 up;     /* of unit length, at a right angle to the view direction */
    double fov_rad;    /* vertical; kept while orthographic, for the way back */
    double height;     /* world units across the viewport's height, while orthographic */
    bool orthographic;
    bool is_2d;
    bool left_handed;    /* the world is */
    helve_vec3 world_up; /* the turntable's axis; zero is +Y */
    double near_depth; /* a lens's own near plane; zero is automatic, and any move restores that */
} helve_orbit;

/* A three-quarter view of the origin, with +Y up. For another world, set `world_up` and
 * `left_handed`, and then aim it with one of the next two. */
HELVE_API helve_orbit helve_orbit_default(void);

/* These look at a target exactly, and end the 2D mode. `up` need only differ from the view
 * direction. If the values make no camera, nothing changes, and `message`, unless NULL, receives a
 * static text that says why. */
HELVE_API helve_result helve_orbit_set_perspective(helve_orbit *camera, helve_vec3 eye,
                                                   helve_vec3 target, helve_vec3 up, double fov_rad,
                                                   const char **message);
HELVE_API helve_result helve_orbit_set_orthographic(helve_orbit *camera, helve_vec3 eye,
                                                    helve_vec3 target, helve_vec3 up, double height,
                                                    const char **message);

/* Gives a view that has its viewport the camera's two matrices, and clears its three flags, since
 * they are in OpenGL's conventions. The clip planes are wide open: an orthographic view also shows
 * what is behind its eye. */
HELVE_API void helve_orbit_apply(const helve_orbit *camera, helve_view *view);

/* That view's projection with closer clip planes, for a depth buffer. `depth` is the near plane in
 * perspective, and otherwise how far the view reaches either way. */
HELVE_API helve_mat4 helve_orbit_projection(const helve_orbit *camera, helve_vec2 size_px,
                                            double depth);

/* World units across the viewport's height, at the target's depth. */
HELVE_API double helve_orbit_height_at_target(const helve_orbit *camera);

/* Turns about the target like a turntable, so that the scene follows the pointer's travel. It stops
 * at the poles and keeps any roll. */
HELVE_API void helve_orbit_turn(helve_orbit *camera, helve_vec2 travel_px);

/* Slides the target along the view direction to the depth of a point, which changes nothing on the
 * screen. Call it with the surface under the pointer before a pan or a zoom. */
HELVE_API void helve_orbit_focus(helve_orbit *camera, helve_vec3 point_world);

/* Points at the target's depth follow the pointer's travel exactly. */
HELVE_API void helve_orbit_pan(helve_orbit *camera, helve_vec2 size_px, helve_vec2 travel_px);

/* Magnifies by `factor` what is at the target's depth. What is under the pointer stays there. */
HELVE_API void helve_orbit_zoom(helve_orbit *camera, helve_vec2 size_px, helve_vec2 pointer_px,
                                double factor);

/* Turns where it stands, upright, to make a point the target. In the 2D mode it slides instead. */
HELVE_API void helve_orbit_look_at(helve_orbit *camera, helve_vec3 point_world);

/* Centres the bounds and fits them into the viewport, keeping the view direction. A single point is
 * centred at the present distance; empty bounds change nothing. */
HELVE_API void helve_orbit_frame(helve_orbit *camera, helve_vec2 size_px, helve_bounds bounds);

/* Looks at the target from the direction `side`, upright. From above or below, +X is to the right.
 */
HELVE_API void helve_orbit_align(helve_orbit *camera, helve_vec3 side);

/* Changes the projection. What is at the target's depth keeps its size on the screen. Perspective
 * ends the 2D mode. */
HELVE_API void helve_orbit_use_orthographic(helve_orbit *camera, bool orthographic);

/* The 2D mode looks along the nearest axis, orthographically, and ignores helve_orbit_turn. Leaving
 * it goes back to perspective. */
HELVE_API void helve_orbit_use_2d(helve_orbit *camera, bool is_2d);

#endif
