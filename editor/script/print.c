#include "script/print.h"

#include "tools/commands.h"
#include "tools/frame.h"
#include "tools/properties.h"

#include <string.h>

static const size_t USUAL_HANDLE_COUNT = 256;

static void put_string(GString *json, const char *text) {
    if (!text) {
        g_string_append(json, "null");
        return;
    }
    g_string_append_c(json, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\') {
            g_string_append_printf(json, "\\%c", *at);
        } else if ((unsigned char)*at < ' ') {
            g_string_append_printf(json, "\\u%04x", (unsigned)*at);
        } else {
            g_string_append_c(json, *at);
        }
    }
    g_string_append_c(json, '"');
}

/* A product of finite transforms can overflow, and JSON has no word for that but null. */
static void put_number(GString *json, double value) {
    g_string_append(json, isfinite(value) ? document_format_number(value).text : "null");
}

static void put_comma(GString *json) {
    if (!strchr("{[", json->str[json->len - 1])) {
        g_string_append(json, ", ");
    }
}

static void put_key(GString *json, const char *key) {
    put_comma(json);
    g_string_append_printf(json, "\"%s\": ", key);
}

/* One number stands alone; more make an array. */
static void put_numbers(GString *json, const char *key, const double *values, int count) {
    put_key(json, key);
    if (count == 1) {
        put_number(json, values[0]);
        return;
    }
    g_string_append_c(json, '[');
    for (int i = 0; i < count; i++) {
        put_comma(json);
        put_number(json, values[i]);
    }
    g_string_append_c(json, ']');
}

static void put_vector(GString *json, const char *key, helve_vec3 v) {
    put_numbers(json, key, (const double[]){v.x, v.y, v.z}, 3);
}

static void print_node(const editor *ed, int node, GString *json) {
    const document_node *source = document_get_node(ed->doc, node);
    const helve_quat q = source->local.trs.rotation;
    const helve_mat4 world = document_world(ed->doc, node);
    g_string_append(json, "{\"name\": ");
    put_string(json, source->name);
    put_vector(json, "translation", source->local.trs.translation);
    put_numbers(json, "rotation", (const double[]){q.x, q.y, q.z, q.w}, 4);
    put_vector(json, "scale", source->local.trs.scale);
    put_numbers(json, "world", world.m, 16);
    g_string_append_c(json, '}');
}

static void print_properties(const editor *ed, int node, GString *json) {
    g_string_append_c(json, '{');
    for (size_t i = 0; i < property_count; i++) {
        double values[PROPERTY_MAX_NUMBERS];
        if (property_get(ed, &properties[i], node, values)) {
            put_numbers(json, properties[i].name, values, properties[i].count);
        }
    }
    g_string_append_c(json, '}');
}

static void put_indices(const editor *ed, document_ids nodes, GString *json) {
    g_string_append_c(json, '[');
    for (int i = 0; i < nodes.count; i++) {
        put_comma(json);
        put_number(json, document_node_index(ed->doc, nodes.ids[i]));
    }
    g_string_append_c(json, ']');
}

static void print_children(const editor *ed, int node, GString *json) {
    put_indices(ed, document_children(ed->doc, node), json);
}

static void print_roots(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    print_children(ed, DOCUMENT_NONE, json);
}

static void print_selection(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    put_indices(ed, selection_nodes(&ed->selection), json);
}

static void print_state(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    const helve_hit *hit = helve_get_hovered(ed->helve);
    g_autofree char *hovered = hit ? editor_name_handle(ed, hit) : NULL;
    g_string_append(json, "{\"hovered\": ");
    put_string(json, hovered);
    g_string_append_printf(
        json, ", \"dragging\": %s, \"modified\": %s, \"undo_steps\": %d, \"redo_steps\": %d}",
        helve_is_dragging(ed->helve) ? "true" : "false",
        document_is_modified(ed->doc) ? "true" : "false", document_undo_steps(ed->doc),
        document_redo_steps(ed->doc));
}

