/* For programs built with Emscripten: input from a canvas, and labels in the browser's own font.
 * Link helve::web, and draw with helve::gl on WebGL 2.
 *
 * Call these on the browser's main thread. Failures are reported through the context, which must
 * outlive the adapter. */
#ifndef HELVE_WEB_H
#define HELVE_WEB_H

#include "camera.h"
#include "output.h"

typedef struct helve_web helve_web;

/* Listens to the canvas that a CSS selector names: mouse, touch, pen, keys with the usual bindings,
 * and the loss of focus. A drag captures the pointer. Events that helve uses are stopped, with the
 * mouse, touch and click events that follow from them, so the host's own listeners get only the
 * rest. The browser's context menu does not open over a handle. Returns NULL on failure. */
HELVE_API helve_web *helve_web_create(helve_context *ctx, const char *canvas_selector);

/* Accepts NULL. */
HELVE_API void helve_web_destroy(helve_web *web);

/* Call before each frame. Shows the cursor that the hovered control asks for, and sets the view's
 * `viewport_px` to the whole canvas, in CSS pixels, and its `display_scale` to match the canvas's
 * drawing buffer. Returns false if there is no area. */
HELVE_API bool helve_web_new_frame(helve_web *web, helve_view *view);

/* As helve_fonts_layout_text in font.h, with the browser's sans-serif for every font. Labels that
 * do not fit an atlas of 2048 x 1024 physical pixels together are left out, which is reported. */
HELVE_API const helve_text_data *helve_web_layout_text(helve_web *web,
                                                       const helve_draw_data *data HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_LENT_BY(web);

#endif
