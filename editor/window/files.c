/* Choosing files, saving, and the questions that keep edits from being lost. */
#include "window/shell.h"

#include <string.h>

static const guint MAX_RECENT_FILES = 10;

/* A save on its way through the questions, and what follows it. */
typedef struct errand {
    shell *sh;
    uint64_t document; /* which one it is about, by the count of those opened */
    char *save_path;   /* NULL until it is known */
    bool overwrite, embed, embedding_decided;
    file_goal goal;
    char *goal_path;
    writing *writing;
    bool repeats; /* saving was asked for again while it was being written */
} errand;

static void clear_errand(void *data) {
    errand *task = data;
    g_free(task->save_path);
    g_free(task->goal_path);
}

static void release_errand(void *task) {
    g_rc_box_release_full(task, clear_errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(errand, release_errand)

static errand *errand_new(shell *sh, file_goal goal, const char *goal_path) {
    errand *task = g_rc_box_new0(errand);
    *task = (errand){.sh = sh,
                     .document = sh->ed->ws->documents_opened,
                     .save_path = g_strdup(document_file_path(sh->ed->ws->doc)),
                     .goal = goal,
                     .goal_path = g_strdup(goal_path)};
    return task;
}

static void reach_goal(const errand *task) {
    shell *sh = task->sh;
    if (task->goal == GOAL_NEW) {
        loading_cancel(sh->loading);
        SHELL_RUN(sh, "new");
    } else if (task->goal == GOAL_QUIT) {
        sh->edits_given_up = true;
        sh->ed->ws->quitting = true; /* not as a command: a recording's window should stay open */
    } else if (task->goal != GOAL_NOTHING) {
        loading_start(sh->loading, task->goal_path,
                      task->goal == GOAL_OPEN ? LOAD_OPEN : LOAD_RECOVER);
    }
}

static void ask_about(errand *task, question asked) {
    asked.user = g_rc_box_acquire(task);
    asked.free_user = release_errand;
    question_ask(task->sh, &asked);
}

static char *scene_folder(const shell *sh) {
    const char *path = document_file_path(sh->ed->ws->doc);
    return path ? g_path_get_dirname(path) : g_get_current_dir();
}

char *files_model_folder(const shell *sh) {
    return sh->model_folder ? g_strdup(sh->model_folder) : scene_folder(sh);
}

static void remember_folder(shell *sh, const char *model_path) {
    g_free(sh->model_folder);
    sh->model_folder = g_path_get_dirname(model_path);
}

/* What a chooser is for. */
typedef enum sought {
    SOUGHT_SAVE,
    SOUGHT_SCENE,
    SOUGHT_MODEL,
    SOUGHT_SOUND,
    SOUGHT_FOLDER
} sought;

static GtkFileChooser *chooser_new(shell *sh, const char *title, sought kind, const char *accept) {
    const GtkFileChooserAction action = kind == SOUGHT_SAVE ? GTK_FILE_CHOOSER_ACTION_SAVE
                                        : kind == SOUGHT_FOLDER
                                            ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                            : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(title, sh->window, action, accept, "_Cancel"));
    if (kind != SOUGHT_FOLDER) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        gtk_file_filter_set_name(filter, kind == SOUGHT_SOUND ? "MP3 sounds" : "glTF scenes");
        gtk_file_filter_add_suffix(filter, kind == SOUGHT_SOUND ? "mp3" : "gltf");
        if (kind != SOUGHT_SOUND) {
            gtk_file_filter_add_suffix(filter, "glb");
        }
        gtk_file_chooser_add_filter(chooser, filter);
    }
    g_autofree char *folder_path = kind <= SOUGHT_SCENE ? scene_folder(sh) : files_model_folder(sh);
    g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    return chooser;
}

static char *local_path(shell *sh, GFile *file) {
    char *path = file ? g_file_get_path(file) : NULL;
    if (file && !path) {
        notice_show(sh, "Only files on this computer can be used.");
    }
    return path;
}

/* Frees the chooser. Returns a new string, or NULL. */
static char *take_choice(shell *sh, GtkFileChooser *chooser, int response) {
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_object_unref(chooser);
    return local_path(sh, file);
}

static void continue_saving(errand *task);

