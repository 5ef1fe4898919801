/* Applies the solver's motion to a session's members. */
#include "core/options.h"
#include "core/services.h"
#include "drag/feedback.h"
#include "gizmo/angles.h"
#include "gizmo/edit.h"
#include "gizmo/pose.h"
#include "gizmo/session.h"
#include "math/straighten.h"

/* Sliding from wall to wall ends in their corner; only a sharp one takes more than a few rounds. */
#define MAX_LIMIT_ROUNDS 200

/* A trackball has an axis only in its rotation, which is the shorter way round. */
static helve_vec3 turn_axis_of(const helve_motion *motion) {
    const helve_vec3 part = {motion->rotation.x, motion->rotation.y, motion->rotation.z};
    return motion->constraint == HELVE_CONSTRAINT_RING || helve_is_zero(part)
               ? motion->axes[0]
               : helve_mul(helve_normalize(part), copysign(1, remainder(motion->angle_deg, 360)));
}

/* The bit of the gimbal's ring that is dragged, or zero. */
static uint32_t gimbal_axes_of(helve_context *ctx, const hv_session *s,
                               const helve_gizmo_pose *pose) {
    const uint32_t ring = helve_get_active_part(ctx) - HELVE_ROTATE_X;
    return s->space == HELVE_SPACE_GIMBAL && helve_get_control(ctx) == pose->id && ring < 3
               ? 1U << ring
               : 0;
}

/* All but what differs from one member to the next, and the turn's matrix. */
static void describe_edit(helve_context *ctx, const hv_session *s,
                          const helve_gizmo_options *options, const helve_drag_options *drag,
                          const helve_motion *motion, hv_edit *edit) {
    edit->pivot = s->pivot_world;
    edit->about_own_origin = s->pivot == HELVE_PIVOT_INDIVIDUAL;
    edit->factor = motion->factor;
    edit->scaled_axes = 7 & ~drag->locked_axes;
    memcpy(edit->axes, s->axes, sizeof edit->axes);
    edit->min_scale = helve_get_settings(ctx)->min_scale;
    edit->typed = motion->typed && !hv_replays_version_1(ctx);
    edit->rotation = motion->rotation;
    edit->turn_axis = turn_axis_of(motion);
    edit->turn_deg = motion->angle_deg;
    edit->offset = motion->offset;
    edit->position = motion->position;
    edit->limits = options->limits;
    edit->lands_exactly = (motion->on_grid || motion->on_scene) &&
                          helve_is_zero(helve_sub(motion->origin, s->pivot_world));
    if (!helve_is_zero(motion->normal) && !helve_is_zero(options->align_to_normal)) {
        const helve_vec3 own =
            helve_transform_vector(&s->members[s->active].start.world, options->align_to_normal);
        edit->rotation = helve_quat_between(own, motion->normal);
    }
}

typedef struct editing {
    hv_edit edit;
    bool lacks_turn; /* it turns, and no member has needed the matrix of that yet */
    uint32_t gimbal_axes;
    bool rolls; /* a ball may reach a rotation by any way, so Euler angles go on from their last */
} editing;

static void edit_member(void *user, const hv_session *s, hv_mover *m, const helve_target *target) {
    editing *e = user;
    hv_edit *edit = &e->edit;
    const bool no_shear = target->no_shear;
    edit->leads = hv_is_own_space(s->space) && m == &s->members[s->active];
    edit->own_axes = edit->leads || (hv_is_own_space(s->space) && edit->about_own_origin);
    edit->gimbal_axes = edit->own_axes ? e->gimbal_axes : 0;
    if (e->lacks_turn && hv_needs_turn_matrix(&m->start, edit)) {
        edit->turn = hv_turn_matrix(edit->rotation);
        e->lacks_turn = false;
    }
    if (e->rolls && m->start.form & HV_EULER && m->start.form & HV_ROTATION) {
        hv_local reached;
        hv_apply_edit(&m->start, no_shear, edit, &reached);
        hv_turn_angles_to(m->form, reached.trs.rotation, &m->next);
        m->next.trs.translation = reached.trs.translation;
        m->next.trs.scale = reached.trs.scale;
    } else {
        hv_apply_edit(&m->start, no_shear, edit, &m->next);
    }
}

