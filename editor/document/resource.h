/* The bytes of a buffer or an image, and the URIs that name them. */
#ifndef DOCUMENT_RESOURCE_H
#define DOCUMENT_RESOURCE_H

#include "document/glb.h"
#include "document/json/arena.h"

typedef struct resource {
    byte_span bytes;  /* `data` is NULL until a side file is read */
    const char *uri;  /* of a side file, even a missing one; otherwise NULL */
    const char *path; /* the side file's real path, or NULL if none was found */
    /* The side file's name from the scene's folder, or NULL if it is outside that folder. */
    const char *name_in_folder;
    const char *missing_path; /* where a side file that was not found should be, or NULL */
    bool is_data_uri;
} resource;

/* Decodes a data URI, or finds a side file of the scene at `scene_path`, which may be NULL. A
 * message gives the cause alone. */
bool resource_locate(resource *found, arena *memory, const char *uri, const char *scene_path,
                     GError **error);

/* At most the first `wanted` bytes, from memory or from the side file; NULL on failure. */
GBytes *resource_read(const resource *source, size_t wanted, GError **error);

/* The caller frees these. With no `scene_path`, the URI is absolute. */
char *uri_of_data(const char *media_type, byte_span bytes);
char *uri_of_file(const char *real_path, const char *scene_path);

#define BUFFER_MEDIA_TYPE "application/octet-stream"

/* The media type of an image or a sound by its first IMAGE_SIGNATURE_BYTES bytes, or NULL. */
#define IMAGE_SIGNATURE_BYTES 12
const char *media_type_by_signature(byte_span bytes);

#endif
