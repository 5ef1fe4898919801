/* What follows from a file's extensions: warnings, entries that must keep their indices, and side
 * files that only an extension names. */
#include "document/read/reader.h"

void warn_unless_shown(document *doc, const char *extension) {
    if (!extension_named(extension) || extension_is(extension, NOT_SHOWN)) {
        model_warn(doc, "%s: the extension %.100s is not shown, but is kept when saving.",
                   doc->name, extension);
    }
}

static bool *may_name_nodes(const reader *r) {
    return r->current ? &r->current->may_name_nodes : &r->doc->root_may_name_nodes;
}

static bool note_index(void *user, int index) {
    reader *r = user;
    if (index < r->named_count) {
        r->is_named[index] = true;
    }
    return false;
}

/* Whether it was not known to before. */
static bool note_pinning(reader *r, const char *name) {
    const bool is_new = !g_hash_table_lookup(r->extensions_seen, name);
    g_hash_table_insert(r->extensions_seen, g_strdup(name), r);
    return is_new;
}

static bool note_extension(void *user, const extension_use *use) {
    reader *r = user;
    if (!g_hash_table_contains(r->extensions_seen, use->name)) {
        g_hash_table_insert(r->extensions_seen, g_strdup(use->name), NULL);
        warn_unless_shown(r->doc, use->name);
    }
    if (might_hold_index(use)) {
        *may_name_nodes(r) = true;
        r->names_anything |= use->is_opaque;
        find_possible_index(use->value, note_index, r);
        if (note_pinning(r, use->name)) {
            g_ptr_array_add(r->doc->pinning_extensions, g_strdup(use->name));
        }
    }
    return true;
}

static bool note_reference(void *user, reference *found) {
    const reader *r = user;
    *may_name_nodes(r) |= found->table == TABLE_NODES && found->is_in_extension;
    return true;
}

static char *note_uri(void *user, const schema_row *row G_GNUC_UNUSED, const char *uri) {
    const reader *r = user;
    document *doc = r->doc;
    resource found;
    if (g_strcmp0(g_uri_peek_scheme(uri), "data") != 0 &&
        resource_locate(&found, &doc->memory, uri, doc->path, NULL)) {
        ((resource_entry *)model_add(doc, TABLE_LOOSE_FILES, (json_span){0}))->data = found;
    }
    return NULL;
}

static walker surveyor(reader *r) {
    return (walker){&r->unfolded, r, note_reference, note_extension, note_uri, NULL, false};
}

void survey_entry(reader *r, entry *item) {
    r->current = item;
    if (item->table >= FIRST_OTHER_TABLE || json_may_mention(item->source, "\"extensions\"")) {
        walker visitor = surveyor(r);
        walk_source(&visitor, item->table, item->source);
    }
}

void survey_begin(reader *r) {
    for (table_id table = 0; table < table_count(); table++) {
        r->named_count = MAX(r->named_count, r->counts[table]);
    }
    r->is_named = arena_alloc(&r->scratch, (size_t)r->named_count, 1);
    r->extensions_seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    r->current = NULL;
    walker visitor = surveyor(r);
    walk_entry(&visitor, TABLE_IMPORTS, r->root);
}

void survey_end(reader *r) {
    document *doc = r->doc;
    for (table_id table = FIRST_FILE_TABLE; table < table_count() && !r->error; table++) {
        const bool holds_names = table == TABLE_USED || table == TABLE_REQUIRED;
        int pinned = holds_names || !model_keeps_indices(doc) ? 0 : r->counts[table];
        while (pinned > 0 && !r->names_anything && !r->is_named[pinned - 1]) {
            pinned--;
        }
        doc->pinned_count[table] = pinned;
        for (int id = 0; holds_names && id < r->counts[table]; id++) {
            named_entry *declared = model_at(doc, table, id);
            declared->is_bare = !g_hash_table_contains(r->extensions_seen, declared->name);
        }
    }
    g_hash_table_unref(r->extensions_seen);
}
