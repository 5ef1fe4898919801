/* Draws the marks of snapping: in the foreground, on a dark edge so that they show on anything. */
#ifndef HELVE_SRC_DRAG_SNAP_PEN_H
#define HELVE_SRC_DRAG_SNAP_PEN_H

#include <helve/draw.h>

typedef struct hv_pen {
    helve_color color;
    double width_px;
    double dash_px;
    double lift_px; /* toward the camera, so that the handle at a point does not cover its mark */
} hv_pen;

/* Pushes a scope in the world, which the caller pops. */
void hv_begin_marks(helve_context *ctx);

void hv_pen_line(helve_context *ctx, const hv_pen *pen, helve_vec3 from, helve_vec3 to);

/* `alignment` is as in helve_label_options. The text keeps `gap_px` from the position. */
void hv_pen_word(helve_context *ctx, helve_vec3 position, const char *word, helve_vec2 alignment,
                 double gap_px);

#endif
