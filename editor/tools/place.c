/* Puts the selection on the surface under the pointer, from wherever it is. */
#include "tools/handlers.h"
#include "tools/picking.h"

/* With no surface there, the grid serves as the floor. */
static bool find_spot(editor *ed, viewport_hit *spot) {
    const helve_vec2 at_px = pointer_anchor(ed);
    *spot = (viewport_hit){.normal_world = helve_axis(1)};
    return (ed->transform.snap_to_vertices && picking_vertex(ed, at_px, true, spot)) ||
           picking_surface(ed, at_px, true, spot) ||
           helve_intersect_plane(helve_camera_ray(&ed->seen_camera, at_px), helve_v3(0, 0, 0),
                                 helve_axis(1), &spot->position_world);
}

/* A motion of the world that turns about `from`, and then takes it to `to`. */
typedef struct motion {
    helve_vec3 from, to;
    helve_quat turn;
} motion;

static bool apply(document *doc, int node, const motion *by) {
    const document_node *source = document_get_node(doc, node);
    const helve_mat4 parent = document_world(doc, source->parent);
    helve_mat4 from_world;
    if (!helve_mat4_invert(&parent, &from_world)) {
        return false;
    }
    const helve_mat4 world = document_world(doc, node);
    const helve_vec3 offset = helve_sub(helve_mat4_column(&world, 3), by->from);
    const helve_vec3 origin =
        helve_transform_point(&from_world, helve_add(by->to, helve_rotate(by->turn, offset)));
    if (by->turn.w == 1) { /* then no other number changes, not even by rounding */
        helve_trs moved = source->local.trs;
        moved.translation = origin;
        return document_set_trs(doc, node, &moved);
    }
    helve_vec3 axes[3];
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_transform_vector(&from_world,
                                         helve_rotate(by->turn, helve_mat4_column(&world, i)));
    }
    const helve_mat4 local = helve_mat4_from_columns(axes[0], axes[1], axes[2], origin);
    return document_set_matrix(doc, node, &local);
}

const char *needs_movable_nodes(const editor *ed) {
    return editor_has_sub_objects(ed)         ? "keys are selected, not nodes"
           : timeline_displaces_selection(ed) ? "the preview shows a selected node elsewhere"
                                              : needs_unlocked_selection(ed);
}

bool run_place(const command_call *call) {
    editor *ed = call->ed;
    viewport_hit spot;
    if (!find_spot(ed, &spot)) {
        return editor_fail(call->error, "there is no surface under the pointer");
    }
    const helve_mat4 active = document_world(ed->doc, selection_active(&ed->selection));
    const helve_vec3 up = helve_mat4_column(&active, 1);
    const bool turns =
        ed->transform.align_to_normal && !helve_is_zero(spot.normal_world) && !helve_is_zero(up);
    const motion by = {ed->transform.pivot == HELVE_PIVOT_CUSTOM ? ed->transform.placed.world
                                                                 : helve_mat4_column(&active, 3),
                       spot.position_world,
                       turns ? helve_quat_between(helve_normalize(up), spot.normal_world)
                             : helve_quat_identity()};
    g_autoptr(GArray) nodes = selection_tops(&ed->selection, ed->doc);
    document_begin(ed->doc, "Place");
    for (guint i = 0; i < nodes->len; i++) {
        if (!apply(ed->doc, g_array_index(nodes, int, i), &by)) {
            const char *refusal = document_refusal(ed->doc);
            editor_fail(call->error, "%s",
                        refusal ? refusal : "the scale of a selected node's parent is too small");
            document_rollback(ed->doc);
            return false;
        }
    }
    document_commit(ed->doc);
    return true;
}
