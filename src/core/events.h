/* The queue of events. */
#ifndef HELVE_SRC_CORE_EVENTS_H
#define HELVE_SRC_CORE_EVENTS_H

#include <helve/events.h>

/* Queues an event with copies of its two values. Returns it for the caller to fill in, or NULL if
 * memory ran out, which is reported. */
helve_event *hv_emit(helve_context *ctx, helve_event_type type, const void *before,
                     const void *after, size_t size);

/* Makes room for one event now, and sets room for another aside. */
bool hv_promise_event(helve_context *ctx, size_t value_size);

/* Lets the next events use all the room that was set aside, so that they cannot fail. */
void hv_free_promised_events(helve_context *ctx);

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
