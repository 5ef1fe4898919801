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

static node_entry *add_group(import *im, int parent) {
    const char *file = im->other->name;
    const char *dot = strrchr(file, '.');
    g_autofree char *stem = g_strndup(file, dot ? (size_t)(dot - file) : strlen(file));
    /* A model often has its file's name, which is no reason to number the first import. */
    const char *name = im->doc->has_first_rules ? NULL : unused_name(im->doc, stem);
    import_entry *record = move_entries(im);
    model_forget_names(im->doc);
    node_entry *group = add_empty(im->doc, name ? "" : stem, parent);
    group->state.name = name ? name : group->state.name;
    group->credit = record->credit;
    record->end[TABLE_NODES] = group->base.id + 1;
    return group;
}

static void name_pasted_roots(import *im) {
    const document_ids roots = document_children(im->other, DOCUMENT_NONE);
    for (int i = 0; i < roots.count; i++) {
        node_entry *root = model_at(im->other, TABLE_NODES, roots.ids[i]);
        root->state.name = unused_name(im->doc, root->state.name);
        root->base.ever_touched = true;
    }
}

/* Returns the new empty, or the pasted roots; NULL on failure. */
static GArray *add_to_scene(import *im, int parent, GError **error) {
    document *doc = im->doc;
    g_autoptr(GArray) tops = g_array_new(false, false, sizeof(int));
    document_begin(doc, im->is_paste ? "Paste" : "Import");
    const int first = model_count(doc, TABLE_NODES);
    if (im->is_paste) {
        name_pasted_roots(im);
        move_entries(im);
        model_forget_names(doc);
    } else {
        parent = add_group(im, parent)->base.id;
        append_id(&tops, parent);
    }
    for (int id = first; id < model_count(doc, TABLE_NODES) && id != parent; id++) {
        node_entry *node = model_at(doc, TABLE_NODES, id);
        if (node->state.parent != DOCUMENT_NONE || node->base.is_added) {
            continue;
        }
        attach(doc, node, parent);
        if (im->is_paste) {
            append_id(&tops, id);
            node->credit = holds_credit(json_open(&im->scratch, node->base.source))
                               ? node->base.source
                               : node->credit;
        }
    }
    return history_commit_growth(doc, error) ? g_steal_pointer(&tops) : NULL;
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

static GArray *take_in(document *doc, document *other, int parent, bool is_paste, GError **error) {
import im = {.doc = doc, .other = other, .is_paste = is_paste, .clashes = g_string_new(NULL) };
    for (table_id table = 0; table < table_count(); table++) {
        im.fates[table] = arena_alloc(&im.scratch, (size_t)model_count(other, table), sizeof(fate));
        for (int id = 0; id < model_count(other, table); id++) {
            im.fates[table][id].id = DOCUMENT_NONE;
        }
    }
    GArray *tops = NULL;
    if (check_source(other, error)) {
        find_shared(&im);
        choose_entries(&im);
        if (check_data(&im, error) && check_room(&im, parent, error) && check_losses(&im, error)) {
            tops = add_to_scene(&im, parent, error);
        }
    }
    if (tops) {
        pass_warnings_on(&im);
    }
    g_string_free(im.clashes, true);
    arena_clear(&im.scratch);
    document_free(other);
    return tops;
}

int document_import(document *doc, document *other, int parent, GError **error) {
    g_autoptr(GArray) tops = take_in(doc, other, parent, false, error);
    return tops ? ids_of(tops).ids[0] : DOCUMENT_NONE;
}

GArray *document_paste(document *doc, document *other, GError **error) {
    return take_in(doc, other, DOCUMENT_NONE, true, error);
}
