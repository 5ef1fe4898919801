#include "support/stage.h"

#include <float.h>

/* A handle that knows nothing of floats, and makes more wrappers while it is open. */
static helve_status own_handle(helve_context *ctx, double *value) {
    helve_begin_control(ctx, STAGE_ID, NULL);
    const helve_motion *motion =
        helve_drag(ctx, &(helve_drag_options){.value = value, .value_size = sizeof *value});
    if (motion) {
        *value += motion->amount.x;
    }
    static float other;
    for (int i = 0; i < 3 * HELVE_MAX_WRAPPERS; i++) {
        helve_wrap_float(ctx, &other);
    }
    helve_draw_point(ctx, helve_v3(0, 0, 0), 10);
    return helve_end_control(ctx);
}

static helve_status one_float(helve_context *ctx, void *value,
                              const helve_handle_options *options) {
    (void)options;
    return own_handle(ctx, helve_wrap_float(ctx, value));
}

static helve_status too_few(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_free_move(ctx, STAGE_ID, helve_wrap_floats(ctx, value, 1), options);
}

TEST(any_handle_writes_a_wrapped_float_and_its_events_carry_floats) {
    float value = 0.1F;
    stage s;
    stage_open_from(&s, eye_flat(), one_float, &value);
    stage_drag(&s, 0, helve_v3(0, 0, 0), helve_v3(1.5, 0, 0));
    const helve_event *finished = &host_last_event(s.host, HELVE_EVENT_FINISHED)->event;
    assert_true(value == 1.6F);
    assert_int_equal(finished->size, sizeof value);
    assert_true(*(const float *)finished->before == 0.1F &&
                *(const float *)finished->after == 1.6F);
    stage_close(&s);
}

TEST(a_float_never_overflows) {
    float value = FLT_MAX;
    stage s;
    stage_open_from(&s, eye_flat(), one_float, &value);
    stage_type(&s, 0, "1e39");
    assert_true(value == FLT_MAX);
    stage_close(&s);
}

TEST(a_wrapper_of_the_wrong_length_is_refused_and_nothing_is_written) {
    float value = 0;
    stage s;
    stage_open_from(&s, eye_flat(), too_few, &value);
    stage_drag(&s, 0, helve_v3(0, 0, 0), helve_v3(1, 1, 0));
    assert_true(value == 0);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    stage_close(&s);
}

TEST(several_wrappers_last_at_once_and_unwrap_to_their_floats) {
    float values[HELVE_MAX_WRAPPED_FLOATS + 1] = {1, 2, 3, 4, 5, 6, 7, 8};
    const double *wrappers[HELVE_MAX_WRAPPERS];
    host *h = host_open(eye_flat(), NULL, NULL);
    for (int i = 0; i < HELVE_MAX_WRAPPERS; i++) {
        wrappers[i] = helve_wrap_float(h->ctx, &values[i]);
    }
    for (int i = 0; i < HELVE_MAX_WRAPPERS; i++) {
        assert_near(*wrappers[i], i + 1, 0);
        assert_ptr_equal(helve_unwrap_floats(h->ctx, wrappers[i]), &values[i]);
    }
    assert_null(helve_unwrap_floats(h->ctx, values));
    assert_null(helve_wrap_float(h->ctx, NULL));
    assert_null(helve_wrap_floats(h->ctx, values, HELVE_MAX_WRAPPED_FLOATS + 1));
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    host_close(h);
}

#define MANY 100

static helve_status wrap_all_first(host *h, void *user) {
    float(*points)[3] = user;
    helve_vec3 *wrapped[MANY];
    for (int i = 0; i < MANY; i++) {
        wrapped[i] = helve_wrap_vec3(h->ctx, points[i]);
    }
    for (int i = 0; i < MANY; i++) {
        helve_free_move(h->ctx, (helve_id)i + 1, wrapped[i], NULL);
    }
    return 0;
}

TEST(any_number_of_wrappers_stay_apart) {
    float points[MANY][3] = {{0}};
    for (int i = 0; i < MANY; i++) {
        points[i][0] = (float)i;
    }
    host *h = host_open(eye_flat(), wrap_all_first, points);
    host_drag(h, helve_v2(500, 300), helve_v2(500, 200));
    for (int i = 0; i < MANY; i++) {
        assert_vec2_near(helve_v2(points[i][0], points[i][1]), helve_v2(i, i == 1), 1e-6);
    }
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_handle_writes_a_wrapped_float_and_its_events_carry_floats),
        cmocka_unit_test(a_float_never_overflows),
        cmocka_unit_test(a_wrapper_of_the_wrong_length_is_refused_and_nothing_is_written),
        cmocka_unit_test(several_wrappers_last_at_once_and_unwrap_to_their_floats),
        cmocka_unit_test(any_number_of_wrappers_stay_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
