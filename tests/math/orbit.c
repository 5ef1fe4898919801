#include "support/check.h"
#include "support/random.h"

#include <helve/orbit.h>

#define TRIALS 300

static const helve_vec2 SIZE = {800, 600};

static helve_camera seen_by(const helve_orbit *orbit) {
    helve_view view = {.struct_size = sizeof view, .viewport_px = {0, 0, SIZE.x, SIZE.y}};
    helve_orbit_apply(orbit, &view);
    helve_camera camera;
    assert_int_equal(helve_camera_from_view(&view, &camera, NULL), HELVE_OK);
    return camera;
}

static helve_vec2 project(const helve_orbit *orbit, helve_vec3 point) {
    const helve_camera camera = seen_by(orbit);
    helve_vec2 at = {0, 0};
    assert_true(helve_camera_project(&camera, point, &at));
    return at;
}

static helve_orbit looking_from(helve_vec3 eye) {
    helve_orbit orbit = helve_orbit_default();
    assert_int_equal(
        helve_orbit_set_perspective(&orbit, eye, helve_v3(0, 0, 0), helve_axis(1), 1, NULL),
        HELVE_OK);
    return orbit;
}

/* Any direction, roll and lens, near the origin or a thousand million units from it. */
static helve_orbit random_view(random_source *random) {
    helve_orbit orbit = helve_orbit_default();
    const helve_vec3 target = random_point(random, random_chance(random, 0.3) ? 1e9 : 10);
    const helve_vec3 eye =
        helve_add_scaled(target, random_direction(random), random_between(random, 4, 40));
    assert_int_equal(helve_orbit_set_perspective(&orbit, eye, target, random_direction(random),
                                                 random_between(random, 0.4, 1.5), NULL),
                     HELVE_OK);
    helve_orbit_use_orthographic(&orbit, random_chance(random, 0.4));
    orbit.left_handed = random_chance(random, 0.5);
    return orbit;
}

static helve_vec2 random_pixel(random_source *random) {
    return helve_v2(random_between(random, 0, SIZE.x), random_between(random, 0, SIZE.y));
}

static helve_vec3 point_under(const helve_orbit *orbit, helve_vec2 position_px, double distance) {
    const helve_camera camera = seen_by(orbit);
    const helve_ray ray = helve_camera_ray(&camera, position_px);
    return helve_add_scaled(ray.origin, ray.direction, distance);
}

TEST(a_set_camera_projects_as_its_numbers_say) {
    helve_orbit orbit = helve_orbit_default();
    /* Rolled so that +X is up; a right angle at a depth of 10 spans 20 units. */
    assert_int_equal(helve_orbit_set_perspective(&orbit, helve_v3(0, 0, 10), helve_v3(0, 0, 0),
                                                 helve_v3(5, 0, 3), HELVE_PI / 2, NULL),
                     HELVE_OK);
    assert_vec2_near(project(&orbit, helve_v3(2, 1, 0)), helve_v2(370, 240), 1e-9);
    assert_int_equal(helve_orbit_set_orthographic(&orbit, helve_v3(0, 0, 10), helve_v3(0, 0, 0),
                                                  helve_axis(1), 6, NULL),
                     HELVE_OK);
    assert_vec2_near(project(&orbit, helve_v3(2, 1, 50)), helve_v2(600, 200), 1e-9);
}

