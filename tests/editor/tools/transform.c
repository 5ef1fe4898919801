#include "editor/support/cubes.h"

#include <string.h>

TEST(a_drag_is_one_named_undo_step) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select \"right side\" target\npivot active\ndown 480 300\nmove 500 300\n"
             "move 580 300\nup");
    assert_at(ed, TARGET, 2, 0, 0);
    assert_at(ed, RIGHT_SIDE, 7, 0, 0);
    assert_steps(ed, 1);
    assert_string_equal(document_undo_name(ed->ws->doc), "Move");
    play(ed, "key ctrl+z");
    assert_at(ed, RIGHT_SIDE, 5, 0, 0);
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(whatever_ends_a_drag_early_restores_it_and_leaves_no_step) {
    static const char *const endings[] = {
        "key escape",     "hold ctrl\nkey escape",
        "blur",           "key e",
        "space view",     "pivot bounds",
        "select behind",  "select target behind",
        "select none",    "lock target",
        "key h",          "key ctrl+z",
        "down 1 1 right", "select-all",
        "lock-axis x",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autoptr(editor) ed = open_cubes();
        play(ed, "select target\ndown 480 300\nmove 530 300");
        assert_at(ed, TARGET, 1, 0, 0);
        play(ed, endings[i]);
        play(ed, "move 600 300\nup left");
        assert_at(ed, TARGET, 0, 0, 0);
        assert_false(document_in_transaction(ed->ws->doc) || document_is_modified(ed->ws->doc));
        assert_steps(ed, 0);
    }
}

TEST(choosing_what_is_already_chosen_leaves_a_drag_alone) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ndown 480 300\nmove 530 300\nselect target\nmode translate\n"
             "space world\npivot median\nmove 580 300\nup");
    assert_at(ed, TARGET, 2, 0, 0);
}

TEST(undo_an_edit_or_opening_during_a_drag_cancels_it_first) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nkey y\ntype 2\nkey enter\ndown 480 200\nmove 530 200\nkey ctrl+z\nup");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_int_equal(document_redo_steps(ed->ws->doc), 1);
    play(ed, "down 480 300\nmove 530 300\nkey delete\nmove 600 300\nup\nundo");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_steps(ed, 0);
    play(ed,
         "select target\ndown 480 300\nmove 530 300\nopen \"" CUBES_PATH "\"\nmove 600 300\nup");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(shift_and_an_axis_key_drags_across_the_other_two) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmove 100 100\nkey shift+z\nmove 150 200\ndown 150 200\nup");
    assert_at(ed, TARGET, 1, -2, 0);
    assert_selected(ed, "[0]");
}

TEST(a_drag_started_with_the_pointer_elsewhere_does_not_jump) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmove 790 100\nleave\nkey x\nmove 950 40");
    assert_at(ed, TARGET, 0, 0, 0);
    play(ed, "move 900 40\ndown 900 40\nup");
    assert_at(ed, TARGET, -1, 0, 0);
}

TEST(another_axis_key_changes_the_axis_until_something_is_typed) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmove 100 100\nkey x\nmove 150 100\nkey y\ntype 3\nkey enter");
    assert_at(ed, TARGET, 0, 3, 0);
    play(ed, "key x\ntype 3\nkey z\nkey enter"); /* "3z" means nothing */
    assert_at(ed, TARGET, 0, 3, 0);
    assert_steps(ed, 1);
}

TEST(letters_are_no_shortcuts_while_a_value_is_typed) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nkey x\ntype r\nkey backspace\ntype 25e-1\nkey h\nkey backspace\n"
             "key enter");
    assert_at(ed, TARGET, 2.5, 0, 0);
    assert_int_equal(ed->ws->transform.modes, HELVE_MODE_TRANSLATE);
    play(ed, "key r");
    assert_int_equal(ed->ws->transform.modes, HELVE_MODE_SCALE);
}

TEST(a_drag_by_pointer_takes_a_typed_value) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ndown 480 300\nmove 490 300\ntype 1e1\nup");
    assert_at(ed, TARGET, 10, 0, 0);
}

TEST(each_space_gives_its_own_x_axis) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select child\nspace parent\nkey x\ntype 1\nkey enter");
    assert_at(ed, CHILD, 4, -3, 0);
    play(ed, "select target\nspace custom matrix\nkey x\ntype 5\nkey enter");
    assert_at(ed, TARGET, 4, 3, 0);
    play(ed, "space view\nview right\nkey x\ntype 1\nkey enter");
    assert_at(ed, TARGET, 4, 3, -1);
}

TEST(the_bounds_pivot_is_the_centre_of_the_meshes_below_the_selection) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select parent\npivot bounds\nmode rotate\nkey z\ntype 180\nkey enter");
    assert_at(ed, CHILD, 4, -4, 0);
    assert_at(ed, PARENT, 8, -4, 0);
}

TEST(a_placed_pivot_is_turned_about_and_follows_the_selection) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nkey d\ndown 447 253\nup");
    assert_selected(ed, "[0]");
    assert_vec3_near(ed->ws->transform.placed.world, helve_v3(1, 1, 1), 1e-9);
    play(ed, "key x\ntype 2\nkey enter\nmode rotate\nkey z\ntype 180\nkey enter");
    assert_at(ed, TARGET, 4, 2, 0);
    play(ed, "undo\nundo");
    assert_vec3_near(ed->ws->transform.placed.world, helve_v3(1, 1, 1), 1e-9);
}

