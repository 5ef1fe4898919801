/* Edits in the Dear ImGui editor, which prints an object's X, Z and range. Its scene is a panel to
 * the right of a list and under a title bar. The tests run in turn on one program. */
#include "examples/program.h"

static const helve_vec3 origin = {0, 0, 0};

/* The pillar's 0x8FA08A at 85%, as its front is lit. */
#define PILLAR_FRONT 0x7A8875

static void click(double x_px, double y_px) {
    desktop_point_at(helve_v2(x_px, y_px));
    desktop_do("click 1");
}

TEST(the_gizmo_drags_where_the_panel_shows_it_and_the_camera_stays) {
    program_drag_x_arrow(origin, 1.5);
    assert_vec3_near(desktop_read_position(), helve_v3(1.5, 0, 2.5), PROGRAM_TOLERANCE);
}

TEST(the_toolbar_s_button_undoes_it) {
    click(440, 35);
    assert_vec3_near(desktop_read_position(), helve_v3(0, 0, 2.5), 0);
}

TEST(a_range_is_typed) {
    program_grab(helve_v3(2.5, 0, 0), program_style.neutral_color);
    program_point_at(helve_v3(2.8, 0, 0));
    desktop_do("key 7 slash 2 Return mouseup 1");
    assert_vec3_near(desktop_read_position(), helve_v3(0, 0, 3.5), 0);
}

TEST(the_scene_s_depth_dims_the_ring_s_dot_now_that_it_is_in_the_pillar) {
    const helve_color dot = program_style.neutral_color;
    const helve_color front = helve_color_from_srgb(PILLAR_FRONT);
    const float shown = (float)program_style.hidden_opacity;
    /* First for the ring in the open, so that the drag is off the screen. */
    desktop_wait_for_color(eye_project(&program_eye, helve_v3(-2.1, 0, 2.8)), dot);
    desktop_wait_for_color(eye_project(&program_eye, helve_mul(program_eye.right, 3.5)),
                           (helve_color){front.r + shown * (dot.r - front.r),
                                         front.g + shown * (dot.g - front.g),
                                         front.b + shown * (dot.b - front.b), 1});
}

/* Dear ImGui misses a chord whose Ctrl is let go in the frame of its letter. */
TEST(the_keyboard_undoes_the_range) {
    desktop_do("keydown ctrl key z");
    assert_vec3_near(desktop_read_position(), helve_v3(0, 0, 2.5), 0);
    desktop_do("keyup ctrl");
}

/* At 0.007 rad to the pixel, the eye goes from 32 degrees right of +Z to as far left of it. */
TEST(a_drag_on_nothing_orbits_and_the_gizmo_drags_from_there) {
    const helve_rect panel = program_eye.viewport;
    desktop_point_at(helve_v2(500, 560));
    desktop_do("mousedown 1 mousemove 660 560");
    program_eye = eye_at(helve_v3(-5, 4, 8), origin);
    program_eye.viewport = panel;
    desktop_wait_for_color(eye_project(&program_eye, helve_v3(0.9, 0, 0)),
                           program_style.axis_colors[0]);
    desktop_do("mouseup 1");
    program_drag_x_arrow(origin, -1);
    assert_vec3_near(desktop_read_position(), helve_v3(-1, 0, 2.5), PROGRAM_TOLERANCE);
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    program_eye.viewport = (helve_rect){160, 19, 640, 581};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gizmo_drags_where_the_panel_shows_it_and_the_camera_stays),
        cmocka_unit_test(the_toolbar_s_button_undoes_it),
        cmocka_unit_test(a_range_is_typed),
        cmocka_unit_test(the_scene_s_depth_dims_the_ring_s_dot_now_that_it_is_in_the_pillar),
        cmocka_unit_test(the_keyboard_undoes_the_range),
        cmocka_unit_test(a_drag_on_nothing_orbits_and_the_gizmo_drags_from_there),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
