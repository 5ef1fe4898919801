/* Commands on the active node's motion path, and on the menu of a handle. */
#include "tools/frame.h"
#include "tools/handlers.h"

static document_path active_path(const editor *ed) {
    return document_get_path(ed->doc, path_active_channel(ed));
}

static helve_id active_component(const editor *ed) {
    return component_id(selection_active(&ed->selection), COMPONENT_PATH);
}

const char *needs_path(const editor *ed) {
    return active_path(ed).key_count > 0 ? NULL
                                         : "the active node has no motion path that can be edited";
}

const char *needs_cubic_keys(const editor *ed) {
    const helve_proxy *first = helve_visualizers_get_selection(ed->components.visualizers, NULL);
    if (!first || first->component != active_component(ed)) {
        return "no key of the active node's path is selected";
    }
    return active_path(ed).interpolation == DOCUMENT_CUBIC_SPLINE
               ? NULL
               : "only a cubic path has tangents";
}

static void select_keys(editor *ed, GArray *indices) {
    editor_settle(ed);
    path_select_keys(ed, ids_of(indices), false);
}

bool run_path_select(const command_call *call) {
    const int last = active_path(call->ed).key_count - 1;
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < call->count; i++) {
        guint64 number = 0;
        if (!g_ascii_string_to_unsigned(call->words[i], 10, 0, (guint64)last, &number, NULL)) {
            return editor_fail(call->error, "the keys are numbered from 0 to %d", last);
        }
        const int index = (int)number;
        g_array_append_val(indices, index);
    }
    select_keys(call->ed, indices);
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

static bool edit_spline(editor *ed, helve_spline_action action) {
    spline_edit edit = {action, false};
    return helve_visualizers_visit(ed->components.visualizers, active_component(ed), apply_action,
                                   &edit) &&
           edit.applied;
}

bool run_path_tangents(const command_call *call) {
    return edit_spline(call->ed, (helve_spline_action)call->value) ||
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

bool run_path_insert(const command_call *call) {
    editor *ed = call->ed;
    double time_s = ed->timeline.time_s;
    if (call->count == 0 && edit_spline(ed, HELVE_SPLINE_INSERT)) {
        return true;
    }
    if (call->count > 0 && !parse_time(call->words[0], &time_s, call->error)) {
        return false;
    }
    time_s = (float)time_s; /* as the file holds it */
    const document_path path = active_path(ed);
    int index = 0;
    while (index < path.key_count && path.keys[index].time_s < time_s) {
        index++;
    }
    if (index == path.key_count || path.keys[index].time_s != time_s) {
        g_autoptr(GArray) keys = path_copy_keys(&path);
        const document_key key = path_key_at(&path, time_s);
        g_array_insert_val(keys, (guint)index, key);
        still_the_ends(keys, index);
        if (!path_store_keys(ed, path_active_channel(ed), path.interpolation, keys, call->error)) {
            return false;
        }
    }
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    select_keys(ed, g_array_append_val(indices, index));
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

bool run_interpolation(const command_call *call) {
    if (is_interpolation(call->ed, call->value)) {
        return true;
    }
    const document_path path = active_path(call->ed);
    g_autoptr(GArray) keys = path_copy_keys(&path);
    round_off(keys);
    return path_store_keys(call->ed, path_active_channel(call->ed),
                           (document_interpolation)call->value, keys, call->error);
}

bool is_interpolation(const editor *ed, int value) {
    return !needs_path(ed) && active_path(ed).interpolation == (document_interpolation)value;
}

bool run_paths_follow(const command_call *call) {
    const bool is_set = call_switch(call, &call->ed->paths_follow);
    document_set_paths_follow(call->ed->doc, call->ed->paths_follow);
    return is_set;
}

bool do_paths_follow(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->paths_follow;
}

bool run_curve(const command_call *call) {
    call->ed->graph.hidden = call->value < 0;
    if (call->value >= 0) {
        call->ed->graph.axis = call->ed->graph.chosen_axis = call->value;
    }
    return true;
}

bool is_curve(const editor *ed, int value) {
    return value == (ed->graph.hidden ? -1 : ed->graph.axis);
}

bool run_choose(const command_call *call) {
    const helve_menu *menu = helve_get_menu(call->ed->helve);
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
    helve_answer_menu(call->ed->helve, chosen.action);
    return true;
}
