/* The scope stack, tools, and misuse. */
#include "support/check.h"
#include "support/host.h"

static const helve_vec3 origin = {0, 0, 0};

static host *open_view(void) {
    host *h = host_open(eye_flat(), NULL, NULL);
    helve_begin(h->ctx, &h->view);
    return h;
}

TEST(a_scope_holds_matrix_colour_layer_lighting_and_width_until_it_is_popped) {
    host *h = open_view();
    helve_context *ctx = h->ctx;
    const helve_mat4 doubled =
        helve_mat4_from_trs(&(helve_trs){{1, 0, 0}, {0, 0, 0, 1}, {2, 2, 2}});
    helve_push(ctx);
    helve_apply_matrix(ctx, &doubled);
    helve_apply_matrix(ctx, &doubled);
    helve_set_color(ctx, (helve_color){0.25F, 0, 0, 1});
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_lit(ctx, true);
    helve_set_line_width(ctx, 7);
    assert_near(helve_get_pixel_size(ctx, origin), 0.0025, 1e-15);
    helve_draw_line(ctx, origin, helve_axis(1));
    helve_pop(ctx);
    helve_draw_line(ctx, origin, helve_axis(1));
    assert_int_equal(helve_end(ctx), HELVE_OK);

    const helve_draw_data *data = helve_get_draw_data(ctx, 0);
    const helve_line_record *inner = data->layers[HELVE_LAYER_WORLD].lines;
    const helve_line_record *outer = data->layers[HELVE_LAYER_FOREGROUND].lines;
    assert_vec3_near(helve_v3(inner->to[0], inner->to[1], inner->to[2]), helve_v3(3, 4, -10), 0);
    assert_vec3_near(helve_v3(outer->to[0], outer->to[1], outer->to[2]), helve_v3(0, 1, -10), 0);
    const helve_paint *paint = &data->paints[inner->paint];
    assert_true(paint->color.r == 0.25F && paint->size_px == 7 && paint->flags == HELVE_PAINT_LIT);
    assert_true(data->paints[outer->paint].flags == 0 &&
                data->paints[outer->paint].size_px == helve_get_style(ctx)->line_width_px);
    host_close(h);
}

TEST(positions_are_relative_to_the_camera_so_they_keep_their_digits_far_away) {
    const helve_vec3 far_away = {1e9, -1e9, 1e9};
    host *h = host_open(eye_at(helve_add(far_away, helve_v3(0, 0, 10)), far_away), NULL, NULL);
    helve_begin(h->ctx, &h->view);
    helve_draw_point(h->ctx, helve_add(far_away, helve_v3(0.125, 0, 0)), 3);
    helve_end(h->ctx);
    const float *position = host_layer(h, HELVE_LAYER_FOREGROUND)->points->position;
    assert_vec3_near(helve_v3(position[0], position[1], position[2]), helve_v3(0.125, 0, -10), 0);
    host_close(h);
}

TEST(unbalanced_scopes_are_reported_and_the_next_frame_is_clean) {
    host *h = open_view();
    helve_context *ctx = h->ctx;
    helve_pop(ctx);
    assert_int_equal(host_take_error(h), HELVE_ERROR_UNBALANCED);
    helve_end_control(ctx);
    assert_int_equal(host_take_error(h), HELVE_ERROR_UNBALANCED);
    helve_begin_control(ctx, 1, NULL);
    helve_pop(ctx);
    assert_int_equal(host_take_error(h), HELVE_ERROR_UNBALANCED);
    helve_push(ctx);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    assert_int_equal(helve_begin(ctx, &h->view), HELVE_OK);
    assert_int_equal(host_take_error(h), HELVE_ERROR_UNBALANCED);
    assert_int_equal(helve_get_scope(ctx)->layer, HELVE_LAYER_FOREGROUND);
    assert_int_equal(helve_end(ctx), HELVE_OK);
    assert_int_equal(helve_end(ctx), HELVE_ERROR_UNBALANCED);
    host_take_error(h);
    host_close(h);
}

