#include "support/stage.h"

static const helve_vec3 start = {0.4, -0.3, 0.2};
static const helve_vec3 slant = {1.2, 1.6, 0}; /* two units long */
static const helve_vec3 side = {0.5, -0.2, 0.1};

static helve_status slider(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_slider(ctx, STAGE_ID, slant, value, options);
}

static helve_status distance(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_distance_slider(ctx, STAGE_ID, start, slant, value, options);
}

static helve_status plane(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_plane_slider(ctx, STAGE_ID, slant, side, value, options);
}

static helve_status free_move(helve_context *ctx, void *value,
                              const helve_handle_options *options) {
    return helve_free_move(ctx, STAGE_ID, value, options);
}

static helve_status move_2d(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_move_2d(ctx, STAGE_ID, start, slant, side, value, options);
}

static helve_status on_floor(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_move_2d(ctx, STAGE_ID, helve_v3(0, 0, 0), helve_axis(0), helve_axis(2), value,
                         options);
}

static helve_vec3 in_plane(double x, double y) {
    return helve_add_scaled(helve_add_scaled(start, slant, x), side, y);
}

TEST(a_slider_keeps_the_grabbed_point_under_the_pointer) {
    EACH_STAGE(index) {
        helve_vec3 position = start;
        stage s;
        stage_open(&s, index, slider, &position);
        stage_drag(&s, 0, in_plane(0.2, 0), in_plane(-0.5, 0));
        assert_vec3_near(position, in_plane(-0.7, 0), STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_sliders_limits_are_on_its_coordinate_along_the_direction) {
    helve_vec3 position = start;
    stage s;
    stage_open(&s, 0, slider, &position);
    s.limits.distance = helve_at_most(0.9);
    stage_drag(&s, 0, start, in_plane(2, 0));
    assert_vec3_near(position, in_plane((0.9 - helve_dot(start, slant) / 2) / 2, 0), 1e-14);
    stage_close(&s);
}

TEST(a_distance_slider_edits_the_distance_from_its_origin) {
    EACH_STAGE(index) {
        double length = 1;
        stage s;
        stage_open(&s, index, distance, &length);
        stage_drag(&s, 0, in_plane(0.5, 0), in_plane(-0.4, 0));
        assert_near(length, -0.8, STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_number_stops_exactly_at_its_limit_and_gets_no_farther_outside) {
    double length = 0.7;
    stage s;
    stage_open(&s, 0, distance, &length);
    s.limits.distance = helve_between(0.1, 0.3);
    stage_type(&s, 0, "1");
    assert_true(length == 0.7);
    stage_type(&s, 0, "0.5");
    assert_true(length == 0.5);
    stage_type(&s, 0, "-5");
    assert_true(length == 0.1);
    stage_close(&s);
}

TEST(snapping_to_the_grid_rounds_the_distance_itself) {
    double length = 0.33;
    stage s;
    stage_open(&s, 2, distance, &length);
    helve_get_settings(s.host->ctx)->snap_to_grid = true;
    host_hold(s.host, HELVE_MODIFIER_SNAP);
    stage_drag(&s, 0, in_plane(0.165, 0), in_plane(0.6, 0));
    assert_true(length == 1.25);
    stage_close(&s);
}

TEST(a_plane_slider_keeps_the_grabbed_point_under_the_pointer) {
    EACH_STAGE(index) {
        helve_vec3 position = start;
        stage s;
        stage_open(&s, index, plane, &position);
        stage_drag(&s, 0, start, in_plane(0.6, -1.5));
        assert_vec3_near(position, in_plane(0.6, -1.5), STAGE_EXACT);
        s.options.locked_axes = 1;
        stage_drag(&s, 0, position, in_plane(0.1, 1));
        assert_vec3_near(position, in_plane(0.6, 1), STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_free_move_follows_the_pointer_at_the_same_depth) {
    EACH_STAGE(index) {
        helve_vec3 position = start;
        stage s;
        stage_open(&s, index, free_move, &position);
        const helve_vec3 across = helve_add_scaled(s.eye.right, s.eye.up, -1.7);
        const helve_vec3 wanted = helve_add(start, stage_from_world(&s, across));
        stage_drag(&s, 0, start, wanted);
        assert_vec3_near(position, wanted, STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_free_move_lands_exactly_on_the_faces_of_its_limits) {
    helve_vec3 position = start;
    stage s;
    stage_open_from(&s, eye_front(), free_move, &position);
    s.limits.position.x = helve_between(-0.1, 1);
    s.limits.position.y = helve_between(-0.9, 0.1);
    stage_drag(&s, 0, start, helve_v3(-3, 3, start.z));
    const helve_vec3 corner = {-0.1, 0.1, start.z};
    assert_same_bits(position, corner);
    stage_close(&s);
}

TEST(a_2d_point_moves_and_snaps_in_the_units_of_its_own_axes) {
    EACH_STAGE(index) {
        helve_vec2 point = {0.2, 0.5};
        stage s;
        stage_open(&s, index, move_2d, &point);
        stage_drag(&s, 0, in_plane(0.2, 0.5), in_plane(-0.6, 2));
        assert_vec2_near(point, helve_v2(-0.6, 2), STAGE_EXACT);
        s.options.step = 0.5;
        stage_drag(&s, 0, in_plane(-0.6, 2), in_plane(0.3, 0.6));
        assert_vec2_near(point, helve_v2(0.4, 0.5), STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(a_2d_point_stays_where_it_is_while_the_ray_misses_its_plane) {
    helve_vec2 point = {0, 0};
    stage s;
    stage_open_from(&s, eye_at(helve_v3(0, 2, 10), helve_v3(0, 0, 0)), on_floor, &point);
    stage_press(&s, 0, stage_px(&s, helve_v3(0, 0, 0)));
    host_move(s.host, stage_px(&s, helve_v3(1, 0, -2)));
    host_move(s.host, stage_px(&s, helve_v3(-3, 2.5, 0))); /* above the eye */
    assert_vec2_near(point, helve_v2(1, -2), STAGE_EXACT);
    host_move(s.host, stage_px(&s, helve_v3(-1, 0, 3)));
    assert_vec2_near(point, helve_v2(-1, 3), STAGE_EXACT);
    stage_close(&s);
}

TEST(every_ray_misses_a_plane_that_is_seen_exactly_edge_on) {
    const eye eyes[2] = {eye_front(), eye_flat()};
    for (int i = 0; i < 2; i++) {
        helve_vec2 point = {0, 0};
        stage s;
        stage_open_from(&s, eyes[i], on_floor, &point);
        stage_drag(&s, 0, helve_v3(0, 0, 0), helve_v3(1, -1, 0));
        assert_vec2_near(point, helve_v2(0, 0), 0);
        stage_close(&s);
    }
}

static helve_status bad_axes(helve_context *ctx, void *value, const helve_handle_options *options) {
    const helve_vec3 twice = helve_mul(slant, 2);
    return helve_slider(ctx, 1, helve_v3(0, 0, 0), value, options) &
           helve_plane_slider(ctx, 2, slant, twice, value, options) &
           helve_move_2d(ctx, 3, start, slant, twice, &(helve_vec2){0, 0}, options);
}

TEST(directions_that_are_zero_or_parallel_are_refused) {
    helve_vec3 position = start;
    stage s;
    stage_open(&s, 0, bad_axes, &position);
    assert_true(s.host->status & HELVE_REFUSED);
    assert_int_equal(s.host->error_count, 3);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_SINGULAR);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_keeps_the_grabbed_point_under_the_pointer),
        cmocka_unit_test(a_sliders_limits_are_on_its_coordinate_along_the_direction),
        cmocka_unit_test(a_distance_slider_edits_the_distance_from_its_origin),
        cmocka_unit_test(a_number_stops_exactly_at_its_limit_and_gets_no_farther_outside),
        cmocka_unit_test(snapping_to_the_grid_rounds_the_distance_itself),
        cmocka_unit_test(a_plane_slider_keeps_the_grabbed_point_under_the_pointer),
        cmocka_unit_test(a_free_move_follows_the_pointer_at_the_same_depth),
        cmocka_unit_test(a_free_move_lands_exactly_on_the_faces_of_its_limits),
        cmocka_unit_test(a_2d_point_moves_and_snaps_in_the_units_of_its_own_axes),
        cmocka_unit_test(a_2d_point_stays_where_it_is_while_the_ray_misses_its_plane),
        cmocka_unit_test(every_ray_misses_a_plane_that_is_seen_exactly_edge_on),
        cmocka_unit_test(directions_that_are_zero_or_parallel_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
