#include "support/stage.h"

static const helve_vec3 origin = {-1.03, 0.2, -0.1};
static const helve_vec3 stride = {0.3, 0.1, 0};

static helve_status slider(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_count_slider(ctx, STAGE_ID, origin, stride, value, options);
}

static helve_vec3 at(double count) {
    return helve_add_scaled(origin, stride, count);
}

TEST(it_goes_to_the_stride_nearest_the_pointer_whatever_snapping_is_on) {
    EACH_STAGE(index) {
        for (int way = 0; way < 4; way++) {
            double count = 2;
            stage s;
            stage_open(&s, index, slider, &count);
            helve_get_settings(s.host->ctx)->snapping = way == 1;
            helve_get_settings(s.host->ctx)->snap_to_grid = way == 2;
            s.options.no_snap = way == 3;
            stage_drag(&s, 0, at(2), at(6.6));
            assert_true(count == 7);
            stage_drag(&s, 0, at(7), at(-2));
            assert_same_bits(count, (double){0});
            stage_close(&s);
        }
    }
}

TEST(a_typed_number_is_rounded_and_the_readout_says_so) {
    double count = 2;
    stage s;
    stage_open(&s, 0, slider, &count);
    stage_press(&s, 0, stage_px(&s, at(2)));
    host_type(s.host, "4.6");
    char text[64];
    helve_format_readout(s.host->ctx, text, sizeof text);
    assert_string_equal(text, "Count 4.6| = 5");
    host_release(s.host);
    assert_true(count == 5);
    stage_type(&s, 0, "3m");
    assert_true(count == 5);
    stage_close(&s);
}

TEST(an_arrow_key_counts_one) {
    double count = 2;
    stage s;
    stage_open(&s, 0, slider, &count);
    stage_drag(&s, 0, at(2), at(2));
    host_command(s.host, HELVE_COMMAND_RIGHT);
    assert_true(count == 3);
    host_hold(s.host, HELVE_MODIFIER_PRECISE);
    host_command(s.host, HELVE_COMMAND_LEFT);
    host_command(s.host, HELVE_COMMAND_LEFT);
    assert_true(count == 1);
    stage_close(&s);
}

TEST(a_step_limits_and_a_start_that_are_not_whole_give_whole_numbers) {
    double count = 2.3;
    stage s;
    stage_open(&s, 0, slider, &count);
    s.options.step = 2.8;
    s.limits.value = helve_between(0.5, 7.5);
    stage_drag(&s, 0, at(2.3), at(5));
    assert_true(count == 6);
    stage_type(&s, 0, "100");
    assert_true(count == 7);
    stage_type(&s, 0, "0");
    assert_true(count == 1);
    stage_close(&s);
}

TEST(a_limit_with_no_whole_number_and_a_negative_count_are_refused) {
    double count = 2;
    stage s;
    stage_open(&s, 0, slider, &count);
    s.limits.value = helve_between(1.2, 1.8);
    host_press(s.host, stage_px(&s, at(2)));
    host_release(s.host);
    assert_true(s.host->statuses & HELVE_REFUSED && count == 2);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    count = -1;
    assert_int_equal(stage_parts(&s), 0);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_to_the_stride_nearest_the_pointer_whatever_snapping_is_on),
        cmocka_unit_test(a_typed_number_is_rounded_and_the_readout_says_so),
        cmocka_unit_test(an_arrow_key_counts_one),
        cmocka_unit_test(a_step_limits_and_a_start_that_are_not_whole_give_whole_numbers),
        cmocka_unit_test(a_limit_with_no_whole_number_and_a_negative_count_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
