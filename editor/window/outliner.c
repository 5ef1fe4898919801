/* The hierarchy, with search, hiding, locking, and reparenting by drag. */
#include "window/icons.h"
#include "window/row_model.h"
#include "window/widgets.h"

static const int INDENT_PX = 14;

/* Six rows. The inspector scrolls before the list gets lower. */
static const int MIN_HEIGHT_PX = 150;

/* Deeper rows, as a skeleton has, are indented no further, so that their names stay in view. */
static const int MAX_INDENTS = 10;

/* In a scene this small the top level starts expanded. */
static const int MAX_NODES_EXPANDED = 40;

struct outliner {
    shell *sh;
    GtkWidget *search, *scenes, *list;
    RowModel *model;
    GHashTable *expanded;
    GHashTable *holders; /* the ancestors of what is selected */
    GPtrArray *cells;
    GtkWidget *name_field; /* stands in for the label of `renamed` */
    struct cell *renamed;
    guint rename_source, scroll_source;
    bool just_revealed;
    double top_px; /* how far the list was scrolled before that */
    /* What the rows show. */
    uint64_t document, structure, selection, flags;
    bool refreshing;
};

/* The widgets of one row. GTK reuses them for other rows as the list scrolls. */
typedef struct cell {
    outliner *tree;
    GtkListItem *item;
    GtkWidget *box, *expander, *icon, *label, *lock, *eye;
} cell;

static int node_of(const cell *row) {
    const outline_row *found =
        row_model_row(row->tree->model, gtk_list_item_get_position(row->item));
    return found ? found->node : DOCUMENT_NONE;
}

static bool is_searching(const outliner *tree) {
    return *gtk_editable_get_text(GTK_EDITABLE(tree->search)) != '\0';
}

static void show_flag(GtkWidget *button, bool is_set, const char *set, const char *unset) {
    icon_set(gtk_button_get_child(GTK_BUTTON(button)), is_set ? set : unset);
    set_css_class(button, "idle", !is_set);
}

static void show_cell(cell *row) {
    const outliner *tree = row->tree;
    editor *ed = tree->sh->ed;
    const outline_row *found = row_model_row(tree->model, gtk_list_item_get_position(row->item));
    if (!found) {
        return;
    }
    const int node = found->node;
    const document_node *source = document_get_node(ed->ws->doc, node);
    const bool has_children = document_children(ed->ws->doc, node).count > 0;
    const bool expands = has_children && !is_searching(tree);
    gtk_widget_set_margin_start(row->expander, MIN(found->depth, MAX_INDENTS) * INDENT_PX);
    gtk_widget_set_opacity(row->expander, expands ? 0.6 : 0);
    gtk_widget_set_can_target(row->expander, expands);
    icon_set(gtk_button_get_child(GTK_BUTTON(row->expander)),
             node_set_has(tree->expanded, node) ? "expanded" : "collapsed");
    icon_set(row->icon, source->light != DOCUMENT_NONE    ? "light"
                        : source->camera != DOCUMENT_NONE ? "camera"
                        : source->mesh                    ? "mesh"
                        : has_children                    ? "group"
                                                          : "empty");
    g_autofree char *label = workspace_node_label(ed->ws, node);
    label_show(row->label, label);
    set_css_class(row->label, "active", node == selection_active(&ed->ws->selection));
    set_css_class(row->label, "holds",
                  expands && node_set_has(tree->holders, node) &&
                      !node_set_has(tree->expanded, node));
    set_css_class(row->label, "dim-label", !viewport_scene_is_visible(ed->ws->scene, node));
    show_flag(row->lock, node_set_has(ed->ws->locked, node), "locked", "unlocked");
    show_flag(row->eye, viewport_scene_is_hidden(ed->ws->scene, node), "hidden", "shown");
}

static void show_cells(outliner *tree) {
    for (guint i = 0; i < tree->cells->len; i++) {
        show_cell(tree->cells->pdata[i]);
    }
}

