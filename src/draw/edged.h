/* The shapes that handles draw by the thousand. They are as after helve_set_edged, but leave the
 * scope alone, so that its paints stay known from one handle to the next. */
#ifndef HELVE_SRC_DRAW_EDGED_H
#define HELVE_SRC_DRAW_EDGED_H

#include <helve/draw.h>

/* These two are given from the eye and in the world's axes, whatever the scope's matrix. */

void hv_draw_edged_dot(helve_context *ctx, const helve_vec3 *from_eye, double size_px, bool square);

/* An outlined circle that faces the camera. Returns false, having done nothing, if it is too large
 * for one instance. */
bool hv_draw_edged_disc(helve_context *ctx, const helve_vec3 *from_eye, double diameter);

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
