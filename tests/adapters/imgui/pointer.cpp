/* Who gets the pointer: a widget, a handle or the host's camera. */
#include "adapters/imgui/app.h"

static bool button_over_arrow() {
    ImGui::SetCursorScreenPos({230, 188});
    return ImGui::Button("Tool", {60, 24});
}

/* A button over the whole window, as hosts use for their camera. Returns whether it is held. */
static bool backdrop() {
    const ImGuiButtonFlags buttons =
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight;
    ImGui::SetCursorScreenPos({0, 0});
#if IMGUI_VERSION_NUM >= 18970
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton("backdrop", {390, 390}, buttons);
#else
    ImGui::InvisibleButton("backdrop", {390, 390}, buttons | ImGuiButtonFlags_AllowItemOverlap);
    ImGui::SetItemAllowOverlap();
#endif
    return ImGui::IsItemActive();
}

TEST(one_call_moves_a_float_matrix_by_what_the_pointer_travelled) {
    app a;
    object box;
    a.run([&] { a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS); });
    a.drag(arrow, {360, 230});
    assert_near(box.x(), 1, 1e-5);
    assert_near(box.y(), 0, 0);
}

TEST(a_window_over_the_gizmo_takes_the_press) {
    app a;
    object box;
    a.run([&] {
        app::in_window(
            "cover", {230, 150}, [] {}, ImGuiWindowFlags_NoMove);
        a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS);
    });
    a.drag(arrow, pulled);
    assert_near(box.x(), 0, 0);
    /* A drag that began beside the window goes on over it. */
    a.drag({200, 140}, {260, 190});
    assert_near(box.y(), -0.5, 1e-5);
}

TEST(a_window_in_which_the_host_gives_up_the_mouse_lets_it_through) {
    app a;
    object box;
    a.run_in_window([&] {
        ImGui::SetNextFrameWantCaptureMouse(false);
        a.manipulate(&box, HELVE_IMGUI_BEHIND_WINDOWS);
    });
    a.drag(arrow, pulled);
    assert_near(box.x(), 1, 1e-5);
}

TEST(each_window_drags_its_own_gizmo_and_stays_where_it_is) {
    app a;
    object left;
    object right;
    a.run([&] {
        app::in_window("left", {0, 0}, [&] { a.manipulate(&left); });
        app::in_window("right", {400, 0}, [&] { a.manipulate(&right); });
    });
    a.drag({660, 200}, {710, 200});
    a.drag(arrow, {160, 200});
    assert_near(right.x(), 0.5, 1e-5);
    assert_near(left.x(), -1, 1e-5);
    assert_near(ImGui::FindWindowByName("right")->Pos.x, 400, 0);
    assert_near(ImGui::FindWindowByName("left")->Pos.x, 0, 0);
    /* Beside the gizmo, a press still moves the window. */
    a.drag({450, 350}, {470, 350});
    assert_near(ImGui::FindWindowByName("right")->Pos.x, 420, 0);
}

TEST(of_overlapping_windows_the_one_in_front_has_the_pointer_whichever_is_called_last) {
    for (const bool written_out : {false, true}) {
        app a;
        object boxes[2];
        const char *const names[] = {"first", "second"};
        a.run([&] {
            for (unsigned i = 0; i < 2; i++) {
                app::in_window(
                    names[i], {0, 0},
                    [&] { written_out ? a.edit_in_view(i, &boxes[i]) : a.manipulate(&boxes[i]); },
                    ImGuiWindowFlags_NoMove);
            }
        });
        ImGui::SetWindowFocus("first");
        a.drag(arrow, pulled);
        a.drag(arrow, pulled); /* only the window behind has an arrow here now */
        assert_near(boxes[0].x(), 1, 1e-5);
        assert_int_equal(boxes[1].statuses, 0);
    }
}

TEST(a_handle_that_is_clipped_away_is_not_grabbed) {
    app a;
    object box;
    a.run_in_window([&] {
        ImGui::PushClipRect({0, 0}, {240, 400}, true);
        a.manipulate(&box);
        ImGui::PopClipRect();
    });
    a.drag(arrow, pulled);
    assert_int_equal(box.statuses, 0);
}

TEST(a_button_wins_before_or_after_the_call_and_the_gizmo_does_not_light_up_under_it) {
    for (const bool before : {true, false}) {
        app a;
        object box;
        int clicks = 0;
        a.run_in_window([&] {
            clicks += before && button_over_arrow();
            a.manipulate(&box);
            clicks += !before && button_over_arrow();
        });
        a.move(arrow);
        box.statuses = 0;
        a.drag(arrow, {280, 200});
        assert_int_equal(clicks, 1);
        assert_int_equal(box.statuses, 0);
    }
}

TEST(a_button_wins_a_press_that_comes_with_no_hover_before_it) {
    for (const bool before : {true, false}) {
        app a;
        object box;
        int clicks = 0;
        a.run_in_window([&] {
            clicks += before && button_over_arrow();
            a.manipulate(&box);
            clicks += !before && button_over_arrow();
        });
        a.move(nothing);
        a.jump_and_press(arrow);
        a.move({280, 200});
        a.button(false);
        assert_int_equal(clicks, 1);
        assert_false(box.statuses & (HELVE_CHANGED | HELVE_COMMITTED));
    }
}

