/* What the window does for the commands that it may have to ask about, or that are its alone. */
#include "viewport/measure.h"
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

#define ROW_FIELD_COUNT 4

/* The form for a row of copies. */
typedef struct row_form {
    shell *sh;
    GtkWidget *fields[ROW_FIELD_COUNT];
} row_form;

static void answer_row(GtkWindow *dialog, int response, row_form *form) {
    const char *words[ROW_FIELD_COUNT + 2] = {"array"};
    for (int i = 0; i < ROW_FIELD_COUNT; i++) {
        words[1 + i] = gtk_editable_get_text(GTK_EDITABLE(form->fields[i]));
    }
    if (response != GTK_RESPONSE_ACCEPT || shell_run(form->sh, words)) {
        gtk_window_destroy(dialog);
    }
}

/* At that distance each copy touches the one before. */
static double width_of_selection(const workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < nodes.count; i++) {
        const helve_bounds box = viewport_world_box(ws->scene, nodes.ids[i]);
        least = fmin(least, box.min.x);
        most = fmax(most, box.max.x);
    }
    return most > least ? most - least : 1;
}

static void ask_for_row(shell *sh) {
    static const char *const labels[ROW_FIELD_COUNT] = {"Copies", "Step along X", "Step along Y",
                                                        "Step along Z"};
    char width[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(width, sizeof width, "%.7g", width_of_selection(sh->ed->ws));
    const char *const texts[ROW_FIELD_COUNT] = {"4", width, "0", "0"};
    GtkDialog *dialog = g_object_new(GTK_TYPE_DIALOG, "title", "Row of Copies", "transient-for",
                                     sh->window, "modal", TRUE, "destroy-with-parent", TRUE,
                                     "resizable", FALSE, "use-header-bar", TRUE, NULL);
    row_form *form = g_new0(row_form, 1);
    form->sh = sh;
    g_object_set_data_full(G_OBJECT(dialog), "form", form, g_free);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "panel");
    for (int i = 0; i < ROW_FIELD_COUNT; i++) {
        form->fields[i] = g_object_new(GTK_TYPE_ENTRY, "text", texts[i], "activates-default", TRUE,
                                       "hexpand", TRUE, NULL);
        describe_widget(form->fields[i], labels[i]);
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", labels[i], "xalign", 0.0, NULL),
                        0, i, 1, 1);
        gtk_grid_attach(grid, form->fields[i], 1, i, 1, 1);
    }
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)), GTK_WIDGET(grid));
    gtk_dialog_add_buttons(dialog, "_Cancel", GTK_RESPONSE_CANCEL, "_Add", GTK_RESPONSE_ACCEPT,
                           NULL);
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    g_signal_connect(dialog, "response", G_CALLBACK(answer_row), form);
    gtk_widget_grab_focus(form->fields[0]);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void ask_new(shell *sh) {
    files_leave_document(sh, GOAL_NEW, NULL);
}

static void ask_quit(shell *sh) {
    files_leave_document(sh, GOAL_QUIT, NULL);
}

static void ask_open(shell *sh) {
    files_choose(sh, LOAD_OPEN);
}

static void ask_import(shell *sh) {
    files_choose(sh, LOAD_IMPORT);
}

static void ask_import_child(shell *sh) {
    files_choose(sh, LOAD_IMPORT_CHILD);
}

static void ask_save(shell *sh) {
    files_save(sh, false);
}

static void ask_save_as(shell *sh) {
    files_save(sh, true);
}

static void ask_rename(shell *sh) {
    gtk_widget_set_visible(sh->sidebar, TRUE);
    outliner_rename(sh->outliner);
}

static void ask_find(shell *sh) {
    gtk_widget_set_visible(sh->sidebar, TRUE);
    outliner_find(sh->outliner);
}

static void select_matches(shell *sh) {
    const char *text = outliner_search_text(sh->outliner);
    SHELL_RUN(sh, "select-all", *text && gtk_widget_get_visible(sh->sidebar) ? text : NULL);
}

static void switch_sidebar(shell *sh) {
    gtk_widget_set_visible(sh->sidebar, !gtk_widget_get_visible(sh->sidebar));
}

static void switch_theme(shell *sh G_GNUC_UNUSED) {
    theme_switch();
}

static const struct {
    const char *name;
    void (*ask)(shell *sh);
} ASKERS[] = {{"new", ask_new},
              {"quit", ask_quit},
              {"open", ask_open},
              {"import", ask_import},
              {"import-child", ask_import_child},
              {"save", ask_save},
              {"save-as", ask_save_as},
              {"rename", ask_rename},
              {"find", ask_find},
              {"select-all", select_matches},
              {"paste", clipboard_paste},
              {"array", ask_for_row},
              {"sidebar", switch_sidebar},
              {"dark", switch_theme},
              {"shortcuts", help_show_shortcuts},
              {"about", help_show_about}};

void shell_ask(void *user, const command *asking, const char *argument) {
    shell *sh = user;
    for (size_t i = 0; i < G_N_ELEMENTS(ASKERS); i++) {
        if (strcmp(asking->name, ASKERS[i].name) == 0) {
            ASKERS[i].ask(sh);
            return;
        }
    }
    if (strcmp(asking->name, "palette") == 0) {
        palette_show(sh->palette, argument);
    } else {
        files_choose_for(sh, asking);
    }
}
