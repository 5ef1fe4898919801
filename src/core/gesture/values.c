/* The values that a gesture edits: their start, whether they are still the same objects', and their
 * events. */
#include "core/events.h"
#include "core/gesture/state.h"
#include "core/ids.h"
#include "core/scope.h"

#include <float.h>
#include <string.h>

static hv_tracked *tracked_at(const hv_gesture *gesture, size_t index) {
    return (hv_tracked *)gesture->tracked.items + index;
}

static hv_value_record *record_of(const helve_context *ctx, const hv_tracked *tracked) {
    return (void *)((char *)ctx->events.bytes.items + tracked->held.offset);
}

/* Events */

helve_event hv_plain_event(helve_event_type type, const hv_step *step) {
    return (helve_event){.type = type,
                         .grab = step->hit,
                         .modifiers = step->modifiers,
                         .click_count = step->click_count,
                         .target = step->hit.control,
                         .initial_world = helve_mat4_identity(),
                         .world = helve_mat4_identity(),
                         .action = step->value,
                         .pointer_px = step->hit.pointer_px};
}

void hv_emit_plain(helve_context *ctx, helve_event_type type, const hv_step *step) {
    const helve_event event = hv_plain_event(type, step);
    hv_emit(ctx, &event);
}

void hv_finish_values(helve_context *ctx, bool cancelled) {
    hv_gesture *gesture = ctx->gesture;
    hv_release_values(ctx);
    for (size_t i = 0; i < gesture->tracked.count && !gesture->muted; i++) {
        hv_tracked *tracked = tracked_at(gesture, i);
        hv_value_record *record = record_of(ctx, tracked);
        uint8_t flags = cancelled ? HV_EVENT_CANCELLED | HV_EVENT_AT_START : 0;
        if (cancelled && !hv_same_value(hv_now_of(record), hv_start_of(record), record->size)) {
            flags |= HV_EVENT_MUST_RESTORE;
        }
        hv_emit_held(ctx, HELVE_EVENT_FINISHED, gesture->name, flags, &tracked->held);
    }
    gesture->tracked.count = 0;
}

/* Tracking */

void helve_describe_edit(helve_context *ctx, const char *name, helve_value_type type) {
    if (hv_hot_frame(ctx)) {
        ctx->gesture->name = name ? name : ctx->gesture->name;
        ctx->gesture->type = type;
    }
}

void hv_suggest_name(helve_context *ctx, const char *name) {
    ctx->gesture->name = ctx->gesture->name ? ctx->gesture->name : name;
}

const char *hv_gesture_name(const helve_context *ctx) {
    return ctx->gesture->name;
}

void hv_describe_channels(helve_context *ctx, uint32_t channels) {
    ctx->gesture->channels = channels;
}

bool hv_expect_tracked(helve_context *ctx, size_t count, size_t largest_size) {
    if (!hv_reserve(&ctx->allocator, &ctx->gesture->tracked, count, sizeof(hv_tracked)) ||
        !hv_expect_values(ctx, count, largest_size)) {
        hv_out_of_memory(ctx);
        helve_cancel_gesture(ctx);
        return false;
    }
    return true;
}

