/* An edit happens as it is shown, or says why not. */
#include "editor/support/cubes.h"

#include <string.h>

static void assert_remark(editor *ed, const char *lines, const char *part) {
    const int steps = document_undo_steps(ed->ws->doc);
    play(ed, lines);
    if (!ed->ws->remarks.text || !strstr(ed->ws->remarks.text, part)) {
        fail_msg("after \"%s\" the remark is \"%s\"", lines, ed->ws->remarks.text);
    }
    assert_steps(ed, steps);
}

TEST(a_key_that_can_do_nothing_says_why_until_the_next_one) {
    g_autoptr(editor) ed = open_cubes();
    assert_remark(ed, "key ctrl+d\nmove 10 10", "nothing is selected");
    assert_remark(ed, "select target\nlock\nkey delete", "is locked");
    assert_remark(ed, "key x", "is locked");
    assert_remark(ed, "unlock\nlock-axis x\nkey x", "axis is locked");
    assert_remark(ed, "key y\ntype abc\nkey enter", "not a value");
    play(ed, "key y\ntype 2\nkey escape");
    assert_null(ed->ws->remarks.text);
}

TEST(a_value_that_a_file_cannot_hold_fails_and_one_that_is_clamped_says_so) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select target\nset translation 1e39 0 0", "too large for a file");
    play_failing(ed, "set scale 1 1e39 1", "too large for a file");
    assert_steps(ed, 0);
    play(ed, "add point-light\nset light.intensity 0");
    assert_null(ed->ws->remarks.text);
    assert_remark(ed, "set light.intensity -5", "Intensity stops at 0");
}

TEST(keys_that_cannot_be_copied_or_deleted_say_why) {
    g_autoptr(editor) ed = open_flight();
    assert_remark(ed, "select car\npath select 0 1 2\ndelete", "a path needs one");
    assert_remark(ed, "rules 1\ntime 1\nselect none\nselect car\nkey x", "preview");
    /* The next float after 2 leaves no time between them for a copy. */
    play(ed, "stop\npath insert 2.0000002384185791\npath select 1\nhold alt\ndown 460 350");
    play_failing(ed, "move 500 350", "closer in time than a file can tell apart");
    play(ed, "up");
    assert_steps(ed, 1);
}

TEST(keys_do_not_edit_while_the_view_is_steered) {
    static const char *const holds[][2] = {{"down 200 100 right", "up right"},
                                           {"down 200 100 middle", "up middle"},
                                           {"hold alt\ndown 200 100\nhold", "up"}};
    for (size_t i = 0; i < G_N_ELEMENTS(holds); i++) {
        g_autoptr(editor) ed = open_cubes();
        play(ed, "select target");
        play(ed, holds[i][0]);
        assert_remark(ed, "move 220 100\ntype wasdqex\nkey ctrl+d\nkey left\nkey delete",
                      "being steered");
        assert_int_equal(ed->ws->transform.modes, HELVE_MODE_TRANSLATE);
        play(ed, holds[i][1]);
        play(ed, "key delete");
        assert_steps(ed, 1);
    }
}

TEST(a_moved_copy_flies_along_its_own_path_unless_paths_do_not_follow) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\nduplicate\nkey z\ntype 5\nkey enter");
    const int copy = selection_active(&ed->ws->selection);
    play(ed, "paths-follow off\nset translation 0 0 9\ntime 2");
    assert_at(ed, copy, 0, -1, 5);
    assert_at(ed, CAR, 0, -1, 0);
    assert_steps(ed, 3);
}

TEST(a_lock_outlasts_undo_and_redo_but_does_not_pass_to_a_new_node) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "add empty\nlock\nundo\nredo");
    play_failing(ed, "select Empty\ndelete", "locked");
    play(ed, "undo\nadd camera\ndelete");
}

TEST(a_command_that_cancels_a_drag_says_so) {
    g_autoptr(editor) ed = open_cubes();
    assert_remark(ed, "select target\nkey x\ntype 2\nselect-all", "“select-all” has cancelled it");
    play(ed, "select target\nkey x\nmove 500 300\nkey y");
    assert_null(ed->ws->remarks.text);
}

TEST(a_space_within_a_typed_value_is_part_of_it) {
    g_autoptr(editor) ed = open_cubes();
    assert_remark(ed, "select target\nkey x\ntype 1 2\nkey enter", "not a value");
    play(ed, "key x\ntype 1 + 2\nkey enter");
    assert_at(ed, TARGET, 3, 0, 0);
}

TEST(moving_a_skinned_mesh_without_its_joints_says_that_it_stays) {
    g_autoptr(editor) ed = open_cubes();
    editor_set_document(ed, document_open(WORKSHOP_PATH, NULL, NULL));
    play(ed, "select cloth\nkey x\ntype 1\nkey enter");
    assert_non_null(strstr(ed->ws->remarks.text, "stays where its joints are"));
    play(ed, "select hip cloth\nkey x\ntype 1\nkey enter");
    assert_null(ed->ws->remarks.text);
    play(ed, "select cloth\nset translation 1 0 0");
    assert_non_null(strstr(ed->ws->remarks.text, "stays where its joints are"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_that_can_do_nothing_says_why_until_the_next_one),
        cmocka_unit_test(a_value_that_a_file_cannot_hold_fails_and_one_that_is_clamped_says_so),
        cmocka_unit_test(keys_that_cannot_be_copied_or_deleted_say_why),
        cmocka_unit_test(keys_do_not_edit_while_the_view_is_steered),
        cmocka_unit_test(a_moved_copy_flies_along_its_own_path_unless_paths_do_not_follow),
        cmocka_unit_test(a_lock_outlasts_undo_and_redo_but_does_not_pass_to_a_new_node),
        cmocka_unit_test(a_command_that_cancels_a_drag_says_so),
        cmocka_unit_test(a_space_within_a_typed_value_is_part_of_it),
        cmocka_unit_test(moving_a_skinned_mesh_without_its_joints_says_that_it_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
