/* Commands on the active node's path and its keys, and the properties of keys. */
#include "workspace/components.h"
#include "workspace/printing.h"
#include "workspace/timeline.h"
#include "workspace/tool.h"

#include <helve/spline.h>

static document_path active_path(const workspace *ws) {
    return document_get_path(ws->doc, path_active_channel(ws));
}

static helve_id active_component(const workspace *ws) {
    return components_id(ws, PATH_COMPONENT, selection_active(&ws->selection));
}

static const char *needs_cubic_keys(const workspace *ws) {
    const helve_proxy *first = helve_visualizers_get_selection(ws->visualizers, NULL);
    if (!first || first->component != active_component(ws)) {
        return "no key of the active node's path is selected";
    }
    return active_path(ws).interpolation == DOCUMENT_CUBIC_SPLINE
               ? NULL
               : "only a cubic path has tangents";
}

static void select_keys(workspace *ws, GArray *indices) {
    workspace_settle(ws);
    path_select_keys(ws, ids_of(indices), false);
}

static bool run_path_select(const command_call *call) {
    const int last = active_path(call->ws).key_count - 1;
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < call->count; i++) {
        guint64 number = 0;
        if (!g_ascii_string_to_unsigned(call->words[i], 10, 0, (guint64)last, &number, NULL)) {
            return editor_fail(call->error, "the keys are numbered from 0 to %d", last);
        }
        const int index = (int)number;
        g_array_append_val(indices, index);
    }
    select_keys(call->ws, indices);
    return true;
}

typedef struct spline_edit {
    helve_spline_action action;
    bool applied;
} spline_edit;

static void apply_action(helve_visit *visit, void *user) {
    spline_edit *edit = user;
    edit->applied = helve_spline_edit(visit, edit->action);
}

static bool edit_spline(workspace *ws, helve_spline_action action) {
    spline_edit edit = {action, false};
    return helve_visualizers_visit(ws->visualizers, active_component(ws), apply_action, &edit) &&
           edit.applied;
}

static bool run_path_tangents(const command_call *call) {
    return edit_spline(call->ws, (helve_spline_action)call->value) ||
           editor_fail(call->error, "the tangents would be too large for a file");
}

/* A cubic path stands still beyond its ends. The tangents that an end key kept there in vain would
 * set it moving once a new key gives them a segment. */
static void still_the_ends(GArray *keys, int added) {
    document_key *all = &g_array_index(keys, document_key, 0);
    if (added == 0) {
        all[1].in_tangent = helve_v3(0, 0, 0);
    } else if (added == (int)keys->len - 1) {
        all[added - 1].out_tangent = helve_v3(0, 0, 0);
    }
}

static bool run_path_insert(const command_call *call) {
    workspace *ws = call->ws;
    double time_s = ws->timeline.time_s;
    if (call->count == 0 && edit_spline(ws, HELVE_SPLINE_INSERT)) {
        return true;
    }
    if (call->count > 0 && !parse_time(call->words[0], &time_s, call->error)) {
        return false;
    }
    time_s = (float)time_s; /* as the file holds it */
    const document_path path = active_path(ws);
    int index = 0;
    while (index < path.key_count && path.keys[index].time_s < time_s) {
        index++;
    }
    if (index == path.key_count || path.keys[index].time_s != time_s) {
        g_autoptr(GArray) keys = path_copy_keys(&path);
        const document_key key = path_key_at(&path, time_s);
        g_array_insert_val(keys, (guint)index, key);
        still_the_ends(keys, index);
        if (!path_store_keys(ws, path_active_channel(ws), path.interpolation, keys, call->error)) {
            return false;
        }
    }
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    select_keys(ws, g_array_append_val(indices, index));
    return true;
}

/* Gives each key the mean velocity between its neighbours, as a Catmull-Rom spline has. */
static void round_off(GArray *keys) {
    document_key *all = &g_array_index(keys, document_key, 0);
    for (guint i = 0; keys->len > 1 && i < keys->len; i++) {
        const document_key *before = &all[i > 0 ? i - 1 : i];
        const document_key *after = &all[i + 1 < keys->len ? i + 1 : i];
        all[i].in_tangent = all[i].out_tangent =
            helve_mul(helve_sub(after->value, before->value), 1 / (after->time_s - before->time_s));
    }
}

static bool is_interpolation(const command_call *call) {
    return !needs_path(call->ws) &&
           active_path(call->ws).interpolation == (document_interpolation)call->value;
}

static bool run_interpolation(const command_call *call) {
    if (is_interpolation(call)) {
        return true;
    }
    const document_path path = active_path(call->ws);
    g_autoptr(GArray) keys = path_copy_keys(&path);
    round_off(keys);
    return path_store_keys(call->ws, path_active_channel(call->ws),
                           (document_interpolation)call->value, keys, call->error);
}

static bool is_closed(const command_call *call) {
    return document_path_is_closed(call->ws->doc, path_active_channel(call->ws));
}

static bool run_closed(const command_call *call) {
    bool closed = is_closed(call);
    helve_visualizers_deselect(call->ws->visualizers);
    return call_switch(call, &closed) &&
           document_close_path(call->ws->doc, path_active_channel(call->ws), closed, call->error);
}

static bool is_facing(const command_call *call) {
    return document_faces_along_path(call->ws->doc, path_active_channel(call->ws));
}

static bool run_facing(const command_call *call) {
    bool faces = is_facing(call);
    return call_switch(call, &faces) &&
           document_face_along_path(call->ws->doc, path_active_channel(call->ws), faces,
                                    call->error);
}

static bool run_remove(const command_call *call) {
    document_remove_path(call->ws->doc, path_active_channel(call->ws));
    return true;
}