TEST(a_press_that_comes_straight_from_a_button_grabs_the_handle) {
    app a;
    object box;
    a.run_in_window([&] {
        a.manipulate(&box);
        ImGui::Button("Tool", {100, 100});
    });
    a.move(nothing);
    a.jump_and_press(arrow);
    a.move(pulled);
    assert_near(box.x(), 1, 1e-5);
}

TEST(a_drag_presses_no_button_that_it_ends_on) {
    app a;
    object box;
    bool touched = false;
    a.run_in_window([&] {
        a.manipulate(&box);
        touched |= ImGui::Button("Tool", {100, 100}) || ImGui::IsItemHovered();
    });
    a.start_drag(arrow, nothing);
    a.tap(ImGuiKey_Escape);
    assert_false(touched);
}

TEST(a_widget_that_allows_overlap_gets_only_what_the_gizmo_leaves) {
    for (const bool before : {true, false}) {
        app a;
        object box;
        bool held = false;
        a.run_in_window([&] {
            held |= before && backdrop();
            a.manipulate(&box);
            held |= !before && backdrop();
        });
        a.move(nothing);
        a.jump_and_press(arrow);
        a.move({310, 200});
        a.button(false);
        a.drag({310, 200}, pulled);
        assert_near(box.x(), 1, 1e-5);
        assert_false(held);
        a.drag(nothing, pulled);
        assert_true(held);
        held = false;
        a.button(true, ImGuiMouseButton_Right);
        assert_true(held);
    }
}

TEST(an_open_popup_takes_the_press_that_closes_it) {
    app a;
    object box;
    bool opens = true;
    a.run_in_window([&] {
        a.manipulate(&box);
        if (opens) {
            ImGui::OpenPopup("menu");
        }
        opens = false;
        if (ImGui::BeginPopup("menu")) {
            ImGui::EndPopup();
        }
    });
    a.drag(arrow, pulled);
    assert_near(box.x(), 0, 0);
    a.drag(arrow, pulled);
    assert_near(box.x(), 1, 1e-5);
}

TEST(a_modal_window_cancels_a_drag) {
    app a;
    object box;
    bool asks = false;
    a.run_in_window([&] {
        a.manipulate(&box);
        if (asks) {
            ImGui::OpenPopup("Save?");
        }
        if (ImGui::BeginPopupModal("Save?")) {
            ImGui::EndPopup();
        }
    });
    a.start_drag(arrow, pulled);
    asks = true;
    a.settle();
    assert_true(box.statuses & HELVE_CANCELLED);
    assert_near(box.x(), 0, 0);
    assert_false(ImGui::IsAnyItemActive());
}

TEST(a_disabled_block_cancels_a_drag_and_starts_none) {
    for (const bool written_out : {false, true}) {
        app a;
        object box;
        bool disabled = false;
        a.run_in_window([&] {
            ImGui::BeginDisabled(disabled);
            written_out ? a.edit_in_view(0, &box) : a.manipulate(&box);
            ImGui::EndDisabled();
        });
        a.start_drag(arrow, pulled);
        disabled = true;
        a.settle();
        a.button(false);
        assert_true(box.statuses & HELVE_CANCELLED);
        box.statuses = 0;
        a.drag(arrow, pulled);
        assert_int_equal(box.statuses, written_out ? 0 : HELVE_DISABLED);
        assert_near(box.x(), 0, 0);
    }
}

TEST(a_disabled_gizmo_leaves_the_others_in_its_place_alone) {
    app a;
    object on;
    object off;
    a.run_in_window([&] {
        a.manipulate(&on);
        ImGui::BeginDisabled();
        a.manipulate(&off);
        ImGui::EndDisabled();
    });
    a.drag(arrow, pulled);
    assert_near(on.x(), 1, 1e-5);
}

TEST(a_touch_drags_with_no_hover_before_it) {
#if IMGUI_VERSION_NUM >= 18950
    app a;
    object box;
    a.run_in_window([&] { a.manipulate(&box); });
    app::io().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    a.jump_and_press(arrow);
    a.move(pulled);
    assert_false(GImGui->PlatformImeData.WantVisible); /* which would raise a keyboard */
    a.button(false);
    assert_near(box.x(), 1, 1e-5);
    assert_null(helve_get_hovered(a.ctx));
#else
    skip(); /* it cannot tell a touch */
#endif
}

/* Asks before and after the call in each frame, and checks that the answers agree. */
struct camera_host : app {
    object box;
    bool is_free = false;
    bool was_free = false; /* in any frame */

    explicit camera_host(helve_imgui_place place) {
        const auto content = [this, place] {
            is_free = helve_imgui_is_pointer_free(imgui, place);
            manipulate(&box, place);
            assert_true(is_free == helve_imgui_is_pointer_free(imgui, place));
            was_free |= is_free;
        };
        place == HELVE_IMGUI_IN_WINDOW ? run_in_window(content) : run(content);
    }
};

