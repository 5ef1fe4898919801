/* Commands that select nodes, hide or lock them, and change the hierarchy. */
#include "tools/handlers.h"

const char *needs_selection(const editor *ed) {
    return selection_nodes(&ed->selection).count > 0 ? NULL : "nothing is selected";
}

const char *needs_unlocked_selection(const editor *ed) {
    const document_ids nodes = selection_nodes(&ed->selection);
    for (int i = 0; i < nodes.count && g_hash_table_size(ed->locked) > 0; i++) {
        if (editor_is_locked(ed, nodes.ids[i])) {
            return "a selected node is locked";
        }
    }
    return needs_selection(ed);
}

const char *needs_two_unlocked(const editor *ed) {
    return selection_nodes(&ed->selection).count > 1 ? needs_unlocked_selection(ed)
                                                     : "select the children, and then the parent";
}

bool run_select(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    if (nodes) {
        selection_replace(&call->ed->selection, ids_of(nodes));
    }
    return nodes != NULL;
}

bool run_select_none(const command_call *call) {
    selection_replace_with(&call->ed->selection, DOCUMENT_NONE);
    return true;
}

bool run_select_all(const command_call *call) {
    editor *ed = call->ed;
    if (editor_has_sub_objects(ed)) {
        helve_visualizers_select(ed->components.visualizers, EDITOR_VIEW, NULL, false);
        return true;
    }
    const document_ids shown = document_shown_nodes(ed->doc);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < shown.count; i++) {
        if (viewport_scene_is_visible(ed->scene, shown.ids[i]) &&
            !editor_is_locked(ed, shown.ids[i])) {
            g_array_append_vals(nodes, &shown.ids[i], 1);
        }
    }
    selection_replace(&ed->selection, ids_of(nodes));
    return true;
}

bool run_select_parent(const command_call *call) {
    g_autoptr(GArray) nodes = g_array_copy(call->ed->selection.nodes);
    for (guint i = 0; i < nodes->len; i++) {
        int *node = &g_array_index(nodes, int, i);
        const int parent = document_get_node(call->ed->doc, *node)->parent;
        *node = parent == DOCUMENT_NONE ? *node : parent;
    }
    selection_replace(&call->ed->selection, ids_of(nodes));
    return true;
}

bool run_hide(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    for (guint i = 0; nodes && i < nodes->len; i++) {
        viewport_scene_set_hidden(call->ed->scene, g_array_index(nodes, int, i), call->value != 0);
    }
    call->ed->flags_revision++;
    if (call->count == 0 && call->value) {
        run_select_none(call);
    }
    return nodes != NULL;
}

bool run_lock(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    for (guint i = 0; nodes && i < nodes->len; i++) {
        node_set_put(call->ed->locked, g_array_index(nodes, int, i), call->value != 0);
    }
    call->ed->flags_revision++;
    return nodes != NULL;
}

bool run_show_all(const command_call *call) {
    editor *ed = call->ed;
    for (int node = 0; node < document_node_count(ed->doc); node++) {
        if (viewport_scene_is_hidden(ed->scene, node)) {
            viewport_scene_set_hidden(ed->scene, node, false);
        }
    }
    ed->flags_revision++;
    return true;
}

bool run_unlock_all(const command_call *call) {
    g_hash_table_remove_all(call->ed->locked);
    call->ed->flags_revision++;
    return true;
}

bool run_rename(const command_call *call) {
    if (!g_utf8_validate(call->words[0], -1, NULL)) {
        return editor_fail(call->error, "a name must be valid UTF-8");
    }
    document_rename(call->ed->doc, selection_active(&call->ed->selection), call->words[0]);
    return true;
}

/* Ends a transaction: all of it is one step, or none of it happened. */
static bool conclude(document *doc, bool succeeded) {
    if (succeeded) {
        document_commit(doc);
    } else {
        document_rollback(doc);
    }
    return succeeded;
}

bool run_duplicate(const command_call *call) {
    editor *ed = call->ed;
    g_autoptr(GArray) nodes = selection_tops(&ed->selection, ed->doc);
    if (!document_duplicate_all(ed->doc, (void *)nodes->data, (int)nodes->len, call->error)) {
        return false;
    }
    selection_replace(&ed->selection, ids_of(nodes));
    return true;
}

static bool holds_locked_node(const editor *ed) {
    GHashTableIter locked;
    g_hash_table_iter_init(&locked, ed->locked);
    for (void *key = NULL; g_hash_table_iter_next(&locked, &key, NULL);) {
        const int node = *(const int *)key;
        if (document_get_node(ed->doc, node) && selection_covers(&ed->selection, ed->doc, node)) {
            return true;
        }
    }
    return false;
}

bool run_delete(const command_call *call) {
    editor *ed = call->ed;
    const uint64_t revision = document_get_revisions(ed->doc).any;
    if (editor_has_sub_objects(ed)) {
        helve_visualizers_feed_key(ed->components.visualizers, HELVE_KEYCODE_DELETE, 0);
        if (document_get_revisions(ed->doc).any == revision) {
            editor_remark(ed, "The keys stay: a path needs one, and a cubic path two.");
        }
        return true;
    }
    if (holds_locked_node(ed)) {
        return editor_fail(call->error, "a node below the selection is locked");
    }
    g_autoptr(GArray) nodes = selection_tops(&ed->selection, ed->doc);
    return document_delete(ed->doc, ids_of(nodes), call->error) && run_select_none(call);
}

