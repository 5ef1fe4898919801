/* The unit meshes of which the built-in shapes are instances. */
#ifndef HELVE_SRC_DRAW_STOCK_H
#define HELVE_SRC_DRAW_STOCK_H

#include "core/state.h"

#include <helve/draw.h>

/* Round ones have radius 1 about Z. */
typedef enum hv_stock {
    HV_STOCK_SQUARE, /* from -1 to 1 in X and Y */
    HV_STOCK_BOX,    /* from -1 to 1 */
    HV_STOCK_CIRCLE,
    HV_STOCK_HALF_CIRCLE, /* from +X through +Y */
    HV_STOCK_SPHERE,
    HV_STOCK_CYLINDER, /* from 0 to 1 in Z */
    HV_STOCK_CONE,     /* its apex is at 1 in Z */
    HV_STOCK_TUBE,     /* a cylinder with open ends */
    HV_STOCK_DOME,     /* the half of a sphere toward +Z; its wire has no rim */
    HV_STOCK_COUNT
} hv_stock;

/* Level n has HV_FEWEST_SEGMENTS << n segments in a full circle. */
#define HV_FEWEST_SEGMENTS 16
#define HV_DETAIL_LEVELS 7

/* The slot of a stock mesh, which is made at its first use; zero if memory ran out. */
uint32_t hv_stock_mesh(helve_context *ctx, hv_stock shape, bool solid, int level);

/* shapes.c */

/* The level that makes a circle of the scope look round. */
int hv_detail_level(const helve_context *ctx, helve_vec3 centre, double radius);

/* Draws a stock mesh, with a checked fill. */
void hv_draw_stock(helve_context *ctx, hv_stock shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill);

#endif
