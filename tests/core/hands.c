/* Hands are not steady: clicks that wobble, and keys that go up a moment early. */
#include "support/any_form.h"
#include "support/check.h"
#include "support/rig.h"

#include <stdlib.h>

static const helve_vec2 on_x = {480, 300};

typedef struct shown {
    any_form form;
    void *variable;
} shown;

static helve_status show(host *h, void *user) {
    const shown *s = user;
    return any_show(h->ctx, s->form, s->variable, 0);
}

TEST(a_click_that_wobbles_writes_nothing_to_any_handle) {
    EACH_FORM(form) {
        shown s = {form, any_new_variable(form, 1)};
        void *start = any_new_variable(form, 1);
        host *h = host_open(eye_oblique(), show, &s);
        host_pull(h);
        const helve_vec2 at = helve_get_gesture(h->ctx).grab.pointer_px;
        host_command(h, HELVE_COMMAND_CANCEL);
        host_release(h);
        host_forget(h);
        host_press(h, at);
        host_hold(h, HELVE_MODIFIER_SNAP);
        host_move(h, helve_vec2_add(at, helve_v2(2, -2)));
        assert_int_equal(helve_get_gesture(h->ctx).phase, HELVE_PHASE_PRESSED);
        host_move(h, helve_vec2_add(at, helve_v2(-2.9, 0)));
        host_release(h);
        assert_true(h->statuses & HELVE_CLICKED);
        assert_int_equal(h->event_counts[HELVE_EVENT_CHANGED], 0);
        assert_true(any_same_variable(form, s.variable, start));
        host_close(h);
        free(s.variable);
        free(start);
    }
}

static double x_after(rig *r, helve_pointer_kind kind, double travel_px) {
    r->objects[0].trs.translation.x = 0;
    host_frame(r->host);
    helve_input input = {.type = HELVE_INPUT_PRESS,
                         .pointer = {.kind = kind, .position_px = on_x},
                         .buttons = HELVE_BUTTON_PRIMARY};
    for (int step = 0; step < 3; step++) {
        helve_feed(r->host->ctx, &input);
        host_settle(r->host);
        input.type = step == 0 ? HELVE_INPUT_MOVE : HELVE_INPUT_RELEASE;
        input.pointer.position_px.x = on_x.x + travel_px;
    }
    return rig_origin(r, 0).x;
}

TEST(past_the_click_distance_of_its_pointer_a_drag_counts_from_the_press) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    assert_near(x_after(&r, HELVE_POINTER_MOUSE, 3), 0.03, 1e-15);
    for (helve_pointer_kind kind = HELVE_POINTER_TOUCH; kind <= HELVE_POINTER_PEN; kind++) {
        assert_near(x_after(&r, kind, 7.9), 0, 0);
        assert_near(x_after(&r, kind, 8), 0.08, 1e-15);
    }
    helve_get_settings(r.host->ctx)->click_distance_px = 0;
    assert_near(x_after(&r, HELVE_POINTER_MOUSE, 0.25), 0.0025, 1e-15);
    rig_close(&r);
}

TEST(a_drag_that_comes_back_near_the_press_still_writes) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(490, 300));
    host_move(r.host, helve_v2(481, 300));
    host_release(r.host);
    assert_near(rig_origin(&r, 0).x, 0.01, 1e-15);
    assert_false(r.host->statuses & HELVE_CLICKED);
    rig_close(&r);
}

TEST(the_snap_lasts_until_the_pointer_next_moves) {
    for (int moves = 0; moves < 2; moves++) {
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        host_hold(r.host, HELVE_MODIFIER_SNAP);
        host_press(r.host, on_x);
        host_move(r.host, helve_v2(538, 300));
        host_hold(r.host, 0);
        host_move(r.host, helve_v2(538 + moves, 300));
        host_release(r.host);
        assert_near(rig_origin(&r, 0).x, moves ? 0.59 : 0.5, 1e-14);
        rig_close(&r);
    }
}

TEST(a_drag_by_command_commits_on_a_release_once_past_the_click_distance) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_press(r.host, helve_v2(100, 100));
    rig_start(&r, HELVE_TRANSLATE_X, helve_v2(100, 100));
    host_move(r.host, helve_v2(150, 100));
    host_release(r.host);
    assert_true(r.host->statuses & HELVE_COMMITTED);
    assert_near(rig_origin(&r, 0).x, 0.5, 1e-14);
    rig_close(&r);
}

