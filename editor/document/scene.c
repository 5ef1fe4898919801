/* The hierarchy as it is shown, and the caches over it. */
#include "document/model.h"

#include <string.h>

/* A reader that is further behind than this, and than twice the nodes, is better off starting
 * over. */
#define MIN_REMEMBERED_MOVES 4096

static node_entry *node_at(const document *doc, int node) {
    return model_at(doc, TABLE_NODES, node);
}

const char *node_label(const node_entry *node) {
    return *node->state.name ? node->state.name : "An unnamed node";
}

void scene_list_as_moved(document *doc, int node) {
    if ((int)doc->moved->len >= MAX(MIN_REMEMBERED_MOVES, 2 * document_node_count(doc))) {
        g_array_remove_range(doc->moved, 0, doc->moved->len / 2);
    }
    append_id(&doc->moved, node);
    doc->revisions.transform++;
    doc->revisions.any++;
}

void scene_note_moved(document *doc, node_entry *node) {
    scene_list_as_moved(doc, node->base.id);
    node->moved_at = doc->revisions.transform;
}

void scene_note_structure(document *doc) {
    doc->revisions.structure++;
    doc->revisions.any++;
}

document_revisions document_get_revisions(const document *doc) {
    return doc->revisions;
}

bool document_moved_since(const document *doc, uint64_t since, document_ids *moved) {
    const document_ids all = ids_of(doc->moved);
    const uint64_t count = doc->revisions.transform - since;
    *moved = (document_ids){NULL, 0};
    if (count > (uint64_t)all.count) {
        return false;
    }
    if (count > 0) {
        *moved = (document_ids){all.ids + all.count - count, (int)count};
    }
    return true;
}

int document_node_count(const document *doc) {
    return doc->node_id_count;
}

const document_node *document_get_node(const document *doc, int node) {
    const node_entry *found = model_get(doc, TABLE_NODES, node);
    return found ? &found->state : NULL;
}

document_ids document_children(const document *doc, int node) {
    const entry *holder = node == DOCUMENT_NONE ? model_at(doc, TABLE_SCENES, doc->shown_scene)
                                                : model_at(doc, TABLE_NODES, node);
    return ids_of(holder->list);
}

bool document_is_within(const document *doc, int node, int ancestor) {
    while (node != DOCUMENT_NONE && node != ancestor) {
        node = node_at(doc, node)->state.parent;
    }
    return node != DOCUMENT_NONE;
}

/* An edit only stamps its own node; descendants find out here, when they are asked for. */
static const node_entry *refresh_world(const document *doc, int id) {
    node_entry *node = node_at(doc, id);
    if (node->checked_at == doc->revisions.transform) {
        return node;
    }
    const node_entry *parent =
        node->state.parent == DOCUMENT_NONE ? NULL : refresh_world(doc, node->state.parent);
    const uint64_t latest = parent ? MAX(parent->world_at, node->moved_at) : node->moved_at;
    if (node->world_at != latest) {
        node->world = previewed_local(doc, node);
        if (parent) {
            node->world = helve_mat4_multiply(&parent->world, &node->world);
        }
        node->world_at = latest;
    }
    node->checked_at = doc->revisions.transform;
    return node;
}

helve_mat4 document_world(const document *doc, int node) {
    return node == DOCUMENT_NONE ? helve_mat4_identity() : refresh_world(doc, node)->world;
}

uint64_t document_world_revision(const document *doc, int node) {
    return refresh_world(doc, node)->world_at;
}

helve_mat4 document_rest_world(const document *doc, int node) {
    if (node == DOCUMENT_NONE || doc->previewed_animation == DOCUMENT_NONE) {
        return document_world(doc, node);
    }
    const document_node *state = &node_at(doc, node)->state;
    const helve_mat4 parent = document_rest_world(doc, state->parent);
    return helve_mat4_multiply(&parent, &state->local.matrix);
}

