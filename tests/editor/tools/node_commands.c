#include "editor/support/cubes.h"
#include "workspace/outline.h"

static int active_of(const editor *ed) {
    return selection_active(&ed->ws->selection);
}

TEST(duplicating_selects_the_copies_and_is_one_step) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target child parent\nkey ctrl+d");
    assert_int_equal(document_shown_nodes(ed->ws->doc).count, 13);
    assert_int_equal(selection_nodes(&ed->ws->selection).count, 2);
    assert_steps(ed, 1);
    play(ed, "key x\ntype 1\nkey enter");
    assert_at(ed, active_of(ed), 1, -4, 0);
    assert_at(ed, PARENT, 0, -4, 0);
    play(ed, "undo\nundo");
    assert_selected(ed, "[0, 9, 8]");
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(deleting_takes_descendants_and_spares_what_is_locked) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select parent\nlock\nkey delete\ndelete", "locked");
    play(ed, "unlock\nkey delete");
    assert_null(document_get_node(ed->ws->doc, CHILD));
    assert_selected(ed, "[]");
    play_failing(ed, "delete", "nothing is selected");
}

TEST(a_group_stands_at_the_median_and_moves_nothing) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target child\ngroup");
    assert_at(ed, active_of(ed), 2, -2, 0);
    assert_int_equal(document_get_node(ed->ws->doc, CHILD)->parent, active_of(ed));
    assert_at(ed, CHILD, 4, -4, 0);
    assert_at(ed, TARGET, 0, 0, 0);
    assert_steps(ed, 1);
    play(ed, "select target\ngroup");
    assert_string_equal(document_get_node(ed->ws->doc, active_of(ed))->name, "Group 2");
}

TEST(reparenting_keeps_the_world_transform_and_a_refusal_undoes_all_of_it) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select target parent\nreparent child", "");
    assert_int_equal(document_get_node(ed->ws->doc, TARGET)->parent, DOCUMENT_NONE);
    assert_steps(ed, 0);
    assert_string_equal(play(ed, "select target\nreparent parent\nprint children parent"),
                        "[9, 0]\n");
    assert_at(ed, TARGET, 0, 0, 0);
    assert_vec3_near(local_of(ed, TARGET)->translation, helve_v3(4, 0, 0), 1e-9);
    play(ed, "select child\nunparent");
    assert_vec3_near(local_of(ed, CHILD)->translation, helve_v3(4, -4, 0), 1e-9);
}

TEST(a_new_light_is_where_the_user_looks_and_a_new_camera_sees_the_same) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "camera eye 7 2 3 target 1 2 3 up 0 1 0 fov 40\nadd spot-light");
    assert_at(ed, active_of(ed), 1, 2, 3);
    play(ed, "add camera");
    assert_at(ed, active_of(ed), 7, 2, 3);
    assert_vec3_near(helve_rotate(local_of(ed, active_of(ed))->rotation, helve_axis(2)),
                     helve_axis(0), 1e-9);
    assert_steps(ed, 2);
}

TEST(an_import_goes_under_the_active_node_and_is_selected) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select parent\nimport-child \"" CUBES_PATH "\"");
    assert_int_equal(document_get_node(ed->ws->doc, active_of(ed))->parent, PARENT);
    assert_int_equal(document_shown_nodes(ed->ws->doc).count, 21);
    play_failing(ed, "import missing.gltf", "missing.gltf");
    assert_steps(ed, 1);
}

TEST(renaming_is_a_step_and_hiding_and_locking_are_not) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nrename \"a # b\"\nlock\nkey h\nselect \"a # b\"");
    assert_selected(ed, "[0]");
    assert_steps(ed, 1);
    play(ed, "hide parent\nlock flat\nselect-all");
    assert_selected(ed, "[1, 2, 3, 6, 7]");
}

TEST(the_outline_lists_only_what_is_expanded_or_found) {
    g_autoptr(editor) ed = open_cubes();
    g_autoptr(GHashTable) expanded = node_set_new();
    g_autoptr(GArray) roots = outline_tree(ed->ws->doc, expanded);
    assert_int_equal(roots->len, 8);
    assert_true(outline_reveal(ed->ws->doc, expanded, CRUSHED));
    assert_false(outline_reveal(ed->ws->doc, expanded, CRUSHED));
    g_autoptr(GArray) rows = outline_tree(ed->ws->doc, expanded);
    assert_int_equal(rows->len, 9);
    assert_int_equal(g_array_index(rows, outline_row, 5).node, CRUSHED);
    assert_int_equal(g_array_index(rows, outline_row, 5).depth, 1);
    play(ed, "select child\nrename Würfel");
    g_autoptr(GArray) found = outline_search(ed->ws->doc, "ÜRF");
    assert_int_equal(found->len, 1);
    assert_int_equal(g_array_index(found, outline_row, 0).node, CHILD);
}

