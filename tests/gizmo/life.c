/* The life of a drag: events, cancelling, clicks, and the ways in which input arrives. */
#include "support/check.h"
#include "support/rig.h"

static const helve_vec2 on_x = {480, 300};
static const helve_vec2 farther = {530, 310};
static const helve_trs start = {{0, 0, -0.0}, {0.1, 0.2, 0.3, 0.9}, {1, -2, 0}};

static void open_rig(rig *r) {
    rig_open(r, eye_flat(), HELVE_MODE_TRANSLATE);
    r->objects[0].trs = start;
}

static void open_dragging(rig *r) {
    open_rig(r);
    assert_true(host_press(r->host, on_x));
    host_move(r->host, farther);
    assert_near(rig_origin(r, 0).x, 0.5, 1e-14);
}

static bool feed(rig *r, helve_input_type type, helve_pointer pointer, uint32_t buttons) {
    const bool used = helve_feed(
        r->host->ctx, &(helve_input){.type = type, .pointer = pointer, .buttons = buttons});
    host_settle(r->host);
    return used;
}

TEST(events_carry_the_targets_id_and_world_transforms) {
    rig r;
    open_rig(&r);
    r.objects[0].parent.m[14] = 3;
    const helve_mat4 initial = rig_world(&r, 0);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(490, 300));
    const helve_mat4 halfway = rig_world(&r, 0);
    host_move(r.host, helve_v2(490, 350));
    host_move(r.host, farther);
    host_release(r.host);

    const helve_event_type types[] = {HELVE_EVENT_STARTED, HELVE_EVENT_CHANGED, HELVE_EVENT_CHANGED,
                                      HELVE_EVENT_FINISHED};
    const helve_mat4 worlds[] = {initial, halfway, rig_world(&r, 0), rig_world(&r, 0)};
    assert_int_equal(r.host->event_count, 4);
    for (int i = 0; i < 4; i++) {
        const helve_event *event = &r.host->events[i].event;
        assert_int_equal(event->type, types[i]);
        assert_true(event->target == 1 && event->grab.control == RIG_GIZMO &&
                    event->grab.part == HELVE_TRANSLATE_X && event->last && !event->cancelled);
        assert_mat4_near(event->initial_world, initial, 0);
        assert_mat4_near(event->world, worlds[i], 0);
        assert_memory_equal(event->before, &start, sizeof start);
    }
    assert_memory_equal(r.host->events[3].after, &r.objects[0].trs, sizeof start);
    rig_close(&r);
}

TEST(only_the_last_targets_event_of_each_step_is_marked_last) {
    rig r;
    open_rig(&r);
    r.count = 3;
    host_drag(r.host, on_x, farther);
    assert_int_equal(r.host->event_count, 9);
    for (int i = 0; i < 9; i++) {
        assert_int_equal(r.host->events[i].event.target, i % 3 + 1);
        assert_int_equal(r.host->events[i].event.last, i % 3 == 2);
    }
    rig_close(&r);
}

enum {
    ESCAPE,
    FOCUS,
    POINTER,
    BOUND_BUTTON,
    DISABLED,
    MODE,
    SPACE,
    PIVOT,
    LOCK,
    REFUSAL,
    BAD_CAMERA,
    NO_TARGET,
    OTHER_TARGET,
    MORE_TARGETS,
    NOT_CALLED,
    VIEW_REMOVED,
    CAUSES
};

