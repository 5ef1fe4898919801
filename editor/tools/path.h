/* A translation channel as a spline. */
#ifndef EDITOR_TOOLS_PATH_H
#define EDITOR_TOOLS_PATH_H

#include "document/document.h"
#include "tools/input.h"

#include <helve/spline.h>
#include <helve/visualizer_host.h>

typedef struct path_tool {
    /* What helve is reading */
    helve_spline spline;
    GArray *points;

    GArray *start; /* the points as they were when the open edit began */

    /* glTF has no tangent modes. These are the ones last written, and count while they still fit
     * the channel's keys; otherwise a mode is told from the tangents. */
    int moded_channel;
    uint64_t moded_document;
    GArray *modes;
} path_tool;

void path_init(path_tool *tool);
void path_release(path_tool *tool);

/* Whether a selected node has a path that can be edited. */
bool path_is_shown(const editor *ed, int node);

/* The channel that the active node shows, or DOCUMENT_NONE. */
int path_active_channel(const editor *ed);

bool path_read(editor *ed, int channel, helve_component_data *data);
void path_begin_edit(path_tool *tool, const helve_component_data *before);
bool path_write(editor *ed, int channel, const helve_component_data *data);

/* Selects keys of the active node's path, which a frame must have shown. */
void path_select_keys(editor *ed, document_ids keys, bool extend);

/* The key that could be inserted at a time without changing the motion. */
document_key path_key_at(const document_path *path, double time_s);

/* A new array of copies of a path's keys, and the edit that stores such an array. */
GArray *path_copy_keys(const document_path *path);
bool path_store_keys(editor *ed, int channel, document_interpolation interpolation,
                     const GArray *keys, GError **error);

#endif
