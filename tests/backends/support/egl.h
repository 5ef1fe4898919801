/* An OpenGL context with no window, for tests. Link helve-test-egl. */
#ifndef TESTS_BACKENDS_SUPPORT_EGL_H
#define TESTS_BACKENDS_SUPPORT_EGL_H

#include <helve/gl.h>

#include <epoxy/gl.h>

/* Makes a context current, of OpenGL 3.3 core or OpenGL ES 3.0 and, on Mesa, of no later version.
 * It has no default framebuffer. Returns false, and says why, if there is none to be had. */
bool egl_open(bool es);
void egl_close(void);

/* Gives the context a default framebuffer of that size, with alpha, and binds it. Zeros take it
 * away again. As when a window is resized, the viewport stays. */
void egl_resize_window(int width, int height);

/* For helve_gl_create. */
helve_gl_function egl_load(const char *name);

#endif
