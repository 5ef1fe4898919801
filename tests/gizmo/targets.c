/* Forms of storage, parents, many targets, and targets that are refused. */
#include "support/check.h"
#include "support/rig.h"

#include <string.h>

#define CASES 300

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec2 on_x = {480, 300};

static helve_mat4 sheared_parent(random_source *source) {
    const helve_trs outer = random_pose(source);
    const helve_trs inner = random_pose(source);
    const helve_mat4 a = helve_mat4_from_trs(&outer);
    const helve_mat4 b = helve_mat4_from_trs(&inner);
    return helve_mat4_multiply(&a, &b);
}

/* A rig whose first object has a random pose under a sheared parent. */
static void open_sheared(rig *r, random_source *source) {
    rig_open(r, eye_oblique(), HELVE_MODE_ALL);
    r->objects[0].trs = random_pose(source);
    r->objects[0].parent = sheared_parent(source);
}

TEST(a_matrix_turns_and_stretches_exactly_under_any_parent) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        random_source source = {seed};
        rig r;
        open_sheared(&r, &source);
        rig_use_matrix(&r, 0);
        const helve_vec3 pivot = rig_origin(&r, 0);
        helve_mat4 wanted = turned_about(rig_world(&r, 0), pivot, helve_axis(1), helve_radians(37));
        rig_type(&r, HELVE_ROTATE_Y, "37");
        assert_mat4_near(rig_world(&r, 0), wanted, 1e-11);
        for (int column = 0; column < 12; column += 4) {
            wanted.m[column] *= 2.5;
            wanted.m[column + 2] *= 2.5;
        }
        rig_type(&r, HELVE_SCALE_XZ, "2.5");
        assert_mat4_near(rig_world(&r, 0), wanted, 1e-11);
        const helve_mat4 basis = r.objects[0].matrix;
        rig_type(&r, HELVE_TRANSLATE_Z, "3");
        assert_vec3_near(rig_origin(&r, 0), helve_add(pivot, helve_v3(0, 0, 3)), 1e-11);
        assert_memory_equal(r.objects[0].matrix.m, basis.m, 12 * sizeof(double));
        rig_close(&r);
    }
}

TEST(a_matrix_that_must_not_shear_behaves_as_translation_rotation_and_scale) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        random_source source = {seed};
        rig separate;
        rig matrix;
        open_sheared(&separate, &source);
        rig_open(&matrix, eye_oblique(), HELVE_MODE_ALL);
        matrix.objects[0] = separate.objects[0];
        rig_use_matrix(&matrix, 0);
        matrix.targets[0].no_shear = true;
        for (int handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
            rig_type(&separate, (helve_gizmo_handle)handle, "1.25");
            rig_type(&matrix, (helve_gizmo_handle)handle, "1.25");
        }
        assert_mat4_near(rig_world(&matrix, 0), rig_world(&separate, 0), 1e-9);
        rig_close(&separate);
        rig_close(&matrix);
    }
}

TEST(under_a_stretched_parent_a_target_turns_by_the_angle_shown_and_keeps_its_scale) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        random_source source = {seed};
        rig r;
        open_sheared(&r, &source);
        const helve_trs start = r.objects[0].trs;
        rig_type(&r, HELVE_ROTATE_X, "50");
        const helve_quat turn =
            helve_quat_multiply(r.objects[0].trs.rotation, helve_quat_inverse(start.rotation));
        assert_near(2 * helve_degrees(acos(fabs(turn.w))), 50, 1e-9);
        assert_same_bits(r.objects[0].trs.scale, start.scale);
        assert_same_bits(r.objects[0].trs.translation, start.translation);
        /* What lies in the ring's plane stays in it, and goes round it the way of the ring. */
        helve_mat4 inverse;
        assert_true(helve_mat4_invert(&r.objects[0].parent, &inverse));
        const helve_vec3 spoke = helve_transform_vector(
            &r.objects[0].parent,
            helve_rotate(turn, helve_transform_vector(&inverse, helve_axis(1))));
        assert_near(spoke.x, 0, 1e-9);
        assert_true(spoke.z > 0);
        assert_true(r.host->statuses & HELVE_APPROXIMATE);
        rig_close(&r);
    }
}

