/* Transforms as they are shown. While an animation is previewed, moving a node that it animates
 * changes only what is shown, until that is keyed. Any other move is an edit. */
#ifndef EDITOR_WORKSPACE_POSE_H
#define EDITOR_WORKSPACE_POSE_H

#include "workspace/command.h"

/* Whether a move of the node would only be shown. */
bool pose_is_previewed(const workspace *ws, int node);

/* Whether the preview shows a node away from the transform that a move would change, as it can
 * under the first rules. */
bool pose_is_displaced(const workspace *ws, int node);
bool pose_displaces_selection(const workspace *ws);
obstacle_fn needs_movable_nodes;

document_transform pose_local(const workspace *ws, int node);
bool pose_set_trs(workspace *ws, int node, const helve_trs *trs);
bool pose_set_matrix(workspace *ws, int node, const helve_mat4 *matrix);

/* Moves a node by an offset in the world. No number of its rotation or scale changes. */
bool pose_move(workspace *ws, int node, helve_vec3 offset, GError **error);

/* The same for its rest pose, whatever is previewed. */
bool pose_move_rest(workspace *ws, int node, helve_vec3 offset, GError **error);

/* A motion of the world that turns or scales about `from`, and then takes that to `to`. */
typedef struct motion {
    helve_vec3 from, to;
    helve_quat turn;
    const helve_mat4 *stretch; /* in place of the turn, or NULL */
} motion;

bool pose_apply(workspace *ws, int node, const motion *by, GError **error);

/* glTF ignores the transform of a skinned mesh's own node. Says so, unless its joints move too. */
void pose_remark_on_skin(workspace *ws, int node);

/* The angles that the inspector shows for a rotation: those last typed or dragged, if they give it.
 * They are degrees about Z, then X, then Y. */
helve_vec3 pose_angles_of(const workspace *ws, helve_quat rotation);
helve_quat pose_rotation_of(helve_vec3 degrees);

#endif
