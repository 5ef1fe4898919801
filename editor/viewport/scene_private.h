/* The inside of a viewport_scene, for picking and drawing. */
#ifndef EDITOR_VIEWPORT_SCENE_PRIVATE_H
#define EDITOR_VIEWPORT_SCENE_PRIVATE_H

#include "viewport/scene.h"
#include "viewport/shape.h"

/* One copy of a mesh. It is made when its node is first visible, and while the node is deleted or
 * hidden its box is empty. So an edit costs only what it touches. All are made anew when their
 * number has doubled. */
typedef struct scene_item {
    shape *form;
    int node;
    int instance; /* among the node's instances, or DOCUMENT_NONE */
} scene_item;

typedef struct scene_node {
    uint32_t first_item, end_item; /* its own */
    uint64_t birth;                /* of the node that this is about */
    uint64_t mark;                 /* equal to the scene's while it is listed as excluded */
    uint64_t root_at; /* the latest structure revision at which it was a root of the shown scene */
    bool hidden;
    bool visible;
    bool placed;    /* its items and its light are listed */
    bool is_listed; /* among the lights or the skinned items */
    bool stale;     /* it is in the scene's list of that name, and has not been followed yet */
} scene_node;

struct viewport_scene {
    const document *doc;
    int serial;            /* tells this scene from every other */
    uint64_t revision;     /* grows when an item appears, moves or goes */
    uint64_t shapes_freed; /* grows when vertices that may have been drawn are freed */
    guint item_limit;      /* beyond this the items are made anew; 0 until they are counted */
    document_revisions seen;
    int seen_scene;
    uint64_t mark;

    GArray *nodes;         /* scene_node, by id */
    GArray *items;         /* scene_item */
    GArray *boxes;         /* helve_bounds in the world, for each item */
    GArray *refitted;      /* the indices (uint32_t) of the boxes that the tree has yet to follow */
    GArray *lights;        /* the ids of the placed nodes that have one */
    GArray *skinned;       /* the indices (uint32_t) of the items that own a posed shape */
    GArray *stale;         /* the ids of nodes that changed, whose boxes do not show it yet */
    GPtrArray *shapes;     /* by mesh id, or NULL */
    bool visibility_stale; /* a stale node may have come or gone, and so cannot wait */
    bool must_start_over;  /* the lists name what is gone */
    bool joints_stale;     /* a skinned item may be out of date */
    bool has_thin_parts;   /* some item has lines or points */
    box_tree *tree;        /* over `boxes` */
};

/* Catches up with the document. `excluded` holds until the next call; the boxes of those nodes may
 * be left behind, so that a drag never pays for the size of what it drags. */
void scene_update(viewport_scene *scene, document_ids excluded);

bool scene_is_excluded(const viewport_scene *scene, int node);

/* NULL unless the node is visible. */
const scene_node *scene_visible_node(const viewport_scene *scene, int node);

/* The visible items (uint32_t) of the nodes and their descendants, each once. The caller frees the
 * list. */
GArray *scene_list_items(const viewport_scene *scene, document_ids nodes);

/* Takes the item's shape to the world. */
helve_mat4 scene_item_matrix(const viewport_scene *scene, const scene_item *item);

static inline const scene_item *scene_item_at(const viewport_scene *scene, uint32_t index) {
    return &g_array_index(scene->items, scene_item, index);
}

static inline const helve_bounds *scene_box_at(const viewport_scene *scene, uint32_t index) {
    return &g_array_index(scene->boxes, helve_bounds, index);
}

#endif
