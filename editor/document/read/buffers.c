/* Buffers, and views of them, plain or compressed with meshoptimizer. */
#include "document/read/meshopt.h"
#include "document/read/reader.h"

#include <meshoptimizer.h>

#define MAX_STRIDE 256

typedef enum meshopt_mode {
    PACKED_ATTRIBUTES,
    PACKED_TRIANGLES,
    PACKED_INDICES,
} meshopt_mode;

typedef enum meshopt_filter {
    FILTER_NONE,
    FILTER_OCTAHEDRAL,
    FILTER_QUATERNION,
    FILTER_EXPONENTIAL,
    FILTER_COLOR,
} meshopt_filter;

void read_data(reader *r, resource_entry *item, const json *source, GError **cause) {
    const view_entry *view =
        model_get(r->doc, TABLE_BUFFER_VIEWS, json_index(json_get(source, "bufferView")));
    g_autofree char *uri = view ? NULL : json_string(json_get(source, "uri"));
    if (view) {
        item->data.bytes = view->bytes;
    } else if (uri) {
        resource_locate(&item->data, &r->doc->memory, uri, r->doc->path, cause);
    }
}

static void load_uri(reader *r, resource *data, const json *member, size_t length, bool needed) {
    char *uri = json_string(member);
    g_autoptr(GError) cause = NULL;
    if (resource_locate(data, &r->doc->memory, uri, r->doc->path, &cause) && data->path && needed) {
        GBytes *content = resource_read(data, length, &cause);
        if (content) {
            arena_hold(&r->doc->memory, content);
            data->bytes = span_of_bytes(content);
        }
    }
    g_free(uri);
    if (cause && needed) {
        reader_fail(r, member, "names \"%.300s\", which cannot be read: %s",
                    data->uri ? data->uri : "data:", cause->message);
    }
}

void read_buffer(reader *r, entry *item, json *source) {
    resource *data = &((resource_entry *)item)->data;
    const json *uri = read_member(r, source, "uri", JSON_STRING);
    const size_t length = read_size(r, source, "byteLength", 0);
    if (!require(r, source, "byteLength")) {
        return;
    }
    if (uri) {
        load_uri(r, data, uri, length, !json_is_true(json_get(meshopt_of(source), "fallback")));
    } else if (item->id == 0 && r->doc->parts.binary.data) {
        data->bytes = r->doc->parts.binary;
    }
    if (data->bytes.data && data->bytes.size < length) {
        reader_fail(r, source, "should have %zu bytes, but its data has only %zu", length,
                    data->bytes.size);
    }
    data->bytes.size = length;
}

/* The range that a view, or its compressed form, names. */
static byte_span read_range(reader *r, const json *view) {
    const int index = read_reference(r, view, "buffer", TABLE_BUFFERS);
    const size_t offset = read_size(r, view, "byteOffset", 0);
    const size_t length = read_size(r, view, "byteLength", 0);
    if (!require(r, view, "buffer") || !require(r, view, "byteLength")) {
        return (byte_span){0};
    }
    const resource_entry *buffer = model_at(r->doc, TABLE_BUFFERS, index);
    const byte_span whole = buffer->data.bytes;
    if (offset + length > whole.size) {
        reader_fail(r, view, "ends at byte %zu, outside the %zu bytes of buffers[%d]",
                    offset + length, whole.size, index);
        return (byte_span){0};
    }
    if (!whole.data && !json_get(view, "extensions") &&
        !json_may_mention(buffer->base.source, "MPEG_buffer_circular")) {
        reader_fail(r, view, "needs buffers[%d], which has no data", index);
    }
    return (byte_span){whole.data ? whole.data + offset : NULL, length};
}

/* meshoptimizer aborts on what this rules out. */
static bool is_valid_layout(meshopt_mode mode, meshopt_filter filter, size_t count, size_t stride) {
    if (mode != PACKED_ATTRIBUTES) {
        return filter == FILTER_NONE && (stride == 2 || stride == 4) &&
               (mode == PACKED_INDICES || count % 3 == 0);
    }
    return stride > 0 && stride <= MAX_STRIDE && stride % 4 == 0 &&
           ((filter != FILTER_OCTAHEDRAL && filter != FILTER_COLOR) || stride <= 8) &&
           (filter != FILTER_QUATERNION || stride == 8);
}

static byte_span decompress(reader *r, const json *packing) {
    static const char *const modes[] = {"ATTRIBUTES", "TRIANGLES", "INDICES", NULL};
    static const char *const filters[] = {"NONE",        "OCTAHEDRAL", "QUATERNION",
                                          "EXPONENTIAL", "COLOR",      NULL};
    const byte_span packed = read_range(r, packing);
    const size_t count = read_size(r, packing, "count", 0);
    const size_t stride = read_size(r, packing, "byteStride", 0);
    const meshopt_mode mode = (meshopt_mode)read_choice(r, packing, "mode", modes);
    const meshopt_filter filter = (meshopt_filter)read_choice(r, packing, "filter", filters);
    if (!packed.data || packed.size == 0 || !is_valid_layout(mode, filter, count, stride)) {
        reader_fail(r, packing, "has no data, or a byteStride or count that its mode forbids");
        return (byte_span){0};
    }
    uint8_t *plain = reader_alloc(r, packing, count, stride);
    if (!plain) {
        return (byte_span){0};
    }
    int (*const decoders[])(void *, size_t, size_t, const unsigned char *, size_t) = {
        decode_meshopt_attributes, meshopt_decodeIndexBuffer, meshopt_decodeIndexSequence};
    if (decoders[mode](plain, count, stride, packed.data, packed.size) != 0) {
        reader_fail(r, packing, "has damaged compressed data");
        return (byte_span){0};
    }
    void (*const unfilter[])(void *, size_t,
                             size_t) = {NULL, meshopt_decodeFilterOct, meshopt_decodeFilterQuat,
                                        meshopt_decodeFilterExp, decode_meshopt_colors};
    if (unfilter[filter]) {
        unfilter[filter](plain, count, stride);
    }
    return (byte_span){plain, count * stride};
}

void read_buffer_view(reader *r, entry *item, json *source) {
    view_entry *view = (view_entry *)item;
    view->bytes = read_range(r, source);
    view->stride = read_size(r, source, "byteStride", 0);
    if (view->stride > MAX_STRIDE) {
        reader_fail(r, json_get(source, "byteStride"), "is more than glTF allows");
    }
    const json *packing = meshopt_of(source);
    if (!packing || r->error) {
        return;
    }
    const byte_span plain = decompress(r, packing);
    if (plain.data && plain.size < view->bytes.size) {
        reader_fail(r, packing, "decodes to fewer bytes than its view has");
    }
    view->bytes.data = plain.data ? plain.data : view->bytes.data;
}
