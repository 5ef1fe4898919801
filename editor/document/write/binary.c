/* Where the data of buffers and images goes: it stays as it is, joins a .glb's binary chunk,
 * becomes a data URI, or is a side file that must be found from the new place. */
#include "document/write/draft.h"

#include <string.h>

#define BUFFER_MEDIA_TYPE "application/octet-stream"

int draft_add_view(draft *d, byte_span data) {
    int id = 0;
    json *view = draft_add(d, TABLE_BUFFER_VIEWS, &id);
    pad_to_four(d->added, '\0');
    draft_set(d, view, "buffer", model_count(d->doc, TABLE_BUFFERS));
    json_update_number(&d->memory, view, "byteOffset", (double)d->added->len, 0);
    draft_set(d, view, "byteLength", (double)data.size);
    g_string_append_len(d->added, (const char *)data.data, (gssize)data.size);
    return id;
}

/* Imported data, and all data of a .gltf that becomes a .glb, moves into the file. */
static bool moves_in(const document *doc, const entry *item, bool as_glb) {
    return item->id >= doc->loaded_count[item->table] || (as_glb && !doc->parts.is_glb);
}

bool wants_embedding(const document *doc, const resource_entry *item, bool as_glb) {
    /* A fallback buffer is not read; it is for programs that cannot decompress. */
    const bool readable = item->base.table == TABLE_IMAGES || item->data.bytes.data;
    return item->base.alive && item->data.path && readable && moves_in(doc, &item->base, as_glb);
}

bool needs_asking(const resource_entry *item, const destination *to) {
    return !item->data.name_in_folder &&
           (item->answer == OUTSIDE_UNASKED || (item->answer == OUTSIDE_LEFT && !to->is_own_file));
}

static bool is_embedded(const draft *d, const resource_entry *item) {
    if (!item->data.uri) {
        return item->data.bytes.data != NULL;
    }
    return wants_embedding(d->doc, item, d->to.as_glb) &&
           (item->data.name_in_folder || item->answer == OUTSIDE_EMBEDDED ||
            (d->to.embeds_outside_files && needs_asking(item, &d->to)));
}

static void set_uri(draft *d, json *value, char *uri) {
    json_update_string(&d->memory, value, "uri", uri);
    g_free(uri);
}

const char *side_file_path(const resource_entry *item) {
    return item->copy_path && g_file_test(item->copy_path, G_FILE_TEST_IS_REGULAR)
               ? item->copy_path
               : item->data.path;
}

/* Whether the URI, as it is, finds the side file or our copy of it from the destination. */
static bool is_reached(draft *d, const resource_entry *item) {
    resource found;
    return resource_locate(&found, &d->memory, item->data.uri, d->to.path, NULL) &&
           ((!item->is_orphan && strcmp(found.path, item->data.path) == 0) ||
            g_strcmp0(found.path, item->copy_path) == 0);
}

