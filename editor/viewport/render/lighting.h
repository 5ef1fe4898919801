/* The lights of a frame: the built-in studio and the scene's own. */
#ifndef EDITOR_VIEWPORT_RENDER_LIGHTING_H
#define EDITOR_VIEWPORT_RENDER_LIGHTING_H

#include "viewport/render/shadows.h"

/* Fills a uniform buffer for lighting.glsl, and binds it. */
void lighting_bind(GLuint buffer, const shot *view, const shadow_map *shadows);

#endif
