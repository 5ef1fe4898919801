#include "support/stage.h"

static const helve_vec3 centre = {0.3, 0.2, -0.4};
static const helve_vec3 axis = {0, 0.6, 0.8};
static const helve_quat start = {0.1, 0.3, -0.3, 0.9};

static helve_status disc(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_disc(ctx, STAGE_ID, centre, helve_mul(axis, 3), value, options);
}

static helve_status ball(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_free_rotate(ctx, STAGE_ID, centre, value, options);
}

static helve_vec3 spoke_of(const stage *s, double radius_px) {
    const double pixel = eye_pixel(&s->eye, helve_transform_point(&s->scope, centre));
    return helve_v3(radius_px * pixel / cbrt(fabs(helve_mat4_determinant(&s->scope))), 0, 0);
}

static void assert_turned(helve_quat rotation, helve_vec3 about, double angle_deg) {
    for (int i = 0; i < 3; i++) {
        assert_vec3_near(helve_rotate(rotation, helve_axis(i)),
                         spun(helve_rotate(start, helve_axis(i)), about, angle_deg), STAGE_EXACT);
    }
}

TEST(a_disc_turns_as_far_as_the_pointer_goes_round_its_ring) {
    EACH_STAGE(index) {
        helve_quat rotation = start;
        stage s;
        stage_open(&s, index, disc, &rotation);
        stage_swing(&s, 0, centre, axis, spoke_of(&s, 80), -410);
        assert_turned(rotation, axis, -410);
        stage_close(&s);
    }
}

TEST(a_disc_takes_its_radius_and_the_limits_of_a_drag_from_the_options) {
    helve_quat rotation = start;
    stage s;
    stage_open(&s, 1, disc, &rotation);
    s.options.length_px = 130;
    s.limits.angle_deg = helve_between(-10, 25);
    stage_swing(&s, 0, centre, axis, spoke_of(&s, 130), 90);
    assert_turned(rotation, axis, 25);
    stage_close(&s);
}

TEST(a_trackball_rolls_a_radian_for_each_radius_of_travel) {
    EACH_STAGE(index) {
        helve_quat rotation = start;
        stage s;
        stage_open(&s, index, ball, &rotation);
        const helve_vec2 inside = helve_vec2_add(stage_px(&s, centre), helve_v2(-30, 40));
        stage_press(&s, 0, inside);
        host_move(s.host, helve_vec2_add(inside, helve_v2(40, 0)));
        /* Its front goes to the right. */
        const helve_vec3 front = stage_from_world(&s, helve_mul(s.eye.forward, -1));
        assert_turned(rotation,
                      helve_normalize(helve_cross(front, stage_from_world(&s, s.eye.right))),
                      helve_degrees(0.5));
        stage_close(&s);
    }
}

TEST(a_quaternion_of_length_zero_is_refused) {
    helve_quat rotation = {0, 0, 0, 0};
    stage s;
    stage_open(&s, 0, disc, &rotation);
    assert_true(s.host->status & HELVE_REFUSED);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_SINGULAR);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_turns_as_far_as_the_pointer_goes_round_its_ring),
        cmocka_unit_test(a_disc_takes_its_radius_and_the_limits_of_a_drag_from_the_options),
        cmocka_unit_test(a_trackball_rolls_a_radian_for_each_radius_of_travel),
        cmocka_unit_test(a_quaternion_of_length_zero_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
