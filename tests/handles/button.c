#include "support/stage.h"

static const helve_vec3 place = {0.5, 1, -0.5};

static helve_status button(helve_context *ctx, void *value, const helve_handle_options *options) {
    (void)value;
    return helve_button(ctx, STAGE_ID, place, options);
}

TEST(a_button_is_clicked_by_a_release_over_it) {
    EACH_STAGE(index) {
        stage s;
        stage_open(&s, index, button, NULL);
        stage_press(&s, 0, stage_px(&s, place));
        assert_int_equal(helve_get_hovered(s.host->ctx)->cursor, HELVE_CURSOR_HAND);
        assert_false(s.host->statuses & HELVE_CLICKED);
        host_move(s.host, helve_vec2_add(stage_px(&s, place), helve_v2(3, 2)));
        host_release(s.host);
        assert_true(s.host->statuses & HELVE_CLICKED);
        assert_int_equal(s.host->event_counts[HELVE_EVENT_CLICKED], 1);
        assert_int_equal(s.host->event_counts[HELVE_EVENT_STARTED], 0);
        stage_close(&s);
    }
}

TEST(a_release_elsewhere_or_after_escape_is_no_click) {
    stage s;
    stage_open(&s, 0, button, NULL);
    stage_drag(&s, 0, place, helve_v3(2, 1, 0));
    stage_press(&s, 0, stage_px(&s, place));
    host_command(s.host, HELVE_COMMAND_CANCEL);
    host_release(s.host);
    assert_false(s.host->statuses & HELVE_CLICKED);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_is_clicked_by_a_release_over_it),
        cmocka_unit_test(a_release_elsewhere_or_after_escape_is_no_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
