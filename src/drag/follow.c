/* Follows the pointer: anchors, turn counts, precision, and the guard that keeps a handle in front
 * of the camera. */
#include <string.h>

#include "core/pointer.h"
#include "drag/solver.h"
#include "math/camera.h"
#include "math/ratio.h"

#include <helve/measure.h>

/* A handle comes no nearer to the camera than this part of its distance at the press. */
#define MIN_CLEARANCE 0.01

/* Cameras that show the space this far round a handle alike, to within the second, are the same.
 * A host that fits its clip planes to the scene changes its matrices' last digits as we drag. */
#define CAMERA_PROBE_PX 100
#define SAME_CAMERA_PX 1e-3

/* An arrow key that moves a handle less than this part of what the others do runs across its axis.
 */
#define ACROSS 1e-6

#define JUST_OVER_HALF 0.500001

/* The angle of a pixel for a ray, where the view cannot give one. */
#define RAY_PIXEL_RAD 0.001

static helve_vec3 handle_world(const hv_solver *solver, helve_vec3 amount) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    return hv_translates(solver->constraint.kind) ? helve_transform_point(to_world, amount)
                                                  : helve_mat4_column(to_world, 3);
}

helve_vec3 hv_recession(const hv_solver *solver) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    const helve_vec3 forward = solver->camera.forward;
    return helve_v3(helve_dot(helve_mat4_column(to_world, 0), forward),
                    helve_dot(helve_mat4_column(to_world, 1), forward),
                    helve_dot(helve_mat4_column(to_world, 2), forward));
}

double hv_clearance(const hv_solver *solver, helve_vec3 amount) {
    const double at_start =
        helve_camera_depth(&solver->camera, helve_mat4_column(&solver->constraint.to_world, 3));
    return at_start - solver->camera.min_depth + helve_dot(hv_recession(solver), amount);
}

/* A camera at a ray's origin that looks at the handle, where its pixels are as large as the view's.
 */
static helve_camera camera_of_ray(const helve_camera *view, helve_ray ray, helve_vec3 handle) {
    const helve_vec3 toward = helve_sub(handle, ray.origin);
    const double pixel = hv_ratio(helve_camera_pixel_size(view, handle), helve_length(toward), 0);
    const bool usable = pixel > 0;
    return hv_ray_camera((helve_ray){ray.origin, usable ? toward : ray.direction}, view->up,
                         view->right, usable ? pixel : RAY_PIXEL_RAD);
}

/* Where the anchor's camera sees a pointer. A ray is seen where it meets the grip's plane, so that
 * moving it sideways works as well as turning it. */
static bool locate(const helve_context *ctx, const hv_solver *solver, const helve_pointer *pointer,
                   helve_vec2 *pixel) {
    if (pointer->kind != HELVE_POINTER_RAY) {
        *pixel = pointer->position_px;
        return true;
    }
    const helve_vec3 direction = helve_normalize(pointer->ray.direction);
    const helve_vec3 toward =
        helve_sub(handle_world(solver, solver->base.amount), pointer->ray.origin);
    const double farthest = ctx->settings.max_drag_rate * helve_length(toward);
    const double distance = hv_ratio(helve_dot(toward, solver->grip.normal_world),
                                     helve_dot(direction, solver->grip.normal_world), 0);
    const helve_vec3 point = helve_add_scaled(
        pointer->ray.origin, direction, distance > 0 && distance < farthest ? distance : farthest);
    return helve_camera_project(&solver->camera, point, pixel);
}

static void rebase(hv_solver *solver) {
    solver->base = solver->raw;
    solver->base_pulled = solver->pulled;
}

static helve_vec3 given_spoke_world(const hv_solver *solver) {
    if (!solver->spoke_given) {
        return helve_v3(0, 0, 0);
    }
    const helve_vec3 spoke = helve_rotate(
        hv_turn_by_degrees(solver->motion.axes[0], solver->raw.amount.x), solver->spoke);
    return helve_normalize(helve_transform_vector(
        &solver->constraint.to_world, helve_transform_vector(&solver->axes_from_scope, spoke)));
}

