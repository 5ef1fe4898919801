/* In the flat view a unit is 100 px, and the origin is at (400, 300). */
#include "support/check.h"
#include "support/eye.h"

#include <helve/measure.h>

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec3 x = {1, 0, 0};
static const helve_vec3 y = {0, 1, 0};
static const helve_vec3 z = {0, 0, 1};

static helve_camera camera_of(eye e) {
    const helve_view view = eye_view(&e);
    helve_camera camera;
    assert_int_equal(helve_camera_from_view(&view, &camera, NULL), HELVE_OK);
    return camera;
}

static helve_vec2 at(double right, double up) {
    return helve_v2(400 + 100 * right, 300 - 100 * up);
}

static void assert_found(helve_nearest found, double distance_px, helve_vec3 position,
                         double parameter) {
    assert_near(found.distance_px, distance_px, 1e-6);
    assert_vec3_near(found.position_world, position, 1e-6);
    assert_near(found.parameter, parameter, 1e-6);
}

TEST(lines_give_their_distance_nearest_point_and_parameter) {
    const helve_camera c = camera_of(eye_flat());
    const helve_vec3 path[3] = {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}};
    assert_found(helve_measure_point(&c, at(1.3, 0.4), x), 50, x, 0);
    assert_found(helve_measure_segment(&c, at(0.5, 1), origin, path[1]), 100, helve_v3(0.5, 0, 0),
                 0.25);
    assert_found(helve_measure_segment(&c, at(2.3, 0.4), origin, path[1]), 50, path[1], 1);
    assert_found(helve_measure_polyline(&c, at(1.4, 1.6), path, 3, false), 60, helve_v3(2, 1.6, 0),
                 1.8);
    assert_found(helve_measure_polyline(&c, at(1.4, 1.6), path, 3, true), sqrt(200),
                 helve_v3(1.5, 1.5, 0), 2.25);
    assert_found(helve_measure_circle(&c, at(0.3, 0.4), origin, z, 2), 150, helve_v3(1.2, 1.6, 0),
                 0);
    assert_found(helve_measure_arc(&c, at(0, -3), origin, z, x, -2), 200, helve_v3(0, -1, 0),
                 HELVE_PI / 4);
    assert_found(helve_measure_arc(&c, at(1, 3), origin, z, x, -2), 300, x, 0);
}

TEST(filled_shapes_are_at_no_distance_inside_and_at_that_of_their_outline_outside) {
    const helve_camera c = camera_of(eye_flat());
    const helve_quat eighth = helve_quat_from_axis_angle(z, HELVE_PI / 4);
    assert_found(helve_measure_disc(&c, at(0.3, 0.4), origin, z, 1), 0, helve_v3(0.3, 0.4, 0), 0);
    assert_near(helve_measure_disc(&c, at(0.3, 0.4), origin, y, 1).distance_px, 40, 1e-6);
    assert_near(helve_measure_rectangle(&c, at(-0.9, 0.7), origin, x, y).distance_px, 0, 1e-6);
    assert_near(helve_measure_rectangle(&c, at(-1.3, 1.4), origin, x, y).distance_px, 50, 1e-6);
    assert_near(helve_measure_box(&c, at(2, 0), origin, eighth, helve_v3(1, 1, 1)).distance_px,
                200 - 100 * sqrt(2), 1e-6);
    assert_near(helve_measure_cylinder(&c, at(0.5, 0.45), origin, x, 0.5).distance_px, 0, 1e-6);
    assert_near(helve_measure_cylinder(&c, at(1.3, 0.9), origin, x, 0.5).distance_px, 50, 1e-6);
    assert_near(helve_measure_cone(&c, at(1, 1), origin, y, 1).distance_px, 50 * sqrt(2), 1e-6);
}

