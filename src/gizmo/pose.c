/* Finds the pivot and the axes from the targets. */
#include "gizmo/pose.h"

#include "gizmo/target.h"

#include <helve/camera.h>

/* A chain of parents longer than this is taken to be a loop in the host's hierarchy. */
#define MAX_ANCESTORS 100000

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
    const helve_mat4 world = helve_mat4_multiply(&active->parent, &own);
    return helve_mat4_to_trs(&world).rotation;
}

static void set_axes(helve_gizmo_pose *pose, const helve_camera *camera,
                     const hv_transform *active) {
    helve_quat orientation;
    switch (pose->options->space) {
    case HELVE_SPACE_LOCAL:
        orientation = local_orientation(active);
        break;
    case HELVE_SPACE_PARENT:
        orientation = helve_mat4_to_trs(&active->parent).rotation;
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
        pose->axes[i] = helve_mat4_column(&matrix, i);
    }
}

static bool has_nan(helve_bounds bounds) {
    return isnan(bounds.min.x) || isnan(bounds.min.y) || isnan(bounds.min.z) ||
           isnan(bounds.max.x) || isnan(bounds.max.y) || isnan(bounds.max.z);
}

static helve_result check_options(const helve_gizmo_pose *pose, const char **message) {
    const helve_gizmo_options *options = pose->options;
    if (!pose->targets || (options->override_count > 0 && !options->overrides)) {
        *message = "The gizmo's array of targets or overrides is NULL.";
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (!HV_HOLDS_ELEMENTS(pose->targets) ||
        (options->override_count > 0 && !HV_HOLDS_ELEMENTS(options->overrides))) {
        *message = HV_HOLDS_ELEMENTS(pose->targets) ? HV_WRONG_SIZE(helve_gizmo_override)
                                                    : HV_WRONG_SIZE(helve_target);
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    if (options->modes > HELVE_MODE_ALL || (unsigned)options->space > HELVE_SPACE_CUSTOM ||
        (unsigned)options->pivot > HELVE_PIVOT_CUSTOM) {
        *message = "The gizmo has no such mode, space or pivot.";
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    const helve_quat q = options->basis;
    const helve_gizmo_limits *limits = options->limits;
    if (!isfinite(q.x + q.y + q.z + q.w) || !helve_is_finite(options->pivot_world) ||
        !helve_is_finite(options->align_to_normal) ||
        (limits &&
         (has_nan(limits->translation) || has_nan(limits->angle_deg) || has_nan(limits->scale)))) {
        *message =
            "The gizmo's basis, pivot, alignment or limits hold a number that is not finite.";
        return HELVE_ERROR_NOT_FINITE;
    }
    return HELVE_OK;
}

helve_id hv_find_ancestor(const helve_gizmo_options *options, helve_id id, hv_id_test *is_wanted,
                          void *user) {
    helve_id ancestor = id;
    for (int i = 0; i < MAX_ANCESTORS && options->parent_of && ancestor != 0; i++) {
        ancestor = options->parent_of(options->parent_user, ancestor);
        if (ancestor == 0 || ancestor == id) {
            return 0;
        }
        if (is_wanted(user, ancestor)) {
            return ancestor;
        }
    }
    return 0;
}

static bool is_same(void *other, helve_id id) {
    return *(const helve_id *)other == id;
}

static bool is_target(void *user, helve_id id) {
    const helve_gizmo_pose *pose = user;
    for (size_t i = 0; i < pose->target_count; i++) {
        if (hv_target_at(pose->targets, i)->id == id) {
            return true;
        }
    }
    return false;
}

/* `leader` is the last ancestor that was found among the targets, which spares its other
 * descendants the search. */
static bool follows_a_target(helve_gizmo_pose *pose, helve_id id, helve_id *leader) {
    if (!hv_find_ancestor(pose->options, id, is_same, leader)) {
        *leader = hv_find_ancestor(pose->options, id, is_target, pose);
    }
    return *leader != 0;
}

helve_result hv_place_gizmo(helve_gizmo_pose *pose, const helve_camera *camera, bool *placed,
                            const char **message) {
    const helve_gizmo_options *options = pose->options;
    helve_result result = check_options(pose, message);
    *placed = false;
    if (result != HELVE_OK) {
        return result;
    }
    const size_t active = hv_active_index(pose);
    const helve_mat4 *scope = hv_scope_of(pose);
    helve_vec3 first = {0, 0, 0};
    helve_vec3 sum = {0, 0, 0}; /* from the first origin, which keeps its digits far from zero */
    helve_bounds bounds = helve_bounds_empty();
    helve_id leader = 0;
    for (size_t i = 0; i < pose->target_count; i++) {
        const helve_target *target = hv_target_at(pose->targets, i);
        hv_transform transform;
        const char *cause = NULL;
        const helve_result read = hv_read_target(target, scope, &transform, &cause);
        /* A target that follows another is never written, so its parent need not be inverted. */
        if (read != HELVE_OK &&
            !(read == HELVE_ERROR_SINGULAR && follows_a_target(pose, target->id, &leader))) {
            result = read;
            *message = cause;
        }
        if (read == HELVE_ERROR_INVALID_ARGUMENT || read == HELVE_ERROR_NOT_FINITE) {
            return read;
        }
        const helve_vec3 origin = helve_mat4_column(&transform.world, 3);
        first = i == 0 ? origin : first;
        sum = helve_add(sum, helve_sub(origin, first));
        if (options->pivot == HELVE_PIVOT_BOUNDS) {
            bounds = helve_bounds_is_empty(target->bounds)
                         ? helve_bounds_add_point(bounds, origin)
                         : helve_bounds_add_box(bounds, target->bounds, &transform.world);
        }
        if (i == active) {
            pose->pivot_world = origin;
            set_axes(pose, camera, &transform);
        }
    }
    if (options->pivot == HELVE_PIVOT_BOUNDS) {
        pose->pivot_world = helve_lerp(bounds.min, bounds.max, 0.5);
    } else if (options->pivot == HELVE_PIVOT_CUSTOM) {
        pose->pivot_world = options->pivot_world;
    } else if (options->pivot != HELVE_PIVOT_ACTIVE) {
        pose->pivot_world = helve_add_scaled(first, sum, 1 / (double)pose->target_count);
    }
    *placed = helve_is_finite(pose->pivot_world);
    if (!*placed) {
        *message = "The targets' pivot is not finite.";
        return HELVE_ERROR_NOT_FINITE;
    }
    return result;
}
