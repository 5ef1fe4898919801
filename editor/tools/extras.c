/* Custom properties, which glTF calls extras. */
#include "workspace/printing.h"
#include "workspace/tool.h"

static bool run_extra(const command_call *call) {
    return document_set_extra(call->ws->doc, selection_nodes(&call->ws->selection), call->words[0],
                              call->count > 1 ? call->words[1] : NULL, call->error);
}

static void print_extras(workspace *ws, const void *state G_GNUC_UNUSED, int node, GString *json) {
    g_auto(GStrv) extras = document_extras(ws->doc, node);
    g_string_append_c(json, '{');
    for (char **each = extras; *each; each += 2) {
        put_comma(json);
        put_string(json, each[0]);
        g_string_append_printf(json, ": %s", each[1]);
    }
    g_string_append_c(json, '}');
}

/* clang-format off */
static const command COMMANDS[] = {
    {"extra", "NAME JSON", run_extra, .obstacle = needs_unlocked_selection, .repeats = true},
    {"remove-extra", "NAME", run_extra, .obstacle = needs_unlocked_selection, .repeats = true},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"extras", print_extras, true}, {0}};

const tool extras_tool = {.commands = COMMANDS, .topics = TOPICS};
