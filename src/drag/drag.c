/* helve_drag: sets the solver up, feeds it the gesture's steps, and rewinds the value. */
#include "core/options.h"
#include "core/scope.h"
#include "drag/feedback.h"
#include "drag/solver.h"
#include "math/ratio.h"
#include "math/straighten.h"

#include <helve/action.h>

static const helve_delta no_change = {.rotation = {0, 0, 0, 1}, .factor = 1};

/* Makes three unit axes of those given. Returns false if they span no volume. */
static bool complete_axes(helve_constraint kind, const helve_vec3 given[3], helve_vec3 axes[3]) {
    /* Only translation has a use for axes that are not at right angles. */
    const int used = hv_freedom(kind);
    axes[0] = helve_is_zero(given[0]) ? helve_axis(0) : helve_normalize(given[0]);
    axes[1] = used < 2 || helve_is_zero(given[1]) ? helve_perpendicular(axes[0])
                                                  : helve_normalize(given[1]);
    axes[2] = helve_normalize(used < 3 || helve_is_zero(given[2]) ? helve_cross(axes[0], axes[1])
                                                                  : given[2]);
    for (int i = 0; i < 3; i++) {
        axes[i] = hv_straighten(axes[i], HV_FLOAT_NOISE);
    }
    return !helve_is_zero(axes[0]) && !helve_is_zero(axes[1]) && !helve_is_zero(axes[2]);
}

static bool is_positive(double value) {
    return value > 0 && isfinite(value);
}

static bool refuse(helve_context *ctx, helve_result code, const char *message) {
    helve_refuse(ctx, code, message);
    return false;
}

/* What is read in every frame. */
static bool check_options(helve_context *ctx, const helve_drag_options *options) {
    const helve_settings *settings = &ctx->settings;
    if (!is_positive(settings->precision) || !is_positive(settings->doubling_px) ||
        !is_positive(settings->max_drag_rate) || !is_positive(settings->min_scale) ||
        !is_positive(settings->unit_length_m) ||
        !isfinite(settings->nudge_px + settings->end_on_ratio + settings->edge_on_ratio)) {
        return refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                      "A setting for drags is not a positive, finite number.");
    }
    if (options->limited && helve_bounds_is_empty((helve_bounds){options->min, options->max})) {
        return refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                      "A drag's lower limit is above its upper one, or is not a number.");
    }
    if (!helve_is_finite(options->reading_start) || !isfinite(options->reading_gain)) {
        return refuse(ctx, HELVE_ERROR_NOT_FINITE, "A drag's reading is not finite.");
    }
    return true;
}

static bool set_up_snapping(hv_solver *solver, const helve_drag_options *options) {
    solver->has_snap_base = options->snap_base != NULL;
    solver->snap_base = options->snap_base ? *options->snap_base : options->origin;
    solver->has_box = options->box_world != NULL;
    solver->box_world = options->box_world ? *options->box_world : solver->box_world;
    solver->is_radial = options->radial && options->constraint == HELVE_CONSTRAINT_LINE;
    solver->radial_axis = options->radial ? helve_normalize(options->axes[1]) : helve_v3(0, 0, 0);
    return helve_is_finite(solver->snap_base) && helve_is_finite(solver->box_world.min) &&
           helve_is_finite(solver->box_world.max);
}

