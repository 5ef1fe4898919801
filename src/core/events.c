#include "core/events.h"

#include "core/state.h"

#include <string.h>

typedef struct cause {
    helve_hit grab;
    helve_vec2 pointer_px;
    uint32_t modifiers;
    uint32_t click_count;
    uint32_t action;
    bool released;
} cause;

typedef struct entry {
    helve_id stamp; /* the view whose next frame drops it */
    const char *name;
    uint32_t record; /* its offset */
    uint32_t batch;
    helve_event_type type;
    uint8_t flags;
    bool stamped;
} entry;

static entry *entry_at(const hv_events *events, size_t index) {
    return (entry *)events->queue.items + index;
}

static void *bytes_at(const hv_events *events, uint32_t offset) {
    return (char *)events->bytes.items + offset;
}

static size_t record_size(size_t value_size) {
    return hv_aligned(sizeof(hv_value_record)) + 2 * hv_aligned(value_size);
}

/* Beyond the room that is set aside. */
static bool make_room(helve_context *ctx, size_t event_count, size_t value_size) {
    hv_events *events = &ctx->events;
    return value_size <= HV_MAX_ITEMS / 8 &&
           hv_reserve(&ctx->allocator, &events->queue, events->promised + event_count,
                      sizeof(entry)) &&
           hv_reserve(&ctx->allocator, &events->bytes,
                      hv_aligned(sizeof(cause)) + record_size(value_size), 1);
}

/* These two return an offset. Their room has been made. */
static uint32_t add_cause(hv_events *events, const helve_event *event) {
    const uint32_t offset = events->bytes.count;
    *(cause *)bytes_at(events, offset) =
        (cause){event->grab,        event->pointer_px, event->modifiers,
                event->click_count, event->action,     event->released};
    events->bytes.count += (uint32_t)hv_aligned(sizeof(cause));
    return offset;
}

static uint32_t add_record(hv_events *events, const helve_event *event, uint32_t its_cause) {
    const uint32_t offset = events->bytes.count;
    hv_value_record *record = bytes_at(events, offset);
    *record = (hv_value_record){.initial_world = event->initial_world,
                                .world = event->world,
                                .target = event->target,
                                .cause = its_cause,
                                .size = (uint32_t)event->size,
                                .type = event->value_type,
                                .channels = (uint8_t)event->channels,
                                .in_floats = event->in_floats};
    if (event->size > 0) {
        memcpy(hv_start_of(record), event->before, event->size);
        memcpy(hv_now_of(record), event->after, event->size);
    }
    events->bytes.count += (uint32_t)record_size(event->size);
    return offset;
}

void hv_emit_held(helve_context *ctx, helve_event_type type, const char *name, uint8_t flags,
                  hv_held_value *held) {
    hv_events *events = &ctx->events;
    if (!hv_reserve(&ctx->allocator, &events->queue, events->promised + 1, sizeof(entry))) {
        hv_out_of_memory(ctx);
        return;
    }
    held->last_event = events->queue.count++;
    *entry_at(events, held->last_event) = (entry){
        .name = name, .record = held->offset, .batch = events->batch, .type = type, .flags = flags};
}

void hv_emit(helve_context *ctx, const helve_event *event) {
    hv_events *events = &ctx->events;
    if (!make_room(ctx, 1, event->size)) {
        hv_out_of_memory(ctx);
        return;
    }
    hv_held_value value = {add_record(events, event, add_cause(events, event)), 0};
    hv_emit_held(ctx, event->type, event->name, event->cancelled ? HV_EVENT_CANCELLED : 0, &value);
}

bool hv_hold_value(helve_context *ctx, const helve_event *event, bool promise,
                   hv_held_value *held) {
    hv_events *events = &ctx->events;
    if (!make_room(ctx, promise ? 2 : 0, event->size)) {
        return false;
    }
    if (events->held_end == 0) {
        events->held_cause = add_cause(events, event);
    }
    *held = (hv_held_value){add_record(events, event, events->held_cause), UINT32_MAX};
    events->held_end = events->bytes.count;
    events->promised += promise;
    return true;
}

/* One frame may have a changed and a finished event for each, and then a click. */
bool hv_expect_values(helve_context *ctx, size_t count, size_t largest_size) {
    return count < HV_MAX_ITEMS / record_size(largest_size) &&
           hv_reserve(&ctx->allocator, &ctx->events.queue, 2 * (count + 1), sizeof(entry)) &&
           hv_reserve(&ctx->allocator, &ctx->events.bytes, (count + 2) * record_size(largest_size),
                      1);
}