static void cause_cancel(rig *r, int cause) {
    helve_context *ctx = r->host->ctx;
    r->options.disabled = cause == DISABLED;
    r->options.modes = cause == MODE ? HELVE_MODE_ALL : HELVE_MODE_TRANSLATE;
    r->options.space = cause == SPACE ? HELVE_SPACE_VIEW : HELVE_SPACE_WORLD;
    r->options.pivot = cause == PIVOT ? HELVE_PIVOT_ACTIVE : HELVE_PIVOT_MEDIAN;
    r->options.locked_translation = cause == LOCK;
    r->targets[0].refusal = cause == REFUSAL ? "It is locked." : NULL;
    r->targets[0].id = cause == OTHER_TARGET ? 5 : 1;
    r->count = cause == NO_TARGET ? 0 : cause == MORE_TARGETS ? 2 : 1;
    r->hidden = cause == NOT_CALLED;
    if (cause == ESCAPE) {
        assert_true(helve_feed_command(ctx, HELVE_COMMAND_CANCEL));
    } else if (cause == FOCUS) {
        helve_feed_focus_lost(ctx);
    } else if (cause == POINTER) {
        helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_POINTER_LOST});
    } else if (cause == BOUND_BUTTON) {
        helve_get_settings(ctx)->cancel_buttons = HELVE_BUTTON_SECONDARY;
        assert_true(helve_feed_press(ctx, farther.x, farther.y, HELVE_BUTTON_SECONDARY));
        assert_true(helve_feed_release(ctx, farther.x, farther.y, HELVE_BUTTON_SECONDARY));
    } else if (cause == BAD_CAMERA) {
        r->host->view.view.m[0] = NAN;
    } else if (cause == VIEW_REMOVED) {
        helve_remove_view(ctx, 0);
    }
}

TEST(every_cause_of_cancelling_restores_the_start_or_asks_the_host_to) {
    for (int cause = 0; cause < CAUSES; cause++) {
        rig r;
        open_dragging(&r);
        const helve_trs dragged = r.objects[0].trs;
        host_forget(r.host);
        cause_cancel(&r, cause);
        host_move(r.host, farther);
        assert_false(helve_is_dragging(r.host->ctx));
        host_move(r.host, helve_v2(600, 300));
        host_release(r.host);

        assert_int_equal(r.host->event_count, 1);
        const helve_event *event = &host_last_event(r.host, HELVE_EVENT_FINISHED)->event;
        assert_true(event->cancelled);
        assert_int_equal(event->must_restore, cause >= NO_TARGET);
        assert_memory_equal(event->before, &start, sizeof start);
        assert_memory_equal(event->after, &start, sizeof start);
        assert_mat4_near(event->world, event->initial_world, 0);
        assert_memory_equal(&r.objects[0].trs, cause >= NO_TARGET ? &dragged : &start,
                            sizeof start);
        assert_int_equal(host_take_error(r.host), cause == REFUSAL      ? HELVE_ERROR_REFUSED
                                                  : cause == BAD_CAMERA ? HELVE_ERROR_NOT_FINITE
                                                                        : HELVE_OK);
        rig_close(&r);
    }
}

TEST(a_release_commits_outside_the_viewport_and_after_the_pointer_has_left) {
    rig r;
    open_dragging(&r);
    helve_feed_leave(r.host->ctx);
    helve_feed_ui(r.host->ctx, true);
    assert_true(helve_feed_release(r.host->ctx, 1080, -50, HELVE_BUTTON_PRIMARY));
    host_settle(r.host);
    assert_near(rig_origin(&r, 0).x, 6, 1e-13);
    assert_false(host_last_event(r.host, HELVE_EVENT_FINISHED)->event.cancelled);
    rig_close(&r);
}

TEST(a_missed_release_commits_at_the_next_poll_or_press) {
    for (int polled = 0; polled < 2; polled++) {
        rig r;
        open_dragging(&r);
        if (polled) {
            helve_feed_poll(r.host->ctx, farther.x, farther.y, HELVE_BUTTON_MIDDLE);
        } else {
            assert_false(helve_feed_press(r.host->ctx, 10, 10, HELVE_BUTTON_PRIMARY));
        }
        host_settle(r.host);
        assert_true(r.host->statuses & HELVE_COMMITTED);
        assert_near(rig_origin(&r, 0).x, 0.5, 1e-14);
        rig_close(&r);
    }
}

TEST(a_press_and_release_without_movement_is_a_click) {
    rig r;
    open_rig(&r);
    host_drag(r.host, on_x, on_x);
    assert_true(r.host->statuses & HELVE_CLICKED && !(r.host->statuses & HELVE_CHANGED));
    assert_vec2_near(host_last_event(r.host, HELVE_EVENT_CLICKED)->event.grab.pointer_px, on_x, 0);
    host_forget(r.host);
    host_press(r.host, on_x);
    host_move(r.host, farther);
    host_move(r.host, on_x);
    host_release(r.host);
    assert_int_equal(r.host->event_counts[HELVE_EVENT_CLICKED], 0);
    rig_close(&r);
}

