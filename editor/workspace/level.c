#include "workspace/level.h"

static int parent_of(const workspace *ws, int node) {
    return document_get_node(ws->doc, node)->parent;
}

static uint64_t birth_of(const workspace *ws, int node) {
    return node == DOCUMENT_NONE ? 0 : document_get_node(ws->doc, node)->birth;
}

static bool exists(const workspace *ws, int node, uint64_t birth) {
    return document_get_node(ws->doc, node) && birth_of(ws, node) == birth;
}

/* A base that is deleted may come back by undo. */
static int present_base(const workspace *ws) {
    return exists(ws, ws->level.base, ws->level.base_birth) ? ws->level.base : DOCUMENT_NONE;
}

void level_catch_up(workspace *ws) {
    level_state *level = &ws->level;
    if (!exists(ws, level->entered, level->entered_birth)) {
        level->entered = DOCUMENT_NONE;
    }
    g_hash_table_remove_all(level->open);
    const int innermost[] = {present_base(ws), level->entered};
    for (size_t i = 0; i < G_N_ELEMENTS(innermost); i++) {
        for (int node = innermost[i]; node != DOCUMENT_NONE; node = parent_of(ws, node)) {
            node_set_put(level->open, node, true);
        }
    }
    ws->frame_wanted = true;
}

/* A flag for each node. Free them with g_free. */
static bool *find_mesh_holders(const workspace *ws) {
    bool *holds = g_new0(bool, (size_t)document_node_count(ws->doc) + 1);
    const document_ids shown = document_shown_nodes(ws->doc);
    for (int i = shown.count; i-- > 0;) {
        const document_node *node = document_get_node(ws->doc, shown.ids[i]);
        holds[shown.ids[i]] |= node->mesh != NULL;
        if (node->parent != DOCUMENT_NONE) {
            holds[node->parent] |= holds[shown.ids[i]];
        }
    }
    return holds;
}

static void set_base(workspace *ws, int node) {
    ws->level.base = node;
    ws->level.base_birth = birth_of(ws, node);
    level_catch_up(ws);
}

void level_reset(workspace *ws) {
    g_autofree bool *holds = find_mesh_holders(ws);
    int base = DOCUMENT_NONE;
    for (;;) {
        const document_ids children = document_children(ws->doc, base);
        int holder = DOCUMENT_NONE;
        int holders = 0;
        for (int i = 0; i < children.count; i++) {
            holder = holds[children.ids[i]] ? children.ids[i] : holder;
            holders += holds[children.ids[i]];
        }
        if (holders == 0 && base != DOCUMENT_NONE) { /* the only mesh is a prop, not a level */
            base = parent_of(ws, base);
            break;
        }
        if (holders != 1 || (base != DOCUMENT_NONE && document_get_node(ws->doc, base)->mesh)) {
            break;
        }
        base = holder;
    }
    ws->level.entered = DOCUMENT_NONE;
    ws->level.empties_revision = 0;
    set_base(ws, base);
}

void level_note_copied(workspace *ws, document_ids originals) {
    for (int i = 0; i < originals.count; i++) {
        if (node_set_has(ws->level.open, originals.ids[i]) &&
            document_is_within(ws->doc, present_base(ws), originals.ids[i])) {
            set_base(ws, parent_of(ws, originals.ids[i]));
        }
    }
}

int level_prop_of(const workspace *ws, int node) {
    while (!ws->level.picks_meshes && parent_of(ws, node) != DOCUMENT_NONE &&
           !node_set_has(ws->level.open, parent_of(ws, node))) {
        node = parent_of(ws, node);
    }
    return node;
}

bool level_is_prop(const workspace *ws, int node) {
    const level_state *level = &ws->level;
    const int parent = parent_of(ws, node);
    if (level->picks_meshes) {
        return true;
    }
    if (level->entered != DOCUMENT_NONE) {
        return parent == level->entered;
    }
    return !node_set_has(level->open, node) &&
           (parent == DOCUMENT_NONE || node_set_has(level->open, parent));
}

