/* Parents, children and scenes. */
#include "document/read/reader.h"

static node_entry *node_at(const reader *r, int id) {
    return model_at(r->doc, TABLE_NODES, id);
}

/* Unlike read_member, this unfolds nothing. Its `text` is NULL if there is none. */
static json children_of(const json *node) {
    json children = {0};
    json_cursor members = json_begin(node);
    for (json member; json_is(node, JSON_OBJECT) && json_next(&members, &member);) {
        children = json_has_key(&member, "children") ? member : children;
    }
    return children;
}

static void find_parents(reader *r, const json *nodes) {
    json_cursor cursor = json_begin(nodes);
    json node;
    for (int parent = 0; !r->error && json_next(&cursor, &node); parent++) {
        const json children =
            json_may_mention(json_span_of(&node), "children") ? children_of(&node) : (json){0};
        if (children.kind == JSON_NULL || !check_kind(r, &children, JSON_ARRAY)) {
            continue;
        }
        json_cursor list = json_begin(&children);
        for (json listed; !r->error && json_next(&list, &listed);) {
            const int id = check_reference(r, &listed, TABLE_NODES);
            if (id != DOCUMENT_NONE && r->parents[id] != DOCUMENT_NONE) {
                reader_fail(r, &listed, "is nodes[%d], already a child of nodes[%d]", id,
                            r->parents[id]);
            } else if (id != DOCUMENT_NONE) {
                r->parents[id] = parent;
                append_id(&r->children, id);
            }
        }
    }
}

static json node_text(const json *nodes, int id) {
    json_cursor cursor = json_begin(nodes);
    json node = {0};
    for (int i = 0; i <= id; i++) {
        json_next(&cursor, &node);
    }
    return node;
}

/* Climbs from each node to one whose depth is known, and then fills in those on the way. */
static void check_depths(reader *r, const json *nodes) {
    enum {
        UNKNOWN,
        ON_THE_WAY = -1
    };
    int *depths = arena_alloc(&r->scratch, (size_t)r->counts[TABLE_NODES], sizeof(int));
    for (int id = 0; id < r->counts[TABLE_NODES] && !r->error; id++) {
        int top = id;
        int steps = 0;
        for (; top != DOCUMENT_NONE && depths[top] == UNKNOWN; top = r->parents[top], steps++) {
            depths[top] = ON_THE_WAY;
        }
        int depth = top == DOCUMENT_NONE ? steps : depths[top] + steps;
        if (top != DOCUMENT_NONE && depths[top] == ON_THE_WAY) {
            const json node = node_text(nodes, top);
            reader_fail(r, &node, "is its own ancestor, in a cycle");
        } else if (depth > DOCUMENT_MAX_HIERARCHY_DEPTH) {
            const json node = node_text(nodes, id);
            reader_exceed(r, &node, "levels of hierarchy", DOCUMENT_MAX_HIERARCHY_DEPTH);
        }
        for (int below = id; steps-- > 0; below = r->parents[below]) {
            depths[below] = depth--;
        }
    }
}

void check_hierarchy(reader *r, const json *nodes) {
    if (r->error) {
        return;
    }
    r->parents = arena_alloc(&r->scratch, (size_t)r->counts[TABLE_NODES], sizeof(int));
    for (int id = 0; id < r->counts[TABLE_NODES]; id++) {
        r->parents[id] = DOCUMENT_NONE;
    }
    find_parents(r, nodes);
    check_depths(r, nodes);
}

void link_nodes(const reader *r) {
    const document_ids children = ids_of(r->children);
    for (int i = 0; i < children.count; i++) {
        const int id = children.ids[i];
        node_at(r, id)->state.parent = r->parents[id];
        append_id(&node_at(r, r->parents[id])->base.list, id);
    }
}

void read_scene(reader *r, entry *item, json *source) {
    named_entry *scene = (named_entry *)item;
    scene->name = read_name(r, source);
    /* The list can be long, so it is not unfolded. */
    json_cursor roots = json_begin(read_member(r, source, "nodes", JSON_ARRAY));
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