static void list_rows(outliner *tree) {
    const document *doc = tree->sh->ed->ws->doc;
    row_model_set_rows(tree->model,
                       is_searching(tree)
                           ? outline_search(doc, gtk_editable_get_text(GTK_EDITABLE(tree->search)))
                           : outline_tree(doc, tree->expanded));
    show_cells(tree);
}

static void set_expanded(outliner *tree, int node, bool expanded) {
    node_set_put(tree->expanded, node, expanded);
    list_rows(tree);
}

static void toggle_expanded(cell *row) {
    set_expanded(row->tree, node_of(row), !node_set_has(row->tree->expanded, node_of(row)));
}

static bool run_on_node(shell *sh, const char *name, int node) {
    g_autofree char *word = node != DOCUMENT_NONE ? node_word(sh->ed->ws, node) : NULL;
    return word && SHELL_RUN(sh, name, word);
}

static void toggle_lock(cell *row) {
    run_on_node(row->tree->sh, gtk_widget_has_css_class(row->lock, "idle") ? "lock" : "unlock",
                node_of(row));
}

static void toggle_eye(cell *row) {
    run_on_node(row->tree->sh, gtk_widget_has_css_class(row->eye, "idle") ? "hide" : "show",
                node_of(row));
}

/* Menus and drags act on the selection, so a row outside it takes its place first. */
static void include_in_selection(cell *row) {
    shell_commit_field(row->tree->sh);
    if (!selection_has(&row->tree->sh->ed->ws->selection, node_of(row))) {
        run_on_node(row->tree->sh, "select", node_of(row));
    }
}

static void show_row_menu(cell *row, int presses G_GNUC_UNUSED, double x, double y) {
    include_in_selection(row);
    actions_show_node_menu(row->tree->sh, row->box, x, y);
}

static GdkContentProvider *prepare_drag(cell *row) {
    include_in_selection(row);
    return gdk_content_provider_new_typed(row_model_get_type(), row->tree->model);
}

static void begin_drag(cell *row, GdkDrag *drag) {
    GtkWidget *label = gtk_label_new(gtk_label_get_text(GTK_LABEL(row->label)));
    gtk_widget_add_css_class(label, "dragged");
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), label);
}

static gboolean drop_on_row(cell *row) {
    shell *sh = row->tree->sh;
    const int node = node_of(row);
    return !selection_has(&sh->ed->ws->selection, node) && run_on_node(sh, "reparent", node);
}

static gboolean drop_below_rows(outliner *tree, const GValue *value G_GNUC_UNUSED, double x,
                                double y) {
    return gtk_widget_pick(tree->list, x, y, GTK_PICK_DEFAULT) == tree->list &&
           SHELL_RUN(tree->sh, "unparent");
}

static void accept_rows(GtkWidget *widget, GCallback drop, void *user) {
    GtkDropTarget *target = gtk_drop_target_new(row_model_get_type(), GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "drop", drop, user);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

static GtkWidget *append_button(cell *row, const char *description, void (*clicked)(cell *row)) {
    GtkWidget *button = icon_button_new("none", description);
    gtk_widget_set_focusable(button, FALSE);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), row);
    gtk_box_append(GTK_BOX(row->box), button);
    return button;
}

static void create_cell(outliner *tree, GtkListItem *item) {
    cell *row = g_new0(cell, 1);
    row->tree = tree;
    row->item = item;
    row->box = box_new(GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    row->expander = append_button(row, "Expand or Collapse", toggle_expanded);
    row->icon = icon_new("empty");
    gtk_widget_add_css_class(row->icon, "dim-label");
    row->label = text_label_new("", NULL);
    g_object_set(row->label, "hexpand", TRUE, "margin-start", 5, NULL);
    gtk_box_append(GTK_BOX(row->box), row->icon);
    gtk_box_append(GTK_BOX(row->box), row->label);
    row->lock = append_button(row, "Lock or Unlock", toggle_lock);
    row->eye = append_button(row, "Hide or Show", toggle_eye);

    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(click, "released", G_CALLBACK(show_row_menu), row);
    gtk_widget_add_controller(row->box, GTK_EVENT_CONTROLLER(click));
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare_drag), row);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(begin_drag), row);
    gtk_widget_add_controller(row->box, GTK_EVENT_CONTROLLER(source));
    accept_rows(row->box, G_CALLBACK(drop_on_row), row);

    g_object_set_data_full(G_OBJECT(item), "cell", row, g_free);
    gtk_list_item_set_child(item, row->box);
}

