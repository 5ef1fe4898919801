/* Steps, the grid, the host's surfaces, limits, precision and typed values. */
#include "support/check.h"
#include "support/comma.h"
#include "support/rig.h"

static const helve_vec2 on_x = {480, 300};

/* The gizmo is in the middle of an orthographic view in which a pixel is 0.01 units. */
static helve_settings *open_at(rig *r, uint32_t modes, helve_vec3 position) {
    eye e = eye_at(helve_add(position, helve_v3(0, 0, 10)), position);
    e.ortho_height = 6;
    rig_open(r, e, modes);
    r->objects[0].trs.translation = position;
    host_settle(r->host);
    return helve_get_settings(r->host->ctx);
}

TEST(small_movements_add_up_to_whole_steps_with_no_residue) {
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    settings->snapping = true;
    settings->snap_distance = 0.1;
    host_press(r.host, on_x);
    for (int px = 1; px <= 200; px++) {
        host_move(r.host, helve_v2(on_x.x + px + 0.25, 310));
        const int steps = (px + 5) / 10;
        assert_vec3_near(rig_origin(&r, 0), helve_v3(steps * 0.1, 0, 0), 0);
    }
    rig_close(&r);
}

TEST(distance_steps_are_in_world_units_along_the_gizmos_axes) {
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0))->snapping = true;
    r.objects[0].parent = helve_mat4_from_trs(
        &(helve_trs){{0, 0, 0}, helve_quat_from_axis_angle(helve_axis(2), 0.5), {3, 3, 3}});
    r.options.space = HELVE_SPACE_PARENT;
    const helve_vec3 u = {cos(0.5), sin(0.5), 0};
    const helve_vec3 v = {-sin(0.5), cos(0.5), 0};
    rig_start(&r, HELVE_TRANSLATE_XY, helve_v2(400, 300));
    host_move(r.host, eye_project(&r.eye, helve_add_scaled(helve_mul(u, 0.7), v, -0.3)));
    assert_vec3_near(rig_origin(&r, 0), helve_add_scaled(helve_mul(u, 0.75), v, -0.25), 1e-14);
    rig_close(&r);
}

TEST(steps_and_the_grid_can_be_toggled_during_a_drag) {
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0.1, 0.3, 0));
    settings->snap_to_grid = true;
    host_hold(r.host, HELVE_MODIFIER_SNAP);
    host_press(r.host, on_x);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.1, 0.3, 0), 0);
    host_move(r.host, helve_v2(548, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.75, 0.3, 0), 0);
    settings->snap_to_grid = false;
    host_settle(r.host);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.1 + 0.75, 0.3, 0), 0);
    host_hold(r.host, 0);
    host_move(r.host, helve_v2(548, 301));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.78, 0.3, 0), 1e-14);
    settings->snapping = true;
    settings->snap_distance = 0;
    host_settle(r.host);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.78, 0.3, 0), 1e-14);
    rig_close(&r);
}

TEST(angles_snap_over_all_their_turns_and_quarter_turns_are_exact) {
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_ROTATE, helve_v3(0, 0, 0));
    settings->snapping = true;
    settings->snap_deg = 70;
    rig_use_matrix(&r, 0);
    rig_start(&r, HELVE_ROTATE_Z, on_x);
    rig_sweep(&r, helve_v3(0, 0, 0), helve_axis(2), helve_v3(0.8, 0, 0), helve_radians(440));
    assert_near(helve_get_motion(r.host->ctx)->angle_deg, 420, 0);
    settings->snap_deg = 90;
    host_settle(r.host);
    assert_mat4_near(rig_world(&r, 0),
                     helve_mat4_from_columns(helve_axis(1), helve_v3(-1, 0, 0), helve_axis(2),
                                             helve_v3(0, 0, 0)),
                     0);
    rig_close(&r);
}

TEST(the_scale_multiplier_is_one_plus_whole_steps) {
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_SCALE, helve_v3(0, 0, 0));
    settings->snapping = true;
    settings->snap_scale = 0.3;
    r.objects[0].trs.scale.x = 2;
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(481, 300));
    assert_near(r.objects[0].trs.scale.x, 2, 0);
    host_move(r.host, helve_v2(580, 300));
    assert_near(r.objects[0].trs.scale.x, 2 * 1.9, 1e-14);
    rig_close(&r);
}

