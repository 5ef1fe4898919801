#include "document/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

/* Small enough that cancelling feels immediate on a slow disk. */
#define READ_STEP_BYTES ((size_t)4 << 20)
/* As many as Linux follows. */
#define MAX_LINKS 40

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

static void sync_folder(const char *folder) {
    const int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        fsync(file);
        close(file);
    }
}

/* `old` is NULL for a new file. */
static bool replace_through_temporary(const char *path, GBytes *content, const struct stat *old,
                                      int mode, GError **error) {
    char *folder = g_path_get_dirname(path);
    char *temporary = g_build_filename(folder, ".helve-saving-XXXXXX", NULL);
    const int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : mode);
    bool done = file >= 0 || fail_with_errno(error);
    if (done) {
        if (old) {
            copy_attributes(file, path);
            copy_permissions(file, old);
        }
        done = write_all(file, content) || fail_with_errno(error);
        const bool closed = close(file) == 0;
        done = done && ((closed && rename(temporary, path) == 0) || fail_with_errno(error));
        if (done) {
            sync_folder(folder);
        } else {
            unlink(temporary);
        }
    }
    g_free(temporary);
    g_free(folder);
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

bool disk_replace(const char *path, GBytes *content, int mode, GError **error) {
    struct stat status;
    const struct stat *old = stat(path, &status) == 0 ? &status : NULL;
    if (!check_replaceable(path, old, error)) {
        return false;
    }
    char *target = follow_links(path);
    const bool done = replace_through_temporary(target, content, old, mode, error);
    g_free(target);
    return done;
}

char *disk_real_path(const char *path) {
    return realpath(path, NULL);
}

bool disk_is_same_file(const char *path, const char *other) {
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}

fingerprint fingerprint_of(GBytes *content) {
    size_t size = 0;
    const Bytef *data = g_bytes_get_data(content, &size);
    return (fingerprint){size, crc32_z(0, data, size)};
}

bool disk_has_content(const char *path, fingerprint expected) {
    g_autoptr(GBytes) content = disk_read(path, expected.size + 1, NULL, NULL);
    if (!content) {
        return false;
    }
    const fingerprint found = fingerprint_of(content);
    return found.size == expected.size && found.checksum == expected.checksum;
}
