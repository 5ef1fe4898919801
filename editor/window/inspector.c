/* The active node's name and values. */
#include "tools/properties.h"
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

typedef struct property_row {
    shell *sh;
    const property *which;
    GtkWidget *label, *box;
    GtkWidget *fields[PROPERTY_MAX_NUMBERS];
    GtkWidget *swatch; /* in place of the fields, for a colour */
} property_row;

struct inspector {
    shell *sh;
    GtkWidget *grid, *placeholder, *name;
    GtkWidget *headings[PROPERTY_GROUP_COUNT];
    property_row *rows;
};

static const char *const TITLES[PROPERTY_GROUP_COUNT] = {NULL, "Light", "Camera"};

static void commit_name(GtkWidget *field G_GNUC_UNUSED, const char *text, void *sh) {
    SHELL_RUN(sh, "rename", text);
}

/* The row's other numbers keep their exact values, not those that their fields show. */
static void commit_number(GtkWidget *field, const char *text, void *user) {
    const property_row *row = user;
    const editor *ed = row->sh->ed;
    const int node = selection_active(&ed->selection);
    double values[PROPERTY_MAX_NUMBERS];
    if (node == DOCUMENT_NONE || !property_get(ed, row->which, node, values)) {
        return;
    }
    for (int i = 0; i < row->which->count; i++) {
        if (field == row->fields[i] && !field_parse_number(text, &values[i])) {
            g_autofree char *sentence = g_strdup_printf("“%s” is not a number.", text);
            notice_show(row->sh, sentence);
            return;
        }
    }
    shell_run_numbers(row->sh, "set", row->which->name, values, row->which->count);
}

static void commit_color(property_row *row) {
    GdkRGBA chosen;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(row->swatch), &chosen);
    const helve_color color = helve_color_from_srgb((uint32_t)lroundf(chosen.red * 255) << 16U |
                                                    (uint32_t)lroundf(chosen.green * 255) << 8U |
                                                    (uint32_t)lroundf(chosen.blue * 255));
    shell_run_numbers(row->sh, "set", row->which->name, (const double[]){color.r, color.g, color.b},
                      3);
}

/* IEC 61966-2-1. */
static float encode_srgb(double linear) {
    return (float)(linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055);
}

static void show_values(const property_row *row, const double *values) {
    if (!row->swatch) {
        for (int i = 0; i < row->which->count; i++) {
            field_show_number(row->fields[i], values[i]);
        }
        return;
    }
    const GdkRGBA color = {encode_srgb(values[0]), encode_srgb(values[1]), encode_srgb(values[2]),
                           1};
    GdkRGBA shown;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(row->swatch), &shown);
    if (!gdk_rgba_equal(&color, &shown)) {
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(row->swatch), &color);
    }
}

static void create_row(property_row *row) {
    static const char *const axes[PROPERTY_MAX_NUMBERS] = {"x", "y", "z"};
    row->label = g_object_new(GTK_TYPE_LABEL, "label", row->which->label, "xalign", 0.0,
                              "tooltip-text", row->which->hint, NULL);
    gtk_widget_add_css_class(row->label, "dim-label");
    row->box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    if (strcmp(row->which->name, "light.color") == 0) {
        row->swatch = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", "Light Colour", "modal", TRUE,
                                   "use-alpha", FALSE, "show-editor", TRUE, NULL);
        g_signal_connect_swapped(row->swatch, "color-set", G_CALLBACK(commit_color), row);
        gtk_box_append(GTK_BOX(row->box), row->swatch);
        return;
    }
    const int count = MIN(row->which->count, PROPERTY_MAX_NUMBERS);
    for (int i = 0; i < count; i++) {
        GtkWidget *field = field_new(canvas_widget(row->sh->canvas), commit_number, row);
        g_autofree char *name = g_strjoin(" ", row->which->label, count > 1 ? axes[i] : NULL, NULL);
        describe_widget(field, name);
        gtk_widget_set_tooltip_text(field, row->which->hint);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(field), 4);
        set_css_class(field, axes[i], count > 1);
        gtk_box_append(GTK_BOX(row->box), field);
        row->fields[i] = field;
    }
}

