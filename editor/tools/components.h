/* Lights, cameras and motion paths, shown and edited by helve's stock visualizers. */
#ifndef EDITOR_TOOLS_COMPONENTS_H
#define EDITOR_TOOLS_COMPONENTS_H

#include "document/document.h"
#include "tools/input.h"

#include <helve/stock_visualizers.h>
#include <helve/visualizer_host.h>

typedef enum component_kind {
    COMPONENT_LIGHT,
    COMPONENT_CAMERA,
    COMPONENT_PATH,
    COMPONENT_KINDS
} component_kind;

typedef struct component_tool {
    helve_visualizers *visualizers;
    bool icons_hidden;

    GArray *carriers; /* the shown nodes that have a light or a camera */
    uint64_t structure_revision, documents_opened, selection_revision;

    /* What helve is reading */
    helve_light_value light;
    helve_camera_value camera;

    /* As they were when the open edit began */
    document_light start_light;
    document_camera start_camera;
    helve_trs start_local;
} component_tool;

void components_init(editor *ed);
void components_release(editor *ed);

static inline helve_id component_id(int node, component_kind kind) {
    return (helve_id)node * COMPONENT_KINDS + kind + 1;
}

/* `bounds`, grown to hold the range of each selected light, and so its handles. */
helve_bounds components_add_reach(const editor *ed, helve_bounds bounds);

/* How many of the shown nodes have a node's light or camera, so that an edit changes them all. */
int components_count_users(const editor *ed, int node, component_kind kind);

/* Whether a directional light's dot is being dragged, which takes no steps or typed value. */
bool components_is_aiming(const editor *ed);

/* The node whose icon lies behind a handle, or DOCUMENT_NONE. */
int components_icon_behind(editor *ed, const helve_hit *front);

/* The script's name for an icon or a part of a path. Free it with g_free. */
char *components_name_proxy(const editor *ed, const helve_proxy *proxy);

/* As an editor_tool. */
void components_run(editor *ed);
char *components_name_handle(const editor *ed, const helve_hit *hit);

#endif
