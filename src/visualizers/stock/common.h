/* What the stock visualizers share. */
#ifndef HELVE_SRC_VISUALIZERS_STOCK_COMMON_H
#define HELVE_SRC_VISUALIZERS_STOCK_COMMON_H

#include "core/services.h"

#include <helve/context.h>
#include <helve/handle_kit.h>
#include <helve/stock_visualizers.h>

#define HV_PROPERTY(type, field)                                                                   \
    { #field, offsetof(type, field), sizeof(((type *)0)->field) }

#define HV_COUNT(array) (sizeof(array) / sizeof *(array))

/* Drags stop short of zero, which stands for "unlimited" or is no size at all. */
#define HV_LEAST_DISTANCE 1e-3

/* How far a shape reaches that has no size of its own: clear of the gizmo's arrows. */
#define HV_REACH_PX 170

/* How much of a wire in the world layer shows through the scene. */
#define HV_HIDDEN_OPACITY 0.3

/* Polylines in tenths of a pixel, with +Y up. HV_LIFT ends one, and a second ends the glyph. */
typedef int8_t hv_glyph;
#define HV_LIFT INT8_MAX

typedef struct hv_icon_type {
    /* A visualizer's `draw`, which does nothing unless hv_show_icon returns true. */
    void (*draw)(helve_visit *visit);
    const hv_glyph *glyph;
    helve_color color;
    /* Unless it is NULL, it may change that colour. The value may be unaligned. */
    void (*tint)(const void *value, helve_color *color);
} hv_icon_type;

/* Draws a clickable icon at the component's origin. If the component is selected, it then enters
 * the component's space without its scale, sets the colour, and returns true. */
bool hv_show_icon(helve_visit *visit, const hv_icon_type *icon);

/* For a number that is held between two others, which may have crossed. */
static inline helve_limit hv_between(double low, double high) {
    return helve_between(low, fmax(high, fmax(low, HV_LEAST_DISTANCE)));
}

#endif
