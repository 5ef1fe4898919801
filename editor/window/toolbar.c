/* The header bar, and the toolbar above the viewport. */
#include "window/icons.h"
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

#define STEP_COUNT 3

struct toolbar {
    shell *sh;
    GtkWidget *space_label, *pivot_label, *steps_label;
    GtkWidget *steps[STEP_COUNT];
};

GtkWidget *toolbar_command_button(const char *name, bool has_frame) {
    GtkWidget *button =
        g_object_new(command_named(name)->is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child",
                     icon_new(name), "has-frame", has_frame, NULL);
    actions_bind(button, name);
    return button;
}

/* Takes the menu, which may be NULL. */
static GtkWidget *menu_button(shell *sh, GtkWidget *child, GMenuModel *menu,
                              const char *description) {
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", child, "menu-model", menu,
                                     "focus-on-click", FALSE, NULL);
    gtk_widget_set_focus_on_click(gtk_widget_get_first_child(button), FALSE);
    describe_widget(button, description);
    if (menu) {
        actions_adopt_popover(sh, gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)));
        g_object_unref(menu);
    }
    return button;
}

static GtkWidget *linked(GtkWidget *first, GtkWidget *second) {
    GtkWidget *box = box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked");
    gtk_box_append(GTK_BOX(box), first);
    gtk_box_append(GTK_BOX(box), second);
    return box;
}

static GtkWidget *text_button(const char *text, const char *command_name) {
    GtkWidget *button = gtk_button_new_with_label(text);
    actions_bind(button, command_name);
    return button;
}

GtkWidget *header_create(shell *sh) {
    GtkHeaderBar *header = GTK_HEADER_BAR(gtk_header_bar_new());
    GtkWidget *titles = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    sh->title = text_label_new("", "title");
    sh->subtitle = text_label_new("", "subtitle");
    g_object_set(sh->title, "xalign", 0.5, NULL);
    g_object_set(sh->subtitle, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
    gtk_widget_set_valign(titles, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(titles), sh->title);
    gtk_box_append(GTK_BOX(titles), sh->subtitle);
    gtk_header_bar_set_title_widget(header, titles);

    GtkWidget *recent = menu_button(sh, icon_new("expanded"),
                                    G_MENU_MODEL(g_object_ref(sh->recent_menu)), "Recent Files");
    gtk_header_bar_pack_start(header, linked(text_button("Open", "open"), recent));
    gtk_header_bar_pack_start(header, menu_button(sh, icon_new("add"), actions_menu("Add"), "Add"));
    gtk_header_bar_pack_start(
        header, linked(toolbar_command_button("undo", true), toolbar_command_button("redo", true)));
    gtk_header_bar_pack_start(header, toolbar_command_button("palette", true));
    gtk_header_bar_pack_start(
        header, menu_button(sh, icon_new("arrange"), actions_menu("Arrange"), "Arrange"));
    GtkWidget *main_menu = menu_button(sh, icon_new("menu"), actions_main_menu(), "Main Menu");
    gtk_widget_set_halign(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(main_menu))),
                          GTK_ALIGN_END);
    gtk_menu_button_set_primary(GTK_MENU_BUTTON(main_menu), TRUE);
    gtk_header_bar_pack_end(header, main_menu);
    gtk_header_bar_pack_end(header, text_button("Save", "save"));
    return GTK_WIDGET(header);
}

void header_refresh(shell *sh) {
    const document *doc = sh->ed->ws->doc;
    g_autofree char *title =
        g_strconcat(document_is_modified(doc) ? "• " : "", document_name(doc), NULL);
    g_autofree char *whole = g_strconcat(title, " – helve-edit", NULL);
    const char *path = document_file_path(doc);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_autofree char *place = path ? g_filename_display_name(folder) : g_strdup("");
    if (g_strcmp0(whole, gtk_window_get_title(sh->window)) != 0) {
        gtk_window_set_title(sh->window, whole);
    }
    label_show(sh->title, title);
    label_show(sh->subtitle, place);
    gtk_widget_set_visible(sh->subtitle, path != NULL);
}

static void read_steps(const editor *ed, double steps[STEP_COUNT]) {
    const helve_settings *settings = helve_get_settings(ed->ws->helve);
    steps[0] = settings->snap_distance;
    steps[1] = settings->snap_deg;
    steps[2] = settings->snap_scale;
}

static void commit_step(GtkWidget *field, const char *text, void *user) {
    toolbar *bar = user;
    double steps[STEP_COUNT];
    read_steps(bar->sh->ed, steps);
    for (int i = 0; i < STEP_COUNT; i++) {
        if (field == bar->steps[i] && field_parse_number(text, &steps[i])) {
            shell_run_numbers(bar->sh, "steps", NULL, steps, STEP_COUNT);
        }
    }
}

