#include "document/import/import.h"

#include <string.h>

/* A node lies this deep in a file's JSON. */
#define NODE_JSON_DEPTH 2

fate *fate_of(const import *im, table_id table, int id) {
    return id >= 0 && id < model_count(im->other, table) ? &im->fates[table][id] : NULL;
}

bool drop_unknown_indices(void *user G_GNUC_UNUSED, const extension_use *use) {
    return !might_hold_index(use);
}

static bool check_source(const document *other, GError **error) {
    if (document_undo_steps(other) + document_redo_steps(other) > 0 ||
        document_in_transaction(other)) {
        return refuse(error, "%s cannot be imported, since it has been edited.", other->name);
    }
    for (guint i = 0; i < other->pinning_extensions->len; i++) {
        const char *name = other->pinning_extensions->pdata[i];
        if (model_find_named(other, TABLE_REQUIRED, name) != DOCUMENT_NONE) {
            return refuse(error,
                          "%s cannot be imported: it needs the extension %.100s, whose indices "
                          "could not be kept right.",
                          other->name, name);
        }
    }
    return true;
}

static bool check_room(import *im, int parent, GError **error) {
    g_autoptr(GArray) nodes = NULL;
    int levels = 0;
    for (int id = 0; id < model_count(im->other, TABLE_NODES); id++) {
        if (im->fates[TABLE_NODES][id].is_taken &&
            document_get_node(im->other, id)->parent == DOCUMENT_NONE) {
            const int spanned = list_subtree(im->other, id, &nodes);
            levels = MAX(levels, spanned);
        }
    }
    int64_t instances = 0;
    for (int i = 0; i < ids_of(nodes).count; i++) {
        instances += document_get_node(im->other, ids_of(nodes).ids[i])->instance_count;
    }
    if (im->credit && json_measure(json_freeze(&im->scratch, im->credit)).depth + NODE_JSON_DEPTH >
                          DOCUMENT_MAX_JSON_DEPTH) {
        return refuse(error, "The extras of %s would be nested deeper than the limit of %d levels.",
                      im->other->name, DOCUMENT_MAX_JSON_DEPTH);
    }
    return check_depth(im->doc, parent, levels + 1, error) &&
           check_room_for(im->doc, ids_of(nodes).count + 1, instances, error);
}

static bool leads_somewhere(void *user, reference *found) {
    return fate_of(user, found->table, found->id) != NULL;
}

/* A view with no data of its own gets it through an extension, which must then come along. */
static bool check_data(import *im, GError **error) {
    walker visitor = {.memory = &im->scratch,
                      .user = im,
                      .reference = leads_somewhere,
                      .extension = drop_unknown_indices};
    for (int id = 0; id < model_count(im->other, TABLE_BUFFER_VIEWS); id++) {
        const view_entry *view = model_at(im->other, TABLE_BUFFER_VIEWS, id);
        if (im->fates[TABLE_BUFFER_VIEWS][id].is_taken && !view->bytes.data) {
            json *value = json_open(&im->scratch, view->base.source);
            const entry *buffer =
                model_at(im->other, TABLE_BUFFERS, json_index(json_get(value, "buffer")));
            walk_entry(&visitor, TABLE_BUFFER_VIEWS, value);
            walk_source(&visitor, TABLE_BUFFERS, buffer->source);
        }
        if (visitor.changed) {
            return refuse(error,
                          "%s cannot be imported: bufferViews[%d] has its data from an extension "
                          "that could not be kept right.",
                          im->other->name, id);
        }
    }
    return true;
}

static bool check_losses(const import *im, GError **error) {
    const GPtrArray *unknown = im->other->pinning_extensions;
    g_autoptr(GString) losses = g_string_new(NULL);
    for (guint i = 0; i < unknown->len; i++) {
        g_string_append_printf(losses, "%s%.100s", i > 0 ? ", " : "", (char *)unknown->pdata[i]);
    }
    if (losses->len > 0) {
        g_string_append(losses, ", whose indices could not be kept right");
    }
    if (im->clashes->len > 0) {
        g_string_append_printf(losses, "%s%s, which this scene cannot take beside its own",
                               losses->len > 0 ? ", and without " : "", im->clashes->str);
    }
    return losses->len == 0 || may_lose(im->doc, error, "%s is imported without %.1000s.",
                                        im->other->name, losses->str);
}

static int add_to_scene(import *im, int parent, GError **error) {
    document *doc = im->doc;
    const document *other = im->other;
    document_begin(doc, "Import");
    import_entry *record = move_entries(im);
    model_forget_names(doc);
    const char *dot = strrchr(other->name, '.');
    g_autofree char *name =
        g_strndup(other->name, dot ? (size_t)(dot - other->name) : strlen(other->name));
    node_entry *group = add_empty(doc, name, parent);
    const int id = group->base.id;
    group->credit = record->credit;
    record->end[TABLE_NODES] = id + 1;
    for (int moved = record->first[TABLE_NODES]; moved < id; moved++) {
        node_entry *node = model_at(doc, TABLE_NODES, moved);
        if (node->state.parent == DOCUMENT_NONE && !node->base.is_added) {
            attach(doc, node, id);
        }
    }
    return history_commit_growth(doc, error) ? id : DOCUMENT_NONE;
}

/* That an extension is kept would be untrue of one that is left out. */
static void pass_warnings_on(const import *im) {
    const GPtrArray *unknown = im->other->pinning_extensions;
    for (int i = 0; i < document_warning_count(im->other); i++) {
        const char *warning = document_warning(im->other, i);
        bool applies = true;
        for (guint k = 0; applies && k < unknown->len; k++) {
            applies = !strstr(warning, unknown->pdata[k]);
        }
        if (applies) {
            model_warn(im->doc, "%s", warning);
        }
    }
}

int document_import(document *doc, document *other, int parent, GError **error) {
import im = {.doc = doc, .other = other, .clashes = g_string_new(NULL) };
    for (table_id table = 0; table < table_count(); table++) {
        im.fates[table] = arena_alloc(&im.scratch, (size_t)model_count(other, table), sizeof(fate));
        for (int id = 0; id < model_count(other, table); id++) {
            im.fates[table][id].id = DOCUMENT_NONE;
        }
    }
    int group = DOCUMENT_NONE;
    if (check_source(other, error)) {
        find_shared(&im);
        choose_entries(&im);
        if (check_data(&im, error) && check_room(&im, parent, error) && check_losses(&im, error)) {
            group = add_to_scene(&im, parent, error);
        }
    }
    if (group != DOCUMENT_NONE) {
        pass_warnings_on(&im);
    }
    g_string_free(im.clashes, true);
    arena_clear(&im.scratch);
    document_free(other);
    return group;
}
