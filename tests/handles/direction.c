/* In the flat view the ball has a radius of 100 px about (400, 300), and +Z is toward the eye. */
#include "support/stage.h"

static helve_status arrow(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_direction(ctx, STAGE_ID, helve_v3(0, 0, 0), value, options);
}

static helve_vec2 px(double x, double y) {
    return helve_v2(400 + 100 * x, 300 - 100 * y);
}

TEST(the_tip_stays_under_the_pointer_from_any_side_and_the_length_is_kept) {
    random_source source = {5};
    for (int i = 0; i < 60; i++) {
        const eye e = eye_random(&source, helve_v3(0, 0, 0));
        const double radius = 100 * eye_pixel(&e, helve_v3(0, 0, 0));
        const helve_vec3 away = helve_mul(eye_sight(&e, helve_v3(0, 0, 0)), i % 2 ? 2 : -2);
        const helve_vec3 from = helve_normalize(helve_add(away, random_direction(&source)));
        const helve_vec3 to = helve_normalize(helve_add(away, random_direction(&source)));
        helve_vec3 direction = helve_mul(from, 3);
        stage s;
        stage_open_from(&s, e, arrow, &direction);
        stage_press(&s, 0, stage_px(&s, helve_mul(from, radius)));
        host_move(s.host, helve_v2(0, 0));
        host_move(s.host, stage_px(&s, helve_mul(to, radius)));
        assert_vec3_near(direction, helve_mul(to, 3), 1e-6);
        stage_close(&s);
    }
}

TEST(beside_the_ball_it_lies_flat_and_the_symmetric_modifier_takes_it_behind) {
    helve_vec3 direction = {1, 0, 0};
    stage s;
    stage_open_from(&s, eye_flat(), arrow, &direction);
    stage_press(&s, 0, px(1, 0));
    host_move(s.host, px(-1.2, 1.6));
    assert_vec3_near(direction, helve_v3(-0.6, 0.8, 0), 1e-9);
    host_move(s.host, px(0, 0.6));
    assert_vec3_near(direction, helve_v3(0, 0.6, 0.8), 1e-9);
    host_hold(s.host, HELVE_MODIFIER_SYMMETRIC);
    assert_vec3_near(direction, helve_v3(0, 0.6, -0.8), 1e-9);
    char text[64];
    helve_format_readout(s.host->ctx, text, sizeof text);
    assert_string_equal(text, "Direction (0, 0.6, -0.8)");
    stage_close(&s);
}

TEST(it_snaps_by_angles_exactly_onto_an_axis_and_a_nudge_is_one_step) {
    helve_vec3 direction = {1, 0, 0};
    stage s;
    stage_open_from(&s, eye_flat(), arrow, &direction);
    host_hold(s.host, HELVE_MODIFIER_SNAP);
    stage_press(&s, 0, px(1, 0));
    host_move(s.host, px(0.53, 0.04));
    assert_vec3_near(direction, helve_v3(0.5, 0, sqrt(0.75)), 1e-15);
    host_move(s.host, px(0.05, -0.04));
    host_release(s.host);
    assert_vec3_near(direction, helve_axis(2), 0);
    host_command(s.host, HELVE_COMMAND_UP);
    assert_vec3_near(direction, spun(helve_axis(2), helve_axis(0), -15), 1e-15);
    host_hold(s.host, 0);
    s.options.step_deg = 90;
    host_drag(s.host, px(0, direction.y), px(0.1, 0.9));
    assert_vec3_near(direction, helve_axis(1), 0);
    stage_close(&s);
}

TEST(the_precision_modifier_slows_the_tip) {
    helve_vec3 direction = {0, 0, 1};
    stage s;
    stage_open_from(&s, eye_flat(), arrow, &direction);
    host_hold(s.host, HELVE_MODIFIER_PRECISE);
    host_drag(s.host, px(0, 0), px(1, 0));
    assert_near(direction.x, 0.1, 1e-9);
    stage_close(&s);
}

TEST(typed_coordinates_are_the_direction_and_zeros_leave_it) {
    helve_vec3 direction = {2, 0, 0};
    stage s;
    stage_open(&s, STAGE_SHEARED, arrow, &direction);
    stage_type(&s, 0, "0");
    assert_vec3_near(direction, helve_v3(2, 0, 0), 0);
    stage_press(&s, 0, host_find_part(s.host, 0));
    host_type(s.host, "3");
    host_command(s.host, HELVE_COMMAND_NEXT);
    host_type(s.host, "-4");
    assert_vec3_near(direction, helve_v3(1.2, -1.6, 0), 1e-15);
    stage_close(&s);
}

TEST(a_direction_of_zero_is_refused) {
    helve_vec3 direction = {0, 0, 0};
    stage s;
    stage_open(&s, 0, arrow, &direction);
    assert_true(s.host->status & HELVE_REFUSED);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_SINGULAR);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tip_stays_under_the_pointer_from_any_side_and_the_length_is_kept),
        cmocka_unit_test(beside_the_ball_it_lies_flat_and_the_symmetric_modifier_takes_it_behind),
        cmocka_unit_test(it_snaps_by_angles_exactly_onto_an_axis_and_a_nudge_is_one_step),
        cmocka_unit_test(the_precision_modifier_slows_the_tip),
        cmocka_unit_test(typed_coordinates_are_the_direction_and_zeros_leave_it),
        cmocka_unit_test(a_direction_of_zero_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
