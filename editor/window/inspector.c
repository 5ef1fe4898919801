/* The values of all that is selected. A number in which they differ is left blank. */
#include "window/shell.h"
#include "window/widgets.h"
#include "workspace/components.h"

#include <string.h>

typedef struct property_row {
    shell *sh;
    const property *which;
    GtkWidget *heading; /* if it is the first of its group */
    GtkWidget *label, *box;
    GtkWidget *fields[PROPERTY_MAX_NUMBERS];
    GtkWidget *swatch; /* in place of the fields, for a colour */
} property_row;

struct inspector {
    shell *sh;
    GtkWidget *grid, *placeholder, *name;
    extras_list *extras;
    property_row *rows;
    int row_count;
};

static void commit_name(GtkWidget *field G_GNUC_UNUSED, const char *text, void *sh) {
    SHELL_RUN(sh, "rename", text);
}

/* How the commands name a field's number. Returns a new string. */
static char *word_for(const property_row *row, const GtkWidget *field) {
    const int axis = field == row->fields[0] ? 0 : field == row->fields[1] ? 1 : 2;
    return row->which->count == 1 ? g_strdup(row->which->name)
                                  : g_strdup_printf("%s.%c", row->which->name, 'x' + axis);
}

static void commit_number(GtkWidget *field, const char *text, void *user) {
    const property_row *row = user;
    g_autofree char *word = word_for(row, field);
    double number = 0;
    if (field_parse_number(text, &number)) {
        shell_run_numbers(row->sh, "set", word, &number, 1);
    } else if (*text) {
        SHELL_RUN(row->sh, "set", word, text);
    }
}

static void nudge_number(GtkWidget *field, double steps, bool goes_on, void *user) {
    const property_row *row = user;
    g_autofree char *word = word_for(row, field);
    char amount[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(amount, sizeof amount, "%.12g",
                    row->which->quantity == HELVE_QUANTITY_ANGLE ? steps : steps / 10);
    SHELL_RUN(row->sh, "nudge", word, amount, goes_on ? "instead" : NULL);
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

static void show_values(const property_row *row, const double *values, const bool *differs) {
    if (!row->swatch) {
        for (int i = 0; i < PROPERTY_MAX_NUMBERS && row->fields[i]; i++) {
            if (differs[i]) {
                field_show(row->fields[i], "");
            } else {
                field_show_number(row->fields[i], values[i]);
            }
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
    if (row->which->is_color) {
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
        g_object_set(field, "max-width-chars", 4, "placeholder-text", "various", NULL);
        gtk_widget_add_css_class(field, "number");
        field_allow_nudging(field, nudge_number);
        set_css_class(field, axes[i], count > 1);
        gtk_box_append(GTK_BOX(row->box), field);
        row->fields[i] = field;
    }
}

GtkWidget *inspector_create(shell *sh) {
    inspector *panel = g_new0(inspector, 1);
    sh->inspector = panel;
    panel->sh = sh;
    const property *const *properties = all_properties();
    int count = 0;
    while (properties[count]) {
        count++;
    }
    panel->row_count = count;
    panel->rows = g_new0(property_row, (size_t)count);
    panel->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 10, NULL);
    GtkGrid *grid = GTK_GRID(panel->grid);
    panel->name = field_new(canvas_widget(sh->canvas), commit_name, sh);
    describe_widget(panel->name, "Name");
    gtk_widget_set_margin_bottom(panel->name, 4);
    gtk_entry_set_placeholder_text(GTK_ENTRY(panel->name), "No name");
    int line = 0;
    gtk_grid_attach(grid, panel->name, 0, line++, 2, 1);
    for (int i = 0; i < count; i++) {
        property_row *row = &panel->rows[i];
        *row = (property_row){.sh = sh, .which = properties[i]};
        const char *group = row->which->group;
        if (group && (i == 0 || g_strcmp0(group, properties[i - 1]->group) != 0)) {
            row->heading = text_label_new(group, "heading");
            gtk_widget_set_margin_top(row->heading, 8);
            gtk_grid_attach(grid, row->heading, 0, line++, 2, 1);
        }
        create_row(row);
        gtk_grid_attach(grid, row->label, 0, line, 1, 1);
        gtk_grid_attach(grid, row->box, 1, line++, 1, 1);
    }
    GtkWidget *extras = NULL;
    panel->extras = extras_new(sh, &extras);
    gtk_grid_attach(grid, extras, 0, line, 2, 1);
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
static void show_heading(const property_row *row, int node) {
    const workspace *ws = row->sh->ed->ws;
    const char *title = row->which->group;
    const bool is_light = strcmp(title, "Light") == 0;
    const int users =
        is_light || strcmp(title, "Camera") == 0 ? components_count_users(ws, node, is_light) : 1;
    g_autofree char *shared = g_strdup_printf("%s, shared by %d nodes", title, users);
    label_show(row->heading, users > 1 ? shared : title);
}

/* Returns false if nothing that is selected has the property. */
static bool refresh_row(const property_row *row) {
    workspace *ws = row->sh->ed->ws;
    const property *which = row->which;
    if ((which->set_keys != NULL) != workspace_has_sub_objects(ws)) {
        return false;
    }
    g_autoptr(GArray) keys = which->set_keys ? property_subjects(ws, which) : NULL;
    const document_ids subjects = keys ? ids_of(keys) : selection_nodes(&ws->selection);
    const bool is_crowd = subjects.count > PROPERTY_MAX_COMPARED;
    bool differs[PROPERTY_MAX_NUMBERS] = {is_crowd, is_crowd, is_crowd};
    property_value shown = {0};
    bool is_present = false;
    for (int i = subjects.count - 1; i >= (is_crowd ? subjects.count - 1 : 0); i--) {
        property_value value = {0};
        if (which->get(ws, which, subjects.ids[i], &value)) {
            value = property_without_noise(which, value);
            shown = is_present ? shown : value;
            is_present = true;
            for (int k = 0; k < PROPERTY_MAX_NUMBERS; k++) {
                differs[k] |= fabs(value.numbers[k] - shown.numbers[k]) >
                              1e-9 * fmax(1, fabs(shown.numbers[k]));
            }
        }
    }
    if (is_present) {
        show_values(row, shown.numbers, differs);
    }
    return is_present;
}

void inspector_refresh(inspector *panel) {
    const workspace *ws = panel->sh->ed->ws;
    const int node = selection_active(&ws->selection);
    gtk_widget_set_visible(panel->grid, node != DOCUMENT_NONE);
    gtk_widget_set_visible(panel->placeholder, node == DOCUMENT_NONE);
    if (node == DOCUMENT_NONE) {
        return;
    }
    field_show(panel->name, document_get_node(ws->doc, node)->name);
    gtk_widget_set_sensitive(panel->grid, !workspace_is_locked(ws, node));
    bool has_group = false;
    for (int i = panel->row_count - 1; i >= 0; i--) {
        const property_row *row = &panel->rows[i];
        const bool is_present = refresh_row(row);
        has_group |= is_present;
        gtk_widget_set_visible(row->label, is_present);
        gtk_widget_set_visible(row->box, is_present);
        if (row->heading) {
            gtk_widget_set_visible(row->heading, has_group);
            show_heading(row, node);
            has_group = false;
        }
    }
    extras_refresh(panel->extras, workspace_has_sub_objects(ws) ? DOCUMENT_NONE : node);
}

void inspector_free(inspector *panel) {
    extras_free(panel->extras);
    g_free(panel->rows);
    g_free(panel);
}