TEST(an_exact_gizmo_refuses_to_turn_what_it_can_only_approximate) {
    rig r;
    open_sheared(&r, &(random_source){1});
    const helve_trs start = r.objects[0].trs;
    r.options.exact_only = true;
    rig_type(&r, HELVE_ROTATE_X, "50");
    assert_same_bits(r.objects[0].trs, start);
    assert_int_not_equal(host_take_error(r.host), HELVE_OK);
    rig_use_matrix(&r, 0);
    const helve_mat4 wanted = turned_about(rig_world(&r, 0), rig_origin(&r, 0), helve_axis(0), 1);
    host_forget(r.host);
    rig_type(&r, HELVE_ROTATE_X, "1 rad");
    assert_mat4_near(rig_world(&r, 0), wanted, 1e-9);
    assert_false(r.host->statuses & HELVE_APPROXIMATE);
    rig_close(&r);
}

static void drag_far_smaller(rig *r, helve_gizmo_handle handle) {
    rig_start(r, handle, helve_v2(400, 300));
    host_move(r->host, helve_v2(-9000, 300));
    host_command(r->host, HELVE_COMMAND_CONFIRM);
}

TEST(a_matrix_scales_one_column_in_local_space_and_stops_at_the_minimum) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_SCALE);
    rig_use_matrix(&r, 0);
    r.objects[0].matrix =
        helve_mat4_from_columns(helve_v3(0, 2, 0), helve_v3(-3, 0, 0), origin, origin);
    r.options.space = HELVE_SPACE_LOCAL;
    rig_type(&r, HELVE_SCALE_X, "2");
    rig_type(&r, HELVE_SCALE_Z, "4");
    assert_mat4_near(rig_world(&r, 0),
                     helve_mat4_from_columns(helve_v3(0, 4, 0), helve_v3(-3, 0, 0),
                                             helve_v3(0, 0, 0.004), origin),
                     1e-15);
    r.options.space = HELVE_SPACE_WORLD;
    drag_far_smaller(&r, HELVE_SCALE_X);
    assert_mat4_near(rig_world(&r, 0),
                     helve_mat4_from_columns(helve_v3(0, 4, 0), helve_v3(-0.001, 0, 0),
                                             helve_v3(0, 0, 0.004), origin),
                     1e-15);
    rig_close(&r);
}

typedef struct floats {
    float translation[3], rotation[4], scale[3], matrix[16];
    bool as_matrix;
} floats;

static helve_status edit_floats(host *h, void *user) {
    floats *f = user;
    const helve_gizmo_options options = {.modes = HELVE_MODE_ALL};
    const helve_mat4 parent = helve_mat4_from_trs(&(helve_trs){origin, {0, 0, 0, 1}, {2, 2, 2}});
    helve_set_matrix(h->ctx, &parent);
    return f->as_matrix
               ? helve_gizmo_matrix_f(h->ctx, 1, f->matrix, &options)
               : helve_gizmo_trs_f(h->ctx, 1, f->translation, f->rotation, f->scale, &options);
}

