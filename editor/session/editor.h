/* The editor without a toolkit: a workspace, and the tools that work on it. Anyone may read the
 * workspace; outside this folder, change it through editor_feed, so that a recording holds all that
 * happened. */
#ifndef EDITOR_SESSION_EDITOR_H
#define EDITOR_SESSION_EDITOR_H

#include "session/input.h"
#include "viewport/renderer.h"
#include "workspace/tool.h"

#define EDITOR_VERSION                                                                             \
    G_STRINGIFY(HELVE_VERSION_MAJOR)                                                               \
    "." G_STRINGIFY(HELVE_VERSION_MINOR) "." G_STRINGIFY(HELVE_VERSION_PATCH)

/* What a window adds. A headless editor has none of it. */
typedef struct editor_shell {
    void *user;
    void (*changed)(void *user);                                          /* after each input */
    void (*ask)(void *user, const command *asking, const char *argument); /* that may be NULL */
    void (*show_menu)(void *user, helve_vec2 position_px);
} editor_shell;

/* Is told of each input that took effect. */
typedef struct editor_journal {
    void *user;
    void (*write)(void *user, const editor_input *input);
} editor_journal;

/* What is known of the input that is being handled, to tell why an edit came to nothing. */
typedef struct input_outcome {
    char *dropped; /* why the document refused an edit that helve has then given up */
    bool cancels, confirms_typing;
} input_outcome;

struct editor {
    workspace *ws;
    void **states; /* each tool's */
    double display_scale;
    uint64_t frames; /* the picture is the same as long as this is */

    input_outcome outcome;
    GArray *selected_before; /* before the edit that is under way, or the next */
    uint64_t noted_step;     /* the latest that has been told its selections */

    editor_shell shell;
    editor_journal journal;
};

/* Takes the document, and frames it. */
editor *editor_new(document *doc);

/* An editor on the demo scene. */
editor *editor_new_demo(void);
void editor_free(editor *ed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(editor, editor_free)

/* Takes another document in place of the present one, whose edits are lost. */
void editor_set_document(editor *ed, document *doc);

/* The same, and also takes a scene that was made for that document. */
void editor_set_prepared(editor *ed, document *doc, viewport_scene *scene);

/* Adds another document's scene under `parent`, and selects it. Consumes `other`. */
bool editor_import(editor *ed, document *other, int parent, GError **error);

/* For a shell that has done a command's work in its own way, such as on another thread: records the
 * command, and brings everything up to date. */
void editor_note_command(editor *ed, const char *const *words);

/* Physical pixels per logical pixel. It changes nothing that a recording could show. */
void editor_set_display_scale(editor *ed, double display_scale);

/* Runs frames until no input is pending and the picture shows the document as it is. */
void editor_settle(editor *ed);

/* What the viewport shows now. It is valid until the next input. */
viewport_frame editor_picture(editor *ed);

#endif
