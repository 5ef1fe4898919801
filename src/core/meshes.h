/* The context's meshes, which draw data refers to by slot. */
#ifndef HELVE_SRC_CORE_MESHES_H
#define HELVE_SRC_CORE_MESHES_H

#include "core/state.h"
#include "math/wide.h"

/* Memory for a mesh's geometry, to be filled in. */
typedef struct hv_geometry {
    helve_mesh_vertex *vertices;
    uint32_t *indices;
    helve_line_record *lines;
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t line_count;
    helve_mesh_form form;
} hv_geometry;

/* Allocates zeroed arrays for the counts in `geometry`. A failure is reported. */
bool hv_allocate_geometry(helve_context *ctx, hv_geometry *geometry);

/* Takes the geometry over. Returns its slot, or zero on a failure, which is reported. */
uint32_t hv_add_mesh(helve_context *ctx, const hv_geometry *geometry, bool pick_exactly);

void hv_remove_mesh(helve_context *ctx, uint32_t slot);
void hv_free_meshes(helve_context *ctx);

static inline hv_mesh_slot *hv_mesh_slot_at(const helve_context *ctx, uint32_t slot) {
    return (hv_mesh_slot *)ctx->meshes.slots.items + slot;
}

static inline helve_mesh_record *hv_mesh_at(const helve_context *ctx, uint32_t slot) {
    return (helve_mesh_record *)ctx->meshes.records.items + slot;
}

/* How far a mesh with these axes reaches from its origin, in each lane. A flat one has no use for
 * the third. */
static inline hv_wide hv_reach_of_mesh(const hv_wide axes[3], const hv_mesh_slot *slot) {
    const hv_wide sizes[3] = {hv_wide_abs(axes[0]), hv_wide_abs(axes[1]), hv_wide_abs(axes[2])};
    return hv_wide_mix(sizes, hv_wide_all(slot->reach[0]), hv_wide_all(slot->reach[1]),
                       hv_wide_all(slot->reach[2]));
}

/* Each of the three bits of `corner` chooses the far side of the mesh's box along one axis. */
static inline helve_vec3 hv_mesh_corner(const helve_mesh_record *mesh, unsigned corner) {
    return helve_v3((corner & 1U ? mesh->max : mesh->min)[0],
                    (corner & 2U ? mesh->max : mesh->min)[1],
                    (corner & 4U ? mesh->max : mesh->min)[2]);
}

#endif
