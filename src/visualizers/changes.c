/* What the gizmo has done to its stand-in, as the changes that a visualizer applies. */
#include "math/straighten.h"
#include "visualizers/state.h"

#include <string.h>

helve_gizmo_change hv_no_change(void) {
    return (helve_gizmo_change){
        .rotation = helve_quat_identity(), .scale = {1, 1, 1}, .matrix = helve_mat4_identity()};
}

static bool turns(helve_quat rotation) {
    return !helve_is_zero(helve_v3(rotation.x, rotation.y, rotation.z));
}

static bool scales(helve_vec3 scale) {
    return !helve_is_zero(helve_sub(scale, helve_v3(1, 1, 1)));
}

/* What a change does to a vector in the world. */
static helve_vec3 carry(const helve_gizmo_change *change, const helve_mat4 *axes,
                        helve_vec3 vector) {
    const helve_mat4 turn = hv_turn_matrix(change->rotation);
    helve_vec3 scaled = vector;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = helve_mat4_column(axes, i);
        scaled = helve_add_scaled(
            scaled, axis, helve_dot(vector, axis) * (helve_component(change->scale, i) - 1));
    }
    return helve_transform_vector(&turn, scaled);
}

/* Sets a change's matrix. It is built from displacements, so that what the change leaves alone is
 * exactly the identity. */
static void express(helve_gizmo_change *change, helve_vec3 pivot, helve_quat axes_world,
                    const helve_mat4 *world) {
    const helve_mat4 turned = hv_turn_matrix(axes_world);
    const helve_mat4 axes = hv_straighten_axes(&turned, HV_FLOAT_NOISE);
    helve_mat4 inverse = helve_mat4_identity();
    helve_mat4_invert(world, &inverse);
    inverse = hv_straighten_inverse(world, &inverse);
    helve_vec3 moved[4];
    for (int i = 0; i < 4; i++) {
        const helve_vec3 column = helve_mat4_column(world, i);
        const helve_vec3 vector = i < 3 ? column : helve_sub(column, pivot);
        moved[i] =
            helve_transform_vector(&inverse, helve_sub(carry(change, &axes, vector), vector));
    }
    change->matrix = helve_mat4_from_columns(
        helve_add(helve_axis(0), moved[0]), helve_add(helve_axis(1), moved[1]),
        helve_add(helve_axis(2), moved[2]),
        helve_add(moved[3], helve_transform_vector(&inverse, change->translation)));
}

bool hv_is_nothing(const helve_gizmo_change *change) {
    return helve_is_zero(change->translation) && !turns(change->rotation) &&
           change->angle_deg == 0 && !scales(change->scale);
}

/* A ring's angle is given, since no rotation holds whole turns. */
static void find_angle(helve_gizmo_change *change, const helve_motion *motion, double ring_deg) {
    const helve_vec3 vector = {change->rotation.x, change->rotation.y, change->rotation.z};
    if (motion && motion->constraint == HELVE_CONSTRAINT_RING) {
        change->angle_deg = ring_deg;
        change->axis = ring_deg != 0 ? motion->axes[0] : helve_v3(0, 0, 0);
    } else if (!helve_is_zero(vector)) {
        change->angle_deg = helve_degrees(2 * atan2(helve_length(vector), change->rotation.w));
        change->axis = helve_normalize(vector);
    }
}

/* Returns whether that has changed. */
static bool find_landing(hv_widget *w, const helve_motion *motion, const helve_mat4 *world) {
    const helve_mat4 identity = helve_mat4_identity();
    bool lands = motion && !motion->at_start && motion->constraint <= HELVE_CONSTRAINT_SCREEN &&
                 (motion->on_scene || motion->on_grid);
    for (int i = 0; i < 16; i++) {
        lands = lands && world->m[i] == identity.m[i];
    }
    const bool changed =
        lands && !(w->lands && helve_is_zero(helve_sub(w->landing, motion->position)));
    w->lands = lands;
    w->landing = lands ? motion->position : w->landing;
    return changed;
}

bool hv_measure_drag(helve_visualizers *vis, bool *starts_over) {
    hv_widget *w = &vis->widget;
    helve_gizmo_change last = w->drag.total;
    const helve_motion *motion = helve_get_motion(vis->ctx);
    helve_gizmo_change total = hv_no_change();
    /* The motion has the digits that a difference of two positions would lose. */
    if (motion &&
        (motion->angle_deg != 0 || memcmp(&w->stand_in, &w->start, sizeof w->start) != 0)) {
        total = (helve_gizmo_change){.translation = motion->offset,
                                     .rotation = motion->rotation,
                                     .scale = w->stand_in.scale};
        find_angle(&total, motion, motion->angle_deg);
    }
    /* No delta leads back from a scale of zero, through which typing "0.5" goes. */
    *starts_over = last.scale.x == 0 || last.scale.y == 0 || last.scale.z == 0;
    if (*starts_over && helve_is_zero(helve_sub(total.scale, last.scale))) {
        return false;
    }
    last = *starts_over ? hv_no_change() : last;
    const bool same_turn = memcmp(&total.rotation, &last.rotation, sizeof last.rotation) == 0;
    helve_gizmo_change delta = {
        .translation = helve_sub(total.translation, last.translation),
        .rotation = same_turn
                        ? helve_quat_identity()
                        : helve_quat_multiply(total.rotation, helve_quat_inverse(last.rotation)),
        .scale = {total.scale.x / last.scale.x, total.scale.y / last.scale.y,
                  total.scale.z / last.scale.z}};
    find_angle(&delta, motion, total.angle_deg - last.angle_deg);
    const helve_mat4 *world = &vis->transaction.start.world;
    if (!find_landing(w, motion, world) && hv_is_nothing(&delta) && !*starts_over) {
        return false;
    }
    express(&total, w->drag.pivot_world, w->drag.axes_world, world);
    express(&delta, helve_add(w->drag.pivot_world, last.translation), w->drag.axes_world, world);
    w->drag.total = total;
    w->drag.delta = delta;
    return true;
}
