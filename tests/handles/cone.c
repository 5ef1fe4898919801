#include "support/shapes.h"
#include "support/stage.h"

static const helve_vec3 apex = {0.3, -1, -0.4};
static const helve_vec3 axis = {0, 1, 0};

static helve_status beam(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_cone(ctx, STAGE_ID, apex, helve_mul(axis, 5), value, options);
}

/* Drags the point of a rim that lies toward `out` to another angle. */
static void widen(stage *s, uint32_t part, helve_vec3 out, double from_deg, double to_deg) {
    const helve_vec3 normal = helve_cross(axis, out);
    const double range = ((const helve_cone_value *)s->value)->range;
    stage_swing(s, part, apex, normal, spun(helve_mul(axis, range), normal, from_deg),
                to_deg - from_deg);
}

TEST(each_angle_follows_the_point_of_its_rim_that_was_grabbed) {
    EACH_STAGE(index) {
        helve_cone_value cone = {20, 45, 3};
        stage s;
        stage_open(&s, index, beam, &cone);
        widen(&s, HELVE_CONE_OUTER, helve_axis(0), 45, 70);
        assert_near(cone.outer_deg, 70, 0.05);
        assert_true(cone.inner_deg == 20);
        widen(&s, HELVE_CONE_INNER, helve_axis(2), 20, 35);
        assert_near(cone.inner_deg, 35, 0.05);
        assert_true(cone.range == 3);
        stage_close(&s);
    }
}

TEST(the_range_follows_its_cap_along_the_axis) {
    EACH_STAGE(index) {
        helve_cone_value cone = {20, 45, 2};
        stage s;
        stage_open(&s, index, beam, &cone);
        stage_drag(&s, HELVE_CONE_RANGE, helve_add_scaled(apex, axis, 2.3),
                   helve_add_scaled(apex, axis, 3.1));
        assert_near(cone.range, 2.8, STAGE_EXACT);
        assert_true(cone.inner_deg == 20 && cone.outer_deg == 45);
        stage_close(&s);
    }
}

TEST(the_angles_stay_in_order_between_zero_and_a_right_angle) {
    helve_cone_value cone = {20.1, 45.3, 3};
    stage s;
    stage_open(&s, 0, beam, &cone);
    stage_type(&s, HELVE_CONE_INNER, "80");
    assert_true(cone.inner_deg == 45.3);
    stage_type(&s, HELVE_CONE_OUTER, "120");
    assert_true(cone.outer_deg == 90);
    stage_type(&s, HELVE_CONE_OUTER, "-80");
    assert_true(cone.outer_deg == 45.3);
    stage_type(&s, HELVE_CONE_INNER, "-80");
    assert_true(cone.inner_deg == 0);
    assert_int_equal(stage_parts(&s), 7);
    stage_type(&s, HELVE_CONE_OUTER, "-80");
    stage_type(&s, HELVE_CONE_OUTER, "10");
    stage_type(&s, HELVE_CONE_RANGE, "-80");
    assert_true(cone.outer_deg == 10 && cone.range == 0);
    stage_close(&s);
}

TEST(a_hidden_inner_angle_gives_way_to_the_outer) {
    helve_cone_value cone = {30, 45, 3};
    stage s;
    stage_open(&s, 0, beam, &cone);
    s.options.hidden_parts = 1U << HELVE_CONE_INNER;
    stage_type(&s, HELVE_CONE_OUTER, "20");
    assert_true(cone.inner_deg == 20 && cone.outer_deg == 20);
    stage_close(&s);
}

TEST(at_a_right_angle_the_cone_is_no_wider_than_its_range) {
    helve_cone_value cone = {89.999, 90, 2};
    stage s;
    stage_open_from(&s, eye_front(), beam, &cone);
    helve_get_style(s.host->ctx)->cap_edge_px = 0;
    host_frame(s.host);
    const helve_bounds bounds = expand_drawing(s.host).bounds;
    assert_near(bounds.max.x, apex.x + 2, 1e-3);
    assert_near(bounds.min.z, apex.z - 2, 1e-3);
    stage_close(&s);
}

TEST(looking_along_the_axis_from_either_end_outward_is_wider) {
    for (int view = 0; view < 4; view++) {
        helve_cone_value cone = {10, 30, 3};
        eye e = eye_rolled(helve_add_scaled(apex, axis, view % 2 ? 12 : -8), apex, helve_axis(2));
        e.ortho_height = view < 2 ? 9 : 0;
        stage s;
        stage_open_from(&s, e, beam, &cone);
        const helve_vec3 rim = helve_add(apex, helve_v3(0.9, 1.5 * sqrt(3), 1.2));
        stage_drag(&s, HELVE_CONE_OUTER, rim, helve_add(rim, helve_v3(0.15, 0, 0.2)));
        assert_in_range((int)cone.outer_deg, 33, 37);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_angle_follows_the_point_of_its_rim_that_was_grabbed),
        cmocka_unit_test(the_range_follows_its_cap_along_the_axis),
        cmocka_unit_test(the_angles_stay_in_order_between_zero_and_a_right_angle),
        cmocka_unit_test(a_hidden_inner_angle_gives_way_to_the_outer),
        cmocka_unit_test(at_a_right_angle_the_cone_is_no_wider_than_its_range),
        cmocka_unit_test(looking_along_the_axis_from_either_end_outward_is_wider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
