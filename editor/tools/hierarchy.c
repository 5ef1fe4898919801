/* Renames, duplicates, deletes, groups and reparents nodes. */
#include "workspace/level.h"
#include "workspace/tool.h"

static const char *needs_two_unlocked(const workspace *ws) {
    return selection_nodes(&ws->selection).count > 1 ? needs_unlocked_selection(ws)
                                                     : "select the children, and then the parent";
}

static bool run_rename(const command_call *call) {
    if (!g_utf8_validate(call->words[0], -1, NULL)) {
        return editor_fail(call->error, "a name must be valid UTF-8");
    }
    document_rename(call->ws->doc, selection_active(&call->ws->selection), call->words[0]);
    return true;
}

static bool run_duplicate(const command_call *call) {
    workspace *ws = call->ws;
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    level_note_copied(ws, ids_of(nodes));
    if (!document_duplicate_all(ws->doc, (void *)nodes->data, (int)nodes->len, call->error)) {
        return false;
    }
    selection_replace(&ws->selection, ids_of(nodes));
    return true;
}

static bool holds_locked_node(const workspace *ws) {
    GHashTableIter locked;
    g_hash_table_iter_init(&locked, ws->locked);
    for (void *key = NULL; g_hash_table_iter_next(&locked, &key, NULL);) {
        const int node = *(const int *)key;
        if (document_get_node(ws->doc, node) && selection_covers(&ws->selection, ws->doc, node)) {
            return true;
        }
    }
    return false;
}

static bool run_delete(const command_call *call) {
    workspace *ws = call->ws;
    const uint64_t revision = document_get_revisions(ws->doc).any;
    if (workspace_has_sub_objects(ws)) {
        helve_visualizers_feed_key(ws->visualizers, HELVE_KEYCODE_DELETE, 0);
        if (document_get_revisions(ws->doc).any == revision) {
            workspace_remark(ws, "The keys stay: a path needs one, and a cubic path two.");
        }
        return true;
    }
    if (holds_locked_node(ws)) {
        return editor_fail(call->error, "a node below the selection is locked");
    }
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    if (!document_delete(ws->doc, ids_of(nodes), call->error)) {
        return false;
    }
    selection_replace_with(&ws->selection, DOCUMENT_NONE);
    return true;
}

static bool run_reparent(const command_call *call) {
    workspace *ws = call->ws;
    const int parent =
        call->count > 0 ? parse_node(ws, call->words[0], call->error) : DOCUMENT_NONE;
    if (call->count > 0 && parent == DOCUMENT_NONE) {
        return false;
    }
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    return document_reparent_all(ws->doc, ids_of(nodes), parent, call->error);
}

static bool run_parent_to_active(const command_call *call) {
    workspace *ws = call->ws;
    g_autoptr(GArray) nodes =
        selection_tops_without(&ws->selection, ws->doc, selection_active(&ws->selection));
    return document_reparent_all(ws->doc, ids_of(nodes), selection_active(&ws->selection),
                                 call->error);
}

static int common_parent(const document *doc, document_ids nodes) {
    int parent = document_get_node(doc, nodes.ids[0])->parent;
    for (int i = 1; i < nodes.count; i++) {
        while (parent != DOCUMENT_NONE && !document_is_within(doc, nodes.ids[i], parent)) {
            parent = document_get_node(doc, parent)->parent;
        }
    }
    return parent;
}

/* The mean of the nodes' origins, in the space of `parent`. */
static helve_vec3 median_within(const document *doc, document_ids nodes, int parent) {
    helve_vec3 median = helve_v3(0, 0, 0);
    for (int i = 0; i < nodes.count; i++) {
        const helve_mat4 world = document_rest_world(doc, nodes.ids[i]);
        median = helve_add_scaled(median, helve_mat4_column(&world, 3), 1.0 / nodes.count);
    }
    const helve_mat4 world = document_rest_world(doc, parent);
    helve_mat4 inverse;
    return helve_mat4_invert(&world, &inverse) ? helve_transform_point(&inverse, median)
                                               : helve_v3(0, 0, 0);
}

static bool run_group(const command_call *call) {
    workspace *ws = call->ws;
    g_autoptr(GArray) tops = selection_tops(&ws->selection, ws->doc);
    const document_ids nodes = ids_of(tops);
    const int parent = common_parent(ws->doc, nodes);
    document_begin(ws->doc, "Group");
    const int group = document_add(ws->doc, DOCUMENT_EMPTY, parent, call->error);
    if (group == DOCUMENT_NONE) {
        return workspace_conclude(ws, false);
    }
    helve_trs place = helve_trs_identity();
    place.translation = median_within(ws->doc, nodes, parent);
    document_set_trs(ws->doc, group, &place);
    g_autofree char *name = g_strdup("Group");
    for (int number = 2; document_find_node(ws->doc, name) != DOCUMENT_NONE; number++) {
        g_free(name);
        name = g_strdup_printf("Group %d", number);
    }
    document_rename(ws->doc, group, name);
    if (!workspace_conclude(ws, document_reparent_all(ws->doc, nodes, group, call->error))) {
        return false;
    }
    selection_replace_with(&ws->selection, group);
    return true;
}

/* clang-format off */
static const command COMMANDS[] = {
    {"duplicate", NULL, run_duplicate, .obstacle = needs_selection,
     MENU("Edit", "Duplicate", "ctrl+d"), SECTION},
    {"delete", NULL, run_delete, .obstacle = needs_unlocked_selection,
     .repeats = true, MENU("Edit", "Delete", "delete")},
    {"rename", "NAME", run_rename, .obstacle = needs_unlocked_selection, .asks = true,
     MENU("Edit", "Rename…", "f2")},
    {"group", NULL, run_group, .obstacle = needs_unlocked_selection,
     .repeats = true, MENU("Edit", "Group", "ctrl+g")},
    {"parent-to-active", NULL, run_parent_to_active, .obstacle = needs_two_unlocked,
     MENU("Edit", "Move Under Active Node", "ctrl+p")},
    {"unparent", NULL, run_reparent, .obstacle = needs_unlocked_selection, .repeats = true,
     MENU("Edit", "Move to Top Level", "ctrl+shift+g")},
    {"reparent", "PARENT", run_reparent, .obstacle = needs_unlocked_selection, .repeats = true},
    {0}};
/* clang-format on */

const tool hierarchy_tool = {.commands = COMMANDS};
