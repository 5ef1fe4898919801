/* Shares what was copied with other windows, as a .glb file on the desktop's clipboard. */
#include "window/shell.h"

#include <glib/gstdio.h>

#define MIME_TYPE "model/gltf-binary"

static GdkClipboard *clipboard_of(const shell *sh) {
    return gtk_widget_get_clipboard(GTK_WIDGET(sh->window));
}

void clipboard_refresh(shell *sh) {
    GBytes *copy = sh->ed->ws->clipboard;
    if (copy && copy != sh->shared_copy) {
        g_bytes_unref(sh->shared_copy);
        sh->shared_copy = g_bytes_ref(copy);
        g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(MIME_TYPE, copy);
        gdk_clipboard_set_content(clipboard_of(sh), content);
    }
}

/* A paste on its way from another window into a temporary file. */
typedef struct transfer {
    shell *sh;
    GCancellable *closing; /* once that is cancelled, the shell is gone */
    GFile *file;
    GFileIOStream *stream;
} transfer;

/* A recording names the file, which therefore stays. */
static void end_transfer(transfer *paste, const GError *error) {
    bool is_recorded = false;
    if (!g_cancellable_is_cancelled(paste->closing)) {
        if (error) {
            g_autofree char *sentence = g_strconcat("Nothing was pasted: ", error->message, NULL);
            notice_show(paste->sh, sentence);
        } else {
            is_recorded = SHELL_RUN(paste->sh, "paste", g_file_peek_path(paste->file)) &&
                          paste->sh->ed->journal.write;
        }
    }
    if (paste->file && !is_recorded) {
        g_unlink(g_file_peek_path(paste->file));
    }
    g_clear_object(&paste->stream);
    g_clear_object(&paste->file);
    g_object_unref(paste->closing);
    g_free(paste);
}

static void end_writing(GObject *stream, GAsyncResult *result, void *paste) {
    g_autoptr(GError) error = NULL;
    g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error);
    end_transfer(paste, error);
}

static void begin_writing(GObject *clipboard, GAsyncResult *result, void *user) {
    transfer *paste = user;
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) source =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, &error);
    paste->file = source ? g_file_new_tmp("helve-paste-XXXXXX.glb", &paste->stream, &error) : NULL;
    if (!paste->file) {
        end_transfer(paste, error);
        return;
    }
    g_output_stream_splice_async(g_io_stream_get_output_stream(G_IO_STREAM(paste->stream)), source,
                                 G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE |
                                     G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                 G_PRIORITY_DEFAULT, paste->closing, end_writing, paste);
}

void clipboard_paste(shell *sh) {
    GdkClipboard *clipboard = clipboard_of(sh);
    if (gdk_clipboard_is_local(clipboard) ||
        !gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), MIME_TYPE)) {
        SHELL_RUN(sh, "paste");
        return;
    }
    transfer *paste = g_new(transfer, 1);
    *paste = (transfer){.sh = sh, .closing = g_object_ref(sh->closing)};
    gdk_clipboard_read_async(clipboard, (const char *[]){MIME_TYPE, NULL}, G_PRIORITY_DEFAULT,
                             sh->closing, begin_writing, paste);
}