TEST(scopes_past_the_limit_are_left_out_and_still_pair_up) {
    host *h = open_view();
    for (int i = 0; i < 200; i++) {
        if (i % 2) {
            helve_begin_control(h->ctx, (helve_id)i, NULL);
        } else {
            helve_push(h->ctx);
        }
        helve_draw_line(h->ctx, origin, helve_axis(0));
    }
    assert_int_equal(host_take_error(h), HELVE_ERROR_LIMIT);
    for (int i = 199; i >= 0; i--) {
        i % 2 ? helve_end_control(h->ctx) : helve_pop(h->ctx);
    }
    helve_end(h->ctx);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->line_count, HELVE_MAX_SCOPE_DEPTH);
    host_close(h);
}

TEST(calls_in_the_wrong_phase_are_reported_and_do_nothing) {
    host *h = host_open(eye_flat(), NULL, NULL);
    helve_trs trs = helve_trs_identity();
    helve_draw_line(h->ctx, origin, origin);
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    helve_gizmo_trs(h->ctx, 1, &trs, NULL);
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    assert_int_equal(host_layer(h, HELVE_LAYER_FOREGROUND)->line_count, 0);
    helve_begin(h->ctx, &h->view);
    assert_false(helve_feed_press(h->ctx, 1, 1, HELVE_BUTTON_PRIMARY));
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    assert_null(helve_drag(h->ctx, NULL));
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    helve_remove_view(h->ctx, 0);
    assert_int_equal(host_take_error(h), HELVE_ERROR_OUT_OF_ORDER);
    host_close(h);
}

TEST(bad_values_are_reported_and_leave_the_scope_as_it_was) {
    host *h = open_view();
    const helve_scope before = *helve_get_scope(h->ctx);
    helve_mat4 matrix = helve_mat4_identity();
    matrix.m[12] = INFINITY;
    helve_set_matrix(h->ctx, &matrix);
    helve_set_color(h->ctx, (helve_color){NAN, 0, 0, 1});
    helve_set_line_width(h->ctx, -1);
    helve_set_pick_radius(h->ctx, NAN);
    helve_set_layer(h->ctx, (helve_layer)9);
    assert_int_equal(h->error_count, 5);
    assert_memory_equal(helve_get_scope(h->ctx), &before, offsetof(helve_scope, disabled));
    assert_int_equal(helve_end(h->ctx), HELVE_ERROR_NOT_FINITE);
    host_take_error(h);
    host_close(h);
}

static void count_views(helve_context *ctx, void *user, const void *subject) {
    int *runs = user;
    runs[((const helve_view *)subject)->id]++;
    if (runs[1] == 2) {
        helve_remove_tool(ctx, 5);
    }
}

TEST(a_tool_runs_in_every_view_until_it_is_removed_even_by_itself) {
    host *h = host_open(eye_flat(), NULL, NULL);
    int runs[2] = {0, 0};
    helve_add_tool(h->ctx, 5, HELVE_TOPIC_VIEW, count_views, runs);
    for (helve_id frame = 0; frame < 10; frame++) {
        h->view.id = frame % 2;
        host_frame(h);
    }
    assert_true(runs[0] == 2 && runs[1] == 2);
    host_close(h);
}

/* A knob 150 px up from the gizmo that slides its targets along X. */
static void knob_tool(helve_context *ctx, void *user, const void *subject) {
    const helve_gizmo_pose *pose = subject;
    *(uint32_t *)user = pose->modes;
    helve_begin_control(ctx, 1, NULL);
    const helve_vec3 pivot = helve_drag_targets(
        ctx, pose, &(helve_drag_options){.origin = pose->pivot_world, .axes = {pose->axes[0]}});
    helve_draw_point(ctx, helve_add_scaled(pivot, pose->axes[1], 150 * pose->pixel_size), 8);
    helve_end_control(ctx);
}

