/* Opens and imports files, with a progress bar and a way to cancel. */
#include "window/reading.h"
#include "window/shell.h"
#include "window/widgets.h"

/* A load that is done before the first tick shows nothing. */
static const guint TICK_MS = 150;

typedef struct load_job {
    reading file;
    load_purpose purpose;
    bool has_consent;  /* to what the import loses */
    uint64_t revision; /* of the document in the editor when the job began */
    loading *owner;
} load_job;

struct loading {
    shell *sh;
    GtkWidget *card, *label, *bar;
    load_job *job; /* the one that the user is waiting for */
    GPtrArray *running;
    GQueue waiting; /* imports that have not begun */
    guint tick_source;
};

static void free_job(void *data) {
    load_job *job = data;
    reading_clear(&job->file);
    g_free(job);
}

static void stop_waiting(loading *load) {
    if (load->job) {
        reading_cancel(&load->job->file);
    }
    load->job = NULL;
    g_clear_handle_id(&load->tick_source, g_source_remove);
    gtk_widget_set_visible(load->card, FALSE);
}

static void stop_awaiting_file(shell *sh) {
    sh->awaits_file = false;
    shell_try_start(sh);
}

void loading_cancel(loading *load) {
    g_queue_clear_full(&load->waiting, free_job);
    stop_waiting(load);
    stop_awaiting_file(load->sh);
}

static void start_job(loading *load, load_job *job);

static void answer_loss(shell *sh, int button, void *user) {
    load_job *asked = user;
    if (button == 1) {
        load_job *job = g_memdup2(asked, sizeof *asked);
        asked->file.path = NULL;
        start_job(sh->loading, job);
    }
}

/* The document that was read is gone by the answer, so it is read again. */
static void ask_about_loss(shell *sh, const load_job *job, const GError *loss) {
    load_job *again = g_new(load_job, 1);
    *again = (load_job){.file.path = g_strdup(job->file.path),
                        .purpose = job->purpose,
                        .has_consent = true,
                        .owner = job->owner};
    shell_ask_consent(sh, loss,
                      &(question){.answer = answer_loss, .user = again, .free_user = free_job});
}

static void import(shell *sh, load_job *job) {
    const bool as_child = job->purpose == LOAD_IMPORT_CHILD;
    const int parent = as_child ? selection_active(&sh->ed->ws->selection) : DOCUMENT_NONE;
    g_autoptr(GError) error = NULL;
    document_ask_first(sh->ed->ws->doc, !job->has_consent);
    const bool is_imported = editor_import(sh->ed, g_steal_pointer(&job->file.doc), parent, &error);
    document_ask_first(sh->ed->ws->doc, false);
    if (is_imported) {
        sh->user_edited = true;
        const char *name = parent != DOCUMENT_NONE ? "import-child" : "import";
        editor_note_command(sh->ed, (const char *const[]){name, job->file.path, NULL});
    } else if (g_error_matches(error, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT)) {
        ask_about_loss(sh, job, error);
    } else {
        notice_show(sh, error->message);
    }
}

static void replace_document(shell *sh, load_job *job) {
    editor *ed = sh->ed;
    if (document_is_modified(ed->ws->doc) &&
        document_get_revisions(ed->ws->doc).any != job->revision) {
        /* The user went on editing while it loaded. */
        files_leave_document(sh, job->purpose == LOAD_OPEN ? GOAL_OPEN : GOAL_RECOVER,
                             job->file.path);
        return;
    }
    editor_set_prepared(ed, g_steal_pointer(&job->file.doc), g_steal_pointer(&job->file.scene));
    if (job->purpose == LOAD_RECOVER) {
        sh->user_edited = true;
        recovery_accept(sh->recovery);
    }
    /* The first file is on the command line of a replay too, and no script can recover. */
    const bool is_recorded = !sh->awaits_file && job->purpose == LOAD_OPEN;
    editor_note_command(ed, is_recorded ? (const char *const[]){"open", job->file.path, NULL}
                                        : (const char *const[]){"view", "home", NULL});
    files_remember(sh);
}

