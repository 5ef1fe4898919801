#include "gizmo/session.h"

#include "core/gesture.h"
#include "core/services.h"
#include "gizmo/edit.h"
#include "gizmo/pose.h"

#include <helve/events.h>

/* A sum of products of two numbers below this is far from overflowing a float. */
#define TAME 1e15

/* The host's targets as they are read and written. */
typedef struct walk {
    const helve_context *unwrapper; /* NULL if the host has no wrappers */
    const char *first;
    size_t stride;
    helve_target copy;
} walk;

static void start_walk(walk *w, const helve_context *ctx, const helve_gizmo_pose *pose) {
    w->unwrapper = hv_has_wrappers(ctx) ? ctx : NULL;
    w->first = (const char *)pose->targets;
    w->stride = HV_STRIDE(pose->targets);
}

static const helve_target *target_at(walk *w, size_t index) {
    const helve_target *target = (const void *)(w->first + index * w->stride);
    return w->unwrapper ? hv_unwrap_target(w->unwrapper, target, &w->copy) : target;
}

static bool has_own_parent(const helve_gizmo_pose *pose, size_t index) {
    return index == 0 || hv_parent_source(hv_target_at(pose->targets, index)) !=
                             hv_parent_source(hv_target_at(pose->targets, index - 1));
}

static size_t session_size(const helve_gizmo_pose *pose) {
    if (pose->target_count > SIZE_MAX / 2 / (sizeof(hv_mover) + sizeof(hv_parent))) {
        return SIZE_MAX;
    }
    size_t size = sizeof(hv_session);
    for (size_t i = 0; i < pose->target_count; i++) {
        size += sizeof(hv_mover) + (has_own_parent(pose, i) ? sizeof(hv_parent) : 0);
    }
    return size;
}

static bool is_tame_vector(helve_vec3 v) {
    return fabs(v.x) + fabs(v.y) + fabs(v.z) < TAME;
}

static bool is_tame_matrix(const helve_mat4 *matrix) {
    bool is_tame = fabs(matrix->m[15]) < TAME;
    for (int i = 0; i < 4; i++) {
        is_tame = is_tame && is_tame_vector(helve_mat4_column(matrix, i));
    }
    return is_tame;
}

static bool is_tame_start(const hv_transform *start) {
    return is_tame_matrix(&start->parent->matrix) &&
           is_tame_matrix(&start->parent->travel_inverse) &&
           (start->form & HV_MATRIX ? is_tame_matrix(&start->local.matrix)
                                    : is_tame_vector(start->local.trs.translation));
}

bool hv_moves_safely(const hv_session *s, helve_vec3 offset, helve_vec3 position) {
    return s->is_tame && is_tame_vector(offset) && is_tame_vector(position);
}

static bool read_members(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose) {
    hv_ancestry ancestry = {.ctx = ctx, .pose = pose};
    hv_parent *next_parent = (void *)(s->members + s->count);
    hv_reader reader;
    hv_start_reader(&reader, &pose->scope);
    walk w;
    start_walk(&w, ctx, pose);
    for (size_t i = 0; i < s->count; i++) {
        const helve_target *target = target_at(&w, i);
        hv_mover *m = &s->members[i];
        m->id = target->id;
        m->follows = hv_follows_a_target(&ancestry, target->id);
        const helve_result read = hv_read_target(&reader, target, &m->start);
        if (ancestry.failed ||
            (read != HELVE_OK && !(read == HELVE_ERROR_SINGULAR && m->follows))) {
            return false;
        }
        if (has_own_parent(pose, i)) {
            *next_parent = *m->start.parent;
            hv_prepare_parent(next_parent++);
        }
        m->start.parent = next_parent - 1;
        m->form = m->start.form;
        m->start.form &= pose->channels | ~(uint32_t)HELVE_MODE_ALL;
        m->next = m->start.local;
        s->lead = m->follows ? s->lead : i;
        s->is_tame = s->is_tame && (m->follows || is_tame_start(&m->start));
    }
    return true;
}

static bool track_members(helve_context *ctx, const hv_session *s) {
    size_t count = 0;
    uint32_t forms = 0;
    for (const hv_mover *m = s->members; m < s->members + s->count; m++) {
        count += !m->follows;
        forms |= m->form;
    }
    if (!hv_expect_tracked(ctx, count, hv_value_size(forms & HV_MATRIX))) {
        return false;
    }
    for (const hv_mover *m = s->members; m < s->members + s->count; m++) {
        helve_describe_edit(ctx, NULL, hv_value_type(m->form));
        hv_describe_channels(ctx, m->start.form & HELVE_MODE_ALL);
        helve_euler_trs value;
        if (!m->follows && helve_track(ctx, m->id, hv_value_of(m->form, &m->start.local, &value),
                                       hv_value_size(m->form), &m->start.world) != HELVE_OK) {
            return false;
        }
    }
    return true;
}

