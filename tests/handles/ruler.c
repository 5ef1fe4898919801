/* The ruler and the protractor. */
#include "support/stage.h"

#include <string.h>

static helve_status ruler(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_ruler(ctx, STAGE_ID, value, options);
}

static helve_status protractor(helve_context *ctx, void *value,
                               const helve_handle_options *options) {
    return helve_protractor(ctx, STAGE_ID, value, options);
}

/* The only label of a layer. */
static const char *label_in(const stage *s, helve_layer layer) {
    const helve_draw_list *list = host_layer(s->host, layer);
    assert_int_equal(list->label_count, 1);
    return helve_get_draw_data(s->host->ctx, 0)->text + list->labels->text;
}

TEST(a_ruler_shows_its_length_once_while_an_end_is_dragged_and_after) {
    helve_ruler_value value = {{-1, 0, 0}, {1, 0, 0}};
    stage s;
    stage_open_from(&s, eye_flat(), ruler, &value);
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "2 m");
    stage_press(&s, HELVE_RULER_TO, helve_v2(500, 300));
    host_move(s.host, helve_v2(450, 100));
    assert_string_equal(label_in(&s, HELVE_LAYER_SCREEN), "Length 2.5 m (1.5, 2, 0)");
    assert_int_equal(host_layer(s.host, HELVE_LAYER_FOREGROUND)->label_count, 0);
    host_release(s.host);
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "2.5 m");
    assert_vec3_near(value.from, helve_v3(-1, 0, 0), 0);
    assert_int_equal(host_last_event(s.host, HELVE_EVENT_FINISHED)->event.value_type,
                     HELVE_VALUE_RULER);
    stage_close(&s);
}

TEST(a_ruler_of_no_length_is_pulled_out_by_its_far_end) {
    helve_ruler_value value = {{0, 0, 0}, {0, 0, 0}};
    stage s;
    stage_open_from(&s, eye_flat(), ruler, &value);
    stage_drag(&s, HELVE_RULER_TO, value.to, helve_v3(1, 1, 0));
    assert_vec3_near(value.to, helve_v3(1, 1, 0), STAGE_EXACT);
    stage_close(&s);
}

TEST(a_protractor_shows_its_angle_as_each_point_moves) {
    helve_protractor_value value = {{2, 0, 0}, {0, 0, 0}, {1, 1, 0}};
    stage s;
    stage_open_from(&s, eye_flat(), protractor, &value);
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "45\xC2\xB0");
    stage_drag(&s, HELVE_PROTRACTOR_TO, value.to, helve_v3(-1, sqrt(3), 0));
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "120\xC2\xB0");
    stage_drag(&s, HELVE_PROTRACTOR_CORNER, value.corner, helve_v3(-1, 0, 0));
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "90\xC2\xB0");
    stage_drag(&s, HELVE_PROTRACTOR_FROM, value.from, helve_v3(-1, -2, 0));
    assert_string_equal(label_in(&s, HELVE_LAYER_FOREGROUND), "180\xC2\xB0");
    stage_close(&s);
}

TEST(a_protractor_with_an_arm_of_no_length_shows_no_angle) {
    helve_protractor_value value = {{0, 0, 0}, {0, 0, 0}, {-1, -1, -1}};
    stage s;
    stage_open(&s, 0, protractor, &value);
    assert_true(helve_protractor_angle_deg(value) == 0);
    assert_int_equal(host_layer(s.host, HELVE_LAYER_FOREGROUND)->label_count, 0);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ruler_shows_its_length_once_while_an_end_is_dragged_and_after),
        cmocka_unit_test(a_ruler_of_no_length_is_pulled_out_by_its_far_end),
        cmocka_unit_test(a_protractor_shows_its_angle_as_each_point_moves),
        cmocka_unit_test(a_protractor_with_an_arm_of_no_length_shows_no_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
