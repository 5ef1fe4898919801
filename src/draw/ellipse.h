/* Arcs by their axes, for a caller that has those already. */
#ifndef HELVE_SRC_DRAW_ELLIPSE_H
#define HELVE_SRC_DRAW_ELLIPSE_H

#include <helve/draw.h>

/* centre + x cos(a) + y sin(a), for angles from zero to `sweep_rad`, which is at most a turn. */
typedef struct hv_ellipse {
    helve_vec3 centre, x, y;
    double sweep_rad;
} hv_ellipse;

/* As helve_draw_arc, with a fill that is valid. */
void hv_draw_ellipse(helve_context *ctx, const hv_ellipse *given, helve_fill fill);

#endif