/* Takes a new grip at the latest pointer, with what has been dragged so far as its base. */
static void anchor(helve_context *ctx, hv_solver *solver, double reach_px) {
    solver->pulled = helve_v3(0, 0, 0);
    rebase(solver);
    const helve_camera *view = hv_layer_camera(ctx->view, solver->layer);
    const helve_vec3 handle = handle_world(solver, solver->raw.amount);
    solver->camera = solver->pointer.kind == HELVE_POINTER_RAY
                         ? camera_of_ray(view, solver->pointer.ray, handle)
                         : *view;
    solver->grip.normal_world = solver->camera.forward;
    if (!locate(ctx, solver, &solver->pointer, &solver->pointer_px)) {
        solver->pointer_px = solver->camera.centre_px;
    }
    const hv_anchor at = {&solver->camera,    &ctx->settings, handle,
                          solver->pointer_px, reach_px,       given_spoke_world(solver),
                          solver->grip.held};
    solver->grip = hv_make_grip(&solver->constraint, &at);
    if (helve_is_zero(solver->spoke)) {
        const helve_vec3 *axes = solver->motion.axes;
        solver->spoke = helve_normalize(helve_add_scaled(helve_mul(axes[1], solver->grip.spoke.y),
                                                         axes[2], solver->grip.spoke.z));
    }
    if (solver->constraint.kind == HELVE_CONSTRAINT_RING) {
        hv_set_up_ring(solver);
    }
}

void hv_take_grip(helve_context *ctx, hv_solver *solver) {
    solver->pointer = hv_first_step(ctx)->pointer;
    solver->rate = 1;
    solver->raw.rotation = helve_quat_identity();
    anchor(ctx, solver, hv_first_step(ctx)->click_count > 0 ? ctx->scope.pick_radius_px : 0);
    solver->clearance_at_press = hv_clearance(solver, helve_v3(0, 0, 0));
}

void hv_move_grip(helve_context *ctx, hv_solver *solver, const helve_pointer *pointer) {
    solver->pointer = *pointer;
    anchor(ctx, solver, 0);
}

static bool show_alike(const helve_camera *a, const helve_camera *b, helve_vec3 point) {
    helve_vec2 in_a;
    helve_vec2 in_b;
    return helve_camera_project(a, point, &in_a) && helve_camera_project(b, point, &in_b) &&
           helve_vec2_length(helve_vec2_sub(in_a, in_b)) <= SAME_CAMERA_PX;
}

static bool camera_changed(const helve_context *ctx, const hv_solver *solver) {
    const helve_camera *now = hv_layer_camera(ctx->view, solver->layer);
    const helve_camera *then = &solver->camera;
    if (memcmp(now, then, offsetof(helve_camera, orthographic)) == 0 &&
        now->orthographic == then->orthographic) {
        return false;
    }
    const helve_vec3 handle = handle_world(solver, solver->base.amount);
    const double reach = CAMERA_PROBE_PX * helve_camera_pixel_size(then, handle);
    return solver->pointer.kind != HELVE_POINTER_RAY &&
           !(show_alike(now, then, handle) &&
             show_alike(now, then, helve_add_scaled(handle, then->right, reach)) &&
             show_alike(now, then, helve_add_scaled(handle, then->up, reach)) &&
             show_alike(now, then, helve_add_scaled(handle, then->forward, reach)));
}

