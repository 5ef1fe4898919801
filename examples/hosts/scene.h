/* The scene of the host examples that are about their windowing library or renderer. */
#ifndef EXAMPLES_HOSTS_SCENE_H
#define EXAMPLES_HOSTS_SCENE_H

#include <helve/helve.h>

/* Prints a report to standard error. */
void scene_print_error(void *user, helve_result code, const char *message);

/* Gives a view, which has its viewport, a camera. Then runs a frame with a gizmo on a box, and
 * prints the box's position when a drag ends. Returns the shapes. */
const helve_draw_data *scene_frame(helve_context *ctx, helve_view *view);

#endif