TEST(steps_apply_when_switched_on_or_with_ctrl) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsteps 0.5 0 0\ndown 480 300\nmove 515 300");
    assert_at(ed, TARGET, 0.7, 0, 0);
    play(ed, "hold ctrl");
    assert_at(ed, TARGET, 0.5, 0, 0);
    play(ed, "hold\nup\nsnap 1 0 0\nsnap grid on\ndown 515 300\nmove 575 300\nup");
    assert_at(ed, TARGET, 2, 0, 0);
}

TEST(vertex_snapping_lands_on_another_nodes_corner) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap vertices\ndown 400 300\nmove 605 255\nup");
    assert_at(ed, TARGET, 4, 1, 1);
}

TEST(surface_snapping_skips_the_dragged_node_and_can_stand_it_upright) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap surfaces on\nsnap normals on\ndown 400 300\nmove 410 300\n"
             "move 425 300\nup");
    assert_at(ed, TARGET, 0.5, 0, -4);
    assert_vec3_near(helve_rotate(local_of(ed, TARGET)->rotation, helve_axis(1)), helve_axis(2),
                     1e-9);
}

TEST(a_locked_axis_stays_put) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nlock-axis y on\ndown 400 300\nmove 450 400\nup");
    assert_at(ed, TARGET, 1, 0, 0);
}

TEST(flipped_axes_point_toward_the_camera) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ncamera eye -3 0 10 target 0 0 0 up 0 1 0 ortho 12\nmove 320 300");
    assert_null(strstr(play(ed, "print state"), "translate.x"));
    assert_non_null(strstr(play(ed, "flip-axes\nprint state"), "translate.x"));
}

TEST(a_matrix_node_gains_no_shear) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select matrix\nmode scale\nkey x\ntype 2\nkey enter");
    const document_transform *local = &document_get_node(ed->ws->doc, MATRIX)->local;
    assert_true(local->is_matrix);
    assert_vec3_near(helve_mat4_column(&local->matrix, 0),
                     helve_mul(helve_v3(0.8, 0.6, 0), sqrt(1 + 3 * 0.64)), 1e-9);
    assert_vec3_near(helve_mat4_column(&local->matrix, 1),
                     helve_mul(helve_v3(-0.6, 0.8, 0), sqrt(1 + 3 * 0.36)), 1e-9);
}

TEST(a_refused_target_says_why_and_fails_no_script) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "lock parent\nselect child\nkey x\ntype -2\nkey enter");
    assert_non_null(strstr(play(ed, "print refusal"), "“parent” is locked"));
    play(ed, "select @5\nkey y\ntype -2\nkey enter");
    assert_non_null(strstr(play(ed, "print refusal"), "parent"));
    assert_false(helve_is_dragging(ed->ws->helve) || document_is_modified(ed->ws->doc));
    assert_string_equal(play(ed, "unlock-all\nselect child\nprint refusal"), "null\n");
}

TEST(the_snap_tool_moves_by_its_own_steps_as_one_undo_step) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\ndown 514 300\nhold ctrl shift\nmove 548 300\nup");
    assert_at(ed, TARGET, 0.7, 0, 0);
    assert_steps(ed, 1);
}

TEST(a_flattened_parent_moves_with_its_child_selected_too) {
    g_autoptr(editor) ed = open_cubes();
    const helve_vec3 start = origin_of(ed, CRUSHED);
    play(ed, "select @5 flat\nkey x\ntype 1\nkey enter");
    assert_at(ed, CRUSHED, start.x + 1, start.y, start.z);
    play(ed, "select @5 target\nkey x\ntype 1\nkey enter");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_steps(ed, 1);
}

TEST(delete_corrects_a_number_that_is_being_typed) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nkey x\ntype 25\nkey delete\nkey enter");
    assert_at(ed, TARGET, 2, 0, 0);
    play(ed, "key delete");
    assert_null(document_get_node(ed->ws->doc, TARGET));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_is_one_named_undo_step),
        cmocka_unit_test(whatever_ends_a_drag_early_restores_it_and_leaves_no_step),
        cmocka_unit_test(choosing_what_is_already_chosen_leaves_a_drag_alone),
        cmocka_unit_test(undo_an_edit_or_opening_during_a_drag_cancels_it_first),
        cmocka_unit_test(shift_and_an_axis_key_drags_across_the_other_two),
        cmocka_unit_test(a_drag_started_with_the_pointer_elsewhere_does_not_jump),
        cmocka_unit_test(another_axis_key_changes_the_axis_until_something_is_typed),
        cmocka_unit_test(letters_are_no_shortcuts_while_a_value_is_typed),
        cmocka_unit_test(a_drag_by_pointer_takes_a_typed_value),
        cmocka_unit_test(each_space_gives_its_own_x_axis),
        cmocka_unit_test(the_bounds_pivot_is_the_centre_of_the_meshes_below_the_selection),
        cmocka_unit_test(a_placed_pivot_is_turned_about_and_follows_the_selection),
        cmocka_unit_test(steps_apply_when_switched_on_or_with_ctrl),
        cmocka_unit_test(vertex_snapping_lands_on_another_nodes_corner),
        cmocka_unit_test(surface_snapping_skips_the_dragged_node_and_can_stand_it_upright),
        cmocka_unit_test(a_locked_axis_stays_put),
        cmocka_unit_test(flipped_axes_point_toward_the_camera),
        cmocka_unit_test(a_matrix_node_gains_no_shear),
        cmocka_unit_test(a_refused_target_says_why_and_fails_no_script),
        cmocka_unit_test(the_snap_tool_moves_by_its_own_steps_as_one_undo_step),
        cmocka_unit_test(a_flattened_parent_moves_with_its_child_selected_too),
        cmocka_unit_test(delete_corrects_a_number_that_is_being_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
