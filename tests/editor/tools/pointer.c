#include "editor/support/cubes.h"

TEST(a_click_selects_the_nearest_surface_and_empty_space_clears) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "down 370 330\nmove 372 331\nup");
    assert_selected(ed, "[0]");
    play(ed, "down 100 550\nup");
    assert_selected(ed, "[]");
    assert_steps(ed, 0);
}

TEST(shift_or_ctrl_adds_then_activates_then_removes) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "down 370 330\nup\nhold shift\ndown 680 340\nup\ndown 100 550\nup");
    assert_selected(ed, "[0, 2]");
    play(ed, "hold ctrl\ndown 370 330\nup");
    assert_selected(ed, "[2, 0]");
    play(ed, "down 370 330\nup");
    assert_selected(ed, "[2]");
}

TEST(a_box_selects_what_it_touches_and_shift_extends) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "pick meshes\ndown 790 590\nmove 640 340\nup");
    assert_selected(ed, "[2, 9]");
    play(ed, "hold shift\ndown 10 400\nmove 150 300\nup");
    assert_selected(ed, "[2, 9, 3]");
    play(ed, "hold\nhide eye\ndown 700 10\nmove 10 150\nup");
    assert_selected(ed, "[6, 4, 5]");
}

TEST(escape_the_right_button_or_lost_focus_ends_a_box) {
    static const char *const endings[] = {"key escape", "down 640 340 right\nup right", "blur"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autoptr(editor) ed = open_cubes();
        play(ed, "select target\ndown 790 590\nmove 640 340");
        play(ed, endings[i]);
        play(ed, "up");
        assert_selected(ed, "[0]");
    }
}

TEST(a_click_on_a_handle_selects_what_lies_behind_it) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select behind\ndown 480 300\nup");
    assert_selected(ed, "[1]");
    play(ed, "down 440 300\nup");
    assert_selected(ed, "[0]");
    assert_steps(ed, 0);
}

TEST(confirming_an_unmoved_key_drag_selects_nothing_else) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmove 650 300\nkey x\ndown 650 300\nup");
    assert_false(helve_is_dragging(ed->ws->helve));
    assert_selected(ed, "[0]");
}

TEST(hidden_nodes_are_not_picked) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "hide target\ndown 370 330\nup");
    assert_selected(ed, "[1]");
    play(ed, "show-all\ndown 370 330\nup");
    assert_selected(ed, "[0]");
    assert_steps(ed, 0);
}

static helve_vec2 on_screen(const editor *ed, helve_vec3 point) {
    helve_vec2 position_px = {0};
    assert_true(helve_camera_project(&ed->ws->seen_camera, point, &position_px));
    return position_px;
}

TEST(a_pan_keeps_the_grabbed_surface_under_the_pointer) {
    static const char *const grabs[] = {"hold shift\ndown 400 300 middle",
                                        "hold shift\ndown 400 300 right",
                                        "hold shift alt\ndown 400 300"};
    for (size_t i = 0; i < G_N_ELEMENTS(grabs); i++) {
        g_autoptr(editor) ed = open_cubes();
        play(ed, "camera eye 0 0 10 target 0 0 -20 up 0 1 0 fov 50");
        play(ed, grabs[i]);
        play(ed, "move 402 300\nmove 470 260");
        assert_vec2_near(on_screen(ed, helve_v3(0, 0, 1)), helve_v2(470, 260), 1e-6);
    }
}

TEST(zooming_keeps_what_is_under_the_pointer) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "move 650 300\nzoom 2");
    assert_vec2_near(on_screen(ed, helve_v3(5, 0, 1)), helve_v2(650, 300), 1e-6);
    assert_vec2_near(on_screen(ed, helve_v3(6, 0, 1)), helve_v2(750, 300), 1e-6);
}

TEST(zooming_out_is_not_slowed_by_a_near_surface) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "camera eye 0 0 1.01 target 0 0 -8.99 up 0 1 0 fov 50\nmove 400 300\nzoom 0.5");
    assert_vec3_near(ed->ws->camera.eye, helve_v3(0, 0, 11.01), 1e-9);
}

TEST(a_trackpad_swipe_orbits_as_a_drag_does) {
    g_autoptr(editor) swiped = open_cubes();
    g_autoptr(editor) dragged = open_cubes();
    play(swiped, "swipe 60 20");
    play(dragged, "down 100 100 middle\nmove 160 120\nup");
    assert_true(swiped->ws->camera.eye.x < -1);
    assert_vec3_near(swiped->ws->camera.eye, dragged->ws->camera.eye, 1e-12);
}

