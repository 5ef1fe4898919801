/* The unit meshes of which the built-in shapes are instances. */
#ifndef HELVE_SRC_DRAW_STOCK_H
#define HELVE_SRC_DRAW_STOCK_H

#include "draw/records.h"

#include <helve/batch.h>

#include <float.h>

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

/* How far a chord may stray from its curve. */
#define HV_CHORD_TOLERANCE_PX 0.15

/* A chord of a circle of n segments is r * pi^2 / (2 n^2) short of it. That is tolerable up
 * to this radius at the lowest level, and up to four times the radius at each next one. */
#define HV_LOWEST_LEVEL_RADIUS_PX 7.8

/* The level that makes a circle look round where a pixel has this size, but at most `highest`. */
static inline int hv_level_for(double radius, double pixel, int highest) {
    int level = 0;
    double most = HV_LOWEST_LEVEL_RADIUS_PX * pixel;
    for (; radius > most && level < highest; level++) {
        most *= 4;
    }
    return level;
}

/* The level for a round solid, where `centre` is relative to the camera. */
static inline int hv_detail_level_at(const helve_camera *camera, helve_vec3 centre, double radius) {
    double pixel = camera->pixel_size;
    if (!camera->orthographic) {
        const double depth = helve_dot(centre, camera->forward);
        if (depth < -radius) {
            return 0;
        }
        pixel *= depth - radius; /* at its nearest point; not positive if it surrounds the eye */
    }
    return hv_level_for(radius, pixel, HV_DETAIL_LEVELS - 1);
}

/* The same for one of the scope. */
static inline int hv_detail_level(const helve_context *ctx, helve_vec3 centre, double radius) {
    if (ctx->space.transformed) {
        double longest = 0;
        for (int i = 0; i < 3; i++) {
            const helve_vec3 axis = helve_mat4_column(&ctx->scope.matrix, i);
            longest = hv_max(helve_dot(axis, axis), longest);
        }
        radius *= sqrt(longest);
    }
    return hv_detail_level_at(hv_layer_camera(ctx->view, ctx->scope.layer),
                              helve_add(hv_to_world_axes(ctx, centre), ctx->space.shift), radius);
}

/* The level for an arc with these axes, by its nearest point that can show; all three are relative
 * to the camera. It is HV_DETAIL_LEVELS if none is fine enough. */
int hv_arc_level(const helve_camera *camera, helve_vec3 centre, helve_vec3 x, helve_vec3 y);

/* What an instance of HELVE_FORM_CIRCLE has in place of its third axis. */
static inline hv_wide hv_share_axis(double share) {
    return hv_wide_of((float)hv_max(share, FLT_MIN), 0, 0, 0);
}

/* Adds the instances of a checked placement and fill. */
static inline void hv_store_stock(helve_context *ctx, helve_form shape, int level,
                                  const hv_placement *placed, helve_fill fill) {
    if (fill != HELVE_WIRE) {
        hv_store_instance(ctx, placed, hv_stock_mesh(ctx, shape, true, level),
                          hv_fill_paint(ctx, fill));
    }
    if (fill != HELVE_SOLID) {
        hv_store_instance(ctx, placed, hv_stock_mesh(ctx, shape, false, level),
                          hv_scope_paint(ctx));
    }
}

/* Draws a stock mesh other than a circle, with a checked fill. */
void hv_draw_stock(helve_context *ctx, helve_form shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill);

#endif
