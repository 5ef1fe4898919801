#include "support/random.h"
#include "support/stage.h"

#define TRIALS 300

static const helve_vec2 SIZE = {800, 600};

/* Any direction, roll and lens, near the origin or a thousand million units from it. */
static stage random_view(random_source *random) {
    stage set = {.camera = viewport_camera_default(), .size_px = SIZE};
    const helve_vec3 target = random_point(random, random_chance(random, 0.3) ? 1e9 : 10);
    const helve_vec3 eye =
        helve_add_scaled(target, random_direction(random), random_between(random, 4, 40));
    assert_null(viewport_camera_set_perspective(&set.camera, eye, target, random_direction(random),
                                                random_between(random, 0.4, 1.5)));
    viewport_camera_use_orthographic(&set.camera, random_chance(random, 0.4));
    return set;
}

static helve_vec2 random_pixel(random_source *random) {
    return helve_v2(random_between(random, 0, SIZE.x), random_between(random, 0, SIZE.y));
}

static helve_vec3 point_under(const stage *set, helve_vec2 position_px, double distance) {
    const helve_camera camera = stage_camera(set);
    const helve_ray ray = helve_camera_ray(&camera, position_px);
    return helve_add_scaled(ray.origin, ray.direction, distance);
}

TEST(a_set_camera_projects_as_its_numbers_say) {
    stage set = {.camera = viewport_camera_default(), .size_px = SIZE};
    /* Rolled so that +X is up; a right angle at a depth of 10 spans 20 units. */
    assert_null(viewport_camera_set_perspective(&set.camera, helve_v3(0, 0, 10), helve_v3(0, 0, 0),
                                                helve_v3(5, 0, 3), HELVE_PI / 2));
    assert_vec2_near(stage_project(&set, helve_v3(2, 1, 0)), helve_v2(370, 240), 1e-9);
    assert_null(viewport_camera_set_orthographic(&set.camera, helve_v3(0, 0, 10), helve_v3(0, 0, 0),
                                                 helve_axis(1), 6));
    assert_vec2_near(stage_project(&set, helve_v3(2, 1, 50)), helve_v2(600, 200), 1e-9);
}

TEST(numbers_that_make_no_camera_are_refused_and_change_nothing) {
    const viewport_camera before = viewport_camera_default();
    viewport_camera camera = before;
    const helve_vec3 x = helve_axis(0);
    const helve_vec3 y = helve_axis(1);
    const helve_vec3 origin = {0, 0, 0};
    assert_non_null(viewport_camera_set_perspective(&camera, x, x, y, 1));
    assert_non_null(viewport_camera_set_perspective(&camera, y, origin, y, 1));
    assert_non_null(viewport_camera_set_perspective(&camera, x, origin, origin, 1));
    assert_non_null(viewport_camera_set_perspective(&camera, x, origin, y, HELVE_PI));
    assert_non_null(viewport_camera_set_perspective(&camera, x, origin, y, NAN));
    assert_non_null(viewport_camera_set_perspective(&camera, helve_mul(x, 1e300), origin, y, 1));
    assert_non_null(viewport_camera_set_orthographic(&camera, x, origin, y, 0));
    assert_same_bits(camera.eye, before.eye);
    assert_true(camera.fov_rad == before.fov_rad && !camera.orthographic);
}

TEST(panning_keeps_the_grabbed_point_under_the_pointer) {
    random_source random = {1};
    for (int i = 0; i < TRIALS; i++) {
        stage set = random_view(&random);
        const helve_vec2 from = random_pixel(&random);
        const helve_vec2 to = random_pixel(&random);
        const helve_vec3 grabbed = point_under(&set, from, random_between(&random, 4, 60));
        viewport_camera_focus(&set.camera, grabbed);
        viewport_camera_pan(&set.camera, SIZE, helve_sub2(to, from));
        assert_vec2_near(stage_project(&set, grabbed), to, 0.01);
    }
}

TEST(zooming_magnifies_about_the_point_under_the_pointer) {
    random_source random = {2};
    for (int i = 0; i < TRIALS; i++) {
        stage set = random_view(&random);
        const helve_vec2 pointer = random_pixel(&random);
        const helve_vec3 point = point_under(&set, pointer, random_between(&random, 4, 60));
        const double factor = random_between(&random, 0.5, 2);
        const helve_camera before = stage_camera(&set);
        viewport_camera_focus(&set.camera, point);
        viewport_camera_zoom(&set.camera, SIZE, pointer, factor);
        const helve_camera after = stage_camera(&set);
        assert_vec2_near(stage_project(&set, point), pointer, 0.01);
        assert_near(helve_camera_pixel_size(&before, point) /
                        helve_camera_pixel_size(&after, point),
                    factor, 1e-5);
    }
}

TEST(endless_zooming_leaves_a_usable_camera) {
    random_source random = {3};
    for (int i = 0; i < 20; i++) {
        stage set = random_view(&random);
        for (int step = 0; step < 1000; step++) {
            viewport_camera_zoom(&set.camera, SIZE, helve_v2(400, 300), i % 2 ? 3 : 1.0 / 3);
        }
        assert_vec2_near(stage_project(&set, set.camera.target), helve_v2(400, 300), 1);
    }
}

