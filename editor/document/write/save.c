#include "document/write/draft.h"

#include <string.h>

static const table_id resource_tables[] = {TABLE_BUFFERS, TABLE_IMAGES};

static bool has_suffix(const char *path, const char *suffix) {
    const size_t length = strlen(path);
    return length >= strlen(suffix) &&
           g_ascii_strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

static destination destination_of(const document *doc, const char *path) {
    destination to = {.path = path ? path : doc->path, .copies_side_files = true};
    to.is_own_file = !path || (doc->path && disk_is_same_file(path, doc->path));
    /* A file whose name belies its form keeps that form. */
    to.as_glb = to.is_own_file
                    ? doc->saves_as_glb
                    : has_suffix(path, ".glb") || (doc->saves_as_glb && !has_suffix(path, ".gltf"));
    return to;
}

/* The buffers and images that need leave to be embedded, and do not have it yet. */
static GPtrArray *list_outside(const document *doc, const destination *to) {

    GPtrArray *items = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(resource_tables); i++) {
        for (int id = 0; id < model_count(doc, resource_tables[i]); id++) {
            resource_entry *item = model_at(doc, resource_tables[i], id);
            if (wants_embedding(doc, item, to->as_glb) && needs_asking(item, to)) {
                g_ptr_array_add(items, item);
            }
        }
    }
    return items;
}

char **document_outside_files(const document *doc, const char *path) {
    const destination to = destination_of(doc, path);
    g_autoptr(GPtrArray) items = list_outside(doc, &to);
    GPtrArray *paths = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        const resource_entry *item = g_ptr_array_index(items, i);
        if (!g_ptr_array_find_with_equal_func(paths, item->data.path, g_str_equal, NULL)) {
            g_ptr_array_add(paths, g_strdup(item->data.path));
        }
    }
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, false);
}

static bool has_other_content(const char *path, fingerprint expected) {
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) && !disk_has_content(path, expected);
}

bool document_changed_on_disk(const document *doc) {
    return has_other_content(doc->path, doc->on_disk);
}

/* New data in a side file still fits the scene if the scene's own file is as it was. If that
 * changed too, the two were exported anew, and the data belongs to the other version. */
static bool side_file_fits(const document *doc, const resource_entry *buffer) {
    const byte_span held = buffer->data.bytes;
    g_autoptr(GBytes) content = disk_read(side_file_path(buffer), held.size, NULL, NULL);
    return content && g_bytes_get_size(content) == held.size &&
           (memcmp(span_of_bytes(content).data, held.data, held.size) == 0 ||
            (!buffer->is_orphan && !document_changed_on_disk(doc)));
}

/* What is outside the scene's folder is not the scene's own to restore. */
static void find_orphans(document *doc) {
    for (int id = 0; id < doc->loaded_count[TABLE_BUFFERS]; id++) {
        resource_entry *buffer = model_at(doc, TABLE_BUFFERS, id);
        if (buffer->data.name_in_folder && buffer->data.bytes.data &&
            !side_file_fits(doc, buffer)) {
            buffer->is_orphan = true;
            g_clear_pointer(&buffer->copy_path, g_free);
        }
    }
}

static bool is_side_file(const document *doc, const char *path) {
    for (size_t i = 0; i < G_N_ELEMENTS(resource_tables); i++) {
        for (int id = 0; id < model_count(doc, resource_tables[i]); id++) {
            const resource_entry *item = model_get(doc, resource_tables[i], id);
            if (item && item->data.path && disk_is_same_file(side_file_path(item), path)) {
                return true;
            }
        }
    }
    return false;
}

document_write *write_new(const document *doc, const destination *to, const char *path, int mode) {
    document_write *write = g_new(document_write, 1);
    *write = (document_write){.path = g_strdup(path), .mode = mode};
    if (disk_may_replace(path, &write->cause)) { /* composing may copy side files */
        write->pieces = compose_file(doc, to, &write->cause);
    }
    return write;
}

document_write *document_begin_save(document *doc, const char *path,
                                    const document_save_options *options, GError **error) {
    const document_save_options chosen = options ? *options : (document_save_options){0};
    destination to = destination_of(doc, path);
    to.embeds_outside_files = chosen.embed_outside_files;
    if (!to.path) {
        refuse(error, "%s has no file yet; save it under a name.", doc->name);
        return NULL;
    }
    if (!to.is_own_file && is_side_file(doc, to.path)) {
        refuse(error, "%s cannot be saved over: the scene needs it as a side file.", to.path);
        return NULL;
    }
    find_orphans(doc);
    document_write *write = write_new(doc, &to, to.path, 0666);
    write->is_save = true;
    write->as_glb = to.as_glb;
    write->embeds_outside_files = to.embeds_outside_files;
    write->guarded_path = to.is_own_file && !chosen.overwrite_changes ? g_strdup(doc->path) : NULL;
    write->expected = doc->on_disk;
    write->asked_about = list_outside(doc, &to);
    history_mark_saving(&doc->history);
    return write;
}

void document_run_write(document_write *write) {
    if (!write->pieces) {
        return;
    }
    if (has_other_content(write->guarded_path, write->expected)) {
        g_set_error_literal(&write->cause, DOCUMENT_ERROR, DOCUMENT_ERROR_CHANGED_ON_DISK,
                            "another program has changed it since it was opened or saved");
        return;
    }
    g_autoptr(GBytes) content = join_pieces(write->pieces);
    if (disk_replace(write->path, content, write->mode, &write->cause) && write->is_save) {
        write->written = fingerprint_of(content);
    }
}

static void note_saved(document *doc, const document_write *write) {
    model_set_path(doc, write->path);
    for (guint i = 0; i < write->asked_about->len; i++) {
        resource_entry *item = g_ptr_array_index(write->asked_about, i);
        item->answer = write->embeds_outside_files ? OUTSIDE_EMBEDDED : OUTSIDE_LEFT;
    }
    doc->saves_as_glb = write->as_glb;
    doc->on_disk = write->written;
    doc->history.saved_at = doc->history.saving_at;
    doc->revisions.any++;
}

bool document_end_write(document *doc, document_write *write, GError **error) {
    const bool succeeded = !write->cause;
    if (!succeeded) {
        g_autofree char *shown = g_filename_display_name(write->path);
        g_set_error(error, DOCUMENT_ERROR, write->cause->code, "%s cannot be saved: %s.", shown,
                    write->cause->message);
    } else if (write->is_save) {
        note_saved(doc, write);
    }
    g_clear_pointer(&write->pieces, g_ptr_array_unref);
    g_clear_pointer(&write->asked_about, g_ptr_array_unref);
    g_clear_error(&write->cause);
    g_free(write->guarded_path);
    g_free(write->path);
    g_free(write);
    return succeeded;
}

bool document_save(document *doc, const char *path, const document_save_options *options,
                   GError **error) {
    document_write *write = document_begin_save(doc, path, options, error);
    if (write) {
        document_run_write(write);
    }
    return write && document_end_write(doc, write, error);
}
