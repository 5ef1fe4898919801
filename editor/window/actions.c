/* A GTK action for each command that has a label, and the menus made from them. */
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

/* A choice shows as a radio item if its action's state equals its target, which is this. */
#define CHOSEN "chosen"

static char *action_name(const command *which) {
    return g_strdelimit(g_strdup(which->name), " ", '-');
}

static char *detailed_action_name(const command *which) {
    g_autofree char *name = action_name(which);
    return g_strconcat("editor.", name, which->is_choice ? "::" CHOSEN : NULL, NULL);
}

static char *accelerator_of(const command *which) {
    key_chord chord;
    if (!which->shortcut || !key_chord_parse(which->shortcut, &chord)) {
        return NULL;
    }
    if (chord.name[1] != '\0' && strcmp(chord.name, "space") != 0) {
        chord.name[0] = g_ascii_toupper(chord.name[0]); /* GDK spells "Delete" and "F2" */
    }
    return g_strconcat(chord.modifiers & KEY_CTRL ? "<Control>" : "",
                       chord.modifiers & KEY_SHIFT ? "<Shift>" : "",
                       chord.modifiers & KEY_ALT ? "<Alt>" : "", chord.name, NULL);
}

static void activate(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, shell *sh) {
    const command *which = command_named(g_object_get_data(G_OBJECT(action), "command"));
    shell_commit_field(sh);
    if (which->asks) {
        command_choose(sh->ed, which, NULL);
    } else {
        g_auto(GStrv) words = g_strsplit(which->name, " ", -1);
        shell_run(sh, (const char *const *)words);
    }
}

static GVariant *state_of(const editor *ed, const command *which) {
    const bool is_on = command_is_on(ed, which);
    return which->is_choice ? g_variant_new_string(is_on ? CHOSEN : "")
                            : g_variant_new_boolean(is_on);
}

void actions_install(shell *sh) {
    sh->actions = g_simple_action_group_new();
    for (const command *which = all_commands(); which->name; which++) {
        if (!which->label) {
            continue;
        }
        g_autofree char *name = action_name(which);
        g_autoptr(GSimpleAction) action =
            which->is_on
                ? g_simple_action_new_stateful(name,
                                               which->is_choice ? G_VARIANT_TYPE_STRING : NULL,
                                               state_of(sh->ed, which))
                : g_simple_action_new(name, NULL);
        g_object_set_data_full(G_OBJECT(action), "command", g_strdup(which->name), g_free);
        g_signal_connect(action, "activate", G_CALLBACK(activate), sh);
        g_action_map_add_action(G_ACTION_MAP(sh->actions), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(sh->window), "editor", G_ACTION_GROUP(sh->actions));
}

void actions_refresh(shell *sh) {
    for (const command *which = all_commands(); which->name; which++) {
        if (!which->label) {
            continue;
        }
        g_autofree char *name = action_name(which);
        GSimpleAction *action =
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(sh->actions), name));
        g_simple_action_set_enabled(action, !command_obstacle(sh->ed, which));
        if (which->is_on) {
            g_simple_action_set_state(action, state_of(sh->ed, which));
        }
    }
}

char *actions_shortcut_label(const command *which) {
    g_autofree char *accelerator = accelerator_of(which);
    guint key = 0;
    GdkModifierType modifiers = 0;
    return accelerator && gtk_accelerator_parse(accelerator, &key, &modifiers)
               ? gtk_accelerator_get_label(key, modifiers)
               : NULL;
}

void actions_bind(GtkWidget *button, const char *command_name) {
    const command *which = command_named(command_name);
    g_autofree char *action = detailed_action_name(which);
    g_autofree char *keys = actions_shortcut_label(which);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_focus_on_click(button, FALSE);
    describe_widget(button, which->label);
    if (keys) {
        g_autofree char *tooltip = g_strdup_printf("%s (%s)", which->label, keys);
        gtk_widget_set_tooltip_text(button, tooltip);
    }
}

GMenu *actions_append_section(GMenu *menu) {
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return section;
}

