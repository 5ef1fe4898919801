/* The input's end of a gesture: decides which input becomes a step, and when a click is a drag. */
#include "core/gesture/state.h"
#include "core/pick.h"
#include "core/pointer.h"
#include "core/views.h"
#include "math/camera.h"

/* People let go of these keys and of the button at about the same time, in either order. */
#define LINGERING_MODIFIERS (HELVE_MODIFIER_SNAP | HELVE_MODIFIER_PRECISE)

bool hv_has_grab(const helve_context *ctx) {
    return ctx->gesture->fed.phase != HELVE_PHASE_NONE;
}

bool hv_grab_follows(const helve_context *ctx, const helve_pointer *pointer) {
    return hv_has_grab(ctx) && hv_same_pointer(&ctx->gesture->fed.pointer, pointer);
}

bool hv_grab_is_held_by(const helve_context *ctx, const helve_pointer *pointer) {
    return hv_grab_follows(ctx, pointer) && !hv_is_by_command(&ctx->gesture->fed);
}

static bool open_grab(helve_context *ctx, hv_step first) {
    first.type = HV_STEP_BEGIN;
    first.modifiers = ctx->input.modifiers;
    if (!hv_queue_step(ctx, first)) {
        return false;
    }
    ctx->gesture->fed = hv_start_progress(&first);
    ctx->input.context_pressed = false;
    return true;
}

bool hv_grab(helve_context *ctx, const helve_hit *hit, const helve_pointer *pointer,
             uint32_t click_count) {
    const hv_shown pressed = click_count > 0 ? hv_find_shown(ctx, hit) : (hv_shown){0};
    return open_grab(
        ctx, (hv_step){
                 .click_count = click_count, .pointer = *pointer, .hit = *hit, .pressed = pressed});
}

static bool let_go(helve_context *ctx, hv_step_type type, bool on_part) {
    hv_gesture *gesture = ctx->gesture;
    const bool had_grab = hv_has_grab(ctx);
    if (had_grab) {
        hv_queue_last_step(
            gesture, (hv_step){.type = type, .value = on_part, .pointer = gesture->fed.pointer});
        gesture->fed.phase = HELVE_PHASE_NONE;
    }
    return had_grab;
}

bool hv_commit_grab(helve_context *ctx) {
    return let_go(ctx, HV_STEP_COMMIT, false);
}

bool hv_cancel_grab(helve_context *ctx) {
    return let_go(ctx, HV_STEP_CANCEL, false);
}

static void put_in_force(helve_context *ctx, uint32_t modifiers) {
    hv_progress *fed = &ctx->gesture->fed;
    if (hv_has_grab(ctx) && modifiers != fed->modifiers &&
        hv_queue_step(ctx, (hv_step){.type = HV_STEP_MODIFIERS, .modifiers = modifiers})) {
        fed->modifiers = modifiers;
    }
}

void hv_modify_grab(helve_context *ctx) {
    const uint32_t lingering = ctx->replays_version_1 ? 0 : LINGERING_MODIFIERS;
    put_in_force(ctx, ctx->input.modifiers | (ctx->gesture->fed.modifiers & lingering));
}

/* Two rays are compared where the first one met what it pressed. */
static double ray_travel_px(const helve_context *ctx, const hv_step *first, helve_ray ray) {
    const hv_view *view = hv_find_view(ctx, first->hit.view);
    const helve_ray from = first->pointer.ray;
    const double reach = helve_length(helve_sub(first->hit.position_world, from.origin));
    const helve_vec3 was = helve_add_scaled(from.origin, helve_normalize(from.direction), reach);
    const helve_vec3 is = helve_add_scaled(ray.origin, helve_normalize(ray.direction), reach);
    const double pixel = view && view->usable ? helve_camera_pixel_size(&view->camera, was) : 0;
    return pixel > 0 ? helve_length(helve_sub(is, was)) / pixel : INFINITY;
}

static bool is_past_click(const helve_context *ctx, const helve_pointer *pointer) {
    const hv_step *first = &ctx->gesture->fed.first;
    const double travel_px =
        pointer->kind == HELVE_POINTER_RAY
            ? ray_travel_px(ctx, first, pointer->ray)
            : helve_vec2_length(helve_vec2_sub(pointer->position_px, first->pointer.position_px));
    const double click_px = hv_is_blunt(pointer) ? ctx->settings.touch_click_distance_px
                                                 : ctx->settings.click_distance_px;
    const hv_view *view = hv_find_view(ctx, first->hit.view);
    const double scale = view && view->usable ? hv_style_scale(&view->given) : 1;
    return ctx->replays_version_1 || !(travel_px < scale * click_px);
}

