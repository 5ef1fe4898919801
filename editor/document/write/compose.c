#include "document/write/draft.h"

#include <string.h>

static void (*const writers[FILE_TABLE_COUNT])(draft *d, const entry *item, json *value) = {
    [TABLE_CAMERAS] = write_camera, [TABLE_LIGHTS] = write_light,
    [TABLE_SKINS] = write_skin,     [TABLE_NODES] = write_node,
    [TABLE_SCENES] = write_scene,   [TABLE_ANIMATIONS] = write_animation,
};

json *draft_value(const draft *d, table_id table, int id) {
    return g_ptr_array_index(d->values[table], id);
}

json *draft_add(draft *d, table_id table, int *id) {
    json *value = json_new(&d->memory, JSON_OBJECT);
    if (id) {
        *id = (int)d->values[table]->len;
    }
    g_ptr_array_add(d->values[table], value);
    return value;
}

void draft_set(draft *d, json *object, const char *key, double number) {
    json_update_number(&d->memory, object, key, number, NAN);
}

/* Nodes are most of a large file and few are edited, so each is copied only if it may change. */
static json *copy_root(draft *d) {
    json *root = json_new(&d->memory, JSON_OBJECT);
    *root = *d->doc->root;
    json_unshare(&d->memory, root, 1);
    const json *nodes = json_get(root, "nodes");
    for (int i = 0; i < root->count; i++) {
        json_unshare(&d->memory, root->items[i],
                     root->items[i] == nodes ? 1 : DOCUMENT_MAX_JSON_DEPTH);
    }
    return root;
}

static void unshare_node(draft *d, int id) {
    const entry *node = model_at(d->doc, TABLE_NODES, id);
    json *value = draft_value(d, TABLE_NODES, id);
    if (node->source && value->items == node->source->items) {
        json_unshare(&d->memory, value, DOCUMENT_MAX_JSON_DEPTH);
    }
}

/* `originals` is the table's array in the draft. */
static json *starting_value(draft *d, const entry *item, const json *originals) {
    /* The scene that stands in for none is never written. */
    if (!model_keeps_place(d->doc, item) || (item->table == TABLE_SCENES && !item->source)) {
        return NULL;
    }
    if (item->id < d->doc->loaded_count[item->table]) {
        return json_at(originals, item->id);
    }
    if (!item->source) {
        return json_new(&d->memory, JSON_OBJECT);
    }
    json *copy = json_copy(&d->memory, item->source);
    copy->lead = copy->trail = NULL;
    return copy;
}

static void write_table(draft *d, table_id table) {
    const json *originals = json_find(d->root, table_path(table));
    for (int id = 0; id < model_count(d->doc, table); id++) {
        const entry *item = model_at(d->doc, table, id);
        json *value = starting_value(d, item, originals);
        g_ptr_array_add(d->values[table], value);
        if (!value || (table == TABLE_NODES && !item->ever_touched)) {
            continue;
        }
        if (table == TABLE_NODES) {
            unshare_node(d, id);
        }
        if (writers[table]) {
            writers[table](d, item, value);
        }
    }
}

/* The index of each id, or NULL if every entry keeps its own. */
static GArray *map_table(const draft *d, table_id table) {
    GArray *map = NULL;
    for (int id = 0, next = 0; id < (int)d->values[table]->len; id++) {
        /* Only a reference that already led nowhere names what was added and is gone again. */
        const int gone = id < d->doc->loaded_count[table] ? DOCUMENT_NONE : id;
        append_id(&map, draft_value(d, table, id) ? next++ : gone);
    }
    const document_ids merged = ids_of(table == TABLE_BUFFERS ? d->merged_buffers : NULL);
    for (int i = 0; map && i < merged.count; i++) {
        g_array_index(map, int, merged.ids[i]) = 0;
    }
    for (int id = 0; id < ids_of(map).count; id++) {
        if (ids_of(map).ids[id] != id) {
            return map;
        }
    }
    unref_list(map);
    return NULL;
}

static void store_table(draft *d, table_id table, GArray *const maps[FILE_TABLE_COUNT]) {
    json **kept = arena_alloc(&d->memory, d->values[table]->len, sizeof(json *));

    int count = 0;
    for (int id = 0; id < (int)d->values[table]->len; id++) {
        json *value = draft_value(d, table, id);
        if (value && table == TABLE_NODES && has_references_to_remap(value, table, maps)) {
            unshare_node(d, id);
        }
        if (value) {
            remap_references(&d->memory, value, table, maps);
            kept[count++] = value;
        }
    }
    if (count > 0) {
        json *array = json_ensure(&d->memory, d->root, table_path(table), JSON_ARRAY);
        json_replace_items(&d->memory, array, kept, count);
    } else if (d->doc->loaded_count[table] > 0) {
        json_remove(d->root, table_path(table)); /* glTF allows no empty array */
    }
}

static void declare(draft *d, const char *list, const char *name) {
    json *names = json_ensure(&d->memory, d->root, list, JSON_ARRAY);
    for (int i = 0; i < names->count; i++) {
        if (json_is_text(names->items[i], name)) {
            return;
        }
    }
    json_append(&d->memory, names, json_new_string(&d->memory, name));
}