static void begin(loading *load, load_job *job);

static gboolean finish(void *user) {
    load_job *job = user;
    loading *load = job->owner;
    if (job == load->job && job->purpose < LOAD_IMPORT) {
        files_await_save(load->sh); /* which may lead on to another scene */
    }
    if (job == load->job) {
        stop_waiting(load);
        if (job->file.doc) {
            shell_commit_field(load->sh);
            (job->purpose >= LOAD_IMPORT ? import : replace_document)(load->sh, job);
        } else if (load->sh->awaits_file) {
            shell_fail_to_start(load->sh, job->file.error->message);
        } else {
            notice_show(load->sh, job->file.error->message);
        }
        stop_awaiting_file(load->sh);
        if (job->purpose < LOAD_IMPORT && (job->file.doc || job->file.error)) {
            g_queue_clear_full(&load->waiting, free_job); /* their scene did not open */
        } else if (!g_queue_is_empty(&load->waiting)) {
            begin(load, g_queue_pop_head(&load->waiting));
        }
    }
    g_ptr_array_remove(load->running, job);
    return G_SOURCE_REMOVE;
}

static gboolean tick(void *user) {
    loading *load = user;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(load->bar), reading_fraction(&load->job->file));
    gtk_widget_set_visible(load->card, TRUE);
    return G_SOURCE_CONTINUE;
}

static void begin(loading *load, load_job *job) {
    stop_waiting(load);
    g_autofree char *name = g_filename_display_basename(job->file.path);
    g_autofree char *text = job->purpose == LOAD_RECOVER ? g_strdup("Recovering…")
                                                         : g_strdup_printf("Reading %s…", name);
    label_show(load->label, text);
    job->revision = document_get_revisions(load->sh->ed->ws->doc).any;
    load->job = job;
    g_ptr_array_add(load->running, job);
    load->tick_source = g_timeout_add(TICK_MS, tick, load);
    job->file = (reading){.path = job->file.path,
                          .is_recovery = job->purpose == LOAD_RECOVER,
                          .depth = job->purpose < LOAD_IMPORT ? READ_FOR_PICKING : READ_DOCUMENT,
                          .done = finish,
                          .user = job,
                          .priority = G_PRIORITY_DEFAULT};
    reading_start(&job->file);
}

static void start_job(loading *load, load_job *job) {
    if (load->job && job->purpose >= LOAD_IMPORT) {
        g_queue_push_tail(&load->waiting, job);
    } else {
        g_queue_clear_full(&load->waiting, free_job);
        begin(load, job);
    }
}

void loading_start(loading *load, const char *path, load_purpose purpose) {
    load_job *job = g_new(load_job, 1);
    *job = (load_job){.file.path = g_strdup(path), .purpose = purpose, .owner = load};
    start_job(load, job);
}

GtkWidget *loading_create(shell *sh) {
    loading *load = g_new0(loading, 1);
    sh->loading = load;
    load->sh = sh;
    load->running = g_ptr_array_new_with_free_func(free_job);
    load->card = box_new(GTK_ORIENTATION_HORIZONTAL, 16, "notice");
    g_object_set(load->card, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible",
                 FALSE, NULL);
    load->label = text_label_new("", NULL);
    load->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = gtk_button_new_with_mnemonic("_Cancel");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(loading_cancel), load);
    gtk_box_append(GTK_BOX(load->card), load->label);
    gtk_box_append(GTK_BOX(load->card), load->bar);
    gtk_box_append(GTK_BOX(load->card), button);
    return load->card;
}

void loading_free(loading *load) {
    stop_waiting(load);
    g_queue_clear_full(&load->waiting, free_job);
    g_ptr_array_unref(load->running);
    g_free(load);
}
