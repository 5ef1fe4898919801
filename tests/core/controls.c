/* Ids, the hovered, hot and focused controls, and their statuses. */
#include "support/check.h"
#include "support/host.h"

#define DOTS 3

/* Dots in a row, 100 px apart from the middle of an orthographic view, that slide along X. */
typedef struct row {
    double x[DOTS];
    int order[DOTS]; /* -1 leaves a place out */
    bool no_focus[DOTS];
    bool disabled;
    helve_status statuses[DOTS];
} row;

static helve_status submit_row(host *h, void *user) {
    row *r = user;
    helve_push_id(h->ctx, helve_id_of("row"));
    helve_set_disabled(h->ctx, r->disabled);
    for (int place = 0; place < DOTS; place++) {
        const int i = r->order[place];
        if (i >= 0) {
            helve_begin_control(h->ctx, (helve_id)i + 1,
                                &(helve_control_options){.no_focus = r->no_focus[i]});
            const helve_motion *motion =
                helve_drag(h->ctx, &(helve_drag_options){.origin = {r->x[i], 0, 0},
                                                         .value = &r->x[i],
                                                         .value_size = sizeof *r->x});
            r->x[i] += motion ? motion->amount.x : 0;
            helve_draw_point(h->ctx, helve_v3(r->x[i], 0, 0), 10);
            r->statuses[i] = helve_end_control(h->ctx);
        }
    }
    return helve_pop(h->ctx);
}

static host *open_row(row *r) {
    *r = (row){.x = {0, 1, 2}, .order = {0, 1, 2}};
    return host_open(eye_flat(), submit_row, r);
}

TEST(ids_are_the_published_hash_and_differ_by_scope) {
    assert_true(helve_id_of("a") == 0xAF63DC4C8601EC8CU); /* FNV-1a's own test vector */
    assert_true(helve_id_child(1, 2) != helve_id_child(2, 1));
    assert_true(helve_id_child(helve_id_child(0, 1), 2) != helve_id_child(helve_id_child(0, 2), 1));
    row r;
    host *h = open_row(&r);
    host_move(h, helve_v2(500, 300));
    assert_true(helve_get_hovered(h->ctx)->control ==
                helve_id_child(helve_id_child(0, helve_id_of("row")), 2));
    host_close(h);
}

TEST(a_drag_survives_other_controls_vanishing_and_changing_order) {
    row r;
    host *h = open_row(&r);
    host_press(h, helve_v2(500, 300));
    r.order[0] = 1;
    r.order[1] = -1;
    host_move(h, helve_v2(550, 300));
    r.order[0] = 2;
    r.order[1] = 0;
    r.order[2] = 1;
    host_move(h, helve_v2(600, 300));
    assert_vec3_near(helve_v3(r.x[0], r.x[1], r.x[2]), helve_v3(0, 2, 2), 1e-14);
    assert_int_equal(r.statuses[2], 0);
    host_close(h);
}

TEST(two_controls_with_one_id_are_reported_and_neither_is_dragged) {
    row r;
    host *h = open_row(&r);
    r.order[2] = 0;
    host_drag(h, helve_v2(400, 300), helve_v2(410, 300));
    assert_near(r.x[0], 0, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_DUPLICATE_ID);
    host_close(h);
}

TEST(a_gesture_takes_one_step_a_frame_and_a_scope_tells_what_happened_inside) {
    row r;
    host *h = open_row(&r);
    assert_true(helve_feed_press(h->ctx, 500, 300, HELVE_BUTTON_PRIMARY));
    assert_true(helve_feed_release(h->ctx, 530, 300, HELVE_BUTTON_PRIMARY));
    const helve_status held = HELVE_HOVERED | HELVE_HOT | HELVE_FOCUSED;
    const helve_status wanted[] = {held | HELVE_BEGAN, held | HELVE_CHANGED, held | HELVE_COMMITTED,
                                   HELVE_HOVERED | HELVE_FOCUSED};
    for (int frame = 0; frame < 4; frame++) {
        assert_true(helve_needs_redraw(h->ctx));
        host_frame(h);
        assert_int_equal(r.statuses[1], wanted[frame]);
        assert_int_equal(h->status, wanted[frame]);
        assert_near(r.x[1], frame == 0 ? 1 : 1.3, 1e-14);
    }
    assert_false(helve_needs_redraw(h->ctx));
    host_close(h);
}

TEST(two_gestures_that_arrive_together_both_happen) {
    row r;
    host *h = open_row(&r);
    for (int i = 2; i >= 0; i -= 2) {
        assert_true(helve_feed_press(h->ctx, 400 + 100 * i, 300, HELVE_BUTTON_PRIMARY));
        helve_feed_release(h->ctx, 420 + 100 * i, 300, HELVE_BUTTON_PRIMARY);
    }
    host_settle(h);
    assert_vec3_near(helve_v3(r.x[0], r.x[1], r.x[2]), helve_v3(0.2, 1, 2.2), 1e-14);
    assert_int_equal(h->event_counts[HELVE_EVENT_FINISHED], 2);
    host_close(h);
}

