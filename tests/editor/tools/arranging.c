#include "editor/support/cubes.h"

static int active(const editor *ed) {
    return selection_active(&ed->ws->selection);
}

TEST(a_row_steps_in_the_world_under_a_turned_parent) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select barrel\narray 3 1 0 50cm");
    assert_at(ed, active(ed), 8, 0, 1.5);
    assert_int_equal(document_children(ed->ws->doc, CART).count, 4);
    assert_steps(ed, 1);
    play_failing(ed, "array 0 1 0 0", "a whole number");
    play_failing(ed, "array 2.5 1 0 0", "a whole number");
    play_failing(ed, "array 1000 1e308 0 0", "");
    assert_steps(ed, 1);
    play(ed, "undo");
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(aligning_goes_by_boxes_and_leaves_the_active_node) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select barrel crate spawn house\nalign y max");
    assert_at(ed, BARREL, 5, 2, 0);
    assert_at(ed, CRATE, 0, 2.5, 0);
    assert_at(ed, SPAWN, 2, 3, 0);
    assert_at(ed, HOUSE, -5, 0, 0);
    play(ed, "align y max");
    assert_steps(ed, 1);
    play_failing(ed, "select crate\nalign x min", "select the nodes to move");
}

TEST(distributing_evens_the_gaps) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select cart spawn house crate\ndistribute x");
    assert_at(ed, CRATE, -4 + 7.0 / 3 + 0.5, 1, 0);
    assert_at(ed, SPAWN, 4 - 7.0 / 3, 4, 0);
    play_failing(ed, "select cart house\ndistribute x", "three nodes");
}

TEST(a_pile_drops_as_a_pile) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate\nset translation -5 9 0\nselect crate house barrel\ndrop");
    assert_at(ed, HOUSE, -5, -2, 0);
    assert_at(ed, CRATE, -5, 1.5, 0);
    assert_at(ed, BARREL, 5, -2, 0);
    assert_steps(ed, 2);
}

TEST(a_prop_over_nothing_stays_and_says_so) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select ground\ndrop");
    assert_steps(ed, 0);
    assert_non_null(strstr(ed->ws->remarks.text, "nothing under"));
}

TEST(a_paste_keeps_its_place_in_the_world_also_in_another_file) {
    g_autoptr(editor) ed = open_street();
    play_failing(ed, "paste", "nothing has been copied");
    play(ed, "select barrel\ncut");
    assert_int_equal(document_children(ed->ws->doc, CART).count, 0);
    play(ed, "new\npaste");
    assert_at(ed, active(ed), 5, 0, 0);
    assert_vec3_near(local_of(ed, active(ed))->scale, helve_v3(1, 1, 1), 1e-9);
    assert_non_null(document_get_node(ed->ws->doc, active(ed))->mesh);
    assert_steps(ed, 1);
}

TEST(a_paste_brings_its_animation) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ncopy\nnew\npaste\ntime 2");
    assert_at(ed, active(ed), 0, -1, 0);
}

TEST(repeating_a_duplicate_and_a_move_lays_out_a_row) {
    g_autoptr(editor) ed = open_street();
    play_failing(ed, "repeat", "no edit to repeat");
    play(ed, "select crate\nduplicate\nkey x\ntype 2\nkey enter\nrepeat\nrepeat");
    assert_at(ed, active(ed), 6, 1, 0);
    assert_at(ed, CRATE, 0, 1, 0);
    assert_steps(ed, 4);
}

TEST(replacing_keeps_the_parent_and_the_transform) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select barrel\nreplace house");
    const int copy = active(ed);
    assert_int_equal(document_get_node(ed->ws->doc, copy)->parent, CART);
    assert_int_equal(document_children(ed->ws->doc, copy).count, 2);
    assert_at(ed, copy, 5, 0, 0);
    assert_steps(ed, 1);
    play_failing(ed, "select roof\nreplace house", "one that holds it");
    play_failing(ed, "replace-from missing.glb", "missing.glb");
    play(ed, "undo");
    assert_false(document_is_modified(ed->ws->doc));
}

TEST(placing_obeys_the_steps) {
    g_autoptr(editor) ed = open_street();
    play(ed, "camera eye 0 20 0 target 0 0 0 up 0 0 -1 ortho 12\n"
             "select crate\nsnap 1 15 0.1\nmove 515 210\nplace");
    assert_at(ed, CRATE, 2, -3, -2);
    play(ed, "move 290 440\nput \"" STREET_PATH "\"");
    assert_at(ed, active(ed), -2, 2, 3);
}

TEST(keys_fly_only_with_the_right_button) {
    g_autoptr(editor) ed = open_street();
    play(ed, "camera eye 0 0 10 target 0 0 0 up 0 1 0 fov 40\nselect crate\n"
             "down 400 50 right\nkey w\nkey e\nup");
    assert_true(ed->ws->camera.eye.z < 10 && ed->ws->camera.eye.y > 0);
    assert_int_equal(ed->ws->transform.modes, HELVE_MODE_TRANSLATE);
}

