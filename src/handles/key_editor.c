/* The gestures on keys. Each rebuilds the keys from their state at the press. */
#include "handles/key_editor.h"

#include "core/gesture.h"
#include "core/options.h"
#include "core/services.h"

#include <helve/helve.h>

/* A vertical tangent would have no finite slope. */
#define MAX_TANGENT_DEG 89

/* Beyond these, the products in a segment or the numbers of the parts would overflow. */
#define MAX_MAGNITUDE 1e100
#define MAX_KEYS 1000000

/* The value in events. It has as many places for keys throughout a gesture; unused ones are zero.
 */
typedef struct state {
    uint64_t count;
    helve_key keys[];
} state;

/* In the gesture's memory, followed by the state at the press and the present one. */
typedef struct gesture {
    uint64_t state_size;
    uint64_t moved_to;
    uint64_t modifiers; /* as last applied */
    /* Of a press on the curve's line */
    double insertion_time;
    bool inserts, has_inserted;
} gesture;

const helve_key *helve_keys_of_state(const void *bytes, size_t *count) {
    const state *s = bytes;
    if (count) {
        *count = s ? (size_t)s->count : 0;
    }
    return s ? s->keys : NULL;
}

helve_result helve_store_keys(helve_context *ctx, const helve_value *value, helve_key *keys,
                              size_t *count, size_t capacity) {
    const state *s =
        value && value->type == HELVE_VALUE_KEYS && value->size >= sizeof *s ? value->bytes : NULL;
    if (!s || !keys || s->count > (value->size - sizeof *s) / sizeof *keys) {
        return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_store_keys needs a value of a curve or keyframe, and keys.");
    }
    if (s->count > capacity) {
        return helve_report(ctx, HELVE_ERROR_LIMIT,
                            "The value has more keys than there is room for.");
    }
    memcpy(keys, s->keys, (size_t)s->count * sizeof *keys);
    helve_keys_of_state(s, count);
    return HELVE_OK;
}

static void check_keys(hv_key_editor *e) {
    helve_handle *handle = e->handle;
    if (e->count > e->capacity || (!e->keys && e->capacity > 0)) {
        helve_handle_refuse(
            handle, HELVE_ERROR_INVALID_ARGUMENT,
            "The keys or their count are missing, or the count exceeds the capacity.");
        return;
    }
    if (e->count > MAX_KEYS) {
        helve_handle_refuse(handle, HELVE_ERROR_LIMIT, "A curve has more than a million keys.");
    }
    for (size_t i = 0; handle->usable && i < e->count; i++) {
        const helve_key *key = &e->keys[i];
        if (!(fabs(key->time) + fabs(key->value) + fabs(key->in_slope) + fabs(key->out_slope) <
              MAX_MAGNITUDE)) {
            helve_handle_refuse(handle, HELVE_ERROR_NOT_FINITE,
                                "A key holds a number that is huge or not finite.");
        } else if (key->in_mode >= HELVE_TANGENT_MODE_COUNT ||
                   key->out_mode >= HELVE_TANGENT_MODE_COUNT) {
            helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                                "A key has an unknown tangent mode.");
        } else if (i > 0 && key->time <= key[-1].time) {
            helve_handle_refuse(
                handle, HELVE_ERROR_INVALID_ARGUMENT,
                "A curve's keys are not sorted by time, or two have the same time.");
        }
    }
}

static helve_range range_of(const hv_key_editor *e, int limit, helve_range frame) {
    const helve_range given = helve_handle_get_range(e->handle, limit, -INFINITY, INFINITY);
    const helve_limits *limits = e->handle->options->limits;
    const uint32_t ends = e->alone ? HELVE_END_BOTH
                          : !limits
                              ? 0
                              : (limit == HELVE_LIMIT_TIME ? limits->time : limits->value).ends;
    return (helve_range){ends & HELVE_END_LOW ? given.low : fmin(frame.low, given.high),
                         ends & HELVE_END_HIGH ? given.high : fmax(frame.high, given.low)};
}

