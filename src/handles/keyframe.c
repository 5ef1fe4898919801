/* The look of keys, and the handle for a single one. */
#include "core/services.h"
#include "handles/key_editor.h"

#include <helve/helve.h>

/* A tangent reaches this part of the way to the next key at most, so that two never cross. */
#define MAX_TANGENT_REACH 0.45

/* A shorter tangent could not be told from its key. */
#define MIN_TANGENT_PX 14

#define TANGENT_CAP_RATIO 0.85
#define TANGENT_OPACITY 0.7F

static void draw_tangent(const hv_key_editor *e, size_t index, uint32_t first_part,
                         helve_keyframe_part side) {
    helve_context *ctx = e->ctx;
    const helve_key key = hv_shown_key(e, index);
    const bool out = side == HELVE_KEYFRAME_OUT;
    const bool has_neighbour = out ? index + 1 < e->count : index > 0;
    if (hv_is_hidden(e->handle, side) || !(has_neighbour || e->alone) ||
        !hv_has_tangent(e, out ? key.out_mode : key.in_mode)) {
        return;
    }
    const helve_vec3 at = hv_plot_point(e, key.time, key.value);
    const double angle_rad = hv_slope_angle_rad(e, out ? key.out_slope : key.in_slope);
    const double pixel = helve_get_pixel_size(ctx, at);
    double length = hv_length_px(e->handle, hv_sized(e->ctx, HV_TANGENT_PX)) * pixel;
    if (has_neighbour) {
        const helve_key *pair = &e->keys[out ? index : index - 1];
        const double room = MAX_TANGENT_REACH * (pair[1].time - pair[0].time) * e->scale.x;
        if (hv_holds(&pair[0], &pair[1]) || room < hv_sized(e->ctx, MIN_TANGENT_PX) * pixel) {
            return;
        }
        length = fmin(length, room / cos(angle_rad));
    }
    const helve_vec3 tip =
        helve_add_scaled(at, helve_v3(cos(angle_rad), sin(angle_rad), 0), out ? length : -length);
    helve_handle *tangent = e->handle;
    const helve_handle_options of_keys = *tangent->options;
    *tangent->options = (helve_handle_options){0};
    helve_push(ctx);
    helve_set_color(ctx, tangent->style->neutral_color);
    hv_cap(tangent, first_part + side,
           (hv_look){helve_dot_cap, TANGENT_CAP_RATIO * tangent->style->dot_size_px}, tip,
           (helve_quat){0});
    helve_set_line_width(ctx, tangent->style->guide_width_px);
    hv_outline_line(tangent, HELVE_NO_PART, TANGENT_OPACITY, at, tip);
    helve_pop(ctx);
    *tangent->options = of_keys;
}

/* With `as_grabbed`, the dragged key has the parts that it had at the press. */
static void draw_all(const hv_key_editor *e, bool as_grabbed) {
    helve_handle_options *options = e->handle->options;
    const uint32_t hidden_parts = options->hidden_parts;
    for (size_t i = 0; i < e->count; i++) {
        const helve_key *key = &e->keys[i];
        if (!e->alone && (key->time < e->min.x || key->time > e->max.x)) {
            continue;
        }
        const size_t swapped = i == e->moved_to ? e->grabbed : i == e->grabbed ? e->moved_to : i;
        const uint32_t part = (uint32_t)(as_grabbed ? swapped : i) * HELVE_PARTS_PER_KEY;
        draw_tangent(e, i, part, HELVE_KEYFRAME_IN);
        draw_tangent(e, i, part, HELVE_KEYFRAME_OUT);
        if (!hv_is_hidden(e->handle, HELVE_KEYFRAME_POINT)) {
            options->hidden_parts = 0; /* they are by kind here, not by number */
            hv_cap(e->handle, e->holds_new_key && i == e->moved_to ? HELVE_CURVE_EDGE : part,
                   hv_small(e->handle, helve_square_cap), hv_plot_point(e, key->time, key->value),
                   options->rotation);
            options->hidden_parts = hidden_parts;
        }
    }
}

void hv_draw_keys(const hv_key_editor *e) {
    helve_context *ctx = e->ctx;
    helve_push(ctx);
    if (e->grabbed != e->moved_to && helve_get_status(ctx) & HELVE_COMMITTED) {
        /* This frame's status still names the old part, but the next press needs the new ones. */
        helve_set_usage(ctx, HELVE_PICK_ONLY);
        draw_all(e, false);
        helve_set_usage(ctx, HELVE_DRAW_ONLY);
    }
    draw_all(e, true);
    helve_pop(ctx);
}

helve_status helve_keyframe(helve_context *ctx, helve_id id, helve_key *key, bool *deleted,
                            const helve_keyframe_options *options) {
    hv_key_editor e = {.ctx = ctx,
                       .keys = key,
                       .count = !(deleted && *deleted),
                       .capacity = 1,
                       .min_count = !deleted,
                       .alone = true,
                       .scale = {1, 1}};
    hv_open_keys(&e, id, options);
    hv_edit_keys(&e);
    if (e.handle->usable) {
        hv_draw_keys(&e);
        if (deleted) {
            *deleted = e.count == 0;
        }
    }
    return helve_end_handle(e.handle);
}
