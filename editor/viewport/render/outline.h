/* The outline of the selection, which also shows through other things. */
#ifndef EDITOR_VIEWPORT_RENDER_OUTLINE_H
#define EDITOR_VIEWPORT_RENDER_OUTLINE_H

#include "viewport/render/meshes.h"
#include "viewport/render/program.h"
#include "viewport/render/shot.h"

/* Sets the scissor to the part of the picture that the outline can touch, with the room that
 * drawing it reads. Returns false if there is none. */
bool outline_scissor(const shot *view);

/* Draws the silhouette of each selected node into the bound framebuffer, which has a depth. */
void outline_draw_mask(mesh_drawer *drawer, const shot *view);

/* Blends the outline of such a mask into the bound framebuffer, within outline_scissor. */
void outline_draw(GLuint program, GLuint mask, const shot *view);

#endif
