/* Points, lines and polygons. */
#include "draw/edged.h"
#include "draw/records.h"

/* These two need room for their record, and a paint that is known. */

static HV_OFTEN void put_point(helve_context *ctx, hv_wide placed) {
    hv_array *records = &ctx->target.list->records[HV_POINTS];
    helve_point_record *point = (helve_point_record *)records->items + records->count;
    hv_wide_store(point, 0, placed);
    point->paint = ctx->known.point;
    if (hv_check_extent(ctx, hv_wide_abs(placed))) {
        hv_keep_in(ctx, records, HV_POINTS, 1);
    }
}

static HV_OFTEN void put_line(helve_context *ctx, const helve_vec3 *from, const helve_vec3 *to) {
    hv_array *records = &ctx->target.list->records[HV_LINES];
    helve_line_record *line = (helve_line_record *)records->items + records->count;
    hv_wide ends[2];
    hv_place_two(ctx, from, to, ends);
    if (hv_check_extent(ctx, hv_store_line(line, ends[0], ends[1], ctx->known.own))) {
        hv_keep_in(ctx, records, HV_LINES, 1);
    }
}

HV_SELDOM static void draft_point(helve_context *ctx, helve_vec3 position, double size_px,
                                  uint32_t flags) {
    const uint32_t paint = hv_point_paint(ctx, size_px, flags);
    if (hv_draft(ctx, HV_POINTS, 1, sizeof(helve_point_record), paint)) {
        put_point(ctx, hv_place_wide(ctx, &position));
    }
}

HV_SELDOM static void draft_line(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    if (hv_draft(ctx, HV_LINES, 1, sizeof(helve_line_record), hv_scope_paint(ctx))) {
        put_line(ctx, &from, &to);
    }
}

static HV_OFTEN void draw_point(helve_context *ctx, const helve_vec3 *position, double size_px,
                                uint32_t flags) {
    if (hv_knows_point_paint(ctx, size_px, flags) && hv_has_room(ctx, HV_POINTS)) {
        put_point(ctx, hv_place_wide(ctx, position));
    } else {
        draft_point(ctx, *position, size_px, flags);
    }
}

void helve_draw_point(helve_context *ctx, helve_vec3 position, double diameter_px) {
    draw_point(ctx, &position, diameter_px, 0);
}

void helve_draw_square_point(helve_context *ctx, helve_vec3 position, double side_px) {
    draw_point(ctx, &position, side_px, HELVE_PAINT_SQUARE);
}

void hv_draw_edged_dot(helve_context *ctx, const helve_vec3 *from_eye, double size_px,
                       bool square) {
    const uint32_t flags = hv_edge_flag(ctx) | (square ? HELVE_PAINT_SQUARE : 0);
    const uint32_t paint = hv_knows_point_paint(ctx, size_px, flags)
                               ? ctx->known.point
                               : hv_point_paint(ctx, size_px, flags);
    if (hv_draft(ctx, HV_POINTS, 1, sizeof(helve_point_record), paint)) {
        put_point(ctx, hv_wide_from(from_eye));
    }
}

void helve_draw_line(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    if (ctx->known.own != HV_NO_PAINT && hv_has_room(ctx, HV_LINES)) {
        put_line(ctx, &from, &to);
    } else {
        draft_line(ctx, from, to);
    }
}

void helve_draw_polyline(helve_context *ctx, const helve_vec3 *points, size_t count, bool closed) {
    if (hv_can_draw(ctx) && hv_check_array(ctx, points, count)) {
        hv_add_path(ctx, hv_array_point, points, count, closed, hv_scope_paint(ctx));
    }
}

void helve_draw_polygon(helve_context *ctx, const helve_vec3 *corners, size_t count,
                        helve_fill fill) {
    if (!hv_check_shape(ctx, 0, fill) || !hv_check_array(ctx, corners, count)) {
        return;
    }
    const uint32_t paint = hv_scope_paint(ctx);
    if (fill != HELVE_WIRE) {
        hv_add_fan(ctx, hv_array_point, corners, count, hv_fill_paint(ctx, paint, fill));
    }
    if (fill != HELVE_SOLID) {
        hv_add_path(ctx, hv_array_point, corners, count, true, paint);
    }
}
