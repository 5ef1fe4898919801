/* The gizmo on sub-objects, and on a drag that a visualizer takes over. */
#include "support/check.h"
#include "support/depot.h"

typedef struct record {
    int calls;
    helve_gizmo_drag drag;
} record;

static void record_drag(helve_visit *visit, const helve_gizmo_drag *drag) {
    record *r = visit->user;
    r->calls++;
    r->drag = *drag;
    dots_visualizer.transform(visit, drag);
}

static helve_visualizer recording(record *r) {
    helve_visualizer visualizer = dots_visualizer;
    visualizer.user = r;
    visualizer.transform = record_drag;
    return visualizer;
}

static helve_vec2 shifted(helve_vec2 at, double x_px) {
    return helve_v2(at.x + x_px, at.y);
}

TEST(a_drag_gives_deltas_and_totals_and_leaves_the_hosts_target_alone) {
    record r = {0};
    const helve_visualizer visualizer = recording(&r);
    depot *s = depot_open_dots(&visualizer);
    s->object_count = 1;
    depot_tap(s, -2, 0);
    const helve_vec2 at = depot_find_gizmo(s, HELVE_TRANSLATE_X);
    host_press(s->h, at);
    assert_string_equal(s->log, "");
    host_move(s->h, shifted(at, 100));
    host_move(s->h, shifted(at, 150));
    host_move(s->h, helve_v2(at.x + 150, at.y + 40));
    assert_int_equal(r.calls, 2);
    assert_vec3_near(r.drag.total.translation, helve_v3(1.5, 0, 0), 1e-9);
    assert_vec3_near(r.drag.delta.translation, helve_v3(0.5, 0, 0), 1e-9);
    assert_vec3_near(r.drag.pivot_world, helve_v3(-2, 0, 0), 0);
    host_release(s->h);
    assert_vec3_near(depot_dots(s)[0], helve_v3(-0.5, 0, 0), 1e-9);
    assert_string_equal(s->log, "will ~dots ~dots =dots done ");
    assert_true(helve_is_zero(s->object.translation) && s->h->event_count == 0);
    assert_false(s->h->statuses & (HELVE_BEGAN | HELVE_CHANGED | HELVE_COMMITTED));
    depot_close(s);
}

TEST(a_drag_that_returns_to_its_start_leaves_nothing_to_undo) {
    depot *s = depot_open_dots(&dots_visualizer);
    depot_tap(s, -2, 0);
    const helve_vec2 at = depot_find_gizmo(s, HELVE_TRANSLATE_X);
    host_press(s->h, at);
    host_move(s->h, shifted(at, 37));
    host_move(s->h, at);
    host_release(s->h);
    assert_vec3_near(depot_dots(s)[0], helve_v3(-2, 0, 0), 0);
    assert_string_equal(s->log, "will ~dots ~dots =dots cancelled ");
    depot_close(s);
}

TEST(several_points_turn_and_scale_about_their_pivot_in_a_transformed_component) {
    depot *s = depot_open_dots(&dots_visualizer);
    /* Its X runs up the world at half size, so the dots are at (1, -1), (-1, 0) and (1, 1). */
    s->components[1].world = helve_mat4_from_columns(helve_v3(0, 0.5, 0), helve_v3(-1, 0, 0),
                                                     helve_axis(2), helve_v3(1, 0, 0));
    host_hold(s->h, HELVE_MODIFIER_EXTEND);
    depot_tap(s, 1, -1);
    depot_tap(s, 1, 1);
    host_hold(s->h, 0);
    depot_type_drag(s, HELVE_ROTATE_Z, "90");
    host_command(s->h, HELVE_COMMAND_CONFIRM);
    const helve_mat4 *world = &s->components[1].world;
    assert_vec3_near(helve_transform_point(world, depot_dots(s)[0]), helve_v3(2, 0, 0), 1e-12);
    assert_vec3_near(helve_transform_point(world, depot_dots(s)[2]), helve_v3(0, 0, 0), 1e-12);

    s->options.pivot = HELVE_PIVOT_ACTIVE;
    depot_type_drag(s, HELVE_SCALE_X, "1.5");
    host_command(s->h, HELVE_COMMAND_CONFIRM);
    assert_vec3_near(helve_transform_point(world, depot_dots(s)[0]), helve_v3(3, 0, 0), 1e-12);
    assert_vec3_near(helve_transform_point(world, depot_dots(s)[2]), helve_v3(0, 0, 0), 1e-12);
    assert_vec3_near(depot_dots(s)[1], helve_v3(0, 2, 0), 0);
    depot_close(s);
}

static void apply_delta(helve_visit *visit, const helve_gizmo_drag *drag) {
    helve_gizmo_drag step = *drag;
    step.total = drag->delta;
    dots_visualizer.transform(visit, &step);
}

