/* Views that the host's UI covers one by one. */
#include "support/check.h"
#include "support/host.h"

enum {
    UNDER = 1,
    OVER = 2
};

static void show_point(helve_context *ctx, const helve_view *view) {
    helve_begin(ctx, view);
    helve_begin_control(ctx, helve_id_of("point"), NULL);
    helve_draw_point(ctx, helve_v3(0, 0, 0), 10);
    helve_end_control(ctx);
    helve_end(ctx);
}

/* Two views in one place, each with a point in the middle. */
static void frame(helve_context *ctx) {
    const eye e = eye_flat();
    for (helve_id id = UNDER; id <= OVER; id++) {
        helve_view view = eye_view(&e);
        view.id = id;
        view.style_scale = 2;
        show_point(ctx, &view);
    }
}

static void cover(helve_context *ctx, helve_id view, bool covered) {
    helve_feed(ctx,
               &(helve_input){.type = HELVE_INPUT_COVER, .view = view, .ui_has_pointer = covered});
}

TEST(a_covered_view_passes_the_pointer_on_at_once_and_until_it_is_uncovered) {
    helve_context *ctx = helve_create(NULL);
    frame(ctx);
    helve_feed_move(ctx, 400, 300);
    assert_int_equal(helve_get_hovered(ctx)->view, OVER);
    cover(ctx, OVER, true);
    assert_int_equal(helve_get_hovered(ctx)->view, UNDER);
    frame(ctx);
    cover(ctx, UNDER, true);
    assert_null(helve_get_hovered(ctx));
    cover(ctx, OVER, false);
    assert_int_equal(helve_get_hovered(ctx)->view, OVER);
    helve_destroy(ctx);
}

TEST(a_drag_goes_on_in_a_view_that_gets_covered) {
    helve_context *ctx = helve_create(NULL);
    frame(ctx);
    helve_feed_press(ctx, 400, 300, HELVE_BUTTON_PRIMARY);
    cover(ctx, OVER, true);
    helve_feed_move(ctx, 450, 300);
    frame(ctx);
    frame(ctx);
    assert_int_equal(helve_get_gesture(ctx).phase, HELVE_PHASE_DRAGGING);
    assert_int_equal(helve_get_gesture(ctx).grab.view, OVER);
    helve_destroy(ctx);
}

TEST(a_recording_keeps_the_cover_that_it_began_with_and_the_scale_of_the_style) {
    helve_context *ctx = helve_create(NULL);
    frame(ctx);
    cover(ctx, OVER, true);
    helve_start_recording(ctx);
    helve_feed_move(ctx, 400, 300);
    frame(ctx);
    size_t size;
    const void *bytes = helve_get_recording(ctx, &size);
    helve_context *again = helve_create(NULL);
    helve_replay *replay = helve_replay_create(again, bytes, size, NULL);
    for (const helve_view *view; (view = helve_replay_next_frame(replay));) {
        assert_near(view->style_scale, 2, 0);
        show_point(again, view);
    }
    assert_int_equal(helve_get_hovered(again)->view, UNDER);
    helve_replay_destroy(replay);
    helve_destroy(again);
    helve_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_covered_view_passes_the_pointer_on_at_once_and_until_it_is_uncovered),
        cmocka_unit_test(a_drag_goes_on_in_a_view_that_gets_covered),
        cmocka_unit_test(a_recording_keeps_the_cover_that_it_began_with_and_the_scale_of_the_style),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
