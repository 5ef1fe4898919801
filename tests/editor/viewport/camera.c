#include "support/random.h"
#include "support/stage.h"

#define TRIALS 300

static const helve_vec2 SIZE = {800, 600};

/* Any direction, roll and lens, near the origin or a thousand million units from it. */
static stage random_view(random_source *random) {
    stage set = {.camera = helve_orbit_default(), .size_px = SIZE};
    const helve_vec3 target = random_point(random, random_chance(random, 0.3) ? 1e9 : 10);
    const helve_vec3 eye =
        helve_add_scaled(target, random_direction(random), random_between(random, 4, 40));
    assert_int_equal(helve_orbit_set_perspective(&set.camera, eye, target, random_direction(random),
                                                 random_between(random, 0.4, 1.5), NULL),
                     HELVE_OK);
    helve_orbit_use_orthographic(&set.camera, random_chance(random, 0.4));
    return set;
}

TEST(looking_through_a_node_ignores_its_scale_and_fits_its_picture) {
    stage set = {.camera = helve_orbit_default(), .size_px = SIZE};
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
        const helve_camera camera = stage_camera(&set);
        const helve_ray ray =
            helve_camera_ray(&camera, helve_vec2_mul(SIZE, random_between(&random, 0, 1)));
        const helve_vec3 point = helve_add_scaled(ray.origin, ray.direction, distance);
        const helve_mat4 projection =
            viewport_camera_fitted_projection(&set.camera, SIZE, (helve_bounds){point, point});
        const double depth = helve_camera_depth(&camera, point);
        const double clip_z = projection.m[14] - projection.m[10] * depth;
        assert_true(fabs(clip_z) < (camera.orthographic ? 1 : depth));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_through_a_node_ignores_its_scale_and_fits_its_picture),
        cmocka_unit_test(fitted_clip_planes_cut_nothing_of_a_scene_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