TEST(input_that_arrives_together_gives_what_it_gives_when_spread_out) {
    helve_trs results[2];
    for (int spread = 0; spread < 2; spread++) {
        rig r;
        open_rig(&r);
        helve_context *ctx = r.host->ctx;
        for (int step = 0; step < 7; step++) {
            if (step == 0) {
                assert_true(helve_feed_press(ctx, 480, 300, HELVE_BUTTON_PRIMARY));
            } else if (step == 2 || step == 4 || step == 6) {
                helve_feed_modifiers(ctx, step == 2   ? HELVE_MODIFIER_PRECISE
                                          : step == 4 ? 0
                                                      : HELVE_MODIFIER_SNAP);
            } else if (step == 5) {
                helve_feed_release(ctx, 633, 300, HELVE_BUTTON_PRIMARY);
            } else {
                helve_feed_move(ctx, step == 1 ? 530 : 630, 300);
            }
            if (spread) {
                host_settle(r.host);
            }
        }
        host_settle(r.host);
        results[spread] = r.objects[0].trs;
        rig_close(&r);
    }
    assert_same_bits(results[0], results[1]);
    assert_near(results[0].translation.x, 0.63, 1e-14);
}

TEST(began_writes_nothing_and_a_move_takes_effect_in_its_own_frame) {
    rig r;
    open_rig(&r);
    helve_feed_press(r.host->ctx, on_x.x, on_x.y, HELVE_BUTTON_PRIMARY);
    helve_feed_move(r.host->ctx, 490, 300);
    host_frame(r.host);
    assert_true(r.host->status & HELVE_BEGAN && helve_needs_redraw(r.host->ctx));
    assert_same_bits(r.objects[0].trs, start);
    host_settle(r.host);
    helve_feed_move(r.host->ctx, 500, 300);
    host_frame(r.host);
    assert_near(rig_origin(&r, 0).x, 0.2, 1e-14);
    assert_false(helve_needs_redraw(r.host->ctx));
    rig_close(&r);
}

TEST(polled_state_drags_and_a_held_button_grabs_nothing_by_sliding_on) {
    rig r;
    open_rig(&r);
    assert_false(feed(&r, HELVE_INPUT_POLL, (helve_pointer){.position_px = {700, 100}},
                      HELVE_BUTTON_PRIMARY));
    assert_false(
        feed(&r, HELVE_INPUT_POLL, (helve_pointer){.position_px = on_x}, HELVE_BUTTON_PRIMARY));
    assert_null(helve_get_hovered(r.host->ctx));
    feed(&r, HELVE_INPUT_POLL, (helve_pointer){.position_px = on_x}, 0);
    assert_non_null(helve_get_hovered(r.host->ctx));
    assert_true(
        feed(&r, HELVE_INPUT_POLL, (helve_pointer){.position_px = on_x}, HELVE_BUTTON_PRIMARY));
    feed(&r, HELVE_INPUT_POLL, (helve_pointer){.position_px = farther}, 0);
    assert_near(rig_origin(&r, 0).x, 0.5, 1e-14);
    assert_false(helve_is_dragging(r.host->ctx));
    rig_close(&r);
}

TEST(nothing_is_hovered_or_grabbed_while_the_hosts_ui_has_the_pointer) {
    rig r;
    open_rig(&r);
    assert_int_equal(host_hover(r.host, on_x), HELVE_TRANSLATE_X);
    helve_feed_ui(r.host->ctx, true);
    assert_true(helve_needs_redraw(r.host->ctx));
    assert_null(helve_get_hovered(r.host->ctx));
    assert_false(host_press(r.host, on_x));
    rig_close(&r);
}

TEST(touch_and_pen_need_no_hover_and_reach_farther) {
    for (int kind = HELVE_POINTER_MOUSE; kind <= HELVE_POINTER_PEN; kind++) {
        rig r;
        open_rig(&r);
        helve_pointer pointer = {
            .kind = (helve_pointer_kind)kind, .id = 7, .position_px = {460, 315}};
        assert_int_equal(feed(&r, HELVE_INPUT_PRESS, pointer, HELVE_BUTTON_PRIMARY),
                         kind != HELVE_POINTER_MOUSE);
        pointer.position_px.x += 30;
        feed(&r, HELVE_INPUT_RELEASE, pointer, HELVE_BUTTON_PRIMARY);
        assert_near(rig_origin(&r, 0).x, kind == HELVE_POINTER_MOUSE ? 0 : 0.3, 1e-14);
        assert_int_equal(helve_get_hovered(r.host->ctx) != NULL, kind == HELVE_POINTER_PEN);
        rig_close(&r);
    }
}

