#ifndef HELVE_SRC_HANDLES_CURVE_AXES_H
#define HELVE_SRC_HANDLES_CURVE_AXES_H

#include "handles/key_editor.h"

/* A curve's frame, grid, numbers and titles. */
void hv_draw_curve_axes(const hv_key_editor *e, const helve_curve_options *options);

#endif
