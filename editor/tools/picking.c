#include "tools/picking.h"

/* Wider than a handle's reach, since a vertex is not drawn. */
static const double VERTEX_REACH_PX = 14;

static document_ids excluded(const editor *ed, bool skip_selected) {
    return skip_selected ? selection_nodes(&ed->selection) : (document_ids){0};
}

bool picking_surface(editor *ed, helve_vec2 position_px, bool skip_selected, viewport_hit *hit) {
    return viewport_pick_surface(ed->scene, &ed->seen_camera, position_px,
                                 excluded(ed, skip_selected), hit);
}

bool picking_vertex(editor *ed, helve_vec2 position_px, bool skip_selected, viewport_hit *hit) {
    return viewport_pick_vertex(ed->scene, &ed->seen_camera, position_px, VERTEX_REACH_PX,
                                excluded(ed, skip_selected), hit);
}

helve_bounds picking_own_bounds(editor *ed, int node) {
    const document_node *source = document_get_node(ed->doc, node);
    if (source->mesh && source->skin == DOCUMENT_NONE && source->instance_count == 0 &&
        document_children(ed->doc, node).count == 0 &&
        !helve_bounds_is_empty(source->mesh->bounds)) {
        return source->mesh->bounds;
    }
    const helve_bounds in_world = viewport_scene_node_bounds(ed->scene, (document_ids){&node, 1});
    const helve_mat4 world = document_world(ed->doc, node);
    helve_mat4 inverse;
    if (helve_bounds_is_empty(in_world) || !helve_mat4_invert(&world, &inverse)) {
        return (helve_bounds){0};
    }
    return helve_bounds_add_box(helve_bounds_empty(), in_world, &inverse);
}
