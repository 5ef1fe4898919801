/* From a raw displacement to a motion: the one place for snapping, typed values and limits. */
#include "drag/solver.h"
#include "math/wide.h"

/* Factors stay between 2^-200 and 2^200, which reaches any sensible scale from any other. */
#define MAX_EXPONENT 200

/* Far beyond any scene, and small enough that what is made from it can still be drawn. */
#define MAX_TYPED 1e20

/* A number this near to a whole number of steps, as a part of one, is off it by rounding alone. */
#define STEP_NOISE 1e-9

/* The same for a start and an amount that add up to the place of a feature. */
#define PLACE_NOISE 1e-12

/* Past this many steps every double is a whole number of them. */
#define MAX_STEPS 1e17

double helve_snap_value(double value, double step) {
    /* Adding zero clears a minus zero. */
    return step > 0 && step < INFINITY && fabs(value) / MAX_STEPS < step
               ? round(value / step) * step + 0
               : value;
}

helve_quat hv_turn_by_degrees(helve_vec3 axis, double angle_deg) {
    const double half = (fabs(angle_deg) <= 180 ? angle_deg : remainder(angle_deg, 360)) / 2;
    if (half == 0 || helve_is_zero(axis)) {
        return helve_quat_identity();
    }
    const helve_vec3 part = helve_mul(axis, sin(helve_radians(half)));
    return (helve_quat){part.x, part.y, part.z, sin(helve_radians(90 - fabs(half)))};
}

/* The snap step in force along an axis, or zero. */
static double snap_step(const helve_context *ctx, const hv_solver *solver,
                        const helve_drag_options *options, int index) {
    const helve_settings *settings = &ctx->settings;
    const helve_constraint kind = solver->constraint.kind;
    double step = 0;
    if (options->has_step) {
        step = options->step;
    } else if (settings->snapping || helve_get_modifiers(ctx) & HELVE_MODIFIER_SNAP) {
        const double own = helve_component(options->steps, index);
        step = own > 0               ? own
               : hv_translates(kind) ? settings->snap_distance
               : hv_scales(kind)     ? settings->snap_scale
                                     : settings->snap_deg;
    }
    return step > 0 && isfinite(step) ? step : 0;
}

static helve_vec3 snap_steps(const helve_context *ctx, const hv_solver *solver,
                             const helve_drag_options *options) {
    const double first = snap_step(ctx, solver, options, 0);
    return helve_is_zero(options->steps) ? helve_v3(first, first, first)
                                         : helve_v3(first, snap_step(ctx, solver, options, 1),
                                                    snap_step(ctx, solver, options, 2));
}

static inline hv_lattice lattice_of(const helve_context *ctx, const hv_solver *solver,
                                    const helve_drag_options *options, helve_vec3 steps) {
    const helve_constraint kind = solver->constraint.kind;
    const double gain = options->reading_gain;
    if (hv_translates(kind) && ctx->settings.snap_to_grid) {
        const helve_vec3 start =
            helve_transform_vector(&solver->axes_from_scope, solver->motion.origin);
        return (hv_lattice){helve_mul(start, -1), steps, false};
    }
    if (gain == 0 || hv_scales(kind) || (ctx->replays_version_1 && hv_translates(kind))) {
        return (hv_lattice){.steps = steps};
    }
    const bool of_reading = !ctx->replays_version_1;
    return (hv_lattice){helve_mul(options->reading_start, of_reading ? -1 / gain : 0),
                        {steps.x / fabs(gain), steps.y / fabs(gain), steps.z / fabs(gain)},
                        of_reading};
}

hv_lattice hv_find_lattice(const helve_context *ctx, const hv_solver *solver,
                           const helve_drag_options *options) {
    return lattice_of(ctx, solver, options, snap_steps(ctx, solver, options));
}

