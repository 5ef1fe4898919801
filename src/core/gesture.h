/* The gesture's one owner. Input opens a gesture and adds steps to it; some frames later, its
 * control takes those steps. All other code asks here, and keeps no state of its own about it. */
#ifndef HELVE_SRC_CORE_GESTURE_H
#define HELVE_SRC_CORE_GESTURE_H

#include <helve/events.h>
#include <helve/input.h>

typedef struct hv_gesture hv_gesture;

/* It starts as this many zeroed bytes. */
size_t hv_gesture_size(void);
void hv_free_gesture(helve_context *ctx);

/* What a drag is given while it lasts. */
typedef enum hv_step_type {
    HV_STEP_MOVE,
    HV_STEP_WARP,
    HV_STEP_REST,
    HV_STEP_NUDGE,     /* pointer.position_px is a direction */
    HV_STEP_CHARACTER, /* value */
    HV_STEP_ERASE,
    HV_STEP_NEXT_FIELD, /* value: whether backward */
    HV_STEP_MODIFIERS,  /* from here on, a step starts a frame, and the control never sees it */
    HV_STEP_BEGIN,      /* value: its action, or zero; click_count: zero unless it was a press */
    HV_STEP_HAND_OVER,  /* begins the same press anew, on another part */
    HV_STEP_COMMIT,     /* value: whether the pointer is on the pressed part */
    HV_STEP_CANCEL,
    HV_STEP_CONTEXT_CLICK
} hv_step_type;

/* The object that a control showed in a frame. */
typedef struct hv_shown {
    helve_id control; /* zero if it is not known */
    uint64_t place;   /* a hash of the object's id and address */
    uint64_t value;   /* and one of its value */
} hv_shown;

typedef struct hv_step {
    hv_step_type type;
    uint32_t value;
    uint32_t modifiers;
    uint32_t click_count;
    helve_pointer pointer;
    helve_hit hit;
    hv_shown pressed;
} hv_step;

/* gesture/grab.c: for input. A grab is the gesture that input is adding to. */

bool hv_has_grab(const helve_context *ctx);
bool hv_grab_follows(const helve_context *ctx, const helve_pointer *pointer);

/* Whether that pointer's primary button is what holds the grab. */
bool hv_grab_is_held_by(const helve_context *ctx, const helve_pointer *pointer);

/* A `click_count` of zero says that a command starts it. Returns false if memory ran out. */
bool hv_grab(helve_context *ctx, const helve_hit *hit, const helve_pointer *pointer,
             uint32_t click_count);

/* These do nothing unless the grab follows the pointer. */
void hv_move_grab(helve_context *ctx, const helve_pointer *pointer);
void hv_warp_grab(helve_context *ctx, const helve_pointer *pointer);

/* These return whether the grab used the input. */
bool hv_press_in_grab(helve_context *ctx, uint32_t button);
bool hv_release_grab(helve_context *ctx, const helve_pointer *pointer);
bool hv_type_in_grab(helve_context *ctx, hv_step_type type, uint32_t value);
bool hv_rest_in_grab(helve_context *ctx);
bool hv_commit_grab(helve_context *ctx);
bool hv_cancel_grab(helve_context *ctx);

/* After the modifiers that are held have changed. */
void hv_modify_grab(helve_context *ctx);

/* Whole gestures. Each returns whether it was queued. */
bool hv_queue_action(helve_context *ctx, const helve_hit *hit, uint32_t action);
bool hv_queue_nudge(helve_context *ctx, const helve_hit *hit, helve_vec2 direction);
bool hv_queue_context_click(helve_context *ctx, const helve_hit *hit);

/* gesture/queue.c */

/* Whether any input waits for a frame. */
bool hv_has_steps(const helve_context *ctx);

/* gesture/steps.c: for views and controls */

/* Sets ctx->awaited. */
void hv_begin_gesture_frame(helve_context *ctx);

