/* Keeps the files that a scene names within reach of where it is saved. */
#include "document/write/draft.h"

#include <string.h>

static bool exists(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* Whether the URI, as it is, finds the side file or our copy of it from the destination. */
static bool is_reached(const draft *d, const resource_entry *item) {
    g_auto(arena) memory = {0};
    resource found;
    return resource_locate(&found, &memory, item->data.uri, d->to.path, NULL) &&
           ((!item->is_orphan && strcmp(found.path, item->data.path) == 0) ||
            g_strcmp0(found.path, item->copy_path) == 0);
}

/* Puts a copy where the old URI should find it, unless a different file is there. */
static bool copy_beside(const draft *d, resource_entry *item, GError **error) {
    g_autoptr(GBytes) content = item->is_orphan || !exists(side_file_path(item))
                                    ? read_entry_data(item, G_MAXSIZE, NULL)
                                    : disk_read(side_file_path(item), G_MAXSIZE, NULL, NULL);
    g_autofree char *folder = g_path_get_dirname(d->to.path);
    g_autofree char *copy = g_build_filename(folder, item->data.name_in_folder, NULL);
    g_autofree char *copy_folder = g_path_get_dirname(copy);
    bool done = true;
    if (content && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
        !g_file_test(copy, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
        g_mkdir_with_parents(copy_folder, 0777);
        done = disk_replace(copy, content, 0666, error);
    }
    if (content && disk_has_content(copy, fingerprint_of(content))) {
        g_free(item->copy_path);
        item->copy_path = disk_real_path(copy);
    }
    return done;
}

bool refer_to_side_file(draft *d, resource_entry *item, bool may_copy, char **uri, GError **error) {
    *uri = NULL;
    if (!item->data.path) {
        /* Or an import's URI might find one of this scene's files. */
        const bool is_misplaced = item->base.is_foreign && item->data.missing_path;
        *uri = is_misplaced ? uri_of_file(item->data.missing_path, d->to.path) : NULL;
        return true;
    }
    if (item->base.is_foreign && item->base.table == TABLE_LOOSE_FILES) {
        *uri = uri_of_file(item->data.path, d->to.path);
        return true;
    }
    if (is_reached(d, item)) {
        return true;
    }
    if (may_copy && d->to.copies_side_files && item->data.name_in_folder &&
        !copy_beside(d, item, error)) {
        return false;
    }
    if (is_reached(d, item)) {
        return true;
    }
    if (item->is_orphan) {
        *uri = uri_of_data(BUFFER_MEDIA_TYPE, item->data.bytes);
        draft_note(d, "%.200s is gone or no longer fits, so its data is saved in the scene.",
                   item->data.uri);
    } else if (exists(side_file_path(item))) {
        *uri = uri_of_file(side_file_path(item), d->to.path);
    } else {
        /* The way to a file that is gone is no better than the old URI, which may work again. */
        draft_note(d, "%.200s is gone, and the saved scene still names it.", item->data.uri);
    }
    return true;
}

typedef struct placing {
    draft *d;
    GHashTable *files; /* by URI */
    GError *error;
} placing;

static char *place_loose_file(void *user, const schema_row *row, const char *uri) {
    placing *p = user;
    resource_entry *file = g_hash_table_lookup(p->files, uri);
    char *other = NULL;
    if (file && !p->error) {
        refer_to_side_file(p->d, file, !row || !(row->flags & STAYS), &other, &p->error);
    }
    return other;
}

bool place_loose_files(draft *d, GError **error) {
    const int count = model_count(d->doc, TABLE_LOOSE_FILES);
    if (count == 0) {
        return true;
    }
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    for (int id = count; id-- > 0;) {
        resource_entry *file = model_at(d->doc, TABLE_LOOSE_FILES, id);
        g_hash_table_insert(files, without_const(file->data.uri), file);
    }
    placing p = {d, files, NULL};
    walker visitor = {.memory = &d->memory, .user = &p, .uri = place_loose_file};
    walk_entry(&visitor, TABLE_IMPORTS, d->root);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; id < draft_count(d, table); id++) {
            draft_walk(d, &visitor, table, id);
        }
    }
    if (p.error) {
        g_propagate_error(error, p.error);
    }
    return !p.error;
}

static bool starts_with_data(const char *path, byte_span held, bool *has_its_size) {
    g_autoptr(GBytes) content = disk_read(path, held.size, NULL, NULL);
    *has_its_size = content && g_bytes_get_size(content) == held.size;
    return *has_its_size && memcmp(span_of_bytes(content).data, held.data, held.size) == 0;
}

/* A side file that is gone from its place is looked for beside a scene at `scene_path`. */
static void follow_move(resource_entry *item, const char *scene_path) {
    g_auto(arena) memory = {0};
    resource found;
    bool has_its_size = false;
    if (!exists(side_file_path(item)) &&
        resource_locate(&found, &memory, item->data.uri, scene_path, NULL) &&
        (!item->data.bytes.data || starts_with_data(found.path, item->data.bytes, &has_its_size))) {
        g_free(item->copy_path);
        item->copy_path = g_strdup(found.path);
    }
}

/* New data in a side file still fits the scene if the scene's own file is as it was. If that
 * changed too, the two were exported anew, and the data belongs to the other version. */
static bool side_file_fits(const document *doc, const resource_entry *buffer) {
    bool has_its_size = false;
    return starts_with_data(side_file_path(buffer), buffer->data.bytes, &has_its_size) ||
           (has_its_size && !buffer->is_orphan && !document_changed_on_disk(doc));
}

void check_side_files(document *doc, const destination *to) {
    g_autofree char *present_path = model_present_path(doc);
    for (resource_entry *item = NULL; (item = next_resource(doc, item));) {
        if (!item->data.path || item->base.is_foreign) {
            continue;
        }
        follow_move(item, present_path);
        follow_move(item, to->path);
        /* What is outside the scene's folder is not the scene's own to restore. */
        if (item->data.name_in_folder && item->data.bytes.data && !side_file_fits(doc, item)) {
            item->is_orphan = true;
            g_clear_pointer(&item->copy_path, g_free);
        }
    }
}