TEST(deltas_add_up_to_the_total) {
    const helve_gizmo_handle handles[] = {HELVE_TRANSLATE_Y, HELVE_ROTATE_Z, HELVE_SCALE_X};
    const helve_vec3 wanted[] = {{2, 90, 0}, {2, 2, 0}, {91, 0, 0}};
    helve_visualizer visualizer = dots_visualizer;
    visualizer.incremental = true;
    visualizer.transform = apply_delta;
    for (int i = 0; i < 3; i++) {
        depot *s = depot_open_dots(&visualizer);
        helve_visualizers_select(s->visualizers, 0, &(helve_rect){350, 0, 450, 600}, false);
        depot_type_drag(s, handles[i], "9");
        host_type(s->h, "0");
        host_command(s->h, HELVE_COMMAND_CONFIRM);
        assert_vec3_near(depot_dots(s)[2], wanted[i], 1e-9);
        assert_string_equal(s->log, "will ~dots ~dots =dots done ");
        depot_close(s);
    }
}

static void place_tilted(const helve_visit *visit, helve_gizmo_placement *widget) {
    (void)visit;
    widget->position.y -= 1;
    widget->basis = helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 2);
    widget->modes = HELVE_MODE_TRANSLATE;
}

TEST(the_visualizer_gives_the_widgets_location_basis_and_modes) {
    helve_visualizer visualizer = dots_visualizer;
    visualizer.place_gizmo = place_tilted;
    depot *s = depot_open_dots(&visualizer);
    s->options = (helve_gizmo_options){.modes = HELVE_MODE_ROTATE, .space = HELVE_SPACE_LOCAL};
    depot_tap(s, 2, 0);
    assert_int_equal(host_hover(s->h, flat_px(2, -1)), HELVE_TRANSLATE_VIEW);
    depot_type_drag(s, HELVE_ROTATE_Z, "90");
    assert_false(helve_is_dragging(s->h->ctx));
    depot_type_drag(s, HELVE_TRANSLATE_X, "0.5");
    host_command(s->h, HELVE_COMMAND_CONFIRM);
    assert_vec3_near(depot_dots(s)[2], helve_v3(2, 0.5, 0), 1e-12);
    depot_close(s);
}

static bool takes_scaling(const helve_visit *visit, helve_gizmo_handle handle) {
    (void)visit;
    return handle >= HELVE_SCALE_X;
}

static void grow(helve_visit *visit, const helve_gizmo_drag *drag) {
    *(double *)visit->value *= drag->total.scale.x;
}

TEST(a_visualizer_takes_over_some_drags_of_the_hosts_gizmo_and_leaves_the_rest) {
    depot *s = depot_open(eye_flat());
    helve_visualizers_add(s->visualizers, "ball",
                          &(helve_visualizer){.transform = grow, .takes_over = takes_scaling});
    const depot_component *ball = depot_put(s, 1, "ball", &(double){2}, sizeof(double));
    s->object_count = 1;
    s->options.modes = HELVE_MODE_ALL;
    const helve_vec2 at = depot_find_gizmo(s, HELVE_SCALE_X);
    helve_feed_press(s->h->ctx, at.x, at.y, HELVE_BUTTON_PRIMARY);
    helve_feed_release(s->h->ctx, at.x + 100, at.y, HELVE_BUTTON_PRIMARY);
    host_settle(s->h);
    assert_near(*(const double *)ball->value, 4, 1e-9);
    assert_true(s->object.scale.x == 1 && s->h->event_count == 0);

    depot_type_drag(s, HELVE_TRANSLATE_X, "2");
    host_command(s->h, HELVE_COMMAND_CONFIRM);
    assert_near(s->object.translation.x, 2, 0);
    assert_int_equal(s->h->event_counts[HELVE_EVENT_FINISHED], 1);
    assert_string_equal(s->log, "will ~value =value done ");
    depot_close(s);
}

static void frame_both_views(depot *s) {
    for (int frame = 0; frame < 6; frame++) {
        s->h->view.id = (helve_id)frame % 2;
        s->h->view.viewport_px.x = frame % 2 * 800;
        host_frame(s->h);
    }
}

TEST(a_point_selected_in_one_view_is_dragged_in_another) {
    depot *s = depot_open_dots(&dots_visualizer);
    helve_context *ctx = s->h->ctx;
    depot_tap(s, -2, 0);
    const helve_vec2 at = shifted(depot_find_gizmo(s, HELVE_TRANSLATE_X), 800);
    frame_both_views(s);
    assert_true(helve_feed_press(ctx, at.x, at.y, HELVE_BUTTON_PRIMARY));
    helve_feed_move(ctx, at.x + 100, at.y);
    frame_both_views(s);
    helve_feed_release(ctx, at.x + 100, at.y, HELVE_BUTTON_PRIMARY);
    frame_both_views(s);
    assert_vec3_near(depot_dots(s)[0], helve_v3(-1, 0, 0), 1e-9);
    assert_string_equal(s->log, "will ~dots =dots done ");
    assert_false(helve_needs_redraw(ctx));
    depot_close(s);
}