void hv_open_keys(hv_key_editor *e, helve_id id, const helve_keyframe_options *options) {
    options = HV_OPTIONS(e->ctx, helve_keyframe_options, options);
    e->excluded_modes = options->excluded_modes;
    const helve_handle_setup setup = {.follows_pointer = !e->alone,
                                      .type = HELVE_VALUE_KEYS,
                                      .name = e->alone ? "Edit Key" : "Edit Curve",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_STEP_DEG |
                                               HELVE_TAKES_LENGTH | HELVE_TAKES_ROTATION |
                                               HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT(TIME) | HV_LIMIT(VALUE)};
    e->handle = helve_begin_handle(e->ctx, id, &setup, options->handle);
    e->times = range_of(e, HELVE_LIMIT_TIME, (helve_range){e->min.x, e->max.x});
    e->values = range_of(e, HELVE_LIMIT_VALUE, (helve_range){e->min.y, e->max.y});
    check_keys(e);
    if (e->handle->usable) {
        hv_note_shown(e->ctx, e->handle->options->object, e->keys, e->keys,
                      e->count * sizeof *e->keys);
    }
}

bool hv_find_insertion(const hv_key_editor *e, const helve_hit *hit, double *time) {
    const double x = helve_transform_point(&e->handle->from_world, hit->position_world).x;
    *time = helve_clamp(e->min.x + (x - e->corner.x) / e->scale.x, e->min.x, e->max.x);
    const size_t next = hv_keys_until(e->keys, e->count, *time);
    return e->count < e->capacity && *time >= e->times.low && *time <= e->times.high &&
           (next == 0 || *time - e->keys[next - 1].time >= e->spacing) &&
           (next == e->count || e->keys[next].time - *time >= e->spacing);
}

static state *state_at(gesture *g, size_t index) {
    return (state *)((char *)(g + 1) + index * g->state_size);
}

static void save(const hv_key_editor *e, const gesture *g, state *saved) {
    memset(saved, 0, (size_t)g->state_size);
    saved->count = e->count;
    memcpy(saved->keys, e->keys, e->count * sizeof *e->keys);
}

static void rewind_keys(hv_key_editor *e, gesture *g) {
    e->count = (size_t)state_at(g, 0)->count;
    memcpy(e->keys, state_at(g, 0)->keys, e->count * sizeof *e->keys);
    g->moved_to = e->grabbed;
}

static helve_id target_of(const hv_key_editor *e) {
    return e->handle->options->object ? e->handle->options->object : helve_get_control(e->ctx);
}

/* Whether the host has brought the keys that the gesture began on. If it has added or removed any,
 * the start is no longer ours to write either. */
static bool has_same_keys(const hv_key_editor *e, gesture *g) {
    if (state_at(g, 1)->count != e->count) {
        return false;
    }
    save(e, g, state_at(g, 1));
    return helve_confirm_tracked(e->ctx, 0, target_of(e), e->keys, state_at(g, 1));
}

static gesture *begin_gesture(const hv_key_editor *e, bool inserts) {
    const size_t size = sizeof(state) + (e->count + inserts) * sizeof(helve_key);
    gesture *g = inserts || e->grabbed < e->count
                     ? helve_get_gesture_memory(e->ctx, sizeof *g + 2 * size)
                     : NULL;
    if (!g) {
        return NULL;
    }
    *g = (gesture){
        .state_size = size, .moved_to = e->grabbed, .modifiers = helve_get_modifiers(e->ctx)};
    g->inserts = inserts && hv_find_insertion(e, &helve_get_press(e->ctx)->hit, &g->insertion_time);
    save(e, g, state_at(g, 0));
    save(e, g, state_at(g, 1));
    const bool tracked = helve_track(e->ctx, target_of(e), state_at(g, 0), size, NULL) == HELVE_OK;
    return tracked && has_same_keys(e, g) ? g : NULL;
}

/* The drag is in times and values, so that steps and typed numbers are too. */
static const helve_motion *drag_from(hv_key_editor *e, helve_key start, bool keeps_press) {
    helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_PLANE,
                               .origin = {start.time, start.value, 0},
                               .axes = {{1, 0, 0}, {0, 1, 0}},
                               .locked_axes = e->handle->options->locked_axes,
                               .reading_start = {start.time, start.value, 0},
                               .reading_gain = 1,
                               .unitless = true,
                               .keeps_press = keeps_press,
                               .label = "Time, Value"};
    hv_limit_amount(&drag, 0, start.time, 1, e->times);
    hv_limit_amount(&drag, 1, start.value, 1, e->values);
    const helve_mat4 plot = helve_mat4_from_columns(
        helve_v3(e->scale.x, 0, 0), helve_v3(0, e->scale.y, 0),
        helve_v3(0, 0, sqrt(e->scale.x * e->scale.y)), hv_plot_point(e, 0, 0));
    helve_push(e->ctx);
    helve_apply_matrix(e->ctx, &plot);
    const helve_motion *motion = helve_handle_drag(e->handle, &drag);
    helve_pop(e->ctx);
    return motion;
}

