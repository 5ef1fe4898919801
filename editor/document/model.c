#include "document/model.h"

#include <glib/gstdio.h>
#include <string.h>

/* More would not be read, and finding duplicates among them would be slow. */
#define MAX_WARNINGS 200

GQuark document_error_quark(void) {
    return g_quark_from_static_string("helve-document-error");
}

bool table_holds_data(table_id table) {
    return table == TABLE_BUFFERS || table == TABLE_LOOSE_FILES || table_schema(table)->data;
}

bool table_has_names(table_id table) {
    return table == TABLE_SCENES || table == TABLE_ANIMATIONS ||
           table_is(table, UNIQUE_NAMES | MERGED_BY_NAME);
}

size_t model_entry_size(table_id table) {
    static const size_t sizes[MAX_TABLES] = {
        [TABLE_CHANNELS] = sizeof(channel_entry),   [TABLE_IMPORTS] = sizeof(import_entry),
        [TABLE_BUFFER_VIEWS] = sizeof(view_entry),  [TABLE_MESHES] = sizeof(mesh_entry),
        [TABLE_MATERIALS] = sizeof(material_entry), [TABLE_CAMERAS] = sizeof(camera_entry),
        [TABLE_LIGHTS] = sizeof(light_entry),       [TABLE_SKINS] = sizeof(skin_entry),
        [TABLE_NODES] = sizeof(node_entry),
    };
    return sizes[table] > 0          ? sizes[table]
           : table_holds_data(table) ? sizeof(resource_entry)
           : table_has_names(table)  ? sizeof(named_entry)
                                     : sizeof(entry);
}

table_id table_of_extension(const char *extension, const char *list) {
    const schema_extension *known = extension_named(extension);
    table_id table = FIRST_OTHER_TABLE;
    while (table_schema(table)->extension != known ||
           strcmp(strrchr(table_path(table), '/') + 1, list) != 0) {
        table++;
    }
    return table;
}

bool *new_node_flags(const document *doc) {
    return g_new0(bool, (size_t)document_node_count(doc) + 1);
}

void *without_const(const void *address) {
    const union {
        const void *address;
        void *plain;
    } both = {address};
    return both.plain;
}

void unref_list(GArray *list) {
    if (list) {
        g_array_unref(list);
    }
}

void model_free_entry(document *doc, entry *item) {
    if (!item || item == doc->vacant[item->table]) {
        return;
    }
    unref_list(item->list);
    if (item->table == TABLE_NODES) {
        g_hash_table_remove(doc->poses, item);
    } else if (item->table == TABLE_CHANNELS) {
        unref_list(((channel_entry *)item)->keys);
    } else if (item->table == TABLE_SCENES) {
        unref_list(((named_entry *)item)->loaded_roots);
    } else if (table_holds_data(item->table)) {
        resource_entry *data = (resource_entry *)item;
        g_bytes_unref(data->embedded);
        g_free(data->copy_path);
        image_drop_pixels(data);
        if (item->table == TABLE_IMAGES && data->image.id < (int)doc->images->len &&
            doc->images->pdata[data->image.id] == data) {
            doc->images->pdata[data->image.id] = NULL;
        }
    }
    g_free(item);
}

static entry *new_entry(table_id table, json_span source) {
    entry *item = g_malloc0(model_entry_size(table));
    *item = (entry){.source = source, .table = table, .change = DOCUMENT_NONE};
    if (table == TABLE_NODES) {
        node_entry *node = (node_entry *)item;
        const helve_trs identity = helve_trs_identity();
        node->state.name = "";
        node->state.parent = node->state.light = node->state.camera = DOCUMENT_NONE;
        node->state.skin = node->skin = DOCUMENT_NONE;
        node->state.local = transform_from_trs(&identity);
    }
    return item;
}

static GArray *new_ids(void) {
    return g_array_new(false, false, sizeof(int));
}

document *model_new(const char *name) {
    document *doc = g_new0(document, 1);
    doc->name = g_utf8_make_valid(name, -1);
    doc->folder = -1;
    doc->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    doc->warnings = g_ptr_array_new_with_free_func(g_free);
    doc->pinning_extensions = g_ptr_array_new_with_free_func(g_free);
    for (table_id table = 0; table < table_count(); table++) {
        doc->tables[table] = g_ptr_array_new();
        doc->vacant[table] = new_entry(table, (json_span){0});
    }
    doc->meshes = g_ptr_array_new();
    doc->images = g_ptr_array_new();
    doc->material_count = 1;
    doc->history.budget_bytes = DOCUMENT_HISTORY_BYTES;
    doc->revisions = (document_revisions){1, 1, 1, 1};
    doc->moved = new_ids();
    doc->poses = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    doc->order = g_new(node_order, 1);
    *doc->order =
        (node_order){.shown = new_ids(), .index_of_id = new_ids(), .id_of_index = new_ids()};
    doc->previewed_animation = DOCUMENT_NONE;
    return doc;
}

