#include "document/glb.h"

#include <string.h>

#define HEADER_BYTES 12
#define CHUNK_HEADER_BYTES 8
#define GLB_VERSION 2
#define MAX_PADDING ((size_t)3)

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

/* Some writers pad a chunk but leave that out of its length, and others do not pad at all. */
static size_t uncounted_padding(byte_span file, size_t end) {
    const size_t padding = MIN((4 - end % 4) % 4, file.size - end);
    const bool binary_follows =
        file.size - end >= CHUNK_HEADER_BYTES && memcmp(file.data + end + 4, "BIN", 4) == 0;
    for (size_t i = 0; i < padding; i++) {
        if (binary_follows || (file.data[end + i] != ' ' && file.data[end + i] != '\0')) {
            return 0;
        }
    }
    return padding;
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
    *offset += uncounted_padding(file, *offset);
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
    size_t stated = read_little_endian(file.data + 8, 4);
    if (stated > file.size) {
        return fail(error, file.size, "the file is cut off before the length its header states");
    }
    if (stated < HEADER_BYTES) {
        return fail(error, 8, "the header states a length that is too short");
    }
    /* A length that leaves out the padding of the chunks is short by no more than this. */
    const bool is_unpadded =
        stated % 4 != 0 || (stated > HEADER_BYTES && file.data[HEADER_BYTES] % 4 != 0);
    if (is_unpadded && file.size % 4 == 0 && file.size - stated <= 2 * MAX_PADDING) {
        stated = file.size;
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

static void append_chunk_header(GString *out, const char type[4], byte_span content) {
    append_word(out, chunk_size(content) - CHUNK_HEADER_BYTES);
    g_string_append_len(out, type, 4);
}

void glb_append_pieces(const glb_parts *parts, GBytes *binary_owner, GPtrArray *pieces) {
    const byte_span binary = parts->binary;
    GString *head = g_string_new("glTF");
    append_word(head, GLB_VERSION);
    append_word(head, HEADER_BYTES + chunk_size(parts->text) + chunk_size(binary) +
                          parts->other_chunks.size);
    append_chunk_header(head, "JSON", parts->text);
    append_span(head, parts->text);
    pad_to_four(head, ' ');
    if (binary.data) {
        append_chunk_header(head, "BIN", binary);
    }
    g_ptr_array_add(pieces, g_string_free_to_bytes(head));
    if (binary.size > 0) {
        const size_t offset = (size_t)(binary.data - span_of_bytes(binary_owner).data);
        g_ptr_array_add(pieces, g_bytes_new_from_bytes(binary_owner, offset, binary.size));
    }
    GString *tail = g_string_new_len("\0\0\0", (gssize)((4 - binary.size % 4) % 4));
    append_span(tail, parts->other_chunks);
    append_span(tail, parts->surplus);
    g_ptr_array_add(pieces, g_string_free_to_bytes(tail));
}
