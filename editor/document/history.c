/* Transactions, and the steps that can be undone and redone. */
#include "document/step.h"

static int64_t present_state(const history *past) {
    return past->forgotten + past->done.length;
}

static void drop_step(document *doc, step *edit) {
    doc->history.bytes -= edit->bytes;
    step_free(doc, edit);
}

static void drop_undone(document *doc) {
    while (doc->history.undone.length > 0) {
        drop_step(doc, g_queue_pop_head(&doc->history.undone));
    }
}

static void forget_oldest(document *doc) {
    doc->history.forgotten++;
    drop_step(doc, g_queue_pop_head(&doc->history.done));
}

void history_clear(document *doc) {
    document_rollback(doc);
    drop_undone(doc);
    while (doc->history.done.length > 0) {
        forget_oldest(doc);
    }
}

void history_touch(document *doc, entry *item) {
    step *edit = doc->history.open;
    doc->revisions.any++;
    step_touch(edit, item, true);
    if (edit->declined && g_hash_table_remove(edit->declined, item) &&
        g_hash_table_size(edit->declined) == 0) {
        g_clear_pointer(&doc->refusal, g_free);
    }
}

void history_set_alive(document *doc, entry *item, bool alive) {
    step_touch(doc->history.open, item, false);
    item->alive = alive;
    scene_note_structure(doc);
    if (item->table == TABLE_NODES) {
        scene_note_moved(doc, (node_entry *)item);
    }
}

void history_set_source(document *doc, entry *item, const json *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(value, doc->text.root, text);
    history_touch(doc, item);
    item->is_foreign |= !item->source.text; /* so that it is laid out like the file */
    item->source = (json_span){arena_copy_text(history_memory(doc), text->str), (int)text->len};
    if (item->table == TABLE_NODES) {
        scene_note_structure(doc);
    }
}

