/* Measures the meshes of a node and its descendants, as they are drawn, by their vertices. */
#ifndef EDITOR_VIEWPORT_MEASURE_H
#define EDITOR_VIEWPORT_MEASURE_H

#include "viewport/scene.h"

typedef void viewport_vertex_visitor(void *user, helve_vec3 vertex);

/* Visits each vertex, in the space that `from_world` leads to. */
void viewport_visit_vertices(viewport_scene *scene, int node, const helve_mat4 *from_world,
                             viewport_vertex_visitor *visit, void *user);

/* The least box around those; empty if there are none. */
helve_bounds viewport_tight_bounds(viewport_scene *scene, int node, const helve_mat4 *from_world);

/* The same to within a millionth, which spares it the vertices of parts that are not askew. */
helve_bounds viewport_snug_bounds(viewport_scene *scene, int node, const helve_mat4 *from_world);

/* The least box in the world, where a node with no mesh counts as its origin. */
helve_bounds viewport_world_box(viewport_scene *scene, int node);

/* Says whether a node's mesh is left out of a search. */
typedef bool viewport_skip_fn(void *user, int node);

/* The height of the highest surface that is under a box and within its footprint. A wall is no
 * surface to stand on. Returns false if there is none. */
bool viewport_height_under(viewport_scene *scene, helve_bounds box, viewport_skip_fn *skips,
                           void *user, double *height);

/* As viewport_scene_bounds, but without a ground or a sky that dwarfs all else. */
helve_bounds viewport_content_bounds(viewport_scene *scene);

#endif
