/* The built-in font, whose letters are strokes, so that it needs no texture. */
#ifndef HELVE_DRAW_LETTERS_H
#define HELVE_DRAW_LETTERS_H

#include <helve/draw_data.h>

/* Lengths are physical pixels, from the label's position once that is rounded to one. */

typedef struct hv_lettering {
    helve_rect box;       /* of the background; it holds every stroke, with its antialiasing */
    double corner_radius; /* of the background */
    double stroke_width;
} hv_lettering;

/* Returns false if the label names a paint or a text that the data does not have. Where there is
 * nothing to draw, the box has no width. */
bool hv_measure_label(const helve_draw_data *data, const helve_label_record *label,
                      hv_lettering *lettering);

/* A stroke has round ends, and may have no length. */
typedef void hv_letter_stroke_fn(void *user, helve_vec2 from, helve_vec2 to);

/* Visits the strokes of a label that has been measured. */
void hv_trace_label(const helve_draw_data *data, const helve_label_record *label,
                    const hv_lettering *lettering, hv_letter_stroke_fn *visit, void *user);

#endif
