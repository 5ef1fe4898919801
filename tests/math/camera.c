#include "support/check.h"
#include "support/eye.h"

static helve_camera camera_of(const eye *e) {
    const helve_view view = eye_view(e);
    helve_camera camera;
    assert_int_equal(helve_camera_from_view(&view, &camera, NULL), HELVE_OK);
    return camera;
}

TEST(points_pixels_and_rays_agree_with_the_geometry_of_a_pinhole) {
    random_source source = {1};
    for (int i = 0; i < 2000; i++) {
        const helve_vec3 point = random_point(&source, 100);
        eye e = eye_random(&source, point);
        e.viewport = (helve_rect){30, 70, 640.5, 333};
        const helve_camera camera = camera_of(&e);
        assert_vec3_near(camera.eye, e.position, 1e-11);
        assert_vec3_near(camera.right, e.right, 1e-12);
        assert_vec3_near(camera.up, e.up, 1e-12);
        assert_vec3_near(helve_camera_sight(&camera, point), eye_sight(&e, point), 1e-12);
        assert_near(helve_camera_pixel_size(&camera, point), eye_pixel(&e, point), 1e-13);
        assert_near(helve_camera_fov_rad(&camera),
                    e.ortho_height > 0 ? 0 : helve_radians(e.angle_deg), 1e-12);

        helve_vec2 pixel;
        assert_true(helve_camera_project(&camera, point, &pixel));
        assert_vec2_near(pixel, eye_project(&e, point), 1e-9);
        const helve_ray ray = helve_camera_ray(&camera, pixel);
        assert_vec3_near(
            helve_add_scaled(ray.origin, ray.direction, helve_length(helve_sub(point, ray.origin))),
            point, 1e-11);

        const helve_vec3 direction = random_direction(&source);
        const helve_vec2 across =
            helve_vec2_sub(eye_project(&e, helve_add_scaled(point, direction, 1e-4)),
                           eye_project(&e, helve_add_scaled(point, direction, -1e-4)));
        assert_vec2_near(helve_camera_project_direction(&camera, point, direction),
                         helve_vec2_mul(across, 5000), 1e-5);
    }
}

TEST(a_point_behind_the_camera_has_no_pixel_and_no_size) {
    const eye e = eye_front();
    const helve_camera camera = camera_of(&e);
    helve_vec2 pixel;
    assert_false(helve_camera_project(&camera, helve_v3(1, 0, 11), &pixel));
    assert_near(helve_camera_pixel_size(&camera, helve_v3(1, 0, 11)), 0, 0);
}

TEST(the_projections_take_near_and_far_to_minus_one_and_one) {
    const helve_mat4 projections[] = {helve_perspective(1, 2, 0.5, 40),
                                      helve_orthographic(3, 2, 0.5, 40)};
    for (int i = 0; i < 2; i++) {
        const double *m = projections[i].m;
        assert_near((m[14] - 0.5 * m[10]) / (m[15] - 0.5 * m[11]), -1, 1e-14);
        assert_near((m[14] - 40 * m[10]) / (m[15] - 40 * m[11]), 1, 1e-14);
    }
}

TEST(look_at_puts_the_target_down_the_negative_z_axis_even_when_up_is_along_it) {
    for (int i = 0; i < 2; i++) {
        const helve_mat4 view = helve_look_at(helve_v3(1, 7, 1), helve_v3(1, 2, 1), helve_axis(i));
        assert_vec3_near(helve_transform_point(&view, helve_v3(1, 2, 1)), helve_v3(0, 0, -5),
                         1e-15);
        assert_near(helve_mat4_determinant(&view), 1, 1e-15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_pixels_and_rays_agree_with_the_geometry_of_a_pinhole),
        cmocka_unit_test(a_point_behind_the_camera_has_no_pixel_and_no_size),
        cmocka_unit_test(the_projections_take_near_and_far_to_minus_one_and_one),
        cmocka_unit_test(look_at_puts_the_target_down_the_negative_z_axis_even_when_up_is_along_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