/* A slowed handle lags behind the pointer, which may have come near a horizon meanwhile. */
static bool is_too_fast(const helve_context *ctx, const hv_solver *solver) {
    if (!hv_translates(solver->constraint.kind)) {
        return false;
    }
    double speed = 0;
    for (int i = 0; i < 2; i++) {
        helve_vec3 next;
        hv_pull(&solver->grip, helve_vec2_add(solver->pointer_px, helve_v2(1 - i, i)), &next);
        speed = hypot(speed, helve_length(helve_transform_vector(&solver->constraint.to_world,
                                                                 helve_sub(next, solver->pulled))));
    }
    return speed >
           ctx->settings.max_drag_rate *
               helve_camera_pixel_size(&solver->camera, handle_world(solver, solver->raw.amount));
}

/* Precision keeps the grip where it can: a new one may have another direction and speed. */
static void keep_anchor_current(helve_context *ctx, hv_solver *solver,
                                const helve_drag_options *options) {
    const bool precise =
        helve_get_modifiers(ctx) & HELVE_MODIFIER_PRECISE && !options->no_precision;
    const double rate = precise ? ctx->settings.precision : 1;
    if (camera_changed(ctx, solver) || (rate > solver->rate && is_too_fast(ctx, solver))) {
        anchor(ctx, solver, 0);
    } else if (rate != solver->rate) {
        rebase(solver);
    }
    solver->rate = rate;
}

static helve_vec3 guard(const hv_solver *solver, helve_vec3 moved) {
    const double clearance = hv_clearance(solver, solver->base.amount);
    /* A camera that has come nearer to the start allows more; one that has retreated, no less. */
    const double of_start =
        fmin(hv_clearance(solver, helve_v3(0, 0, 0)), solver->clearance_at_press);
    const double room = fmax(clearance - MIN_CLEARANCE * (of_start > 0 ? of_start : clearance), 0);
    const double approach = -helve_dot(hv_recession(solver), moved);
    return approach > room ? helve_mul(moved, room / approach) : moved;
}

static inline helve_vec3 keep_free(const hv_solver *solver, const helve_drag_options *options,
                                   helve_vec3 moved) {
    return helve_v3(hv_is_free(solver, options, 0) ? moved.x : 0,
                    hv_is_free(solver, options, 1) ? moved.y : 0,
                    hv_is_free(solver, options, 2) ? moved.z : 0);
}

/* Sets `raw` to the base and a displacement from it. */
static void displace(hv_solver *solver, const helve_drag_options *options, helve_vec3 moved) {
    hv_raw raw = solver->base;
    if (solver->constraint.kind == HELVE_CONSTRAINT_TRACKBALL) {
        const helve_vec3 *axes = solver->motion.axes;
        const helve_mat4 to_scope =
            helve_mat4_from_columns(axes[0], axes[1], axes[2], helve_v3(0, 0, 0));
        const helve_vec3 axis = helve_normalize(helve_transform_vector(&to_scope, moved));
        raw.rotation =
            helve_quat_multiply(hv_turn_by_degrees(axis, helve_length(moved)), raw.rotation);
    } else {
        moved = keep_free(solver, options, moved);
        raw.amount = helve_add(
            raw.amount, hv_translates(solver->constraint.kind) ? guard(solver, moved) : moved);
    }
    if (helve_is_finite(raw.amount) && isfinite(raw.rotation.w)) {
        solver->raw = raw;
    }
}

static bool misses_plane(const hv_solver *solver, const helve_pointer *pointer) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    const helve_vec3 origin = helve_mat4_column(to_world, 3);
    const helve_vec3 normal = helve_cross(helve_normalize(helve_mat4_column(to_world, 0)),
                                          helve_normalize(helve_mat4_column(to_world, 1)));
    helve_ray ray = pointer->kind == HELVE_POINTER_RAY
                        ? pointer->ray
                        : helve_camera_ray(&solver->camera, pointer->position_px);
    if (solver->camera.orthographic) {
        ray.origin = origin; /* it sees all along its rays, so only their direction counts */
    }
    helve_vec3 hit;
    return !helve_intersect_plane(ray, origin, normal, &hit) ||
           helve_camera_pixel_size(&solver->camera, hit) == 0;
}

