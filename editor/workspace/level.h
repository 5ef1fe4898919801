/* Props, and the level that they stand in.
 *
 * A click takes a whole prop: the outermost node that is not open. The base is open from the start,
 * being the deepest node that holds every mesh. So is a prop that has been entered, and so are the
 * ancestors of both. */
#ifndef EDITOR_WORKSPACE_LEVEL_H
#define EDITOR_WORKSPACE_LEVEL_H

#include "workspace/workspace.h"

/* Finds the base of the scene that is shown, and leaves any prop. */
void level_reset(workspace *ws);

/* After the hierarchy has changed. */
void level_catch_up(workspace *ws);

/* What is copied is a prop, even if it was all that the scene held. */
void level_note_copied(workspace *ws, document_ids originals);

int level_prop_of(const workspace *ws, int node);

/* Whether a node is one of the level's props, or of the parts of the prop that has been entered.
 * Where clicks take meshes, every node is. */
bool level_is_prop(const workspace *ws, int node);

void level_enter(workspace *ws, int node);

/* Leaves the prop that was entered, and selects it. False if there is none. */
bool level_leave(workspace *ws);

/* Leaves each entered prop that does not hold the active node, however that was selected. */
void level_follow_selection(workspace *ws);

/* A click on a node's mesh or marker, or for DOCUMENT_NONE on nothing. A double one enters. */
void level_click(workspace *ws, int node, bool extends, bool is_double);

/* Replaces the nodes that a box touched by their props. Of a prop that has been entered, it keeps
 * those within; if there are none, it leaves that prop. */
void level_box(workspace *ws, GArray *nodes);

/* The shown nodes that have nothing to click on, nor any mesh below them. Joints and the
 * colliders of props are not among them. Valid until the hierarchy changes. */
document_ids level_empties(workspace *ws);

#endif