static void bind_cell(outliner *tree, GObject *item) {
    cell *row = g_object_get_data(item, "cell");
    g_ptr_array_add(tree->cells, row);
    show_cell(row);
}

static void stop_renaming(outliner *tree) {
    cell *row = g_steal_pointer(&tree->renamed);
    if (row) {
        if (gtk_widget_get_focus_child(tree->name_field)) {
            gtk_widget_grab_focus(canvas_widget(tree->sh->canvas));
        }
        gtk_box_remove(GTK_BOX(row->box), g_steal_pointer(&tree->name_field));
        gtk_widget_set_visible(row->label, TRUE);
    }
    g_clear_handle_id(&tree->rename_source, g_source_remove);
}

static gboolean stop_renaming_now(void *tree) {
    stop_renaming(tree);
    return G_SOURCE_REMOVE;
}

/* GTK is still moving the focus out of the field. */
static void stop_renaming_soon(outliner *tree) {
    if (!tree->rename_source) {
        tree->rename_source = g_idle_add_full(G_PRIORITY_HIGH, stop_renaming_now, tree, NULL);
    }
}

static void commit_name(GtkWidget *field G_GNUC_UNUSED, const char *text, void *sh) {
    SHELL_RUN(sh, "rename", text);
}

static void start_renaming(cell *row) {
    outliner *tree = row->tree;
    tree->renamed = row;
    tree->name_field = field_new(canvas_widget(tree->sh->canvas), commit_name, tree->sh);
    describe_widget(tree->name_field, "Name");
    field_show(tree->name_field, document_get_node(tree->sh->ed->ws->doc, node_of(row))->name);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(stop_renaming_soon), tree);
    gtk_widget_add_controller(tree->name_field, focus);
    gtk_widget_set_visible(row->label, FALSE);
    gtk_box_insert_child_after(GTK_BOX(row->box), tree->name_field, row->label);
    gtk_widget_grab_focus(tree->name_field);
}

static void unbind_cell(outliner *tree, GObject *item) {
    cell *row = g_object_get_data(item, "cell");
    if (row == tree->renamed) {
        stop_renaming(tree);
    }
    g_ptr_array_remove_fast(tree->cells, row);
}

static void frame_row(outliner *tree) {
    SHELL_RUN(tree->sh, "frame");
}

static gboolean expand_by_key(outliner *tree, guint key) {
    const int active = selection_active(&tree->sh->ed->ws->selection);
    if (tree->renamed || active == DOCUMENT_NONE || (key != GDK_KEY_Left && key != GDK_KEY_Right)) {
        return FALSE;
    }
    set_expanded(tree, active, key == GDK_KEY_Right);
    return TRUE;
}

static guint scroll_to_active(outliner *tree) {
    const guint position =
        row_model_find(tree->model, selection_active(&tree->sh->ed->ws->selection));
    if (position != GTK_INVALID_LIST_POSITION) {
        gtk_widget_activate_action(tree->list, "list.scroll-to-item", "u", position);
    }
    return position;
}

static gboolean scroll_again_now(void *user) {
    outliner *tree = user;
    tree->scroll_source = 0;
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(tree->list)),
                             tree->top_px);
    scroll_to_active(tree);
    return G_SOURCE_REMOVE;
}

/* The inspector grows for a light or a camera, and may cover the row that was just revealed. GTK
 * also shifts the rows then, which would take one that was clicked from under the pointer. */
static void scroll_again_soon(outliner *tree) {
    if (tree->just_revealed && !tree->scroll_source) {
        tree->scroll_source = g_idle_add(scroll_again_now, tree);
    }
    tree->just_revealed = false;
}