TEST(a_press_on_a_control_that_then_vanishes_is_dropped) {
    row r;
    host *h = open_row(&r);
    r.order[0] = -1;
    assert_true(host_press(h, helve_v2(400, 300)));
    assert_false(helve_is_dragging(h->ctx));
    assert_int_equal(h->event_count, 0);
    host_close(h);
}

TEST(a_disabled_scope_cancels_its_drag_and_is_not_picked) {
    row r;
    host *h = open_row(&r);
    host_press(h, helve_v2(400, 300));
    host_move(h, helve_v2(430, 300));
    r.disabled = true;
    host_frame(h);
    assert_true(r.statuses[0] & HELVE_CANCELLED && r.statuses[0] & HELVE_CHANGED && r.x[0] == 0);
    host_release(h);
    assert_int_equal(host_hover(h, helve_v2(400, 300)), HELVE_NO_PART);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->point_count, DOTS);
    host_close(h);
}

TEST(a_context_click_needs_a_still_secondary_button_and_leaves_the_button_to_the_host) {
    for (int travel_px = 0; travel_px <= 6; travel_px += 6) {
        row r;
        host *h = open_row(&r);
        assert_false(helve_feed_press(h->ctx, 500, 300, HELVE_BUTTON_SECONDARY));
        assert_false(helve_feed_release(h->ctx, 500 + travel_px, 300, HELVE_BUTTON_SECONDARY));
        host_settle(h);
        assert_int_equal((h->statuses & HELVE_CONTEXT_CLICKED) != 0, travel_px == 0);
        assert_int_equal(h->event_count, travel_px == 0);
        host_close(h);
    }
}

TEST(the_capture_ends_with_the_release_and_the_drag_with_its_last_step) {
    row r;
    host *h = open_row(&r);
    assert_false(helve_has_capture(h->ctx));
    helve_feed_press(h->ctx, 500, 300, HELVE_BUTTON_PRIMARY);
    assert_true(helve_has_capture(h->ctx));
    helve_feed_release(h->ctx, 520, 300, HELVE_BUTTON_PRIMARY);
    assert_false(helve_has_capture(h->ctx));
    assert_true(helve_is_dragging(h->ctx));
    host_settle(h);
    assert_false(helve_is_dragging(h->ctx));
    host_close(h);
}

TEST(shift_ctrl_and_alt_stand_for_the_usual_modifiers) {
    assert_int_equal(helve_modifiers_from_keys(false, false, false), 0);
    assert_int_equal(helve_modifiers_from_keys(true, false, false),
                     HELVE_MODIFIER_PRECISE | HELVE_MODIFIER_PROPORTIONAL | HELVE_MODIFIER_EXTEND);
    assert_int_equal(helve_modifiers_from_keys(false, true, true),
                     HELVE_MODIFIER_SNAP | HELVE_MODIFIER_EXTEND | HELVE_MODIFIER_SYMMETRIC |
                         HELVE_MODIFIER_DUPLICATE);
}

static int focused(const row *r) {
    int found = -1;
    for (int i = 0; i < DOTS; i++) {
        found = r->statuses[i] & HELVE_FOCUSED ? i : found;
    }
    return found;
}

TEST(focus_stays_after_release_and_tab_moves_it_past_controls_that_decline) {
    row r;
    host *h = open_row(&r);
    r.no_focus[1] = true;
    host_drag(h, helve_v2(400, 300), helve_v2(400, 300));
    assert_int_equal(focused(&r), 0);
    host_drag(h, helve_v2(500, 300), helve_v2(500, 300));
    assert_int_equal(focused(&r), 0);
    assert_true(host_command(h, HELVE_COMMAND_NEXT));
    assert_int_equal(focused(&r), 2);
    assert_false(host_command(h, HELVE_COMMAND_NEXT));
    assert_int_equal(focused(&r), -1);
    assert_false(host_command(h, HELVE_COMMAND_NEXT));
    assert_false(host_command(h, HELVE_COMMAND_PREVIOUS));
    assert_true(host_command(h, HELVE_COMMAND_FOCUS));
    assert_true(host_command(h, HELVE_COMMAND_NEXT));
    assert_true(host_command(h, HELVE_COMMAND_PREVIOUS));
    assert_int_equal(focused(&r), 0);
    host_press(h, helve_v2(10, 10));
    assert_int_equal(focused(&r), -1);
    host_close(h);
}

TEST(arrow_keys_nudge_the_focused_control_by_a_pixel_or_a_step) {
    row r;
    host *h = open_row(&r);
    assert_false(host_command(h, HELVE_COMMAND_RIGHT));
    host_command(h, HELVE_COMMAND_FOCUS);
    assert_true(host_command(h, HELVE_COMMAND_RIGHT));
    assert_near(r.x[0], 0.01, 1e-15);
    host_hold(h, HELVE_MODIFIER_SNAP);
    host_command(h, HELVE_COMMAND_LEFT);
    assert_near(r.x[0], -0.24, 1e-15);
    assert_int_equal(h->event_counts[HELVE_EVENT_FINISHED], 2);
    assert_int_equal(h->event_counts[HELVE_EVENT_CLICKED], 0);
    host_close(h);
}

