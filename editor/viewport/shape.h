/* A mesh as it is drawn: the document's own, or a copy that a skin has posed. */
#ifndef EDITOR_VIEWPORT_SHAPE_H
#define EDITOR_VIEWPORT_SHAPE_H

#include "document/scene.h"
#include "viewport/box_tree.h"

typedef struct shape_pose {
    int node;
    document_primitive *primitives;
    float *vertices;   /* their positions, normals and tangents */
    helve_vec3 origin; /* in the world; positions are relative to it, to stay precise as floats */
    bool mirrored;
    uint64_t joint_revisions; /* their sum when it was posed */
    uint64_t revision;        /* changes with the vertices */
} shape_pose;

typedef struct shape {
    document_mesh mesh;
    shape_pose *pose; /* NULL unless skinned */
    box_tree **trees; /* of each primitive, once asked for */
} shape;

shape *shape_new(const document_mesh *mesh);

/* The mesh of a node that has a skin. It has no vertices until shape_follow_joints. */
shape *shape_new_skinned(const document *doc, int node);

/* Takes a shape or NULL. */
void shape_free(void *data);

/* Poses a skinned shape if a joint has moved, and says whether one has. */
bool shape_follow_joints(shape *form, const document *doc);

/* A tree whose boxes are the primitive's points, segments or triangles; NULL if there is no memory
 * for it. */
const box_tree *shape_tree(shape *form, int primitive);

/* The corners of one of those. The last corner of a point or segment is repeated. */
void shape_corners(const document_primitive *primitive, uint32_t element, helve_vec3 corners[3]);

#endif
