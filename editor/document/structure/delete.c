#include "document/structure/hierarchy.h"

/* A joint of the skin that is to be deleted, or DOCUMENT_NONE. */
static int doomed_joint(const document_skin *skin, const bool *doomed) {
    for (int i = 0; skin && i < skin->joint_count; i++) {
        if (doomed[skin->joints[i]]) {
            return skin->joints[i];
        }
    }
    return DOCUMENT_NONE;
}

/* Refuses if a node that stays uses a skin that loses a joint. */
static bool check_skins(const document *doc, const bool *doomed, GError **error) {
    g_autoptr(GArray) lost_joints = NULL;
    for (int id = 0; id < model_count(doc, TABLE_SKINS); id++) {
        append_id(&lost_joints, doomed_joint(document_get_skin(doc, id), doomed));
    }
    for (int id = 0; lost_joints && id < document_node_count(doc); id++) {
        const node_entry *user = model_get(doc, TABLE_NODES, id);
        const bool stays = user && !doomed[id] && user->skin != DOCUMENT_NONE;
        const int joint = stays ? ids_of(lost_joints).ids[user->skin] : DOCUMENT_NONE;
        if (joint != DOCUMENT_NONE) {
            return refuse(error, "%s is a joint of a skinned mesh; delete the two together.",
                          node_label(model_at(doc, TABLE_NODES, joint)));
        }
    }
    return true;
}

/* What the extensions that stay say of the nodes that go. */
typedef struct inquest {
    const document *doc;
    const bool *doomed;
    const entry *holder; /* NULL for a root */
    char *extension;     /* the latest that was entered */
    int named;           /* the first doomed node that the holder names, or DOCUMENT_NONE */
    char *naming;        /* the extension that does */
    bool names_survivor;
    char *unknown_loss, *known_loss;
    int holders_hit;
} inquest;

static bool goes(const inquest *q, int node) {
    return document_get_node(q->doc, node) && q->doomed[node];
}

static bool is_doomed_index(void *user, int index) {
    const inquest *q = user;
    return index < q->doc->loaded_count[TABLE_NODES] && goes(q, index);
}

static bool ask_extension(void *user, const extension_use *use) {
    inquest *q = user;
    g_free(q->extension);
    q->extension = g_strdup(use->name);
    if (!q->unknown_loss && !use->is_understood &&
        (use->is_opaque || find_possible_index(use->value, is_doomed_index, q))) {
        q->unknown_loss = g_strdup(use->name);
    }
    return true;
}

static bool ask_reference(void *user, reference *found) {
    inquest *q = user;
    if (found->table != TABLE_NODES || !found->is_in_extension || (found->row->flags & BELOW)) {
        return true;
    }
    if (goes(q, found->id) && q->named == DOCUMENT_NONE) {
        q->named = found->id;
        q->naming = g_strdup(q->extension);
    }
    q->names_survivor |= document_get_node(q->doc, found->id) && !q->doomed[found->id];
    return true;
}

static void ask_source(inquest *q, walker *visitor, table_id table, json_span source) {
    q->named = DOCUMENT_NONE;
    q->names_survivor = false;
    walk_source(visitor, table, source);
    /* What a root says only of nodes that go is no loss. Nor is what lists say of them. */
    const bool is_loss = table == TABLE_NODES || (table == TABLE_IMPORTS && q->names_survivor);
    if (q->named != DOCUMENT_NONE && is_loss && q->holders_hit++ == 0) {
        q->known_loss = g_strdup_printf(
            "%.100s has lost the part of %.100s that needed %.100s",
            table == TABLE_NODES ? node_label((const node_entry *)q->holder) : q->doc->name,
            q->naming, node_label(model_at(q->doc, TABLE_NODES, q->named)));
    }
    g_clear_pointer(&q->naming, g_free);
}

static bool check_extensions(document *doc, const bool *doomed, GError **error) {
    g_auto(arena) scratch = {0};
    inquest q = {.doc = doc, .doomed = doomed};
    walker visitor = {&scratch, &q, ask_reference, ask_extension, NULL, NULL, false};
    if (doc->root_may_name_nodes) {
        ask_source(&q, &visitor, TABLE_IMPORTS, doc->text.root);
    }
    for (table_id table = 0; table < table_count(); table++) {
        for (int id = 0; id < model_count(doc, table); id++) {
            q.holder = model_get(doc, table, id);
            if (q.holder && q.holder->may_name_nodes && !(table == TABLE_NODES && doomed[id])) {
                ask_source(&q, &visitor, table, q.holder->source);
            }
        }
    }
    const bool goes_on =
        !q.unknown_loss ||
        may_lose(doc, error, "The extension %.100s may be left pointing at a node that is deleted.",
                 q.unknown_loss);
    if (goes_on && q.known_loss) {
        model_tell(doc, "%s%s.", q.known_loss, q.holders_hit > 1 ? ", as have others" : "");
    }
    g_free(q.extension);
    g_free(q.unknown_loss);
    g_free(q.known_loss);
    return goes_on;
}

static void delete_node(document *doc, node_entry *node) {
    history_set_alive(doc, &node->base, false);
    for (channel_entry *channel = node->channels; channel; channel = channel->next_of_node) {
        if (channel->base.alive) {
            history_set_alive(doc, &channel->base, false);
        }
    }
}

void delete_doomed(document *doc, const bool *doomed) {
    for (int id = 0; id < document_node_count(doc); id++) {
        if (doomed[id]) {
            delete_node(doc, model_at(doc, TABLE_NODES, id));
        }
    }
    unlist_nodes(doc, doomed);
    for (int id = 0; id < model_count(doc, TABLE_SKINS); id++) {
        if (doomed_joint(document_get_skin(doc, id), doomed) != DOCUMENT_NONE) {
            history_set_alive(doc, model_at(doc, TABLE_SKINS, id), false);
        }
    }
}

void doom_subtree(const document *doc, int node, bool *doomed) {
    const document_ids children = document_children(doc, node);
    for (int i = 0; i < children.count && !doomed[node]; i++) {
        doom_subtree(doc, children.ids[i], doomed);
    }
    doomed[node] = true;
}

bool document_delete(document *doc, document_ids nodes, GError **error) {
    for (int i = 0; i < nodes.count; i++) {
        if (!find_existing(doc, nodes.ids[i], error)) {
            return false;
        }
    }
    g_autofree bool *doomed = new_node_flags(doc);
    for (int i = 0; i < nodes.count; i++) {
        doom_subtree(doc, nodes.ids[i], doomed);
    }
    doom_unused_nodes(doc, doomed, false);
    if (!check_skins(doc, doomed, error) || !check_extensions(doc, doomed, error)) {
        return false;
    }
    document_begin(doc, "Delete");
    delete_doomed(doc, doomed);
    document_commit(doc);
    return true;
}
