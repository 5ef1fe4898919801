#include "document/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/mman.h>
#include <sys/xattr.h>
#endif

/* Small enough that cancelling feels immediate on a slow disk. */
#define READ_STEP_BYTES ((size_t)4 << 20)
/* As many as Linux follows. */
#define MAX_LINKS 40
/* Far longer than a save holds the lock of a folder. */
#define MAX_LOCK_WAIT_US ((gint64)10 * G_USEC_PER_SEC)
#define LOCK_RETRY_US 1000

static bool fail(GError **error, document_error code, const char *cause) {
    g_set_error(error, DOCUMENT_ERROR, (int)code, "%c%s", g_ascii_tolower(cause[0]), cause + 1);
    return false;
}

static bool fail_with_errno(GError **error) {
    return fail(error, DOCUMENT_ERROR_IO, g_strerror(errno));
}

static bool check_regular(const struct stat *status, GError **error) {
    return S_ISREG(status->st_mode) ||
           fail(error, DOCUMENT_ERROR_IO,
                S_ISDIR(status->st_mode) ? "it is a folder" : "it is not a regular file");
}

static bool read_all(int file, char *data, size_t size, const document_progress *progress,
                     GError **error) {
    for (size_t done = 0; done < size;) {
        if (progress && !progress->report((double)done / (double)size, progress->user_data)) {
            return fail(error, DOCUMENT_ERROR_CANCELLED, "opening was cancelled");
        }
        const ssize_t got = read(file, data + done, MIN(size - done, READ_STEP_BYTES));
        if (got == 0) {
            return fail(error, DOCUMENT_ERROR_IO, "it shrank while it was being read");
        }
        if (got < 0 && errno != EINTR) {
            return fail_with_errno(error);
        }
        done += (size_t)MAX(got, 0);
    }
    return true;
}

/* Or faulting in small pages takes most of the time of reading a large file. */
static void prefer_huge_pages(char *data G_GNUC_UNUSED, size_t size G_GNUC_UNUSED) {
#ifdef MADV_HUGEPAGE
    const size_t skipped = READ_STEP_BYTES - (uintptr_t)data % READ_STEP_BYTES;
    if (data && size > 2 * READ_STEP_BYTES) {
        madvise(data + skipped, size - skipped, MADV_HUGEPAGE);
    }
#endif
}

GBytes *disk_read(const char *path, size_t wanted, const document_progress *progress,
                  GError **error) {
    /* Merely opening a device or a pipe can block or have effects, so look first. */
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_with_errno(error);
        return NULL;
    }
    if (!check_regular(&status, error)) {
        return NULL;
    }
    if (status.st_size > DOCUMENT_MAX_FILE_BYTES) {
        fail(error, DOCUMENT_ERROR_LIMIT,
             "it is larger than the limit of " G_STRINGIFY(DOCUMENT_MAX_FILE_BYTES) " bytes");
        return NULL;
    }
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        fail_with_errno(error);
        return NULL;
    }
    const size_t size = MIN((size_t)status.st_size, wanted);
    char *data = g_try_malloc(size + 1);
    prefer_huge_pages(data, size);
    const bool done = data ? read_all(file, data, size, progress, error)
                           : fail(error, DOCUMENT_ERROR_LIMIT, "there is not enough memory for it");
    close(file);
    if (!done) {
        g_free(data);
        return NULL;
    }
    return g_bytes_new_take(data, size);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
    char *current = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        char *target = g_file_read_link(current, NULL);
        if (!target) {
            break;
        }
        char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
        g_free(folder);
        g_free(target);
    }
    return current;
}

static bool write_all(int file, GBytes *content) {
    size_t size = 0;
    const char *data = g_bytes_get_data(content, &size);
    for (size_t done = 0; done < size;) {
        const ssize_t put = write(file, data + done, size - done);
        if (put < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)MAX(put, 0);
    }
    return true;
}

static bool write_pieces(int file, const GPtrArray *pieces) {
    for (guint i = 0; i < pieces->len; i++) {
        if (!write_all(file, pieces->pdata[i])) {
            return false;
        }
    }
    return fsync(file) == 0 || errno == EINVAL; /* some file systems cannot sync */
}

/* As far as we may: only root gives a file away, and some file systems have no permissions. */
static void copy_permissions(int file, const struct stat *old) {
    const bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (same_group ? 07777U : 0777U));
}

/* Linux keeps an access control list as an extended attribute, beside labels and tags. */
static void copy_attributes(int file G_GNUC_UNUSED, const char *old_path G_GNUC_UNUSED) {
#ifdef __linux__
    char *names = g_malloc(XATTR_LIST_MAX + XATTR_SIZE_MAX);
    char *value = names + XATTR_LIST_MAX;
    const ssize_t length = listxattr(old_path, names, XATTR_LIST_MAX);
    /* The new file may have inherited a list from its folder. */
    fremovexattr(file, "system.posix_acl_access");
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        const ssize_t size = getxattr(old_path, names + at, value, XATTR_SIZE_MAX);
        if (size >= 0) {
            fsetxattr(file, names + at, value, (size_t)size, 0);
        }
    }
    g_free(names);
#endif
}

disk_guard disk_guard_version(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (disk_guard){.kind = GUARD_VERSION};
    }
    return (disk_guard){.kind = GUARD_VERSION,
                        .version = {status.st_ino, (uint64_t)status.st_mtim.tv_sec,
                                    (uint64_t)status.st_mtim.tv_nsec}};
}

