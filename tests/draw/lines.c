#include "support/shapes.h"

#define FLOAT_ERROR 1e-5

/* A right triangle with sides of 3, 4 and 5, and a fourth corner that makes it a rectangle. */
static const helve_vec3 corners[4] = {{0, 0, 0}, {3, 0, 0}, {3, 4, 0}, {0, 4, 0}};

TEST(points_have_their_own_size_and_shape_and_the_scopes_colour) {
    const helve_color color = {0.1F, 0.2F, 0.3F, 0.4F};
    host *h = canvas_open(eye_oblique());
    helve_set_color(h->ctx, color);
    helve_draw_point(h->ctx, corners[2], 7);
    helve_draw_square_point(h->ctx, corners[1], 9);
    const helve_point_record *points = canvas_end(h)->points;
    const helve_paint wanted[2] = {{color, 7, 0, 0, 0}, {color, 9, 0, 0, HELVE_PAINT_SQUARE}};
    for (int i = 0; i < 2; i++) {
        assert_vec3_near(record_world(h, points[i].position), corners[2 - i], FLOAT_ERROR);
        assert_same_bits(*record_paint(h, points[i].paint), wanted[i]);
    }
    host_close(h);
}

TEST(a_dotted_line_has_dashes_and_the_next_line_has_none) {
    host *h = canvas_open(eye_oblique());
    helve_set_line_width(h->ctx, 3);
    helve_draw_dotted_line(h->ctx, corners[0], corners[2], 6);
    helve_draw_dotted_line(h->ctx, corners[0], corners[2], 0);
    helve_draw_line(h->ctx, corners[0], corners[2]);
    const helve_line_record *lines = canvas_end(h)->lines;
    const double dashes[3] = {6, helve_get_style(h->ctx)->dash_px, 0};
    for (int i = 0; i < 3; i++) {
        assert_near(record_paint(h, lines[i].paint)->dash_px, dashes[i], 0);
        assert_near(record_paint(h, lines[i].paint)->size_px, 3, 0);
        assert_vec3_near(record_world(h, lines[i].to), corners[2], FLOAT_ERROR);
    }
    host_close(h);
}

TEST(a_polyline_is_one_chain_and_a_closed_one_ends_exactly_where_it_starts) {
    for (uint32_t closed = 0; closed < 2; closed++) {
        host *h = canvas_open(eye_oblique());
        helve_draw_polyline(h->ctx, corners, 3, closed);
        const helve_draw_list *list = canvas_end(h);
        assert_int_equal(list->line_count, 2 + closed);
        assert_near(expand_drawing(h).length, closed ? 12 : 7, FLOAT_ERROR);
        for (uint32_t i = 0; i < list->line_count; i++) {
            assert_int_equal(!!(list->lines[i].paint & HELVE_LINE_JOINS_PREVIOUS), i > 0);
            assert_int_equal(!!(list->lines[i].paint & HELVE_LINE_JOINS_NEXT), i < 1 + closed);
        }
        if (closed) {
            assert_same_bits(list->lines[2].to, list->lines[0].from);
        }
        host_close(h);
    }
}

TEST(too_few_points_draw_nothing) {
    host *h = canvas_open(eye_oblique());
    helve_draw_polyline(h->ctx, corners, 1, true);
    helve_draw_polyline(h->ctx, NULL, 0, true);
    helve_draw_polygon(h->ctx, corners, 2, HELVE_SOLID);
    assert_int_equal(count_records(canvas_end(h)), 0);
    host_close(h);
}

TEST(an_outlined_polygon_has_a_translucent_inside_and_an_opaque_wire) {
    host *h = canvas_open(eye_oblique());
    helve_draw_polygon(h->ctx, corners, 4, HELVE_OUTLINED);
    const helve_draw_list *list = canvas_end(h);
    assert_near(expand_drawing(h).area, 12, FLOAT_ERROR);
    assert_near(expand_drawing(h).length, 14, FLOAT_ERROR);
    assert_near(record_paint(h, list->vertices->paint)->color.a,
                helve_get_style(h->ctx)->fill_opacity, 0);
    assert_near(record_paint(h, list->lines->paint)->color.a, 1, 0);
    host_close(h);
}

