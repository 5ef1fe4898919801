#include "core/options.h"
#include "math/camera.h"

#include <helve/draw.h>
#include <helve/orientation.h>
#include <helve/settings.h>
#include <helve/view.h>

#define END_COUNT 6
#define DEFAULT_RADIUS_PX 44
#define MARGIN_PX 12

/* As parts of the widget's radius */
#define END_RADIUS 0.215
#define LETTER_SIZE 0.085

/* The cosine of a third of a degree: the view already looks from an end that is this well in line.
 */
#define ALIGNED_COSINE 0.99998

/* Ends that point straight away keep this much of their colour. */
#define FAR_BRIGHTNESS 0.45

typedef struct widget {
    helve_camera camera;
    helve_vec3 centre;
    double radius_px;
} widget;

static helve_vec3 side_of(uint32_t part) {
    return helve_with_component(helve_v3(0, 0, 0), (int)(part % 3), part < 3 ? 1 : -1);
}

static helve_color shade(helve_color color, double brightness) {
    const float factor = (float)brightness;
    return (helve_color){color.r * factor, color.g * factor, color.b * factor, color.a};
}

/* Strokes, not a label, so that nearer ends cover it and it needs no font. */
static void draw_letter(helve_context *ctx, uint32_t axis, helve_vec3 at, double size_px) {
    static const helve_vec2 strokes[3][4] = {{{-0.8, -1}, {0.8, 1}, {-0.8, 1}, {0.8, -1}},
                                             {{-0.85, -1}, {0, 0.05}, {0.85, -1}, {0, 1}},
                                             {{-0.75, -1}, {0.75, -1}, {-0.75, 1}, {0.75, 1}}};
    helve_vec3 points[4];
    for (int i = 0; i < 4; i++) {
        points[i] =
            helve_add_scaled(at, helve_v3(strokes[axis][i].x, strokes[axis][i].y, 0), size_px);
    }
    helve_draw_polyline(ctx, points, axis + 2, false);
    if (axis < 2) {
        helve_draw_line(ctx, points[2 - axis], points[3]);
    }
}

static void draw_end(helve_context *ctx, const widget *w, uint32_t part) {
    const helve_style *style = helve_get_style(ctx);
    const helve_status status = helve_set_part(ctx, part);
    const helve_vec3 side = side_of(part);
    const helve_vec3 seen = {helve_dot(side, w->camera.right), -helve_dot(side, w->camera.up),
                             helve_dot(side, w->camera.forward)};
    const double radius_px = END_RADIUS * w->radius_px;
    const helve_vec3 end = helve_add_scaled(w->centre, seen, w->radius_px - radius_px);
    const helve_vec3 front = helve_sub(end, helve_axis(2));
    const helve_color color = helve_get_state_color(
        ctx, status,
        shade(style->axis_colors[part % 3], 1 - (1 - FAR_BRIGHTNESS) * fmax(seen.z, 0)));
    const bool filled = part < 3 || status & HELVE_HOVERED;

    helve_set_color(ctx, filled ? color : shade(color, 0.12));
    helve_draw_point(ctx, end, 2 * radius_px);
    helve_push(ctx);
    helve_set_usage(ctx, HELVE_DRAW_ONLY);
    helve_set_color(ctx, color);
    const double across_px = hypot(end.x - w->centre.x, end.y - w->centre.y);
    if (part >= 3) {
        helve_draw_circle(ctx, front, helve_axis(2), radius_px - style->line_width_px / 2,
                          HELVE_WIRE);
    } else if (across_px > radius_px) {
        helve_set_line_width(ctx, style->axis_width_px);
        helve_draw_line(ctx, w->centre, helve_lerp(end, w->centre, radius_px / across_px));
    }
    if (filled || seen.z < -ALIGNED_COSINE) {
        helve_set_color(ctx, filled ? shade(color, 0.02) : color);
        helve_set_line_width(ctx, style->line_width_px);
        draw_letter(ctx, part % 3, front, LETTER_SIZE * w->radius_px);
    }
    helve_pop(ctx);
}

static helve_vec3 centre_of(const helve_orientation_options *options, helve_rect viewport,
                            double radius_px) {
    const helve_corner corner = options->corner;
    const double inset_px = radius_px + MARGIN_PX;
    const bool left = corner == HELVE_CORNER_TOP_LEFT || corner == HELVE_CORNER_BOTTOM_LEFT;
    const bool top = corner == HELVE_CORNER_TOP_LEFT || corner == HELVE_CORNER_TOP_RIGHT;
    return helve_v3(options->offset_px.x + (left ? inset_px : viewport.width - inset_px),
                    options->offset_px.y + (top ? inset_px : viewport.height - inset_px), 0);
}

static void draw_widget(helve_context *ctx, const widget *w) {
    helve_set_layer(ctx, HELVE_LAYER_SCREEN);
    helve_set_matrix(ctx, NULL);
    helve_set_priority(ctx, HELVE_PRIORITY_UI);
    helve_set_pick_radius(ctx, helve_get_style(ctx)->pick_radius_px / 2);
    helve_set_cursor(ctx, HELVE_CURSOR_HAND);
    helve_set_lit(ctx, false);
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, helve_get_style(ctx)->line_width_px);
    for (uint32_t part = 0; part < END_COUNT; part++) {
        draw_end(ctx, w, part);
    }
}

helve_status helve_orientation(helve_context *ctx, helve_id id, helve_vec3 *side,
                               const helve_orientation_options *options) {
    options = HV_OPTIONS(ctx, helve_orientation_options, options);
    const helve_control_options control = {
        .struct_size = sizeof control, .no_focus = true, .no_drag = true};
    const helve_status status = helve_begin_control(ctx, id, &control);
    if (!helve_get_camera(ctx)) {
        return helve_end_control(ctx);
    }
    if ((unsigned)options->corner > HELVE_CORNER_BOTTOM_RIGHT || options->radius_px < 0 ||
        !isfinite(options->radius_px + options->offset_px.x + options->offset_px.y)) {
        helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "The orientation widget's corner is unknown, its radius is negative, or a "
                     "number is not finite.");
        return helve_end_control(ctx);
    }
    helve_set_layer(ctx, HELVE_LAYER_FOREGROUND);
    widget w = {.camera = *helve_get_camera(ctx),
                .radius_px = options->radius_px > 0
                                 ? options->radius_px
                                 : DEFAULT_RADIUS_PX * hv_style_scale(helve_get_view(ctx))};
    w.centre = centre_of(options, w.camera.viewport_px, w.radius_px);
    if (status & HELVE_CLICKED && side) {
        const uint32_t part = helve_get_active_part(ctx);
        const bool aligned = helve_dot(side_of(part), w.camera.forward) < -ALIGNED_COSINE;
        *side = side_of(aligned ? (part + 3) % END_COUNT : part);
    }
    draw_widget(ctx, &w);
    return helve_end_control(ctx);
}

const char *helve_orientation_part_name(uint32_t part) {
    static const char *const names[END_COUNT] = {"view.+x", "view.+y", "view.+z",
                                                 "view.-x", "view.-y", "view.-z"};
    return part < END_COUNT ? names[part] : NULL;
}
