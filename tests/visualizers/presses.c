/* A press that is taken does something, and what can be grabbed can be seen. */
#include "support/check.h"
#include "support/depot.h"

#include <stdlib.h>
#include <string.h>

static bool hides_right(void *user, const helve_hidden_query *query) {
    (void)user;
    return query->position_world.x > 1;
}

TEST(dragging_an_unselected_sub_object_selects_and_moves_it) {
    depot *s = depot_open_dots(&dots_visualizer);
    depot_tap(s, 0, 2);
    host_drag(s->h, flat_px(-2, 0), flat_px(-1, 1));
    assert_string_equal(depot_selection(s), "dot0 ");
    assert_vec3_near(depot_dots(s)[0], helve_v3(-1, 1, 0), 1e-6);
    assert_vec3_near(depot_dots(s)[1], helve_v3(0, 2, 0), 0);
    assert_int_equal(s->h->event_counts[HELVE_EVENT_HANDED_BACK], 0);
    depot_close(s);
}

TEST(a_drag_of_a_sub_object_that_cannot_move_goes_back_to_the_host) {
    helve_visualizer fixed = dots_visualizer;
    fixed.transform = NULL;
    depot *s = depot_open_dots(&fixed);
    assert_true(host_press(s->h, flat_px(-2, 0)));
    host_move(s->h, flat_px(-1, 1));
    const helve_event *event = &host_last_event(s->h, HELVE_EVENT_HANDED_BACK)->event;
    assert_vec2_near(event->grab.pointer_px, flat_px(-2, 0), 0);
    assert_vec2_near(event->pointer_px, flat_px(-1, 1), 0);
    assert_false(event->released || helve_has_capture(s->h->ctx));
    assert_false(helve_feed_move(s->h->ctx, 1, 1));
    assert_false(helve_feed_release(s->h->ctx, 1, 1, HELVE_BUTTON_PRIMARY));
    assert_int_equal(s->writes, 0);
    depot_close(s);
}

TEST(a_tangent_seen_end_on_leaves_the_press_to_its_point) {
    depot *s = depot_open(eye_flat());
    helve_spline_point points[] = {
        {.position = {-3, 0, 0}},
        {.in = {0, 0, -1}, .out = {0, 0, 1}, .mode = HELVE_SPLINE_BROKEN},
        {.position = {3, 0, 0}}};
    helve_visualizers_add(s->visualizers, "spline", helve_spline_visualizer());
    depot_put(s, 1, "spline", &(helve_spline){0}, sizeof(helve_spline));
    depot_put_items(s, 1, points, 3, sizeof *points);
    depot_tap(s, 0, 0);
    host_drag(s->h, flat_px(0, 0), flat_px(0, 1));
    const helve_spline_point *moved = (const helve_spline_point *)s->components[1].items + 1;
    assert_vec3_near(moved->position, helve_v3(0, 1, 0), 1e-6);
    assert_vec3_near(moved->out, helve_v3(0, 0, 1), 0);
    depot_close(s);
}

static helve_status show_joint(host *h, void *user) {
    static const helve_joint_motion motions[] = {HELVE_JOINT_LOCKED, HELVE_JOINT_LOCKED,
                                                 HELVE_JOINT_LIMITED};
    return helve_joint_limits(h->ctx, 1, helve_v3(0, 0, 0), motions, user,
                              &(helve_handle_options){.length_px = 100});
}

TEST(between_parts_that_coincide_the_first_movement_decides) {
    for (int side = -1; side <= 1; side += 2) {
        helve_joint_value joint = {{0, 0, 0}, {0, 0, 0}};
        host *h = host_open(eye_flat(), show_joint, &joint);
        host_drag(h, flat_px(1, 0), flat_px(1, side));
        assert_near(joint.min_deg.z, side < 0 ? -45 : 0, 1e-9);
        assert_near(joint.max_deg.z, side > 0 ? 45 : 0, 1e-9);
        host_close(h);
    }
}

static void draw_in_world(helve_visit *visit) {
    helve_set_layer(visit->ctx, HELVE_LAYER_WORLD);
    dots_visualizer.draw(visit);
}

TEST(the_hosts_occlusion_test_holds_for_clicks_boxes_and_select_all) {
    helve_visualizer in_world = dots_visualizer;
    in_world.draw = draw_in_world;
    depot *s = depot_open_dots(&in_world);
    helve_get_settings(s->h->ctx)->is_hidden = hides_right;
    depot_tap(s, 2, 0);
    assert_string_equal(depot_selection(s), "");
    helve_visualizers_select(s->visualizers, 0, &(helve_rect){300, 0, 500, 600}, false);
    assert_string_equal(depot_selection(s), "dot1 ");
    helve_visualizers_select(s->visualizers, 0, NULL, false);
    assert_string_equal(depot_selection(s), "dot0 dot1 ");
    depot_close(s);
}