static bool set_up(helve_context *ctx, const helve_drag_options *options) {
    const helve_scope *scope = &ctx->scope;
    hv_solver solver = {.layer = scope->layer, .scene_modifiers = helve_get_modifiers(ctx)};
    solver.motion = (helve_motion){.constraint = options->constraint, .origin = options->origin};
    solver.constraint.kind = options->constraint;
    solver.constraint.radius_px =
        options->radius_px != 0 ? options->radius_px : ctx->style.ring_radius_px;
    if ((unsigned)options->constraint > HELVE_CONSTRAINT_UNIFORM_SCALE ||
        !is_positive(solver.constraint.radius_px)) {
        return refuse(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                      "A drag has an unknown constraint, or a radius that is not positive.");
    }
    if (!helve_is_finite(options->origin) ||
        !helve_is_finite(
            helve_add(helve_add(options->axes[0], options->axes[1]), options->axes[2]))) {
        return refuse(ctx, HELVE_ERROR_NOT_FINITE, "A drag's origin or axes are not finite.");
    }
    helve_vec3 *axes = solver.motion.axes;
    const bool spans = complete_axes(options->constraint, options->axes, axes);
    const helve_mat4 to_scope = helve_mat4_from_columns(axes[0], axes[1], axes[2], options->origin);
    solver.constraint.to_world = helve_mat4_multiply(&scope->matrix, &to_scope);
    if (!spans || !helve_mat4_invert(&to_scope, &solver.axes_from_scope) ||
        !helve_mat4_invert(&scope->matrix, &solver.scope_from_world) ||
        !helve_mat4_invert(&solver.constraint.to_world, &solver.constraint.from_world)) {
        return refuse(ctx, HELVE_ERROR_SINGULAR,
                      "A drag's axes are parallel, or the scope's matrix is singular.");
    }
    solver.spoke = helve_normalize(
        helve_add_scaled(options->spoke, axes[0], -helve_dot(options->spoke, axes[0])));
    solver.spoke_given = !helve_is_zero(solver.spoke);
    solver.totals.before = solver.totals.now = no_change;
    if (!set_up_snapping(&solver, options)) {
        return refuse(ctx, HELVE_ERROR_NOT_FINITE, "A drag's snap base or box is not finite.");
    }
    hv_solver *stored = hv_add_solver(ctx, sizeof solver);
    if (!stored) {
        helve_cancel_gesture(ctx);
        return false;
    }
    *stored = solver;
    hv_set_up_feedback(stored, options);
    hv_take_grip(ctx, stored);
    hv_derive_motion(ctx, stored, options);
    return true;
}

static helve_quantity quantity_of(const hv_solver *solver, const helve_drag_options *options) {
    const helve_constraint kind = solver->constraint.kind;
    if (!hv_translates(kind)) {
        return hv_scales(kind) ? HELVE_QUANTITY_FACTOR : HELVE_QUANTITY_ANGLE;
    }
    return options->unitless || solver->layer == HELVE_LAYER_SCREEN ? HELVE_QUANTITY_NUMBER
                                                                    : HELVE_QUANTITY_LENGTH;
}

static void take_keystroke(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
                           const hv_step *step) {
    const int fields = hv_freedom(solver->constraint.kind);
    hv_typed *typed = &solver->typed[solver->field];
    if (step->type == HV_STEP_CHARACTER) {
        (ctx->replays_version_1 ? hv_type_as_version_1 : hv_type_character)(typed, step->value);
    } else if (step->type == HV_STEP_ERASE) {
        hv_erase_character(typed);
    } else {
        solver->field = (solver->field + (step->value ? fields - 1 : 1)) % fields;
    }
    hv_evaluate_typed(typed, quantity_of(solver, options), ctx->settings.unit_length_m);
    hv_set_typing(ctx, hv_is_typing(solver), !hv_has_bad_text(solver));
}

static void take_move(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
                      const helve_pointer *pointer) {
    hv_follow_pointer(ctx, solver, options, pointer);
    if (!solver->has_moved && !options->keeps_press && !ctx->replays_version_1 &&
        !hv_is_typing(solver) && hv_is_stopped(solver, options)) {
        hv_yield(ctx);
    }
    solver->has_moved = true;
}

static void take_steps(helve_context *ctx, hv_solver *solver, const helve_drag_options *options) {
    hv_snapper *features = ctx->snappers[HV_FEATURES];
    bool ask_scene = solver->must_ask_scene || solver->scene_modifiers != helve_get_modifiers(ctx);
    for (const hv_step *step; (step = hv_next_step(ctx));) {
        if (step->type == HV_STEP_MOVE) {
            take_move(ctx, solver, options, &step->pointer);
            /* A feature is held on to, so the way matters, and must not depend on the frame rate.
             */
            ask_scene = !features;
            if (features) {
                hv_ask_scene(ctx, solver, options);
            }
        } else if (step->type == HV_STEP_REST && features) {
            features->rest(ctx);
        } else if (step->type == HV_STEP_WARP) {
            hv_move_grip(ctx, solver, &step->pointer);
        } else if (step->type == HV_STEP_NUDGE) {
            hv_nudge(ctx, solver, options, step->pointer.position_px);
        } else if (!options->no_typing) {
            take_keystroke(ctx, solver, options, step);
        }
    }
    if (ask_scene) {
        hv_ask_scene(ctx, solver, options);
    }
}