static void reveal_active(outliner *tree) {
    const editor *ed = tree->sh->ed;
    const int active = selection_active(&ed->ws->selection);
    if (active == DOCUMENT_NONE) {
        return;
    }
    if (outline_reveal(ed->ws->doc, tree->expanded, active)) {
        list_rows(tree);
    }
    tree->top_px =
        gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(tree->list)));
    const guint position = scroll_to_active(tree);
    tree->just_revealed = position != GTK_INVALID_LIST_POSITION;
    if (tree->just_revealed) {
        row_model_set_anchor(tree->model, tree->list, position);
    }
}

static void stop_search(outliner *tree) {
    gtk_editable_set_text(GTK_EDITABLE(tree->search), "");
    gtk_widget_grab_focus(canvas_widget(tree->sh->canvas));
    list_rows(tree);
    reveal_active(tree);
}

static void select_first_match(outliner *tree) {
    list_rows(tree);
    const outline_row *first = row_model_row(tree->model, 0);
    if (first && run_on_node(tree->sh, "select", first->node)) {
        gtk_widget_grab_focus(canvas_widget(tree->sh->canvas));
    }
}

static void choose_scene(outliner *tree) {
    if (!tree->refreshing) {
        g_autofree char *scene =
            g_strdup_printf("@%u", gtk_drop_down_get_selected(GTK_DROP_DOWN(tree->scenes)));
        SHELL_RUN(tree->sh, "scene", scene);
    }
}

static void start_document(outliner *tree) {
    const document *doc = tree->sh->ed->ws->doc;
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (int i = 0; i < document_scene_count(doc); i++) {
        gtk_string_list_take(names, document_scene_label(doc, i));
    }
    gtk_drop_down_set_model(GTK_DROP_DOWN(tree->scenes), G_LIST_MODEL(names));
    gtk_widget_set_visible(tree->scenes, document_scene_count(doc) > 1);
    g_hash_table_remove_all(tree->expanded);
    const document_ids roots = document_children(doc, DOCUMENT_NONE);
    if (roots.count == 1 || document_shown_nodes(doc).count <= MAX_NODES_EXPANDED) {
        for (int i = 0; i < roots.count; i++) {
            node_set_put(tree->expanded, roots.ids[i], true);
        }
    }
    gtk_editable_set_text(GTK_EDITABLE(tree->search), "");
}

static void find_holders(outliner *tree) {
    const workspace *ws = tree->sh->ed->ws;
    const document_ids nodes = selection_nodes(&ws->selection);
    g_hash_table_remove_all(tree->holders);
    for (int i = 0; i < nodes.count; i++) {
        for (int node = document_get_node(ws->doc, nodes.ids[i])->parent;
             node != DOCUMENT_NONE && !node_set_has(tree->holders, node);
             node = document_get_node(ws->doc, node)->parent) {
            node_set_put(tree->holders, node, true);
        }
    }
}

static bool catch_up(uint64_t *seen, uint64_t now) {
    const bool changed = *seen != now;
    *seen = now;
    return changed;
}

void outliner_refresh(outliner *tree) {
    const editor *ed = tree->sh->ed;
    tree->refreshing = true;
    const bool opened = catch_up(&tree->document, ed->ws->documents_opened);
    if (opened) {
        start_document(tree);
    }
    const bool rebuilt =
        catch_up(&tree->structure, document_get_revisions(ed->ws->doc).structure) || opened;
    if (rebuilt) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(tree->scenes),
                                   (guint)document_shown_scene(ed->ws->doc));
        list_rows(tree);
    }
    const bool selected_anew = catch_up(&tree->selection, ed->ws->selection.revision);
    const int active = selection_active(&ed->ws->selection);
    if (rebuilt && selected_anew && active != DOCUMENT_NONE && is_searching(tree) &&
        row_model_find(tree->model, active) == GTK_INVALID_LIST_POSITION) {
        gtk_editable_set_text(GTK_EDITABLE(tree->search), ""); /* it would hide what was added */
        list_rows(tree);
    }
    const bool reselected = selected_anew || rebuilt;
    if (reselected) {
        find_holders(tree);
    }
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(tree->model));
    if (reselected && count > 0) {
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(tree->model), 0, count);
        reveal_active(tree);
    }
    if (catch_up(&tree->flags, ed->ws->flags_revision) || reselected) {
        show_cells(tree);
    }
    tree->refreshing = false;
}

