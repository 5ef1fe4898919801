#include "session/editor.h"

#include "demo/demo.h"
#include "session/commands.h"
#include "session/tools.h"

/* An orthographic lens may start at zero, which to the renderer would mean automatic. */
static const double LEAST_NEAR_CLIP = 1e-9;

static void settle(void *ed) {
    editor_settle(ed);
}

static bool run_part(void *ed, const char *const *words, GError **error) {
    return command_run_within(ed, words, error);
}

static void open_document(void *ed, document *doc) {
    editor_set_document(ed, doc);
}

editor *editor_new(document *doc) {
    editor *ed = g_new0(editor, 1);
    ed->ws = workspace_new((workspace_host){ed, settle, run_part, open_document, all_properties()});
    ed->display_scale = 1;
    ed->states = g_new0(void *, (size_t)tool_count);
    for (int i = 0; i < tool_count; i++) {
        ed->states[i] = g_malloc0(tools[i]->state_size);
        if (tools[i]->init) {
            tools[i]->init(ed->ws, ed->states[i]);
        }
    }
    editor_set_document(ed, doc);
    return ed;
}

editor *editor_new_demo(void) {
    g_autoptr(GBytes) bytes = demo_scene_bytes();
    editor *ed = editor_new(document_open_bytes(bytes, DEMO_FILE_NAME, NULL));
    ed->ws->camera = demo_scene_camera();
    ed->ws->frame_wanted = true;
    editor_settle(ed);
    return ed;
}

/* The workspace goes first, since it may still cancel an edit through a tool. */
void editor_free(editor *ed) {
    workspace_free(ed->ws);
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->release) {
            tools[i]->release(ed->states[i]);
        }
        g_free(ed->states[i]);
    }
    g_free(ed->states);
    g_free(ed->outcome.dropped);
    g_array_unref(ed->selected_before);
    g_free(ed);
}

void editor_set_document(editor *ed, document *doc) {
    editor_set_prepared(ed, doc, viewport_scene_new(doc));
}

void editor_set_prepared(editor *ed, document *doc, viewport_scene *scene) {
    workspace_set_document(ed->ws, doc, scene);
    for (int i = 0; i < tool_count; i++) {
        if (tools[i]->take_document) {
            tools[i]->take_document(ed->ws, ed->states[i]);
        }
    }
    g_clear_pointer(&ed->selected_before, g_array_unref);
    ed->selected_before = g_array_ref(ed->ws->selection.nodes);
    ed->noted_step = 0;
    editor_settle(ed);
}

bool editor_import(editor *ed, document *other, int parent, GError **error) {
    workspace_cancel_gesture(ed->ws);
    const int added = document_import(ed->ws->doc, other, parent, error);
    if (added == DOCUMENT_NONE) {
        return false;
    }
    selection_replace_with(&ed->ws->selection, added);
    return true;
}

void editor_set_display_scale(editor *ed, double display_scale) {
    ed->ws->frame_wanted |= display_scale != ed->display_scale;
    ed->display_scale = display_scale;
    editor_settle(ed);
}

viewport_frame editor_picture(editor *ed) {
    const workspace *ws = ed->ws;
    const document_node *through = document_get_node(ws->doc, ws->view.through);
    const document_camera *lens = through ? document_get_camera(ws->doc, through->camera) : NULL;
    return (viewport_frame){.scene = ws->scene,
                            .camera = ws->camera,
                            .near_clip = lens ? fmax(lens->znear, LEAST_NEAR_CLIP) : 0,
                            .far_clip = lens ? lens->zfar : 0,
                            .size_px = ws->size_px,
                            .display_scale = ed->display_scale,
                            .selection = selection_nodes(&ws->selection),
                            .overlay = helve_get_draw_data(ws->helve, EDITOR_VIEW),
                            .hide_grid = ws->view.grid_hidden,
                            .scene_lights_only = ws->view.scene_lights_only};
}
