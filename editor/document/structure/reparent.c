/* Reparenting that keeps the world transform. */
#include "document/structure/hierarchy.h"

/* Jacobi's method converges quadratically; a 3 x 3 matrix needs about five sweeps. */
#define SWEEPS 12
/* Parents whose matrices differ by less than this are in the same place, but for rounding. */
#define SAME_PLACE 1e-12
#define MAX_SPACERS 2

/* A move that has not been made yet. */
typedef struct move {
    const document *doc;
    int node, parent;
} move;

/* The node's root, or `stop` if that is on the way to it. */
static int climb(const move *planned, int node, int stop) {
    for (int above = node; above != DOCUMENT_NONE && node != stop;) {
        node = above;
        above =
            node == planned->node ? planned->parent : document_get_node(planned->doc, node)->parent;
    }
    return node;
}

/* glTF wants the joints under one root, and under the skeleton node if there is one. */
static bool holds_together(const move *planned, const skin_entry *skin) {
    const int top =
        document_get_node(planned->doc, skin->skeleton) ? skin->skeleton : DOCUMENT_NONE;
    int common = top;
    for (int i = 0; i < skin->skin.joint_count; i++) {
        const int reached = climb(planned, skin->skin.joints[i], top);
        if (common != DOCUMENT_NONE && reached != common) {
            return false;
        }
        common = reached;
    }
    return true;
}

static bool tears_a_skeleton(const document *doc, int node, int parent) {
    const move none = {doc, DOCUMENT_NONE, DOCUMENT_NONE};
    const move planned = {doc, node, parent};
    for (int id = 0; id < model_count(doc, TABLE_SKINS); id++) {
        const skin_entry *skin = model_get(doc, TABLE_SKINS, id);
        if (skin && !holds_together(&planned, skin) && holds_together(&none, skin)) {
            return true;
        }
    }
    return false;
}

static bool scene_holds(const move *planned, int scene, int node) {
    const int root = climb(planned, node, DOCUMENT_NONE);
    return root == planned->node ? scene == document_shown_scene(planned->doc)
                                 : is_root_of(planned->doc, scene, root);
}

/* glTF wants a skin's joints in every scene that its mesh is in. */
static bool strands_a_mesh(const document *doc, int node, int parent) {
    const move none = {doc, DOCUMENT_NONE, DOCUMENT_NONE};
    const move planned = {doc, node, parent};
    for (int id = 0; model_count(doc, TABLE_SKINS) > 0 && id < document_node_count(doc); id++) {
        const node_entry *mesh = model_get(doc, TABLE_NODES, id);
        const document_skin *skin = mesh ? document_get_skin(doc, mesh->skin) : NULL;
        const int joint = skin && skin->joint_count > 0 ? skin->joints[0] : id;
        if (!skin || document_is_within(doc, id, node) == document_is_within(doc, joint, node)) {
            continue;
        }
        for (int scene = 0; scene < document_scene_count(doc); scene++) {
            if (scene_holds(&planned, scene, id) && !scene_holds(&planned, scene, joint) &&
                (!scene_holds(&none, scene, id) || scene_holds(&none, scene, joint))) {
                return true;
            }
        }
    }
    return false;
}

/* A node has one parent for all scenes, so a move can take it out of those that are not shown. */
static void warn_of_scenes_left(document *doc, const node_entry *node, int parent) {
    const move none = {doc, DOCUMENT_NONE, DOCUMENT_NONE};
    const move planned = {doc, node->base.id, parent};
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        if (scene != document_shown_scene(doc) && scene_holds(&none, scene, planned.node) &&
            !scene_holds(&planned, scene, planned.node)) {
            g_autofree char *label = document_scene_label(doc, scene);
            model_warn(doc, "%.100s was also in “%.100s”, and has left it with this move.",
                       node_label(node), label);
        }
    }
}

/* The rotation that, applied first, makes the matrix's axes perpendicular: V of its singular value
 * decomposition, by Hestenes' one-sided Jacobi method. */
static helve_quat unshearing_rotation(const helve_mat4 *matrix) {
    helve_quat turn = helve_quat_identity();
    for (int step = 0; step < 3 * SWEEPS; step++) {
        const int axis = step % 3;
        const helve_vec3 a =
            helve_transform_vector(matrix, helve_rotate(turn, helve_axis((axis + 1) % 3)));
        const helve_vec3 b =
            helve_transform_vector(matrix, helve_rotate(turn, helve_axis((axis + 2) % 3)));
        const double overlap = helve_dot(a, b);
        const double angle_rad =
            overlap == 0 ? 0 : atan(2 * overlap / (helve_dot(a, a) - helve_dot(b, b))) / 2;
        turn = helve_quat_normalize(
            helve_quat_multiply(turn, helve_quat_from_axis_angle(helve_axis(axis), angle_rad)));
    }
    return turn;
}

