#include "workspace/picking.h"

#include "viewport/measure.h"
#include "workspace/components.h"
#include "workspace/level.h"

/* Wider than a handle's reach, since a vertex is not drawn. */
static const double VERTEX_REACH_PX = 14;

static document_ids excluded(const workspace *ws, bool skip_selected) {
    return skip_selected ? selection_nodes(&ws->selection) : (document_ids){0};
}

bool picking_surface(workspace *ws, helve_vec2 position_px, bool skip_selected, viewport_hit *hit) {
    return viewport_pick_surface(ws->scene, &ws->seen_camera, position_px,
                                 excluded(ws, skip_selected), hit);
}

bool picking_vertex(workspace *ws, helve_vec2 position_px, bool skip_selected, viewport_hit *hit) {
    return viewport_pick_vertex(ws->scene, &ws->seen_camera, position_px, VERTEX_REACH_PX,
                                excluded(ws, skip_selected), hit);
}

static bool is_between(double value, double a, double b) {
    return value >= fmin(a, b) && value <= fmax(a, b);
}

static void drop_locked(const workspace *ws, GArray *nodes) {
    guint kept = 0;
    for (guint i = 0; i < nodes->len; i++) {
        const int node = g_array_index(nodes, int, i);
        if (!workspace_is_locked(ws, node)) {
            g_array_index(nodes, int, kept++) = node;
        }
    }
    g_array_set_size(nodes, kept);
}

static void add_origins(workspace *ws, document_ids nodes, helve_vec2 corner_px,
                        helve_vec2 opposite_px, GArray *found) {
    for (int i = 0; i < nodes.count; i++) {
        const helve_mat4 world = document_world(ws->doc, nodes.ids[i]);
        helve_vec2 at_px;
        if (helve_camera_project(&ws->seen_camera, helve_mat4_column(&world, 3), &at_px) &&
            is_between(at_px.x, corner_px.x, opposite_px.x) &&
            is_between(at_px.y, corner_px.y, opposite_px.y) &&
            viewport_scene_is_visible(ws->scene, nodes.ids[i])) {
            g_array_append_vals(found, &nodes.ids[i], 1);
        }
    }
}

GArray *picking_box(workspace *ws, helve_vec2 corner_px, helve_vec2 opposite_px) {
    GArray *found =
        viewport_pick_box(ws->scene, &ws->seen_camera, corner_px, opposite_px, excluded(ws, false));
    add_origins(ws, components_carriers(ws), corner_px, opposite_px, found);
    if (!ws->view.markers_hidden) {
        add_origins(ws, level_empties(ws), corner_px, opposite_px, found);
    }
    drop_locked(ws, found);
    return found;
}

int picking_node(workspace *ws, helve_vec2 position_px) {
    viewport_hit point;
    return picking_surface(ws, position_px, false, &point) ? point.node : DOCUMENT_NONE;
}

helve_bounds picking_own_bounds(workspace *ws, int node, bool tight) {
    const document_node *source = document_get_node(ws->doc, node);
    if (source->mesh && source->skin == DOCUMENT_NONE && source->instance_count == 0 &&
        document_children(ws->doc, node).count == 0 &&
        !helve_bounds_is_empty(source->mesh->bounds)) {
        return source->mesh->bounds;
    }
    const helve_mat4 world = document_world(ws->doc, node);
    helve_mat4 inverse;
    if (!helve_mat4_invert(&world, &inverse)) {
        return (helve_bounds){0};
    }
    const helve_bounds bounds =
        tight
            ? viewport_snug_bounds(ws->scene, node, &inverse)
            : helve_bounds_add_box(helve_bounds_empty(),
                                   viewport_scene_node_bounds(ws->scene, (document_ids){&node, 1}),
                                   &inverse);
    return helve_bounds_is_empty(bounds) ? (helve_bounds){0} : bounds;
}
