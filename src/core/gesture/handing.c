/* A press that its part cannot use goes on: to another part, or back to the host. */
#include "core/gesture/state.h"
#include "core/pick.h"
#include "core/pointer.h"
#include "core/scope.h"

/* Parts whose nearest points appear this near to each other cannot be aimed at one by one. */
#define COINCIDING_PX 1.5

static void hand_over(helve_context *ctx, const helve_hit *hit) {
    hv_gesture *gesture = ctx->gesture;
    const hv_progress *taken = &gesture->taken;
    hv_step steps[] = {{.type = HV_STEP_CANCEL},
                       taken->first,
                       {.type = HV_STEP_MODIFIERS, .modifiers = taken->modifiers},
                       {.type = HV_STEP_MOVE, .pointer = taken->pointer}};
    steps[1].type = HV_STEP_HAND_OVER;
    steps[1].hit = *hit;
    const bool is_grab = !hv_last_step(gesture);
    const bool took_move = !hv_same_aim(&taken->pointer, &taken->first.pointer);
    if (hv_insert_steps(ctx, steps, took_move ? 4 : 3) && is_grab) {
        gesture->fed.first.hit = *hit;
    }
}

static bool may_pass_on(helve_context *ctx) {
    const hv_frame *frame = hv_hot_frame(ctx);
    return frame && !(frame->status & HV_ENDED) && !hv_is_by_command(&ctx->gesture->taken);
}

void hv_hand_over(helve_context *ctx, helve_id control, uint32_t part) {
    if (may_pass_on(ctx)) {
        helve_hit hit = ctx->gesture->taken.first.hit;
        hit.control = control;
        hit.part = part;
        hand_over(ctx, &hit);
    }
}

void hv_yield(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    if (may_pass_on(ctx) && gesture->yield_count < HV_MAX_YIELDS) {
        gesture->yielded[gesture->yield_count++] = gesture->taken.first.hit;
        gesture->yielding = true;
    }
}

static bool coincides(const hv_search *search, const helve_hit *hit) {
    const hv_gesture *gesture = search->ctx->gesture;
    const helve_hit *first = gesture->yielded;
    for (uint32_t i = 0; i < gesture->yield_count; i++) {
        if (hv_same_part(&gesture->yielded[i], hit)) {
            return false;
        }
    }
    helve_vec2 first_px;
    helve_vec2 hit_px;
    return hit->priority == first->priority && !(search->span->flags & HV_SPAN_NO_DRAG) &&
           helve_camera_project(hv_layer_camera(search->view, first->layer), first->position_world,
                                &first_px) &&
           helve_camera_project(hv_layer_camera(search->view, hit->layer), hit->position_world,
                                &hit_px) &&
           helve_vec2_length(helve_vec2_sub(hit_px, first_px)) <= COINCIDING_PX;
}

void hv_finish_yielding(helve_context *ctx) {
    hv_gesture *gesture = ctx->gesture;
    gesture->yielding = false;
    helve_hit hit;
    if (hv_pick_among(&(hv_search){.ctx = ctx, .view = ctx->view, .accepts = coincides},
                      &gesture->taken.first.pointer, &hit)) {
        hand_over(ctx, &hit);
    }
}

void helve_hand_back(helve_context *ctx) {
    if (!may_pass_on(ctx)) {
        return;
    }
    hv_gesture *gesture = ctx->gesture;
    const hv_step *last = hv_last_step(gesture);
    const helve_pointer pointer = last ? last->pointer : gesture->fed.pointer;
    if (!last || last->type != HV_STEP_CANCEL) {
        helve_event event = hv_plain_event(HELVE_EVENT_HANDED_BACK, &gesture->taken.first);
        event.pointer_px = pointer.position_px;
        event.released = last != NULL;
        hv_emit(ctx, &event);
    }
    if (!last) {
        hv_give_button_back(ctx, &pointer);
    }
    helve_cancel_gesture(ctx);
}
