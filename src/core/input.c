/* The one door for input: checks it, and hands it on by its type. */
#include "core/entry.h"
#include "core/focus.h"
#include "core/gesture.h"
#include "core/menu.h"
#include "core/options.h"
#include "core/pointer.h"
#include "core/views.h"

/* No screen is this large, and beyond it the squares of pixel distances could overflow. */
#define MAX_POSITION_PX 1e12

static bool check_pointer(helve_context *ctx, const helve_pointer *pointer) {
    if ((unsigned)pointer->kind > HELVE_POINTER_RAY) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "There is no such kind of pointer.");
        return false;
    }
    const bool usable =
        pointer->kind == HELVE_POINTER_RAY
            ? helve_is_finite(pointer->ray.origin) &&
                  !helve_is_zero(helve_normalize(pointer->ray.direction))
            : fabs(pointer->position_px.x) + fabs(pointer->position_px.y) < MAX_POSITION_PX;
    if (!usable) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE,
                     "The pointer's position is not finite, or its ray has no direction.");
    }
    return usable;
}

static bool feed_pointer(helve_context *ctx, const helve_input *input) {
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "Pointer input belongs between frames, before helve_begin.");
        return false;
    }
    const uint32_t buttons = input->buttons;
    const bool needs_button =
        input->type == HELVE_INPUT_PRESS || input->type == HELVE_INPUT_RELEASE;
    if (needs_button && (buttons == 0 || (buttons & (buttons - 1)) != 0)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A press or release needs exactly one HELVE_BUTTON_* bit.");
        return false;
    }
    const helve_pointer *pointer = &input->pointer;
    if (!check_pointer(ctx, pointer)) {
        /* A button that is up still ends its drag, at the last good position. */
        const helve_pointer last = ctx->input.pointer;
        const bool is_up = input->type == (buttons & HELVE_BUTTON_PRIMARY ? HELVE_INPUT_RELEASE
                                                                          : HELVE_INPUT_POLL);
        return is_up && hv_grab_follows(ctx, pointer) && hv_same_pointer(&last, pointer) &&
               hv_release_button(ctx, &last, HELVE_BUTTON_PRIMARY);
    }
    switch (input->type) {
    case HELVE_INPUT_PRESS:
        return hv_press_button(ctx, pointer, buttons, input->click_count ? input->click_count : 1);
    case HELVE_INPUT_RELEASE:
        return hv_release_button(ctx, pointer, buttons);
    case HELVE_INPUT_POLL:
        return hv_poll_pointer(ctx, pointer, buttons);
    case HELVE_INPUT_WARP:
        return hv_warp_pointer(ctx, pointer);
    default:
        return hv_move_pointer(ctx, pointer);
    }
}

static bool feed_command(helve_context *ctx, helve_command command) {
    const bool dragging = hv_has_grab(ctx);
    switch (command) {
    case HELVE_COMMAND_CANCEL:
        return hv_cancel_grab(ctx);
    case HELVE_COMMAND_CONFIRM:
        return hv_commit_grab(ctx);
    case HELVE_COMMAND_ERASE:
        return hv_type_in_grab(ctx, HV_STEP_ERASE, 0);
    case HELVE_COMMAND_NEXT:
    case HELVE_COMMAND_PREVIOUS:
        return dragging
                   ? hv_type_in_grab(ctx, HV_STEP_NEXT_FIELD, command == HELVE_COMMAND_PREVIOUS)
                   : hv_move_focus(ctx, command == HELVE_COMMAND_PREVIOUS);
    case HELVE_COMMAND_LEFT:
    case HELVE_COMMAND_RIGHT:
        return dragging || hv_nudge_focus(ctx, helve_v2(command == HELVE_COMMAND_LEFT ? -1 : 1, 0));
    case HELVE_COMMAND_UP:
    case HELVE_COMMAND_DOWN:
        return dragging || hv_nudge_focus(ctx, helve_v2(0, command == HELVE_COMMAND_UP ? -1 : 1));
    case HELVE_COMMAND_FOCUS:
        return dragging || hv_enter_focus(ctx);
    }
    helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "There is no such command.");
    return false;
}

static bool start_drag(helve_context *ctx, const helve_input *input) {
    if (input->control == 0 || !hv_find_view(ctx, input->view)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A drag by command needs a control, and a view that has begun before.");
        return false;
    }
    if (!check_pointer(ctx, &input->pointer)) {
        return false;
    }
    hv_cancel_grab(ctx);
    hv_close_menu(ctx);
    const helve_hit hit = {.view = input->view,
                           .control = input->control,
                           .part = input->part,
                           .layer = HELVE_LAYER_FOREGROUND,
                           .pointer_px = input->pointer.position_px};
    return hv_grab(ctx, &hit, &input->pointer, 0);
}

