/* Marks what the file uses, starting from what stays whatever happens, and drops the rest. */
#include "document/write/draft.h"

typedef struct place {
    table_id table;
    int id;
} place;

typedef struct sweeper {
    draft *d;
    GArray *pending; /* of place: used, but not walked yet */
    place holder;
    GHashTable *extensions; /* the names of those that are used */
    bool keeps_added;       /* some entry that the editor added */
} sweeper;

static bool is_declaration(table_id table) {
    return table == TABLE_USED || table == TABLE_REQUIRED;
}

bool is_collectable(const draft *d, table_id table, int id) {
    const document *doc = d->doc;
    const bool is_pinned = id < doc->pinned_count[table];
    if (!draft_value(d, table, id) || is_pinned || table == TABLE_NODES || table == TABLE_SCENES ||
        table == TABLE_ANIMATIONS || table_is(table, FOLLOWS_NODES)) {
        return false;
    }
    /* An unknown extension may hold a range of a buffer, which cutting a view out would move. */
    const bool holds_bytes = table == TABLE_BUFFERS || table == TABLE_BUFFER_VIEWS;
    return d->is_added[table]->data[id] || (d->purges && !table_is(table, NEVER_PURGED) &&
                                            !(holds_bytes && model_keeps_indices(doc)));
}

/* One that only keeps a place counts too. */
static bool is_gone(const draft *d, table_id table, int id) {
    return id < draft_count(d, table) &&
           (!draft_value(d, table, id) ||
            (id < model_count(d->doc, table) && !model_get(d->doc, table, id)));
}

static bool has_moved_out(const sweeper *s, const reference *found) {
    const document *doc = s->d->doc;
    if (!(found->row->flags & BELOW) || s->holder.table != TABLE_NODES ||
        !model_get(doc, TABLE_NODES, found->id)) {
        return false;
    }
    bool was_moved = false;
    for (int id = found->id; id != DOCUMENT_NONE; id = document_get_node(doc, id)->parent) {
        if (id == s->holder.id) {
            return false;
        }
        was_moved |= ((const entry *)model_at(doc, TABLE_NODES, id))->ever_touched;
    }
    return was_moved;
}

static bool keep_unless_gone(void *user, reference *found) {
    const sweeper *s = user;
    return !is_gone(s->d, found->table, found->id) && !has_moved_out(s, found);
}

static void use(sweeper *s, table_id table, int id) {
    GByteArray *marks = s->d->is_used[table];
    if (!draft_value(s->d, table, id)) {
        return;
    }
    while ((int)marks->len < draft_count(s->d, table)) {
        g_byte_array_append(marks, &(guint8){false}, 1);
    }
    if (!marks->data[id]) {
        marks->data[id] = true;
        g_array_append_val(s->pending, ((place){table, id}));
    }
}

bool is_used(const draft *d, table_id table, int id) {
    return id < (int)d->is_used[table]->len && d->is_used[table]->data[id];
}

static bool use_target(void *user, reference *found) {
    use(user, found->table, found->id);
    return true;
}

static void use_extension_named(sweeper *s, const char *name) {
    if (!g_hash_table_contains(s->extensions, name)) {
        g_hash_table_add(s->extensions, g_strdup(name));
    }
}

static bool has_lists_in_file(const document *doc, const schema_extension *known) {
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        if (table_schema(table)->extension == known && doc->loaded_count[table] > 0) {
            return true;
        }
    }
    return false;
}

static bool use_extension(void *user, const extension_use *use) {
    sweeper *s = user;
    /* Its entries tell whether such a one is still used. */
    const bool is_home_of_lists = s->holder.table == TABLE_IMPORTS &&
                                  extension_is_only_lists(use->name) &&
                                  has_lists_in_file(s->d->doc, use->known);
    if (!is_home_of_lists) {
        use_extension_named(s, use->name);
    }
    return true;
}

/* Returns false if the entry lost something that it requires. */
static bool cut(sweeper *s, table_id table, int id) {
    walker visitor = {.memory = &s->d->memory, .user = s, .reference = keep_unless_gone};
    s->holder = (place){table, id};
    return draft_walk(s->d, &visitor, table, id);
}

static bool may_need_cutting(const draft *d, place at) {
    const entry *item = model_at(d->doc, at.table, at.id);
    /* Only nodes are deleted, and a node's state has kept its children right. */
    return item->alive && !table_is(at.table, FOLLOWS_NODES) &&
           (item->may_name_nodes || at.table == TABLE_SKINS || at.table == TABLE_SCENES);
}

