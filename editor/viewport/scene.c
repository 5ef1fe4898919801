#include "viewport/scene_private.h"

static const document_ids NO_NODES = {NULL, 0};

/* Fewer items than this are not worth clearing away. */
#define MIN_ITEM_LIMIT 4096

viewport_scene *viewport_scene_new(const document *doc) {
    static int last_serial;
    viewport_scene *scene = g_new0(viewport_scene, 1);
    scene->doc = doc;
    scene->serial = g_atomic_int_add(&last_serial, 1) + 1;
    scene->nodes = g_array_new(false, true, sizeof(scene_node));
    scene->items = g_array_new(false, false, sizeof(scene_item));
    scene->boxes = g_array_new(false, false, sizeof(helve_bounds));
    scene->refitted = g_array_new(false, false, sizeof(uint32_t));
    scene->tree = box_tree_new(NULL, 0);
    scene->seen_scene = DOCUMENT_NONE;
    scene->lights = g_array_new(false, false, sizeof(int));
    scene->skinned = g_array_new(false, false, sizeof(uint32_t));
    scene->stale = g_array_new(false, false, sizeof(int));
    scene->shapes = g_ptr_array_new_with_free_func(shape_free);
    return scene;
}

static void free_poses(viewport_scene *scene) {
    for (guint i = 0; i < scene->skinned->len; i++) {
        shape_free(scene_item_at(scene, g_array_index(scene->skinned, uint32_t, i))->form);
    }
    scene->shapes_freed += scene->skinned->len;
    g_array_set_size(scene->skinned, 0);
}

void viewport_scene_free(viewport_scene *scene) {
    if (!scene) {
        return;
    }
    free_poses(scene);
    box_tree_free(scene->tree);
    g_array_unref(scene->refitted);
    g_array_unref(scene->nodes);
    g_array_unref(scene->items);
    g_array_unref(scene->boxes);
    g_array_unref(scene->lights);
    g_array_unref(scene->skinned);
    g_array_unref(scene->stale);
    g_ptr_array_unref(scene->shapes);
    g_free(scene);
}

static bool has_record(const viewport_scene *scene, int node) {
    return node >= 0 && (guint)node < scene->nodes->len;
}

static scene_node *record_of(const viewport_scene *scene, int node) {
    return &g_array_index(scene->nodes, scene_node, node);
}

static int parent_of(const viewport_scene *scene, int node) {
    return document_get_node(scene->doc, node)->parent;
}

const scene_node *scene_visible_node(const viewport_scene *scene, int node) {
    return has_record(scene, node) && record_of(scene, node)->visible ? record_of(scene, node)
                                                                      : NULL;
}

static void make_stale(viewport_scene *scene, int node) {
    if (!record_of(scene, node)->stale) {
        record_of(scene, node)->stale = true;
        g_array_append_val(scene->stale, node);
    }
}

/* An id that undo has freed may have gone to another node. */
static void adopt_node(viewport_scene *scene, int id) {
    const document_node *node = document_get_node(scene->doc, id);
    scene_node *record = record_of(scene, id);
    if (!node || node->birth == record->birth) {
        return;
    }
    for (uint32_t i = record->first_item; i < record->end_item; i++) {
        g_array_index(scene->boxes, helve_bounds, i) = helve_bounds_empty();
        g_array_append_val(scene->refitted, i);
    }
    scene->must_start_over |= record->is_listed;
    *record = (scene_node){.birth = node->birth,
                           .root_at = record->root_at,
                           .hidden = node->invisible,
                           .stale = record->stale};
}

void viewport_scene_set_hidden(viewport_scene *scene, int node, bool hidden) {
    g_array_set_size(scene->nodes, (guint)document_node_count(scene->doc));
    if (has_record(scene, node) && viewport_scene_is_hidden(scene, node) != hidden) {
        adopt_node(scene, node);
        record_of(scene, node)->hidden = hidden;
        make_stale(scene, node);
        scene->visibility_stale = true;
    }
}

