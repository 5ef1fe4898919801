#include "document/structure/hierarchy.h"

#include <string.h>

typedef struct copier {
    document *doc;
    GHashTable *copies;  /* from an entry to its copy, or to NULL until that is made */
    GHashTable *drivers; /* from an entry that is no node to a GPtrArray of its channels */
    GArray *originals;   /* nodes, parents first */
    GArray *tops;        /* the places in `originals` where a tree starts */
    scene_index index;
    int times;
    const int *parents;     /* for each round, or NULL */
    int counts[MAX_TABLES]; /* before any copy */
    arena scratch;
    char *unknown; /* an extension whose copy might name an original */
} copier;

static bool is_copied(const copier *c, table_id table, int id) {
    return model_get(c->doc, table, id) &&
           g_hash_table_contains(c->copies, model_at(c->doc, table, id));
}

/* The id itself if the entry has no copy. */
static int copy_of(const copier *c, table_id table, int id) {
    const entry *copy = g_hash_table_lookup(c->copies, model_at(c->doc, table, id));
    return copy ? copy->id : id;
}

/* Returns how many levels it spans. */
static int plan_tree(copier *c, int top) {
    const int first = ids_of(c->originals).count;
    append_id(&c->tops, first);
    const int levels = list_subtree(c->doc, top, &c->originals);
    for (int i = first; i < ids_of(c->originals).count; i++) {
        g_hash_table_insert(c->copies, model_at(c->doc, TABLE_NODES, ids_of(c->originals).ids[i]),
                            NULL);
    }
    return levels;
}

static bool plan_owned_node(void *user, reference *found) {
    copier *c = user;
    const document_node *owned = found->table == TABLE_NODES && (found->row->flags & OWNS)
                                     ? document_get_node(c->doc, found->id)
                                     : NULL;
    if (owned && owned->parent == DOCUMENT_NONE && !is_copied(c, TABLE_NODES, found->id) &&
        scenes_of_root(&c->index, found->id).count == 0) {
        plan_tree(c, found->id);
    }
    return true;
}

static bool is_copied_node(void *user, int index) {
    return is_copied(user, TABLE_NODES, index);
}

static bool note_unknown(void *user, const extension_use *use) {
    copier *c = user;
    if (!c->unknown && !use->is_understood &&
        (use->is_opaque || find_possible_index(use->value, is_copied_node, c))) {
        c->unknown = g_strdup(use->name);
    }
    return true;
}

static void visit_originals(copier *c, walker visitor) {
    for (int i = 0; i < ids_of(c->originals).count; i++) {
        const entry *node = model_at(c->doc, TABLE_NODES, ids_of(c->originals).ids[i]);
        if (node->may_name_nodes) {
            walk_source(&visitor, TABLE_NODES, node->source);
        }
    }
}

static bool plan(copier *c, const int *nodes, int count, GError **error) {
    int levels = 0;
    for (int i = 0; i < count; i++) {
        const node_entry *top = find_existing(c->doc, nodes[i], error);
        const int spanned = top ? plan_tree(c, nodes[i]) : 0;
        if (!top || !check_depth(c->doc, top->state.parent, spanned, error)) {
            return false;
        }
        levels = MAX(levels, spanned);
    }
    for (int round = 0; c->parents && round < c->times; round++) {
        if (!check_depth(c->doc, c->parents[round], levels, error)) {
            return false;
        }
    }
    visit_originals(c, (walker){.memory = &c->scratch, .user = c, .reference = plan_owned_node});
    visit_originals(c, (walker){.memory = &c->scratch, .user = c, .extension = note_unknown});
    int64_t instances = 0;
    for (int i = 0; i < ids_of(c->originals).count; i++) {
        instances += document_get_node(c->doc, ids_of(c->originals).ids[i])->instance_count;
    }
    return check_room_for(c->doc, (int64_t)c->times * ids_of(c->originals).count,
                          c->times * instances, error) &&
           (!c->unknown ||
            may_lose(c->doc, error, "In the copy, the extension %.100s may point at the original.",
                     c->unknown));
}

static void index_drivers(copier *c) {
    for (int id = 0; id < model_count(c->doc, TABLE_CHANNELS); id++) {
        channel_entry *channel = model_get(c->doc, TABLE_CHANNELS, id);
        if (channel && channel->by_pointer && channel->node == DOCUMENT_NONE) {
            entry *target = model_at(c->doc, channel->target_table, channel->target_id);
            if (!g_hash_table_contains(c->drivers, target)) {
                g_hash_table_insert(c->drivers, target, g_ptr_array_new());
            }
            g_ptr_array_add(g_hash_table_lookup(c->drivers, target), channel);
        }
    }
}