TEST(one_call_tells_the_phase_and_whether_a_command_started_it) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    helve_context *ctx = r.host->ctx;
    host_move(r.host, on_x);
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_NONE);
    helve_feed_press(ctx, on_x.x, on_x.y, HELVE_BUTTON_PRIMARY);
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_PRESSED);
    assert_int_equal(helve_get_gesture(ctx).grab.part, HELVE_TRANSLATE_X);
    host_move(r.host, helve_v2(500, 300));
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_DRAGGING);
    assert_false(helve_get_gesture(ctx).by_command);
    host_type(r.host, "2");
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_TYPING);
    host_command(r.host, HELVE_COMMAND_ERASE);
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_DRAGGING);
    host_release(r.host);
    rig_start(&r, HELVE_TRANSLATE_Y, on_x);
    assert_true(helve_get_gesture(ctx).by_command);
    host_command(r.host, HELVE_COMMAND_CANCEL);
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_NONE);
    rig_close(&r);
}

TEST(the_keys_are_the_hosts_after_a_drag_unless_the_gizmo_asks_for_the_focus) {
    for (int asks = 0; asks < 2; asks++) {
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        r.options.takes_focus = asks;
        host_frame(r.host);
        host_drag(r.host, on_x, helve_v2(530, 300));
        assert_false(helve_feed_text(r.host->ctx, "5"));
        assert_false(host_command(r.host, HELVE_COMMAND_CONFIRM));
        assert_int_equal(host_command(r.host, HELVE_COMMAND_RIGHT), asks);
        assert_int_equal(host_command(r.host, HELVE_COMMAND_NEXT), asks);
        assert_near(rig_origin(&r, 0).x, asks ? 0.51 : 0.5, 1e-14);
        rig_close(&r);
    }
}

static helve_status show_clickable(host *h, void *user) {
    (void)user;
    helve_begin_control(h->ctx, 1, NULL);
    helve_draw_point(h->ctx, helve_v3(0, 0, 0), 10);
    return helve_end_control(h->ctx);
}

TEST(a_control_that_is_only_clicked_leaves_the_arrow_keys_to_the_host) {
    host *h = host_open(eye_flat(), show_clickable, NULL);
    host_drag(h, helve_v2(400, 300), helve_v2(400, 300));
    assert_true(h->status & HELVE_FOCUSED);
    assert_false(host_command(h, HELVE_COMMAND_LEFT));
    host_close(h);
}

static helve_status show_gizmo_and_radius(host *h, void *radius) {
    helve_gizmo_position(h->ctx, 1, helve_quat_identity(), &(helve_vec3){0, 0, 0}, NULL);
    return helve_radius(h->ctx, 2, helve_v3(0, 0, 0), radius, NULL);
}

TEST(a_press_on_the_gizmo_takes_the_focus_from_another_handle) {
    host *h = host_open(eye_flat(), show_gizmo_and_radius, &(double){2});
    host_drag(h, helve_v2(600, 300), helve_v2(600, 300));
    assert_true(h->status & HELVE_FOCUSED);
    host_drag(h, on_x, on_x);
    assert_false(host_command(h, HELVE_COMMAND_RIGHT));
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_that_wobbles_writes_nothing_to_any_handle),
        cmocka_unit_test(past_the_click_distance_of_its_pointer_a_drag_counts_from_the_press),
        cmocka_unit_test(a_drag_that_comes_back_near_the_press_still_writes),
        cmocka_unit_test(the_snap_lasts_until_the_pointer_next_moves),
        cmocka_unit_test(a_drag_by_command_commits_on_a_release_once_past_the_click_distance),
        cmocka_unit_test(one_call_tells_the_phase_and_whether_a_command_started_it),
        cmocka_unit_test(the_keys_are_the_hosts_after_a_drag_unless_the_gizmo_asks_for_the_focus),
        cmocka_unit_test(a_control_that_is_only_clicked_leaves_the_arrow_keys_to_the_host),
        cmocka_unit_test(a_press_on_the_gizmo_takes_the_focus_from_another_handle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
