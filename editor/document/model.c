#include "document/model.h"

#include <string.h>

/* More would not be read, and finding duplicates among them would be slow. */
#define MAX_WARNINGS 200

GQuark document_error_quark(void) {
    return g_quark_from_static_string("helve-document-error");
}

static const struct {
    const char *path;
    size_t entry_size;
} tables[TABLE_COUNT] = {
    [TABLE_BUFFERS] = {"buffers", sizeof(resource_entry)},
    [TABLE_BUFFER_VIEWS] = {"bufferViews", sizeof(entry)},
    [TABLE_ACCESSORS] = {"accessors", sizeof(entry)},
    [TABLE_IMAGES] = {"images", sizeof(resource_entry)},
    [TABLE_SAMPLERS] = {"samplers", sizeof(entry)},
    [TABLE_TEXTURES] = {"textures", sizeof(entry)},
    [TABLE_MATERIALS] = {"materials", sizeof(material_entry)},
    [TABLE_VARIANTS] = {"extensions/KHR_materials_variants/variants", sizeof(entry)},
    [TABLE_MESHES] = {"meshes", sizeof(entry)},
    [TABLE_CAMERAS] = {"cameras", sizeof(camera_entry)},
    [TABLE_LIGHTS] = {"extensions/" LIGHTS_EXTENSION "/lights", sizeof(light_entry)},
    [TABLE_SKINS] = {"skins", sizeof(skin_entry)},
    [TABLE_NODES] = {"nodes", sizeof(node_entry)},
    [TABLE_SCENES] = {"scenes", sizeof(named_entry)},
    [TABLE_ANIMATIONS] = {"animations", sizeof(named_entry)},
    [TABLE_CHANNELS] = {NULL, sizeof(channel_entry)},
    [TABLE_IMPORTS] = {NULL, sizeof(entry)},
};

const char *table_path(table_id table) {
    return tables[table].path;
}

void unref_list(GArray *list) {
    if (list) {
        g_array_unref(list);
    }
}

static void clear_entry(void *data) {
    entry *item = data;
    unref_list(item->list);
    if (item->table == TABLE_CHANNELS) {
        unref_list(((channel_entry *)item)->keys);
    } else if (item->table == TABLE_SCENES) {
        unref_list(((named_entry *)item)->loaded_roots);
    } else if (item->table == TABLE_BUFFERS || item->table == TABLE_IMAGES) {
        g_bytes_unref(((resource_entry *)item)->embedded);
        g_free(((resource_entry *)item)->copy_path);
        image_drop_pixels((resource_entry *)item);
    }
}

static GArray *new_ids(void) {
    return g_array_new(false, false, sizeof(int));
}

document *model_new(const char *name) {
    document *doc = g_new0(document, 1);
    doc->held_bytes = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    doc->imported = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    doc->name = g_utf8_make_valid(name, -1);
    doc->warnings = g_ptr_array_new_with_free_func(g_free);
    for (int table = 0; table < TABLE_COUNT; table++) {
        doc->tables[table] = g_ptr_array_new_with_free_func(clear_entry);
    }
    doc->meshes = g_ptr_array_new();
    doc->history.steps = g_ptr_array_new();
    doc->revisions = (document_revisions){1, 1, 1};
    doc->moved = new_ids();
    doc->order = arena_alloc(&doc->memory, 1, sizeof(node_order));
    *doc->order = (node_order){0, 0, new_ids(), new_ids(), new_ids()};
    doc->previewed_animation = DOCUMENT_NONE;
    return doc;
}

void model_forget_names(document *doc) {
    g_clear_pointer(&doc->names, g_hash_table_unref);
    g_clear_pointer(&doc->name_numbers, g_hash_table_unref);
}

void document_free(document *doc) {
    if (!doc) {
        return;
    }
    history_clear(&doc->history);
    model_forget_names(doc);
    for (int table = 0; table < TABLE_COUNT; table++) {
        g_ptr_array_unref(doc->tables[table]);
    }
    g_array_unref(doc->order->shown);
    g_array_unref(doc->order->index_of_id);
    g_array_unref(doc->order->id_of_index);
    g_array_unref(doc->moved);
    g_ptr_array_unref(doc->meshes);
    g_ptr_array_unref(doc->warnings);
    g_ptr_array_unref(doc->imported);
    g_ptr_array_unref(doc->held_bytes);
    arena_clear(&doc->memory);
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
}

int model_count(const document *doc, table_id table) {
    return (int)doc->tables[table]->len;
}

void *model_at(const document *doc, table_id table, int id) {
    return g_ptr_array_index(doc->tables[table], id);
}

void *model_get(const document *doc, table_id table, int id) {
    entry *item = id >= 0 && id < model_count(doc, table) ? model_at(doc, table, id) : NULL;
    return item && item->alive ? item : NULL;
}

void *model_add(document *doc, table_id table, json *source) {
    entry *item = arena_alloc(&doc->memory, 1, tables[table].entry_size);
    item->source = source;
    item->table = table;
    item->id = model_count(doc, table);
    item->change = DOCUMENT_NONE;
    g_ptr_array_add(doc->tables[table], item);
    return item;
}

node_entry *model_add_node(document *doc, json *source) {
    node_entry *node = model_add(doc, TABLE_NODES, source);
    const helve_trs identity = helve_trs_identity();
    node->state.name = "";
    node->state.parent = node->state.light = node->state.camera = DOCUMENT_NONE;
    node->state.skin = node->skin = DOCUMENT_NONE;
    node->state.local = transform_from_trs(&identity);
    node->moved_at = 1;
    return node;
}

void model_link_channel(document *doc, channel_entry *channel) {
    entry *animation = model_at(doc, TABLE_ANIMATIONS, channel->animation);
    append_id(&animation->list, channel->base.id);
    if (channel->node != DOCUMENT_NONE) {
        node_entry *node = model_at(doc, TABLE_NODES, channel->node);
        channel->next_of_node = node->channels;
        node->channels = channel;
    }
}

bool model_keeps_place(const document *doc, const entry *item) {
    return item->alive || (doc->keeps_indices && item->id < doc->loaded_count[item->table]);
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
    return model_count(doc, TABLE_MATERIALS) + 1;
}

int document_image_count(const document *doc) {
    return model_count(doc, TABLE_IMAGES);
}
