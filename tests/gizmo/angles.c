/* Targets that are stored as Euler angles, and gimbal space. */
#include "support/check.h"
#include "support/rig.h"
#include "support/turns.h"

#define EACH_ORDER(order) for (helve_euler_order order = 0; (order) <= HELVE_EULER_ZYX; (order)++)

static const helve_vec3 origin = {0, 0, 0};

static void open_on(rig *r, helve_vec3 *angles, helve_euler_order order, helve_space space) {
    rig_open(r, eye_oblique(), HELVE_MODE_ROTATE);
    r->targets[0].rotation = NULL;
    r->targets[0].euler = angles;
    r->targets[0].euler_order = order;
    r->options.space = space;
    host_settle(r->host);
}

/* Makes the Z ring's axis that one, looks along it, and starts a drag. Returns the spoke. */
static helve_vec3 grab_ring(rig *r, helve_vec3 axis) {
    const helve_vec3 spoke = helve_perpendicular(axis);
    r->options.space = HELVE_SPACE_CUSTOM;
    r->options.basis = helve_quat_between(helve_axis(2), axis);
    rig_look(r, eye_rolled(helve_mul(axis, 10), origin, spoke));
    rig_start(r, HELVE_ROTATE_Z, eye_project(&r->eye, spoke));
    return spoke;
}

static helve_quat turn_by(helve_vec3 axis, double angle_deg) {
    return helve_quat_from_axis_angle(axis, helve_radians(angle_deg));
}

/* No angle can change faster than the turn over the cosine of the middle angle. */
static void assert_no_jump(helve_vec3 from, helve_vec3 to, helve_euler_order order,
                           double step_deg) {
    const int middle = axis_of_turn(order, 1);
    const double cosine = fmin(fabs(cos(helve_radians(helve_component(from, middle)))),
                               fabs(cos(helve_radians(helve_component(to, middle)))));
    const double least = fmax(cosine - helve_radians(step_deg), 1e-9);
    for (int i = 0; i < 3; i++) {
        assert_near(helve_component(to, i), helve_component(from, i),
                    1.001 * (i == middle ? step_deg : fmin(step_deg / least, 180 + step_deg)));
    }
}

TEST(angles_follow_three_turns_about_any_axis_without_a_jump_at_any_frame_rate) {
    random_source source = {1};
    EACH_ORDER(order) {
        for (uint64_t n = 0; n < random_cases(4); n++) {
            const helve_vec3 start = random_point(&source, 400);
            const helve_vec3 axis = random_direction(&source);
            const double step_deg = n % 2 ? 7 : -7;
            helve_vec3 angles = start;
            rig r;
            open_on(&r, &angles, order, HELVE_SPACE_WORLD);
            const helve_vec3 spoke = grab_ring(&r, axis);
            for (int i = 1; i <= 160; i++) {
                const helve_vec3 last = angles;
                const helve_quat turn = turn_by(axis, i * step_deg);
                host_move(r.host, eye_project(&r.eye, helve_rotate(turn, spoke)));
                assert_same_turn(turn_of_angles(angles, order),
                                 helve_quat_multiply(turn, turn_of_angles(start, order)), 1e-9);
                assert_no_jump(last, angles, order, fabs(step_deg));
            }
            const helve_vec3 slowly = angles;
            host_command(r.host, HELVE_COMMAND_CANCEL);
            assert_same_bits(angles, start);
            rig_type(&r, HELVE_ROTATE_Z, step_deg > 0 ? "1120" : "-1120");
            assert_vec3_near(angles, slowly, 1e-7);
            rig_close(&r);
        }
    }
}