TEST(a_drag_gives_its_whole_angle_and_its_handle) {
    const char *const typed[] = {"450", "-720"};
    const double wanted[] = {450, -720};
    for (int i = 0; i < 2; i++) {
        record r = {0};
        const helve_visualizer visualizer = recording(&r);
        depot *s = depot_open_dots(&visualizer);
        depot_tap(s, -2, 0);
        depot_type_drag(s, HELVE_ROTATE_Y, typed[i]);
        assert_near(r.drag.total.angle_deg, wanted[i], 0);
        assert_vec3_near(r.drag.total.axis, helve_axis(1), 0);
        assert_int_equal(r.drag.handle, HELVE_ROTATE_Y);
        host_type(s->h, "+360");
        assert_near(r.drag.delta.angle_deg, 360, 0);
        depot_close(s);
    }
}

static void keep_camera(helve_visit *visit) {
    assert_true(helve_visit_get_camera(visit, visit->user));
}

TEST(the_camera_is_given_in_the_components_space) {
    helve_local_camera camera;
    depot *s = depot_open(eye_front());
    helve_visualizers_add(s->visualizers, "it",
                          &(helve_visualizer){.user = &camera, .draw = keep_camera});
    /* Its X is the world's Z, at twice the size. */
    depot_put(s, 1, "it", NULL, 0)->world = helve_mat4_from_columns(
        helve_v3(0, 0, 2), helve_axis(1), helve_v3(-1, 0, 0), helve_v3(3, 0, 0));
    host_frame(s->h);
    assert_vec3_near(camera.eye, helve_v3(5, 0, 3), 1e-12);
    assert_vec3_near(camera.forward, helve_v3(-1, 0, 0), 1e-12);
    assert_vec3_near(camera.right, helve_v3(0, 0, -1), 1e-12);
    depot_close(s);
}

static bool snap_to_feature(void *user, const helve_snap_query *query, helve_vec3 *position,
                            helve_vec3 *normal) {
    (void)query;
    (void)normal;
    *position = *(const helve_vec3 *)user;
    return true;
}

TEST(the_point_that_is_dragged_lands_on_a_feature_bit_for_bit) {
    random_source random = {5};
    for (int round = 0; round < 24; round++) {
        helve_visualizer visualizer = dots_visualizer;
        visualizer.incremental = round % 2;
        visualizer.transform = round % 2 ? apply_delta : visualizer.transform;
        depot *s = depot_open_dots(&visualizer);
        helve_vec3 feature;
        helve_get_settings(s->h->ctx)->snap_to_scene = snap_to_feature;
        helve_get_settings(s->h->ctx)->snap_user = &feature;
        depot_dots(s)[0].z = 1.0 / 3;
        if (round % 3 == 0) {
            helve_visualizers_select(s->visualizers, 0, NULL, false);
        }
        host_press(s->h, flat_px(-2, 0));
        for (int step = 1; step <= 3; step++) {
            feature = helve_mul(random_direction(&random), 0.01);
            host_move(s->h, flat_px(-2 + 0.3 * step, 1));
            assert_same_bits(depot_dots(s)[0], feature);
        }
        host_release(s->h);
        assert_near(depot_dots(s)[2].x, round % 3 == 0 ? 4 + feature.x : 2, 1e-12);
        depot_close(s);
    }
}

TEST(the_options_steps_and_snap_base_hold_for_sub_objects) {
    depot *s = depot_open_dots(&dots_visualizer);
    helve_settings *settings = helve_get_settings(s->h->ctx);
    settings->snapping = true;
    s->options.step_distance = helve_v3(0.7, 0.3, 1);
    depot_tap(s, -2, 0);
    const helve_vec2 at = depot_find_gizmo(s, HELVE_TRANSLATE_X);
    host_drag(s->h, at, shifted(at, 130));
    assert_near(depot_dots(s)[0].x, -0.6, 1e-9);

    helve_vec3 feature = {3, 1, 0};
    const helve_vec3 base = helve_add(depot_dots(s)[0], helve_v3(0.5, 0, 0));
    s->options.snap_base = &base;
    settings->snap_to_scene = snap_to_feature;
    settings->snap_user = &feature;
    host_drag(s->h, depot_find_gizmo(s, HELVE_TRANSLATE_VIEW), flat_px(3, 1));
    assert_vec3_near(depot_dots(s)[0], helve_v3(2.5, 1, 0), 1e-12);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_gives_deltas_and_totals_and_leaves_the_hosts_target_alone),
        cmocka_unit_test(a_drag_that_returns_to_its_start_leaves_nothing_to_undo),
        cmocka_unit_test(
            several_points_turn_and_scale_about_their_pivot_in_a_transformed_component),
        cmocka_unit_test(deltas_add_up_to_the_total),
        cmocka_unit_test(the_visualizer_gives_the_widgets_location_basis_and_modes),
        cmocka_unit_test(a_visualizer_takes_over_some_drags_of_the_hosts_gizmo_and_leaves_the_rest),
        cmocka_unit_test(a_point_selected_in_one_view_is_dragged_in_another),
        cmocka_unit_test(a_drag_gives_its_whole_angle_and_its_handle),
        cmocka_unit_test(the_camera_is_given_in_the_components_space),
        cmocka_unit_test(the_point_that_is_dragged_lands_on_a_feature_bit_for_bit),
        cmocka_unit_test(the_options_steps_and_snap_base_hold_for_sub_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
