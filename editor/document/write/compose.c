/* Turns a draft into a file. */
#include "document/write/draft.h"

#include <string.h>

/* The index of each id, or NULL if every entry keeps its own. */
static GArray *map_table(const draft *d, table_id table, int *count) {
    GArray *map = NULL;
    *count = 0;
    for (int id = 0; id < draft_count(d, table); id++) {
        append_id(&map, draft_value(d, table, id) ? (*count)++ : DOCUMENT_NONE);
    }
    const document_ids merged = ids_of(table == TABLE_BUFFERS ? d->merged_buffers : NULL);
    for (int i = 0; map && i < merged.count; i++) {
        g_array_index(map, int, merged.ids[i]) = 0;
    }
    if (*count == draft_count(d, table)) {
        g_clear_pointer(&map, g_array_unref);
    }
    return map;
}

static bool put_index(void *user, reference *found) {
    const document_ids map = ids_of(((GArray **)user)[found->table]);
    found->id = found->id < map.count ? map.ids[found->id] : found->id;
    return found->id != DOCUMENT_NONE;
}

/* Returns which of the entries, by index, were added. */
static GByteArray *store_table(draft *d, table_id table, int count) {
    GByteArray *is_added = g_byte_array_new();
    json **kept = arena_alloc(&d->memory, (size_t)count, sizeof(json *));
    for (int id = 0; id < draft_count(d, table); id++) {
        if (draft_value(d, table, id)) {
            kept[is_added->len] = draft_value(d, table, id);
            g_byte_array_append(is_added, &d->is_added[table]->data[id], 1);
        }
    }
    if (count > 0) {
        json_replace_items(json_ensure(&d->memory, d->root, table_path(table), JSON_ARRAY), kept,
                           count);
    } else if (d->doc->loaded_count[table] > 0) {
        json_prune(d->root, table_path(table)); /* glTF allows no empty array */
    }
    return is_added;
}

static void renumber(draft *d, GArray **maps) {
    walker visitor = {.memory = &d->memory, .user = maps, .reference = put_index};
    walk_entry(&visitor, TABLE_IMPORTS, d->root);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; id < draft_count(d, table); id++) {
            draft_walk(d, &visitor, table, id);
        }
    }
}

static void turn_ids_into_indices(draft *d) {
    GArray *maps[MAX_TABLES] = {0};
    GByteArray *is_added[MAX_TABLES] = {0};
    int counts[MAX_TABLES] = {0};
    bool any_moves = false;
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        maps[table] = map_table(d, table, &counts[table]);
        any_moves |= maps[table] != NULL && table != TABLE_SCENES;
    }
    if (any_moves) {
        renumber(d, maps);
    }
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        is_added[table] = store_table(d, table, counts[table]);
    }
    if (d->is_restructured) {
        rearrange_parallels(&d->memory, d->root, maps, counts);
        fill_parallels(&d->memory, d->root);
        complete_lists(d->doc, &d->memory, d->root);
    }
    if (d->is_restructured || d->doc->has_ledger) {
        ledger_write(&d->memory, d->root, is_added);
    }
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        unref_list(maps[table]);
        g_byte_array_unref(is_added[table]);
    }
}

static byte_span span_of_string(const GString *text) {
    return (byte_span){(const uint8_t *)text->str, text->len};
}

static size_t end_of_root(const json_text *text) {
    return (size_t)(text->root.text + text->root.length - text->start);
}

/* What follows the JSON in a chunk, such as a line end, without the padding. */
static void append_unpadded_tail(const json_text *old, GString *text) {
    size_t end = old->length;
    const size_t root_end = end_of_root(old);
    while (end > root_end &&
           (old->start[end - 1] == '\0' || (old->start[end - 1] == ' ' && old->length - end < 3))) {
        end--;
    }
    g_string_append_len(text, old->start + root_end, (gssize)(end - root_end));
}

