/* Selecting sub-objects, and the keys and menus that act on them. */
#include "support/check.h"
#include "support/depot.h"

TEST(a_click_selects_and_a_second_one_through_the_gizmo_deselects) {
    depot *s = depot_open_dots(&dots_visualizer);
    depot_tap(s, -2, 0);
    assert_string_equal(depot_selection(s), "dot0 ");
    depot_tap(s, 0, 2);
    assert_string_equal(depot_selection(s), "dot1 ");
    assert_int_equal(helve_get_hovered(s->h->ctx)->control, DEPOT_GIZMO);
    depot_tap(s, 0, 2);
    assert_string_equal(depot_selection(s), "");
    assert_string_equal(s->log, "");
    assert_true(s->click_count == 0 && s->h->event_count == 0);
    depot_close(s);
}

TEST(the_extend_modifier_adds_and_takes_out_and_a_plain_click_narrows) {
    depot *s = depot_open_dots(&dots_visualizer);
    host_hold(s->h, HELVE_MODIFIER_EXTEND);
    depot_tap(s, 2, 0);
    depot_tap(s, -2, 0);
    depot_tap(s, 0, 2);
    assert_string_equal(depot_selection(s), "dot0 dot1 dot2 ");
    depot_tap(s, 0, 2);
    assert_string_equal(depot_selection(s), "dot0 dot2 ");
    host_hold(s->h, 0);
    depot_tap(s, -2, 0);
    assert_string_equal(depot_selection(s), "dot0 ");
    depot_close(s);
}

TEST(clicks_that_arrive_together_select_as_when_spread_out) {
    depot *s = depot_open_dots(&dots_visualizer);
    helve_feed_modifiers(s->h->ctx, HELVE_MODIFIER_EXTEND);
    for (int x = -2; x <= 2; x += 4) {
        helve_feed_press(s->h->ctx, flat_px(x, 0).x, 300, HELVE_BUTTON_PRIMARY);
        helve_feed_release(s->h->ctx, flat_px(x, 0).x, 300, HELVE_BUTTON_PRIMARY);
    }
    helve_feed_modifiers(s->h->ctx, 0);
    host_settle(s->h);
    assert_string_equal(depot_selection(s), "dot0 dot2 ");
    depot_close(s);
}

TEST(a_click_on_an_unselected_component_goes_to_the_host) {
    helve_visualizer visualizer = dots_visualizer;
    visualizer.always = true;
    depot *s = depot_open_dots(&visualizer);
    depot_tap(s, 2, 0);
    s->components[1].selected = false;
    depot_tap(s, -2, 0);
    assert_string_equal(depot_selection(s), "");
    assert_int_equal(s->click_count, 1);
    assert_int_equal(helve_visualizers_select(s->visualizers, 0, NULL, false), 0);
    depot_close(s);
}

TEST(a_box_selects_what_is_inside_and_no_box_selects_all) {
    depot *s = depot_open_dots(&dots_visualizer);
    s->components[1].world.m[12] = 1;
    host_settle(s->h);
    const helve_rect right = {750, 350, -300, -300};
    assert_int_equal(helve_visualizers_select(s->visualizers, 0, &right, false), 2);
    assert_string_equal(depot_selection(s), "dot1 dot2 ");
    const helve_bounds bounds = helve_visualizers_get_selection_bounds(s->visualizers);
    assert_vec3_near(bounds.min, helve_v3(1, 0, 0), 0);
    assert_vec3_near(bounds.max, helve_v3(3, 2, 0), 0);

    assert_int_equal(helve_visualizers_select(s->visualizers, 0, &(helve_rect){0, 0, 9, 9}, false),
                     0);
    const helve_rect left = {290, 290, 20, 20};
    helve_visualizers_select(s->visualizers, 0, &left, true);
    assert_string_equal(depot_selection(s), "dot0 dot1 dot2 ");
    helve_visualizers_select(s->visualizers, 0, &left, false);
    assert_string_equal(depot_selection(s), "dot0 ");
    assert_int_equal(helve_visualizers_select(s->visualizers, 0, NULL, false), 3);
    helve_visualizers_deselect(s->visualizers);
    assert_true(helve_bounds_is_empty(helve_visualizers_get_selection_bounds(s->visualizers)));
    depot_close(s);
}

TEST(sub_objects_are_of_one_component_and_a_box_prefers_that_one) {
    depot *s = depot_open_dots(&dots_visualizer);
    const helve_vec3 dots[] = {{-2, -2, 0}, {2, -2, 0}};
    depot_put(s, 2, "dots", NULL, 0);
    depot_put_items(s, 2, dots, 2, sizeof *dots);
    depot_tap(s, 0, 2);
    host_hold(s->h, HELVE_MODIFIER_EXTEND);
    depot_tap(s, -2, -2);
    assert_string_equal(depot_selection(s), "dot0 ");
    assert_int_equal(helve_visualizers_select(s->visualizers, 0, NULL, false), 2);
    assert_int_equal(helve_visualizers_get_selection(s->visualizers, NULL)->component, 2);
    depot_close(s);
}

static bool locate_above_ground(const helve_visit *visit, const helve_proxy *proxy,
                                helve_vec3 *position) {
    return dots_visualizer.locate(visit, proxy, position) && position->y >= 0;
}

