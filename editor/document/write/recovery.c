/* A recovery file is three lines of text, then the scene as it would be saved; docs/files.md has
 * the format. */
#include "document/read/reader.h"
#include "document/write/draft.h"

#include <string.h>

#define SIGNATURE "helve-edit recovery "
#define VERSION "1"
/* Room for the longest path with every byte escaped. */
#define MAX_HEADER_BYTES 16384

typedef struct recovery_header {
    char *path;
    fingerprint on_disk;
    size_t size;
} recovery_header;

static GBytes *header_of(const document *doc, const char *path) {
    GString *out = g_string_new(SIGNATURE VERSION "\n");
    g_string_append_uri_escaped(out, path ? path : "", "/", false);
    g_string_append_printf(out, "\n%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n",
                           doc->on_disk.size, doc->on_disk.checksum);
    return g_string_free_to_bytes(out);
}

document_write *document_begin_recovery(const document *doc, const char *recovery_path) {
    g_autofree char *path = model_present_path(doc);
    const destination to = {.path = path, .as_glb = doc->saves_as_glb};
    document_write *write = write_new(doc, &to, recovery_path, 0600);
    if (write->pieces) {
        g_ptr_array_insert(write->pieces, 0, header_of(doc, path));
    }
    g_autofree char *folder = g_path_get_dirname(recovery_path);
    g_mkdir_with_parents(folder, 0700);
    return write;
}

bool document_write_recovery(const document *doc, const char *recovery_path, GError **error) {
    document_write *write = document_begin_recovery(doc, recovery_path);
    document_run_write(write);
    return document_end_write(NULL, write, error);
}

/* Returns the cause of a failure, or NULL. */
static const char *parse_header(byte_span content, recovery_header *header) {
    char *text = g_strndup((const char *)content.data, MIN(content.size, MAX_HEADER_BYTES));
    char **lines = g_strsplit(text ? text : "", "\n", 4);
    const char *cause = NULL;
    if (g_strv_length(lines) < 4 || !g_str_has_prefix(lines[0], SIGNATURE)) {
        cause = "it is not a recovery file";
    } else if (strcmp(lines[0], SIGNATURE VERSION) != 0) {
        cause = "it was written by another version of helve-edit";
    } else {
        char *rest = NULL;
        header->path = *lines[1] ? g_uri_unescape_string(lines[1], NULL) : NULL;
        header->on_disk.size = g_ascii_strtoull(lines[2], &rest, 10);
        header->on_disk.checksum = g_ascii_strtoull(rest, NULL, 10);
        header->size = strlen(lines[0]) + strlen(lines[1]) + strlen(lines[2]) + 3;
    }
    g_strfreev(lines);
    g_free(text);
    return cause;
}

static GBytes *read_recovery(const char *recovery_path, size_t wanted, recovery_header *header,
                             GError **error) {
    g_autoptr(GError) unread = NULL;
    g_autoptr(GBytes) content = disk_read(recovery_path, wanted, NULL, &unread);
    const char *cause = content ? parse_header(span_of_bytes(content), header) : unread->message;
    if (cause) {
        char *shown = g_filename_display_name(recovery_path);
        g_set_error(error, DOCUMENT_ERROR, unread ? unread->code : DOCUMENT_ERROR_BROKEN,
                    "%s cannot be recovered: %s.", shown, cause);
        g_free(shown);
        return NULL;
    }
    return g_bytes_new_from_bytes(content, header->size, g_bytes_get_size(content) - header->size);
}

bool document_peek_recovery(const char *recovery_path, char **path, GError **error) {
    recovery_header header = {0};
    g_autoptr(GBytes) start = read_recovery(recovery_path, MAX_HEADER_BYTES, &header, error);
    *path = header.path;
    return start != NULL;
}

document *document_open_recovery(const char *recovery_path, const document_progress *progress,
                                 GError **error) {
    recovery_header header = {0};
    g_autoptr(GBytes) scene = read_recovery(recovery_path, G_MAXSIZE, &header, error);
    document *doc = scene ? open_content(scene, "Untitled", header.path, progress,
                                         DOCUMENT_MAX_DECODED_BYTES, error)
                          : NULL;
    g_free(header.path);
    if (doc) {
        model_set_on_disk(doc, header.on_disk);
        doc->history.saved_at = DOCUMENT_NONE;
    }
    return doc;
}
