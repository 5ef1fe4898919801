#include "support/stage.h"

static const helve_vec3 centre = {0.3, 0.2, -0.4};
static const helve_vec3 normal = {0, 0.6, 0.8};

static helve_status sector(helve_context *ctx, void *value, const helve_handle_options *options) {
    /* Only its part across the normal, which is +X, counts. */
    const helve_vec3 from = helve_add(helve_v3(2, 0, 0), normal);
    return helve_arc(ctx, STAGE_ID, centre, normal, from, value, options);
}

static helve_vec3 spoke(double angle_deg, double radius) {
    return spun(helve_v3(radius, 0, 0), normal, angle_deg);
}

static helve_vec3 at(double angle_deg, double radius) {
    return helve_add(centre, spoke(angle_deg, radius));
}

TEST(the_angle_follows_the_pointer_through_zero_and_past_a_whole_turn) {
    EACH_STAGE(index) {
        helve_arc_value arc = {70, 2};
        stage s;
        stage_open(&s, index, sector, &arc);
        stage_swing(&s, HELVE_ARC_ANGLE, centre, normal, spoke(70, 2), -500);
        assert_near(arc.angle_deg, -430, STAGE_EXACT);
        assert_true(arc.radius == 2);
        stage_close(&s);
    }
}

TEST(the_radius_is_dragged_by_its_cap_or_anywhere_on_the_arc) {
    EACH_STAGE(index) {
        helve_arc_value arc = {140, 2};
        stage s;
        stage_open(&s, index, sector, &arc);
        stage_drag(&s, HELVE_ARC_RADIUS, at(70, 2), at(70, 2.5));
        assert_near(arc.radius, 2.5, STAGE_EXACT);
        stage_drag(&s, HELVE_ARC_RADIUS, at(20, 2.5), at(20, 1));
        assert_near(arc.radius, 1, 2e-3);
        assert_true(arc.angle_deg == 140);
        stage_close(&s);
    }
}

TEST(limits_hold_for_the_angle_and_the_radius_apart) {
    helve_arc_value arc = {70, 2};
    stage s;
    stage_open(&s, 0, sector, &arc);
    s.limits.angle_deg = helve_between(0, 180);
    stage_swing(&s, HELVE_ARC_ANGLE, centre, normal, spoke(70, 2), 200);
    stage_type(&s, HELVE_ARC_RADIUS, "3");
    assert_true(arc.angle_deg == 180 && arc.radius == 3);
    stage_close(&s);
}

TEST(an_arc_of_no_angle_or_no_radius_can_be_opened_again) {
    helve_arc_value arc = {0, 2};
    stage s;
    stage_open(&s, 0, sector, &arc);
    assert_int_equal(stage_parts(&s), 3);
    stage_type(&s, HELVE_ARC_RADIUS, "-9");
    assert_true(arc.radius == 0);
    stage_drag(&s, HELVE_ARC_RADIUS, centre, at(0, 1));
    assert_near(arc.radius, 1, STAGE_EXACT);
    stage_close(&s);
}

TEST(a_negative_radius_is_refused) {
    helve_arc_value arc = {-70, -2};
    stage s;
    stage_open(&s, 0, sector, &arc);
    assert_true(s.host->status & HELVE_REFUSED);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    stage_close(&s);
}

TEST(either_edge_opens_a_symmetric_arc_until_the_two_meet) {
    EACH_STAGE(index) {
        helve_arc_value arc = {80, 2};
        stage s;
        stage_open(&s, index, sector, &arc);
        s.options.symmetric = true;
        stage_swing(&s, HELVE_ARC_MIRROR, centre, normal, spoke(-40, 2), -20);
        assert_near(arc.angle_deg, 120, STAGE_EXACT);
        stage_swing(&s, HELVE_ARC_ANGLE, centre, normal, spoke(60, 2), -90);
        assert_true(arc.angle_deg == 0);
        host_drag(s.host, stage_px(&s, at(0, 2)), stage_px(&s, at(-25, 2)));
        assert_near(arc.angle_deg, 50, STAGE_EXACT);
        stage_swing(&s, HELVE_ARC_ANGLE, centre, normal, spoke(25, 2), 200);
        assert_true(arc.angle_deg == 360);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_angle_follows_the_pointer_through_zero_and_past_a_whole_turn),
        cmocka_unit_test(the_radius_is_dragged_by_its_cap_or_anywhere_on_the_arc),
        cmocka_unit_test(limits_hold_for_the_angle_and_the_radius_apart),
        cmocka_unit_test(an_arc_of_no_angle_or_no_radius_can_be_opened_again),
        cmocka_unit_test(a_negative_radius_is_refused),
        cmocka_unit_test(either_edge_opens_a_symmetric_arc_until_the_two_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
