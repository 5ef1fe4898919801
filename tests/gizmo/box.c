/* The bounds mode. */
#include "support/check.h"
#include "support/depot.h"
#include "support/rig.h"

#include <stdlib.h>
#include <string.h>

#define GRIP(x, y, z) ((helve_gizmo_handle)(HELVE_BOUNDS_GRIP + (x) + 3 * (y) + 9 * (z)))

static const helve_bounds unit_cube = {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}};

/* Each object is a cube with sides of 2. */
static void open_box(rig *r, eye e) {
    rig_open(r, e, 0);
    r->options.modes = helve_bounds_mode(r->host->ctx);
    for (size_t i = 0; i < RIG_MAX_OBJECTS; i++) {
        r->targets[i].bounds = unit_cube;
        r->objects[i].trs.scale = helve_v3(2, 2, 2);
    }
    host_settle(r->host);
}

static void pull(rig *r, uint32_t grip, helve_vec3 from, helve_vec3 to) {
    assert_int_equal(host_hover(r->host, eye_project(&r->eye, from)), grip);
    assert_true(host_press(r->host, eye_project(&r->eye, from)));
    host_move(r->host, eye_project(&r->eye, to));
}

static void assert_pose(const rig *r, helve_vec3 translation, helve_vec3 scale) {
    assert_vec3_near(r->objects[0].trs.translation, translation, 1e-9);
    assert_vec3_near(r->objects[0].trs.scale, scale, 1e-9);
}

static void assert_readout(const rig *r, const char *wanted) {
    char text[64];
    helve_format_motion(r->host->ctx, text, sizeof text);
    assert_non_null(strstr(text, wanted));
}

static size_t count_grips(const rig *r) {
    host_settle(r->host);
    return helve_list_parts(r->host->ctx, 0, NULL, 0);
}

static helve_bounds world_box(const rig *r) {
    helve_bounds box = helve_bounds_empty();
    for (size_t i = 0; i < r->count; i++) {
        const helve_mat4 world = rig_world(r, i);
        box = helve_bounds_add_box(box, r->targets[i].bounds, &world);
    }
    return box;
}

TEST(a_box_has_26_grips_that_are_named_by_their_sides) {
    rig r;
    open_box(&r, eye_oblique());
    assert_int_equal(count_grips(&r), 26);
    assert_string_equal(helve_gizmo_handle_name(GRIP(1, 0, 0)), "bounds.+x");
    assert_string_equal(helve_gizmo_handle_name(GRIP(0, -1, 1)), "bounds.-y+z");
    assert_string_equal(helve_gizmo_handle_name(GRIP(-1, -1, -1)), "bounds.-x-y-z");
    assert_null(helve_gizmo_handle_name(HELVE_BOUNDS_GRIP));
    r.options.modes |= HELVE_MODE_TRANSLATE;
    assert_int_equal(count_grips(&r), 26 + 7);
    rig_close(&r);
}

TEST(any_grip_of_any_target_follows_the_pointer_and_the_opposite_one_stays) {
    random_source source = {1};
    for (uint64_t n = 0; n < random_cases(270); n++) {
        const int sides[3] = {(int)(n % 3) - 1, (int)(n / 3 % 3) - 1, (int)(n / 9 % 3) - 1};
        const helve_gizmo_handle grip = GRIP(sides[0], sides[1], sides[2]);
        if (grip == HELVE_BOUNDS_GRIP) {
            continue;
        }
        rig r;
        open_box(&r, eye_oblique());
        const helve_trs parent = random_pose(&source);
        r.objects[0].parent = helve_mat4_from_trs(&parent);
        r.objects[0].trs = random_pose(&source);
        const helve_trs start = r.objects[0].trs;
        if (n % 2) {
            rig_use_matrix(&r, 0);
        }
        const helve_vec3 middle = random_point(&source, 1);
        r.targets[0].bounds =
            (helve_bounds){helve_add(middle, unit_cube.min), helve_add(middle, unit_cube.max)};
        r.options.space = (helve_space)random_below(&source, 6);
        const helve_vec3 out = {sides[0] / 2.0, sides[1] / 2.0, sides[2] / 2.0};
        const bool is_corner = sides[0] && sides[1] && sides[2];
        const helve_vec3 growth = is_corner ? helve_v3(0.3, 0.3, 0.3) : random_point(&source, 0.6);
        const helve_vec3 moved = {out.x * (1 + growth.x), out.y * (1 + growth.y),
                                  out.z * (1 + growth.z)};
        const helve_mat4 before = rig_world(&r, 0);
        const helve_vec3 from = helve_transform_point(&before, helve_add(middle, out));
        const helve_vec3 to = helve_transform_point(&before, helve_add(middle, moved));
        /* From across the line, or above the plane, in which it moves. */
        const helve_vec3 along = helve_sub(to, from);
        const helve_vec3 other = helve_transform_vector(&before, out);
        const bool is_edge = !is_corner && abs(sides[0]) + abs(sides[1]) + abs(sides[2]) == 2;
        const helve_vec3 back =
            is_edge ? helve_normalize(helve_cross(along, other)) : helve_perpendicular(along);
        rig_look(&r, eye_rolled(helve_add_scaled(from, back, 8), from, helve_perpendicular(back)));
        rig_start(&r, grip, eye_project(&r.eye, from));
        host_move(r.host, helve_v2(420, 320));
        host_move(r.host, eye_project(&r.eye, to));
        const helve_mat4 after = rig_world(&r, 0);
        assert_vec3_near(helve_transform_point(&after, helve_add(middle, out)), to, 1e-9);
        assert_vec3_near(helve_transform_point(&after, helve_sub(middle, out)),
                         helve_transform_point(&before, helve_sub(middle, out)), 1e-9);
        assert_same_bits(r.objects[0].trs.rotation, start.rotation);
        host_command(r.host, HELVE_COMMAND_CANCEL);
        const helve_mat4 restored = rig_world(&r, 0);
        assert_same_bits(restored, before);
        rig_close(&r);
    }
}

