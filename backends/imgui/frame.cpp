/* What the adapter does at the start and at the end of Dear ImGui's frame. */
#include "adapter.h"

#include <helve/menu.h>

/* Dear ImGui lets a frame have a move, then keys, then buttons, and never another order. */
static void start_frame(helve_imgui *imgui) {
    hv_imgui_feed_position(imgui);
    hv_imgui_feed_keys(imgui);
    hv_imgui_feed_buttons(imgui);
    hv_imgui_claim_pointer(imgui);
}

static bool is_under_modal(ImGuiWindow *window) {
    ImGuiWindow *modal = ImGui::GetTopMostPopupModal();
    return modal && !(window && ImGui::IsWindowWithinBeginStackOf(window->RootWindow, modal));
}

/* A drag is the active item. It becomes that only now, so that later widgets could take the press,
 * and stays so until the button is up, so that a cancelled drag presses nothing else. */
static void hold_active_id(helve_imgui *imgui) {
    ImGuiContext &g = *GImGui;
    helve_context *ctx = imgui->ctx;
    if (helve_has_capture(ctx)) {
        const helve_menu *menu = helve_get_menu(ctx);
        const hv_imgui_call *call = hv_imgui_find_call(
            &imgui->calls, menu ? menu->hit.view : helve_get_gesture(ctx).grab.view);
        ImGuiWindow *window = call ? ImGui::FindWindowByID(call->place) : g.HoveredWindow;
        if (is_under_modal(window) || (call && call->is_disabled)) {
            helve_feed_command(ctx, HELVE_COMMAND_CANCEL);
            return;
        }
        hv_imgui_claim_keys(imgui, window);
        if (g.ActiveId != imgui->id) {
            ImGui::FocusWindow(window);
            ImGui::SetActiveID(imgui->id, window);
            g.ActiveIdNoClearOnFocusLoss = true;
        }
    } else if (g.ActiveId == imgui->id && !g.IO.MouseDown[ImGuiMouseButton_Left]) {
        ImGui::ClearActiveID();
    }
    ImGui::KeepAliveID(imgui->id);
}

static void run_hook(ImGuiContext *, ImGuiContextHook *hook) {
    auto *imgui = static_cast<helve_imgui *>(hook->UserData);
    if (hook->Type == ImGuiContextHookType_NewFramePost) {
        start_frame(imgui);
    } else if (hook->Type == ImGuiContextHookType_EndFramePre) {
        hv_imgui_stop_calls(imgui);
        hv_imgui_settle_pointer(imgui);
        hold_active_id(imgui);
    } else {
        imgui->hooked = nullptr;
    }
}

void hv_imgui_hook(helve_imgui *imgui) {
    if (imgui->hooked == GImGui) {
        return;
    }
    hv_imgui_unhook(imgui);
    imgui->hooked = GImGui;
    static const ImGuiContextHookType types[] = {ImGuiContextHookType_NewFramePost,
                                                 ImGuiContextHookType_EndFramePre,
                                                 ImGuiContextHookType_Shutdown};
    for (const ImGuiContextHookType type : types) {
        ImGuiContextHook hook;
        hook.Type = type;
        hook.Callback = run_hook;
        hook.UserData = imgui;
        ImGui::AddContextHook(GImGui, &hook);
    }
    start_frame(imgui);
}

void hv_imgui_unhook(helve_imgui *imgui) {
    if (!imgui->hooked) {
        return;
    }
    for (const ImGuiContextHook &hook : imgui->hooked->Hooks) {
        if (hook.UserData == imgui) {
            ImGui::RemoveContextHook(imgui->hooked, hook.HookId);
        }
    }
    imgui->hooked = nullptr;
}
