/* Keeps a copy of unsaved edits, and offers those that a crash left behind.
 *
 * Each run has NAME.recovery, and holds a lock on NAME.recovery.lock, which the system drops
 * however the run ends. So a recovery file whose lock can be taken belongs to nobody. */
#include "window/shell.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".recovery"

static const gint64 MIN_DELAY_MS = 1000;

/* A large scene is copied less often, so that copying takes at most a twentieth of the time. */
static const gint64 DELAY_PER_WRITE_TIME = 20;

typedef struct claim {
    char *path; /* NULL: there is none */
    int lock;
} claim;

struct recovery {
    shell *sh;
    char *folder;
    claim own, offered;
    uint64_t kept_document, kept_revision;
    bool has_failed;
    gint64 delay_ms;
    guint source;
    writing *writing; /* NULL unless a copy is being written */
    gint64 start_us;
};

static claim take_claim(const char *path) {
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    const int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return (claim){0};
    }
    return (claim){lock >= 0 ? g_strdup(path) : NULL, lock};
}

static void drop_claim(claim *held, bool delete_edits) {
    if (!held->path) {
        return;
    }
    g_autofree char *lock_path = g_strconcat(held->path, ".lock", NULL);
    if (delete_edits) {
        g_unlink(held->path);
    }
    g_unlink(lock_path);
    close(held->lock);
    g_free(held->path);
    *held = (claim){0};
}

static void note_outcome(recovery *keeper, const GError *error) {
    if (error && !keeper->has_failed) {
        g_autofree char *sentence =
            g_strconcat("Unsaved edits would not survive a crash: ", error->message, NULL);
        notice_show(keeper->sh, sentence);
    }
    keeper->has_failed = error != NULL;
    keeper->delay_ms = (g_get_monotonic_time() - keeper->start_us) / 1000 * DELAY_PER_WRITE_TIME;
}

static void end_copy(document_write *write, void *user) {
    recovery *keeper = user;
    g_autoptr(GError) error = NULL;
    document_end_write(NULL, write, &error);
    keeper->writing = NULL;
    note_outcome(keeper, error);
    recovery_refresh(keeper);
}

static void await_copy(recovery *keeper) {
    if (keeper->writing) {
        writing_wait(keeper->writing);
    }
}

static void keep_edits(recovery *keeper) {
    const editor *ed = keeper->sh->ed;
    await_copy(keeper);
    g_clear_handle_id(&keeper->source, g_source_remove);
    keeper->start_us = g_get_monotonic_time();
    keeper->kept_document = ed->ws->documents_opened;
    keeper->kept_revision = document_get_revisions(ed->ws->doc).any;
    if (!keeper->own.path) {
        g_autofree char *name = g_uuid_string_random();
        g_autofree char *path = g_strconcat(keeper->folder, "/", name, SUFFIX, NULL);
        g_mkdir_with_parents(keeper->folder, 0700);
        keeper->own = take_claim(path);
    }
    if (keeper->own.path) {
        keeper->writing =
            writing_start(document_begin_recovery(ed->ws->doc, keeper->own.path), end_copy, keeper);
    } else {
        g_autoptr(GError) error = NULL;
        editor_fail(&error, "%s cannot be written.", keeper->folder);
        note_outcome(keeper, error);
    }
}

static gboolean keep_when_idle(void *user) {
    recovery *keeper = user;
    if (document_in_transaction(keeper->sh->ed->ws->doc)) {
        return G_SOURCE_CONTINUE;
    }
    keeper->source = 0;
    keep_edits(keeper);
    return G_SOURCE_REMOVE;
}

void recovery_refresh(recovery *keeper) {
    const editor *ed = keeper->sh->ed;
    if (keeper->writing) {
        return; /* its end comes back here */
    }
    if (!document_is_modified(ed->ws->doc)) {
        g_clear_handle_id(&keeper->source, g_source_remove);
        drop_claim(&keeper->own, true);
    } else if (!keeper->source &&
               (keeper->kept_document != ed->ws->documents_opened ||
                keeper->kept_revision != document_get_revisions(ed->ws->doc).any)) {
        keeper->source =
            g_timeout_add((guint)MAX(MIN_DELAY_MS, keeper->delay_ms), keep_when_idle, keeper);
    }
}

static void recover_offered(shell *sh) {
    files_leave_document(sh, GOAL_RECOVER, sh->recovery->offered.path);
}

static void discard_offered(shell *sh) {
    drop_claim(&sh->recovery->offered, true);
    recovery_offer(sh->recovery);
}

void recovery_accept(recovery *keeper) {
    keep_edits(keeper);
    await_copy(keeper);
    drop_claim(&keeper->offered, !keeper->has_failed);
}

/* Edits to the file that is open come before others, and then newer before older. Negative if the
 * file is no recovery file. */
static gint64 rank_of(const recovery *keeper, const char *path) {
    g_autofree char *scene = NULL;
    GStatBuf status;
    if (!g_str_has_suffix(path, SUFFIX) || g_stat(path, &status) != 0 ||
        !document_peek_recovery(path, &scene, NULL)) {
        return -1;
    }
    const bool is_open = g_strcmp0(scene, document_file_path(keeper->sh->ed->ws->doc)) == 0;
    return (is_open ? G_MAXINT64 / 2 : 0) + status.st_mtime;
}

void recovery_offer(recovery *keeper) {
    g_autoptr(GDir) folder = g_dir_open(keeper->folder, 0, NULL);
    gint64 best = -1;
    for (const char *name = folder ? g_dir_read_name(folder) : NULL; name;
         name = g_dir_read_name(folder)) {
        g_autofree char *path = g_build_filename(keeper->folder, name, NULL);
        const gint64 rank = rank_of(keeper, path);
        const claim found = rank > best ? take_claim(path) : (claim){0};
        if (found.path) {
            drop_claim(&keeper->offered, false);
            keeper->offered = found;
            best = rank;
        }
    }
    g_autofree char *scene = NULL;
    if (!keeper->offered.path || !document_peek_recovery(keeper->offered.path, &scene, NULL)) {
        return;
    }
    g_autofree char *name = scene ? g_filename_display_basename(scene) : NULL;
    g_autofree char *sentence =
        name ? g_strdup_printf("“%s” had unsaved edits when the editor last stopped.", name)
             : g_strdup("A new scene had unsaved edits when the editor last stopped.");
    GtkWidget *notice = notice_show(keeper->sh, sentence);
    notice_add_button(notice, "_Discard", discard_offered, keeper->sh);
    notice_add_button(notice, "_Recover", recover_offered, keeper->sh);
}

recovery *recovery_new(shell *sh) {
    recovery *keeper = g_new0(recovery, 1);
    keeper->sh = sh;
    keeper->folder = g_build_filename(g_get_user_state_dir(), "helve-edit", NULL);
    return keeper;
}

void recovery_free(recovery *keeper, bool edits_given_up) {
    const bool is_needed = !edits_given_up && document_is_modified(keeper->sh->ed->ws->doc);
    if (is_needed) {
        keep_edits(keeper);
    }
    await_copy(keeper);
    g_clear_handle_id(&keeper->source, g_source_remove);
    drop_claim(&keeper->own, !is_needed);
    drop_claim(&keeper->offered, false);
    g_free(keeper->folder);
    g_free(keeper);
}
