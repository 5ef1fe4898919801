/* Points, lines and polygons. */
#include "draw/records.h"

static inline void draw_point(helve_context *ctx, const helve_vec3 *position, double size_px,
                              uint32_t flags) {
    const uint32_t paint = hv_point_paint(ctx, size_px, flags);
    helve_point_record *point = hv_draft(ctx, HV_POINTS, 1, sizeof *point, paint);
    if (!point) {
        return;
    }
    const hv_wide placed = hv_place_wide(ctx, position);
    hv_wide_store(point, 0, placed);
    point->paint = paint;
    if (hv_check_extent(ctx, hv_wide_abs(placed))) {
        hv_keep(ctx, HV_POINTS, 1);
    }
}

void helve_draw_point(helve_context *ctx, helve_vec3 position, double diameter_px) {
    draw_point(ctx, &position, diameter_px, 0);
}

void helve_draw_square_point(helve_context *ctx, helve_vec3 position, double side_px) {
    draw_point(ctx, &position, side_px, HELVE_PAINT_SQUARE);
}

void helve_draw_line(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    const uint32_t paint = hv_scope_paint(ctx);
    helve_line_record *line = hv_draft(ctx, HV_LINES, 1, sizeof *line, paint);
    if (line && hv_check_extent(ctx, hv_store_line(line, hv_place_wide(ctx, &from),
                                                   hv_place_wide(ctx, &to), paint))) {
        hv_keep(ctx, HV_LINES, 1);
    }
}

void helve_draw_polyline(helve_context *ctx, const helve_vec3 *points, size_t count, bool closed) {
    if (hv_can_draw(ctx) && hv_check_array(ctx, points, count)) {
        hv_add_path(ctx, hv_array_point, points, count, closed);
    }
}

void helve_draw_polygon(helve_context *ctx, const helve_vec3 *corners, size_t count,
                        helve_fill fill) {
    if (!hv_check_shape(ctx, 0, fill) || !hv_check_array(ctx, corners, count)) {
        return;
    }
    if (fill != HELVE_WIRE) {
        hv_add_fan(ctx, hv_array_point, corners, count, hv_fill_paint(ctx, fill));
    }
    if (fill != HELVE_SOLID) {
        hv_add_path(ctx, hv_array_point, corners, count, true);
    }
}
