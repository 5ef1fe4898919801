#include "support/check.h"
#include "support/plot.h"

#include <string.h>

static uint32_t part_of(uint32_t index, helve_keyframe_part part) {
    return index * HELVE_PARTS_PER_KEY + part;
}

static void choose(plot *p, size_t index, uint32_t action) {
    host_context_click(p->host, plot_pixel(p, p->keys[index].time, p->keys[index].value));
    assert_true(helve_answer_menu(p->host->ctx, action));
    host_settle(p->host);
}

static void assert_same_shape(const plot *p, const plot *was) {
    for (int i = 0; i <= 200; i++) {
        assert_near(helve_evaluate_keys(p->keys, p->count, i / 50.0),
                    helve_evaluate_keys(was->keys, was->count, i / 50.0), 1e-9);
    }
}

TEST(a_key_follows_the_pointer_and_stops_at_the_frame) {
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_AUTO);
        plot_pull(&p, 1, 1.7, 8.2);
        assert_vec2_near(helve_v2(p.keys[1].time, p.keys[1].value), helve_v2(1.7, 8.2), 1e-9);
        assert_near(p.keys[2].in_slope, (7 - 8.2) / (4 - 1.7), 1e-9);
        host_move(p.host, plot_pixel(&p, 2, 12));
        assert_vec2_near(helve_v2(p.keys[1].time, p.keys[1].value), helve_v2(2, 10), 1e-9);
        host_close(p.host);
    }
}

TEST(a_key_dragged_past_its_neighbour_stays_grabbed_and_the_keys_stay_sorted) {
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_LINEAR);
        plot_pull(&p, 0, 3, 9);
        assert_near(p.keys[2].value, 9, 1e-9);
        assert_true(p.keys[0].time == 1 && p.keys[1].time == 2.5);
        host_move(p.host, plot_pixel(&p, 2, 1));
        host_release(p.host);
        assert_vec2_near(helve_v2(p.keys[1].time, p.keys[1].value), helve_v2(2, 1), 1e-9);
        assert_int_equal(p.host->event_counts[HELVE_EVENT_FINISHED], 1);
        host_command(p.host, HELVE_COMMAND_UP); /* the focus went with it */
        assert_true(p.keys[0].value == 6 && fabs(p.keys[1].value - 1) > 1e-3);
        host_close(p.host);
    }
}

TEST(a_key_never_lands_on_the_time_of_another) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_LINEAR);
    plot_pull(&p, 1, 5, 6);
    assert_near(p.keys[2].time, 3.996, 1e-12);
    assert_true(p.keys[2].value == 6 && p.keys[3].time == 4);
    host_type(p.host, "2.5");
    assert_near(p.keys[1].time, 2.496, 1e-12);
    host_close(p.host);
}

TEST(a_spacing_that_is_lost_in_rounding_still_keeps_keys_apart) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_LINEAR);
    p.options.spacing = 1e-30;
    plot_pull(&p, 1, 5, 6);
    assert_true(p.keys[2].time == nextafter(4, 0));
    host_move(p.host, plot_pixel(&p, -1, 6));
    assert_true(p.keys[1].time > 0 && p.keys[1].time <= 1e-30);
    host_close(p.host);
}

TEST(keys_snap_in_their_own_units_lock_axes_and_cancel_bit_for_bit) {
    plot p;
    plot_open(&p, 3, HELVE_TANGENT_AUTO);
    const plot was = p;
    host_hold(p.host, HELVE_MODIFIER_SNAP);
    plot_pull(&p, 1, 3.3, 7.2);
    assert_vec2_near(helve_v2(p.keys[2].time, p.keys[2].value), helve_v2(3.25, 7.25), 0);
    host_command(p.host, HELVE_COMMAND_CANCEL);
    host_release(p.host);
    assert_same_bits(p.keys, was.keys);
    p.handle.locked_axes = 1;
    plot_pull(&p, 1, 3.3, 7.2);
    assert_vec2_near(helve_v2(p.keys[1].time, p.keys[1].value), helve_v2(1, 7.25), 0);
    host_close(p.host);
}

