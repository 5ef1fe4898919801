/* The control's end of a gesture: where it begins, steps and ends. */
#include "core/events.h"
#include "core/gesture/state.h"
#include "core/ids.h"
#include "core/scope.h"
#include "core/views.h"

#include <helve/action.h>

#include <string.h>

static bool is_live(const hv_gesture *gesture) {
    return gesture->taken.phase != HELVE_PHASE_NONE;
}

/* The step that names the control whose turn it is, or NULL. */
static const hv_step *due_step(const hv_gesture *gesture) {
    return is_live(gesture) ? &gesture->taken.first : hv_front_step(gesture);
}

/* The one place where a gesture ends. */
static void finish(helve_context *ctx, helve_status status) {
    hv_gesture *gesture = ctx->gesture;
    hv_finish_values(ctx, status & HELVE_CANCELLED);
    gesture->taken.phase = HELVE_PHASE_NONE;
    gesture->yielding = false;
    gesture->was_cancelled = status & HELVE_CANCELLED;
    const helve_hit *hit = &gesture->taken.first.hit;
    ctx->focus.is_only_clicked |= status & HELVE_CLICKED && !gesture->has_solver &&
                                  ctx->focus.control == hit->control &&
                                  ctx->focus.part == hit->part;
    if (status & HELVE_CLICKED && !gesture->muted) {
        hv_emit_plain(ctx, HELVE_EVENT_CLICKED, &gesture->taken.first);
    }
    helve_request_redraw(ctx);
}

void hv_abandon_gesture(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    if (is_live(gesture)) {
        hv_skip_gesture(gesture);
        finish(ctx, HELVE_CANCELLED);
        gesture->has_solver = false;
        ctx->awaited = 0;
    }
}

void hv_drop_gestures(helve_context *ctx, helve_id view) {
    hv_gesture *gesture = ctx->gesture;
    if (gesture->taken.first.hit.view == view) {
        hv_abandon_gesture(ctx);
        gesture->has_solver = false;
    }
    hv_skip_view(gesture, view);
}

/* A view that is overdue must not hold up the gestures of one that is being drawn. */
static void make_way(helve_context *ctx, helve_id view) {
    for (const hv_step *due; (due = due_step(ctx->gesture)) && due->hit.view != view;) {
        if (!hv_is_overdue(ctx, due->hit.view) || !hv_view_waits(ctx->gesture, view)) {
            return;
        }
        hv_drop_gestures(ctx, due->hit.view);
    }
}

void hv_begin_gesture_frame(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    const helve_id view = ctx->view->given.id;
    make_way(ctx, view);
    if (!is_live(gesture) && gesture->taken.first.hit.view == view) {
        gesture->has_solver = false;
    }
    /* Input that is queued inside the view waits for the next frame, in which every control sees
     * it. */
    const hv_step *due = due_step(gesture);
    ctx->awaited = due && due->hit.view == view ? due->hit.control : 0;
    gesture->came = gesture->has_duplicate = false;
    /* Or the next gesture would start from a value that the host has yet to restore. It waits one
     * frame only, since a host need not read events. */
    if (ctx->awaited && !is_live(gesture) && gesture->was_cancelled) {
        gesture->was_cancelled = false;
        ctx->awaited = hv_awaits_host(ctx, false) ? 0 : ctx->awaited;
    }
}

/* Leaves the control to put its own values back, in its next frame. */
static void cancel_next(helve_context *ctx) {
    hv_skip_gesture(ctx->gesture);
    ctx->gesture->yielding = false;
    if (!hv_insert_steps(ctx, &(hv_step){.type = HV_STEP_CANCEL}, 1)) {
        finish(ctx, HELVE_CANCELLED);
    }
}

void hv_end_gesture_frame(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    if (gesture->has_duplicate && is_live(gesture)) {
        cancel_next(ctx); /* nothing tells which of the two was pressed */
    } else if (gesture->yielding) {
        hv_finish_yielding(ctx);
    } else if (ctx->awaited && !gesture->came && is_live(gesture)) {
        hv_abandon_gesture(ctx);
    } else if (ctx->awaited && !gesture->came) {
        hv_skip_gesture(gesture);
    }
    ctx->awaited = 0;
}

