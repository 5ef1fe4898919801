/* Single gestures at the edges of the drag rules; properties.c covers the general cases. */
#include "support/check.h"
#include "support/rig.h"

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec2 on_x = {480, 300};
static const helve_vec2 middle = {400, 300};

TEST(pointer_positions_keep_their_fractions) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_TRANSLATE);
    host_drag(r.host, helve_v2(480.25, 300.5), helve_v2(490.375, 300.5));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0.10125, 0, 0), 1e-15);
    rig_close(&r);
}

TEST(a_camera_that_follows_the_target_never_makes_it_run_away) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    const double pixel = eye_pixel(&r.eye, origin);
    host_press(r.host, on_x);
    for (int i = 1; i <= 20; i++) {
        host_move(r.host, helve_v2(on_x.x + 3 * i, on_x.y));
        for (int frame = 0; frame < 3; frame++) {
            rig_look(&r,
                     eye_at(helve_add(rig_origin(&r, 0), helve_v3(0, 0, 10)), rig_origin(&r, 0)));
        }
    }
    assert_vec3_near(rig_origin(&r, 0), helve_v3(60 * pixel, 0, 0), 1e-12);
    rig_close(&r);
}

TEST(up_is_positive_on_an_axis_seen_end_on_from_either_side) {
    for (int side = -1; side <= 1; side += 2) {
        eye e = eye_at(helve_v3(0.1, 0, 10 * side), origin);
        e.ortho_height = 6;
        rig r;
        rig_open(&r, e, HELVE_MODE_TRANSLATE);
        rig_start(&r, HELVE_TRANSLATE_Z, middle);
        host_move(r.host, helve_v2(430, 290));
        assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 10 * 20 * 0.01), 1e-12);
        rig_close(&r);
    }
}

/* Tilts the camera by small steps through the angle at which the exact drag gives way. */
static void check_no_jump(helve_gizmo_handle handle) {
    double last = NAN;
    for (int step = 25; step < 120; step++) {
        const double tilt = step * 0.001;
        rig r;
        rig_open(&r, eye_at(helve_v3(0, 10 * sin(tilt), 10 * cos(tilt)), origin),
                 HELVE_MODE_TRANSLATE);
        rig_start(&r, handle, middle);
        host_move(r.host, helve_v2(400, 308));
        const double moved = rig_origin(&r, 0).z;
        assert_true(moved > 0 && moved <= 8 * 20 * eye_pixel(&r.eye, origin));
        assert_false(fabs(moved - last) > 0.03 * moved);
        last = moved;
        rig_close(&r);
    }
}

TEST(the_fallback_of_axes_and_planes_sets_in_without_a_jump) {
    check_no_jump(HELVE_TRANSLATE_Z);
    check_no_jump(HELVE_TRANSLATE_XZ);
}

TEST(an_edge_on_plane_still_follows_the_pointer_sideways) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    rig_start(&r, HELVE_TRANSLATE_XZ, middle);
    host_move(r.host, helve_v2(450, 300));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(50 * eye_pixel(&r.eye, origin), 0, 0), 1e-12);
    rig_close(&r);
}

TEST(a_snap_step_never_puts_the_target_behind_the_camera) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    helve_get_settings(r.host->ctx)->snapping = true;
    helve_get_settings(r.host->ctx)->snap_distance = 6;
    rig_start(&r, HELVE_TRANSLATE_Z, middle);
    host_move(r.host, helve_v2(400, -5000));
    assert_vec3_near(rig_origin(&r, 0), helve_v3(0, 0, 6), 0);
    rig_close(&r);
}

TEST(an_edge_on_ring_turns_a_radian_per_radius_along_its_tangent) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ROTATE);
    host_press(r.host, helve_v2(430, 300));
    host_move(r.host, helve_v2(510, 340));
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(helve_axis(1), 1),
                     1e-12);
    host_hold(r.host, HELVE_MODIFIER_PRECISE);
    host_move(r.host, helve_v2(590, 340));
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(helve_axis(1), 1.1),
                     1e-12);
    rig_close(&r);
}

