#include "core/events.h"

#include "core/gesture.h"

#include <string.h>

typedef struct hv_event {
    helve_event event;
    uint32_t offset; /* of its two values in the bytes */
    uint32_t batch;
    bool stamped;
    helve_id stamp; /* the view whose next frame drops it */
} hv_event;

static hv_event *event_at(const helve_context *ctx, size_t index) {
    return (hv_event *)ctx->events.queue.items + index;
}

/* Makes room for more events, beyond the room that the gesture's finished events need. */
static bool make_room(helve_context *ctx, size_t count, size_t value_size) {
    const hv_gesture *gesture = &ctx->gesture;
    if (hv_reserve(&ctx->allocator, &ctx->events.queue, gesture->tracked.count + count,
                   sizeof(hv_event)) &&
        hv_reserve(&ctx->allocator, &ctx->events.bytes,
                   gesture->tracked_bytes.count + count * 2 * hv_aligned(value_size), 1)) {
        return true;
    }
    hv_out_of_memory(ctx);
    return false;
}

/* The room must have been made. */
static helve_event *emit(helve_context *ctx, helve_event_type type, const hv_step *step,
                         const hv_tracked *tracked) {
    hv_events *events = &ctx->events;
    hv_event *added = event_at(ctx, events->queue.count++);
    *added = (hv_event){.event = {.type = type,
                                  .grab = step->hit,
                                  .modifiers = step->modifiers,
                                  .click_count = step->click_count,
                                  .target = tracked->target,
                                  .size = tracked->size,
                                  .initial_world = tracked->initial_world,
                                  .world = tracked->world,
                                  .action = step->value},
                        .offset = events->bytes.count,
                        .batch = events->batch};
    if (tracked->size > 0) {
        const size_t both = 2 * hv_aligned(tracked->size);
        memcpy((char *)events->bytes.items + added->offset, hv_tracked_start(ctx, tracked), both);
        events->bytes.count += (uint32_t)both;
    }
    return &added->event;
}

helve_result helve_track(helve_context *ctx, helve_id target, const void *value, size_t size,
                         const helve_mat4 *world) {
    const hv_frame *frame = hv_hot_frame(ctx);
    if (!frame || !(frame->status & HELVE_BEGAN)) {
        return helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                            "helve_track belongs in the frame in which its control began.");
    }
    if (!value || size == 0 || size > HV_MAX_ITEMS / 8 || (world && !helve_mat4_is_finite(world))) {
        helve_cancel_gesture(ctx);
        return helve_report(
            ctx, HELVE_ERROR_INVALID_ARGUMENT,
            "A tracked value is missing, empty or huge, or its transform is not finite.");
    }
    hv_gesture *gesture = &ctx->gesture;
    const size_t both = 2 * hv_aligned(size);
    const uint32_t offset = gesture->tracked_bytes.count;
    if (!make_room(ctx, 2, size) ||
        !hv_reserve(&ctx->allocator, &gesture->tracked, 1, sizeof(hv_tracked)) ||
        !hv_append(&ctx->allocator, &gesture->tracked_bytes, both, 1)) {
        hv_out_of_memory(ctx);
        helve_cancel_gesture(ctx);
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    hv_tracked *tracked = hv_tracked_at(ctx, gesture->tracked.count++);
    const helve_mat4 initial = world ? *world : helve_mat4_identity();
    *tracked = (hv_tracked){target, offset, (uint32_t)size, initial, initial};
    memset(hv_tracked_start(ctx, tracked), 0, both);
    memcpy(hv_tracked_start(ctx, tracked), value, size);
    memcpy(hv_tracked_now(ctx, tracked), value, size);
    if (!gesture->muted) {
        emit(ctx, HELVE_EVENT_STARTED, &gesture->begin, tracked);
    }
    return HELVE_OK;
}

