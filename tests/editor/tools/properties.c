#include "editor/support/cubes.h"
#include "workspace/pose.h"

static helve_vec3 angles_shown(const editor *ed, int node) {
    return pose_angles_of(ed->ws, local_of(ed, node)->rotation);
}

TEST(angles_turn_about_z_then_x_then_y) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target\nset rotation 90 90 90");
    assert_vec3_near(helve_rotate(local_of(ed, TARGET)->rotation, helve_axis(0)), helve_axis(0),
                     1e-12);
    assert_vec3_near(helve_rotate(local_of(ed, TARGET)->rotation, helve_axis(1)), helve_axis(2),
                     1e-12);
    assert_vec3_near(angles_shown(ed, TARGET), helve_v3(90, 90, 90), 0);
    assert_vec3_near(angles_shown(ed, PARENT), helve_v3(0, 0, 90), 1e-12);
}

TEST(the_angles_shown_give_back_the_rotation_also_straight_up_and_down) {
    g_autoptr(editor) ed = open_cubes();
    for (int i = 0; i < 5 * 9 * 7; i++) {
        g_autofree char *first = g_strdup_printf(
            "select target\nset rotation %d %d %d\nselect behind\nset rotation 1 2 3",
            i % 5 * 45 - 90, i / 5 % 9 * 45 - 180, i / 45 * 50 - 150);
        play(ed, first);
        const helve_vec3 shown = angles_shown(ed, TARGET);
        g_autofree char *second =
            g_strdup_printf("set rotation %.17g %.17g %.17g", shown.x, shown.y, shown.z);
        play(ed, second);
        assert_same_turn(local_of(ed, BEHIND)->rotation, local_of(ed, TARGET)->rotation, 1e-9);
    }
}

TEST(a_matrix_nodes_position_changes_without_touching_its_basis) {
    g_autoptr(editor) ed = open_cubes();
    helve_mat4 wanted = document_get_node(ed->ws->doc, MATRIX)->local.matrix;
    wanted.m[13] = 0.1;
    play(ed, "select matrix\nset translation -5 0.1 0");
    assert_same_bits(document_get_node(ed->ws->doc, MATRIX)->local.matrix, wanted);
}

TEST(light_and_camera_angles_are_in_degrees_and_each_edit_is_a_step) {
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select lamp\nset light.outer 30\nset light.color 1 0.5 0\nselect eye\n"
             "set camera.fov 90\nset camera.fov 90");
    assert_near(document_get_light(ed->ws->doc, 0)->outer_cone_rad, HELVE_PI / 6, 1e-15);
    assert_vec3_near(document_get_light(ed->ws->doc, 0)->color, helve_v3(1, 0.5, 0), 0);
    assert_near(document_get_camera(ed->ws->doc, 0)->yfov_rad, HELVE_PI / 2, 1e-15);
    assert_steps(ed, 3);
}

TEST(a_value_that_cannot_be_set_says_why) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "select eye\nset camera.xmag 1", "no property \"camera.xmag\"");
    play_failing(ed, "set scale 1 2", "three numbers");
    play_failing(ed, "set scale 1 2 inf", "not a finite number");
    play_failing(ed, "lock\nset scale 1 2 3", "locked");
    assert_steps(ed, 0);
}

TEST(a_matrix_node_keeps_the_mirror_that_was_typed) {
    g_autoptr(editor) ed = open_cubes();
    const helve_mat4 start = document_world(ed->ws->doc, MATRIX);
    const helve_vec3 angles = angles_shown(ed, MATRIX);
    play(ed, "select matrix\nset scale 1 -1 1\nmode rotate\nkey z\ntype 10\nkey enter");
    assert_vec3_near(local_of(ed, MATRIX)->scale, helve_v3(1, -1, 1), 1e-12);
    assert_vec3_near(angles_shown(ed, MATRIX), helve_add(angles, helve_v3(0, 0, 10)), 1e-9);
    play(ed, "undo\nset scale 1 1 1");
    assert_mat4_near(document_world(ed->ws->doc, MATRIX), start, 1e-12);
}

TEST(rounding_shows_as_zero_but_a_small_value_does_not) {
    const property position = {.count = 3, .quantity = HELVE_QUANTITY_LENGTH};
    const property scale = {.count = 3};
    assert_true(property_without_noise(&position, (property_value){{8, -2e-8, 1}}).numbers[1] == 0);
    assert_true(property_without_noise(&position, (property_value){{1e9, 1e-4}}).numbers[1] ==
                1e-4);
    assert_true(property_without_noise(&position, (property_value){{3e-8, 2e-8}}).numbers[1] ==
                2e-8);
    assert_true(property_without_noise(&scale, (property_value){{1, 2e-8, 1}}).numbers[1] == 2e-8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_turn_about_z_then_x_then_y),
        cmocka_unit_test(the_angles_shown_give_back_the_rotation_also_straight_up_and_down),
        cmocka_unit_test(a_matrix_nodes_position_changes_without_touching_its_basis),
        cmocka_unit_test(light_and_camera_angles_are_in_degrees_and_each_edit_is_a_step),
        cmocka_unit_test(a_value_that_cannot_be_set_says_why),
        cmocka_unit_test(a_matrix_node_keeps_the_mirror_that_was_typed),
        cmocka_unit_test(rounding_shows_as_zero_but_a_small_value_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
