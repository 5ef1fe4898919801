/* Finds the pivot and the axes from the targets. */
#include "gizmo/pose.h"

#include "core/ids.h"
#include "gizmo/angles.h"
#include "gizmo/box.h"
#include "math/straighten.h"

#include <helve/camera.h>

size_t hv_active_index(const helve_gizmo_pose *pose) {
    for (size_t i = 0; pose->options->active != 0 && i < pose->target_count; i++) {
        if (hv_target_at(pose->targets, i)->id == pose->options->active) {
            return i;
        }
    }
    return pose->target_count - 1;
}

static helve_quat local_orientation(const hv_transform *active) {
    /* A separate scale is left out, so that its signs and zeros cannot turn the axes. */
    const helve_mat4 own = active->form & HV_MATRIX
                               ? active->local.matrix
                               : helve_mat4_from_trs(&(helve_trs){
                                     .rotation = active->local.trs.rotation, .scale = {1, 1, 1}});
    const helve_mat4 world = helve_mat4_multiply(&active->parent->matrix, &own);
    return helve_mat4_to_trs(&world).rotation;
}

/* Each is the normal of the plane in which its angle turns, and so is reversed in a mirror. */
static void set_gimbal(helve_gizmo_pose *pose, const hv_transform *active) {
    helve_vec3 own[3];
    hv_find_gimbal(active, own);
    for (int i = 0; i < 3; i++) {
        const helve_vec3 u = helve_perpendicular(own[i]);
        const helve_vec3 v = helve_cross(own[i], u);
        const helve_vec3 normal = helve_normalize(
            helve_cross(helve_normalize(helve_transform_vector(&active->parent->matrix, u)),
                        helve_normalize(helve_transform_vector(&active->parent->matrix, v))));
        pose->gimbal_axes[i] =
            helve_is_zero(normal) ? own[i] : hv_straighten(normal, HV_FLOAT_NOISE);
    }
    pose->gimbal_order = hv_order_of(active->form);
}

static void set_axes(helve_gizmo_pose *pose, const helve_camera *camera,
                     const hv_transform *active) {
    helve_quat orientation;
    switch (pose->options->space) {
    case HELVE_SPACE_LOCAL:
        orientation = local_orientation(active);
        break;
    case HELVE_SPACE_GIMBAL:
        orientation = local_orientation(active);
        set_gimbal(pose, active);
        break;
    case HELVE_SPACE_PARENT:
        orientation = helve_mat4_to_trs(&active->parent->matrix).rotation;
        break;
    case HELVE_SPACE_CUSTOM:
        orientation = helve_quat_normalize(pose->options->basis);
        break;
    case HELVE_SPACE_VIEW:
        pose->axes[0] = camera->right;
        pose->axes[1] = camera->up;
        pose->axes[2] = helve_cross(camera->right, camera->up);
        return;
    default:
        for (int i = 0; i < 3; i++) {
            pose->axes[i] = helve_axis(i);
        }
        return;
    }
    const helve_mat4 matrix =
        helve_mat4_from_trs(&(helve_trs){.rotation = orientation, .scale = {1, 1, 1}});
    for (int i = 0; i < 3; i++) {
        pose->axes[i] = hv_straighten(helve_mat4_column(&matrix, i), HV_FLOAT_NOISE);
    }
}

