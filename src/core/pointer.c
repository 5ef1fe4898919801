#include "core/pointer.h"

#include "core/gesture.h"
#include "core/menu.h"
#include "core/pick.h"

/* A secondary button that travels farther than this was steering the host's camera. */
#define CONTEXT_CLICK_SLACK_PX 4

bool hv_same_aim(const helve_pointer *a, const helve_pointer *b) {
    if (a->kind == HELVE_POINTER_RAY) {
        return helve_is_zero(helve_sub(a->ray.origin, b->ray.origin)) &&
               helve_is_zero(helve_sub(a->ray.direction, b->ray.direction));
    }
    return a->position_px.x == b->position_px.x && a->position_px.y == b->position_px.y;
}

/* A pointer's buttons. With every slot in use, it gets `spare`, which remembers nothing. */
static hv_buttons *buttons_of(hv_input *input, const helve_pointer *pointer, hv_buttons *spare) {
    hv_buttons *unused = spare;
    for (hv_buttons *slot = input->buttons; slot < input->buttons + HV_MAX_POINTERS; slot++) {
        if (slot->held == 0) {
            unused = slot;
        } else if (slot->kind == pointer->kind && slot->id == pointer->id) {
            return slot;
        }
    }
    *unused = (hv_buttons){.kind = pointer->kind, .id = pointer->id};
    return unused;
}

bool hv_is_sweeping(const hv_input *input) {
    return input->sweeping && hv_same_pointer(&input->sweeping_pointer, &input->pointer);
}

static void set_sweeping(helve_context *ctx, const helve_pointer *pointer, bool sweeping) {
    hv_input *input = &ctx->input;
    if (sweeping || (input->sweeping && hv_same_pointer(&input->sweeping_pointer, pointer))) {
        input->sweeping = sweeping;
        input->sweeping_pointer = *pointer;
        ctx->hover.stale = true;
    }
}

bool hv_move_pointer(helve_context *ctx, const helve_pointer *pointer) {
    hv_input *input = &ctx->input;
    if (hv_has_grab(ctx) && !hv_grab_follows(ctx, pointer)) {
        return false;
    }
    const bool moved = !input->has_pointer || !hv_same_pointer(&input->pointer, pointer) ||
                       !hv_same_aim(&input->pointer, pointer) ||
                       input->pointer.view != pointer->view;
    if (moved) {
        ctx->hover.stale = true;
        ctx->wants_redraw |= ctx->hover.follows_pointer;
    }
    input->pointer = *pointer;
    input->has_pointer = true;
    if (input->context_pressed && pointer->kind != HELVE_POINTER_RAY) {
        const helve_vec2 travel =
            helve_vec2_sub(pointer->position_px, input->context_hit.pointer_px);
        input->context_pressed = helve_vec2_length(travel) <= CONTEXT_CLICK_SLACK_PX;
    }
    hv_move_grab(ctx, pointer);
    return (moved && hv_move_over_menu(ctx)) || hv_has_grab(ctx);
}

bool hv_warp_pointer(helve_context *ctx, const helve_pointer *pointer) {
    hv_warp_grab(ctx, pointer);
    return hv_move_pointer(ctx, pointer);
}

static bool press_on_shapes(helve_context *ctx, const helve_pointer *pointer, uint32_t button,
                            uint32_t click_count) {
    hv_input *input = &ctx->input;
    if (button == HELVE_BUTTON_PRIMARY) {
        set_sweeping(ctx, pointer, false);
    }
    hv_update_hover(ctx);
    if (hv_press_on_menu(ctx)) {
        return true;
    }
    if (button == HELVE_BUTTON_SECONDARY) {
        input->context_pressed = ctx->hover.found;
        input->context_hit = ctx->hover.hit;
    }
    if (button != HELVE_BUTTON_PRIMARY) {
        return false;
    }
    if (!ctx->hover.found) {
        set_sweeping(ctx, pointer, !input->ui_has_pointer);
        if (!input->ui_has_pointer) {
            helve_set_focus(ctx, 0, 0, 0);
        }
        return false;
    }
    return hv_grab(ctx, &ctx->hover.hit, pointer, click_count);
}

