/* Edits in the CAD example, which prints a part's position in survey coordinates. */
#include "examples/program.h"

static const helve_vec3 site = {691607, 5334760, 519};

TEST(a_part_far_from_the_origin_moves_by_whole_millimetres) {
    program_drag_x_arrow(site, 1.5);
    const helve_vec3 moved = helve_sub(desktop_read_position(), site);
    assert_vec3_near(moved, helve_v3(1.5, 0, 0), PROGRAM_TOLERANCE);
    assert_near(moved.x * 1000, round(moved.x * 1000), 1e-3);
}

TEST(a_click_selects_another_part) {
    const helve_vec3 column = helve_add(site, helve_v3(-3, 2, 1));
    desktop_point_at(eye_project(&program_eye, column));
    desktop_do("click 1");
    program_drag_x_arrow(column, 1);
    assert_vec3_near(desktop_read_position(), helve_add(column, helve_axis(0)),
                     2 * PROGRAM_TOLERANCE);
}

TEST(its_own_undo_restores_each_part_exactly) {
    desktop_do("key ctrl+z");
    assert_vec3_near(desktop_read_position(), helve_add(site, helve_v3(-3, 2, 1)), 0);
    desktop_do("key ctrl+z");
    assert_vec3_near(desktop_read_position(), site, 0);
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_rolled(helve_add(site, helve_v3(5, -8, 4)), site, helve_axis(2));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_far_from_the_origin_moves_by_whole_millimetres),
        cmocka_unit_test(a_click_selects_another_part),
        cmocka_unit_test(its_own_undo_restores_each_part_exactly),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
