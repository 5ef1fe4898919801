/* Shapes that are made of others: dotted lines, arrows, axes, the grid and the frustum. */
#include "draw/records.h"

/* The most of an arrow that its head takes. */
#define MAX_HEAD_SHARE 0.5

/* Of a grid's minor lines, beside its major ones. */
#define MINOR_OPACITY 0.12F

void helve_draw_dotted_line(helve_context *ctx, helve_vec3 from, helve_vec3 to, double dash_px) {
    if (hv_check_shape(ctx, dash_px, HELVE_WIRE)) {
        helve_push(ctx);
        helve_set_dash(ctx, dash_px > 0 ? dash_px : ctx->style.dash_px);
        helve_draw_line(ctx, from, to);
        helve_pop(ctx);
    }
}

/* In the world, so that its head is round under any scope. */
void helve_draw_arrow(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    const helve_vec3 tail = helve_transform_point(&ctx->scope.matrix, from);
    const helve_vec3 tip = helve_transform_point(&ctx->scope.matrix, to);
    const double length = helve_length(helve_sub(tip, tail));
    if (!hv_check_shape(ctx, length, HELVE_SOLID) || length == 0) {
        return;
    }
    const helve_style *style = &ctx->style;
    const double pixel =
        fmin(helve_camera_pixel_size(hv_layer_camera(ctx->view, ctx->scope.layer), tip),
             MAX_HEAD_SHARE * length / style->arrow_head_length_px);
    const helve_vec3 base = helve_lerp(tip, tail, style->arrow_head_length_px * pixel / length);
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_draw_line(ctx, tail, base);
    if (pixel > 0) {
        helve_set_lit(ctx, true);
        helve_draw_cone(ctx, base, tip, style->arrow_head_radius_px * pixel, HELVE_SOLID);
    }
    helve_pop(ctx);
}

void helve_draw_axes(helve_context *ctx, helve_vec3 origin, helve_quat rotation, double length) {
    if (!hv_check_shape(ctx, length, HELVE_SOLID) || !hv_check_pose(ctx, origin, rotation)) {
        return;
    }
    const float opacity = ctx->scope.paint.color.a;
    helve_push(ctx);
    for (int i = 0; i < 3; i++) {
        helve_color color = ctx->style.axis_colors[i];
        color.a *= opacity;
        helve_set_color(ctx, color);
        const helve_vec3 axis = helve_rotate(helve_quat_normalize(rotation), helve_axis(i));
        helve_draw_arrow(ctx, origin, helve_add_scaled(origin, axis, length));
    }
    helve_pop(ctx);
}

static uint32_t minor_paint(helve_context *ctx) {
    helve_color color = ctx->scope.paint.color;
    color.a *= MINOR_OPACITY;
    helve_push(ctx);
    helve_set_color(ctx, color);
    const uint32_t paint = hv_scope_paint(ctx);
    helve_pop(ctx);
    return paint;
}

void helve_draw_subdivided_grid(helve_context *ctx, helve_vec3 centre, helve_vec3 cell_u,
                                helve_vec3 cell_v, uint32_t cells, uint32_t subdivisions) {
    if (!hv_can_draw(ctx) || cells == 0) {
        return;
    }
    const size_t parts = subdivisions > 0 ? subdivisions : 1;
    if (cells > HELVE_MAX_GRID_CELLS / parts) {
        helve_report(ctx, HELVE_ERROR_LIMIT, "A grid has over 10000 cells from centre to edge.");
        return;
    }
    const size_t count = 2 * (2 * parts * cells + 1);
    const uint32_t major = hv_scope_paint(ctx);
    const uint32_t minor = parts > 1 ? minor_paint(ctx) : major;
    helve_line_record *lines =
        hv_draft(ctx, HV_LINES, count, sizeof *lines, minor == HV_NO_PAINT ? minor : major);
    for (size_t i = 0; lines && i < count; i++) {
        const size_t row = i / 2;
        const helve_vec3 middle =
            helve_add_scaled(centre, i % 2 ? cell_v : cell_u, (double)row / (double)parts - cells);
        const helve_vec3 half = helve_mul(i % 2 ? cell_u : cell_v, cells);
        lines[i].paint = row % parts == 0 ? major : minor;
        if (!hv_place(ctx, helve_sub(middle, half), lines[i].from) ||
            !hv_place(ctx, helve_add(middle, half), lines[i].to)) {
            return;
        }
    }
    hv_keep(ctx, HV_LINES, lines ? count : 0);
}

void helve_draw_grid(helve_context *ctx, helve_vec3 centre, helve_vec3 cell_u, helve_vec3 cell_v,
                     uint32_t cells) {
    helve_draw_subdivided_grid(ctx, centre, cell_u, cell_v, cells, 1);
}

static bool check_lens(helve_context *ctx, double angle_rad, double aspect, double near_depth,
                       double far_depth) {
    if (!isfinite(angle_rad + aspect + near_depth + far_depth)) {
        return hv_reject_shape(ctx);
    }
    if (angle_rad < 0 || angle_rad >= HELVE_PI || aspect < 0 || near_depth < 0 ||
        near_depth > far_depth) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A frustum needs an angle under half a turn, and depths that are in order; "
                     "none of its numbers may be negative.");
        return false;
    }
    return true;
}

void helve_draw_frustum(helve_context *ctx, helve_vec3 eye, helve_quat rotation, double fov_rad,
                        double aspect, double near_depth, double far_depth, helve_fill fill) {
    if (!hv_check_shape(ctx, 0, fill) || !hv_check_pose(ctx, eye, rotation) ||
        !check_lens(ctx, fov_rad, aspect, near_depth, far_depth)) {
        return;
    }
    const double slope = tan(fov_rad / 2);
    helve_vec3 near_corners[4];
    helve_vec3 far_corners[4];
    for (int i = 0; i < 4; i++) {
        const helve_vec3 ray = helve_rotate(
            helve_quat_normalize(rotation),
            helve_v3((i == 1 || i == 2 ? slope : -slope) * aspect, i < 2 ? -slope : slope, -1));
        near_corners[i] = helve_add_scaled(eye, ray, near_depth);
        far_corners[i] = helve_add_scaled(eye, ray, far_depth);
    }
    helve_draw_polygon(ctx, near_corners, 4, fill);
    helve_draw_polygon(ctx, far_corners, 4, fill);
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        const helve_vec3 side[4] = {near_corners[i], far_corners[i], far_corners[next],
                                    near_corners[next]};
        if (fill != HELVE_WIRE) {
            hv_add_fan(ctx, hv_array_point, side, 4, hv_fill_paint(ctx, hv_scope_paint(ctx), fill));
        }
        if (fill != HELVE_SOLID) {
            helve_draw_line(ctx, side[0], side[1]);
        }
    }
}