TEST(an_idle_host_needs_a_frame_only_when_the_hover_changes) {
    row r;
    host *h = open_row(&r);
    host_move(h, helve_v2(100, 100));
    helve_feed_move(h->ctx, 110, 100);
    assert_false(helve_needs_redraw(h->ctx));
    helve_feed_move(h->ctx, 500, 300);
    assert_true(helve_needs_redraw(h->ctx));
    host_frame(h);
    assert_false(helve_needs_redraw(h->ctx));
    r.x[1] = -3; /* from under the still pointer */
    host_frame(h);
    assert_true(helve_needs_redraw(h->ctx));
    host_frame(h);
    assert_false(helve_needs_redraw(h->ctx) || r.statuses[1] & HELVE_HOVERED);
    helve_request_redraw(h->ctx);
    assert_true(helve_needs_redraw(h->ctx));
    host_close(h);
}

TEST(a_host_that_never_reads_events_does_not_pile_them_up) {
    row r;
    host *h = open_row(&r);
    host_press(h, helve_v2(400, 300));
    const long allocations = h->allocations;
    for (int i = 1; i < 1000; i++) {
        helve_feed_move(h->ctx, 400 + i, 300);
        helve_begin(h->ctx, &h->view);
        submit_row(h, &r);
        helve_end(h->ctx);
    }
    assert_int_equal(h->allocations, allocations);
    assert_int_equal(helve_next_event(h->ctx)->type, HELVE_EVENT_CHANGED);
    assert_null(helve_next_event(h->ctx));
    host_close(h);
}

static helve_status submit_button(host *h, void *user) {
    (void)user;
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_point(h->ctx, helve_v3(0, 0, 0), 20);
    return helve_end_control(h->ctx);
}

TEST(a_control_without_a_drag_is_clicked_if_it_is_released_over) {
    host *h = host_open(eye_flat(), submit_button, NULL);
    host_drag(h, helve_v2(400, 300), helve_v2(450, 300));
    assert_true(h->statuses & HELVE_COMMITTED && !(h->statuses & HELVE_CLICKED));
    helve_feed(h->ctx, &(helve_input){.type = HELVE_INPUT_PRESS,
                                      .pointer.position_px = {400, 300},
                                      .buttons = HELVE_BUTTON_PRIMARY,
                                      .click_count = 2});
    host_move(h, helve_v2(405, 303));
    host_release(h);
    assert_true(h->statuses & HELVE_CLICKED);
    assert_int_equal(host_last_event(h, HELVE_EVENT_CLICKED)->event.click_count, 2);
    host_close(h);
}

TEST(two_controls_with_one_id_pass_where_the_host_does_not_validate) {
    const eye e = eye_flat();
    host h = {.ctx = helve_create(NULL), .view = eye_view(&e)};
    helve_begin(h.ctx, &h.view);
    submit_row(&h, &(row){.order = {0, 0, 0}});
    assert_int_equal(helve_end(h.ctx), HELVE_OK);
    helve_destroy(h.ctx);
}

static helve_status animate(host *h, void *user) {
    int *frames_left = user;
    if (--*frames_left > 0) {
        helve_request_redraw(h->ctx);
    }
    return 0;
}

TEST(a_handle_that_animates_gets_frames_until_it_stops_asking) {
    int frames_left = 5;
    host *h = host_open(eye_flat(), animate, &frames_left);
    host_settle(h);
    assert_int_equal(frames_left, 0);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_are_the_published_hash_and_differ_by_scope),
        cmocka_unit_test(a_drag_survives_other_controls_vanishing_and_changing_order),
        cmocka_unit_test(two_controls_with_one_id_are_reported_and_neither_is_dragged),
        cmocka_unit_test(a_gesture_takes_one_step_a_frame_and_a_scope_tells_what_happened_inside),
        cmocka_unit_test(two_gestures_that_arrive_together_both_happen),
        cmocka_unit_test(a_press_on_a_control_that_then_vanishes_is_dropped),
        cmocka_unit_test(a_disabled_scope_cancels_its_drag_and_is_not_picked),
        cmocka_unit_test(
            a_context_click_needs_a_still_secondary_button_and_leaves_the_button_to_the_host),
        cmocka_unit_test(the_capture_ends_with_the_release_and_the_drag_with_its_last_step),
        cmocka_unit_test(shift_ctrl_and_alt_stand_for_the_usual_modifiers),
        cmocka_unit_test(focus_stays_after_release_and_tab_moves_it_past_controls_that_decline),
        cmocka_unit_test(arrow_keys_nudge_the_focused_control_by_a_pixel_or_a_step),
        cmocka_unit_test(an_idle_host_needs_a_frame_only_when_the_hover_changes),
        cmocka_unit_test(a_host_that_never_reads_events_does_not_pile_them_up),
        cmocka_unit_test(a_control_without_a_drag_is_clicked_if_it_is_released_over),
        cmocka_unit_test(two_controls_with_one_id_pass_where_the_host_does_not_validate),
        cmocka_unit_test(a_handle_that_animates_gets_frames_until_it_stops_asking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
