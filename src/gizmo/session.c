#include "gizmo/session.h"

#include "core/gesture.h"
#include "gizmo/pose.h"
#include "math/straighten.h"

#include <helve/events.h>

static const helve_target *target_at(const helve_context *ctx, const helve_gizmo_pose *pose,
                                     size_t index, helve_target *copy) {
    return hv_unwrap_target(ctx, hv_target_at(pose->targets, index), copy);
}

static bool read_member(const helve_gizmo_pose *pose, const helve_target *target, hv_mover *m) {
    const char *message;
    const helve_result read = hv_read_target(target, hv_scope_of(pose), &m->start, &message);
    m->form = m->start.form;
    m->start.form &= pose->channels | ~(uint32_t)HELVE_MODE_ALL;
    if (read == HELVE_OK) {
        m->start.travel_inverse = hv_straighten_inverse(&m->start.parent, &m->start.parent_inverse);
    }
    return read == HELVE_OK || (read == HELVE_ERROR_SINGULAR && m->follows);
}

static hv_session *begin_session(helve_context *ctx, const helve_gizmo_pose *pose,
                                 const char *name) {
    const size_t count = pose->target_count;
    const bool fits = count < SIZE_MAX / 2 / sizeof(hv_mover);
    hv_session *s =
        helve_get_gesture_memory(ctx, fits ? sizeof *s + count * sizeof(hv_mover) : SIZE_MAX);
    if (!s) {
        return NULL;
    }
    *s = (hv_session){.count = count,
                      .active = hv_active_index(pose),
                      .modes = pose->modes,
                      .space = pose->options->space,
                      .pivot = pose->options->pivot,
                      .pivot_world = pose->pivot_world,
                      .axes = {pose->axes[0], pose->axes[1], pose->axes[2]},
                      .signs = pose->signs};
    if (s->space == HELVE_SPACE_GIMBAL) {
        memcpy(s->gimbal_axes, pose->gimbal_axes, sizeof s->gimbal_axes);
    }
    hv_ancestry ancestry = {.ctx = ctx, .pose = pose};
    for (size_t i = 0; i < count; i++) {
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        hv_mover *m = &s->members[i];
        m->id = target->id;
        m->follows = hv_follows_a_target(&ancestry, target->id);
        if (ancestry.failed || !read_member(pose, target, m)) {
            helve_cancel_gesture(ctx);
            return NULL;
        }
        m->next = m->start.local;
        s->lead = m->follows ? s->lead : i;
    }
    s->lead = s->members[s->active].follows ? s->lead : s->active;
    s->lead_world = s->members[s->lead].start.world;
    hv_suggest_name(ctx, name);
    for (const hv_mover *m = s->members; m < s->members + count; m++) {
        helve_describe_edit(ctx, NULL, hv_value_type(m->form));
        hv_describe_channels(ctx, m->start.form & HELVE_MODE_ALL);
        helve_euler_trs value;
        if (!m->follows && helve_track(ctx, m->id, hv_value_of(m->form, &m->start.local, &value),
                                       hv_value_size(m->form), &m->start.world) != HELVE_OK) {
            return NULL;
        }
    }
    return s;
}

static bool same_targets(helve_context *ctx, const hv_session *s, const helve_gizmo_pose *pose) {
    if (!pose->targets || s->count != pose->target_count || !HV_HOLDS_ELEMENTS(pose->targets)) {
        return false;
    }
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        const hv_mover *m = &s->members[i];
        if (target->id != m->id || hv_form_of(target) != m->form) {
            return false;
        }
        hv_local local;
        hv_read_local(target, &local);
        helve_euler_trs value;
        if (!m->follows && !helve_confirm_tracked(ctx, tracked++, target->id,
                                                  hv_address_of(target, pose->channels),
                                                  hv_value_of(m->form, &local, &value))) {
            return false;
        }
    }
    return true;
}

static bool same_options(const hv_session *s, const helve_gizmo_pose *pose) {
    return s->modes == pose->modes && s->space == pose->options->space &&
           s->pivot == pose->options->pivot && s->active == hv_active_index(pose);
}

static helve_mat4 world_of(const hv_mover *m, const hv_local *local) {
    const helve_mat4 matrix = hv_local_matrix(m->start.form, local);
    return helve_mat4_multiply(&m->start.parent, &matrix);
}

