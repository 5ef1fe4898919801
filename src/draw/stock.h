/* The unit meshes of which the built-in shapes are instances. */
#ifndef HELVE_SRC_DRAW_STOCK_H
#define HELVE_SRC_DRAW_STOCK_H

#include "core/state.h"

#include <helve/batch.h>

/* The forms before this one are meshes. */
#define HV_STOCK_COUNT HELVE_FORM_LINE

/* Level n has HV_FEWEST_SEGMENTS << n segments in a full circle. */
#define HV_FEWEST_SEGMENTS 16
#define HV_DETAIL_LEVELS 7

/* Makes a stock mesh, or finds that a lower level stands for it. Returns its slot, or zero. */
uint32_t hv_make_stock_mesh(helve_context *ctx, helve_form shape, bool solid, int level);

/* The slot of a stock mesh, which is made at its first use; zero if memory ran out. */
static inline uint32_t hv_stock_mesh(helve_context *ctx, helve_form shape, bool solid, int level) {
    uint32_t *slot = &ctx->meshes.stock[((int)shape * 2 + solid) * HV_DETAIL_LEVELS + level];
    if (*slot == 0) {
        *slot = hv_make_stock_mesh(ctx, shape, solid, level);
    }
    return *slot;
}

/* shapes.c */

/* The level that makes a circle of the scope look round. */
int hv_detail_level(const helve_context *ctx, helve_vec3 centre, double radius);

/* Draws a stock mesh, with a checked fill. */
void hv_draw_stock(helve_context *ctx, helve_form shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill);

#endif