static bool check_guard(const char *path, const disk_guard *guard, GError **error) {
    if (guard->kind == GUARD_CONTENT && disk_has_other_content(path, guard->content)) {
        return fail(error, DOCUMENT_ERROR_CHANGED_ON_DISK,
                    "another program has changed it since it was opened or saved");
    }
    const disk_guard now = disk_guard_version(path);
    return guard->kind != GUARD_VERSION ||
           memcmp(now.version, guard->version, sizeof now.version) == 0 ||
           fail(error, DOCUMENT_ERROR_CHANGED_ON_DISK, "another program has just written it");
}

/* Checks and renames under a lock on the folder, since the file may not exist yet and is replaced.
 * A lock that lasts is some other tool's, and must not keep a scene from being saved. */
static bool rename_if_guard_holds(const char *temporary, const char *path, const char *folder,
                                  const disk_guard *guard, GError **error) {
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    const gint64 deadline_us = g_get_monotonic_time() + MAX_LOCK_WAIT_US;
    while (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           g_get_monotonic_time() < deadline_us) {
        g_usleep(LOCK_RETRY_US);
    }
    const bool done =
        check_guard(path, guard, error) && (rename(temporary, path) == 0 || fail_with_errno(error));
    if (lock >= 0) {
        flock(lock, LOCK_UN);
        fsync(lock);
        close(lock);
    }
    return done;
}

/* `old` is NULL for a new file. */
static bool replace_through_temporary(const char *path, const GPtrArray *pieces,
                                      const struct stat *old, int mode, const disk_guard *guard,
                                      GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".helve-saving-XXXXXX", NULL);
    const int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : mode);
    if (file < 0) {
        return fail_with_errno(error);
    }
    if (old) {
        copy_attributes(file, path);
        copy_permissions(file, old);
    }
    const bool written = write_pieces(file, pieces) || fail_with_errno(error);
    const bool closed = close(file) == 0;
    const bool done = written && (closed || fail_with_errno(error)) &&
                      rename_if_guard_holds(temporary, path, folder, guard, error);
    if (!done) {
        unlink(temporary);
    }
    return done;
}

/* `old` is NULL if stat has just failed. */
static bool check_replaceable(const char *path, const struct stat *old, GError **error) {
    if (old && !check_regular(old, error)) {
        return false;
    }
    /* Renaming would get round a file's write protection, which its owner meant. */
    return (old ? access(path, W_OK) == 0 : errno == ENOENT) || fail_with_errno(error);
}

bool disk_may_replace(const char *path, GError **error) {
    struct stat status;
    return check_replaceable(path, stat(path, &status) == 0 ? &status : NULL, error);
}

bool disk_replace_guarded(const char *path, const GPtrArray *pieces, int mode,
                          const disk_guard *guard, GError **error) {
    struct stat status;
    const struct stat *old = stat(path, &status) == 0 ? &status : NULL;
    if (!check_replaceable(path, old, error)) {
        return false;
    }
    char *target = follow_links(path);
    const bool done = replace_through_temporary(target, pieces, old, mode, guard, error);
    g_free(target);
    return done;
}

bool disk_replace(const char *path, GBytes *content, int mode, GError **error) {
    g_autoptr(GPtrArray) pieces = g_ptr_array_new();
    g_ptr_array_add(pieces, content);
    return disk_replace_guarded(path, pieces, mode, &(disk_guard){0}, error);
}

char *disk_real_path(const char *path) {
    return realpath(path, NULL);
}

int disk_hold_folder(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

char *disk_path_in_held(int folder, const char *path) {
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", folder);
    g_autofree char *real = disk_real_path(link);
    g_autofree char *name = g_path_get_basename(path);
    return real ? g_build_filename(real, name, NULL) : NULL;
}

char *disk_place_of(const char *path) {
    g_autofree char *real = disk_real_path(path);
    if (!real) {
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(real);
    struct stat status;
    return stat(folder, &status) == 0
               ? g_strdup_printf("%ju %ju%s", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino,
                                 strrchr(real, '/'))
               : NULL;
}

bool disk_is_same_file(const char *path, const char *other) {
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}

/* zlib takes a null pointer as a request to start over. */
static fingerprint extended(fingerprint start, const void *data, size_t size) {
    return size == 0 ? start
                     : (fingerprint){start.size + size, crc32_z(start.checksum, data, size)};
}

fingerprint fingerprint_of(GBytes *content) {
    return extended((fingerprint){0}, g_bytes_get_data(content, NULL), g_bytes_get_size(content));
}

fingerprint fingerprint_of_pieces(const GPtrArray *pieces) {
    fingerprint whole = {0};
    for (guint i = 0; i < pieces->len; i++) {
        whole = extended(whole, g_bytes_get_data(pieces->pdata[i], NULL),
                         g_bytes_get_size(pieces->pdata[i]));
    }
    return whole;
}

size_t size_of_pieces(const GPtrArray *pieces) {
    size_t size = 0;
    for (guint i = 0; i < pieces->len; i++) {
        size += g_bytes_get_size(pieces->pdata[i]);
    }
    return size;
}

bool disk_has_content(const char *path, fingerprint expected) {
    struct stat status;
    const bool may_have = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                          (uint64_t)status.st_size == expected.size;
    const int file = may_have ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (file < 0) {
        return false;
    }
    char *piece = g_malloc(READ_STEP_BYTES);
    fingerprint found = {0};
    while (found.size < expected.size) {
        const size_t size = MIN(expected.size - found.size, READ_STEP_BYTES);
        if (!read_all(file, piece, size, NULL, NULL)) {
            break;
        }
        found = extended(found, piece, size);
    }
    g_free(piece);
    close(file);
    return found.size == expected.size && found.checksum == expected.checksum;
}

bool disk_has_other_content(const char *path, fingerprint expected) {
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) && !disk_has_content(path, expected);
}