typedef struct surface {
    bool answers;
    helve_vec3 position, normal;
    int questions;
    helve_snap_query query;
} surface;

static bool snap_to_surface(void *user, const helve_snap_query *query, helve_vec3 *position,
                            helve_vec3 *normal) {
    surface *s = user;
    s->questions++;
    s->query = *query;
    *position = s->position;
    *normal = s->normal;
    return s->answers;
}

TEST(the_hosts_callback_snaps_to_a_vertex_within_the_constraint) {
    surface s = {true, {0.7, 0.9, -0.3}, {0, 0, 0}, 0, {0}};
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0.1, 0.2, 0.3));
    settings->snap_to_scene = snap_to_surface;
    settings->snap_user = &s;
    host_press(r.host, on_x);
    assert_int_equal(s.questions, 0);
    host_move(r.host, helve_v2(500, 290));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.7, 0.2, 0.3), 0);
    assert_vec3_near(s.query.position_world, helve_v3(0.3, 0.2, 0.3), 1e-12);
    assert_vec3_near(s.query.pointer_ray.origin, helve_v3(1.1, 0.3, 10.3), 1e-12);
    rig_look(&r, eye_oblique());
    assert_int_equal(s.questions, 1);
    rig_start(&r, HELVE_TRANSLATE_VIEW, on_x);
    host_move(r.host, helve_v2(500, 290));
    assert_vec3_near(rig_origin(&r, 0), s.position, 0);
    s.position.x = NAN;
    host_move(r.host, helve_v2(501, 290));
    assert_int_equal(host_take_error(r.host), HELVE_ERROR_NOT_FINITE);
    assert_true(helve_is_finite(rig_origin(&r, 0)));
    rig_close(&r);
}

TEST(a_target_aligns_to_the_surfaces_normal_and_turns_back_off_it) {
    surface s = {true, {1, 2, 3}, {2, 0, 0}, 0, {0}};
    rig r;
    helve_settings *settings = open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    settings->snap_to_scene = snap_to_surface;
    settings->snap_user = &s;
    r.options.align_to_normal = helve_axis(1);
    const helve_quat start = r.objects[0].trs.rotation =
        helve_quat_from_axis_angle(helve_v3(1, 1, 0), 0.4);
    host_press(r.host, helve_v2(400, 300));
    host_move(r.host, helve_v2(420, 300));
    assert_vec3_near(rig_origin(&r, 0), s.position, 0);
    assert_vec3_near(helve_rotate(r.objects[0].trs.rotation, helve_axis(1)), helve_axis(0), 1e-12);
    s.answers = false;
    host_move(r.host, helve_v2(430, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.3, 0, 0), 1e-12);
    assert_same_bits(r.objects[0].trs.rotation, start);
    rig_close(&r);
}

TEST(limits_hold_each_channel) {
    helve_limits limits = {0};
    limits.position.x = helve_at_most(0.7);
    limits.turn_deg.z = helve_at_least(-30);
    limits.scale.y = helve_at_most(3);
    rig r;
    open_at(&r, HELVE_MODE_ALL, helve_v3(0.1, 0, 0));
    r.options.limits = &limits;
    rig_start(&r, HELVE_TRANSLATE_XY, helve_v2(400, 300));
    host_move(r.host, helve_v2(700, 200));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.7, 1, 0), 1e-14);
    assert_true(rig_origin(&r, 0).x <= 0.7);
    rig_type(&r, HELVE_SCALE_UNIFORM, "5");
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(5, 3, 5), 0);
    rig_type(&r, HELVE_ROTATE_Z, "-90");
    assert_same_turn(r.objects[0].trs.rotation,
                     helve_quat_from_axis_angle(helve_axis(2), -HELVE_PI / 6), 1e-14);
    rig_start(&r, HELVE_ROTATE_FREE, on_x);
    assert_false(helve_is_dragging(r.host->ctx));
    rig_close(&r);
}

TEST(limited_targets_stop_as_one_and_stay_on_an_oblique_axis) {
    helve_limits limits = {0};
    limits.position.y = helve_at_most(2);
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    r.count = 2;
    r.objects[1].trs.translation.y = 1;
    r.options.limits = &limits;
    r.options.space = HELVE_SPACE_CUSTOM;
    r.options.basis = helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 4);
    rig_type(&r, HELVE_TRANSLATE_X, "50");
    assert_vec3_near(rig_origin(&r, 0), helve_v3(1, 1, 0), 1e-14);
    assert_vec3_near(rig_origin(&r, 1), helve_v3(1, 2, 0), 1e-14);
    rig_close(&r);
}

