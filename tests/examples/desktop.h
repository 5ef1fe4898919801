/* An X server of the test's own, a program on it, and a real pointer and keyboard through xdotool.
 * Every wait is for a condition, and fails the test if that never comes. */
#ifndef TESTS_EXAMPLES_DESKTOP_H
#define TESTS_EXAMPLES_DESKTOP_H

#include <helve/math.h>

bool desktop_open(int width, int height);
void desktop_close(void);

/* Tells the programs that start from now on how many physical pixels make a logical one. */
void desktop_set_scale(int scale);

/* Starts a program, whose arguments end with NULL, in place of the last. */
void desktop_launch(char *const *arguments);

/* Waits for the window whose title has "helve" in it, and gives it the keyboard. */
void desktop_focus_program(void);
void desktop_focus_elsewhere(void);

/* Runs xdotool with these words. */
void desktop_do(const char *words);

/* Moves the pointer to the nearest whole pixel, which it returns. */
helve_vec2 desktop_point_at(helve_vec2 position_px);

/* Waits until a pixel, or one next to it, has this colour. */
void desktop_wait_for_color(helve_vec2 position_px, helve_color color);

/* Waits for the program's next line of output, which must be three numbers. */
helve_vec3 desktop_read_position(void);

#endif
