/* The queue of events. An event names a record of its value, and is put together when it is read,
 * so a drag's events share the records that the gesture keeps anyway. */
#ifndef HELVE_SRC_CORE_EVENTS_H
#define HELVE_SRC_CORE_EVENTS_H

#include "core/array.h"

#include <helve/events.h>

#include <string.h>

/* Queues a copy of an event and its two values. If memory runs out, that is reported. */
void hv_emit(helve_context *ctx, const helve_event *event);

/* The bytes of the value's present state, and then those of its start, follow it. */
typedef struct hv_value_record {
    helve_mat4 initial_world;
    helve_mat4 world;
    helve_id target;
    uint32_t cause; /* the offset of what the events say of the press */
    uint32_t size;
    helve_value_type type;
    uint8_t channels;
    bool in_floats;
} hv_value_record;

static inline char *hv_now_of(hv_value_record *record) {
    return (char *)record + hv_aligned(sizeof *record);
}

static inline char *hv_start_of(hv_value_record *record) {
    return hv_now_of(record) + hv_aligned(record->size);
}

/* As memcmp, but sooner done with values that differ early, as those of a drag do. */
static inline bool hv_same_value(const void *a, const void *b, size_t size) {
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        if (memcmp((const char *)a + at, (const char *)b + at, sizeof(uint64_t)) != 0) {
            return false;
        }
    }
    return at == size || memcmp((const char *)a + at, (const char *)b + at, size - at) == 0;
}

/* A record that lasts until hv_release_values. */
typedef struct hv_held_value {
    uint32_t offset;
    uint32_t last_event; /* its place in the queue, unless it has been dropped since */
} hv_held_value;

/* Makes the record of an event's value. With `promise` it makes room for one event, and sets room
 * for another aside. The values that are held at one time share the first one's press. Returns
 * false if memory ran out. */
bool hv_hold_value(helve_context *ctx, const helve_event *event, bool promise, hv_held_value *held);

/* Before many calls of that: asks for just the memory that they need, and returns whether it got
 * it. */
bool hv_expect_values(helve_context *ctx, size_t count, size_t largest_size);

/* Before a held record is changed, if `last_event` is within the queue: gives a copy to an unread
 * event that shows it as it is. */
void hv_detach_event(helve_context *ctx, const hv_held_value *held);

/* Lets the next events use all the room that was set aside, so that they cannot fail. The records
 * last for as long as an event names them. */
void hv_release_values(helve_context *ctx);

enum {
    HV_EVENT_CANCELLED = 1,
    HV_EVENT_MUST_RESTORE = 2,
    HV_EVENT_AT_START = 4 /* it shows the value's start as its present state too */
};

/* Queues an event about a held value. If memory runs out, that is reported. */
void hv_emit_held(helve_context *ctx, helve_event_type type, const char *name, uint8_t flags,
                  hv_held_value *held);

/* Whether an unread event asks the host to restore a value; or, with `or_record`, finishes an edit
 * that changed one. */
bool hv_awaits_host(const helve_context *ctx, bool or_record);

/* Marks the events that no view has claimed as those of the view that is ending. */
void hv_stamp_events(helve_context *ctx, helve_id view);

/* Leaves the events of a view that is being removed for the next view that ends to claim. */
void hv_unstamp_events(helve_context *ctx, helve_id view);

/* Drops the events that were read, and those of a view's last frame. */
void hv_drop_old_events(helve_context *ctx, helve_id view);

#endif