void model_forget_names(document *doc) {
    g_clear_pointer(&doc->names, g_hash_table_unref);
    g_clear_pointer(&doc->name_numbers, g_hash_table_unref);
}

static void release_folder(const document *doc) {
    if (doc->folder >= 0) {
        g_close(doc->folder, NULL);
    }
}

void document_free(document *doc) {
    if (!doc) {
        return;
    }
    history_clear(doc);
    model_forget_names(doc);
    for (table_id table = 0; table < table_count(); table++) {
        for (int id = 0; id < model_count(doc, table); id++) {
            model_free_entry(doc, model_at(doc, table, id));
        }
        g_ptr_array_unref(doc->tables[table]);
        g_free(doc->vacant[table]);
        g_clear_pointer(&doc->order->named[table], g_hash_table_unref);
    }
    g_array_unref(doc->order->shown);
    g_array_unref(doc->order->index_of_id);
    g_array_unref(doc->order->id_of_index);
    g_free(doc->order);
    g_array_unref(doc->moved);
    g_hash_table_unref(doc->poses);
    g_ptr_array_unref(doc->meshes);
    g_ptr_array_unref(doc->warnings);
    g_ptr_array_unref(doc->images);
    g_ptr_array_unref(doc->pinning_extensions);
    arena_clear(&doc->memory);
    release_folder(doc);
    g_hash_table_unref(doc->seen);
    g_free(doc->refusal);
    g_free(doc->path);
    g_free(doc->name);
    g_free(doc);
}

void model_set_path(document *doc, const char *path) {
    char *absolute = g_canonicalize_filename(path, NULL);
    /* Dropping "link/.." from a path would name another file, so then ask the file system. */
    if (strstr(path, "..") && !disk_is_same_file(absolute, path) &&
        g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_free(absolute);
        absolute = disk_real_path(path);
    }
    g_free(doc->name);
    doc->name = g_filename_display_basename(path);
    g_free(doc->path);
    doc->path = absolute;
    release_folder(doc);
    doc->folder = disk_hold_folder(absolute);
}

void model_set_on_disk(document *doc, fingerprint content) {
    doc->on_disk = content;
    char *place = doc->path ? disk_place_of(doc->path) : NULL;
    if (place) {
        g_hash_table_insert(doc->seen, place, g_memdup2(&content, sizeof content));
    }
}

char *model_present_path(const document *doc) {
    char *moved = doc->path && !g_file_test(doc->path, G_FILE_TEST_EXISTS)
                      ? disk_path_in_held(doc->folder, doc->path)
                      : NULL;
    return moved ? moved : g_strdup(doc->path);
}

int model_count(const document *doc, table_id table) {
    return (int)doc->tables[table]->len;
}

void *model_at(const document *doc, table_id table, int id) {
    return (guint)id < doc->tables[table]->len ? doc->tables[table]->pdata[id] : doc->vacant[table];
}

void *model_get(const document *doc, table_id table, int id) {
    entry *item = model_at(doc, table, id);
    return item->alive ? item : NULL;
}

void model_append(document *doc, entry *item) {
    item->id = model_count(doc, item->table);
    item->alive = true;
    g_ptr_array_add(doc->tables[item->table], item);
    scene_note_structure(doc);
    if (item->table == TABLE_NODES) {
        node_entry *node = (node_entry *)item;
        doc->node_id_count = MAX(doc->node_id_count, item->id + 1);
        node->state.birth = doc->revisions.structure;
        node->world_at = node->checked_at = node->shown_at = 0;
        scene_note_moved(doc, node);
    }
}

void *model_add(document *doc, table_id table, json_span source) {
    entry *item = new_entry(table, source);
    item->ever_touched = doc->history.open != NULL;
    item->is_added = item->ever_touched && table != TABLE_NODES;
    model_append(doc, item);
    return item;
}

node_entry *model_add_node(document *doc, json_span source) {
    return model_add(doc, TABLE_NODES, source);
}

