/* Draws a scene's meshes: culled, sorted by shader and material, and instanced.
 * A pass is meshes_begin, any number of meshes_add, meshes_sort, and meshes_draw. */
#ifndef EDITOR_VIEWPORT_RENDER_MESHES_H
#define EDITOR_VIEWPORT_RENDER_MESHES_H

#include "viewport/render/materials.h"
#include "viewport/scene.h"

typedef struct mesh_drawer mesh_drawer;

mesh_drawer *meshes_new(texture_link *link);
void meshes_free(mesh_drawer *drawer);

/* The scene must be up to date, and stay as it is until the pass is drawn. */
void meshes_begin(mesh_drawer *drawer, const viewport_scene *scene, const mesh_pass *pass);

/* Adds those of the scene's items from `first` to before `end` that are in view. Returns how
 * many indices they have. A mask has the size of `tag`, from 1 to 255, as its blue, and is green
 * where that is negative. */
uint64_t meshes_add(mesh_drawer *drawer, uint32_t first, uint32_t end, int tag);

typedef struct mesh_counts {
    int instances, draw_calls;
} mesh_counts;

mesh_counts meshes_sort(mesh_drawer *drawer);

/* Draws either the opaque or the blended primitives, into the bound framebuffer. */
void meshes_draw(mesh_drawer *drawer, bool blended);

#endif
