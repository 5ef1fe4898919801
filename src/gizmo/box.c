/* The targets' box, and the grips that it has. */
#include "gizmo/box.h"

#include "gizmo/pose.h"
#include "gizmo/target.h"
#include "math/straighten.h"

#include <helve/view.h>

/* A longer box could not be drawn, and counts as having no size. */
#define LONGEST_SIDE 1e29

static bool is_sound(helve_bounds bounds) {
    for (int i = 0; i < 3; i++) {
        if (isnan(helve_component(bounds.min, i)) || isnan(helve_component(bounds.max, i))) {
            return false;
        }
    }
    return helve_bounds_is_empty(bounds) ||
           (helve_is_finite(bounds.min) && helve_is_finite(bounds.max));
}

static bool has_sound_bounds(const helve_gizmo_pose *pose) {
    for (size_t i = 0; i < pose->target_count; i++) {
        if (!is_sound(hv_target_at(pose->targets, i)->bounds)) {
            return false;
        }
    }
    return true;
}

static void introduce(helve_context *ctx, void *user, const void *subject) {
    (void)ctx;
    (void)user;
    hv_bounds_mode *const *mode = subject;
    **mode = (hv_bounds_mode){has_sound_bounds, hv_drag_box, hv_draw_box};
}

uint32_t helve_bounds_mode(helve_context *ctx) {
    if (!helve_has_tools(ctx, HV_TOPIC_BOUNDS_MODE)) {
        helve_add_tool(ctx, HV_TOPIC_BOUNDS_MODE, HV_TOPIC_BOUNDS_MODE, introduce, NULL);
    }
    return HV_MODE_BOUNDS;
}

static helve_bounds bounds_of(const helve_target *target) {
    return helve_bounds_is_empty(target->bounds) ? (helve_bounds){0} : target->bounds;
}

helve_range hv_reach_along(const helve_target *target, const helve_mat4 *world, helve_vec3 from,
                           helve_vec3 direction) {
    const helve_bounds bounds = bounds_of(target);
    const double origin = helve_dot(helve_sub(helve_mat4_column(world, 3), from), direction);
    helve_range reach = {origin, origin};
    for (int i = 0; i < 3; i++) {
        const double rate = helve_dot(helve_mat4_column(world, i), direction);
        const double a = rate * helve_component(bounds.min, i);
        const double b = rate * helve_component(bounds.max, i);
        reach = (helve_range){reach.low + fmin(a, b), reach.high + fmax(a, b)};
    }
    return reach;
}

static void measure_one(const helve_gizmo_pose *pose, hv_box *box) {
    hv_reader reader;
    hv_start_reader(&reader, &pose->scope);
    hv_transform transform;
    hv_read_target(&reader, pose->targets, &transform);
    const helve_bounds bounds = bounds_of(pose->targets);
    const helve_mat4 turned = hv_turn_matrix(helve_mat4_to_trs(&transform.world).rotation);
    box->origin = helve_mat4_column(&transform.world, 3);
    for (int i = 0; i < 3; i++) {
        const helve_vec3 column = helve_mat4_column(&transform.world, i);
        const double length = helve_length(column);
        box->axes[i] = hv_straighten(
            length > 0 ? helve_normalize(column) : helve_mat4_column(&turned, i), HV_FLOAT_NOISE);
        box->low[i] = length * helve_component(bounds.min, i);
        box->high[i] = length * helve_component(bounds.max, i);
    }
    const uint32_t needed = HV_TRANSLATION | HV_SCALE;
    box->free_axes = (transform.form & pose->channels & needed) == needed ? 7 : 0;
}

static void measure_many(const helve_gizmo_pose *pose, hv_box *box) {
    hv_reader reader;
    hv_start_reader(&reader, &pose->scope);
    for (size_t t = 0; t < pose->target_count; t++) {
        const helve_target *target = hv_target_at(pose->targets, t);
        hv_transform transform;
        hv_read_target(&reader, target, &transform);
        box->origin = t == 0 ? helve_mat4_column(&transform.world, 3) : box->origin;
        for (int i = 0; i < 3; i++) {
            const helve_range reach =
                hv_reach_along(target, &transform.world, box->origin, pose->axes[i]);
            box->low[i] = t == 0 ? reach.low : fmin(box->low[i], reach.low);
            box->high[i] = t == 0 ? reach.high : fmax(box->high[i], reach.high);
        }
    }
    memcpy(box->axes, pose->axes, sizeof box->axes);
    box->free_axes = 7;
}

/* Resizing both scales and moves, and the locks are of the gizmo's axes. */
static bool is_locked(const helve_gizmo_pose *pose, const hv_box *box, int axis) {
    const uint32_t locks =
        (uint32_t)pose->options->locked_scale | pose->options->locked_translation;
    for (int i = 0; i < 3; i++) {
        const bool leans = hv_is_own_space(pose->options->space)
                               ? i == axis
                               : fabs(helve_dot(pose->axes[i], box->axes[axis])) > HV_FLOAT_NOISE;
        if (leans && locks >> (unsigned)i & 1U) {
            return true;
        }
    }
    return false;
}

hv_box hv_measure_box(const helve_gizmo_pose *pose) {
    hv_box box = {0};
    (pose->target_count == 1 ? measure_one : measure_many)(pose, &box);
    const double longest =
        fmax(hv_box_size(&box, 0), fmax(hv_box_size(&box, 1), hv_box_size(&box, 2)));
    for (int i = 0; i < 3; i++) {
        if (longest > LONGEST_SIDE) {
            box.high[i] = box.low[i] = 0;
        } else if (hv_box_size(&box, i) <= HV_FLOAT_NOISE * longest) {
            box.high[i] = box.low[i];
        }
        if (box.high[i] == box.low[i] || is_locked(pose, &box, i)) {
            box.free_axes &= ~(1U << (unsigned)i);
        }
    }
    return box;
}

uint32_t hv_grip_axes(uint32_t grip) {
    return (hv_grip_side(grip, 0) ? 1U : 0U) | (hv_grip_side(grip, 1) ? 2U : 0U) |
           (hv_grip_side(grip, 2) ? 4U : 0U);
}

helve_vec3 hv_grip_position(const hv_box *box, uint32_t grip) {
    helve_vec3 offset = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const int side = hv_grip_side(grip, i);
        offset = helve_add_scaled(offset, box->axes[i],
                                  side < 0   ? box->low[i]
                                  : side > 0 ? box->high[i]
                                             : (box->low[i] + box->high[i]) / 2);
    }
    return helve_add(box->origin, offset);
}

bool hv_has_grip(const hv_box *box, const helve_gizmo_options *options, uint32_t grip) {
    const helve_gizmo_override *override = hv_override_of(options, grip);
    return hv_is_grip(grip) && !(hv_grip_axes(grip) & ~box->free_axes) &&
           !(override && override->disabled);
}
