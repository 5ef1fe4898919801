#include "support/stage.h"

typedef struct shoulder {
    helve_joint_value limits;
    helve_joint_motion motions[3];
} shoulder;

static const helve_vec3 centre = {0.2, -0.1, 0.3};
static const helve_joint_value start = {{-30, -25, -40}, {20, 35, 30}};

static helve_status joint(helve_context *ctx, void *value, const helve_handle_options *options) {
    shoulder *j = value;
    return helve_joint_limits(ctx, STAGE_ID, centre, j->motions, &j->limits, options);
}

/* From the centre to the point of an axis's plane that appears at a pixel. */
static helve_vec3 spoke_at(const stage *s, int axis, helve_vec2 pixel) {
    const helve_vec3 middle = helve_transform_point(&s->scope, centre);
    const helve_vec3 normal = helve_cross(helve_mat4_column(&s->scope, (axis + 1) % 3),
                                          helve_mat4_column(&s->scope, (axis + 2) % 3));
    return stage_from_world(s, helve_sub(eye_on_plane(&s->eye, pixel, middle, normal), middle));
}

TEST(each_end_follows_the_pointer_about_its_axis_and_leaves_the_others) {
    EACH_STAGE(index) {
        for (uint32_t part = 0; part < 6; part++) {
            const int axis = (int)part / 2;
            const double turn_deg = part % 2 ? -50 : 50;
            shoulder j = {.limits = start};
            stage s;
            stage_open(&s, index, joint, &j);
            const helve_vec3 spoke = spoke_at(&s, axis, host_find_part(s.host, part));
            const double end_deg = helve_component(part % 2 ? start.min_deg : start.max_deg, axis);
            const helve_vec3 edge = spun(helve_axis((axis + 1) % 3), helve_axis(axis), end_deg);
            assert_true(helve_dot(helve_normalize(spoke), edge) > cos(helve_radians(20)));
            stage_swing(&s, part, centre, helve_axis(axis), spoke, turn_deg);
            const helve_vec3 turn = helve_mul(helve_axis(axis), turn_deg);
            assert_vec3_near(j.limits.min_deg, helve_add_scaled(start.min_deg, turn, part % 2),
                             STAGE_EXACT);
            assert_vec3_near(j.limits.max_deg, helve_add_scaled(start.max_deg, turn, 1 - part % 2),
                             STAGE_EXACT);
            stage_close(&s);
        }
    }
}

TEST(an_end_stops_at_the_other_and_at_half_a_turn_and_both_stay_in_reach) {
    shoulder j = {.limits = start};
    stage s;
    stage_open(&s, 0, joint, &j);
    stage_type(&s, HELVE_JOINT_MAX_Z, "-400");
    assert_true(j.limits.max_deg.z == -40);
    stage_type(&s, HELVE_JOINT_MIN_Z, "-400");
    stage_type(&s, HELVE_JOINT_MAX_Z, "400");
    assert_true(j.limits.min_deg.z == -180 && j.limits.max_deg.z == 180);
    assert_int_equal(stage_parts(&s), 0x3F);
    stage_close(&s);
}

TEST(only_limited_axes_have_caps) {
    shoulder j = {start, {HELVE_JOINT_FREE, HELVE_JOINT_LIMITED, HELVE_JOINT_LOCKED}};
    stage s;
    stage_open(&s, 0, joint, &j);
    assert_int_equal(stage_parts(&s), 1U << HELVE_JOINT_MAX_Y | 1U << HELVE_JOINT_MIN_Y);
    stage_close(&s);
}

TEST(ends_out_of_order_and_unknown_motions_are_refused) {
    const shoulder bad[2] = {{.limits = {.min_deg.y = 10}}, {.motions = {(helve_joint_motion)3}}};
    for (int i = 0; i < 2; i++) {
        shoulder j = bad[i];
        stage s;
        stage_open(&s, 0, joint, &j);
        assert_true(s.host->status & HELVE_REFUSED);
        assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_follows_the_pointer_about_its_axis_and_leaves_the_others),
        cmocka_unit_test(an_end_stops_at_the_other_and_at_half_a_turn_and_both_stay_in_reach),
        cmocka_unit_test(only_limited_axes_have_caps),
        cmocka_unit_test(ends_out_of_order_and_unknown_motions_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