TEST(under_the_first_rules_keys_stay_shortcuts_with_the_right_button) {
    g_autoptr(editor) ed = open_street();
    play(ed, "rules 1\nselect crate\ndown 400 50 right\nkey w\nkey a\nkey s\nkey e\nkey q");
    assert_vec3_near(ed->ws->camera.eye, helve_v3(0, 0, 10), 0);
    assert_int_equal(ed->ws->transform.modes, HELVE_MODE_ROTATE);
    assert_true(helve_get_settings(ed->ws->helve)->snapping);
    assert_at(ed, CRATE, 0, 1, 0);
    play(ed, "key ctrl+d\nup");
    assert_steps(ed, 1);
}

TEST(a_sunk_prop_comes_up_onto_the_ground) {
    /* The ground is a slab from -5 to -3, and the house reaches from 1 below its origin to 3 above.
     */
    static const char *const depths[] = {"-2.5", "-3.9", "-4.5", "-5.8", "-20"};
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
        g_autoptr(editor) ed = open_street();
        g_autofree char *lines =
            g_strdup_printf("select house\nset translation -6 %s 0\ndrop\ndrop", depths[i]);
        play(ed, lines);
        assert_at(ed, HOUSE, -6, -2, 0);
        assert_steps(ed, 2);
    }
}

TEST(a_sunk_prop_does_not_fall_to_a_lower_floor_but_one_in_the_ceiling_does) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select ground\nduplicate\nset scale 7 0.1 7\nset translation 0 9.9 0\n"
             "select house\nset translation.y 8\ndrop");
    assert_at(ed, HOUSE, -5, 11, 0);
    play(ed,
         "select ground.001\nset translation.y 1.2\nselect house\nset translation.y -1.5\ndrop");
    assert_at(ed, HOUSE, -5, -2, 0);
}

TEST(a_prop_does_not_climb_onto_what_it_carries) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select crate\nset translation 0 -2.6 0\nselect ground\ndrop");
    assert_at(ed, GROUND, 0, -4, 0);
    play(ed, "select cart\nset translation 0 10 0\nselect crate\nset translation 0 8.5 0\ndrop");
    assert_at(ed, CRATE, 0, -2.5, 0);
}

TEST(looking_around_in_flight_keeps_the_eye_and_does_not_lose_the_scene) {
    g_autoptr(editor) ed = open_street();
    play(ed, "camera eye 0 0 10 target 0 0 0 up 0 1 0 fov 40\nadd camera\npilot\n"
             "down 400 50 right\nmove 550 50\nup");
    assert_vec3_near(ed->ws->camera.eye, helve_v3(0, 0, 10), 1e-9);
    helve_vec2 at_px;
    assert_true(helve_camera_project(&ed->ws->seen_camera, helve_v3(0, 0, 0), &at_px));
    assert_true(at_px.x > 0 && at_px.x < 400);
}

TEST(a_sunk_prop_under_a_roof_comes_up_only_to_the_floor) {
    g_autoptr(editor) ed = open_street();
    play(ed, "select ground\nset scale 7 0.01 7\nduplicate\nset translation.y 5\n"
             "select crate\nset translation.y -4.2\ndrop");
    assert_at(ed, CRATE, 0, -3.49, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_steps_in_the_world_under_a_turned_parent),
        cmocka_unit_test(aligning_goes_by_boxes_and_leaves_the_active_node),
        cmocka_unit_test(distributing_evens_the_gaps),
        cmocka_unit_test(a_pile_drops_as_a_pile),
        cmocka_unit_test(a_prop_over_nothing_stays_and_says_so),
        cmocka_unit_test(a_paste_keeps_its_place_in_the_world_also_in_another_file),
        cmocka_unit_test(a_paste_brings_its_animation),
        cmocka_unit_test(repeating_a_duplicate_and_a_move_lays_out_a_row),
        cmocka_unit_test(replacing_keeps_the_parent_and_the_transform),
        cmocka_unit_test(placing_obeys_the_steps),
        cmocka_unit_test(keys_fly_only_with_the_right_button),
        cmocka_unit_test(under_the_first_rules_keys_stay_shortcuts_with_the_right_button),
        cmocka_unit_test(a_sunk_prop_comes_up_onto_the_ground),
        cmocka_unit_test(a_sunk_prop_does_not_fall_to_a_lower_floor_but_one_in_the_ceiling_does),
        cmocka_unit_test(a_prop_does_not_climb_onto_what_it_carries),
        cmocka_unit_test(looking_around_in_flight_keeps_the_eye_and_does_not_lose_the_scene),
        cmocka_unit_test(a_sunk_prop_under_a_roof_comes_up_only_to_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
