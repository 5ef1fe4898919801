#include "core/gesture.h"

#include "core/events.h"
#include "core/queue.h"

#include <string.h>

#define ENDED (HELVE_COMMITTED | HELVE_CANCELLED)

/* The one place where a gesture ends. */
static void finish(helve_context *ctx, helve_status status) {
    hv_gesture *gesture = &ctx->gesture;
    hv_emit_finished(ctx, status & HELVE_CANCELLED);
    gesture->active = false;
    if (status & HELVE_CLICKED && !gesture->muted) {
        hv_emit_click(ctx, HELVE_EVENT_CLICKED, &gesture->begin);
    }
    helve_request_redraw(ctx);
}

static void abandon(helve_context *ctx) {
    hv_skip_gesture(ctx);
    finish(ctx, HELVE_CANCELLED);
    ctx->gesture.has_solver = false;
}

void hv_begin_gesture_frame(helve_context *ctx) {
    hv_gesture *gesture = &ctx->gesture;
    if (!gesture->active && gesture->begin.hit.view == ctx->view->given.id) {
        gesture->has_solver = false;
    }
    /* Input that is queued inside the view waits for the next frame, in which every control sees
     * it. */
    gesture->stepped = !gesture->active && !hv_front_step(ctx);
}

void hv_end_gesture_frame(helve_context *ctx) {
    const hv_gesture *gesture = &ctx->gesture;
    const helve_id view = ctx->view->given.id;
    if (gesture->stepped) {
        return;
    }
    if (gesture->active) {
        if (gesture->begin.hit.view == view) {
            abandon(ctx);
        }
    } else if (hv_front_step(ctx) && hv_front_step(ctx)->hit.view == view) {
        hv_skip_gesture(ctx);
    }
}

void hv_drop_gestures(helve_context *ctx, helve_id view) {
    if (ctx->gesture.begin.hit.view == view) {
        if (ctx->gesture.active) {
            abandon(ctx);
        }
        ctx->gesture.has_solver = false;
    }
    hv_skip_view(ctx, view);
}

static helve_status begin(helve_context *ctx, const hv_step *step) {
    hv_gesture *gesture = &ctx->gesture;
    gesture->active = true;
    gesture->has_solver = gesture->moved = false;
    gesture->muted = ctx->frame->scope.muted;
    gesture->begin = *step;
    gesture->modifiers = step->modifiers;
    gesture->tracked.count = gesture->tracked_bytes.count = gesture->memory.count = 0;
    hv_pop_step(ctx);
    if (!(ctx->frame->span_flags & HV_SPAN_NO_FOCUS)) {
        helve_set_focus(ctx, step->hit.view, step->hit.control, step->hit.part);
    }
    helve_request_redraw(ctx);
    return HELVE_BEGAN;
}

static helve_status advance(helve_context *ctx) {
    hv_gesture *gesture = &ctx->gesture;
    const hv_step *step = hv_front_step(ctx);
    if (step && (step->type == HV_STEP_COMMIT || step->type == HV_STEP_CANCEL)) {
        hv_pop_step(ctx);
        if (step->type == HV_STEP_CANCEL) {
            return HELVE_CANCELLED;
        }
        const bool clicked =
            gesture->begin.click_count > 0 && (gesture->has_solver ? !gesture->moved : step->value);
        return HELVE_COMMITTED | (clicked ? HELVE_CLICKED : 0);
    }
    for (; step && step->type == HV_STEP_MODIFIERS; step = hv_front_step(ctx)) {
        gesture->modifiers = step->modifiers;
        hv_pop_step(ctx);
    }
    return 0;
}

void hv_enter_gesture(helve_context *ctx) {
    hv_gesture *gesture = &ctx->gesture;
    hv_frame *frame = ctx->frame;
    const hv_step *step = gesture->active ? &gesture->begin : hv_front_step(ctx);
    if (gesture->stepped || !step || step->hit.control != frame->control ||
        step->hit.view != ctx->view->given.id) {
        return;
    }
    const bool usable = ctx->view->usable && !frame->scope.disabled;
    if (!gesture->active && !usable) {
        return;
    }
    gesture->stepped = true;
    frame->active_part = step->hit.part;
    gesture->press = (helve_press){step->hit, step->modifiers, step->click_count};
    if (step->type == HV_STEP_CONTEXT_CLICK) {
        frame->status |= HELVE_CONTEXT_CLICKED;
        hv_pop_step(ctx);
        hv_emit_click(ctx, HELVE_EVENT_CONTEXT_CLICKED, step);
        return;
    }
    gesture->owner_depth = ctx->depth;
    gesture->value = NULL;
    gesture->value_written = false;
    frame->status |= HELVE_HOT | HELVE_HOVERED;
    if (!usable) {
        helve_cancel_gesture(ctx);
    } else {
        frame->status |= gesture->active ? advance(ctx) : begin(ctx, step);
    }
}

