/* Edits in the game example, which prints an entity's X, Z and sight. */
#include "examples/program.h"

TEST(the_gizmo_moves_an_entity_of_floats) {
    program_drag_x_arrow(helve_v3(0, 0, 0), -1.5);
    assert_vec3_near(desktop_read_position(), helve_v3(-1.5, 0, 3), PROGRAM_TOLERANCE);
}

/* Dear ImGui misses a chord whose Ctrl is let go in the frame of its letter. */
TEST(undo_and_redo_put_it_back_and_forth) {
    desktop_do("keydown ctrl key z");
    assert_vec3_near(desktop_read_position(), helve_v3(0, 0, 3), 0);
    desktop_do("key y");
    assert_vec3_near(desktop_read_position(), helve_v3(-1.5, 0, 3), PROGRAM_TOLERANCE);
    desktop_do("keyup ctrl");
}

TEST(a_click_selects_another_whose_sight_can_be_typed) {
    desktop_point_at(eye_project(&program_eye, helve_v3(3, 0, 2)));
    desktop_do("click 1");
    program_grab(helve_v3(3, 0, 2 + 1.5), program_style.neutral_color);
    program_point_at(helve_v3(3, 0, 2 + 2));
    desktop_do("key 4 Return");
    assert_vec3_near(desktop_read_position(), helve_v3(3, 2, 4), 0);
}

TEST(undo_puts_a_float_radius_back) {
    desktop_do("mouseup 1 keydown ctrl key z");
    assert_vec3_near(desktop_read_position(), helve_v3(3, 2, 1.5), 0);
    desktop_do("keyup ctrl");
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gizmo_moves_an_entity_of_floats),
        cmocka_unit_test(undo_and_redo_put_it_back_and_forth),
        cmocka_unit_test(a_click_selects_another_whose_sight_can_be_typed),
        cmocka_unit_test(undo_puts_a_float_radius_back),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