TEST(a_turn_straight_through_gimbal_lock_goes_on_smoothly) {
    random_source source = {2};
    EACH_ORDER(order) {
        for (uint64_t n = 0; n < random_cases(4); n++) {
            const helve_vec3 locked = helve_with_component(
                random_point(&source, 180), axis_of_turn(order, 1), n % 2 ? 90 : -90);
            /* Well away from the locked axis, or the turn would only graze the lock. */
            const helve_vec3 pole = helve_axis(axis_of_turn(order, 2));
            const helve_vec3 axis = helve_normalize(
                helve_add_scaled(helve_normalize(helve_cross(pole, random_direction(&source))),
                                 pole, n < 2 ? 0 : 0.5));
            const helve_quat first =
                helve_quat_multiply(turn_by(axis, -50), turn_of_angles(locked, order));
            helve_vec3 angles = helve_quat_to_euler(first, order, NULL);
            rig r;
            open_on(&r, &angles, order, HELVE_SPACE_WORLD);
            const helve_vec3 spoke = grab_ring(&r, axis);
            for (int degrees = 10; degrees <= 800; degrees += 10) {
                const helve_vec3 last = angles;
                host_move(r.host, eye_project(&r.eye, helve_rotate(turn_by(axis, degrees), spoke)));
                assert_same_turn(turn_of_angles(angles, order),
                                 helve_quat_multiply(turn_by(axis, degrees), first), 1e-9);
                assert_vec3_near(angles, last, 25);
            }
            rig_close(&r);
        }
    }
}

TEST(a_turn_out_of_gimbal_lock_is_right_about_any_axis) {
    random_source source = {3};
    EACH_ORDER(order) {
        for (int n = 0; n < 12; n++) {
            const helve_vec3 start = helve_with_component(random_point(&source, 180),
                                                          axis_of_turn(order, 1), n % 2 ? 90 : 270);
            const helve_vec3 axis = n < 6 ? helve_axis(n / 2) : random_direction(&source);
            helve_vec3 angles = start;
            rig r;
            open_on(&r, &angles, order, HELVE_SPACE_WORLD);
            grab_ring(&r, axis);
            host_type(r.host, "-400");
            assert_same_turn(turn_of_angles(angles, order),
                             helve_quat_multiply(turn_by(axis, -400), turn_of_angles(start, order)),
                             1e-9);
            rig_close(&r);
        }
    }
}

TEST(a_typed_720_adds_two_turns_to_one_angle) {
    EACH_ORDER(order) {
        for (int axis = 0; axis < 3; axis++) {
            helve_vec3 angles = origin;
            rig r;
            open_on(&r, &angles, order, HELVE_SPACE_WORLD);
            rig_type(&r, (helve_gizmo_handle)(HELVE_ROTATE_X + axis), "720");
            assert_vec3_near(angles, helve_mul(helve_axis(axis), 720), 0);
            assert_true(host_last_event(r.host, HELVE_EVENT_FINISHED)->event.changed);
            rig_close(&r);
        }
    }
}

TEST(the_trackball_rolls_past_half_a_turn_without_a_jump) {
    random_source source = {4};
    EACH_ORDER(order) {
        const helve_vec3 start = random_point(&source, 80);
        helve_vec3 angles = start;
        rig r;
        open_on(&r, &angles, order, HELVE_SPACE_WORLD);
        rig_start(&r, HELVE_ROTATE_FREE, helve_v2(400, 300));
        for (int i = 1; i <= 150; i++) {
            const helve_vec3 last = angles;
            host_move(r.host, helve_v2(400 + 4 * i, 300 + 3 * i));
            assert_no_jump(last, angles, order, helve_degrees(5.0 / 80));
            assert_same_turn(turn_of_angles(angles, order),
                             helve_quat_multiply(helve_get_motion(r.host->ctx)->rotation,
                                                 turn_of_angles(start, order)),
                             1e-9);
        }
        host_move(r.host, helve_v2(400, 300));
        assert_same_bits(angles, start);
        rig_close(&r);
    }
}

/* Where the later turns take an angle's axis. */
static helve_vec3 gimbal_axis(helve_vec3 angles, helve_euler_order order, int turn) {
    helve_vec3 axis = helve_axis(axis_of_turn(order, turn));
    while (++turn < 3) {
        const int later = axis_of_turn(order, turn);
        axis = helve_rotate(turn_by(helve_axis(later), helve_component(angles, later)), axis);
    }
    return axis;
}

