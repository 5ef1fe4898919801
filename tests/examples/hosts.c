/* Usage: test-examples-hosts PROGRAM [--scale-2]
 * Drags the gizmo of a host example with a real pointer. Each example looks from (5, 4, 8) at a box
 * at the origin, and prints its position when a drag ends. The tests run in turn on one program. */
#include "examples/desktop.h"
#include "support/check.h"
#include "support/eye.h"

#include <helve/helve.h>

/* The pointer moves by whole pixels, and one is about 0.017 units here. */
#define TOLERANCE 0.02

static helve_style style;
static helve_vec3 box;
static double window_x_px;

/* The pixel of the X axis that is so many units from the box. */
static helve_vec2 along_x(double distance) {
    eye camera = eye_oblique();
    camera.viewport.x = window_x_px;
    return eye_project(&camera, helve_add_scaled(box, helve_axis(0), distance));
}

/* Each step waits until it shows, so that no toolkit can merge it with the next. */
static void grab_x_arrow(void) {
    desktop_point_at(helve_v2(700, 60));
    desktop_wait_for_color(along_x(0.9), style.axis_colors[0]);
    desktop_focus_program();
    desktop_point_at(along_x(0.9));
    desktop_wait_for_color(along_x(0.9), style.highlight_color);
    desktop_do("mousedown 1");
}

static void drag_by(double distance) {
    desktop_point_at(along_x(0.9 + distance));
    desktop_wait_for_color(along_x(0.9 + distance), style.highlight_color);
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
    assert_box_moves_by(1.5, TOLERANCE);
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
    window_x_px = -200;
    desktop_do("search --onlyvisible --name helve windowmove -- -200 0");
    grab_x_arrow();
    drag_by(1.5);
    assert_true(desktop_point_at(along_x(6.4)).x > window_x_px + 800);
    desktop_do("mouseup 1");
    assert_box_moves_by(5.5, TOLERANCE);
}

int main(int argc, char **argv) {
    if (argc < 2 || !desktop_open(800, 600)) {
        return 1;
    }
    helve_context *ctx = helve_create(NULL);
    style = *helve_get_style(ctx);
    helve_destroy(ctx);
    desktop_set_scale(argc > 2 ? 2 : 1);
    desktop_launch((char *[]){argv[1], NULL});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_keeps_the_grabbed_point_under_the_pointer),
        cmocka_unit_test(ctrl_snaps_to_quarters),
        cmocka_unit_test(escape_puts_the_box_back),
        cmocka_unit_test(a_typed_distance_replaces_the_drag),
        cmocka_unit_test(losing_the_focus_cancels_the_drag),
        cmocka_unit_test(a_drag_goes_on_and_ends_outside_the_window),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    desktop_close();
    return failures;
}
