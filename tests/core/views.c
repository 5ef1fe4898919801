/* Several views: hidden, slow, drawn on demand, and over one another. */
#include "support/check.h"
#include "support/host.h"

/* Each view has a point of its own, at first in its middle. A pixel is 0.01 units. */
typedef struct panes {
    helve_context *ctx;
    helve_view views[2];
    helve_vec3 points[2];
    int restores;
} panes;

static void draw(panes *p, int index) {
    helve_begin(p->ctx, &p->views[index]);
    helve_free_move(p->ctx, 1, &p->points[index], NULL);
    assert_int_equal(helve_end(p->ctx), HELVE_OK);
    for (const helve_event *event; (event = helve_next_event(p->ctx));) {
        if (event->must_restore) {
            const helve_value before = helve_event_before(event);
            helve_store(p->ctx, &before, &p->points[event->grab.view], sizeof *p->points);
            p->restores++;
        }
    }
}

static void draw_only(panes *p, int index, int frames) {
    for (int i = 0; i < frames; i++) {
        draw(p, index);
    }
}

static void draw_both(panes *p) {
    for (int i = 0; i < 6; i++) {
        draw(p, i % 2);
    }
}

static void open_panes(panes *p, double second_x_px) {
    *p = (panes){.ctx = helve_create(NULL)};
    for (int i = 0; i < 2; i++) {
        eye e = eye_flat();
        e.viewport.x = i * second_x_px;
        p->views[i] = eye_view(&e);
        p->views[i].id = (helve_id)i;
    }
    draw_both(p);
}

static void pull(panes *p, double from_px) {
    assert_true(helve_feed_press(p->ctx, from_px, 300, HELVE_BUTTON_PRIMARY));
    helve_feed_move(p->ctx, from_px + 50, 300);
}

static void release(panes *p, double at_px) {
    helve_feed_release(p->ctx, at_px, 300, HELVE_BUTTON_PRIMARY);
}

TEST(a_view_that_is_no_longer_drawn_gives_up_its_drag_and_capture) {
    panes p;
    open_panes(&p, 800);
    pull(&p, 1200);
    draw_both(&p);
    assert_near(p.points[1].x, 0.5, 1e-14);
    draw_only(&p, 0, 100);
    assert_false(helve_is_dragging(p.ctx) || helve_has_capture(p.ctx) || helve_needs_redraw(p.ctx));
    assert_null(helve_get_hovered(p.ctx));
    assert_int_equal(p.restores, 1);
    assert_near(p.points[1].x, 0, 0);
    release(&p, 1250);
    assert_false(helve_feed_press(p.ctx, 1200, 300, HELVE_BUTTON_PRIMARY));
    release(&p, 1200);
    draw_both(&p);
    pull(&p, 1200);
    helve_destroy(p.ctx);
}

TEST(a_view_that_was_hidden_in_mid_drag_does_not_hold_up_a_drag_in_another) {
    panes p;
    open_panes(&p, 800);
    pull(&p, 1200);
    draw_both(&p);
    draw_only(&p, 0, 2);
    release(&p, 1250);
    draw_only(&p, 0, 5);
    pull(&p, 400);
    draw_only(&p, 0, 4);
    assert_near(p.points[0].x, 0.5, 1e-14);
    helve_destroy(p.ctx);
}

TEST(a_hidden_view_leaves_the_pointer_to_one_under_it) {
    panes p;
    open_panes(&p, 0);
    draw_only(&p, 0, 1);
    pull(&p, 400);
    draw_only(&p, 0, 3);
    assert_near(p.points[0].x, 0.5, 1e-14);
    helve_destroy(p.ctx);
}

TEST(a_slow_view_keeps_its_drag) {
    for (int rate = 2; rate <= 80; rate *= 2) {
        panes p;
        open_panes(&p, 800);
        pull(&p, 1200);
        for (int i = 0; i < 6; i++) {
            draw_only(&p, 0, rate);
            draw(&p, 1);
            if (i == 3) {
                release(&p, 1300);
            }
        }
        assert_false(helve_is_dragging(p.ctx));
        assert_near(p.points[1].x, 1, 1e-14);
        helve_destroy(p.ctx);
    }
}

TEST(a_view_that_is_drawn_on_demand_keeps_its_drag_while_the_pointer_rests) {
    panes p;
    open_panes(&p, 800);
    pull(&p, 1200);
    for (int frame = 0; frame < 2000; frame++) {
        draw(&p, 0);
        if (helve_needs_redraw(p.ctx)) {
            draw(&p, 1);
        }
    }
    assert_true(helve_is_dragging(p.ctx));
    assert_near(p.points[1].x, 0.5, 1e-14);
    helve_destroy(p.ctx);
}

TEST(only_a_see_through_view_leaves_its_empty_parts_to_the_view_under_it) {
    for (int see_through = 0; see_through < 2; see_through++) {
        panes p;
        open_panes(&p, 100);
        p.views[1].see_through = see_through;
        draw_both(&p);
        assert_int_equal(helve_feed_press(p.ctx, 400, 300, HELVE_BUTTON_PRIMARY), see_through);
        release(&p, 450);
        draw_both(&p);
        pull(&p, 500);
        draw_both(&p);
        assert_near(p.points[0].x, 0.5 * see_through, 1e-14);
        assert_near(p.points[1].x, 0.5, 1e-14);
        helve_destroy(p.ctx);
    }
}

TEST(by_the_hosts_clock_views_let_go_when_none_is_drawn) {
    panes p;
    open_panes(&p, 800);
    pull(&p, 400);
    draw_both(&p);
    for (int second = 0; second < 5; second++) {
        helve_feed_time(p.ctx, second);
        helve_feed_move(p.ctx, 460 + second, 300);
    }
    assert_false(helve_is_dragging(p.ctx) || helve_has_capture(p.ctx));
    release(&p, 470);
    assert_false(helve_feed_press(p.ctx, 1200, 300, HELVE_BUTTON_PRIMARY));
    release(&p, 1250);
    draw_both(&p);
    assert_near(p.points[0].x, 0, 0);
    assert_near(p.points[1].x, 0, 0);
    pull(&p, 400);
    helve_destroy(p.ctx);
}

TEST(a_long_rest_or_a_hitch_does_not_count_as_hiding) {
    panes p;
    open_panes(&p, 800);
    pull(&p, 400);
    for (int minute = 0; minute < 3; minute++) {
        draw_both(&p);
        for (int i = 0; i < 5; i++) {
            helve_feed_time(p.ctx, 60 * minute + 0.01 * i);
            helve_feed_move(p.ctx, 460 + i, 300);
        }
    }
    draw_both(&p);
    assert_near(p.points[0].x, 0.64, 1e-14);
    helve_destroy(p.ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_that_is_no_longer_drawn_gives_up_its_drag_and_capture),
        cmocka_unit_test(a_view_that_was_hidden_in_mid_drag_does_not_hold_up_a_drag_in_another),
        cmocka_unit_test(a_hidden_view_leaves_the_pointer_to_one_under_it),
        cmocka_unit_test(a_slow_view_keeps_its_drag),
        cmocka_unit_test(a_view_that_is_drawn_on_demand_keeps_its_drag_while_the_pointer_rests),
        cmocka_unit_test(only_a_see_through_view_leaves_its_empty_parts_to_the_view_under_it),
        cmocka_unit_test(by_the_hosts_clock_views_let_go_when_none_is_drawn),
        cmocka_unit_test(a_long_rest_or_a_hitch_does_not_count_as_hiding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
