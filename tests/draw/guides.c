#include "support/shapes.h"

static const helve_vec3 origin = {0, 0, 0};

TEST(an_arrows_head_keeps_its_size_in_pixels_unless_the_arrow_is_short) {
    const helve_mat4 stretch = helve_mat4_from_trs(&(helve_trs){origin, {0, 0, 0, 1}, {2, 5, 1}});
    for (int is_short = 0; is_short < 2; is_short++) {
        const double length = is_short ? 0.2 : 3;
        const double head = is_short ? 0.1 : 0.2;
        host *h = canvas_open(eye_flat());
        helve_set_matrix(h->ctx, &stretch);
        helve_draw_arrow(h->ctx, origin, helve_v3(length / 2, 0, 0));
        canvas_end(h);
        const drawing d = expand_drawing(h);
        assert_near(d.length, length - head, 1e-6);
        assert_vec3_near(d.bounds.max, helve_v3(length, head * 6.5 / 20, head * 6.5 / 20), 1e-5);
        host_close(h);
    }
}

TEST(axes_are_three_arrows_in_the_axis_colours) {
    const helve_quat x_to_y = {0.5, 0.5, 0.5, 0.5};
    host *h = canvas_open(eye_oblique());
    helve_draw_axes(h->ctx, origin, x_to_y, 2);
    const helve_draw_list *list = canvas_end(h);
    assert_int_equal(list->instance_count, 3);
    for (int i = 0; i < 3; i++) {
        const helve_instance_record *head = &list->instances[i];
        assert_vec3_near(
            helve_add(record_world(h, head->origin), helve_vec3_from_floats(head->axes[2])),
            helve_mul(helve_axis((i + 1) % 3), 2), 1e-5);
        assert_same_bits(record_paint(h, head->paint)->color,
                         helve_get_style(h->ctx)->axis_colors[i]);
    }
    host_close(h);
}

TEST(a_grid_has_a_line_at_each_whole_cell_from_edge_to_edge) {
    host *h = canvas_open(eye_oblique());
    helve_draw_grid(h->ctx, helve_axis(1), helve_v3(0.5, 0, 0), helve_v3(0, 0, 2), 3);
    assert_int_equal(canvas_end(h)->line_count, 14);
    const drawing d = expand_drawing(h);
    assert_near(d.length, 7 * 3 + 7 * 12, 1e-4);
    assert_vec3_near(d.bounds.min, helve_v3(-1.5, 1, -6), 1e-5);
    assert_vec3_near(d.bounds.max, helve_v3(1.5, 1, 6), 1e-5);
    for (size_t i = 0; i < d.line_count; i++) {
        assert_near(remainder(d.lines[i][0].x, 0.5) + remainder(d.lines[i][0].z, 2), 0, 1e-5);
    }
    host_close(h);
}

TEST(a_frustum_is_what_its_lens_sees) {
    host *h = canvas_open(eye_oblique());
    const helve_quat along_x = helve_quat_from_axis_angle(helve_axis(1), -HELVE_PI / 2);
    helve_draw_frustum(h->ctx, helve_axis(1), along_x, HELVE_PI / 2, 2, 1, 3, HELVE_OUTLINED);
    assert_int_equal(canvas_end(h)->line_count, 12);
    const drawing d = expand_drawing(h);
    assert_vec3_near(d.bounds.min, helve_v3(1, -2, -6), 1e-5);
    assert_vec3_near(d.bounds.max, helve_v3(3, 4, 6), 1e-5);
    assert_near(d.length, 12 + 36 + 8 * sqrt(6), 1e-4);
    assert_near(d.area, 8 + 72 + 32 * sqrt(2) + 16 * sqrt(5), 1e-3);
    host_close(h);
}

TEST(a_huge_grid_and_an_impossible_lens_are_refused) {
    host *h = canvas_open(eye_oblique());
    helve_draw_grid(h->ctx, origin, helve_axis(0), helve_axis(2), HELVE_MAX_GRID_CELLS + 1);
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    helve_draw_frustum(h->ctx, origin, helve_quat_identity(), HELVE_PI, 1, 1, 2, HELVE_WIRE);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    helve_draw_frustum(h->ctx, origin, helve_quat_identity(), 1, 1, 2, 1, HELVE_WIRE);
    assert_int_equal(host_take_error(h), HELVE_ERROR_INVALID_ARGUMENT);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

TEST(a_subdivided_grid_has_fainter_lines_between_those_of_its_cells) {
    host *h = canvas_open(eye_oblique());
    helve_draw_subdivided_grid(h->ctx, origin, helve_axis(0), helve_axis(2), 5000, 3);
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    helve_draw_subdivided_grid(h->ctx, origin, helve_axis(0), helve_axis(2), 2, 4);
    const helve_draw_list *list = canvas_end(h);
    assert_int_equal(list->line_count, 2 * 17);
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_vec3 end = record_world(h, list->lines[i].from);
        assert_near(remainder(end.x + end.z, 0.25), 0, 1e-5);
        const bool is_major = fabs(remainder(end.x + end.z, 1)) < 1e-5;
        assert_int_equal(record_paint(h, list->lines[i].paint)->color.a == 1, is_major);
    }
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrows_head_keeps_its_size_in_pixels_unless_the_arrow_is_short),
        cmocka_unit_test(axes_are_three_arrows_in_the_axis_colours),
        cmocka_unit_test(a_grid_has_a_line_at_each_whole_cell_from_edge_to_edge),
        cmocka_unit_test(a_frustum_is_what_its_lens_sees),
        cmocka_unit_test(a_huge_grid_and_an_impossible_lens_are_refused),
        cmocka_unit_test(a_subdivided_grid_has_fainter_lines_between_those_of_its_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
