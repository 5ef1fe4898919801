/* The orientation widget: the world's axes or a cube in a corner of the view, to click or drag. */
#ifndef HELVE_ORIENTATION_H
#define HELVE_ORIENTATION_H

#include "control.h"

typedef enum helve_corner {
    HELVE_CORNER_TOP_RIGHT = 0,
    HELVE_CORNER_TOP_LEFT = 1,
    HELVE_CORNER_BOTTOM_LEFT = 2,
    HELVE_CORNER_BOTTOM_RIGHT = 3
} helve_corner;

typedef struct helve_orientation_options {
    uint32_t struct_size;
    helve_corner corner;
    double radius_px;     /* default 44 */
    helve_vec2 offset_px; /* from its usual place, to make room for the host's UI */
    /* If set, the widget can be dragged. In each call this receives the pointer's travel since the
     * last, for helve_orbit_turn; on cancelling, the way back. Unless that is zero, the status has
     * HELVE_CHANGED. */
    helve_vec2 *travel_px HELVE_OUT;
} helve_orientation_options;

/* Draws the widget in the screen layer, whatever the scope's matrix. With HELVE_CLICKED it writes
 * to `side`, unless that is NULL, the unit vector of the world from which the user wants to look:
 * the clicked end, or its opposite if the view already looks from there. The camera is the host's
 * to move; see helve_orbit_align. */
HELVE_API helve_status helve_orientation(helve_context *ctx, helve_id id,
                                         helve_vec3 *side HELVE_OUT HELVE_OPTIONAL,
                                         const helve_orientation_options *options);

/* The same as a cube, whose faces, edges and corners give 26 sides. */
HELVE_API helve_status helve_orientation_cube(helve_context *ctx, helve_id id,
                                              helve_vec3 *side HELVE_OUT HELVE_OPTIONAL,
                                              const helve_orientation_options *options);

/* "view.+x", "view.+y", "view.+z", "view.-x", "view.-y" and "view.-z" for the parts 0 to 5; such as
 * "view.+x-z" for the cube's edges and corners, up to 25; and "view.orbit" for 26, the disc behind
 * the axes. NULL for any other number. */
HELVE_API const char *helve_orientation_part_name(uint32_t part) HELVE_OPTIONAL HELVE_STATIC;

#endif