TEST(copies_made_together_each_get_a_name_of_their_own) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nrename a\nselect behind\nrename a.002\nselect lamp\nrename a");
    play(ed, "select @0 @1 @6\nduplicate");
    static const char *const names[] = {"a.001", "a.003", "a.004"};
    for (int i = 0; i < 3; i++) {
        const int copy = selection_nodes(&ed->ws->selection).ids[i];
        assert_string_equal(document_get_node(ed->ws->doc, copy)->name, names[i]);
    }
    play(ed, "undo\nselect @1\nduplicate");
    assert_string_equal(document_get_node(ed->ws->doc, active_of(ed))->name, "a.001");
}

TEST(a_lock_also_stops_renaming_and_deleting_from_above) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "lock child\nselect child\nrename other", "locked");
    play_failing(ed, "select parent\ndelete", "locked");
    assert_steps(ed, 0);
}

TEST(the_selection_moves_under_the_active_node_by_key) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select target\nparent-to-active", "then the parent");
    play_failing(ed, "select parent child\nparent-to-active", "under itself");
    play(ed, "select target behind child\nkey ctrl+p");
    assert_string_equal(play(ed, "print children child"), "[0, 1]\n");
    assert_at(ed, BEHIND, 0, 0, -5);
    assert_steps(ed, 1);
}

TEST(placing_puts_the_active_node_under_the_pointer_and_the_others_follow) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select child matrix\nmove 675 275\nkey q");
    assert_at(ed, MATRIX, 5.5, 0.5, 1);
    assert_at(ed, CHILD, 14.5, -3.5, 1);
    assert_near(document_get_node(ed->ws->doc, MATRIX)->local.matrix.m[1], 0.6, 0);
    assert_steps(ed, 1);
    play(ed, "undo\nselect child target\nsnap normals on\nplace");
    const helve_mat4 world = document_world(ed->ws->doc, TARGET);
    assert_vec3_near(helve_mat4_column(&world, 1), helve_axis(2), 1e-9);
    assert_at(ed, CHILD, 9.5, 0.5, -3);
}

TEST(placing_falls_back_on_the_grid_and_says_why_it_cannot) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select target\nmove 50 550\nplace", "no surface");
    play(ed, "camera eye 0 10 0 target 0 0 0 up 0 0 -1 ortho 12\nplace");
    assert_at(ed, TARGET, -7, 0, 5);
    play_failing(ed, "select @5 behind\nplace", "too small");
    assert_at(ed, BEHIND, 0, 0, -5);
    play_failing(ed, "select behind\nlock\nplace", "locked");
    assert_steps(ed, 1);
}

TEST(p_selects_the_parents_and_keeps_a_root) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target child\nkey p");
    assert_selected(ed, "[0, 8]");
    assert_steps(ed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duplicating_selects_the_copies_and_is_one_step),
        cmocka_unit_test(deleting_takes_descendants_and_spares_what_is_locked),
        cmocka_unit_test(a_group_stands_at_the_median_and_moves_nothing),
        cmocka_unit_test(reparenting_keeps_the_world_transform_and_a_refusal_undoes_all_of_it),
        cmocka_unit_test(a_new_light_is_where_the_user_looks_and_a_new_camera_sees_the_same),
        cmocka_unit_test(an_import_goes_under_the_active_node_and_is_selected),
        cmocka_unit_test(renaming_is_a_step_and_hiding_and_locking_are_not),
        cmocka_unit_test(the_outline_lists_only_what_is_expanded_or_found),
        cmocka_unit_test(copies_made_together_each_get_a_name_of_their_own),
        cmocka_unit_test(a_lock_also_stops_renaming_and_deleting_from_above),
        cmocka_unit_test(the_selection_moves_under_the_active_node_by_key),
        cmocka_unit_test(placing_puts_the_active_node_under_the_pointer_and_the_others_follow),
        cmocka_unit_test(placing_falls_back_on_the_grid_and_says_why_it_cannot),
        cmocka_unit_test(p_selects_the_parents_and_keeps_a_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