TEST(at_the_end_of_an_edge_on_ring_up_is_positive) {
    const helve_gizmo_override others[] = {
        {.struct_size = sizeof *others, .handle = HELVE_ROTATE_Z, .disabled = true}};
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    r.options.overrides = others;
    r.options.override_count = 1;
    host_settle(r.host);
    host_drag(r.host, helve_v2(482, 300), helve_v2(482, 260));
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(helve_axis(1), 0.5),
                     1e-12);
    rig_close(&r);
}

TEST(the_far_half_of_a_nearly_edge_on_ring_follows_the_pointer_too) {
    eye e = eye_at(helve_v3(0, 1.1, 10), origin);
    e.ortho_height = 6;
    rig r;
    rig_open(&r, e, HELVE_MODE_ROTATE);
    const helve_vec3 far_point = {0.24, 0, -0.8 * sqrt(1 - 0.09)};
    const helve_vec2 at = eye_project(&e, far_point);
    host_drag(r.host, at, helve_vec2_add(at, helve_v2(10, 0)));
    assert_near(eye_project(&e, helve_rotate(r.objects[0].trs.rotation, far_point)).x, at.x + 10,
                1);
    rig_close(&r);
}

TEST(a_ring_keeps_turning_when_the_pointer_passes_its_horizon) {
    rig r;
    rig_open(&r, eye_at(helve_v3(0, 2, 10), origin), HELVE_MODE_ROTATE);
    rig_start(&r, HELVE_ROTATE_Y, helve_v2(400, 315));
    for (int degrees = 10; degrees <= 360; degrees += 10) {
        const double last = helve_get_motion(r.host->ctx)->angle_deg;
        host_move(r.host, helve_v2(400 + 280 * sin(helve_radians(degrees)),
                                   300 + 280 * cos(helve_radians(degrees))));
        assert_true(helve_get_motion(r.host->ctx)->angle_deg > last);
    }
    assert_near(helve_get_motion(r.host->ctx)->angle_deg, 360, 1e-9);
    rig_close(&r);
}

TEST(a_ring_started_at_its_very_centre_counts_from_the_first_direction) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ROTATE);
    rig_start(&r, HELVE_ROTATE_Z, middle);
    host_move(r.host, helve_v2(400, 350));
    assert_near(helve_get_motion(r.host->ctx)->angle_deg, 0, 0);
    host_move(r.host, middle);
    host_move(r.host, helve_v2(450, 300));
    assert_near(helve_get_motion(r.host->ctx)->angle_deg, 90, 1e-12);
    rig_close(&r);
}

TEST(the_basis_of_a_local_ring_is_fixed_for_the_whole_drag) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ROTATE);
    r.options.space = HELVE_SPACE_VIEW;
    const helve_vec3 axis = helve_mul(r.eye.forward, -1);
    rig_start(&r, HELVE_ROTATE_Z, helve_v2(480, 300));
    rig_look(&r, eye_front());
    host_type(r.host, "30");
    assert_same_turn(r.objects[0].trs.rotation, helve_quat_from_axis_angle(axis, HELVE_PI / 6),
                     1e-12);
    rig_close(&r);
}

TEST(the_view_ring_turns_about_the_view_direction) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ROTATE);
    host_drag(r.host, helve_v2(498, 300), helve_v2(400, 100));
    assert_same_turn(r.objects[0].trs.rotation,
                     helve_quat_from_axis_angle(r.eye.forward, -HELVE_PI / 2), 1e-12);
    rig_close(&r);
}

TEST(the_trackball_rolls_its_near_side_with_the_pointer_whatever_the_path) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_ROTATE);
    host_press(r.host, helve_v2(430, 270));
    host_move(r.host, helve_v2(200, 100));
    host_move(r.host, helve_v2(430 + 24, 270 + 32));
    assert_same_turn(r.objects[0].trs.rotation,
                     helve_quat_from_axis_angle(helve_v3(32, 24, 0), 0.5), 1e-12);
    rig_close(&r);
}

