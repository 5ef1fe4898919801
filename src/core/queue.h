/* The queue of steps between the host's input and the controls. */
#ifndef HELVE_SRC_CORE_QUEUE_H
#define HELVE_SRC_CORE_QUEUE_H

#include "core/state.h"

/* The oldest step that is not handled, or NULL. */
static inline const hv_step *hv_front_step(const helve_context *ctx) {
    const hv_input *input = &ctx->input;
    return input->handled < input->queue.count
               ? (const hv_step *)input->queue.items + input->handled
               : NULL;
}

/* Marks the front step as handled. It stays readable until the next step is queued. */
static inline void hv_pop_step(helve_context *ctx) {
    ctx->input.handled++;
}

/* Queues any step but a gesture's last. Returns false if memory ran out. */
bool hv_queue_step(helve_context *ctx, hv_step step);

/* Opens a gesture on a part, at the end of the queue. Returns false if memory ran out. */
bool hv_grab(helve_context *ctx, const helve_hit *hit, const helve_pointer *pointer,
             uint32_t click_count);

/* Closes that gesture with a commit or cancel step. It cannot fail. */
void hv_let_go(helve_context *ctx, hv_step_type type, bool over_part);

/* Discards the front steps up to the end of their gesture, and what is still to come of it. */
void hv_skip_gesture(helve_context *ctx);

/* Discards the queued gestures of a view that have not begun. */
void hv_skip_view(helve_context *ctx, helve_id view);

#endif