static bool run_choose(const command_call *call) {
    const helve_menu *menu = helve_get_menu(call->ws->helve);
    if (!menu && call->count > 0) {
        return editor_fail(call->error, "no handle's menu is open");
    }
    helve_menu_item chosen = {.submenu = menu ? menu->items : NULL,
                              .submenu_count = menu ? menu->count : 0};
    for (int level = 0; level < call->count; level++) {
        size_t i = 0;
        while (i < chosen.submenu_count &&
               g_strcmp0(chosen.submenu[i].label, call->words[level]) != 0) {
            i++;
        }
        if (i == chosen.submenu_count) {
            return editor_fail(call->error, "the menu has no item \"%s\"", call->words[level]);
        }
        chosen = chosen.submenu[i];
    }
    if (call->count > 0 && (chosen.disabled || chosen.submenu || chosen.action == 0)) {
        return editor_fail(call->error, "\"%s\" cannot be chosen", chosen.label);
    }
    helve_answer_menu(call->ws->helve, chosen.action);
    return true;
}

/* Properties */

static int selected_channel(const workspace *ws) {
    const helve_proxy *first = helve_visualizers_get_selection(ws->visualizers, NULL);
    return first ? timeline_path_of(ws, components_node(first->component)) : DOCUMENT_NONE;
}

static bool get(workspace *ws, const property *which, int key, property_value *value) {
    const document_path path = document_get_path(ws->doc, selected_channel(ws));
    if (key < path.key_count) {
        *value = property_read(which, &path.keys[key]);
    }
    return key < path.key_count;
}

static bool set(workspace *ws, const property *which, document_ids chosen,
                const property_value *values, GError **error) {
    const int channel = selected_channel(ws);
    const document_path path = document_get_path(ws->doc, channel);
    g_autoptr(GArray) keys = path_copy_keys(&path);
    for (int i = 0; i < chosen.count && chosen.ids[i] < path.key_count; i++) {
        property_write(which, &g_array_index(keys, document_key, chosen.ids[i]), values[i]);
    }
    return path_store_keys(ws, channel, path.interpolation, keys, error);
}

static const property PROPERTIES[] = {{"translation", "Position", "Keys", 3, HELVE_QUANTITY_LENGTH,
                                       get, NULL, "Relative to the node's parent", set,
                                       .offset = offsetof(document_key, value)},
                                      {"time", "Time", "Keys", 1, HELVE_QUANTITY_NUMBER, get, NULL,
                                       "Seconds", set, .offset = offsetof(document_key, time_s)},
                                      {0}};

static void print_path(workspace *ws, const void *state G_GNUC_UNUSED, int node, GString *json) {
    static const char *const names[] = {
        [DOCUMENT_LINEAR] = "linear", [DOCUMENT_STEP] = "step", [DOCUMENT_CUBIC_SPLINE] = "cubic"};
    const document_path path = document_get_path(ws->doc, timeline_path_of(ws, node));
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

static void print_keys(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                       GString *json) {
    size_t count = 0;
    const helve_proxy *selected = helve_visualizers_get_selection(ws->visualizers, &count);
    g_string_append_c(json, '[');
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = components_name_proxy(ws, &selected[i]);
        put_comma(json);
        put_string(json, name);
    }
    g_string_append_c(json, ']');
}

/* clang-format off */
static const command COMMANDS[] = {
    {"path select", "KEY...", run_path_select, .obstacle = needs_path},
    {"path insert", "[SECONDS]", run_path_insert, .obstacle = needs_path,
     MENU("Animation", "Insert a Key", "i")},
    {"path closed", "[on|off]", run_closed, .is_on = is_closed, .obstacle = needs_path,
     MENU("Animation", "Closed Path", NULL), SECTION},
    {"path facing", "[on|off]", run_facing, .is_on = is_facing, .obstacle = needs_path,
     MENU("Animation", "Face Along the Path", NULL)},
    {"path remove", NULL, run_remove, .obstacle = needs_path,
     MENU("Animation", "Remove the Path", NULL)},
    {"interpolation step", NULL, run_interpolation, CHOICE(is_interpolation, DOCUMENT_STEP),
     .obstacle = needs_path, MENU("Animation/Interpolation", "Step", NULL)},
    {"interpolation linear", NULL, run_interpolation, CHOICE(is_interpolation, DOCUMENT_LINEAR),
     .obstacle = needs_path, MENU("Animation/Interpolation", "Linear", NULL)},
    {"interpolation cubic", NULL, run_interpolation,
     CHOICE(is_interpolation, DOCUMENT_CUBIC_SPLINE), .obstacle = needs_path,
     MENU("Animation/Interpolation", "Cubic Spline", NULL)},
    {"tangents linear", NULL, run_path_tangents, .value = HELVE_SPLINE_MAKE_LINEAR,
     .obstacle = needs_cubic_keys, MENU("Animation/Tangents", "Linear", NULL)},
    {"tangents smooth", NULL, run_path_tangents, .value = HELVE_SPLINE_MAKE_SMOOTH,
     .obstacle = needs_cubic_keys, MENU("Animation/Tangents", "Smooth", NULL)},
    {"tangents broken", NULL, run_path_tangents, .value = HELVE_SPLINE_MAKE_BROKEN,
     .obstacle = needs_cubic_keys, MENU("Animation/Tangents", "Broken", NULL)},
    {"choose", "[LABEL...]", run_choose, .keeps_drag = false},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"path", print_path, true}, {"keys", print_keys, false}, {0}};

const tool keys_tool = {.commands = COMMANDS, .properties = PROPERTIES, .topics = TOPICS};