GArray *history_edit_ids(document *doc, entry *item) {
    step_touch(doc->history.open, item, false);
    GArray *shared = item->change == DOCUMENT_NONE
                         ? NULL
                         : g_array_index(doc->history.open->changes, change, item->change).list;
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

arena *history_memory(document *doc) {
    return &doc->history.open->memory;
}

void document_begin(document *doc, const char *name) {
    if (doc->history.depth++ == 0) {
        doc->history.open = step_new(doc, name);
        g_clear_pointer(&doc->refusal, g_free);
    }
}

static step *close_transaction(document *doc) {
    model_forget_names(doc);
    g_clear_pointer(&doc->shape_users, g_hash_table_unref);
    step_close(doc, doc->history.open);
    doc->history.depth = 0;
    return g_steal_pointer(&doc->history.open);
}

static void take_back(document *doc) {
    step *edit = close_transaction(doc);
    step_undo(doc, edit);
    step_free(doc, edit);
}

void document_rollback(document *doc) {
    if (doc->history.open) {
        g_clear_pointer(&doc->refusal, g_free);
        take_back(doc);
    }
}

static void keep_step(document *doc, step *edit) {
    history *past = &doc->history;
    drop_undone(doc);
    if (past->saved_at > present_state(past)) {
        past->saved_at = DOCUMENT_NONE;
    }
    if (past->saving_at > present_state(past)) {
        past->saving_at = DOCUMENT_NONE;
    }
    edit->serial = ++past->steps_made;
    g_queue_push_tail(&past->done, edit);
    past->bytes += edit->bytes;
    while (past->bytes > past->budget_bytes && past->done.length > 1) {
        forget_oldest(doc);
    }
    doc->revisions.any++;
}

bool document_commit(document *doc) {
    history *past = &doc->history;
    if (!past->open || --past->depth > 0) {
        return false;
    }
    g_autoptr(GError) excess = NULL;
    if (!doc->refusal && step_changes_keys(past->open) && !check_limits(doc, &excess)) {
        doc->refusal = g_strdup(excess->message);
    }
    if (doc->refusal || !step_changes_anything(doc, past->open)) {
        take_back(doc);
        return false;
    }
    keep_step(doc, close_transaction(doc));
    return true;
}

bool history_commit_growth(document *doc, GError **error) {
    if (!check_limits(doc, error)) {
        document_rollback(doc);
        return false;
    }
    document_commit(doc);
    return true;
}

bool history_decline(document *doc, entry *item, const char *format, ...) {
    document_begin(doc, "");
    step *edit = doc->history.open;
    edit->declined = edit->declined ? edit->declined : g_hash_table_new(NULL, NULL);
    g_hash_table_add(edit->declined, item);
    va_list arguments;
    va_start(arguments, format);
    g_free(doc->refusal);
    doc->refusal = format_message(format, arguments);
    va_end(arguments);
    document_commit(doc);
    return false;
}

const char *document_refusal(const document *doc) {
    return doc->refusal;
}

char *document_take_refusal(document *doc) {
    return doc->history.open ? NULL : g_steal_pointer(&doc->refusal);
}

bool document_in_transaction(const document *doc) {
    return doc->history.open != NULL;
}

static bool replay(document *doc, GQueue *from, GQueue *to, void (*swap)(document *, step *)) {
    step *edit = doc->history.open ? NULL : g_queue_pop_tail(from);
    if (edit) {
        swap(doc, edit);
        g_queue_push_tail(to, edit);
    }
    return edit != NULL;
}

bool document_undo(document *doc) {
    return replay(doc, &doc->history.done, &doc->history.undone, step_undo);
}

bool document_redo(document *doc) {
    return replay(doc, &doc->history.undone, &doc->history.done, step_redo);
}

void document_retract(document *doc) {
    if (doc->history.undone.length == 0 && document_undo(doc)) {
        drop_undone(doc);
    }
}

static step *nearest(const GQueue *steps) {
    return steps->tail ? steps->tail->data : NULL;
}

uint64_t document_undo_serial(const document *doc) {
    return doc->history.done.tail ? nearest(&doc->history.done)->serial : 0;
}

void document_note_selection(document *doc, GArray *before, GArray *after) {
    step *edit = nearest(&doc->history.done);
    if (edit && !edit->selected_before) {
        const size_t bytes = (before->len + (after == before ? 0 : after->len)) * sizeof(int);
        edit->selected_before = g_array_ref(before);
        edit->selected_after = g_array_ref(after);
        edit->bytes += bytes;
        doc->history.bytes += bytes;
    }
}

const GArray *document_selection_to_undo(const document *doc) {
    return doc->history.done.tail ? nearest(&doc->history.done)->selected_before : NULL;
}

const GArray *document_selection_to_redo(const document *doc) {
    return doc->history.undone.tail ? nearest(&doc->history.undone)->selected_after : NULL;
}

int document_undo_steps(const document *doc) {
    return (int)doc->history.done.length;
}

int document_redo_steps(const document *doc) {
    return (int)doc->history.undone.length;
}

static const char *nearest_name(const GQueue *steps) {
    return steps->tail ? nearest(steps)->name : NULL;
}

const char *document_undo_name(const document *doc) {
    return nearest_name(&doc->history.done);
}

const char *document_redo_name(const document *doc) {
    return nearest_name(&doc->history.undone);
}

static bool is_in_an_edit(const document *doc) {
    return doc->history.open && step_changes_anything(doc, doc->history.open);
}

bool document_is_modified(const document *doc) {
    return doc->history.saved_at != present_state(&doc->history) || is_in_an_edit(doc);
}

void history_mark_saving(document *doc) {
    /* What is saved in the middle of an edit is no state that undo or redo can reach. */
    doc->history.saving_at = is_in_an_edit(doc) ? DOCUMENT_NONE : present_state(&doc->history);
}

const document_transform *history_start_local(const document *doc, const node_entry *node) {
    const entry_state *start = step_start_of(doc->history.open, &node->base);
    return start ? &start->node.node.local : &node->state.local;
}

const track *history_start_track(const document *doc, const channel_entry *channel) {
    const entry_state *start = step_start_of(doc->history.open, &channel->base);
    return start ? &start->keys : &channel->state;
}
