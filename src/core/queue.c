#include "core/queue.h"

static bool ends_gesture(const hv_step *step) {
    return step->type == HV_STEP_COMMIT || step->type == HV_STEP_CANCEL ||
           step->type == HV_STEP_CONTEXT_CLICK;
}

static void append(hv_input *input, hv_step step) {
    step.modifiers = input->modifiers;
    ((hv_step *)input->queue.items)[input->queue.count++] = step;
}

bool hv_queue_step(helve_context *ctx, hv_step step) {
    hv_input *input = &ctx->input;
    if (input->handled * 2 >= input->queue.count) {
        hv_remove(&input->queue, 0, input->handled, sizeof step);
        input->handled = 0;
    }
    /* One place is kept for the gesture's last step. */
    if (!hv_reserve(&ctx->allocator, &input->queue, 2, sizeof step)) {
        hv_out_of_memory(ctx);
        return false;
    }
    append(input, step);
    return true;
}

bool hv_grab(helve_context *ctx, const helve_hit *hit, const helve_pointer *pointer,
             uint32_t click_count) {
    const hv_step step = {
        .type = HV_STEP_BEGIN, .click_count = click_count, .pointer = *pointer, .hit = *hit};
    if (!hv_queue_step(ctx, step)) {
        return false;
    }
    hv_input *input = &ctx->input;
    input->grabbed = true;
    input->grabbed_by_command = click_count == 0;
    input->grab_pointer = *pointer;
    input->grab = *hit;
    input->context_pressed = false;
    return true;
}

void hv_let_go(helve_context *ctx, hv_step_type type, bool over_part) {
    if (ctx->input.grabbed) {
        append(&ctx->input, (hv_step){.type = type, .value = over_part});
        ctx->input.grabbed = false;
    }
}

/* The number of steps from `index` to the end of their gesture. If the queue ends first, the
 * gesture is the one being fed, and the pointer is let go. */
static uint32_t cut_gesture(hv_input *input, uint32_t index) {
    const hv_step *steps = input->queue.items;
    for (uint32_t i = index; i < input->queue.count; i++) {
        if (ends_gesture(&steps[i])) {
            return i + 1 - index;
        }
    }
    input->grabbed = false;
    return input->queue.count - index;
}

void hv_skip_gesture(helve_context *ctx) {
    ctx->input.handled += cut_gesture(&ctx->input, ctx->input.handled);
}

void hv_skip_view(helve_context *ctx, helve_id view) {
    hv_input *input = &ctx->input;
    for (uint32_t i = input->handled; i < input->queue.count;) {
        const hv_step *step = (const hv_step *)input->queue.items + i;
        if ((step->type == HV_STEP_BEGIN || step->type == HV_STEP_CONTEXT_CLICK) &&
            step->hit.view == view) {
            hv_remove(&input->queue, i, cut_gesture(input, i), sizeof *step);
        } else {
            i++;
        }
    }
}