static hv_session *begin_session(helve_context *ctx, const helve_gizmo_pose *pose,
                                 const char *name) {
    hv_session *s = helve_get_gesture_memory(ctx, session_size(pose));
    if (!s) {
        return NULL;
    }
    *s = (hv_session){.count = pose->target_count,
                      .active = hv_active_index(pose),
                      .modes = pose->modes,
                      .space = pose->options->space,
                      .pivot = pose->options->pivot,
                      .pivot_world = pose->pivot_world,
                      .axes = {pose->axes[0], pose->axes[1], pose->axes[2]},
                      .signs = pose->signs,
                      .is_tame = true};
    if (s->space == HELVE_SPACE_GIMBAL) {
        memcpy(s->gimbal_axes, pose->gimbal_axes, sizeof s->gimbal_axes);
    }
    if (!read_members(ctx, s, pose)) {
        return NULL;
    }
    s->lead = s->members[s->active].follows ? s->lead : s->active;
    s->lead_world = s->members[s->lead].start.world;
    hv_suggest_name(ctx, name);
    return track_members(ctx, s) ? s : NULL;
}

static bool same_targets(helve_context *ctx, const hv_session *s, const helve_gizmo_pose *pose) {
    if (!pose->targets || s->count != pose->target_count || !HV_HOLDS_ELEMENTS(pose->targets)) {
        return false;
    }
    walk w;
    start_walk(&w, ctx, pose);
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        const helve_target *target = target_at(&w, i);
        const hv_mover *m = &s->members[i];
        hv_local local;
        if (target->id != m->id || hv_read_local(target, &local) != m->form) {
            return false;
        }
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

/* In these two, `changed` are the channels in which it differs from the start. */
static bool is_finite(const hv_mover *m, const hv_local *local, uint32_t changed) {
    return changed & (HV_ROTATION | HV_SCALE)
               ? hv_is_finite_in(m->start.parent, m->form, local)
               : helve_is_finite(hv_origin_of(m->start.parent, m->form, local));
}

static inline void find_world(const hv_mover *m, const hv_local *local, uint32_t changed,
                              helve_mat4 *world) {
    if (changed & (HV_ROTATION | HV_SCALE)) {
        *world = hv_world_of(m->start.parent, m->form, local);
    } else {
        *world = m->start.world;
        hv_set_column(world, 3, hv_origin_of(m->start.parent, m->form, local));
    }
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

static inline void find_next(const hv_session *s, hv_mover *m, const helve_target *target,
                             hv_member_fn *edit, void *user) {
    edit(user, s, m, target);
    m->changed = hv_changed_channels(m->form, &m->start.local, &m->next);
}

/* Writes each member's `next`. If there is an edit, that is applied first. */
static void write_members(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                          hv_member_fn *edit, void *user) {
    walk w;
    start_walk(&w, ctx, pose);
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        hv_mover *m = &s->members[i];
        if (m->follows) {
            continue;
        }
        const helve_target *target = target_at(&w, i);
        if (edit) {
            find_next(s, m, target, edit, user);
        }
        m->written |= m->changed;
        hv_write_target(target, &m->next, m->written);
        hv_local rounded;
        const hv_local *stored = hv_as_stored(target, &m->next, &rounded);
        helve_euler_trs value;
        helve_mat4 *shown = hv_update_tracked(ctx, tracked++, hv_value_of(m->form, stored, &value));
        if (shown && !(m->written & (HV_ROTATION | HV_SCALE))) { /* it has the start's axes */
            hv_set_column(shown, 3, hv_origin_of(m->start.parent, m->form, stored));
        } else if (shown) {
            find_world(m, stored, m->changed, shown);
        }
        if (i == s->lead && shown) {
            if (pose->options->delta) {
                *pose->options->delta = delta_between(s->lead_world, *shown);
            }
            s->lead_world = *shown;
        }
    }
}

static void restore_member(void *user, const hv_session *s, hv_mover *m,
                           const helve_target *target) {
    (void)user, (void)s, (void)target;
    m->next = m->start.local;
}

/* The host may have rounded or clamped what it was given, and undo must know the value that stands.
 * One that has left its variable at the start is waiting for the finished event's. */
static void adopt_members(helve_context *ctx, const hv_session *s, const helve_gizmo_pose *pose) {
    walk w;
    start_walk(&w, ctx, pose);
    size_t tracked = 0;
    for (size_t i = 0; i < s->count; i++) {
        const hv_mover *m = &s->members[i];
        const helve_target *target = target_at(&w, i);
        hv_local local;
        hv_read_local(target, &local);
        const uint32_t changed = hv_changed_channels(m->form, &m->start.local, &local);
        if (!m->follows && changed & m->written && is_finite(m, &local, changed)) {
            helve_euler_trs value;
            find_world(m, &local, changed,
                       hv_adopt_tracked(ctx, tracked, hv_value_of(m->form, &local, &value)));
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

bool hv_write_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                      hv_member_fn *edit, void *user, bool is_safe) {
    if (is_safe) {
        write_members(ctx, s, pose, edit, user);
        return true;
    }
    walk w;
    start_walk(&w, ctx, pose);
    for (size_t i = 0; i < s->count; i++) {
        hv_mover *m = &s->members[i];
        if (m->follows) {
            continue;
        }
        const helve_target *target = target_at(&w, i);
        find_next(s, m, target, edit, user);
        hv_local rounded;
        if (!is_finite(m, hv_as_stored(target, &m->next, &rounded), m->changed)) {
            return false;
        }
    }
    write_members(ctx, s, pose, NULL, NULL);
    return true;
}

bool hv_end_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose) {
    const helve_status status = helve_get_status(ctx);
    if (status & HELVE_CANCELLED) {
        write_members(ctx, s, pose, restore_member, NULL);
    } else if (status & HELVE_COMMITTED) {
        adopt_members(ctx, s, pose);
    }
    return status & (HELVE_CANCELLED | HELVE_COMMITTED);
}