/* A new node goes where the user is looking. A camera takes the view itself, and a light with a
 * direction shines down, since along its -Z it would light nothing that stands on a floor. */
static helve_trs place_for(const editor *ed, document_node_kind kind) {
    const viewport_camera *camera = &ed->camera;
    const helve_vec3 back = helve_normalize(helve_sub(camera->eye, camera->target));
    helve_trs place = helve_trs_identity();
    place.translation = camera->target;
    if (kind == DOCUMENT_PERSPECTIVE_CAMERA || kind == DOCUMENT_ORTHOGRAPHIC_CAMERA) {
        const helve_mat4 pose =
            helve_mat4_from_columns(helve_cross(camera->up, back), camera->up, back, camera->eye);
        place.translation = camera->eye;
        place.rotation = helve_mat4_nearest_rotation(&pose);
    } else if (kind == DOCUMENT_SPOT_LIGHT || kind == DOCUMENT_DIRECTIONAL_LIGHT) {
        place.rotation = helve_quat_from_axis_angle(helve_axis(0), -HELVE_PI / 2);
    }
    return place;
}

bool run_add(const command_call *call) {
    editor *ed = call->ed;
    const document_node_kind kind = (document_node_kind)call->value;
    document_begin(ed->doc, "Add");
    const int node = document_add(ed->doc, kind, DOCUMENT_NONE, call->error);
    if (node != DOCUMENT_NONE) {
        const helve_trs place = place_for(ed, kind);
        document_set_trs(ed->doc, node, &place);
        selection_replace_with(&ed->selection, node);
    }
    return conclude(ed->doc, node != DOCUMENT_NONE);
}

bool run_reparent(const command_call *call) {
    editor *ed = call->ed;
    const int parent =
        call->count > 0 ? parse_node(ed, call->words[0], call->error) : DOCUMENT_NONE;
    if (call->count > 0 && parent == DOCUMENT_NONE) {
        return false;
    }
    g_autoptr(GArray) nodes = selection_tops(&ed->selection, ed->doc);
    return document_reparent_all(ed->doc, ids_of(nodes), parent, call->error);
}

bool run_parent_to_active(const command_call *call) {
    editor *ed = call->ed;
    const document_ids selected = selection_nodes(&ed->selection);
    selection children;
    selection_init(&children);
    selection_replace(&children, (document_ids){selected.ids, selected.count - 1});
    g_autoptr(GArray) nodes = selection_tops(&children, ed->doc);
    selection_release(&children);
    return document_reparent_all(ed->doc, ids_of(nodes), selection_active(&ed->selection),
                                 call->error);
}

static int common_parent(const document *doc, document_ids nodes) {
    int parent = document_get_node(doc, nodes.ids[0])->parent;
    for (int i = 1; i < nodes.count; i++) {
        while (parent != DOCUMENT_NONE && !document_is_within(doc, nodes.ids[i], parent)) {
            parent = document_get_node(doc, parent)->parent;
        }
    }
    return parent;
}

/* The mean of the nodes' origins, in the space of `parent`. */
static helve_vec3 median_within(const document *doc, document_ids nodes, int parent) {
    helve_vec3 median = helve_v3(0, 0, 0);
    for (int i = 0; i < nodes.count; i++) {
        const helve_mat4 world = document_rest_world(doc, nodes.ids[i]);
        median = helve_add_scaled(median, helve_mat4_column(&world, 3), 1.0 / nodes.count);
    }
    const helve_mat4 world = document_rest_world(doc, parent);
    helve_mat4 inverse;
    return helve_mat4_invert(&world, &inverse) ? helve_transform_point(&inverse, median)
                                               : helve_v3(0, 0, 0);
}

bool run_group(const command_call *call) {
    editor *ed = call->ed;
    g_autoptr(GArray) tops = selection_tops(&ed->selection, ed->doc);
    const document_ids nodes = ids_of(tops);
    const int parent = common_parent(ed->doc, nodes);
    document_begin(ed->doc, "Group");
    const int group = document_add(ed->doc, DOCUMENT_EMPTY, parent, call->error);
    if (group == DOCUMENT_NONE) {
        return conclude(ed->doc, false);
    }
    helve_trs place = helve_trs_identity();
    place.translation = median_within(ed->doc, nodes, parent);
    document_set_trs(ed->doc, group, &place);
    g_autofree char *name = g_strdup("Group");
    for (int number = 2; document_find_node(ed->doc, name) != DOCUMENT_NONE; number++) {
        g_free(name);
        name = g_strdup_printf("Group %d", number);
    }
    document_rename(ed->doc, group, name);
    if (!conclude(ed->doc, document_reparent_all(ed->doc, nodes, group, call->error))) {
        return false;
    }
    selection_replace_with(&ed->selection, group);
    return true;
}
