/* A row of copies, and copies in place of other props. */
#include "workspace/level.h"
#include "workspace/pose.h"
#include "workspace/tool.h"

static bool run_array(const command_call *call) {
    workspace *ws = call->ws;
    guint64 times = 0;
    if (!g_ascii_string_to_unsigned(call->words[0], 10, 1, DOCUMENT_MAX_NODES, &times, NULL)) {
        return editor_fail(call->error, "the number of copies is a whole number from 1 to %d",
                           DOCUMENT_MAX_NODES);
    }
    double step[3];
    for (int i = 0; i < 3; i++) {
        if (!parse_amount(call->words[1 + i], HELVE_QUANTITY_LENGTH, &step[i], call->error)) {
            return false;
        }
    }
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    document_begin(ws->doc, "Row of Copies");
    g_autoptr(GArray) copies =
        document_duplicate_times(ws->doc, ids_of(nodes), (int)times, NULL, call->error);
    bool done = copies != NULL;
    for (guint i = 0; done && i < copies->len; i++) {
        const guint steps = i / nodes->len + 1;
        done = pose_move_rest(ws, g_array_index(copies, int, i),
                              helve_mul(helve_v3(step[0], step[1], step[2]), steps), call->error);
    }
    if (done) {
        pose_remark_on_skin(ws, selection_active(&ws->selection));
        level_note_copied(ws, ids_of(nodes));
        selection_extend(&ws->selection, ids_of(copies));
    }
    return workspace_conclude(ws, done);
}

/* Each copy takes its target's parent and transform. Returns a new array of them, or NULL. */
static GArray *copy_over(workspace *ws, int source, const GArray *targets, GError **error) {
    g_autoptr(GArray) parents = g_array_sized_new(FALSE, FALSE, sizeof(int), targets->len);
    for (guint i = 0; i < targets->len; i++) {
        const int target = g_array_index(targets, int, i);
        if (document_is_within(ws->doc, target, source)) {
            editor_fail(error, "a node cannot be replaced by itself, or by one that holds it");
            return NULL;
        }
        g_array_append_val(parents, document_get_node(ws->doc, target)->parent);
    }
    GArray *copies = document_duplicate_times(ws->doc, (document_ids){&source, 1},
                                              (int)targets->len, ids_of(parents).ids, error);
    for (guint i = 0; copies && i < copies->len; i++) {
        const document_node *target = document_get_node(ws->doc, g_array_index(targets, int, i));
        document_set_trs(ws->doc, g_array_index(copies, int, i), &target->local.trs);
    }
    return copies;
}

/* It goes through the command that deletes, which minds the locks. */
static bool replace(workspace *ws, int source, const GArray *targets, bool keeps_source,
                    GError **error) {
    g_autoptr(GArray) selected = g_array_ref(ws->selection.nodes);
    g_autofree char *name = g_strdup(document_get_node(ws->doc, source)->name);
    g_autoptr(GArray) copies = copy_over(ws, source, targets, error);
    selection_replace(&ws->selection, ids_of(targets));
    selection_extend(&ws->selection, (document_ids){&source, !keeps_source});
    const bool done =
        copies && ws->host.run(ws->host.user, (const char *const[]){"delete", NULL}, error);
    if (done && !keeps_source) {
        document_rename(ws->doc, g_array_index(copies, int, 0), name);
    }
    selection_replace(&ws->selection, ids_of(done ? copies : selected));
    return done;
}

static bool run_replace(const command_call *call) {
    workspace *ws = call->ws;
    const int source = call->count > 0 ? parse_node(ws, call->words[0], call->error)
                                       : selection_active(&ws->selection);
    if (source == DOCUMENT_NONE) {
        return false;
    }
    g_autoptr(GArray) targets = selection_tops_without(&ws->selection, ws->doc, source);
    if (targets->len == 0 || workspace_has_sub_objects(ws)) {
        return editor_fail(call->error, "select the props to replace, and last the one to copy");
    }
    document_begin(ws->doc, "Replace");
    return workspace_conclude(ws, replace(ws, source, targets, true, call->error));
}

static bool run_replace_from(const command_call *call) {
    workspace *ws = call->ws;
    document *model = document_open(call->words[0], NULL, call->error);
    if (!model) {
        return false;
    }
    g_autoptr(GArray) targets = selection_tops(&ws->selection, ws->doc);
    document_begin(ws->doc, "Replace");
    const int source = document_import(ws->doc, model, DOCUMENT_NONE, call->error);
    return workspace_conclude(ws, source != DOCUMENT_NONE &&
                                      replace(ws, source, targets, false, call->error));
}

static const char *needs_nodes(const workspace *ws) {
    return workspace_has_sub_objects(ws) ? "keys are selected, not nodes" : needs_selection(ws);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"array", "COUNT X Y Z", run_array, .obstacle = needs_nodes, .asks = true, .repeats = true,
     MENU("Arrange", "Row of Copies…", "ctrl+shift+d"), SECTION},
    {"replace", "[NODE]", run_replace, .obstacle = needs_nodes, .repeats = true,
     MENU("Arrange", "Replace by the Active Node", NULL)},
    {"replace-from", "FILE", run_replace_from, .obstacle = needs_unlocked_nodes, .asks = true,
     .repeats = true, MENU("Arrange", "Replace by a File…", NULL)},
    {0}};
/* clang-format on */

const tool copies_tool = {.commands = COMMANDS};
