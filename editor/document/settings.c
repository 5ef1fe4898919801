/* The extensions of a file's root and of its scenes, apart from their lists. Those of an import are
 * kept beside the document's own, and joined with them when saving. */
#include "document/model.h"

bool import_is_in_use(const document *doc, const import_entry *import) {
    for (int id = import->end[TABLE_NODES]; id-- > import->first[TABLE_NODES];) {
        if (model_get(doc, TABLE_NODES, id)) {
            return true;
        }
    }
    return false;
}

static bool keep_unless_deleted(void *doc, reference *found) {
    return found->table != TABLE_NODES || found->id >= model_count(doc, TABLE_NODES) ||
           model_get(doc, TABLE_NODES, found->id);
}

static char *tight_text(const json *value) {
    GString *text = g_string_new(NULL);
    json_write_tight(value, text);
    return g_string_free(text, false);
}

static void append_missing(arena *memory, json *array, const json *others) {
    g_autoptr(GHashTable) present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < json_count(array); i++) {
        g_hash_table_add(present, tight_text(json_at(array, i)));
    }
    for (int i = 0; i < json_count(others); i++) {
        if (g_hash_table_add(present, tight_text(json_at(others, i)))) {
            json_append(memory, array, json_copy(memory, json_at(others, i)));
        }
    }
}

/* Where both have a value that is no container, `target` keeps its own. */
static void merge(arena *memory, json *target, const json *source) {
    if (json_is(target, JSON_ARRAY)) {
        append_missing(memory, target, source);
    }
    const bool are_objects = json_is(target, JSON_OBJECT) && json_is(source, JSON_OBJECT);
    for (int i = 0; are_objects && i < json_size(source); i++) {
        g_autofree char *key = json_key(json_item(source, i));
        if (json_get(target, key)) {
            merge(memory, json_get(target, key), json_item(source, i));
        } else {
            json_set(memory, target, key, json_copy(memory, json_item(source, i)));
        }
    }
}

static void adopt(arena *memory, json *holder, const json *extensions, bool is_root) {
    for (int i = 0; i < json_size(extensions); i++) {
        const json *brought = json_item(extensions, i);
        g_autofree char *name = json_key(brought);
        json *present = json_get(json_get(holder, "extensions"), name);
        if (is_root && extension_is_only_lists(name)) {
            continue;
        }
        if (!present) {
            json_set(memory, json_ensure(memory, holder, "extensions", JSON_OBJECT), name,
                     json_copy(memory, brought));
        } else if (extension_is(name, GATHERS)) {
            merge(memory, present, brought);
        }
    }
}

void settle_extensions(const document *doc, arena *memory, json *holder, int scene) {
    const bool is_root = scene == DOCUMENT_NONE;
    walker visitor = {
        .memory = memory, .user = without_const(doc), .reference = keep_unless_deleted};
    if (is_root) {
        walk_entry(&visitor, TABLE_IMPORTS, holder);
    }
    for (int id = 0; id < model_count(doc, TABLE_IMPORTS); id++) {
        const import_entry *import = model_at(doc, TABLE_IMPORTS, id);
        if ((is_root || import->scene == scene) && import_is_in_use(doc, import)) {
            json *brought =
                json_open_foreign(memory, is_root ? import->base.source : import->scene_source);
            walk_entry(&visitor, is_root ? TABLE_IMPORTS : TABLE_SCENES, brought);
            adopt(memory, holder, json_get(brought, "extensions"), is_root);
        }
    }
}

void complete_lists(const document *doc, arena *memory, json *root) {
    for (int id = 0; id < model_count(doc, TABLE_IMPORTS); id++) {
        const entry *import = model_at(doc, TABLE_IMPORTS, id);
        const json *extensions = json_get(json_open_foreign(memory, import->source), "extensions");
        for (int i = 0; i < json_size(extensions); i++) {
            g_autofree char *name = json_key(json_item(extensions, i));
            if (extension_is_only_lists(name)) {
                merge(memory, json_get(json_get(root, "extensions"), name),
                      json_item(extensions, i));
            }
        }
    }
}

/* The parallel array of the root's extension at `index`, or NULL. */
static json *parallel_at(const json *root, int index, const schema_extension **known) {
    const json *extension = json_item(json_get(root, "extensions"), index);
    g_autofree char *name = extension->key ? json_key(extension) : g_strdup("");
    *known = extension_named(name);
    json *array =
        *known && (*known)->parallel ? json_get(extension, (*known)->parallel->path) : NULL;
    return json_is(array, JSON_ARRAY) ? array : NULL;
}

void rearrange_parallels(arena *memory, json *root, GArray *const places[MAX_TABLES],
                         const int counts[MAX_TABLES]) {
    for (int i = 0; i < json_size(json_get(root, "extensions")); i++) {
        const schema_extension *known = NULL;
        json *array = parallel_at(root, i, &known);
        if (!array) {
            continue;
        }
        const int count = counts[known->parallel_table];
        const GArray *moved = places[known->parallel_table];
        json **items = arena_alloc(memory, (size_t)count, sizeof(json *));
        for (int old = 0; old < json_count(array); old++) {
            const int place = !moved                  ? old
                              : old < (int)moved->len ? g_array_index(moved, int, old)
                                                      : DOCUMENT_NONE;
            if (place != DOCUMENT_NONE && place < count) {
                items[place] = json_at(array, old);
            }
        }
        for (int place = 0; place < count; place++) {
            items[place] = items[place] ? items[place] : json_open(memory, (json_span){"null", 4});
        }
        json_replace_items(array, items, count);
    }
}

void fill_parallels(arena *memory, json *root) {
    for (int i = 0; i < json_size(json_get(root, "extensions")); i++) {
        const schema_extension *known = NULL;
        const json *array = parallel_at(root, i, &known);
        for (int k = 0; array && k < json_count(array); k++) {
            if (!json_is(json_at(array, k), JSON_NULL)) {
                continue;
            }
            const json *beside = json_at(json_find(root, table_path(known->parallel_table)), k);
            g_autofree char *name = json_string(json_get(beside, "name"));
            const char *const *member = known->parallel->member;
            json *filler = json_new(memory, JSON_OBJECT);
            json_update_string(memory, filler, "name", name ? name : "");
            json_update_string(memory, filler, member[0], member[1]);
            json_assign(json_at(array, k), filler);
        }
    }
}
