#include "support/shapes.h"
#include "support/stage.h"

static const helve_vec3 centre = {0.2, -0.1, 0.3};

static helve_status box_bounds(helve_context *ctx, void *value,
                               const helve_handle_options *options) {
    return helve_box_bounds(ctx, STAGE_ID, value, options);
}

static helve_status sphere_bounds(helve_context *ctx, void *value,
                                  const helve_handle_options *options) {
    return helve_sphere_bounds(ctx, STAGE_ID, value, options);
}

static helve_status capsule_bounds(helve_context *ctx, void *value,
                                   const helve_handle_options *options) {
    return helve_capsule_bounds(ctx, STAGE_ID, value, options);
}

static helve_vec3 out_of(uint32_t face, double distance) {
    return helve_add_scaled(centre, helve_axis((int)face / 2), face % 2 ? -distance : distance);
}

/* Between two distances from where the centre was at first. */
static void pull(stage *s, uint32_t face, double from, double to) {
    stage_drag(s, face, out_of(face, from), out_of(face, to));
}

static const helve_box_value a_box = {{0.2, -0.1, 0.3}, {2, 3, 4}};

TEST(each_face_of_a_box_moves_while_its_opposite_stays) {
    EACH_STAGE(index) {
        for (uint32_t face = 0; face < 6; face++) {
            const int axis = (int)face / 2;
            const double size = helve_component(a_box.size, axis);
            helve_box_value box = a_box;
            stage s;
            stage_open(&s, index, box_bounds, &box);
            pull(&s, face, size / 2, size / 2 + 0.6);
            assert_vec3_near(box.size, helve_with_component(a_box.size, axis, size + 0.6),
                             STAGE_EXACT);
            assert_vec3_near(box.centre, out_of(face, 0.3), STAGE_EXACT);
            stage_close(&s);
        }
    }
}

TEST(a_face_stops_at_its_opposite_and_can_leave_it_again) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 0, box_bounds, &box);
    pull(&s, HELVE_FACE_POSITIVE_X, 1, -3);
    assert_true(box.size.x == 0);
    assert_vec3_near(box.centre, out_of(HELVE_FACE_NEGATIVE_X, 1), 1e-15);
    pull(&s, HELVE_FACE_POSITIVE_X, -1, 0.5);
    assert_near(box.size.x, 1.5, STAGE_EXACT);
    stage_close(&s);
}

TEST(the_modifiers_take_effect_in_mid_drag_without_a_move) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 6, box_bounds, &box);
    stage_press(&s, HELVE_FACE_POSITIVE_X, stage_px(&s, out_of(0, 1)));
    host_move(s.host, stage_px(&s, out_of(0, 1.5)));
    host_hold(s.host, HELVE_MODIFIER_SYMMETRIC);
    assert_vec3_near(box.size, helve_v3(3, 3, 4), STAGE_EXACT);
    assert_same_bits(box.centre, a_box.centre);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL);
    assert_vec3_near(box.size, helve_v3(2.5, 3.75, 5), STAGE_EXACT);
    assert_vec3_near(box.centre, out_of(0, 0.25), STAGE_EXACT);
    host_hold(s.host, 0);
    assert_vec3_near(box.size, helve_v3(2.5, 3, 4), STAGE_EXACT);
    stage_close(&s);
}

TEST(the_key_that_keeps_proportions_does_not_also_slow_the_drag) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 0, box_bounds, &box);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL | HELVE_MODIFIER_PRECISE);
    pull(&s, HELVE_FACE_POSITIVE_X, 1, 2);
    assert_vec3_near(box.size, helve_v3(3, 4.5, 6), STAGE_EXACT);
    stage_close(&s);
}

TEST(a_locked_axis_has_no_faces_and_keeps_its_size) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 0, box_bounds, &box);
    s.options.locked_axes = 2;
    assert_int_equal(stage_parts(&s), 0x33);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL);
    pull(&s, HELVE_FACE_POSITIVE_X, 1, 2);
    assert_vec3_near(box.size, helve_v3(3, 3, 6), STAGE_EXACT);
    stage_close(&s);
}

