#include "viewport/shape.h"

#include "viewport/floats.h"

#define TREE_BYTES_PER_ELEMENT 250 /* while it is built */
#define JOINTS_PER_VERTEX 4
#define FLOATS_PER_POSED_VERTEX 10 /* position, normal and tangent */

shape *shape_new(const document_mesh *mesh) {
    shape *form = g_new0(shape, 1);
    form->mesh = *mesh;
    form->trees = g_new0(box_tree *, (size_t)mesh->primitive_count);
    return form;
}

shape *shape_new_skinned(const document *doc, int node) {
    shape *form = shape_new(document_get_node(doc, node)->mesh);
    size_t vertex_count = 0;
    for (int i = 0; i < form->mesh.primitive_count; i++) {
        vertex_count += form->mesh.primitives[i].vertex_count;
    }
    form->pose = g_new0(shape_pose, 1);
    form->pose->node = node;
    form->pose->primitives = g_new0(document_primitive, (size_t)form->mesh.primitive_count);
    form->pose->vertices = g_new(float, vertex_count *FLOATS_PER_POSED_VERTEX);
    form->mesh.primitives = form->pose->primitives;
    return form;
}

static void drop_trees(shape *form) {
    for (int i = 0; i < form->mesh.primitive_count; i++) {
        box_tree_free(form->trees[i]);
        form->trees[i] = NULL;
    }
}

void shape_free(void *data) {
    shape *form = data;
    if (!form) {
        return;
    }
    if (form->pose) {
        g_free(form->pose->primitives);
        g_free(form->pose->vertices);
        g_free(form->pose);
    }
    drop_trees(form);
    g_free(form->trees);
    g_free(form);
}

/* A vertex that no joint holds goes with its node. */
static helve_mat4 blend_joints(const document_primitive *rest, size_t vertex,
                               const helve_mat4 *joints, const helve_mat4 *node) {
    helve_mat4 blended = {{0}};
    double sum = 0;
    for (size_t i = 0; rest->joints && i < JOINTS_PER_VERTEX; i++) {
        const double weight = rest->weights[JOINTS_PER_VERTEX * vertex + i];
        if (weight > 0) {
            const helve_mat4 *joint = &joints[(size_t)rest->joints[JOINTS_PER_VERTEX * vertex + i]];
            for (int k = 0; k < 16; k++) {
                blended.m[k] += weight * joint->m[k];
            }
            sum += weight;
        }
    }
    if (sum == 0) {
        return *node;
    }
    for (int k = 0; k < 16; k++) {
        blended.m[k] /= sum;
    }
    return blended;
}

static document_primitive pose_primitive(const document_primitive *rest, const helve_mat4 *joints,
                                         const helve_mat4 *node, float *vertices) {
    float *positions = vertices;
    float *normals = positions + 3 * (size_t)rest->vertex_count;
    float *tangents = normals + 3 * (size_t)rest->vertex_count;
    document_primitive posed = *rest;
    posed.positions = positions;
    posed.normals = rest->normals ? normals : NULL;
    posed.tangents = rest->tangents ? tangents : NULL;
    posed.bounds = helve_bounds_empty();
    for (size_t i = 0; i < rest->vertex_count; i++) {
        const helve_mat4 matrix = blend_joints(rest, i, joints, node);
        store_vec3(positions + 3 * i,
                   helve_transform_point(&matrix, load_vec3(rest->positions + 3 * i)));
        const helve_vec3 stored = load_vec3(positions + 3 * i);
        posed.bounds = box_union(posed.bounds, (helve_bounds){stored, stored});
        if (rest->normals) {
            const helve_vec3 normal = load_vec3(rest->normals + 3 * i);
            store_vec3(normals + 3 * i, helve_normalize(helve_transform_vector(&matrix, normal)));
        }
        if (rest->tangents) {
            const helve_vec3 tangent = load_vec3(rest->tangents + 4 * i);
            store_vec3(tangents + 4 * i, helve_normalize(helve_transform_vector(&matrix, tangent)));
            tangents[4 * i + 3] = rest->tangents[4 * i + 3];
        }
    }
    return posed;
}

bool shape_follow_joints(shape *form, const document *doc) {
    shape_pose *pose = form->pose;
    const document_node *node = document_get_node(doc, pose->node);
    const document_skin *skin = document_get_skin(doc, node->skin);
    uint64_t joint_revisions = document_world_revision(doc, pose->node);
    for (int i = 0; i < skin->joint_count; i++) {
        joint_revisions += document_world_revision(doc, skin->joints[i]);
    }
    if (pose->revision > 0 && joint_revisions == pose->joint_revisions) {
        return false;
    }
    pose->joint_revisions = joint_revisions;
    pose->revision++;

    const helve_mat4 first_joint = document_world(doc, skin->joints[0]);
    const helve_mat4 first_bind = helve_mat4_multiply(&first_joint, &skin->inverse_binds[0]);
    pose->origin = helve_mat4_column(&first_joint, 3);
    pose->mirrored = helve_mat4_determinant(&first_bind) < 0;
    helve_mat4 *joints = g_new(helve_mat4, (size_t)skin->joint_count);
    for (int i = 0; i < skin->joint_count; i++) {
        const helve_mat4 joint = relative_to(document_world(doc, skin->joints[i]), pose->origin);
        joints[i] = helve_mat4_multiply(&joint, &skin->inverse_binds[i]);
    }
    const helve_mat4 own = relative_to(document_world(doc, pose->node), pose->origin);
    float *vertices = pose->vertices;
    form->mesh.bounds = helve_bounds_empty();
    for (int i = 0; i < form->mesh.primitive_count; i++) {
        pose->primitives[i] = pose_primitive(&node->mesh->primitives[i], joints, &own, vertices);
        vertices += (size_t)pose->primitives[i].vertex_count * FLOATS_PER_POSED_VERTEX;
        form->mesh.bounds = box_union(form->mesh.bounds, pose->primitives[i].bounds);
    }
    g_free(joints);
    drop_trees(form);
    return true;
}

void shape_corners(const document_primitive *primitive, uint32_t element, helve_vec3 corners[3]) {
    const uint32_t *indices = primitive->indices + (size_t)element * primitive->topology;
    for (int i = 0; i < 3; i++) {
        const size_t vertex = indices[MIN(i, (int)primitive->topology - 1)];
        corners[i] = load_vec3(primitive->positions + 3 * vertex);
    }
}

const box_tree *shape_tree(shape *form, int primitive) {
    const document_primitive *source = &form->mesh.primitives[primitive];
    const uint32_t count = source->index_count / source->topology;
    if (!form->trees[primitive] && memory_is_available((double)count * TREE_BYTES_PER_ELEMENT)) {
        helve_bounds *boxes = g_new(helve_bounds, count);
        for (uint32_t i = 0; i < count; i++) {
            helve_vec3 corners[3];
            shape_corners(source, i, corners);
            boxes[i] = helve_bounds_empty();
            for (int k = 0; k < 3; k++) {
                boxes[i] = box_union(boxes[i], (helve_bounds){corners[k], corners[k]});
            }
        }
        form->trees[primitive] = box_tree_new(boxes, count);
        g_free(boxes);
    }
    return form->trees[primitive];
}