static helve_status show_ring_and_line(host *h, void *user) {
    helve_set_layer(h->ctx, HELVE_LAYER_WORLD);
    helve_draw_line(h->ctx, helve_v3(0, 0, 0), helve_axis(0));
    return helve_radius(h->ctx, 1, helve_v3(0, 0, 0), user, NULL);
}

static double hidden_opacity_of(const host *h, uint32_t paint) {
    return helve_get_draw_data(h->ctx, 0)->paints[paint & HELVE_LINE_PAINT_MASK].hidden_opacity;
}

TEST(a_control_that_the_scene_hides_is_dimmed_unless_it_cannot_be_picked_there) {
    host *h = host_open(eye_oblique(), show_ring_and_line, &(double){2});
    for (int tests = 0; tests < 2; tests++) {
        helve_get_settings(h->ctx)->is_hidden = tests ? hides_right : NULL;
        host_frame(h);
        const helve_draw_list *world = host_layer(h, HELVE_LAYER_WORLD);
        assert_near(hidden_opacity_of(h, world->lines[0].paint), 0, 0);
        assert_true(world->instance_count > 0);
        assert_near(hidden_opacity_of(h, world->instances[0].paint), tests ? 0 : 0.3, 1e-6);
    }
    host_close(h);
}

static int by_x(const void *a, const void *b) {
    const double difference = ((const helve_vec3 *)a)->x - ((const helve_vec3 *)b)->x;
    return (difference > 0) - (difference < 0);
}

static void sort_dots(depot *s) {
    qsort(depot_dots(s), s->components[1].item_count, sizeof(helve_vec3), by_x);
}

TEST(a_host_that_reorders_its_items_in_mid_drag_gets_a_cancelled_edit) {
    depot *s = depot_open_dots(&dots_visualizer);
    s->after_write = sort_dots;
    host_press(s->h, flat_px(-2, 0));
    for (int step = 0; step < 10; step++) {
        host_move(s->h, flat_px(-1.4 + 0.5 * step, 0));
    }
    host_release(s->h);
    const helve_vec3 wanted[] = {{-2, 0, 0}, {0, 2, 0}, {2, 0, 0}};
    assert_non_null(strstr(s->log, "cancelled"));
    for (int i = 0; i < 3; i++) {
        assert_vec3_near(depot_dots(s)[i], wanted[i], 1e-6);
    }
    depot_close(s);
}

TEST(text_that_is_typed_on_a_pressed_sub_object_moves_it) {
    depot *s = depot_open_dots(&dots_visualizer);
    host_press(s->h, flat_px(-2, 0));
    host_type(s->h, "1");
    host_move(s->h, flat_px(-1.9, 0));
    host_type(s->h, "5");
    host_release(s->h);
    assert_vec3_near(depot_dots(s)[0], helve_v3(13, 0, 0), 1e-12);
    depot_close(s);
}

TEST(a_drag_of_a_sub_object_of_a_flattened_owner_goes_back_to_the_host) {
    depot *s = depot_open_dots(&dots_visualizer);
    s->components[1].world.m[10] = 0;
    host_drag(s->h, flat_px(-2, 0), flat_px(-1, 1));
    assert_int_equal(s->h->event_counts[HELVE_EVENT_HANDED_BACK], 1);
    depot_close(s);
}

TEST(removing_the_view_restores_the_component_at_once) {
    depot *s = depot_open_dots(&dots_visualizer);
    host_press(s->h, flat_px(-2, 0));
    host_move(s->h, flat_px(-1, 1));
    assert_near(depot_dots(s)[0].y, 1, 1e-6);
    helve_remove_view(s->h->ctx, 0);
    assert_vec3_near(depot_dots(s)[0], helve_v3(-2, 0, 0), 0);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragging_an_unselected_sub_object_selects_and_moves_it),
        cmocka_unit_test(a_drag_of_a_sub_object_that_cannot_move_goes_back_to_the_host),
        cmocka_unit_test(a_tangent_seen_end_on_leaves_the_press_to_its_point),
        cmocka_unit_test(between_parts_that_coincide_the_first_movement_decides),
        cmocka_unit_test(the_hosts_occlusion_test_holds_for_clicks_boxes_and_select_all),
        cmocka_unit_test(a_control_that_the_scene_hides_is_dimmed_unless_it_cannot_be_picked_there),
        cmocka_unit_test(a_host_that_reorders_its_items_in_mid_drag_gets_a_cancelled_edit),
        cmocka_unit_test(text_that_is_typed_on_a_pressed_sub_object_moves_it),
        cmocka_unit_test(a_drag_of_a_sub_object_of_a_flattened_owner_goes_back_to_the_host),
        cmocka_unit_test(removing_the_view_restores_the_component_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
