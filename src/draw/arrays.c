/* Arrays of points and lines. */
#include "draw/records.h"

#include <helve/batch.h>

/* Returns their extent. */
static HV_OFTEN hv_wide store_two(const helve_context *ctx, const helve_vec3 *positions, size_t a,
                                  size_t b, uint32_t paint, helve_point_record *points) {
    hv_wide placed[2];
    hv_place_two(ctx, &positions[a], &positions[b], placed);
    hv_wide_store(&points[a], 0, placed[0]);
    hv_wide_store(&points[b], 0, placed[1]);
    points[a].paint = points[b].paint = paint;
    return hv_wide_add(hv_wide_abs(placed[0]), hv_wide_abs(placed[1]));
}

/* As the stores cannot touch the scope, it is read once. */
HV_SELDOM static hv_wide store_points(const helve_context *restrict ctx,
                                      const helve_vec3 *positions, size_t count, uint32_t paint,
                                      helve_point_record *restrict points) {
    hv_wide extent = store_two(ctx, positions, count - 1, count - 1, paint, points);
    for (size_t i = 0; i + 1 < count; i += 2) {
        extent = hv_wide_add(extent, store_two(ctx, positions, i, i + 1, paint, points));
    }
    return extent;
}

void helve_draw_points(helve_context *ctx, const helve_vec3 *positions, size_t count,
                       double diameter_px) {
    const uint32_t paint = hv_point_paint(ctx, diameter_px, 0);
    helve_point_record *points = paint != HV_NO_PAINT && hv_check_array(ctx, positions, count)
                                     ? hv_draft(ctx, HV_POINTS, count, sizeof *points, paint)
                                     : NULL;
    if (points && hv_check_extent(ctx, store_points(ctx, positions, count, paint, points))) {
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
    hv_wide extent = hv_wide_all(0);
    for (size_t i = 0; i < count; i++) {
        hv_wide placed[2];
        hv_place_two(ctx, &ends[2 * i], &ends[2 * i + 1], placed);
        extent = hv_wide_add(extent, hv_store_line(&lines[i], placed[0], placed[1], paint));
    }
    if (hv_check_extent(ctx, extent)) {
        hv_keep(ctx, HV_LINES, count);
    }
}
