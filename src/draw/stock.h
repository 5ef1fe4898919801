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

static inline uint32_t *hv_stock_slot(helve_context *ctx, helve_form shape, bool solid, int level) {
    return &ctx->meshes.stock[((int)shape * 2 + solid) * HV_DETAIL_LEVELS + level];
}

/* The slot of a stock mesh, which is made at its first use; zero if memory ran out. */
static inline uint32_t hv_stock_mesh(helve_context *ctx, helve_form shape, bool solid, int level) {
    uint32_t *slot = hv_stock_slot(ctx, shape, solid, level);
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

/* The level that makes a circle look round where a pixel has this size, but at most `highest`.
 * Four times a positive double has 2^53 more in its bits, so this needs no loop, whose end a
 * processor could not foresee. */
static inline int hv_level_for(double radius, double pixel, int highest) {
    const double most = hv_max(HV_LOWEST_LEVEL_RADIUS_PX * pixel, DBL_MIN);
    const double sizes[2] = {hv_max(radius, most), most};
    uint64_t bits[2];
    memcpy(bits, sizes, sizeof bits);
    const int level = (int)((bits[0] - bits[1] + (UINT64_MAX >> 11U)) >> 53U);
    return level < highest ? level : highest;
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
static HV_OFTEN void hv_store_stock(helve_context *ctx, helve_form shape, int level,
                                    const hv_placement *placed, helve_fill fill, uint32_t paint) {
    const bool is_outlined = fill == HELVE_OUTLINED;
    const uint32_t slot = hv_stock_mesh(ctx, shape, fill == HELVE_SOLID, level);
    helve_instance_record *record = hv_draft(ctx, HV_INSTANCES, 2, sizeof *record, paint);
    if (!record || slot == 0) {
        return;
    }
    if (is_outlined) {
        const uint32_t inside_slot = hv_stock_mesh(ctx, shape, true, level);
        const uint32_t inside = hv_fill_paint(ctx, paint, fill);
        if (inside_slot == 0 || inside == HV_NO_PAINT) {
            return;
        }
        hv_write_instance(record++, placed, inside_slot, inside);
    }
    hv_write_instance(record, placed, slot, paint);
    hv_keep(ctx, HV_INSTANCES, 1U + is_outlined);
}

/* Draws a stock mesh other than a circle, with a checked fill. */
void hv_draw_stock(helve_context *ctx, helve_form shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill);

#endif
