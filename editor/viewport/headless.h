/* A renderer that needs no display: it has an OpenGL context of its own, through EGL. */
#ifndef EDITOR_VIEWPORT_HEADLESS_H
#define EDITOR_VIEWPORT_HEADLESS_H

#include "viewport/renderer.h"

typedef struct viewport_headless viewport_headless;

/* Loads no graphics library yet, and cannot fail. */
viewport_headless *viewport_headless_new(void);
void viewport_headless_free(viewport_headless *headless);

/* Makes the context current, creating it at the first call, and returns its renderer, which
 * `headless` owns. Returns NULL, with a sentence on what to install, if there is no OpenGL. */
viewport_renderer *viewport_headless_renderer(viewport_headless *headless, GError **error);

#endif
