/* The curve handle: its line, its fill and its preview point. */
#include "core/options.h"
#include "handles/curve_axes.h"
#include "math/ratio.h"

#include <helve/helve.h>

#define DEFAULT_SPACING 0.001

#define FLATNESS_PX 0.1
#define MAX_PIECES 64

#define BOTTOM_OPACITY 0.01F
#define TOP_OPACITY 0.3F

typedef struct plot {
    const hv_key_editor *editor;
    helve_color bottom, top;
    helve_usage line_usage;
} plot;

static helve_vertex fill_vertex(const plot *p, double time, double value) {
    const hv_key_editor *e = p->editor;
    value = helve_clamp(value, e->min.y, e->max.y);
    const float t = (float)((value - e->min.y) / (e->max.y - e->min.y));
    const helve_color a = p->bottom;
    const helve_color b = p->top;
    return (helve_vertex){hv_plot_point(e, time, value),
                          .color = {a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t,
                                    a.b + (b.b - a.b) * t, a.a + (b.a - a.a) * t}};
}

/* A chord strays from a curve by at most an eighth of its second derivative times its width
 * squared, and a cubic's second derivative is greatest at an end. */
static int piece_count(const hv_key_editor *e, const hv_segment *s, double from, double to) {
    const helve_vec2 ends = {hv_segment_value(s, from), hv_segment_value(s, to)};
    const double a = hv_segment_slope(s, from) * (to - from) - (ends.y - ends.x);
    const double b = hv_segment_slope(s, to) * (to - from) - (ends.y - ends.x);
    const double bend = fmax(fabs(4 * a + 2 * b), fabs(2 * a + 4 * b)) * e->scale.y;
    const double pixel = fmin(helve_get_pixel_size(e->ctx, hv_plot_point(e, from, ends.x)),
                              helve_get_pixel_size(e->ctx, hv_plot_point(e, to, ends.y)));
    return (int)fmin(
        fmax(ceil(sqrt(hv_ratio(bend, 8 * FLATNESS_PX * pixel, bend > 0 ? INFINITY : 0))), 1),
        MAX_PIECES);
}

static void draw_segment(const plot *p, const hv_segment *segment, double from, double to) {
    const hv_key_editor *e = p->editor;
    const int pieces = piece_count(e, segment, from, to);
    helve_vec3 points[MAX_PIECES + 1];
    helve_vertex quad[4] = {0};
    helve_push(e->ctx);
    helve_set_color(e->ctx, (helve_color){1, 1, 1, 1});
    for (int i = 0; i <= pieces; i++) {
        const double time = from + (to - from) * i / pieces;
        const double value = hv_segment_value(segment, time);
        points[i] = hv_plot_point(e, time, value);
        quad[0] = quad[1];
        quad[3] = quad[2];
        quad[1] = fill_vertex(p, time, e->min.y);
        quad[2] = fill_vertex(p, time, value);
        if (i > 0 && (p->bottom.a > 0 || p->top.a > 0)) {
            helve_draw_quads(e->ctx, quad, 4, 0);
        }
    }
    helve_pop(e->ctx);
    helve_set_usage(e->ctx, p->line_usage);
    helve_set_edged(e->ctx, true);
    helve_draw_polyline(e->ctx, points, (size_t)pieces + 1, false);
    helve_set_usage(e->ctx, HELVE_DRAW_ONLY);
}

static void draw_line_and_fill(const plot *p) {
    const hv_key_editor *e = p->editor;
    double from = e->min.x;
    for (size_t next = hv_keys_until(e->keys, e->count, from); from < e->max.x; next++) {
        const hv_segment segment = hv_segment_before(e->keys, e->count, next);
        const helve_key *key = next < e->count ? &e->keys[next] : NULL;
        const double to = key ? fmin(key->time, e->max.x) : e->max.x;
        draw_segment(p, &segment, from, to);
        if (key && next > 0 && key->time == to && hv_holds(key - 1, key)) {
            helve_set_edged(e->ctx, true);
            helve_draw_dotted_line(e->ctx, hv_plot_point(e, to, key[-1].value),
                                   hv_plot_point(e, to, key->value), 0);
        }
        from = to;
    }
}

