/* The gizmo's short forms: on one target, and in one mode on one variable. */
#include "core/options.h"
#include "gizmo/pose.h"
#include "gizmo/target.h"

static helve_status run_one(helve_context *ctx, helve_id id, helve_target *target,
                            uint32_t channels, const helve_gizmo_options *options) {
    const bool has_options = options && HV_AGREES(options);
    target->id = has_options && options->object ? options->object : helve_get_scoped_id(ctx, id);
    if (has_options) {
        target->bounds = options->bounds;
        target->euler_order = options->euler_order;
    }
    return hv_run_gizmo(ctx, id, target, 1, channels, options);
}

helve_status helve_gizmo_trs(helve_context *ctx, helve_id id, helve_trs *trs,
                             const helve_gizmo_options *options) {
    helve_target target = hv_no_target;
    if (trs) {
        target.translation = &trs->translation;
        target.rotation = &trs->rotation;
        target.scale = &trs->scale;
    }
    return run_one(ctx, id, &target, HELVE_MODE_ALL, options);
}

helve_status helve_gizmo_matrix(helve_context *ctx, helve_id id, helve_mat4 *matrix,
                                const helve_gizmo_options *options) {
    helve_target target = hv_no_target;
    target.matrix = matrix;
    return run_one(ctx, id, &target, HELVE_MODE_ALL, options);
}

helve_status helve_gizmo_trs_f(helve_context *ctx, helve_id id, float *translation, float *rotation,
                               float *scale, const helve_gizmo_options *options) {
    helve_target target = hv_no_target;
    target.translation_f = translation;
    target.rotation_f = rotation;
    target.scale_f = scale;
    return run_one(ctx, id, &target, HELVE_MODE_ALL, options);
}

helve_status helve_gizmo_matrix_f(helve_context *ctx, helve_id id, float *matrix,
                                  const helve_gizmo_options *options) {
    helve_target target = hv_no_target;
    target.matrix_f = matrix;
    return run_one(ctx, id, &target, HELVE_MODE_ALL, options);
}

static helve_status run_mode(helve_context *ctx, helve_id id, uint32_t mode, helve_target target,
                             const helve_gizmo_options *options) {
    helve_gizmo_options one_mode = *HV_OPTIONS(ctx, helve_gizmo_options, options);
    one_mode.modes = mode;
    return run_one(ctx, id, &target, mode, &one_mode);
}

helve_status helve_gizmo_position(helve_context *ctx, helve_id id, helve_quat rotation,
                                  helve_vec3 *position, const helve_gizmo_options *options) {
    const helve_target target = {.translation = position, .rotation = &rotation};
    return run_mode(ctx, id, HELVE_MODE_TRANSLATE, position ? target : hv_no_target, options);
}

helve_status helve_gizmo_rotation(helve_context *ctx, helve_id id, helve_vec3 position,
                                  helve_quat *rotation, const helve_gizmo_options *options) {
    const helve_target target = {.translation = &position, .rotation = rotation};
    return run_mode(ctx, id, HELVE_MODE_ROTATE, rotation ? target : hv_no_target, options);
}

helve_status helve_gizmo_scale(helve_context *ctx, helve_id id, helve_vec3 position,
                               helve_quat rotation, helve_vec3 *scale,
                               const helve_gizmo_options *options) {
    const helve_target target = {.translation = &position, .rotation = &rotation, .scale = scale};
    return run_mode(ctx, id, HELVE_MODE_SCALE, scale ? target : hv_no_target, options);
}
