/* In the flat view a pixel is 0.01 units. */
#include "support/shapes.h"

static const helve_vec3 from = {-1, 0, 0};
static const helve_vec3 to = {1.5, 0, 0};

static host *open_without_edges(void) {
    host *h = canvas_open(eye_flat());
    helve_get_style(h->ctx)->cap_edge_px = 0;
    return h;
}

static const char *text_of(const host *h, const helve_draw_list *list) {
    assert_int_equal(list->label_count, 1);
    return helve_get_draw_data(h->ctx, 0)->text + list->labels->text;
}

TEST(it_stands_off_at_right_angles_with_extension_lines_and_its_length_outside) {
    host *h = open_without_edges();
    helve_draw_dimension(h->ctx, from, to, helve_v3(7, -1, 0), NULL);
    const helve_draw_list *list = canvas_end(h);
    assert_vec3_near(record_world(h, list->lines[0].from), helve_v3(-1, -1, 0), 1e-6);
    assert_vec3_near(record_world(h, list->lines[0].to), helve_v3(1.5, -1, 0), 1e-6);
    const drawing all = expand_drawing(h);
    assert_int_equal(all.line_count, 1 + 2 + 4);
    assert_vec3_near(all.bounds.min, helve_v3(-1, -1.06, 0), 1e-6);
    assert_vec3_near(all.bounds.max, helve_v3(1.5, -0.04, 0), 1e-6);
    assert_string_equal(text_of(h, list), "2.5 m");
    assert_vec3_near(record_world(h, list->labels->position), helve_v3(0.25, -1, 0), 1e-6);
    assert_true(list->labels->offset_px[1] > 0 && list->labels->alignment[1] == 0);
    host_close(h);
}

TEST(a_short_one_has_its_arrowheads_outside_and_takes_the_hosts_text) {
    host *h = open_without_edges();
    helve_draw_dimension(h->ctx, from, helve_v3(-0.9, 0, 0), helve_v3(0, 0, 0), "Gap");
    assert_string_equal(text_of(h, canvas_end(h)), "Gap");
    assert_true(expand_drawing(h).bounds.min.x < -1.05);
    host_close(h);
}

TEST(one_of_no_length_or_seen_end_on_or_behind_the_eye_is_sound) {
    host *h = canvas_open(eye_front());
    helve_draw_dimension(h->ctx, from, from, helve_v3(0, 1, 0), NULL);
    helve_draw_dimension(h->ctx, helve_v3(0, 0, 0), helve_v3(0, 0, 1), helve_v3(0, 0, 1), NULL);
    helve_draw_dimension(h->ctx, from, helve_v3(0, 0, 40), helve_v3(0, 0, 0), NULL);
    canvas_end(h);
    assert_true(host_draw_data_is_sound(h));
    host_close(h);
}

TEST(bad_numbers_and_a_call_outside_a_view_are_reported_and_draw_nothing) {
    host *h = open_without_edges();
    helve_draw_dimension(h->ctx, from, helve_v3(NAN, 0, 0), to, NULL);
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    helve_draw_dimension(h->ctx, from, to, helve_v3(0, INFINITY, 0), NULL);
    assert_int_equal(host_take_error(h), HELVE_ERROR_NOT_FINITE);
    assert_int_equal(count_records(canvas_end(h)), 0);
    helve_draw_dimension(h->ctx, from, to, to, NULL);
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_off_at_right_angles_with_extension_lines_and_its_length_outside),
        cmocka_unit_test(a_short_one_has_its_arrowheads_outside_and_takes_the_hosts_text),
        cmocka_unit_test(one_of_no_length_or_seen_end_on_or_behind_the_eye_is_sound),
        cmocka_unit_test(bad_numbers_and_a_call_outside_a_view_are_reported_and_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
