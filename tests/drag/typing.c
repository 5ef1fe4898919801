/* What is shown is what is written. */
#include "support/check.h"
#include "support/rig.h"
#include "support/stage.h"

#include <string.h>

static const char *readout(const host *h) {
    static char text[128];
    helve_format_motion(h->ctx, text, sizeof text);
    return text;
}

static void start_typing(rig *r, helve_gizmo_handle handle, const char *text) {
    rig_start(r, handle, helve_v2(400, 300));
    host_move(r->host, helve_v2(450, 280));
    host_type(r->host, text);
}

TEST(the_readout_shows_all_the_text_and_what_it_comes_to) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    start_typing(&r, HELVE_TRANSLATE_X, "10");
    assert_string_equal(readout(r.host), "10|");
    host_type(r.host, "/");
    assert_string_equal(readout(r.host), "10/| ...");
    host_type(r.host, "4");
    assert_string_equal(readout(r.host), "10/4| = 2.5");
    host_type(r.host, "\xC3\xA9");
    assert_string_equal(readout(r.host), "10/4\xC3\xA9| ?");
    host_command(r.host, HELVE_COMMAND_ERASE);
    host_command(r.host, HELVE_COMMAND_CONFIRM);
    assert_near(rig_origin(&r, 0).x, 2.5, 0);
    rig_close(&r);
}

TEST(text_that_is_incomplete_senseless_or_too_long_is_never_committed) {
    char long_text[200] = "1.";
    memset(long_text + 2, '5', sizeof long_text - 3);
    const char *const texts[] = {"2*", "2x", "90deg", "1/0", long_text};
    for (size_t i = 0; i < 2 * sizeof texts / sizeof *texts; i++) {
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        start_typing(&r, HELVE_TRANSLATE_X, texts[i / 2]);
        if (i % 2) {
            host_command(r.host, HELVE_COMMAND_CONFIRM);
        } else {
            host_press(r.host, helve_v2(460, 280));
        }
        assert_true(r.host->statuses & HELVE_CANCELLED);
        assert_false(r.host->statuses & HELVE_COMMITTED);
        assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 0), 0);
        rig_close(&r);
    }
}

TEST(each_kind_of_drag_takes_its_own_units) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    helve_get_settings(r.host->ctx)->unit_length_m = 0.001;
    rig_type(&r, HELVE_TRANSLATE_X, "0,1 cm");
    rig_type(&r, HELVE_SCALE_Y, "50%");
    rig_type(&r, HELVE_ROTATE_Z, "1rad");
    assert_vec3_near(rig_origin(&r, 0), helve_v3(1, 0, 0), 1e-15);
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(1, 0.5, 1), 0);
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(helve_axis(2), 1),
                     1e-15);
    rig_close(&r);
}

TEST(a_typed_negative_scale_is_the_mirror_image_of_any_pose) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        random_source source = {seed};
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_SCALE);
        r.objects[0].trs = random_pose(&source);
        r.options.pivot = HELVE_PIVOT_CUSTOM;
        if (seed % 2) {
            rig_use_matrix(&r, 0);
        }
        helve_mat4 wanted = rig_world(&r, 0);
        for (size_t column = 0; column < 4; column++) {
            wanted.m[4 * column] *= -1;
        }
        rig_type(&r, HELVE_SCALE_X, "-1");
        assert_mat4_near(rig_world(&r, 0), wanted, 1e-12);
        rig_close(&r);
    }
}

TEST(a_typed_scale_of_zero_flattens) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_SCALE);
    rig_type(&r, HELVE_SCALE_Y, "0");
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(1, 0, 1), 0);
    rig_close(&r);
}

TEST(where_a_limit_holds_the_value_the_readout_shows_what_is_written) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    const helve_limits limits = {.position.x = helve_at_most(2), .scale.x = helve_at_most(3)};
    r.options.limits = &limits;
    start_typing(&r, HELVE_TRANSLATE_X, "5");
    assert_string_equal(readout(r.host), "5| stops at 2");
    assert_near(rig_origin(&r, 0).x, 2, 0);
    start_typing(&r, HELVE_SCALE_X, "5");
    assert_string_equal(readout(r.host), "\xC3\x97"
                                         "5| stops at 3");
    assert_near(r.objects[0].trs.scale.x, 3, 0);
    rig_close(&r);
}

TEST(quarter_turns_in_floats_leave_a_snapped_object_on_the_grid) {
    const double half = (double)0.70710678F;
    const helve_quat quarter = {0, half, 0, (double)0.70710683F};
    for (int in_parent = 0; in_parent < 2; in_parent++) {
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
        r.options.space = in_parent ? HELVE_SPACE_WORLD : HELVE_SPACE_LOCAL;
        if (in_parent) {
            r.objects[0].parent = helve_mat4_from_trs(&(helve_trs){{0, 0, 0}, quarter, {1, 1, 1}});
        } else {
            r.objects[0].trs.rotation = quarter;
        }
        rig_type(&r, HELVE_TRANSLATE_X, "2");
        assert_vec3_near(r.objects[0].trs.translation, helve_v3(0, 0, in_parent ? 2 : -2), 0);
        rig_close(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readout_shows_all_the_text_and_what_it_comes_to),
        cmocka_unit_test(text_that_is_incomplete_senseless_or_too_long_is_never_committed),
        cmocka_unit_test(each_kind_of_drag_takes_its_own_units),
        cmocka_unit_test(a_typed_negative_scale_is_the_mirror_image_of_any_pose),
        cmocka_unit_test(a_typed_scale_of_zero_flattens),
        cmocka_unit_test(where_a_limit_holds_the_value_the_readout_shows_what_is_written),
        cmocka_unit_test(quarter_turns_in_floats_leave_a_snapped_object_on_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
