#include "tools/editor.h"

#include "demo/demo.h"
#include "tools/frame.h"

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
    editor *ed = user;
    remarks_note_problem(ed, message);
    if (!ed->problem) {
        ed->problem = g_strdup(message);
    }
}

editor *editor_new(document *doc) {
    editor *ed = g_new0(editor, 1);
    const helve_context_options options = {
        .struct_size = sizeof options, .on_error = keep_problem, .error_user = ed};
    ed->helve = helve_create(&options);
    if (!ed->helve) {
        g_error("out of memory");
    }
    helve_get_settings(ed->helve)->cancel_buttons = HELVE_BUTTON_SECONDARY;
    ed->size_px = DEFAULT_SIZE_PX;
    ed->display_scale = 1;
    ed->grid_shown = true;
    ed->paths_follow = true;
    ed->locked = node_set_new();
    selection_init(&ed->selection);
    transform_init(ed);
    components_init(ed);
    graph_init(&ed->graph);
    editor_set_document(ed, doc);
    return ed;
}

editor *editor_new_demo(void) {
    g_autoptr(GBytes) bytes = demo_scene_bytes();
    editor *ed = editor_new(document_open_bytes(bytes, DEMO_FILE_NAME, NULL));
    ed->camera = demo_scene_camera();
    ed->frame_wanted = true;
    editor_settle(ed);
    return ed;
}

void editor_free(editor *ed) {
    components_release(ed);
    graph_release(&ed->graph);
    helve_destroy(ed->helve);
    transform_release(ed);
    selection_release(&ed->selection);
    g_hash_table_unref(ed->locked);
    viewport_scene_free(ed->scene);
    document_free(ed->doc);
    g_free(ed->problem);
    remarks_release(&ed->remarks);
    g_free(ed);
}

void editor_set_document(editor *ed, document *doc) {
    editor_set_prepared(ed, doc, viewport_scene_new(doc));
}

void editor_set_prepared(editor *ed, document *doc, viewport_scene *scene) {
    if (ed->doc) {
        editor_cancel_gesture(ed);
        viewport_scene_free(ed->scene);
        document_free(ed->doc);
    }
    ed->doc = doc;
    document_set_paths_follow(doc, ed->paths_follow);
    ed->documents_opened++;
    ed->scene = scene;
    ed->seen = (document_revisions){0};
    selection_replace_with(&ed->selection, DOCUMENT_NONE);
    g_hash_table_remove_all(ed->locked);
    ed->flags_revision++;
    transform_forget_document(ed);
    ed->ruler.is_shown = false;
    timeline_forget_document(ed);
    helve_visualizers_deselect(ed->components.visualizers);
    helve_answer_menu(ed->helve, 0);
    ed->viewfinder.node = DOCUMENT_NONE;
    editor_reset_view(ed);
    editor_settle(ed);
}

void editor_set_display_scale(editor *ed, double display_scale) {
    ed->frame_wanted |= display_scale != ed->display_scale;
    ed->display_scale = display_scale;
    editor_settle(ed);
}

viewport_frame editor_picture(editor *ed) {
    return (viewport_frame){.scene = ed->scene,
                            .camera = ed->camera,
                            .size_px = ed->size_px,
                            .display_scale = ed->display_scale,
                            .selection = selection_nodes(&ed->selection),
                            .overlay = helve_get_draw_data(ed->helve, EDITOR_VIEW),
                            .hide_grid = !ed->grid_shown};
}

void editor_cancel_gesture(editor *ed) {
    pointer_cancel_selecting(ed);
    if (helve_is_dragging(ed->helve)) {
        helve_feed_command(ed->helve, HELVE_COMMAND_CANCEL);
        editor_settle(ed);
    }
}

bool editor_has_sub_objects(const editor *ed) {
    return helve_visualizers_get_selection(ed->components.visualizers, NULL) != NULL;
}

static void frame_bounds(editor *ed, helve_bounds bounds) {
    if (helve_bounds_is_empty(bounds)) { /* a scene of lights, cameras and empties */
        bounds = viewport_scene_node_bounds(ed->scene, document_shown_nodes(ed->doc));
    }
    helve_orbit_frame(&ed->camera, ed->size_px, bounds);
    ed->frame_wanted = true;
}

void editor_frame_selection(editor *ed) {
    const document_ids selected = selection_nodes(&ed->selection);
    if (editor_has_sub_objects(ed)) {
        frame_bounds(ed, helve_visualizers_get_selection_bounds(ed->components.visualizers));
    } else {
        frame_bounds(ed,
                     components_add_reach(ed, selected.count > 0
                                                  ? viewport_scene_node_bounds(ed->scene, selected)
                                                  : viewport_scene_bounds(ed->scene)));
    }
}

void editor_reset_view(editor *ed) {
    ed->camera = helve_orbit_default();
    frame_bounds(ed, viewport_scene_bounds(ed->scene));
}

bool editor_import(editor *ed, document *other, int parent, GError **error) {
    editor_cancel_gesture(ed);
    const int added = document_import(ed->doc, other, parent, error);
    if (added == DOCUMENT_NONE) {
        return false;
    }
    selection_replace_with(&ed->selection, added);
    return true;
}

bool editor_is_locked(const editor *ed, int node) {
    return node_set_find_above(ed->locked, ed->doc, node) != DOCUMENT_NONE;
}

/* A lock outlasts undo and redo, but not the reuse of its node's id. */
static gboolean is_new_node(void *key, void *value G_GNUC_UNUSED, void *user) {
    const editor *ed = user;
    const document_node *node = document_get_node(ed->doc, *(const int *)key);
    return node && node->birth > ed->seen.structure;
}

void editor_forget_gone_nodes(editor *ed) {
    selection_prune(&ed->selection, ed->doc);
    ed->flags_revision += g_hash_table_foreach_remove(ed->locked, is_new_node, ed);
}

char *editor_node_label(const editor *ed, int node) {
    const char *name = document_get_node(ed->doc, node)->name;
    return *name ? g_strdup(name) : g_strdup_printf("Node %d", document_node_index(ed->doc, node));
}