TEST(the_selection_is_dropped_when_the_count_changes_or_a_sub_object_is_no_more) {
    helve_visualizer visualizer = dots_visualizer;
    visualizer.locate = locate_above_ground;
    depot *s = depot_open_dots(&visualizer);
    depot_tap(s, -2, 0);
    depot_put_items(s, 1, depot_dots(s), 2, sizeof(helve_vec3));
    assert_false(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0));
    assert_string_equal(depot_selection(s), "");
    depot_tap(s, 0, 2);
    depot_dots(s)[1].y = -1;
    host_settle(s->h);
    assert_string_equal(depot_selection(s), "");
    assert_int_equal(s->writes, 0);
    depot_close(s);
}

TEST(a_key_is_one_edit_and_the_selection_follows_its_items) {
    depot *s = depot_open_dots(&dots_visualizer);
    helve_visualizers_select(s->visualizers, 0, &(helve_rect){0, 250, 800, 100}, false);
    assert_false(helve_visualizers_feed_key(s->visualizers, 'q', 0));
    assert_true(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_DELETE, 0));
    host_settle(s->h);
    assert_string_equal(s->log, "will =dots done ");
    assert_string_equal(depot_selection(s), "dot1 ");
    assert_vec3_near(depot_dots(s)[1], helve_v3(2, 0, 0), 0);
    assert_true(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_ESCAPE, 0));
    assert_false(helve_visualizers_feed_key(s->visualizers, HELVE_KEYCODE_ESCAPE, 0));
    depot_close(s);
}

TEST(a_context_click_selects_and_opens_the_menu_also_through_the_gizmo) {
    depot *s = depot_open_dots(&dots_visualizer);
    for (int round = 0; round < 2; round++) {
        helve_answer_menu(s->h->ctx, 0);
        depot_click(s, flat_px(0, 2), HELVE_BUTTON_SECONDARY, 1);
        assert_string_equal(depot_selection(s), "dot1 ");
        const helve_menu *menu = helve_get_menu(s->h->ctx);
        assert_string_equal(menu ? menu->items[0].label : "", "Delete");
    }
    assert_true(helve_answer_menu(s->h->ctx, 1));
    host_settle(s->h);
    assert_string_equal(s->log, "will =dots done ");
    assert_vec3_near(depot_dots(s)[1], helve_v3(2, 0, 0), 0);
    assert_int_equal(s->click_count, 0);
    depot_close(s);
}

TEST(a_choice_from_a_menu_that_has_gone_stale_writes_nothing) {
    for (int way = 0; way < 3; way++) {
        depot *s = depot_open_dots(&dots_visualizer);
        depot_click(s, flat_px(2, 0), HELVE_BUTTON_SECONDARY, 1);
        if (way == 0) {
            depot_put_items(s, 1, depot_dots(s), 1, sizeof(helve_vec3));
        } else if (way == 1) {
            depot_delete(s, 1);
        } else {
            helve_visualizers_add(s->visualizers, "dots", &dots_visualizer);
        }
        assert_true(helve_answer_menu(s->h->ctx, 1));
        host_settle(s->h);
        assert_string_equal(s->log, "");
        depot_close(s);
    }
}

static void prepend(helve_visit *visit, void *user) {
    helve_vec3 *added = helve_visit_insert_items(visit, 0, 1);
    if (added) {
        *added = *(const helve_vec3 *)user;
    }
}

TEST(a_command_of_the_hosts_is_one_edit_unless_it_is_refused) {
    depot *s = depot_open_dots(&dots_visualizer);
    helve_vec3 dot = {-3, -1, 0};
    depot_tap(s, 2, 0);
    assert_true(helve_visualizers_visit(s->visualizers, 1, prepend, &dot));
    assert_false(helve_visualizers_visit(s->visualizers, 2, prepend, &dot));
    assert_string_equal(depot_selection(s), "dot3 ");
    assert_vec3_near(depot_dots(s)[0], dot, 0);
    s->refuses_writes = true;
    assert_false(helve_visualizers_visit(s->visualizers, 1, prepend, &dot));
    host_settle(s->h);
    assert_string_equal(s->log, "will =dots done will cancelled ");
    assert_string_equal(depot_selection(s), "");
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_and_a_second_one_through_the_gizmo_deselects),
        cmocka_unit_test(the_extend_modifier_adds_and_takes_out_and_a_plain_click_narrows),
        cmocka_unit_test(clicks_that_arrive_together_select_as_when_spread_out),
        cmocka_unit_test(a_click_on_an_unselected_component_goes_to_the_host),
        cmocka_unit_test(a_box_selects_what_is_inside_and_no_box_selects_all),
        cmocka_unit_test(sub_objects_are_of_one_component_and_a_box_prefers_that_one),
        cmocka_unit_test(
            the_selection_is_dropped_when_the_count_changes_or_a_sub_object_is_no_more),
        cmocka_unit_test(a_key_is_one_edit_and_the_selection_follows_its_items),
        cmocka_unit_test(a_context_click_selects_and_opens_the_menu_also_through_the_gizmo),
        cmocka_unit_test(a_choice_from_a_menu_that_has_gone_stale_writes_nothing),
        cmocka_unit_test(a_command_of_the_hosts_is_one_edit_unless_it_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
