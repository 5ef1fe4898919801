#include "document/markup/source.h"

json *open_node_source(arena *memory, const node_entry *node) {
    if (node->base.source.text) {
        return json_open(memory, node->base.source);
    }
    json *value = json_new(memory, JSON_OBJECT);
    json_update_string(memory, value, "name", node->state.name); /* so that it comes first */
    return value;
}

void set_node_source(document *doc, node_entry *node, const json *value) {
    const bool is_own_credit = node->credit.text && node->credit.text == node->base.source.text;
    history_set_source(doc, &node->base, value);
    if (is_own_credit) {
        g_auto(arena) scratch = {0};
        node->credit = holds_credit(json_open(&scratch, node->base.source)) ? node->base.source
                                                                            : (json_span){0};
    }
}

entry *add_entry_from(document *doc, table_id table, const json *value) {
    entry *added = model_add(doc, table, json_freeze(history_memory(doc), value));
    added->is_foreign = true;
    added->value_count = json_measure(added->source).values;
    return added;
}