TEST(moving_the_view_during_a_drag_moves_nothing) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ndown 480 300\nmove 530 300");
    play(ed, "down 530 300 middle\nmove 560 340\nmove 570 350\nup middle\nzoom 1.5\nswipe 5 5");
    play(ed, "move 570 350");
    assert_at(ed, TARGET, 1, 0, 0);
    play(ed, "move 571 350\nup");
    assert_near(origin_of(ed, TARGET).x, 1.02, 0.015);
    assert_steps(ed, 1);
}

static void count_menu(void *count, helve_vec2 position_px G_GNUC_UNUSED) {
    ++*(int *)count;
}

TEST(the_right_button_opens_a_menu_unless_it_cancels_or_orbits) {
    g_autoptr(editor) ed = open_cubes();
    int menus = 0;
    ed->shell = (editor_shell){.user = &menus, .show_menu = count_menu};
    play(ed, "select target\ndown 480 300\nmove 530 300\ndown 530 300 right\nup right\nup");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_int_equal(menus, 0);
    play(ed, "down 680 340 right\nup");
    assert_int_equal(menus, 1);
    assert_selected(ed, "[2]");
    play(ed, "down 100 100 right\nmove 150 100\nup");
    assert_int_equal(menus, 1);
}

TEST(a_move_that_changes_nothing_runs_no_frame) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmove 100 550");
    const uint64_t frames = ed->frames;
    play(ed, "move 110 540\nmove 650 300\nprint state");
    assert_int_equal(ed->frames, frames);
    play(ed, "move 480 300");
    assert_true(ed->frames > frames);
}

TEST(a_box_spares_what_is_locked_but_a_click_does_not) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "lock parent\ndown 790 590\nmove 640 340\nup");
    assert_selected(ed, "[2]");
    play(ed, "down 600 500\nup");
    assert_selected(ed, "[8]");
}

TEST(after_a_pan_in_mid_drag_the_handles_know_the_true_pointer) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ndown 480 300\nmove 530 300");
    play(ed, "hold shift\ndown 530 300 middle\nmove 630 340\nup middle\nhold");
    assert_vec2_near(helve_get_pointer(ed->ws->helve)->position_px, helve_v2(630, 340), 0);
    play(ed, "move 680 340\nup");
    assert_at(ed, TARGET, 2, 0, 0);
}

TEST(the_home_view_owes_no_bit_to_the_view_before) {
    g_autoptr(editor) ed = open_cubes();
    g_autofree char *home = g_strdup(play(ed, "move 9 9\nview home\nprint view"));
    play(ed, "select lamp\nswipe 31 17\nzoom 1.7\nframe\nkey 5");
    assert_string_equal(play(ed, "key home\nprint view"), home);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_the_nearest_surface_and_empty_space_clears),
        cmocka_unit_test(shift_or_ctrl_adds_then_activates_then_removes),
        cmocka_unit_test(a_box_selects_what_it_touches_and_shift_extends),
        cmocka_unit_test(escape_the_right_button_or_lost_focus_ends_a_box),
        cmocka_unit_test(a_click_on_a_handle_selects_what_lies_behind_it),
        cmocka_unit_test(confirming_an_unmoved_key_drag_selects_nothing_else),
        cmocka_unit_test(hidden_nodes_are_not_picked),
        cmocka_unit_test(a_pan_keeps_the_grabbed_surface_under_the_pointer),
        cmocka_unit_test(zooming_keeps_what_is_under_the_pointer),
        cmocka_unit_test(zooming_out_is_not_slowed_by_a_near_surface),
        cmocka_unit_test(a_trackpad_swipe_orbits_as_a_drag_does),
        cmocka_unit_test(moving_the_view_during_a_drag_moves_nothing),
        cmocka_unit_test(the_right_button_opens_a_menu_unless_it_cancels_or_orbits),
        cmocka_unit_test(a_move_that_changes_nothing_runs_no_frame),
        cmocka_unit_test(a_box_spares_what_is_locked_but_a_click_does_not),
        cmocka_unit_test(after_a_pan_in_mid_drag_the_handles_know_the_true_pointer),
        cmocka_unit_test(the_home_view_owes_no_bit_to_the_view_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
