/* The gesture's state, which only this folder sees. */
#ifndef HELVE_SRC_CORE_GESTURE_STATE_H
#define HELVE_SRC_CORE_GESTURE_STATE_H

#include "core/events.h"
#include "core/gesture.h"
#include "core/state.h"

#define HV_ENDED (HELVE_COMMITTED | HELVE_CANCELLED)

/* No stock handle has more parts that can lie in one place. */
#define HV_MAX_YIELDS 16

/* One end of the queue: a gesture as far as it has been fed, or as far as its control has come. */
typedef struct hv_progress {
    helve_phase phase;
    bool travelled;        /* the pointer has been past the click distance */
    uint32_t modifiers;    /* in force, which are not always those that are held */
    helve_pointer pointer; /* the latest */
    hv_step first;
} hv_progress;

/* A value that the gesture edits. */
typedef struct hv_tracked {
    hv_held_value held;
    uintptr_t address;  /* where the host had it last; it is only compared */
    uint64_t seen_hash; /* of what the host last had there, if that was not what we wrote */
} hv_tracked;

struct hv_gesture {
    /* A gesture in the queue is a BEGIN, any continuing steps, and a COMMIT or CANCEL. */
    hv_array queue;   /* hv_step */
    uint32_t handled; /* the steps at the queue's front that are done */
    hv_progress fed;
    hv_progress taken;

    /* Of the gesture that `taken` describes */
    uint64_t number;
    helve_press press; /* or of a later context click */
    bool moved;        /* it has had a step, so it is no click */
    bool muted;
    bool has_bad_text;
    bool has_solver;
    const char *name;
    helve_value_type type; /* of the values that are tracked next */
    uint32_t channels;
    hv_array tracked;                 /* hv_tracked */
    hv_array memory;                  /* char: the control's */
    hv_array solver;                  /* char */
    helve_hit yielded[HV_MAX_YIELDS]; /* the parts that had this press before */
    uint32_t yield_count;

    /* Within the open view */
    bool came;           /* the awaited control came by */
    bool has_duplicate;  /* so did another with its id */
    bool yielding;       /* it takes no more steps, for another part may get them */
    bool was_cancelled;  /* the last one was, and no other has been due since */
    helve_id object;     /* that it names, or zero */
    void *value;         /* its variable while it is open, or NULL */
    hv_wrapper *wrapper; /* if `value` is set: what stands for its floats, or NULL */
    bool value_written;
};

static inline bool hv_is_by_command(const hv_progress *progress) {
    return progress->first.click_count == 0;
}

static inline helve_phase hv_pointer_phase(const hv_progress *progress) {
    return progress->travelled || hv_is_by_command(progress) ? HELVE_PHASE_DRAGGING
                                                             : HELVE_PHASE_PRESSED;
}

static inline hv_progress hv_start_progress(const hv_step *first) {
    hv_progress progress = {
        .modifiers = first->modifiers, .pointer = first->pointer, .first = *first};
    progress.phase = hv_pointer_phase(&progress);
    return progress;
}

/* queue.c */

/* The oldest step that is not handled, or NULL. */
static inline const hv_step *hv_front_step(const hv_gesture *gesture) {
    return gesture->handled < gesture->queue.count
               ? (const hv_step *)gesture->queue.items + gesture->handled
               : NULL;
}

/* Queues any step but a gesture's last. Returns false if memory ran out. */
bool hv_queue_step(helve_context *ctx, hv_step step);

/* The same for a move, of which only the type and the pointer are set. */
bool hv_queue_move(helve_context *ctx, const helve_pointer *pointer);

/* Queues the grab's last step, for which room was kept. */
void hv_queue_last_step(hv_gesture *gesture, hv_step step);

/* Puts steps before all that wait. Returns false if memory ran out. */
bool hv_insert_steps(helve_context *ctx, const hv_step *steps, uint32_t count);

/* The last step of the gesture at the front; NULL if that is the grab, which has none yet. */
const hv_step *hv_last_step(const hv_gesture *gesture);

/* Discards the front steps up to the end of their gesture, and what is still to come of it. */
void hv_skip_gesture(hv_gesture *gesture);

/* Discards the gestures of a view that have not begun. */
void hv_skip_view(hv_gesture *gesture, helve_id view);

/* Whether a gesture of a view is in the queue, and has not begun. */
bool hv_view_waits(const hv_gesture *gesture, helve_id view);

/* handing.c */

/* When the view's shapes are complete: does what hv_yield asked for. */
void hv_finish_yielding(helve_context *ctx);

/* values.c */

/* Takes what the hot control has done to its variable in this frame. */
void hv_take_bound_value(helve_context *ctx);

/* Makes the finished event of every tracked value, and forgets them. It cannot fail: their room was
 * set aside when they started. */
void hv_finish_values(helve_context *ctx, bool cancelled);

/* An event that carries no value. */
helve_event hv_plain_event(helve_event_type type, const hv_step *step);
void hv_emit_plain(helve_context *ctx, helve_event_type type, const hv_step *step);

#endif
