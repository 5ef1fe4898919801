/* Reading the hierarchy, its transforms, lights and cameras. */
#ifndef DOCUMENT_SCENE_H
#define DOCUMENT_SCENE_H

#include "document/assets.h"

/* The file holds one of the two forms, and keeps it; the other is derived. */
typedef struct document_transform {
    bool is_matrix;
    helve_trs trs; /* the rotation is the file's, and may be not quite of unit length */
    helve_mat4 matrix;
} document_transform;

typedef struct document_node {
    const char *name; /* valid UTF-8, "" if it has none */
    uint64_t birth; /* the structure revision that made it; tells it from a former user of its id */
    int parent;     /* or DOCUMENT_NONE, as are the next three */
    int light, camera, skin;
    document_transform local;
    const document_mesh *mesh; /* or NULL */
    /* EXT_mesh_gpu_instancing: if there are any, the mesh is drawn at world * instances[i] only. */
    const helve_mat4 *instances;
    int instance_count;
    bool invisible; /* KHR_node_visibility hides it and its descendants */
} document_node;

/* One more than the highest id that a node has had. Some ids below it may not exist at present. */
int document_node_count(const document *doc);

/* NULL if `node` is no id, or the node is deleted or undone. The pointer stays valid as long as the
 * node exists, and shows each edit. Other functions that read a node need one that exists. */
const document_node *document_get_node(const document *doc, int node);

/* The children of `node`, or for DOCUMENT_NONE the roots of the shown scene. Valid until the
 * structure revision changes. */
document_ids document_children(const document *doc, int node);

/* Whether `node` is `ancestor` or below it. */
bool document_is_within(const document *doc, int node, int ancestor);

/* The world matrix as shown, which includes the animation preview. It is cached: O(1), or O(depth)
 * for the first call after something moved. DOCUMENT_NONE gives the identity. */
helve_mat4 document_world(const document *doc, int node);

/* The world matrix as it would be saved, without the preview. O(depth). */
helve_mat4 document_rest_world(const document *doc, int node);

/* The index that the node would have if the file were saved now, and the reverse. DOCUMENT_NONE if
 * there is no such node. */
int document_node_index(const document *doc, int node);
int document_node_at_index(const document *doc, int index);

/* The first node with this name, or DOCUMENT_NONE. Those of the shown scene come before others, and
 * a parent before its child. */
int document_find_node(const document *doc, const char *name);

/* There is always at least one scene: a file with none shows every node. Which scene is shown is
 * not an edit. */
int document_scene_count(const document *doc);
const char *document_scene_name(const document *doc, int scene);
/* Its name, or else "Scene" and its number. The caller frees it. */
char *document_scene_label(const document *doc, int scene);
int document_shown_scene(const document *doc);
void document_show_scene(document *doc, int scene);

/* Every node of the shown scene, depth first. Valid until the structure revision changes. */
document_ids document_shown_nodes(const document *doc);
bool document_is_shown(const document *doc, int node);

/* A skinned vertex is at sum(weight * document_world(joints[j]) * inverse_binds[j]) * position;
 * the transform of the mesh's own node is not used. A node's mesh names no joint beyond its skin.
 */
typedef struct document_skin {
    int joint_count;
    const int *joints; /* node ids */
    const helve_mat4 *inverse_binds;
} document_skin;

typedef enum document_light_type {
    DOCUMENT_LIGHT_POINT,
    DOCUMENT_LIGHT_SPOT,
    DOCUMENT_LIGHT_DIRECTIONAL,
} document_light_type;

/* It shines along its node's -Z. Several nodes may share one. */
typedef struct document_light {
    document_light_type type;
    helve_vec3 color;                      /* linear, 0 to 1 */
    double intensity;                      /* candela; lux if directional */
    double range;                          /* 0: unlimited */
    double inner_cone_rad, outer_cone_rad; /* from the axis */
} document_light;

/* It looks along its node's -Z. Several nodes may share one. */
typedef struct document_camera {
    bool orthographic;
    double yfov_rad;     /* perspective */
    double aspect_ratio; /* perspective; 0: the viewport's */
    double xmag, ymag;   /* orthographic: half the width and height */
    double znear, zfar;  /* a zfar of 0 is infinite, for perspective only */
} document_camera;

/* NULL for DOCUMENT_NONE, or for an id that does not exist at present. */
const document_skin *document_get_skin(const document *doc, int skin);
const document_light *document_get_light(const document *doc, int light);
const document_camera *document_get_camera(const document *doc, int camera);

/* Counters that start at 1 and only grow, also on undo. */
typedef struct document_revisions {
    uint64_t any;       /* any of the others, a light, a camera, keys, the history or a save */
    uint64_t structure; /* which nodes exist, their parents, names or JSON, or the scene shown */
    uint64_t transform; /* some result of document_world */
    uint64_t assets;    /* meshes or images were freed */
} document_revisions;
document_revisions document_get_revisions(const document *doc);

/* Lists the nodes that came or went, or whose shown local transform or parent changed, since the
 * transform revision `since`; their descendants moved with them. An id may be listed twice. Returns
 * false if that is too long ago to know. Valid until the next change. */
bool document_moved_since(const document *doc, uint64_t since, document_ids *moved);

/* A number that changes whenever document_world(node) may have. */
uint64_t document_world_revision(const document *doc, int node);

#endif
