/* Shares the pointer between the widgets, the handles and the host's camera, in that order. */
#include "adapter.h"

#define BUTTON_COUNT 3 /* Dear ImGui's first three are in the order of helve's bits */

helve_pointer hv_imgui_get_pointer() {
    const ImGuiIO &io = ImGui::GetIO();
    helve_pointer pointer = {};
#if IMGUI_VERSION_NUM >= 18950
    pointer.kind = io.MouseSource == ImGuiMouseSource_TouchScreen ? HELVE_POINTER_TOUCH
                   : io.MouseSource == ImGuiMouseSource_Pen       ? HELVE_POINTER_PEN
                                                                  : HELVE_POINTER_MOUSE;
#endif
    /* A pointer that has left has no position, but its release still needs one. */
    const ImVec2 position = ImGui::IsMousePosValid() ? io.MousePos : GImGui->MouseLastValidPos;
    pointer.position_px = helve_v2(position.x, position.y);
    return pointer;
}

void hv_imgui_cover(helve_context *ctx, helve_id view, bool covered) {
    helve_input input = hv_input_of_type(HELVE_INPUT_COVER);
    input.view = view;
    input.ui_has_pointer = covered;
    helve_feed(ctx, &input);
}

/* Who has it */

static hv_imgui_spot find_spot() {
    const ImGuiContext &g = *GImGui;
    const bool is_in_window =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow |
                               ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        g.HoveredWindow->InnerRect.Contains(g.IO.MousePos);
    return {is_in_window ? g.HoveredWindow->ID : 0,
            !g.IO.WantCaptureMouse && g.Viewports[0]->GetMainRect().Contains(g.IO.MousePos)};
}

static bool is_in(const helve_imgui *imgui, hv_imgui_spot spot, ImGuiID place) {
    return place == imgui->id ? spot.is_behind : place == spot.window;
}

static bool is_backdrop_pressed() {
    const ImGuiContext &g = *GImGui;
    return g.ActiveId == g.HoveredId && g.HoveredIdAllowOverlap &&
           g.ActiveIdWindow == g.HoveredWindow;
}

static bool is_widget_held(const helve_imgui *imgui) {
    const ImGuiContext &g = *GImGui;
    const bool is_window_at_rest =
        g.ActiveIdWindow && g.ActiveId == g.ActiveIdWindow->MoveId && !g.MovingWindow;
    return g.ActiveId != 0 && g.ActiveId != imgui->id && g.ActiveId != imgui->pointer.backdrop &&
           !g.ActiveIdAllowOverlap && !is_backdrop_pressed() && !is_window_at_rest;
}

/* Of the widgets so far in this frame. */
static bool is_on_widget(const helve_imgui *imgui) {
    return is_widget_held(imgui) || (GImGui->HoveredId != 0 && !GImGui->HoveredIdAllowOverlap);
}

/* The widgets that are still to come are taken to be where they were. */
static bool may_be_on_widget(const helve_imgui *imgui) {
    return is_on_widget(imgui) || (imgui->pointer.was_on_widget && GImGui->HoveredWindow);
}

static bool is_pointed_at(const helve_imgui *imgui, const hv_imgui_call &call) {
    return is_in(imgui, imgui->pointer.spot, call.place) && !call.is_disabled &&
           !call.has_stopped && call.rect.Contains(ImGui::GetIO().MousePos);
}

static bool is_any_pointed_at(const helve_imgui *imgui) {
    for (uint32_t i = 0; i < imgui->calls.count; i++) {
        if (is_pointed_at(imgui, imgui->calls.items[i])) {
            return true;
        }
    }
    return false;
}

/* The start of a frame */

void hv_imgui_feed_position(helve_imgui *imgui) {
    helve_context *ctx = imgui->ctx;
    imgui->pointer.spot = find_spot();
    imgui->pointer.fed_presses = false;
    if (ImGui::GetIO().AppFocusLost) {
        helve_feed_focus_lost(ctx);
    }
    const helve_pointer pointer = hv_imgui_get_pointer();
    const bool is_lifted = pointer.kind == HELVE_POINTER_TOUCH && !ImGui::IsAnyMouseDown();
    if (ImGui::IsMousePosValid() && !is_lifted) {
        hv_feed_pointer(ctx, HELVE_INPUT_MOVE, pointer, 0, 0);
    } else {
        helve_feed_leave(ctx);
    }
    for (uint32_t i = 0; i < imgui->calls.count; i++) {
        const hv_imgui_call &call = imgui->calls.items[i];
        hv_imgui_cover(ctx, call.view, !is_pointed_at(imgui, call));
    }
    /* While a drag that a command started is the active item, a click anywhere confirms it. */
    helve_feed_ui(ctx, !helve_get_gesture(ctx).by_command &&
                           (!is_any_pointed_at(imgui) || may_be_on_widget(imgui)));
}

