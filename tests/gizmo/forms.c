#include "support/stage.h"

static const helve_vec3 place = {0.3, 0.2, -0.4};
static const helve_gizmo_options local = {.modes = HELVE_MODE_ALL, .space = HELVE_SPACE_LOCAL};

/* Takes X to Y, and leaves Z. */
static const helve_quat quarter = {0, 0, 0.70710678118654752, 0.70710678118654752};

static helve_status position(helve_context *ctx, void *value, const helve_handle_options *options) {
    (void)options;
    return helve_gizmo_position(ctx, STAGE_ID, quarter, value, &local);
}

static helve_status rotation(helve_context *ctx, void *value, const helve_handle_options *options) {
    (void)options;
    return helve_gizmo_rotation(ctx, STAGE_ID, place, value, &local);
}

static helve_status scale(helve_context *ctx, void *value, const helve_handle_options *options) {
    (void)options;
    return helve_gizmo_scale(ctx, STAGE_ID, place, quarter, value, &local);
}

TEST(the_position_form_has_only_arrows_and_follows_the_given_rotation) {
    for (int index = 0; index < STAGE_SHEARED; index++) { /* the gizmo's axes never are */
        helve_vec3 value = place;
        stage s;
        stage_open(&s, index, position, &value);
        assert_int_equal(stage_parts(&s) >> HELVE_ROTATE_X, 0);
        const helve_vec3 along = helve_v3(-1, 0, 0);
        stage_drag(&s, HELVE_TRANSLATE_Y, helve_add_scaled(place, along, 0.9),
                   helve_add_scaled(place, along, 2));
        assert_vec3_near(value, helve_add_scaled(place, along, 1.1), STAGE_EXACT);
        stage_close(&s);
    }
}

TEST(the_rotation_form_has_only_rings_and_turns_with_the_pointer) {
    EACH_STAGE(index) {
        const helve_vec3 z = helve_axis(2);
        helve_quat value = helve_quat_identity();
        stage s;
        stage_open(&s, index, rotation, &value);
        assert_int_equal(stage_parts(&s), 0x1FU << HELVE_ROTATE_X);
        const helve_vec3 middle = helve_transform_point(&s.scope, place);
        const helve_vec3 pressed = eye_on_plane(&s.eye, host_find_part(s.host, HELVE_ROTATE_Z),
                                                middle, helve_mat4_column(&s.scope, 2));
        /* Half a turn is the same in the scope and in the world, however that is stretched. */
        stage_swing(&s, HELVE_ROTATE_Z, place, z, stage_from_world(&s, helve_sub(pressed, middle)),
                    180);
        assert_vec3_near(helve_rotate(value, helve_axis(0)), helve_v3(-1, 0, 0), 1e-6);
        stage_close(&s);
    }
}

TEST(the_scale_form_has_only_scale_handles_and_scales_one_component) {
    EACH_STAGE(index) {
        helve_vec3 value = {1, 2, 3};
        stage s;
        stage_open(&s, index, scale, &value);
        assert_int_equal(stage_parts(&s) & ((1U << HELVE_SCALE_X) - 1), 0);
        const helve_vec2 foot = stage_px(&s, place);
        const helve_vec2 along =
            helve_vec2_sub(stage_px(&s, helve_add(place, helve_axis(2))), foot);
        const helve_vec2 from = host_find_part(s.host, HELVE_SCALE_Z);
        stage_press(&s, HELVE_SCALE_Z, from);
        host_move(s.host,
                  helve_vec2_add(from, helve_vec2_mul(along, 100 / helve_vec2_length(along))));
        assert_vec3_near(value, helve_v3(1, 2, 6), STAGE_EXACT);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_position_form_has_only_arrows_and_follows_the_given_rotation),
        cmocka_unit_test(the_rotation_form_has_only_rings_and_turns_with_the_pointer),
        cmocka_unit_test(the_scale_form_has_only_scale_handles_and_scales_one_component),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
