#include "support/stage.h"

/* From -1.5 to 2.5 in X, and from -1 to 1 in Y. */
static const helve_rectangle_value start = {{0.5, 0}, {4, 2}};

static helve_status panel(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_rectangle(ctx, STAGE_ID, value, options);
}

static void assert_spans(helve_rectangle_value r, double left, double right, double bottom,
                         double top) {
    assert_vec2_near(r.centre, helve_v2((left + right) / 2, (bottom + top) / 2), STAGE_EXACT);
    assert_vec2_near(r.size, helve_v2(right - left, top - bottom), STAGE_EXACT);
}

TEST(sides_and_corners_move_while_their_opposites_stay) {
    EACH_STAGE(index) {
        helve_rectangle_value r = start;
        stage s;
        stage_open(&s, index, panel, &r);
        stage_drag(&s, HELVE_RECTANGLE_LEFT, helve_v3(-1.5, 0, 0), helve_v3(-2, 0, 0));
        assert_spans(r, -2, 2.5, -1, 1);
        stage_drag(&s, HELVE_RECTANGLE_BOTTOM_RIGHT, helve_v3(2.5, -1, 0), helve_v3(1, -2, 0));
        assert_spans(r, -2, 1, -2, 1);
        stage_close(&s);
    }
}

TEST(a_side_that_is_grabbed_beside_its_cap_stays_under_the_pointer) {
    EACH_STAGE(index) {
        helve_rectangle_value r = start;
        stage s;
        stage_open(&s, index, panel, &r);
        stage_drag(&s, HELVE_RECTANGLE_TOP, helve_v3(1.7, 1, 0), helve_v3(1.7, 2, 0));
        assert_near(r.size.y, 3, 1e-3);
        stage_close(&s);
    }
}

TEST(the_inside_moves_it) {
    EACH_STAGE(index) {
        helve_rectangle_value r = start;
        stage s;
        stage_open(&s, index, panel, &r);
        stage_drag(&s, HELVE_RECTANGLE_INSIDE, helve_v3(1.5, 0.3, 0), helve_v3(0.5, 1, 0));
        assert_spans(r, -2.5, 1.5, -0.3, 1.7);
        assert_same_bits(r.size, start.size);
        stage_close(&s);
    }
}

TEST(in_proportion_a_corner_goes_to_the_nearest_point_of_the_diagonal) {
    helve_rectangle_value r = start;
    stage s;
    stage_open(&s, 0, panel, &r);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL);
    stage_drag(&s, HELVE_RECTANGLE_TOP_RIGHT, helve_v3(2.5, 1, 0),
               helve_v3(3.5 - 0.2, 1.5 + 0.4, 0));
    assert_spans(r, -1.5, 3.5, -1, 1.5);
    stage_close(&s);
}

TEST(a_locked_axis_leaves_two_sides_and_the_inside) {
    helve_rectangle_value r = start;
    stage s;
    stage_open(&s, 0, panel, &r);
    assert_int_equal(stage_parts(&s), 0x1FF);
    s.options.locked_axes = 1;
    assert_int_equal(stage_parts(&s), 1U << HELVE_RECTANGLE_TOP | 1U << HELVE_RECTANGLE_BOTTOM |
                                          1U << HELVE_RECTANGLE_INSIDE);
    stage_drag(&s, HELVE_RECTANGLE_INSIDE, helve_v3(0.5, 0, 0), helve_v3(1, 1, 0));
    assert_spans(r, -1.5, 2.5, 0, 2);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_and_corners_move_while_their_opposites_stay),
        cmocka_unit_test(a_side_that_is_grabbed_beside_its_cap_stays_under_the_pointer),
        cmocka_unit_test(the_inside_moves_it),
        cmocka_unit_test(in_proportion_a_corner_goes_to_the_nearest_point_of_the_diagonal),
        cmocka_unit_test(a_locked_axis_leaves_two_sides_and_the_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
