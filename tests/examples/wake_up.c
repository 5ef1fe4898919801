/* Usage: test-examples-wake_up PROGRAM
 * A Vulkan driver that presents on a thread of its own can take an event off the X connection, and
 * a host that waits there sleeps on. The program is one of those that hosts.c drags. */
#include "examples/program.h"

#include <stdio.h>

/* About one move in a hundred comes at the wrong moment. */
#define MOVE_COUNT 400
#define LONGEST_PAUSE_SECONDS 0.008

TEST(a_move_shows_although_it_comes_while_a_frame_is_presented) {
    const helve_vec2 arrow = eye_project(&program_eye, helve_v3(0.9, 0, 0));
    const helve_vec2 places[] = {arrow, {500, 20}};
    const helve_color colors[] = {program_style.highlight_color, program_style.axis_colors[0]};
    desktop_point_at(places[1]);
    desktop_wait_for_color(arrow, colors[1]);
    for (int i = 0; i < MOVE_COUNT; i++) {
        const helve_vec2 from = places[(i + 1) % 2];
        const helve_vec2 to = places[i % 2];
        char words[96]; /* the first move only starts a frame */
        snprintf(words, sizeof words, "mousemove %.0f %.0f sleep %f mousemove %.0f %.0f",
                 from.x + 1, from.y, LONGEST_PAUSE_SECONDS * i / MOVE_COUNT, to.x, to.y);
        desktop_do(words);
        desktop_wait_for_color(arrow, colors[i % 2]);
    }
}

int main(int argc, char **argv) {
    (void)argc;
    program_eye = eye_oblique();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_shows_although_it_comes_while_a_frame_is_presented),
    };
    return program_run_tests(argv, tests, sizeof tests / sizeof *tests);
}
