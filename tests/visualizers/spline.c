/* The stock spline visualizer. */
#include "support/check.h"
#include "support/depot.h"

/* Two arches along X that meet smoothly at the origin; the middle of the first is (-1.5, 0.75). */
static const helve_spline_point wave[] = {
    {{-3, 0, 0}, {-1, -1, 0}, {1, 1, 0}, 0, HELVE_SPLINE_SMOOTH, 10},
    {{0, 0, 0}, {-1, 1, 0}, {0.5, -0.5, 0}, 2, HELVE_SPLINE_SMOOTH, 11},
    {{3, 0, 0}, {-1, -1, 0}, {1, 1, 0}, 3, HELVE_SPLINE_SMOOTH, 12}};

static depot *open_spline(helve_spline spline) {
    depot *s = depot_open(eye_flat());
    helve_visualizers_add(s->visualizers, "spline", helve_spline_visualizer());
    depot_put(s, 1, "spline", &spline, sizeof spline);
    depot_put_items(s, 1, wave, 3, sizeof *wave);
    host_settle(s->h);
    return s;
}

static helve_spline_point *points(const depot *s) {
    return s->components[1].items;
}

/* By the Bernstein polynomials. */
static helve_vec3 curve_at(const helve_spline_point *a, const helve_spline_point *b, double t) {
    const double u = 1 - t;
    helve_vec3 sum = helve_mul(a->position, u * u * u);
    sum = helve_add_scaled(sum, helve_add(a->position, a->out), 3 * u * u * t);
    sum = helve_add_scaled(sum, helve_add(b->position, b->in), 3 * u * t * t);
    return helve_add_scaled(sum, b->position, t * t * t);
}

static void assert_split(const helve_spline_point old[2], const helve_spline_point *a,
                         const helve_spline_point *joint, const helve_spline_point *b, double t) {
    for (int i = 0; i <= 10; i++) {
        const double u = i / 10.0;
        assert_vec3_near(curve_at(a, joint, u), curve_at(old, old + 1, t * u), 1e-12);
        assert_vec3_near(curve_at(joint, b, u), curve_at(old, old + 1, t + (1 - t) * u), 1e-12);
    }
}

static void type_drag(depot *s, helve_gizmo_handle handle, const char *text) {
    depot_type_drag(s, handle, text);
    host_command(s->h, HELVE_COMMAND_CONFIRM);
}

static void choose_at(depot *s, double x, double y, helve_spline_action action) {
    depot_click(s, flat_px(x, y), HELVE_BUTTON_SECONDARY, 1);
    assert_true(helve_answer_menu(s->h->ctx, action));
    host_settle(s->h);
}

TEST(points_segments_and_the_tangents_of_a_selected_point_can_be_selected) {
    depot *s = open_spline((helve_spline){0});
    depot_tap(s, -1, 1);
    assert_string_equal(depot_selection(s), "");
    depot_tap(s, 0, 0);
    assert_string_equal(depot_selection(s), "point1 ");
    depot_tap(s, -1, 1);
    assert_string_equal(depot_selection(s), "in1 ");
    depot_tap(s, 0.5, -0.5);
    assert_string_equal(depot_selection(s), "out1 ");
    depot_tap(s, -1.5, 0.75);
    assert_string_equal(depot_selection(s), "segment0 ");
    helve_visualizers_select(s->visualizers, 0, NULL, false);
    assert_string_equal(depot_selection(s), "point0 point1 point2 ");
    depot_close(s);
}

TEST(a_segment_moves_both_its_ends) {
    depot *s = open_spline((helve_spline){0});
    depot_tap(s, -1.5, 0.75);
    type_drag(s, HELVE_TRANSLATE_Z, "2");
    assert_vec3_near(points(s)[0].position, helve_v3(-3, 0, 2), 0);
    assert_vec3_near(points(s)[1].position, helve_v3(0, 0, 2), 0);
    assert_memory_equal(&points(s)[2], &wave[2], sizeof *wave);
    assert_string_equal(s->log, "will ~points =points done ");
    depot_close(s);
}

