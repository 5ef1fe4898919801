/* Events: what happened to each edited value, for undo, selection and menus. Read them after
 * helve_end. Those left unread are dropped when that view begins again. */
#ifndef HELVE_EVENTS_H
#define HELVE_EVENTS_H

#include "control.h"

typedef enum helve_event_type {
    /* A drag makes these for each of its targets. Each started has exactly one finished. */
    HELVE_EVENT_STARTED = 0,
    HELVE_EVENT_CHANGED = 1,
    HELVE_EVENT_FINISHED = 2,
    /* After the finished events of a gesture that was a click: the host may select what lies
     * behind. */
    HELVE_EVENT_CLICKED = 3,
    HELVE_EVENT_CONTEXT_CLICKED = 4
} helve_event_type;

/* May grow. */
typedef struct helve_event {
    helve_event_type type;
    bool cancelled;     /* finished: the edit is void, and `after` equals `before` */
    bool must_restore;  /* cancelled, but helve could not write: the host puts `before` back */
    bool last;          /* no other target's event of this step follows */
    bool changed;       /* `after` differs from `before`; if finished, there is something to undo */
    helve_hit grab;     /* the control and part, and where they were pressed */
    uint32_t modifiers; /* as held at the press */
    uint32_t click_count;
    helve_id target; /* the gizmo's target, or the id of a control that edits one value */
    /* The value at the start and now, `size` bytes each. For the gizmo it is the local transform,
     * as a helve_trs or a helve_mat4, also for a target stored in floats; a channel that the
     * target lacks is the identity. A click, or a drag back to the start, leaves them equal. */
    const void *before;
    const void *after;
    size_t size;
    helve_mat4 initial_world; /* the target's; the identity for a value that has no transform */
    helve_mat4 world;
    uint32_t action; /* of a gesture that is an action; otherwise zero */
} helve_event;

/* The oldest unread event, or NULL. It and its values stay valid until the next call of this
 * function, of helve_begin, of helve_remove_view, or of a handle. */
HELVE_API const helve_event *helve_next_event(helve_context *ctx);

/* For controls that edit several values; helve_drag does all this for a single one. */

/* In the frame in which the open control began: adds a value to its gesture, copies it, and makes
 * its started event. `world` may be NULL. On failure the gesture is cancelled. */
HELVE_API helve_result helve_track(helve_context *ctx, helve_id target, const void *value,
                                   size_t size, const helve_mat4 *world);

/* Records the present state of the value that was tracked as number `index`, counted from zero.
 * If it differs from the last, that makes a changed event and the status HELVE_CHANGED. */
HELVE_API void helve_update_tracked(helve_context *ctx, size_t index, const void *value,
                                    const helve_mat4 *world);

/* Cancels the open control's gesture now. However a gesture is cancelled, the control then puts its
 * values back and says so with helve_update_tracked; the host is asked to restore any others. */
HELVE_API void helve_cancel_gesture(helve_context *ctx);

/* Memory that lasts for the open control's gesture. The call in the frame in which it began
 * provides `size` zeroed bytes, and later calls return the same. Returns NULL if the control is
 * not hot, if `size` has grown, or if memory runs out, which cancels the gesture. */
HELVE_API void *helve_get_gesture_memory(helve_context *ctx, size_t size);

#endif
