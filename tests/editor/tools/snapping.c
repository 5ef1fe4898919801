/* Snapping to the scene, picking points, and the ruler. */
#include "editor/support/cubes.h"

#include <string.h>

TEST(a_drag_snaps_to_a_corner_of_another_cube_but_not_to_its_own) {
    g_autoptr(editor) ed = open_cubes();
    play(ed,
         "select target\nhide behind\nselect target\nsnap features on\ndown 400 300\nmove 603 252");
    assert_vec3_near(origin_of(ed, TARGET), helve_v3(4, 1, 1), 0);
    play(ed, "move 452 252");
    assert_at(ed, TARGET, 1.04, 0.96, 0);
    play(ed, "move 603 252\nsnap features off\nup");
    assert_at(ed, TARGET, 4.06, 0.96, 0);
    assert_steps(ed, 1);
}

TEST(a_point_that_was_rested_on_can_be_lined_up_with) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap features on\ndown 400 300\nmove 603 252\nrest\nmove 603 100\nup");
    assert_at(ed, TARGET, 4, 4, 1);
}

TEST(a_picked_corner_of_the_selection_goes_to_the_feature_and_rides_along) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap base\ndown 603 252\nup");
    assert_non_null(strstr(ed->ws->remarks.text, "nothing to pick"));
    play(ed, "snap base\ndown 448 347\nup\ndown 400 300\nmove 603 252\nup");
    assert_at(ed, TARGET, 3, 2, 0);
    play(ed, "down 550 200\nmove 698 252\nup");
    assert_at(ed, TARGET, 5, 2, 0);
    assert_steps(ed, 2);

    play(ed, "select behind\nselect target\ndown 650 200\nmove 603 252\nup");
    assert_at(ed, TARGET, 4, 1, 1);
}

TEST(the_pivot_is_picked_among_features_or_on_request_among_vertices) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\npivot custom\ndown 652 253\nup");
    assert_vec3_near(ed->ws->transform.placed.world, helve_v3(5, 1, 1), 0);
    play(ed, "rules 1\npivot custom\ndown 652 253\nup");
    assert_vec3_near(ed->ws->transform.placed.world, helve_v3(5.04, 0.94, 1), 1e-9);
    assert_selected(ed, "[0]");
}

TEST(a_box_snaps_to_touching_a_neighbour) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap guides on\ndown 480 300\nmove 627 300\nup");
    assert_vec3_near(origin_of(ed, TARGET), helve_v3(3, 0, 0), 0);
}

TEST(the_ruler_measures_between_two_picked_points_and_its_ends_snap_without_an_edit) {
    g_autoptr(editor) ed = open_cubes();
    assert_string_equal(play(ed, "ruler\ndown 448 252\nup\nprint ruler"), "null\n");
    assert_string_equal(play(ed, "down 603 252\nup\nprint ruler"),
                        "{\"from\": [1, 1, 1], \"to\": [4, 1, 1], \"length\": 3}\n");
    drag_handle(ed, "ruler.to", 97, 2);
    assert_non_null(strstr(play(ed, "print ruler"), "\"length\": 5}"));
    assert_steps(ed, 0);
    assert_selected(ed, "[]");
    assert_string_equal(play(ed, "ruler\nprint ruler"), "null\n");
    play(ed, "ruler\nkey escape\ndown 400 300\nup");
    assert_selected(ed, "[0]");
    play_failing(ed, "ruler 1 2 3", "two ends");
}

TEST(a_copy_takes_over_the_picked_corner) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nsnap base 1 -1 1\nduplicate\ndown 400 300\nmove 598 352\nup");
    assert_at(ed, selection_active(&ed->ws->selection), 3, 0, 0);
    assert_at(ed, TARGET, 0, 0, 0);
    assert_null(ed->ws->problem);
}

TEST(a_gimbal_ring_edits_the_angle_that_the_inspector_shows) {
    static const struct {
        const char *lines, *shown;
    } cases[] = {{"set rotation 120 30 40\nkey x\ntype 10\nkey enter", "[130, 30, 40]"},
                 {"set rotation 20 30 40\nkey x\ntype 80\nkey enter", "[100, 30, 40]"},
                 {"set rotation 90 30 40\nkey z\ntype 10\nkey enter", "[90, 30, 50]"},
                 {"set rotation 90 30 40\nkey y\ntype 400\nkey enter", "[90, 430, 40]"},
                 {"set rotation 120 30 40\nkey y\ntype 5\nkey escape", "[120, 30, 40]"}};
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nmode rotate\nspace gimbal\nmove 500 200");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        play(ed, cases[i].lines);
        assert_non_null(strstr(play(ed, "print properties target"), cases[i].shown));
    }
    const helve_quat stored = local_of(ed, TARGET)->rotation;
    play(ed, "mode translate\nkey x\ntype 1\nkey enter");
    assert_same_bits(local_of(ed, TARGET)->rotation, stored);
    assert_near(helve_length(origin_of(ed, TARGET)), 1, 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_snaps_to_a_corner_of_another_cube_but_not_to_its_own),
        cmocka_unit_test(a_point_that_was_rested_on_can_be_lined_up_with),
        cmocka_unit_test(a_picked_corner_of_the_selection_goes_to_the_feature_and_rides_along),
        cmocka_unit_test(the_pivot_is_picked_among_features_or_on_request_among_vertices),
        cmocka_unit_test(a_box_snaps_to_touching_a_neighbour),
        cmocka_unit_test(
            the_ruler_measures_between_two_picked_points_and_its_ends_snap_without_an_edit),
        cmocka_unit_test(a_copy_takes_over_the_picked_corner),
        cmocka_unit_test(a_gimbal_ring_edits_the_angle_that_the_inspector_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
