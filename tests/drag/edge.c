#include "support/shapes.h"

static const helve_vec3 ends[2] = {{-1, 0.5, 2}, {2, 1, -3}};

static void draw(helve_context *ctx) {
    for (int pass = 0; helve_draw_edged(ctx, &pass);) {
        helve_draw_line(ctx, ends[0], ends[1]);
    }
}

TEST(the_edge_is_dark_and_wider_and_appears_where_the_line_does_but_behind_it) {
    for (int i = 0; i < 2; i++) {
        const eye e = i ? eye_oblique() : eye_flat();
        host *h = canvas_open(e);
        draw(h->ctx);
        const helve_draw_list *list = canvas_end(h);
        assert_int_equal(list->line_count, 2);
        const helve_paint *edge = record_paint(h, list->lines[0].paint);
        assert_true(edge->color.g < 0.05 &&
                    edge->size_px == record_paint(h, list->lines[1].paint)->size_px + 2);
        const helve_vec3 end = record_world(h, list->lines[0].to);
        assert_vec2_near(eye_project(&e, end), eye_project(&e, ends[1]), 1e-3);
        assert_true(eye_depth(&e, end) > eye_depth(&e, ends[1]) + eye_pixel(&e, ends[1]));
        host_close(h);
    }
}

TEST(a_style_without_edges_draws_once_and_a_missing_counter_is_reported) {
    host *h = canvas_open(eye_flat());
    helve_get_style(h->ctx)->cap_edge_px = 0;
    draw(h->ctx);
    assert_false(helve_draw_edged(h->ctx, NULL));
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_int_equal(canvas_end(h)->line_count, 1);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_edge_is_dark_and_wider_and_appears_where_the_line_does_but_behind_it),
        cmocka_unit_test(a_style_without_edges_draws_once_and_a_missing_counter_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