GtkWidget *inspector_create(shell *sh) {
    inspector *panel = g_new0(inspector, 1);
    sh->inspector = panel;
    panel->sh = sh;
    panel->rows = g_new0(property_row, property_count);
    panel->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 10, NULL);
    GtkGrid *grid = GTK_GRID(panel->grid);
    panel->name = field_new(canvas_widget(sh->canvas), commit_name, sh);
    describe_widget(panel->name, "Name");
    gtk_widget_set_margin_bottom(panel->name, 4);
    gtk_entry_set_placeholder_text(GTK_ENTRY(panel->name), "No name");
    int line = 0;
    gtk_grid_attach(grid, panel->name, 0, line++, 2, 1);
    for (size_t i = 0; i < property_count; i++) {
        const property_group group = properties[i].group;
        if (TITLES[group] && !panel->headings[group]) {
            panel->headings[group] = text_label_new(TITLES[group], "heading");
            gtk_widget_set_margin_top(panel->headings[group], 8);
            gtk_grid_attach(grid, panel->headings[group], 0, line++, 2, 1);
        }
        property_row *row = &panel->rows[i];
        *row = (property_row){.sh = sh, .which = &properties[i]};
        create_row(row);
        gtk_grid_attach(grid, row->label, 0, line, 1, 1);
        gtk_grid_attach(grid, row->box, 1, line++, 1, 1);
    }
    panel->placeholder = text_label_new("Select a node to see its values", "dim-label");
    g_object_set(panel->placeholder, "xalign", 0.5, "margin-top", 8, "margin-bottom", 8, NULL);
    GtkWidget *box = box_new(GTK_ORIENTATION_VERTICAL, 0, "panel");
    gtk_box_append(GTK_BOX(box), panel->grid);
    gtk_box_append(GTK_BOX(box), panel->placeholder);
    /* It scrolls only in a low window, which would otherwise grow when a light is selected. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL);
}

/* An edit of a shared light or camera changes other nodes too, which should be no surprise. */
static void show_heading(const inspector *panel, property_group group, int node) {
    const int users = components_count_users(
        panel->sh->ed, node, group == PROPERTY_LIGHT ? COMPONENT_LIGHT : COMPONENT_CAMERA);
    g_autofree char *shared = g_strdup_printf("%s, shared by %d nodes", TITLES[group], users);
    label_show(panel->headings[group], users > 1 ? shared : TITLES[group]);
}

void inspector_refresh(inspector *panel) {
    const editor *ed = panel->sh->ed;
    const int node = selection_active(&ed->selection);
    gtk_widget_set_visible(panel->grid, node != DOCUMENT_NONE);
    gtk_widget_set_visible(panel->placeholder, node == DOCUMENT_NONE);
    if (node == DOCUMENT_NONE) {
        return;
    }
    field_show(panel->name, document_get_node(ed->doc, node)->name);
    gtk_widget_set_sensitive(panel->grid, !editor_is_locked(ed, node));
    bool has_group[PROPERTY_GROUP_COUNT] = {false};
    for (size_t i = 0; i < property_count; i++) {
        const property_row *row = &panel->rows[i];
        double values[PROPERTY_MAX_NUMBERS] = {0};
        const bool present = property_get(ed, row->which, node, values);
        has_group[row->which->group] |= present;
        gtk_widget_set_visible(row->label, present);
        gtk_widget_set_visible(row->box, present);
        if (present) {
            show_values(row, values);
        }
    }
    for (int group = 0; group < PROPERTY_GROUP_COUNT; group++) {
        if (panel->headings[group]) {
            gtk_widget_set_visible(panel->headings[group], has_group[group]);
            show_heading(panel, (property_group)group, node);
        }
    }
}

void inspector_free(inspector *panel) {
    g_free(panel->rows);
    g_free(panel);
}