void helve_update_tracked(helve_context *ctx, size_t index, const void *value,
                          const helve_mat4 *world) {
    hv_frame *frame = hv_hot_frame(ctx);
    if (!frame || index >= ctx->gesture.tracked.count || !value ||
        (world && !helve_mat4_is_finite(world))) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_update_tracked needs a value that the open control tracks, and a "
                     "finite transform.");
        return;
    }
    hv_tracked *tracked = hv_tracked_at(ctx, index);
    if (memcmp(hv_tracked_now(ctx, tracked), value, tracked->size) == 0) {
        return;
    }
    memcpy(hv_tracked_now(ctx, tracked), value, tracked->size);
    if (world) {
        tracked->world = *world;
    }
    frame->status |= HELVE_CHANGED;
    if (ctx->views.count > 1) {
        helve_request_redraw(ctx); /* the views that came earlier show the old value */
    }
    if (!(frame->status & HELVE_CANCELLED) && !ctx->gesture.muted &&
        make_room(ctx, 1, tracked->size)) {
        emit(ctx, HELVE_EVENT_CHANGED, &ctx->gesture.begin, tracked);
    }
}

void hv_emit_finished(helve_context *ctx, bool cancelled) {
    hv_gesture *gesture = &ctx->gesture;
    for (size_t i = 0; i < gesture->tracked.count && !gesture->muted; i++) {
        hv_tracked *tracked = hv_tracked_at(ctx, i);
        const char *start = hv_tracked_start(ctx, tracked);
        char *now = hv_tracked_now(ctx, tracked);
        const bool must_restore = cancelled && memcmp(now, start, tracked->size) != 0;
        if (cancelled) {
            memcpy(now, start, tracked->size);
            tracked->world = tracked->initial_world;
        }
        helve_event *event = emit(ctx, HELVE_EVENT_FINISHED, &gesture->begin, tracked);
        event->cancelled = cancelled;
        event->must_restore = must_restore;
    }
    gesture->tracked.count = gesture->tracked_bytes.count = 0;
}

void hv_emit_click(helve_context *ctx, helve_event_type type, const hv_step *step) {
    const hv_tracked nothing = {.target = step->hit.control,
                                .initial_world = helve_mat4_identity(),
                                .world = helve_mat4_identity()};
    if (make_room(ctx, 1, 0)) {
        emit(ctx, type, step, &nothing);
    }
}

void hv_stamp_events(helve_context *ctx, helve_id view) {
    for (size_t i = ctx->events.read; i < ctx->events.queue.count; i++) {
        hv_event *event = event_at(ctx, i);
        if (!event->stamped) {
            event->stamped = true;
            event->stamp = view;
        }
    }
    ctx->events.batch++;
}

void hv_unstamp_events(helve_context *ctx, helve_id view) {
    for (size_t i = ctx->events.read; i < ctx->events.queue.count; i++) {
        event_at(ctx, i)->stamped &= event_at(ctx, i)->stamp != view;
    }
}

void hv_drop_old_events(helve_context *ctx, helve_id view) {
    hv_events *events = &ctx->events;
    uint32_t kept = 0;
    uint32_t kept_bytes = 0;
    for (size_t i = events->read; i < events->queue.count; i++) {
        hv_event event = *event_at(ctx, i);
        if (!event.stamped || event.stamp != view) {
            const size_t both = 2 * hv_aligned(event.event.size);
            memmove((char *)events->bytes.items + kept_bytes,
                    (char *)events->bytes.items + event.offset, both);
            event.offset = kept_bytes;
            kept_bytes += (uint32_t)both;
            *event_at(ctx, kept++) = event;
        }
    }
    events->queue.count = kept;
    events->bytes.count = kept_bytes;
    events->read = 0;
}

const helve_event *helve_next_event(helve_context *ctx) {
    hv_events *events = &ctx->events;
    if (events->read == events->queue.count) {
        return NULL;
    }
    hv_event *next = event_at(ctx, events->read++);
    helve_event *event = &next->event;
    if (event->size > 0) {
        const char *before = (const char *)events->bytes.items + next->offset;
        event->before = before;
        event->after = before + hv_aligned(event->size);
        event->changed = memcmp(event->before, event->after, event->size) != 0;
    }
    event->last = events->read == events->queue.count || next[1].batch != next->batch ||
                  next[1].event.type != event->type;
    return event;
}
