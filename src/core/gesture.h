/* The gesture that the hot control is in: where it begins, steps and ends. */
#ifndef HELVE_SRC_CORE_GESTURE_H
#define HELVE_SRC_CORE_GESTURE_H

#include "core/state.h"

void hv_begin_gesture_frame(helve_context *ctx);

/* Cancels or drops a gesture whose control did not come by in the open view. */
void hv_end_gesture_frame(helve_context *ctx);

/* Cancels or drops every gesture of a view. */
void hv_drop_gestures(helve_context *ctx, helve_id view);

/* Lets the control that has just opened take the next step, if that is its own. */
void hv_enter_gesture(helve_context *ctx);

/* Completes the step of the control that holds the gesture and is about to close. */
void hv_leave_gesture(helve_context *ctx);

/* The innermost open control if it holds the gesture, or NULL. */
static inline hv_frame *hv_hot_frame(helve_context *ctx) {
    const int depth = ctx->frame->control_depth;
    return depth > 0 && depth == ctx->gesture.owner_depth ? &ctx->frames[depth] : NULL;
}

/* For the hot control: its next move, nudge or keystroke in this frame, or NULL. */
const hv_step *hv_next_step(helve_context *ctx);

/* Names the one variable that the hot control edits, for this frame. In the frame in which the
 * gesture began it is tracked. Returns false if the gesture had to be cancelled. */
bool hv_bind_value(helve_context *ctx, void *value, size_t size);

/* Writes the start back to that variable, if there is one. */
void hv_rewind_value(helve_context *ctx);

#endif