TEST(points_turn_and_scale_with_their_tangents) {
    depot *s = open_spline((helve_spline){0});
    helve_visualizers_select(s->visualizers, 0, NULL, false);
    type_drag(s, HELVE_ROTATE_Z, "90");
    type_drag(s, HELVE_SCALE_UNIFORM, "0.5");
    assert_vec3_near(points(s)[2].position, helve_v3(0, 1.5, 0), 1e-12);
    assert_vec3_near(points(s)[2].in, helve_v3(0.5, -0.5, 0), 1e-12);
    assert_vec3_near(points(s)[0].out, helve_v3(-0.5, 0.5, 0), 1e-12);
    depot_close(s);
}

TEST(a_smooth_tangent_takes_its_opposite_along_and_a_broken_one_does_not) {
    depot *s = open_spline((helve_spline){0});
    depot_tap(s, 0, 0);
    depot_tap(s, -1, 1);
    type_drag(s, HELVE_TRANSLATE_Y, "1");
    assert_vec3_near(points(s)[1].in, helve_v3(-1, 2, 0), 1e-12);
    assert_vec3_near(points(s)[1].out, helve_v3(0.5, -1, 0), 1e-12);
    choose_at(s, -1, 2, HELVE_SPLINE_MAKE_BROKEN);
    type_drag(s, HELVE_TRANSLATE_X, "2");
    assert_vec3_near(points(s)[1].in, helve_v3(1, 2, 0), 1e-12);
    assert_vec3_near(points(s)[1].out, helve_v3(0.5, -1, 0), 1e-12);
    choose_at(s, 1, 2, HELVE_SPLINE_MAKE_SMOOTH);
    assert_vec3_near(points(s)[1].in, helve_v3(0, sqrt(5), 0), 1e-12);
    assert_vec3_near(points(s)[1].out, helve_v3(0, -sqrt(1.25), 0), 1e-12);
    depot_close(s);
}

TEST(a_tangent_of_no_length_is_selected_by_its_stub_and_drawn_out) {
    depot *s = open_spline((helve_spline){0});
    points(s)[1].in = points(s)[1].out = helve_v3(0, 0, 0);
    depot_tap(s, 0, 0);
    depot_tap(s, 0.4, 0);
    type_drag(s, HELVE_TRANSLATE_Y, "1");
    assert_vec3_near(points(s)[1].out, helve_v3(0, 1, 0), 0);
    assert_vec3_near(points(s)[1].in, helve_v3(0, -1, 0), 0);
    depot_close(s);
}

TEST(linear_tangents_follow_their_neighbours) {
    depot *s = open_spline((helve_spline){0});
    choose_at(s, 0, 0, HELVE_SPLINE_MAKE_LINEAR);
    depot_click(s, flat_px(0, 0), HELVE_BUTTON_SECONDARY, 1);
    const helve_menu *menu = helve_get_menu(s->h->ctx);
    assert_true(menu && menu->items[3].submenu[0].checked && !menu->items[3].submenu[1].checked);
    depot_tap(s, 3, 0);
    type_drag(s, HELVE_TRANSLATE_Y, "1.5");
    assert_vec3_near(points(s)[1].in, helve_v3(-1, 0, 0), 1e-12);
    assert_vec3_near(points(s)[1].out, helve_v3(1, 0.5, 0), 1e-12);
    depot_close(s);
}

TEST(inserting_by_double_click_menu_or_key_keeps_the_shape) {
    for (int way = 0; way < 3; way++) {
        depot *s = open_spline((helve_spline){0});
        const helve_vec3 at = curve_at(wave, wave + 1, 0.4);
        if (way == 0) {
            depot_tap(s, at.x, at.y);
            depot_click(s, flat_px(at.x, at.y), HELVE_BUTTON_PRIMARY, 2);
        } else if (way == 1) {
            choose_at(s, at.x, at.y, HELVE_SPLINE_INSERT);
        } else {
            depot_tap(s, at.x, at.y);
            helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_INSERT, 0);
        }
        assert_string_equal(depot_selection(s), "point1 ");
        const helve_spline_point *p = points(s);
        assert_near(p[1].time, way < 2 ? 0.8 : 1, 0.01);
        assert_split(wave, p, p + 1, p + 2, p[1].time / 2);
        assert_true(p[1].tag == 0 && p[2].tag == 11);
        assert_string_equal(s->log, "will =points done ");
        depot_close(s);
    }
}

