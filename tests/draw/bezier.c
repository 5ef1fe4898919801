#include "support/shapes.h"

/* Draws y = x^3 from -1 to 1, scaled. Returns its segments, having checked how far they stray. */
static size_t draw_cubic(eye e, double scale) {
    const helve_vec3 points[4] = {
        {-scale, -scale, 0}, {-scale / 3, scale, 0}, {scale / 3, -scale, 0}, {scale, scale, 0}};
    host *h = canvas_open(e);
    helve_draw_bezier(h->ctx, points);
    canvas_end(h);
    const drawing d = expand_drawing(h);
    assert_vec3_near(d.lines[0][0], points[0], 1e-6);
    assert_vec3_near(d.lines[d.line_count - 1][1], points[3], 1e-6);
    for (size_t i = 0; i < d.line_count; i++) {
        const helve_vec3 middle = helve_lerp(d.lines[i][0], d.lines[i][1], 0.5);
        assert_near(middle.y, scale * pow(middle.x / scale, 3), eye_pixel(&e, middle) / 6);
    }
    host_close(h);
    return d.line_count;
}

TEST(a_bezier_stays_on_its_curve_and_four_times_the_size_takes_twice_the_segments) {
    const eye eyes[2] = {eye_front(), eye_flat()};
    for (int i = 0; i < 2; i++) {
        const size_t few = draw_cubic(eyes[i], 0.5);
        assert_in_range(few, 8, 40);
        assert_in_range(draw_cubic(eyes[i], 2), 2 * few - 1, 2 * few);
    }
}

TEST(a_straight_bezier_is_one_line_and_one_through_the_camera_has_a_bound) {
    const helve_vec3 straight[4] = {{0, 0, 0}, {1, 1, 0}, {2, 2, 0}, {3, 3, 0}};
    const helve_vec3 through[4] = {{0, 0, 0}, {1, 1, 5}, {-2, 2, 15}, {3, 3, 20}};
    host *h = canvas_open(eye_front());
    helve_draw_bezier(h->ctx, straight);
    assert_int_equal(canvas_end(h)->line_count, 1);
    helve_begin(h->ctx, &h->view);
    helve_draw_bezier(h->ctx, through);
    assert_in_range(canvas_end(h)->line_count, 100, 1024);
    host_close(h);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_bezier_stays_on_its_curve_and_four_times_the_size_takes_twice_the_segments),
        cmocka_unit_test(a_straight_bezier_is_one_line_and_one_through_the_camera_has_a_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
