#include "support/check.h"

#include <helve/curve.h>

TEST(free_keys_follow_the_cubic_spline_of_gltf) {
    const helve_key keys[] = {{1, 2, 9, -3, 0, 0}, {3.5, 5, 0.5, 9, 0, 0}};
    for (int i = 0; i <= 10; i++) {
        const double t = i / 10.0;
        const double wanted = (2 * t * t * t - 3 * t * t + 1) * 2 +
                              2.5 * (t * t * t - 2 * t * t + t) * -3 +
                              (-2 * t * t * t + 3 * t * t) * 5 + 2.5 * (t * t * t - t * t) * 0.5;
        assert_near(helve_evaluate_keys(keys, 2, 1 + 2.5 * t), wanted, 1e-12);
    }
}

TEST(the_curve_is_flat_beyond_its_keys_and_zero_without_any) {
    const helve_key keys[] = {{1, 2, 9, 9, 0, 0}, {3, 5, 9, 9, 0, 0}};
    assert_near(helve_evaluate_keys(keys, 2, -INFINITY), 2, 0);
    assert_near(helve_evaluate_keys(keys, 2, 7), 5, 0);
    assert_near(helve_evaluate_keys(NULL, 0, 7), 0, 0);
}

TEST(each_mode_gives_its_own_slopes) {
    /* The chords are 8 and 0.5, and the line through the neighbours rises by 3. */
    const helve_vec2 wanted[HELVE_TANGENT_MODE_COUNT] = {
        {7, -7}, {3, 3}, {1.5, 1.5}, {8, 0.5}, {0, 0}};
    for (uint32_t mode = 0; mode < HELVE_TANGENT_MODE_COUNT; mode++) {
        helve_key keys[] = {{.time = 0}, {1, 8, 7, -7, mode, mode}, {.time = 3, .value = 9}};
        helve_update_slopes(keys, 3);
        assert_vec2_near(helve_v2(keys[1].in_slope, keys[1].out_slope), wanted[mode], 1e-12);
    }
}

TEST(either_constant_side_holds_the_first_value_until_the_next_key) {
    for (int side = 0; side < 2; side++) {
        helve_key keys[] = {{.time = 0, .value = 2}, {.time = 1, .value = 5}};
        *(side ? &keys[0].out_mode : &keys[1].in_mode) = HELVE_TANGENT_CONSTANT;
        assert_near(helve_evaluate_keys(keys, 2, 0.999), 2, 0);
        assert_near(helve_evaluate_keys(keys, 2, 1), 5, 0);
    }
}

TEST(clamped_keys_never_overshoot) {
    const double values[] = {0, 0.1, 9, 9.1, 2, 2, 5};
    helve_key keys[7];
    for (int i = 0; i < 7; i++) {
        keys[i] = (helve_key){i, values[i], 0, 0, HELVE_TANGENT_CLAMPED, HELVE_TANGENT_CLAMPED};
    }
    for (int i = 0; i < 600; i++) {
        const double *ends = &values[i / 100];
        assert_near(helve_evaluate_keys(keys, 7, i / 100.0), (ends[0] + ends[1]) / 2,
                    fabs(ends[1] - ends[0]) / 2 + 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_keys_follow_the_cubic_spline_of_gltf),
        cmocka_unit_test(the_curve_is_flat_beyond_its_keys_and_zero_without_any),
        cmocka_unit_test(each_mode_gives_its_own_slopes),
        cmocka_unit_test(either_constant_side_holds_the_first_value_until_the_next_key),
        cmocka_unit_test(clamped_keys_never_overshoot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
