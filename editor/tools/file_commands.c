/* Commands on the document as a whole: its file and its history. */
#include "tools/handlers.h"

#include <string.h>

bool run_new(const command_call *call) {
    editor_set_document(call->ed, document_new());
    return true;
}

bool run_open(const command_call *call) {
    document *doc = document_open(call->words[0], NULL, call->error);
    if (doc) {
        editor_set_document(call->ed, doc);
    }
    return doc != NULL;
}

bool run_import(const command_call *call) {
    const int parent = call->value ? selection_active(&call->ed->selection) : DOCUMENT_NONE;
    document *other = document_open(call->words[0], NULL, call->error);
    return other && editor_import(call->ed, other, parent, call->error);
}

bool run_save(const command_call *call) {
    document_save_options options = {0};
    const char *path = NULL;
    for (int i = 0; i < call->count; i++) {
        if (strcmp(call->words[i], "overwrite") == 0) {
            options.overwrite_changes = true;
        } else if (strcmp(call->words[i], "embed") == 0) {
            options.embed_outside_files = true;
        } else if (i == 0) {
            path = call->words[0];
        } else {
            return editor_fail(call->error, "a file name with spaces goes in double quotes");
        }
    }
    return document_save(call->ed->doc, path, &options, call->error);
}

bool run_purge(const command_call *call) {
    if (document_purge(call->ed->doc) == 0) {
        editor_remark(call->ed, "There is nothing to purge.");
    }
    return true;
}

bool run_quit(const command_call *call) {
    call->ed->quitting = true;
    return true;
}

bool run_undo(const command_call *call) {
    document_undo(call->ed->doc);
    return true;
}

bool run_redo(const command_call *call) {
    document_redo(call->ed->doc);
    return true;
}

const char *needs_undo_step(const editor *ed) {
    return document_undo_steps(ed->doc) > 0 ? NULL : "there is nothing to undo";
}

const char *needs_redo_step(const editor *ed) {
    return document_redo_steps(ed->doc) > 0 ? NULL : "there is nothing to redo";
}