TEST(the_camera_never_gets_a_drag_that_starts_on_a_handle) {
    for (const auto place : {HELVE_IMGUI_IN_WINDOW, HELVE_IMGUI_BEHIND_WINDOWS}) {
        camera_host a(place);
        a.move(nothing);
        assert_true(a.is_free);
        a.was_free = false;
        a.jump_and_press(arrow);
        a.move(nothing);
        a.tap(ImGuiKey_Escape);
        assert_false(a.was_free);
        a.button(false);
        assert_true(a.is_free);
    }
}

TEST(the_camera_keeps_its_drag_over_a_handle_and_outside_its_place) {
    for (const auto place : {HELVE_IMGUI_IN_WINDOW, HELVE_IMGUI_BEHIND_WINDOWS}) {
        camera_host a(place);
        a.start_drag(nothing, arrow);
        assert_true(a.is_free);
        a.move({900, 200});
        assert_true(a.is_free);
        a.button(false);
        assert_false(a.is_free);
        assert_int_equal(a.box.statuses, 0);
    }
}

TEST(a_hovered_handle_wants_the_mouse_but_leaves_the_wheel_and_the_other_buttons) {
    camera_host a(HELVE_IMGUI_BEHIND_WINDOWS);
    a.move(arrow);
    assert_true(!a.is_free && app::io().WantCaptureMouse);
    app::io().AddMouseWheelEvent(0, 1);
    a.frame();
    assert_true(a.is_free && !app::io().WantCaptureMouse);
    a.button(true, ImGuiMouseButton_Middle);
    assert_true(a.is_free && !app::io().WantCaptureMouse);
}

TEST(the_camera_gets_a_backdrop_but_not_a_toolbar_and_needs_no_gizmo) {
    app a;
    bool is_free = false;
    a.run_in_window([&] {
        backdrop();
        is_free = helve_imgui_is_pointer_free(a.imgui, HELVE_IMGUI_IN_WINDOW);
        button_over_arrow();
    });
    a.start_drag(nothing, arrow);
    assert_true(is_free);
    a.button(false);
    assert_false(is_free);
    a.start_drag(arrow, nothing);
    assert_false(is_free);
}

TEST(the_camera_does_not_get_a_drag_that_moves_the_window) {
    app a;
    bool is_free = false;
    a.run([&] {
        app::in_window("scene", {0, 0}, [&] {
            is_free = helve_imgui_is_pointer_free(a.imgui, HELVE_IMGUI_IN_WINDOW);
        });
    });
    a.start_drag(nothing, arrow);
    assert_false(is_free);
}

TEST(the_capture_shows_in_the_frame_of_the_press) {
    app a;
    object box;
    bool captured = false;
    a.run_in_window([&] {
        a.manipulate(&box);
        captured = helve_has_capture(a.ctx);
    });
    app::io().AddMousePosEvent(arrow.x, arrow.y);
    app::io().AddMouseButtonEvent(0, true);
    a.frame();
    assert_true(captured);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_call_moves_a_float_matrix_by_what_the_pointer_travelled),
        cmocka_unit_test(a_window_over_the_gizmo_takes_the_press),
        cmocka_unit_test(a_window_in_which_the_host_gives_up_the_mouse_lets_it_through),
        cmocka_unit_test(each_window_drags_its_own_gizmo_and_stays_where_it_is),
        cmocka_unit_test(
            of_overlapping_windows_the_one_in_front_has_the_pointer_whichever_is_called_last),
        cmocka_unit_test(a_handle_that_is_clipped_away_is_not_grabbed),
        cmocka_unit_test(
            a_button_wins_before_or_after_the_call_and_the_gizmo_does_not_light_up_under_it),
        cmocka_unit_test(a_button_wins_a_press_that_comes_with_no_hover_before_it),
        cmocka_unit_test(a_press_that_comes_straight_from_a_button_grabs_the_handle),
        cmocka_unit_test(a_drag_presses_no_button_that_it_ends_on),
        cmocka_unit_test(a_widget_that_allows_overlap_gets_only_what_the_gizmo_leaves),
        cmocka_unit_test(an_open_popup_takes_the_press_that_closes_it),
        cmocka_unit_test(a_modal_window_cancels_a_drag),
        cmocka_unit_test(a_disabled_block_cancels_a_drag_and_starts_none),
        cmocka_unit_test(a_disabled_gizmo_leaves_the_others_in_its_place_alone),
        cmocka_unit_test(a_touch_drags_with_no_hover_before_it),
        cmocka_unit_test(the_camera_never_gets_a_drag_that_starts_on_a_handle),
        cmocka_unit_test(the_camera_keeps_its_drag_over_a_handle_and_outside_its_place),
        cmocka_unit_test(
            a_hovered_handle_wants_the_mouse_but_leaves_the_wheel_and_the_other_buttons),
        cmocka_unit_test(the_camera_gets_a_backdrop_but_not_a_toolbar_and_needs_no_gizmo),
        cmocka_unit_test(the_camera_does_not_get_a_drag_that_moves_the_window),
        cmocka_unit_test(the_capture_shows_in_the_frame_of_the_press),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
