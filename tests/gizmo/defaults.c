/* Every number that the gizmo's manual gives is a default, which the host can change. */
#include "support/check.h"
#include "support/rig.h"

/* Through eye_flat a unit is 100 px. */
static const helve_vec2 middle = {400, 300};

static uint32_t hover_at(rig *r, double right_px, double up_px) {
    host_frame(r->host);
    return host_hover(r->host, helve_v2(middle.x + right_px, middle.y - up_px));
}

static void pull(rig *r, helve_gizmo_handle handle, double right_px, double up_px) {
    rig_start(r, handle, middle);
    host_move(r->host, helve_v2(middle.x + right_px, middle.y - up_px));
}

TEST(the_sizes_of_arrows_squares_and_rings_are_the_styles) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    helve_style *style = helve_get_style(r.host->ctx);
    style->pick_radius_px = 2;
    style->axis_length_px = 200;
    style->plane_start_px = 90;
    style->plane_size_px = 50;
    style->ring_radius_px = 150;
    style->view_ring_radius_px = 220;
    assert_int_equal(hover_at(&r, 201.9, 0), HELVE_TRANSLATE_X);
    assert_int_equal(hover_at(&r, 202.1, 0), HELVE_NO_PART);
    assert_int_equal(hover_at(&r, 86, 100), HELVE_NO_PART);
    assert_int_equal(hover_at(&r, 91, 139), HELVE_TRANSLATE_XY);
    assert_int_equal(hover_at(&r, 100, 144), HELVE_NO_PART);
    r.options.modes = HELVE_MODE_SCALE;
    assert_int_equal(hover_at(&r, 0, 199), HELVE_SCALE_Y);
    r.options.modes = HELVE_MODE_ROTATE;
    assert_int_equal(hover_at(&r, 0.6 * 150, 0.8 * 150), HELVE_ROTATE_Z);
    assert_int_equal(hover_at(&r, 0.6 * 220, 0.8 * 220), HELVE_ROTATE_VIEW);
    rig_close(&r);
}

TEST(a_touch_reaches_as_far_as_the_style_says) {
    for (int beside_px = 39; beside_px <= 41; beside_px += 2) {
        rig r;
        rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
        helve_get_style(r.host->ctx)->touch_pick_radius_px = 40;
        host_frame(r.host);
        const helve_input touch = {
            .type = HELVE_INPUT_PRESS,
            .pointer = {.kind = HELVE_POINTER_TOUCH, .position_px = {450, 300 + beside_px}},
            .buttons = HELVE_BUTTON_PRIMARY};
        assert_int_equal(helve_feed(r.host->ctx, &touch), beside_px < 40);
        rig_close(&r);
    }
}

TEST(scale_doubles_and_stops_where_the_settings_say) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_SCALE);
    helve_get_settings(r.host->ctx)->doubling_px = 40;
    helve_get_settings(r.host->ctx)->min_scale = 0.25;
    pull(&r, HELVE_SCALE_X, 120, 0);
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(8, 1, 1), 1e-12);
    pull(&r, HELVE_SCALE_X, -120, 0);
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(0.25, 1, 1), 0);
    rig_close(&r);
}

TEST(precision_and_arrow_keys_move_as_far_as_the_settings_say) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    helve_get_settings(r.host->ctx)->precision = 0.5;
    helve_get_settings(r.host->ctx)->nudge_px = 7;
    r.options.takes_focus = true;
    host_hold(r.host, HELVE_MODIFIER_PRECISE);
    host_drag(r.host, helve_v2(480, 300), helve_v2(580, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.5, 0, 0), 1e-12);
    host_hold(r.host, 0);
    host_command(r.host, HELVE_COMMAND_RIGHT);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.57, 0, 0), 1e-12);
    rig_close(&r);
}

/* Z appears a twentieth of its length, pointing to the left. */
static eye nearly_along_z(void) {
    eye e = eye_at(helve_v3(0.5, 0, 10 * sqrt(1 - 0.05 * 0.05)), helve_v3(0, 0, 0));
    e.ortho_height = 6;
    return e;
}

TEST(an_axis_near_head_on_moves_at_the_rate_and_in_the_direction_that_the_settings_say) {
    rig r;
    rig_open(&r, nearly_along_z(), HELVE_MODE_TRANSLATE);
    helve_get_settings(r.host->ctx)->max_drag_rate = 5;
    pull(&r, HELVE_TRANSLATE_Z, -10, 30);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 10 * 5 * 0.01), 1e-12);
    host_command(r.host, HELVE_COMMAND_CANCEL);
    helve_get_settings(r.host->ctx)->end_on_ratio = 0.1;
    pull(&r, HELVE_TRANSLATE_Z, -10, 30);
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 30 * 5 * 0.01), 1e-12);
    rig_close(&r);
}

TEST(a_ring_counts_as_edge_on_where_the_settings_say_and_turns_by_its_own_radius) {
    /* From 30 degrees above, the Y ring appears half as high as it is wide. */
    eye e = eye_at(helve_v3(0, 5, 5 * sqrt(3)), helve_v3(0, 0, 0));
    e.ortho_height = 6;
    for (int edge_on = 0; edge_on < 2; edge_on++) {
        rig r;
        rig_open(&r, e, HELVE_MODE_ROTATE);
        helve_get_style(r.host->ctx)->ring_radius_px = 120;
        helve_get_settings(r.host->ctx)->edge_on_ratio = edge_on ? 0.6 : 0.4;
        rig_start(&r, HELVE_ROTATE_Y, helve_v2(400, 360));
        host_move(r.host, helve_v2(520, 360));
        assert_same_turn(r.objects[0].trs.rotation,
                         helve_quat_from_axis_angle(helve_axis(1), edge_on ? 1 : HELVE_PI / 4),
                         1e-12);
        rig_close(&r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sizes_of_arrows_squares_and_rings_are_the_styles),
        cmocka_unit_test(a_touch_reaches_as_far_as_the_style_says),
        cmocka_unit_test(scale_doubles_and_stops_where_the_settings_say),
        cmocka_unit_test(precision_and_arrow_keys_move_as_far_as_the_settings_say),
        cmocka_unit_test(
            an_axis_near_head_on_moves_at_the_rate_and_in_the_direction_that_the_settings_say),
        cmocka_unit_test(
            a_ring_counts_as_edge_on_where_the_settings_say_and_turns_by_its_own_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