static int add_spacer(document *doc, const node_entry *node, int parent, const helve_trs *trs) {
    char *name = g_strconcat(node->state.name, *node->state.name ? " " : "", "Offset", NULL);
    const int spacer = add_empty(doc, name, parent)->base.id;
    g_free(name);
    document_set_trs(doc, spacer, trs);
    return spacer;
}

/* Adds empties below `parent` that together apply `matrix` but for a last rotation, which is
 * returned in `rest`. Returns the lower one. */
static int add_unsheared(document *doc, const node_entry *node, int parent,
                         const helve_mat4 *matrix, helve_trs *rest) {
    *rest = helve_trs_identity();
    rest->rotation = transform_has_shear(matrix) ? unshearing_rotation(matrix) : rest->rotation;
    const helve_mat4 turn = helve_mat4_from_trs(rest);
    const helve_mat4 straight = helve_mat4_multiply(matrix, &turn);
    const helve_trs trs = helve_mat4_to_trs(&straight);
    rest->rotation = helve_quat_inverse(rest->rotation);
    return add_spacer(doc, node, parent, &trs);
}

static bool is_identity(const helve_mat4 *matrix) {
    const helve_mat4 identity = helve_mat4_identity();
    for (int i = 0; i < 16; i++) {
        if (fabs(matrix->m[i] - identity.m[i]) > SAME_PLACE) {
            return false;
        }
    }
    return true;
}

/* Makes up for `change`, the old parent's space as seen from the new one's. Returns the node's
 * parent to be. */
static int compensate(document *doc, const node_entry *node, int parent, const helve_mat4 *change) {
    const helve_mat4 local = helve_mat4_multiply(change, &node->state.local.matrix);
    helve_trs rest;
    if (is_identity(change)) {
        return parent;
    }
    if (node_is_animated(node)) {
        parent = add_unsheared(doc, node, parent, change, &rest);
        return transform_has_shear(change) ? add_spacer(doc, node, parent, &rest) : parent;
    }
    if (transform_has_shear(&local)) {
        parent = add_unsheared(doc, node, parent, &local, &rest);
        document_set_trs(doc, node->base.id, &rest);
    } else {
        document_set_matrix(doc, node->base.id, &local);
    }
    return parent;
}

bool document_reparent(document *doc, int node, int parent, GError **error) {
    node_entry *found = find_existing(doc, node, error);
    if (!found) {
        return false;
    }
    g_autoptr(GArray) subtree = NULL;
    if (!check_room(doc, parent, list_subtree(doc, node, &subtree) + MAX_SPACERS, MAX_SPACERS,
                    error)) {
        return false;
    }
    if (parent == found->state.parent) {
        return true;
    }
    if (document_is_within(doc, parent, node)) {
        return refuse(error, "%s cannot be put under itself.", node_label(found));
    }
    if (tears_a_skeleton(doc, node, parent)) {
        return refuse(error, "%s cannot be taken out of its skeleton.", node_label(found));
    }
    if (strands_a_mesh(doc, node, parent)) {
        return refuse(error, "%s cannot go there: a scene would have a mesh without its skeleton.",
                      node_label(found));
    }
    const helve_mat4 old_space = document_rest_world(doc, found->state.parent);
    const helve_mat4 new_space = document_rest_world(doc, parent);
    helve_mat4 inverse = helve_mat4_identity();
    const bool invertible = helve_mat4_invert(&new_space, &inverse);
    const helve_mat4 change = helve_mat4_multiply(&inverse, &old_space);
    const helve_mat4 local = helve_mat4_multiply(&change, &found->state.local.matrix);
    if (!invertible || !matrix_fits_floats(&change) || !matrix_fits_floats(&local)) {
        return refuse(error, "%s cannot keep its place under a parent with a scale of zero.",
                      node_label(found));
    }
    warn_of_scenes_left(doc, found, parent);
    document_begin(doc, "Reparent");
    detach(doc, found);
    attach(doc, found, compensate(doc, found, parent, &change));
    document_commit(doc);
    return true;
}