/* Puts a copy where the old URI should find it, unless a different file is there. */
static bool copy_beside(const draft *d, resource_entry *item, GError **error) {
    g_autoptr(GBytes) content = item->is_orphan
                                    ? resource_read(&item->data, G_MAXSIZE, NULL)
                                    : disk_read(side_file_path(item), G_MAXSIZE, NULL, NULL);
    char *folder = g_path_get_dirname(d->to.path);
    char *copy = g_build_filename(folder, item->data.name_in_folder, NULL);
    char *copy_folder = g_path_get_dirname(copy);
    bool done = true;
    if (content && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
        !g_file_test(copy, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
        g_mkdir_with_parents(copy_folder, 0777);
        done = disk_replace(copy, content, 0666, error);
    }
    if (content && disk_has_content(copy, fingerprint_of(content))) {
        g_free(item->copy_path);
        item->copy_path = disk_real_path(copy);
    }
    g_free(copy_folder);
    g_free(copy);
    g_free(folder);
    return done;
}

static bool refer_to_side_file(draft *d, resource_entry *item, json *value, GError **error) {
    if (!item->data.path || is_reached(d, item)) {
        return true;
    }
    if (d->to.copies_side_files && item->data.name_in_folder && !copy_beside(d, item, error)) {
        return false;
    }
    if (!is_reached(d, item)) {
        set_uri(d, value,
                item->is_orphan ? uri_of_data(BUFFER_MEDIA_TYPE, item->data.bytes)
                                : uri_of_file(side_file_path(item), d->to.path));
    }
    return true;
}

static bool place_image(draft *d, resource_entry *image, json *value, bool has_chunk,
                        GError **error) {
    const bool moves = (image->data.uri || (image->data.is_data_uri && has_chunk)) &&
                       is_embedded(d, image) && moves_in(d->doc, &image->base, d->to.as_glb);
    GBytes *content = moves ? image_keep_bytes(image) : NULL;
    const char *type = content ? image_media_type(span_of_bytes(content)) : NULL;
    /* Embedding states the type, which would make an invalid texture of one that got by. */
    if (!type || (image->is_core_source && strcmp(type, "image/png") != 0 &&
                  strcmp(type, "image/jpeg") != 0)) {
        return refer_to_side_file(d, image, value, error);
    }
    if (has_chunk) {
        json_remove(value, "uri");
        draft_set(d, value, "bufferView", draft_add_view(d, span_of_bytes(content)));
        json_update_string(&d->memory, value, "mimeType", type);
    } else {
        set_uri(d, value, uri_of_data(type, span_of_bytes(content)));
    }
    return true;
}

/* The binary chunk can only be buffer 0, so it cannot be used if that must stay outside. */
static bool can_use_chunk(const draft *d) {
    for (int id = 0; d->to.as_glb && id < model_count(d->doc, TABLE_BUFFERS); id++) {
        const resource_entry *first = model_get(d->doc, TABLE_BUFFERS, id);
        if (first) {
            return is_embedded(d, first) &&
                   (!first->data.is_data_uri || moves_in(d->doc, &first->base, true));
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
        const byte_span old = is_first ? (byte_span){0} : d->doc->parts.binary;
        d->binary = g_string_new_len((const char *)old.data, (gssize)old.size);
    }
    pad_to_four(d->binary, '\0');
    const size_t offset = d->binary->len;
    g_string_append_len(d->binary, (const char *)data.data, (gssize)data.size);
    if (is_first) {
        json_remove(value, "uri");
    } else {
        g_ptr_array_index(d->values[TABLE_BUFFERS], id) = NULL;
        append_id(&d->merged_buffers, id);
    }
    return offset;
}

static bool place_buffer(draft *d, resource_entry *buffer, bool has_chunk, size_t *offset,
                         GError **error) {
    const int id = buffer->base.id;
    json *value = draft_value(d, TABLE_BUFFERS, id);
    if (!is_embedded(d, buffer)) {
        return refer_to_side_file(d, buffer, value, error);
    }
    const bool is_original = id < d->doc->loaded_count[TABLE_BUFFERS];
    const bool keeps_index = is_original && id > 0 && d->doc->keeps_indices;
    if (has_chunk && !keeps_index && moves_in(d->doc, &buffer->base, true)) {
        *offset = join_chunk(d, id, buffer->data.bytes);
    } else if (!buffer->data.is_data_uri && !(has_chunk && id == 0)) {
        set_uri(d, value, uri_of_data(BUFFER_MEDIA_TYPE, buffer->data.bytes));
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
    for (int id = 0; id < (int)d->values[TABLE_BUFFER_VIEWS]->len; id++) {
        json *view = draft_value(d, TABLE_BUFFER_VIEWS, id);
        shift_range(d, view, offsets);
        shift_range(d, meshopt_of(view), offsets);
    }
    draft_set(d, first_buffer(d), "byteLength", (double)d->binary->len);
}

bool place_resources(draft *d, GError **error) {
    const bool has_chunk = can_use_chunk(d);
    for (int id = 0; id < model_count(d->doc, TABLE_IMAGES); id++) {
        resource_entry *image = model_get(d->doc, TABLE_IMAGES, id);
        if (image && !place_image(d, image, draft_value(d, TABLE_IMAGES, id), has_chunk, error)) {
            return false;
        }
    }
    const int count = model_count(d->doc, TABLE_BUFFERS);
    size_t *offsets = arena_alloc(&d->memory, (size_t)count + 1, sizeof(size_t));
    for (int id = 0; id < count; id++) {
        resource_entry *buffer = model_get(d->doc, TABLE_BUFFERS, id);
        if (buffer && !place_buffer(d, buffer, has_chunk, &offsets[id], error)) {
            return false;
        }
    }
    if (d->added->len > 0) {
        resource_entry added = {.base = {.table = TABLE_BUFFERS, .id = count},
                                .data.bytes = {(const uint8_t *)d->added->str, d->added->len}};
        draft_set(d, draft_add(d, TABLE_BUFFERS, NULL), "byteLength", (double)d->added->len);
        place_buffer(d, &added, has_chunk, &offsets[count], NULL);
    }
    if (d->binary) {
        finish_chunk(d, offsets);
    }
    return true;
}
