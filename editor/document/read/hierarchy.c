/* Parents, children and scenes. */
#include "document/read/reader.h"

static node_entry *node_at(const reader *r, int id) {
    return model_at(r->doc, TABLE_NODES, id);
}

/* These lists can be long, so they are not unfolded. */
static json_cursor nodes_listed(reader *r, const json *holder, const char *key) {
    return json_begin(read_member(r, holder, key, JSON_ARRAY));
}

void read_children(reader *r, entry *node, const json *source) {
    json_cursor children = nodes_listed(r, source, "children");
    for (json listed; !r->error && json_next(&children, &listed);) {
        const int id = check_reference(r, &listed, TABLE_NODES);
        if (id == DOCUMENT_NONE) {
            return;
        }
        document_node *child = &node_at(r, id)->state;
        if (child->parent != DOCUMENT_NONE) {
            reader_fail(r, &listed, "is nodes[%d], already a child of nodes[%d]", id,
                        child->parent);
            return;
        }
        child->parent = node->id;
        append_id(&node->list, id);
    }
}

static const json *source_of(reader *r, int id) {
    return open_entry(&r->scratch, &node_at(r, id)->base);
}

static void reach(reader *r, int id, int depth, bool *reached) {
    if (depth > DOCUMENT_MAX_HIERARCHY_DEPTH) {
        reader_exceed(r, source_of(r, id), "levels of hierarchy", DOCUMENT_MAX_HIERARCHY_DEPTH);
        return;
    }
    reached[id] = true;
    const document_ids children = document_children(r->doc, id);
    for (int i = 0; i < children.count && !r->error; i++) {
        reach(r, children.ids[i], depth + 1, reached);
    }
}

void link_nodes(reader *r) {
    const int count = r->counts[TABLE_NODES];
    bool *reached = arena_alloc(&r->scratch, (size_t)count, sizeof(bool));
    for (int id = 0; id < count && !r->error; id++) {
        if (node_at(r, id)->state.parent == DOCUMENT_NONE) {
            reach(r, id, 1, reached);
        }
    }
    /* No node has two parents, so one that no root reaches is in a cycle, or below one. */
    for (int id = 0; id < count && !r->error; id++) {
        if (!reached[id]) {
            int in_cycle = id;
            for (; !reached[in_cycle]; in_cycle = node_at(r, in_cycle)->state.parent) {
                reached[in_cycle] = true;
            }
            reader_fail(r, source_of(r, in_cycle), "is its own ancestor, in a cycle");
        }
    }
}

void read_scene(reader *r, entry *item, json *source) {
    named_entry *scene = (named_entry *)item;
    scene->name = read_name(r, source);
    json_cursor roots = nodes_listed(r, source, "nodes");
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (json root; !r->error && json_next(&roots, &root);) {
        node_entry *node = model_get(r->doc, TABLE_NODES, check_reference(r, &root, TABLE_NODES));
        /* Some writers list every node, not just the roots. */
        while (node && node->state.parent != DOCUMENT_NONE) {
            node = node_at(r, node->state.parent);
        }
        if (node && g_hash_table_add(listed, node)) {
            append_id(&item->list, node->base.id);
        }
    }
    scene->loaded_roots = item->list ? g_array_ref(item->list) : NULL;
}

void choose_scene(reader *r) {
    document *doc = r->doc;
    if (r->counts[TABLE_SCENES] > 0) {
        const int chosen = read_reference(r, r->root, "scene", TABLE_SCENES);
        doc->shown_scene = MAX(chosen, 0);
        return;
    }
    named_entry *everything = model_add(doc, TABLE_SCENES, (json_span){0});
    everything->name = "";
    for (int id = 0; id < r->counts[TABLE_NODES]; id++) {
        if (node_at(r, id)->state.parent == DOCUMENT_NONE) {
            append_id(&everything->base.list, id);
        }
    }
}
