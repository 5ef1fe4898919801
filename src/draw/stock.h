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

/* The one or two instances of a stock shape, drafted but not yet placed. Finding their meshes and
 * paints may call out, so it comes before the arithmetic, whose numbers then stay in registers. */
typedef struct hv_stock_draft {
    helve_instance_record *records; /* NULL on failure, which has been reported */
    bool is_outlined;
    uint32_t slot, paint;
    uint32_t inside_slot, inside_paint;
} hv_stock_draft;

/* The fill must have been checked. */
static HV_OFTEN hv_stock_draft hv_draft_stock(helve_context *ctx, helve_form shape, int level,
                                              helve_fill fill) {
    hv_stock_draft draft = {.is_outlined = fill == HELVE_OUTLINED};
    if (draft.is_outlined) {
        draft.inside_slot = hv_stock_mesh(ctx, shape, true, level);
        draft.inside_paint = hv_fill_paint(ctx, fill);
        if (draft.inside_slot == 0 || draft.inside_paint == HV_NO_PAINT) {
            return draft;
        }
    }
    draft.slot = hv_stock_mesh(ctx, shape, fill == HELVE_SOLID, level);
    draft.paint = hv_scope_paint(ctx);
    if (draft.slot != 0) {
        draft.records = hv_draft(ctx, HV_INSTANCES, 2, sizeof *draft.records, draft.paint);
    }
    return draft;
}

/* The placement must have been checked. */
static HV_OFTEN void hv_keep_stock(helve_context *ctx, const hv_stock_draft *draft,
                                   const hv_placement *placed) {
    if (!draft->records) {
        return;
    }
    if (draft->is_outlined) {
        hv_write_instance(draft->records, placed, draft->inside_slot, draft->inside_paint);
    }
    hv_write_instance(draft->records + draft->is_outlined, placed, draft->slot, draft->paint);
    hv_keep(ctx, HV_INSTANCES, 1U + draft->is_outlined);
}

/* Draws a stock mesh other than a circle, with a checked fill. */
void hv_draw_stock(helve_context *ctx, helve_form shape, int level, const helve_vec3 axes[3],
                   helve_vec3 origin, helve_fill fill);

#endif