static helve_status submit_gizmo(host *h, void *user) {
    return helve_gizmo_trs(h->ctx, 9, user, NULL);
}

TEST(a_tool_reads_the_gizmos_pose_and_drives_its_targets_in_the_same_frame) {
    helve_trs trs = helve_trs_identity();
    uint32_t modes = 0;
    host *h = host_open(eye_flat(), submit_gizmo, &trs);
    helve_add_tool(h->ctx, 5, HELVE_TOPIC_GIZMO, knob_tool, &modes);
    host_settle(h);
    assert_int_equal(modes, HELVE_MODE_TRANSLATE);
    assert_true(host_press(h, helve_v2(400, 150)));
    helve_feed_move(h->ctx, 600, 150);
    host_frame(h);
    assert_true(h->status & HELVE_CHANGED);
    assert_vec3_near(trs.translation, helve_v3(2, 0, 0), 1e-14);
    assert_near(host_layer(h, HELVE_LAYER_FOREGROUND)->lines[0].to[0], 2.8, 1e-6);
    assert_true(host_last_event(h, HELVE_EVENT_CHANGED)->event.target == 9);
    host_command(h, HELVE_COMMAND_CANCEL);
    assert_vec3_near(trs.translation, origin, 0);
    host_close(h);
}

static helve_status submit_all_modes(host *h, void *user) {
    return helve_gizmo_trs(h->ctx, 9, user, &(helve_gizmo_options){.modes = HELVE_MODE_ALL});
}

TEST(when_any_allocation_fails_it_is_reported_and_the_context_stays_usable) {
    bool failed = true;
    for (long failing = 2; failed; failing++) {
        helve_trs trs = helve_trs_identity();
        host *h = host_open_failing(eye_flat(), submit_all_modes, &trs, failing);
        for (int attempt = 0; attempt < 2; attempt++) {
            host_settle(h);
            trs = helve_trs_identity();
            host_settle(h);
            host_press(h, helve_v2(525, 300));
            host_move(h, helve_v2(575, 300));
            host_release(h);
            assert_int_equal(h->event_counts[HELVE_EVENT_STARTED],
                             h->event_counts[HELVE_EVENT_FINISHED]);
        }
        assert_near(trs.translation.x, 0.5, 1e-14);
        failed = h->allocations >= failing;
        assert_int_equal(host_take_error(h), failed ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_OK);
        host_close(h);
    }
    assert_null(host_open_failing(eye_flat(), NULL, NULL, 1));
}

static void read_view(helve_context *ctx, void *user, const void *subject) {
    (void)subject;
    assert_int_equal(helve_get_view(ctx)->id, 7);
    *(helve_vec3 *)user = helve_get_camera(ctx)->eye;
}

TEST(a_tool_reads_the_open_view_and_its_camera) {
    host *h = host_open(eye_oblique(), NULL, NULL);
    helve_vec3 seen_from = origin;
    helve_add_tool(h->ctx, 5, HELVE_TOPIC_VIEW, read_view, &seen_from);
    h->view.id = 7;
    host_frame(h);
    assert_vec3_near(seen_from, eye_oblique().position, 1e-12);
    assert_null(helve_get_view(h->ctx));
    host_close(h);
}

static void change_at_random(helve_context *ctx, random_source *source) {
    const helve_mat4 matrix = helve_mat4_from_trs(
        &(helve_trs){random_point(source, 1),
                     random_chance(source, 0.5) ? random_rotation(source) : helve_quat_identity(),
                     {1, 1, 1}});
    switch (random_below(source, 8)) {
    case 0:
        helve_set_matrix(ctx, random_chance(source, 0.7) ? &matrix : NULL);
        break;
    case 1:
        helve_set_matrix(ctx, &helve_get_scope(ctx)->matrix);
        break;
    case 2:
        helve_set_color(ctx, (helve_color){(float)random_below(source, 3), 0, 0, 1});
        break;
    case 3:
        helve_set_edged(ctx, random_chance(source, 0.5));
        break;
    case 4:
        helve_set_layer(ctx, (helve_layer)random_below(source, HELVE_LAYER_COUNT));
        break;
    case 5:
        helve_set_priority(ctx, random_below(source, 3));
        break;
    default:
        break;
    }
}

