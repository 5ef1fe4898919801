#include "workspace/workspace.h"

#include "workspace/components.h"
#include "workspace/level.h"
#include "workspace/picker.h"
#include "workspace/view.h"

#include <stdarg.h>

static const helve_vec2 DEFAULT_SIZE_PX = {1280, 720};

GQuark editor_error_quark(void) {
    return g_quark_from_static_string("editor-error");
}

bool editor_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(EDITOR_ERROR, 0, format, arguments));
    va_end(arguments);
    return false;
}

static void keep_problem(void *user, helve_result code G_GNUC_UNUSED, const char *message) {
    workspace *ws = user;
    if (ws->doc && document_in_transaction(ws->doc) && g_strcmp0(message, ws->remarks.text) != 0) {
        workspace_remark(ws, "%s", message);
    }
    if (!ws->problem) {
        ws->problem = g_strdup(message);
    }
}

workspace *workspace_new(workspace_host host) {
    workspace *ws = g_new0(workspace, 1);
    const helve_context_options options = {
        .struct_size = sizeof options, .on_error = keep_problem, .error_user = ws};
    ws->helve = helve_create(&options);
    if (!ws->helve) {
        g_error("out of memory");
    }
    helve_get_settings(ws->helve)->cancel_buttons = HELVE_BUTTON_SECONDARY;
    ws->host = host;
    ws->size_px = DEFAULT_SIZE_PX;
    ws->transform.modes = HELVE_MODE_TRANSLATE;
    ws->locked = node_set_new();
    ws->level.open = node_set_new();
    ws->level.empties = g_array_new(FALSE, FALSE, sizeof(int));
    ws->tags = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    selection_init(&ws->selection);
    components_init(ws);
    return ws;
}

void workspace_free(workspace *ws) {
    components_release(ws);
    helve_destroy(ws->helve);
    selection_release(&ws->selection);
    g_hash_table_unref(ws->locked);
    g_hash_table_unref(ws->level.open);
    g_array_unref(ws->level.empties);
    g_hash_table_unref(ws->tags);
    g_bytes_unref(ws->clipboard);
    viewport_scene_free(ws->scene);
    document_free(ws->doc);
    g_free(ws->problem);
    g_free(ws->remarks.text);
    g_free(ws);
}

void workspace_set_document(workspace *ws, document *doc, viewport_scene *scene) {
    if (ws->doc) {
        workspace_cancel_gesture(ws);
        viewport_scene_free(ws->scene);
        document_free(ws->doc);
    }
    ws->doc = doc;
    ws->scene = scene;
    ws->documents_opened++;
    ws->seen = (document_revisions){0};
    document_use_first_rules(doc, ws->first_rules);
    selection_replace_with(&ws->selection, DOCUMENT_NONE);
    g_hash_table_remove_all(ws->locked);
    g_hash_table_remove_all(ws->tags);
    ws->flags_revision++;
    ws->timeline = (timeline_state){.animation = DOCUMENT_EVERY_ANIMATION};
    helve_visualizers_deselect(ws->visualizers);
    helve_answer_menu(ws->helve, 0);
    level_reset(ws);
    view_reset(ws);
}

/* A lock outlasts undo and redo, but not the reuse of its node's id. */
static gboolean is_new_node(void *key, void *value G_GNUC_UNUSED, void *user) {
    const workspace *ws = user;
    const document_node *node = document_get_node(ws->doc, *(const int *)key);
    return node && node->birth > ws->seen.structure;
}

void workspace_catch_up(workspace *ws) {
    const document_revisions revisions = document_get_revisions(ws->doc);
    const bool is_restructured = revisions.structure != ws->seen.structure;
    if (is_restructured) {
        selection_prune(&ws->selection, ws->doc);
        ws->flags_revision += g_hash_table_foreach_remove(ws->locked, is_new_node, ws);
        level_catch_up(ws);
    }
    level_follow_selection(ws);
    components_catch_up(ws, is_restructured);
    ws->seen = revisions;
}

void workspace_settle(workspace *ws) {
    ws->host.settle(ws->host.user);
}

void workspace_show_remark(workspace *ws, char *text) {
    ws->frame_wanted |= g_strcmp0(text, ws->remarks.text) != 0;
    g_free(ws->remarks.text);
    ws->remarks.text = text;
}

void workspace_remark(workspace *ws, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    workspace_show_remark(ws, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    ws->remarks.count++;
}

bool workspace_conclude(workspace *ws, bool succeeded) {
    if (succeeded) {
        document_commit(ws->doc);
    } else {
        document_rollback(ws->doc);
    }
    return succeeded;
}

void workspace_cancel_gesture(workspace *ws) {
    picker_ask(ws, NULL, NULL);
    if (helve_is_dragging(ws->helve)) {
        helve_feed_command(ws->helve, HELVE_COMMAND_CANCEL);
        workspace_settle(ws);
    }
}

bool workspace_has_sub_objects(const workspace *ws) {
    return helve_visualizers_get_selection(ws->visualizers, NULL) != NULL;
}

bool workspace_is_locked(const workspace *ws, int node) {
    return node_set_find_above(ws->locked, ws->doc, node) != DOCUMENT_NONE;
}

char *workspace_node_label(const workspace *ws, int node) {
    const char *name = document_get_node(ws->doc, node)->name;
    return *name ? g_strdup(name) : g_strdup_printf("Node %d", document_node_index(ws->doc, node));
}

helve_vec2 workspace_pointer(const workspace *ws) {
    return ws->pointer.has_position ? ws->pointer.position_px : helve_vec2_mul(ws->size_px, 0.5);
}

helve_id workspace_tag(workspace *ws, helve_id control, const control_tag *tag) {
    if (g_hash_table_lookup(ws->tags, &control) != tag) {
        g_hash_table_insert(ws->tags, g_memdup2(&control, sizeof control), without_const(tag));
    }
    return control;
}

const control_tag *workspace_tag_of(const workspace *ws, helve_id control) {
    static const control_tag untagged = {.name = "unnamed"};
    const control_tag *tag = g_hash_table_lookup(ws->tags, &control);
    return tag ? tag : &untagged;
}

const helve_hit *workspace_hovered(const workspace *ws) {
    const helve_hit *hit = helve_get_hovered(ws->helve);
    return hit && !workspace_tag_of(ws, hit->control)->is_background ? hit : NULL;
}

bool workspace_is_dragging(const workspace *ws) {
    return helve_is_dragging(ws->helve) &&
           !workspace_tag_of(ws, helve_get_gesture(ws->helve).grab.control)->is_background;
}