TEST(orbiting_turns_the_scene_with_the_pointer_and_stops_at_the_pole) {
    stage set = {.size_px = SIZE};
    stage_look(&set, helve_v3(0, 0, 10), helve_v3(0, 0, 0));
    viewport_camera_orbit(&set.camera, helve_v2(30, 20));
    const helve_vec2 near_side = stage_project(&set, helve_axis(2));
    assert_true(near_side.x > 400 && near_side.y > 300);
    assert_near(stage_camera(&set).right.y, 0, 1e-12);

    viewport_camera_orbit(&set.camera, helve_v2(0, 5000));
    assert_vec3_near(set.camera.eye, helve_v3(0, 10, 0), 1e-9);
    viewport_camera_orbit(&set.camera, helve_v2(0, -40));
    assert_true(set.camera.eye.y < 9.9 && set.camera.up.y > 0);
    assert_near(helve_length(set.camera.eye), 10, 1e-9);
}

TEST(framed_bounds_are_centred_and_fill_most_of_the_view) {
    random_source random = {4};
    for (int i = 0; i < TRIALS; i++) {
        stage set = random_view(&random);
        const helve_vec3 centre = random_point(&random, 1000);
        const double size = pow(10, random_between(&random, -3, 5));
        const helve_vec3 half = {size, size * 0.8, size * 0.6};
        viewport_camera_frame(&set.camera, SIZE,
                              (helve_bounds){helve_sub(centre, half), helve_add(centre, half)});
        assert_vec2_near(stage_project(&set, centre), helve_v2(400, 300), 0.01);
        double reach = 0;
        for (int k = 0; k < 8; k++) {
            const helve_vec3 corner = {k & 1 ? half.x : -half.x, k & 2 ? half.y : -half.y,
                                       k & 4 ? half.z : -half.z};
            const helve_vec2 at = stage_project(&set, helve_add(centre, corner));
            reach = fmax(reach, fmax(fabs(at.x / 400 - 1), fabs(at.y / 300 - 1)));
        }
        assert_true(reach > 0.6 && reach < 1);
    }
}

TEST(framing_a_point_keeps_the_distance_and_framing_nothing_keeps_the_view) {
    stage set = {.size_px = SIZE};
    stage_look(&set, helve_v3(0, 0, 10), helve_v3(0, 0, 0));
    viewport_camera_frame(&set.camera, SIZE, (helve_bounds){{1, 2, 3}, {1, 2, 3}});
    viewport_camera_frame(&set.camera, SIZE, helve_bounds_empty());
    assert_vec3_near(set.camera.eye, helve_v3(1, 2, 13), 1e-12);
}

TEST(axis_views_look_along_their_axis) {
    for (int i = 0; i < 6; i++) {
        stage set = {.size_px = SIZE};
        stage_look(&set, helve_v3(3, 0, 4), helve_v3(0, 0, 0));
        viewport_camera_view_axis(&set.camera, i / 2, i % 2);
        assert_vec3_near(set.camera.eye, helve_mul(helve_axis(i / 2), i % 2 ? -5 : 5), 1e-12);
        assert_near(i / 2 == 1 ? stage_camera(&set).right.x : set.camera.up.y, 1, 1e-12);
    }
}

TEST(switching_the_projection_keeps_the_apparent_size) {
    random_source random = {5};
    for (int i = 0; i < TRIALS; i++) {
        stage set = random_view(&random);
        viewport_camera_zoom(&set.camera, SIZE, random_pixel(&random), 1.7);
        const helve_vec3 beside = helve_add(set.camera.target, set.camera.up);
        const helve_vec2 before = stage_project(&set, beside);
        const bool wanted = !set.camera.orthographic;
        viewport_camera_use_orthographic(&set.camera, wanted);
        assert_true(stage_camera(&set).orthographic == wanted);
        assert_vec2_near(stage_project(&set, beside), before, 0.01);
    }
}

TEST(looking_through_a_node_ignores_its_scale_and_fits_its_picture) {
    stage set = {.camera = viewport_camera_default(), .size_px = SIZE};
    /* A quarter turn about Y makes it look down -X. */
    const helve_trs place = {
        {5, 1, 0}, helve_quat_from_axis_angle(helve_axis(1), HELVE_PI / 2), {2, 3, 4}};
    const helve_mat4 world = helve_mat4_from_trs(&place);
    viewport_camera_look_through(&set.camera, SIZE, &world,
                                 &(viewport_lens){.fov_rad = HELVE_PI / 2, .near_depth = 0.1});
    assert_vec2_near(stage_project(&set, helve_v3(0, 6, 0)), helve_v2(400, 0), 1e-9);
    viewport_camera_look_through(&set.camera, SIZE, &world,
                                 &(viewport_lens){.orthographic = true, .height = 2, .aspect = 4});
    assert_vec2_near(stage_project(&set, helve_v3(0, 1, -4)), helve_v2(800, 300), 1e-9);
}

TEST(fitted_clip_planes_cut_nothing_of_a_scene_in_front) {
    random_source random = {6};
    for (int i = 0; i < TRIALS; i++) {
        const stage set = random_view(&random);
        const double distance = pow(10, random_between(&random, -2, 6));
        const helve_vec3 point = point_under(&set, random_pixel(&random), distance);
        const helve_mat4 projection =
            viewport_camera_fitted_projection(&set.camera, SIZE, (helve_bounds){point, point});
        const helve_camera camera = stage_camera(&set);
        const double depth = helve_camera_depth(&camera, point);
        const double clip_z = projection.m[14] - projection.m[10] * depth;
        assert_true(fabs(clip_z) < (camera.orthographic ? 1 : depth));
    }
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
        cmocka_unit_test(looking_through_a_node_ignores_its_scale_and_fits_its_picture),
        cmocka_unit_test(fitted_clip_planes_cut_nothing_of_a_scene_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