bool hv_press_button(helve_context *ctx, const helve_pointer *pointer, uint32_t button,
                     uint32_t click_count) {
    hv_input *input = &ctx->input;
    /* The button that holds the drag cannot go down again unless its release was missed. */
    if (button == HELVE_BUTTON_PRIMARY && hv_grab_is_held_by(ctx, pointer)) {
        hv_commit_grab(ctx);
    }
    hv_move_pointer(ctx, pointer);
    const bool taken = hv_has_grab(ctx) ? hv_press_in_grab(ctx, button)
                                        : press_on_shapes(ctx, pointer, button, click_count);
    hv_buttons spare;
    hv_buttons *buttons = buttons_of(input, pointer, &spare);
    buttons->held |= button;
    buttons->taken = taken ? buttons->taken | button : buttons->taken & ~button;
    return taken;
}

void hv_give_button_back(helve_context *ctx, const helve_pointer *pointer) {
    hv_buttons spare;
    buttons_of(&ctx->input, pointer, &spare)->taken &= ~(uint32_t)HELVE_BUTTON_PRIMARY;
    set_sweeping(ctx, pointer, true);
}

static void lift_touch(helve_context *ctx, const helve_pointer *pointer) {
    if (pointer->kind == HELVE_POINTER_TOUCH && hv_same_pointer(&ctx->input.pointer, pointer)) {
        ctx->input.has_pointer = false;
        ctx->hover.stale = true;
    }
}

bool hv_release_button(helve_context *ctx, const helve_pointer *pointer, uint32_t button) {
    hv_input *input = &ctx->input;
    hv_move_pointer(ctx, pointer);
    hv_buttons spare;
    hv_buttons *buttons = buttons_of(input, pointer, &spare);
    hv_release_on_menu(ctx);
    bool taken = buttons->taken & button;
    buttons->held &= ~button;
    buttons->taken &= ~button;
    if (button == HELVE_BUTTON_PRIMARY) {
        set_sweeping(ctx, pointer, false);
        taken |= hv_release_grab(ctx, pointer);
    } else if (button == HELVE_BUTTON_SECONDARY && input->context_pressed) {
        input->context_pressed = false;
        if (hv_hovers(ctx, &input->context_hit)) {
            hv_queue_context_click(ctx, &input->context_hit);
        }
    }
    lift_touch(ctx, pointer);
    return taken;
}

bool hv_poll_pointer(helve_context *ctx, const helve_pointer *pointer, uint32_t buttons) {
    hv_input *input = &ctx->input;
    hv_buttons spare;
    uint32_t held = buttons_of(input, pointer, &spare)->held;
    if (hv_grab_is_held_by(ctx, pointer)) {
        held |= HELVE_BUTTON_PRIMARY;
    }
    bool used = hv_move_pointer(ctx, pointer);
    for (uint32_t changed = held ^ buttons; changed != 0; changed &= changed - 1) {
        const uint32_t button = changed & (0U - changed);
        used |= buttons & button ? hv_press_button(ctx, pointer, button, 1)
                                 : hv_release_button(ctx, pointer, button);
    }
    if (buttons == 0) {
        lift_touch(ctx, pointer);
    }
    return used;
}

bool hv_lose_pointer(helve_context *ctx, const helve_pointer *pointer) {
    const bool held = hv_grab_follows(ctx, pointer) && hv_cancel_grab(ctx);
    if (pointer->kind == HELVE_POINTER_TOUCH) {
        hv_buttons spare;
        buttons_of(&ctx->input, pointer, &spare)->held = 0;
    }
    ctx->input.context_pressed = false;
    set_sweeping(ctx, pointer, false);
    lift_touch(ctx, pointer);
    return held;
}
