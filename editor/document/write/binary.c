/* Where the data of buffers and images goes: it stays as it is, joins a .glb's binary chunk,
 * becomes a data URI, or is a side file that must be found from the new place. */
#include "document/write/draft.h"

#include <string.h>

int draft_add_view(draft *d, byte_span data, bool is_added) {
    int id = 0;
    json *view = draft_add(d, TABLE_BUFFER_VIEWS, is_added, &id);
    pad_to_four(d->added, '\0');
    draft_set(d, view, "buffer", model_count(d->doc, TABLE_BUFFERS));
    json_update_number(&d->memory, view, "byteOffset", (double)d->added->len, 0);
    draft_set(d, view, "byteLength", (double)data.size);
    g_string_append_len(d->added, (const char *)data.data, (gssize)data.size);
    return id;
}

/* Imported data, and all data of a .gltf that becomes a .glb, moves into the file. */
static bool moves_in(const document *doc, const entry *item, const destination *to) {
    return item->id >= doc->loaded_count[item->table] || (to->as_glb && !doc->parts.is_glb) ||
           to->stands_alone;
}

bool wants_embedding(const document *doc, const resource_entry *item, const destination *to) {
    /* A fallback buffer is not read; it is for programs that cannot decompress. */
    const bool readable = item->base.table == TABLE_BUFFERS ? item->data.bytes.data != NULL
                                                            : item->base.table != TABLE_LOOSE_FILES;
    return item->data.path && readable && moves_in(doc, &item->base, to);
}

bool needs_asking(const resource_entry *item, const destination *to) {
    return !item->data.name_in_folder &&
           (item->answer == OUTSIDE_UNASKED || (item->answer == OUTSIDE_LEFT && !to->is_own_file));
}

bool is_embedded(const draft *d, const resource_entry *item) {
    if (!item->data.uri) {
        return item->data.bytes.data != NULL;
    }
    return wants_embedding(d->doc, item, &d->to) &&
           (item->data.name_in_folder || item->answer == OUTSIDE_EMBEDDED ||
            (d->to.embeds_outside_files && needs_asking(item, &d->to)));
}

static void set_uri(draft *d, json *value, char *uri) {
    json_update_string(&d->memory, value, "uri", uri);
    g_free(uri);
}

static bool leave_outside(draft *d, resource_entry *item, json *value, GError **error) {
    char *uri = NULL;
    const bool done = refer_to_side_file(d, item, true, &uri, error);
    if (uri) {
        set_uri(d, value, uri);
    }
    return done;
}

/* NULL if the data cannot be embedded. The caller frees it. */
static char *media_type_of(const resource_entry *item, const json *value, GBytes *content) {
    const char *found = media_type_by_signature(span_of_bytes(content));
    if (item->base.table == TABLE_IMAGES) {
        /* Embedding states the type, which would make an invalid texture of one that got by. */
        const bool is_core =
            g_strcmp0(found, "image/png") == 0 || g_strcmp0(found, "image/jpeg") == 0;
        return item->is_core_source && !is_core ? NULL : g_strdup(found);
    }
    char *stated = json_string(json_get(value, "mimeType"));
    return stated ? stated : g_strdup(found ? found : table_schema(item->base.table)->data->target);
}

/* For an image, a sound and the like. */
static bool place_data(draft *d, resource_entry *item, json *value, bool has_chunk,
                       GError **error) {
    const bool moves = (item->data.uri || (item->data.is_data_uri && has_chunk)) &&
                       is_embedded(d, item) && moves_in(d->doc, &item->base, &d->to);
    GBytes *content = moves ? keep_bytes(item) : NULL;
    /* A view cannot be empty. */
    g_autofree char *type =
        content && g_bytes_get_size(content) > 0 ? media_type_of(item, value, content) : NULL;
    if (!type) {
        return leave_outside(d, item, value, error);
    }
    if (has_chunk) {
        json_remove(value, "uri");
        draft_set(d, value, "bufferView",
                  draft_add_view(d, span_of_bytes(content), item->base.is_added));
        json_update_string(&d->memory, value, "mimeType", type);
    } else {
        set_uri(d, value, uri_of_data(type, span_of_bytes(content)));
    }
    return true;
}

/* The binary chunk can only be buffer 0, so it cannot be used if that must stay outside. */
static bool can_use_chunk(const draft *d) {
    for (int id = 0; d->to.as_glb && id < model_count(d->doc, TABLE_BUFFERS); id++) {
        const resource_entry *first = model_at(d->doc, TABLE_BUFFERS, id);
        if (draft_value(d, TABLE_BUFFERS, id)) {
            return is_embedded(d, first) &&
                   (!first->data.is_data_uri || moves_in(d->doc, &first->base, &d->to));
        }
    }
    return d->to.as_glb;
}

