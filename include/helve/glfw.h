/* Input from GLFW 3.3 or later. Link helve::glfw.
 *
 * Call these on GLFW's main thread. Failures are reported through the context, which must outlive
 * the adapter. */
#ifndef HELVE_GLFW_H
#define HELVE_GLFW_H

#include "camera.h"

struct GLFWwindow;

typedef struct helve_glfw helve_glfw;

/* Installs the window's callbacks for the cursor, buttons, keys, characters and focus, which pass
 * on input with the usual bindings. Set the host's own callbacks first: they then get the events
 * that helve did not use. If the host has a UI, tell helve with helve_feed_ui and
 * helve_glfw_set_ui_has_keyboard. Returns NULL on failure, and if the window already has one. */
HELVE_API helve_glfw *helve_glfw_create(helve_context *ctx, struct GLFWwindow *window);

/* Puts the host's callbacks back. Call it before the window is destroyed. Accepts NULL. */
HELVE_API void helve_glfw_destroy(helve_glfw *glfw);

/* While set, keys and characters go to the host's callbacks alone, unless a drag is in progress. */
HELVE_API void helve_glfw_set_ui_has_keyboard(helve_glfw *glfw, bool ui_has_keyboard);

/* Call before each frame. Shows the cursor that the hovered control asks for, and sets the view's
 * `viewport_px` to the whole window and its `display_scale`. Returns false if there is no area. */
HELVE_API bool helve_glfw_new_frame(helve_glfw *glfw, helve_view *view);

#endif