static const node_order *refresh_indices(const document *doc) {
    node_order *order = doc->order;
    if (order->indexed_at != doc->revisions.structure) {
        order->indexed_at = doc->revisions.structure;
        g_array_set_size(order->index_of_id, 0);
        g_array_set_size(order->id_of_index, 0);
        for (int id = 0; id < document_node_count(doc); id++) {
            const entry *node = &node_at(doc, id)->base;
            append_id(&order->index_of_id,
                      node->alive ? (int)order->id_of_index->len : DOCUMENT_NONE);
            if (model_keeps_place(doc, TABLE_NODES, id)) {
                append_id(&order->id_of_index, node->alive ? id : DOCUMENT_NONE);
            }
        }
    }
    return order;
}

static int look_up(const GArray *list, int position) {
    const document_ids all = ids_of(list);
    return position >= 0 && position < all.count ? all.ids[position] : DOCUMENT_NONE;
}

int document_node_index(const document *doc, int node) {
    return look_up(refresh_indices(doc)->index_of_id, node);
}

int document_node_at_index(const document *doc, int index) {
    return look_up(refresh_indices(doc)->id_of_index, index);
}

static void list_name(const document *doc, GHashTable *named, entry *item) {
    const bool is_node = item->table == TABLE_NODES;
    void *name =
        without_const(is_node ? ((node_entry *)item)->state.name : ((named_entry *)item)->name);
    const entry *earlier = g_hash_table_lookup(named, name);
    /* An import's empty may have the name of its model. */
    const bool holds_earlier = earlier && is_node && !doc->has_first_rules &&
                               ((const node_entry *)earlier)->state.parent == item->id;
    if (!earlier || holds_earlier ||
        (is_node && !document_is_shown(doc, earlier->id) && document_is_shown(doc, item->id))) {
        g_hash_table_insert(named, name, item);
    }
}

int model_find_named(const document *doc, table_id table, const char *name) {
    GHashTable **named = &doc->order->named[table];
    if (doc->order->named_at[table] != doc->revisions.structure) {
        doc->order->named_at[table] = doc->revisions.structure;
        g_clear_pointer(named, g_hash_table_unref);
        *named = g_hash_table_new(g_str_hash, g_str_equal);
        for (int id = 0; id < model_count(doc, table); id++) {
            if (model_get(doc, table, id)) {
                list_name(doc, *named, model_at(doc, table, id));
            }
        }
    }
    const entry *found = g_hash_table_lookup(*named, name);
    return found ? found->id : DOCUMENT_NONE;
}

int document_find_node(const document *doc, const char *name) {
    return model_find_named(doc, TABLE_NODES, name);
}

int document_scene_count(const document *doc) {
    return model_count(doc, TABLE_SCENES);
}

const char *document_scene_name(const document *doc, int scene) {
    const named_entry *found = model_get(doc, TABLE_SCENES, scene);
    return found ? found->name : NULL;
}

char *document_scene_label(const document *doc, int scene) {
    const char *name = document_scene_name(doc, scene);
    return name && *name ? g_strdup(name) : g_strdup_printf("Scene %d", scene);
}

int document_shown_scene(const document *doc) {
    return doc->shown_scene;
}

void document_show_scene(document *doc, int scene) {
    if (model_get(doc, TABLE_SCENES, scene) && scene != doc->shown_scene) {
        doc->shown_scene = scene;
        scene_note_structure(doc);
    }
}

static void list_shown(const document *doc, int parent) {
    const document_ids children = document_children(doc, parent);
    for (int i = 0; i < children.count; i++) {
        node_at(doc, children.ids[i])->shown_at = doc->revisions.structure;
        append_id(&doc->order->shown, children.ids[i]);
        list_shown(doc, children.ids[i]);
    }
}

document_ids document_shown_nodes(const document *doc) {
    if (doc->order->shown_at != doc->revisions.structure) {
        doc->order->shown_at = doc->revisions.structure;
        g_array_set_size(doc->order->shown, 0);
        list_shown(doc, DOCUMENT_NONE);
    }
    return ids_of(doc->order->shown);
}

bool document_is_shown(const document *doc, int node) {
    const node_entry *found = model_get(doc, TABLE_NODES, node);
    document_shown_nodes(doc);
    return found && found->shown_at == doc->revisions.structure;
}

const document_skin *document_get_skin(const document *doc, int skin) {
    const skin_entry *found = model_get(doc, TABLE_SKINS, skin);
    return found ? &found->skin : NULL;
}
