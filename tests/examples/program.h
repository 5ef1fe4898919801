/* Gestures on an example program, by places in its world. Each step waits until it shows, so that
 * no toolkit can merge it with the next. */
#ifndef TESTS_EXAMPLES_PROGRAM_H
#define TESTS_EXAMPLES_PROGRAM_H

#include "examples/desktop.h"
#include "support/check.h"
#include "support/eye.h"

#include <helve/settings.h>

/* The pointer moves by whole pixels, and one is about 0.017 units in these programs. */
#define PROGRAM_TOLERANCE 0.02

extern eye program_eye;
extern helve_style program_style;

/* Runs the tests in turn on one run of the program argv[1]. Returns the exit status. */
int program_run_tests(char **argv, const struct CMUnitTest *tests, size_t count);

/* Points at a place, and waits until something there is highlighted. */
void program_point_at(helve_vec3 place);

/* Presses on a handle that has `color` while the pointer is elsewhere. */
void program_grab(helve_vec3 place, helve_color color);

/* Drags the X arrow of the gizmo that stands at `pivot`, and lets go. */
void program_drag_x_arrow(helve_vec3 pivot, double distance);

#endif
