/* Who gets the keys and the text. */
#include "adapters/imgui/app.h"

static const ImVec2 centre = {200, 200};

static bool is_shortcut(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 19070
    return ImGui::Shortcut(key, ImGuiInputFlags_RouteGlobal);
#else
    return ImGui::Shortcut(key, 0, ImGuiInputFlags_RouteGlobal);
#endif
}

/* As SDL 3, which sends text only while a text field asks for it. */
static bool sends_text;

static void listen_for_text_requests() {
    sends_text = false;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_SetImeDataFn = [](ImGuiContext *, ImGuiViewport *,
                                                      ImGuiPlatformImeData *data) {
        sends_text = data->WantVisible;
    };
#elif IMGUI_VERSION_NUM >= 19100
    app::io().PlatformSetImeDataFn = [](ImGuiContext *, ImGuiViewport *,
                                        ImGuiPlatformImeData *data) {
        sends_text = data->WantVisible;
    };
#else
    app::io().SetPlatformImeDataFn = [](ImGuiViewport *, ImGuiPlatformImeData *data) {
        sends_text = data->WantVisible;
    };
#endif
}

TEST(the_platform_is_asked_for_text_from_the_press_to_the_end_of_the_drag) {
    for (const auto place : {HELVE_IMGUI_IN_WINDOW, HELVE_IMGUI_BEHIND_WINDOWS}) {
        app a;
        object box;
        listen_for_text_requests();
        const auto content = [&] { a.manipulate(&box, place); };
        place == HELVE_IMGUI_IN_WINDOW ? a.run_in_window(content) : a.run(content);
        a.move(arrow);
        assert_false(sends_text || app::io().WantCaptureKeyboard);
        app::io().AddMouseButtonEvent(0, true);
        a.frame();
        assert_true(sends_text);
        a.tap(ImGuiKey_2, '2');
        assert_true(sends_text && app::io().WantTextInput && app::io().WantCaptureKeyboard);
        a.tap(ImGuiKey_Enter);
        assert_false(sends_text);
        assert_near(box.x(), 2, 0);
    }
}

TEST(keys_and_text_that_come_at_once_keep_their_order) {
    for (const bool trickles : {true, false}) {
        app a;
        object box;
        app::io().ConfigInputTrickleEventQueue = trickles;
        a.run_in_window([&] { a.manipulate(&box); });
        a.start_drag(centre, {230, 220});
        app::io().AddInputCharacter('2');
        app::io().AddKeyEvent(ImGuiKey_Tab, true);
        app::io().AddInputCharactersUTF8("\t34");
        app::io().AddKeyEvent(ImGuiKey_Backspace, true);
        app::io().AddKeyEvent(ImGuiKey_Enter, true);
        a.settle();
        assert_true(box.statuses & HELVE_COMMITTED);
        assert_near(box.x(), 2, 1e-5);
        assert_near(box.y(), 3, 1e-5);
    }
}

TEST(a_held_backspace_repeats) {
    app a;
    object box;
    a.run_in_window([&] { a.manipulate(&box); });
    a.start_drag(arrow, pulled);
    app::io().AddInputCharactersUTF8("777");
    app::io().AddKeyEvent(ImGuiKey_Backspace, true);
    app::io().DeltaTime = 0.2F;
    a.settle();
    assert_near(box.x(), 1, 1e-5);
}

TEST(typing_reaches_no_field_and_no_navigation) {
    for (const bool before : {true, false}) {
        app a;
        object box;
        char name[16] = "box";
        bool activated = false;
        app::io().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
        const auto widgets = [&] {
            activated |= ImGui::Button("Delete");
            ImGui::InputText("Name", name, sizeof name);
        };
        a.run_in_window([&] {
            before ? widgets() : void();
            a.manipulate(&box);
            before ? void() : widgets();
        });
        a.drag({100, 40}, {100, 40});
        assert_true(app::io().WantTextInput); /* the field is being edited */
        a.start_drag(centre, {230, 220});
        const ImGuiID focused = GImGui->NavId;
        a.tap(ImGuiKey_2, '2');
        a.tap(ImGuiKey_Tab);
        a.tap(ImGuiKey_UpArrow);
        a.tap(ImGuiKey_3, '3');
        a.tap(ImGuiKey_Enter);
        a.button(false);
        assert_int_equal(GImGui->NavId, focused);
        assert_false(activated || ImGui::IsAnyItemActive());
        assert_string_equal(name, "box");
        assert_near(box.x(), 2, 1e-5);
        assert_near(box.y(), 3, 1e-5);
    }
}

TEST(a_drag_fires_no_shortcut_however_the_host_asks_and_leaves_them_working) {
    app a;
    object box;
    int seen = 0;
    const auto ask = [&] {
        for (const ImGuiKey key : {ImGuiKey_W, ImGuiKey_Escape}) {
            seen += is_shortcut(key) + ImGui::IsKeyPressed(key) + ImGui::IsKeyDown(key);
        }
        seen += app::io().InputQueueCharacters.Size;
    };
    a.run_in_window([&] {
        ask();
        a.manipulate(&box);
        ask();
    });
    a.start_drag(arrow, pulled);
    a.tap(ImGuiKey_W, 'w');
    app::io().AddKeyEvent(ImGuiKey_Escape, true);
    app::io().DeltaTime = 0.2F; /* long enough to repeat */
    a.settle();
    app::io().AddKeyEvent(ImGuiKey_Escape, false);
    a.button(false);
    assert_true(box.statuses & HELVE_CANCELLED);
    assert_int_equal(seen, 0);
    a.tap(ImGuiKey_W, 'w');
    assert_int_equal(seen, 8);
}