static helve_status begin(helve_context *ctx, const hv_step *step) {
    hv_gesture *gesture = ctx->gesture;
    gesture->taken = hv_start_progress(step);
    gesture->number++;
    gesture->has_solver = gesture->moved = gesture->has_bad_text = false;
    gesture->muted = ctx->scope.muted;
    gesture->name = NULL;
    gesture->type = HELVE_VALUE_BYTES;
    gesture->channels = 0;
    gesture->tracked.count = gesture->memory.count = 0;
    gesture->yield_count = step->type == HV_STEP_HAND_OVER ? gesture->yield_count : 0;
    gesture->handled++;
    if (!(ctx->frame->span_flags & HV_SPAN_NO_FOCUS)) {
        helve_set_focus(ctx, step->hit.view, step->hit.control, step->hit.part);
    }
    helve_request_redraw(ctx);
    return HELVE_BEGAN;
}

static void note_travel(hv_progress *taken) {
    taken->travelled = true;
    taken->phase = taken->phase == HELVE_PHASE_PRESSED ? HELVE_PHASE_DRAGGING : taken->phase;
}

static helve_status advance(hv_gesture *gesture) {
    const hv_step *step = hv_front_step(gesture);
    if (step && (step->type == HV_STEP_COMMIT || step->type == HV_STEP_CANCEL)) {
        gesture->handled++;
        if (step->type == HV_STEP_CANCEL || gesture->has_bad_text) {
            return HELVE_CANCELLED;
        }
        const bool clicked = !hv_is_by_command(&gesture->taken) &&
                             (gesture->has_solver ? !gesture->moved : step->value);
        return HELVE_COMMITTED | (clicked ? HELVE_CLICKED : 0);
    }
    for (; step && step->type == HV_STEP_MODIFIERS; step = hv_front_step(gesture)) {
        gesture->taken.modifiers = step->modifiers;
        gesture->handled++;
    }
    if (step && step->type == HV_STEP_MOVE) {
        note_travel(&gesture->taken);
    }
    return 0;
}

static void refuse_duplicate(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    if (!ctx->validate) { /* which reports it anyway */
        hv_report_duplicate(ctx, ctx->awaited);
    }
    ctx->awaited = 0;
    gesture->has_duplicate = true;
}

void hv_enter_gesture(helve_context *ctx, helve_id object) {
    hv_gesture *gesture = ctx->gesture;
    hv_frame *frame = ctx->frame;
    if (gesture->came) {
        refuse_duplicate(ctx);
        return;
    }
    const bool usable = ctx->view->usable && !ctx->scope.disabled;
    if (!is_live(gesture) && !usable) {
        return;
    }
    const hv_step step = *due_step(gesture);
    gesture->came = true;
    gesture->object = object;
    frame->active_part = step.hit.part;
    gesture->press = (helve_press){step.hit, step.modifiers, step.click_count};
    if (step.type == HV_STEP_CONTEXT_CLICK) {
        frame->status |= HELVE_CONTEXT_CLICKED;
        gesture->handled++;
        hv_emit_plain(ctx, HELVE_EVENT_CONTEXT_CLICKED, &step);
        return;
    }
    hv_unbind_value(ctx);
    frame->status |= HELVE_HOT | HELVE_HOVERED;
    if (!usable) {
        helve_cancel_gesture(ctx);
    } else {
        frame->status |= is_live(gesture) ? advance(gesture) : begin(ctx, &step);
    }
}

const hv_step *hv_next_step(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    const hv_step *step = hv_front_step(gesture);
    if (!step || step->type >= HV_STEP_MODIFIERS || gesture->yielding ||
        helve_get_status(ctx) & (HELVE_BEGAN | HV_ENDED)) {
        return NULL;
    }
    gesture->handled++;
    gesture->moved = true;
    if (step->type == HV_STEP_MOVE) {
        gesture->taken.pointer = step->pointer;
        note_travel(&gesture->taken);
    }
    return step;
}

bool hv_is_about_to_type(const helve_context *ctx) {
    const hv_step *step = hv_front_step(ctx->gesture);
    return step && step->type == HV_STEP_CHARACTER;
}

