/* How each kind of drag reaches a feature. */
#include "drag/snap/features.h"
#include "math/ratio.h"

/* An angle or factor this near to a whole number misses it by rounding alone. */
#define WHOLE_NOISE 1e-10

/* What is left of a vector beside a ring's axis has a direction if it is this part of it. */
#define BESIDE_AXIS 1e-6

static double without_rounding(double value) {
    return fabs(value - round(value)) < WHOLE_NOISE ? round(value) : value;
}

static hv_landing at_amount(double amount) {
    return (hv_landing){.axes = 1, .place = {without_rounding(amount), 0, 0}};
}

/* In the ring's plane; zero along its axis. */
static helve_vec2 in_ring(const hv_solver *solver, helve_vec3 vector) {
    const helve_vec3 own = helve_transform_vector(&solver->axes_from_scope, vector);
    return hypot(own.y, own.z) > BESIDE_AXIS * fabs(own.x) ? helve_v2(own.y, own.z)
                                                           : helve_v2(0, 0);
}

/* The spoke is the side of a cone, which opens until the point lies on it. */
static hv_landing open_toward(const hv_solver *solver, helve_vec3 point) {
    const helve_vec3 axis = solver->radial_axis;
    const helve_vec3 goal = helve_sub(point, solver->motion.origin);
    const helve_vec3 side = solver->spoke;
    return at_amount(
        helve_degrees(atan2(helve_length(helve_cross(axis, goal)), helve_dot(axis, goal)) -
                      atan2(helve_length(helve_cross(axis, side)), helve_dot(axis, side))));
}

static hv_landing turn_toward(const hv_solver *solver, const hv_candidate *feature,
                              helve_vec3 point) {
    if (!helve_is_zero(solver->radial_axis)) {
        return open_toward(solver, point);
    }
    const helve_vec3 origin = solver->motion.origin;
    helve_vec2 spoke = in_ring(solver, helve_sub(solver->snap_base, origin));
    spoke = helve_vec2_length(spoke) > 0 ? spoke : in_ring(solver, solver->spoke);
    const hv_edge *edge = &feature->edges[0];
    const bool is_on_line = edge->type != HV_CIRCLE && (feature->kind == HELVE_SNAP_ON_EDGE ||
                                                        feature->kind == HELVE_SNAP_ON_AXIS);
    const helve_vec2 line =
        in_ring(solver, helve_transform_vector(&solver->scope_from_world, hv_edge_span(edge)));
    const bool lies_parallel = is_on_line && helve_vec2_length(line) > 0;
    const helve_vec2 goal = lies_parallel ? line : in_ring(solver, helve_sub(point, origin));
    if (helve_vec2_length(spoke) == 0 || helve_vec2_length(goal) == 0) {
        return (hv_landing){0};
    }
    /* Of the angles that do it, the nearest to what has been dragged. */
    const double period_deg = lies_parallel ? 180 : 360;
    const double angle_deg =
        helve_degrees(atan2(helve_vec2_cross(spoke, goal), helve_vec2_dot(spoke, goal)));
    return at_amount(angle_deg +
                     period_deg * round((solver->raw.amount.x - angle_deg) / period_deg));
}

static hv_landing scale_to(const hv_solver *solver, helve_vec3 point) {
    const helve_motion *motion = &solver->motion;
    const helve_vec3 goal = helve_sub(point, motion->origin);
    const helve_vec3 base = helve_sub(solver->snap_base, motion->origin);
    const double factor =
        motion->constraint == HELVE_CONSTRAINT_SCALE
            ? hv_ratio(helve_dot(goal, motion->axes[0]), helve_dot(base, motion->axes[0]), 0)
            : hv_ratio(helve_length(goal), helve_length(base), 0);
    return factor > WHOLE_NOISE ? at_amount(factor) : (hv_landing){0};
}

static hv_landing move_to(const hv_solver *solver, const hv_candidate *feature, helve_vec3 point) {
    if (!solver->is_radial) {
        const helve_vec3 position = hv_origin_for(solver, point);
        hv_landing placement = hv_place_level(solver, position, feature->normal);
        placement.position = position;
        placement.has_position = true;
        return placement;
    }
    const helve_vec3 axis = solver->radial_axis;
    const double radius = helve_length(helve_add_scaled(point, axis, -helve_dot(point, axis)));
    return (hv_landing){.axes = 1, .place = {radius, 0, 0}};
}

/* Where perpendiculars start. */
static helve_vec3 start_of(const hv_solver *solver) {
    if (solver->is_radial) {
        return helve_v3(0, 0, 0);
    }
    return hv_translates(solver->constraint.kind) ? solver->snap_base : solver->motion.origin;
}

static helve_vec3 in_world(const hv_solver *solver, helve_vec3 point) {
    const helve_vec3 own = helve_transform_point(&solver->axes_from_scope, point);
    return helve_transform_point(&solver->constraint.to_world, own);
}

helve_vec3 hv_snapping_point(const hv_solver *solver) {
    const helve_vec3 start = start_of(solver);
    return in_world(solver, solver->is_radial ? start : helve_add(start, solver->motion.offset));
}

/* Some face is nearly always under the pointer. It must not shut out the steps or the host's
 * callback, nor keep an arrow on the ground that it is to leave. */
static bool face_yields(const helve_features *f, const hv_solver *solver,
                        const helve_drag_options *options, const hv_landing *placement) {
    if (solver->placement.axes || !helve_is_zero(hv_find_lattice(f->ctx, solver, options).steps)) {
        return true;
    }
    const helve_vec3 start =
        helve_transform_vector(&solver->axes_from_scope, solver->motion.origin);
    const double travel = (placement->place.x - start.x) *
                          helve_length(helve_mat4_column(&solver->constraint.to_world, 0));
    return solver->constraint.kind == HELVE_CONSTRAINT_LINE
               ? fabs(travel) <= hv_same_point_distance(f, f->held.position)
               : hv_scales(solver->constraint.kind) && placement->place.x == 1;
}

void hv_reach_feature(helve_context *ctx, hv_solver *solver, const helve_drag_options *options) {
    helve_features *f = (helve_features *)ctx->snappers[HV_FEATURES];
    const helve_constraint kind = solver->constraint.kind;
    hv_claim_features(f, hv_first_step(ctx)->hit.control, hv_gesture_number(ctx));
    if (!f->offer || kind == HELVE_CONSTRAINT_TRACKBALL ||
        (hv_scales(kind) && !solver->has_snap_base)) {
        f->held.kind = HELVE_SNAP_NONE;
        return;
    }
    const helve_vec3 from = in_world(solver, start_of(solver));
    hv_find_feature(f, f->offer, f->user, &solver->pointer, &from);
    const hv_candidate *feature = &f->held;
    if (feature->kind == HELVE_SNAP_NONE) {
        return;
    }
    const helve_vec3 point = helve_transform_point(&solver->scope_from_world, feature->position);
    const hv_landing placement = hv_translates(kind) ? move_to(solver, feature, point)
                                 : hv_scales(kind)   ? scale_to(solver, point)
                                                     : turn_toward(solver, feature, point);
    if (placement.axes &&
        !(feature->kind == HELVE_SNAP_ON_FACE && face_yields(f, solver, options, &placement))) {
        solver->placement = placement;
        solver->placement.kind = feature->kind;
    }
}
