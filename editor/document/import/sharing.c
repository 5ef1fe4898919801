/* Entries of either document fall into classes. Two are of one class if their JSON is equal, with
 * each reference replaced by its target's class, and data by the class of its bytes. */
#include "document/import/import.h"

#include <glib/gstdio.h>

enum {
    CLASS_UNSEEN,
    CLASS_ALONE, /* it equals nothing */
};

typedef struct side {
    struct classifier *all;
    const document *doc;
    int *classes[MAX_TABLES];
    /* By accessor: what it is used as. glTF lets an accessor and its view serve one purpose. */
    const schema_row **uses;
    bool is_imported;
} side;

typedef struct classifier {
    GHashTable *by_text, *by_bytes; /* to a class, which is its own address in `numbers` */
    GHashTable *imported_sizes;     /* of data; other data need not be read */
    arena numbers, scratch;
    int next_class;
    int depth;
} classifier;

/* Far longer than any real chain of references. */
#define MAX_CHAIN 200

static bool can_be_shared(table_id table) {
    return table >= FIRST_FILE_TABLE && !table_is(table, PRIVATE | FOLLOWS_NODES);
}

/* Takes over `key`. */
static int class_in(classifier *c, GHashTable *classes, void *key) {
    int *number = g_hash_table_lookup(classes, key);
    if (!number) {
        number = arena_alloc(&c->numbers, 1, sizeof(int));
        *number = ++c->next_class;
    }
    g_hash_table_insert(classes, key, number);
    return *number;
}

static gint64 size_of_data(const entry *item) {
    if (item->table == TABLE_BUFFER_VIEWS) {
        const byte_span bytes = ((const view_entry *)item)->bytes;
        return bytes.data ? (gint64)bytes.size : -1;
    }
    const resource_entry *held = (const resource_entry *)item;
    GStatBuf status;
    return held->embedded          ? (gint64)g_bytes_get_size(held->embedded)
           : held->data.bytes.data ? (gint64)held->data.bytes.size
           : held->data.path && g_stat(side_file_path(held), &status) == 0 ? status.st_size
                                                                           : -1;
}

static int class_of_data(const side *s, const entry *item) {
    classifier *c = s->all;
    const gint64 size = size_of_data(item);
    if (size >= 0 && s->is_imported) {
        g_hash_table_add(c->imported_sizes, g_memdup2(&size, sizeof size));
    }
    if (!g_hash_table_contains(c->imported_sizes, &size)) {
        return CLASS_ALONE;
    }
    GBytes *bytes = item->table == TABLE_BUFFER_VIEWS
                        ? g_bytes_new_static(((const view_entry *)item)->bytes.data, (size_t)size)
                        : read_entry_data((const resource_entry *)item, G_MAXSIZE, NULL);
    return bytes ? class_in(c, c->by_bytes, bytes) : CLASS_ALONE;
}

typedef struct reading {
    side *of;
    bool is_alone;
} reading;

static int class_of(side *s, table_id table, int id);

static bool put_class(void *user, reference *found) {
    reading *r = user;
    found->id = class_of(r->of, found->table, found->id);
    r->is_alone |= found->id == CLASS_ALONE;
    return true;
}

static bool keep_extension(void *user, const extension_use *use) {
    const reading *r = user;
    return !r->of->is_imported || drop_unknown_indices(NULL, use);
}

/* The same URI names another file in another folder. */
static char *note_uri(void *user, const schema_row *row G_GNUC_UNUSED,
                      const char *uri G_GNUC_UNUSED) {
    ((reading *)user)->is_alone = true;
    return NULL;
}

static void forget_where_data_is(json *value) {
    static const char *const keys[] = {"buffer", "byteOffset", "bufferView", "uri", "mimeType"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        json_remove(meshopt_of(value), keys[i]);
        json_remove(value, keys[i]);
    }
}

static bool describe(side *s, const entry *item, GString *text) {
    if (table_is(item->table, MERGED_BY_NAME)) {
        g_string_append(text, ((const named_entry *)item)->name);
        return *((const named_entry *)item)->name != '\0';
    }
    reading r = {s, false};
    json *value = json_open(&s->all->scratch, item->source);
    if (item->table == TABLE_BUFFER_VIEWS || table_holds_data(item->table)) {
        const int data = class_of_data(s, item);
        r.is_alone = data == CLASS_ALONE;
        g_string_append_printf(text, "%d", data);
        forget_where_data_is(value);
    } else if (item->table == TABLE_ACCESSORS) {
        g_string_append_printf(text, "%p", (const void *)s->uses[item->id]);
    }
    walker visitor = {&s->all->scratch, &r, put_class, keep_extension, note_uri, NULL, false};
    walk_entry(&visitor, item->table, value);
    json_write_tight(value, text);
    return !r.is_alone;
}