TEST(in_proportion_the_first_axis_to_reach_its_limit_stops_them_all) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 0, box_bounds, &box);
    s.limits.size.z = helve_at_most(5);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL);
    pull(&s, HELVE_FACE_POSITIVE_X, 1, 3);
    assert_vec3_near(box.size, helve_v3(2.5, 3.75, 5), 0);
    stage_close(&s);
}

TEST(a_side_of_a_sphere_moves_while_its_opposite_stays_unless_it_is_symmetric) {
    EACH_STAGE(index) {
        for (uint32_t face = 0; face < 6; face++) {
            helve_sphere_value sphere = {centre, 1.5};
            stage s;
            stage_open(&s, index, sphere_bounds, &sphere);
            s.options.symmetric = true;
            pull(&s, face, 1.5, 2);
            assert_near(sphere.radius, 2, STAGE_EXACT);
            assert_same_bits(sphere.centre, centre);
            s.options.symmetric = false;
            pull(&s, face, 2, 1);
            assert_near(sphere.radius, 1.5, STAGE_EXACT);
            assert_vec3_near(sphere.centre, out_of(face, -0.5), STAGE_EXACT);
            stage_close(&s);
        }
    }
}

TEST(the_ends_of_a_capsule_set_its_height_and_its_sides_the_radius) {
    EACH_STAGE(index) {
        for (uint32_t face = 0; face < 6; face++) {
            const bool is_end = face / 2 == 1;
            helve_capsule_value capsule = {centre, 1, 4};
            stage s;
            stage_open(&s, index, capsule_bounds, &capsule);
            pull(&s, face, is_end ? 2 : 1, is_end ? 2.6 : 1.6);
            assert_near(capsule.radius, is_end ? 1 : 1.3, STAGE_EXACT);
            assert_near(capsule.height, is_end ? 4.6 : 4, STAGE_EXACT);
            assert_vec3_near(capsule.centre, out_of(face, 0.3), STAGE_EXACT);
            stage_close(&s);
        }
    }
}

TEST(a_capsule_is_never_shorter_than_it_is_wide) {
    helve_capsule_value capsule = {centre, 1, 4};
    stage s;
    stage_open(&s, 0, capsule_bounds, &capsule);
    stage_type(&s, HELVE_FACE_POSITIVE_Y, "1");
    assert_true(capsule.radius == 1 && capsule.height == 2);
    stage_type(&s, HELVE_FACE_POSITIVE_Z, "1.5");
    assert_true(capsule.radius == 1.5 && capsule.height == 3);
    s.limits.height = helve_at_most(3.5);
    stage_type(&s, HELVE_FACE_POSITIVE_X, "2");
    assert_true(capsule.radius == 1.75 && capsule.height == 3.5);
    stage_close(&s);
}

TEST(a_typed_radius_is_the_radius_whether_one_face_moves_or_both) {
    for (int symmetric = 0; symmetric < 2; symmetric++) {
        helve_capsule_value capsule = {centre, 1, 4};
        stage s;
        stage_open(&s, 0, capsule_bounds, &capsule);
        s.options.symmetric = symmetric;
        stage_type(&s, HELVE_FACE_POSITIVE_X, "0.3");
        assert_true(capsule.radius == 0.3 && capsule.height == 4);
        assert_near(capsule.centre.x, centre.x - (symmetric ? 0 : 0.7), 1e-12);
        stage_close(&s);
    }
}

TEST(a_capsule_keeps_its_proportions_on_request) {
    helve_capsule_value capsule = {centre, 1, 4};
    stage s;
    stage_open(&s, 0, capsule_bounds, &capsule);
    host_hold(s.host, HELVE_MODIFIER_PROPORTIONAL);
    stage_type(&s, HELVE_FACE_POSITIVE_Y, "1");
    assert_true(capsule.radius == 0.25 && capsule.height == 1);
    stage_close(&s);
}

