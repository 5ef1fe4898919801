#include "viewport/scene_private.h"

static const document_ids NO_NODES = {NULL, 0};

viewport_scene *viewport_scene_new(const document *doc) {
    static int last_serial;
    viewport_scene *scene = g_new0(viewport_scene, 1);
    scene->doc = doc;
    scene->serial = g_atomic_int_add(&last_serial, 1) + 1;
    scene->nodes = g_array_new(false, true, sizeof(scene_node));
    scene->items = g_array_new(false, false, sizeof(scene_item));
    scene->boxes = g_array_new(false, false, sizeof(helve_bounds));
    scene->lights = g_array_new(false, false, sizeof(int));
    scene->skinned = g_array_new(false, false, sizeof(uint32_t));
    scene->stale = g_array_new(false, false, sizeof(int));
    scene->shapes = g_ptr_array_new_with_free_func(shape_free);
    return scene;
}

static void clear_layout(viewport_scene *scene) {
    for (guint i = 0; i < scene->skinned->len; i++) {
        shape_free(scene_item_at(scene, g_array_index(scene->skinned, uint32_t, i))->form);
    }
    g_array_set_size(scene->skinned, 0);
    g_array_set_size(scene->items, 0);
    g_array_set_size(scene->lights, 0);
    g_array_set_size(scene->stale, 0);
    box_tree_free(scene->tree);
    scene->tree = NULL;
}