static void save_as_chosen(GtkFileChooser *chooser, int response, errand *user) {
    g_autoptr(errand) task = user;
    g_autofree char *path = take_choice(task->sh, chooser, response);
    if (!path) {
        return;
    }
    /* The chooser has asked about replacing the name as typed, and no other. */
    g_autofree char *completed = g_strconcat(path, ".gltf", NULL);
    const bool complete = !document_has_scene_suffix(path) &&
                          !g_file_test(path, G_FILE_TEST_EXISTS) &&
                          !g_file_test(completed, G_FILE_TEST_EXISTS);
    g_free(task->save_path);
    task->save_path = g_strdup(complete ? completed : path);
    task->overwrite = true;
    continue_saving(task);
}

static void choose_save_path(errand *task) {
    GtkFileChooser *chooser = chooser_new(task->sh, "Save As", SOUGHT_SAVE, "_Save");
    const char *name = document_name(task->sh->ed->ws->doc);
    g_autofree char *suggested =
        g_strconcat(name, document_has_scene_suffix(name) ? "" : ".gltf", NULL);
    gtk_file_chooser_set_current_name(chooser, suggested);
    g_signal_connect(chooser, "response", G_CALLBACK(save_as_chosen), g_rc_box_acquire(task));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void answer_embedding(shell *sh G_GNUC_UNUSED, int button, void *user) {
    errand *task = user;
    if (button > 0) {
        task->embedding_decided = true;
        task->embed = button == 1;
        continue_saving(task);
    }
}

static void answer_overwriting(shell *sh G_GNUC_UNUSED, int button, void *user) {
    errand *task = user;
    if (button == 1) {
        task->overwrite = true;
        continue_saving(task);
    } else if (button == 2) {
        choose_save_path(task);
    }
}

static bool ask_about_embedding(errand *task) {
    g_auto(GStrv) outside = document_outside_files(task->sh->ed->ws->doc, task->save_path);
    if (!outside || !outside[0]) {
        return false;
    }
    g_autofree char *paths = g_strjoinv("\n", outside);
    g_autofree char *list = g_utf8_make_valid(paths, -1);
    g_autofree char *body =
        g_strconcat("Anyone who gets the scene would get these files too:\n\n", list, NULL);
    ask_about(task, (question){"Embed files from outside the scene’s folder?",
                               body,
                               {"_Cancel", "_Embed", "_Leave Outside"},
                               .answer = answer_embedding});
    return true;
}

static void report_failure(errand *task, const GError *error) {
    if (!g_error_matches(error, DOCUMENT_ERROR, DOCUMENT_ERROR_CHANGED_ON_DISK)) {
        notice_show(task->sh, error->message);
        return;
    }
    g_autofree char *heading = g_strdup_printf("“%s” was changed by another program",
                                               document_name(task->sh->ed->ws->doc));
    ask_about(task, (question){heading,
                               "Overwriting it loses that program’s changes.",
                               {"_Cancel", "_Overwrite", "_Save As…"},
                               .destructive = 1,
                               .answer = answer_overwriting});
}

static void note_save(const errand *task) {
    const char *words[5] = {"save", task->save_path};
    int count = 2;
    if (task->overwrite) {
        words[count++] = "overwrite";
    }
    if (task->embed) {
        words[count] = "embed";
    }
    editor_note_command(task->sh->ed, words);
}

static void end_saving(document_write *write, void *user) {
    g_autoptr(errand) task = user;
    shell *sh = task->sh;
    sh->saving = NULL;
    status_refresh(sh);
    g_autoptr(GError) error = NULL;
    if (!document_end_write(sh->ed->ws->doc, write, &error)) {
        report_failure(task, error);
        return;
    }
    note_save(task);
    notices_clear(sh); /* one may say that an earlier try failed */
    files_remember(sh);
    /* The user may have gone on editing. */
    if (task->repeats && document_is_modified(sh->ed->ws->doc)) {
        g_autoptr(errand) next = errand_new(sh, task->goal, task->goal_path);
        continue_saving(next);
    } else if (task->goal != GOAL_NOTHING) {
        files_leave_document(sh, task->goal, task->goal_path);
    }
}

void files_await_save(shell *sh) {
    while (sh->saving) {
        writing_wait(sh->saving->writing);
    }
}

static void continue_saving(errand *task) {
    shell *sh = task->sh;
    files_await_save(sh);
    if (task->document != sh->ed->ws->documents_opened) {
        notice_show(sh, "Nothing was saved, since another scene has opened meanwhile.");
        return;
    }
    if (!task->save_path) {
        choose_save_path(task);
        return;
    }
    if (!task->embedding_decided && ask_about_embedding(task)) {
        return;
    }
    workspace_cancel_gesture(sh->ed->ws);
    const document_save_options options = {task->overwrite, task->embed};
    g_autoptr(GError) error = NULL;
    document_write *write = document_begin_save(sh->ed->ws->doc, task->save_path, &options, &error);
    if (!write) {
        report_failure(task, error);
        return;
    }
    sh->saving = g_rc_box_acquire(task);
    task->writing = writing_start(write, end_saving, task);
    status_refresh(sh);
    if (sh->ed->journal.write) { /* a recording must have the save before any later edit */
        files_await_save(sh);
    }
}

void files_save(shell *sh, bool under_new_name) {
    if (sh->saving && !under_new_name) {
        sh->saving->repeats = true;
        return;
    }
    g_autoptr(errand) task = errand_new(sh, GOAL_NOTHING, NULL);
    (under_new_name ? choose_save_path : continue_saving)(task);
}

static void answer_unsaved(shell *sh G_GNUC_UNUSED, int button, void *task) {
    if (button == 1) {
        reach_goal(task);
    } else if (button == 2) {
        continue_saving(task);
    }
}

void files_leave_document(shell *sh, file_goal goal, const char *path) {
    if (sh->saving) {
        sh->saving->goal = goal;
        g_free(sh->saving->goal_path);
        sh->saving->goal_path = g_strdup(path);
        return;
    }
    g_autoptr(errand) task = errand_new(sh, goal, path);
    if (!document_is_modified(sh->ed->ws->doc)) {
        reach_goal(task);
        return;
    }
    g_autofree char *heading =
        g_strdup_printf("Save changes to “%s”?", document_name(sh->ed->ws->doc));
    ask_about(task, (question){heading,
                               "Edits that are not saved will be lost.",
                               {"_Cancel", "_Discard", "_Save"},
                               .destructive = 1,
                               .answer = answer_unsaved});
}

static void load(shell *sh, const char *path, load_purpose purpose) {
    if (purpose == LOAD_OPEN) {
        files_leave_document(sh, GOAL_OPEN, path);
    } else {
        remember_folder(sh, path);
        loading_start(sh->loading, path, purpose);
    }
}

static void load_chosen(GtkFileChooser *chooser, int response, shell *sh) {
    const load_purpose purpose = *(load_purpose *)g_object_get_data(G_OBJECT(chooser), "purpose");
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
    g_object_unref(chooser);
    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *path = local_path(sh, file);
        if (path) {
            load(sh, path, purpose);
        }
    }
}

