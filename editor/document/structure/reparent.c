/* Reparenting that keeps the world transform. */
#include "document/structure/hierarchy.h"

#include <stdlib.h>

/* Jacobi's method converges quadratically; a 3 x 3 matrix needs about five sweeps. */
#define SWEEPS 12
/* Parents whose matrices differ by less than this are in the same place, but for rounding. */
#define SAME_PLACE 1e-12
#define MAX_SPACERS 2
/* More would not be read. */
#define MAX_SCENE_WARNINGS 20

/* A move that has not been made yet. */
typedef struct move {
    const document *doc;
    const bool *is_moved; /* by node; NULL for the hierarchy as it is */
    int parent;
    const scene_index *index;
} move;

static bool moves(const move *planned, int node) {
    return planned->is_moved && planned->is_moved[node];
}

/* The node's root, or `stop` if that is on the way to it. */
static int climb(const move *planned, int node, int stop) {
    for (int above = node; above != DOCUMENT_NONE && node != stop;) {
        node = above;
        above =
            moves(planned, node) ? planned->parent : document_get_node(planned->doc, node)->parent;
    }
    return node;
}

/* One of the nodes that are moved, at or above this one, or DOCUMENT_NONE. */
static int moved_above(const move *planned, int node) {
    while (node != DOCUMENT_NONE && !moves(planned, node)) {
        node = document_get_node(planned->doc, node)->parent;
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

static bool check_skeletons(const move *planned, const move *none, GError **error) {
    const document *doc = planned->doc;
    for (int id = 0; id < model_count(doc, TABLE_SKINS); id++) {
        const skin_entry *skin = model_get(doc, TABLE_SKINS, id);
        if (!skin || holds_together(planned, skin) || !holds_together(none, skin)) {
            continue;
        }
        int culprit = DOCUMENT_NONE;
        for (int i = 0; i < skin->skin.joint_count && culprit == DOCUMENT_NONE; i++) {
            culprit = moved_above(planned, skin->skin.joints[i]);
        }
        return refuse(error, "%s cannot be taken out of its skeleton.",
                      node_label(model_at(doc, TABLE_NODES, culprit)));
    }
    return true;
}

static document_ids scenes_holding(const move *planned, int node) {
    const int root = climb(planned, node, DOCUMENT_NONE);
    return moves(planned, root) ? (document_ids){&planned->doc->shown_scene, 1}
                                : scenes_of_root(planned->index, root);
}

static int compare_ids(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool includes(document_ids sorted, int id) {
    return bsearch(&id, sorted.ids, (size_t)sorted.count, sizeof(int), compare_ids) != NULL;
}

/* glTF wants a skin's joints in every scene that its mesh is in. */
static bool is_stranded(const move *planned, const move *none, int mesh, int joint) {
    const document_ids of_mesh = scenes_holding(planned, mesh);
    const document_ids of_joint = scenes_holding(planned, joint);
    const bool are_the_same = of_mesh.ids == of_joint.ids && of_mesh.count == of_joint.count;
    for (int i = 0; !are_the_same && i < of_mesh.count; i++) {
        const int scene = of_mesh.ids[i];
        if (!includes(of_joint, scene) && (!includes(scenes_holding(none, mesh), scene) ||
                                           includes(scenes_holding(none, joint), scene))) {
            return true;
        }
    }
    return false;
}

static bool check_skinned_meshes(const move *planned, const move *none, GError **error) {
    const document *doc = planned->doc;
    for (int id = 0; model_count(doc, TABLE_SKINS) > 0 && id < document_node_count(doc); id++) {
        const node_entry *mesh = model_get(doc, TABLE_NODES, id);
        const document_skin *skin = mesh ? document_get_skin(doc, mesh->skin) : NULL;
        if (!skin || skin->joint_count == 0) {
            continue;
        }
        const int above[] = {moved_above(planned, id), moved_above(planned, skin->joints[0])};
        if (above[0] != above[1] && is_stranded(planned, none, id, skin->joints[0])) {
            return refuse(error,
                          "%s cannot go there: a scene would have a mesh without its skeleton.",
                          node_label(model_at(doc, TABLE_NODES, MAX(above[0], above[1]))));
        }
    }
    return true;
}

/* A node has one parent for all scenes, so a move can take it out of those that are not shown. */
static void warn_of_scenes_left(document *doc, const move *planned, const move *none,
                                document_ids nodes) {
    g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);
    int told = 0;
    for (int i = 0; i < nodes.count && told < MAX_SCENE_WARNINGS; i++) {
        if (!g_hash_table_add(roots, model_at(doc, TABLE_NODES, root_above(doc, nodes.ids[i])))) {
            continue;
        }
        const document_ids before = scenes_holding(none, nodes.ids[i]);
        const document_ids after = scenes_holding(planned, nodes.ids[i]);
        for (int k = 0; k < before.count && told < MAX_SCENE_WARNINGS; k++) {
            if (before.ids[k] != doc->shown_scene && !includes(after, before.ids[k])) {
                g_autofree char *label = document_scene_label(doc, before.ids[k]);
                model_tell(doc, "%.100s was also in “%.100s”, and has left it with this move.",
                           node_label(model_at(doc, TABLE_NODES, nodes.ids[i])), label);
                told++;
            }
        }
    }
}

typedef struct departure {
    const move *planned, *none;
    int holder, member; /* the second is DOCUMENT_NONE until one is found that leaves */
} departure;

static bool note_departure(void *user, reference *found) {
    departure *d = user;
    if ((found->row->flags & BELOW) && document_get_node(d->none->doc, found->id) &&
        climb(d->none, found->id, d->holder) == d->holder &&
        climb(d->planned, found->id, d->holder) != d->holder) {
        d->member = found->id;
    }
    return true;
}

/* A compound trigger and the like can only be made of its own descendants. */
static void warn_of_compounds_left(document *doc, const move *planned, const move *none,
                                   document_ids nodes) {
    g_auto(arena) scratch = {0};
    g_autofree bool *is_asked = new_node_flags(doc);
    departure d = {planned, none, DOCUMENT_NONE, DOCUMENT_NONE};
    walker visitor = {.memory = &scratch, .user = &d, .reference = note_departure};
    for (int i = 0; i < nodes.count; i++) {
        d.holder = document_get_node(doc, nodes.ids[i])->parent;
        while (d.holder != DOCUMENT_NONE && !is_asked[d.holder]) {
            const node_entry *holder = model_at(doc, TABLE_NODES, d.holder);
            is_asked[d.holder] = true;
            if (holder->base.may_name_nodes) {
                walk_source(&visitor, TABLE_NODES, holder->base.source);
            }
            if (d.member != DOCUMENT_NONE) {
                model_tell(doc, "%.100s is no longer a part of the trigger of %.100s.",
                           node_label(model_at(doc, TABLE_NODES, d.member)), node_label(holder));
                return;
            }
            d.holder = holder->state.parent;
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

/* The old parent's space as seen from the new one's. False if there is no such matrix. */
static bool find_change(const document *doc, const node_entry *node, int parent,
                        helve_mat4 *change) {
    const helve_mat4 old_space = document_rest_world(doc, node->state.parent);
    const helve_mat4 new_space = document_rest_world(doc, parent);
    helve_mat4 inverse = helve_mat4_identity();
    const bool invertible = helve_mat4_invert(&new_space, &inverse);
    *change = helve_mat4_multiply(&inverse, &old_space);
    const helve_mat4 local = helve_mat4_multiply(change, &node->state.local.matrix);
    return invertible && matrix_fits_floats(change) && matrix_fits_floats(&local);
}

/* Lists those of `nodes` that are not under `parent` yet. */
static bool list_movers(const document *doc, document_ids nodes, int parent, GArray **movers,
                        GError **error) {
    g_autoptr(GArray) subtrees = NULL;
    int levels = 0;
    for (int i = 0; i < nodes.count; i++) {
        const node_entry *node = find_existing(doc, nodes.ids[i], error);
        helve_mat4 change;
        if (!node || (parent != DOCUMENT_NONE && !find_existing(doc, parent, error))) {
            return false;
        }
        if (node->state.parent == parent) {
            continue;
        }
        if (document_is_within(doc, parent, node->base.id)) {
            return refuse(error, "%s cannot be put under itself.", node_label(node));
        }
        if (!find_change(doc, node, parent, &change)) {
            return refuse(error, "%s cannot keep its place under a parent with a scale of zero.",
                          node_label(node));
        }
        const int spanned = list_subtree(doc, node->base.id, &subtrees);
        levels = MAX(levels, spanned + MAX_SPACERS);
        append_id(movers, node->base.id);
    }
    return check_depth(doc, parent, levels, error);
}

/* A node that leaves what was imported with it takes the credit along. */
static void carry_credit(document *doc, node_entry *node, int parent) {
    const node_entry *giver = node;
    while (giver->base.alive && !giver->credit.text) {
        giver = model_at(doc, TABLE_NODES, giver->state.parent);
    }
    if (giver->base.alive && giver != node && !document_is_within(doc, parent, giver->base.id)) {
        history_touch(doc, &node->base);
        node->credit = giver->credit;
    }
}

static bool move_nodes(document *doc, document_ids nodes, const bool *is_moved, int parent,
                       GError **error) {
    document_begin(doc, "Reparent");
    unlist_nodes(doc, is_moved);
    for (int i = 0; i < nodes.count; i++) {
        node_entry *node = model_at(doc, TABLE_NODES, nodes.ids[i]);
        helve_mat4 change;
        find_change(doc, node, parent, &change);
        carry_credit(doc, node, parent);
        attach(doc, node, compensate(doc, node, parent, &change));
    }
    return history_commit_growth(doc, error);
}

bool document_reparent_all(document *doc, document_ids nodes, int parent, GError **error) {
    g_autoptr(GArray) movers = NULL;
    if (!list_movers(doc, nodes, parent, &movers, error)) {
        return false;
    }
    nodes = ids_of(movers);
    g_autofree bool *is_moved = new_node_flags(doc);
    for (int i = 0; i < nodes.count; i++) {
        is_moved[nodes.ids[i]] = true;
    }
    g_auto(scene_index) index = index_scenes(doc);
    const move none = {doc, NULL, DOCUMENT_NONE, &index};
    const move planned = {doc, is_moved, parent, &index};
    if (!check_skeletons(&planned, &none, error) || !check_skinned_meshes(&planned, &none, error)) {
        return false;
    }
    warn_of_scenes_left(doc, &planned, &none, nodes);
    warn_of_compounds_left(doc, &planned, &none, nodes);
    return move_nodes(doc, nodes, is_moved, parent, error);
}

bool document_reparent(document *doc, int node, int parent, GError **error) {
    return document_reparent_all(doc, (document_ids){&node, 1}, parent, error);
}