TEST(what_is_behind_the_camera_is_clipped) {
    const eye e = eye_front();
    const helve_camera c = camera_of(e);
    const helve_vec3 behind = {1, 0, 20};
    assert_true(isinf(helve_measure_point(&c, at(0, 0), behind).distance_px));
    assert_true(isinf(helve_measure_disc(&c, at(0, 0), behind, z, 5).distance_px));
    assert_found(helve_measure_segment(&c, eye_project(&e, helve_v3(1, 0, 8)), x, behind), 0,
                 helve_v3(1, 0, 8), 0.4);
    assert_near(helve_measure_segment(&c, at(-1, 0), x, behind).distance_px,
                eye_project(&e, x).x - 300, 1e-6);
    assert_near(helve_measure_cylinder(&c, at(4, 3), origin, helve_v3(0, 0, 20), 1).distance_px, 0,
                0);
}

/* The least distance to the straight lines of the side of a round solid of radius 1. */
static double outline_by_samples(const eye *e, helve_vec2 pointer, helve_vec3 axis,
                                 double end_radius) {
    const int samples = 1500;
    const helve_vec3 u = helve_perpendicular(axis);
    const helve_vec3 v = helve_cross(helve_normalize(axis), u);
    double least = INFINITY;
    for (int i = 0; i < samples; i++) {
        const double angle = 2 * HELVE_PI * i / samples;
        const helve_vec3 out = helve_add_scaled(helve_mul(u, cos(angle)), v, sin(angle));
        const helve_vec2 foot = eye_project(e, out);
        const helve_vec2 along =
            helve_vec2_sub(eye_project(e, helve_add_scaled(axis, out, end_radius)), foot);
        const helve_vec2 offset = helve_vec2_sub(pointer, foot);
        const double t =
            helve_clamp(helve_vec2_dot(offset, along) / helve_vec2_dot(along, along), 0, 1);
        least = fmin(least, helve_vec2_length(helve_vec2_sub(offset, helve_vec2_mul(along, t))));
    }
    return least;
}

TEST(cones_and_cylinders_are_measured_by_their_true_outlines_from_any_camera) {
    random_source source = {5};
    for (int round = 0; round < 200; round++) {
        const eye e = eye_random(&source, origin);
        const helve_camera c = camera_of(e);
        const helve_vec3 axis = helve_mul(random_direction(&source), 1.5);
        const helve_vec2 outside = eye_project(
            &e, helve_mul(helve_normalize(helve_cross(e.forward, random_direction(&source))), 3));
        const helve_vec2 inside = eye_project(
            &e, helve_add_scaled(helve_mul(axis, 0.5), helve_perpendicular(axis), 0.49));
        assert_near(helve_measure_cylinder(&c, outside, origin, axis, 1).distance_px,
                    outline_by_samples(&e, outside, axis, 1), 0.01);
        assert_near(helve_measure_cone(&c, outside, origin, axis, 1).distance_px,
                    outline_by_samples(&e, outside, axis, 0), 0.01);
        assert_near(helve_measure_cone(&c, inside, origin, axis, 1).distance_px, 0, 1e-6);
    }
}

/* The parabola y = x^2 from -1 to 1. */
static const helve_vec3 parabola[4] = {
    {-1, 1, 0}, {-1.0 / 3, -1.0 / 3, 0}, {1.0 / 3, -1.0 / 3, 0}, {1, 1, 0}};

TEST(the_closest_point_of_a_bezier_is_found_in_space_and_on_the_screen) {
    const helve_camera c = camera_of(eye_flat());
    const helve_vec3 foot = {0.5, 0.25, 0};
    double t = 0;
    assert_vec3_near(helve_bezier_point(parabola, 0.75), foot, 1e-15);
    assert_vec3_near(helve_closest_on_bezier(parabola, helve_v3(1, -0.25, 7), &t), foot, 1e-6);
    assert_near(t, 0.75, 1e-6);
    assert_found(helve_measure_bezier(&c, at(1, -0.25), parabola), 50 * sqrt(2), foot, 0.75);
    /* Two arms are all but equally near. */
    assert_true(helve_closest_on_bezier(parabola, helve_v3(1e-6, 1, 0), NULL).x > 0.7);
    assert_true(helve_closest_on_bezier(parabola, helve_v3(-1e-6, 1, 0), NULL).x < -0.7);
    assert_vec3_near(helve_closest_on_bezier(parabola, helve_v3(5, 5, 0), NULL), parabola[3], 1e-9);
}

