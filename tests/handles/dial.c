#include "support/stage.h"

static const helve_vec3 centre = {0.3, 0.2, -0.4};
static const helve_vec3 normal = {0, 0.6, 0.8};
static const helve_vec3 from = {1, 0, 0};

static helve_status dial(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_dial(ctx, STAGE_ID, centre, normal, from, value, options);
}

/* To its ring of 80 px, under a scope that does not scale. */
static helve_vec3 spoke(const stage *s, double angle_deg) {
    const double pixel = eye_pixel(&s->eye, helve_transform_point(&s->scope, centre));
    return spun(helve_mul(from, 80 * pixel), normal, angle_deg);
}

TEST(the_needle_follows_the_pointer_and_whole_turns_add_up) {
    EACH_STAGE(index) {
        double angle_deg = 40;
        stage s;
        stage_open(&s, index, dial, &angle_deg);
        stage_swing(&s, 0, centre, normal, helve_mul(spoke(&s, 40), 0.7), 700);
        assert_near(angle_deg, 740, STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(the_ring_turns_it_from_anywhere_without_a_jump_and_up_to_its_limit) {
    double angle_deg = 40;
    stage s;
    stage_open(&s, 0, dial, &angle_deg);
    s.limits.angle_deg = helve_between(-10, 90);
    stage_swing(&s, 0, centre, normal, spoke(&s, 200), 25);
    assert_near(angle_deg, 65, STAGE_EXACT);
    stage_swing(&s, 0, centre, normal, spoke(&s, 200), -120);
    assert_true(angle_deg == -10);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_needle_follows_the_pointer_and_whole_turns_add_up),
        cmocka_unit_test(the_ring_turns_it_from_anywhere_without_a_jump_and_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