TEST(further_pointers_and_buttons_do_not_disturb_a_drag) {
    rig r;
    open_dragging(&r);
    const helve_pointer finger = {.kind = HELVE_POINTER_TOUCH, .id = 2, .position_px = {450, 220}};
    const helve_pointer mouse = {.position_px = farther};
    const helve_input_type types[] = {HELVE_INPUT_PRESS,   HELVE_INPUT_MOVE,
                                      HELVE_INPUT_RELEASE, HELVE_INPUT_POLL,
                                      HELVE_INPUT_WARP,    HELVE_INPUT_POINTER_LOST};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        assert_false(feed(&r, types[i], finger, HELVE_BUTTON_PRIMARY));
    }
    for (uint32_t button = HELVE_BUTTON_SECONDARY; button <= HELVE_BUTTON_MIDDLE; button *= 2) {
        assert_false(feed(&r, HELVE_INPUT_PRESS, mouse, button));
        assert_false(feed(&r, HELVE_INPUT_RELEASE, mouse, button));
    }
    assert_true(helve_is_dragging(r.host->ctx));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 1e-14);
    rig_close(&r);
}

TEST(a_warp_drags_nothing_and_the_drag_goes_on_from_there) {
    rig r;
    open_dragging(&r);
    assert_true(feed(&r, HELVE_INPUT_WARP, (helve_pointer){.position_px = {20, 500}}, 0));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 1e-14);
    host_move(r.host, helve_v2(120, 500));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(1.5, 0, 0), 1e-14);
    rig_close(&r);
}

TEST(a_warp_turns_and_scales_nothing_under_any_handle) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    for (uint32_t handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
        const helve_vec2 press = host_find_part(r.host, handle);
        assert_true(host_press(r.host, press));
        host_move(r.host, helve_vec2_add(press, helve_v2(15, -9)));
        const helve_mat4 dragged = rig_world(&r, 0);
        feed(&r, HELVE_INPUT_WARP, (helve_pointer){.position_px = {150, 450}}, 0);
        host_move(r.host, helve_v2(150, 450 + 1e-6));
        assert_mat4_near(rig_world(&r, 0), dragged, 1e-5);
        host_command(r.host, HELVE_COMMAND_CANCEL);
        host_release(r.host);
    }
    rig_close(&r);
}

static helve_pointer ray_through(helve_vec3 hand, helve_vec3 point) {
    return (helve_pointer){.kind = HELVE_POINTER_RAY, .ray = {hand, helve_sub(point, hand)}};
}

TEST(a_world_ray_drags_exactly_while_the_hand_and_the_head_move) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    const helve_vec3 hand = {1, -3, 6};
    const helve_vec3 grab = {85 * eye_pixel(&r.eye, helve_v3(0, 0, 0)), 0, 0};
    assert_false(
        feed(&r, HELVE_INPUT_PRESS, ray_through(hand, helve_v3(3, 3, 0)), HELVE_BUTTON_PRIMARY));
    assert_true(feed(&r, HELVE_INPUT_PRESS, ray_through(hand, grab), HELVE_BUTTON_PRIMARY));
    rig_look(&r, eye_oblique());
    feed(&r, HELVE_INPUT_MOVE,
         ray_through(helve_v3(2, -2, 5), helve_add(grab, helve_v3(1.5, 0, 0))), 0);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(1.5, 0, 0), 1e-12);
    feed(&r, HELVE_INPUT_MOVE, ray_through(hand, grab), 0);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 0), 0);
    feed(&r, HELVE_INPUT_RELEASE, ray_through(hand, helve_v3(0, 0, 50)), HELVE_BUTTON_PRIMARY);
    assert_true(helve_is_finite(rig_origin(&r, 0)) && !helve_is_dragging(r.host->ctx));
    rig_close(&r);
}

