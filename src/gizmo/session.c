/* One drag of the gizmo's targets: remembers their start, writes them, and puts them back. */
#include "core/gesture.h"
#include "core/options.h"
#include "core/services.h"
#include "drag/feedback.h"
#include "gizmo/edit.h"
#include "gizmo/pose.h"
#include "math/straighten.h"

#include <helve/context.h>
#include <helve/events.h>

/* Sliding from wall to wall ends in their corner; only a sharp one takes more than a few rounds. */
#define MAX_LIMIT_ROUNDS 200

typedef struct member {
    helve_id id;
    uint32_t form;    /* as the host has it; the start's has only what may be written */
    bool follows;     /* an ancestor moves it, so it is neither written nor tracked */
    uint32_t written; /* the channels that may differ from the start */
    hv_transform start;
    hv_local next;
    helve_mat4 next_world;
} member;

/* It lives in the gesture's memory, and is followed there by its members. */
typedef struct session {
    size_t count;
    size_t active;
    uint32_t modes;
    helve_space space;
    helve_pivot pivot;
    helve_vec3 pivot_world;
    helve_vec3 axes[3];
    helve_vec3 signs;
    helve_vec3 offset; /* as last applied */
    member members[];
} session;

static const helve_target *target_at(const helve_context *ctx, const helve_gizmo_pose *pose,
                                     size_t index, helve_target *copy) {
    return hv_unwrap_target(ctx, hv_target_at(pose->targets, index), copy);
}

static bool read_member(const helve_gizmo_pose *pose, const helve_target *target, member *m) {
    const char *message;
    const helve_result read = hv_read_target(target, hv_scope_of(pose), &m->start, &message);
    m->form = m->start.form;
    m->start.form &= pose->channels | HV_MATRIX;
    if (read == HELVE_OK) {
        m->start.travel_inverse = hv_straighten_inverse(&m->start.parent, &m->start.parent_inverse);
    }
    return read == HELVE_OK || (read == HELVE_ERROR_SINGULAR && m->follows);
}

static session *begin_session(helve_context *ctx, const helve_gizmo_pose *pose, const char *name) {
    const size_t count = pose->target_count;
    const bool fits = count < SIZE_MAX / 2 / sizeof(member);
    session *s =
        helve_get_gesture_memory(ctx, fits ? sizeof *s + count * sizeof(member) : SIZE_MAX);
    if (!s) {
        return NULL;
    }
    *s = (session){count,
                   hv_active_index(pose),
                   pose->modes,
                   pose->options->space,
                   pose->options->pivot,
                   pose->pivot_world,
                   {pose->axes[0], pose->axes[1], pose->axes[2]},
                   pose->signs,
                   {0, 0, 0}};
    hv_ancestry ancestry = {.ctx = ctx, .pose = pose};
    for (size_t i = 0; i < count; i++) {
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        member *m = &s->members[i];
        m->id = target->id;
        m->follows = hv_follows_a_target(&ancestry, target->id);
        if (ancestry.failed || !read_member(pose, target, m)) {
            helve_cancel_gesture(ctx);
            return NULL;
        }
    }
    hv_suggest_name(ctx, name);
    for (const member *m = s->members; m < s->members + count; m++) {
        helve_describe_edit(ctx, NULL, m->form & HV_MATRIX ? HELVE_VALUE_MAT4 : HELVE_VALUE_TRS);
        hv_describe_channels(ctx, m->start.form & HELVE_MODE_ALL);
        if (!m->follows && helve_track(ctx, m->id, &m->start.local, hv_local_size(m->form),
                                       &m->start.world) != HELVE_OK) {
            return NULL;
        }
    }
    return s;
}

static bool same_targets(helve_context *ctx, const session *s, const helve_gizmo_pose *pose) {
    if (!pose->targets || s->count != pose->target_count || !HV_HOLDS_ELEMENTS(pose->targets)) {
        return false;
    }
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        const member *m = &s->members[i];
        if (target->id != m->id || hv_form_of(target) != m->form) {
            return false;
        }
        hv_local local;
        hv_read_local(target, &local);
        if (!m->follows && !helve_confirm_tracked(ctx, tracked++, target->id,
                                                  hv_address_of(target, pose->channels), &local)) {
            return false;
        }
    }
    return true;
}

static bool same_options(const session *s, const helve_gizmo_pose *pose) {
    return s->modes == pose->modes && s->space == pose->options->space &&
           s->pivot == pose->options->pivot && s->active == hv_active_index(pose);
}

static helve_mat4 world_of(const member *m, const hv_local *local) {
    const helve_mat4 matrix = hv_local_matrix(m->start.form, local);
    return helve_mat4_multiply(&m->start.parent, &matrix);
}

/* Writes each member's `next`, or with `restore` its start. */
static void write_members(helve_context *ctx, session *s, const helve_gizmo_pose *pose,
                          bool restore) {
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        member *m = &s->members[i];
        if (m->follows) {
            continue;
        }
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        const hv_local *wanted = restore ? &m->start.local : &m->next;
        m->written |= hv_changed_channels(m->start.form, &m->start.local, wanted);
        hv_write_target(target, wanted, m->written);
        const hv_local stored = hv_as_stored(target, wanted);
        helve_update_tracked(ctx, tracked++, &stored, restore ? &m->start.world : &m->next_world);
    }
}

/* The host may have rounded or clamped what it was given, and undo must know the value that stands.
 * One that has left its variable at the start is waiting for the finished event's. */
