/* Edits in the fence example, which prints its posts, its rails and its last post's X. */
#include "examples/program.h"

TEST(the_custom_handle_snaps_to_whole_rails) {
    const helve_vec2 top = eye_project(&program_eye, helve_v3(-4, 0.9, 1));
    desktop_wait_for_color(top, program_style.neutral_color);
    desktop_focus_program();
    desktop_point_at(top);
    desktop_do("mousedown 1");
    desktop_point_at(eye_project(&program_eye, helve_v3(-4, 1.55, 1)));
    desktop_do("mouseup 1");
    assert_vec3_near(desktop_read_position(), helve_v3(4, 5, 0), 0);
}

TEST(a_clicked_post_moves_with_the_gizmo) {
    desktop_point_at(eye_project(&program_eye, helve_v3(0, 0.6, 0)));
    desktop_do("click 1");
    program_drag_x_arrow(helve_v3(0, 0, 0), 1.5);
    assert_vec3_near(desktop_read_position(), helve_v3(4, 5, 1.5), PROGRAM_TOLERANCE);
}

TEST(delete_removes_it_and_undo_brings_it_back) {
    desktop_do("key Delete");
    assert_vec3_near(desktop_read_position(), helve_v3(3, 5, -1.5), 0);
    desktop_do("key ctrl+z");
    assert_vec3_near(desktop_read_position(), helve_v3(4, 5, 1.5), PROGRAM_TOLERANCE);
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_custom_handle_snaps_to_whole_rails),
        cmocka_unit_test(a_clicked_post_moves_with_the_gizmo),
        cmocka_unit_test(delete_removes_it_and_undo_brings_it_back),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
