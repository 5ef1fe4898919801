/* A box or lasso as runs of pixels, row by row. */
#ifndef HELVE_SRC_CORE_PICK_REGION_H
#define HELVE_SRC_CORE_PICK_REGION_H

#include "core/state.h"

/* Where the outline crosses a row. */
typedef struct hv_crossing {
    double x_px;
    int winding; /* not zero if the region goes on from here to the row's next crossing */
} hv_crossing;

/* Makes the view's region. Fewer than two points are a click. NULL if memory ran out. */
helve_region *hv_set_region(helve_context *ctx, hv_view *view, const helve_vec2 *outline_px,
                            size_t count, bool through);

#endif