/* Bit i set: the scene decides that coordinate. */
static uint32_t placed_axes(const helve_context *ctx, const hv_solver *solver) {
    const hv_landing *placement = &solver->placement;
    const bool is_withdrawn = placement->is_from_callback && !ctx->settings.snap_to_scene;
    return hv_is_typing(solver) || is_withdrawn ? 0 : placement->axes;
}

static double limit(const helve_drag_options *options, int index, double value) {
    return options->limited ? helve_clamp(value, helve_component(options->min, index),
                                          helve_component(options->max, index))
                            : value;
}

bool hv_is_stopped(const hv_solver *solver, const helve_drag_options *options) {
    const helve_vec3 raw = solver->raw.amount;
    if (hv_scales(solver->constraint.kind)) {
        return limit(options, 0, exp2(helve_clamp(raw.x, -MAX_EXPONENT, MAX_EXPONENT))) == 1;
    }
    return solver->constraint.kind != HELVE_CONSTRAINT_TRACKBALL && limit(options, 0, raw.x) == 0 &&
           (!hv_is_free(solver, options, 1) || limit(options, 1, raw.y) == 0) &&
           (!hv_is_free(solver, options, 2) || limit(options, 2, raw.z) == 0);
}

/* The amount that a typed field asks for. One with no number asks for none. */
static double typed_amount(const hv_solver *solver, const helve_drag_options *options, int index) {
    const hv_typed *typed = &solver->typed[index];
    const double value = helve_clamp(typed->value, -MAX_TYPED, MAX_TYPED);
    return options->reading_gain != 0 && hv_has_number(typed)
               ? (value - helve_component(options->reading_start, index)) / options->reading_gain
               : value;
}

/* Exactly what was typed, or the place or multiple that it snapped to, which the sum may miss by
 * rounding. */
static helve_vec3 reading_of(const hv_solver *solver, const helve_drag_options *options,
                             const helve_motion *motion, helve_vec3 steps) {
    if (options->reading_gain == 0 || hv_scales(solver->constraint.kind)) {
        return motion->amount;
    }
    helve_vec3 reading =
        helve_add_scaled(options->reading_start, motion->amount, options->reading_gain);
    for (int i = 0; i < 3; i++) {
        const double amount = helve_component(motion->amount, i);
        const double sum = helve_component(reading, i);
        const double step = helve_component(steps, i);
        const double multiple = helve_snap_value(sum, step);
        const double place = helve_component(solver->placement.place, i);
        if (hv_has_number(&solver->typed[i]) && amount == typed_amount(solver, options, i)) {
            reading = helve_with_component(
                reading, i, helve_clamp(solver->typed[i].value, -MAX_TYPED, MAX_TYPED));
        } else if (motion->snapped_to != HELVE_SNAP_NONE) {
            const bool is_place = amount != 0 && fabs(place - sum) <= PLACE_NOISE * fabs(amount);
            reading = helve_with_component(reading, i, is_place ? place : sum);
        } else if (amount != 0 && fabs(multiple - sum) < STEP_NOISE * step) {
            reading = helve_with_component(reading, i, multiple);
        }
    }
    return reading;
}

/* A start that is a multiple but for rounding stays as it is. */
static double without_noise(const hv_solver *solver, int index, double amount) {
    const double step = helve_component(solver->lattice.steps, index);
    return solver->lattice.of_reading && fabs(amount) < STEP_NOISE * step ? 0 : amount;
}

static helve_vec3 along_axes(const helve_motion *motion, helve_vec3 amount) {
    return helve_add_scaled(
        helve_add_scaled(helve_mul(motion->axes[0], amount.x), motion->axes[1], amount.y),
        motion->axes[2], amount.z);
}

