/* The vector operations against plain arithmetic. wide_scalar.c holds their twins to the same. */
#include "../../src/math/wide.h"
#include "support/check.h"
#include "support/random.h"

static float random_float(random_source *source) {
    static const float odd[] = {0, -0.0F, INFINITY, -INFINITY, NAN, 1e-42F, 3e38F};
    return random_chance(source, 0.2) ? odd[random_below(source, 7)]
                                      : (float)random_between(source, -9, 9);
}

static void expect_lane(hv_wide got, int lane, float wanted) {
    float lanes[4];
    hv_wide_store(lanes, 0, got);
    assert_true(isnan(wanted) ? isnan(lanes[lane])
                              : lanes[lane] == wanted && !signbit(lanes[lane]) == !signbit(wanted));
}

TEST(each_lane_gives_what_plain_arithmetic_gives) {
    random_source source = {1};
    for (int round = 0; round < 5000; round++) {
        float values[4][4];
        hv_wide rows[4];
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i < 4; i++) {
                values[row][i] = random_float(&source);
            }
            rows[row] = hv_wide_load(values[row]);
        }
        for (int i = 0; i < 4; i++) {
            const float a = values[0][i];
            const float b = values[1][i];
            expect_lane(hv_wide_add(rows[0], rows[1]), i, a + b);
            expect_lane(hv_wide_sub(rows[0], rows[1]), i, a - b);
            expect_lane(hv_wide_mul(rows[0], rows[1]), i, a * b);
            expect_lane(hv_wide_div(rows[0], rows[1]), i, a / b);
            expect_lane(hv_wide_shift(rows[0], rows[1]), i,
                        i == 0 ? values[0][3] : values[1][i - 1]);
            expect_lane(hv_wide_min(rows[0], rows[1]), i, a < b ? a : b);
            expect_lane(hv_wide_max(rows[0], rows[1]), i, a > b ? a : b);
            expect_lane(hv_wide_abs(rows[0]), i, fabsf(a));
            assert_int_equal(hv_wide_less(rows[0], rows[1]) >> (unsigned)i & 1U, a < b);
        }
        hv_wide_transpose(rows);
        for (int i = 0; i < 16; i++) {
            expect_lane(rows[i / 4], i % 4, values[i % 4][i / 4]);
        }
    }
}

TEST(doubles_are_added_before_they_are_rounded) {
    const helve_vec3 far_away = {1e9 + 0.25, -1e9, 1e300};
    const helve_vec3 back = {-1e9, 1e9 + 0.5, 0};
    const float sums[] = {0.25F, 0.5F, INFINITY, 0};
    const float rounded[] = {-1e9F, 1e9F, 0, 0};
    for (int i = 0; i < 4; i++) {
        expect_lane(hv_wide_sum(&far_away, &back), i, sums[i]);
        expect_lane(hv_wide_from(&back), i, rounded[i]);
    }
}

TEST(two_sums_at_once_are_the_two_sums) {
    const helve_vec3 a = {1e9 + 0.25, 2, 3};
    const helve_vec3 b = {1e9 + 4, 5, 6};
    hv_wide sums[2];
    hv_wide_sum_two(&a, &b, &(helve_vec3){-1e9, 10, 20}, sums);
    const float wanted[2][4] = {{0.25F, 12, 23, 26}, {4, 15, 26, 26}};
    assert_memory_equal(sums, wanted, sizeof wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lane_gives_what_plain_arithmetic_gives),
        cmocka_unit_test(doubles_are_added_before_they_are_rounded),
        cmocka_unit_test(two_sums_at_once_are_the_two_sums),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