TEST(a_target_outside_its_limits_stays_but_gets_no_farther_out) {
    helve_limits limits = {0};
    limits.position.x = helve_at_most(1);
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(5, 0, 0));
    r.options.limits = &limits;
    rig_type(&r, HELVE_TRANSLATE_X, "1");
    assert_near(rig_origin(&r, 0).x, 5, 0);
    rig_type(&r, HELVE_TRANSLATE_X, "-1");
    assert_near(rig_origin(&r, 0).x, 4, 0);
    rig_close(&r);
}

TEST(precision_slows_every_kind_of_drag_to_a_tenth_without_a_jump) {
    for (int handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
        helve_vec3 steps[2];
        for (int precise = 0; precise < 2; precise++) {
            eye e = eye_oblique();
            e.ortho_height = 6;
            rig r;
            rig_open(&r, e, HELVE_MODE_ALL);
            rig_start(&r, (helve_gizmo_handle)handle, helve_v2(450, 280));
            host_move(r.host, helve_v2(460, 270));
            const helve_trs before = r.objects[0].trs;
            const helve_motion first = *helve_get_motion(r.host->ctx);
            host_hold(r.host, precise ? HELVE_MODIFIER_PRECISE : 0);
            assert_same_bits(r.objects[0].trs, before);
            host_move(r.host, helve_v2(480, 250));
            const helve_motion second = *helve_get_motion(r.host->ctx);
            steps[precise] = handle >= HELVE_SCALE_X
                                 ? helve_v3(log2(second.factor / first.factor), 0, 0)
                                 : helve_sub(second.amount, first.amount);
            const helve_trs after = r.objects[0].trs;
            host_hold(r.host, 0);
            assert_same_bits(r.objects[0].trs, after);
            rig_close(&r);
        }
        assert_false(helve_is_zero(steps[0]));
        assert_vec3_near(steps[1], helve_mul(steps[0], 0.1), 1e-12);
    }
}

TEST(a_drag_by_command_follows_the_pointer_until_enter_or_a_press) {
    rig r;
    open_at(&r, HELVE_MODE_ROTATE, helve_v3(0, 0, 0));
    rig_start(&r, HELVE_TRANSLATE_Y, helve_v2(100, 100));
    host_move(r.host, helve_v2(101, 101));
    host_release(r.host);
    helve_feed_poll(r.host->ctx, 130, 50, 0);
    assert_true(helve_is_dragging(r.host->ctx));
    assert_true(host_command(r.host, HELVE_COMMAND_CONFIRM));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0.5, 0), 1e-14);

    rig_start(&r, HELVE_TRANSLATE_X, helve_v2(100, 100));
    assert_true(host_press(r.host, helve_v2(125, 0)));
    assert_false(helve_is_dragging(r.host->ctx));
    assert_true(helve_feed_release(r.host->ctx, 125, 0, HELVE_BUTTON_PRIMARY));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.25, 0.5, 0), 1e-14);
    assert_int_equal(r.host->event_counts[HELVE_EVENT_CLICKED], 0);
    rig_close(&r);
}

TEST(another_command_replaces_the_drag_in_progress) {
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    rig_start(&r, HELVE_TRANSLATE_X, on_x);
    host_move(r.host, helve_v2(500, 200));
    rig_type(&r, HELVE_TRANSLATE_Y, "2");
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 2, 0), 0);
    rig_close(&r);
}

static void check_typed_values(void) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"1.5", 1.5},
                 {"1,5", 1.5},
                 {"-90", -90},
                 {"90-", 0},
                 {"10/4", 2.5},
                 {"(1 m + 50cm)*2", 3},
                 {"--3", 3},
                 {".1", 0.1},
                 {"+7.", 7},
                 {"1e-3", 0.001},
                 {"2E2", 200},
                 {"\xE2\x88\x92"
                  "4",
                  -4},
                 {"1w2", 0},
                 {"2.3.4", 0},
                 {"0.30000000000000004", 0.30000000000000004},
                 {"1e99", 1e20},
                 {"-", 0},
                 {"\xFF\x80"
                  "5",
                  0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rig r;
        open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0))->snapping = true;
        rig_type(&r, HELVE_TRANSLATE_X, cases[i].text);
        assert_vec3_near(rig_origin(&r, 0), helve_v3(cases[i].value, 0, 0), 0);
        rig_close(&r);
    }
}

