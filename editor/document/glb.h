/* The binary container of glTF. */
#ifndef DOCUMENT_GLB_H
#define DOCUMENT_GLB_H

#include "document/base.h"

typedef struct byte_span {
    const uint8_t *data;
    size_t size;
} byte_span;

byte_span span_of_bytes(GBytes *bytes);

/* Binary data in glTF is little-endian, and this reads one to four bytes of it. */
uint32_t read_little_endian(const uint8_t *data, size_t size);

/* Appends zeros, or `fill`, up to a multiple of four bytes. */
void pad_to_four(GString *bytes, char fill);

/* A .gltf file is all `text`. */
typedef struct glb_parts {
    bool is_glb;
    byte_span text;
    byte_span binary;       /* `data` is NULL if there is no such chunk */
    byte_span other_chunks; /* with their headers */
    byte_span surplus;      /* beyond the length that the header states */
} glb_parts;

bool glb_split(byte_span file, glb_parts *parts, GError **error);

/* Appends the GBytes that make up the file, with the text padded by spaces and the binary chunk by
 * zeros. That chunk is not copied: `binary_owner` holds it, and gets a reference. */
void glb_append_pieces(const glb_parts *parts, GBytes *binary_owner, GPtrArray *pieces);

#endif
