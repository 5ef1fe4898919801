/* The shapes that handles draw by the thousand. They are as after helve_set_edged, but leave the
 * scope alone, so that its paints stay known from one handle to the next. */
#ifndef HELVE_SRC_DRAW_EDGED_H
#define HELVE_SRC_DRAW_EDGED_H

#include <helve/draw.h>

void hv_draw_edged_point(helve_context *ctx, const helve_vec3 *position, double size_px,
                         bool square);

/* centre + x cos(a) + y sin(a), for angles from zero to `sweep_rad`, which is at most a turn. */
typedef struct hv_arc {
    helve_vec3 centre, x, y;
    double sweep_rad;
} hv_arc;

/* As helve_draw_arc, with a fill that is valid. */
void hv_draw_edged_arc(helve_context *ctx, const hv_arc *arc, helve_fill fill);

#define HV_MAX_SPLIT_ARCS 4

/* Draws wire arcs; then sets the scope's colour, and draws what each leaves of its ellipse. */
void hv_draw_split_arcs(helve_context *ctx, const hv_arc *arcs, size_t count,
                        helve_color rest_color);

#endif
