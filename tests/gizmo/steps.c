/* Snap steps that differ by axis. */
#include "support/check.h"
#include "support/rig.h"

static void open_stepped(rig *r) {
    rig_open(r, eye_flat(), HELVE_MODE_ALL);
    r->options.step_distance = helve_v3(1, 0.1, 0);
    r->options.step_deg = helve_v3(0, 0, 40);
    r->options.step_scale = helve_v3(0.75, 0.5, 0);
    helve_get_settings(r->host->ctx)->snapping = true;
}

static helve_trs dragged(helve_gizmo_handle handle, helve_vec2 to_px, helve_quat basis) {
    rig r;
    open_stepped(&r);
    r.options.space = HELVE_SPACE_CUSTOM;
    r.options.basis = basis;
    rig_start(&r, handle, helve_v2(500, 300));
    host_move(r.host, to_px);
    rig_close(&r);
    return r.objects[0].trs;
}

TEST(each_axis_has_its_own_step_and_one_without_has_the_settings) {
    const helve_vec2 to = {633, 267}; /* 1.33 to the right, and 0.33 up */
    const helve_quat none = helve_quat_identity();
    assert_vec3_near(dragged(HELVE_TRANSLATE_X, to, none).translation, helve_v3(1, 0, 0), 0);
    assert_vec3_near(dragged(HELVE_TRANSLATE_Y, to, none).translation, helve_v3(0, 0.3, 0), 1e-15);
    assert_vec3_near(dragged(HELVE_TRANSLATE_XY, to, none).translation, helve_v3(1, 0.3, 0), 1e-15);
    assert_vec3_near(dragged(HELVE_TRANSLATE_VIEW, to, none).translation, helve_v3(1, 0.3, 0),
                     1e-15);
    const helve_quat z_to_the_right = helve_quat_from_axis_angle(helve_axis(1), HELVE_PI / 2);
    assert_vec3_near(dragged(HELVE_TRANSLATE_YZ, to, z_to_the_right).translation,
                     helve_v3(1.25, 0.3, 0), 1e-15);
}

TEST(angles_and_factors_have_theirs_and_a_shared_factor_has_the_settings_unless_they_agree) {
    const helve_quat none = helve_quat_identity();
    assert_same_turn(dragged(HELVE_ROTATE_Z, helve_v2(400, 200), none).rotation,
                     helve_quat_from_axis_angle(helve_axis(2), helve_radians(80)), 1e-12);
    assert_vec3_near(dragged(HELVE_SCALE_X, helve_v2(600, 300), none).scale, helve_v3(1.75, 1, 1),
                     0);
    const double factor = round(10 * exp2(sqrt(0.5))) / 10;
    assert_vec3_near(dragged(HELVE_SCALE_XY, helve_v2(600, 300), none).scale,
                     helve_v3(factor, factor, 1), 1e-12);
}

TEST(they_apply_only_while_snapping_is_on) {
    rig r;
    open_stepped(&r);
    helve_get_settings(r.host->ctx)->snapping = false;
    rig_start(&r, HELVE_TRANSLATE_X, helve_v2(500, 300));
    host_move(r.host, helve_v2(633, 300));
    assert_near(r.objects[0].trs.translation.x, 1.33, 1e-12);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_axis_has_its_own_step_and_one_without_has_the_settings),
        cmocka_unit_test(
            angles_and_factors_have_theirs_and_a_shared_factor_has_the_settings_unless_they_agree),
        cmocka_unit_test(they_apply_only_while_snapping_is_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