const helve_motion *helve_drag(helve_context *ctx, const helve_drag_options *options) {
    const hv_frame *control = hv_hot_frame(ctx);
    if (!control) {
        if (!hv_is_in_control(ctx) && ctx->view && ctx->overflow == 0) {
            helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                         "helve_drag belongs between helve_begin_control and helve_end_control.");
        }
        return NULL;
    }
    options = HV_OPTIONS(ctx, helve_drag_options, options);
    if (!helve_get_action(ctx)) {
        hv_suggest_name(ctx, hv_name_of_constraint(options->constraint));
    }
    if (options->value) {
        hv_bind_value(ctx, options->value, options->value_size);
    }
    const bool live = !(control->status & (HELVE_CANCELLED | HELVE_COMMITTED)) &&
                      !helve_get_action(ctx) && check_options(ctx, options);
    if (live && control->status & HELVE_BEGAN && !hv_get_solver(ctx)) {
        set_up(ctx, options);
    }
    if (control->status & HELVE_CANCELLED) {
        hv_rewind_value(ctx);
    }
    hv_solver *solver = hv_get_solver(ctx);
    if (solver && solver->totals.frame != ctx->views.ended) {
        solver->totals.before = solver->totals.now;
        solver->totals.frame = ctx->views.ended;
    }
    if (solver && control->status & HELVE_CANCELLED) {
        solver->totals.now = no_change;
    }
    if (!live || !solver || control->status & HELVE_BEGAN) {
        return NULL;
    }
    solver->least = options->limited ? options->min : helve_v3(-INFINITY, -INFINITY, -INFINITY);
    solver->most = options->limited ? options->max : helve_v3(INFINITY, INFINITY, INFINITY);
    const bool reshaped =
        options->value && (solver->scene_modifiers ^ helve_get_modifiers(ctx)) &
                              (HELVE_MODIFIER_SYMMETRIC | HELVE_MODIFIER_PROPORTIONAL);
    take_steps(ctx, solver, options);
    solver->has_own_reading &= !reshaped;
    const bool changed = hv_derive_motion(ctx, solver, options) || reshaped;
    const helve_motion *motion = &solver->motion;
    solver->totals.now =
        (helve_delta){motion->offset, motion->angle_deg, motion->rotation, motion->factor};
    if (changed) {
        hv_rewind_value(ctx);
    }
    return changed && !(motion->at_start && options->value) ? motion : NULL;
}

void helve_set_reading(helve_context *ctx, helve_vec3 reading) {
    hv_solver *solver = hv_hot_frame(ctx) ? hv_get_solver(ctx) : NULL;
    if (solver && helve_is_finite(reading)) {
        solver->motion.reading = reading;
        solver->has_own_reading = true;
    }
}

helve_delta helve_get_delta(const helve_context *ctx) {
    const hv_solver *solver = hv_get_solver(ctx);
    if (!solver) {
        return no_change;
    }
    const helve_delta *from = &solver->totals.before;
    const helve_delta *to = &solver->totals.now;
    const bool has_turned = memcmp(&to->rotation, &from->rotation, sizeof to->rotation) != 0;
    return (helve_delta){helve_sub(to->offset, from->offset), to->angle_deg - from->angle_deg,
                         has_turned
                             ? helve_quat_multiply(to->rotation, helve_quat_inverse(from->rotation))
                             : no_change.rotation,
                         hv_ratio(to->factor, from->factor, 1)};
}

const helve_motion *helve_get_motion(const helve_context *ctx) {
    const hv_solver *solver = hv_get_solver(ctx);
    return solver ? &solver->motion : NULL;
}
