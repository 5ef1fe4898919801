/* The queue of steps between the host's input and the controls. */
#include "core/gesture/state.h"

#include <string.h>

size_t hv_gesture_size(void) {
    return sizeof(hv_gesture);
}

void hv_free_gesture(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    hv_array *const arrays[] = {&gesture->queue, &gesture->tracked, &gesture->memory,
                                &gesture->solver, NULL};
    for (hv_array *const *array = arrays; *array; array++) {
        hv_free_array(&ctx->allocator, *array);
    }
}

static hv_step *step_at(const hv_gesture *gesture, uint32_t index) {
    return (hv_step *)gesture->queue.items + index;
}

static bool starts_gesture(const hv_step *step) {
    return step->type == HV_STEP_BEGIN || step->type == HV_STEP_HAND_OVER ||
           step->type == HV_STEP_CONTEXT_CLICK;
}

static bool ends_gesture(const hv_step *step) {
    return step->type >= HV_STEP_COMMIT;
}

bool hv_has_steps(const helve_context *ctx) {
    return hv_front_step(ctx->gesture) != NULL;
}

/* One more place is kept, for the grab's last step. */
static bool make_room(helve_context *ctx, uint32_t count) {
    hv_gesture *gesture = ctx->gesture;
    if (gesture->handled * 2 >= gesture->queue.count) {
        hv_remove(&gesture->queue, 0, gesture->handled, sizeof(hv_step));
        gesture->handled = 0;
    }
    if (!hv_reserve(&ctx->allocator, &gesture->queue, count + 1, sizeof(hv_step))) {
        hv_out_of_memory(ctx);
        return false;
    }
    return true;
}

void hv_queue_last_step(hv_gesture *gesture, hv_step step) {
    *step_at(gesture, gesture->queue.count++) = step;
}

bool hv_queue_step(helve_context *ctx, hv_step step) {
    const bool fits = make_room(ctx, 1);
    if (fits) {
        hv_queue_last_step(ctx->gesture, step);
    }
    return fits;
}

bool hv_queue_move(helve_context *ctx, const helve_pointer *pointer) {
    const bool fits = make_room(ctx, 1);
    if (fits) {
        hv_step *step = step_at(ctx->gesture, ctx->gesture->queue.count++);
        step->type = HV_STEP_MOVE;
        step->pointer = *pointer;
    }
    return fits;
}

bool hv_insert_steps(helve_context *ctx, const hv_step *steps, uint32_t count) {
    hv_gesture *gesture = ctx->gesture;
    if (!make_room(ctx, count)) {
        return false;
    }
    hv_step *front = step_at(gesture, gesture->handled);
    memmove(front + count, front, (gesture->queue.count - gesture->handled) * sizeof *front);
    memcpy(front, steps, count * sizeof *front);
    gesture->queue.count += count;
    return true;
}

const hv_step *hv_last_step(const hv_gesture *gesture) {
    for (uint32_t i = gesture->handled; i < gesture->queue.count; i++) {
        if (ends_gesture(step_at(gesture, i))) {
            return step_at(gesture, i);
        }
    }
    return NULL;
}

void hv_skip_gesture(hv_gesture *gesture) {
    const hv_step *last = hv_last_step(gesture);
    gesture->handled = last ? (uint32_t)(last - step_at(gesture, 0)) + 1 : gesture->queue.count;
    if (!last) {
        gesture->fed.phase = HELVE_PHASE_NONE;
    }
}

void hv_skip_view(hv_gesture *gesture, helve_id view) {
    uint32_t kept = gesture->handled;
    bool skipping = false;
    for (uint32_t i = gesture->handled; i < gesture->queue.count; i++) {
        const hv_step step = *step_at(gesture, i);
        skipping |= starts_gesture(&step) && step.hit.view == view;
        if (!skipping) {
            *step_at(gesture, kept++) = step;
        }
        skipping &= !ends_gesture(&step);
    }
    gesture->queue.count = kept;
    if (skipping) {
        gesture->fed.phase = HELVE_PHASE_NONE;
    }
}

bool hv_view_waits(const hv_gesture *gesture, helve_id view) {
    for (uint32_t i = gesture->handled; i < gesture->queue.count; i++) {
        if (starts_gesture(step_at(gesture, i)) && step_at(gesture, i)->hit.view == view) {
            return true;
        }
    }
    return false;
}