static helve_result track(helve_context *ctx, helve_id target, bool in_floats, const void *value,
                          size_t size, const helve_mat4 *world) {
    if (!value || size == 0 || size > HV_MAX_ITEMS / 8 || (world && !helve_mat4_is_finite(world))) {
        helve_cancel_gesture(ctx);
        return helve_report(
            ctx, HELVE_ERROR_INVALID_ARGUMENT,
            "A tracked value is missing, empty or huge, or its transform is not finite.");
    }
    hv_gesture *gesture = ctx->gesture;
    helve_event event = hv_plain_event(HELVE_EVENT_STARTED, &gesture->taken.first);
    event.target = target;
    event.before = event.after = value;
    event.size = size;
    event.value_type = gesture->type;
    event.channels = gesture->channels;
    event.in_floats = in_floats;
    if (world) {
        event.initial_world = event.world = *world;
    }
    hv_tracked added = {0};
    if (!hv_reserve(&ctx->allocator, &gesture->tracked, 1, sizeof added) ||
        !hv_hold_value(ctx, &event, !gesture->muted, &added.held)) {
        hv_out_of_memory(ctx);
        helve_cancel_gesture(ctx);
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    if (!gesture->muted) {
        hv_emit_held(ctx, event.type, gesture->name, HV_EVENT_AT_START, &added.held);
    }
    *tracked_at(gesture, gesture->tracked.count++) = added;
    return HELVE_OK;
}

helve_result helve_track(helve_context *ctx, helve_id target, const void *value, size_t size,
                         const helve_mat4 *world) {
    if (!(helve_get_status(ctx) & HELVE_BEGAN)) {
        return helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                            "helve_track belongs in the frame in which its control began.");
    }
    return track(ctx, target, false, value, size, world);
}

static inline hv_tracked *require_tracked(helve_context *ctx, size_t index, const void *value,
                                          const helve_mat4 *world) {
    if (!hv_hot_frame(ctx) || index >= ctx->gesture->tracked.count || !value ||
        (world && !helve_mat4_is_finite(world))) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "This call needs a value that the open control tracks, and a finite "
                     "transform.");
        return NULL;
    }
    return tracked_at(ctx->gesture, index);
}

helve_mat4 *hv_adopt_tracked(helve_context *ctx, size_t index, const void *value) {
    const hv_tracked *tracked = tracked_at(ctx->gesture, index);
    if (tracked->held.last_event < ctx->events.queue.count) {
        hv_detach_event(ctx, &tracked->held);
    }
    hv_value_record *record = record_of(ctx, tracked);
    memcpy(hv_now_of(record), value, record->size);
    return &record->world;
}

helve_mat4 *hv_update_tracked(helve_context *ctx, size_t index, const void *value) {
    hv_tracked *tracked = tracked_at(ctx->gesture, index);
    hv_value_record *record = record_of(ctx, tracked);
    if (hv_same_value(hv_now_of(record), value, record->size)) {
        return NULL;
    }
    helve_mat4 *world = hv_adopt_tracked(ctx, index, value);
    hv_frame *frame = hv_hot_frame(ctx);
    frame->status |= HELVE_CHANGED;
    if (ctx->views.all.count > 1) {
        helve_request_redraw(ctx); /* the views that came earlier show the old value */
    }
    if (!(frame->status & HELVE_CANCELLED) && !ctx->gesture->muted) {
        hv_emit_held(ctx, HELVE_EVENT_CHANGED, ctx->gesture->name, 0, &tracked->held);
    }
    return world;
}

void helve_update_tracked(helve_context *ctx, size_t index, const void *value,
                          const helve_mat4 *world) {
    helve_mat4 *kept =
        require_tracked(ctx, index, value, world) ? hv_update_tracked(ctx, index, value) : NULL;
    if (kept && world) {
        *kept = *world;
    }
}

bool hv_is_editing(const helve_context *ctx) {
    return ctx->gesture->tracked.count > 0;
}

/* Whose value it is */

/* A host that keeps floats, and copies them through doubles, brings back our numbers rounded. */
static bool is_same_but_for_floats(const char *written, const char *value, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(double)) {
        const size_t length = size - at < sizeof(double) ? size - at : sizeof(double);
        uint64_t bits = 0;
        memcpy(&bits, written + at, length);
        /* By the exponent's bits, since these bytes need not be a number at all. */
        const uint64_t exponent = bits >> 52U & 0x7FFU;
        const bool fits_float = exponent > 0 && exponent < DBL_MAX_EXP - 2 + FLT_MAX_EXP;
        double number;
        memcpy(&number, &bits, sizeof number);
        const double rounded = fits_float ? (double)(float)number : 0;
        if (memcmp(written + at, value + at, length) != 0 &&
            !(fits_float && length == sizeof rounded &&
              memcmp(&rounded, value + at, length) == 0)) {
            return false;
        }
    }
    return true;
}

