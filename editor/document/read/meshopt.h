/* What KHR_meshopt_compression has beyond the meshoptimizer of Debian 12 and 13. The signatures are
 * those of that library's own decoders and filters. */
#ifndef DOCUMENT_READ_MESHOPT_H
#define DOCUMENT_READ_MESHOPT_H

#include <stddef.h>

/* Both versions of the format. `stride` is a multiple of 4 up to 256. Returns 0 on success. */
int decode_meshopt_attributes(void *out, size_t count, size_t stride, const unsigned char *packed,
                              size_t packed_size);

/* In place. `stride` is 4 or 8. */
void decode_meshopt_colors(void *data, size_t count, size_t stride);

#endif
