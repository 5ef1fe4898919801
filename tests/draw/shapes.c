/* Round shapes, arcs and boxes, by their lengths, areas and extents. */
#include "support/shapes.h"

#define PI HELVE_PI

static const helve_vec3 from = {0.5, -1, 0.25};
static const helve_vec3 axis = {0.6, 0.8, 0};

typedef struct measures {
    double length, area;
} measures;

/* Every shape has radius 1 and, if it has a height, 2. */
static measures draw_and_work_out(helve_context *ctx, shape which, helve_fill fill) {
    const helve_vec3 to = helve_add_scaled(from, axis, 2);
    switch (which) {
    case SHAPE_CIRCLE:
        helve_draw_circle(ctx, from, axis, 1, fill);
        return (measures){2 * PI, PI};
    case SHAPE_SPHERE:
        helve_draw_sphere(ctx, from, 1, fill);
        return (measures){6 * PI, 4 * PI};
    case SHAPE_CYLINDER:
        helve_draw_cylinder(ctx, from, to, 1, fill);
        return (measures){4 * PI + 8, 6 * PI};
    case SHAPE_CONE:
        helve_draw_cone(ctx, from, to, 1, fill);
        return (measures){2 * PI + 4 * sqrt(5), PI + PI * sqrt(5)};
    case SHAPE_CAPSULE:
        helve_draw_capsule(ctx, from, to, 1, fill);
        return (measures){8 * PI + 8, 8 * PI};
    case SHAPE_RECTANGLE:
        helve_draw_rectangle(ctx, from, axis, helve_v3(0, 0, 2), fill);
        return (measures){12, 8};
    default:
        helve_draw_box(ctx, from, (helve_quat){1, 2, 3, 4}, helve_v3(0.5, 1, 1.5), fill);
        return (measures){24, 22};
    }
}

TEST(wires_have_their_true_length_and_solids_their_true_area) {
    const shape shapes[] = {SHAPE_CIRCLE,  SHAPE_SPHERE,    SHAPE_CYLINDER, SHAPE_CONE,
                            SHAPE_CAPSULE, SHAPE_RECTANGLE, SHAPE_BOX};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
            host *h = canvas_open(eye_oblique());
            const measures wanted = draw_and_work_out(h->ctx, shapes[i], fill);
            const helve_draw_list *list = canvas_end(h);
            const drawing d = expand_drawing(h);
            assert_near(d.length, fill == HELVE_SOLID ? 0 : wanted.length, wanted.length / 500);
            assert_near(d.area, fill == HELVE_WIRE ? 0 : wanted.area, wanted.area / 300);
            assert_int_equal(count_records(list), list->instance_count);
            host_close(h);
        }
    }
}

/* From the surface of the capsule about the segment of length 2. */
static double off_capsule(helve_vec3 point) {
    const double along = helve_clamp(helve_dot(helve_sub(point, from), axis), 0, 2);
    return helve_length(helve_sub(point, helve_add_scaled(from, axis, along))) - 1;
}

TEST(every_vertex_of_a_capsule_lies_on_its_surface) {
    host *h = canvas_open(eye_oblique());
    draw_and_work_out(h->ctx, SHAPE_CAPSULE, HELVE_OUTLINED);
    canvas_end(h);
    const drawing d = expand_drawing(h);
    for (size_t i = 0; i < d.line_count; i++) {
        assert_near(off_capsule(d.lines[i][0]), 0, 1e-5);
    }
    for (size_t i = 0; i < d.triangle_count; i++) {
        assert_near(off_capsule(d.triangles[i][1]), 0, 1e-5);
    }
    assert_vec3_near(d.bounds.max, helve_v3(2.7, 1.6, 1.25), 0.01);
    assert_vec3_near(d.bounds.min, helve_v3(-0.5, -2, -0.75), 0.01);
    host_close(h);
}