/* Presses on a flat tangent, exactly on its line. */
static void grab_tangent(plot *p, uint32_t index, helve_keyframe_part side) {
    const helve_key key = p->keys[index];
    for (int i = 1; i < 100; i++) {
        const helve_vec2 at =
            plot_pixel(p, key.time + (side == HELVE_KEYFRAME_IN ? -i : i) / 100.0, key.value);
        if (host_hover(p->host, at) == part_of(index, side)) {
            host_press(p->host, at);
            return;
        }
    }
    fail_msg("the tangent cannot be grabbed");
}

TEST(a_tangent_points_at_the_pointer_and_takes_its_twin_along_unless_broken) {
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_CLAMPED);
        grab_tangent(&p, 1, HELVE_KEYFRAME_OUT);
        host_move(p.host, plot_pixel(&p, 2, 9));
        assert_vec2_near(helve_v2(p.keys[1].in_slope, p.keys[1].out_slope), helve_v2(3, 3), 1e-6);
        assert_true(p.keys[1].in_mode == HELVE_TANGENT_FREE &&
                    p.keys[1].out_mode == HELVE_TANGENT_FREE);
        host_hold(p.host, HELVE_MODIFIER_SYMMETRIC);
        assert_vec2_near(helve_v2(p.keys[1].in_slope, p.keys[1].out_slope), helve_v2(0, 3), 1e-6);
        assert_int_equal(p.keys[1].in_mode, HELVE_TANGENT_CLAMPED);
        host_release(p.host);
        host_hold(p.host, 0);
        grab_tangent(&p, 1, HELVE_KEYFRAME_IN);
        host_move(p.host, plot_pixel(&p, 0, 8));
        assert_vec2_near(helve_v2(p.keys[1].in_slope, p.keys[1].out_slope), helve_v2(-2, 3), 1e-6);
        host_move(p.host, plot_pixel(&p, 1.5, 10)); /* over the top */
        assert_near(p.keys[1].in_slope, -5 * tan(helve_radians(89)), 1e-6);
        host_close(p.host);
    }
}

TEST(a_preview_point_lies_on_the_line_and_a_click_puts_a_key_there) {
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_LINEAR);
        const uint32_t points = host_layer(p.host, HELVE_LAYER_FOREGROUND)->point_count;
        assert_int_equal(host_hover(p.host, plot_pixel(&p, 1.75, 5)), HELVE_CURVE_EDGE);
        const helve_draw_list *list = host_layer(p.host, HELVE_LAYER_FOREGROUND);
        assert_true(list->point_count > points);
        const float *at = list->points[0].position;
        assert_vec2_near(
            eye_project(&p.eye, helve_add(p.eye.position, helve_v3(at[0], at[1], at[2]))),
            plot_pixel(&p, 1.75, 5), 0.5);
        helve_feed_move(p.host->ctx, p.host->pointer.x + 1, p.host->pointer.y);
        assert_true(helve_needs_redraw(p.host->ctx));
        plot_click(&p, 1.75);
        assert_int_equal(p.count, 5);
        assert_vec2_near(helve_v2(p.keys[2].time, p.keys[2].value), helve_v2(1.75, 5), 1e-4);
        assert_int_equal(p.keys[2].in_mode, HELVE_TANGENT_LINEAR);
        host_close(p.host);
    }
}

