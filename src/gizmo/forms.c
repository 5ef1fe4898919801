/* The gizmo in one mode, on one variable. */
#include "core/options.h"

#include <helve/floats.h>
#include <helve/gizmo.h>

static helve_status run_mode(helve_context *ctx, helve_id id, uint32_t mode, helve_target target,
                             const helve_gizmo_options *options) {
    helve_gizmo_options one_mode = *HV_OPTIONS(ctx, helve_gizmo_options, options);
    one_mode.modes = mode;
    target.id = id;
    return helve_gizmo(ctx, id, &target, 1, &one_mode);
}

/* A target with nothing to edit is refused. */
static const helve_target missing = {0};

helve_status helve_gizmo_position(helve_context *ctx, helve_id id, helve_quat rotation,
                                  helve_vec3 *position, const helve_gizmo_options *options) {
    helve_target target = {.translation_f = helve_unwrap_floats(ctx, position),
                           .rotation = &rotation};
    target.translation = target.translation_f ? NULL : position;
    return run_mode(ctx, id, HELVE_MODE_TRANSLATE, position ? target : missing, options);
}

helve_status helve_gizmo_rotation(helve_context *ctx, helve_id id, helve_vec3 position,
                                  helve_quat *rotation, const helve_gizmo_options *options) {
    helve_target target = {.translation = &position,
                           .rotation_f = helve_unwrap_floats(ctx, rotation)};
    target.rotation = target.rotation_f ? NULL : rotation;
    return run_mode(ctx, id, HELVE_MODE_ROTATE, rotation ? target : missing, options);
}

helve_status helve_gizmo_scale(helve_context *ctx, helve_id id, helve_vec3 position,
                               helve_quat rotation, helve_vec3 *scale,
                               const helve_gizmo_options *options) {
    helve_target target = {.translation = &position,
                           .rotation = &rotation,
                           .scale_f = helve_unwrap_floats(ctx, scale)};
    target.scale = target.scale_f ? NULL : scale;
    return run_mode(ctx, id, HELVE_MODE_SCALE, scale ? target : missing, options);
}