/* An axis that had no length tells nothing, so what lies along it only turns with the others. */
static helve_mat4 delta_between(helve_mat4 before, helve_mat4 now) {
    helve_mat4 delta = helve_mat4_identity();
    if (memcmp(before.m, now.m, 12 * sizeof(double)) != 0) {
        const helve_quat was = helve_mat4_to_trs(&before).rotation;
        const helve_quat is = helve_mat4_to_trs(&now).rotation;
        for (int i = 0; i < 3; i++) {
            if (helve_is_zero(helve_mat4_column(&before, i))) {
                hv_set_column(&before, i, helve_rotate(was, helve_axis(i)));
                hv_set_column(&now, i, helve_rotate(is, helve_axis(i)));
            }
        }
        helve_mat4 inverse;
        delta = helve_mat4_invert(&before, &inverse) ? helve_mat4_multiply(&now, &inverse) : delta;
    }
    const helve_vec3 carried = helve_transform_vector(&delta, helve_mat4_column(&before, 3));
    hv_set_column(&delta, 3, helve_sub(helve_mat4_column(&now, 3), carried));
    return delta;
}

/* Writes each member's `next`, or with `restore` its start. */
static void write_members(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                          bool restore) {
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        hv_mover *m = &s->members[i];
        if (m->follows) {
            continue;
        }
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        const hv_local *wanted = restore ? &m->start.local : &m->next;
        m->written |= hv_changed_channels(m->start.form, &m->start.local, wanted);
        hv_write_target(target, wanted, m->written);
        const hv_local stored = hv_as_stored(target, wanted);
        const helve_mat4 *world = restore ? &m->start.world : &m->next_world;
        helve_euler_trs value;
        helve_update_tracked(ctx, tracked++, hv_value_of(m->form, &stored, &value), world);
        if (i == s->lead) {
            if (pose->options->delta) {
                *pose->options->delta = delta_between(s->lead_world, *world);
            }
            s->lead_world = *world;
        }
    }
}

/* The host may have rounded or clamped what it was given, and undo must know the value that stands.
 * One that has left its variable at the start is waiting for the finished event's. */
static void adopt_members(helve_context *ctx, const hv_session *s, const helve_gizmo_pose *pose) {
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        const hv_mover *m = &s->members[i];
        helve_target copy;
        const helve_target *target = target_at(ctx, pose, i, &copy);
        hv_local local;
        hv_read_local(target, &local);
        const helve_mat4 world = world_of(m, &local);
        if (!m->follows && hv_changed_channels(m->form, &m->start.local, &local) & m->written &&
            helve_mat4_is_finite(&world)) {
            helve_euler_trs value;
            hv_adopt_tracked(ctx, tracked, hv_value_of(m->form, &local, &value), &world);
        }
        tracked += !m->follows;
    }
}

bool hv_freeze_pose(helve_context *ctx, helve_gizmo_pose *pose) {
    const hv_session *s = helve_get_gesture_memory(ctx, sizeof *s);
    if (s) {
        memcpy(pose->axes, s->axes, sizeof pose->axes);
        memcpy(pose->gimbal_axes, s->gimbal_axes, sizeof pose->gimbal_axes);
        pose->signs = s->signs;
    }
    return s != NULL;
}

hv_session *hv_open_session(helve_context *ctx, const helve_gizmo_pose *pose, const char *name) {
    const helve_status status = helve_get_status(ctx);
    const bool began = status & HELVE_BEGAN;
    if (!(status & HELVE_HOT) || (began && status & HELVE_CANCELLED)) {
        return NULL;
    }
    hv_session *s =
        began ? begin_session(ctx, pose, name) : helve_get_gesture_memory(ctx, sizeof *s);
    if (!s || !same_targets(ctx, s, pose)) {
        helve_cancel_gesture(ctx);
        return NULL;
    }
    if (!same_options(s, pose)) {
        helve_cancel_gesture(ctx);
    }
    return s;
}

bool hv_write_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose) {
    for (size_t i = 0; i < s->count; i++) {
        hv_mover *m = &s->members[i];
        helve_target copy;
        const hv_local stored = hv_as_stored(target_at(ctx, pose, i, &copy), &m->next);
        if (!hv_is_storable(m->form, &stored)) {
            return false;
        }
        m->next_world = world_of(m, &stored);
        if (!helve_mat4_is_finite(&m->next_world)) {
            return false;
        }
    }
    write_members(ctx, s, pose, false);
    return true;
}

bool hv_end_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose) {
    const helve_status status = helve_get_status(ctx);
    if (status & HELVE_CANCELLED) {
        write_members(ctx, s, pose, true);
    } else if (status & HELVE_COMMITTED) {
        adopt_members(ctx, s, pose);
    }
    return status & (HELVE_CANCELLED | HELVE_COMMITTED);
}