/* The nearest steps to `from` + `raw`; or, if those are behind the camera, the next deeper ones. */
static helve_vec3 snap_in_front(const hv_solver *solver, helve_vec3 from) {
    const helve_vec3 to = helve_add(from, solver->raw.amount);
    const helve_vec3 sizes = solver->lattice.steps;
    helve_vec3 snapped = {helve_snap_value(to.x, sizes.x), helve_snap_value(to.y, sizes.y),
                          helve_snap_value(to.z, sizes.z)};
    helve_vec3 amount = helve_sub(snapped, from);
    for (int i = hv_freedom(solver->constraint.kind); i < 3; i++) {
        amount = helve_with_component(amount, i, 0);
    }
    if (hv_clearance(solver, amount) > 0 || hv_clearance(solver, solver->raw.amount) <= 0) {
        return snapped;
    }
    for (int i = 0; i < 3; i++) {
        const double step = helve_component(sizes, i);
        if (step > 0) {
            const double steps = helve_component(to, i) / step;
            snapped = helve_with_component(
                snapped, i,
                step * (helve_component(hv_recession(solver), i) > 0 ? ceil(steps) : floor(steps)));
        }
    }
    return snapped;
}

static void derive_translation(const helve_context *ctx, const hv_solver *solver,
                               const helve_drag_options *options, uint32_t placed,
                               helve_motion *motion) {
    const helve_vec3 start = helve_transform_vector(&solver->axes_from_scope, motion->origin);
    const bool moved = !helve_is_zero(solver->raw.amount);
    const bool has_steps = motion->step > 0 && !motion->typed && placed != HV_ALL_AXES;
    const bool snaps = has_steps && moved;
    motion->on_grid = has_steps && ctx->settings.snap_to_grid;
    /* `wanted` counts from the scope's origin where that is what must come out exact. */
    const bool on_grid = motion->on_grid && moved;
    const helve_vec3 from = on_grid ? start : helve_mul(solver->lattice.zero, snaps ? -1 : 0);
    helve_vec3 wanted = solver->raw.amount;
    if (motion->typed) {
        wanted = helve_v3(typed_amount(solver, options, 0), typed_amount(solver, options, 1),
                          typed_amount(solver, options, 2));
    } else if (snaps) {
        wanted = snap_in_front(solver, from);
    } else if (!moved && !placed) {
        return;
    }
    bool is_as_asked = true;
    for (int i = 0; i < 3; i++) {
        const bool is_placed = placed >> (unsigned)i & 1U;
        const double goal = helve_component(is_placed ? solver->placement.place : wanted, i);
        double asked = goal - helve_component(is_placed ? start : from, i);
        asked = snaps && !is_placed ? without_noise(solver, i, asked) : asked;
        const double amount = hv_is_free(solver, options, i) ? limit(options, i, asked) : 0;
        motion->amount = helve_with_component(motion->amount, i, amount);
        is_as_asked &= amount == asked;
        wanted = helve_with_component(
            wanted, i,
            amount == asked && (is_placed || on_grid) ? goal : helve_component(start, i) + amount);
    }
    motion->normal = placed ? solver->placement.normal : motion->normal;
    motion->offset = along_axes(motion, motion->amount);
    motion->position = placed && solver->placement.has_position && is_as_asked
                           ? solver->placement.position
                       : placed || on_grid ? along_axes(motion, wanted)
                                           : helve_add(motion->origin, motion->offset);
    motion->at_start = helve_is_zero(motion->amount) && helve_is_zero(motion->normal);
}

static double snap_angle(const hv_solver *solver, double angle_deg) {
    const hv_lattice *lattice = &solver->lattice;
    const double snapped =
        lattice->zero.x + helve_snap_value(angle_deg - lattice->zero.x, lattice->steps.x);
    return lattice->steps.x > 0 ? without_noise(solver, 0, snapped) : angle_deg;
}

