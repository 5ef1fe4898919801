/* Motion paths, their curve, and the preview. */
#include "editor/support/cubes.h"

#include <string.h>

static document_path path_of(const editor *ed, int node) {
    return document_get_path(ed->ws->doc,
                             document_find_path(ed->ws->doc, node, DOCUMENT_EVERY_ANIMATION));
}

static void assert_same_motion(const editor *ed, int node) {
    g_autoptr(editor) original = open_flight();
    for (int tenth = 0; tenth <= 50; tenth++) {
        assert_vec3_near(
            document_sample(ed->ws->doc, node, DOCUMENT_EVERY_ANIMATION, tenth / 10.0).translation,
            document_sample(original->ws->doc, node, DOCUMENT_EVERY_ANIMATION, tenth / 10.0)
                .translation,
            1e-5);
    }
}

#define assert_keys(ed, json) assert_string_equal(play(ed, "print keys"), json "\n")

TEST(a_key_moves_with_the_gizmo_in_one_step_and_nothing_else_does) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ndown 600 450\nup");
    drag_handle(ed, "translate.y", 0, -100);
    assert_vec3_near(path_of(ed, CAR).keys[2].value, helve_v3(4, -1, 0), 1e-6);
    assert_at(ed, CAR, 0, -4, 0);
    assert_same_motion(ed, TWIN);
    assert_steps(ed, 1);
    play(ed, "undo");
    assert_false(document_is_modified(ed->ws->doc));
    assert_keys(ed, "[\"path.key.2\"]");
}

TEST(a_path_lies_in_the_space_of_its_nodes_parent) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ngroup\nset translation 0 0 0\nset scale 0.5 0.5 0.5\nselect car");
    const helve_vec3 before = path_of(ed, CAR).keys[0].value;
    play(ed, "path select 0\nkey x\ntype 1\nkey enter");
    assert_vec3_near(path_of(ed, CAR).keys[0].value, helve_add(before, helve_v3(2, 0, 0)), 1e-6);
}

TEST(a_smooth_tangent_keeps_the_velocity_continuous_and_a_broken_one_is_free) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\npath select 1");
    drag_handle(ed, "path.in.1", 0, 0);
    play(ed, "key y\ntype -1\nkey enter");
    /* The control point is a third of the segment's two seconds back. */
    assert_vec3_near(path_of(ed, BIRD).keys[1].in_tangent, helve_v3(2, 1.5, 0), 1e-6);
    assert_vec3_near(path_of(ed, BIRD).keys[1].out_tangent, helve_v3(2, 1.5, 0), 1e-6);
    assert_vec3_near(path_of(ed, BIRD).keys[0].out_tangent, helve_v3(2, 2, 0), 0);
    play(ed, "down 333.3 200 right\nup\nchoose Tangents Broken\nkey y\ntype 1\nkey enter");
    assert_vec3_near(path_of(ed, BIRD).keys[1].in_tangent, helve_v3(2, 0, 0), 1e-6);
    assert_vec3_near(path_of(ed, BIRD).keys[1].out_tangent, helve_v3(2, 1.5, 0), 1e-6);
    assert_steps(ed, 2);
    play(ed, "tangents linear");
    assert_vec3_near(path_of(ed, BIRD).keys[1].out_tangent, helve_v3(4, -3, 0), 1e-6);
}

TEST(inserting_a_key_at_any_time_keeps_the_motion_of_every_sampler) {
    const char *const names[] = {
        [BIRD] = "select bird", [CAR] = "select car", [TWIN] = "select twin"};
    for (int node = BIRD; node <= TWIN; node++) {
        g_autoptr(editor) ed = open_flight();
        play(ed, names[node]);
        play(ed, "path insert 4\npath insert 2\ntime 0.7\nkey i");
        assert_keys(ed, "[\"path.key.1\"]");
        assert_int_equal(path_of(ed, node).key_count, 5);
        assert_same_motion(ed, node);
        assert_steps(ed, 2);
    }
}

TEST(the_menu_inserts_where_the_path_was_clicked_and_keeps_the_motion) {
    g_autoptr(editor) ed = open_flight();
    /* At one second the bird is at (-2, 2). */
    play(ed, "select bird\ndown 300 200 right\nup\nchoose \"Insert Here\"");
    assert_near(path_of(ed, BIRD).keys[1].time_s, 1, 0.01);
    assert_same_motion(ed, BIRD);
    play_failing(ed, "choose Delete", "no handle's menu");
    play_failing(ed, "down 600 300 right\nup\nchoose \"Insert Here\"", "cannot be chosen");
    play_failing(ed, "choose Tangents Wavy", "no item \"Wavy\"");
}

