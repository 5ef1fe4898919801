/* A node's custom properties. */
#include "document/markup/source.h"

#include <string.h>

/* A property's value lies within the root, its nodes, a node and its extras. */
#define DEPTH_OF_VALUE 4

/* Only an object can be checked, so the value is wrapped in one. NULL unless it is one value. */
static json *open_value(arena *memory, const char *text) {
    g_autofree char *wrapped = g_strconcat("{\"\":", text, "}", NULL);
    json_text whole = {.start = arena_copy_text(memory, wrapped), .length = strlen(wrapped)};
    if (!g_utf8_validate(text, -1, NULL) || !json_check(&whole, NULL)) {
        return NULL;
    }
    const json *object = json_open(memory, whole.root);
    return json_size(object) == 1 ? json_item(object, 0) : NULL;
}

bool document_is_json(const char *text) {
    g_auto(arena) scratch = {0};
    return open_value(&scratch, text) != NULL;
}

char *document_quote(const char *text) {
    g_auto(arena) scratch = {0};
    const json_span quoted = json_span_of(json_new_string(&scratch, text));
    return g_strndup(quoted.text, (size_t)quoted.length);
}

char **document_extras(const document *doc, int node) {
    g_auto(arena) scratch = {0};
    const entry *item = model_at(doc, TABLE_NODES, node);
    const json *extras = json_get(json_open(&scratch, item->source), "extras");
    const int count = json_is(extras, JSON_OBJECT) ? json_size(extras) : 0;
    char **list = g_new0(char *, 2 * (size_t)count + 1);
    char **next = list;
    for (int i = 0; i < count; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        json_write_tight(json_item(extras, i), text);
        *next++ = json_key(json_item(extras, i));
        *next++ = g_utf8_make_valid(text->str, -1);
    }
    return list;
}

static bool set_extra(document *doc, node_entry *node, const char *name, json_span text) {
    g_auto(arena) scratch = {0};
    json *value = open_node_source(&scratch, node);
    json *extras = json_get(value, "extras");
    if (extras && !json_is(extras, JSON_OBJECT)) {
        return false;
    }
    const int count = json_size(extras);
    if (text.text) {
        json_set(&scratch, json_ensure(&scratch, value, "extras", JSON_OBJECT), name,
                 json_open_foreign(&scratch, text));
    } else {
        json_remove(extras, name);
        if (json_size(extras) == count) {
            return true;
        }
        if (json_size(extras) == 0) {
            json_remove(value, "extras");
        }
    }
    set_node_source(doc, node, value);
    return true;
}

bool document_set_extra(document *doc, document_ids nodes, const char *name, const char *value,
                        GError **error) {
    g_auto(arena) scratch = {0};
    const json *parsed = value ? open_value(&scratch, value) : NULL;
    if (!*name || !g_utf8_validate(name, -1, NULL)) {
        return refuse(error, "A property needs a name, in valid UTF-8.");
    }
    if (value && !parsed) {
        return refuse(error, "%.100s is not a JSON value; text goes in double quotes.", value);
    }
    const json_span text = parsed ? json_span_of(parsed) : (json_span){0};
    if (parsed && json_measure(text).depth + DEPTH_OF_VALUE > DOCUMENT_MAX_JSON_DEPTH) {
        return refuse(error, "The value would be nested deeper than the limit of %d levels.",
                      DOCUMENT_MAX_JSON_DEPTH);
    }
    if (!memory_is_available((double)text.length * nodes.count) ||
        (double)text.length * nodes.count > DOCUMENT_MAX_FILE_BYTES) {
        return refuse(error, "The value is too large to be given to so many nodes.");
    }
    document_begin(doc, value ? "Set Property" : "Remove Property");
    for (int i = 0; i < nodes.count; i++) {
        node_entry *node = model_at(doc, TABLE_NODES, nodes.ids[i]);
        if (!set_extra(doc, node, name, text)) {
            refuse(error, "The extras of %.100s are no object, so they have no named properties.",
                   node_label(node));
            document_rollback(doc);
            return false;
        }
    }
    return history_commit_growth(doc, error);
}