TEST(insertion_keeps_the_shape_in_every_mixture_of_modes_and_beyond_the_ends) {
    random_source source = {3};
    for (int trial = 0; trial < 400; trial++) {
        plot p;
        plot_open(&p, 0, HELVE_TANGENT_FREE);
        p.handle.hidden_parts = 7;
        p.keys[0].time = 0.4;
        p.keys[3].time = 3.6;
        for (int i = 0; i < 4; i++) {
            p.keys[i].in_mode = (uint32_t)random_below(&source, HELVE_TANGENT_MODE_COUNT);
            p.keys[i].out_mode = (uint32_t)random_below(&source, HELVE_TANGENT_MODE_COUNT);
            p.keys[i].in_slope = random_between(&source, -4, 4);
            p.keys[i].out_slope = random_between(&source, -4, 4);
        }
        host_settle(p.host);
        const plot was = p;
        plot_click(&p, (const double[]){0.2, 0.7, 1.9, 3.1, 3.8}[trial % 5]);
        assert_int_equal(p.count, 5);
        assert_same_shape(&p, &was);
        host_close(p.host);
    }
}

TEST(an_empty_curve_takes_a_first_key_and_a_full_one_takes_no_press) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_FREE);
    p.count = 0;
    p.capacity = 1;
    host_settle(p.host);
    plot_click(&p, 3);
    assert_int_equal(p.count, 1);
    assert_near(p.keys[0].time, 3, 1e-5);
    assert_false(host_press(p.host, plot_pixel(&p, 1, 0)));
    host_close(p.host);
}

TEST(the_menu_sets_the_modes_of_either_side_or_both_and_checks_them) {
    plot p;
    plot_open(&p, 1, HELVE_TANGENT_AUTO);
    choose(&p, 1, HELVE_KEYFRAME_SET_IN + HELVE_TANGENT_LINEAR);
    choose(&p, 1, HELVE_KEYFRAME_SET_OUT + HELVE_TANGENT_FREE);
    assert_vec2_near(helve_v2(p.keys[1].in_slope, p.keys[1].out_slope), helve_v2(4, 0.8), 1e-12);
    host_context_click(p.host, plot_pixel(&p, 1, 6));
    const helve_menu_item *sides = helve_get_menu(p.host->ctx)->items + 2;
    for (uint32_t i = 0; i < 3 * HELVE_TANGENT_MODE_COUNT; i++) {
        const helve_menu_item *item = &sides[i % 3].submenu[i / 3];
        assert_int_equal(item->checked,
                         item->action == HELVE_KEYFRAME_SET_IN + HELVE_TANGENT_LINEAR ||
                             item->action == HELVE_KEYFRAME_SET_OUT + HELVE_TANGENT_FREE);
    }
    choose(&p, 1, HELVE_KEYFRAME_SET_BOTH + HELVE_TANGENT_CONSTANT);
    assert_true(p.keys[1].in_mode == HELVE_TANGENT_CONSTANT &&
                p.keys[1].out_mode == HELVE_TANGENT_CONSTANT);
    host_close(p.host);
}

TEST(a_host_can_restrict_the_modes_and_the_least_number_of_keys) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_CONSTANT);
    p.key_options.excluded_modes = ~(1U << HELVE_TANGENT_CONSTANT);
    p.options.min_count = 4;
    host_context_click(p.host, plot_pixel(&p, 1, 6));
    const helve_menu *menu = helve_get_menu(p.host->ctx);
    assert_true(menu->count == 1 && menu->items[0].disabled);
    const plot was = p;
    helve_start_action(p.host->ctx, 0, PLOT_CURVE, 3, HELVE_KEYFRAME_DELETE);
    helve_start_action(p.host->ctx, 0, PLOT_CURVE, 3, HELVE_KEYFRAME_SET_IN + HELVE_TANGENT_AUTO);
    helve_start_action(p.host->ctx, 0, PLOT_CURVE, 300, HELVE_KEYFRAME_DELETE);
    host_settle(p.host);
    assert_same_bits(p.keys, was.keys);
    plot_click(&p, 2);
    assert_int_equal(p.keys[2].out_mode, HELVE_TANGENT_CONSTANT);
    assert_same_shape(&p, &was);
    host_close(p.host);
}

static void store_keys(helve_context *ctx, void *user, const helve_value *value) {
    plot *p = user;
    assert_int_equal(value->target, PLOT_CURVE);
    helve_store_keys(ctx, value, p->keys, &p->count, sizeof p->keys / sizeof *p->keys);
}

