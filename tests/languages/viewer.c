/* Usage: test-languages-viewer PROGRAM
 * Drags the example of a language with a real pointer. It has a box with a gizmo, a hinge that is a
 * custom handle, and a route that is a visualizer, and prints where a thing is when its drag ends.
 */
#include "examples/program.h"

#define DOOR_WIDTH 1.5

static const helve_vec3 hinge = {-4, 0, 1};
static const helve_vec3 route_point = {3, 0, -2};

static helve_vec3 knob_at(double angle_deg) {
    const double angle = helve_radians(angle_deg);
    return helve_add_scaled(hinge, helve_v3(cos(angle), 0, -sin(angle)), DOOR_WIDTH);
}

TEST(escape_puts_the_box_back) {
    program_grab(helve_v3(0.9, 0, 0), program_style.axis_colors[0]);
    program_point_at(helve_v3(2, 0, 0));
    desktop_do("key Escape");
    assert_vec3_near(desktop_read_position(), helve_v3(0, 0, 0), 0);
    desktop_do("mouseup 1");
}

TEST(the_gizmo_moves_the_box) {
    program_drag_x_arrow(helve_v3(0, 0, 0), -1);
    assert_vec3_near(desktop_read_position(), helve_v3(-1, 0, 0), PROGRAM_TOLERANCE);
}

TEST(ctrl_z_takes_that_back) {
    desktop_do("key ctrl+z");
    program_grab(helve_v3(0.9, 0, 0), program_style.axis_colors[0]);
    program_point_at(helve_v3(2, 0, 0));
    desktop_do("key minus 0 period 5 Return");
    assert_vec3_near(desktop_read_position(), helve_v3(-0.5, 0, 0), 1e-5);
    desktop_do("mouseup 1");
}

TEST(the_custom_handle_swings_the_door) {
    program_grab(knob_at(40), program_style.neutral_color);
    program_point_at(knob_at(100));
    desktop_do("mouseup 1");
    assert_vec3_near(desktop_read_position(), knob_at(100), 3 * PROGRAM_TOLERANCE);
}

TEST(the_visualizer_moves_a_point_of_the_route) {
    const helve_vec2 from = desktop_point_at(eye_project(&program_eye, route_point));
    const helve_vec2 travel = {40, -70};
    desktop_do("mousedown 1");
    const helve_vec2 to = desktop_point_at(helve_vec2_add(from, travel));
    desktop_do("mouseup 1");
    const helve_vec2 reached = eye_project(&program_eye, desktop_read_position());
    assert_true(helve_vec2_length(helve_vec2_sub(reached, to)) < 1);
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escape_puts_the_box_back),
        cmocka_unit_test(the_gizmo_moves_the_box),
        cmocka_unit_test(ctrl_z_takes_that_back),
        cmocka_unit_test(the_custom_handle_swings_the_door),
        cmocka_unit_test(the_visualizer_moves_a_point_of_the_route),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
