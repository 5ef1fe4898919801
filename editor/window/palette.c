/* A folder's models as thumbnails, to drag into the scene. */
#include "window/reading.h"
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

static const int THUMBNAIL_PX = 80;

/* Kits keep each model in a folder of its own, or in one for each format within that. */
static const int MAX_FOLDER_DEPTH = 2;
static const guint MAX_MODELS = 500;

struct palette {
    shell *sh;
    GtkWidget *box, *title, *tiles, *empty, *replace;
    char *folder;
    int pictured;  /* how many tiles have had their turn */
    reading model; /* of the next tile */
};

static const char *path_of(void *tile) {
    return g_object_get_data(tile, "path");
}

static GtkFlowBoxChild *tile_at(const palette *shelf, int index) {
    return gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(shelf->tiles), index);
}

static void read_next(palette *shelf);

static gboolean show_thumbnail(void *user) {
    palette *shelf = user;
    const reading *job = &shelf->model;
    GtkWidget *tile = GTK_WIDGET(tile_at(shelf, shelf->pictured++));
    if (job->scene) {
        g_autoptr(GdkTexture) picture =
            canvas_thumbnail(shelf->sh->canvas, job->scene, THUMBNAIL_PX);
        gtk_image_set_from_paintable(g_object_get_data(G_OBJECT(tile), "image"),
                                     (GdkPaintable *)picture);
    } else {
        gtk_widget_set_sensitive(tile, FALSE);
        gtk_widget_set_tooltip_text(tile, job->error->message);
    }
    reading_clear(&shelf->model);
    read_next(shelf);
    return G_SOURCE_REMOVE;
}

static void read_next(palette *shelf) {
    GtkFlowBoxChild *tile = tile_at(shelf, shelf->pictured);
    if (tile) {
        shelf->model = (reading){.path = g_strdup(path_of(tile)),
                                 .depth = READ_FOR_DRAWING,
                                 .done = show_thumbnail,
                                 .user = shelf,
                                 .priority = G_PRIORITY_DEFAULT_IDLE};
        reading_start(&shelf->model);
    } else {
        canvas_end_thumbnails(shelf->sh->canvas);
    }
}

static void put_at(shell *sh, const char *path, double x_px, double y_px) {
    gtk_widget_grab_focus(canvas_widget(sh->canvas));
    shell_feed(sh, (editor_input){.type = INPUT_MOVE, .position_px = {x_px, y_px}});
    SHELL_RUN(sh, "put", path);
}

static gboolean drop_model(shell *sh, const GValue *value, double x_px, double y_px) {
    put_at(sh, gtk_string_object_get_string(g_value_get_object(value)), x_px, y_px);
    return TRUE;
}

static void put_in_middle(shell *sh, GtkFlowBoxChild *tile) {
    put_at(sh, path_of(tile), sh->ed->ws->size_px.x / 2, sh->ed->ws->size_px.y / 2);
}

static GtkFlowBoxChild *chosen_tile(const palette *shelf) {
    g_autoptr(GList) chosen = gtk_flow_box_get_selected_children(GTK_FLOW_BOX(shelf->tiles));
    return chosen ? chosen->data : NULL;
}

static void replace_selection(palette *shelf) {
    gtk_widget_grab_focus(canvas_widget(shelf->sh->canvas));
    SHELL_RUN(shelf->sh, "replace-from", path_of(chosen_tile(shelf)));
}

void palette_refresh(palette *shelf) {
    gtk_widget_set_sensitive(shelf->replace,
                             chosen_tile(shelf) &&
                                 !command_obstacle(shelf->sh->ed, command_named("replace-from")));
}

/* The picture hangs beside the pointer, so that it does not hide where the model will go. */
static void begin_drag(GtkImage *image, GdkDrag *drag) {
    if (gtk_image_get_paintable(image)) {
        GtkWidget *icon = gtk_image_new_from_paintable(gtk_image_get_paintable(image));
        gtk_image_set_pixel_size(GTK_IMAGE(icon), THUMBNAIL_PX / 2);
        gdk_drag_set_hotspot(drag, -12, -12);
        gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), icon);
    }
}

static void append_tile(palette *shelf, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place = g_filename_display_name(path + strlen(shelf->folder) + 1);
    *strrchr(name, '.') = '\0';
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_PX, NULL);
    GtkWidget *label = text_label_new(name, "caption");
    g_object_set(label, "xalign", 0.5, "max-width-chars", 1, NULL);
    GtkWidget *face = box_new(GTK_ORIENTATION_VERTICAL, 2, NULL);
    gtk_box_append(GTK_BOX(face), image);
    gtk_box_append(GTK_BOX(face), label);
    GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", face, NULL);
    describe_widget(tile, place);
    g_object_set_data_full(G_OBJECT(tile), "path", g_strdup(path), g_free);
    g_object_set_data(G_OBJECT(tile), "image", image);

    g_autoptr(GtkStringObject) dragged = gtk_string_object_new(path);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, dragged);
    GtkEventController *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(begin_drag), image);
    gtk_widget_add_controller(tile, source);
    gtk_flow_box_append(GTK_FLOW_BOX(shelf->tiles), tile);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void find_models(const char *folder, int depth, GPtrArray *paths) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = listing ? g_dir_read_name(listing) : NULL;
         name && paths->len <= MAX_MODELS; name = g_dir_read_name(listing)) {
        g_autofree char *path = name[0] != '.' ? g_build_filename(folder, name, NULL) : NULL;
        if (path && document_has_scene_suffix(name) && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        } else if (path && depth < MAX_FOLDER_DEPTH) {
            find_models(path, depth + 1, paths);
        }
    }
}