TEST(a_typed_expression_is_worked_out_and_other_text_moves_nothing) {
    check_typed_values();
}

TEST(typed_values_are_read_alike_where_the_decimal_mark_is_a_comma) {
    use_comma_locale();
    check_typed_values();
    use_plain_locale();
}

TEST(erasing_a_typed_value_returns_to_the_pointer_and_tab_types_the_next_axis) {
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    rig_start(&r, HELVE_TRANSLATE_XY, on_x);
    host_type(r.host, "-12");
    host_move(r.host, helve_v2(490, 280));
    host_command(r.host, HELVE_COMMAND_ERASE);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(-1, 0, 0), 0);
    host_command(r.host, HELVE_COMMAND_ERASE);
    host_command(r.host, HELVE_COMMAND_ERASE);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.1, 0.2, 0), 1e-14);
    host_type(r.host, "3");
    host_command(r.host, HELVE_COMMAND_NEXT);
    host_type(r.host, "4");
    assert_vec3_near(rig_origin(&r, 0), helve_v3(3, 4, 0), 0);
    rig_close(&r);
}

TEST(a_typed_scale_may_be_negative) {
    rig r;
    open_at(&r, HELVE_MODE_SCALE, helve_v3(0, 0, 0));
    rig_type(&r, HELVE_SCALE_X, "2,5");
    rig_type(&r, HELVE_SCALE_Y, "-2");
    rig_type(&r, HELVE_SCALE_Z, ".");
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(2.5, -2, 1), 0);
    rig_close(&r);
}

TEST(letting_go_of_precision_near_the_horizon_does_not_shoot_the_target_away) {
    const eye e = eye_at(helve_v3(0, 3, 10), helve_v3(0, 0, 0)); /* the horizon is at y = 107 */
    rig r;
    rig_open(&r, e, HELVE_MODE_TRANSLATE);
    rig_start(&r, HELVE_TRANSLATE_XZ, helve_v2(400, 300));
    host_hold(r.host, HELVE_MODIFIER_PRECISE);
    host_move(r.host, helve_v2(400, 150));
    const helve_vec3 slowed = rig_origin(&r, 0);
    const helve_vec3 met = eye_on_plane(&e, helve_v2(400, 150), helve_v3(0, 0, 0), helve_axis(1));
    assert_vec3_near(slowed, helve_mul(met, 0.1), 1e-12);
    host_hold(r.host, 0);
    host_move(r.host, helve_v2(400, 149));
    const double moved = slowed.z - rig_origin(&r, 0).z;
    assert_true(moved > 0 && moved <= 20 * eye_pixel(&e, slowed));
    rig_close(&r);
}

TEST(precision_past_the_vanishing_point_neither_reverses_nor_speeds_up) {
    rig r;
    rig_open(&r, eye_at(helve_v3(0, -3, -10), helve_v3(0, 0, 0)), HELVE_MODE_TRANSLATE);
    rig_start(&r, HELVE_TRANSLATE_Z, helve_v2(400, 300));
    host_move(r.host, helve_v2(400, 3000));
    const double first = rig_origin(&r, 0).z;
    host_move(r.host, helve_v2(400, 3100));
    const double second = rig_origin(&r, 0).z;
    host_hold(r.host, HELVE_MODIFIER_PRECISE);
    host_move(r.host, helve_v2(400, 3200));
    assert_true(second > first);
    assert_near(rig_origin(&r, 0).z - second, (second - first) / 10, 1e-9);
    host_hold(r.host, 0);
    host_move(r.host, helve_v2(400, 3300));
    assert_near(rig_origin(&r, 0).z - second, (second - first) * 1.1, 1e-9);
    rig_close(&r);
}