TEST(a_drag_an_insertion_a_deletion_and_a_change_of_mode_are_one_undo_step_each) {
    plot p;
    plot_open(&p, 2, HELVE_TANGENT_AUTO);
    helve_history *history = helve_history_create(
        p.host->ctx, &(helve_history_options){.store = store_keys, .user = &p});
    plot states[4];
    states[0] = p;
    plot_click(&p, 1.75);
    states[1] = p;
    choose(&p, 0, HELVE_KEYFRAME_DELETE);
    assert_true(p.count == 4 && p.keys[0].time == 1);
    states[2] = p;
    choose(&p, 2, HELVE_KEYFRAME_SET_BOTH + HELVE_TANGENT_LINEAR);
    choose(&p, 2, HELVE_KEYFRAME_SET_BOTH + HELVE_TANGENT_LINEAR); /* no step */
    states[3] = p;
    plot_pull(&p, 0, 3, 3);
    host_release(p.host);
    for (int i = 0; i < p.host->event_count; i++) {
        helve_history_record_event(history, &p.host->events[i].event, "Edit");
    }
    for (int i = 3; i >= 0; i--) {
        assert_true(helve_history_undo(history));
        assert_int_equal(p.count, states[i].count);
        assert_memory_equal(p.keys, states[i].keys, p.count * sizeof *p.keys);
    }
    assert_false(helve_history_undo(history));
    helve_history_destroy(history);
    host_close(p.host);
}

TEST(bad_keys_and_ranges_are_reported_and_harm_nothing) {
    for (int fault = 0; fault < 8; fault++) {
        plot p;
        plot_open(&p, 0, HELVE_TANGENT_FREE);
        p.keys[2].time = fault == 0 ? 0.5 : fault == 1 ? 4 : 2.5;
        p.keys[3].in_slope = fault == 2 ? NAN : 0;
        p.keys[3].out_mode = fault == 3 ? 5 : 0;
        p.capacity = fault == 4 ? 3 : 4;
        p.options.max.y = fault == 5 ? -1 : fault == 6 ? INFINITY : 10;
        p.scope.m[5] = fault == 7 ? 0 : 1;
        const plot was = p;
        host_press(p.host, plot_pixel(&p, 1, 6)); /* on the last good frame's key */
        host_move(p.host, helve_v2(10, 10));
        assert_true(p.host->status & HELVE_REFUSED && host_draw_data_is_sound(p.host));
        assert_int_equal(host_take_error(p.host), fault == 2   ? HELVE_ERROR_NOT_FINITE
                                                  : fault == 7 ? HELVE_ERROR_SINGULAR
                                                               : HELVE_ERROR_INVALID_ARGUMENT);
        assert_same_bits(p.keys, was.keys);
        assert_int_equal(p.host->event_count, 0);
        host_close(p.host);
    }
}

TEST(a_key_that_the_host_removes_during_a_drag_does_not_come_back) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_FREE);
    plot_pull(&p, 3, 3, 5);
    p.count = 2;
    host_move(p.host, plot_pixel(&p, 3.5, 5));
    assert_true(p.count == 2 && p.host->statuses & HELVE_CANCELLED);
    host_close(p.host);
}

TEST(the_fill_is_coloured_by_height_and_the_axes_have_round_numbers) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_CLAMPED);
    p.options.has_fill = true;
    p.options.fill_top = (helve_color){1, 0, 0, 1};
    p.options.time_label = "s";
    host_settle(p.host);
    const helve_draw_data *data = helve_get_draw_data(p.host->ctx, 0);
    const helve_draw_list *list = &data->layers[HELVE_LAYER_FOREGROUND];
    assert_true(list->vertex_count > 60);
    for (uint32_t i = 0; i < list->vertex_count; i++) {
        assert_near(list->vertices[i].color.r, (list->vertices[i].position[1] + 1) / 2, 1e-6);
    }
    const char wanted[] = "0|0.5|1|1.5|2|2.5|3|3.5|4|0|2|4|6|8|10|s|";
    assert_int_equal(data->text_size, strlen(wanted));
    for (uint32_t i = 0; i < data->text_size; i++) {
        assert_int_equal(data->text[i] ? data->text[i] : '|', wanted[i]);
    }
    const long allocations = p.host->allocations;
    host_frame(p.host);
    assert_int_equal(p.host->allocations, allocations);
    host_close(p.host);
}

