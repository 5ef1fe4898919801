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

static bool is_between(double value, double a, double b) {
    return value >= fmin(a, b) && value <= fmax(a, b);
}

static void drop_locked(const editor *ed, GArray *nodes) {
    guint kept = 0;
    for (guint i = 0; i < nodes->len; i++) {
        const int node = g_array_index(nodes, int, i);
        if (!editor_is_locked(ed, node)) {
            g_array_index(nodes, int, kept++) = node;
        }
    }
    g_array_set_size(nodes, kept);
}

GArray *picking_box(editor *ed, helve_vec2 corner_px, helve_vec2 opposite_px) {
    GArray *found =
        viewport_pick_box(ed->scene, &ed->seen_camera, corner_px, opposite_px, excluded(ed, false));
    const document_ids nodes = document_shown_nodes(ed->doc);
    for (int i = 0; i < nodes.count; i++) {
        const document_node *node = document_get_node(ed->doc, nodes.ids[i]);
        if (node->light == DOCUMENT_NONE && node->camera == DOCUMENT_NONE) {
            continue;
        }
        const helve_mat4 world = document_world(ed->doc, nodes.ids[i]);
        helve_vec2 at_px;
        if (viewport_scene_is_visible(ed->scene, nodes.ids[i]) &&
            helve_camera_project(&ed->seen_camera, helve_mat4_column(&world, 3), &at_px) &&
            is_between(at_px.x, corner_px.x, opposite_px.x) &&
            is_between(at_px.y, corner_px.y, opposite_px.y)) {
            g_array_append_vals(found, &nodes.ids[i], 1);
        }
    }
    drop_locked(ed, found);
    return found;
}

helve_bounds picking_own_bounds(editor *ed, int node, bool tight) {
    const document_node *source = document_get_node(ed->doc, node);
    if (source->mesh && source->skin == DOCUMENT_NONE && source->instance_count == 0 &&
        document_children(ed->doc, node).count == 0 &&
        !helve_bounds_is_empty(source->mesh->bounds)) {
        return source->mesh->bounds;
    }
    const helve_mat4 world = document_world(ed->doc, node);
    helve_mat4 inverse;
    if (!helve_mat4_invert(&world, &inverse)) {
        return (helve_bounds){0};
    }
    const helve_bounds bounds =
        tight
            ? viewport_scene_bounds_within(ed->scene, node, &inverse)
            : helve_bounds_add_box(helve_bounds_empty(),
                                   viewport_scene_node_bounds(ed->scene, (document_ids){&node, 1}),
                                   &inverse);
    return helve_bounds_is_empty(bounds) ? (helve_bounds){0} : bounds;
}
