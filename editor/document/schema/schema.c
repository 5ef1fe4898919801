/* Turns the rows into tables and trees of paths, once. */
#include "document/schema/schema.h"

#include <string.h>

typedef struct schema {
    arena memory;
    schema_table tables[MAX_TABLES];
    table_id table_count;
    GHashTable *extensions;
} schema;

static const char *const named_paths[FIRST_OTHER_TABLE] = {
    [TABLE_BUFFERS] = "buffers",     [TABLE_BUFFER_VIEWS] = "bufferViews",
    [TABLE_ACCESSORS] = "accessors", [TABLE_IMAGES] = "images",
    [TABLE_SAMPLERS] = "samplers",   [TABLE_TEXTURES] = "textures",
    [TABLE_MATERIALS] = "materials", [TABLE_MESHES] = "meshes",
    [TABLE_CAMERAS] = "cameras",     [TABLE_LIGHTS] = "extensions/KHR_lights_punctual/lights",
    [TABLE_SKINS] = "skins",         [TABLE_NODES] = "nodes",
    [TABLE_SCENES] = "scenes",       [TABLE_ANIMATIONS] = "animations",
    [TABLE_USED] = "extensionsUsed", [TABLE_REQUIRED] = "extensionsRequired",
};

static schema_step *ensure_step(schema *s, schema_step **place) {
    *place = *place ? *place : arena_alloc(&s->memory, 1, sizeof(schema_step));
    return *place;
}

static schema_step *add_path(schema *s, schema_step *step, const char *path) {
    g_auto(GStrv) keys = g_strsplit(path, "/", -1);
    for (char **key = keys; *key; key++) {
        const bool is_required = g_str_has_suffix(*key, "!");
        (*key)[strlen(*key) - is_required] = '\0';
        schema_step **child = &step->children;
        while (*child && strcmp((*child)->key, *key) != 0) {
            child = &(*child)->next;
        }
        step = ensure_step(s, child);
        step->key = arena_copy_text(&s->memory, *key);
        step->is_required |= is_required;
    }
    return step;
}

/* `table_count` if there is none. */
static table_id table_at(const schema *s, const char *path) {
    table_id table = FIRST_FILE_TABLE;
    while (table < s->table_count && strcmp(s->tables[table].path, path) != 0) {
        table++;
    }
    return table;
}

static char *path_of_list(const schema_extension *owner, const char *key) {
    return owner ? g_strconcat("extensions/", owner->name, "/", key, NULL) : g_strdup(key);
}

static table_id resolve(const schema *s, const schema_extension *owner, const char *name) {
    g_autofree char *own = path_of_list(owner, name);
    g_autofree char *other = g_strconcat("extensions/", name, NULL);
    table_id table = strcmp(name, SCHEMA_ROOT) == 0 ? TABLE_IMPORTS : table_at(s, own);
    table = table < s->table_count ? table : MIN(table_at(s, name), table_at(s, other));
    g_assert(table < s->table_count);
    return table;
}

static void add_list(schema *s, schema_extension *owner, const schema_row *row) {
    const char *path = arena_adopt(&s->memory, path_of_list(owner, row->path));
    const table_id table = table_at(s, path);
    s->table_count = MAX(s->table_count, table + 1);
    g_assert(s->table_count <= MAX_TABLES);
    s->tables[table] = (schema_table){path, row->flags, owner, NULL, NULL};
    schema_step **root = owner ? &owner->within[TABLE_IMPORTS] : &s->tables[TABLE_IMPORTS].steps;
    add_path(s, ensure_step(s, root), row->path)->is_table = true;
    if (owner) {
        owner->has_lists = true;
    }
}

static void add_row_at(schema *s, schema_extension *owner, const schema_row *row, table_id holder,
                       schema_step *start) {
    if (row->flags & EMBEDS) {
        s->tables[holder].data = row;
    } else if (row->kind == ROW_OPAQUE && owner) {
        owner->opaque = row;
    } else if (row->kind == ROW_PARALLEL && owner) {
        owner->parallel = row;
        owner->parallel_table = resolve(s, owner, row->target);
    } else if (row->kind != ROW_PLAIN) {
        schema_step *end = add_path(s, start, row->path);
        schema_leaf *leaf = arena_alloc(&s->memory, 1, sizeof(schema_leaf));
        const bool has_target = row->kind == ROW_INDEX || row->kind == ROW_NAME;
        *leaf = (schema_leaf){row, has_target ? resolve(s, owner, row->target) : 0, end->leaves};
        end->leaves = leaf;
    }
}

