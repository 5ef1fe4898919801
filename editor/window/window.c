/* Puts the window together, and runs it. */
#include "window/window.h"

#include "window/shell.h"
#include "window/widgets.h"

#include <glib-unix.h>
#include <signal.h>

static const int DEFAULT_WIDTH_PX = 1280;
static const int DEFAULT_HEIGHT_PX = 800;
static const int SIDEBAR_WIDTH_PX = 336;

void shell_commit_field(shell *sh) {
    if (GTK_IS_TEXT(gtk_window_get_focus(sh->window))) {
        gtk_widget_grab_focus(canvas_widget(sh->canvas));
    }
}

void shell_call_soon(GSourceFunc function, void *user) {
    g_idle_add_full(G_PRIORITY_DEFAULT, function, user, NULL);
}

void shell_fail_to_start(shell *sh, const char *sentence) {
    /* Someone who started from a desktop icon has no terminal on which to read why. */
    if (!sh->script && g_getenv("GIO_LAUNCHED_DESKTOP_FILE")) {
        notice_show(sh, sentence);
    } else {
        fprintf(stderr, "helve-edit: %s\n", sentence);
        sh->status = EXIT_FAILURE;
    }
}

static gboolean refresh(void *user) {
    shell *sh = user;
    sh->refresh_source = 0;
    shell_try_start(sh);
    const bool changed = sh->shown_frame != sh->ed->frames;
    sh->shown_frame = sh->ed->frames;
    canvas_refresh(sh->canvas, changed);
    if (changed) {
        actions_refresh(sh);
        header_refresh(sh);
        toolbar_refresh(sh->toolbar);
        time_bar_refresh(sh->time_bar);
        outliner_refresh(sh->outliner);
        inspector_refresh(sh->inspector);
        palette_refresh(sh->palette);
        clipboard_refresh(sh);
        status_refresh(sh);
        notices_refresh(sh);
        recovery_refresh(sh->recovery);
    }
    return G_SOURCE_REMOVE;
}

/* Waits for the input that has arrived, but not for GTK to draw. */
static void schedule_refresh(void *user) {
    shell *sh = user;
    if (!sh->refresh_source) {
        sh->refresh_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, sh, NULL);
    }
}

static void show_menu(void *user, helve_vec2 position_px) {
    shell *sh = user;
    const helve_menu *offered = helve_get_menu(sh->ed->ws->helve);
    if (offered) {
        handle_menu_show(sh, offered);
    } else {
        actions_show_node_menu(sh, canvas_widget(sh->canvas), position_px.x, position_px.y);
    }
}

void shell_try_start(shell *sh) {
    if (sh->started || sh->awaits_file || sh->status != EXIT_SUCCESS ||
        !canvas_has_size(sh->canvas)) {
        return;
    }
    sh->started = true;
    if (!sh->ed->ws->pointer.has_position) {
        shell_feed(sh, (editor_input){.type = INPUT_LEAVE}); /* it may be anywhere */
    }
    if (document_file_path(sh->ed->ws->doc)) {
        SHELL_RUN(sh, "view", "home"); /* it may have opened before the viewport had its size */
    }
    recovery_offer(sh->recovery);
    if (sh->script) {
        playing_start(sh);
    }
}

static gboolean request_close(shell *sh) {
    workspace_cancel_gesture(sh->ed->ws);
    shell_commit_field(sh);
    files_leave_document(sh, GOAL_QUIT, NULL);
    return TRUE;
}

static gboolean terminate(void *user) {
    shell *sh = user;
    sh->status = EXIT_FAILURE;
    return G_SOURCE_CONTINUE;
}

static GtkWidget *create_work_area(shell *sh) {
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, NULL);
    GtkWidget *holder = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(holder), canvas_create(sh));
    gtk_overlay_set_child(GTK_OVERLAY(overlay), holder);
    sh->notices =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "margin-bottom", 12, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), sh->notices);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), loading_create(sh));

    GtkWidget *column = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(column), toolbar_create(sh));
    gtk_box_append(GTK_BOX(column), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(column), overlay);
    gtk_box_append(GTK_BOX(column), time_bar_create(sh));
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    gtk_box_append(GTK_BOX(row), palette_create(sh));
    gtk_box_append(GTK_BOX(row), column);
    return row;
}