static int class_of(side *s, table_id table, int id) {
    classifier *c = s->all;
    const entry *item = can_be_shared(table) ? model_get(s->doc, table, id) : NULL;
    if (!item || c->depth >= MAX_CHAIN) {
        return CLASS_ALONE;
    }
    int *found = &s->classes[table][id];
    if (*found == CLASS_UNSEEN) {
        *found = CLASS_ALONE; /* which is what a cycle finds */
        const arena before = c->scratch;
        GString *text = g_string_new(table_path(table));
        g_string_append_c(text, ' ');
        c->depth++;
        const bool may_have_equals = describe(s, item, text);
        c->depth--;
        char *key = g_string_free(text, !may_have_equals);
        *found = key ? class_in(c, c->by_text, key) : CLASS_ALONE;
        arena_rewind(&c->scratch, &before);
    }
    return *found;
}

static bool note_use(void *user, reference *found) {
    const side *s = user;
    if (found->id >= model_count(s->doc, found->table)) {
        return true;
    }
    if (found->row->flags & DRIVES) {
        s->classes[found->table][found->id] = CLASS_ALONE;
    } else if (found->table == TABLE_ACCESSORS) {
        s->uses[found->id] = found->row;
    }
    return true;
}

static void note_uses(side *s) {
    static const table_id users[] = {TABLE_IMPORTS, TABLE_MESHES, TABLE_ANIMATIONS};
    classifier *c = s->all;
    for (table_id table = 0; table < table_count(); table++) {
        s->classes[table] =
            arena_alloc(&c->numbers, (size_t)model_count(s->doc, table), sizeof(int));
    }
    s->uses = arena_alloc(&c->numbers, (size_t)model_count(s->doc, TABLE_ACCESSORS),
                          sizeof(const schema_row *));
    walker visitor = {.memory = &c->scratch, .user = s, .reference = note_use};
    walk_source(&visitor, TABLE_IMPORTS, s->doc->text.root);
    for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
        for (int id = 0; id < model_count(s->doc, users[i]); id++) {
            walk_source(&visitor, users[i],
                        ((const entry *)model_at(s->doc, users[i], id))->source);
        }
    }
    /* The channels of copies are in no animation's text. */
    for (int id = 0; id < model_count(s->doc, TABLE_CHANNELS); id++) {
        const channel_entry *channel = model_get(s->doc, TABLE_CHANNELS, id);
        if (channel && channel->by_pointer) {
            s->classes[channel->target_table][channel->target_id] = CLASS_ALONE;
        }
    }
}

/* `first_here` has room for each class of the imported side. */
static void share_table(import *im, side *here, side *there, table_id table, int *first_here,
                        int class_count) {
    for (int id = model_count(im->doc, table); id-- > 0;) {
        const int found = class_of(here, table, id);
        if (found > CLASS_ALONE && found < class_count) {
            first_here[found] = id + 1;
        }
    }
    for (int id = 0; id < model_count(im->other, table); id++) {
        int *equal = &first_here[class_of(there, table, id)];
        if (*equal > 0) {
            im->fates[table][id] = (fate){.id = *equal - 1, .is_shared = true};
            /* Two variants of one name must stay two. */
            *equal = table_is(table, MERGED_BY_NAME) ? 0 : *equal;
        }
    }
}

void find_shared(import *im) {
    classifier c = {
        .by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .by_bytes =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
        .imported_sizes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .next_class = CLASS_ALONE};
    side here = {.all = &c, .doc = im->doc};
    side there = {.all = &c, .doc = im->other, .is_imported = true};
    note_uses(&here);
    note_uses(&there);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; id < model_count(im->other, table); id++) {
            class_of(&there, table, id);
        }
    }
    const int class_count = c.next_class + 1;
    int *first_here = arena_alloc(&c.numbers, (size_t)class_count, sizeof(int));
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        /* A view goes with whatever is stored in it. */
        if (table != TABLE_BUFFER_VIEWS && can_be_shared(table) &&
            model_count(im->other, table) > 0) {
            share_table(im, &here, &there, table, first_here, class_count);
        }
    }
    g_hash_table_unref(c.by_text);
    g_hash_table_unref(c.by_bytes);
    g_hash_table_unref(c.imported_sizes);
    arena_clear(&c.numbers);
    arena_clear(&c.scratch);
}