static void split_the_closing_segment(helve_visit *visit, void *user) {
    *(bool *)user = helve_spline_split(visit, 2, 0.25);
}

TEST(a_closed_loop_has_one_more_segment_which_keeps_its_shape_beside_a_linear_point) {
    depot *s = open_spline((helve_spline){0});
    bool done = true;
    helve_visualizers_visit(s->visualizers, 1, split_the_closing_segment, &done);
    assert_false(done);
    choose_at(s, -3, 0, HELVE_SPLINE_TOGGLE_CLOSED);
    assert_string_equal(s->log, "will =closed done ");
    choose_at(s, -3, 0, HELVE_SPLINE_MAKE_LINEAR);
    assert_vec3_near(points(s)[0].in, helve_v3(2, 0, 0), 1e-12);
    const helve_spline_point old[] = {points(s)[2], points(s)[0]};
    helve_visualizers_visit(s->visualizers, 1, split_the_closing_segment, &done);
    assert_true(done);
    assert_split(old, points(s) + 2, points(s) + 3, points(s), 0.25);
    depot_close(s);
}

TEST(a_duplicating_drag_moves_a_copy_and_cancelling_takes_it_away) {
    depot *s = open_spline((helve_spline){0});
    depot_tap(s, 0, 0);
    host_hold(s->h, HELVE_MODIFIER_DUPLICATE);
    depot_type_drag(s, HELVE_TRANSLATE_Y, "1");
    host_type(s->h, ".5");
    assert_int_equal(s->components[1].item_count, 4);
    assert_string_equal(depot_selection(s), "point2 ");
    assert_memory_equal(points(s), wave, 2 * sizeof *wave);
    assert_vec3_near(points(s)[2].position, helve_v3(0, 1.5, 0), 0);
    assert_near(points(s)[2].time, 2.5, 0);
    host_command(s->h, HELVE_COMMAND_CANCEL);
    assert_int_equal(s->components[1].item_count, 3);
    assert_memory_equal(points(s), wave, sizeof wave);
    assert_string_equal(depot_selection(s), "point1 ");
    depot_close(s);
}

TEST(a_duplicating_drag_of_either_end_extends_the_spline) {
    depot *s = open_spline((helve_spline){0});
    host_hold(s->h, HELVE_MODIFIER_DUPLICATE);
    depot_tap(s, -3, 0);
    type_drag(s, HELVE_TRANSLATE_X, "-1");
    depot_tap(s, 3, 0);
    type_drag(s, HELVE_TRANSLATE_X, "1");
    const double wanted[][2] = {{-4, 0}, {-3, 1}, {0, 2}, {3, 3}, {4, 4}};
    assert_int_equal(s->components[1].item_count, 5);
    for (int i = 0; i < 5; i++) {
        assert_near(points(s)[i].position.x, wanted[i][0], 0);
        assert_near(points(s)[i].time, wanted[i][1], 0);
    }
    depot_close(s);
}

TEST(deleting_leaves_the_least_number_of_points) {
    depot *s = open_spline((helve_spline){0});
    depot_tap(s, 0, 0);
    assert_true(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0));
    assert_true(s->components[1].item_count == 2 && points(s)[1].tag == 12);
    depot_click(s, flat_px(3, 0), HELVE_BUTTON_SECONDARY, 1);
    const helve_menu *menu = helve_get_menu(s->h->ctx);
    assert_true(menu && menu->items[1].disabled);
    assert_true(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0));
    assert_string_equal(s->log, "will =points done ");
    depot_close(s);
}

TEST(a_straight_spline_is_a_polyline_and_one_of_no_points_is_harmless) {
    depot *s = open_spline((helve_spline){.straight = true, .fixed_closure = true});
    assert_int_equal(host_layer(s->h, HELVE_LAYER_WORLD)->line_count, 2);
    choose_at(s, -1, 0, HELVE_SPLINE_INSERT);
    assert_vec3_near(points(s)[1].position, helve_v3(-1, 0, 0), 1e-4);
    depot_put_items(s, 1, NULL, 0, sizeof *wave);
    host_settle(s->h);
    assert_int_equal(helve_list_parts(s->h->ctx, 0, NULL, 0), 0);
    depot_close(s);
}