void outliner_find(outliner *tree) {
    gtk_widget_grab_focus(tree->search);
}

const char *outliner_search_text(const outliner *tree) {
    return gtk_editable_get_text(GTK_EDITABLE(tree->search));
}

void outliner_rename(outliner *tree) {
    const int active = selection_active(&tree->sh->ed->ws->selection);
    stop_renaming(tree);
    outliner_refresh(tree);
    if (is_searching(tree) && row_model_find(tree->model, active) == GTK_INVALID_LIST_POSITION) {
        stop_search(tree);
    }
    reveal_active(tree);
    for (guint i = 0; i < tree->cells->len && !tree->renamed; i++) {
        if (node_of(tree->cells->pdata[i]) == active) {
            start_renaming(tree->cells->pdata[i]);
        }
    }
}

static GtkWidget *create_list(outliner *tree) {
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(create_cell), tree);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cell), tree);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cell), tree);
    tree->model = row_model_new(tree->sh);
    tree->list = gtk_list_view_new(GTK_SELECTION_MODEL(tree->model), factory);
    gtk_widget_add_css_class(tree->list, "outliner");
    g_signal_connect_swapped(tree->list, "activate", G_CALLBACK(frame_row), tree);
    accept_rows(tree->list, G_CALLBACK(drop_below_rows), tree);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(expand_by_key), tree);
    gtk_widget_add_controller(tree->list, keys);
    GtkWidget *scrolled =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", tree->list, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "vexpand", TRUE, "min-content-height", MIN_HEIGHT_PX, NULL);
    g_signal_connect_swapped(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(tree->list)),
                             "notify::page-size", G_CALLBACK(scroll_again_soon), tree);
    return scrolled;
}

GtkWidget *outliner_create(shell *sh) {
    outliner *tree = g_new0(outliner, 1);
    sh->outliner = tree;
    tree->sh = sh;
    tree->expanded = node_set_new();
    tree->holders = node_set_new();
    tree->cells = g_ptr_array_new();
    tree->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Find a node", "hexpand",
                                TRUE, NULL);
    g_signal_connect_swapped(tree->search, "search-changed", G_CALLBACK(list_rows), tree);
    g_signal_connect_swapped(tree->search, "stop-search", G_CALLBACK(stop_search), tree);
    g_signal_connect_swapped(tree->search, "activate", G_CALLBACK(select_first_match), tree);
    tree->scenes = gtk_drop_down_new(NULL, NULL);
    describe_widget(tree->scenes, "The Scene Shown");
    g_signal_connect_swapped(tree->scenes, "notify::selected", G_CALLBACK(choose_scene), tree);

    GtkWidget *top = box_new(GTK_ORIENTATION_VERTICAL, 5, "finder");
    gtk_box_append(GTK_BOX(top), tree->search);
    gtk_box_append(GTK_BOX(top), tree->scenes);
    GtkWidget *panel = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(panel), top);
    gtk_box_append(GTK_BOX(panel), create_list(tree));
    return panel;
}

void outliner_free(outliner *tree) {
    g_signal_handlers_disconnect_by_data(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(tree->list)),
                                         tree);
    g_clear_handle_id(&tree->scroll_source, g_source_remove);
    gtk_list_view_set_model(GTK_LIST_VIEW(tree->list), NULL);
    g_signal_handlers_disconnect_by_data(tree->scenes, tree);
    g_hash_table_unref(tree->expanded);
    g_hash_table_unref(tree->holders);
    g_ptr_array_unref(tree->cells);
    g_free(tree);
}