TEST(uniform_scale_grows_upward_and_to_the_right) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_SCALE);
    r.objects[0].trs.scale = helve_v3(1, -2, 0);
    host_press(r.host, middle);
    host_move(r.host, helve_v2(500, 300));
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(2, -4, 0.002), 1e-12);
    host_move(r.host, helve_v2(400, 400));
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(0.5, -1, 0), 1e-12);
    host_move(r.host, helve_v2(-1e7, 400));
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(0.001, -0.001, 0), 0);
    rig_close(&r);
}

TEST(a_scale_that_starts_below_the_minimum_shrinks_to_that_part_of_its_start) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_SCALE);
    r.objects[0].trs.scale = helve_v3(1e-5, 1, 1);
    host_press(r.host, on_x);
    host_move(r.host, helve_v2(380, 300));
    assert_near(r.objects[0].trs.scale.x, 5e-6, 1e-18);
    host_move(r.host, helve_v2(-2000, 300));
    assert_near(r.objects[0].trs.scale.x, 1e-8, 1e-20);
    host_move(r.host, helve_v2(580, 300));
    assert_near(r.objects[0].trs.scale.x, 2e-5, 1e-18);
    rig_close(&r);
}

TEST(a_scale_plane_scales_its_two_axes_along_its_diagonal) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_SCALE);
    const helve_vec2 at = host_find_part(r.host, HELVE_SCALE_XY);
    host_drag(r.host, at, helve_vec2_add(at, helve_v2(100 * sqrt(0.5), -100 * sqrt(0.5))));
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(2, 2, 1), 1e-12);
    rig_close(&r);
}

TEST(a_result_that_would_overflow_is_not_written) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_SCALE);
    r.objects[0].trs.scale = helve_v3(1e300, 1, 1);
    host_drag(r.host, on_x, helve_v2(9000, 300));
    assert_near(r.objects[0].trs.scale.x, 1e300, 0);
    rig_close(&r);
}

TEST(a_move_that_one_target_cannot_store_moves_none) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    float translation[3] = {0, 0, 0};
    const helve_mat4 tiny =
        helve_mat4_from_trs(&(helve_trs){.rotation = {0, 0, 0, 1}, .scale = {1e-45, 1e-45, 1e-45}});
    r.targets[1] = (helve_target){.id = 2, .translation_f = translation, .parent = &tiny};
    r.count = 2;
    host_settle(r.host);
    host_drag(r.host, on_x, helve_v2(600, 300));
    assert_near(r.objects[0].trs.translation.x, 0, 0);
    assert_near(translation[0], 0, 0);
    rig_close(&r);
}

TEST(a_channel_that_the_host_changes_during_a_drag_is_left_alone) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    host_press(r.host, on_x);
    r.objects[0].trs.scale.y = 7;
    host_move(r.host, helve_v2(500, 300));
    host_command(r.host, HELVE_COMMAND_CANCEL);
    assert_near(r.objects[0].trs.scale.y, 7, 0);
    rig_close(&r);
}

TEST(a_camera_that_retreats_with_the_target_lets_it_come_on_for_ever) {
    const helve_vec3 behind = {5, 4, 8};
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    rig_start(&r, HELVE_TRANSLATE_Z, middle);
    for (int lap = 0; lap < 300; lap++) {
        const helve_vec3 before = rig_origin(&r, 0);
        rig_look(&r, eye_at(helve_add(before, behind), before));
        host_move(r.host, eye_project(&r.eye, helve_add(before, helve_v3(0, 0, 8))));
        assert_near(rig_origin(&r, 0).z, before.z + 8, 1e-6);
        /* A camera that has lost the target lets the pointer go back for nothing. */
        rig_look(&r, eye_at(helve_sub(before, behind), helve_add_scaled(before, behind, -2)));
        host_move(r.host, middle);
    }
    rig_close(&r);
}

