/* Copies and pastes nodes. The clipboard is a .glb file, which a window shares with others. */
#include "workspace/level.h"
#include "workspace/tool.h"

static bool run_copy(const command_call *call) {
    workspace *ws = call->ws;
    const bool cuts = call->value;
    if (workspace_has_sub_objects(ws)) {
        return editor_fail(call->error, "keys are selected, not nodes");
    }
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    g_autoptr(GBytes) copy = document_copy(ws->doc, ids_of(nodes), call->error);
    if (!copy) {
        return false;
    }
    level_note_copied(ws, ids_of(nodes));
    if (cuts) {
        document_begin(ws->doc, "Cut");
        if (!workspace_conclude(
                ws,
                ws->host.run(ws->host.user, (const char *const[]){"delete", NULL}, call->error))) {
            return false;
        }
    }
    g_bytes_unref(ws->clipboard);
    ws->clipboard = g_steal_pointer(&copy);
    return true;
}

static bool run_paste(const command_call *call) {
    workspace *ws = call->ws;
    if (call->count == 0 && !ws->clipboard) {
        return editor_fail(call->error, "nothing has been copied");
    }
    document *other = call->count > 0 ? document_open(call->words[0], NULL, call->error)
                                      : document_open_bytes(ws->clipboard, "The copy", call->error);
    if (!other) {
        return false;
    }
    document_begin(ws->doc, "Paste");
    g_autoptr(GArray) nodes = document_paste(ws->doc, other, call->error);
    const document_ids pasted = nodes ? ids_of(nodes) : (document_ids){0};
    if (!workspace_conclude(
            ws, nodes && document_reparent_all(ws->doc, pasted, ws->level.entered, call->error))) {
        return false;
    }
    selection_replace(&ws->selection, pasted);
    return true;
}

/* clang-format off */
static const command COMMANDS[] = {
    {"cut", NULL, run_copy, .value = true, .obstacle = needs_unlocked_selection,
     MENU("Edit", "Cut", "ctrl+x"), SECTION},
    {"copy", NULL, run_copy, .obstacle = needs_selection, MENU("Edit", "Copy", "ctrl+c")},
    {"paste", "[FILE]", run_paste, .asks = true, .repeats = true, MENU("Edit", "Paste", "ctrl+v")},
    {0}};
/* clang-format on */

const tool clipboard_tool = {.commands = COMMANDS};
