/* The gallery's "engine": a ground and lit cubes in OpenGL 3.3 or WebGL 2, with helve drawn over
 * them. Everything goes into a framebuffer of its own, whose depth texture hides world shapes. */
#ifndef GALLERY_RENDER_H
#define GALLERY_RENDER_H

#include "gallery.h"

#include <helve/gl.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

/* Needs a current context. Says why on standard error if it fails. */
bool render_start(helve_gl_load_fn *load);
void render_stop(void);

helve_texture render_sample_texture(void);

/* Starts a frame of this many physical pixels, and leaves it bound for drawing and reading. */
void render_scene(const gallery_scene *scene, int width, int height);

void render_overlay(const helve_draw_data *data, const helve_text_data *text);

/* Copies the frame to the window. */
void render_present(void);

#endif