static void append_item(GMenu *section, const command *which) {
    g_autofree char *action = detailed_action_name(which);
    g_autofree char *accelerator = accelerator_of(which);
    g_autoptr(GMenuItem) item = g_menu_item_new(which->label, action);
    if (accelerator) {
        g_menu_item_set_attribute(item, "accel", "s", accelerator);
    }
    g_menu_append_item(section, item);
}

static void append_submenu(GMenu *section, const char *title) {
    const char *slash = strchr(title, '/');
    g_autoptr(GMenuModel) submenu = actions_menu(title);
    g_menu_append_submenu(section, slash ? slash + 1 : title, submenu);
}

GMenuModel *actions_menu(const char *title) {
    GMenu *menu = g_menu_new();
    GMenu *section = actions_append_section(menu);
    g_autoptr(GHashTable) submenus = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const command *which = all_commands(); which->name; which++) {
        if (!which->menu || !g_str_has_prefix(which->menu, title)) {
            continue;
        }
        const bool is_own = strcmp(which->menu, title) == 0;
        if (!is_own && !g_hash_table_add(submenus, g_strdup(which->menu))) {
            continue;
        }
        if (which->starts_section) {
            section = actions_append_section(menu);
        }
        if (is_own) {
            append_item(section, which);
        } else {
            append_submenu(section, which->menu);
        }
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *actions_main_menu(void) {
    GMenu *menu = g_menu_new();
    const char *last = "";
    for (const command *which = all_commands(); which->name; which++) {
        if (which->menu && !strchr(which->menu, '/') && strcmp(which->menu, last) != 0) {
            last = which->menu;
            append_submenu(menu, last);
        }
    }
    return G_MENU_MODEL(menu);
}

/* GTK would leave the focus inside the closed popover, where no key arrives. */
static void return_focus(shell *sh) {
    if (sh->ed->shell.user) { /* else the window is being destroyed */
        gtk_widget_grab_focus(canvas_widget(sh->canvas));
    }
}

void actions_adopt_popover(shell *sh, GtkPopover *popover) {
    gtk_popover_set_has_arrow(popover, FALSE);
    g_signal_connect_swapped(popover, "closed", G_CALLBACK(return_focus), sh);
}

static gboolean remove_popover(void *popover) {
    if (gtk_widget_get_parent(popover)) {
        gtk_widget_unparent(popover);
    }
    return G_SOURCE_REMOVE;
}

/* The chosen item is activated after the popover has closed, and needs it in its place. */
static void remove_popover_later(GtkWidget *popover) {
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, remove_popover, g_object_ref(popover), g_object_unref);
}

void actions_show_node_menu(shell *sh, GtkWidget *anchor, double x, double y) {
    static const char *const names[] = {"frame", "select-parent", "",      "duplicate", "rename",
                                        "group", "delete",        "",      "hide",      "lock",
                                        "",      "copy",          "paste", ""};
    g_autoptr(GMenu) menu = g_menu_new();
    GMenu *section = actions_append_section(menu);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (*names[i]) {
            append_item(section, command_named(names[i]));
        } else {
            section = actions_append_section(menu);
        }
    }
    append_submenu(section, "Arrange");
    append_submenu(section, "Add");
    actions_pop_up(sh, G_MENU_MODEL(menu), anchor, x, y);
}

void actions_pop_up(shell *sh, GMenuModel *menu, GtkWidget *anchor, double x, double y) {
    GtkWidget *content = gtk_window_get_child(sh->window);
    gtk_widget_translate_coordinates(anchor, content, x, y, &x, &y);
    GtkWidget *popover = gtk_popover_menu_new_from_model(menu);
    gtk_widget_set_parent(popover, content);
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    actions_adopt_popover(sh, GTK_POPOVER(popover));
    gtk_popover_set_pointing_to(
        GTK_POPOVER(popover),
        &(GdkRectangle){(int)helve_clamp(x, 0, gtk_widget_get_width(content)),
                        (int)helve_clamp(y, 0, gtk_widget_get_height(content)), 1, 1});
    g_signal_connect(popover, "closed", G_CALLBACK(remove_popover_later), NULL);
    gtk_popover_popup(GTK_POPOVER(popover));
}