bool helve_confirm_tracked(helve_context *ctx, size_t index, helve_id target, const void *address,
                           const void *value) {
    hv_tracked *tracked = require_tracked(ctx, index, value, NULL);
    if (!tracked) {
        return false;
    }
    hv_value_record *record = record_of(ctx, tracked);
    const char *written = hv_now_of(record);
    const bool as_written = memcmp(written, value, record->size) == 0;
    const uint64_t hash = as_written ? 0 : hv_hash_bytes(HV_EMPTY_HASH, value, record->size);
    /* An object that the host has named is known by that alone. */
    const bool same_place =
        tracked->address == (uintptr_t)address || (target != 0 && target == ctx->gesture->object);
    const bool same_value =
        as_written || hash == tracked->seen_hash ||
        (!record->in_floats && is_same_but_for_floats(written, value, record->size));
    if (target != record->target || !(same_place || same_value)) {
        helve_cancel_gesture(ctx);
        return false;
    }
    tracked->address = (uintptr_t)address;
    tracked->seen_hash = hash;
    return true;
}

/* The one variable of a control */

bool hv_bind_value(helve_context *ctx, void *value, size_t size) {
    hv_gesture *gesture = ctx->gesture;
    const hv_frame *frame = hv_hot_frame(ctx);
    if (gesture->value &&
        value == (gesture->wrapper ? gesture->wrapper->doubles : gesture->value)) {
        return true; /* a second call in this frame finds what the first one wrote */
    }
    hv_unbind_value(ctx);
    hv_wrapper *wrapper = hv_find_wrapper(ctx, value);
    if (wrapper && (value != wrapper->doubles || size != wrapper->count * sizeof(double))) {
        helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A handle was given more or fewer floats than its value has numbers.");
        return false;
    }
    if (wrapper) {
        value = wrapper->floats;
        size = wrapper->count * sizeof(float);
    }
    const helve_id target = gesture->object ? gesture->object : frame->control;
    if (frame->status & HELVE_BEGAN && gesture->tracked.count == 0 &&
        track(ctx, target, wrapper != NULL, value, size, NULL) != HELVE_OK) {
        return false;
    }
    if (gesture->tracked.count == 0 || record_of(ctx, tracked_at(gesture, 0))->size != size ||
        !helve_confirm_tracked(ctx, 0, target, value, value)) {
        helve_cancel_gesture(ctx);
        return false;
    }
    gesture->value = value;
    gesture->wrapper = wrapper;
    return true;
}

void hv_unbind_value(helve_context *ctx) {
    ctx->gesture->value = NULL;
    ctx->gesture->value_written = false;
}

void hv_rewind_value(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    if (gesture->value) {
        hv_value_record *record = record_of(ctx, tracked_at(gesture, 0));
        memcpy(gesture->value, hv_start_of(record), record->size);
        gesture->value_written = true;
        if (gesture->wrapper) {
            hv_read_floats(gesture->wrapper);
        }
    }
}

void hv_take_bound_value(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    const helve_status status = ctx->frame->status;
    if (status & HELVE_CANCELLED) {
        hv_rewind_value(ctx);
    }
    const bool instant = gesture->taken.first.value != 0 || status & HELVE_CLICKED;
    if (gesture->value && (gesture->value_written || instant)) {
        if (gesture->wrapper) {
            hv_write_floats(gesture->wrapper);
        }
        helve_update_tracked(ctx, 0, gesture->value, NULL);
    } else if (gesture->value && status & HELVE_COMMITTED) {
        /* The host may have adjusted what it was given, and undo must know the value that stands.
         */
        hv_adopt_tracked(ctx, 0, gesture->value);
    }
    hv_unbind_value(ctx);
}