typedef struct drawn_dot {
    helve_scope scope;
    bool in_control;
} drawn_dot;

/* Nests scopes and controls, and notes the scope of each dot that it draws. */
static drawn_dot *nest(helve_context *ctx, random_source *source, int depth, bool in_control,
                       drawn_dot *next) {
    for (int i = 0; i < 3; i++) {
        change_at_random(ctx, source);
        const helve_scope before = *helve_get_scope(ctx);
        const bool is_control = random_chance(source, 0.3);
        if (depth > 0 && is_control) {
            helve_begin_control(ctx, random_bits(source), NULL);
            next = nest(ctx, source, depth - 1, true, next);
            helve_end_control(ctx);
        } else if (depth > 0) {
            helve_push_id(ctx, 1);
            next = nest(ctx, source, depth - 1, in_control, next);
            helve_pop(ctx);
        }
        assert_memory_equal(helve_get_scope(ctx), &before, offsetof(helve_scope, muted));
        helve_draw_point(ctx, helve_axis(0), 5);
        *next++ = (drawn_dot){before, in_control};
    }
    return next;
}

TEST(whatever_a_level_changes_is_restored_and_each_shape_gets_the_scope_that_it_was_drawn_in) {
    static drawn_dot dots[3 + 9 + 27 + 81 + 243];
    random_source source = {5};
    host *h = host_open(eye_oblique(), NULL, NULL);
    helve_begin(h->ctx, &h->view);
    const drawn_dot *end = nest(h->ctx, &source, 4, false, dots);
    helve_end(h->ctx);
    const helve_draw_data *data = helve_get_draw_data(h->ctx, 0);
    uint32_t counts[HELVE_LAYER_COUNT] = {0};
    for (const drawn_dot *dot = dots; dot < end; dot++) {
        const helve_layer layer = dot->scope.layer;
        const helve_point_record *point = &data->layers[layer].points[counts[layer]++];
        const helve_paint *paint = &data->paints[point->paint];
        const helve_vec3 base = layer == HELVE_LAYER_SCREEN ? helve_v3(0, 0, 0) : data->origin;
        assert_vec3_near(helve_add(helve_vec3_from_floats(point->position), base),
                         helve_transform_point(&dot->scope.matrix, helve_axis(0)), 1e-5);
        assert_true(paint->color.r == dot->scope.paint.color.r);
        assert_int_equal(paint->flags, dot->scope.paint.flags);
        assert_int_equal(paint->hidden_opacity > 0, dot->in_control && layer == HELVE_LAYER_WORLD);
    }
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            whatever_a_level_changes_is_restored_and_each_shape_gets_the_scope_that_it_was_drawn_in),
        cmocka_unit_test(a_scope_holds_matrix_colour_layer_lighting_and_width_until_it_is_popped),
        cmocka_unit_test(positions_are_relative_to_the_camera_so_they_keep_their_digits_far_away),
        cmocka_unit_test(unbalanced_scopes_are_reported_and_the_next_frame_is_clean),
        cmocka_unit_test(scopes_past_the_limit_are_left_out_and_still_pair_up),
        cmocka_unit_test(calls_in_the_wrong_phase_are_reported_and_do_nothing),
        cmocka_unit_test(bad_values_are_reported_and_leave_the_scope_as_it_was),
        cmocka_unit_test(a_tool_runs_in_every_view_until_it_is_removed_even_by_itself),
        cmocka_unit_test(a_tool_reads_the_gizmos_pose_and_drives_its_targets_in_the_same_frame),
        cmocka_unit_test(when_any_allocation_fails_it_is_reported_and_the_context_stays_usable),
        cmocka_unit_test(a_tool_reads_the_open_view_and_its_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
