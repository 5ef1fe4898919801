/* Usage: test-examples-hosts PROGRAM [--scale-2]
 * Drags the gizmo of a host example with a real pointer. Each example looks from (5, 4, 8) at a box
 * at the origin, and prints its position when a drag ends. The tests run in turn on one program. */
#include "examples/program.h"

static helve_vec3 box;

/* The place on the X axis that is so many units from the box. */
static helve_vec3 along_x(double distance) {
    return helve_add_scaled(box, helve_axis(0), distance);
}

static void grab_x_arrow(void) {
    program_grab(along_x(0.9), program_style.axis_colors[0]);
}

static void drag_by(double distance) {
    program_point_at(along_x(0.9 + distance));
}

static void assert_box_moves_by(double distance, double tolerance) {
    const helve_vec3 wanted = helve_add_scaled(box, helve_axis(0), distance);
    box = desktop_read_position();
    assert_vec3_near(box, wanted, tolerance);
}

TEST(a_drag_keeps_the_grabbed_point_under_the_pointer) {
    grab_x_arrow();
    drag_by(1.5);
    desktop_do("mouseup 1");
    assert_box_moves_by(1.5, PROGRAM_TOLERANCE);
}

TEST(ctrl_snaps_to_quarters) {
    grab_x_arrow();
    desktop_do("keydown ctrl");
    drag_by(-1.58);
    desktop_do("mouseup 1");
    assert_box_moves_by(-1.5, 1e-5);
    desktop_do("keyup ctrl");
}

TEST(escape_puts_the_box_back) {
    grab_x_arrow();
    drag_by(1.5);
    desktop_do("key Escape");
    assert_box_moves_by(0, 0);
    desktop_do("mouseup 1");
}

TEST(a_typed_distance_replaces_the_drag) {
    grab_x_arrow();
    drag_by(1.5);
    desktop_do("key minus 0 period 3 Return");
    assert_box_moves_by(-0.3, 1e-5);
    desktop_do("mouseup 1");
}

TEST(losing_the_focus_cancels_the_drag) {
    grab_x_arrow();
    drag_by(1.5);
    desktop_focus_elsewhere();
    assert_box_moves_by(0, 0);
    desktop_do("mouseup 1");
}

TEST(a_drag_goes_on_and_ends_outside_the_window) {
    program_eye.viewport.x = -200;
    desktop_do("search --onlyvisible --name helve windowmove -- -200 0");
    grab_x_arrow();
    drag_by(1); /* Dear ImGui captures the pointer a frame after a drag starts to move */
    drag_by(1.5);
    assert_true(desktop_point_at(eye_project(&program_eye, along_x(6.4))).x > 800 - 200);
    desktop_do("mouseup 1");
    assert_box_moves_by(5.5, PROGRAM_TOLERANCE);
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_keeps_the_grabbed_point_under_the_pointer),
        cmocka_unit_test(ctrl_snaps_to_quarters),
        cmocka_unit_test(escape_puts_the_box_back),
        cmocka_unit_test(a_typed_distance_replaces_the_drag),
        cmocka_unit_test(losing_the_focus_cancels_the_drag),
        cmocka_unit_test(a_drag_goes_on_and_ends_outside_the_window),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