TEST(each_ring_of_the_gimbal_follows_the_pointer_and_edits_one_angle_also_in_lock_and_in_a_mirror) {
    random_source source = {5};
    EACH_ORDER(order) {
        for (int n = 0; n < 12; n++) {
            const int turn = n % 3;
            const int index = axis_of_turn(order, turn);
            helve_vec3 start = random_point(&source, 400);
            start = n < 6 ? start : helve_with_component(start, axis_of_turn(order, 1), 90);
            helve_vec3 angles = start;
            rig r;
            open_on(&r, &angles, order, HELVE_SPACE_GIMBAL);
            const double hand = n % 2 ? -1 : 1;
            r.objects[0].parent = helve_mat4_from_trs(
                &(helve_trs){origin, random_rotation(&source), {2 * hand, 2, 2}});
            const helve_vec3 axis = helve_normalize(
                helve_transform_vector(&r.objects[0].parent, gimbal_axis(start, order, turn)));
            rig_look(&r, eye_rolled(helve_mul(axis, 10), origin, helve_perpendicular(axis)));
            const helve_vec2 at = host_find_part(r.host, HELVE_ROTATE_X + (uint32_t)index);
            assert_true(host_press(r.host, at));
            rig_sweep(&r, origin, axis, eye_on_plane(&r.eye, at, origin, axis), helve_radians(800));
            assert_near(helve_component(angles, index), helve_component(start, index) + 800 * hand,
                        1e-8);
            const helve_vec3 others =
                helve_with_component(angles, index, helve_component(start, index));
            assert_same_bits(others, start);
            rig_close(&r);
        }
    }
}

TEST(the_gimbal_of_a_quaternion_or_a_matrix_changes_one_of_its_angles_in_that_order) {
    const helve_vec3 start = {20, -35, 50};
    EACH_ORDER(order) {
        for (int n = 0; n < 6; n++) {
            rig r;
            rig_open(&r, eye_oblique(), HELVE_MODE_ROTATE);
            r.options.space = HELVE_SPACE_GIMBAL;
            r.objects[0].trs = (helve_trs){{1, 0, 0}, turn_of_angles(start, order), {1, 2, 3}};
            helve_trs wanted = r.objects[0].trs;
            wanted.rotation =
                turn_of_angles(helve_add_scaled(start, helve_axis(n % 3), 200), order);
            if (n >= 3) {
                rig_use_matrix(&r, 0);
            }
            r.targets[0].euler_order = order;
            rig_type(&r, (helve_gizmo_handle)(HELVE_ROTATE_X + n % 3), "200");
            assert_mat4_near(rig_world(&r, 0), helve_mat4_from_trs(&wanted), 1e-12);
            rig_close(&r);
        }
    }
}

TEST(other_targets_turn_with_the_active_one_or_each_edits_its_own_angle) {
    const helve_vec3 starts[2] = {{10, 20, 30}, {-40, 15, 70}};
    for (int individual = 0; individual < 2; individual++) {
        helve_vec3 angles[2] = {starts[0], starts[1]};
        rig r;
        open_on(&r, &angles[0], HELVE_EULER_XYZ, HELVE_SPACE_GIMBAL);
        r.count = 2;
        r.targets[1].rotation = NULL;
        r.targets[1].euler = &angles[1];
        r.options.pivot = individual ? HELVE_PIVOT_INDIVIDUAL : HELVE_PIVOT_MEDIAN;
        rig_type(&r, HELVE_ROTATE_X, "25");
        assert_vec3_near(angles[1], helve_v3(-15, 15, 70), 0);
        const helve_vec3 axis = gimbal_axis(starts[individual ? 0 : 1], HELVE_EULER_XYZ, 0);
        assert_same_turn(
            turn_of_angles(angles[0], HELVE_EULER_XYZ),
            helve_quat_multiply(turn_by(axis, 25), turn_of_angles(starts[0], HELVE_EULER_XYZ)),
            1e-12);
        rig_close(&r);
    }
}

