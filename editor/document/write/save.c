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

static void remember_answer(document *doc, const destination *to) {
    g_autoptr(GPtrArray) items = list_outside(doc, to);
    for (guint i = 0; i < items->len; i++) {
        resource_entry *item = g_ptr_array_index(items, i);
        item->answer = to->embeds_outside_files ? OUTSIDE_EMBEDDED : OUTSIDE_LEFT;
    }
}

bool document_changed_on_disk(const document *doc) {
    return doc->path && g_file_test(doc->path, G_FILE_TEST_IS_REGULAR) &&
           !disk_has_content(doc->path, doc->on_disk);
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

void explain_failed_save(GError **error, const char *path, const GError *cause) {
    char *shown = g_filename_display_name(path);
    g_set_error(error, DOCUMENT_ERROR, cause->code, "%s cannot be saved: %s.", shown,
                cause->message);
    g_free(shown);
}

bool document_save(document *doc, const char *path, const document_save_options *options,
                   GError **error) {
    const document_save_options chosen = options ? *options : (document_save_options){0};
    destination to = destination_of(doc, path);
    to.embeds_outside_files = chosen.embed_outside_files;
    if (!to.path) {
        return refuse(error, "%s has no file yet; save it under a name.", doc->name);
    }
    if (!to.is_own_file && is_side_file(doc, to.path)) {
        return refuse(error, "%s cannot be saved over: the scene needs it as a side file.",
                      to.path);
    }
    find_orphans(doc);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) content = compose_file(doc, &to, &cause);
    /* Checked as late as can be, since composing a large file takes a while. */
    if (content && to.is_own_file && !chosen.overwrite_changes && document_changed_on_disk(doc)) {
        g_set_error_literal(&cause, DOCUMENT_ERROR, DOCUMENT_ERROR_CHANGED_ON_DISK,
                            "another program has changed it since it was opened or saved");
    }
    if (cause || !disk_replace(to.path, content, 0666, &cause)) {
        explain_failed_save(error, to.path, cause);
        return false;
    }
    if (path) {
        model_set_path(doc, path);
    }
    remember_answer(doc, &to);
    doc->saves_as_glb = to.as_glb;
    doc->on_disk = fingerprint_of(content);
    history_mark_saved(&doc->history);
    doc->revisions.any++;
    return true;
}
