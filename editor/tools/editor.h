/* The editor without a toolkit. Anyone may read its state; outside this folder, change it through
 * editor_feed, so that a recording holds all that happened. */
#ifndef EDITOR_TOOLS_EDITOR_H
#define EDITOR_TOOLS_EDITOR_H

#include "tools/components.h"
#include "tools/graph.h"
#include "tools/input.h"
#include "tools/path.h"
#include "tools/picker.h"
#include "tools/pointer.h"
#include "tools/remarks.h"
#include "tools/ruler.h"
#include "tools/selection.h"
#include "tools/timeline.h"
#include "tools/transform.h"
#include "tools/viewfinder.h"
#include "viewport/renderer.h"

#include <helve/helve.h>

#define EDITOR_ERROR (editor_error_quark())
GQuark editor_error_quark(void);

/* Sets an error of one sentence, and returns false. */
bool editor_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define EDITOR_VERSION                                                                             \
    G_STRINGIFY(HELVE_VERSION_MAJOR)                                                               \
    "." G_STRINGIFY(HELVE_VERSION_MINOR) "." G_STRINGIFY(HELVE_VERSION_PATCH)

/* The id of the only view. */
#define EDITOR_VIEW 0

typedef struct command command;

/* What a window adds. A headless editor has none of it. */
typedef struct editor_shell {
    void *user;
    void (*changed)(void *user); /* after each input */
    void (*ask)(void *user, const command *asking);
    void (*show_menu)(void *user, helve_vec2 position_px);
} editor_shell;

/* Is told of each input that took effect. */
typedef struct editor_journal {
    void *user;
    void (*write)(void *user, const editor_input *input);
} editor_journal;

struct editor {
    document *doc;
    uint64_t documents_opened; /* tells one document from the next */
    viewport_scene *scene;
    selection selection;
    GHashTable *locked;      /* a set of nodes, each of which stands for its descendants too */
    uint64_t flags_revision; /* of what is locked or hidden */

    viewport_camera camera;
    helve_vec2 size_px;
    double display_scale;
    bool grid_shown;

    helve_context *helve;
    helve_camera seen_camera; /* of the latest frame */
    uint64_t frames;          /* the picture is the same as long as this is */
    bool frame_wanted;        /* something changed that neither helve nor the document knows of */
    document_revisions seen;
    char *problem; /* what helve refused in the latest frame, or NULL */
    remark_state remarks;
    bool paths_follow; /* a node that is moved takes its paths along */

    pointer_state pointer;
    point_picker picker;
    transform_tool transform;
    ruler_tool ruler;
    component_tool components;
    path_tool path;
    graph_tool graph;
    timeline_state timeline;
    viewfinder viewfinder;
    /* The angles last typed, which are shown in place of others that mean the same rotation. */
    helve_vec3 typed_angles_deg;

    editor_shell shell;
    editor_journal journal;
    bool quitting;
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

/* For a shell that has done a command's work in its own way, such as on another thread: records the
 * command, and brings everything up to date. */
void editor_note_command(editor *ed, const char *const *words);

/* Physical pixels per logical pixel. It changes nothing that a recording could show. */
void editor_set_display_scale(editor *ed, double display_scale);

/* What the viewport shows now. It is valid until the next input. */
viewport_frame editor_picture(editor *ed);

/* Cancels a drag or a box selection. Afterwards no transaction is open. */
void editor_cancel_gesture(editor *ed);

/* Whether keys, segments or tangents of a path are selected. */
bool editor_has_sub_objects(const editor *ed);

/* Fits the selection into the viewport, or else the whole scene. */
void editor_frame_selection(editor *ed);

/* The view of a scene that has just opened. No bit of it depends on the view before. */
void editor_reset_view(editor *ed);

/* Adds another document's scene under `parent`, and selects it. Consumes `other`. */
bool editor_import(editor *ed, document *other, int parent, GError **error);

/* Whether a node or one of its ancestors is locked. */
bool editor_is_locked(const editor *ed, int node);

/* Drops from the selection and the locks what no longer stands for the same node. */
void editor_forget_gone_nodes(editor *ed);

/* The node's name, or else words that stand for it. Free it with g_free. */
char *editor_node_label(const editor *ed, int node);

#endif
