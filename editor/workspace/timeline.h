/* The preview of an animation, and the paths that it shows. */
#ifndef EDITOR_WORKSPACE_TIMELINE_H
#define EDITOR_WORKSPACE_TIMELINE_H

#include "workspace/command.h"

/* The name of the kind of component that shows a path. */
#define PATH_COMPONENT "path"

/* Makes the document show what the workspace's timeline says. */
void timeline_show(workspace *ws);

/* The channel that moves a node in the chosen animation, or DOCUMENT_NONE. */
int timeline_path_of(const workspace *ws, int node);

/* Whether a selected node has a path that can be edited. */
bool path_is_shown(const workspace *ws, int node);

/* The channel that the active node shows, or DOCUMENT_NONE. */
int path_active_channel(const workspace *ws);
obstacle_fn needs_path;

/* Selects keys of the active node's path, which a frame must have shown. */
void path_select_keys(workspace *ws, document_ids keys, bool extend);

/* A new array of the selected keys (int), the active one last. They are of one path, whose node is
 * written to `node` if there are any. */
GArray *path_selected_keys(const workspace *ws, int *node);

/* The key that could be inserted at a time without changing the motion. */
document_key path_key_at(const document_path *path, double time_s);

/* A new array of copies of a path's keys, and the edit that stores such an array. */
GArray *path_copy_keys(const document_path *path);
bool path_store_keys(workspace *ws, int channel, document_interpolation interpolation,
                     const GArray *keys, GError **error);

#endif
