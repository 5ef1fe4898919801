/* What tools share: the document, what is selected, how it is seen, and the settings that several
 * of them obey. It holds no tool's own state, and knows of no tool. */
#ifndef EDITOR_WORKSPACE_WORKSPACE_H
#define EDITOR_WORKSPACE_WORKSPACE_H

#include "viewport/camera.h"
#include "viewport/scene.h"
#include "workspace/selection.h"

#include <helve/helve.h>
#include <helve/visualizer_host.h>

#define EDITOR_ERROR (editor_error_quark())
GQuark editor_error_quark(void);

/* Sets an error of one sentence, and returns false. */
bool editor_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The id of the only view. */
#define EDITOR_VIEW 0

enum {
    KEY_CTRL = 1,
    KEY_SHIFT = 2,
    KEY_ALT = 4
};

/* A hand wobbles about this much during a click. */
#define CLICK_SLOP_PX 4.0

/* A button that is down to move the view. */
typedef struct steering {
    uint32_t button; /* zero: there is none */
    helve_vec2 start_px;
    bool moved; /* too far to be a click */
    bool flies; /* so the view turns where it stands */
} steering;

typedef struct pointer_state {
    helve_vec2 position_px;
    bool has_position;
    bool has_left;      /* so position_px is only where it was last seen */
    unsigned modifiers; /* KEY_* */
    steering steering;

    /* The latest press of the primary button */
    helve_vec2 press_px;
    unsigned press_modifiers;
    bool is_double;
} pointer_state;

/* What the picture shows beside the scene. */
typedef struct view_options {
    bool grid_hidden, markers_hidden, scene_lights_only;
    int through; /* the node whose camera it looks through, or DOCUMENT_NONE */
    bool pilots; /* moving the view moves that node */
} view_options;

/* See level.h. */
typedef struct level_state {
    bool picks_meshes;
    int base, entered; /* nodes, or DOCUMENT_NONE */
    uint64_t base_birth, entered_birth;
    GHashTable *open; /* those two and their ancestors */
    GArray *empties;
    uint64_t empties_revision; /* of the structure; zero if they are out of date */
} level_state;

/* Which animation is shown, and the preview of it. None of this is an edit. */
typedef struct timeline_state {
    int animation;   /* or DOCUMENT_EVERY_ANIMATION */
    bool previewing; /* otherwise the rest pose shows */
    bool playing;    /* the window then advances the time */
    bool has_keyed;
    double time_s;
} timeline_state;

/* A point that the user placed. It rides on the active node, and so follows moves and undo. */
typedef struct placed_point {
    helve_vec3 world;
    int carrier; /* or DOCUMENT_NONE */
    helve_vec3 in_carrier;
    uint64_t carrier_revision;
} placed_point;

/* How nodes are moved, by the gizmo or otherwise. The steps are among helve's settings. */
typedef struct transform_settings {
    uint32_t modes;
    helve_pivot pivot;
    placed_point placed;
    bool snap_to_vertices, snap_to_surfaces, snap_to_features, snap_to_guides, align_to_normal;
    /* The angles last typed, which are shown in place of others that mean the same rotation. */
    helve_vec3 typed_angles_deg;
} transform_settings;

/* Why an input did not do what it seemed to ask for. The status line shows it, and a script is
 * told.
 */
typedef struct remark_state {
    char *text;     /* stays until the next press, key or command; or NULL */
    uint64_t count; /* of the remarks that were no failure */
} remark_state;

/* What a tool may ask of whoever runs it. */
typedef struct workspace_host {
    void *user;
    /* Runs frames until no input is pending and the picture shows the document as it is. */
    void (*settle)(void *user);
    /* Runs a command as a part of the present one. */
    bool (*run)(void *user, const char *const *words, GError **error);
    /* Takes another document in place of the present one, whose edits are lost. */
    void (*open)(void *user, document *doc);
    const struct property *const *properties; /* of every tool, ending in NULL */
} workspace_host;

typedef struct workspace {
    document *doc;
    uint64_t documents_opened; /* tells one document from the next */
    viewport_scene *scene;
    selection selection;
    GHashTable *locked;      /* a set of nodes, each of which stands for its descendants too */
    uint64_t flags_revision; /* of what is locked or hidden */
    level_state level;
    timeline_state timeline;
    transform_settings transform;
    GBytes *clipboard; /* a .glb file, or NULL */

    viewport_camera camera;
    helve_vec2 size_px;
    view_options view;
    pointer_state pointer;

    helve_context *helve;
    helve_visualizers *visualizers;
    struct components *components;
    GHashTable *tags;
    const struct point_request *point_request; /* see picker.h; NULL while there is none */
    void *point_user;

    helve_camera seen_camera; /* of the latest frame */
    document_revisions seen;
    bool frame_wanted; /* something changed that neither helve nor the document knows of */
    bool was_clicked;  /* some control, in the latest frame; helve_get_press says which */
    char *problem;     /* what helve refused in the latest frame, or NULL */
    remark_state remarks;
    bool first_rules; /* those of scripts of version 1, which docs/scripts.md lists */
    bool quitting;
    workspace_host host;
} workspace;

workspace *workspace_new(workspace_host host);
void workspace_free(workspace *ws);

/* Takes both, and forgets all that was about the document before. */
void workspace_set_document(workspace *ws, document *doc, viewport_scene *scene);

/* Before each frame: drops what no longer stands for the same node. */
void workspace_catch_up(workspace *ws);

void workspace_settle(workspace *ws);

/* For an input that does nothing, or less than it says, and yet has not failed. */
void workspace_remark(workspace *ws, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes over `text`, which may be NULL. */
void workspace_show_remark(workspace *ws, char *text);

/* Ends a transaction: all of it is one step, or none of it happened. Returns `succeeded`. */
bool workspace_conclude(workspace *ws, bool succeeded);

/* Cancels a drag, a box selection or the picking of a point. Afterwards no transaction is open. */
void workspace_cancel_gesture(workspace *ws);

/* Whether keys, segments or tangents of a path are selected. */
bool workspace_has_sub_objects(const workspace *ws);

/* Whether a node or one of its ancestors is locked. */
bool workspace_is_locked(const workspace *ws, int node);

/* The node's name, or else words that stand for it. Free it with g_free. */
char *workspace_node_label(const workspace *ws, int node);

/* Where the pointer was last, or the middle of the viewport if it has not been there. */
helve_vec2 workspace_pointer(const workspace *ws);

/* Tags say whose a control is, so that any hit can be traced. */
typedef struct control_tag {
    const char *name;                  /* for scripts */
    char *(*name_part)(uint32_t part); /* a new string, in place of `name` */
    bool is_background;                /* it takes the presses that no handle does */
    bool measures;                     /* it snaps to the whole scene, whatever the settings */
    bool is_stepless;
} control_tag;

/* Returns `control`, a scoped id. The tag is a constant. */
helve_id workspace_tag(workspace *ws, helve_id control, const control_tag *tag);

/* Never NULL. */
const control_tag *workspace_tag_of(const workspace *ws, helve_id control);

/* As helve_get_hovered and helve_is_dragging, but the background is no handle. */
const helve_hit *workspace_hovered(const workspace *ws);
bool workspace_is_dragging(const workspace *ws);

#endif