TEST(targets_slide_as_one_along_a_floor_that_is_oblique_to_the_gizmos_axes) {
    static const helve_gizmo_handle handles[] = {HELVE_TRANSLATE_XY, HELVE_TRANSLATE_VIEW};
    helve_limits limits = {0};
    limits.position.y = helve_at_least(0);
    limits.position.x = helve_at_most(3);
    for (size_t i = 0; i < 2; i++) {
        rig r;
        open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
        r.count = 2;
        r.objects[1].trs.translation = helve_v3(1, 1, 0);
        r.options.limits = &limits;
        r.options.space = HELVE_SPACE_CUSTOM;
        r.options.basis = helve_quat_from_axis_angle(helve_axis(2), 0.5);
        rig_start(&r, handles[i], helve_v2(400, 300));
        host_move(r.host, helve_v2(500, 350));
        assert_vec3_near(rig_origin(&r, 0), helve_v3(1, 0, 0), 1e-13);
        assert_vec3_near(helve_get_motion(r.host->ctx)->offset, helve_v3(1, 0, 0), 1e-13);
        host_move(r.host, helve_v2(900, 250));
        assert_vec3_near(rig_origin(&r, 0), helve_v3(2, 0.5, 0), 1e-13);
        assert_vec3_near(rig_origin(&r, 1), helve_v3(3, 1.5, 0), 1e-13);
        host_forget(r.host);
        host_settle(r.host);
        assert_int_equal(r.host->event_count, 0);
        rig_close(&r);
    }
}

TEST(a_limit_wins_over_a_snap_step_and_the_steps_go_on_inside_it) {
    helve_limits limits = {0};
    limits.position.x = helve_at_most(0.6);
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0))->snapping = true;
    r.options.limits = &limits;
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(700, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.6, 0, 0), 0);
    host_move(r.host, helve_v2(535, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 0);
    rig_close(&r);
}

TEST(the_rounding_of_a_float_rotation_neither_blocks_a_slide_nor_thickens_a_sheet) {
    const helve_quat quarter_turn = {0, 0, 0.70710677F, 0.70710683F};
    helve_limits limits = {0};
    limits.position.y = helve_at_least(0);
    rig r;
    open_at(&r, HELVE_MODE_ALL, helve_v3(0, 0, 0));
    r.objects[0].trs.rotation = quarter_turn;
    r.objects[0].trs.scale.x = 0;
    rig_type(&r, HELVE_SCALE_X, "3");
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(0, 3, 1), 1e-12);
    r.options.limits = &limits;
    r.options.space = HELVE_SPACE_LOCAL;
    rig_type(&r, HELVE_TRANSLATE_Y, "-2");
    assert_vec3_near(rig_origin(&r, 0), helve_v3(2, 0, 0), 1e-6);
    rig_close(&r);
}

TEST(a_drag_by_command_follows_a_pen_that_hovers) {
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0));
    helve_input pen = {.struct_size = sizeof pen,
                       .type = HELVE_INPUT_MOVE,
                       .pointer = {.kind = HELVE_POINTER_PEN, .id = 4, .position_px = {100, 100}}};
    helve_feed(r.host->ctx, &pen);
    rig_start(&r, HELVE_TRANSLATE_X, pen.pointer.position_px);
    pen.pointer.position_px.x += 50;
    assert_true(helve_feed(r.host->ctx, &pen));
    host_settle(r.host);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 1e-14);
    rig_close(&r);
}

TEST(a_primary_press_confirms_a_drag_by_command_though_a_second_finger_would_cancel) {
    rig r;
    open_at(&r, HELVE_MODE_TRANSLATE, helve_v3(0, 0, 0))->cancel_buttons = HELVE_BUTTON_PRIMARY;
    rig_start(&r, HELVE_TRANSLATE_X, helve_v2(100, 100));
    host_press(r.host, helve_v2(150, 100));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 1e-14);
    rig_close(&r);
}

TEST(an_arrow_key_across_an_axis_moves_nothing_rather_than_a_step_either_way) {
    for (int x = 1; x < 9; x++) {
        rig r;
        rig_open(&r, eye_at(helve_v3(x, 3.3, 7.7), helve_v3(0, 0, 0)), HELVE_MODE_TRANSLATE);
        helve_get_settings(r.host->ctx)->snapping = true;
        helve_set_focus(r.host->ctx, 0, RIG_GIZMO, HELVE_TRANSLATE_Y);
        host_command(r.host, HELVE_COMMAND_RIGHT);
        host_command(r.host, HELVE_COMMAND_UP);
        assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0.25, 0), 0);
        rig_close(&r);
    }
}