bool viewport_scene_is_hidden(const viewport_scene *scene, int node) {
    const document_node *found = document_get_node(scene->doc, node);
    const scene_node *record = has_record(scene, node) ? record_of(scene, node) : NULL;
    return record && (!found || found->birth == record->birth) ? record->hidden
                                                               : found && found->invisible;
}

bool viewport_scene_is_visible(viewport_scene *scene, int node) {
    if (!document_get_node(scene->doc, node) || !document_is_shown(scene->doc, node)) {
        return false;
    }
    while (node != DOCUMENT_NONE && !viewport_scene_is_hidden(scene, node)) {
        node = parent_of(scene, node);
    }
    return node == DOCUMENT_NONE;
}

helve_mat4 scene_item_matrix(const viewport_scene *scene, const scene_item *item) {
    if (item->form->pose) {
        return helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2),
                                       item->form->pose->origin);
    }
    const helve_mat4 world = document_world(scene->doc, item->node);
    if (item->instance == DOCUMENT_NONE) {
        return world;
    }
    const document_node *node = document_get_node(scene->doc, item->node);
    return helve_mat4_multiply(&world, &node->instances[item->instance]);
}

static void fit_box(viewport_scene *scene, uint32_t index) {
    const scene_item *item = scene_item_at(scene, index);
    helve_bounds box = helve_bounds_empty();
    if (record_of(scene, item->node)->visible) {
        const helve_mat4 matrix = scene_item_matrix(scene, item);
        const helve_bounds fitted = helve_bounds_add_box(box, item->form->mesh.bounds, &matrix);
        box = helve_is_finite(fitted.min) && helve_is_finite(fitted.max) ? fitted : box;
    }
    g_array_index(scene->boxes, helve_bounds, index) = box;
    g_array_append_val(scene->refitted, index);
}

static void add_items(viewport_scene *scene, int id, const document_node *node) {
    const document_mesh *mesh = node->mesh;
    for (int i = 0; i < mesh->primitive_count; i++) {
        scene->has_thin_parts |= mesh->primitives[i].topology != DOCUMENT_TRIANGLES;
    }
    scene_item item = {NULL, id, DOCUMENT_NONE};
    const document_skin *skin = document_get_skin(scene->doc, node->skin);
    if (skin && skin->joint_count > 0) {
        item.form = shape_new_skinned(scene->doc, id);
        record_of(scene, id)->is_listed = true;
        g_array_append_val(scene->skinned, scene->items->len);
        g_array_append_val(scene->items, item);
        return;
    }
    if (!scene->shapes->pdata[mesh->id]) {
        scene->shapes->pdata[mesh->id] = shape_new(mesh);
    }
    item.form = scene->shapes->pdata[mesh->id];
    for (int i = 0; i < MAX(node->instance_count, 1); i++) {
        item.instance = node->instance_count > 0 ? i : DOCUMENT_NONE;
        g_array_append_val(scene->items, item);
    }
}

static void place(viewport_scene *scene, int id) {
    const document_node *node = document_get_node(scene->doc, id);
    scene_node *record = record_of(scene, id);
    record->placed = true;
    record->first_item = scene->items->len;
    if (node->mesh && node->mesh->primitive_count > 0) {
        add_items(scene, id, node);
    }
    record->end_item = scene->items->len;
    g_array_set_size(scene->boxes, scene->items->len);
    if (node->light != DOCUMENT_NONE) {
        record->is_listed = true;
        g_array_append_val(scene->lights, id);
    }
}

/* Brings a node and its descendants up to date. `reached`: only its own flag can hide it. */
static void follow(viewport_scene *scene, int id, bool reached) {
    scene_node *record = record_of(scene, id);
    record->stale = false;
    record->visible = reached && !record->hidden;
    if (record->visible && !record->placed) {
        place(scene, id);
    }
    for (uint32_t i = record->first_item; i < record->end_item; i++) {
        fit_box(scene, i);
    }
    /* The descendants of a deleted node are stale themselves. */
    const document_ids children =
        document_get_node(scene->doc, id) ? document_children(scene->doc, id) : NO_NODES;
    for (int i = 0; i < children.count; i++) {
        follow(scene, children.ids[i], record->visible);
    }
}