TEST(the_modifiers_keep_the_centre_or_the_proportions_at_once) {
    rig r;
    open_box(&r, eye_oblique());
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(2, 0, 0));
    assert_pose(&r, helve_v3(0.5, 0, 0), helve_v3(3, 2, 2));
    host_hold(r.host, HELVE_MODIFIER_SYMMETRIC);
    assert_pose(&r, helve_v3(0, 0, 0), helve_v3(4, 2, 2));
    assert_readout(&r, "4");
    host_hold(r.host, HELVE_MODIFIER_PROPORTIONAL);
    assert_pose(&r, helve_v3(0.5, 0, 0), helve_v3(3, 3, 3));
    host_hold(r.host, 0);
    host_release(r.host);
    assert_pose(&r, helve_v3(0.5, 0, 0), helve_v3(3, 2, 2));
    const host_event *finished = host_last_event(r.host, HELVE_EVENT_FINISHED);
    assert_string_equal(finished->event.name, "Resize");
    helve_value value = helve_event_before(&finished->event);
    value.bytes = finished->before;
    helve_store_target(r.host->ctx, &value, r.targets);
    assert_pose(&r, helve_v3(0, 0, 0), helve_v3(2, 2, 2));
    rig_close(&r);
}

TEST(sizes_are_typed_and_snap_to_multiples_of_their_own_steps) {
    rig r;
    open_box(&r, eye_oblique());
    rig_type(&r, GRIP(0, -1, 0), "50 cm");
    assert_pose(&r, helve_v3(0, 0.75, 0), helve_v3(2, 0.5, 2));
    rig_type(&r, GRIP(1, 1, 1), "4");
    assert_pose(&r, helve_v3(1, 1, 1), helve_v3(4, 1, 4));
    rig_start(&r, GRIP(1, 0, 1), helve_v2(200, 200));
    host_command(r.host, HELVE_COMMAND_NEXT);
    host_type(r.host, "2");
    assert_pose(&r, helve_v3(1, 1, 0), helve_v3(4, 1, 2));
    host_hold(r.host, HELVE_MODIFIER_PROPORTIONAL);
    assert_pose(&r, helve_v3(0, 1, 0), helve_v3(2, 0.5, 2));
    host_command(r.host, HELVE_COMMAND_CONFIRM);
    r.options.step_size = helve_v3(0.7, 0, 0);
    host_hold(r.host, HELVE_MODIFIER_SNAP);
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 1, 0), helve_v3(2, 1, 0));
    assert_near(r.objects[0].trs.scale.x, 4 * 0.7, 0);
    rig_close(&r);
}

static bool snap_to_corner(void *user, const helve_snap_query *query, helve_vec3 *position,
                           helve_vec3 *normal) {
    (void)user, (void)query;
    *position = helve_v3(3.25, 7, -2);
    *normal = helve_axis(1);
    return true;
}

TEST(a_face_goes_level_with_what_the_scene_offers) {
    rig r;
    open_box(&r, eye_oblique());
    helve_get_settings(r.host->ctx)->snap_to_scene = snap_to_corner;
    r.options.snap_base = &(helve_vec3){9, 9, 9};
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(2, 0, 0));
    assert_vec3_near(world_box(&r).max, helve_v3(3.25, 1, 1), 0);
    rig_close(&r);
}

static void offer_post(void *user, const helve_feature_query *query, helve_features *features) {
    (void)user, (void)query;
    helve_offer_segment(features, helve_v3(2.25, -1, 1.5), helve_v3(2.25, 1.75, 1.5));
}

