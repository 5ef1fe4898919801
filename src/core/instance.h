/* The lines or triangles that an instance shows of its mesh. */
#ifndef HELVE_SRC_CORE_INSTANCE_H
#define HELVE_SRC_CORE_INSTANCE_H

#include "core/meshes.h"

static inline bool hv_is_arc_or_sector(const helve_mesh_record *mesh) {
    return mesh->form == HELVE_MESH_ARC || mesh->form == HELVE_MESH_SECTOR;
}

/* They are the mesh's first `count`, and the last ends after `last_share` of its far side. */
typedef struct hv_elements {
    const helve_mesh_record *mesh;
    helve_mat4 matrix;
    int corners; /* of each: 2 or 3 */
    uint32_t count;
    double last_share;
} hv_elements;

hv_elements hv_elements_of(const helve_context *ctx, const helve_instance_record *instance);

/* The corners of one, relative to the camera. */
void hv_get_element(const hv_elements *elements, uint32_t index, helve_vec3 corners[3]);

#endif
