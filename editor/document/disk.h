/* Reading and atomically replacing files. A message gives the cause alone, such as "permission
 * denied", for the caller to make a sentence of. */
#ifndef DOCUMENT_DISK_H
#define DOCUMENT_DISK_H

#include "document/file.h"

/* Reads at most the first `wanted` bytes of a regular file. `progress` may be NULL. */
GBytes *disk_read(const char *path, size_t wanted, const document_progress *progress,
                  GError **error);

/* Whether the path is free, or is a regular file that is not write-protected. */
bool disk_may_replace(const char *path, GError **error);

/* After this, or a crash during it, the file has either its old or its new content. It keeps its
 * permissions and the links to it; a new file gets `mode`, less the umask. */
bool disk_replace(const char *path, GBytes *content, int mode, GError **error);

/* The absolute path without links, or NULL if there is no such file. The caller frees it. */
char *disk_real_path(const char *path);

bool disk_is_same_file(const char *path, const char *other);

/* Tells one content of a file from another. Time stamps would miss a quick change, and cry wolf
 * after a checkout that changed nothing. */
typedef struct fingerprint {
    uint64_t size, checksum;
} fingerprint;

fingerprint fingerprint_of(GBytes *content);

/* False also if the file cannot be read. */
bool disk_has_content(const char *path, fingerprint expected);

#endif