static void note_structure(viewport_scene *scene, uint64_t revision) {
    g_ptr_array_set_size(scene->shapes, document_mesh_count(scene->doc));
    g_array_set_size(scene->nodes, (guint)document_node_count(scene->doc));
    const document_ids roots = document_children(scene->doc, DOCUMENT_NONE);
    for (int i = 0; i < roots.count; i++) {
        record_of(scene, roots.ids[i])->root_at = revision;
    }
    scene->visibility_stale = true;
}

static void drop_items(viewport_scene *scene) {
    free_poses(scene);
    GArray *const lists[] = {scene->items, scene->boxes, scene->refitted, scene->lights};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_array_set_size(lists[i], 0);
    }
    box_tree_free(scene->tree);
    scene->tree = box_tree_new(NULL, 0);
    for (int id = 0; has_record(scene, id); id++) {
        scene_node *record = record_of(scene, id);
        record->first_item = record->end_item = 0;
        record->placed = record->is_listed = false;
        make_stale(scene, id);
    }
    scene->item_limit = 0;
    scene->must_start_over = false;
    scene->visibility_stale = true;
}

static void drop_freed_shapes(viewport_scene *scene) {
    for (guint id = 0; id < scene->shapes->len; id++) {
        if (!document_has_mesh(scene->doc, (int)id)) {
            shape_free(g_steal_pointer(&scene->shapes->pdata[id]));
        }
    }
    scene->shapes_freed++;
    scene->must_start_over = true;
}

/* Clears away what is about nodes and meshes that are gone for good. */
static void forget_the_gone(viewport_scene *scene, document_revisions now) {
    if (scene->seen.assets != 0 && now.assets != scene->seen.assets) {
        drop_freed_shapes(scene);
    }
    for (guint i = 0; now.structure != scene->seen.structure && i < scene->stale->len; i++) {
        adopt_node(scene, g_array_index(scene->stale, int, i));
    }
    if (scene->must_start_over ||
        (scene->item_limit > 0 && scene->items->len > scene->item_limit)) {
        drop_items(scene);
    }
}

static void note_moves(viewport_scene *scene) {
    const int shown = document_shown_scene(scene->doc);
    document_ids moved;
    if (shown == scene->seen_scene &&
        document_moved_since(scene->doc, scene->seen.transform, &moved)) {
        for (int i = 0; i < moved.count; i++) {
            make_stale(scene, moved.ids[i]);
        }
    } else {
        for (int id = 0; has_record(scene, id); id++) {
            make_stale(scene, id);
        }
    }
    scene->seen_scene = shown;
}

bool scene_is_excluded(const viewport_scene *scene, int node) {
    while (node != DOCUMENT_NONE && record_of(scene, node)->mark != scene->mark) {
        node = parent_of(scene, node);
    }
    return node != DOCUMENT_NONE;
}

static bool has_stale_ancestor(const viewport_scene *scene, int node) {
    do {
        node = parent_of(scene, node);
    } while (node != DOCUMENT_NONE && !record_of(scene, node)->stale);
    return node != DOCUMENT_NONE;
}

static bool is_reached(const viewport_scene *scene, int node) {
    const int parent = parent_of(scene, node);
    return parent == DOCUMENT_NONE ? record_of(scene, node)->root_at == scene->seen.structure
                                   : record_of(scene, parent)->visible;
}

static void follow_stale_nodes(viewport_scene *scene) {
    guint kept = 0;
    for (guint i = 0; i < scene->stale->len; i++) {
        const int node = g_array_index(scene->stale, int, i);
        if (!record_of(scene, node)->stale) {
            continue;
        }
        if (!document_get_node(scene->doc, node)) {
            follow(scene, node, false);
        } else if (!scene->visibility_stale && scene_is_excluded(scene, node)) {
            g_array_index(scene->stale, int, kept++) = node;
        } else if (!has_stale_ancestor(scene, node)) {
            follow(scene, node, is_reached(scene, node));
        }
    }
    scene->revision += kept < scene->stale->len;
    g_array_set_size(scene->stale, kept);
    scene->visibility_stale = false;
}