static helve_status negative(helve_context *ctx, void *value, const helve_handle_options *options) {
    (void)value;
    return helve_box_bounds(ctx, 1, &(helve_box_value){centre, {1, 1, -1}}, options) &
           helve_sphere_bounds(ctx, 2, &(helve_sphere_value){centre, -1}, options) &
           helve_capsule_bounds(ctx, 3, &(helve_capsule_value){centre, 1, -1}, options) &
           helve_rectangle(ctx, 4, &(helve_rectangle_value){{0, 0}, {1, -1}}, options) &
           helve_cone(ctx, 5, centre, centre, &(helve_cone_value){10, 20, -1}, options);
}

TEST(negative_sizes_are_refused) {
    stage s;
    stage_open(&s, 0, negative, NULL);
    assert_true(s.host->status & HELVE_REFUSED);
    assert_int_equal(s.host->error_count, 5);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    stage_close(&s);
}

static int count_dim_lines(const host *h) {
    const helve_draw_list *list = host_layer(h, HELVE_LAYER_FOREGROUND);
    int count = 0;
    for (uint32_t i = 0; i < list->line_count; i++) {
        const helve_color color = record_paint(h, list->lines[i].paint)->color;
        count += color.g > 0.5 && color.a < 0.5;
    }
    return count;
}

TEST(a_box_dims_the_edges_that_a_solid_one_would_hide) {
    const struct {
        eye eye;
        int hidden;
    } cases[] = {{eye_oblique(), 3}, {eye_front(), 8}, {eye_at(centre, helve_v3(5, 0, 0)), 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        helve_box_value box = a_box;
        stage s;
        stage_open_from(&s, cases[i].eye, box_bounds, &box);
        assert_int_equal(count_dim_lines(s.host), cases[i].hidden);
        stage_close(&s);
    }
}

TEST(a_box_lights_the_face_that_is_dragged) {
    helve_box_value box = a_box;
    stage s;
    stage_open(&s, 0, box_bounds, &box);
    assert_true(expand_drawing(s.host).area == 0);
    stage_press(&s, HELVE_FACE_POSITIVE_X, stage_px(&s, out_of(HELVE_FACE_POSITIVE_X, 1)));
    host_move(s.host, stage_px(&s, out_of(HELVE_FACE_POSITIVE_X, 2)));
    const drawing all = expand_drawing(s.host);
    assert_near(all.area, 3 * 4, 1e-4);
    assert_near(all.triangles[0][0].x, centre.x + 2, 1e-5);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_face_of_a_box_moves_while_its_opposite_stays),
        cmocka_unit_test(a_face_stops_at_its_opposite_and_can_leave_it_again),
        cmocka_unit_test(the_modifiers_take_effect_in_mid_drag_without_a_move),
        cmocka_unit_test(the_key_that_keeps_proportions_does_not_also_slow_the_drag),
        cmocka_unit_test(a_locked_axis_has_no_faces_and_keeps_its_size),
        cmocka_unit_test(in_proportion_the_first_axis_to_reach_its_limit_stops_them_all),
        cmocka_unit_test(a_side_of_a_sphere_moves_while_its_opposite_stays_unless_it_is_symmetric),
        cmocka_unit_test(the_ends_of_a_capsule_set_its_height_and_its_sides_the_radius),
        cmocka_unit_test(a_capsule_is_never_shorter_than_it_is_wide),
        cmocka_unit_test(a_typed_radius_is_the_radius_whether_one_face_moves_or_both),
        cmocka_unit_test(a_capsule_keeps_its_proportions_on_request),
        cmocka_unit_test(negative_sizes_are_refused),
        cmocka_unit_test(a_box_dims_the_edges_that_a_solid_one_would_hide),
        cmocka_unit_test(a_box_lights_the_face_that_is_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