TEST(a_cone_points_at_its_apex_and_a_box_turns_and_follows_the_scope) {
    host *h = canvas_open(eye_oblique());
    helve_draw_cone(h->ctx, helve_v3(0, 1, 0), helve_v3(0, -2, 0), 0.5, HELVE_SOLID);
    canvas_end(h);
    assert_vec3_near(expand_drawing(h).bounds.min, helve_v3(-0.5, -2, -0.5), 1e-5);
    assert_vec3_near(expand_drawing(h).bounds.max, helve_v3(0.5, 1, 0.5), 1e-5);
    helve_begin(h->ctx, &h->view);
    const helve_mat4 stretch =
        helve_mat4_from_trs(&(helve_trs){{0, 0, 1}, {0, 0, 0, 1}, {-2, 1, 1}});
    helve_set_matrix(h->ctx, &stretch);
    helve_draw_box(h->ctx, helve_axis(0), helve_quat_from_axis_angle(helve_axis(2), PI / 2),
                   helve_v3(1, 2, 3), HELVE_WIRE);
    canvas_end(h);
    assert_vec3_near(expand_drawing(h).bounds.min, helve_v3(-6, -1, -2), 1e-5);
    assert_vec3_near(expand_drawing(h).bounds.max, helve_v3(2, 1, 4), 1e-5);
    host_close(h);
}

TEST(an_arc_turns_from_its_spoke_about_its_normal_by_at_most_a_turn) {
    const double angles[] = {1, -2.5, PI, -PI, 5, 9};
    for (size_t i = 0; i < sizeof angles / sizeof *angles; i++) {
        const double turn = fmin(angles[i], 2 * PI);
        const eye e = eye_front();
        host *h = canvas_open(e);
        helve_draw_arc(h->ctx, from, helve_v3(0, 0, 3), helve_v3(2, 0, 0), angles[i], HELVE_WIRE);
        helve_draw_arc(h->ctx, from, helve_v3(0, 0, 3), helve_v3(2, 0, 0), angles[i], HELVE_SOLID);
        canvas_end(h);
        const drawing d = expand_drawing(h);
        assert_vec3_near(d.lines[0][0], helve_add(from, helve_v3(2, 0, 0)), 1e-5);
        assert_vec3_near(d.lines[d.line_count - 1][1],
                         helve_add(from, helve_v3(2 * cos(turn), 2 * sin(turn), 0)),
                         eye_pixel(&e, from) / 6);
        assert_true((d.lines[0][1].y > from.y) == (turn > 0));
        assert_near(d.length, 2 * fabs(turn), 0.01);
        assert_near(d.area, 2 * fabs(turn), 0.02);
        host_close(h);
    }
}

TEST(circles_and_arcs_stray_under_a_sixth_of_a_pixel_with_few_segments_to_spare) {
    for (int view = 0; view < 4; view++) {
        for (int size = 0; size < 7; size++) {
            const eye e = view % 2 ? eye_flat() : eye_front();
            const helve_vec3 centre = {0, 0, 0};
            const double radius = 0.05 * (1 << size);
            const double radius_px = radius / eye_pixel(&e, centre);
            const double turn = view < 2 ? 2 * PI : 5;
            /* Half of the size comes from the scope. */
            const helve_mat4 twice =
                helve_mat4_from_trs(&(helve_trs){centre, {0, 0, 0, 1}, {2, 2, 2}});
            host *h = canvas_open(e);
            helve_set_matrix(h->ctx, &twice);
            helve_draw_arc(h->ctx, centre, helve_axis(2), helve_v3(radius / 2, 0, 0), turn,
                           HELVE_WIRE);
            canvas_end(h);
            const double needed = turn / (2 * acos(1 - 1 / (6 * radius_px)));
            assert_in_range(expand_drawing(h).line_count, (size_t)ceil(needed),
                            (size_t)(2.7 * needed));
            host_close(h);
        }
    }
}

TEST(a_circle_ends_exactly_where_it_starts_so_that_its_seam_blends_once) {
    host *h = canvas_open(eye_front());
    helve_draw_circle(h->ctx, from, axis, 1, HELVE_WIRE);
    canvas_end(h);
    const drawing d = expand_drawing(h);
    assert_same_bits(d.lines[0][0], d.lines[d.line_count - 1][1]);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wires_have_their_true_length_and_solids_their_true_area),
        cmocka_unit_test(every_vertex_of_a_capsule_lies_on_its_surface),
        cmocka_unit_test(a_cone_points_at_its_apex_and_a_box_turns_and_follows_the_scope),
        cmocka_unit_test(an_arc_turns_from_its_spoke_about_its_normal_by_at_most_a_turn),
        cmocka_unit_test(
            circles_and_arcs_stray_under_a_sixth_of_a_pixel_with_few_segments_to_spare),
        cmocka_unit_test(a_circle_ends_exactly_where_it_starts_so_that_its_seam_blends_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
