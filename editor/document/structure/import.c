/* Importing moves another document's entries to the ends of this one's tables, decoded data and
 * all, and shifts every id and index in them. */
#include "document/structure/hierarchy.h"

#include <string.h>

/* What the ids of each table are shifted by. */
typedef struct shifts {
    int of[TABLE_COUNT];
} shifts;

static void shift(int *id, int by) {
    *id += *id == DOCUMENT_NONE ? 0 : by;
}

static void shift_list(GArray *list, int by) {
    for (int i = 0; i < ids_of(list).count; i++) {
        g_array_index(list, int, i) += by;
    }
}

static void shift_node(node_entry *node, const shifts *by) {
    shift(&node->state.parent, by->of[TABLE_NODES]);
    shift(&node->state.light, by->of[TABLE_LIGHTS]);
    shift(&node->state.camera, by->of[TABLE_CAMERAS]);
    shift(&node->state.skin, by->of[TABLE_SKINS]);
    shift(&node->skin, by->of[TABLE_SKINS]);
    shift_list(node->base.list, by->of[TABLE_NODES]);
    /* The revisions were the other document's. */
    node->world_at = node->checked_at = node->shown_at = 0;
    node->moved_at = 1;
}

static void shift_skin(document *doc, skin_entry *skin, const shifts *by) {
    int *joints = arena_alloc(&doc->memory, (size_t)skin->skin.joint_count, sizeof(int));
    for (int i = 0; i < skin->skin.joint_count; i++) {
        joints[i] = skin->skin.joints[i] + by->of[TABLE_NODES];
    }
    skin->skin.joints = joints;
    shift(&skin->skeleton, by->of[TABLE_NODES]);
}

static void shift_entry(document *doc, entry *item, const shifts *by) {
    item->id += by->of[item->table];
    switch (item->table) {
    case TABLE_NODES:
        shift_node((node_entry *)item, by);
        break;
    case TABLE_SKINS:
        shift_skin(doc, (skin_entry *)item, by);
        break;
    case TABLE_IMAGES:
        ((resource_entry *)item)->image.id = item->id;
        if (((resource_entry *)item)->data.name_in_folder) {
            image_keep_bytes((resource_entry *)item);
        }
        break;
    case TABLE_MATERIALS:
        ((material_entry *)item)->material.id = item->id + 1;
        break;
    case TABLE_ANIMATIONS:
        shift_list(item->list, by->of[TABLE_CHANNELS]);
        break;
    case TABLE_CHANNELS:
        shift(&((channel_entry *)item)->node, by->of[TABLE_NODES]);
        ((channel_entry *)item)->animation += by->of[TABLE_ANIMATIONS];
        ((channel_entry *)item)->keys_at = 0;
        break;
    default:
        break;
    }
}

static void shift_json(document *other, const shifts *by) {
    GArray *maps[FILE_TABLE_COUNT] = {0};
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        for (int id = 0; id < model_count(other, table); id++) {
            append_id(&maps[table], id + by->of[table]);
        }
    }
    drop_unknown_indices(other, other->root);
    json_forget_layout(other->root);
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        for (int id = 0; id < other->loaded_count[table]; id++) {
            const entry *item = model_at(other, table, id);
            remap_references(&other->memory, item->source, table, maps);
        }
    }
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        unref_list(maps[table]);
    }
}

static void move_table(document *doc, document *other, table_id table, const shifts *by) {
    size_t count = 0;
    void **items = g_ptr_array_steal(other->tables[table], &count);
    for (size_t i = 0; i < count; i++) {
        entry *item = items[i];
        const bool alive = item->alive;
        item->alive = false;
        shift_entry(doc, item, by);
        g_ptr_array_add(doc->tables[table], item);
        if (alive) {
            history_set_alive(doc, item, true);
        }
    }
    g_free(items);
}

static void move_everything(document *doc, document *other) {
    shifts by;
    for (table_id table = 0; table < TABLE_COUNT; table++) {
        by.of[table] = model_count(doc, table);
    }
    shift_json(other, &by);
    for (table_id table = 0; table < TABLE_COUNT; table++) {
        if (table != TABLE_SCENES) {
            move_table(doc, other, table, &by);
        }
    }
    for (guint i = 0; i < other->meshes->len; i++) {
        document_mesh *mesh = g_ptr_array_index(other->meshes, i);
        mesh->id = document_mesh_count(doc);
        g_ptr_array_add(doc->meshes, mesh);
    }
    for (int i = 0; i < document_warning_count(other); i++) {
        model_warn(doc, "%s", document_warning(other, i));
    }
    history_set_alive(doc, model_add(doc, TABLE_IMPORTS, other->root), true);
    g_ptr_array_add(doc->imported, other);
}

/* Deletes what the shown scene lacks, unless it needs some of that as joints. */
static void keep_shown_scene(document *other) {
    g_autoptr(GArray) hidden = NULL;
    for (int id = 0; id < document_node_count(other); id++) {
        if (document_get_node(other, id) && !document_is_shown(other, id)) {
            append_id(&hidden, id);
        }
    }
    document_delete(other, ids_of(hidden), NULL);
}

static bool check_importable(const document *doc, const document *other, int parent,
                             GError **error) {
    if (document_undo_steps(other) + document_redo_steps(other) > 0 ||
        document_in_transaction(other)) {
        return refuse(error, "%s cannot be imported, since it has been edited.", other->name);
    }
    const json *required = json_get(other->root, "extensionsRequired");
    for (int i = 0; i < json_count(required); i++) {
        char *name = json_string(json_at(required, i));
        const bool known =
            !name || extension_is_known(name) ||
            refuse(error, "%s cannot be imported: it needs the unknown extension %s.", other->name,
                   name);
        g_free(name);
        if (!known) {
            return false;
        }
    }
    g_autoptr(GArray) all = NULL;
    int levels = 0;
    for (int id = 0; id < document_node_count(other); id++) {
        if (document_get_node(other, id)->parent == DOCUMENT_NONE) {
            const int spanned = list_subtree(other, id, &all);
            levels = MAX(levels, spanned);
        }
    }
    return check_room(doc, parent, levels + 1, document_node_count(other) + 1, error);
}

int document_import(document *doc, document *other, int parent, GError **error) {
    if (!check_importable(doc, other, parent, error)) {
        document_free(other);
        return DOCUMENT_NONE;
    }
    keep_shown_scene(other);
    document_begin(doc, "Import");
    const char *dot = strrchr(other->name, '.');
    char *name = g_strndup(other->name, dot ? (size_t)(dot - other->name) : strlen(other->name));
    const int first = document_node_count(doc);
    move_everything(doc, other);
    model_forget_names(doc);
    const int end = document_node_count(doc);
    const int group = add_empty(doc, name, parent)->base.id;
    g_free(name);
    for (int id = first; id < end; id++) {
        node_entry *node = model_get(doc, TABLE_NODES, id);
        if (node && node->state.parent == DOCUMENT_NONE) {
            attach(doc, node, group);
        }
    }
    document_commit(doc);
    return group;
}
