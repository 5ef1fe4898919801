/* The list of shortcuts, and the About dialog. */
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

#define COLUMN_COUNT 3

typedef struct gesture_help {
    const char *label, *how;
} gesture_help;

static const gesture_help POINTER_HELP[] = {{"Select", "Click, or drag a box"},
                                            {"Add to the Selection", "Shift or Ctrl"},
                                            {"Box That Takes Away", "Shift and Ctrl"},
                                            {"Enter a Prop", "Double click"},
                                            {"Leave a Prop", "Esc, or click outside"},
                                            {"Fly", "Right button with W A S D Q E"},
                                            {"Orbit", "Right, middle or Alt drag; two fingers"},
                                            {"Pan", "Orbit with Shift"},
                                            {"Zoom", "Wheel; pinch; orbit with Ctrl"},
                                            {0}};

static const gesture_help DRAG_HELP[] = {
    {"Snap to Steps", "Ctrl"},         {"Slow Down", "Shift"},
    {"Give a Value", "Type it"},       {"Duplicate", "Alt, from the start"},
    {"Next Coordinate", "Tab"},        {"Confirm", "Enter, or click"},
    {"Cancel", "Esc, or right click"}, {0}};

static const gesture_help FIELD_HELP[] = {{"Calculate", "Type 2 m + 30 cm"},
                                          {"Scrub", "Drag sideways"},
                                          {"Nudge", "Up or Down"},
                                          {"Finer, Coarser", "Shift, Ctrl"},
                                          {0}};

static const gesture_help KEY_HELP[] = {
    {"Nudge the Selection", "Arrow keys"}, {"Menu", "F10"}, {0}};

static void append_heading(GtkWidget *column, const char *text) {
    GtkWidget *heading = text_label_new(text, "heading");
    g_object_set(heading, "margin-top", 14, "margin-bottom", 4, NULL);
    gtk_box_append(GTK_BOX(column), heading);
}

static void append_row(GtkWidget *column, const char *label, const char *how) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 18, NULL);
    GtkWidget *keys = gtk_label_new(how);
    gtk_widget_add_css_class(keys, "dim-label");
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0,
                                              "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(row), keys);
    gtk_box_append(GTK_BOX(column), row);
}

static void append_gestures(GtkWidget *column, const char *title, const gesture_help *rows) {
    append_heading(column, title);
    for (; rows->label; rows++) {
        append_row(column, rows->label, rows->how);
    }
}

static void append_menu(GtkWidget *column, const char *title) {
    int count = 0;
    for (const command *which = all_commands(); which->name; which++) {
        if (which->shortcut && g_str_has_prefix(which->menu, title)) {
            if (count++ == 0) {
                append_heading(column, title);
            }
            g_autofree char *keys = actions_shortcut_label(which);
            const char *slash = strchr(which->menu, '/');
            g_autofree char *label = which->is_choice && slash
                                         ? g_strdup_printf("%s: %s", slash + 1, which->label)
                                         : g_strdup(which->label);
            append_row(column, label, keys);
        }
    }
}

void help_show_shortcuts(shell *sh) {
    GtkWidget *page = box_new(GTK_ORIENTATION_HORIZONTAL, 40, NULL);
    g_object_set(page, "margin-start", 24, "margin-end", 24, "margin-bottom", 20, NULL);
    GtkWidget *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        columns[i] = box_new(GTK_ORIENTATION_VERTICAL, 5, NULL);
        gtk_box_append(GTK_BOX(page), columns[i]);
    }
    append_gestures(columns[0], "Pointer", POINTER_HELP);
    append_gestures(columns[0], "During a Drag", DRAG_HELP);
    append_gestures(columns[0], "In a Field", FIELD_HELP);
    append_gestures(columns[0], "In the Viewport", KEY_HELP);
    static const char *const menus[][2] = {{"Transform", "File"},
                                           {"Arrange", "Edit"},
                                           {"Select", "Add"},
                                           {"Animation", "View"},
                                           {"Help"}};
    for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
        for (int k = 0; k < 2 && menus[i][k]; k++) {
            append_menu(columns[1 + k], menus[i][k]);
        }
    }
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "propagate-natural-width", TRUE,
                     "propagate-natural-height", TRUE, NULL);
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "title", "Keyboard Shortcuts", "transient-for", sh->window,
                     "destroy-with-parent", TRUE, "child", scroller, NULL);
    gtk_window_set_titlebar(window, gtk_header_bar_new());
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    gtk_window_present(window);
}

void help_show_about(shell *sh) {
    gtk_show_about_dialog(sh->window, "program-name", "helve-edit", "version", EDITOR_VERSION,
                          "comments", "Lays out glTF scenes, and saves only what was edited.",
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}