helve_result hv_check_gizmo_options(const helve_gizmo_options *options, const char **message) {
    if (options->override_count > 0 &&
        (!options->overrides || !HV_HOLDS_ELEMENTS(options->overrides))) {
        *message = options->overrides ? HV_WRONG_SIZE(helve_gizmo_override)
                                      : "The gizmo's array of overrides is NULL.";
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (options->modes > (HELVE_MODE_ALL | HV_MODE_BOUNDS) ||
        (unsigned)options->space > HELVE_SPACE_GIMBAL ||
        (unsigned)options->pivot > HELVE_PIVOT_CUSTOM) {
        *message = "The gizmo has no such mode, space or pivot.";
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    for (size_t i = 0; i < options->override_count; i++) {
        const helve_gizmo_override *given = HV_ELEMENT(helve_gizmo_override, options->overrides, i);
        if (hv_is_grip(given->handle) && (given->mesh || given->offset)) {
            *message = "A grip of the bounds mode takes no mesh and no offset.";
            return HELVE_ERROR_INVALID_ARGUMENT;
        }
    }
    const helve_quat q = options->basis;
    if (!isfinite(q.x + q.y + q.z + q.w) || !helve_is_finite(options->pivot_world) ||
        !helve_is_finite(options->align_to_normal)) {
        *message = "The gizmo's basis, pivot or alignment holds a number that is not finite.";
        return HELVE_ERROR_NOT_FINITE;
    }
    return HELVE_OK;
}

/* Returns false if the target cannot even be shown. */
static bool read_target(hv_ancestry *ancestry, hv_reader *reader, const helve_target *target,
                        hv_transform *transform, hv_placing *placing) {
    const char *cause = NULL;
    helve_result read = hv_check_target(reader, target, transform, &cause);
    const helve_gizmo_pose *pose = ancestry->pose;
    const bool approximate = read == HELVE_OK && pose->modes & HELVE_MODE_ROTATE &&
                             hv_turns_approximately(transform, target->no_shear);
    /* A target that follows another is never written, so its parent does not matter. */
    if ((read == HELVE_ERROR_SINGULAR || approximate) &&
        hv_follows_a_target(ancestry, target->id)) {
        return true;
    }
    placing->approximate |= approximate;
    if (approximate && pose->options->exact_only) {
        read = HELVE_ERROR_UNSUPPORTED;
        cause = "The object's parent is stretched or sheared, so it cannot be turned exactly.";
    }
    if (read != HELVE_OK) {
        placing->result = read;
        placing->message = cause;
    }
    return read != HELVE_ERROR_INVALID_ARGUMENT && read != HELVE_ERROR_NOT_FINITE;
}

static helve_vec3 centre_of_bounds(const helve_gizmo_pose *pose) {
    hv_reader reader;
    hv_start_reader(&reader, &pose->scope);
    helve_bounds bounds = helve_bounds_empty();
    for (size_t i = 0; i < pose->target_count; i++) {
        const helve_target *target = hv_target_at(pose->targets, i);
        hv_transform transform;
        hv_read_target(&reader, target, &transform);
        bounds = helve_bounds_is_empty(target->bounds)
                     ? helve_bounds_add_point(bounds, helve_mat4_column(&transform.world, 3))
                     : helve_bounds_add_box(bounds, target->bounds, &transform.world);
    }
    return helve_lerp(bounds.min, bounds.max, 0.5);
}

helve_result hv_place_gizmo(helve_context *ctx, helve_gizmo_pose *pose, const helve_camera *camera,
                            const helve_mat4 *scope, hv_placing *placing) {
    *placing = (hv_placing){.result = HELVE_OK};
    if (!pose->targets || !HV_HOLDS_ELEMENTS(pose->targets)) {
        placing->result = HELVE_ERROR_INVALID_ARGUMENT;
        placing->message =
            pose->targets ? HV_WRONG_SIZE(helve_target) : "The gizmo's array of targets is NULL.";
        return placing->result;
    }
    const size_t count = pose->target_count;
    const size_t active = hv_active_index(pose);
    hv_reader reader;
    hv_start_reader(&reader, scope);
    helve_vec3 first = {0, 0, 0};
    helve_vec3 sum = {0, 0, 0}; /* from the first origin, which keeps its digits far from zero */
    hv_ancestry ancestry = {.ctx = ctx, .pose = pose};
    for (size_t i = 0; i < count; i++) {
        const helve_target *target = hv_target_at(pose->targets, i);
        hv_transform transform;
        if (!read_target(&ancestry, &reader, target, &transform, placing)) {
            return placing->result;
        }
        const helve_vec3 origin = hv_origin_of(transform.parent, transform.form, &transform.local);
        placing->ids = (placing->ids + target->id) * HV_GOLDEN;
        if (i == 0) {
            first = origin;
        } else {
            sum = helve_add(sum, helve_sub(origin, first));
        }
        if (i == active) {
            pose->pivot_world = origin;
            set_axes(pose, camera, &transform);
        }
    }
    const helve_pivot pivot = pose->options->pivot;
    if (pivot == HELVE_PIVOT_BOUNDS) {
        pose->pivot_world = centre_of_bounds(pose);
    } else if (pivot == HELVE_PIVOT_CUSTOM) {
        pose->pivot_world = pose->options->pivot_world;
    } else if (pivot != HELVE_PIVOT_ACTIVE) {
        pose->pivot_world = helve_add_scaled(first, sum, 1 / (double)count);
    }
    placing->placed = helve_is_finite(pose->pivot_world);
    if (!placing->placed) {
        placing->result = HELVE_ERROR_NOT_FINITE;
        placing->message = "The targets' pivot is not finite.";
    }
    return placing->result;
}