TEST(delete_takes_selected_keys_down_to_the_least_and_never_the_node) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\npath select 1\nkey delete\npath select 0\nkey delete");
    assert_int_equal(path_of(ed, BIRD).key_count, 2);
    assert_steps(ed, 1);
    play(ed, "undo");
    assert_keys(ed, "[]");
    play_failing(ed, "path select 3", "from 0 to 2");
    play_failing(ed, "select spot\npath insert", "no motion path");
}

TEST(a_box_and_select_all_take_keys_and_a_miss_or_escape_drops_only_those) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\ndown 350 100\nmove 650 320\nup");
    assert_keys(ed, "[\"path.key.1\", \"path.key.2\"]");
    play(ed, "key ctrl+a");
    assert_keys(ed, "[\"path.key.0\", \"path.key.1\", \"path.key.2\"]");
    play(ed, "key escape");
    assert_keys(ed, "[]");
    play(ed, "path select 2\nkey f");
    assert_vec3_near(ed->ws->camera.target, helve_v3(4, 0, 0), 1e-9);
    play(ed, "down 700 500\nup");
    assert_keys(ed, "[]");
    assert_selected(ed, "[0]");
}

TEST(a_new_cubic_path_passes_its_keys_at_their_mean_velocity) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ninterpolation cubic\ninterpolation cubic");
    assert_vec3_near(path_of(ed, CAR).keys[1].in_tangent, helve_v3(8.0 / 3, 0, 0), 1e-6);
    assert_int_equal(path_of(ed, TWIN).interpolation, DOCUMENT_STEP);
    assert_steps(ed, 1);
}

/* The curve is 300 px for 3.3 seconds, and 120 px for 1.6 times the span of its values. */
TEST(a_key_of_the_curve_takes_its_other_coordinates_past_its_neighbour) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ncurve y");
    drag_handle(ed, "curve.key.0", 2.5 * 300 / 3.3, -120 / 3.2);
    const document_path path = path_of(ed, CAR);
    assert_near(path.keys[1].time_s, 2.5, 1e-6);
    assert_vec3_near(path.keys[1].value, helve_v3(-4, -2, 0), 1e-6);
    assert_vec3_near(path.keys[0].value, helve_v3(0, -1, 0), 0);
    assert_steps(ed, 1);
}

TEST(a_click_on_the_curve_inserts_a_key_without_changing_the_motion) {
    const char *const names[] = {
        [BIRD] = "select bird", [CAR] = "select car", [TWIN] = "select twin"};
    for (int node = BIRD; node <= TWIN; node++) {
        g_autoptr(editor) ed = open_flight();
        play(ed, names[node]);
        drag_handle(ed, "curve.line", 0, 0);
        assert_int_equal(path_of(ed, node).key_count, 4);
        assert_same_motion(ed, node);
        assert_steps(ed, 1);
        assert_null(strstr(play(ed, "curve off\nprint handles"), "curve."));
    }
}

TEST(a_preview_moves_nodes_without_an_edit_and_hides_their_gizmo) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "rules 1");
    play(ed, "select car\ntime 1");
    assert_at(ed, CAR, -2, -2, 0);
    assert_at(ed, TWIN, -4, -3, 0);
    assert_null(strstr(play(ed, "print handles"), "translate."));
    play(ed, "animation fly");
    assert_at(ed, CAR, 0, -4, 0);
    assert_string_equal(play(ed, "print path car\nprint time"), "null\n1\n");
    play(ed, "animation @1\nstop");
    assert_at(ed, CAR, 0, -4, 0);
    assert_false(document_is_modified(ed->ws->doc));
    play_failing(ed, "time -1", "not negative");
    play_failing(ed, "animation swim", "no animation \"swim\"");
}

TEST(deleting_a_key_that_was_just_inserted_gives_the_same_motion_back) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\npath insert 0.5\nkey delete");
    assert_int_equal(path_of(ed, BIRD).key_count, 3);
    assert_same_motion(ed, BIRD);
}

TEST(a_duplicated_key_leaves_its_neighbours_velocity_continuous) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\npath select 0\nhold alt");
    drag_handle(ed, "translate.x", -50, 0);
    assert_int_equal(path_of(ed, BIRD).key_count, 4);
    assert_vec3_near(path_of(ed, BIRD).keys[0].value, helve_v3(-5, 0, 0), 1e-6);
    assert_vec3_near(path_of(ed, BIRD).keys[2].in_tangent, helve_v3(2, 0, 0), 0);
    assert_vec3_near(path_of(ed, BIRD).keys[2].out_tangent, helve_v3(2, 0, 0), 0);
}

