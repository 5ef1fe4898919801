#include "workspace/selection.h"

#include <string.h>

GHashTable *node_set_new(void) {
    return g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
}

void node_set_put(GHashTable *set, int node, bool member) {
    if (member) {
        g_hash_table_add(set, g_memdup2(&node, sizeof node));
    } else {
        g_hash_table_remove(set, &node);
    }
}

bool node_set_has(GHashTable *set, int node) {
    return g_hash_table_contains(set, &node);
}

int node_set_find_above(GHashTable *set, const document *doc, int node) {
    if (g_hash_table_size(set) == 0) {
        return DOCUMENT_NONE;
    }
    while (node != DOCUMENT_NONE && !node_set_has(set, node)) {
        node = document_get_node(doc, node)->parent;
    }
    return node;
}

void selection_init(selection *set) {
    *set = (selection){g_array_new(FALSE, FALSE, sizeof(int)), node_set_new(), 1};
}

void selection_release(selection *set) {
    g_array_unref(set->nodes);
    g_hash_table_unref(set->members);
}

document_ids selection_nodes(const selection *set) {
    return ids_of(set->nodes);
}

bool selection_has(const selection *set, int node) {
    return node_set_has(set->members, node);
}

int selection_active(const selection *set) {
    const document_ids nodes = selection_nodes(set);
    return nodes.count > 0 ? nodes.ids[nodes.count - 1] : DOCUMENT_NONE;
}

void selection_replace(selection *set, document_ids nodes) {
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_set_size(kept, (guint)nodes.count);
    guint first = kept->len;
    g_hash_table_remove_all(set->members);
    for (int i = nodes.count - 1; i >= 0; i--) {
        if (!selection_has(set, nodes.ids[i])) {
            node_set_put(set->members, nodes.ids[i], true);
            g_array_index(kept, int, --first) = nodes.ids[i];
        }
    }
    if (first > 0) {
        g_array_remove_range(kept, 0, first);
    }
    if (kept->len != set->nodes->len ||
        (kept->len > 0 && memcmp(kept->data, set->nodes->data, kept->len * sizeof(int)) != 0)) {
        g_array_unref(set->nodes);
        set->nodes = g_array_ref(kept);
        set->revision++;
    }
}

void selection_replace_with(selection *set, int node) {
    selection_replace(set, (document_ids){&node, node != DOCUMENT_NONE});
}

void selection_extend(selection *set, document_ids nodes) {
    g_autoptr(GArray) all = g_array_copy(set->nodes);
    g_array_append_vals(all, nodes.ids, (guint)nodes.count);
    selection_replace(set, ids_of(all));
}

void selection_toggle(selection *set, int node) {
    if (node == selection_active(set)) {
        const document_ids nodes = selection_nodes(set);
        selection_replace(set, (document_ids){nodes.ids, nodes.count - 1});
    } else {
        selection_extend(set, (document_ids){&node, 1});
    }
}

void selection_prune(selection *set, const document *doc) {
    const document_ids nodes = selection_nodes(set);
    g_autoptr(GArray) alive = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < nodes.count; i++) {
        if (document_get_node(doc, nodes.ids[i])) {
            g_array_append_vals(alive, &nodes.ids[i], 1);
        }
    }
    selection_replace(set, ids_of(alive));
}

bool selection_covers(const selection *set, const document *doc, int node) {
    return node_set_find_above(set->members, doc, node) != DOCUMENT_NONE;
}

GArray *selection_tops(const selection *set, const document *doc) {
    const document_ids nodes = selection_nodes(set);
    GArray *tops = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < nodes.count; i++) {
        if (!selection_covers(set, doc, document_get_node(doc, nodes.ids[i])->parent)) {
            g_array_append_vals(tops, &nodes.ids[i], 1);
        }
    }
    return tops;
}

GArray *selection_tops_without(const selection *set, const document *doc, int node) {
    selection others;
    selection_init(&others);
    selection_replace(&others, selection_nodes(set));
    if (selection_has(set, node)) {
        selection_extend(&others, (document_ids){&node, 1});
        selection_toggle(&others, node);
    }
    GArray *tops = selection_tops(&others, doc);
    selection_release(&others);
    return tops;
}
