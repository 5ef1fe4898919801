/* Draws helve's shapes with OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. Link helve::gl.
 *
 * Every call needs the context to be current in which the overlay was made, and leaves that
 * context's state as it was, with its pending errors. After a lost context, destroy the overlay and
 * make another. */
#ifndef HELVE_GL_H
#define HELVE_GL_H

#include "output.h"

typedef struct helve_gl helve_gl;

/* The type of eglGetProcAddress and glfwGetProcAddress. Cast SDL_GL_GetProcAddress to it. */
typedef void (*helve_gl_function)(void) HELVE_UNTYPED;
typedef helve_gl_function helve_gl_load_fn(const char *name) HELVE_NO_REENTRY;

typedef struct helve_gl_options {
    uint32_t struct_size;
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_gl_options;

typedef struct helve_gl_draw_options {
    uint32_t struct_size;
    /* The scene's depth, in a depth texture of the target's size with one sample a pixel; anything
     * else is refused. It hides world shapes, is never written, and may stay attached. Zero: the
     * scene hides nothing. The direct mode uses the attached depth buffer instead. */
    uint32_t depth_texture;
    uint32_t depth_layer;       /* read if `depth_is_array` */
    bool depth_is_array;        /* the texture is a GL_TEXTURE_2D_ARRAY, not a GL_TEXTURE_2D */
    const helve_output *output; /* NULL: sRGB values in a plain format */
    /* For a host that sets all its state anew afterwards. It spares the 60 queries that save that
     * state, and leaves defaults everywhere but in the draw framebuffer and the viewport. */
    bool no_restore;
} helve_gl_draw_options;

/* Returns NULL on failure, which goes to `on_error`. One overlay serves any number of views. */
HELVE_API helve_gl *helve_gl_create(helve_gl_load_fn *load, const helve_gl_options *options);

/* Accepts NULL. */
HELVE_API void helve_gl_destroy(helve_gl *overlay);

/* Draws one view into the first draw buffer of the bound framebuffer: at its `viewport_px` in a
 * window, and over the scene in a texture for a panel. The framebuffer's size and glViewport tell
 * which; if they do not, the call fails and asks for helve_output.target_viewport.
 * NULL `data` draws nothing. On failure the framebuffer is unchanged.
 *
 * A helve_texture is the name of a GL_TEXTURE_2D that gives linear colours with straight alpha, as
 * GL_SRGB8_ALPHA8 does. Its own filters and wrapping apply: GL_LINEAR and GL_CLAMP_TO_EDGE give the
 * picture of the other backends. */
HELVE_API helve_result helve_gl_draw(helve_gl *overlay, const helve_draw_data *data HELVE_OPTIONAL,
                                     const helve_gl_draw_options *options);

/* The overlay owns them, and each draw rewrites them. NULL if `overlay` is. */
HELVE_API const helve_draw_stats *helve_gl_get_stats(const helve_gl *overlay HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_OWNED_BY(overlay);

#endif