static void draw_preview(const hv_key_editor *e) {
    const helve_status status = helve_set_part(e->ctx, HELVE_CURVE_EDGE);
    const helve_hit *hit = status & HELVE_HOVERED ? helve_get_hovered(e->ctx) : NULL;
    double time;
    if (hit && !e->holds_new_key && !(status & (HELVE_COMMITTED | HELVE_CANCELLED)) &&
        hv_find_insertion(e, hit, &time)) {
        helve_draw_cap(e->ctx, HELVE_CURVE_EDGE, (helve_cap){helve_dot_cap, NULL},
                       hv_plot_point(e, time, helve_evaluate_keys(e->keys, e->count, time)),
                       (helve_quat){0}, helve_get_style(e->ctx)->dot_size_px);
    }
}

static void draw_curve(const hv_key_editor *e, const helve_curve_options *options) {
    helve_context *ctx = e->ctx;
    const helve_scope scope = *helve_get_scope(ctx);
    const helve_color color =
        helve_get_state_color(ctx, helve_get_status(ctx) & HELVE_DISABLED, scope.paint.color);
    const plot p = {
        e,
        options->has_fill ? options->fill_bottom
                          : (helve_color){color.r, color.g, color.b, color.a * BOTTOM_OPACITY},
        options->has_fill ? options->fill_top
                          : (helve_color){color.r, color.g, color.b, color.a * TOP_OPACITY},
        e->count < e->capacity ? scope.usage : HELVE_DRAW_ONLY};
    helve_push(ctx);
    helve_set_lit(ctx, false);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    hv_draw_curve_axes(e, options);
    helve_set_part(ctx, HELVE_CURVE_EDGE);
    helve_set_cursor(ctx, HELVE_CURSOR_ADD);
    helve_set_color(ctx, color);
    helve_set_line_width(ctx, fmax(scope.paint.size_px, helve_get_style(ctx)->axis_width_px));
    draw_line_and_fill(&p);
    draw_preview(e);
    helve_pop(ctx);
    hv_draw_keys(e);
}

static bool is_positive(double number) {
    return number > 0 && isfinite(number);
}

helve_status helve_curve(helve_context *ctx, helve_id id, helve_vec3 corner, helve_vec2 size,
                         helve_key *keys, size_t *count, size_t capacity,
                         const helve_curve_options *options) {
    options = HV_OPTIONS(ctx, helve_curve_options, options);
    const helve_vec2 min = options->min;
    const helve_vec2 max = {min.x == 0 && options->max.x == 0 ? 1 : options->max.x,
                            min.y == 0 && options->max.y == 0 ? 1 : options->max.y};
    hv_key_editor e = {.ctx = ctx,
                       .keys = keys,
                       .count = count ? *count : 1,
                       .capacity = count ? capacity : 0, /* so a missing count is refused */
                       .min_count = options->min_count ? options->min_count : 1,
                       .spacing = options->spacing != 0 ? options->spacing
                                                        : DEFAULT_SPACING * (max.x - min.x),
                       .corner = corner,
                       .min = min,
                       .max = max,
                       .scale = {size.x / (max.x - min.x), size.y / (max.y - min.y)}};
    hv_open_keys(&e, id, options->keys);
    helve_handle_check_point(e.handle, corner);
    if (!is_positive(size.x) || !is_positive(size.y) || !is_positive(e.scale.x) ||
        !is_positive(e.scale.y) || !is_positive(e.spacing)) {
        helve_handle_refuse(e.handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A curve's size, ranges or spacing are not positive and finite.");
    }
    hv_edit_keys(&e);
    if (e.handle->usable && count) {
        *count = e.count;
        draw_curve(&e, options);
    }
    return helve_end_handle(e.handle);
}
