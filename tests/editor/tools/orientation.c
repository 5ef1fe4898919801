#include "editor/support/cubes.h"

#include <string.h>

TEST(a_click_on_an_axis_end_looks_from_there_and_edits_nothing) {
    g_autoptr(editor) ed = open_cubes();
    assert_non_null(strstr(play(ed, "select target\nmove 779 56\nprint state"), "view.+x"));
    play(ed, "down 779 56\nup");
    assert_vec3_near(ed->ws->seen_camera.forward, helve_v3(-1, 0, 0), 1e-12);
    assert_selected(ed, "[0]");
    assert_steps(ed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_an_axis_end_looks_from_there_and_edits_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
