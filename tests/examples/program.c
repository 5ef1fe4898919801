#include "examples/program.h"

#include <helve/context.h>

#define ARROW_GRIP_PX 54

/* That of the windows, unless the build leaves room for a title bar. */
#ifndef SCREEN_HEIGHT
#define SCREEN_HEIGHT 600
#endif

eye program_eye;
helve_style program_style;

int program_run_tests(char **argv, const struct CMUnitTest *tests, size_t count) {
    if (!argv[1] || !desktop_open(800, SCREEN_HEIGHT)) {
        return 1;
    }
    helve_context *ctx = helve_create(NULL);
    program_style = *helve_get_style(ctx);
    helve_destroy(ctx);
    desktop_set_scale(argv[2] ? 2 : 1);
    desktop_launch((char *[]){argv[1], NULL});
    const int failures = _cmocka_run_group_tests(argv[1], tests, count, NULL, NULL);
    desktop_close();
    return failures;
}

void program_point_at(helve_vec3 place) {
    desktop_point_at(eye_project(&program_eye, place));
    desktop_wait_for_color(eye_project(&program_eye, place), program_style.highlight_color);
}

void program_grab(helve_vec3 place, helve_color color) {
    desktop_point_at(helve_v2(500, 20));
    desktop_wait_for_color(eye_project(&program_eye, place), color);
    desktop_focus_program();
    program_point_at(place);
    desktop_do("mousedown 1");
}

void program_drag_x_arrow(helve_vec3 pivot, double distance) {
    const helve_vec3 grip =
        helve_add_scaled(pivot, helve_axis(0), ARROW_GRIP_PX * eye_pixel(&program_eye, pivot));
    program_grab(grip, program_style.axis_colors[0]);
    program_point_at(helve_add_scaled(grip, helve_axis(0), distance));
    desktop_do("mouseup 1");
}