static void run_with_choice(GtkFileChooser *chooser, int response, shell *sh) {
    g_autofree char *name = g_object_steal_data(G_OBJECT(chooser), "command");
    g_autofree char *path = take_choice(sh, chooser, response);
    if (path) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_auto(GStrv) name_words = g_strsplit(name, " ", -1);
        for (char **word = name_words; *word; word++) {
            g_strv_builder_add(builder, *word);
        }
        g_strv_builder_add(builder, path);
        g_auto(GStrv) words = g_strv_builder_end(builder);
        shell_run(sh, (const char *const *)words);
    }
}

void files_choose_for(shell *sh, const command *which) {
    const sought kind = strstr(which->arguments, "FOLDER") ? SOUGHT_FOLDER
                        : strstr(which->arguments, ".mp3") ? SOUGHT_SOUND
                                                           : SOUGHT_MODEL;
    GtkFileChooser *chooser = chooser_new(sh,
                                          kind == SOUGHT_FOLDER  ? "Choose a Folder of Models"
                                          : kind == SOUGHT_SOUND ? "Choose a Sound"
                                                                 : "Choose a Model",
                                          kind, "_Choose");
    g_object_set_data_full(G_OBJECT(chooser), "command", g_strdup(which->name), g_free);
    g_signal_connect(chooser, "response", G_CALLBACK(run_with_choice), sh);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void files_choose(shell *sh, load_purpose purpose) {
    const bool opens = purpose == LOAD_OPEN;
    GtkFileChooser *chooser =
        chooser_new(sh, opens ? "Open" : "Import", opens ? SOUGHT_SCENE : SOUGHT_MODEL,
                    opens ? "_Open" : "_Import");
    /* Each import becomes the active node, under which a second child would go. */
    gtk_file_chooser_set_select_multiple(chooser, purpose == LOAD_IMPORT);
    g_object_set_data_full(G_OBJECT(chooser), "purpose", g_memdup2(&purpose, sizeof purpose),
                           g_free);
    g_signal_connect(chooser, "response", G_CALLBACK(load_chosen), sh);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void answer_dropped(shell *sh, int button, void *path) {
    if (button > 0) {
        load(sh, path, button == 1 ? LOAD_OPEN : LOAD_IMPORT);
    }
}

/* Onto a scene that is the user's own, a file may as well be meant as a prop. */
static gboolean drop_file(shell *sh, const GValue *value) {
    g_autofree char *path = local_path(sh, g_value_get_object(value));
    if (!path) {
        return FALSE;
    }
    if (!document_file_path(sh->ed->ws->doc) && !document_is_modified(sh->ed->ws->doc)) {
        load(sh, path, LOAD_OPEN);
        return TRUE;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf("Import “%s” into this scene?", name);
    question_ask(sh, &(question){heading,
                                 "It can also be opened by itself.",
                                 {"_Cancel", "_Open", "_Import"},
                                 .answer = answer_dropped,
                                 .user = g_strdup(path),
                                 .free_user = g_free});
    return TRUE;
}

static void open_recent(shell *sh, GVariant *uri) {
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    g_autofree char *path = local_path(sh, file);
    if (path) {
        load(sh, path, LOAD_OPEN);
    }
}

static int newest_first(const void *a, const void *b) {
    return g_date_time_compare(gtk_recent_info_get_modified(*(GtkRecentInfo *const *)b),
                               gtk_recent_info_get_modified(*(GtkRecentInfo *const *)a));
}

static void list_recent_files(shell *sh) {
    GList *all = gtk_recent_manager_get_items(gtk_recent_manager_get_default());
    g_autoptr(GPtrArray) ours = g_ptr_array_new();
    for (GList *item = all; item; item = item->next) {
        if (gtk_recent_info_has_application(item->data, g_get_application_name()) &&
            document_has_scene_suffix(gtk_recent_info_get_uri(item->data))) {
            g_ptr_array_add(ours, item->data);
        }
    }
    g_ptr_array_sort(ours, newest_first);
    g_menu_remove_all(sh->recent_menu);
    for (guint i = 0; i < MIN(ours->len, MAX_RECENT_FILES); i++) {
        g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(ours->pdata[i]));
        g_string_replace(label, "_", "__", 0); /* one would mark a mnemonic */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "editor.open-recent", "s",
                                          gtk_recent_info_get_uri(ours->pdata[i]));
        g_menu_append_item(sh->recent_menu, item);
    }
    if (ours->len == 0) {
        g_menu_append(sh->recent_menu, "No Recent Files", "editor.none");
    }
    g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
}

void files_remember(shell *sh) {
    const char *path = document_file_path(sh->ed->ws->doc);
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    if (uri) {
        g_mkdir_with_parents(g_get_user_data_dir(), 0700); /* GTK does not make it */
        const GtkRecentData data = {
            .mime_type = g_str_has_suffix(path, ".glb") ? "model/gltf-binary" : "model/gltf+json",
            .app_name = "helve-edit",
            .app_exec = "helve-edit %f"};
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
    }
}

void files_install(shell *sh) {
    sh->recent_menu = g_menu_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("open-recent", G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(open_recent), sh);
    g_action_map_add_action(G_ACTION_MAP(sh->actions), G_ACTION(action));
    g_signal_connect_swapped(gtk_recent_manager_get_default(), "changed",
                             G_CALLBACK(list_recent_files), sh);
    list_recent_files(sh);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_file), sh);
    gtk_widget_add_controller(GTK_WIDGET(sh->window), GTK_EVENT_CONTROLLER(target));
}
