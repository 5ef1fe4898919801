/* Draco's decoder, for C. */
#ifndef DOCUMENT_READ_DRACO_H
#define DOCUMENT_READ_DRACO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct draco_mesh draco_mesh;

/* About how much memory decoding takes, by the counts that the data starts with; 0 if it is too
 * damaged to say. */
uint64_t draco_working_bytes(const uint8_t *data, size_t size);

/* NULL if the data is damaged. */
draco_mesh *draco_decode(const uint8_t *data, size_t size);
void draco_free(draco_mesh *mesh);

size_t draco_vertex_count(const draco_mesh *mesh);
size_t draco_index_count(const draco_mesh *mesh);
void draco_read_indices(const draco_mesh *mesh, uint32_t *indices);

/* Writes `width` floats for each vertex. False if there is no such attribute. */
bool draco_read_attribute(draco_mesh *mesh, uint32_t id, int width, bool normalized, float *out);

#ifdef __cplusplus
}
#endif

#endif
