/* The shadow map of the studio's key light. It is drawn again only when the scene changes, or when
 * the view moves on to another part of a large one. */
#ifndef EDITOR_VIEWPORT_RENDER_SHADOWS_H
#define EDITOR_VIEWPORT_RENDER_SHADOWS_H

#include "viewport/render/meshes.h"
#include "viewport/render/shot.h"
#include "viewport/render/target.h"

/* Zeroed, it holds nothing. */
typedef struct shadow_map {
    render_target target;
    GLuint sampler;
    mesh_pass pass;
    double radius; /* half the map's side, in the world */
    bool usable;
    int scene_serial;
    uint64_t scene_revision;
} shadow_map;

/* The direction toward the key light. */
helve_vec3 shadows_toward_key(void);

/* Brings the map up to date and binds it for lighting.glsl. Returns whether it had to draw. */
bool shadows_update(shadow_map *map, mesh_drawer *drawer, const shot *view);

void shadows_clear(shadow_map *map);

#endif
