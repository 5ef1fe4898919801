/* Typed ranges of buffers, checked when read and decoded when needed. */
#include "document/read/reader.h"

#include <string.h>

static size_t component_size(size_t type) {
    switch (type) {
    case COMPONENT_BYTE:
    case COMPONENT_UNSIGNED_BYTE:
        return 1;
    case COMPONENT_SHORT:
    case COMPONENT_UNSIGNED_SHORT:
        return 2;
    case COMPONENT_UNSIGNED_INT:
    case COMPONENT_FLOAT:
        return 4;
    default:
        return 0;
    }
}

static int read_component_type(reader *r, const json *object) {
    const size_t type = read_size(r, object, "componentType", 0);
    if (require(r, object, "componentType") && component_size(type) == 0) {
        reader_fail(r, json_get(object, "componentType"), "is not a component type of glTF");
    }
    return r->error ? COMPONENT_BYTE : (int)type;
}

/* Where `count` elements start in the view that `part` names. With a `stride` to set, the view's
 * own applies. */
static const uint8_t *locate(reader *r, accessor *owner, const json *part, size_t count,
                             size_t element_size, size_t *stride) {
    const int index = read_reference(r, part, "bufferView", TABLE_BUFFER_VIEWS);
    const size_t offset = read_size(r, part, "byteOffset", 0);
    if (index == DOCUMENT_NONE || r->error) {
        return NULL;
    }
    const view_entry *view = model_at(r->doc, TABLE_BUFFER_VIEWS, index);
    const size_t step = stride && view->stride > 0 ? view->stride : element_size;
    const size_t end = offset + (count > 0 ? (count - 1) * step + element_size : 0);
    if (end > view->bytes.size) {
        reader_fail(r, part, "ends at byte %zu, outside the %zu bytes of bufferViews[%d]", end,
                    view->bytes.size, index);
        return NULL;
    }
    if (stride) {
        *stride = step;
    }
    owner->unreadable = owner->unreadable || !view->bytes.data;
    return view->bytes.data ? view->bytes.data + offset : NULL;
}

static void read_sparse(reader *r, accessor *owner, const json *sparse, size_t element_size) {
    const json *indices = read_member(r, sparse, "indices", JSON_OBJECT);
    const json *values = read_member(r, sparse, "values", JSON_OBJECT);
    if (!require(r, sparse, "indices") || !require(r, sparse, "values") ||
        !require(r, indices, "bufferView") || !require(r, values, "bufferView")) {
        return;
    }
    const size_t count = read_size(r, sparse, "count", 0);
    if (count > owner->count) {
        reader_fail(r, sparse, "has more elements than its accessor");
    }
    owner->sparse_index_size = component_size((size_t)read_component_type(r, indices));
    owner->sparse_indices = locate(r, owner, indices, count, owner->sparse_index_size, NULL);
    owner->sparse_values = locate(r, owner, values, count, element_size, NULL);
    owner->sparse_count = owner->unreadable ? 0 : count;
}

void read_accessor(reader *r, entry *item, json *source) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                        "MAT2",   "MAT3", "MAT4", NULL};
    static const size_t rows[] = {1, 2, 3, 4, 2, 3, 4};
    static const size_t columns[] = {1, 1, 1, 1, 2, 3, 4};
    accessor *loaded = &r->accessors[item->id];
    const int type = read_choice(r, source, "type", types);
    loaded->source =
        (json){.lead = source->lead, .text = item->source.text, .length = item->source.length};
    loaded->component_type = read_component_type(r, source);
    loaded->width = (int)(rows[type] * columns[type]);
    loaded->count = read_size(r, source, "count", 0);
    loaded->normalized = json_is_true(json_get(source, "normalized"));
    if (!require(r, source, "type") || !require(r, source, "count")) {
        return;
    }
    /* Each column of a matrix starts at a multiple of four bytes. */
    const size_t column_size = rows[type] * component_size((size_t)loaded->component_type);
    const size_t size = columns[type] > 1 ? (column_size + 3) / 4 * 4 * columns[type] : column_size;
    loaded->data = locate(r, loaded, source, loaded->count, size, &loaded->stride);
    const json *sparse = read_member(r, source, "sparse", JSON_OBJECT);
    if (sparse) {
        read_sparse(r, loaded, sparse, size);
    }
}

