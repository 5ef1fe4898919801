/* The inspector's list of the custom properties of all that is selected. */
#include "document/markup.h"
#include "window/shell.h"
#include "window/widgets.h"
#include "workspace/properties.h"

#include <string.h>

#define MAX_ROWS 100

/* Rows are hidden and used again, since one that has the focus cannot be destroyed quietly. */
typedef struct extra_row {
    extras_list *list;
    GtkWidget *box, *name, *value;
} extra_row;

struct extras_list {
    shell *sh;
    GtkWidget *box;
    GtkSizeGroup *names;
    extra_row rows[MAX_ROWS];
    int row_count;
    /* A name that waits for its value, or NULL. It has a row, but is not in the scene yet. */
    char *added;
    uint64_t added_selection; /* the revision of the selection that it is for */
    guint source;
};

static const char *name_of(const extra_row *row) {
    return gtk_label_get_text(GTK_LABEL(row->name));
}

static void commit_value(GtkWidget *field G_GNUC_UNUSED, const char *text, void *user) {
    const extra_row *row = user;
    g_autofree char *json = document_is_json(text) ? g_strdup(text) : document_quote(text);
    SHELL_RUN(row->list->sh, "extra", name_of(row), json);
}

static void remove_row(const extra_row *row) {
    extras_list *list = row->list;
    shell_commit_field(list->sh);
    SHELL_RUN(list->sh, "remove-extra", name_of(row));
    if (g_strcmp0(list->added, name_of(row)) == 0) {
        g_clear_pointer(&list->added, g_free);
        gtk_widget_set_visible(row->box, FALSE);
    }
}

/* Not at once, since the field that was typed in is still giving the focus away. */
static gboolean ask_for_value(void *user) {
    extras_list *list = user;
    list->source = 0;
    inspector_refresh(list->sh->inspector);
    for (int i = 0; i < list->row_count; i++) {
        const extra_row *row = &list->rows[i];
        if (gtk_widget_get_visible(row->box) && g_strcmp0(list->added, name_of(row)) == 0) {
            gtk_widget_grab_focus(row->value);
        }
    }
    return G_SOURCE_REMOVE;
}

/* A name that the active node has already gives its value to the others. */
static void commit_new(GtkWidget *field G_GNUC_UNUSED, const char *text, void *user) {
    extras_list *list = user;
    const workspace *ws = list->sh->ed->ws;
    const int node = selection_active(&ws->selection);
    if (node == DOCUMENT_NONE) {
        return;
    }
    g_auto(GStrv) extras = document_extras(ws->doc, node);
    char **same = extras;
    while (*same && strcmp(*same, text) != 0) {
        same += 2;
    }
    if (*same) {
        SHELL_RUN(list->sh, "extra", text, same[1]);
        return;
    }
    g_free(list->added);
    list->added = g_strdup(text);
    list->added_selection = ws->selection.revision;
    if (!list->source) {
        list->source = g_idle_add_full(G_PRIORITY_HIGH, ask_for_value, list, NULL);
    }
}

static void append_row(extras_list *list) {
    extra_row *row = &list->rows[list->row_count++];
    *row = (extra_row){list, box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL),
                       text_label_new("", "dim-label"),
                       field_new(canvas_widget(list->sh->canvas), commit_value, row)};
    gtk_label_set_max_width_chars(GTK_LABEL(row->name), 14);
    gtk_size_group_add_widget(list->names, row->name);
    describe_widget(row->value, "A number, true, false, any JSON, or else text");
    GtkWidget *remove = icon_button_new("close", "Remove the Property");
    gtk_widget_add_css_class(remove, "small");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_row), row);
    gtk_box_append(GTK_BOX(row->box), row->name);
    gtk_box_append(GTK_BOX(row->box), row->value);
    gtk_box_append(GTK_BOX(row->box), remove);
    gtk_widget_insert_before(row->box, list->box, gtk_widget_get_last_child(list->box));
}

/* Text shows without its quotes if typing it so gives the same. Returns a new string. */
static char *as_typed(const char *json) {
    if (json[0] == '"' && !strchr(json, '\\')) {
        g_autofree char *text = g_strndup(json + 1, strlen(json) - 2);
        if (!document_is_json(text)) {
            return g_steal_pointer(&text);
        }
    }
    return g_strdelimit(g_strdup(json), "\r\n\t", ' ');
}

static void show_row(extras_list *list, int index, const char *name, const char *value) {
    if (index == list->row_count) {
        append_row(list);
    }
    const extra_row *row = &list->rows[index];
    label_show(row->name, name);
    field_show(row->value, value);
    const char *hint = g_strcmp0(list->added, name) == 0 ? "Its value" : "various";
    if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(row->value)), hint) != 0) {
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->value), hint);
    }
    gtk_widget_set_visible(row->box, TRUE);
}

void extras_refresh(extras_list *list, int node) {
    const workspace *ws = list->sh->ed->ws;
    gtk_widget_set_visible(list->box, node != DOCUMENT_NONE);
    if (list->added_selection != ws->selection.revision) {
        g_clear_pointer(&list->added, g_free);
    }
    if (node == DOCUMENT_NONE) {
        return;
    }
    g_auto(GStrv) extras = property_extras(ws);
    int count = 0;
    bool has_row = false; /* the name that waits for its value */
    for (char **each = extras; *each && count < MAX_ROWS; each += 2) {
        g_autofree char *text = as_typed(each[1]);
        show_row(list, count++, each[0], text);
        if (g_strcmp0(list->added, each[0]) == 0) {
            has_row = true;
            if (*each[1]) {
                g_clear_pointer(&list->added, g_free);
            }
        }
    }
    if (list->added && !has_row && count < MAX_ROWS) {
        show_row(list, count++, list->added, "");
    }
    for (; count < list->row_count; count++) {
        gtk_widget_set_visible(list->rows[count].box, FALSE);
    }
}

extras_list *extras_new(shell *sh, GtkWidget **widget) {
    extras_list *list = g_new0(extras_list, 1);
    list->sh = sh;
    list->names = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    list->box = box_new(GTK_ORIENTATION_VERTICAL, 5, NULL);
    gtk_widget_set_margin_top(list->box, 8);
    GtkWidget *adder = field_new(canvas_widget(sh->canvas), commit_new, list);
    gtk_entry_set_placeholder_text(GTK_ENTRY(adder), "Add a custom property");
    describe_widget(adder, "The Name of a New Custom Property");
    gtk_box_append(GTK_BOX(list->box), adder);
    *widget = list->box;
    return list;
}

void extras_free(extras_list *list) {
    g_clear_handle_id(&list->source, g_source_remove);
    g_object_unref(list->names);
    g_free(list->added);
    g_free(list);
}
