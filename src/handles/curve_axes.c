#include "handles/curve_axes.h"

#include "core/services.h"

#include <helve/helve.h>

#include <stdio.h>
#include <string.h>

/* The least room on the screen for a number along each axis. */
#define TIME_TICK_PX 48
#define VALUE_TICK_PX 30
#define MAX_TICKS 50

#define NUMBER_GAP_PX 7
#define TIME_TITLE_GAP_PX 29
#define VALUE_TITLE_GAP_PX 12
#define NUMBER_SIZE_RATIO 0.88

#define FRAME_OPACITY 0.4F
#define GRID_OPACITY 0.07F
#define TEXT_OPACITY 0.8F

typedef struct axis {
    double min, max;
    helve_vec3 start, along; /* in the scope: its first end, and from there to its last */
    helve_vec3 across;       /* from it to the opposite edge */
} axis;

/* The pixels that a vector of the scope would span at a point. */
static helve_vec2 on_screen(helve_context *ctx, helve_vec3 at, helve_vec3 vector) {
    const helve_mat4 *matrix = &helve_get_scope(ctx)->matrix;
    return helve_get_pixel_size(ctx, at) > 0
               ? helve_camera_project_direction(helve_get_camera(ctx),
                                                helve_transform_point(matrix, at),
                                                helve_transform_vector(matrix, vector))
               : helve_v2(0, 0);
}

/* One, two or five times a power of ten. */
static double round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void set_opacity(helve_context *ctx, float opacity) {
    helve_color color = helve_get_style(ctx)->neutral_color;
    color.a *= opacity;
    helve_set_color(ctx, color);
}

/* Text that lies clear of a point, on the side to which `outward` points. */
static void draw_beside(helve_context *ctx, helve_vec3 at, helve_vec3 outward, double gap_px,
                        const char *text) {
    const helve_vec2 seen = on_screen(ctx, at, outward);
    const double longest = fmax(fabs(seen.x), fabs(seen.y));
    if (!text || !(longest > 0)) {
        return;
    }
    const helve_label_options options = {
        .struct_size = sizeof options,
        .size_px = NUMBER_SIZE_RATIO * helve_get_style(ctx)->label_size_px,
        .offset_px = helve_vec2_mul(seen, gap_px / helve_vec2_length(seen)),
        .alignment = {0.5 - seen.x / longest / 2, 0.5 - seen.y / longest / 2},
        .background = helve_get_style(ctx)->label_background};
    set_opacity(ctx, TEXT_OPACITY);
    helve_draw_label(ctx, at, text, &options);
}

static void draw_ticks(helve_context *ctx, const axis *a, double room_px, bool numbered) {
    const double range = a->max - a->min;
    const double length_px =
        helve_vec2_length(on_screen(ctx, helve_add_scaled(a->start, a->along, 0.5), a->along));
    if (!(length_px >= room_px)) {
        return;
    }
    double step = round_step(range / fmin(length_px / room_px, MAX_TICKS));
    /* A tick on an edge must not be lost to rounding. */
    const double slack = 1e-9;
    /* One number gives no scale, so two may stand closer than they like. */
    const double finer = round_step(step / 2.6);
    if (floor(a->max / step + slack) - ceil(a->min / step - slack) < 1 &&
        finer / range * length_px >= room_px / 2) {
        step = finer;
    }
    const double first = ceil(a->min / step - slack);
    for (int i = 0; i <= MAX_TICKS && first + i <= a->max / step + slack; i++) {
        const double number = (first + i) * step + 0; /* adding zero clears a minus zero */
        const helve_vec3 at = helve_add_scaled(a->start, a->along, (number - a->min) / range);
        set_opacity(ctx, GRID_OPACITY);
        helve_set_edged(ctx, true);
        helve_draw_line(ctx, at, helve_add(at, a->across));
        char text[32];
        snprintf(text, sizeof text, "%.12g", number);
        char *comma = strchr(text, ',');
        if (comma) {
            *comma = '.'; /* as in the readout, whatever the locale */
        }
        draw_beside(ctx, at, helve_mul(a->across, -1), hv_sized(ctx, NUMBER_GAP_PX),
                    numbered ? text : NULL);
    }
}

void hv_draw_curve_axes(const hv_key_editor *e, const helve_curve_options *options) {
    helve_context *ctx = e->ctx;
    const helve_vec3 width = {(e->max.x - e->min.x) * e->scale.x, 0, 0};
    const helve_vec3 height = {0, (e->max.y - e->min.y) * e->scale.y, 0};
    helve_push(ctx);
    helve_set_line_width(ctx, 1);
    draw_ticks(ctx, &(axis){e->min.x, e->max.x, e->corner, width, height},
               hv_sized(ctx, TIME_TICK_PX), !options->no_labels);
    draw_ticks(ctx, &(axis){e->min.y, e->max.y, e->corner, height, width},
               hv_sized(ctx, VALUE_TICK_PX), !options->no_labels);
    set_opacity(ctx, FRAME_OPACITY);
    helve_set_edged(ctx, true);
    helve_draw_rectangle(ctx, helve_add_scaled(e->corner, helve_add(width, height), 0.5),
                         helve_mul(width, 0.5), helve_mul(height, 0.5), HELVE_WIRE);
    if (!options->no_labels) {
        draw_beside(ctx, helve_add_scaled(e->corner, width, 0.5), helve_mul(height, -1),
                    hv_sized(ctx, TIME_TITLE_GAP_PX), options->time_label);
        draw_beside(ctx, helve_add(e->corner, height), height, hv_sized(ctx, VALUE_TITLE_GAP_PX),
                    options->value_label);
    }
    helve_pop(ctx);
}