TEST(numbers_that_make_no_camera_are_refused_and_change_nothing) {
    const helve_orbit before = helve_orbit_default();
    helve_orbit camera = before;
    const helve_vec3 x = helve_axis(0);
    const helve_vec3 y = helve_axis(1);
    const helve_vec3 origin = {0, 0, 0};
    assert_int_equal(helve_orbit_set_perspective(&camera, x, x, y, 1, NULL), HELVE_ERROR_SINGULAR);
    assert_int_equal(helve_orbit_set_perspective(&camera, y, origin, y, 1, NULL),
                     HELVE_ERROR_SINGULAR);
    assert_int_equal(helve_orbit_set_perspective(&camera, x, origin, origin, 1, NULL),
                     HELVE_ERROR_SINGULAR);
    assert_int_equal(helve_orbit_set_perspective(&camera, x, origin, y, HELVE_PI, NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_int_equal(helve_orbit_set_perspective(&camera, x, origin, y, NAN, NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_int_equal(helve_orbit_set_perspective(&camera, helve_mul(x, 1e300), origin, y, 1, NULL),
                     HELVE_ERROR_NOT_FINITE);
    assert_int_equal(helve_orbit_set_orthographic(&camera, x, origin, y, 0, NULL),
                     HELVE_ERROR_INVALID_ARGUMENT);
    assert_same_bits(camera.eye, before.eye);
    assert_true(camera.fov_rad == before.fov_rad && !camera.orthographic);
}

TEST(panning_keeps_the_grabbed_point_under_the_pointer) {
    random_source random = {1};
    for (int i = 0; i < TRIALS; i++) {
        helve_orbit orbit = random_view(&random);
        const helve_vec2 from = random_pixel(&random);
        const helve_vec2 to = random_pixel(&random);
        const helve_vec3 grabbed = point_under(&orbit, from, random_between(&random, 4, 60));
        helve_orbit_focus(&orbit, grabbed);
        helve_orbit_pan(&orbit, SIZE, helve_vec2_sub(to, from));
        assert_vec2_near(project(&orbit, grabbed), to, 0.01);
    }
}

TEST(zooming_magnifies_about_the_point_under_the_pointer) {
    random_source random = {2};
    for (int i = 0; i < TRIALS; i++) {
        helve_orbit orbit = random_view(&random);
        const helve_vec2 pointer = random_pixel(&random);
        const helve_vec3 point = point_under(&orbit, pointer, random_between(&random, 4, 60));
        const double factor = random_between(&random, 0.5, 2);
        const helve_camera before = seen_by(&orbit);
        helve_orbit_focus(&orbit, point);
        helve_orbit_zoom(&orbit, SIZE, pointer, factor);
        const helve_camera after = seen_by(&orbit);
        assert_vec2_near(project(&orbit, point), pointer, 0.01);
        assert_near(helve_camera_pixel_size(&before, point) /
                        helve_camera_pixel_size(&after, point),
                    factor, 1e-5);
    }
}

TEST(endless_zooming_leaves_a_usable_camera) {
    random_source random = {3};
    for (int i = 0; i < 20; i++) {
        helve_orbit orbit = random_view(&random);
        for (int step = 0; step < 1000; step++) {
            helve_orbit_zoom(&orbit, SIZE, helve_v2(400, 300), i % 2 ? 3 : 1.0 / 3);
        }
        assert_vec2_near(project(&orbit, orbit.target), helve_v2(400, 300), 1);
    }
}

TEST(orbiting_turns_the_scene_with_the_pointer_and_stops_at_the_pole) {
    helve_orbit orbit = looking_from(helve_v3(0, 0, 10));
    helve_orbit_turn(&orbit, helve_v2(30, 20));
    const helve_vec2 near_side = project(&orbit, helve_axis(2));
    assert_true(near_side.x > 400 && near_side.y > 300);
    assert_near(seen_by(&orbit).right.y, 0, 1e-12);

    helve_orbit_turn(&orbit, helve_v2(0, 5000));
    assert_vec3_near(orbit.eye, helve_v3(0, 10, 0), 1e-9);
    helve_orbit_turn(&orbit, helve_v2(0, -40));
    assert_true(orbit.eye.y < 9.9 && orbit.up.y > 0);
    assert_near(helve_length(orbit.eye), 10, 1e-9);
}

TEST(framed_bounds_are_centred_and_fill_most_of_the_view) {
    random_source random = {4};
    for (int i = 0; i < TRIALS; i++) {
        helve_orbit orbit = random_view(&random);
        const helve_vec3 centre = random_point(&random, 1000);
        const double size = pow(10, random_between(&random, -3, 5));
        const helve_vec3 half = {size, size * 0.8, size * 0.6};
        helve_orbit_frame(&orbit, SIZE,
                          (helve_bounds){helve_sub(centre, half), helve_add(centre, half)});
        assert_vec2_near(project(&orbit, centre), helve_v2(400, 300), 0.01);
        double reach = 0;
        for (int k = 0; k < 8; k++) {
            const helve_vec3 corner = {k & 1 ? half.x : -half.x, k & 2 ? half.y : -half.y,
                                       k & 4 ? half.z : -half.z};
            const helve_vec2 at = project(&orbit, helve_add(centre, corner));
            reach = fmax(reach, fmax(fabs(at.x / 400 - 1), fabs(at.y / 300 - 1)));
        }
        assert_true(reach > 0.6 && reach < 1);
    }
}

TEST(framing_a_point_keeps_the_distance_and_framing_nothing_keeps_the_view) {
    helve_orbit orbit = looking_from(helve_v3(0, 0, 10));
    helve_orbit_frame(&orbit, SIZE, (helve_bounds){{1, 2, 3}, {1, 2, 3}});
    helve_orbit_frame(&orbit, SIZE, helve_bounds_empty());
    assert_vec3_near(orbit.eye, helve_v3(1, 2, 13), 1e-12);
}

TEST(axis_views_look_along_their_axis) {
    for (int i = 0; i < 6; i++) {
        helve_orbit orbit = looking_from(helve_v3(3, 0, 4));
        helve_orbit_align(&orbit, helve_mul(helve_axis(i / 2), i % 2 ? -1 : 1));
        assert_vec3_near(orbit.eye, helve_mul(helve_axis(i / 2), i % 2 ? -5 : 5), 1e-12);
        assert_near(i / 2 == 1 ? seen_by(&orbit).right.x : orbit.up.y, 1, 1e-12);
    }
}

TEST(switching_the_projection_keeps_the_apparent_size) {
    random_source random = {5};
    for (int i = 0; i < TRIALS; i++) {
        helve_orbit orbit = random_view(&random);
        helve_orbit_zoom(&orbit, SIZE, random_pixel(&random), 1.7);
        const helve_vec3 beside = helve_add(orbit.target, orbit.up);
        const helve_vec2 before = project(&orbit, beside);
        const bool wanted = !orbit.orthographic;
        helve_orbit_use_orthographic(&orbit, wanted);
        assert_true(seen_by(&orbit).orthographic == wanted);
        assert_vec2_near(project(&orbit, beside), before, 0.01);
    }
}

TEST(a_left_handed_world_with_z_up_turns_with_the_pointer_and_stays_level) {
    helve_orbit orbit = helve_orbit_default();
    orbit.left_handed = true;
    orbit.world_up = helve_axis(2);
    helve_orbit_align(&orbit, helve_v3(-1, 0, 0));
    assert_vec3_near(seen_by(&orbit).right, helve_axis(1), 1e-12);
    helve_orbit_turn(&orbit, helve_v2(30, 20));
    const helve_vec2 near_side = project(&orbit, helve_v3(-1, 0, 0));
    assert_true(near_side.x > 400 && near_side.y > 300);
    assert_near(seen_by(&orbit).right.z, 0, 1e-12);
    helve_orbit_align(&orbit, helve_axis(2));
    assert_vec3_near(seen_by(&orbit).right, helve_axis(0), 1e-12);
}

TEST(looking_at_a_point_centres_it_and_leaves_the_eye) {
    helve_orbit orbit = looking_from(helve_v3(0, 0, 10));
    const helve_vec3 points[] = {{3, 2, 1}, {0, -4, 10}};
    for (int i = 0; i < 2; i++) {
        helve_orbit_look_at(&orbit, points[i]);
        assert_vec2_near(project(&orbit, points[i]), helve_v2(400, 300), 1e-9);
        assert_vec3_near(orbit.eye, helve_v3(0, 0, 10), 0);
        assert_near(seen_by(&orbit).right.y, 0, 1e-12);
    }
}

TEST(the_2d_mode_looks_along_the_nearest_axis_and_does_not_turn) {
    helve_orbit orbit = looking_from(helve_v3(-4, 0, 3));
    helve_orbit_use_2d(&orbit, true);
    helve_orbit_turn(&orbit, helve_v2(50, 50));
    helve_orbit_look_at(&orbit, helve_v3(0, 1, 2));
    assert_true(seen_by(&orbit).orthographic);
    assert_vec3_near(orbit.eye, helve_v3(-5, 1, 2), 1e-12);
    helve_orbit_use_2d(&orbit, false);
    helve_orbit_turn(&orbit, helve_v2(0, 50));
    assert_true(!orbit.orthographic && orbit.eye.y > 1);
}

TEST(moves_that_are_not_finite_change_nothing) {
    helve_orbit orbit = looking_from(helve_v3(0, 0, 10));
    helve_orbit_use_orthographic(&orbit, true);
    const helve_orbit before = orbit;
    helve_orbit_turn(&orbit, helve_v2(NAN, 0));
    helve_orbit_pan(&orbit, SIZE, helve_v2(INFINITY, 0));
    helve_orbit_zoom(&orbit, SIZE, helve_v2(NAN, 0), 2);
    helve_orbit_look_at(&orbit, helve_v3(NAN, 0, 0));
    helve_orbit_look_at(&orbit, orbit.eye);
    helve_orbit_align(&orbit, helve_v3(0, 0, 0));
    assert_same_bits(orbit.eye, before.eye);
    assert_same_bits(orbit.target, before.target);
    assert_same_bits(orbit.height, before.height);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_camera_projects_as_its_numbers_say),
        cmocka_unit_test(numbers_that_make_no_camera_are_refused_and_change_nothing),
        cmocka_unit_test(panning_keeps_the_grabbed_point_under_the_pointer),
        cmocka_unit_test(zooming_magnifies_about_the_point_under_the_pointer),
        cmocka_unit_test(endless_zooming_leaves_a_usable_camera),
        cmocka_unit_test(orbiting_turns_the_scene_with_the_pointer_and_stops_at_the_pole),
        cmocka_unit_test(framed_bounds_are_centred_and_fill_most_of_the_view),
        cmocka_unit_test(framing_a_point_keeps_the_distance_and_framing_nothing_keeps_the_view),
        cmocka_unit_test(axis_views_look_along_their_axis),
        cmocka_unit_test(switching_the_projection_keeps_the_apparent_size),
        cmocka_unit_test(a_left_handed_world_with_z_up_turns_with_the_pointer_and_stays_level),
        cmocka_unit_test(looking_at_a_point_centres_it_and_leaves_the_eye),
        cmocka_unit_test(the_2d_mode_looks_along_the_nearest_axis_and_does_not_turn),
        cmocka_unit_test(moves_that_are_not_finite_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