static void copy_channel(document *doc, const channel_entry *channel, const entry *target) {
    channel_entry *copy = add_copy(doc, &channel->base);
    const entry base = copy->base;
    *copy = *channel;
    copy->base = base;
    copy->base.list = channel->base.list ? g_array_ref(channel->base.list) : NULL;
    copy->base.value_count = json_measure(base.source).values;
    copy->keys = NULL;
    copy->keys_at = 0;
    copy->target_id = target->id;
    copy->node = target->table == TABLE_NODES ? target->id : DOCUMENT_NONE;
    model_link_channel(doc, copy);
    g_array_append_val(history_edit_ids(doc, model_at(doc, TABLE_ANIMATIONS, copy->animation)),
                       copy->base.id);
}

/* For an entry that is no node. It gets the original's state and channels. */
static entry *copy_part(copier *c, const entry *from) {
    entry *copy = add_copy(c->doc, from);
    if (from->table == TABLE_LIGHTS || from->table == TABLE_CAMERAS || from->table == TABLE_SKINS) {
        memcpy(copy + 1, from + 1, model_entry_size(from->table) - sizeof(entry));
    }
    const GPtrArray *channels = g_hash_table_lookup(c->drivers, from);
    for (guint i = 0; channels && i < channels->len; i++) {
        copy_channel(c->doc, channels->pdata[i], copy);
    }
    return copy;
}

static int copy_part_at(copier *c, table_id table, int id) {
    const entry *part = model_get(c->doc, table, id);
    return part ? copy_part(c, part)->id : id;
}

static node_entry *copy_node(copier *c, node_entry *from) {
    node_entry *copy = add_copy(c->doc, &from->base);
    const uint64_t birth = copy->state.birth;
    copy->state = from->state;
    copy->state.birth = birth;
    copy->state.parent = DOCUMENT_NONE;
    copy->state.light = copy_part_at(c, TABLE_LIGHTS, from->state.light);
    copy->state.camera = copy_part_at(c, TABLE_CAMERAS, from->state.camera);
    copy->credit = from->credit;
    copy->skin = from->skin;
    g_autoptr(GPtrArray) newest_first = from->channels ? g_ptr_array_new() : NULL;
    for (channel_entry *channel = from->channels; channel; channel = channel->next_of_node) {
        if (channel->base.alive) {
            g_ptr_array_add(newest_first, channel);
        }
    }
    for (guint i = newest_first ? newest_first->len : 0; i-- > 0;) {
        copy_channel(c->doc, newest_first->pdata[i], &copy->base);
    }
    g_hash_table_insert(c->copies, from, copy);
    return copy;
}

/* The copy of a root that is not shown stays with it, and so with any skeleton that it needs. */
static void place_root(const copier *c, const node_entry *from, node_entry *copy) {
    const document_ids scenes = scenes_of_root(&c->index, from->base.id);
    for (int i = 0; i < scenes.count; i++) {
        if (scenes.ids[i] == c->doc->shown_scene) {
            attach(c->doc, copy, DOCUMENT_NONE);
            return;
        }
    }
    for (int i = 0; i < scenes.count; i++) {
        g_array_append_val(history_edit_ids(c->doc, model_at(c->doc, TABLE_SCENES, scenes.ids[i])),
                           copy->base.id);
    }
}

/* The first `chosen` trees are those that were asked for. */
static void copy_nodes(copier *c, int chosen, int round) {
    const document_ids tops = ids_of(c->tops);
    for (int i = 0, tree = 0; i < ids_of(c->originals).count; i++) {
        node_entry *from = model_at(c->doc, TABLE_NODES, ids_of(c->originals).ids[i]);
        node_entry *copy = copy_node(c, from);
        const bool is_top = tree < tops.count && tops.ids[tree] == i;
        if (c->parents && is_top && tree < chosen) {
            attach(c->doc, copy, c->parents[round]);
        } else if (from->state.parent != DOCUMENT_NONE) {
            attach(c->doc, copy, copy_of(c, TABLE_NODES, from->state.parent));
        } else {
            place_root(c, from, copy);
        }
        if (is_top) {
            copy->state.name = unused_name(c->doc, from->state.name);
            copy->base.is_added = tree++ >= chosen;
        }
    }
}

/* The skin itself, unless all its joints were copied. */
static skin_entry *copy_skin(copier *c, skin_entry *skin) {
    for (int i = 0; i < skin->skin.joint_count; i++) {
        if (!is_copied(c, TABLE_NODES, skin->skin.joints[i])) {
            return skin;
        }
    }
    int *joints = arena_alloc(history_memory(c->doc), (size_t)skin->skin.joint_count, sizeof(int));
    for (int i = 0; i < skin->skin.joint_count; i++) {
        joints[i] = copy_of(c, TABLE_NODES, skin->skin.joints[i]);
    }
    skin_entry *copy = (skin_entry *)copy_part(c, &skin->base);
    copy->skin.joints = joints;
    copy->skeleton = copy_of(c, TABLE_NODES, skin->skeleton);
    return copy;
}