static const helve_point_record *nearest_dot(const depot *s) {
    const helve_draw_list *list = host_layer(s->h, HELVE_LAYER_FOREGROUND);
    const helve_point_record *nearest = list->points;
    for (size_t i = 0; i < list->point_count; i++) {
        nearest = list->points[i].position[2] > nearest->position[2] ? &list->points[i] : nearest;
    }
    return nearest;
}

static float size_px(const depot *s, const helve_point_record *dot) {
    return helve_get_draw_data(s->h->ctx, 0)->paints[dot->paint].size_px;
}

TEST(crowded_points_shrink_and_a_selected_one_shows_whole_in_front_of_them) {
    depot *s = open_spline((helve_spline){.straight = true});
    s->options.disabled = true;
    for (int i = 0; i < 3; i++) {
        points(s)[i].position = helve_v3(0.1 * i, 0, 0);
    }
    host_settle(s->h);
    const helve_point_record crowded = *nearest_dot(s);
    const float crowded_px = size_px(s, &crowded);
    assert_true(crowded_px < 10);
    depot_tap(s, 0.1, 0);
    assert_true(nearest_dot(s)->position[2] > crowded.position[2]);
    assert_true(size_px(s, nearest_dot(s)) > crowded_px);
    depot_close(s);
}

static void offer_point(void *user, const helve_feature_query *query, helve_features *features) {
    (void)query;
    helve_offer_point(features, *(const helve_vec3 *)user);
}

TEST(a_dragged_point_lands_on_a_feature) {
    depot *s = open_spline((helve_spline){0});
    helve_vec3 feature = {1.0 / 3, 1.7, -0.9};
    helve_snap_to_features(s->h->ctx, offer_point, &feature);
    host_drag(s->h, flat_px(0, 0), flat_px(0.37, 1.66));
    assert_same_bits(points(s)[1].position, feature);
    depot_close(s);
}

TEST(the_hover_holds_still_at_every_distance_from_a_point) {
    depot *s = open_spline((helve_spline){0});
    for (int quarter_px = 100; quarter_px >= 0; quarter_px--) {
        const uint32_t part = host_hover(s->h, flat_px(0, quarter_px / 400.0));
        host_frame(s->h);
        assert_int_equal(host_hover(s->h, flat_px(0, quarter_px / 400.0)), part);
        assert_false(helve_needs_redraw(s->h->ctx));
    }
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_segments_and_the_tangents_of_a_selected_point_can_be_selected),
        cmocka_unit_test(a_segment_moves_both_its_ends),
        cmocka_unit_test(points_turn_and_scale_with_their_tangents),
        cmocka_unit_test(a_smooth_tangent_takes_its_opposite_along_and_a_broken_one_does_not),
        cmocka_unit_test(a_tangent_of_no_length_is_selected_by_its_stub_and_drawn_out),
        cmocka_unit_test(linear_tangents_follow_their_neighbours),
        cmocka_unit_test(inserting_by_double_click_menu_or_key_keeps_the_shape),
        cmocka_unit_test(
            a_closed_loop_has_one_more_segment_which_keeps_its_shape_beside_a_linear_point),
        cmocka_unit_test(a_duplicating_drag_moves_a_copy_and_cancelling_takes_it_away),
        cmocka_unit_test(a_duplicating_drag_of_either_end_extends_the_spline),
        cmocka_unit_test(deleting_leaves_the_least_number_of_points),
        cmocka_unit_test(a_straight_spline_is_a_polyline_and_one_of_no_points_is_harmless),
        cmocka_unit_test(crowded_points_shrink_and_a_selected_one_shows_whole_in_front_of_them),
        cmocka_unit_test(a_dragged_point_lands_on_a_feature),
        cmocka_unit_test(the_hover_holds_still_at_every_distance_from_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
