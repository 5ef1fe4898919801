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

/* Tells one content of a file from another. Time stamps would miss a quick change, and cry wolf
 * after a checkout that changed nothing. */
typedef struct fingerprint {
    uint64_t size, checksum;
} fingerprint;

/* What a file must still be when it is replaced. */
typedef struct disk_guard {
    enum {
        GUARD_NOTHING,
        GUARD_CONTENT, /* it has `content`, or is gone */
        GUARD_VERSION, /* it is the very file that disk_guard_version saw, or as absent */
    } kind;
    fingerprint content;
    uint64_t version[3];
} disk_guard;

disk_guard disk_guard_version(const char *path);

/* After this, or a crash during it, the file has either its old or its new content. It keeps its
 * permissions and the links to it; a new file gets `mode`, less the umask. */
bool disk_replace(const char *path, GBytes *content, int mode, GError **error);

/* The same for a list of GBytes. Fails with DOCUMENT_ERROR_CHANGED_ON_DISK unless the guard holds.
 * Of several processes that do this at once, each sees what the one before it wrote. */
bool disk_replace_guarded(const char *path, const GPtrArray *pieces, int mode,
                          const disk_guard *guard, GError **error);

/* The absolute path without links, or NULL if there is no such file. The caller frees it. */
char *disk_real_path(const char *path);

/* Keeps track of the folder that holds a file, also when that is moved or renamed. Negative if it
 * cannot; otherwise close it with g_close. */
int disk_hold_folder(const char *path);

/* Where a file of that name in the held folder is now, or NULL. The caller frees it. */
char *disk_path_in_held(int folder, const char *path);

/* The same text for each path that leads to one name in one folder, wherever that folder is. NULL
 * if there is no such file. The caller frees it. */
char *disk_place_of(const char *path);

bool disk_is_same_file(const char *path, const char *other);

fingerprint fingerprint_of(GBytes *content);
fingerprint fingerprint_of_pieces(const GPtrArray *pieces);
size_t size_of_pieces(const GPtrArray *pieces);

/* False also if the file cannot be read. */
bool disk_has_content(const char *path, fingerprint expected);

/* Whether there is a file, and it has another content. `path` may be NULL. */
bool disk_has_other_content(const char *path, fingerprint expected);

#endif
