/* Events share the records of their values, and must still each show their own moment. */
#include "support/check.h"

#include <helve/helve.h>

#include <stdlib.h>

static helve_view view_of(helve_id id) {
    return (helve_view){.id = id,
                        .viewport_px = {800.0 * (double)id, 0, 800, 600},
                        .view = helve_look_at(helve_v3(0, 0, 9), helve_v3(0, 0, 0), helve_axis(1)),
                        .projection = helve_orthographic(6, 4.0 / 3, 0.1, 100)};
}

static helve_mat4 moved_to(double x) {
    return helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), helve_v3(x, 0, 0));
}

/* One frame of a control that tracks `start`, and then goes through some values. */
static void count(helve_context *ctx, helve_id view_id, double start, const double *values,
                  size_t value_count) {
    const helve_view view = view_of(view_id);
    helve_begin(ctx, &view);
    const helve_status status = helve_begin_control(ctx, 1, NULL);
    helve_draw_point(ctx, helve_v3(0, 0, 0), 20);
    if (status & HELVE_BEGAN) {
        const helve_mat4 world = moved_to(start);
        helve_track(ctx, 7, &start, sizeof start, &world);
    }
    for (size_t i = 0; i < value_count; i++) {
        const helve_mat4 world = moved_to(values[i]);
        helve_update_tracked(ctx, 0, &values[i], &world);
    }
    helve_end_control(ctx);
    assert_int_equal(helve_end(ctx), HELVE_OK);
}

static void expect(helve_context *ctx, helve_id view, helve_event_type type, double before,
                   double after) {
    const helve_event *event = helve_next_event(ctx);
    assert_non_null(event);
    assert_int_equal(event->type, type);
    assert_int_equal(event->grab.view, view);
    assert_memory_equal(event->before, &before, sizeof before);
    assert_memory_equal(event->after, &after, sizeof after);
    assert_near(event->initial_world.m[12], before, 0);
    assert_near(event->world.m[12], after, 0);
    assert_int_equal(event->changed, before != after);
}

TEST(several_updates_in_one_frame_each_have_their_own_event) {
    helve_context *ctx = helve_create(NULL);
    count(ctx, 0, 1, NULL, 0);
    helve_feed_press(ctx, 400, 300, HELVE_BUTTON_PRIMARY);
    count(ctx, 0, 1, (double[]){2, 2, 1, 3}, 4);
    expect(ctx, 0, HELVE_EVENT_STARTED, 1, 1);
    expect(ctx, 0, HELVE_EVENT_CHANGED, 1, 2);
    expect(ctx, 0, HELVE_EVENT_CHANGED, 1, 1);
    expect(ctx, 0, HELVE_EVENT_CHANGED, 1, 3);
    assert_null(helve_next_event(ctx));
    helve_destroy(ctx);
}

TEST(one_views_unread_events_outlast_a_gesture_in_another) {
    helve_context *ctx = helve_create(NULL);
    count(ctx, 0, 1, NULL, 0);
    count(ctx, 1, 5, NULL, 0);
    helve_feed_press(ctx, 400, 300, HELVE_BUTTON_PRIMARY);
    count(ctx, 0, 1, NULL, 0);
    helve_feed_release(ctx, 440, 300, HELVE_BUTTON_PRIMARY);
    count(ctx, 0, 1, NULL, 0);
    count(ctx, 0, 1, (double[]){2}, 1);
    helve_feed_press(ctx, 1200, 300, HELVE_BUTTON_PRIMARY);
    count(ctx, 1, 5, NULL, 0);
    count(ctx, 1, 5, (double[]){6}, 1);
    expect(ctx, 0, HELVE_EVENT_CHANGED, 1, 2);
    expect(ctx, 0, HELVE_EVENT_FINISHED, 1, 2);
    expect(ctx, 1, HELVE_EVENT_CHANGED, 5, 6);
    assert_null(helve_next_event(ctx));
    helve_destroy(ctx);
}

/* It counts what is asked for, which is no less than what is held. */
static void *count_bytes(void *total, void *block, size_t size) {
    *(size_t *)total += size;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

TEST(a_whole_drag_of_many_targets_takes_at_most_a_kilobyte_for_each) {
    enum {
        COUNT = 5000
    };
    static helve_trs poses[COUNT];
    static helve_target targets[COUNT];
    const helve_mat4 parent = moved_to(0);
    for (size_t i = 0; i < COUNT; i++) {
        poses[i] = helve_trs_identity();
        targets[i] = (helve_target){.id = i + 1,
                                    .translation = &poses[i].translation,
                                    .rotation = &poses[i].rotation,
                                    .scale = &poses[i].scale,
                                    .parent = &parent};
    }
    size_t total = 0;
    helve_context *ctx = helve_create(&(helve_context_options){.allocator = {count_bytes, &total}});
    const helve_view view = view_of(0);
    int finished = 0;
    for (int frame = 0; frame < 5; frame++) {
        if (frame == 1) {
            total = 0;
            helve_feed_press(ctx, 460, 300, HELVE_BUTTON_PRIMARY);
            helve_feed_release(ctx, 560, 300, HELVE_BUTTON_PRIMARY);
        }
        helve_begin(ctx, &view);
        helve_gizmo(ctx, 1, targets, COUNT, NULL);
        helve_end(ctx);
        for (const helve_event *event; (event = helve_next_event(ctx));) {
            finished += event->type == HELVE_EVENT_FINISHED && event->changed;
        }
    }
    assert_int_equal(finished, COUNT);
    assert_near(poses[COUNT - 1].translation.x, 1, 1e-9);
    assert_in_range(total, COUNT, 1000 * COUNT);
    helve_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_updates_in_one_frame_each_have_their_own_event),
        cmocka_unit_test(one_views_unread_events_outlast_a_gesture_in_another),
        cmocka_unit_test(a_whole_drag_of_many_targets_takes_at_most_a_kilobyte_for_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
