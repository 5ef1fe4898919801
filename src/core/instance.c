#include "core/instance.h"

#include "core/pick.h"

hv_elements hv_elements_of(const helve_context *ctx, const helve_instance_record *instance) {
    const helve_mesh_record *mesh = hv_mesh_at(ctx, instance->mesh);
    const bool is_wire = mesh->line_count > 0;
    const double shown = (is_wire ? mesh->line_count : mesh->index_count / 3) *
                         (hv_is_arc_or_sector(mesh) ? (double)instance->axes[2][0] : 1);
    return (hv_elements){mesh, hv_instance_matrix(instance), is_wire ? 2 : 3, (uint32_t)ceil(shown),
                         shown - ceil(shown) + 1};
}

void hv_get_element(const hv_elements *elements, uint32_t index, helve_vec3 corners[3]) {
    const helve_mesh_record *mesh = elements->mesh;
    const int last = elements->corners - 1;
    for (int i = 0; i <= last; i++) {
        const float *corner = last == 2
                                  ? mesh->vertices[mesh->indices[3 * index + (uint32_t)i]].position
                              : i == 0 ? mesh->lines[index].from
                                       : mesh->lines[index].to;
        corners[i] = helve_transform_point(&elements->matrix, hv_widen(corner));
    }
    if (index + 1 == elements->count && elements->last_share < 1) {
        corners[last] = helve_lerp(corners[last - 1], corners[last], elements->last_share);
    }
}