static void adopt_members(helve_context *ctx, const session *s, const helve_gizmo_pose *pose) {
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        const member *m = &s->members[i];
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        hv_local local;
        hv_read_local(target, &local);
        const helve_mat4 world = world_of(m, &local);
        if (!m->follows && hv_changed_channels(m->form, &m->start.local, &local) & m->written &&
            helve_mat4_is_finite(&world)) {
            hv_adopt_tracked(ctx, tracked, &local, &world);
        }
        tracked += !m->follows;
    }
}

static hv_edit edit_of(helve_context *ctx, const session *s, const helve_gizmo_options *options,
                       const helve_drag_options *drag, const helve_motion *motion) {
    hv_edit edit = {.pivot = s->pivot_world,
                    .about_own_origin = s->pivot == HELVE_PIVOT_INDIVIDUAL,
                    .factor = motion->factor,
                    .scaled_axes = 7 & ~drag->locked_axes,
                    .axes = {s->axes[0], s->axes[1], s->axes[2]},
                    .min_scale = helve_get_settings(ctx)->min_scale,
                    .typed = motion->typed && !hv_replays_version_1(ctx),
                    .rotation = motion->rotation,
                    .offset = motion->offset,
                    .position = motion->position,
                    .limits = options->limits};
    edit.lands_exactly = (motion->on_grid || motion->on_scene) &&
                         helve_is_zero(helve_sub(motion->origin, s->pivot_world));
    if (!helve_is_zero(motion->normal) && !helve_is_zero(options->align_to_normal)) {
        const helve_vec3 own =
            helve_transform_vector(&s->members[s->active].start.world, options->align_to_normal);
        edit.rotation = helve_quat_between(own, motion->normal);
    }
    return edit;
}

/* All the targets move, or, if a result cannot be stored, none does. */
static void apply(helve_context *ctx, session *s, const helve_gizmo_pose *pose, hv_edit edit) {
    double reached = edit.factor;
    for (size_t i = 0; i < s->count; i++) {
        member *m = &s->members[i];
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        edit.leads = s->space == HELVE_SPACE_LOCAL && i == s->active;
        edit.own_axes = edit.leads || (s->space == HELVE_SPACE_LOCAL && edit.about_own_origin);
        m->next = m->follows ? m->start.local : hv_apply_edit(&m->start, target->no_shear, &edit);
        const hv_local stored = hv_as_stored(target, &m->next);
        if (!hv_is_storable(m->form, &stored)) {
            return;
        }
        m->next_world = world_of(m, &stored);
        if (!helve_mat4_is_finite(&m->next_world)) {
            return;
        }
        if (edit.factor != 1 && i == s->active && !m->follows && m->start.form & HV_SCALE) {
            reached = hv_reached_factor(&m->start, &edit, &m->next);
        }
    }
    if (reached != edit.factor) {
        helve_set_reading(ctx, helve_v3(reached, 0, 0));
    }
    s->offset = edit.offset;
    write_members(ctx, s, pose, false);
}

/* Limits a translation to what keeps every target within its own limits, so they stop as one. Those
 * walls may lie at any angle to the drag's axes, so the solver is told the very place. */
static const helve_motion *limit_translation(helve_context *ctx, const session *s,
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
        for (const member *m = s->members; m < s->members + s->count; m++) {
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

bool hv_freeze_pose(helve_context *ctx, helve_gizmo_pose *pose) {
    const session *s = helve_get_gesture_memory(ctx, sizeof *s);
    if (s) {
        memcpy(pose->axes, s->axes, sizeof pose->axes);
        pose->signs = s->signs;
    }
    return s != NULL;
}

helve_vec3 helve_drag_targets(helve_context *ctx, const helve_gizmo_pose *pose,
                              const helve_drag_options *drag) {
    const helve_status status = helve_get_status(ctx);
    const bool began = status & HELVE_BEGAN;
    if (!(status & HELVE_HOT) || (began && status & HELVE_CANCELLED)) {
        return pose->pivot_world;
    }
    helve_drag_options options = *HV_OPTIONS(ctx, helve_drag_options, drag);
    session *s = began ? begin_session(ctx, pose, hv_name_of_constraint(options.constraint))
                       : helve_get_gesture_memory(ctx, sizeof *s);
    if (!s || !same_targets(ctx, s, pose)) {
        helve_cancel_gesture(ctx);
        return pose->pivot_world;
    }
    if (!same_options(s, pose)) {
        helve_cancel_gesture(ctx);
    }
    helve_bounds box;
    helve_vec3 base;
    if (began) {
        hv_measure_for_snapping(pose, &options, &box, &base);
    }
    options.value = NULL;
    options.keeps_press = true; /* what is highlighted is what a press grabs */
    const helve_motion *motion = helve_drag(ctx, &options);
    if (motion && motion->constraint <= HELVE_CONSTRAINT_SCREEN && pose->options->limits) {
        motion = limit_translation(ctx, s, pose->options->limits, motion, options);
    }
    if (helve_get_status(ctx) & HELVE_CANCELLED) {
        write_members(ctx, s, pose, true);
        return s->pivot_world;
    }
    if (motion) {
        apply(ctx, s, pose, edit_of(ctx, s, pose->options, &options, motion));
    } else if (status & HELVE_COMMITTED) {
        adopt_members(ctx, s, pose);
    }
    return helve_add(s->pivot_world, s->offset);
}