TEST(new_clip_planes_are_no_new_camera_so_the_press_still_gives_the_start) {
    rig r;
    rig_open(&r, eye_at(helve_v3(-6, -4, -7), origin), HELVE_MODE_TRANSLATE);
    const helve_vec2 at = host_find_part(r.host, HELVE_TRANSLATE_X);
    host_press(r.host, at);
    host_move(r.host, helve_vec2_add(at, helve_vec2_mul(helve_vec2_sub(at, middle), 30)));
    assert_true(rig_origin(&r, 0).x > 100);
    r.host->view.projection.m[0] *= 1 + 1e-7; /* as 2 * near / width rounds in floats */
    r.host->view.projection.m[14] *= 3;
    host_move(r.host, helve_vec2_add(at, helve_vec2_mul(helve_vec2_sub(at, middle), 40)));
    r.host->view.projection.m[5] *= 1 + 1e-7;
    host_move(r.host, at);
    assert_vec3_near(rig_origin(&r, 0), origin, 0);
    rig_close(&r);
}

TEST(a_camera_that_drifts_does_not_reverse_the_far_half_of_an_edge_on_ring) {
    eye e = eye_at(helve_v3(0, 1.1, 10), origin);
    e.ortho_height = 6;
    rig r;
    rig_open(&r, e, HELVE_MODE_ROTATE);
    const helve_vec2 at = eye_project(&e, helve_v3(0.24, 0, -0.8 * sqrt(1 - 0.09)));
    host_press(r.host, at);
    e.position.x += 0.005;
    rig_look(&r, e);
    host_move(r.host, helve_vec2_add(at, helve_v2(40, 0)));
    assert_near(helve_get_motion(r.host->ctx)->angle_deg, helve_degrees(-0.5), 0.1);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pointer_positions_keep_their_fractions),
        cmocka_unit_test(a_camera_that_follows_the_target_never_makes_it_run_away),
        cmocka_unit_test(up_is_positive_on_an_axis_seen_end_on_from_either_side),
        cmocka_unit_test(the_fallback_of_axes_and_planes_sets_in_without_a_jump),
        cmocka_unit_test(an_edge_on_plane_still_follows_the_pointer_sideways),
        cmocka_unit_test(a_snap_step_never_puts_the_target_behind_the_camera),
        cmocka_unit_test(an_edge_on_ring_turns_a_radian_per_radius_along_its_tangent),
        cmocka_unit_test(at_the_end_of_an_edge_on_ring_up_is_positive),
        cmocka_unit_test(the_far_half_of_a_nearly_edge_on_ring_follows_the_pointer_too),
        cmocka_unit_test(a_ring_keeps_turning_when_the_pointer_passes_its_horizon),
        cmocka_unit_test(a_ring_started_at_its_very_centre_counts_from_the_first_direction),
        cmocka_unit_test(the_basis_of_a_local_ring_is_fixed_for_the_whole_drag),
        cmocka_unit_test(the_view_ring_turns_about_the_view_direction),
        cmocka_unit_test(the_trackball_rolls_its_near_side_with_the_pointer_whatever_the_path),
        cmocka_unit_test(uniform_scale_grows_upward_and_to_the_right),
        cmocka_unit_test(a_scale_that_starts_below_the_minimum_shrinks_to_that_part_of_its_start),
        cmocka_unit_test(a_scale_plane_scales_its_two_axes_along_its_diagonal),
        cmocka_unit_test(a_result_that_would_overflow_is_not_written),
        cmocka_unit_test(a_move_that_one_target_cannot_store_moves_none),
        cmocka_unit_test(a_channel_that_the_host_changes_during_a_drag_is_left_alone),
        cmocka_unit_test(a_camera_that_retreats_with_the_target_lets_it_come_on_for_ever),
        cmocka_unit_test(new_clip_planes_are_no_new_camera_so_the_press_still_gives_the_start),
        cmocka_unit_test(a_camera_that_drifts_does_not_reverse_the_far_half_of_an_edge_on_ring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
