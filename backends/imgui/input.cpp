#include "adapter.h"

#include <helve/view.h>

/* Chiefly for the hovered id, which is how a widget stops a press from moving its window. */
#include <imgui_internal.h>

#define BUTTON_COUNT 3 /* Dear ImGui's first three are in the order of helve's bits */

static const hv_key_binding bindings[] = {
    {ImGuiKey_Escape, HELVE_COMMAND_CANCEL},
    {ImGuiKey_Enter, HELVE_COMMAND_CONFIRM},
    {ImGuiKey_KeypadEnter, HELVE_COMMAND_CONFIRM},
    {ImGuiKey_Backspace, HELVE_COMMAND_ERASE},
    {ImGuiKey_Tab, HELVE_COMMAND_NEXT},
    {ImGuiKey_LeftArrow, HELVE_COMMAND_LEFT},
    {ImGuiKey_RightArrow, HELVE_COMMAND_RIGHT},
    {ImGuiKey_UpArrow, HELVE_COMMAND_UP},
    {ImGuiKey_DownArrow, HELVE_COMMAND_DOWN},
};

helve_imgui *helve_imgui_create(helve_context *ctx) {
    auto *imgui = static_cast<helve_imgui *>(hv_reallocate(ctx, nullptr, sizeof(helve_imgui)));
    if (!imgui) {
        return nullptr;
    }
    const helve_allocator allocator = helve_get_allocator(ctx);
    *imgui = helve_imgui{ctx, helve_flattener_create(&allocator), -1, -1, -1, 0};
    if (!imgui->flattener) {
        hv_report_no_memory(ctx);
        helve_imgui_destroy(imgui);
        return nullptr;
    }
    return imgui;
}

void helve_imgui_destroy(helve_imgui *imgui) {
    if (imgui) {
        helve_flattener_destroy(imgui->flattener);
        hv_reallocate(imgui->ctx, imgui, 0);
    }
}

static bool first_in_this_frame(int *last_frame) {
    const bool first = *last_frame != ImGui::GetFrameCount();
    *last_frame = ImGui::GetFrameCount();
    return first;
}

static helve_pointer current_pointer() {
    const ImGuiIO &io = ImGui::GetIO();
    helve_pointer pointer = {};
    pointer.kind = io.MouseSource == ImGuiMouseSource_TouchScreen ? HELVE_POINTER_TOUCH
                   : io.MouseSource == ImGuiMouseSource_Pen       ? HELVE_POINTER_PEN
                                                                  : HELVE_POINTER_MOUSE;
    /* A pointer that has left has no position, but its release still needs one. */
    const ImVec2 position = ImGui::IsMousePosValid() ? io.MousePos : GImGui->MouseLastValidPos;
    pointer.position_px = helve_v2(position.x, position.y);
    return pointer;
}

static void feed_presses(helve_imgui *imgui) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (ImGui::IsMouseClicked(i)) {
            imgui->held_buttons |= 1U << i;
            hv_feed_pointer(imgui->ctx, HELVE_INPUT_PRESS, current_pointer(), 1U << i,
                            static_cast<uint32_t>(ImGui::GetMouseClickedCount(i)));
        }
    }
}

static void feed_releases(helve_imgui *imgui) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (imgui->held_buttons & 1U << i && !ImGui::IsMouseDown(i)) {
            imgui->held_buttons &= ~(1U << i);
            hv_feed_pointer(imgui->ctx, HELVE_INPUT_RELEASE, current_pointer(), 1U << i, 1);
        }
    }
}

static void feed_keys(helve_context *ctx) {
    const ImGuiIO &io = ImGui::GetIO();
    for (const ImWchar character : io.InputQueueCharacters) {
        /* Some platforms send Tab, Enter and Backspace as characters too. */
        if (character >= ' ') {
            hv_feed_character(ctx, character);
        }
    }
    for (const hv_key_binding &binding : bindings) {
        if (ImGui::IsKeyPressed(static_cast<ImGuiKey>(binding.key))) {
            hv_feed_key(ctx, &binding, 1, binding.key, io.KeyShift);
        }
    }
}

/* What does not depend on the view. The UI has the pointer until one of the views claims it. */
static void feed_common(helve_imgui *imgui) {
    helve_context *ctx = imgui->ctx;
    const ImGuiIO &io = ImGui::GetIO();
    if (io.AppFocusLost) {
        helve_feed_focus_lost(ctx);
    }
    helve_feed_modifiers(
        ctx, helve_modifiers_from_keys(io.KeyShift, io.KeyCtrl || io.KeySuper, io.KeyAlt));
    const helve_pointer pointer = current_pointer();
    const bool is_lifted = pointer.kind == HELVE_POINTER_TOUCH && !ImGui::IsAnyMouseDown();
    if (ImGui::IsMousePosValid() && !is_lifted) {
        hv_feed_pointer(ctx, HELVE_INPUT_MOVE, pointer, 0, 0);
    } else {
        helve_feed_leave(ctx);
    }
    feed_releases(imgui);
    helve_feed_ui(ctx, true);
}