void hv_move_grab(helve_context *ctx, const helve_pointer *pointer) {
    hv_progress *fed = &ctx->gesture->fed;
    if (!hv_grab_follows(ctx, pointer) || hv_same_aim(&fed->pointer, pointer)) {
        return;
    }
    fed->travelled = fed->travelled || is_past_click(ctx, pointer);
    if (hv_pointer_phase(fed) == HELVE_PHASE_PRESSED) {
        return;
    }
    put_in_force(ctx, ctx->input.modifiers);
    if (hv_queue_move(ctx, pointer)) {
        fed->pointer = *pointer;
        fed->phase = fed->phase == HELVE_PHASE_PRESSED ? HELVE_PHASE_DRAGGING : fed->phase;
    }
}

void hv_warp_grab(helve_context *ctx, const helve_pointer *pointer) {
    hv_progress *fed = &ctx->gesture->fed;
    if (hv_grab_follows(ctx, pointer) && !hv_same_aim(&fed->pointer, pointer) &&
        hv_queue_step(ctx, (hv_step){.type = HV_STEP_WARP, .pointer = *pointer})) {
        fed->pointer = fed->first.pointer = *pointer; /* the click distance counts from here */
    }
}

bool hv_press_in_grab(helve_context *ctx, uint32_t button) {
    if (hv_is_by_command(&ctx->gesture->fed) && button == HELVE_BUTTON_PRIMARY &&
        !ctx->input.ui_has_pointer) {
        return hv_commit_grab(ctx);
    }
    return button & ctx->settings.cancel_buttons && hv_cancel_grab(ctx);
}

bool hv_release_grab(helve_context *ctx, const helve_pointer *pointer) {
    const hv_progress *fed = &ctx->gesture->fed;
    if (hv_grab_is_held_by(ctx, pointer)) {
        return let_go(ctx, HV_STEP_COMMIT, !fed->travelled || hv_hovers(ctx, &fed->first.hit));
    }
    /* The host saw the press that this release belongs to, so it sees the release too. */
    if (hv_grab_follows(ctx, pointer) && fed->travelled && !ctx->replays_version_1) {
        hv_commit_grab(ctx);
    }
    return false;
}

bool hv_type_in_grab(helve_context *ctx, hv_step_type type, uint32_t value) {
    if (hv_has_grab(ctx) && hv_queue_step(ctx, (hv_step){.type = type, .value = value}) &&
        type == HV_STEP_CHARACTER) {
        ctx->gesture->fed.phase = HELVE_PHASE_TYPING;
    }
    return hv_has_grab(ctx);
}

bool hv_rest_in_grab(helve_context *ctx) {
    return ctx->gesture->fed.phase == HELVE_PHASE_DRAGGING &&
           hv_queue_step(ctx, (hv_step){.type = HV_STEP_REST});
}

bool hv_queue_action(helve_context *ctx, const helve_hit *hit, uint32_t action) {
    if (action == 0 || hit->control == 0 || !hv_find_view(ctx, hit->view)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "An action needs a number, a control, and a view that has begun before.");
        return false;
    }
    const hv_step first = {.value = action, .pointer.position_px = hit->pointer_px, .hit = *hit};
    return !hv_has_grab(ctx) && open_grab(ctx, first) && hv_commit_grab(ctx);
}

bool hv_queue_nudge(helve_context *ctx, const helve_hit *hit, helve_vec2 direction) {
    if (!open_grab(ctx, (hv_step){.hit = *hit})) {
        return false;
    }
    hv_queue_step(ctx, (hv_step){.type = HV_STEP_NUDGE, .pointer.position_px = direction});
    return hv_commit_grab(ctx);
}

bool hv_queue_context_click(helve_context *ctx, const helve_hit *hit) {
    return hv_queue_step(ctx, (hv_step){.type = HV_STEP_CONTEXT_CLICK,
                                        .modifiers = ctx->input.modifiers,
                                        .click_count = 1,
                                        .hit = *hit});
}
