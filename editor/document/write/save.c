#include "document/write/draft.h"

#include <stdlib.h>
#include <string.h>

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

/* The set of the paths of the files that need leave to be embedded, and do not have it yet. */
static GHashTable *list_outside(const document *doc, const destination *to) {
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (resource_entry *item = NULL; (item = next_resource(doc, item));) {
        if (wants_embedding(doc, item, to) && needs_asking(item, to)) {
            g_ptr_array_add(items, item);
        }
    }
    if (items->len == 0) {
        return paths;
    }
    g_auto(draft) d = {.doc = doc};
    draft_contents(&d);
    for (guint i = 0; i < items->len; i++) {
        const resource_entry *item = items->pdata[i];
        if (draft_value(&d, item->base.table, item->base.id)) {
            g_hash_table_add(paths, g_strdup(item->data.path));
        }
    }
    return paths;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **document_outside_files(const document *doc, const char *path) {
    const destination to = destination_of(doc, path);
    g_autoptr(GHashTable) paths = list_outside(doc, &to);
    guint count = 0;
    g_autofree char **listed = (char **)g_hash_table_get_keys_as_array(paths, &count);
    qsort(listed, count, sizeof(char *), compare_paths);
    return g_strdupv(listed);
}

bool document_changed_on_disk(const document *doc) {
    return disk_has_other_content(doc->path, doc->on_disk);
}

document_write *write_new(const document *doc, const destination *to, const char *path, int mode) {
    document_write *write = g_new(document_write, 1);
    *write = (document_write){.path = g_strdup(path), .mode = mode};
    if (disk_may_replace(path, &write->cause)) { /* composing may copy side files */
        write->pieces = compose_file(doc, to, &write->cause);
    }
    return write;
}

/* A file that this document has opened or saved must still be as it was then. */
static disk_guard guard_of(const document *doc, const destination *to) {
    g_autofree char *place = disk_place_of(to->path);
    const fingerprint *seen = to->is_own_file ? &doc->on_disk
                              : place         ? g_hash_table_lookup(doc->seen, place)
                                              : NULL;
    return seen ? (disk_guard){.kind = GUARD_CONTENT, .content = *seen}
                : disk_guard_version(to->path);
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
    if (!to.is_own_file && !document_check_output(doc, to.path, OUTPUT_SCENE, error)) {
        return NULL;
    }
    const disk_guard guard =
        chosen.overwrite_changes ? disk_guard_version(to.path) : guard_of(doc, &to);
    check_side_files(doc, &to);
    to.notes = g_ptr_array_new_with_free_func(g_free);
    document_write *write = write_new(doc, &to, to.path, 0666);
    write->is_save = true;
    write->as_glb = to.as_glb;
    write->embeds_outside_files = to.embeds_outside_files;
    write->guard = guard;
    write->notes = to.notes;
    write->asked_about = list_outside(doc, &to);
    history_mark_saving(doc);
    return write;
}

void document_run_write(document_write *write) {
    if (write->pieces &&
        disk_replace_guarded(write->path, write->pieces, write->mode, &write->guard,
                             &write->cause) &&
        write->is_save) {
        write->written = fingerprint_of_pieces(write->pieces);
    }
}

static void note_saved(document *doc, const document_write *write) {
    model_set_path(doc, write->path);
    for (resource_entry *item = NULL; (item = next_resource(doc, item));) {
        if (item->data.path && g_hash_table_contains(write->asked_about, item->data.path)) {
            item->answer = write->embeds_outside_files ? OUTSIDE_EMBEDDED : OUTSIDE_LEFT;
        }
    }
    for (guint i = 0; i < write->notes->len; i++) {
        model_warn(doc, "%s: %s", doc->name, (const char *)write->notes->pdata[i]);
    }
    doc->saves_as_glb = write->as_glb;
    model_set_on_disk(doc, write->written);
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
    g_clear_pointer(&write->asked_about, g_hash_table_unref);
    g_clear_pointer(&write->notes, g_ptr_array_unref);
    g_clear_error(&write->cause);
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
