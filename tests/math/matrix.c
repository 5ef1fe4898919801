#include "support/check.h"
#include "support/rig.h"

static const helve_vec3 origin = {0, 0, 0};

TEST(a_quarter_turn_about_z_takes_x_to_y) {
    const helve_quat turn = helve_quat_from_axis_angle(helve_v3(0, 0, 5), HELVE_PI / 2);
    assert_vec3_near(helve_rotate(turn, helve_axis(0)), helve_axis(1), 1e-15);
    assert_vec3_near(helve_rotate(helve_quat_inverse(turn), helve_axis(1)), helve_axis(0), 1e-15);
    const helve_quat then_x =
        helve_quat_multiply(helve_quat_from_axis_angle(helve_axis(0), HELVE_PI / 2), turn);
    assert_vec3_near(helve_rotate(then_x, helve_axis(0)), helve_axis(2), 1e-15);
}

TEST(the_turn_between_two_directions_works_for_opposite_ones_too) {
    random_source source = {1};
    for (int i = 0; i < 1000; i++) {
        const helve_vec3 from = random_direction(&source);
        const helve_vec3 aside =
            helve_mul(random_direction(&source), pow(10, -random_between(&source, 0, 20)));
        const helve_vec3 to =
            i % 2 ? random_direction(&source) : helve_normalize(helve_sub(aside, from));
        assert_vec3_near(helve_rotate(helve_quat_between(helve_mul(from, 3), to), from), to, 1e-7);
    }
}

TEST(a_transform_scales_then_turns_then_translates) {
    const helve_mat4 matrix = helve_mat4_from_trs(&(helve_trs){{1, 2, 3}, {0, 0, 3, 3}, {2, 3, 4}});
    assert_vec3_near(helve_transform_point(&matrix, helve_v3(1, 1, 1)), helve_v3(-2, 4, 7), 1e-15);
    assert_near(helve_mat4_determinant(&matrix), 24, 1e-14);
}

TEST(a_matrix_splits_into_parts_that_make_it_again) {
    random_source source = {2};
    for (int i = 0; i < 2000; i++) {
        helve_trs trs = random_pose(&source);
        for (int axis = 0; axis < 3; axis++) {
            trs.scale =
                random_chance(&source, 0.2) ? helve_with_component(trs.scale, axis, 0) : trs.scale;
        }
        const helve_mat4 matrix = helve_mat4_from_trs(&trs);
        const helve_trs parts = helve_mat4_to_trs(&matrix);
        assert_mat4_near(helve_mat4_from_trs(&parts), matrix, 1e-12);
    }
}

TEST(the_nearest_rotation_of_a_turned_stretch_is_the_turn) {
    random_source source = {3};
    const helve_quat turn = random_rotation(&source);
    const helve_mat4 rotation = helve_mat4_from_trs(&(helve_trs){origin, turn, {1, 1, 1}});
    const helve_mat4 symmetric = helve_mat4_from_columns(helve_v3(900, 1, 0), helve_v3(1, 2, 0.1),
                                                         helve_v3(0, 0.1, 0.01), origin);
    const helve_mat4 product = helve_mat4_multiply(&rotation, &symmetric);
    assert_same_turn(helve_mat4_nearest_rotation(&product), turn, 1e-10);
}

TEST(inverting_ignores_scale_and_refuses_what_is_flat) {
    const helve_mat4 tiny = helve_mat4_from_columns(helve_v3(1e-20, 0, 0), helve_v3(1e-9, 1e-9, 0),
                                                    helve_v3(0, 0, -1e9), helve_v3(1e-20, 0, 3));
    helve_mat4 inverse;
    assert_true(helve_mat4_invert(&tiny, &inverse));
    assert_mat4_near(helve_mat4_multiply(&tiny, &inverse), helve_mat4_identity(), 1e-12);
    const helve_mat4 flat = helve_mat4_from_columns(helve_v3(1, 2, 3), helve_v3(4, 5, 6),
                                                    helve_v3(0.7, 0.8, 0.9), origin);
    assert_false(helve_mat4_invert(&flat, &inverse));
}

TEST(bounds_hold_a_turned_box) {
    const helve_mat4 matrix = helve_mat4_from_trs(&(helve_trs){
        {10, 0, 0}, helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 4), {1, 1, 2}});
    const helve_bounds bounds =
        helve_bounds_add_box(helve_bounds_empty(), (helve_bounds){{-1, -1, 0}, {1, 1, 1}}, &matrix);
    assert_vec3_near(bounds.min, helve_v3(10 - sqrt(2), -sqrt(2), 0), 1e-14);
    assert_vec3_near(bounds.max, helve_v3(10 + sqrt(2), sqrt(2), 2), 1e-14);
    assert_true(helve_bounds_is_empty(
        helve_bounds_add_box(helve_bounds_empty(), helve_bounds_empty(), &matrix)));
}

TEST(srgb_decodes_by_its_standard) {
    const helve_color color = helve_color_from_srgb(0xFF800A);
    assert_vec3_near(helve_v3(color.r, color.g, color.b),
                     helve_v3(1, 0.2158605, 10 / 255.0 / 12.92), 1e-7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_about_z_takes_x_to_y),
        cmocka_unit_test(the_turn_between_two_directions_works_for_opposite_ones_too),
        cmocka_unit_test(a_transform_scales_then_turns_then_translates),
        cmocka_unit_test(a_matrix_splits_into_parts_that_make_it_again),
        cmocka_unit_test(the_nearest_rotation_of_a_turned_stretch_is_the_turn),
        cmocka_unit_test(inverting_ignores_scale_and_refuses_what_is_flat),
        cmocka_unit_test(bounds_hold_a_turned_box),
        cmocka_unit_test(srgb_decodes_by_its_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
