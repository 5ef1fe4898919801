/* Arrays of points and lines. */
#include "draw/records.h"

#include <helve/batch.h>

void helve_draw_points(helve_context *ctx, const helve_vec3 *positions, size_t count,
                       double diameter_px) {
    const uint32_t paint = hv_point_paint(ctx, diameter_px, 0);
    helve_point_record *points = paint != HV_NO_PAINT && hv_check_array(ctx, positions, count)
                                     ? hv_draft(ctx, HV_POINTS, count, sizeof *points, paint)
                                     : NULL;
    if (!points) {
        return;
    }
    const hv_space space = ctx->space; /* a copy, which the stores cannot touch */
    hv_wide extent = hv_wide_all(0);
    for (size_t i = 0; i < count; i++) {
        const hv_wide position = hv_place_in(&space, &ctx->scope.matrix, &positions[i]);
        extent = hv_wide_add(extent, hv_wide_abs(position));
        hv_wide_store(&points[i], 0, position);
        points[i].paint = paint;
    }
    if (hv_check_extent(ctx, extent)) {
        hv_keep(ctx, HV_POINTS, count);
    }
}

void helve_draw_point_parts(helve_context *ctx, const helve_vec3 *positions, size_t count,
                            double diameter_px) {
    if (hv_is_pickable(ctx) && count > HELVE_NO_PART - ctx->frame->part) {
        helve_report(ctx, HELVE_ERROR_LIMIT, "The points' part numbers would pass the last one.");
        return;
    }
    hv_end_span(ctx);
    helve_draw_points(ctx, positions, count, diameter_px);
    if (ctx->span) {
        ctx->span->flags |= HV_SPAN_PART_PER_POINT;
    }
    hv_end_span(ctx);
}

void helve_draw_lines(helve_context *ctx, const helve_vec3 *ends, size_t count) {
    if (!hv_can_draw(ctx) || !hv_check_array(ctx, ends, count)) {
        return;
    }
    const uint32_t paint = hv_scope_paint(ctx);
    helve_line_record *lines = hv_draft(ctx, HV_LINES, count, sizeof *lines, paint);
    if (!lines) {
        return;
    }
    const hv_space space = ctx->space;
    hv_wide extent = hv_wide_all(0);
    for (size_t i = 0; i < count; i++) {
        const hv_wide from = hv_place_in(&space, &ctx->scope.matrix, &ends[2 * i]);
        const hv_wide to = hv_place_in(&space, &ctx->scope.matrix, &ends[2 * i + 1]);
        extent = hv_wide_add(extent, hv_store_line(&lines[i], from, to, paint));
    }
    if (hv_check_extent(ctx, extent)) {
        hv_keep(ctx, HV_LINES, count);
    }
}
