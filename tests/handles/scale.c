#include "support/stage.h"

static const helve_vec3 origin = {0.3, 0.2, -0.4};

static helve_status slider(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_scale_slider(ctx, STAGE_ID, origin, helve_axis(1), value, options);
}

static helve_status cube(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_scale_value(ctx, STAGE_ID, origin, value, options);
}

static void drag_cube(stage *s, helve_vec2 travel_px) {
    stage_press(s, 0, stage_px(s, origin));
    host_move(s->host, helve_vec2_add(stage_px(s, origin), travel_px));
    host_release(s->host);
}

TEST(a_hundred_pixels_along_the_shaft_double_the_scale_and_keep_its_sign) {
    EACH_STAGE(index) {
        double scale = -1.5;
        stage s;
        stage_open(&s, index, slider, &scale);
        const helve_vec2 foot = stage_px(&s, origin);
        const helve_vec2 along =
            helve_vec2_sub(stage_px(&s, helve_add(origin, helve_axis(1))), foot);
        stage_press(&s, 0,
                    helve_vec2_add(foot, helve_vec2_mul(along, 50 / helve_vec2_length(along))));
        host_move(s.host,
                  helve_vec2_add(foot, helve_vec2_mul(along, 150 / helve_vec2_length(along))));
        assert_near(scale, -3, STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_scale_value_grows_upward_and_to_the_right) {
    EACH_STAGE(index) {
        double scale = 1.5;
        stage s;
        stage_open(&s, index, cube, &scale);
        drag_cube(&s, helve_v2(0, -100));
        assert_near(scale, 3, STAGE_EXACT);
        drag_cube(&s, helve_v2(-200, 0));
        assert_near(scale, 0.75, STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_scale_stops_at_the_minimum_and_at_its_limits) {
    double scale = -0.7;
    stage s;
    stage_open(&s, 0, cube, &scale);
    drag_cube(&s, helve_v2(-5000, 0));
    assert_true(scale == -0.001);
    s.limits.magnitude = helve_at_most(4.1);
    drag_cube(&s, helve_v2(5000, 0));
    assert_true(scale == -4.1);
    stage_close(&s);
}

TEST(a_zero_scale_stays_so_unless_dragged_larger_and_then_grows_from_the_minimum) {
    double scale = 0;
    stage s;
    stage_open(&s, 0, cube, &scale);
    drag_cube(&s, helve_v2(-100, 0));
    assert_true(scale == 0);
    drag_cube(&s, helve_v2(100, 0));
    assert_near(scale, 0.002, 1e-15);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hundred_pixels_along_the_shaft_double_the_scale_and_keep_its_sign),
        cmocka_unit_test(a_scale_value_grows_upward_and_to_the_right),
        cmocka_unit_test(a_scale_stops_at_the_minimum_and_at_its_limits),
        cmocka_unit_test(
            a_zero_scale_stays_so_unless_dragged_larger_and_then_grows_from_the_minimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
