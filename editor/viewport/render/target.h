/* Off-screen framebuffers. Colours in them are already sRGB-encoded. */
#ifndef EDITOR_VIEWPORT_RENDER_TARGET_H
#define EDITOR_VIEWPORT_RENDER_TARGET_H

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct target_format {
    int width, height;
    int samples; /* 0: one a pixel, in textures; otherwise in renderbuffers */
    bool has_color, has_depth;
} target_format;

/* Zeroed, it holds nothing. */
typedef struct render_target {
    target_format format;
    GLuint framebuffer, color, depth;
} render_target;

/* Binds the target with a viewport over all of it, first making it anew if its format differs.
 * Returns false if the device cannot make it. */
bool target_bind(render_target *target, target_format format);

void target_clear(render_target *target);

/* Copies `buffers` (GL_*_BUFFER_BIT), within any scissor, to a framebuffer of the same size, which
 * is left bound. */
void target_copy(const render_target *from, GLuint to, GLbitfield buffers);

/* Copies colour and depth to a target of another size, which is left bound. */
void target_stretch(const render_target *from, const render_target *to);

#endif
