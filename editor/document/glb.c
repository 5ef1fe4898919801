#include "document/glb.h"

#include <string.h>

#define HEADER_BYTES 12
#define CHUNK_HEADER_BYTES 8
#define GLB_VERSION 2

byte_span span_of_bytes(GBytes *bytes) {
    byte_span span;
    span.data = g_bytes_get_data(bytes, &span.size);
    return span;
}

uint32_t read_little_endian(const uint8_t *data, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint32_t)data[i] << (8 * i);
    }
    return value;
}

void pad_to_four(GString *bytes, char fill) {
    while (bytes->len % 4 != 0) {
        g_string_append_c(bytes, fill);
    }
}

static bool fail(GError **error, size_t offset, const char *cause) {
    g_set_error(error, DOCUMENT_ERROR, DOCUMENT_ERROR_BROKEN, "byte %zu: %s.", offset, cause);
    return false;
}

/* Takes the chunk at `*offset` if it is of this type. False if it does not fit the file. */
static bool take_chunk(byte_span file, size_t *offset, const char type[4], byte_span *chunk) {
    const uint8_t *header = file.data + *offset;
    if (file.size - *offset < CHUNK_HEADER_BYTES || memcmp(header + 4, type, 4) != 0) {
        return true;
    }
    const size_t size = read_little_endian(header, 4);
    if (size > file.size - *offset - CHUNK_HEADER_BYTES) {
        return false;
    }
    *chunk = (byte_span){header + CHUNK_HEADER_BYTES, size};
    *offset += CHUNK_HEADER_BYTES + size;
    return true;
}

bool glb_split(byte_span file, glb_parts *parts, GError **error) {
    *parts = (glb_parts){.is_glb = file.size >= 4 && memcmp(file.data, "glTF", 4) == 0};
    if (!parts->is_glb) {
        parts->text = file;
        return file.size > 0 || fail(error, 0, "the file is empty");
    }
    if (file.size < HEADER_BYTES) {
        return fail(error, file.size, "the file ends within its header");
    }
    if (read_little_endian(file.data + 4, 4) != GLB_VERSION) {
        return fail(error, 4, "this is not version 2 of binary glTF, the one that can be opened");
    }
    const size_t stated = read_little_endian(file.data + 8, 4);
    if (stated > file.size) {
        return fail(error, file.size, "the file is cut off before the length its header states");
    }
    if (stated < HEADER_BYTES) {
        return fail(error, 8, "the header states a length that is too short");
    }
    parts->surplus = (byte_span){file.data + stated, file.size - stated};
    file.size = stated;
    size_t offset = HEADER_BYTES;
    if (!take_chunk(file, &offset, "JSON", &parts->text) ||
        !take_chunk(file, &offset, "BIN", &parts->binary)) {
        return fail(error, offset, "a chunk reaches past the end of the file");
    }
    parts->other_chunks = (byte_span){file.data + offset, file.size - offset};
    return parts->text.data || fail(error, HEADER_BYTES, "the first chunk is not JSON");
}

static void append_span(GString *out, byte_span span) {
    if (span.size > 0) {
        g_string_append_len(out, (const char *)span.data, (gssize)span.size);
    }
}

static void append_word(GString *out, size_t value) {
    const uint32_t word = GUINT32_TO_LE((uint32_t)value);
    g_string_append_len(out, (const char *)&word, sizeof word);
}

static size_t chunk_size(byte_span content) {
    return content.data ? CHUNK_HEADER_BYTES + (content.size + 3) / 4 * 4 : 0;
}

static void append_chunk(GString *out, const char type[4], byte_span content, char fill) {
    if (content.data) {
        append_word(out, chunk_size(content) - CHUNK_HEADER_BYTES);
        g_string_append_len(out, type, 4);
        append_span(out, content);
        pad_to_four(out, fill);
    }
}

GBytes *glb_join(const glb_parts *parts) {
    const size_t size = HEADER_BYTES + chunk_size(parts->text) + chunk_size(parts->binary) +
                        parts->other_chunks.size;
    GString *out = g_string_sized_new(size);
    g_string_append(out, "glTF");
    append_word(out, GLB_VERSION);
    append_word(out, size);
    append_chunk(out, "JSON", parts->text, ' ');
    append_chunk(out, "BIN", parts->binary, '\0');
    append_span(out, parts->other_chunks);
    append_span(out, parts->surplus);
    return g_string_free_to_bytes(out);
}