static void add_row(schema *s, schema_extension *owner, const schema_row *row) {
    if (owner && strcmp(row->holder, SCHEMA_ANYWHERE) == 0) {
        add_row_at(s, owner, row, TABLE_IMPORTS, ensure_step(s, &owner->anywhere));
        /* A root, with its "asset", is such a place too, even where it holds the lists. */
        if (owner->within[TABLE_IMPORTS]) {
            add_row_at(s, owner, row, TABLE_IMPORTS, owner->within[TABLE_IMPORTS]);
        }
    } else {
        const table_id holder = resolve(s, owner, row->holder);
        const bool is_own = !owner || s->tables[holder].extension == owner;
        add_row_at(s, owner, row, holder,
                   ensure_step(s, is_own ? &s->tables[holder].steps : &owner->within[holder]));
    }
    if (owner) {
        owner->has_references = true;
    }
}

static void *compile(void *memory) {
    schema *s = memory;
    s->extensions = g_hash_table_new(g_str_hash, g_str_equal);
    s->table_count = FIRST_OTHER_TABLE;
    for (table_id table = 0; table < FIRST_OTHER_TABLE; table++) {
        s->tables[table].path = named_paths[table];
    }
    schema_extension *owner = NULL;
    for (const schema_row *row = schema_rows; row < schema_rows + schema_row_count; row++) {
        if (row->kind == ROW_EXTENSION) {
            owner = arena_alloc(&s->memory, 1, sizeof(schema_extension));
            *owner = (schema_extension){.name = row->path, .flags = row->flags};
            g_hash_table_insert(s->extensions, arena_copy_text(&s->memory, row->path), owner);
        } else if (row->kind == ROW_LIST) {
            add_list(s, owner, row);
        }
    }
    owner = NULL;
    for (const schema_row *row = schema_rows; row < schema_rows + schema_row_count; row++) {
        if (row->kind == ROW_EXTENSION) {
            owner = g_hash_table_lookup(s->extensions, row->path);
        } else if (row->kind != ROW_LIST) {
            add_row(s, owner, row);
        }
    }
    return s;
}

static const schema *compiled(void) {
    static schema memory;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, compile, &memory);
}

table_id table_count(void) {
    return compiled()->table_count;
}

const schema_table *table_schema(table_id table) {
    return &compiled()->tables[table];
}

const char *table_path(table_id table) {
    return table_schema(table)->path;
}

bool table_is(table_id table, unsigned flags) {
    return (table_schema(table)->flags & flags) != 0;
}

const schema_extension *extension_named(const char *name) {
    return g_hash_table_lookup(compiled()->extensions, name);
}

bool extension_is(const char *name, unsigned flags) {
    const schema_extension *known = extension_named(name);
    return known && (known->flags & flags) != 0;
}

bool extension_is_only_lists(const char *name) {
    const schema_extension *known = extension_named(name);
    return known && known->has_lists && !(known->flags & ONE_PER_FILE);
}

const char *parse_pointer(const char *pointer, table_id *table, int *index) {
    for (*table = FIRST_FILE_TABLE; *table < table_count() && pointer && *pointer == '/';
         ++*table) {
        const char *path = table_path(*table);
        const size_t length = strlen(path);
        if (strncmp(pointer + 1, path, length) == 0 && pointer[length + 1] == '/' &&
            g_ascii_isdigit(pointer[length + 2])) {
            char *rest = NULL;
            const uint64_t number = g_ascii_strtoull(pointer + length + 2, &rest, 10);
            *index = (int)MIN(number, G_MAXINT);
            return rest;
        }
    }
    return NULL;
}

json *meshopt_of(const json *object) {
    json *found = json_find(object, "extensions/EXT_meshopt_compression");
    return found ? found : json_find(object, "extensions/KHR_meshopt_compression");
}
