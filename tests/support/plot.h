/* A host that shows one curve, under every kind of view and scope. */
#ifndef TESTS_SUPPORT_PLOT_H
#define TESTS_SUPPORT_PLOT_H

#include "support/host.h"

#define PLOT_CURVE 31
#define PLOT_CAPACITY 8

/* Orthographic and perspective views, each with a plain and with a rotated, unevenly scaled and
 * mirrored scope. In the first, the key (t, v) is at the pixel (200 + 100 t, 400 - 20 v). */
#define PLOT_SETTINGS 4

/* Times run from 0 to 4 and values from 0 to 10, over 4 x 2 units. */
typedef struct plot {
    host *host;
    eye eye;
    helve_mat4 scope;
    helve_key keys[PLOT_CAPACITY];
    size_t count, capacity;
    helve_handle_options handle;
    helve_keyframe_options key_options;
    helve_curve_options options;
} plot;

/* With the keys (0, 2), (1, 6), (2.5, 4) and (4, 7), flat and in the given mode. */
void plot_open(plot *p, int setting, helve_tangent_mode mode);

/* Where a time and value appear. */
helve_vec2 plot_pixel(const plot *p, double time, double value);

/* Drags a key's point to a time and value, and keeps the button down. */
void plot_pull(plot *p, size_t index, double time, double value);

/* Clicks on the line at a time. */
void plot_click(plot *p, double time);

#endif