static helve_rect place_rect(helve_imgui_place place) {
    const ImRect rect =
        place == HELVE_IMGUI_IN_WINDOW
            ? ImGui::GetCurrentWindowRead()->InnerRect
            : static_cast<ImGuiViewportP *>(ImGui::GetMainViewport())->GetMainRect();
    return helve_rect{rect.Min.x, rect.Min.y, rect.GetWidth(), rect.GetHeight()};
}

static bool has_pointer(helve_imgui_place place, helve_rect rect, ImGuiID own_id) {
    const helve_vec2 at = current_pointer().position_px;
    if (at.x < rect.x || at.y < rect.y || at.x >= rect.x + rect.width ||
        at.y >= rect.y + rect.height) {
        return false;
    }
    if (place != HELVE_IMGUI_IN_WINDOW) {
        return !ImGui::GetIO().WantCaptureMouse;
    }
    const ImGuiID hovered = ImGui::GetHoveredID();
    return ImGui::IsWindowHovered() && (hovered == 0 || hovered == own_id);
}

static bool has_keyboard(helve_imgui_place place) {
    const ImGuiIO &io = ImGui::GetIO();
    return place == HELVE_IMGUI_IN_WINDOW ? ImGui::IsWindowFocused() && !ImGui::IsAnyItemActive()
                                          : !io.WantCaptureKeyboard && !io.WantTextInput;
}

bool helve_imgui_new_frame(helve_imgui *imgui, helve_imgui_place place, helve_view *view) {
    static const ImGuiMouseCursor shapes[HV_CURSOR_COUNT] = {
        ImGuiMouseCursor_Arrow, ImGuiMouseCursor_Hand, ImGuiMouseCursor_ResizeAll,
        ImGuiMouseCursor_Hand, ImGuiMouseCursor_Hand};
    helve_context *ctx = imgui->ctx;
    if (view->viewport_px.width == 0 && view->viewport_px.height == 0) {
        view->viewport_px = place_rect(place);
    }
    view->display_scale = ImGui::GetIO().DisplayFramebufferScale.x;

    if (first_in_this_frame(&imgui->common_frame)) {
        feed_common(imgui);
    }
    const ImGuiID own_id = ImHashStr("helve");
    const bool pointed_at = has_pointer(place, view->viewport_px, own_id);
    if (pointed_at) {
        helve_feed_ui(ctx, false);
    }
    if ((pointed_at || helve_has_capture(ctx)) && first_in_this_frame(&imgui->pointer_frame)) {
        feed_presses(imgui);
    }
    if ((has_keyboard(place) || helve_has_capture(ctx)) &&
        first_in_this_frame(&imgui->keys_frame)) {
        feed_keys(ctx);
    }
    if (place == HELVE_IMGUI_IN_WINDOW && pointed_at && helve_get_hovered(ctx)) {
        ImGui::SetHoveredID(own_id);
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            ImGui::SetWindowFocus();
        }
    }
    if (hv_wanted_cursor(ctx) != HELVE_CURSOR_DEFAULT) {
        ImGui::SetMouseCursor(shapes[hv_wanted_cursor(ctx)]);
    }
    return view->viewport_px.width > 0 && view->viewport_px.height > 0;
}

helve_status helve_imgui_manipulate(helve_imgui *imgui, const float view[16],
                                    const float projection[16], float matrix[16],
                                    const helve_imgui_options *options) {
    helve_context *ctx = imgui->ctx;
    if (!view || !projection) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_imgui_manipulate needs a view and a projection matrix.");
        return HELVE_REFUSED;
    }
    /* This is compiled into the host, so the host's struct is always the size of ours. */
    const helve_imgui_options given = options ? *options : helve_imgui_options{};
    helve_view camera = {};
    camera.struct_size = sizeof camera;
    camera.depth_zero_to_one = given.depth_zero_to_one;
    camera.reversed_depth = given.reversed_depth;
    camera.flip_y = given.flip_y;
    camera.id = ImGui::GetID("helve");
    camera.viewport_px = given.viewport_px;
    camera.view = helve_mat4_from_floats(view);
    camera.projection = helve_mat4_from_floats(projection);
    if (!helve_imgui_new_frame(imgui, given.place, &camera)) {
        helve_remove_view(ctx, camera.id);
        return 0;
    }
    helve_begin(ctx, &camera);
    const helve_status status = helve_gizmo_matrix_f(ctx, camera.id, matrix, given.gizmo);
    helve_end(ctx);
    helve_imgui_draw(imgui, helve_get_draw_data(ctx, camera.id),
                     given.place == HELVE_IMGUI_IN_WINDOW ? ImGui::GetWindowDrawList()
                                                          : ImGui::GetBackgroundDrawList());
    return status;
}
