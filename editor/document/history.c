/* A step holds the other version of each entry that it touched: undo and redo both swap them. */
#include "document/model.h"

#include <string.h>

typedef union entry_state {
    document_node node;
    document_light light;
    document_camera camera;
    track keys;
} entry_state;

typedef struct change {
    entry *item;
    bool alive;
    GArray *list;
    entry_state state;
} change;

typedef struct step {
    char *name;
    GArray *changes;
} step;

static change *change_at(const step *edit, guint index) {
    return &g_array_index(edit->changes, change, index);
}

static void free_step(step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        unref_list(change_at(edit, i)->list);
    }
    g_array_unref(edit->changes);
    g_free(edit->name);
    g_free(edit);
}

static void drop_steps_from(history *past, int first) {
    while ((int)past->steps->len > first) {
        free_step(g_ptr_array_steal_index(past->steps, past->steps->len - 1));
    }
}

void history_clear(history *past) {
    if (past->open) {
        free_step(past->open);
    }
    drop_steps_from(past, 0);
    g_ptr_array_unref(past->steps);
}

/* Where the entry's own state is; NULL, with a size of 0, if it has none. */
static void *state_of(entry *item, size_t *size) {
    switch (item->table) {
    case TABLE_NODES:
        *size = sizeof(document_node);
        return &((node_entry *)item)->state;
    case TABLE_LIGHTS:
        *size = sizeof(document_light);
        return &((light_entry *)item)->state;
    case TABLE_CAMERAS:
        *size = sizeof(document_camera);
        return &((camera_entry *)item)->state;
    case TABLE_CHANNELS:
        *size = sizeof(track);
        return &((channel_entry *)item)->state;
    default:
        *size = 0;
        return NULL;
    }
}

/* The new change shares the entry's list without a reference of its own. */
static change snapshot(entry *item) {
    change version = {.item = item, .alive = item->alive, .list = item->list};
    size_t size = 0;
    const void *state = state_of(item, &size);
    if (state) {
        memcpy(&version.state, state, size);
    }
    return version;
}

static bool same_place(const document_node *a, const document_node *b) {
    return a->parent == b->parent && strcmp(a->name, b->name) == 0;
}

static bool differs(const change *old) {
    const change now = snapshot(old->item);
    if (!old->alive || !now.alive) {
        return old->alive != now.alive;
    }
    switch (old->item->table) {
    case TABLE_NODES:
        return !same_transform(&old->state.node.local, &now.state.node.local) ||
               !same_place(&old->state.node, &now.state.node) || !same_ids(old->list, now.list);
    case TABLE_LIGHTS:
        return !same_light(&old->state.light, &now.state.light);
    case TABLE_CAMERAS:
        return !same_camera(&old->state.camera, &now.state.camera);
    case TABLE_CHANNELS:
        return !same_track(&old->state.keys, &now.state.keys);
    default:
        return !same_ids(old->list, now.list);
    }
}

static bool changes_anything(const step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        if (differs(change_at(edit, i))) {
            return true;
        }
    }
    return false;
}

static void note_swap(document *doc, const change *a, const change *b) {
    entry *item = a->item;
    const bool is_node = item->table == TABLE_NODES;
    if (a->alive != b->alive || (item->table != TABLE_CHANNELS && a->list != b->list) ||
        (is_node && !same_place(&a->state.node, &b->state.node))) {
        scene_note_structure(doc);
    }
    /* A node that only gained or lost children has not moved, and may have a great many others. */
    if (is_node && (a->alive != b->alive || a->state.node.parent != b->state.node.parent ||
                    !same_transform(&a->state.node.local, &b->state.node.local))) {
        scene_note_moved(doc, (node_entry *)item);
    } else if (item->table == TABLE_CHANNELS && ((channel_entry *)item)->node != DOCUMENT_NONE) {
        scene_note_moved(doc, model_at(doc, TABLE_NODES, ((channel_entry *)item)->node));
    }
}

static void swap_step(document *doc, const step *edit) {
    for (guint i = 0; i < edit->changes->len; i++) {
        change *other = change_at(edit, i);
        entry *item = other->item;
        const change current = snapshot(item);
        size_t size = 0;
        void *state = state_of(item, &size);
        if (state) {
            memcpy(state, &other->state, size);
        }
        item->alive = other->alive;
        item->list = other->list;
        note_swap(doc, &current, other);
        *other = current;
    }
    doc->revisions.any++;
}

