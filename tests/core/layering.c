/* What lets one control build on others: muting, presses, and picking behind. */
#include "support/check.h"
#include "support/host.h"

enum {
    FRONT = 1,
    BACK = 2
};

typedef struct pair {
    bool muted;
    uint32_t back_part;
    helve_vec3 position;
} pair;

static const helve_vec2 centre = {400, 300};

static helve_status show_pair(host *h, void *user) {
    pair *p = user;
    helve_set_muted(h->ctx, p->muted);
    helve_begin_control(h->ctx, BACK, NULL);
    helve_set_part(h->ctx, p->back_part);
    helve_draw_point(h->ctx, helve_v3(0, 0, -1), 10);
    helve_end_control(h->ctx);

    helve_begin_control(h->ctx, FRONT, NULL);
    const helve_motion *motion = helve_drag(
        h->ctx, &(helve_drag_options){.value = &p->position, .value_size = sizeof p->position});
    if (motion) {
        p->position = motion->position;
    }
    helve_draw_point(h->ctx, p->position, 10);
    return helve_end_control(h->ctx);
}

TEST(a_muted_control_edits_and_clicks_without_events) {
    pair p = {.muted = true};
    host *h = host_open(eye_flat(), show_pair, &p);
    host_press(h, centre);
    host_release(h);
    host_drag(h, centre, helve_v2(500, 300));
    assert_vec3_near(p.position, helve_v3(1, 0, 0), 1e-9);
    assert_true(h->statuses & HELVE_CLICKED && h->statuses & HELVE_CHANGED);
    assert_int_equal(h->event_count, 0);
    host_close(h);
}

TEST(the_press_tells_its_hit_modifiers_and_click_count) {
    pair p = {0};
    host *h = host_open(eye_flat(), show_pair, &p);
    host_hold(h, HELVE_MODIFIER_EXTEND);
    helve_feed(h->ctx, &(helve_input){.type = HELVE_INPUT_PRESS,
                                      .pointer.position_px = centre,
                                      .buttons = HELVE_BUTTON_PRIMARY,
                                      .click_count = 2});
    host_hold(h, 0);
    const helve_press *press = helve_get_press(h->ctx);
    assert_int_equal(press->hit.control, FRONT);
    assert_int_equal(press->modifiers, HELVE_MODIFIER_EXTEND);
    assert_int_equal(press->click_count, 2);
    host_close(h);
}

TEST(picking_behind_finds_the_covered_control_unless_it_has_no_part) {
    pair p = {.back_part = 7};
    host *h = host_open(eye_flat(), show_pair, &p);
    helve_hit front;
    helve_hit behind;
    assert_true(helve_pick(h->ctx, 0, centre, &front));
    assert_true(helve_pick_behind(h->ctx, &front, &behind));
    assert_int_equal(behind.control, BACK);
    assert_int_equal(behind.part, 7);
    p.back_part = HELVE_NO_PART;
    host_frame(h);
    assert_false(helve_pick_behind(h->ctx, &front, &behind));
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->point_count, 2);
    host_close(h);
}

TEST(a_queued_gesture_counts_as_hovered_after_the_pointer_has_left_it) {
    pair p = {0};
    host *h = host_open(eye_flat(), show_pair, &p);
    helve_feed_press(h->ctx, centre.x, centre.y, HELVE_BUTTON_PRIMARY);
    helve_feed_release(h->ctx, 10, 10, HELVE_BUTTON_PRIMARY);
    const helve_hit *hit = helve_get_hovered(h->ctx);
    assert_int_equal(hit ? hit->control : 0, FRONT);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_muted_control_edits_and_clicks_without_events),
        cmocka_unit_test(the_press_tells_its_hit_modifiers_and_click_count),
        cmocka_unit_test(picking_behind_finds_the_covered_control_unless_it_has_no_part),
        cmocka_unit_test(a_queued_gesture_counts_as_hovered_after_the_pointer_has_left_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