/* Moves a key, which stands where the drag began. */
static void move_key(hv_key_editor *e, gesture *g, size_t index, const helve_motion *motion) {
    const helve_key start = e->keys[index];
    const helve_vec3 to = motion->reading;
    const helve_vec2 times = {fmin(e->times.low, start.time), fmax(e->times.high, start.time)};
    e->keys[index].value =
        helve_clamp(to.y, fmin(e->values.low, start.value), fmax(e->values.high, start.value));
    g->moved_to = hv_retime_key(e->keys, e->count, index, helve_clamp(to.x, times.x, times.y),
                                e->spacing, times);
    const helve_key *key = &e->keys[g->moved_to];
    helve_set_reading(e->ctx, helve_v3(key->time, key->value, 0));
    helve_update_slopes(e->keys, e->alone ? 0 : e->count);
}

static void drag_point(hv_key_editor *e, gesture *g) {
    const helve_motion *motion = drag_from(e, state_at(g, 0)->keys[e->grabbed], false);
    if (motion) {
        rewind_keys(e, g);
    }
    if (motion && !motion->at_start) {
        move_key(e, g, e->grabbed, motion);
    }
}

static void turn_tangent(hv_key_editor *e, helve_key key, bool out, double angle_deg) {
    const bool in_line = key.in_slope == key.out_slope && hv_has_tangent(e, key.in_mode) &&
                         hv_has_tangent(e, key.out_mode) &&
                         !(helve_get_modifiers(e->ctx) & HELVE_MODIFIER_SYMMETRIC);
    const double slope = tan(helve_radians(angle_deg)) * e->scale.x / e->scale.y;
    if (out || in_line) {
        key.out_mode = HELVE_TANGENT_FREE;
        key.out_slope = slope;
    }
    if (!out || in_line) {
        key.in_mode = HELVE_TANGENT_FREE;
        key.in_slope = slope;
    }
    e->keys[e->grabbed] = key;
    helve_update_slopes(e->keys, e->alone ? 0 : e->count);
}

static void drag_tangent(hv_key_editor *e, gesture *g, bool out) {
    const state *start = state_at(g, 0);
    const helve_key key =
        e->alone ? start->keys[0] : hv_resolve_key(start->keys, e->count, e->grabbed);
    if (!hv_has_tangent(e, out ? key.out_mode : key.in_mode)) {
        helve_cancel_gesture(e->ctx);
        return;
    }
    const double start_deg =
        helve_degrees(hv_slope_angle_rad(e, out ? key.out_slope : key.in_slope));
    helve_drag_options drag = {
        .constraint = HELVE_CONSTRAINT_RING,
        .origin = hv_plot_point(e, key.time, key.value),
        .axes = {{0, 0, 1}},
        .radius_px = hv_length_px(e->handle, hv_sized(e->ctx, HV_TANGENT_PX)),
        .spoke = hv_turned(helve_v3(out ? 1 : -1, 0, 0), helve_axis(2), start_deg),
        .reading_start.x = start_deg,
        .reading_gain = 1,
        .unitless = true, /* so it snaps to nothing in the scene */
        .label = "Tangent"};
    hv_limit_amount(&drag, 0, start_deg, 1, (helve_range){-MAX_TANGENT_DEG, MAX_TANGENT_DEG});
    const bool moved = helve_handle_drag(e->handle, &drag) != NULL;
    const helve_motion *motion = helve_get_motion(e->ctx);
    if (motion && (moved || g->modifiers != helve_get_modifiers(e->ctx))) {
        g->modifiers = helve_get_modifiers(e->ctx);
        rewind_keys(e, g);
        if (!motion->at_start) {
            turn_tangent(e, key, out, motion->reading.x);
        }
    }
}

static void focus(const hv_key_editor *e, size_t index) {
    const helve_hit *hit = &helve_get_press(e->ctx)->hit;
    if (!e->handle->options->no_focus) {
        helve_set_focus(e->ctx, hit->view, hit->control, (uint32_t)index * HELVE_PARTS_PER_KEY);
    }
}

