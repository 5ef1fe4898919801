/* Hides and locks nodes. Neither is an edit. */
#include "workspace/tool.h"

static bool run_hide(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    for (guint i = 0; nodes && i < nodes->len; i++) {
        viewport_scene_set_hidden(call->ws->scene, g_array_index(nodes, int, i), call->value != 0);
    }
    call->ws->flags_revision++;
    if (call->count == 0 && call->value) {
        selection_replace_with(&call->ws->selection, DOCUMENT_NONE);
    }
    return nodes != NULL;
}

static bool run_lock(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    for (guint i = 0; nodes && i < nodes->len; i++) {
        node_set_put(call->ws->locked, g_array_index(nodes, int, i), call->value != 0);
    }
    call->ws->flags_revision++;
    return nodes != NULL;
}

static bool run_show_all(const command_call *call) {
    workspace *ws = call->ws;
    for (int node = 0; node < document_node_count(ws->doc); node++) {
        if (viewport_scene_is_hidden(ws->scene, node)) {
            viewport_scene_set_hidden(ws->scene, node, false);
        }
    }
    ws->flags_revision++;
    return true;
}

static bool run_unlock_all(const command_call *call) {
    g_hash_table_remove_all(call->ws->locked);
    call->ws->flags_revision++;
    return true;
}

/* clang-format off */
static const command COMMANDS[] = {
    {"hide", "[NODE...]", run_hide, .value = true, .obstacle = needs_selection,
     MENU("Edit", "Hide", "h"), SECTION},
    {"show", "[NODE...]", run_hide, .obstacle = needs_selection, MENU("Edit", "Show", "alt+h")},
    {"show-all", NULL, run_show_all, MENU("Edit", "Show All", "shift+h")},
    {"lock", "[NODE...]", run_lock, .value = true, .obstacle = needs_selection,
     MENU("Edit", "Lock", "l")},
    {"unlock", "[NODE...]", run_lock, .obstacle = needs_selection,
     MENU("Edit", "Unlock", "alt+u")},
    {"unlock-all", NULL, run_unlock_all, MENU("Edit", "Unlock All", "shift+l")},
    {0}};
/* clang-format on */

const tool visibility_tool = {.commands = COMMANDS};
