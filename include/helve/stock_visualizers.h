/* Stock visualizers for lights, cameras, audio sources and colliders. Register one under any name:
 *
 *     helve_visualizers_add(visualizers, "lamp", helve_spot_light_visualizer());
 *
 * Each names the struct that a component's value is or begins with, and its handles. A handle's id
 * is helve_id_of its name, and a property is named as its field. To change one, register a copy
 * with your own `struct_size`.
 *
 * Lights, cameras and audio sources always show an icon, whose clicks go to the host. They point
 * along their -Z with +Y up, and their distances are in the world, whatever their scale. */
#ifndef HELVE_STOCK_VISUALIZERS_H
#define HELVE_STOCK_VISUALIZERS_H

#include "handles.h"
#include "visualizer.h"

/* The type of the icons' proxies, named "icon". */
HELVE_API const helve_proxy_type *helve_icon_proxy_type(void) HELVE_STATIC;

typedef struct helve_light_value {
    double range; /* zero is unlimited: it shows at a fixed size until its handle is dragged */
    double inner_deg, outer_deg; /* of a spot light, from its axis */
    helve_color color;           /* tints the icon; zero is the stock colour */
    /* Of a directional light, in the world. When it is written, turn the light's owner to match.
     * Zero stands for its -Z, and has no handle. */
    helve_vec3 direction;
} helve_light_value;

/* A helve_radius named "range". */
HELVE_API const helve_visualizer *helve_point_light_visualizer(void) HELVE_STATIC;

/* A helve_cone named "cone". */
HELVE_API const helve_visualizer *helve_spot_light_visualizer(void) HELVE_STATIC;

/* Rays, and a dot named "direction" that aims them. */
HELVE_API const helve_visualizer *helve_directional_light_visualizer(void) HELVE_STATIC;

typedef struct helve_camera_value {
    double fov_deg;                 /* zero makes it orthographic */
    double aspect;                  /* width over height; zero is the view's */
    double half_width, half_height; /* if it is orthographic */
    double near_depth;
    double far_depth; /* zero is infinite, and has no handle */
} helve_camera_value;

/* "fov", or "width" and "height"; and "near" and "far". */
HELVE_API const helve_visualizer *helve_camera_visualizer(void) HELVE_STATIC;

typedef struct helve_audio_value {
    double inner_radius, outer_radius;
} helve_audio_value;

/* A helve_radius each, named "inner" and "outer". Neither passes the other. */
HELVE_API const helve_visualizer *helve_audio_visualizer(void) HELVE_STATIC;

/* For a helve_box_value, helve_sphere_value or helve_capsule_value in the component's space: the
 * matching bounds handle, named "bounds". */
HELVE_API const helve_visualizer *helve_box_collider_visualizer(void) HELVE_STATIC;
HELVE_API const helve_visualizer *helve_sphere_collider_visualizer(void) HELVE_STATIC;
HELVE_API const helve_visualizer *helve_capsule_collider_visualizer(void) HELVE_STATIC;

#endif
