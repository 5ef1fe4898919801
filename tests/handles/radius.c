#include "support/stage.h"

/* The direction of a drag comes from the drawn outline, which is 0.15 px off the true one. */
#define ON_OUTLINE 2e-3

static const helve_vec3 centre = {0.3, 0.2, -0.4};

static helve_status sphere(helve_context *ctx, void *value, const helve_handle_options *options) {
    return helve_radius(ctx, STAGE_ID, centre, value, options);
}

static void drag_out(stage *s, helve_vec3 direction, double from, double to) {
    stage_drag(s, 0, helve_add_scaled(centre, direction, from),
               helve_add_scaled(centre, direction, to));
}

/* Toward a point at which a line from the eye touches the sphere. */
static helve_vec3 silhouette(const stage *s, double radius, double angle_deg) {
    const helve_vec3 offset =
        stage_from_world(s, helve_sub(s->eye.position, helve_transform_point(&s->scope, centre)));
    const bool flat = s->eye.ortho_height > 0;
    const helve_vec3 to_eye =
        helve_normalize(flat ? stage_from_world(s, helve_mul(s->eye.forward, -1)) : offset);
    const helve_vec3 across = helve_normalize(helve_cross(to_eye, helve_axis(1)));
    const double sine = flat ? 0 : radius / helve_length(offset);
    return helve_add_scaled(helve_mul(to_eye, sine), spun(across, to_eye, angle_deg),
                            sqrt(1 - sine * sine));
}

TEST(a_radius_is_grabbed_anywhere_on_its_silhouette) {
    EACH_STAGE(index) {
        for (int angle_deg = 25; angle_deg < 360; angle_deg += 90) {
            double radius = 2;
            stage s;
            stage_open(&s, index, sphere, &radius);
            drag_out(&s, silhouette(&s, 2, angle_deg), 2, 2.4);
            assert_near(radius, 2.4, 5 * ON_OUTLINE);
            stage_close(&s);
        }
    }
}

TEST(a_radius_is_grabbed_on_each_of_its_circles_and_not_between_them) {
    const helve_vec3 on_circles[3] = {{0, -0.6, 0.8}, {0.96, 0, 0.28}, {0.8, 0.6, 0}};
    EACH_STAGE(index) {
        for (int i = 0; i < 3; i++) {
            double radius = 2;
            stage s;
            stage_open(&s, index, sphere, &radius);
            assert_int_equal(host_hover(s.host, stage_px(&s, centre)), HELVE_NO_PART);
            drag_out(&s, on_circles[i], 2, 1.5);
            assert_near(radius, 1.5, ON_OUTLINE);
            stage_close(&s);
        }
    }
}

TEST(with_an_axis_locked_it_is_the_circle_about_that_axis) {
    double radius = 2;
    stage s;
    stage_open(&s, 0, sphere, &radius);
    s.options.locked_axes = 2;
    host_frame(s.host);
    assert_int_equal(host_hover(s.host, stage_px(&s, helve_add(centre, helve_v3(0, 2, 0)))),
                     HELVE_NO_PART);
    drag_out(&s, helve_v3(-0.6, 0, 0.8), 2, 3);
    assert_near(radius, 3, ON_OUTLINE);
    stage_close(&s);
}

TEST(a_radius_stops_at_zero_and_grows_from_there_to_the_right) {
    double radius = 2;
    stage s;
    stage_open_from(&s, eye_flat(), sphere, &radius);
    drag_out(&s, helve_axis(0), 2, -1);
    assert_true(radius == 0 && !signbit(radius));
    drag_out(&s, helve_axis(0), 0, 1.25);
    assert_near(radius, 1.25, STAGE_EXACT);
    stage_close(&s);
}

TEST(a_sphere_around_the_camera_is_grabbed_on_its_circles) {
    double radius = 20;
    stage s;
    stage_open(&s, 0, sphere, &radius);
    stage_type(&s, 0, "15");
    assert_near(radius, 15, 0);
    stage_close(&s);
}

static void assert_readout(const stage *s, const char *expected) {
    char text[32];
    helve_format_motion(s->host->ctx, text, sizeof text);
    assert_string_equal(text, expected);
}

TEST(the_readout_shows_the_radius_and_a_sign_alone_leaves_it) {
    double radius = 1.7;
    stage s;
    stage_open_from(&s, eye_flat(), sphere, &radius);
    const helve_vec2 at = host_find_part(s.host, 0);
    stage_press(&s, 0, at);
    assert_readout(&s, "1.7");
    host_move(s.host, helve_v2(at.x + 50, at.y));
    assert_readout(&s, "2.2");
    host_type(s.host, "-");
    assert_true(radius == 1.7);
    stage_close(&s);
}

TEST(a_radius_too_small_to_show_is_pulled_open_to_the_right) {
    double radius = 1e-300;
    stage s;
    eye e = eye_oblique();
    e.ortho_height = 6; /* a pixel is 0.01 */
    stage_open_from(&s, e, sphere, &radius);
    const helve_vec2 at = host_find_part(s.host, 0);
    host_drag(s.host, at, helve_v2(at.x + 50, at.y));
    assert_near(radius, 0.5, STAGE_EXACT);
    stage_close(&s);
}

TEST(a_negative_radius_is_refused_and_left_alone) {
    double radius = -1;
    stage s;
    stage_open(&s, 0, sphere, &radius);
    assert_int_equal(stage_parts(&s), 0);
    assert_true(s.host->status & HELVE_REFUSED && radius == -1);
    assert_int_equal(host_take_error(s.host), HELVE_ERROR_INVALID_ARGUMENT);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_radius_is_grabbed_anywhere_on_its_silhouette),
        cmocka_unit_test(a_radius_is_grabbed_on_each_of_its_circles_and_not_between_them),
        cmocka_unit_test(with_an_axis_locked_it_is_the_circle_about_that_axis),
        cmocka_unit_test(a_radius_stops_at_zero_and_grows_from_there_to_the_right),
        cmocka_unit_test(a_sphere_around_the_camera_is_grabbed_on_its_circles),
        cmocka_unit_test(the_readout_shows_the_radius_and_a_sign_alone_leaves_it),
        cmocka_unit_test(a_radius_too_small_to_show_is_pulled_open_to_the_right),
        cmocka_unit_test(a_negative_radius_is_refused_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