void hv_detach_event(helve_context *ctx, const hv_held_value *held) {
    hv_events *events = &ctx->events;
    entry *last = entry_at(events, held->last_event);
    if (last->record == held->offset && !(last->flags & HV_EVENT_AT_START)) {
        const size_t size = record_size(((hv_value_record *)bytes_at(events, held->offset))->size);
        const uint32_t offset = events->bytes.count;
        if (hv_add(ctx, &events->bytes, size, 1)) {
            memcpy(bytes_at(events, offset), bytes_at(events, held->offset), size);
            last->record = offset;
        }
    }
}

void hv_release_values(helve_context *ctx) {
    ctx->events.promised = ctx->events.held_end = 0;
}

static inline bool has_changed(const hv_events *events, const entry *event) {
    hv_value_record *record = bytes_at(events, event->record);
    return !(event->flags & HV_EVENT_AT_START) &&
           !hv_same_value(hv_start_of(record), hv_now_of(record), record->size);
}

bool hv_awaits_host(const helve_context *ctx, bool or_record) {
    const hv_events *events = &ctx->events;
    bool awaits = false;
    for (size_t i = events->read; i < events->queue.count && !awaits; i++) {
        const entry *event = entry_at(events, i);
        awaits = event->type == HELVE_EVENT_FINISHED && (event->flags & HV_EVENT_MUST_RESTORE ||
                                                         (or_record && has_changed(events, event)));
    }
    return awaits;
}

void hv_stamp_events(helve_context *ctx, helve_id view) {
    hv_events *events = &ctx->events;
    for (size_t i = events->read; i < events->queue.count; i++) {
        entry *event = entry_at(events, i);
        if (!event->stamped) {
            event->stamped = true;
            event->stamp = view;
        }
    }
    events->batch++;
}

void hv_unstamp_events(helve_context *ctx, helve_id view) {
    hv_events *events = &ctx->events;
    for (size_t i = events->read; i < events->queue.count; i++) {
        entry_at(events, i)->stamped &= entry_at(events, i)->stamp != view;
    }
}

/* Records never move. The bytes are cut back to the last one that is still needed. */
void hv_drop_old_events(helve_context *ctx, helve_id view) {
    hv_events *events = &ctx->events;
    uint32_t kept = 0;
    size_t needed = events->held_end;
    for (size_t i = events->read; i < events->queue.count; i++) {
        const entry *event = entry_at(events, i);
        if (!event->stamped || event->stamp != view) {
            const hv_value_record *record = bytes_at(events, event->record);
            const size_t end = event->record + record_size(record->size);
            needed = end > needed ? end : needed;
            *entry_at(events, kept++) = *event;
        }
    }
    events->queue.count = kept;
    events->bytes.count = (uint32_t)needed;
    events->read = 0;
}

static void show_cause(helve_event *event, const cause *press) {
    event->grab = press->grab;
    event->pointer_px = press->pointer_px;
    event->modifiers = press->modifiers;
    event->click_count = press->click_count;
    event->action = press->action;
    event->released = press->released;
}

/* It is written over the one before, which mostly has the same cause. */
const helve_event *helve_next_event(helve_context *ctx) {
    hv_events *events = &ctx->events;
    if (events->read == events->queue.count) {
        return NULL;
    }
    const entry *next = entry_at(events, events->read++);
    hv_value_record *record = bytes_at(events, next->record);
    const bool at_start = next->flags & HV_EVENT_AT_START;
    helve_event *event = &events->current;
    event->type = next->type;
    event->name = next->name ? next->name : "Edit";
    event->cancelled = next->flags & HV_EVENT_CANCELLED;
    event->must_restore = next->flags & HV_EVENT_MUST_RESTORE;
    event->last = events->read == events->queue.count || next[1].batch != next->batch ||
                  next[1].type != next->type;
    if (events->read == 1 ||
        record->cause != ((const hv_value_record *)bytes_at(events, next[-1].record))->cause) {
        show_cause(event, bytes_at(events, record->cause));
    }
    event->target = record->target;
    event->size = record->size;
    event->value_type = record->type;
    event->channels = record->channels;
    event->in_floats = record->in_floats;
    event->before = record->size > 0 ? hv_start_of(record) : NULL;
    event->after = record->size > 0 && !at_start ? hv_now_of(record) : event->before;
    event->initial_world = record->initial_world;
    event->world = *(at_start ? &record->initial_world : &record->world);
    event->changed = has_changed(events, next);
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
