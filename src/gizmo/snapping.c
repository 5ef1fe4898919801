/* What a drag must know of the targets to snap them to the scene. */
#include "gizmo/pose.h"
#include "gizmo/target.h"

/* How far from the pivot a box reaches along a unit direction, or with none in any. */
static double reach_of(helve_bounds bounds, const helve_mat4 *world, helve_vec3 pivot,
                       helve_vec3 direction) {
    double reach = 0;
    for (unsigned i = 0; i < 8; i++) {
        const helve_vec3 corner = {i & 1U ? bounds.max.x : bounds.min.x,
                                   i & 2U ? bounds.max.y : bounds.min.y,
                                   i & 4U ? bounds.max.z : bounds.min.z};
        const helve_vec3 out = helve_sub(helve_transform_point(world, corner), pivot);
        reach =
            fmax(reach, helve_is_zero(direction) ? helve_length(out) : helve_dot(out, direction));
    }
    return reach;
}

void hv_measure_for_snapping(const helve_gizmo_pose *pose, helve_drag_options *drag,
                             helve_bounds *box, helve_vec3 *base) {
    const bool scales = drag->constraint >= HELVE_CONSTRAINT_SCALE;
    const helve_vec3 along = helve_normalize(drag->axes[0]);
    const helve_vec3 direction =
        drag->constraint == HELVE_CONSTRAINT_SCALE ? along : helve_v3(0, 0, 0);
    double reach = 0;
    *box = helve_bounds_empty();
    hv_reader reader;
    hv_start_reader(&reader, &pose->scope);
    for (size_t i = 0; i < pose->target_count; i++) {
        const helve_target *target = hv_target_at(pose->targets, i);
        const helve_bounds own =
            helve_bounds_is_empty(target->bounds) ? (helve_bounds){0} : target->bounds;
        hv_transform transform;
        if (hv_read_target(&reader, target, &transform) == HELVE_OK) {
            *box = helve_bounds_add_box(*box, own, &transform.world);
            reach =
                fmax(reach, scales ? reach_of(own, &transform.world, drag->origin, direction) : 0);
        }
    }
    *base = helve_add_scaled(drag->origin, along, reach);
    if (!drag->box_world && helve_is_finite(box->min) && helve_is_finite(box->max)) {
        drag->box_world = box;
    }
    if (!drag->snap_base) {
        drag->snap_base = pose->options->snap_base;
    }
    if (!drag->snap_base && reach > 0 && helve_is_finite(*base)) {
        drag->snap_base = base;
    }
}
