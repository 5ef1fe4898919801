#include "egl.h"

#include <epoxy/egl.h>
#include <stdio.h>
#include <stdlib.h>

static EGLDisplay display;
static EGLContext context;

bool egl_open(bool es) {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 0);
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 0);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 0);
    const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                              3,
                              EGL_CONTEXT_MINOR_VERSION,
                              3,
                              EGL_CONTEXT_OPENGL_PROFILE_MASK,
                              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                              EGL_NONE};
    const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    context = EGL_NO_CONTEXT;
    if (epoxy_has_egl() && epoxy_has_egl_extension(NULL, "EGL_MESA_platform_surfaceless")) {
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
        if (eglInitialize(display, NULL, NULL) &&
            eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) {
            context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                       es ? embedded : desktop);
        }
    }
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        fprintf(stderr, "SKIPPED: EGL gives no surfaceless OpenGL context\n");
        return false;
    }
    return true;
}

void egl_resize_window(int width, int height) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    eglChooseConfig(display, wanted, &config, 1, &count);
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLSurface old = eglGetCurrentSurface(EGL_DRAW);
    EGLSurface surface = width ? eglCreatePbufferSurface(display, config, size) : EGL_NO_SURFACE;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    eglMakeCurrent(display, surface, surface, context);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (old != EGL_NO_SURFACE) {
        eglDestroySurface(display, old);
    }
}

/* The display stays initialised. Terminating it unloads the driver, and LeakSanitizer then takes
 * what the driver's globals held for leaks. */
void egl_close(void) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

helve_gl_function egl_load(const char *name) {
    return eglGetProcAddress(name);
}
