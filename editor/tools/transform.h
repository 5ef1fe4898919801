/* The gizmo on the selection. */
#ifndef EDITOR_TOOLS_TRANSFORM_H
#define EDITOR_TOOLS_TRANSFORM_H

#include "document/document.h"
#include "tools/input.h"

#include <helve/events.h>
#include <helve/gizmo.h>

/* A point that the user placed. It rides on the active node, and so follows moves and undo. */
typedef struct placed_point {
    helve_vec3 world;
    int carrier; /* or DOCUMENT_NONE */
    helve_vec3 in_carrier;
    uint64_t carrier_revision;
} placed_point;

/* Measuring takes time, so targets have bounds only where those are used. */
typedef enum target_bounds {
    NO_BOUNDS,
    WORLD_BOUNDS,
    TIGHT_BOUNDS
} target_bounds;

typedef struct transform_tool {
    uint32_t modes;
    helve_space space;
    helve_quat custom_basis;
    helve_pivot pivot;
    placed_point placed;
    placed_point snap_base; /* there is none unless it has a carrier */
    bool flip_axes;
    uint8_t locked_axes;
    bool snap_to_vertices, snap_to_surfaces, snap_to_features, snap_to_guides, align_to_normal;

    /* One of each for every selected node. They are made anew only when one of the three revisions
     * changes, so hovering over a large selection costs nothing here. */
    GArray *targets, *values;
    uint64_t selection_revision, document_revision, flags_revision;
    target_bounds measured;
    bool has_angles; /* the active node's target has Euler angles, and this rotation at the press */
    helve_quat start_rotation;
    char *refusal;
} transform_tool;

void transform_init(editor *ed);
void transform_release(editor *ed);
void transform_forget_document(editor *ed);

void transform_place_pivot(editor *ed, helve_vec3 position_world);

/* It lasts until a node that stands elsewhere is made active. */
void transform_place_snap_base(editor *ed, helve_vec3 position_world);

/* Starts a drag in the present mode, along or about an axis, or across the other two. */
void transform_start_drag(editor *ed, int axis, bool plane);

/* glTF ignores the transform of a skinned mesh's own node. Says so, unless its joints move too. */
void transform_remark_on_skin(editor *ed, int node);

/* As an editor_tool. */
void transform_run(editor *ed);
void transform_handle_event(editor *ed, const helve_event *event);
char *transform_name_handle(const editor *ed, const helve_hit *hit);

/* Whether a part is the gizmo's, or its snap tool's. */
bool transform_owns(const helve_hit *hit);

#endif
