/* What nodes carry, such as lights and paths, shown and edited by helve's visualizers. A tool
 * registers its kind of component once, and this routes helve's reads and writes to it. */
#ifndef EDITOR_WORKSPACE_COMPONENTS_H
#define EDITOR_WORKSPACE_COMPONENTS_H

#include "workspace/workspace.h"

#include <helve/stock_visualizers.h>

typedef struct component_type {
    const char *name;
    const helve_visualizer *(*visualizer)(void);
} component_type;

/* One of a visualizer's handles, by the name that it gives it. */
typedef struct component_handle {
    const char *control;
    control_tag tag;
} component_handle;

typedef struct component_kind {
    const char *name;
    const char *edit_name;
    /* These two end in a row of zeros. The second may be NULL. */
    const component_type *types;
    const component_handle *handles;

    /* For a kind that has an icon: the node's type, or NULL if it has no such component. */
    const char *(*icon_type)(const workspace *ws, int node);

    /* `data` has the node's world matrix already. */
    bool (*read)(workspace *ws, void *state, int node, helve_component_data *data);
    void (*begin_edit)(workspace *ws, void *state, int node); /* may be NULL */
    bool (*write)(workspace *ws, void *state, int node, const helve_component_data *data);

    /* A click on it takes its whole prop, as one on a mesh does. */
    bool is_part_of_prop;
    /* A new string; by default the proxy's type and the node's index. */
    char *(*name_proxy)(const helve_proxy *proxy);
} component_kind;

void components_init(workspace *ws);
void components_release(workspace *ws);
void components_catch_up(workspace *ws, bool is_restructured);

/* The kind is a constant. */
void components_register(workspace *ws, const component_kind *kind, void *state);

helve_id components_id(const workspace *ws, const char *kind_name, int node);
int components_node(helve_id component);

/* Inside the view, after the gizmo. */
void components_show(workspace *ws, const component_kind *kind, const char *type, int node,
                     bool editable);

/* Likewise for every component that has an icon, or for those of the selection alone. */
void components_show_icons(workspace *ws, bool selection_only);

/* The shown nodes that have such a component. */
document_ids components_carriers(const workspace *ws);

/* The nodes that had an icon or a marker in the latest frame. */
document_ids components_marked(const workspace *ws);

/* How many of the shown nodes have a node's light or camera, so that an edit changes them all. */
int components_count_users(const workspace *ws, int node, bool of_light);

/* Whether the tag is that of one of a kind's `handles`. */
bool components_has_handle(const workspace *ws, const control_tag *tag);

/* Selects the icon, marker or mesh behind a handle that was clicked. With nothing there the
 * selection stays: that click was meant for the handle. */
void components_click_behind(workspace *ws, const helve_press *press);

/* A script's names. Free them with g_free. */
char *components_name_proxy(const workspace *ws, const helve_proxy *proxy);
char *components_name_hit(const workspace *ws, const helve_hit *hit);

/* An angle that an edit has left as it was must not be rounded on its way through degrees. */
static inline double radians_from(double degrees, double start_rad) {
    return degrees == helve_degrees(start_rad) ? start_rad : helve_radians(degrees);
}

#endif
