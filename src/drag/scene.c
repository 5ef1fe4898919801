/* Asks where the scene wants a drag: the host's callback, its features, and its neighbours. */
#include "core/pointer.h"
#include "drag/solver.h"

hv_landing hv_place_level(const hv_solver *solver, helve_vec3 position, helve_vec3 normal_world) {
    const helve_mat4 *to_scope = &solver->scope_from_world;
    /* Tangents, unlike normals, transform as plain vectors. */
    const helve_vec3 tangent = helve_perpendicular(normal_world);
    const helve_vec3 turned =
        helve_cross(helve_transform_vector(to_scope, tangent),
                    helve_transform_vector(to_scope, helve_cross(normal_world, tangent)));
    return (hv_landing){.axes = HV_ALL_AXES,
                        .place = helve_transform_vector(&solver->axes_from_scope, position),
                        .normal = helve_mul(helve_normalize(turned),
                                            helve_mat4_determinant(to_scope) < 0 ? -1 : 1)};
}

static void ask_callback(helve_context *ctx, hv_solver *solver) {
    const helve_settings *settings = &ctx->settings;
    const helve_pointer *pointer = &solver->pointer;
    helve_snap_query query = {
        .view = ctx->view->given.id,
        .control = hv_first_step(ctx)->hit.control,
        .camera = &ctx->view->camera,
        .pointer_px = pointer->position_px,
        .position_world = helve_transform_point(&solver->constraint.to_world, solver->raw.amount),
        .modifiers = helve_get_modifiers(ctx)};
    if (pointer->kind == HELVE_POINTER_RAY) {
        query.pointer_ray =
            (helve_ray){pointer->ray.origin, helve_normalize(pointer->ray.direction)};
        helve_camera_project(query.camera, query.position_world, &query.pointer_px);
    } else {
        query.pointer_ray = helve_camera_ray(query.camera, query.pointer_px);
    }
    helve_vec3 position = query.position_world;
    helve_vec3 normal = {0, 0, 0};
    if (!settings->snap_to_scene(settings->snap_user, &query, &position, &normal)) {
        return;
    }
    if (!helve_is_finite(position) || !helve_is_finite(normal)) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE,
                     "The snap callback gave a position or normal that is not finite.");
        return;
    }
    position = helve_transform_point(&solver->scope_from_world, position);
    solver->placement = hv_place_level(solver, hv_origin_for(solver, position), normal);
    solver->placement.is_from_callback = true;
}

void hv_ask_scene_again(helve_context *ctx) {
    hv_solver *solver = hv_gesture_number(ctx) ? hv_get_solver(ctx) : NULL;
    if (solver) {
        solver->must_ask_scene = true;
        helve_request_redraw(ctx);
    }
}

void hv_ask_scene(helve_context *ctx, hv_solver *solver, const helve_drag_options *options) {
    solver->scene_modifiers = helve_get_modifiers(ctx);
    solver->must_ask_scene = false;
    solver->placement.axes = 0;
    solver->placement.kind = HELVE_SNAP_NONE;
    const bool at_press = helve_is_zero(solver->raw.amount) &&
                          hv_same_aim(&solver->pointer, &hv_first_step(ctx)->pointer);
    if (options->has_step || solver->nudged || solver->layer == HELVE_LAYER_SCREEN || at_press) {
        return;
    }
    if (ctx->settings.snap_to_scene && hv_translates(solver->constraint.kind)) {
        ask_callback(ctx, solver);
    }
    for (int kind = 0; kind < HV_SNAPPER_KINDS && !options->unitless; kind++) {
        if (ctx->snappers[kind]) {
            ctx->snappers[kind]->place(ctx, solver, options);
        }
    }
}