TEST(a_key_that_is_clicked_or_dragged_in_the_curve_is_what_delete_takes) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car");
    drag_handle(ed, "curve.key.2", 0, 0);
    assert_keys(ed, "[\"path.key.2\"]");
    play(ed, "hold shift");
    drag_handle(ed, "curve.key.1", 0, 0);
    assert_keys(ed, "[\"path.key.1\", \"path.key.2\"]");
    assert_steps(ed, 0);
    play(ed, "hold");
    drag_handle(ed, "curve.key.0", 2.5 * 300 / 3.3, 0);
    assert_keys(ed, "[\"path.key.1\"]");
    play(ed, "key delete");
    assert_int_equal(path_of(ed, CAR).key_count, 2);
    assert_near(path_of(ed, CAR).keys[0].time_s, 2, 0);
}

TEST(handles_that_the_curve_covers_cannot_be_grabbed) {
    g_autoptr(editor) ed = open_flight();
    assert_null(strstr(play(ed, "select car\npath select 0\nprint handles"), "translate.x\""));
    assert_null(strstr(play(ed, "key escape\nprint handles"), "path.key.0"));
    assert_non_null(strstr(play(ed, "curve off\nprint handles"), "path.key.0"));
}

/* From 2 to 3 seconds, with a tenth of that to either side. */
TEST(a_path_that_starts_late_fills_its_curve) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\npath select 0\nkey delete");
    drag_handle(ed, "curve.key.0", 0.4 * 300 / 1.2, 0);
    assert_near(path_of(ed, CAR).keys[0].time_s, 2.4, 1e-6);
}

TEST(a_key_follows_the_gizmo_under_a_parent_that_is_animated_or_mirrored) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select bird\nset scale -2 1 0.5\nset rotation 10 20 30\nselect car\nreparent bird");
    play(ed, "time 2\npath select 1");
    const helve_vec3 before = origin_of(ed, CAR);
    play(ed, "key y\ntype 1.5\nkey enter");
    assert_vec3_near(origin_of(ed, CAR), helve_add(before, helve_v3(0, 1.5, 0)), 1e-5);
}

TEST(a_path_of_one_key_is_moved_and_extended_but_not_made_cubic) {
    g_autoptr(editor) ed = open_flight();
    play(ed, "select car\ncurve off\npath select 0 2\nkey delete\npath select 0\nkey x\ntype "
             "1\nkey enter");
    play_failing(ed, "interpolation cubic", "at least two keys");
    play(ed, "hold alt");
    drag_handle(ed, "translate.x", 50, 0);
    assert_vec3_near(path_of(ed, CAR).keys[0].value, helve_v3(1, -1, 0), 1e-6);
    assert_vec3_near(path_of(ed, CAR).keys[1].value, helve_v3(2, -1, 0), 1e-6);
    assert_near(path_of(ed, CAR).keys[1].time_s, 3, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_moves_with_the_gizmo_in_one_step_and_nothing_else_does),
        cmocka_unit_test(a_path_lies_in_the_space_of_its_nodes_parent),
        cmocka_unit_test(a_smooth_tangent_keeps_the_velocity_continuous_and_a_broken_one_is_free),
        cmocka_unit_test(inserting_a_key_at_any_time_keeps_the_motion_of_every_sampler),
        cmocka_unit_test(the_menu_inserts_where_the_path_was_clicked_and_keeps_the_motion),
        cmocka_unit_test(delete_takes_selected_keys_down_to_the_least_and_never_the_node),
        cmocka_unit_test(a_box_and_select_all_take_keys_and_a_miss_or_escape_drops_only_those),
        cmocka_unit_test(a_new_cubic_path_passes_its_keys_at_their_mean_velocity),
        cmocka_unit_test(a_key_of_the_curve_takes_its_other_coordinates_past_its_neighbour),
        cmocka_unit_test(a_click_on_the_curve_inserts_a_key_without_changing_the_motion),
        cmocka_unit_test(a_preview_moves_nodes_without_an_edit_and_hides_their_gizmo),
        cmocka_unit_test(deleting_a_key_that_was_just_inserted_gives_the_same_motion_back),
        cmocka_unit_test(a_duplicated_key_leaves_its_neighbours_velocity_continuous),
        cmocka_unit_test(a_key_that_is_clicked_or_dragged_in_the_curve_is_what_delete_takes),
        cmocka_unit_test(handles_that_the_curve_covers_cannot_be_grabbed),
        cmocka_unit_test(a_path_that_starts_late_fills_its_curve),
        cmocka_unit_test(a_key_follows_the_gizmo_under_a_parent_that_is_animated_or_mirrored),
        cmocka_unit_test(a_path_of_one_key_is_moved_and_extended_but_not_made_cubic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