TEST(no_input_unsorts_the_keys_or_takes_them_out_of_the_frame) {
    random_source source = {11};
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_AUTO);
        helve_context *ctx = p.host->ctx;
        for (int i = 0; i < 3000; i++) {
            const helve_key key = p.keys[random_below(&source, (int)p.count)];
            const double time =
                random_chance(&source, 0.5) ? key.time : random_between(&source, -1, 5);
            const helve_vec2 at = plot_pixel(&p, time, helve_evaluate_keys(p.keys, p.count, time));
            helve_feed_poll(ctx, at.x, at.y, (uint32_t)random_below(&source, 2));
            if (random_chance(&source, 0.1)) {
                helve_feed_modifiers(ctx, (uint32_t)random_below(&source, 8));
                helve_feed_command(ctx,
                                   (helve_command)random_below(&source, HELVE_COMMAND_DOWN + 1));
                helve_start_action(ctx, 0, PLOT_CURVE, (uint32_t)random_below(&source, 30),
                                   random_chance(&source, 0.3)
                                       ? HELVE_KEYFRAME_DELETE
                                       : 1 + (uint32_t)random_below(&source, 56));
            }
            host_frame(p.host);
            for (size_t k = 0; k < p.count; k++) {
                assert_true(k == 0 || p.keys[k].time > p.keys[k - 1].time);
                assert_near(p.keys[k].time, 2, 2);
            }
        }
        assert_true(p.host->event_counts[HELVE_EVENT_CHANGED] > 50);
        host_close(p.host);
    }
}

TEST(edits_survive_each_failed_allocation) {
    bool failed = true;
    for (long skipped = 1; failed; skipped++) {
        plot p;
        plot_open(&p, 0, HELVE_TANGENT_AUTO);
        p.host->failing_allocation = p.host->allocations + skipped;
        const plot was = p;
        plot_click(&p, 1.75);
        host_context_click(p.host, plot_pixel(&p, 1, 6));
        failed = host_take_error(p.host) == HELVE_ERROR_OUT_OF_MEMORY;
        assert_true(failed || p.count == 5);
        assert_same_shape(&p, &was);
        assert_int_equal(p.host->event_counts[HELVE_EVENT_STARTED],
                         p.host->event_counts[HELVE_EVENT_FINISHED]);
        host_close(p.host);
    }
}

TEST(a_short_axis_has_more_than_one_number) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_CLAMPED);
    p.scope.m[5] = 0.45; /* 90 px high, with room for steps of 5, of which only 0 is in the range */
    p.options.min.y = -4;
    p.options.max.y = 4;
    host_settle(p.host);
    const helve_draw_data *data = helve_get_draw_data(p.host->ctx, 0);
    const char wanted[] = "-4\0-2\0"
                          "0\0"
                          "2\0"
                          "4";
    assert_true(data->text_size > sizeof wanted);
    assert_memory_equal(data->text + data->text_size - sizeof wanted, wanted, sizeof wanted);
    host_close(p.host);
}

