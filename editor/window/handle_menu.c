/* Shows the menu that a handle or a visualizer offers, as a GTK menu. */
#include "window/shell.h"

/* Its data is the command that chooses the item: "choose" and a label for each level. */
static void choose(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, shell *sh) {
    shell_run(sh, g_object_get_data(G_OBJECT(action), "words"));
}

typedef struct builder {
    shell *sh;
    GSimpleActionGroup *actions;
    int action_count;
    const char *words[HELVE_MAX_MENU_DEPTH + 2];
} builder;

static void append_choice(builder *b, GMenu *section, const helve_menu_item *item) {
    g_autofree char *name = g_strdup_printf("item%d", b->action_count++);
    g_autofree char *detailed = g_strconcat("handle.", name, NULL);
    g_autoptr(GSimpleAction) action =
        item->checked ? g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(TRUE))
                      : g_simple_action_new(name, NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, b->words);
    g_object_set_data_full(G_OBJECT(action), "words", g_strv_builder_end(words),
                           (GDestroyNotify)g_strfreev);
    g_simple_action_set_enabled(action, !item->disabled && item->action != 0);
    g_signal_connect(action, "activate", G_CALLBACK(choose), b->sh);
    g_action_map_add_action(G_ACTION_MAP(b->actions), G_ACTION(action));
    g_menu_append(section, item->label, detailed);
}

static GMenuModel *build(builder *b, const helve_menu_item *items, size_t count, int level) {
    GMenu *menu = g_menu_new();
    GMenu *section = actions_append_section(menu);
    for (const helve_menu_item *item = items; item < items + count; item++) {
        b->words[level] = item->label;
        b->words[level + 1] = NULL;
        if (!item->label) {
            section = actions_append_section(menu);
        } else if (item->submenu && !item->disabled) {
            g_autoptr(GMenuModel) submenu = build(b, item->submenu, item->submenu_count, level + 1);
            g_menu_append_submenu(section, item->label, submenu);
        } else {
            append_choice(b, section, item);
        }
    }
    return G_MENU_MODEL(menu);
}

void handle_menu_show(shell *sh, const helve_menu *offered) {
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    builder b = {sh, actions, 0, {"choose"}};
    g_autoptr(GMenuModel) menu = build(&b, offered->items, offered->count, 1);
    gtk_widget_insert_action_group(GTK_WIDGET(sh->window), "handle", G_ACTION_GROUP(actions));
    actions_pop_up(sh, menu, canvas_widget(sh->canvas), offered->hit.pointer_px.x,
                   offered->hit.pointer_px.y);
}