const hv_step *hv_next_step(helve_context *ctx) {
    const hv_step *step = hv_front_step(ctx);
    if (!step || step->type >= HV_STEP_MODIFIERS ||
        hv_hot_frame(ctx)->status & (HELVE_BEGAN | ENDED)) {
        return NULL;
    }
    hv_pop_step(ctx);
    ctx->gesture.moved = true;
    return step;
}

void hv_leave_gesture(helve_context *ctx) {
    hv_gesture *gesture = &ctx->gesture;
    hv_frame *frame = ctx->frame;
    while (hv_next_step(ctx)) {
        /* A control that has no drag has no use for them. */
    }
    if (frame->status & HELVE_CANCELLED) {
        hv_rewind_value(ctx);
    }
    const bool instant = gesture->begin.value != 0 || frame->status & HELVE_CLICKED;
    if (gesture->value && (gesture->value_written || instant)) {
        if (gesture->wrapper) {
            hv_write_floats(gesture->wrapper);
        }
        helve_update_tracked(ctx, 0, gesture->value, NULL);
    } else if (gesture->value && frame->status & HELVE_COMMITTED) {
        /* The host may have adjusted what it was given, and undo must know the value that stands.
         */
        memcpy(hv_tracked_now(ctx, hv_tracked_at(ctx, 0)), gesture->value,
               hv_tracked_at(ctx, 0)->size);
    }
    if (frame->status & ENDED) {
        finish(ctx, frame->status);
    }
    gesture->owner_depth = 0;
    gesture->value = NULL;
}

const helve_press *helve_get_press(const helve_context *ctx) {
    return &ctx->gesture.press;
}

void helve_cancel_gesture(helve_context *ctx) {
    hv_frame *frame = hv_hot_frame(ctx);
    if (!frame) {
        return;
    }
    if (!(frame->status & ENDED)) {
        hv_skip_gesture(ctx);
    }
    frame->status =
        (frame->status & ~(helve_status)(HELVE_COMMITTED | HELVE_CLICKED)) | HELVE_CANCELLED;
}

bool hv_bind_value(helve_context *ctx, void *value, size_t size) {
    hv_gesture *gesture = &ctx->gesture;
    const hv_frame *frame = hv_hot_frame(ctx);
    const int slot = hv_find_wrapper(ctx, value);
    hv_wrapper *wrapper = slot < 0 ? NULL : &ctx->wrappers[slot];
    if (wrapper && size != wrapper->count * sizeof(double)) {
        helve_refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A handle was given more or fewer floats than its value has numbers.");
        return false;
    }
    if (wrapper) {
        value = wrapper->floats;
        size = wrapper->count * sizeof(float);
    }
    if (frame->status & HELVE_BEGAN && gesture->tracked.count == 0 &&
        helve_track(ctx, frame->control, value, size, NULL) != HELVE_OK) {
        return false;
    }
    if (gesture->tracked.count == 0 || hv_tracked_at(ctx, 0)->size != size) {
        helve_cancel_gesture(ctx);
        return false;
    }
    gesture->value = value;
    gesture->wrapper = wrapper;
    return true;
}

void hv_rewind_value(helve_context *ctx) {
    hv_gesture *gesture = &ctx->gesture;
    if (gesture->value) {
        const hv_tracked *tracked = hv_tracked_at(ctx, 0);
        memcpy(gesture->value, hv_tracked_start(ctx, tracked), tracked->size);
        gesture->value_written = true;
        if (gesture->wrapper) {
            hv_read_floats(gesture->wrapper);
        }
    }
}

void *helve_get_gesture_memory(helve_context *ctx, size_t size) {
    const hv_frame *frame = hv_hot_frame(ctx);
    hv_array *memory = &ctx->gesture.memory;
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