static void follow_joints(viewport_scene *scene) {
    scene->joints_stale = false;
    for (guint i = 0; i < scene->skinned->len; i++) {
        const uint32_t index = g_array_index(scene->skinned, uint32_t, i);
        const scene_item *item = scene_item_at(scene, index);
        if (!scene_visible_node(scene, item->node)) {
            continue;
        }
        if (scene_is_excluded(scene, item->node)) {
            scene->joints_stale = true;
        } else if (shape_follow_joints(item->form, scene->doc)) {
            fit_box(scene, index);
            scene->revision++;
        }
    }
}

void scene_update(viewport_scene *scene, document_ids excluded) {
    const document_revisions now = document_get_revisions(scene->doc);
    if (now.structure != scene->seen.structure) {
        note_structure(scene, now.structure);
    }
    if (scene->visibility_stale || now.transform != scene->seen.transform) {
        note_moves(scene);
        scene->joints_stale = true;
    }
    forget_the_gone(scene, now);
    scene->seen = now;
    scene->mark++;
    for (int i = 0; i < excluded.count; i++) {
        if (has_record(scene, excluded.ids[i])) {
            record_of(scene, excluded.ids[i])->mark = scene->mark;
        }
    }
    follow_stale_nodes(scene);
    if (scene->joints_stale) {
        follow_joints(scene);
    }
    box_tree_update(scene->tree, (const void *)scene->boxes->data, scene->boxes->len,
                    scene->refitted);
    g_array_set_size(scene->refitted, 0);
    if (scene->item_limit == 0) {
        scene->item_limit = MAX(2 * scene->items->len, MIN_ITEM_LIMIT);
    }
}

void viewport_scene_prepare(viewport_scene *scene, const document_progress *progress) {
    scene_update(scene, NO_NODES);
    for (guint i = 0; i < scene->items->len; i++) {
        if (progress && !progress->report((double)i / scene->items->len, progress->user_data)) {
            return;
        }
        shape *form = scene_item_at(scene, i)->form;
        for (int primitive = 0; primitive < form->mesh.primitive_count; primitive++) {
            shape_tree(form, primitive);
        }
    }
}

/* `listed` has a flag for each node, or is NULL if none can come twice. */
static void list_items(const viewport_scene *scene, int node, bool *listed, GArray *items) {
    const scene_node *record = scene_visible_node(scene, node);
    if (!record || (listed && listed[node])) {
        return;
    }
    if (listed) {
        listed[node] = true;
    }
    for (uint32_t i = record->first_item; i < record->end_item; i++) {
        g_array_append_val(items, i);
    }
    const document_ids children = document_children(scene->doc, node);
    for (int i = 0; i < children.count; i++) {
        list_items(scene, children.ids[i], listed, items);
    }
}

GArray *scene_list_items(const viewport_scene *scene, document_ids nodes) {
    GArray *items = g_array_new(false, false, sizeof(uint32_t));
    bool *listed = nodes.count > 1 ? g_new0(bool, scene->nodes->len) : NULL;
    for (int i = 0; i < nodes.count; i++) {
        list_items(scene, nodes.ids[i], listed, items);
    }
    g_free(listed);
    return items;
}

helve_bounds viewport_scene_bounds(viewport_scene *scene) {
    scene_update(scene, NO_NODES);
    return box_tree_bounds(scene->tree);
}

helve_bounds viewport_scene_node_bounds(viewport_scene *scene, document_ids nodes) {
    scene_update(scene, NO_NODES);
    helve_bounds bounds = helve_bounds_empty();
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(uint32_t));
    for (int i = 0; i < nodes.count; i++) {
        list_items(scene, nodes.ids[i], NULL, g_array_set_size(items, 0));
        for (guint k = 0; k < items->len; k++) {
            bounds = box_union(bounds, *scene_box_at(scene, g_array_index(items, uint32_t, k)));
        }
        if (items->len == 0 && document_get_node(scene->doc, nodes.ids[i])) {
            const helve_mat4 world = document_world(scene->doc, nodes.ids[i]);
            bounds = helve_bounds_add_point(bounds, helve_mat4_column(&world, 3));
        }
    }
    return bounds;
}
