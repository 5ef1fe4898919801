/* Keys and text: a drag has them all, and a focused handle those that it uses. */
#include "adapter.h"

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

/* Modifiers stay with everyone, so that the host can bind them too. */
static bool can_be_taken(int key) {
    return key >= ImGuiKey_Keyboard_BEGIN && key < ImGuiKey_Keyboard_END &&
           (key < ImGuiKey_LeftCtrl || key > ImGuiKey_RightSuper);
}

static bool has_keyboard(const helve_imgui *imgui) {
    const ImGuiContext &g = *GImGui;
    const ImGuiID window = g.NavWindow && g.ActiveId == 0 ? g.NavWindow->ID : 0;
    const ImGuiID behind = g.IO.WantCaptureKeyboard || g.IO.WantTextInput ? 0 : imgui->id;
    for (uint32_t i = 0; i < imgui->calls.count; i++) {
        const hv_imgui_call &call = imgui->calls.items[i];
        if ((call.place == window || call.place == behind) && !call.is_disabled &&
            !call.has_stopped) {
            return true;
        }
    }
    return false;
}

/* `fed` marks the keys that have had their turn in this frame. */
static void feed_key(helve_imgui *imgui, int number, bool fed[ImGuiKey_NamedKey_COUNT]) {
    const ImGuiIO &io = ImGui::GetIO();
    const auto key = static_cast<ImGuiKey>(number);
    if (!can_be_taken(key) || fed[key - ImGuiKey_NamedKey_BEGIN] ||
        ImGui::GetKeyPressedAmount(key, io.KeyRepeatDelay, io.KeyRepeatRate) == 0) {
        return;
    }
    fed[key - ImGuiKey_NamedKey_BEGIN] = true;
    /* A key that was down before the drag stays visible, as a modifier of the host's own. */
    if (hv_feed_key(imgui->ctx, bindings, IM_ARRAYSIZE(bindings), key, io.KeyShift) &&
        ImGui::GetKeyData(key)->DownDuration == 0) {
        ImGui::SetKeyOwner(key, imgui->id, ImGuiInputFlags_LockUntilRelease);
        ImGui::NavMoveRequestCancel();
    }
}

/* Feeds the character at `index` of the frame's text, and takes it out if it was used. Returns the
 * index of the next. */
static int feed_character(helve_context *ctx, int index) {
    ImVector<ImWchar> &text = ImGui::GetIO().InputQueueCharacters;
    if (index == text.Size) {
        return index;
    }
    /* Some platforms send Tab, Enter and Backspace as characters too. */
    const bool is_control = text[index] < ' ' || text[index] == 0x7F;
    if (is_control || !hv_feed_character(ctx, text[index])) {
        return index + 1;
    }
    text.erase(text.Data + index);
    return index;
}

void hv_imgui_feed_keys(helve_imgui *imgui) {
    const ImGuiContext &g = *GImGui;
    helve_context *ctx = imgui->ctx;
    helve_feed_modifiers(
        ctx, helve_modifiers_from_keys(g.IO.KeyShift, g.IO.KeyCtrl || g.IO.KeySuper, g.IO.KeyAlt));
    if (!helve_has_capture(ctx) && !has_keyboard(imgui)) {
        return;
    }
    bool fed[ImGuiKey_NamedKey_COUNT] = {};
    int next = 0;
    for (const ImGuiInputEvent &event : g.InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_Text) {
            next = feed_character(ctx, next);
        } else if (event.Type == ImGuiInputEventType_Key && event.Key.Down) {
            feed_key(imgui, event.Key.Key, fed);
        }
    }
    /* Repeats make no events, and nor do backends that write the keys' states. */
    const ImGuiKeyData *state = ImGui::GetKeyData(ImGuiKey_Keyboard_BEGIN);
    for (int key = ImGuiKey_Keyboard_BEGIN; key < ImGuiKey_Keyboard_END; key++, state++) {
        if (state->Down) {
            feed_key(imgui, key, fed);
        }
    }
}

/* SDL 3 sends text only while it is asked to, as by a text field. */
static void ask_for_text(helve_vec2 position_px, const ImGuiWindow *window) {
    ImGuiContext &g = *GImGui;
    g.WantTextInputNextFrame = 1;
    g.PlatformImeData.WantVisible = true;
    g.PlatformImeData.InputPos = {static_cast<float>(position_px.x),
                                  static_cast<float>(position_px.y)};
    g.PlatformImeData.InputLineHeight = g.FontSize;
    IM_UNUSED(window);
#if IMGUI_VERSION_NUM >= 19200
    g.PlatformImeData.WantTextInput = true;
    g.PlatformImeData.ViewportId = (window ? window->Viewport : g.Viewports[0])->ID;
#elif defined(IMGUI_HAS_VIEWPORT)
    g.PlatformImeViewport = (window ? window->Viewport : g.Viewports[0])->ID;
#endif
}

/* Dear ImGui holds text back for a frame in which the pointer moves, so the letter of the shortcut
 * that started a drag would be typed into it. */
static void drop_text_of_last_key() {
    ImGuiContext &g = *GImGui;
    if (!g.InputEventsTrail.empty() && !g.InputEventsQueue.empty() &&
        g.InputEventsTrail.back().Type == ImGuiInputEventType_Key &&
        g.InputEventsTrail.back().Key.Down &&
        g.InputEventsQueue[0].Type == ImGuiInputEventType_Text) {
        g.InputEventsQueue.erase(g.InputEventsQueue.Data);
    }
}

void hv_imgui_claim_keys(helve_imgui *imgui, const ImGuiWindow *window) {
    ImGuiContext &g = *GImGui;
    for (int number = ImGuiKey_Keyboard_BEGIN; number < ImGuiKey_Keyboard_END; number++) {
        const auto key = static_cast<ImGuiKey>(number);
        /* One that is ours and down is locked already, and would lose that. */
        if (can_be_taken(key) &&
            !(ImGui::GetKeyData(key)->Down && ImGui::GetKeyOwner(key) == imgui->id)) {
            ImGui::SetKeyOwner(key, imgui->id);
        }
    }
    g.NavWindowingToggleLayer = false; /* Alt is a modifier here, and does not open the menu bar */

    const helve_gesture gesture = helve_get_gesture(imgui->ctx);
    if (gesture.by_command && g.ActiveId != imgui->id) {
        drop_text_of_last_key();
    }
    /* On a touch screen, the request would raise a keyboard over the scene. */
    if (gesture.phase != HELVE_PHASE_NONE && hv_imgui_get_pointer().kind != HELVE_POINTER_TOUCH) {
        ask_for_text(gesture.grab.pointer_px, window);
    }
}