TEST(uniform_scale_leaves_a_locked_axis_and_a_matrix_keeps_within_its_limits) {
    helve_limits limits = {0};
    limits.scale.x = helve_at_most(2);
    rig r;
    open_at(&r, HELVE_MODE_SCALE, helve_v3(0, 0, 0));
    rig_use_matrix(&r, 0);
    r.options.locked_scale = 2;
    r.options.limits = &limits;
    rig_type(&r, HELVE_SCALE_UNIFORM, "5");
    assert_mat4_near(r.objects[0].matrix,
                     helve_mat4_from_columns(helve_v3(2, 0, 0), helve_v3(0, 1, 0),
                                             helve_v3(0, 0, 5), helve_v3(0, 0, 0)),
                     1e-14);
    rig_close(&r);
}

static helve_status slide_in_a_mirror(host *h, void *user) {
    (void)user;
    const helve_mat4 mirror =
        helve_mat4_from_trs(&(helve_trs){.rotation = {0, 0, 0, 1}, .scale = {-2, 1, 1}});
    helve_set_matrix(h->ctx, &mirror);
    helve_begin_control(h->ctx, 1, NULL);
    helve_drag(h->ctx, NULL);
    helve_draw_point(h->ctx, helve_v3(0, 0, 0), 10);
    return helve_end_control(h->ctx);
}

TEST(a_surfaces_normal_keeps_its_side_in_a_mirrored_and_stretched_scope) {
    surface s = {true, {1, 2, 3}, {1, 1, 0}, 0, {0}};
    host *h = host_open(eye_flat(), slide_in_a_mirror, NULL);
    helve_get_settings(h->ctx)->snap_to_scene = snap_to_surface;
    helve_get_settings(h->ctx)->snap_user = &s;
    host_press(h, helve_v2(400, 300));
    host_move(h, on_x);
    assert_vec3_near(helve_get_motion(h->ctx)->normal, helve_normalize(helve_v3(-2, 1, 0)), 1e-14);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_movements_add_up_to_whole_steps_with_no_residue),
        cmocka_unit_test(distance_steps_are_in_world_units_along_the_gizmos_axes),
        cmocka_unit_test(steps_and_the_grid_can_be_toggled_during_a_drag),
        cmocka_unit_test(angles_snap_over_all_their_turns_and_quarter_turns_are_exact),
        cmocka_unit_test(the_scale_multiplier_is_one_plus_whole_steps),
        cmocka_unit_test(the_hosts_callback_snaps_to_a_vertex_within_the_constraint),
        cmocka_unit_test(a_target_aligns_to_the_surfaces_normal_and_turns_back_off_it),
        cmocka_unit_test(limits_hold_each_channel),
        cmocka_unit_test(limited_targets_stop_as_one_and_stay_on_an_oblique_axis),
        cmocka_unit_test(a_target_outside_its_limits_stays_but_gets_no_farther_out),
        cmocka_unit_test(precision_slows_every_kind_of_drag_to_a_tenth_without_a_jump),
        cmocka_unit_test(a_drag_by_command_follows_the_pointer_until_enter_or_a_press),
        cmocka_unit_test(another_command_replaces_the_drag_in_progress),
        cmocka_unit_test(a_typed_expression_is_worked_out_and_other_text_moves_nothing),
        cmocka_unit_test(typed_values_are_read_alike_where_the_decimal_mark_is_a_comma),
        cmocka_unit_test(erasing_a_typed_value_returns_to_the_pointer_and_tab_types_the_next_axis),
        cmocka_unit_test(a_typed_scale_may_be_negative),
        cmocka_unit_test(letting_go_of_precision_near_the_horizon_does_not_shoot_the_target_away),
        cmocka_unit_test(precision_past_the_vanishing_point_neither_reverses_nor_speeds_up),
        cmocka_unit_test(targets_slide_as_one_along_a_floor_that_is_oblique_to_the_gizmos_axes),
        cmocka_unit_test(a_limit_wins_over_a_snap_step_and_the_steps_go_on_inside_it),
        cmocka_unit_test(
            the_rounding_of_a_float_rotation_neither_blocks_a_slide_nor_thickens_a_sheet),
        cmocka_unit_test(a_drag_by_command_follows_a_pen_that_hovers),
        cmocka_unit_test(
            a_primary_press_confirms_a_drag_by_command_though_a_second_finger_would_cancel),
        cmocka_unit_test(an_arrow_key_across_an_axis_moves_nothing_rather_than_a_step_either_way),
        cmocka_unit_test(uniform_scale_leaves_a_locked_axis_and_a_matrix_keeps_within_its_limits),
        cmocka_unit_test(a_surfaces_normal_keeps_its_side_in_a_mirrored_and_stretched_scope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