static void set_modifiers(helve_context *ctx, uint32_t modifiers) {
    if (ctx->input.modifiers != modifiers) {
        ctx->input.modifiers = modifiers;
        hv_modify_grab(ctx);
    }
}

static void cover_view(helve_context *ctx, helve_id id, bool covered) {
    hv_view *view = hv_find_view(ctx, id);
    if (view && view->covered != covered) {
        view->covered = covered;
        ctx->hover.stale = true;
    }
}

bool helve_feed(helve_context *ctx, const helve_input *input) {
    if (!input) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "helve_feed was given no input.");
        return false;
    }
    if (!HV_CHECK_SIZE(ctx, helve_input, input)) {
        return false;
    }
    HV_RECORD(ctx, HV_ENTRY_INPUT, .input = *input);
    switch (input->type) {
    case HELVE_INPUT_MOVE:
    case HELVE_INPUT_PRESS:
    case HELVE_INPUT_RELEASE:
    case HELVE_INPUT_POLL:
    case HELVE_INPUT_WARP:
        return feed_pointer(ctx, input);
    case HELVE_INPUT_LEAVE:
        ctx->input.has_pointer = false;
        ctx->hover.stale = true;
        return false;
    case HELVE_INPUT_POINTER_LOST:
        return hv_lose_pointer(ctx, &input->pointer);
    case HELVE_INPUT_FOCUS_LOST:
        ctx->hover.stale |= ctx->input.sweeping;
        ctx->input.context_pressed = ctx->input.sweeping = false;
        ctx->input.modifiers = 0;
        hv_command_menu(ctx, HELVE_COMMAND_CANCEL);
        return hv_cancel_grab(ctx);
    case HELVE_INPUT_UI:
        ctx->hover.stale |= ctx->input.ui_has_pointer != input->ui_has_pointer;
        ctx->input.ui_has_pointer = input->ui_has_pointer;
        return false;
    case HELVE_INPUT_COVER:
        cover_view(ctx, input->view, input->ui_has_pointer);
        return false;
    case HELVE_INPUT_HIDDEN:
        hv_hide_views(ctx);
        return false;
    case HELVE_INPUT_REST:
        if (ctx->snappers[HV_FEATURES] && !hv_rest_in_grab(ctx)) {
            ctx->snappers[HV_FEATURES]->rest(ctx);
        }
        return false;
    case HELVE_INPUT_MODIFIERS:
        set_modifiers(ctx, input->modifiers);
        return false;
    case HELVE_INPUT_COMMAND:
        return hv_command_menu(ctx, input->command) || feed_command(ctx, input->command);
    case HELVE_INPUT_CHARACTER:
        return ctx->menu.plain || hv_type_in_grab(ctx, HV_STEP_CHARACTER, input->character);
    case HELVE_INPUT_START:
        return start_drag(ctx, input);
    case HELVE_INPUT_ACTION:
        return hv_queue_action(ctx,
                               &(helve_hit){.view = input->view,
                                            .control = input->control,
                                            .part = input->part,
                                            .layer = HELVE_LAYER_FOREGROUND},
                               input->action);
    case HELVE_INPUT_CHOICE:
        return hv_answer_menu(ctx, input->action);
    }
    helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, "There is no such type of input.");
    return false;
}

bool helve_has_capture(const helve_context *ctx) {
    return hv_has_grab(ctx) || ctx->menu.plain;
}

uint32_t helve_modifiers_from_keys(bool shift, bool ctrl, bool alt) {
    uint32_t modifiers = 0;
    if (shift) {
        modifiers |= HELVE_MODIFIER_PRECISE | HELVE_MODIFIER_PROPORTIONAL | HELVE_MODIFIER_EXTEND;
    }
    if (ctrl) {
        modifiers |= HELVE_MODIFIER_SNAP | HELVE_MODIFIER_EXTEND;
    }
    if (alt) {
        modifiers |= HELVE_MODIFIER_SYMMETRIC | HELVE_MODIFIER_DUPLICATE;
    }
    return modifiers;
}

const helve_pointer *helve_get_pointer(const helve_context *ctx) {
    return ctx->input.has_pointer && !ctx->input.ui_has_pointer ? &ctx->input.pointer : NULL;
}