static void rebind(copier *c, node_entry *copy) {
    skin_entry *skin = model_get(c->doc, TABLE_SKINS, copy->skin);
    if (!skin) {
        return;
    }
    if (!g_hash_table_contains(c->copies, skin)) {
        g_hash_table_insert(c->copies, skin, copy_skin(c, skin));
    }
    copy->skin = copy_of(c, TABLE_SKINS, copy->skin);
    copy->state.skin = copy->state.skin == DOCUMENT_NONE ? DOCUMENT_NONE : copy->skin;
}

/* A node's state says which its children, skin, camera and light are. */
static bool relink_node(void *user, reference *found) {
    copier *c = user;
    if (!found->is_in_extension || found->table == TABLE_LIGHTS) {
        return true;
    }
    found->id = found->table != TABLE_NODES && (found->row->flags & OWNS)
                    ? copy_part_at(c, found->table, found->id)
                    : copy_of(c, found->table, found->id);
    return true;
}

static bool keep_if_copied(void *user, reference *found) {
    return is_copied(user, found->table, found->id);
}

/* What a follower requires is all in the copy. Anything else may be shared with the original. */
static bool relink_follower(void *user, reference *found) {
    const bool stays = keep_if_copied(user, found) || !strchr(found->row->path, '!');
    found->id = copy_of(user, found->table, found->id);
    return stays;
}

static void relink(copier *c, entry *copy, bool (*visit)(void *user, reference *found)) {
    const arena empty = c->scratch;
    walker visitor = {.memory = &c->scratch, .user = c, .reference = visit};
    json *value = json_open(&c->scratch, copy->source);
    walk_entry(&visitor, copy->table, value);
    if (visitor.changed) {
        copy->source = json_freeze(history_memory(c->doc), value);
    }
    arena_rewind(&c->scratch, &empty);
}

static void copy_followers(copier *c, table_id table) {
    for (int id = 0; id < c->counts[table]; id++) {
        entry *follower = model_at(c->doc, table, id);
        if (follows(follower, &c->scratch, keep_if_copied, c)) {
            entry *copy = copy_part(c, follower);
            relink(c, copy, relink_follower);
            g_hash_table_insert(c->copies, follower, copy);
        }
    }
}

static void copy_once(copier *c, int chosen, int round) {
    document *doc = c->doc;
    const int first = model_count(doc, TABLE_NODES);
    g_hash_table_remove_all(c->copies);
    copy_nodes(c, chosen, round);
    for (int id = first; id < model_count(doc, TABLE_NODES); id++) {
        node_entry *copy = model_at(doc, TABLE_NODES, id);
        rebind(c, copy);
        if (json_may_mention(copy->base.source, "\"extensions\"")) {
            relink(c, &copy->base, relink_node);
        }
    }
    for (table_id table = FIRST_OTHER_TABLE; table < table_count(); table++) {
        if (table_is(table, FOLLOWS_NODES)) {
            copy_followers(c, table);
        }
    }
}

static GArray *copy_all(copier *c, document_ids nodes, GError **error) {
    g_autoptr(GArray) copies = g_array_new(false, false, sizeof(int));
    document_begin(c->doc, "Duplicate");
    index_drivers(c);
    for (table_id table = 0; table < table_count(); table++) {
        c->counts[table] = model_count(c->doc, table);
    }
    for (int round = 0; round < c->times; round++) {
        copy_once(c, nodes.count, round);
        for (int i = 0; i < nodes.count; i++) {
            append_id(&copies, copy_of(c, TABLE_NODES, nodes.ids[i]));
        }
    }
    return history_commit_growth(c->doc, error) ? g_steal_pointer(&copies) : NULL;
}

GArray *document_duplicate_times(document *doc, document_ids nodes, int times, const int *parents,
                                 GError **error) {
    copier c = {.doc = doc,
                .copies = g_hash_table_new(NULL, NULL),
                .index = index_scenes(doc),
                .times = times,
                .parents = parents};
    c.drivers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    GArray *copies = plan(&c, nodes.ids, nodes.count, error) ? copy_all(&c, nodes, error) : NULL;
    g_hash_table_unref(c.copies);
    g_hash_table_unref(c.drivers);
    unref_list(c.originals);
    unref_list(c.tops);
    clear_scene_index(&c.index);
    arena_clear(&c.scratch);
    g_free(c.unknown);
    return copies;
}

bool document_duplicate_all(document *doc, int *nodes, int count, GError **error) {
    g_autoptr(GArray) copies =
        document_duplicate_times(doc, (document_ids){nodes, count}, 1, NULL, error);
    for (int i = 0; copies && i < count; i++) {
        nodes[i] = ids_of(copies).ids[i];
    }
    return copies != NULL;
}

int document_duplicate(document *doc, int node, GError **error) {
    return document_duplicate_all(doc, &node, 1, error) ? node : DOCUMENT_NONE;
}