TEST(float_hosts_are_edited_in_place_under_the_scope_and_cancel_bit_for_bit) {
    for (int as_matrix = 0; as_matrix < 2; as_matrix++) {
        floats f = {{0, -0.0F, 0},
                    {0, 0.707F, 0, 0.707F},
                    {0.1F, 0.2F, 0.3F},
                    {0.1F, 0, 0, 0, 0, 0.2F, 0, 0, 0, 0, 0.3F, 0, 0, 0, 0, 1},
                    as_matrix};
        const floats start = f;
        host *h = host_open(eye_flat(), edit_floats, &f);
        for (int handle = 0; handle < HELVE_GIZMO_HANDLE_COUNT; handle++) {
            helve_start_gizmo_drag(h->ctx, 0, 1, (helve_gizmo_handle)handle, on_x);
            host_type(h, "3");
            assert_memory_not_equal(&f, &start, offsetof(floats, as_matrix));
            host_command(h, HELVE_COMMAND_CANCEL);
            assert_memory_equal(&f, &start, offsetof(floats, as_matrix));
        }
        host_forget(h);
        host_drag(h, helve_v2(520, 300), helve_v2(580, 300));
        floats wanted = start;
        *(as_matrix ? wanted.matrix + 12 : wanted.translation) = 0.3F;
        assert_memory_equal(&f, &wanted, offsetof(floats, as_matrix));
        assert_near(host_last_event(h, HELVE_EVENT_FINISHED)->event.world.m[12], 2 * (double)0.3F,
                    0);
        host_close(h);
    }
}

TEST(a_channel_that_the_target_lacks_is_never_edited) {
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_ALL);
    r.count = 2;
    r.objects[1].trs.translation.x = 2;
    r.targets[0].rotation = r.targets[1].rotation = NULL;
    r.targets[0].scale = r.targets[1].scale = NULL;
    rig_type(&r, HELVE_ROTATE_Z, "90");
    rig_type(&r, HELVE_SCALE_UNIFORM, "3");
    assert_mat4_near(
        rig_world(&r, 1),
        helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), helve_v3(1, 3, 0)),
        1e-15);
    rig_close(&r);
}

static void open_three(rig *r, helve_pivot pivot) {
    rig_open(r, eye_oblique(), HELVE_MODE_ALL);
    random_source source = {5};
    const helve_vec3 positions[] = {{0, 0, 0}, {3, 0, 0}, {6, 3, 0}};
    for (size_t i = 0; i < 3; i++) {
        r->objects[i].trs.translation = positions[i];
        r->objects[i].trs.rotation = i == 2 ? helve_quat_identity() : random_rotation(&source);
    }
    r->targets[2].bounds = (helve_bounds){{-1, -1, -1}, {2, 5, 3}};
    r->count = 3;
    r->options.pivot = pivot;
    r->options.active = 2;
    r->options.pivot_world = helve_v3(-1, -2, -3);
}

TEST(many_targets_turn_and_scale_as_one_about_each_pivot) {
    const helve_vec3 pivots[] = {{3, 1, 0}, {4, 4, 1}, {3, 0, 0}, {0, 0, 0}, {-1, -2, -3}};
    for (int pivot = HELVE_PIVOT_MEDIAN; pivot <= HELVE_PIVOT_CUSTOM; pivot++) {
        for (size_t i = 0; i < 3; i++) {
            rig r;
            open_three(&r, (helve_pivot)pivot);
            const helve_vec3 about =
                pivot == HELVE_PIVOT_INDIVIDUAL ? rig_origin(&r, i) : pivots[pivot];
            const helve_mat4 start = rig_world(&r, i);
            rig_start(&r, HELVE_SCALE_UNIFORM, on_x);
            host_type(r.host, "2");
            assert_vec3_near(rig_origin(&r, i), helve_lerp(about, helve_mat4_column(&start, 3), 2),
                             1e-13);
            assert_vec3_near(r.objects[i].trs.scale, helve_v3(2, 2, 2), 0);
            rig_type(&r, HELVE_ROTATE_X, "40");
            assert_mat4_near(rig_world(&r, i),
                             turned_about(start, about, helve_axis(0), helve_radians(40)), 1e-13);
            rig_close(&r);
        }
    }
}

TEST(about_their_own_origins_in_local_space_each_scales_its_own_component) {
    rig r;
    open_three(&r, HELVE_PIVOT_INDIVIDUAL);
    r.options.space = HELVE_SPACE_LOCAL;
    rig_type(&r, HELVE_SCALE_Y, "3");
    for (size_t i = 0; i < 3; i++) {
        assert_vec3_near(r.objects[i].trs.scale, helve_v3(1, 3, 1), 0);
    }
    rig_close(&r);
}

