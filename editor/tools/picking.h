/* What the tools ask of the scene, as the latest frame shows it. */
#ifndef EDITOR_TOOLS_PICKING_H
#define EDITOR_TOOLS_PICKING_H

#include "tools/editor.h"
#include "viewport/pick.h"

/* The nearest surface under a pixel, and the nearest vertex within reach of it. `skip_selected`
 * leaves out whatever the gizmo moves. */
bool picking_surface(editor *ed, helve_vec2 position_px, bool skip_selected, viewport_hit *hit);
bool picking_vertex(editor *ed, helve_vec2 position_px, bool skip_selected, viewport_hit *hit);

/* A new array of the nodes whose mesh a box touches, and then the lights and cameras inside it.
 * Those that are locked are left out. */
GArray *picking_box(editor *ed, helve_vec2 corner_px, helve_vec2 opposite_px);

/* The bounds of a node's meshes and its descendants', in its own space. They are never empty.
 * Unless they are `tight`, they hold its box in the world, and have the same centre. */
helve_bounds picking_own_bounds(editor *ed, int node, bool tight);

#endif
