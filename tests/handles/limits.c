/* Limits are stated in one way for the gizmo and for every handle. */
#include "support/any_handle.h"
#include "support/check.h"
#include "support/rig.h"

typedef struct limited {
    any_kind kind;
    any_value value;
    helve_limits limits;
    helve_handle_options options;
} limited;

static helve_status show(host *h, void *user) {
    limited *l = user;
    l->options.limits = &l->limits;
    return any_handle(h->ctx, l->kind, helve_v3(0, 0, 0), helve_axis(2), &l->value, &l->options);
}

static helve_result report_of(limited l) {
    l.value = any_starts[l.kind];
    host *h = host_open(eye_oblique(), show, &l);
    const helve_result error = host_take_error(h);
    host_close(h);
    return error;
}

TEST(a_limit_holds_an_axis_at_zero_and_leaves_the_others_free) {
    limited l = {.kind = FREE_MOVE, .limits.position.y = helve_between(0, 0)};
    host *h = host_open(eye_flat(), show, &l);
    host_drag(h, helve_v2(400, 300), helve_v2(300, 100));
    assert_vec3_near(l.value.point, helve_v3(-1, 0, 0), 1e-15);
    host_close(h);
}

TEST(one_end_of_a_limit_leaves_the_other_open) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    const helve_limits limits = {.position.x = helve_at_least(-5), .scale.x = helve_at_least(0.5)};
    r.options.limits = &limits;
    rig_type(&r, HELVE_TRANSLATE_X, "2");
    rig_type(&r, HELVE_SCALE_X, "4");
    assert_near(r.objects[0].trs.translation.x, 2, 0);
    assert_near(r.objects[0].trs.scale.x, 4, 0);
    rig_type(&r, HELVE_SCALE_X, "0.01");
    rig_type(&r, HELVE_TRANSLATE_X, "-9");
    assert_near(r.objects[0].trs.translation.x, -5, 0);
    assert_near(r.objects[0].trs.scale.x, 0.5, 0);
    rig_close(&r);
}

TEST(a_cones_limits_are_named_for_its_numbers) {
    limited l = {.kind = CONE, .value.cone = {10, 30, 2}, .limits.range = helve_at_most(3)};
    host *h = host_open(eye_oblique(), show, &l);
    for (uint32_t part = HELVE_CONE_OUTER; part <= HELVE_CONE_RANGE; part++) {
        host_press(h, host_find_part(h, part));
        host_type(h, "40");
        host_release(h);
    }
    assert_vec3_near(l.value.point, helve_v3(10, 40, 3), 0);
    host_close(h);
}

TEST(a_limit_that_contradicts_itself_is_refused) {
    const helve_limit bad[] = {helve_between(2, 1), helve_at_least(NAN), {.low = 1}, {.ends = 4}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_not_equal(report_of((limited){.kind = RADIUS, .limits.radius = bad[i]}),
                             HELVE_OK);
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        r.options.limits = &(helve_limits){.position.z = bad[i]};
        host_frame(r.host);
        assert_true(r.host->status & HELVE_REFUSED);
        assert_int_not_equal(host_take_error(r.host), HELVE_OK);
        rig_close(&r);
    }
}

TEST(limits_that_leave_a_shape_no_value_are_refused) {
    const limited bad[] = {
        {.kind = RADIUS, .limits.radius = helve_at_most(-1)},
        {.kind = CONE, .limits = {.inner_deg = helve_at_least(50), .outer_deg = helve_at_most(20)}},
        {.kind = CAPSULE, .limits = {.radius = helve_at_least(2), .height = helve_at_most(3)}}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(report_of(bad[i]), HELVE_ERROR_INVALID_ARGUMENT);
    }
}

TEST(a_limit_or_option_that_a_handle_does_not_take_is_reported) {
    for (any_kind kind = 0; kind < KIND_COUNT; kind++) {
        assert_int_equal(report_of((limited){.kind = kind, .limits = any_limits[kind]}), HELVE_OK);
        assert_int_equal(report_of((limited){.kind = kind, .limits.scale.x = helve_at_most(1)}),
                         HELVE_ERROR_INVALID_ARGUMENT);
    }
    const limited unused[] = {{.kind = SLIDER, .options.symmetric = true},
                              {.kind = RADIUS, .options.step_deg = 5},
                              {.kind = DISC, .options.step = 1},
                              {.kind = SCALE_VALUE, .options.locked_axes = 1},
                              {.kind = BOX, .options.length_px = 50}};
    for (size_t i = 0; i < sizeof unused / sizeof *unused; i++) {
        assert_int_equal(report_of(unused[i]), HELVE_ERROR_INVALID_ARGUMENT);
    }
}

TEST(a_symmetric_arc_opens_to_both_sides) {
    limited l = {.kind = ARC, .value.arc = {60, 2}, .options.symmetric = true};
    host *h = host_open(eye_flat(), show, &l);
    const helve_vec2 at = {400 + 200 * cos(HELVE_PI / 6), 300 - 200 * sin(HELVE_PI / 6)};
    assert_int_equal(host_hover(h, at), HELVE_ARC_ANGLE);
    assert_int_not_equal(host_hover(h, helve_v2(at.x, 600 - at.y)), HELVE_NO_PART);
    host_drag(h, at, helve_v2(550, 150));
    assert_near(l.value.arc.angle_deg, 90, 1e-9);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_holds_an_axis_at_zero_and_leaves_the_others_free),
        cmocka_unit_test(one_end_of_a_limit_leaves_the_other_open),
        cmocka_unit_test(a_cones_limits_are_named_for_its_numbers),
        cmocka_unit_test(a_limit_that_contradicts_itself_is_refused),
        cmocka_unit_test(limits_that_leave_a_shape_no_value_are_refused),
        cmocka_unit_test(a_limit_or_option_that_a_handle_does_not_take_is_reported),
        cmocka_unit_test(a_symmetric_arc_opens_to_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
