/* Plays a script in the window. However it ends, no edit is lost. */
#include "window/shell.h"

#include <glib-unix.h>

static gboolean play_line(void *user);

static gboolean read_script(int descriptor G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                            void *user) {
    shell *sh = user;
    script_source_read(sh->script);
    sh->script_source_id = g_idle_add(play_line, sh);
    return G_SOURCE_REMOVE;
}

static void hand_back(shell *sh) {
    if (!sh->ed->ws->quitting) {
        script_player_finish(&sh->player);
        canvas_release_size(sh->canvas);
    }
}

static void stop_at_failure(shell *sh, const GError *error) {
    fprintf(stderr, "%s\n", error->message);
    sh->script_failed = true;
    shell_commit_field(sh);
    if (!document_is_modified(sh->ed->ws->doc)) {
        sh->status = EXIT_FAILURE;
        return;
    }
    g_autofree char *sentence = g_strconcat("The script has stopped.\n", error->message, NULL);
    hand_back(sh);
    notice_show(sh, sentence);
}

/* One line at a time, and after any drawing that is due, so that the user can watch. */
static gboolean play_line(void *user) {
    shell *sh = user;
    files_await_save(sh);
    sh->user_edited &= document_is_modified(sh->ed->ws->doc);
    sh->player.guards_edits = sh->user_edited;
    g_autoptr(GError) error = NULL;
    const script_step step = script_source_step(sh->script, &sh->player, &error);
    if (step == SCRIPT_PLAYED) {
        return G_SOURCE_CONTINUE;
    }
    sh->script_source_id = 0;
    if (step == SCRIPT_STARVED) {
        sh->script_source_id = g_unix_fd_add(script_source_descriptor(sh->script),
                                             G_IO_IN | G_IO_HUP, read_script, sh);
    } else if (step == SCRIPT_FAILED) {
        stop_at_failure(sh, error);
    } else {
        hand_back(sh);
    }
    return G_SOURCE_REMOVE;
}

void playing_start(shell *sh) {
    sh->player = (script_player){.ed = sh->ed,
                                 .output = stdout,
                                 .warnings = stderr,
                                 .screenshot = canvas_screenshot,
                                 .user = sh->canvas};
    sh->script_source_id = g_idle_add(play_line, sh);
}
