/* Usage: test-examples-gallery_window PROGRAM
 * The gallery's window, with a real pointer and keyboard. */
#include "examples/desktop.h"
#include "support/check.h"
#include "support/eye.h"

#include <helve/helve.h>

static helve_style style;

/* Where a point appears, from the first page's cube. */
static helve_vec2 pixel_of(double x, double y) {
    eye camera = eye_at(helve_v3(3.4, 3.7, 5.6), helve_v3(0, 0.5, 0));
    camera.angle_deg = 40;
    camera.viewport = (helve_rect){220, 0, 880, 720};
    return eye_project(&camera, helve_v3(x, 0.5 + y, 0));
}

TEST(a_drag_moves_the_first_page_s_gizmo) {
    desktop_wait_for_color(pixel_of(0.4, 0), style.axis_colors[0]);
    desktop_focus_program();
    desktop_point_at(pixel_of(0.4, 0));
    desktop_do("mousedown 1");
    desktop_point_at(pixel_of(1.9, 0));
    desktop_do("mouseup 1 mousemove 1000 100");
    desktop_wait_for_color(pixel_of(1.5, 0.4), style.axis_colors[1]);
}

TEST(a_key_leaves_the_page_and_a_click_in_the_list_returns_to_it) {
    const helve_vec2 first_row = {200, 88};
    desktop_wait_for_color(first_row, helve_color_from_srgb(0x2F6BC4));
    desktop_do("key Next");
    desktop_wait_for_color(first_row, helve_color_from_srgb(0x191B20));
    desktop_do("mousemove 100 64 click 1");
    desktop_wait_for_color(first_row, helve_color_from_srgb(0x2F6BC4));
}

int main(int argc, char **argv) {
    if (argc != 2 || !desktop_open(1100, 720)) {
        return 1;
    }
    helve_context *ctx = helve_create(NULL);
    style = *helve_get_style(ctx);
    helve_destroy(ctx);
    desktop_launch(argv + 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_moves_the_first_page_s_gizmo),
        cmocka_unit_test(a_key_leaves_the_page_and_a_click_in_the_list_returns_to_it),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    desktop_close();
    return failures;
}
