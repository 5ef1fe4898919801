#include "viewport/headless.h"

#include <epoxy/egl.h>

struct viewport_headless {
    /* Displays are shared by the whole process, and so are never terminated here. */
    EGLDisplay display;
    EGLContext context;
    viewport_renderer *renderer;
};

viewport_headless *viewport_headless_new(void) {
    return g_new0(viewport_headless, 1);
}

static bool make_current(const viewport_headless *headless, EGLContext context) {
    return eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

void viewport_headless_free(viewport_headless *headless) {
    if (headless && headless->context) {
        make_current(headless, headless->context);
        viewport_renderer_free(headless->renderer);
        make_current(headless, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    g_free(headless);
}

static bool create_context(viewport_headless *headless, EGLenum platform, void *native) {
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    static const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    headless->display = eglGetPlatformDisplayEXT(platform, native, NULL);
    if (!headless->display || !eglInitialize(headless->display, NULL, NULL)) {
        return false;
    }
    if (eglBindAPI(EGL_OPENGL_API)) {
        headless->context =
            eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, desktop);
    }
    if (!headless->context && eglBindAPI(EGL_OPENGL_ES_API)) {
        headless->context =
            eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, embedded);
    }
    return headless->context != NULL;
}

/* Mesa has a platform with no surfaces; other drivers offer their devices. */
static bool find_context(viewport_headless *headless) {
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless") &&
        create_context(headless, EGL_PLATFORM_SURFACELESS_MESA, NULL)) {
        return true;
    }
    EGLDeviceEXT device = NULL;
    EGLint count = 0;
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device") &&
           eglQueryDevicesEXT(1, &device, &count) && count > 0 &&
           create_context(headless, EGL_PLATFORM_DEVICE_EXT, device);
}

viewport_renderer *viewport_headless_renderer(viewport_headless *headless, GError **error) {
    if (!(headless->context || (epoxy_has_egl() && find_context(headless))) ||
        !make_current(headless, headless->context)) {
        g_set_error(error, VIEWPORT_ERROR, VIEWPORT_ERROR_NO_GRAPHICS,
                    "a picture needs OpenGL 3.3 or OpenGL ES 3.0 through EGL, which was not found "
                    "(on Debian or Ubuntu, install libegl1 and libgl1-mesa-dri)");
        return NULL;
    }
    if (!headless->renderer) {
        headless->renderer = viewport_renderer_new(error);
    }
    return headless->renderer;
}