void viewport_scene_free(viewport_scene *scene) {
    if (!scene) {
        return;
    }
    clear_layout(scene);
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

void viewport_scene_set_hidden(viewport_scene *scene, int node, bool hidden) {
    g_array_set_size(scene->nodes, (guint)document_node_count(scene->doc));
    if (has_record(scene, node) && record_of(scene, node)->hidden != hidden) {
        record_of(scene, node)->hidden = hidden;
        scene->seen = (document_revisions){0};
    }
}

bool viewport_scene_is_hidden(const viewport_scene *scene, int node) {
    return has_record(scene, node) && record_of(scene, node)->hidden;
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

static void fit_boxes(viewport_scene *scene, uint32_t first, uint32_t end) {
    helve_bounds *boxes = (helve_bounds *)(void *)scene->boxes->data;
    const helve_bounds empty = helve_bounds_empty();
    for (uint32_t i = first; i < end; i++) {
        const scene_item *item = scene_item_at(scene, i);
        const helve_mat4 matrix = scene_item_matrix(scene, item);
        const helve_bounds box = helve_bounds_add_box(empty, item->form->mesh.bounds, &matrix);
        boxes[i] = helve_is_finite(box.min) && helve_is_finite(box.max) ? box : empty;
    }
    if (scene->tree && end > first) {
        box_tree_refit(scene->tree, boxes, first, end - first);
    }
    scene->revision++;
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

static void lay_out(viewport_scene *scene) {
    clear_layout(scene);
    scene->layout++;
    scene->has_thin_parts = false;
    g_ptr_array_set_size(scene->shapes, document_mesh_count(scene->doc));
    g_array_set_size(scene->nodes, (guint)document_node_count(scene->doc));
    for (int id = 0; has_record(scene, id); id++) {
        *record_of(scene, id) = (scene_node){.hidden = record_of(scene, id)->hidden};
    }
    const document_ids shown = document_shown_nodes(scene->doc);
    for (int i = 0; i < shown.count; i++) {
        const int id = shown.ids[i];
        const document_node *node = document_get_node(scene->doc, id);
        scene_node *record = record_of(scene, id);
        record->visible = !record->hidden && (node->parent == DOCUMENT_NONE ||
                                              record_of(scene, node->parent)->visible);
        record->first_item = scene->items->len;
        if (record->visible && node->mesh && node->mesh->primitive_count > 0) {
            add_items(scene, id, node);
        }
        if (record->visible && node->light != DOCUMENT_NONE) {
            g_array_append_val(scene->lights, id);
        }
        record->end_item = scene->items->len;
    }
    for (int i = shown.count - 1; i >= 0; i--) {
        const int parent = parent_of(scene, shown.ids[i]);
        if (parent != DOCUMENT_NONE) {
            scene_node *above = record_of(scene, parent);
            above->end_item = MAX(above->end_item, record_of(scene, shown.ids[i])->end_item);
        }
    }
    g_array_set_size(scene->boxes, scene->items->len);
    fit_boxes(scene, 0, scene->items->len);
}

static void note_moves(viewport_scene *scene) {
    document_ids moved;
    if (!document_moved_since(scene->doc, scene->seen.transform, &moved)) {
        moved = document_children(scene->doc, DOCUMENT_NONE);
    }
    for (int i = 0; i < moved.count; i++) {
        if (scene_visible_node(scene, moved.ids[i]) && !record_of(scene, moved.ids[i])->stale) {
            record_of(scene, moved.ids[i])->stale = true;
            g_array_append_val(scene->stale, moved.ids[i]);
        }
    }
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

static void follow_moves(viewport_scene *scene) {
    guint kept = 0;
    for (guint i = 0; i < scene->stale->len; i++) {
        const int node = g_array_index(scene->stale, int, i);
        if (scene_is_excluded(scene, node)) {
            g_array_index(scene->stale, int, kept++) = node;
            continue;
        }
        scene_node *record = record_of(scene, node);
        if (!has_stale_ancestor(scene, node)) {
            fit_boxes(scene, record->first_item, record->end_item);
        }
        record->stale = false;
    }
    g_array_set_size(scene->stale, kept);
}

static void follow_joints(viewport_scene *scene) {
    scene->joints_stale = false;
    for (guint i = 0; i < scene->skinned->len; i++) {
        const uint32_t index = g_array_index(scene->skinned, uint32_t, i);
        const scene_item *item = scene_item_at(scene, index);
        if (scene_is_excluded(scene, item->node)) {
            scene->joints_stale = true;
        } else if (shape_follow_joints(item->form, scene->doc)) {
            fit_boxes(scene, index, index + 1);
        }
    }
}

void scene_update(viewport_scene *scene, document_ids excluded) {
    const document_revisions now = document_get_revisions(scene->doc);
    if (now.structure != scene->seen.structure) {
        lay_out(scene);
        scene->joints_stale = true;
    } else if (now.transform != scene->seen.transform) {
        note_moves(scene);
        scene->joints_stale = true;
    }
    scene->seen = now;
    scene->mark++;
    for (int i = 0; i < excluded.count; i++) {
        if (has_record(scene, excluded.ids[i])) {
            record_of(scene, excluded.ids[i])->mark = scene->mark;
        }
    }
    follow_moves(scene);
    if (scene->joints_stale) {
        follow_joints(scene);
    }
}

const box_tree *scene_tree(viewport_scene *scene) {
    if (!scene->tree) {
        scene->tree = box_tree_new((const void *)scene->boxes->data, scene->boxes->len);
    }
    return scene->tree;
}

static helve_bounds bounds_of_items(const viewport_scene *scene, uint32_t first, uint32_t end) {
    helve_bounds bounds = helve_bounds_empty();
    for (uint32_t i = first; i < end; i++) {
        bounds = box_union(bounds, *scene_box_at(scene, i));
    }
    return bounds;
}

helve_bounds viewport_scene_bounds(viewport_scene *scene) {
    scene_update(scene, NO_NODES);
    if (scene->bounds_revision != scene->revision) {
        scene->bounds = bounds_of_items(scene, 0, scene->items->len);
        scene->bounds_revision = scene->revision;
    }
    return scene->bounds;
}

helve_bounds viewport_scene_node_bounds(viewport_scene *scene, document_ids nodes) {
    scene_update(scene, NO_NODES);
    helve_bounds bounds = helve_bounds_empty();
    for (int i = 0; i < nodes.count; i++) {
        const scene_node *record = scene_visible_node(scene, nodes.ids[i]);
        if (record && record->end_item > record->first_item) {
            bounds =
                box_union(bounds, bounds_of_items(scene, record->first_item, record->end_item));
        } else if (document_get_node(scene->doc, nodes.ids[i])) {
            const helve_mat4 world = document_world(scene->doc, nodes.ids[i]);
            bounds = helve_bounds_add_point(bounds, helve_mat4_column(&world, 3));
        }
    }
    return bounds;
}