void model_vacate(document *doc, entry *item) {
    doc->tables[item->table]->pdata[item->id] = doc->vacant[item->table];
    model_free_entry(doc, item);
}

void model_link_channel(document *doc, channel_entry *channel) {
    if (channel->node != DOCUMENT_NONE) {
        node_entry *node = model_at(doc, TABLE_NODES, channel->node);
        channel->next_of_node = node->channels;
        node->channels = channel;
    }
}

void model_unlink_channel(document *doc, const channel_entry *channel) {
    if (channel->node != DOCUMENT_NONE) {
        ((node_entry *)model_at(doc, TABLE_NODES, channel->node))->channels = channel->next_of_node;
    }
}

bool model_keeps_indices(const document *doc) {
    return doc->pinning_extensions->len > 0;
}

/* Those at a table's end that no extension might name can go, since that moves no index. */
static int count_of_places(const document *doc, table_id table) {
    node_order *order = doc->order;
    if (order->placed_at[table] != doc->revisions.structure) {
        order->placed_at[table] = doc->revisions.structure;
        int count = doc->loaded_count[table];
        while (count > doc->pinned_count[table] && !model_get(doc, table, count - 1)) {
            count--;
        }
        order->place_count[table] = count;
    }
    return order->place_count[table];
}

bool model_keeps_place(const document *doc, table_id table, int id) {
    return model_get(doc, table, id) ||
           (model_keeps_indices(doc) && id < count_of_places(doc, table));
}

char *format_message(const char *format, va_list arguments) {
    char *raw = g_strdup_vprintf(format, arguments);
    char *message = g_utf8_make_valid(raw, -1);
    g_free(raw);
    for (char *at = message; *at; at++) {
        *at = (char)(g_ascii_iscntrl(*at) ? '?' : *at);
    }
    return message;
}

void model_warn(document *doc, const char *format, ...) {
    if (doc->warnings->len >= MAX_WARNINGS) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    char *warning = format_message(format, arguments);
    va_end(arguments);
    if (g_ptr_array_find_with_equal_func(doc->warnings, warning, g_str_equal, NULL)) {
        g_free(warning);
    } else {
        g_ptr_array_add(doc->warnings, warning);
    }
}

void model_tell(document *doc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(doc->warnings, format_message(format, arguments));
    va_end(arguments);
    doc->revisions.any++;
}

bool may_lose(document *doc, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = format_message(format, arguments);
    va_end(arguments);
    if (doc->asks_first) {
        g_set_error_literal(error, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT, message);
    } else {
        model_tell(doc, "%s", message);
    }
    return !doc->asks_first;
}

void document_ask_first(document *doc, bool asks) {
    doc->asks_first = asks;
}

void document_use_first_rules(document *doc, bool uses) {
    doc->has_first_rules = uses;
    doc->order->named_at[TABLE_NODES] = 0;
}

bool refuse(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_message(format, arguments);
    va_end(arguments);
    g_set_error_literal(error, DOCUMENT_ERROR, DOCUMENT_ERROR_REFUSED, message);
    g_free(message);
    return false;
}

document_ids ids_of(const GArray *list) {
    return list ? (document_ids){(const int *)(const void *)list->data, (int)list->len}
                : (document_ids){NULL, 0};
}

void append_id(GArray **list, int id) {
    *list = *list ? *list : new_ids();
    g_array_append_val(*list, id);
}

bool same_ids(const GArray *list, const GArray *other) {
    const document_ids a = ids_of(list);
    const document_ids b = ids_of(other);
    return list == other ||
           (a.count == b.count &&
            (a.count == 0 || memcmp(a.ids, b.ids, (size_t)a.count * sizeof(int)) == 0));
}

const char *document_file_path(const document *doc) {
    return doc->path;
}

const char *document_name(const document *doc) {
    return doc->name;
}

int document_warning_count(const document *doc) {
    return (int)doc->warnings->len;
}

const char *document_warning(const document *doc, int index) {
    return g_ptr_array_index(doc->warnings, index);
}

int document_mesh_count(const document *doc) {
    return (int)doc->meshes->len;
}

int document_material_count(const document *doc) {
    return doc->material_count;
}

int document_image_count(const document *doc) {
    return (int)doc->images->len;
}

bool document_has_mesh(const document *doc, int mesh) {
    return doc->meshes->pdata[mesh] != NULL;
}

bool document_has_image(const document *doc, int image) {
    return doc->images->pdata[image] != NULL;
}
