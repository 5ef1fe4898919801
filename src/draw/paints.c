#include "draw/paints.h"

#include "draw/records.h"

/* No screen shows a larger point, and its size must fit a float. */
#define MAX_POINT_PX 1e6

/* `color` is the paint's. Returns the place for it, or NULL. */
static inline helve_paint *add_checked(helve_context *ctx, const helve_paint *paint, hv_wide color,
                                       float alpha) {
    const hv_wide sizes = hv_wide_of(alpha, paint->size_px, paint->dash_px, paint->hidden_opacity);
    if (!hv_check_extent(ctx, hv_wide_add(hv_wide_abs(color), hv_wide_abs(sizes))) ||
        (hv_wide_less(sizes, hv_wide_all(0)) && !hv_reject_size(ctx, -1))) {
        return NULL;
    }
    hv_view *view = ctx->view;
    view->widest_px = view->widest_px > paint->size_px ? view->widest_px : paint->size_px;
    return hv_add(ctx, &view->paints, 1, sizeof *paint);
}

uint32_t hv_append_paint(helve_context *ctx, helve_paint paint, uint32_t *slot) {
    helve_paint *added = add_checked(ctx, &paint, hv_wide_load(&paint.color), paint.color.a);
    if (!added) {
        return HV_NO_PAINT;
    }
    *added = paint;
    *slot = ctx->view->paints.count - 1;
    return *slot;
}

uint32_t hv_append_tint(helve_context *ctx, const helve_paint *paint, const helve_color *color,
                        float opacity) {
    const float product = color->a * opacity;
    const float alpha = product < 0 ? 0 : product > 1 ? 1 : product;
    helve_paint *added = add_checked(ctx, paint, hv_wide_load(color), alpha);
    if (!added) {
        return HV_NO_PAINT;
    }
    *added = *paint;
    added->color = *color;
    added->color.a = alpha;
    return ctx->view->paints.count - 1;
}

uint32_t hv_add_world_paint(helve_context *ctx, helve_paint paint) {
    if (ctx->frame->part != HELVE_NO_PART) {
        paint.hidden_opacity = hv_hidden_opacity_of_part(ctx, paint.hidden_opacity);
    }
    return hv_find_paint(ctx, &paint);
}

uint32_t hv_find_scope_paint(helve_context *ctx) {
    ctx->known.own = hv_can_draw(ctx) ? hv_add_paint(ctx, &ctx->scope.paint) : HV_NO_PAINT;
    return ctx->known.own;
}

uint32_t hv_find_edged_paint(helve_context *ctx) {
    helve_paint paint = ctx->scope.paint;
    paint.flags |= HELVE_PAINT_EDGED;
    ctx->known.edged = hv_can_draw(ctx) ? hv_add_paint(ctx, &paint) : HV_NO_PAINT;
    return ctx->known.edged;
}

uint32_t hv_find_fill_paint(helve_context *ctx, uint32_t outline) {
    const uint32_t inside =
        hv_add_fill(ctx, (const helve_paint *)ctx->view->paints.items + outline, HELVE_OUTLINED);
    if (inside != HV_NO_PAINT) {
        ctx->view->last_fill = (hv_known_fill){outline, inside, ctx->style.fill_opacity};
    }
    return inside;
}

uint32_t hv_point_paint(helve_context *ctx, double size_px, uint32_t flags) {
    if (!hv_check_shape(ctx, size_px, HELVE_SOLID)) {
        return HV_NO_PAINT;
    }
    helve_paint look = ctx->scope.paint;
    look.size_px = (float)hv_min(size_px, MAX_POINT_PX);
    look.flags = flags | (look.flags & HELVE_PAINT_EDGED);
    const uint32_t paint = hv_add_paint(ctx, &look);
    if (paint != HV_NO_PAINT) {
        ctx->known.point_flags = flags;
        ctx->known.point = paint;
        ctx->known.point_px = size_px;
    }
    return paint;
}
