#include "document/step.h"

#include <string.h>

#define WORD_BYTES sizeof(uint64_t)
G_STATIC_ASSERT(sizeof(entry_state) <= 64 * WORD_BYTES);
G_STATIC_ASSERT(offsetof(node_entry, credit) - offsetof(node_entry, state) ==
                offsetof(node_state, credit));

static change *change_at(const step *edit, guint index) {
    return &g_array_index(edit->changes, change, index);
}

step *step_new(const document *doc, const char *name) {
    step *edit = g_new0(step, 1);
    edit->name = g_strdup(name);
    edit->changes = g_array_new(false, false, sizeof(change));
    edit->first_mesh = document_mesh_count(doc);
    for (table_id table = 0; table < table_count(); table++) {
        edit->counts[table] = model_count(doc, table);
    }
    return edit;
}

/* An entry's state follows its base. */
static char *state_of(entry *item) {
    return (char *)(item + 1);
}

static size_t state_size(const entry *item) {
    static const size_t sizes[MAX_TABLES] = {[TABLE_NODES] = sizeof(node_state),
                                             [TABLE_LIGHTS] = sizeof(document_light),
                                             [TABLE_CAMERAS] = sizeof(document_camera),
                                             [TABLE_CHANNELS] = sizeof(track)};
    return sizes[item->table];
}

static entry_state copy_state(entry *item) {
    entry_state state = {0};
    memcpy(&state, state_of(item), state_size(item));
    return state;
}

void step_touch(step *edit, entry *item, bool with_state) {
    item->ever_touched = true;
    if (item->id >= edit->counts[item->table]) {
        return;
    }
    if (item->change == DOCUMENT_NONE) {
        const change before = {.item = item,
                               .list = item->list ? g_array_ref(item->list) : NULL,
                               .source = item->source,
                               .alive = item->alive,
                               .is_added = item->is_added};
        item->change = (int)edit->changes->len;
        g_array_append_val(edit->changes, before);
    }
    change *own = change_at(edit, (guint)item->change);
    if (with_state && !own->start) {
        own->start = arena_alloc(&edit->starts, 1, sizeof(entry_state));
        *own->start = copy_state(item);
    }
}

const entry_state *step_start_of(const step *edit, const entry *item) {
    return item->change == DOCUMENT_NONE ? NULL : change_at(edit, (guint)item->change)->start;
}

static bool same_place(const document_node *a, const document_node *b) {
    return a->parent == b->parent && strcmp(a->name, b->name) == 0;
}

static bool same_text(json_span a, json_span b) {
    return a.length == b.length &&
           (a.text == b.text || memcmp(a.text, b.text, (size_t)a.length) == 0);
}

static bool differs(const change *old) {
    entry *item = old->item;
    const entry_state now = copy_state(item);
    const entry_state *start = old->start ? old->start : &now;
    if (!old->alive || !item->alive || old->is_added != item->is_added) {
        return old->alive || item->alive;
    }
    if (!same_text(old->source, item->source)) {
        return true;
    }
    switch (item->table) {
    case TABLE_NODES:
        return !same_transform(&start->node.node.local, &now.node.node.local) ||
               !same_place(&start->node.node, &now.node.node) || !same_ids(old->list, item->list);
    case TABLE_LIGHTS:
        return !same_light(&start->light, &now.light);
    case TABLE_CAMERAS:
        return !same_camera(&start->camera, &now.camera);
    case TABLE_CHANNELS:
        return !same_track(&start->keys, &now.keys);
    case TABLE_ANIMATIONS:
        return false; /* its channels tell */
    default:
        return !same_ids(old->list, item->list);
    }
}

/* Whatever else was added is saved only if one of these uses it. */
static bool adds_to(const document *doc, const step *edit, table_id table) {
    for (int id = edit->counts[table]; id < model_count(doc, table); id++) {
        if (model_get(doc, table, id)) {
            return true;
        }
    }
    return false;
}

bool step_changes_anything(const document *doc, const step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        if (differs(change_at(edit, i))) {
            return true;
        }
    }
    return adds_to(doc, edit, TABLE_NODES) || adds_to(doc, edit, TABLE_CHANNELS);
}

bool step_changes_keys(const step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        const change *old = change_at(edit, i);
        if (old->item->table == TABLE_CHANNELS && old->list != old->item->list) {
            return true;
        }
    }
    return false;
}

static size_t list_bytes(GArray *list) {
    return list ? (size_t)list->len * g_array_get_element_size(list) : 0;
}

/* A move changes a few numbers of a node's state, so only those are kept. */
static void keep_differences(step *edit, change *old) {
    const char *start = (const char *)old->start;
    old->words = 0;
    for (size_t word = 0; start && word < state_size(old->item) / WORD_BYTES; word++) {
        const size_t at = word * WORD_BYTES;
        if (memcmp(start + at, state_of(old->item) + at, WORD_BYTES) != 0) {
            old->words |= UINT64_C(1) << word;
            g_array_append_vals(edit->words, start + at, 1);
        }
    }
}

void step_close(const document *doc, step *edit) {
    edit->words = g_array_new(false, false, WORD_BYTES);
    for (guint i = 0; i < edit->changes->len; i++) {
        change *old = change_at(edit, i);
        entry *item = old->item;
        keep_differences(edit, old);
        item->change = DOCUMENT_NONE;
        old->is_deleted = old->alive && !item->alive;
        edit->bytes += old->list != item->list ? list_bytes(old->list) : 0;
        edit->bytes += old->is_deleted ? model_entry_size(item->table) + list_bytes(item->list) : 0;
    }
    edit->end_mesh = document_mesh_count(doc);
    for (table_id table = 0; table < table_count(); table++) {
        edit->end_counts[table] = model_count(doc, table);
    }
    edit->bytes += sizeof(step) + list_bytes(edit->changes) + list_bytes(edit->words);
    arena_clear(&edit->starts);
    g_clear_pointer(&edit->declined, g_hash_table_unref);
}