accessor *read_accessor_reference(reader *r, const json *object, const char *key, int narrowest,
                                  int widest) {
    const int index = read_reference(r, object, key, TABLE_ACCESSORS);
    if (index == DOCUMENT_NONE) {
        return NULL;
    }
    accessor *found = &r->accessors[index];
    if (found->width < narrowest || found->width > widest) {
        reader_fail(r, json_get(object, key), "needs %d components, but accessors[%d] has %d",
                    widest, index, found->width);
        return NULL;
    }
    return found;
}

static float component_value(const accessor *from, uint32_t bits) {
    float value = 0;
    switch (from->component_type) {
    case COMPONENT_FLOAT:
        memcpy(&value, &bits, sizeof value);
        return isfinite(value) ? value : 0;
    case COMPONENT_BYTE:
        return from->normalized ? fmaxf((float)(int8_t)bits / INT8_MAX, -1) : (float)(int8_t)bits;
    case COMPONENT_SHORT:
        return from->normalized ? fmaxf((float)(int16_t)bits / INT16_MAX, -1)
                                : (float)(int16_t)bits;
    case COMPONENT_UNSIGNED_BYTE:
        return from->normalized ? (float)bits / UINT8_MAX : (float)bits;
    case COMPONENT_UNSIGNED_SHORT:
        return from->normalized ? (float)bits / UINT16_MAX : (float)bits;
    default:
        return (float)bits;
    }
}

/* One of the two is set. */
typedef struct decoded {
    float *floats;
    uint32_t *indices;
} decoded;

static void decode_element(const accessor *from, const uint8_t *element, decoded out,
                           size_t index) {
    const size_t size = component_size((size_t)from->component_type);
    const size_t width = (size_t)from->width;
    for (size_t i = 0; i < width; i++) {
        const uint32_t bits = read_little_endian(element + i * size, size);
        if (out.floats) {
            out.floats[index * width + i] = component_value(from, bits);
        } else {
            out.indices[index * width + i] = bits;
        }
    }
}

static bool decode(reader *r, const accessor *from, decoded out) {
    if (!out.floats && !out.indices) {
        return false;
    }
    for (size_t i = 0; from->data && i < from->count; i++) {
        decode_element(from, from->data + i * from->stride, out, i);
    }
    const size_t size = component_size((size_t)from->component_type) * (size_t)from->width;
    for (size_t i = 0; i < from->sparse_count; i++) {
        const size_t index = read_little_endian(from->sparse_indices + i * from->sparse_index_size,
                                                from->sparse_index_size);
        if (index >= from->count) {
            return reader_fail(r, &from->source, "has the sparse index %zu, but only %zu elements",
                               index, from->count);
        }
        decode_element(from, from->sparse_values + i * size, out, index);
    }
    return true;
}

const float *accessor_floats(reader *r, accessor *from) {
    if (from && !from->floats) {
        float *floats =
            reader_alloc(r, &from->source, from->count, sizeof(float) * (size_t)from->width);
        from->floats = decode(r, from, (decoded){.floats = floats}) ? floats : NULL;
    }
    return from ? from->floats : NULL;
}

const uint32_t *accessor_indices(reader *r, accessor *from) {
    if (from && !from->indices) {
        uint32_t *indices = reader_alloc(r, &from->source, from->count, sizeof(uint32_t));
        if (!decode(r, from, (decoded){.indices = indices})) {
            return NULL;
        }
        for (size_t i = 0; i < from->count; i++) {
            from->highest_index = MAX(from->highest_index, indices[i]);
        }
        from->indices = indices;
    }
    return from ? from->indices : NULL;
}