TEST(a_face_goes_level_with_a_feature) {
    rig r;
    open_box(&r, eye_oblique());
    helve_snap_to_features(r.host->ctx, offer_post, NULL);
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(2.27, 1.77, 1.5));
    assert_vec3_near(world_box(&r).max, helve_v3(2.25, 1, 1), 1e-12);
    assert_vec3_near(world_box(&r).min, helve_v3(-1, -1, -1), 1e-12);
    rig_close(&r);
}

TEST(a_face_stops_before_the_opposite_one_and_at_each_kind_of_limit) {
    const helve_limits limits[] = {{.size.x = helve_at_most(2.5)},
                                   {.scale.x = helve_at_most(2.5)},
                                   {.position.x = helve_at_most(0.25)}};
    for (int i = 0; i < 6; i++) {
        rig r;
        open_box(&r, eye_oblique());
        r.options.limits = &limits[i / 2];
        host_hold(r.host, i % 2 ? HELVE_MODIFIER_PROPORTIONAL : 0);
        pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(3, 0, 0));
        assert_pose(&r, helve_v3(0.25, 0, 0), helve_v3(2.5, i % 2 ? 2.5 : 2, i % 2 ? 2.5 : 2));
        assert_readout(&r, "2.5");
        host_move(r.host, eye_project(&r.eye, helve_v3(-3, 0, 0)));
        assert_near(r.objects[0].trs.scale.x, 0.001, 1e-12);
        assert_near(world_box(&r).min.x, -1, 1e-12);
        rig_close(&r);
    }
}

TEST(locks_overrides_and_flat_sides_take_their_grips_away) {
    rig r;
    open_box(&r, eye_oblique());
    r.options.locked_scale = 2;
    assert_int_equal(count_grips(&r), 8);
    host_hold(r.host, HELVE_MODIFIER_PROPORTIONAL);
    rig_type(&r, GRIP(1, 0, 0), "3");
    assert_pose(&r, helve_v3(0.5, 0, 0), helve_v3(3, 2, 3));
    rig_start(&r, GRIP(0, 1, 0), helve_v2(200, 200));
    assert_false(helve_is_dragging(r.host->ctx));
    r.options.locked_translation = 1;
    assert_int_equal(count_grips(&r), 2);
    r.options.overrides = &(helve_gizmo_override){.handle = GRIP(0, 0, 1), .disabled = true};
    r.options.override_count = 1;
    assert_int_equal(count_grips(&r), 1);
    r.options = (helve_gizmo_options){.modes = r.options.modes};
    r.targets[0].bounds.min.z = r.targets[0].bounds.max.z = 0;
    assert_int_equal(count_grips(&r), 8);
    r.targets[0].bounds = (helve_bounds){0};
    assert_int_equal(count_grips(&r), 0);
    rig_close(&r);
}

TEST(seen_along_an_axis_it_is_a_rectangle_whose_corners_move_freely) {
    rig r;
    open_box(&r, eye_flat());
    assert_int_equal(count_grips(&r), 8);
    pull(&r, GRIP(1, 1, 0), helve_v3(1, 1, 0), helve_v3(2, 0.5, 0));
    assert_pose(&r, helve_v3(0.5, -0.25, 0), helve_v3(3, 1.5, 2));
    rig_close(&r);
}

TEST(several_targets_fill_the_new_box_however_they_are_turned) {
    random_source source = {2};
    for (int n = 0; n < 60; n++) {
        rig r;
        open_box(&r, eye_oblique());
        r.count = 3;
        for (size_t i = 0; i < 3; i++) {
            r.objects[i].trs = random_pose(&source);
            r.objects[i].trs.translation.x = 4.0 * (double)i;
        }
        rig_use_matrix(&r, (size_t)n % 3);
        r.targets[n % 3].bounds = unit_cube;
        const helve_bounds before = world_box(&r);
        rig_type(&r, GRIP(n % 2 ? 1 : -1, 0, 0), n % 4 < 2 ? "20" : "6");
        const helve_bounds after = world_box(&r);
        assert_near(after.max.x - after.min.x, n % 4 < 2 ? 20 : 6, 1e-9);
        assert_near(n % 2 ? after.min.x : after.max.x, n % 2 ? before.min.x : before.max.x, 1e-9);
        rig_close(&r);
    }
}

TEST(leaving_the_mode_cancels_and_a_steady_drag_allocates_nothing) {
    rig r;
    open_box(&r, eye_oblique());
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(2, 0, 0));
    const long allocations = r.host->allocations;
    host_move(r.host, eye_project(&r.eye, helve_v3(2.5, 0, 0)));
    assert_int_equal(r.host->allocations, allocations);
    r.options.modes = HELVE_MODE_SCALE;
    host_settle(r.host);
    assert_true(r.host->statuses & HELVE_CANCELLED);
    assert_pose(&r, helve_v3(0, 0, 0), helve_v3(2, 2, 2));
    rig_close(&r);
}