/* Object 1 is the child of 9, which is no target and is the child of object 3. */
static helve_id parent_of(void *user, helve_id object) {
    (void)user;
    return object == 1 ? 9 : object == 9 ? 3 : 0;
}

TEST(a_target_whose_ancestor_is_a_target_too_is_left_to_follow_it) {
    rig r;
    open_three(&r, HELVE_PIVOT_MEDIAN);
    r.options.parent_of = parent_of;
    const helve_trs child = r.objects[0].trs;
    rig_type(&r, HELVE_TRANSLATE_X, "2");
    assert_same_bits(r.objects[0].trs, child);
    assert_vec3_near(rig_origin(&r, 1), helve_v3(5, 0, 0), 0);
    assert_vec3_near(rig_origin(&r, 2), helve_v3(8, 3, 0), 0);
    assert_int_equal(r.host->event_counts[HELVE_EVENT_FINISHED], 2);
    rig_close(&r);
}

static void expect_refused(rig *r, helve_result code, const char *word) {
    const char *message = NULL;
    assert_int_equal(helve_check_target(&r->targets[0], &message), code);
    const rig_object before = r->objects[0];
    host_frame(r->host);
    assert_true(r->host->status & HELVE_REFUSED);
    assert_string_equal(r->host->message, message);
    assert_non_null(strstr(message, word));
    assert_false(host_press(r->host, on_x));
    rig_type(r, HELVE_TRANSLATE_X, "1");
    assert_same_bits(r->objects[0], before);
    assert_int_equal(r->host->event_count, 0);
    assert_true(host_draw_data_is_sound(r->host));
    assert_int_equal(host_take_error(r->host), code);
    rig_close(r);
}

TEST(a_target_that_cannot_be_edited_is_refused_with_a_code_and_a_sentence) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    r.objects[0].parent.m[5] = 0;
    expect_refused(&r, HELVE_ERROR_SINGULAR, "parent");
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    r.objects[0].trs.rotation.w = 0;
    expect_refused(&r, HELVE_ERROR_SINGULAR, "rotation");
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    r.targets[0].refusal = "The crate is simulated by physics.";
    expect_refused(&r, HELVE_ERROR_REFUSED, "physics");
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    r.targets[0].matrix = &r.objects[0].matrix;
    expect_refused(&r, HELVE_ERROR_INVALID_ARGUMENT, "either");
    rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
    rig_use_matrix(&r, 0);
    r.objects[0].matrix.m[3] = 4;
    expect_refused(&r, HELVE_ERROR_INVALID_ARGUMENT, "transposed");
}

TEST(any_number_of_a_target_that_is_not_finite_is_refused) {
    for (size_t i = 0; i < 2 * (10 + (size_t)16); i++) {
        const double bad = i % 2 ? NAN : INFINITY;
        rig r;
        rig_open(&r, eye_front(), HELVE_MODE_TRANSLATE);
        char *number = i / 2 < 10 ? (char *)&r.objects[0].trs + i / 2 * sizeof bad
                                  : (char *)&r.objects[0].parent.m[i / 2 - 10];
        memcpy(number, &bad, sizeof bad);
        expect_refused(&r, HELVE_ERROR_NOT_FINITE, "not finite");
    }
}

TEST(in_local_space_the_other_targets_stretch_along_the_active_ones_axis) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_SCALE);
    r.count = 2;
    r.options.space = HELVE_SPACE_LOCAL;
    r.objects[0].trs.rotation = helve_quat_from_axis_angle(helve_axis(2), HELVE_PI / 2);
    rig_type(&r, HELVE_SCALE_X, "3");
    assert_vec3_near(r.objects[0].trs.scale, helve_v3(1, 3, 1), 1e-14);
    assert_vec3_near(r.objects[1].trs.scale, helve_v3(3, 1, 1), 0);
    rig_close(&r);
}

