/* Events: what happened to each edited value, for undo, selection and menus. Read them after
 * helve_end. Those left unread are dropped when that view begins again. */
#ifndef HELVE_EVENTS_H
#define HELVE_EVENTS_H

#include "control.h"
#include "value.h"

typedef enum helve_event_type {
    /* A drag makes these for each of its targets. Each started has exactly one finished. */
    HELVE_EVENT_STARTED = 0,
    HELVE_EVENT_CHANGED = 1,
    HELVE_EVENT_FINISHED = 2,
    /* After the finished events of a gesture that was a click: the host may select what lies
     * behind. */
    HELVE_EVENT_CLICKED = 3,
    HELVE_EVENT_CONTEXT_CLICKED = 4,
    /* A press that helve took became a drag that its part has no use for. The host may start a box
     * selection at `grab.pointer_px`; helve uses none of that drag's remaining input. */
    HELVE_EVENT_HANDED_BACK = 5
} helve_event_type;

/* May grow. */
typedef struct helve_event {
    helve_event_type type;
    bool cancelled;    /* finished: the edit is void, and `after` equals `before` */
    bool must_restore; /* cancelled, but helve could not write: the host puts `before` back */
    bool last;         /* no other target's event of this step follows */
    bool changed;      /* `after` differs from `before`; if finished, there is something to undo */
    helve_hit grab;    /* the control and part, and where they were pressed */
    helve_modifiers modifiers; /* as held at the press */
    uint32_t click_count;
    /* Whose value it is: the id of a gizmo's target or of a component, the `object` of the call's
     * options, or else the control's scoped id. */
    helve_id target;
    /* The value at the start and now, `size` bytes each, of `value_type`. For the gizmo it is the
     * local transform in doubles, where a channel that the target lacks is the identity. A click,
     * or a drag back to the start, leaves them equal. To put one back, see value.h. */
    const void *before HELVE_COUNT(size);
    const void *after HELVE_COUNT(size);
    size_t size;
    helve_mat4 initial_world; /* the target's; the identity for a value that has no transform */
    helve_mat4 world;
    uint32_t action;  /* of a gesture that is an action; otherwise zero */
    const char *name; /* for an undo step, such as "Move" or "Edit Radius"; never NULL */
    helve_value_type value_type;
    helve_modes channels; /* these two are as in helve_value */
    bool in_floats;
    bool released;         /* handed back: the button is up already */
    helve_vec2 pointer_px; /* handed back: where the pointer is by now */
} helve_event;

/* The oldest unread event, or NULL. It and its values stay valid until the next call of this
 * function, of helve_begin, of helve_remove_view, of a handle, or of a visualizer. */
HELVE_API const helve_event *helve_next_event(helve_context *ctx) HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* An event's two values, for helve_store. They point at the event's bytes. */
HELVE_API helve_value helve_event_before(const helve_event *event) HELVE_LENT_BY(event);
HELVE_API helve_value helve_event_after(const helve_event *event) HELVE_LENT_BY(event);

/* For controls. In the frame in which the open one began, before its drag or helve_track: gives the
 * events their `name`, which is kept and so must be a constant, and their `value_type`. */
HELVE_API void helve_describe_edit(helve_context *ctx, const char *name HELVE_OPTIONAL HELVE_KEPT,
                                   helve_value_type type);

/* Cancels the open control's gesture, which a press began, and gives that press back to the host.
 * Call it when the phase is HELVE_PHASE_DRAGGING, for a part that can only be clicked. */
HELVE_API void helve_hand_back(helve_context *ctx);

/* For controls that edit several values; helve_drag does all this for a single one. */

/* In the frame in which the open control began: adds a value to its gesture, copies it, and makes
 * its started event. `world` may be NULL. On failure the gesture is cancelled. */
HELVE_API helve_result helve_track(helve_context *ctx, helve_id target, const void *value,
                                   size_t size, const helve_mat4 *world HELVE_OPTIONAL);

/* In each frame of the gesture, before writing: whether the host has brought the same object as
 * number `index`. It has not if `target` differs, or if both `address` and `value` do. Then the
 * gesture is cancelled, and the control must write nothing, not even the start. */
HELVE_API bool helve_confirm_tracked(helve_context *ctx, size_t index, helve_id target,
                                     const void *address HELVE_UNTYPED,
                                     const void *value HELVE_UNTYPED);

/* Records the present state of the value that was tracked as number `index`, counted from zero.
 * If it differs from the last, that makes a changed event and the status HELVE_CHANGED. */
HELVE_API void helve_update_tracked(helve_context *ctx, size_t index,
                                    const void *value HELVE_UNTYPED,
                                    const helve_mat4 *world HELVE_OPTIONAL);

/* Cancels the open control's gesture now. However a gesture is cancelled, the control then puts its
 * values back and says so with helve_update_tracked; the host is asked to restore any others. */
HELVE_API void helve_cancel_gesture(helve_context *ctx);

/* Memory that lasts for the open control's gesture. The call in the frame in which it began
 * provides `size` zeroed bytes, and later calls return the same. Returns NULL if the control is
 * not hot, if `size` has grown, or if memory runs out, which cancels the gesture. */
HELVE_API void *helve_get_gesture_memory(helve_context *ctx, size_t size)
    HELVE_OPTIONAL HELVE_COUNT(size) HELVE_LENT_BY(ctx);

#endif
