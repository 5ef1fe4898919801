#include "support/check.h"
#include "support/random.h"
#include "support/turns.h"

#define EACH_ORDER(order) for (helve_euler_order order = 0; (order) <= HELVE_EULER_ZYX; (order)++)

TEST(the_first_letter_turns_first_about_axes_that_stay_fixed) {
    const helve_vec3 angles = {90, 90, 0};
    const helve_vec3 y = helve_axis(1);
    assert_vec3_near(helve_rotate(helve_quat_from_euler(angles, HELVE_EULER_XYZ), y), helve_axis(0),
                     1e-15);
    assert_vec3_near(helve_rotate(helve_quat_from_euler(angles, HELVE_EULER_YXZ), y), helve_axis(2),
                     1e-15);
}

TEST(angles_come_back_from_their_rotation_whatever_their_turns_given_a_hint) {
    random_source source = {1};
    EACH_ORDER(order) {
        for (int i = 0; i < 500; i++) {
            const helve_vec3 angles = random_point(&source, 1000);
            const helve_quat q = turn_of_angles(angles, order);
            assert_same_turn(helve_quat_from_euler(angles, order), q, 1e-13);
            const helve_vec3 hint = helve_add(angles, random_point(&source, 40));
            assert_vec3_near(helve_quat_to_euler(q, order, &hint), angles, 1e-8);
            const helve_vec3 usual = helve_quat_to_euler(q, order, NULL);
            assert_same_turn(turn_of_angles(usual, order), q, 1e-13);
            assert_true(fabs(helve_component(usual, axis_of_turn(order, 1))) <= 90);
            assert_true(fmax(fabs(usual.x), fmax(fabs(usual.y), fabs(usual.z))) <= 180);
        }
    }
}

TEST(in_gimbal_lock_the_last_turn_stays_also_for_a_rotation_in_floats) {
    random_source source = {2};
    EACH_ORDER(order) {
        for (int i = 0; i < 100; i++) {
            const helve_vec3 angles = helve_with_component(
                random_point(&source, 400), axis_of_turn(order, 1), 90 + 180 * (i % 5 - 2));
            const helve_quat q = turn_of_angles(angles, order);
            const float stored[4] = {(float)q.x, (float)q.y, (float)q.z, (float)q.w};
            const helve_quat rounded = helve_quat_from_floats(stored);
            assert_vec3_near(helve_quat_to_euler(rounded, order, &angles), angles, 1e-4);
            const helve_vec3 usual = helve_quat_to_euler(rounded, order, NULL);
            assert_near(helve_component(usual, axis_of_turn(order, 2)), 0, 0);
            assert_same_turn(turn_of_angles(usual, order), q, 1e-6);
        }
    }
}

TEST(a_matrix_scales_turns_and_moves_and_splits_again) {
    const helve_euler_trs parts = {{1, 2, 3}, {20, 130, -400}, {-2, 3, 4}};
    EACH_ORDER(order) {
        const helve_mat4 matrix = helve_mat4_from_euler(&parts, order);
        const helve_vec3 turned = helve_rotate(turn_of_angles(parts.angles, order), parts.scale);
        assert_vec3_near(helve_transform_point(&matrix, helve_v3(1, 1, 1)),
                         helve_add(turned, parts.translation), 1e-13);
        const helve_euler_trs split = helve_mat4_to_euler(&matrix, order, &parts.angles);
        assert_vec3_near(split.translation, parts.translation, 0);
        assert_vec3_near(split.angles, parts.angles, 1e-11);
        assert_vec3_near(split.scale, parts.scale, 1e-13);
    }
}

TEST(floats_that_go_through_a_matrix_in_every_frame_never_flip) {
    float translation[3] = {1, 2, 3};
    float angles[3] = {10, 0, 30};
    float scale[3] = {1, 2, 1};
    float matrix[16];
    for (int frame = 0; frame < 100; frame++) {
        angles[1] += 7;
        helve_euler_compose_f(translation, angles, scale, HELVE_EULER_XYZ, matrix);
        helve_euler_decompose_f(matrix, HELVE_EULER_XYZ, angles, translation, angles, scale);
    }
    assert_vec3_near(helve_vec3_from_floats(angles), helve_v3(10, 700, 30), 1e-2);
    assert_vec3_near(helve_vec3_from_floats(scale), helve_v3(1, 2, 1), 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_letter_turns_first_about_axes_that_stay_fixed),
        cmocka_unit_test(angles_come_back_from_their_rotation_whatever_their_turns_given_a_hint),
        cmocka_unit_test(in_gimbal_lock_the_last_turn_stays_also_for_a_rotation_in_floats),
        cmocka_unit_test(a_matrix_scales_turns_and_moves_and_splits_again),
        cmocka_unit_test(floats_that_go_through_a_matrix_in_every_frame_never_flip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