static void apply(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose, editing *e) {
    hv_edit *edit = &e->edit;
    const bool only_moves =
        edit->factor == 1 && edit->turn_deg == 0 && !hv_turns(edit) && !e->rolls;
    if (!hv_write_session(ctx, s, pose, edit_member, e,
                          only_moves && hv_moves_safely(s, edit->offset, edit->position))) {
        return;
    }
    s->offset = edit->offset;
    const hv_mover *active = &s->members[s->active];
    if (edit->factor != 1 && !active->follows && active->start.form & HV_SCALE) {
        edit->own_axes = hv_is_own_space(s->space);
        const double reached = hv_reached_factor(&active->start, edit, &active->next);
        if (reached != edit->factor) {
            helve_set_reading(ctx, helve_v3(reached, 0, 0));
        }
    }
}

/* Limits a translation to what keeps every target within its own limits, so they stop as one. Those
 * walls may lie at any angle to the drag's axes, so the solver is told the very place. */
static const helve_motion *limit_translation(helve_context *ctx, const hv_session *s,
                                             const helve_limits *limits, const helve_motion *motion,
                                             helve_drag_options drag) {
    helve_vec3 axes[3] = {{0}};
    for (int i = 0; i <= (int)motion->constraint; i++) {
        axes[i] = drag.locked_axes >> (unsigned)i & 1U ? axes[i] : motion->axes[i];
    }
    helve_vec3 amount = motion->amount;
    bool moved = true;
    for (int round = 0; moved && round < MAX_LIMIT_ROUNDS; round++) {
        moved = false;
        for (const hv_mover *m = s->members; m < s->members + s->count; m++) {
            moved |= !m->follows && hv_limit_travel(&m->start, limits, axes, &amount);
        }
        if (drag.limited) {
            amount = helve_v3(helve_clamp(amount.x, drag.min.x, drag.max.x),
                              helve_clamp(amount.y, drag.min.y, drag.max.y),
                              helve_clamp(amount.z, drag.min.z, drag.max.z));
        }
    }
    drag.limited = helve_is_finite(amount);
    drag.min = drag.max = amount;
    helve_drag(ctx, &drag);
    return helve_get_motion(ctx);
}

helve_vec3 hv_drag_targets(helve_context *ctx, const helve_gizmo_pose *pose,
                           helve_drag_options *options) {
    hv_session *s = hv_open_session(ctx, pose, hv_name_of_constraint(options->constraint));
    if (!s) {
        return pose->pivot_world;
    }
    helve_bounds box;
    helve_vec3 base;
    if (helve_get_status(ctx) & HELVE_BEGAN) {
        hv_measure_for_snapping(pose, options, &box, &base);
    }
    options->value = NULL;
    options->keeps_press = true; /* what is highlighted is what a press grabs */
    const helve_motion *motion = helve_drag(ctx, options);
    if (motion && motion->constraint <= HELVE_CONSTRAINT_SCREEN && pose->options->limits) {
        motion = limit_translation(ctx, s, pose->options->limits, motion, *options);
    }
    if (!hv_end_session(ctx, s, pose) && motion) {
        editing e;
        describe_edit(ctx, s, pose->options, options, motion, &e.edit);
        e.lacks_turn = hv_turns(&e.edit);
        e.gimbal_axes = gimbal_axes_of(ctx, s, pose);
        e.rolls =
            motion->constraint == HELVE_CONSTRAINT_TRACKBALL && !motion->typed && !motion->at_start;
        apply(ctx, s, pose, &e);
    }
    return helve_get_status(ctx) & HELVE_CANCELLED ? s->pivot_world
                                                   : helve_add(s->pivot_world, s->offset);
}

helve_vec3 helve_drag_targets(helve_context *ctx, const helve_gizmo_pose *pose,
                              const helve_drag_options *drag) {
    if (!(helve_get_status(ctx) & HELVE_HOT)) {
        return pose->pivot_world;
    }
    helve_drag_options options = *HV_OPTIONS(ctx, helve_drag_options, drag);
    return hv_drag_targets(ctx, pose, &options);
}
