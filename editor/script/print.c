#include "script/print.h"

#include "session/tools.h"
#include "workspace/components.h"
#include "workspace/printing.h"

#include <string.h>

static const size_t USUAL_HANDLE_COUNT = 256;

static void print_node(workspace *ws, const void *state G_GNUC_UNUSED, int node, GString *json) {
    const document_node *source = document_get_node(ws->doc, node);
    const helve_trs local = source->local.trs;
    const helve_quat q = local.rotation;
    const helve_mat4 world = document_world(ws->doc, node);
    g_string_append(json, "{\"name\": ");
    put_string(json, source->name);
    put_vector(json, "translation", local.translation);
    put_numbers(json, "rotation", (const double[]){q.x, q.y, q.z, q.w}, 4);
    put_vector(json, "scale", local.scale);
    put_numbers(json, "world", world.m, 16);
    g_string_append_c(json, '}');
}

static void print_children(workspace *ws, const void *state G_GNUC_UNUSED, int node,
                           GString *json) {
    put_indices(json, ws, document_children(ws->doc, node));
}

static void print_roots(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                        GString *json) {
    print_children(ws, NULL, DOCUMENT_NONE, json);
}

static void print_selection(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                            GString *json) {
    put_indices(json, ws, selection_nodes(&ws->selection));
}

static void print_state(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                        GString *json) {
    const helve_hit *hit = workspace_hovered(ws);
    g_autofree char *hovered = hit ? components_name_hit(ws, hit) : NULL;
    g_string_append(json, "{\"hovered\": ");
    put_string(json, hovered);
    g_string_append_printf(
        json, ", \"dragging\": %s, \"modified\": %s, \"undo_steps\": %d, \"redo_steps\": %d}",
        workspace_is_dragging(ws) ? "true" : "false",
        document_is_modified(ws->doc) ? "true" : "false", document_undo_steps(ws->doc),
        document_redo_steps(ws->doc));
}

static void print_handles(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                          GString *json) {
    /* Counting costs as much as listing, so guess a capacity. */
    g_autofree helve_hit *hits = g_new0(helve_hit, USUAL_HANDLE_COUNT);
    const size_t count = helve_list_parts(ws->helve, EDITOR_VIEW, hits, USUAL_HANDLE_COUNT);
    if (count > USUAL_HANDLE_COUNT) {
        hits = g_renew(helve_hit, hits, count);
        helve_list_parts(ws->helve, EDITOR_VIEW, hits, count);
    }
    g_string_append_c(json, '[');
    for (size_t i = 0; i < count; i++) {
        if (workspace_tag_of(ws, hits[i].control)->is_background) {
            continue;
        }
        g_autofree char *name = components_name_hit(ws, &hits[i]);
        put_comma(json);
        g_string_append(json, "{\"name\": ");
        put_string(json, name);
        put_numbers(json, "x", &hits[i].pointer_px.x, 1);
        put_numbers(json, "y", &hits[i].pointer_px.y, 1);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void print_view(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                       GString *json) {
    const viewport_camera *camera = &ws->camera;
    const helve_vec2 pointer_px = workspace_pointer(ws);
    const double lens = camera->orthographic ? camera->height : helve_degrees(camera->fov_rad);
    g_string_append_c(json, '{');
    put_numbers(json, "size", (const double[]){ws->size_px.x, ws->size_px.y}, 2);
    put_vector(json, "eye", camera->eye);
    put_vector(json, "target", camera->target);
    put_vector(json, "up", camera->up);
    put_numbers(json, camera->orthographic ? "ortho" : "fov", &lens, 1);
    put_numbers(json, "pointer", (const double[]){pointer_px.x, pointer_px.y}, 2);
    g_string_append_c(json, '}');
}

static void print_refusal(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                          GString *json) {
    put_string(json, ws->problem ? ws->problem : ws->remarks.text);
}

static const topic TOPICS[] = {{"node", print_node, true},
                               {"children", print_children, true},
                               {"roots", print_roots, false},
                               {"selection", print_selection, false},
                               {"state", print_state, false},
                               {"handles", print_handles, false},
                               {"view", print_view, false},
                               {"refusal", print_refusal, false},
                               {0}};

bool script_print(editor *ed, const char *const *words, int count, GString *json, GError **error) {
    g_autoptr(GString) usage = g_string_new(NULL);
    for (int i = -1; i < tool_count; i++) {
        for (const topic *each = i < 0 ? TOPICS : tools[i]->topics; each && each->name; each++) {
            if (count == 1 + each->takes_node && strcmp(words[0], each->name) == 0) {
                const int node = each->takes_node ? parse_node(ed->ws, words[1], error) : 0;
                if (node != DOCUMENT_NONE) {
                    each->print(ed->ws, i < 0 ? NULL : ed->states[i], node, json);
                }
                return node != DOCUMENT_NONE;
            }
            g_string_append_printf(usage, "%s%s%s", usage->len > 0 ? " | " : "", each->name,
                                   each->takes_node ? " NODE" : "");
        }
    }
    return editor_fail(error, "usage: print %s", usage->str);
}
