#include "core/events.h"

#include "core/state.h"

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

/* Beyond the room that is set aside. */
static bool make_room(helve_context *ctx, size_t count, size_t value_size) {
    hv_events *events = &ctx->events;
    return value_size <= HV_MAX_ITEMS / 8 &&
           hv_reserve(&ctx->allocator, &events->queue, events->promised + count,
                      sizeof(hv_event)) &&
           (value_size == 0 ||
            hv_reserve(&ctx->allocator, &events->bytes,
                       events->promised_bytes + count * 2 * hv_aligned(value_size), 1));
}

bool hv_promise_event(helve_context *ctx, size_t value_size) {
    if (!make_room(ctx, 2, value_size)) {
        return false;
    }
    ctx->events.promised++;
    ctx->events.promised_bytes += (uint32_t)(2 * hv_aligned(value_size));
    return true;
}

void hv_free_promised_events(helve_context *ctx) {
    ctx->events.promised = ctx->events.promised_bytes = 0;
}

helve_event *hv_emit(helve_context *ctx, helve_event_type type, const void *before,
                     const void *after, size_t size) {
    hv_events *events = &ctx->events;
    if (!make_room(ctx, 1, size)) {
        hv_out_of_memory(ctx);
        return NULL;
    }
    hv_event *added = event_at(ctx, events->queue.count++);
    *added = (hv_event){.event = {.type = type, .size = size, .name = "Edit"},
                        .offset = events->bytes.count,
                        .batch = events->batch};
    if (size > 0) {
        char *copy = (char *)events->bytes.items + added->offset;
        memcpy(copy, before, size);
        memcpy(copy + hv_aligned(size), after, size);
        events->bytes.count += (uint32_t)(2 * hv_aligned(size));
    }
    return &added->event;
}

static bool has_changed(const hv_events *events, const hv_event *event) {
    const size_t size = event->event.size;
    const char *bytes = events->bytes.items;
    return size > 0 &&
           memcmp(bytes + event->offset, bytes + event->offset + hv_aligned(size), size) != 0;
}

bool hv_awaits_host(const helve_context *ctx, bool or_record) {
    bool awaits = false;
    for (size_t i = ctx->events.read; i < ctx->events.queue.count && !awaits; i++) {
        const hv_event *event = event_at(ctx, i);
        awaits = event->event.type == HELVE_EVENT_FINISHED &&
                 (event->event.must_restore || (or_record && has_changed(&ctx->events, event)));
    }
    return awaits;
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
            if (both > 0) {
                memmove((char *)events->bytes.items + kept_bytes,
                        (char *)events->bytes.items + event.offset, both);
            }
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
        event->changed = has_changed(events, next);
    }
    event->last = events->read == events->queue.count || next[1].batch != next->batch ||
                  next[1].event.type != event->type;
    return event;
}

static helve_value value_of(const helve_event *event, const void *bytes) {
    return (helve_value){event->target,   event->grab.control, event->value_type,
                         event->channels, event->in_floats,    bytes,
                         event->size};
}

helve_value helve_event_before(const helve_event *event) {
    return value_of(event, event->before);
}

helve_value helve_event_after(const helve_event *event) {
    return value_of(event, event->after);
}