TEST(a_world_ray_turns_a_ring_exactly) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ROTATE);
    const double radius = 80 * eye_pixel(&r.eye, helve_v3(0, 0, 0));
    assert_true(feed(&r, HELVE_INPUT_PRESS,
                     ray_through(helve_v3(1, 1, 6), helve_v3(radius * cos(1), radius * sin(1), 0)),
                     HELVE_BUTTON_PRIMARY));
    feed(&r, HELVE_INPUT_MOVE,
         ray_through(helve_v3(0, 2, 4), helve_v3(2 * cos(2.5), 2 * sin(2.5), 0)), 0);
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(helve_axis(2), 1.5),
                     1e-12);
    rig_close(&r);
}

TEST(a_steady_frame_allocates_nothing_also_during_a_drag) {
    for (int handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
        rig r;
        rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
        rig_start(&r, (helve_gizmo_handle)handle, on_x);
        long allocations = 0;
        for (int frame = 0; frame < 40; frame++) {
            allocations = frame == 4 ? r.host->allocations : allocations;
            host_move(r.host, helve_v2(500 + frame % 2, 280 - frame % 2));
        }
        assert_int_equal(r.host->allocations, allocations);
        rig_close(&r);
    }
}

TEST(another_active_target_or_form_of_storage_cancels) {
    for (int form = 0; form < 2; form++) {
        rig r;
        open_rig(&r);
        r.count = 2;
        host_press(r.host, on_x);
        host_move(r.host, farther);
        if (form) {
            rig_use_matrix(&r, 1);
        } else {
            r.options.active = 1;
        }
        host_settle(r.host);
        const helve_event *event = &host_last_event(r.host, HELVE_EVENT_FINISHED)->event;
        assert_true(event->cancelled);
        assert_int_equal(event->must_restore, form);
        rig_close(&r);
    }
}

TEST(a_press_on_the_hosts_ui_does_not_confirm_a_drag_by_command) {
    rig r;
    open_rig(&r);
    rig_start(&r, HELVE_TRANSLATE_X, on_x);
    helve_feed_ui(r.host->ctx, true);
    assert_false(host_press(r.host, farther));
    assert_true(helve_is_dragging(r.host->ctx));
    rig_close(&r);
}

TEST(losing_the_focus_lets_go_of_the_modifiers) {
    rig r;
    open_rig(&r);
    host_hold(r.host, HELVE_MODIFIER_PRECISE);
    helve_feed_focus_lost(r.host->ctx);
    host_drag(r.host, on_x, farther);
    assert_near(rig_origin(&r, 0).x, 0.5, 1e-14);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_carry_the_targets_id_and_world_transforms),
        cmocka_unit_test(only_the_last_targets_event_of_each_step_is_marked_last),
        cmocka_unit_test(every_cause_of_cancelling_restores_the_start_or_asks_the_host_to),
        cmocka_unit_test(a_release_commits_outside_the_viewport_and_after_the_pointer_has_left),
        cmocka_unit_test(a_missed_release_commits_at_the_next_poll_or_press),
        cmocka_unit_test(a_press_and_release_without_movement_is_a_click),
        cmocka_unit_test(input_that_arrives_together_gives_what_it_gives_when_spread_out),
        cmocka_unit_test(began_writes_nothing_and_a_move_takes_effect_in_its_own_frame),
        cmocka_unit_test(polled_state_drags_and_a_held_button_grabs_nothing_by_sliding_on),
        cmocka_unit_test(nothing_is_hovered_or_grabbed_while_the_hosts_ui_has_the_pointer),
        cmocka_unit_test(touch_and_pen_need_no_hover_and_reach_farther),
        cmocka_unit_test(further_pointers_and_buttons_do_not_disturb_a_drag),
        cmocka_unit_test(a_warp_drags_nothing_and_the_drag_goes_on_from_there),
        cmocka_unit_test(a_warp_turns_and_scales_nothing_under_any_handle),
        cmocka_unit_test(a_world_ray_drags_exactly_while_the_hand_and_the_head_move),
        cmocka_unit_test(a_world_ray_turns_a_ring_exactly),
        cmocka_unit_test(a_steady_frame_allocates_nothing_also_during_a_drag),
        cmocka_unit_test(another_active_target_or_form_of_storage_cancels),
        cmocka_unit_test(a_press_on_the_hosts_ui_does_not_confirm_a_drag_by_command),
        cmocka_unit_test(losing_the_focus_lets_go_of_the_modifiers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
