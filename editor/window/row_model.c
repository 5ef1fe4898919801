#include "window/row_model.h"

/* GObject's macros require this name. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
struct _RowModel {
    GObject parent;
    shell *sh;
    GArray *rows;
    bool anchoring;        /* the list is not listened to meanwhile */
    uint64_t own_revision; /* of the last selection that was made in the list */
};

static GType get_item_type(GListModel *list G_GNUC_UNUSED) {
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *list) {
    return ROW_MODEL(list)->rows->len;
}

/* A row's widget reads what it shows from the editor, so an item holds nothing. */
static void *get_item(GListModel *list, guint position) {
    return position < get_n_items(list) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void init_list(GListModelInterface *list) {
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *selection_model, guint position) {
    const RowModel *model = ROW_MODEL(selection_model);
    const outline_row *row = row_model_row(model, position);
    return row && selection_has(&model->sh->ed->ws->selection, row->node);
}

static void add_word(GStrvBuilder *words, const editor *ed, int node) {
    g_autofree char *word = node_word(ed->ws, node);
    g_strv_builder_add(words, word);
}

/* A mask of all rows replaces the selection, also of nodes that have no row at present. */
static gboolean set_selection(GtkSelectionModel *selection_model, GtkBitset *selected,
                              GtkBitset *mask) {
    RowModel *model = ROW_MODEL(selection_model);
    if (model->anchoring) {
        return TRUE;
    }
    const editor *ed = model->sh->ed;
    g_autoptr(GHashTable) dropped = node_set_new();
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < model->rows->len; i++) {
        const outline_row *row = row_model_row(model, i);
        if (row && gtk_bitset_contains(mask, i) && gtk_bitset_contains(selected, i)) {
            g_array_append_vals(added, &row->node, 1);
        } else if (row && gtk_bitset_contains(mask, i) &&
                   selection_has(&ed->ws->selection, row->node)) {
            node_set_put(dropped, row->node, true);
        }
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "select");
    const document_ids before = selection_nodes(&ed->ws->selection);
    for (int i = 0; i < before.count && gtk_bitset_get_size(mask) < model->rows->len; i++) {
        if (!node_set_has(dropped, before.ids[i])) {
            add_word(builder, ed, before.ids[i]);
        }
    }
    for (guint i = 0; i < added->len; i++) {
        add_word(builder, ed, g_array_index(added, int, i));
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    const bool done = words[1] ? shell_run(model->sh, (const char *const *)words)
                               : SHELL_RUN(model->sh, "select", "none");
    model->own_revision = ed->ws->selection.revision;
    return done;
}

static void init_selection(GtkSelectionModelInterface *selection_model) {
    selection_model->is_selected = is_selected;
    selection_model->set_selection = set_selection;
}

/* The cast from an integer is inside GLib's macro. */
/* NOLINTNEXTLINE(performance-no-int-to-ptr) */
G_DEFINE_TYPE_WITH_CODE(RowModel, row_model, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, init_selection))

static void finalize(GObject *object) {
    g_array_unref(ROW_MODEL(object)->rows);
    G_OBJECT_CLASS(row_model_parent_class)->finalize(object);
}

static void row_model_class_init(RowModelClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void row_model_init(RowModel *model) {
    model->rows = g_array_new(FALSE, FALSE, sizeof(outline_row));
}

RowModel *row_model_new(shell *sh) {
    RowModel *model = g_object_new(row_model_get_type(), NULL);
    model->sh = sh;
    return model;
}

static bool is_same_row(const GArray *a, guint in_a, const GArray *b, guint in_b) {
    return g_array_index(a, outline_row, in_a).node == g_array_index(b, outline_row, in_b).node;
}

void row_model_set_rows(RowModel *model, GArray *rows) {
    g_autoptr(GArray) old = model->rows;
    const guint shorter = MIN(old->len, rows->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && is_same_row(old, head, rows, head)) {
        head++;
    }
    while (head + tail < shorter &&
           is_same_row(old, old->len - 1 - tail, rows, rows->len - 1 - tail)) {
        tail++;
    }
    model->rows = rows;
    if (head + tail < MAX(old->len, rows->len)) {
        g_list_model_items_changed(G_LIST_MODEL(model), head, old->len - head - tail,
                                   rows->len - head - tail);
    }
}

const outline_row *row_model_row(const RowModel *model, guint position) {
    const outline_row *row =
        position < model->rows->len ? &g_array_index(model->rows, outline_row, position) : NULL;
    return row && document_get_node(model->sh->ed->ws->doc, row->node) ? row : NULL;
}

guint row_model_find(const RowModel *model, int node) {
    for (guint i = 0; i < model->rows->len; i++) {
        if (g_array_index(model->rows, outline_row, i).node == node) {
            return i;
        }
    }
    return GTK_INVALID_LIST_POSITION;
}

/* GTK moves a list's anchor only when it selects a row, so it is asked to, and then ignored. */
void row_model_set_anchor(RowModel *model, GtkWidget *list, guint position) {
    if (model->own_revision != model->sh->ed->ws->selection.revision) {
        model->anchoring = true;
        gtk_widget_activate_action(list, "list.select-item", "(ubb)", position, FALSE, FALSE);
        model->anchoring = false;
    }
}
