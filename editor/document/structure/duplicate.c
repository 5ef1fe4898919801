#include "document/structure/hierarchy.h"

/* `copies` leads from an entry to its copy. */
static int copy_of(const document *doc, GHashTable *copies, int node) {
    const entry *copy = node == DOCUMENT_NONE
                            ? NULL
                            : g_hash_table_lookup(copies, model_at(doc, TABLE_NODES, node));
    return copy ? copy->id : node;
}

static void copy_channels(document *doc, const node_entry *from, const node_entry *to) {
    g_autoptr(GPtrArray) newest_first = g_ptr_array_new();
    for (channel_entry *channel = from->channels; channel; channel = channel->next_of_node) {
        if (channel->base.alive) {
            g_ptr_array_add(newest_first, channel);
        }
    }
    for (guint i = newest_first->len; i-- > 0;) {
        const channel_entry *channel = g_ptr_array_index(newest_first, i);
        channel_entry *copy = model_add(doc, TABLE_CHANNELS, channel->base.source);
        copy->base.list = channel->base.list ? g_array_ref(channel->base.list) : NULL;
        copy->state = channel->state;
        copy->loaded = channel->loaded;
        copy->animation = channel->animation;
        copy->target = channel->target;
        copy->by_pointer = channel->by_pointer;
        copy->node = to->base.id;
        model_link_channel(doc, copy);
        history_set_alive(doc, &copy->base, true);
    }
}

static node_entry *copy_node(document *doc, const node_entry *from) {
    node_entry *copy = model_add_node(doc, from->base.source);
    copy->state = from->state;
    copy->skin = from->skin;
    const light_entry *light = model_get(doc, TABLE_LIGHTS, from->state.light);
    if (light) {
        copy->state.light = add_light(doc, light->base.source, &light->state);
    }
    const camera_entry *camera = model_get(doc, TABLE_CAMERAS, from->state.camera);
    if (camera) {
        copy->state.camera = add_camera(doc, camera->base.source, &camera->state);
    }
    history_set_alive(doc, &copy->base, true);
    copy_channels(doc, from, copy);
    return copy;
}

/* The skin itself, unless all its joints were copied. */
static skin_entry *copy_skin(document *doc, GHashTable *copies, skin_entry *skin) {
    const int count = skin->skin.joint_count;
    int *joints = arena_alloc(&doc->memory, (size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        joints[i] = copy_of(doc, copies, skin->skin.joints[i]);
        if (joints[i] == skin->skin.joints[i]) {
            return skin;
        }
    }
    skin_entry *copy = model_add(doc, TABLE_SKINS, skin->base.source);
    copy->skin = (document_skin){count, joints, skin->skin.inverse_binds};
    copy->skeleton = copy_of(doc, copies, skin->skeleton);
    history_set_alive(doc, &copy->base, true);
    return copy;
}

static void rebind(document *doc, GHashTable *copies, node_entry *copy) {
    skin_entry *skin = model_get(doc, TABLE_SKINS, copy->skin);
    if (!skin) {
        return;
    }
    if (!g_hash_table_contains(copies, skin)) {
        g_hash_table_insert(copies, skin, copy_skin(doc, copies, skin));
    }
    copy->skin = ((const entry *)g_hash_table_lookup(copies, skin))->id;
    copy->state.skin = copy->state.skin == DOCUMENT_NONE ? DOCUMENT_NONE : copy->skin;
}

/* The copy of a root that is not shown stays with it, and so with any skeleton that it needs. */
static void add_to_scenes_of(document *doc, int root, int copy) {
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        if (is_root_of(doc, scene, root)) {
            g_array_append_val(history_edit_ids(doc, model_at(doc, TABLE_SCENES, scene)), copy);
        }
    }
}

/* Returns the copy of its top. */
static int copy_subtree(document *doc, GHashTable *copies, document_ids subtree, bool is_shown) {
    const int first = document_node_count(doc);
    for (int i = 0; i < subtree.count; i++) {
        node_entry *from = model_at(doc, TABLE_NODES, subtree.ids[i]);
        node_entry *copy = copy_node(doc, from);
        g_hash_table_insert(copies, from, copy);
        if (from->state.parent != DOCUMENT_NONE || is_shown) {
            attach(doc, copy, copy_of(doc, copies, from->state.parent));
        } else {
            add_to_scenes_of(doc, from->base.id, copy->base.id);
        }
        if (i == 0) {
            copy->state.name = unused_name(doc, from->state.name);
        }
    }
    return first;
}

/* `starts` and `shown` are zeroed room for each node, and `starts` has one more. */
static bool duplicate_all(document *doc, int *nodes, int count, int *starts, bool *shown,
                          GError **error) {
    g_autoptr(GArray) originals = NULL;
    for (int i = 0; i < count; i++) {
        const node_entry *top = find_existing(doc, nodes[i], error);
        const int levels = top ? list_subtree(doc, nodes[i], &originals) : 0;
        starts[i + 1] = ids_of(originals).count;
        if (!top || !check_room(doc, top->state.parent, levels, starts[i + 1], error)) {
            return false;
        }
        shown[i] = document_is_shown(doc, nodes[i]);
    }
    document_begin(doc, "Duplicate");
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    const int first = document_node_count(doc);
    for (int i = 0; i < count; i++) {
        const document_ids subtree = {ids_of(originals).ids + starts[i], starts[i + 1] - starts[i]};
        nodes[i] = copy_subtree(doc, copies, subtree, shown[i]);
    }
    for (int id = first; id < document_node_count(doc); id++) {
        rebind(doc, copies, model_at(doc, TABLE_NODES, id));
    }
    document_commit(doc);
    return true;
}

bool document_duplicate_all(document *doc, int *nodes, int count, GError **error) {
    int *starts = g_new0(int, (size_t)count + 1);
    bool *shown = g_new0(bool, (size_t)count);
    const bool done = duplicate_all(doc, nodes, count, starts, shown, error);
    g_free(shown);
    g_free(starts);
    return done;
}

int document_duplicate(document *doc, int node, GError **error) {
    return document_duplicate_all(doc, &node, 1, error) ? node : DOCUMENT_NONE;
}
