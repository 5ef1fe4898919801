/* The event queue, and the tracked values that feed it. */
#ifndef HELVE_SRC_CORE_EVENTS_H
#define HELVE_SRC_CORE_EVENTS_H

#include "core/state.h"

static inline hv_tracked *hv_tracked_at(const helve_context *ctx, size_t index) {
    return (hv_tracked *)ctx->gesture.tracked.items + index;
}

static inline char *hv_tracked_start(const helve_context *ctx, const hv_tracked *tracked) {
    return (char *)ctx->gesture.tracked_bytes.items + tracked->offset;
}

static inline char *hv_tracked_now(const helve_context *ctx, const hv_tracked *tracked) {
    return hv_tracked_start(ctx, tracked) + hv_aligned(tracked->size);
}

/* Makes the finished event of every tracked value, and forgets them. It cannot fail: their room was
 * set aside when they started. */
void hv_emit_finished(helve_context *ctx, bool cancelled);

void hv_emit_click(helve_context *ctx, helve_event_type type, const hv_step *step);

/* Marks the events that no view has claimed as those of the view that is ending. */
void hv_stamp_events(helve_context *ctx, helve_id view);

/* Leaves the events of a view that is being removed for the next view that ends to claim. */
void hv_unstamp_events(helve_context *ctx, helve_id view);

/* Drops the events that were read, and those of a view's last frame. */
void hv_drop_old_events(helve_context *ctx, helve_id view);

#endif