/* The base and what is above it are open anyway. */
void level_enter(workspace *ws, int node) {
    const bool is_prop =
        node != DOCUMENT_NONE && !document_is_within(ws->doc, present_base(ws), node);
    ws->level.entered = is_prop ? node : DOCUMENT_NONE;
    ws->level.entered_birth = birth_of(ws, ws->level.entered);
    level_catch_up(ws);
}

bool level_leave(workspace *ws) {
    const int entered = ws->level.entered;
    if (entered != DOCUMENT_NONE) {
        selection_replace_with(&ws->selection, entered);
        level_enter(ws, parent_of(ws, entered));
    }
    return entered != DOCUMENT_NONE;
}

void level_follow_selection(workspace *ws) {
    const int active = selection_active(&ws->selection);
    int around = ws->level.entered;
    while (active != DOCUMENT_NONE && around != DOCUMENT_NONE &&
           !document_is_within(ws->doc, active, around)) {
        around = parent_of(ws, around);
    }
    if (around != ws->level.entered) {
        level_enter(ws, around);
    }
}

void level_click(workspace *ws, int node, bool extends, bool is_double) {
    ws->frame_wanted = true;
    if (node == DOCUMENT_NONE) {
        if (!extends) {
            level_enter(ws, DOCUMENT_NONE);
            selection_replace_with(&ws->selection, DOCUMENT_NONE);
        }
        return;
    }
    int prop = level_prop_of(ws, node);
    if (is_double && !extends && !ws->level.picks_meshes &&
        document_children(ws->doc, prop).count > 0) {
        level_enter(ws, prop);
        prop = level_prop_of(ws, node);
    }
    (extends ? selection_toggle : selection_replace_with)(&ws->selection, prop);
}

void level_box(workspace *ws, GArray *nodes) {
    int *ids = (void *)nodes->data;
    guint within = 0;
    for (guint i = 0; ws->level.entered != DOCUMENT_NONE && i < nodes->len; i++) {
        if (document_is_within(ws->doc, ids[i], ws->level.entered)) {
            ids[within++] = ids[i];
        }
    }
    if (within > 0) {
        g_array_set_size(nodes, within);
    } else {
        level_enter(ws, DOCUMENT_NONE);
    }
    for (guint i = 0; i < nodes->len; i++) {
        ids[i] = level_prop_of(ws, ids[i]);
    }
}

/* Each skin is looked at once, however many meshes it has. */
static void flag_joints(const workspace *ws, bool *flags) {
    g_autoptr(GHashTable) skins = node_set_new();
    const document_ids shown = document_shown_nodes(ws->doc);
    for (int i = 0; i < shown.count; i++) {
        const int id = document_get_node(ws->doc, shown.ids[i])->skin;
        const document_skin *skin = document_get_skin(ws->doc, id);
        if (skin && !node_set_has(skins, id)) {
            node_set_put(skins, id, true);
            for (int k = 0; k < skin->joint_count; k++) {
                flags[skin->joints[k]] = true;
            }
        }
    }
}

document_ids level_empties(workspace *ws) {
    level_state *level = &ws->level;
    const uint64_t revision = document_get_revisions(ws->doc).structure;
    if (level->empties_revision == revision) {
        return ids_of(level->empties);
    }
    level->empties_revision = revision;
    g_array_set_size(level->empties, 0);
    bool *is_taken = find_mesh_holders(ws);
    flag_joints(ws, is_taken);
    const document_ids shown = document_shown_nodes(ws->doc);
    for (int i = 0; i < shown.count; i++) {
        const int id = shown.ids[i];
        const document_node *node = document_get_node(ws->doc, id);
        if (!is_taken[id] && node->light == DOCUMENT_NONE && node->camera == DOCUMENT_NONE &&
            !document_get_sound(ws->doc, id, NULL) &&
            !(node->parent != DOCUMENT_NONE && is_taken[node->parent] &&
              node->parent != present_base(ws) && document_is_bare_collider(ws->doc, id))) {
            g_array_append_val(level->empties, id);
        }
    }
    g_free(is_taken);
    return ids_of(level->empties);
}
