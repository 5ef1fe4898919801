/* Arcs by their axes, for a caller that has those already. */
#ifndef HELVE_SRC_DRAW_ELLIPSE_H
#define HELVE_SRC_DRAW_ELLIPSE_H

#include <helve/draw.h>

/* centre + x cos(a) + y sin(a), for angles from zero to `sweep_rad`, which is at most a turn.
 * Otherwise it is as helve_draw_arc, with a fill that is valid. */
void hv_draw_ellipse(helve_context *ctx, helve_vec3 centre, helve_vec3 x, helve_vec3 y,
                     double sweep_rad, helve_fill fill);

#endif
