/* What one update changes: the solver's delta, and the gizmo's as a matrix. */
#include "support/check.h"
#include "support/rig.h"

TEST(the_matrices_of_all_frames_take_the_start_to_the_present_and_back_on_cancelling) {
    random_source source = {1};
    for (uint32_t n = 0; n < 4 * (HELVE_GIZMO_HANDLE_COUNT + 1); n++) {
        rig r;
        helve_mat4 delta;
        rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
        r.options.modes |= helve_bounds_mode(r.host->ctx);
        r.options.delta = &delta;
        r.count = 2;
        for (size_t i = 0; i < 2; i++) {
            r.objects[i].trs = random_pose(&source);
            r.objects[i].trs.translation = random_point(&source, 2);
        }
        if (n % 2) {
            rig_use_matrix(&r, 1);
        }
        const helve_mat4 start = rig_world(&r, 1);
        helve_mat4 followed = start;
        const uint32_t handle = n / 4 < HELVE_GIZMO_HANDLE_COUNT ? n / 4 : HELVE_BOUNDS_GRIP + 1;
        rig_start(&r, (helve_gizmo_handle)handle, helve_v2(460, 250));
        for (int frame = 1; frame <= 6; frame++) {
            helve_feed_move(r.host->ctx, 460 + 9 * frame, 250 + frame * frame);
            host_frame(r.host);
            followed = helve_mat4_multiply(&delta, &followed);
            assert_mat4_near(followed, rig_world(&r, 1), 1e-9);
        }
        assert_true(r.host->statuses & HELVE_CHANGED);
        host_frame(r.host);
        assert_mat4_near(delta, helve_mat4_identity(), 0);
        helve_feed_command(r.host->ctx, HELVE_COMMAND_CANCEL);
        host_frame(r.host);
        assert_mat4_near(helve_mat4_multiply(&delta, &followed), start, 1e-9);
        rig_close(&r);
    }
}

TEST(a_flattened_target_has_a_delta_too) {
    rig r;
    helve_mat4 delta;
    rig_open(&r, eye_flat(), HELVE_MODE_ROTATE);
    r.options.delta = &delta;
    r.objects[0].trs.scale.x = 0;
    rig_start(&r, HELVE_ROTATE_Z, helve_v2(480, 300));
    helve_feed_move(r.host->ctx, 400, 220);
    host_frame(r.host);
    assert_mat4_near(
        delta, turned_about(helve_mat4_identity(), helve_v3(0, 0, 0), helve_axis(2), HELVE_PI / 2),
        1e-12);
    rig_close(&r);
}

static helve_delta delta_after(rig *r, double x_px, double y_px) {
    helve_feed_move(r->host->ctx, x_px, y_px);
    host_frame(r->host);
    return helve_get_delta(r->host->ctx);
}

TEST(the_solvers_delta_is_one_frames_distance_angle_or_factor) {
    rig r;
    rig_open(&r, eye_flat(), HELVE_MODE_ALL);
    assert_near(helve_get_delta(r.host->ctx).factor, 1, 0);
    rig_start(&r, HELVE_TRANSLATE_X, helve_v2(450, 300));
    assert_vec3_near(delta_after(&r, 500, 300).offset, helve_v3(0.5, 0, 0), 1e-12);
    assert_vec3_near(delta_after(&r, 520, 300).offset, helve_v3(0.2, 0, 0), 1e-12);
    assert_vec3_near(delta_after(&r, 520, 300).offset, helve_v3(0, 0, 0), 0);
    helve_feed_command(r.host->ctx, HELVE_COMMAND_CANCEL);
    assert_vec3_near(delta_after(&r, 520, 300).offset, helve_v3(-0.7, 0, 0), 1e-12);

    rig_start(&r, HELVE_ROTATE_Z, helve_v2(480, 300));
    delta_after(&r, 400, 220);
    const helve_delta turn = delta_after(&r, 350, 250);
    assert_near(turn.angle_deg, 45, 1e-9);
    assert_same_turn(turn.rotation, helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 4), 1e-12);
    host_command(r.host, HELVE_COMMAND_CANCEL);

    rig_start(&r, HELVE_SCALE_X, helve_v2(450, 300));
    delta_after(&r, 550, 300);
    assert_near(delta_after(&r, 750, 300).factor, 4, 1e-9);
    rig_close(&r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_matrices_of_all_frames_take_the_start_to_the_present_and_back_on_cancelling),
        cmocka_unit_test(a_flattened_target_has_a_delta_too),
        cmocka_unit_test(the_solvers_delta_is_one_frames_distance_angle_or_factor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