TEST(the_host_still_sees_modifiers_and_keys_that_it_held_before_the_drag) {
    app a;
    object box;
    bool seen = false;
    a.run_in_window([&] {
        a.manipulate(&box);
        seen = ImGui::IsKeyDown(ImGuiKey_LeftCtrl) && ImGui::IsKeyDown(ImGuiKey_V);
    });
    app::io().AddKeyEvent(ImGuiKey_V, true);
    a.start_drag(arrow, pulled);
    app::io().AddKeyEvent(ImGuiKey_LeftCtrl, true);
    app::io().DeltaTime = 0.2F;
    a.settle();
    assert_true(seen);
}

TEST(a_snap_stays_if_the_last_move_and_both_releases_come_in_one_frame) {
    app a;
    object box;
    app::io().ConfigMacOSXBehaviors = false;
    a.run_in_window([&] { a.manipulate(&box); });
    app::io().AddKeyEvent(ImGuiMod_Ctrl, true);
    a.start_drag(arrow, {310, 200});
    app::io().AddMousePosEvent(367, 200);
    app::io().AddKeyEvent(ImGuiMod_Ctrl, false);
    a.button(false);
    assert_near(box.x(), 1, 1e-5);
}

TEST(after_a_drag_tab_and_the_arrows_are_the_hosts) {
    app a;
    object box;
    float speed = 1;
    a.run_in_window([&] {
        ImGui::InputFloat("Speed", &speed);
        a.manipulate(&box);
    });
    a.drag(arrow, pulled);
    a.tap(ImGuiKey_RightArrow);
    a.tap(ImGuiKey_Tab);
    assert_near(box.x(), 1, 1e-5);
    assert_true(ImGui::IsAnyItemActive());
}

TEST(a_focused_handle_has_the_arrows_and_tab_while_its_window_has_the_focus) {
    app a;
    object box;
    float speed = 1;
    a.gizmo.takes_focus = true;
    a.run([&] {
        app::in_window("other", {400, 0}, [] {});
        app::in_window("scene", {0, 0}, [&] {
            ImGui::InputFloat("Speed", &speed);
            a.manipulate(&box);
        });
    });
    a.drag(arrow, pulled);
    a.tap(ImGuiKey_RightArrow);
    assert_near(box.x(), 1.01, 1e-5);
    ImGui::SetWindowFocus("other");
    a.tap(ImGuiKey_RightArrow);
    assert_near(box.x(), 1.01, 1e-5);
    ImGui::SetWindowFocus("scene");
    a.tap(ImGuiKey_Tab);
    assert_false(ImGui::IsAnyItemActive());
}

static void start_along_x(helve_context *ctx) {
    const ImVec2 at = ImGui::GetMousePos();
    helve_start_gizmo_drag(ctx, 0, helve_id_of("gizmo"), HELVE_TRANSLATE_X, {at.x, at.y});
}

TEST(a_drag_that_a_shortcut_starts_does_not_type_its_letter_and_a_click_anywhere_confirms) {
    app a;
    object box;
    bool clicked = false;
    a.run([&] {
        app::in_window("scene", {0, 0}, [&] { a.edit_in_view(0, &box); });
        app::in_window("other", {400, 0}, [&] { clicked |= ImGui::Button("All", {380, 380}); });
        if (ImGui::IsKeyPressed(ImGuiKey_G)) {
            start_along_x(a.ctx);
        }
    });
    app::io().AddMousePosEvent(350, 100);
    a.tap(ImGuiKey_G, 'g');
    a.drag({450, 100}, {450, 100});
    assert_true(box.statuses & HELVE_COMMITTED);
    assert_near(box.x(), 1, 1e-5);
    assert_false(clicked);
}

TEST(a_drag_that_is_pulled_out_of_a_button_ends_with_the_release) {
    app a;
    object box;
    a.run_in_window([&] {
        a.edit_in_view(0, &box);
        ImGui::Button("Move", {100, 100});
        if (ImGui::IsItemActivated()) {
            start_along_x(a.ctx);
        }
    });
    a.drag(nothing, {nothing.x + 100, nothing.y});
    assert_true(box.statuses & HELVE_COMMITTED);
    assert_near(box.x(), 1, 1e-5);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_platform_is_asked_for_text_from_the_press_to_the_end_of_the_drag),
        cmocka_unit_test(keys_and_text_that_come_at_once_keep_their_order),
        cmocka_unit_test(a_held_backspace_repeats),
        cmocka_unit_test(typing_reaches_no_field_and_no_navigation),
        cmocka_unit_test(a_drag_fires_no_shortcut_however_the_host_asks_and_leaves_them_working),
        cmocka_unit_test(the_host_still_sees_modifiers_and_keys_that_it_held_before_the_drag),
        cmocka_unit_test(a_snap_stays_if_the_last_move_and_both_releases_come_in_one_frame),
        cmocka_unit_test(after_a_drag_tab_and_the_arrows_are_the_hosts),
        cmocka_unit_test(a_focused_handle_has_the_arrows_and_tab_while_its_window_has_the_focus),
        cmocka_unit_test(
            a_drag_that_a_shortcut_starts_does_not_type_its_letter_and_a_click_anywhere_confirms),
        cmocka_unit_test(a_drag_that_is_pulled_out_of_a_button_ends_with_the_release),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