static GtkWidget *create_steps_popover(toolbar *bar) {
    static const char *const labels[STEP_COUNT] = {"Distance", "Degrees", "Scale"};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "panel");
    GtkWidget *from_origin = gtk_check_button_new_with_label(command_named("snap grid")->label);
    actions_bind(from_origin, "snap grid");
    for (int i = 0; i < STEP_COUNT; i++) {
        bar->steps[i] = field_new(from_origin, commit_step, bar);
        describe_widget(bar->steps[i], "The step; 0 turns it off");
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", labels[i], "xalign", 0.0, NULL),
                        0, i, 1, 1);
        gtk_grid_attach(grid, bar->steps[i], 1, i, 1, 1);
    }
    gtk_grid_attach(grid, from_origin, 0, STEP_COUNT, 2, 1);
    GtkPopover *popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
    actions_adopt_popover(bar->sh, popover);
    return GTK_WIDGET(popover);
}

GtkWidget *toolbar_choice_button(shell *sh, const char *icon, GtkWidget **label, GMenuModel *menu,
                                 const char *description) {
    GtkWidget *face = box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    if (icon) {
        gtk_box_append(GTK_BOX(face), icon_new(icon));
    }
    *label = gtk_label_new("");
    gtk_box_append(GTK_BOX(face), *label);
    gtk_box_append(GTK_BOX(face), icon_new("expanded"));
    GtkWidget *button = menu_button(sh, face, menu, description);
    gtk_menu_button_set_has_frame(GTK_MENU_BUTTON(button), FALSE);
    gtk_widget_add_css_class(button, "named");
    return button;
}

/* "|" is a separator. */
static void append_buttons(GtkBox *box, const char *names) {
    g_auto(GStrv) each = g_strsplit(names, ",", -1);
    for (char **name = each; *name; name++) {
        gtk_box_append(box, strcmp(*name, "|") == 0 ? gtk_separator_new(GTK_ORIENTATION_VERTICAL)
                                                    : toolbar_command_button(*name, false));
    }
}

GtkWidget *toolbar_create(shell *sh) {
    toolbar *bar = g_new0(toolbar, 1);
    sh->toolbar = bar;
    bar->sh = sh;
    GtkBox *box = GTK_BOX(wrapping_row_new("tools"));
    append_buttons(box, "mode translate,mode rotate,mode scale,mode all,mode bounds,|");
    gtk_box_append(box,
                   toolbar_choice_button(sh, "space", &bar->space_label,
                                         actions_menu("Transform/Space"), "Where the Axes Point"));
    gtk_box_append(box, toolbar_choice_button(sh, "pivot", &bar->pivot_label,
                                              actions_menu("Transform/Pivot"),
                                              "What to Turn and Scale About"));
    append_buttons(box, "|,snap steps");
    GtkWidget *steps = toolbar_choice_button(sh, NULL, &bar->steps_label, NULL, "Snapping Steps");
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(steps), create_steps_popover(bar));
    gtk_box_append(box, steps);
    append_buttons(box, "snap features,snap base,snap guides,snap vertices,snap surfaces,snap "
                        "normals,|,ruler,keyframe");
    gtk_box_append(box, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    append_buttons(box, "own-lights,frame,look-through,orthographic");
    return GTK_WIDGET(box);
}

static void show_choice(const editor *ed, GtkWidget *label, const char *menu) {
    for (const command *which = all_commands(); which->name; which++) {
        if (g_strcmp0(which->menu, menu) == 0 && command_is_on(ed, which)) {
            label_show(label, which->label);
        }
    }
}

void toolbar_refresh(toolbar *bar) {
    const editor *ed = bar->sh->ed;
    show_choice(ed, bar->space_label, "Transform/Space");
    show_choice(ed, bar->pivot_label, "Transform/Pivot");
    double steps[STEP_COUNT];
    read_steps(ed, steps);
    for (int i = 0; i < STEP_COUNT; i++) {
        field_show_number(bar->steps[i], steps[i]);
    }
    const bool turns = ed->ws->transform.modes == HELVE_MODE_ROTATE;
    const int shown = ed->ws->transform.modes == HELVE_MODE_SCALE ? 2 : turns;
    g_autofree char *text =
        g_strconcat(document_format_number(steps[shown]).text, turns ? "°" : "", NULL);
    label_show(bar->steps_label, steps[shown] > 0 ? text : "Off");
}
