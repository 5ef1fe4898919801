/* Undo and redo, which also bring the selection back. */
#include "workspace/tool.h"

static bool run_step(const command_call *call) {
    workspace *ws = call->ws;
    const bool redoes = call->value;
    if (!redoes && document_has_poses(ws->doc)) { /* that move came after the latest step */
        document_drop_poses(ws->doc);
        return true;
    }
    const GArray *selected =
        (redoes ? document_selection_to_redo : document_selection_to_undo)(ws->doc);
    (redoes ? document_redo : document_undo)(ws->doc);
    if (selected && !ws->first_rules) {
        g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(int));
        for (int i = 0; i < ids_of(selected).count; i++) {
            const int *node = &ids_of(selected).ids[i];
            g_array_append_vals(shown, node, document_is_shown(ws->doc, *node));
        }
        selection_replace(&ws->selection, ids_of(shown));
    }
    return true;
}

static const char *needs_undo_step(const workspace *ws) {
    return document_undo_steps(ws->doc) > 0 || document_has_poses(ws->doc)
               ? NULL
               : "there is nothing to undo";
}

static const char *needs_redo_step(const workspace *ws) {
    return document_redo_steps(ws->doc) > 0 ? NULL : "there is nothing to redo";
}

/* clang-format off */
static const command COMMANDS[] = {
    {"undo", NULL, run_step, .obstacle = needs_undo_step, MENU("Edit", "Undo", "ctrl+z")},
    {"redo", NULL, run_step, .value = true, .obstacle = needs_redo_step,
     MENU("Edit", "Redo", "ctrl+shift+z")},
    {0}};
/* clang-format on */

const tool history_tool = {.commands = COMMANDS};