static json *first_buffer(const draft *d) {
    json *first = NULL;
    for (int id = 0; !first; id++) {
        first = draft_value(d, TABLE_BUFFERS, id);
    }
    return first;
}

/* Appends a buffer to the binary chunk, and returns its offset there. */
static size_t join_chunk(draft *d, int id, byte_span data) {
    json *value = draft_value(d, TABLE_BUFFERS, id);
    const bool is_first = value == first_buffer(d);
    if (!d->binary) {
        /* All of the old chunk stays, also what lies beyond its buffer. */
        const byte_span old = is_first ? (byte_span){0} : d->old_chunk;
        d->binary = g_string_new_len((const char *)old.data, (gssize)old.size);
    }
    pad_to_four(d->binary, '\0');
    const size_t offset = d->binary->len;
    g_string_append_len(d->binary, (const char *)data.data, (gssize)data.size);
    if (is_first) {
        json_remove(value, "uri");
    } else {
        draft_drop(d, TABLE_BUFFERS, id);
        append_id(&d->merged_buffers, id);
    }
    return offset;
}

static bool place_buffer(draft *d, resource_entry *buffer, bool has_chunk, size_t *offset,
                         GError **error) {
    const int id = buffer->base.id;
    json *value = draft_value(d, TABLE_BUFFERS, id);
    if (!is_embedded(d, buffer)) {
        return leave_outside(d, buffer, value, error);
    }
    const bool is_original = id < d->doc->loaded_count[TABLE_BUFFERS];
    const bool keeps_index = is_original && id > 0 && model_keeps_indices(d->doc);
    const bool is_trimmed = id < model_count(d->doc, TABLE_BUFFERS) && d->trimmed[id].data;
    const byte_span data = is_trimmed ? d->trimmed[id] : buffer->data.bytes;
    const bool is_chunk = has_chunk && is_original && id == 0;
    if (has_chunk && !keeps_index &&
        (moves_in(d->doc, &buffer->base, &d->to) || (is_chunk && is_trimmed))) {
        *offset = join_chunk(d, id, data);
    } else if (is_trimmed || (!buffer->data.is_data_uri && !is_chunk)) {
        set_uri(d, value, uri_of_data(BUFFER_MEDIA_TYPE, data));
    }
    return true;
}

static void shift_range(draft *d, json *range, const size_t *offsets) {
    const int buffer = json_index(json_get(range, "buffer"));
    if (buffer != DOCUMENT_NONE && offsets[buffer] > 0) {
        const double offset = json_number(json_get(range, "byteOffset"), 0);
        draft_set(d, range, "byteOffset", offset + (double)offsets[buffer]);
    }
}

static void finish_chunk(draft *d, const size_t *offsets) {
    for (int id = 0; id < draft_count(d, TABLE_BUFFER_VIEWS); id++) {
        json *view = draft_value(d, TABLE_BUFFER_VIEWS, id);
        shift_range(d, view, offsets);
        shift_range(d, meshopt_of(view), offsets);
    }
    draft_set(d, first_buffer(d), "byteLength", (double)d->binary->len);
}

bool place_resources(draft *d, GError **error) {
    const bool has_chunk = can_use_chunk(d);
    const resource_entry *zero = model_get(d->doc, TABLE_BUFFERS, 0);
    const bool loses_chunk = d->doc->loaded_count[TABLE_BUFFERS] > 0 && !zero->data.uri &&
                             !zero->data.is_data_uri && !draft_value(d, TABLE_BUFFERS, 0);
    d->old_chunk = loses_chunk ? (byte_span){0} : d->doc->parts.binary;
    trim_buffers(d);
    for (resource_entry *item = NULL; (item = next_resource(d->doc, item));) {
        json *value = table_schema(item->base.table)->data
                          ? draft_value(d, item->base.table, item->base.id)
                          : NULL;
        if (value && !place_data(d, item, value, has_chunk, error)) {
            return false;
        }
    }
    const int count = model_count(d->doc, TABLE_BUFFERS);
    size_t *offsets = arena_alloc(&d->memory, (size_t)count + 1, sizeof(size_t));
    for (int id = 0; id < count; id++) {
        resource_entry *buffer = model_at(d->doc, TABLE_BUFFERS, id);
        if (draft_value(d, TABLE_BUFFERS, id) &&
            !place_buffer(d, buffer, has_chunk, &offsets[id], error)) {
            return false;
        }
    }
    if (d->added->len > 0) {
        resource_entry added = {.base = {.table = TABLE_BUFFERS, .id = count},
                                .data.bytes = {(const uint8_t *)d->added->str, d->added->len}};
        draft_set(d, draft_add(d, TABLE_BUFFERS, d->is_restructured, NULL), "byteLength",
                  (double)d->added->len);
        place_buffer(d, &added, has_chunk, &offsets[count], NULL);
    }
    if (d->binary) {
        finish_chunk(d, offsets);
    }
    return place_loose_files(d, error);
}
