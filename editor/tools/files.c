/* Commands on the document as a whole, and those that only a window can do. */
#include "workspace/tool.h"

#include <string.h>

static bool run_new(const command_call *call) {
    call->ws->host.open(call->ws->host.user, document_new());
    return true;
}

static bool run_open(const command_call *call) {
    document *doc = document_open(call->words[0], NULL, call->error);
    if (doc) {
        call->ws->host.open(call->ws->host.user, doc);
    }
    return doc != NULL;
}

static bool run_import(const command_call *call) {
    workspace *ws = call->ws;
    const int parent = call->value ? selection_active(&ws->selection) : DOCUMENT_NONE;
    document *other = document_open(call->words[0], NULL, call->error);
    const int added = other ? document_import(ws->doc, other, parent, call->error) : DOCUMENT_NONE;
    if (added != DOCUMENT_NONE) {
        selection_replace_with(&ws->selection, added);
    }
    return added != DOCUMENT_NONE;
}

static bool run_save(const command_call *call) {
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
    return document_save(call->ws->doc, path, &options, call->error);
}

static bool run_purge(const command_call *call) {
    if (document_purge(call->ws->doc) == 0) {
        workspace_remark(call->ws, "There is nothing to purge.");
    }
    return true;
}

static bool run_quit(const command_call *call) {
    call->ws->quitting = true;
    return true;
}

/* clang-format off */
static const command COMMANDS[] = {
    {"new", NULL, run_new, .asks = true, MENU("File", "New Scene", "ctrl+n")},
    {"open", "FILE", run_open, .asks = true, MENU("File", "Open…", "ctrl+o")},
    {"import", "FILE", run_import, .asks = true, MENU("File", "Import…", "ctrl+i"), SECTION},
    {"import-child", "FILE", run_import, .value = true, .obstacle = needs_selection, .asks = true,
     MENU("File", "Import Under Active Node…", "ctrl+shift+i")},
    {"palette", "[FOLDER]", .asks = true, MENU("File", "Show or Hide the Palette", "f7")},
    {"save", "[FILE] [overwrite] [embed]", run_save, .asks = true,
     MENU("File", "Save", "ctrl+s"), SECTION},
    {"save-as", .asks = true, MENU("File", "Save As…", "ctrl+shift+s")},
    {"purge", NULL, run_purge, MENU("File", "Purge Unused Data", NULL)},
    {"quit", NULL, run_quit, .asks = true, MENU("File", "Quit", "ctrl+q"), SECTION},

    {"sidebar", .asks = true, MENU("View", "Show or Hide the Sidebar", "f9"), SECTION},
    {"dark", .asks = true, MENU("View", "Switch Light and Dark", NULL)},

    {"shortcuts", .asks = true, MENU("Help", "Keyboard Shortcuts", "f1")},
    {"about", .asks = true, MENU("Help", "About helve-edit", NULL)},
    {0}};
/* clang-format on */

const tool files_tool = {.commands = COMMANDS};