void hv_set_typing(helve_context *ctx, bool typing, bool valid) {
    hv_progress *taken = &ctx->gesture->taken;
    taken->phase = typing ? HELVE_PHASE_TYPING : hv_pointer_phase(taken);
    ctx->gesture->has_bad_text = !valid;
}

void hv_leave_gesture(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    while (hv_next_step(ctx)) {
        /* A control that has no drag has no use for them. */
    }
    hv_take_bound_value(ctx);
    if (ctx->frame->status & HV_ENDED) {
        finish(ctx, ctx->frame->status);
    } else if (!hv_front_step(gesture)) {
        /* Only the control knows what became of the keystrokes. */
        gesture->fed.phase = gesture->taken.phase;
    }
}

void helve_cancel_gesture(helve_context *ctx) {
    hv_frame *frame = hv_hot_frame(ctx);
    if (!frame) {
        return;
    }
    if (!(frame->status & HV_ENDED)) {
        hv_skip_gesture(ctx->gesture);
    }
    frame->status =
        (frame->status & ~(helve_status)(HELVE_COMMITTED | HELVE_CLICKED)) | HELVE_CANCELLED;
}

void *helve_get_gesture_memory(helve_context *ctx, size_t size) {
    const hv_frame *frame = hv_hot_frame(ctx);
    hv_array *memory = &ctx->gesture->memory;
    if (!frame) {
        return NULL;
    }
    if (frame->status & HELVE_BEGAN && memory->count == 0) {
        if (!hv_add(ctx, memory, size, 1)) {
            helve_cancel_gesture(ctx);
            return NULL;
        }
        memset(memory->items, 0, size);
    }
    return size <= memory->count ? memory->items : NULL;
}

void *hv_add_solver(helve_context *ctx, size_t size) {
    hv_gesture *gesture = ctx->gesture;
    gesture->solver.count = 0;
    void *solver = hv_add(ctx, &gesture->solver, size, 1);
    gesture->has_solver = solver != NULL;
    return solver;
}

/* Questions */

void *hv_find_solver(const helve_context *ctx) {
    return ctx->gesture->has_solver ? ctx->gesture->solver.items : NULL;
}

const hv_step *hv_first_step(const helve_context *ctx) {
    return &ctx->gesture->taken.first;
}

uint64_t hv_gesture_number(const helve_context *ctx) {
    return is_live(ctx->gesture) ? ctx->gesture->number : 0;
}

const helve_hit *hv_held_part(const helve_context *ctx) {
    const hv_gesture *gesture = ctx->gesture;
    const hv_step *due = due_step(gesture);
    if (due && due->type != HV_STEP_CONTEXT_CLICK) {
        return &due->hit;
    }
    return hv_has_grab(ctx) ? &gesture->fed.first.hit : NULL;
}

helve_gesture helve_get_gesture(const helve_context *ctx) {
    const hv_gesture *gesture = ctx->gesture;
    const hv_progress *progress = &gesture->fed;
    hv_progress waiting;
    if (is_live(gesture) && (ctx->view || !hv_has_grab(ctx))) {
        progress = &gesture->taken;
    } else if (hv_held_part(ctx) && !hv_has_grab(ctx)) {
        waiting = hv_start_progress(hv_front_step(gesture));
        progress = &waiting;
    }
    return progress->phase == HELVE_PHASE_NONE
               ? (helve_gesture){.phase = HELVE_PHASE_NONE}
               : (helve_gesture){progress->phase, hv_is_by_command(progress), progress->first.hit};
}

bool helve_is_dragging(const helve_context *ctx) {
    return hv_held_part(ctx) != NULL;
}

const helve_press *helve_get_press(const helve_context *ctx) {
    return &ctx->gesture->press;
}

uint32_t helve_get_modifiers(const helve_context *ctx) {
    return is_live(ctx->gesture) ? ctx->gesture->taken.modifiers : ctx->input.modifiers;
}

uint32_t helve_get_action(const helve_context *ctx) {
    return helve_get_status(ctx) & HELVE_HOT ? ctx->gesture->taken.first.value : 0;
}