void history_touch(document *doc, entry *item) {
    doc->revisions.any++;
    if (item->change != DOCUMENT_NONE) {
        return;
    }
    GArray *changes = doc->history.open->changes;
    const change before = snapshot(item);
    if (before.list) {
        g_array_ref(before.list);
    }
    item->ever_touched = true;
    item->change = (int)changes->len;
    g_array_append_val(changes, before);
}

void history_set_alive(document *doc, entry *item, bool alive) {
    history_touch(doc, item);
    item->alive = alive;
    scene_note_structure(doc);
    if (item->table == TABLE_NODES) {
        scene_note_moved(doc, (node_entry *)item);
    }
}

GArray *history_edit_ids(document *doc, entry *item) {
    history_touch(doc, item);
    GArray *shared = change_at(doc->history.open, (guint)item->change)->list;
    if (item->list == shared) {
        item->list = g_array_new(false, false, sizeof(int));
        if (shared) {
            g_array_append_vals(item->list, shared->data, shared->len);
            g_array_unref(shared);
        }
    }
    scene_note_structure(doc);
    return item->list;
}

void document_begin(document *doc, const char *name) {
    if (doc->history.depth++ == 0) {
        doc->history.open = g_new(step, 1);
        *doc->history.open = (step){g_strdup(name), g_array_new(false, false, sizeof(change))};
    }
}

static step *close_transaction(document *doc) {
    model_forget_names(doc);
    history *past = &doc->history;
    step *edit = past->open;
    for (guint i = 0; i < edit->changes->len; i++) {
        change_at(edit, i)->item->change = DOCUMENT_NONE;
    }
    past->open = NULL;
    past->depth = 0;
    return edit;
}

void document_rollback(document *doc) {
    if (doc->history.open) {
        step *edit = close_transaction(doc);
        swap_step(doc, edit);
        free_step(edit);
    }
}

bool document_commit(document *doc) {
    history *past = &doc->history;
    if (!past->open || --past->depth > 0) {
        return false;
    }
    if (!changes_anything(past->open)) {
        document_rollback(doc);
        return false;
    }
    drop_steps_from(past, past->done);
    if (past->saved_at > past->done) {
        past->saved_at = DOCUMENT_NONE;
    }
    if (past->saving_at > past->done) {
        past->saving_at = DOCUMENT_NONE;
    }
    g_ptr_array_add(past->steps, close_transaction(doc));
    past->done++;
    doc->revisions.any++;
    return true;
}

bool document_in_transaction(const document *doc) {
    return doc->history.open != NULL;
}

bool document_undo(document *doc) {
    if (doc->history.open || document_undo_steps(doc) == 0) {
        return false;
    }
    swap_step(doc, g_ptr_array_index(doc->history.steps, --doc->history.done));
    return true;
}

bool document_redo(document *doc) {
    if (doc->history.open || document_redo_steps(doc) == 0) {
        return false;
    }
    swap_step(doc, g_ptr_array_index(doc->history.steps, doc->history.done++));
    return true;
}

int document_undo_steps(const document *doc) {
    return doc->history.done;
}

int document_redo_steps(const document *doc) {
    return (int)doc->history.steps->len - doc->history.done;
}

static const char *step_name(const history *past, int index) {
    const bool exists = index >= 0 && index < (int)past->steps->len;
    return exists ? ((const step *)g_ptr_array_index(past->steps, index))->name : NULL;
}

const char *document_undo_name(const document *doc) {
    return step_name(&doc->history, doc->history.done - 1);
}

const char *document_redo_name(const document *doc) {
    return step_name(&doc->history, doc->history.done);
}

bool document_is_modified(const document *doc) {
    const history *past = &doc->history;
    return past->saved_at != past->done || (past->open && changes_anything(past->open));
}

void history_mark_saving(history *past) {
    /* What is saved in the middle of an edit is no state that undo or redo can reach. */
    past->saving_at = past->open && changes_anything(past->open) ? DOCUMENT_NONE : past->done;
}

const document_transform *history_start_local(const document *doc, const node_entry *node) {
    const int index = node->base.change;
    const change *start =
        index == DOCUMENT_NONE ? NULL : change_at(doc->history.open, (guint)index);
    return start && start->alive ? &start->state.node.local : &node->state.local;
}
