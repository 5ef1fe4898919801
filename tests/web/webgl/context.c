/* Defines what tests/backends/support/egl.h declares, on a canvas. */
#include "backends/support/egl.h"

#include <emscripten/html5.h>

bool egl_open(bool es) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    return es && emscripten_webgl_make_context_current(
                     emscripten_webgl_create_context("canvas", &attributes)) == 0;
}

void egl_close(void) {
}

void egl_resize_window(int width, int height) {
    emscripten_set_canvas_element_size("canvas", width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

helve_gl_function egl_load(const char *name) {
    return (helve_gl_function)emscripten_webgl_get_proc_address(name);
}
