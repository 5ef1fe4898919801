/* Opening, saving and recovering documents. */
#ifndef DOCUMENT_FILE_H
#define DOCUMENT_FILE_H

#include "document/base.h"

typedef struct document_progress {
    /* Called on the opening thread with a fraction from 0 to 1. Returns false to cancel. */
    bool (*report)(double fraction, void *user_data);
    void *user_data;
} document_progress;

/* Opens a .gltf or .glb file, told apart by content. It uses no global state, so it can run on a
 * worker thread. `progress` may be NULL. Returns NULL on failure. */
document *document_open(const char *path, const document_progress *progress, GError **error);

/* Opens a file with no side files from memory, and keeps a reference to `bytes`. `name` is what
 * messages and document_name call it. */
document *document_open_bytes(GBytes *bytes, const char *name, GError **error);

/* An empty scene. */
document *document_new(void);

void document_free(document *doc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(document, document_free)

/* Absolute; NULL until a document that came from memory is saved. */
const char *document_file_path(const document *doc);

/* The file's name without its folder, in valid UTF-8. */
const char *document_name(const document *doc);

/* One sentence for each thing that cannot be shown. The list only grows. */
int document_warning_count(const document *doc);
const char *document_warning(const document *doc, int index);

typedef struct document_save_options {
    /* Go on where the result would be DOCUMENT_ERROR_CHANGED_ON_DISK. */
    bool overwrite_changes;
    /* Embed the files that document_outside_files lists. Otherwise they stay where they are, and
     * the saved file refers to them. */
    bool embed_outside_files;
} document_save_options;

/* Saves atomically to `path`, which becomes the document's own, or with NULL to its own. A path
 * that ends in .gltf or .glb chooses that form. `options` may be NULL. On failure the old file and
 * the document are as they were. An open transaction's values are saved as they stand. */
bool document_save(document *doc, const char *path, const document_save_options *options,
                   GError **error);

/* The side files outside their scene's folder that saving to `path` (or NULL) would embed if it
 * were allowed to: ask the user about them first. A save remembers the answer for the file that it
 * wrote. Free the list with g_strfreev. */
char **document_outside_files(const document *doc, const char *path);

typedef enum output_kind {
    OUTPUT_SCENE,
    OUTPUT_PICTURE,
    OUTPUT_RECORDING,
} output_kind;

/* The second line of a recording, which tells it from a script that someone wrote. */
#define DOCUMENT_RECORDING_MARK "# Recorded by helve-edit"

/* .gltf or .glb, in any case. */
bool document_has_scene_suffix(const char *path);

/* Fails if writing to `path` would replace a file of another kind, or a side file of the document,
 * which may be NULL. The kind is told by content; an empty file is of any. */
bool document_check_output(const document *doc, const char *path, output_kind kind, GError **error);

/* Checks a picture's path so, and writes it. A file that is there stays whole if that fails. */
bool document_write_picture(const document *doc, const char *path, GBytes *png, GError **error);

/* Whether another program has changed the document's file since it was opened or saved. */
bool document_changed_on_disk(const document *doc);

/* Writes the document with its unsaved edits to `recovery_path`, atomically and readable by the
 * user alone. The folder is made if need be. The document does not change. */
bool document_write_recovery(const document *doc, const char *recovery_path, GError **error);

/* document_save and document_write_recovery in three steps, of which the slow one can run on
 * another thread while the document is edited. What is written is the document as it was at the
 * first. Only one save may be under way at a time. */
typedef struct document_write document_write;
document_write *document_begin_save(document *doc, const char *path,
                                    const document_save_options *options, GError **error);
document_write *document_begin_recovery(const document *doc, const char *recovery_path);
void document_run_write(document_write *write);

/* Frees a write that has run. `doc` is the one that a save began on, and NULL for recovery data. */
bool document_end_write(document *doc, document_write *write, GError **error);

/* Reads just whose edits a recovery file holds: the document's path, or NULL if it had none. Free
 * it with g_free. */
bool document_peek_recovery(const char *recovery_path, char **path, GError **error);

/* Opens a recovery file as a modified document that has its former path and no undo steps. */
document *document_open_recovery(const char *recovery_path, const document_progress *progress,
                                 GError **error);

#endif