static void note_swap(document *doc, const change *other, const entry_state *was) {
    entry *item = other->item;
    const bool came_or_went = other->alive != item->alive;
    if (came_or_went || (item->table != TABLE_CHANNELS && other->list != item->list) ||
        (item->table == TABLE_NODES && other->source.text != item->source.text)) {
        scene_note_structure(doc);
    }
    if (item->table == TABLE_CHANNELS && ((channel_entry *)item)->node != DOCUMENT_NONE) {
        scene_note_moved(doc, model_at(doc, TABLE_NODES, ((channel_entry *)item)->node));
    } else if (item->table == TABLE_NODES) {
        const document_node *now = &((node_entry *)item)->state;
        if (now->parent != was->node.node.parent || now->name != was->node.node.name) {
            scene_note_structure(doc);
        }
        /* One that only gained or lost children has not moved, and may have a great many others. */
        if (came_or_went || now->parent != was->node.node.parent ||
            !same_transform(&now->local, &was->node.node.local)) {
            scene_note_moved(doc, (node_entry *)item);
        }
    }
}

static void swap_changes(document *doc, const step *edit) {
    guint next = 0;
    for (guint i = 0; i < edit->changes->len; i++) {
        change *other = change_at(edit, i);
        entry *item = other->item;
        const entry_state was = copy_state(item);
        for (size_t word = 0; other->words >> word != 0; word++) {
            if ((other->words >> word) & 1) {
                uint64_t *kept = &g_array_index(edit->words, uint64_t, next++);
                memcpy(state_of(item) + word * WORD_BYTES, kept, WORD_BYTES);
                memcpy(kept, (const char *)&was + word * WORD_BYTES, WORD_BYTES);
            }
        }
        const change current = {
            item,        item->list,     item->source,     {.words = other->words},
            item->alive, item->is_added, other->is_deleted};
        item->source = other->source;
        item->alive = other->alive;
        item->is_added = other->is_added;
        item->list = other->list;
        *other = current;
        note_swap(doc, other, &was);
    }
    doc->revisions.any++;
}

/* An edit may add a great many entries, so they go and come back without being looked at. */
static void note_coming_or_going(document *doc, const step *edit, table_id table) {
    if (edit->counts[table] < edit->end_counts[table]) {
        scene_note_structure(doc);
    }
    for (int id = edit->counts[table]; table == TABLE_NODES && id < edit->end_counts[table]; id++) {
        scene_list_as_moved(doc, id);
    }
}

void step_undo(document *doc, step *edit) {
    swap_changes(doc, edit);
    for (int id = edit->end_counts[TABLE_CHANNELS]; id-- > edit->counts[TABLE_CHANNELS];) {
        const channel_entry *channel = model_at(doc, TABLE_CHANNELS, id);
        model_unlink_channel(doc, channel);
        if (channel->node != DOCUMENT_NONE) {
            scene_note_moved(doc, model_at(doc, TABLE_NODES, channel->node));
        }
    }
    edit->added = g_array_new(false, false, sizeof(entry *));
    for (table_id table = 0; table < table_count(); table++) {
        GPtrArray *entries = doc->tables[table];
        if (edit->counts[table] < edit->end_counts[table]) {
            g_array_append_vals(edit->added, entries->pdata + edit->counts[table],
                                (guint)(edit->end_counts[table] - edit->counts[table]));
            g_ptr_array_set_size(entries, edit->counts[table]);
        }
        note_coming_or_going(doc, edit, table);
    }
}

void step_redo(document *doc, step *edit) {
    guint next = 0;
    for (table_id table = 0; table < table_count(); table++) {
        for (int id = edit->counts[table]; id < edit->end_counts[table]; id++) {
            g_ptr_array_add(doc->tables[table], g_array_index(edit->added, entry *, next++));
        }
        note_coming_or_going(doc, edit, table);
    }
    for (int id = edit->counts[TABLE_CHANNELS]; id < edit->end_counts[TABLE_CHANNELS]; id++) {
        channel_entry *channel = model_at(doc, TABLE_CHANNELS, id);
        model_link_channel(doc, channel);
        if (channel->node != DOCUMENT_NONE) { /* another time may be previewed by now */
            scene_note_moved(doc, model_at(doc, TABLE_NODES, channel->node));
        }
    }
    g_clear_pointer(&edit->added, g_array_unref);
    swap_changes(doc, edit);
}

static void free_added(document *doc, step *edit) {
    const bool has_assets = edit->end_mesh > edit->first_mesh;
    for (int mesh = edit->first_mesh; mesh < edit->end_mesh; mesh++) {
        doc->meshes->pdata[mesh] = NULL;
    }
    for (guint i = 0; i < edit->added->len; i++) {
        model_free_entry(doc, g_array_index(edit->added, entry *, i));
    }
    doc->revisions.assets += has_assets;
    g_array_unref(edit->added);
    arena_clear(&edit->memory);
}

void step_free(document *doc, step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        const change *other = change_at(edit, i);
        unref_list(other->list);
        if (!edit->added && other->is_deleted && other->item->table == TABLE_NODES &&
            other->item->id >= doc->loaded_count[TABLE_NODES]) {
            model_vacate(doc, other->item);
        }
    }
    if (edit->added) {
        free_added(doc, edit);
    }
    arena_absorb(&doc->memory, &edit->memory);
    g_array_unref(edit->changes);
    g_array_unref(edit->words);
    unref_list(edit->selected_before);
    unref_list(edit->selected_after);
    g_free(edit->name);
    g_free(edit);
}