static void declare_imported(draft *d, const json *root, const char *list) {
    const json *names = json_get(root, list);
    for (int i = 0; i < json_count(names); i++) {
        char *name = json_string(json_at(names, i));
        if (name) {
            declare(d, list, name);
        }
        g_free(name);
    }
}

static void declare_extensions(draft *d) {
    const document *doc = d->doc;
    for (int id = doc->loaded_count[TABLE_LIGHTS]; id < model_count(doc, TABLE_LIGHTS); id++) {
        if (draft_value(d, TABLE_LIGHTS, id)) {
            declare(d, "extensionsUsed", LIGHTS_EXTENSION);
        }
    }
    for (int id = 0; id < model_count(doc, TABLE_IMPORTS); id++) {
        const entry *import = model_get(doc, TABLE_IMPORTS, id);
        if (import) {
            declare_imported(d, import->source, "extensionsUsed");
            declare_imported(d, import->source, "extensionsRequired");
        }
    }
}

static void turn_ids_into_indices(draft *d) {
    GArray *maps[FILE_TABLE_COUNT];
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        maps[table] = map_table(d, table);
    }
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        store_table(d, table, maps);
    }
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        unref_list(maps[table]);
    }
}

static byte_span span_of_string(const GString *text) {
    return (byte_span){(const uint8_t *)text->str, text->len};
}

/* What follows the JSON in a chunk, such as a line end, without the padding. */
static void append_unpadded_tail(const json_text *old, GString *text) {
    size_t end = old->length;
    while (end > old->root_end &&
           (old->start[end - 1] == '\0' || (old->start[end - 1] == ' ' && old->length - end < 3))) {
        end--;
    }
    g_string_append_len(text, old->start + old->root_end, (gssize)(end - old->root_end));
}

static void assemble(draft *d, GPtrArray *pieces) {
    const document *doc = d->doc;
    const json_text *old = &doc->text;
    /* What surrounds the JSON is a text file's own, or a chunk's padding. */
    const bool same_form = d->to.as_glb == doc->parts.is_glb;
    GString *text = g_string_sized_new(old->length);
    g_string_append_len(text, old->start, same_form ? (gssize)old->root_start : 0);
    json_write(d->root, text);
    if (!d->to.as_glb) {
        g_string_append_len(text, same_form ? old->start + old->root_end : "\n",
                            same_form ? (gssize)(old->length - old->root_end) : 1);
        g_ptr_array_add(pieces, g_string_free_to_bytes(text));
        return;
    }
    const bool unchanged = same_form && !d->binary && text->len == old->root_end &&
                           memcmp(text->str, old->start, text->len) == 0;
    if (same_form) {
        append_unpadded_tail(old, text);
    }
    glb_parts parts = doc->parts;
    parts.text = span_of_string(text);
    parts.binary = d->binary ? span_of_string(d->binary) : parts.binary;
    g_autoptr(GBytes) binary_owner = d->binary ? g_string_free_to_bytes(g_steal_pointer(&d->binary))
                                               : g_bytes_ref(doc->original);
    if (unchanged) {
        g_ptr_array_add(pieces, g_bytes_ref(doc->original));
    } else {
        glb_append_pieces(&parts, binary_owner, pieces);
    }
    g_string_free(text, true);
}

static size_t size_of(const GPtrArray *pieces) {
    size_t size = 0;
    for (guint i = 0; i < pieces->len; i++) {
        size += g_bytes_get_size(pieces->pdata[i]);
    }
    return size;
}

GBytes *join_pieces(const GPtrArray *pieces) {
    if (pieces->len == 1) {
        return g_bytes_ref(pieces->pdata[0]);
    }
    GString *whole = g_string_sized_new(size_of(pieces));
    for (guint i = 0; i < pieces->len; i++) {
        const byte_span piece = span_of_bytes(pieces->pdata[i]);
        g_string_append_len(whole, (const char *)piece.data, (gssize)piece.size);
    }
    return g_string_free_to_bytes(whole);
}

static void clear_draft(draft *d) {
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        g_ptr_array_unref(d->values[table]);
    }
    g_string_free(d->added, true);
    if (d->binary) {
        g_string_free(d->binary, true);
    }
    g_array_unref(d->merged_buffers);
    arena_clear(&d->memory);
}

GPtrArray *compose_file(const document *doc, const destination *to, GError **error) {
    draft d = {.doc = doc, .to = *to, .added = g_string_new(NULL)};
    d.merged_buffers = g_array_new(false, false, sizeof(int));
    d.root = copy_root(&d);
    for (table_id table = 0; table < FILE_TABLE_COUNT; table++) {
        d.values[table] = g_ptr_array_new();
        write_table(&d, table);
    }
    g_autoptr(GPtrArray) pieces = NULL;
    if (place_resources(&d, error)) {
        declare_extensions(&d);
        turn_ids_into_indices(&d);
        pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
        assemble(&d, pieces);
    }
    clear_draft(&d);
    if (pieces && size_of(pieces) > DOCUMENT_MAX_FILE_BYTES) {
        g_set_error(error, DOCUMENT_ERROR, DOCUMENT_ERROR_LIMIT,
                    "it would be larger than the limit of %d bytes", DOCUMENT_MAX_FILE_BYTES);
        return NULL;
    }
    return g_steal_pointer(&pieces);
}
