/* Finds the index of a paint among the open view's, or adds it. */
#ifndef HELVE_SRC_DRAW_PAINTS_H
#define HELVE_SRC_DRAW_PAINTS_H

#include "core/ids.h"
#include "core/scope.h"
#include "math/wide.h"

#include <helve/draw.h>

uint32_t hv_append_paint(helve_context *ctx, helve_paint paint, uint32_t *slot);

/* The same for a paint in another colour, whose opacity is held between 0 and 1. It is not looked
 * for, and will not be found again. */
uint32_t hv_append_tint(helve_context *ctx, const helve_paint *paint, const helve_color *color,
                        float opacity);

static inline uint32_t hv_bits_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

/* Most repeats are found by their hash. A field has often just been set, and a load of more than
 * that field would have to wait for the store, so they are read one by one. */
static HV_OFTEN uint32_t hv_find_paint(helve_context *ctx, const helve_paint *paint) {
    const uint32_t r = hv_bits_of(paint->color.r);
    const uint32_t g = hv_bits_of(paint->color.g);
    const uint32_t b = hv_bits_of(paint->color.b);
    const uint32_t a = hv_bits_of(paint->color.a);
    const uint32_t size = hv_bits_of(paint->size_px);
    const uint32_t dash = hv_bits_of(paint->dash_px);
    const uint32_t hidden = hv_bits_of(paint->hidden_opacity);
    const uint32_t sum =
        (r + 2 * g) + 4 * (b + 2 * a) + 5 * (size + 2 * (dash + paint->flags)) + hidden;
    uint32_t *slot = &ctx->view->paint_slots[sum * HV_GOLDEN / (UINT64_MAX / HV_PAINT_SLOTS + 1)];
    if (*slot < ctx->view->paints.count) {
        const helve_paint *found = (const helve_paint *)ctx->view->paints.items + *slot;
        if (hv_bits_of(found->color.r) == r && hv_bits_of(found->color.g) == g &&
            hv_bits_of(found->color.b) == b && hv_bits_of(found->color.a) == a &&
            hv_bits_of(found->size_px) == size && hv_bits_of(found->dash_px) == dash &&
            hv_bits_of(found->hidden_opacity) == hidden && found->flags == paint->flags) {
            return *slot;
        }
    }
    return hv_append_paint(ctx, *paint, slot);
}

/* What can be grabbed where the scene hides it shows through. */
static inline float hv_hidden_opacity_of_part(const helve_context *ctx, float given) {
    return ctx->scope.layer == HELVE_LAYER_WORLD && given == 0 && !ctx->scope.disabled &&
                   !ctx->settings.is_hidden
               ? (float)helve_clamp(ctx->style.hidden_opacity, 0, 1)
               : given;
}

uint32_t hv_add_world_paint(helve_context *ctx, helve_paint paint);

/* The index of a paint; or HV_NO_PAINT if it is refused or memory ran out, which is reported. */
static HV_OFTEN uint32_t hv_add_paint(helve_context *ctx, const helve_paint *paint) {
    return ctx->scope.layer == HELVE_LAYER_WORLD ? hv_add_world_paint(ctx, *paint)
                                                 : hv_find_paint(ctx, paint);
}

uint32_t hv_find_scope_paint(helve_context *ctx);

/* Also HV_NO_PAINT if shapes go nowhere, so it can stand in for hv_can_draw. */
static inline uint32_t hv_scope_paint(helve_context *ctx) {
    return ctx->known.own != HV_NO_PAINT ? ctx->known.own : hv_find_scope_paint(ctx);
}

/* HELVE_PAINT_EDGED, unless the style has no edges. */
static inline uint32_t hv_edge_flag(const helve_context *ctx) {
    return ctx->style.cap_edge_px > 0 ? HELVE_PAINT_EDGED : 0;
}

uint32_t hv_find_edged_paint(helve_context *ctx);

/* What hv_scope_paint would be after helve_set_edged. */
static inline uint32_t hv_edged_paint(helve_context *ctx) {
    return !hv_edge_flag(ctx)                ? hv_scope_paint(ctx)
           : ctx->known.edged != HV_NO_PAINT ? ctx->known.edged
                                             : hv_find_edged_paint(ctx);
}

/* The paint for the inside of a shape that is solid or outlined. */
static inline uint32_t hv_add_fill(helve_context *ctx, const helve_paint *paint, helve_fill fill) {
    if (fill == HELVE_SOLID) {
        return hv_add_paint(ctx, paint);
    }
    helve_paint inside = *paint;
    inside.color.a *= (float)hv_min(hv_max(ctx->style.fill_opacity, 0), 1);
    return hv_add_paint(ctx, &inside);
}

uint32_t hv_find_fill_paint(helve_context *ctx, uint32_t outline);

/* The same for a paint that has been found. Outlined shapes mostly come in runs of one look. */
static inline uint32_t hv_fill_paint(helve_context *ctx, uint32_t own, helve_fill fill) {
    if (fill == HELVE_SOLID || own == HV_NO_PAINT) {
        return own;
    }
    const hv_known_fill *last = &ctx->view->last_fill;
    return last->outline == own && last->opacity == ctx->style.fill_opacity
               ? last->inside
               : hv_find_fill_paint(ctx, own);
}

/* Whether ctx->known.point is the scope's paint for such points. */
static inline bool hv_knows_point_paint(const helve_context *ctx, double size_px, uint32_t flags) {
    return ctx->known.point_flags == flags && ctx->known.point_px == size_px;
}

/* As hv_scope_paint, for points. It checks their size. */
uint32_t hv_point_paint(helve_context *ctx, double size_px, uint32_t flags);

#endif
