#include "workspace/outline.h"

#include <string.h>

static void push_children(GArray *stack, const document *doc, outline_row parent) {
    const document_ids children = document_children(doc, parent.node);
    for (int i = children.count - 1; i >= 0; i--) {
        const outline_row child = {children.ids[i], parent.depth + 1};
        g_array_append_val(stack, child);
    }
}

GArray *outline_tree(const document *doc, GHashTable *expanded) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(outline_row));
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(outline_row));
    push_children(stack, doc, (outline_row){DOCUMENT_NONE, -1});
    while (stack->len > 0) {
        const outline_row row = g_array_index(stack, outline_row, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        g_array_append_val(rows, row);
        if (node_set_has(expanded, row.node)) {
            push_children(stack, doc, row);
        }
    }
    return rows;
}

static char *fold(const char *text) {
    return g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : g_utf8_casefold(text, -1);
}

GArray *outline_search(const document *doc, const char *text) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(outline_row));
    g_autofree char *wanted = fold(text);
    const document_ids nodes = document_shown_nodes(doc);
    for (int i = 0; i < nodes.count; i++) {
        g_autofree char *name = fold(document_get_node(doc, nodes.ids[i])->name);
        if (strstr(name, wanted)) {
            const outline_row row = {nodes.ids[i], 0};
            g_array_append_val(rows, row);
        }
    }
    return rows;
}

bool outline_reveal(const document *doc, GHashTable *expanded, int node) {
    bool changed = false;
    for (int above = document_get_node(doc, node)->parent; above != DOCUMENT_NONE;
         above = document_get_node(doc, above)->parent) {
        changed |= !node_set_has(expanded, above);
        node_set_put(expanded, above, true);
    }
    return changed;
}