static void feed_presses(helve_imgui *imgui) {
    const ImGuiIO &io = ImGui::GetIO();
    for (int i = 0; i < BUTTON_COUNT && !imgui->pointer.fed_presses; i++) {
        if (io.MouseClicked[i]) {
            hv_feed_pointer(imgui->ctx, HELVE_INPUT_PRESS, hv_imgui_get_pointer(), 1U << i,
                            io.MouseClickedCount[i]);
        }
    }
    imgui->pointer.fed_presses = true;
}

void hv_imgui_feed_buttons(helve_imgui *imgui) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (ImGui::GetIO().MouseReleased[i]) {
            hv_feed_pointer(imgui->ctx, HELVE_INPUT_RELEASE, hv_imgui_get_pointer(), 1U << i, 1);
        }
    }
    if (helve_has_capture(imgui->ctx)) {
        feed_presses(imgui);
    }
}

/* What a hovered handle has no use for: the wheel, other buttons, and a drag that passes by. */
static bool is_steering() {
    const ImGuiIO &io = ImGui::GetIO();
    bool steering = io.MouseWheel != 0 || io.MouseWheelH != 0;
    for (int i = 0; i < ImGuiMouseButton_COUNT; i++) {
        steering |= io.MouseDown[i] && !(i == ImGuiMouseButton_Left && io.MouseClicked[i]);
    }
    return steering;
}

void hv_imgui_claim_pointer(helve_imgui *imgui) {
    static const ImGuiMouseCursor shapes[HV_CURSOR_COUNT] = {
        ImGuiMouseCursor_Arrow, ImGuiMouseCursor_Hand, ImGuiMouseCursor_ResizeAll,
        ImGuiMouseCursor_Hand, ImGuiMouseCursor_Hand};
    ImGuiContext &g = *GImGui;
    helve_context *ctx = imgui->ctx;
    imgui->pointer.is_wanted = g.ActiveId == imgui->id || helve_has_capture(ctx) ||
                               (!is_steering() && helve_get_hovered(ctx));
    if (imgui->pointer.is_wanted) {
        g.IO.WantCaptureMouse = g.IO.WantCaptureMouseUnlessPopupClose = true;
        /* A widget that allows overlap stands back if another was hovered in the last frame. */
        g.HoveredIdPreviousFrame = imgui->id;
        ImGui::SetMouseCursor(shapes[hv_wanted_cursor(ctx)]);
    }
}

/* During the frame, and at its end */

void hv_imgui_offer_pointer(helve_imgui *imgui, const hv_imgui_call &call) {
    if (imgui->pointer.fed_presses || !is_pointed_at(imgui, call)) {
        return;
    }
    helve_feed_ui(imgui->ctx, may_be_on_widget(imgui));
    if (!may_be_on_widget(imgui)) {
        feed_presses(imgui);
    }
}

void hv_imgui_settle_pointer(helve_imgui *imgui) {
    helve_context *ctx = imgui->ctx;
    hv_imgui_pointer &pointer = imgui->pointer;
    if (GImGui->ActiveId != 0 && is_backdrop_pressed()) {
        pointer.backdrop = GImGui->ActiveId;
    }
    const bool on_widget = is_on_widget(imgui);
    if (on_widget && helve_has_capture(ctx) && !helve_get_gesture(ctx).by_command) {
        /* The pointer came onto a later widget in the very frame of its press. */
        helve_feed_command(ctx, HELVE_COMMAND_CANCEL);
    } else if (!on_widget && !pointer.fed_presses && is_any_pointed_at(imgui)) {
        helve_feed_ui(ctx, false);
        feed_presses(imgui);
    }
    if (!pointer.was_down) {
        const bool is_taken = on_widget || pointer.is_wanted || helve_has_capture(ctx);
        pointer.pressed = is_taken ? hv_imgui_spot{} : pointer.spot;
    }
    pointer.was_down = ImGui::IsAnyMouseDown();
    pointer.was_on_widget = on_widget;
}

bool helve_imgui_is_pointer_free(helve_imgui *imgui, helve_imgui_place place) {
    hv_imgui_hook(imgui);
    const hv_imgui_pointer &pointer = imgui->pointer;
    const ImGuiID asked = place == HELVE_IMGUI_IN_WINDOW ? GImGui->CurrentWindow->ID : imgui->id;
    if (helve_has_capture(imgui->ctx)) {
        return false;
    }
    return pointer.was_down ? is_in(imgui, pointer.pressed, asked) && !is_widget_held(imgui)
                            : is_in(imgui, pointer.spot, asked) && !pointer.is_wanted &&
                                  !may_be_on_widget(imgui);
}