/* The key is inserted by the first movement, or by the release. */
static void press_line(hv_key_editor *e, gesture *g) {
    const helve_status status = helve_get_status(e->ctx);
    const state *start = state_at(g, 0);
    const bool inserts = g->inserts && start->count < e->capacity;
    const bool drags = inserts && helve_get_press(e->ctx)->click_count > 0 &&
                       !hv_is_hidden(e->handle, HELVE_KEYFRAME_POINT) &&
                       !hv_replays_version_1(e->ctx);
    const helve_key on_line = {
        .time = g->insertion_time,
        .value = helve_evaluate_keys(start->keys, (size_t)start->count, g->insertion_time)};
    const helve_motion *motion = drags ? drag_from(e, on_line, true) : NULL;
    if (!drags && helve_get_gesture(e->ctx).phase == HELVE_PHASE_DRAGGING &&
        !hv_replays_version_1(e->ctx)) {
        helve_hand_back(e->ctx);
    } else if (motion || (inserts && !g->has_inserted &&
                          status & (drags ? HELVE_COMMITTED : HELVE_CLICKED))) {
        rewind_keys(e, g);
        g->moved_to = hv_insert_key(e->keys, e->count++, on_line.time, e->excluded_modes);
        g->has_inserted = true;
        helve_update_slopes(e->keys, e->count);
        if (motion && !motion->at_start) {
            move_key(e, g, (size_t)g->moved_to, motion);
        }
    }
    if (g->has_inserted && status & HELVE_COMMITTED) {
        focus(e, (size_t)g->moved_to);
    }
}

static void step_gesture(hv_key_editor *e, gesture *g, uint32_t part) {
    const helve_status status = helve_get_status(e->ctx);
    if (helve_get_action(e->ctx)) {
        if (status & HELVE_COMMITTED && part != HELVE_CURVE_EDGE) {
            hv_apply_key_action(e, e->grabbed, helve_get_action(e->ctx));
        }
    } else if (part == HELVE_CURVE_EDGE) {
        press_line(e, g);
    } else if (part % HELVE_PARTS_PER_KEY == HELVE_KEYFRAME_POINT) {
        drag_point(e, g);
        if (status & HELVE_COMMITTED) {
            focus(e, (size_t)g->moved_to);
        }
    } else {
        drag_tangent(e, g, part % HELVE_PARTS_PER_KEY == HELVE_KEYFRAME_OUT);
    }
}

void hv_edit_keys(hv_key_editor *e) {
    const helve_status status = helve_get_status(e->ctx);
    const uint32_t part = helve_get_active_part(e->ctx);
    if (status & HELVE_CONTEXT_CLICKED && e->handle->usable &&
        part / HELVE_PARTS_PER_KEY < e->count) {
        hv_offer_key_menu(e, part / HELVE_PARTS_PER_KEY);
    }
    if (!(status & HELVE_HOT) || !e->keys || e->count > e->capacity ||
        (status & HELVE_BEGAN && !e->handle->usable)) {
        return;
    }
    e->grabbed = e->moved_to = part / HELVE_PARTS_PER_KEY;
    gesture *g = status & HELVE_BEGAN ? begin_gesture(e, part == HELVE_CURVE_EDGE)
                                      : helve_get_gesture_memory(e->ctx, sizeof *g);
    if (!g || !has_same_keys(e, g)) {
        helve_cancel_gesture(e->ctx);
        return;
    }
    if (part != HELVE_CURVE_EDGE && !helve_get_action(e->ctx) &&
        hv_is_hidden(e->handle, part % HELVE_PARTS_PER_KEY)) {
        helve_cancel_gesture(e->ctx);
    } else if (!(status & HELVE_CANCELLED)) {
        step_gesture(e, g, part);
    }
    if (helve_get_status(e->ctx) & HELVE_CANCELLED) {
        rewind_keys(e, g);
    }
    e->moved_to = (size_t)g->moved_to;
    e->grabbed = part == HELVE_CURVE_EDGE ? e->moved_to : e->grabbed;
    e->holds_new_key =
        g->has_inserted && !(helve_get_status(e->ctx) & (HELVE_COMMITTED | HELVE_CANCELLED));
    save(e, g, state_at(g, 1));
    helve_update_tracked(e->ctx, 0, state_at(g, 1), NULL);
}