static uint32_t count_faint_lines(const rig *r) {
    const helve_draw_data *data = helve_get_draw_data(r->host->ctx, 0);
    const helve_draw_list *list = host_layer(r->host, HELVE_LAYER_FOREGROUND);
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->line_count; i++) {
        count += data->paints[list->lines[i].paint].color.a < 1;
    }
    return count;
}

TEST(the_three_edges_at_the_far_corner_are_dimmed) {
    rig r;
    open_box(&r, eye_oblique());
    helve_get_style(r.host->ctx)->cap_edge_px = 0;
    host_settle(r.host);
    assert_int_equal(count_faint_lines(&r), 3);
    rig_close(&r);
}

TEST(the_bit_of_another_context_is_reported) {
    helve_context *other = helve_create(NULL);
    rig r;
    rig_open(&r, eye_oblique(), helve_bounds_mode(other));
    assert_true(r.host->status & HELVE_REFUSED);
    assert_non_null(strstr(r.host->message, "helve_bounds_mode"));
    host_take_error(r.host);
    rig_close(&r);
    helve_destroy(other);
}

TEST(bounds_that_are_not_finite_and_a_grips_offset_are_refused) {
    rig r;
    open_box(&r, eye_oblique());
    pull(&r, GRIP(1, 0, 0), helve_v3(1, 0, 0), helve_v3(2, 0, 0));
    r.targets[0].bounds.max.y = INFINITY;
    assert_int_equal(count_grips(&r), 0);
    assert_int_equal(host_take_error(r.host), HELVE_ERROR_NOT_FINITE);
    assert_pose(&r, helve_v3(0, 0, 0), helve_v3(2, 2, 2));
    r.targets[0].bounds = helve_bounds_empty();
    host_settle(r.host);
    assert_int_equal(host_take_error(r.host), HELVE_OK);
    r.options.overrides =
        &(helve_gizmo_override){.handle = GRIP(0, 0, 1), .offset = &r.objects[1].trs};
    r.options.override_count = 1;
    host_settle(r.host);
    assert_int_equal(host_take_error(r.host), HELVE_ERROR_INVALID_ARGUMENT);
    rig_close(&r);
}

static helve_status show_through_visualizers(host *h, void *user) {
    depot *s = user;
    const helve_target target = {
        .translation = &s->object.translation, .scale = &s->object.scale, .bounds = unit_cube};
    s->options.modes = helve_bounds_mode(h->ctx);
    return helve_visualizers_gizmo(s->visualizers, DEPOT_GIZMO, &target, 1, &s->options);
}

TEST(the_visualizers_pass_it_on) {
    depot *s = depot_open(eye_flat());
    s->object = helve_trs_identity();
    s->h->scene = show_through_visualizers;
    s->h->user = s;
    host_settle(s->h);
    host_drag(s->h, flat_px(0.5, 0), flat_px(1.5, 0));
    assert_vec3_near(s->object.scale, helve_v3(2, 1, 1), 1e-12);
    depot_close(s);
}

TEST(selected_sub_objects_have_no_box_and_get_arrows) {
    depot *s = depot_open_dots(&dots_visualizer);
    s->options.modes = helve_bounds_mode(s->h->ctx);
    depot_tap(s, 2, 0);
    depot_find_gizmo(s, HELVE_TRANSLATE_Y);
    depot_close(s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_has_26_grips_that_are_named_by_their_sides),
        cmocka_unit_test(any_grip_of_any_target_follows_the_pointer_and_the_opposite_one_stays),
        cmocka_unit_test(the_modifiers_keep_the_centre_or_the_proportions_at_once),
        cmocka_unit_test(sizes_are_typed_and_snap_to_multiples_of_their_own_steps),
        cmocka_unit_test(a_face_goes_level_with_what_the_scene_offers),
        cmocka_unit_test(a_face_goes_level_with_a_feature),
        cmocka_unit_test(a_face_stops_before_the_opposite_one_and_at_each_kind_of_limit),
        cmocka_unit_test(locks_overrides_and_flat_sides_take_their_grips_away),
        cmocka_unit_test(seen_along_an_axis_it_is_a_rectangle_whose_corners_move_freely),
        cmocka_unit_test(several_targets_fill_the_new_box_however_they_are_turned),
        cmocka_unit_test(leaving_the_mode_cancels_and_a_steady_drag_allocates_nothing),
        cmocka_unit_test(the_three_edges_at_the_far_corner_are_dimmed),
        cmocka_unit_test(the_bit_of_another_context_is_reported),
        cmocka_unit_test(bounds_that_are_not_finite_and_a_grips_offset_are_refused),
        cmocka_unit_test(the_visualizers_pass_it_on),
        cmocka_unit_test(selected_sub_objects_have_no_box_and_get_arrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
