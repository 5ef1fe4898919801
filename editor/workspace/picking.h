/* What the tools ask of the scene, as the latest frame shows it. */
#ifndef EDITOR_WORKSPACE_PICKING_H
#define EDITOR_WORKSPACE_PICKING_H

#include "viewport/pick.h"
#include "workspace/workspace.h"

/* The nearest surface under a pixel, and the nearest vertex within reach of it. `skip_selected`
 * leaves out whatever the gizmo moves. */
bool picking_surface(workspace *ws, helve_vec2 position_px, bool skip_selected, viewport_hit *hit);
bool picking_vertex(workspace *ws, helve_vec2 position_px, bool skip_selected, viewport_hit *hit);

/* The node of that surface, or DOCUMENT_NONE. */
int picking_node(workspace *ws, helve_vec2 position_px);

/* A new array of the nodes whose mesh a box touches, and then those whose icon or marker it holds.
 * Those that are locked are left out. */
GArray *picking_box(workspace *ws, helve_vec2 corner_px, helve_vec2 opposite_px);

/* The bounds of a node's meshes and its descendants', in its own space. They are never empty.
 * Unless they are `tight`, they hold its box in the world, and have the same centre. */
helve_bounds picking_own_bounds(workspace *ws, int node, bool tight);

#endif