static void open_folder(palette *shelf, const char *folder) {
    reading_clear(&shelf->model);
    while (tile_at(shelf, 0)) {
        gtk_flow_box_remove(GTK_FLOW_BOX(shelf->tiles), GTK_WIDGET(tile_at(shelf, 0)));
    }
    g_free(shelf->folder);
    shelf->folder = g_canonicalize_filename(folder, NULL);
    g_autofree char *name = g_filename_display_basename(shelf->folder);
    label_show(shelf->title, name);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    find_models(shelf->folder, 0, paths);
    g_ptr_array_sort(paths, by_name);
    for (guint i = 0; i < MIN(paths->len, MAX_MODELS); i++) {
        append_tile(shelf, paths->pdata[i]);
    }
    if (paths->len > MAX_MODELS) {
        notice_warn(shelf->sh, "That folder has more models than the palette shows.");
    }
    gtk_widget_set_visible(shelf->empty, paths->len == 0);
    shelf->pictured = 0;
    read_next(shelf);
}

void palette_show(palette *shelf, const char *folder) {
    if (folder && !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        g_autofree char *name = g_filename_display_name(folder);
        g_autofree char *sentence = g_strdup_printf("“%s” is no folder.", name);
        notice_show(shelf->sh, sentence);
        return;
    }
    gtk_widget_set_visible(shelf->box, folder || !gtk_widget_get_visible(shelf->box));
    if (folder || !shelf->folder) {
        g_autofree char *usual = files_model_folder(shelf->sh);
        open_folder(shelf, folder ? folder : usual);
    }
}

static void choose_folder(shell *sh) {
    files_choose_for(sh, command_named("palette"));
}

GtkWidget *palette_create(shell *sh) {
    palette *shelf = g_new0(palette, 1);
    sh->palette = shelf;
    shelf->sh = sh;
    shelf->title = text_label_new("", NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(shelf->title), 1);
    GtkWidget *folder =
        g_object_new(GTK_TYPE_BUTTON, "child", shelf->title, "focus-on-click", FALSE, NULL);
    describe_widget(folder, "Choose a Folder of Models");
    g_signal_connect_swapped(folder, "clicked", G_CALLBACK(choose_folder), sh);
    shelf->empty = g_object_new(GTK_TYPE_LABEL, "label", "No models here.\nChoose a folder above.",
                                "justify", GTK_JUSTIFY_CENTER, "sensitive", FALSE, NULL);
    shelf->tiles = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", 2,
                                "max-children-per-line", 2, "activate-on-single-click", FALSE,
                                "valign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(shelf->tiles, "child-activated", G_CALLBACK(put_in_middle), sh);
    g_signal_connect_swapped(shelf->tiles, "selected-children-changed", G_CALLBACK(palette_refresh),
                             shelf);
    shelf->replace =
        g_object_new(GTK_TYPE_BUTTON, "label", "Replace Selection", "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(shelf->replace, "clicked", G_CALLBACK(replace_selection), shelf);

    GtkBox *column = GTK_BOX(box_new(GTK_ORIENTATION_VERTICAL, 6, "palette"));
    gtk_box_append(column, folder);
    gtk_box_append(column, shelf->empty);
    gtk_box_append(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", shelf->tiles, "vexpand",
                                        TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_box_append(column, shelf->replace);
    shelf->box = g_object_new(GTK_TYPE_BOX, "visible", FALSE, "hexpand", FALSE, NULL);
    gtk_box_append(GTK_BOX(shelf->box), GTK_WIDGET(column));
    gtk_box_append(GTK_BOX(shelf->box), gtk_separator_new(GTK_ORIENTATION_VERTICAL));

    GtkDropTarget *target = gtk_drop_target_new(GTK_TYPE_STRING_OBJECT, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_model), sh);
    gtk_widget_add_controller(canvas_widget(sh->canvas), GTK_EVENT_CONTROLLER(target));
    return shelf->box;
}

void palette_free(palette *shelf) {
    reading_clear(&shelf->model);
    g_signal_handlers_disconnect_by_data(shelf->tiles, shelf);
    g_free(shelf->folder);
    g_free(shelf);
}