/* Cancels or drops a gesture whose control did not come by in the open view. */
void hv_end_gesture_frame(helve_context *ctx);

/* Cancels or drops every gesture of a view. */
void hv_drop_gestures(helve_context *ctx, helve_id view);

/* Lets the awaited control, which has just opened, take the next step. */
void hv_enter_gesture(helve_context *ctx, helve_id object);

/* Completes the step of the hot control, which is about to close. */
void hv_leave_gesture(helve_context *ctx);

/* The part of the oldest gesture that has not ended, or NULL. */
const helve_hit *hv_held_part(const helve_context *ctx);

/* Tells the gesture that a control is in from all others; zero between gestures. */
uint64_t hv_gesture_number(const helve_context *ctx);

/* Ends that gesture from outside its control, which hears no more of it. */
void hv_abandon_gesture(helve_context *ctx);

/* The step with which the latest gesture began. */
const hv_step *hv_first_step(const helve_context *ctx);

/* For the hot control: its next move, nudge or keystroke in this frame, or NULL. */
const hv_step *hv_next_step(helve_context *ctx);

/* For the hot control: whether that step is a typed character. */
bool hv_is_about_to_type(const helve_context *ctx);

/* For the hot control: what has been typed. Text that is not valid turns a commit into a cancel. */
void hv_set_typing(helve_context *ctx, bool typing, bool valid);

/* Memory for the drag layer, which lasts to the first frame of its view after the gesture. */
void *hv_add_solver(helve_context *ctx, size_t size);
void *hv_find_solver(const helve_context *ctx);

/* gesture/handing.c: for a hot control that has written nothing, and has no use for its drag */

/* Cancels its gesture, and lets another part have the same press and all that followed. */
void hv_hand_over(helve_context *ctx, helve_id control, uint32_t part);

/* The same for a part that lies in the same place on the screen, if there is one. */
void hv_yield(helve_context *ctx);

/* gesture/shown.c */

/* For any open control, in each frame. A press lands on the last frame's shapes, so its gesture is
 * cancelled if it begins on another object that has another value. `size` is a multiple of 8. */
void hv_note_shown(helve_context *ctx, helve_id object, const void *address, const void *value,
                   size_t size);

hv_shown hv_find_shown(const helve_context *ctx, const helve_hit *hit);

/* gesture/values.c: for the hot control */

/* Names the one variable that it edits, for this frame. In the frame in which the gesture began it
 * is tracked. Returns false if the gesture had to be cancelled. */
bool hv_bind_value(helve_context *ctx, void *value, size_t size);

/* Writes the start back to that variable, if there is one. */
void hv_rewind_value(helve_context *ctx);

/* Forgets that variable, which may be gone. */
void hv_unbind_value(helve_context *ctx);

/* Gives the edit a name, unless it has one. */
void hv_suggest_name(helve_context *ctx, const char *name);

/* Of the latest gesture's edit, or NULL. */
const char *hv_gesture_name(const helve_context *ctx);

/* Says which of a transform's channels the values that are tracked from now on stand for. */
void hv_describe_channels(helve_context *ctx, uint32_t channels);

/* Before many calls of helve_track: asks for just the memory that they need. On failure, which is
 * reported, the gesture is cancelled. */
bool hv_expect_tracked(helve_context *ctx, size_t count, size_t largest_size);

/* As helve_update_tracked, for arguments that are known to be sound. If the value has changed, it
 * returns the transform that its events show, which the caller sets at once; otherwise NULL. */
helve_mat4 *hv_update_tracked(helve_context *ctx, size_t index, const void *value);

/* Makes the finished event carry the value that stands in the host's variable. It returns the same,
 * and never NULL. */
helve_mat4 *hv_adopt_tracked(helve_context *ctx, size_t index, const void *value);

/* Whether a gesture has values whose finished events are still to come. */
bool hv_is_editing(const helve_context *ctx);

#endif