TEST(a_drag_from_the_line_inserts_a_key_and_moves_it_as_one_edit) {
    for (int setting = 0; setting < PLOT_SETTINGS; setting++) {
        plot p;
        plot_open(&p, setting, HELVE_TANGENT_LINEAR);
        host_press(p.host, plot_pixel(&p, 1.75, 5));
        assert_int_equal(p.count, 4);
        host_move(p.host, plot_pixel(&p, 2, 9));
        assert_vec2_near(helve_v2(p.keys[2].time, p.keys[2].value), helve_v2(2, 9), 1e-3);
        host_move(p.host, plot_pixel(&p, 3, 1));
        host_release(p.host);
        assert_true(p.count == 5 && p.keys[2].time == 2.5);
        assert_vec2_near(helve_v2(p.keys[3].time, p.keys[3].value), helve_v2(3, 1), 1e-3);
        assert_int_equal(p.host->event_counts[HELVE_EVENT_FINISHED], 1);
        size_t before = 0;
        helve_keys_of_state(host_last_event(p.host, HELVE_EVENT_FINISHED)->before, &before);
        assert_int_equal(before, 4);
        assert_int_equal(host_hover(p.host, plot_pixel(&p, 3, 1)),
                         part_of(3, HELVE_KEYFRAME_POINT));
        host_close(p.host);
    }
}

TEST(cancelling_a_drag_from_the_line_takes_the_key_away_and_restores_its_neighbours) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_AUTO);
    const plot was = p;
    host_press(p.host, plot_pixel(&p, 1.75, helve_evaluate_keys(p.keys, p.count, 1.75)));
    host_move(p.host, plot_pixel(&p, 0.5, 9));
    assert_int_equal(p.count, 5);
    host_command(p.host, HELVE_COMMAND_CANCEL);
    assert_int_equal(p.count, 4);
    assert_memory_equal(p.keys, was.keys, 4 * sizeof *p.keys);
    host_close(p.host);
}

TEST(a_drag_from_where_no_key_may_be_goes_back_to_the_host) {
    plot p;
    plot_open(&p, 0, HELVE_TANGENT_LINEAR);
    p.options.spacing = 1;
    host_drag(p.host, plot_pixel(&p, 1.75, 5), plot_pixel(&p, 2, 9));
    assert_true(p.count == 4 && p.host->event_counts[HELVE_EVENT_HANDED_BACK] == 1);
    host_close(p.host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_follows_the_pointer_and_stops_at_the_frame),
        cmocka_unit_test(a_key_dragged_past_its_neighbour_stays_grabbed_and_the_keys_stay_sorted),
        cmocka_unit_test(a_key_never_lands_on_the_time_of_another),
        cmocka_unit_test(a_spacing_that_is_lost_in_rounding_still_keeps_keys_apart),
        cmocka_unit_test(keys_snap_in_their_own_units_lock_axes_and_cancel_bit_for_bit),
        cmocka_unit_test(a_tangent_points_at_the_pointer_and_takes_its_twin_along_unless_broken),
        cmocka_unit_test(a_preview_point_lies_on_the_line_and_a_click_puts_a_key_there),
        cmocka_unit_test(insertion_keeps_the_shape_in_every_mixture_of_modes_and_beyond_the_ends),
        cmocka_unit_test(an_empty_curve_takes_a_first_key_and_a_full_one_takes_no_press),
        cmocka_unit_test(the_menu_sets_the_modes_of_either_side_or_both_and_checks_them),
        cmocka_unit_test(a_host_can_restrict_the_modes_and_the_least_number_of_keys),
        cmocka_unit_test(
            a_drag_an_insertion_a_deletion_and_a_change_of_mode_are_one_undo_step_each),
        cmocka_unit_test(bad_keys_and_ranges_are_reported_and_harm_nothing),
        cmocka_unit_test(a_key_that_the_host_removes_during_a_drag_does_not_come_back),
        cmocka_unit_test(the_fill_is_coloured_by_height_and_the_axes_have_round_numbers),
        cmocka_unit_test(no_input_unsorts_the_keys_or_takes_them_out_of_the_frame),
        cmocka_unit_test(edits_survive_each_failed_allocation),
        cmocka_unit_test(a_short_axis_has_more_than_one_number),
        cmocka_unit_test(a_drag_from_the_line_inserts_a_key_and_moves_it_as_one_edit),
        cmocka_unit_test(
            cancelling_a_drag_from_the_line_takes_the_key_away_and_restores_its_neighbours),
        cmocka_unit_test(a_drag_from_where_no_key_may_be_goes_back_to_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
