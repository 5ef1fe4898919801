/* The orientation widget as three axes with six ends. */
#include "gizmo/orientation.h"

#include <helve/draw.h>
#include <helve/settings.h>

#define END_COUNT 6

/* As parts of the widget's radius */
#define END_RADIUS 0.215
#define LETTER_SIZE 0.085

/* Ends that point straight away keep this much of their colour. */
#define FAR_BRIGHTNESS 0.45

#define DISC_OPACITY 0.12F

static void draw_end(helve_context *ctx, const hv_compass *w, uint32_t part) {
    const helve_style *style = helve_get_style(ctx);
    const helve_status status = helve_set_part(ctx, part);
    const helve_vec3 seen = hv_as_seen(w, hv_side_of(part));
    const double radius_px = END_RADIUS * w->radius_px;
    const helve_vec3 end = helve_add_scaled(w->centre, seen, w->radius_px - radius_px);
    const helve_vec3 front = helve_sub(end, helve_axis(2));
    const helve_color color = helve_get_state_color(
        ctx, status,
        hv_shade(style->axis_colors[part % 3], 1 - (1 - FAR_BRIGHTNESS) * fmax(seen.z, 0)));
    const bool filled = part < 3 || status & HELVE_HOVERED;

    helve_set_color(ctx, filled ? color : hv_shade(color, 0.12));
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
    if (filled || seen.z < -HV_ALIGNED_COSINE) {
        helve_set_color(ctx, filled ? hv_shade(color, 0.02) : color);
        helve_set_line_width(ctx, style->line_width_px);
        const double size_px = LETTER_SIZE * w->radius_px;
        hv_draw_letter(ctx, part % 3, front, helve_v3(size_px, 0, 0), helve_v3(0, size_px, 0));
    }
    helve_pop(ctx);
}

/* It shows while the pointer is on the widget, to say that it can be dragged. */
static void draw_disc(helve_context *ctx, const hv_compass *w) {
    helve_color color = helve_get_style(ctx)->disabled_color;
    color.a *= DISC_OPACITY;
    helve_push(ctx);
    helve_set_part(ctx, HV_ORBIT_PART);
    helve_set_priority(ctx, HELVE_PRIORITY_UI - 1);
    helve_set_cursor(ctx, HELVE_CURSOR_MOVE);
    helve_set_usage(ctx,
                    helve_get_status(ctx) & HELVE_HOVERED ? HELVE_DRAW_AND_PICK : HELVE_PICK_ONLY);
    helve_set_color(ctx, color);
    helve_draw_point(ctx, helve_add_scaled(w->centre, helve_axis(2), w->radius_px),
                     2 * w->radius_px);
    helve_pop(ctx);
}

static void draw_axes(helve_context *ctx, const hv_compass *w) {
    for (uint32_t part = 0; part < END_COUNT; part++) {
        draw_end(ctx, w, part);
    }
    if (w->orbits) {
        draw_disc(ctx, w);
    }
}

helve_status helve_orientation(helve_context *ctx, helve_id id, helve_vec3 *side,
                               const helve_orientation_options *options) {
    return hv_run_compass(ctx, id, side, options, draw_axes);
}