void hv_follow_pointer(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
                       const helve_pointer *pointer) {
    keep_anchor_current(ctx, solver, options);
    if (!locate(ctx, solver, pointer, &solver->pointer_px)) {
        return;
    }
    solver->pointer = *pointer;
    if (options->stops_at_horizon && solver->constraint.kind == HELVE_CONSTRAINT_PLANE &&
        misses_plane(solver, pointer)) {
        return;
    }
    if (!hv_can_pull(&solver->grip, solver->grip.anchor_px)) {
        /* It was anchored at the ring's centre, so angles count from here. */
        solver->spoke =
            solver->raw.amount.x == 0 && !solver->spoke_given ? helve_v3(0, 0, 0) : solver->spoke;
        anchor(ctx, solver, 0);
        return;
    }
    if (solver->pointer.kind == HELVE_POINTER_RAY && helve_is_zero(solver->base.amount) &&
        hv_same_aim(pointer, &hv_first_step(ctx)->pointer) &&
        helve_is_zero(helve_sub(pointer->ray.origin, solver->camera.eye))) {
        solver->pointer_px = solver->grip.anchor_px; /* exactly, not by way of the plane */
    }
    helve_vec3 moved;
    if (!hv_pull(&solver->grip, solver->pointer_px, &moved)) {
        return;
    }
    if (solver->grip.polar) {
        moved.x += 360 * round((solver->pulled.x - moved.x) / 360);
    }
    solver->pulled = moved;
    displace(solver, options, helve_mul(helve_sub(moved, solver->base_pulled), solver->rate));
}

/* One step along the coordinate that changes most. */
static helve_vec3 one_step(helve_vec3 moved, helve_vec3 steps) {
    int most = 0;
    for (int i = 1; i < 3; i++) {
        most = fabs(helve_component(moved, i)) > fabs(helve_component(moved, most)) ? i : most;
    }
    const double step = helve_component(steps, most);
    return helve_is_zero(moved) || step == 0
               ? moved
               : helve_mul(helve_axis(most), copysign(step, helve_component(moved, most)));
}

void hv_nudge(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
              helve_vec2 direction) {
    const helve_constraint kind = solver->constraint.kind;
    const hv_lattice lattice = hv_find_lattice(ctx, solver, options);
    /* A number that lies between two multiples goes to the next one, and skips none. */
    const helve_vec3 steps = helve_mul(lattice.steps, lattice.of_reading ? JUST_OVER_HALF : 1);
    const double step = steps.x;
    solver->pointer.position_px = solver->grip.centre_px;
    anchor(ctx, solver, 0);
    keep_anchor_current(ctx, solver, options);
    const double travel_px = ctx->settings.nudge_px * solver->rate;
    const double sign = direction.x - direction.y; /* right and up are positive */
    helve_vec3 moved = {helve_degrees(sign * travel_px / solver->constraint.radius_px), 0, 0};
    if (hv_scales(kind)) {
        moved.x = step > 0 ? log2(fmax(1 + sign * step, 0.5))
                           : sign * travel_px / ctx->settings.doubling_px;
    } else if (kind != HELVE_CONSTRAINT_RING) {
        hv_pull(&solver->grip,
                helve_vec2_add(solver->grip.anchor_px, helve_vec2_mul(direction, travel_px)),
                &moved);
        const double fastest = helve_length(solver->grip.per_x) + helve_length(solver->grip.per_y);
        moved =
            helve_length(moved) > ACROSS * fastest * fabs(travel_px) ? moved : helve_v3(0, 0, 0);
    }
    if (!helve_is_zero(steps) && !hv_scales(kind)) {
        moved = kind == HELVE_CONSTRAINT_TRACKBALL && step > 0
                    ? helve_mul(helve_normalize(moved), step)
                    : one_step(keep_free(solver, options, moved), steps);
    }
    displace(solver, options, moved);
    solver->nudged = true;
}
