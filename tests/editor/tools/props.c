#include "editor/support/cubes.h"

#define CLICK_ROOF "down 150 200\nup\n"
#define ENTER_HOUSE CLICK_ROOF "down 150 200 left double\nup\n"

TEST(a_click_takes_the_prop_unless_meshes_are_picked) {
    g_autoptr(editor) ed = open_street();
    play(ed, CLICK_ROOF);
    assert_selected(ed, "[2]");
    play(ed, "select none\npick meshes\n" CLICK_ROOF);
    assert_selected(ed, "[4]");
}

TEST(a_double_click_enters_and_escape_leaves) {
    g_autoptr(editor) ed = open_street();
    play(ed, ENTER_HOUSE);
    assert_selected(ed, "[4]");
    play(ed, "down 120 330\nup");
    assert_selected(ed, "[3]");
    play(ed, "key escape");
    assert_selected(ed, "[2]");
    assert_string_equal(play(ed, "print entered"), "null\n");
}

TEST(a_click_outside_leaves) {
    g_autoptr(editor) ed = open_street();
    play(ed, ENTER_HOUSE "down 650 300\nup");
    assert_selected(ed, "[6]");
    play(ed, CLICK_ROOF);
    assert_selected(ed, "[2]");
}

TEST(selecting_outside_by_name_or_by_undo_leaves_too) {
    g_autoptr(editor) ed = open_street();
    assert_string_equal(play(ed, ENTER_HOUSE "select @3\nprint entered"), "2\n");
    assert_string_equal(play(ed, "select crate\nprint entered"), "null\n");
    play(ed, "duplicate\n" ENTER_HOUSE);
    assert_string_equal(play(ed, "undo\nprint entered"), "null\n");
}

TEST(deleting_the_entered_prop_leaves_it) {
    g_autoptr(editor) ed = open_street();
    play(ed, ENTER_HOUSE "select house\ndelete");
    assert_string_equal(play(ed, "print entered"), "null\n");
}

TEST(a_box_takes_props_adds_and_takes_away) {
    g_autoptr(editor) ed = open_street();
    play(ed, "down 60 130\nmove 160 210\nup");
    assert_selected(ed, "[2]");
    play(ed, "hold shift\ndown 560 220\nmove 640 280\nup");
    assert_selected(ed, "[2, 6]");
    play(ed, "hold ctrl shift\ndown 60 130\nmove 160 210\nup");
    assert_selected(ed, "[6]");
}

TEST(an_empty_has_a_marker_and_frames_closer) {
    g_autoptr(editor) ed = open_street();
    play(ed, "down 500 100\nup");
    assert_selected(ed, "[8]");
    play(ed, "frame");
    assert_true(ed->ws->camera.height < 12);
    assert_vec3_near(ed->ws->camera.target, helve_v3(2, 4, 0), 1e-9);
}

TEST(undo_and_redo_bring_their_selections_back) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate house\nduplicate\nselect spawn\nundo");
    assert_selected(ed, "[5, 2]");
    play(ed, "redo");
    assert_int_equal(selection_nodes(&ed->ws->selection).count, 2);
    assert_true(selection_active(&ed->ws->selection) > SPAWN);
}

TEST(select_all_takes_only_the_matches) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select-all ROO");
    assert_selected(ed, "[4]");
}

TEST(the_first_rules_pick_meshes_and_show_no_markers) {
    g_autoptr(editor) ed = open_street();
    play(ed, "rules 1\n" CLICK_ROOF);
    assert_selected(ed, "[4]");
    play(ed, "down 500 100\nup");
    assert_selected(ed, "[]");
}

TEST(a_drag_with_alt_orbits_from_a_marker_or_an_icon_as_from_anywhere) {
    static const char *const drags[] = {"down 700 100\nmove 750 100", "down 500 100\nmove 550 100",
                                        "down 300 100\nmove 350 100"};
    helve_vec3 eyes[G_N_ELEMENTS(drags)];
    for (size_t i = 0; i < G_N_ELEMENTS(drags); i++) {
        g_autoptr(editor) ed = open_street();
        play(ed, "add point-light\nset translation -2 4 0\nselect crate\nhold alt");
        play(ed, drags[i]);
        play(ed, "up");
        eyes[i] = ed->ws->camera.eye;
        assert_true(eyes[i].x < -1);
        assert_vec3_near(eyes[i], eyes[0], 1e-9);
        assert_selected(ed, "[5]");
    }
}

TEST(select_all_takes_props_as_a_click_does) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select-all");
    assert_selected(ed, "[1, 2, 5, 6, 8]");
    play(ed, "select house\nprop enter\nselect-all");
    assert_selected(ed, "[3, 4]");
    play(ed, "pick meshes\nselect-all");
    assert_int_equal(selection_nodes(&ed->ws->selection).count, SPAWN + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_takes_the_prop_unless_meshes_are_picked),
        cmocka_unit_test(a_double_click_enters_and_escape_leaves),
        cmocka_unit_test(a_click_outside_leaves),
        cmocka_unit_test(selecting_outside_by_name_or_by_undo_leaves_too),
        cmocka_unit_test(deleting_the_entered_prop_leaves_it),
        cmocka_unit_test(a_box_takes_props_adds_and_takes_away),
        cmocka_unit_test(an_empty_has_a_marker_and_frames_closer),
        cmocka_unit_test(undo_and_redo_bring_their_selections_back),
        cmocka_unit_test(select_all_takes_only_the_matches),
        cmocka_unit_test(the_first_rules_pick_meshes_and_show_no_markers),
        cmocka_unit_test(a_drag_with_alt_orbits_from_a_marker_or_an_icon_as_from_anywhere),
        cmocka_unit_test(select_all_takes_props_as_a_click_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