static void print_handles(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    /* Counting costs as much as listing, so guess a capacity. */
    g_autofree helve_hit *hits = g_new0(helve_hit, USUAL_HANDLE_COUNT);
    const size_t count = helve_list_parts(ed->helve, EDITOR_VIEW, hits, USUAL_HANDLE_COUNT);
    if (count > USUAL_HANDLE_COUNT) {
        hits = g_renew(helve_hit, hits, count);
        helve_list_parts(ed->helve, EDITOR_VIEW, hits, count);
    }
    g_string_append_c(json, '[');
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = editor_name_handle(ed, &hits[i]);
        put_comma(json);
        g_string_append(json, "{\"name\": ");
        put_string(json, name);
        put_numbers(json, "x", &hits[i].pointer_px.x, 1);
        put_numbers(json, "y", &hits[i].pointer_px.y, 1);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void print_view(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    const viewport_camera *camera = &ed->camera;
    const helve_vec2 pointer_px = pointer_anchor(ed);
    const double lens = camera->orthographic ? camera->height : helve_degrees(camera->fov_rad);
    g_string_append_c(json, '{');
    put_numbers(json, "size", (const double[]){ed->size_px.x, ed->size_px.y}, 2);
    put_vector(json, "eye", camera->eye);
    put_vector(json, "target", camera->target);
    put_vector(json, "up", camera->up);
    put_numbers(json, camera->orthographic ? "ortho" : "fov", &lens, 1);
    put_numbers(json, "pointer", (const double[]){pointer_px.x, pointer_px.y}, 2);
    g_string_append_c(json, '}');
}

static void print_refusal(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    put_string(json, ed->problem ? ed->problem : ed->remarks.text);
}

static void print_path(const editor *ed, int node, GString *json) {
    static const char *const names[] = {
        [DOCUMENT_LINEAR] = "linear", [DOCUMENT_STEP] = "step", [DOCUMENT_CUBIC_SPLINE] = "cubic"};
    const document_path path = document_get_path(ed->doc, timeline_path_of(ed, node));
    if (path.key_count == 0) {
        put_string(json, NULL);
        return;
    }
    g_string_append_printf(json, "{\"interpolation\": \"%s\", \"keys\": [",
                           names[path.interpolation]);
    for (const document_key *key = path.keys; key < path.keys + path.key_count; key++) {
        put_comma(json);
        g_string_append_c(json, '{');
        put_numbers(json, "time", &key->time_s, 1);
        put_vector(json, "value", key->value);
        if (path.interpolation == DOCUMENT_CUBIC_SPLINE) {
            put_vector(json, "in", key->in_tangent);
            put_vector(json, "out", key->out_tangent);
        }
        g_string_append_c(json, '}');
    }
    g_string_append(json, "]}");
}

static void print_keys(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    size_t count = 0;
    const helve_proxy *selected =
        helve_visualizers_get_selection(ed->components.visualizers, &count);
    g_string_append_c(json, '[');
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = components_name_proxy(ed, &selected[i]);
        put_comma(json);
        put_string(json, name);
    }
    g_string_append_c(json, ']');
}

static void print_time(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    put_number(json, ed->timeline.previewing ? ed->timeline.time_s : NAN);
}

static void print_ruler(const editor *ed, int node G_GNUC_UNUSED, GString *json) {
    const helve_ruler_value *ends = &ed->ruler.ends;
    if (!ed->ruler.is_shown) {
        put_string(json, NULL);
        return;
    }
    g_string_append_c(json, '{');
    put_vector(json, "from", ends->from);
    put_vector(json, "to", ends->to);
    put_numbers(json, "length", (const double[]){helve_length(helve_sub(ends->to, ends->from))}, 1);
    g_string_append_c(json, '}');
}

static const struct {
    const char *name;
    bool takes_node;
    void (*print)(const editor *ed, int node, GString *json);
} TOPICS[] = {
    {"node", true, print_node},         {"properties", true, print_properties},
    {"children", true, print_children}, {"selection", false, print_selection},
    {"state", false, print_state},      {"handles", false, print_handles},
    {"view", false, print_view},        {"refusal", false, print_refusal},
    {"path", true, print_path},         {"keys", false, print_keys},
    {"time", false, print_time},        {"roots", false, print_roots},
    {"ruler", false, print_ruler},
};

bool script_print(editor *ed, const char *const *words, int count, GString *json, GError **error) {
    g_autoptr(GString) usage = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(TOPICS); i++) {
        if (count == 1 + TOPICS[i].takes_node && strcmp(words[0], TOPICS[i].name) == 0) {
            const int node = TOPICS[i].takes_node ? parse_node(ed, words[1], error) : 0;
            if (node != DOCUMENT_NONE) {
                TOPICS[i].print(ed, node, json);
            }
            return node != DOCUMENT_NONE;
        }
        g_string_append_printf(usage, "%s%s%s", i > 0 ? " | " : "", TOPICS[i].name,
                               TOPICS[i].takes_node ? " NODE" : "");
    }
    return editor_fail(error, "usage: print %s", usage->str);
}