static GtkWidget *create_content(shell *sh) {
    GtkWidget *work_area = create_work_area(sh);
    sh->sidebar = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_widget_set_size_request(sh->sidebar, SIDEBAR_WIDTH_PX, -1);
    gtk_box_append(GTK_BOX(sh->sidebar), outliner_create(sh));
    gtk_box_append(GTK_BOX(sh->sidebar), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(sh->sidebar), inspector_create(sh));

    GtkWidget *content = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_PANED, "start-child", work_area, "end-child", sh->sidebar,
                                "resize-end-child", FALSE, "shrink-start-child", FALSE,
                                "shrink-end-child", FALSE, "vexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(content), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(content), status_create(sh));
    return content;
}

static void create_window(shell *sh) {
    theme_install();
    sh->window = GTK_WINDOW(gtk_window_new());
    gtk_window_set_default_size(sh->window, DEFAULT_WIDTH_PX, DEFAULT_HEIGHT_PX);
    gtk_window_set_icon_name(sh->window, "helve-edit");
    sh->closing = g_cancellable_new();
    sh->flying = flying_new(sh);
    actions_install(sh);
    files_install(sh);
    gtk_window_set_titlebar(sh->window, header_create(sh));
    gtk_window_set_child(sh->window, create_content(sh));
    events_install(sh);
    g_signal_connect_swapped(sh->window, "close-request", G_CALLBACK(request_close), sh);
    sh->recovery = recovery_new(sh);
    sh->ed->shell = (editor_shell){sh, schedule_refresh, shell_ask, show_menu};
    refresh(sh);
    gtk_window_set_focus(sh->window, canvas_widget(sh->canvas));
    gtk_window_present(sh->window);
}

static void destroy_window(shell *sh) {
    files_await_save(sh);
    gtk_window_set_focus(sh->window, NULL);
    workspace_cancel_gesture(sh->ed->ws);
    sh->ed->shell = (editor_shell){0};
    recovery_free(sh->recovery, sh->edits_given_up);
    g_cancellable_cancel(sh->closing);
    loading_free(sh->loading);
    palette_free(sh->palette);
    outliner_free(sh->outliner);
    g_signal_handlers_disconnect_by_data(gtk_recent_manager_get_default(), sh);
    g_signal_handlers_disconnect_by_data(sh->window, sh);
    gtk_window_destroy(sh->window);
    g_clear_handle_id(&sh->refresh_source, g_source_remove);
    g_clear_handle_id(&sh->rest_source, g_source_remove);
    g_clear_handle_id(&sh->script_source_id, g_source_remove);
    canvas_free(sh->canvas);
    inspector_free(sh->inspector);
    g_free(sh->toolbar);
    time_bar_free(sh->time_bar);
    flying_free(sh->flying);
    g_free(sh->model_folder);
    g_bytes_unref(sh->shared_copy);
    g_object_unref(sh->closing);
    g_object_unref(sh->actions);
    g_object_unref(sh->recent_menu);
}

bool window_connect(void) {
    g_set_application_name("helve-edit");
    return gtk_init_check();
}

int window_run(editor *ed, const char *path, script_source *script) {
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    shell sh = {.ed = ed, .script = script, .awaits_file = path != NULL};
    create_window(&sh);
    if (path) {
        loading_start(sh.loading, path, LOAD_OPEN);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_unix_signal_add(endings[i], terminate, &sh);
    }
    while (!ed->ws->quitting && sh.status == EXIT_SUCCESS) {
        g_main_context_iteration(NULL, TRUE);
    }
    destroy_window(&sh);
    while (g_source_remove_by_user_data(&sh)) {
    }
    return sh.script_failed ? EXIT_FAILURE : sh.status;
}