TEST(radians_in_floats_are_edited_and_events_restore_the_very_angles) {
    const float start[3] = {7.1F, -0.0F, 2.3F};
    float angles[3] = {start[0], start[1], start[2]};
    rig r;
    open_on(&r, NULL, HELVE_EULER_ZXY, HELVE_SPACE_GIMBAL);
    r.targets[0].euler_f = angles;
    r.targets[0].euler_in_radians = true;
    rig_type(&r, HELVE_TRANSLATE_X, "2");
    rig_type(&r, HELVE_SCALE_Y, "2");
    assert_memory_equal(angles, start, sizeof start);
    host_forget(r.host);
    rig_type(&r, HELVE_ROTATE_X, "540");
    const float turned[3] = {(float)((double)start[0] + 3 * HELVE_PI), start[1], start[2]};
    assert_memory_equal(angles, turned, sizeof turned);
    const host_event *finished = host_last_event(r.host, HELVE_EVENT_FINISHED);
    helve_value value = helve_event_before(&finished->event);
    assert_int_equal(value.type, HELVE_VALUE_EULER_TRS);
    value.bytes = finished->before;
    assert_int_equal(helve_store_target(r.host->ctx, &value, &r.targets[0]), HELVE_OK);
    assert_memory_equal(angles, start, sizeof start);
    value.bytes = finished->after;
    value.channels = HELVE_MODE_ROTATE;
    assert_int_equal(helve_store(r.host->ctx, &value, angles, sizeof angles), HELVE_OK);
    assert_memory_equal(angles, turned, sizeof turned);
    helve_store_target(r.host->ctx, &value, &r.targets[1]);
    assert_int_equal(host_take_error(r.host), HELVE_ERROR_INVALID_ARGUMENT);
    rig_close(&r);
}

TEST(a_change_of_order_cancels_and_bad_angles_are_refused) {
    helve_vec3 angles = {1, 2, 3};
    rig r;
    open_on(&r, &angles, HELVE_EULER_XYZ, HELVE_SPACE_GIMBAL);
    rig_start(&r, HELVE_ROTATE_X, helve_v2(200, 200));
    host_type(r.host, "5");
    r.targets[0].euler_order = HELVE_EULER_ZYX;
    host_settle(r.host);
    assert_true(host_last_event(r.host, HELVE_EVENT_FINISHED)->event.must_restore);
    rig_close(&r);
    helve_quat q = helve_quat_identity();
    assert_int_equal(helve_check_target(&(helve_target){.euler = &angles, .rotation = &q}, NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_int_equal(helve_check_target(&(helve_target){.euler = &angles, .euler_order = 6}, NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    angles.y = INFINITY;
    assert_int_equal(helve_check_target(&(helve_target){.euler = &angles}, NULL),
                     HELVE_ERROR_NOT_FINITE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_follow_three_turns_about_any_axis_without_a_jump_at_any_frame_rate),
        cmocka_unit_test(a_turn_straight_through_gimbal_lock_goes_on_smoothly),
        cmocka_unit_test(a_turn_out_of_gimbal_lock_is_right_about_any_axis),
        cmocka_unit_test(a_typed_720_adds_two_turns_to_one_angle),
        cmocka_unit_test(the_trackball_rolls_past_half_a_turn_without_a_jump),
        cmocka_unit_test(
            each_ring_of_the_gimbal_follows_the_pointer_and_edits_one_angle_also_in_lock_and_in_a_mirror),
        cmocka_unit_test(
            the_gimbal_of_a_quaternion_or_a_matrix_changes_one_of_its_angles_in_that_order),
        cmocka_unit_test(other_targets_turn_with_the_active_one_or_each_edits_its_own_angle),
        cmocka_unit_test(radians_in_floats_are_edited_and_events_restore_the_very_angles),
        cmocka_unit_test(a_change_of_order_cancels_and_bad_angles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