TEST(the_closest_point_of_a_polyline_may_lie_on_its_closing_segment) {
    const helve_vec3 path[3] = {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}};
    const helve_vec3 point = {0, 1, 3};
    double place = 0;
    assert_vec3_near(helve_closest_on_polyline(path, 3, true, point, &place), helve_v3(0.5, 0.5, 0),
                     1e-15);
    assert_near(place, 2.75, 1e-15);
    assert_vec3_near(helve_closest_on_polyline(path, 3, false, point, NULL), origin, 0);
    assert_vec3_near(helve_closest_on_polyline(path + 2, 1, false, point, NULL), path[2], 0);
    assert_vec3_near(helve_closest_on_polyline(NULL, 0, false, point, NULL), point, 0);
}

TEST(a_ray_meets_a_plane_from_either_side_but_not_along_it_or_behind) {
    const helve_ray ray = {{0, 2, 0}, {3, -6, 0}};
    helve_vec3 hit = origin;
    assert_true(helve_intersect_plane(ray, z, helve_v3(0, -5, 0), NULL));
    assert_true(helve_intersect_plane(ray, z, y, &hit));
    assert_false(helve_intersect_plane(ray, z, z, &hit));
    assert_false(helve_intersect_plane(ray, helve_v3(0, 3, 0), y, &hit));
    assert_false(helve_intersect_plane(ray, z, origin, &hit));
    assert_vec3_near(hit, x, 1e-15);
}

TEST(bad_input_is_infinitely_far) {
    const helve_camera c = camera_of(eye_oblique());
    const helve_vec2 p = at(0, 0);
    const helve_vec3 bad = {0, NAN, 0};
    const helve_vec3 curve[4] = {origin, bad, x, y};
    const helve_nearest found[] = {
        helve_measure_point(&c, p, bad),
        helve_measure_point(&c, helve_v2(NAN, 0), x),
        helve_measure_segment(&c, p, x, bad),
        helve_measure_polyline(&c, p, NULL, 3, false),
        helve_measure_bezier(&c, p, curve),
        helve_measure_circle(&c, p, x, origin, 1),
        helve_measure_arc(&c, p, x, y, z, NAN),
        helve_measure_disc(&c, p, origin, y, -1),
        helve_measure_rectangle(&c, p, origin, x, bad),
        helve_measure_box(&c, p, origin, helve_quat_identity(), helve_v3(1, -1, 1)),
        helve_measure_cone(&c, p, origin, bad, 1),
        helve_measure_cylinder(&c, p, origin, y, INFINITY)};
    for (size_t i = 0; i < sizeof found / sizeof *found; i++) {
        assert_true(isinf(found[i].distance_px) && helve_is_finite(found[i].position_world));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_give_their_distance_nearest_point_and_parameter),
        cmocka_unit_test(
            filled_shapes_are_at_no_distance_inside_and_at_that_of_their_outline_outside),
        cmocka_unit_test(what_is_behind_the_camera_is_clipped),
        cmocka_unit_test(cones_and_cylinders_are_measured_by_their_true_outlines_from_any_camera),
        cmocka_unit_test(the_closest_point_of_a_bezier_is_found_in_space_and_on_the_screen),
        cmocka_unit_test(the_closest_point_of_a_polyline_may_lie_on_its_closing_segment),
        cmocka_unit_test(a_ray_meets_a_plane_from_either_side_but_not_along_it_or_behind),
        cmocka_unit_test(bad_input_is_infinitely_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