static void derive_rotation(const hv_solver *solver, const helve_drag_options *options,
                            helve_motion *motion) {
    helve_vec3 axis = motion->axes[0];
    double angle_deg = solver->raw.amount.x;
    const helve_quat rolled = solver->raw.rotation;
    const helve_vec3 rolled_part = {rolled.x, rolled.y, rolled.z};
    if (!helve_is_zero(rolled_part)) {
        axis = helve_mul(helve_normalize(rolled_part), rolled.w < 0 ? -1 : 1);
        angle_deg = 2 * helve_degrees(atan2(helve_length(rolled_part), fabs(rolled.w)));
    }
    if (motion->on_scene) {
        angle_deg = limit(options, 0, solver->placement.place.x);
    } else if (motion->typed || angle_deg != 0) {
        angle_deg =
            limit(options, 0,
                  motion->typed ? typed_amount(solver, options, 0) : snap_angle(solver, angle_deg));
    }
    motion->amount.x = motion->angle_deg = angle_deg;
    motion->rotation = hv_turn_by_degrees(axis, angle_deg);
    motion->at_start = angle_deg == 0;
}

static void derive_scale(const helve_context *ctx, const hv_solver *solver,
                         const helve_drag_options *options, helve_motion *motion) {
    double factor = exp2(helve_clamp(solver->raw.amount.x, -MAX_EXPONENT, MAX_EXPONENT));
    if (motion->typed) {
        const hv_typed *typed = &solver->typed[0];
        const double lowest = ctx->replays_version_1 ? 0 : -MAX_TYPED;
        factor = hv_has_number(typed) ? helve_clamp(typed->value, lowest, MAX_TYPED) : 1;
    } else if (motion->on_scene) {
        factor = solver->placement.place.x;
    } else if (motion->step > 0) {
        factor = fmax(1 + helve_snap_value(factor - 1, motion->step), 0);
    }
    const double magnitude = factor == 1 ? 1 : fmax(limit(options, 0, fabs(factor)), 0);
    motion->amount.x = motion->factor = factor < 0 ? 0 - magnitude : magnitude;
    motion->at_start = motion->factor == 1;
}

static bool same_result(const helve_motion *a, const helve_motion *b) {
    /* A typed factor goes where the same one cannot be dragged. */
    return helve_is_zero(helve_sub(a->amount, b->amount)) &&
           (a->typed == b->typed || a->factor == 1) && a->snapped_to == b->snapped_to &&
           helve_is_zero(helve_sub(a->normal, b->normal)) &&
           memcmp(&a->rotation, &b->rotation, sizeof a->rotation) == 0;
}

/* What comes before the amount is set at the press. */
static void copy_result(helve_motion *to, const helve_motion *from) {
    const size_t first = offsetof(helve_motion, amount);
    memcpy((char *)to + first, (const char *)from + first, sizeof *to - first);
}

bool hv_derive_motion(const helve_context *ctx, hv_solver *solver,
                      const helve_drag_options *options) {
    static const helve_motion at_rest = {.rotation = {0, 0, 0, 1}, .factor = 1, .at_start = true};
    const helve_vec3 steps = snap_steps(ctx, solver, options);
    const uint32_t placed = placed_axes(ctx, solver);
    solver->lattice = lattice_of(ctx, solver, options, steps);
    helve_motion *motion = &solver->motion;
    helve_motion last;
    copy_result(&last, motion);
    copy_result(motion, &at_rest);
    motion->position = motion->origin;
    motion->step = steps.x > 0 ? steps.x : hv_max(steps.y, steps.z);
    motion->on_scene = placed != 0;
    motion->typed = hv_is_typing(solver);
    motion->snapped_to = placed ? solver->placement.kind : HELVE_SNAP_NONE;
    if (hv_translates(motion->constraint)) {
        derive_translation(ctx, solver, options, placed, motion);
    } else if (hv_scales(motion->constraint)) {
        derive_scale(ctx, solver, options, motion);
    } else {
        derive_rotation(solver, options, motion);
    }
    motion->reading = reading_of(solver, options, motion, steps);
    if (!helve_is_finite(motion->reading) || !helve_is_finite(motion->amount) ||
        !helve_is_finite(motion->position)) {
        copy_result(motion, &last);
        return false;
    }
    const bool changed = !same_result(motion, &last);
    solver->has_own_reading &= !changed;
    if (solver->has_own_reading) {
        motion->reading = last.reading;
    }
    return changed;
}
