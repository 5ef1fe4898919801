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

/* Lists the skins that lose a joint. Refuses if a node that stays uses one of them. */
static bool list_broken_skins(const document *doc, const bool *doomed, GArray **skins,
                              GError **error) {
    g_autoptr(GArray) lost_joints = NULL;
    for (int id = 0; id < model_count(doc, TABLE_SKINS); id++) {
        const int joint = doomed_joint(document_get_skin(doc, id), doomed);
        append_id(&lost_joints, joint);
        if (joint != DOCUMENT_NONE) {
            append_id(skins, id);
        }
    }
    for (int id = 0; *skins && id < document_node_count(doc); id++) {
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

static void delete_if_private(document *doc, table_id table, int id) {
    entry *item = model_get(doc, table, id);
    if (item && item->made_for_one_node) {
        history_set_alive(doc, item, false);
    }
}

static void delete_node(document *doc, node_entry *node) {
    history_set_alive(doc, &node->base, false);
    delete_if_private(doc, TABLE_LIGHTS, node->state.light);
    delete_if_private(doc, TABLE_CAMERAS, node->state.camera);
    for (channel_entry *channel = node->channels; channel; channel = channel->next_of_node) {
        if (channel->base.alive) {
            history_set_alive(doc, &channel->base, false);
        }
    }
}

/* One pass over each list, however many of its nodes go. */
static void drop_doomed(document *doc, entry *holder, const bool *doomed) {
    const document_ids listed = ids_of(holder->list);
    int kept = 0;
    while (kept < listed.count && !doomed[listed.ids[kept]]) {
        kept++;
    }
    if (kept == listed.count) {
        return;
    }
    GArray *list = history_edit_ids(doc, holder);
    for (int i = kept; i < listed.count; i++) {
        const int id = g_array_index(list, int, i);
        if (!doomed[id]) {
            g_array_index(list, int, kept++) = id;
        }
    }
    g_array_set_size(list, (guint)kept);
}

static void delete_doomed(document *doc, const bool *doomed, document_ids skins) {
    document_begin(doc, "Delete");
    for (int id = 0; id < document_node_count(doc); id++) {
        node_entry *node = model_get(doc, TABLE_NODES, id);
        if (node && doomed[id]) {
            delete_node(doc, node);
        } else if (node) {
            drop_doomed(doc, &node->base, doomed);
        }
    }
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        drop_doomed(doc, model_at(doc, TABLE_SCENES, scene), doomed);
    }
    for (int i = 0; i < skins.count; i++) {
        history_set_alive(doc, model_at(doc, TABLE_SKINS, skins.ids[i]), false);
    }
    document_commit(doc);
}

static void doom(const document *doc, int node, bool *doomed) {
    const document_ids children = document_children(doc, node);
    for (int i = 0; i < children.count && !doomed[node]; i++) {
        doom(doc, children.ids[i], doomed);
    }
    doomed[node] = true;
}

bool document_delete(document *doc, document_ids nodes, GError **error) {
    for (int i = 0; i < nodes.count; i++) {
        if (!find_existing(doc, nodes.ids[i], error)) {
            return false;
        }
    }
    bool *doomed = g_new0(bool, (size_t)document_node_count(doc) + 1);
    for (int i = 0; i < nodes.count; i++) {
        doom(doc, nodes.ids[i], doomed);
    }
    g_autoptr(GArray) skins = NULL;
    const bool allowed = list_broken_skins(doc, doomed, &skins, error);
    if (allowed) {
        delete_doomed(doc, doomed, ids_of(skins));
    }
    g_free(doomed);
    return allowed;
}
