/* The background and the grid. Both draw with no attributes, so any vertex array may be bound. */
#ifndef EDITOR_VIEWPORT_RENDER_BACKDROP_H
#define EDITOR_VIEWPORT_RENDER_BACKDROP_H

#include "viewport/render/program.h"
#include "viewport/render/shot.h"

/* Fills the pixels at which the depth buffer is still clear. */
void backdrop_draw_background(GLuint program, const shot *view);

/* Blends the grid over whatever is behind it. */
void backdrop_draw_grid(GLuint program, const shot *view);

#endif