/* Takes over `text`. */
static void assemble_glb(draft *d, GString *text, GPtrArray *pieces) {
    const document *doc = d->doc;
    const json_text *old = &doc->text;
    const bool unchanged =
        doc->parts.is_glb && !d->binary && d->old_chunk.data == doc->parts.binary.data &&
        text->len == end_of_root(old) && memcmp(text->str, old->start, text->len) == 0;
    if (doc->parts.is_glb) {
        append_unpadded_tail(old, text);
    }
    glb_parts parts = doc->parts;
    parts.text = span_of_string(text);
    parts.binary = d->binary ? span_of_string(d->binary) : d->old_chunk;
    g_autoptr(GBytes) binary_owner = d->binary ? g_string_free_to_bytes(g_steal_pointer(&d->binary))
                                               : g_bytes_ref(doc->original);
    if (unchanged) {
        g_ptr_array_add(pieces, g_bytes_ref(doc->original));
    } else {
        glb_append_pieces(&parts, binary_owner, pieces);
    }
    g_string_free(text, true);
}

static bool exceed(GError **error, const char *cause) {
    g_set_error_literal(error, DOCUMENT_ERROR, DOCUMENT_ERROR_LIMIT, cause);
    return false;
}

/* Edits of values are not measured as they are made, and may add a few each. */
static bool check_values(const GString *text, GError **error) {
    json_text written = {.start = text->str, .length = text->len};
    return text->len / 2 < DOCUMENT_MAX_JSON_VALUES || json_check(&written, NULL) ||
           exceed(error, "it would have more than the limit of " G_STRINGIFY(
                             DOCUMENT_MAX_JSON_VALUES) " JSON keys and values");
}

static bool assemble(draft *d, GPtrArray *pieces, GError **error) {
    const json_text *old = &d->doc->text;
    /* What surrounds the JSON is a text file's own, or a chunk's padding. */
    const bool same_form = d->to.as_glb == d->doc->parts.is_glb;
    g_autoptr(GString) text = g_string_sized_new(old->length);
    g_string_append_len(text, old->start, same_form ? old->root.text - old->start : 0);
    json_write(d->root, old->root, text);
    if (!check_values(text, error)) {
        return false;
    }
    if (d->to.as_glb) {
        assemble_glb(d, g_steal_pointer(&text), pieces);
    } else {
        g_string_append_len(text, same_form ? old->start + end_of_root(old) : "\n",
                            same_form ? (gssize)(old->length - end_of_root(old)) : 1);
        g_ptr_array_add(pieces, g_string_free_to_bytes(g_steal_pointer(&text)));
    }
    return size_of_pieces(pieces) <= DOCUMENT_MAX_FILE_BYTES ||
           exceed(error, "it would be larger than the limit of " G_STRINGIFY(
                             DOCUMENT_MAX_FILE_BYTES) " bytes");
}

/* Strings double as they grow, and data that changes its form is held in both. */
static double bytes_to_compose(const draft *d) {
    const bool moves_data =
        d->added->len > 0 || has_bytes_to_cut(d) || d->to.as_glb != d->doc->parts.is_glb;
    double bytes = 2.0 * (double)d->doc->text.length;
    for (int id = 0; moves_data && id < model_count(d->doc, TABLE_BUFFERS); id++) {
        const resource_entry *buffer = model_at(d->doc, TABLE_BUFFERS, id);
        if (draft_value(d, TABLE_BUFFERS, id) && is_embedded(d, buffer)) {
            bytes += (d->to.as_glb ? 2.0 : 6.0) * (double)buffer->data.bytes.size;
        }
    }
    return bytes;
}

GPtrArray *compose_file(const document *doc, const destination *to, GError **error) {
    static const char no_memory[] = "there is not enough memory";
    g_auto(draft) d = {.doc = doc, .to = *to, .purges = to->stands_alone};
    draft_contents(&d);
    if (d.memory.exhausted || !memory_is_available(bytes_to_compose(&d))) {
        exceed(error, no_memory);
        return NULL;
    }
    if (!place_resources(&d, error)) {
        return NULL;
    }
    if (to->stands_alone && draft_value(&d, TABLE_SCENES, doc->shown_scene)) {
        draft_set(&d, d.root, "scene", doc->shown_scene);
    }
    turn_ids_into_indices(&d);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const bool done =
        assemble(&d, pieces, error) && (!d.memory.exhausted || exceed(error, no_memory));
    return done ? g_steal_pointer(&pieces) : NULL;
}