TEST(targets_that_are_dragged_to_nothing_can_be_parted_again) {
    rig r;
    rig_open(&r, eye_front(), HELVE_MODE_SCALE);
    r.count = 2;
    r.objects[0].trs.translation.x = -1;
    r.objects[1].trs.translation.x = 1;
    drag_far_smaller(&r, HELVE_SCALE_UNIFORM);
    rig_type(&r, HELVE_SCALE_UNIFORM, "1000");
    assert_vec3_near(rig_origin(&r, 1), helve_v3(1, 0, 0), 1e-12);
    assert_vec3_near(r.objects[1].trs.scale, helve_v3(1, 1, 1), 1e-12);
    rig_close(&r);
}

TEST(a_float_target_moves_exactly_under_its_float_parent_which_is_left_alone) {
    static const float start[16] = {0, 2, 0, 0, -4, 1, 0, 0, 0, 0, -1, 0, 5, 6, 7, 1};
    float parent[16];
    memcpy(parent, start, sizeof parent);
    float translation[3] = {0, 0, 0};
    rig r;
    rig_open(&r, eye_oblique(), HELVE_MODE_TRANSLATE);
    r.targets[0] = (helve_target){.id = 1, .translation_f = translation, .parent_f = parent};
    rig_type(&r, HELVE_TRANSLATE_X, "2");
    assert_vec3_near(helve_vec3_from_floats(translation), helve_v3(0.25, -0.5, 0), 0);
    assert_same_bits(parent, start);
    rig_close(&r);
}

static helve_status edit_matrix(host *h, void *user) {
    return helve_gizmo_matrix(h->ctx, 1, user, NULL);
}

TEST(the_short_form_edits_a_matrix_of_doubles) {
    const helve_vec3 slanted = {1, 2, 0};
    helve_mat4 matrix = helve_mat4_from_columns(slanted, helve_axis(1), helve_axis(2), origin);
    host *h = host_open(eye_flat(), edit_matrix, &matrix);
    host_drag(h, on_x, helve_v2(630, 300));
    assert_mat4_near(
        matrix, helve_mat4_from_columns(slanted, helve_axis(1), helve_axis(2), helve_v3(1.5, 0, 0)),
        1e-14);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_turns_and_stretches_exactly_under_any_parent),
        cmocka_unit_test(a_matrix_that_must_not_shear_behaves_as_translation_rotation_and_scale),
        cmocka_unit_test(
            under_a_stretched_parent_a_target_turns_by_the_angle_shown_and_keeps_its_scale),
        cmocka_unit_test(an_exact_gizmo_refuses_to_turn_what_it_can_only_approximate),
        cmocka_unit_test(a_matrix_scales_one_column_in_local_space_and_stops_at_the_minimum),
        cmocka_unit_test(float_hosts_are_edited_in_place_under_the_scope_and_cancel_bit_for_bit),
        cmocka_unit_test(a_channel_that_the_target_lacks_is_never_edited),
        cmocka_unit_test(many_targets_turn_and_scale_as_one_about_each_pivot),
        cmocka_unit_test(about_their_own_origins_in_local_space_each_scales_its_own_component),
        cmocka_unit_test(a_target_whose_ancestor_is_a_target_too_is_left_to_follow_it),
        cmocka_unit_test(a_target_that_cannot_be_edited_is_refused_with_a_code_and_a_sentence),
        cmocka_unit_test(any_number_of_a_target_that_is_not_finite_is_refused),
        cmocka_unit_test(in_local_space_the_other_targets_stretch_along_the_active_ones_axis),
        cmocka_unit_test(targets_that_are_dragged_to_nothing_can_be_parted_again),
        cmocka_unit_test(a_float_target_moves_exactly_under_its_float_parent_which_is_left_alone),
        cmocka_unit_test(the_short_form_edits_a_matrix_of_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
