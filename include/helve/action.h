/* Actions: edits that are made at once, by a menu choice, a key or a button of the host's.
 *
 * An action is a gesture with no movement, so the host sees what it sees of a drag: HELVE_BEGAN and
 * a started event in one frame; then HELVE_CHANGED, HELVE_COMMITTED and their events in the next.
 * That is one undo step. A control numbers its own actions, from 1:
 *
 *     helve_begin_control(ctx, id, NULL);
 *     if (helve_act(ctx, value, sizeof *value) == RESET) { *value = 0; }
 *
 * A click needs no action: what a control writes to its value in the frame of HELVE_CLICKED belongs
 * to the gesture of that click. */
#ifndef HELVE_ACTION_H
#define HELVE_ACTION_H

#include "control.h"

/* Queues an action for a part of a control, named by its scoped id, as HELVE_INPUT_ACTION does. It
 * may be called inside a view. Returns false, and queues nothing, during a drag. */
HELVE_API bool helve_start_action(helve_context *ctx, helve_id view, helve_id control,
                                  uint32_t part, uint32_t action);

/* Call inside a control, in every frame. Returns an action in the one frame in which to apply it,
 * and otherwise zero. helve_get_active_part tells the part.
 *
 * `value` is the variable that the control's actions and clicks edit, and its events are made for
 * you. A control that also drags passes the same one to helve_drag. Pass NULL to make the events
 * with helve_track and helve_update_tracked instead. */
HELVE_API uint32_t helve_act(helve_context *ctx, void *value HELVE_OPTIONAL, size_t size);

/* The action that the open control's gesture is, from the frame in which it began; zero if the
 * gesture is a drag or a click, or if the control has none. */
HELVE_API uint32_t helve_get_action(const helve_context *ctx);

#endif