static void follow_uses(sweeper *s) {
    draft *d = s->d;
    walker visitor = {&d->memory, s, use_target, use_extension, NULL, d->doc, false};
    while (s->pending->len > 0) {
        const place at = g_array_index(s->pending, place, s->pending->len - 1);
        g_array_set_size(s->pending, s->pending->len - 1);
        if (may_need_cutting(d, at)) {
            cut(s, at.table, at.id);
        }
        s->holder = at;
        draft_walk(d, &visitor, at.table, at.id);
        s->keeps_added |= d->is_added[at.table]->data[at.id];
        if (table_schema(at.table)->extension) {
            use_extension_named(s, table_schema(at.table)->extension->name);
        }
    }
}

/* The rows list a follower's table after those that it names. */
static void drop_followers(sweeper *s) {
    for (table_id table = FIRST_OTHER_TABLE; table < table_count(); table++) {
        const bool follows = table_is(table, FOLLOWS_NODES);
        for (int id = s->d->doc->pinned_count[table]; follows && id < draft_count(s->d, table);
             id++) {
            if (!cut(s, table, id)) {
                draft_drop(s->d, table, id);
            }
        }
    }
}

static void use_settings(sweeper *s) {
    draft *d = s->d;
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    for (int id = 0; id < model_count(d->doc, TABLE_IMPORTS); id++) {
        const import_entry *import = model_at(d->doc, TABLE_IMPORTS, id);
        json *scene = draft_value(d, TABLE_SCENES, import->scene);
        if (scene && json_may_mention(import->scene_source, "extensions") &&
            g_hash_table_add(settled, scene)) {
            settle_extensions(d->doc, &d->memory, scene, import->scene);
        }
    }
    settle_extensions(d->doc, &d->memory, d->root, DOCUMENT_NONE);
    walker visitor = {&d->memory, s, use_target, use_extension, NULL, d->doc, false};
    s->holder = (place){TABLE_IMPORTS, 0};
    walk_entry(&visitor, TABLE_IMPORTS, d->root);
}

/* Nothing in the file says that these are used, so from now on they count as the file's own. */
static void use_what_came_with_imports(sweeper *s) {
    const document *doc = s->d->doc;
    for (int i = 0; i < model_count(doc, TABLE_IMPORTS); i++) {
        const import_entry *import = model_at(doc, TABLE_IMPORTS, i);
        if (!import_is_in_use(doc, import)) {
            continue;
        }
        s->keeps_added = true;
        for (guint k = 0; import->base.list && k < import->base.list->len; k += 2) {
            const table_id table = (table_id)g_array_index(import->base.list, int, k);
            const int id = g_array_index(import->base.list, int, k + 1);
            if (!is_used(s->d, table, id)) {
                s->d->is_added[table]->data[id] = false;
                use(s, table, id);
            }
        }
    }
}

static void drop_unused(sweeper *s) {
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; !is_declaration(table) && id < draft_count(s->d, table); id++) {
            if (!is_used(s->d, table, id)) {
                draft_drop(s->d, table, id);
            }
        }
    }
}

static void drop_declarations(sweeper *s, table_id table) {
    draft *d = s->d;
    for (int id = 0; id < draft_count(d, table); id++) {
        const named_entry *declared = model_at(d->doc, table, id);
        const bool is_needed = g_hash_table_contains(s->extensions, declared->name) ||
                               (declared->is_bare && (s->keeps_added || !declared->base.is_added));
        if (is_needed || !is_collectable(d, table, id)) {
            continue;
        }
        draft_drop(d, table, id);
        if (extension_is_only_lists(declared->name)) {
            g_autofree char *path = g_strconcat("extensions/", declared->name, NULL);
            json_prune(d->root, path);
        }
    }
}

void sweep(draft *d) {
    sweeper s = {.d = d, .pending = g_array_new(false, false, sizeof(place))};
    s.extensions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    drop_followers(&s);
    use_settings(&s);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        const bool is_root = table != TABLE_ANIMATIONS && !is_declaration(table);
        for (int id = 0; is_root && id < draft_count(d, table); id++) {
            if (!is_collectable(d, table, id)) {
                use(&s, table, id);
            }
        }
    }
    follow_uses(&s);
    use_what_came_with_imports(&s);
    follow_uses(&s);

    /* A channel does not keep its target in the file. */
    write_animations(d);
    for (int id = 0; id < draft_count(d, TABLE_ANIMATIONS); id++) {
        use(&s, TABLE_ANIMATIONS, id);
    }
    follow_uses(&s);
    drop_unused(&s);
    drop_declarations(&s, TABLE_USED);
    drop_declarations(&s, TABLE_REQUIRED);
    g_array_unref(s.pending);
    g_hash_table_unref(s.extensions);
}