TEST(a_line_that_passes_the_camera_is_picked_only_where_it_is_in_front) {
    const eye e = eye_front();
    host *h = canvas_open(e);
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_line(h->ctx, helve_v3(1, 0, 0), helve_v3(1, 0, 20));
    helve_end_control(h->ctx);
    canvas_end(h);
    assert_true(helve_pick(h->ctx, 0, eye_project(&e, helve_v3(1, 0, 7)), NULL));
    assert_false(helve_pick(h->ctx, 0, eye_project(&e, helve_v3(1, 0, 13)), NULL));
    host_close(h);
}

TEST(the_scopes_dash_dots_any_wire) {
    host *h = canvas_open(eye_flat());
    helve_set_dash(h->ctx, 6);
    draw_shape(h->ctx, SHAPE_POLYLINE, helve_v3(0, 0, 0), 1, HELVE_WIRE);
    draw_shape(h->ctx, SHAPE_BOX, helve_v3(0, 0, 0), 1, HELVE_WIRE);
    const helve_draw_list *list = canvas_end(h);
    assert_true(list->line_count > 0 && list->instance_count > 0);
    assert_near(record_paint(h, list->lines[0].paint & HELVE_LINE_PAINT_MASK)->dash_px, 6, 0);
    assert_near(record_paint(h, list->instances[0].paint)->dash_px, 6, 0);
    host_close(h);
}

TEST(a_path_leaves_out_segments_of_no_length_unless_it_has_no_others) {
    const helve_vec3 points[6] = {{0, 0, 0}, {0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 0}};
    host *h = canvas_open(eye_flat());
    helve_draw_polyline(h->ctx, points, 6, false);
    helve_draw_polyline(h->ctx, points + 2, 2, false);
    const helve_draw_list *list = canvas_end(h);
    assert_int_equal(list->line_count, 3);
    const uint32_t joins[3] = {HELVE_LINE_JOINS_NEXT, HELVE_LINE_JOINS_PREVIOUS, 0};
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(list->lines[i].paint & ~HELVE_LINE_PAINT_MASK, joins[i]);
        assert_vec3_near(record_world(h, list->lines[i].to), points[i == 1 ? 4 : 2], 1e-6);
    }
    host_close(h);
}

TEST(an_edge_is_a_flag_that_lighting_and_points_keep_and_a_style_without_edges_drops) {
    for (int edge_px = 0; edge_px <= 2; edge_px += 2) {
        host *h = canvas_open(eye_flat());
        helve_get_style(h->ctx)->cap_edge_px = edge_px;
        helve_set_edged(h->ctx, true);
        helve_set_lit(h->ctx, true);
        helve_draw_line(h->ctx, helve_axis(0), helve_axis(1));
        helve_draw_square_point(h->ctx, helve_axis(0), 5);
        helve_set_edged(h->ctx, false);
        helve_draw_line(h->ctx, helve_axis(0), helve_axis(1));
        const helve_draw_list *list = canvas_end(h);
        const uint32_t edged = edge_px > 0 ? HELVE_PAINT_EDGED : 0;
        assert_int_equal(count_records(list), 3);
        assert_int_equal(record_paint(h, list->lines[0].paint)->flags, edged | HELVE_PAINT_LIT);
        assert_int_equal(record_paint(h, list->points[0].paint)->flags, edged | HELVE_PAINT_SQUARE);
        assert_int_equal(record_paint(h, list->lines[1].paint)->flags, HELVE_PAINT_LIT);
        assert_near(helve_get_draw_data(h->ctx, 0)->edge_px, edge_px, 0);
        host_close(h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_leaves_out_segments_of_no_length_unless_it_has_no_others),
        cmocka_unit_test(
            an_edge_is_a_flag_that_lighting_and_points_keep_and_a_style_without_edges_drops),
        cmocka_unit_test(points_have_their_own_size_and_shape_and_the_scopes_colour),
        cmocka_unit_test(a_dotted_line_has_dashes_and_the_next_line_has_none),
        cmocka_unit_test(a_polyline_is_one_chain_and_a_closed_one_ends_exactly_where_it_starts),
        cmocka_unit_test(too_few_points_draw_nothing),
        cmocka_unit_test(an_outlined_polygon_has_a_translucent_inside_and_an_opaque_wire),
        cmocka_unit_test(a_line_that_passes_the_camera_is_picked_only_where_it_is_in_front),
        cmocka_unit_test(the_scopes_dash_dots_any_wire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
