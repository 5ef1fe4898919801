#include "gizmo/edit.h"

#define ALL_AXES 7U

/* Axes count as equally long and perpendicular within this part of their squared length. */
#define CONFORMAL 1e-12

/* A direction has no part along an axis if that part is below this. A quarter turn that was stored
 * in floats is off by some 1e-7, which must neither make a wall of a floor nor thicken a sheet. */
#define NO_PART 1e-6

/* A limit that is passed by less than this part of the travel is met, but for rounding. */
#define LIMIT_SLACK 1e-14

static helve_vec3 translation_of(uint32_t form, const hv_local *local) {
    return form & HV_MATRIX ? helve_mat4_column(&local->matrix, 3) : local->trs.translation;
}

static void set_column(helve_mat4 *matrix, int index, helve_vec3 column) {
    for (int i = 0; i < 3; i++) {
        matrix->m[4 * index + i] = helve_component(column, i);
    }
}

static helve_mat4 rotation_matrix(helve_quat rotation) {
    return helve_mat4_from_trs(&(helve_trs){.rotation = rotation, .scale = {1, 1, 1}});
}

/* The limits of one component, widened to hold its start. */
static double clamp_from(double start, double value, const helve_bounds *limits, int index) {
    return helve_clamp(value, fmin(helve_component(limits->min, index), start),
                       fmax(helve_component(limits->max, index), start));
}

/* Scaling */

/* The part of a world vector that lies along the scaled axes. */
static helve_vec3 scaled_part(const hv_edit *edit, helve_vec3 v) {
    if (edit->scaled_axes == ALL_AXES) {
        return v;
    }
    helve_vec3 part = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        if (edit->scaled_axes >> (unsigned)i & 1U) {
            part = helve_add_scaled(part, edit->axes[i], helve_dot(edit->axes[i], v));
        }
    }
    return part;
}

/* The factor by which local axis `index`, which points along `direction` in its parent, grows. */
static double growth(const hv_transform *start, const hv_edit *edit, int index,
                     helve_vec3 direction) {
    if (edit->own_axes || edit->scaled_axes == ALL_AXES) {
        return edit->scaled_axes >> (unsigned)index & 1U ? edit->factor : 1;
    }
    /* sqrt(1 + (f^2 - 1) cos^2), in a form that keeps its digits for a small factor. */
    const helve_vec3 unit = helve_normalize(helve_transform_vector(&start->parent, direction));
    const helve_vec3 along = scaled_part(edit, unit);
    if (helve_length(along) < NO_PART) {
        return 1;
    }
    return hypot(edit->factor * helve_length(along), helve_length(helve_sub(unit, along)));
}

static double grown_magnitude(const hv_edit *edit, int index, double magnitude, double factor) {
    double grown = magnitude > 0 ? fmax(magnitude * factor, fmin(edit->min_scale, magnitude))
                   : factor > 1  ? edit->min_scale * factor
                                 : 0;
    if (edit->limits) {
        grown = clamp_from(magnitude, grown, &edit->limits->scale, index);
    }
    return grown;
}

/* The factor, raised so that the target stays at least the minimum scale thick along each scaled
 * axis. */
static double safe_factor(const hv_transform *start, const hv_edit *edit) {
    double factor = edit->factor;
    for (int axis = 0; axis < 3; axis++) {
        helve_vec3 own = {0, 0, 0};
        helve_vec3 inherited = {0, 0, 0};
        for (int i = 0; i < 3 && edit->scaled_axes >> (unsigned)axis & 1U; i++) {
            own = helve_with_component(
                own, i, helve_dot(helve_mat4_column(&start->world, i), edit->axes[axis]));
            inherited = helve_with_component(
                inherited, i, helve_dot(helve_mat4_column(&start->parent, i), edit->axes[axis]));
        }
        if (!helve_is_zero(own)) {
            factor = fmax(factor,
                          fmin(edit->min_scale * helve_length(inherited) / helve_length(own), 1));
        }
    }
    return factor;
}

/* A matrix's basis vector after the exact stretch in the world. */
static helve_vec3 stretched_column(const hv_transform *start, const hv_edit *edit, int index) {
    const helve_vec3 column = helve_mat4_column(&start->local.matrix, index);
    const helve_vec3 part = helve_transform_vector(
        &start->parent_inverse, scaled_part(edit, helve_mat4_column(&start->world, index)));
    const helve_vec3 stretched =
        helve_add_scaled(helve_sub(column, part), part, safe_factor(start, edit));
    const double length = helve_length(stretched);
    const double allowed =
        edit->limits ? clamp_from(helve_length(column), length, &edit->limits->scale, index)
                     : length;
    return helve_is_zero(part) ? column
           : allowed == length ? stretched
                               : helve_mul(stretched, allowed / length);
}

static void scale(const hv_transform *start, bool no_shear, const hv_edit *edit, hv_local *local) {
    const helve_mat4 turned = rotation_matrix(hv_local_rotation(start));
    const bool shears = !no_shear && !edit->own_axes && edit->scaled_axes != ALL_AXES;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 direction = helve_mat4_column(&turned, i);
        const double factor = growth(start, edit, i, direction);
        if (!(start->form & HV_MATRIX)) {
            const double old = helve_component(local->trs.scale, i);
            const double magnitude = grown_magnitude(edit, i, fabs(old), factor);
            local->trs.scale = helve_with_component(local->trs.scale, i,
                                                    magnitude == 0 ? old
                                                    : old < 0      ? -magnitude
                                                                   : magnitude);
            continue;
        }
        const helve_vec3 column = helve_mat4_column(&local->matrix, i);
        const double length = helve_length(column);
        const double magnitude = grown_magnitude(edit, i, length, factor);
        if (shears && length > 0) {
            set_column(&local->matrix, i, stretched_column(start, edit, i));
        } else if (magnitude != length) {
            set_column(&local->matrix, i,
                       helve_mul(length > 0 ? helve_normalize(column) : direction, magnitude));
        }
    }
}

/* Turning */

static bool is_conformal(const helve_mat4 *matrix) {
    const helve_vec3 x = helve_mat4_column(matrix, 0);
    const helve_vec3 y = helve_mat4_column(matrix, 1);
    const helve_vec3 z = helve_mat4_column(matrix, 2);
    const double squared = helve_dot(x, x);
    return fabs(helve_dot(y, y) - squared) + fabs(helve_dot(z, z) - squared) +
               fabs(helve_dot(x, y)) + fabs(helve_dot(y, z)) + fabs(helve_dot(z, x)) <=
           CONFORMAL * squared;
}

/* What a turn in the world does within the parent. It is a rotation only if the parent is
 * conformal. */
static helve_mat4 turn_within_parent(const hv_transform *start, const helve_mat4 *turn) {
    helve_mat4 within = helve_mat4_identity();
    for (int i = 0; i < 3; i++) {
        const helve_vec3 turned =
            helve_transform_vector(turn, helve_mat4_column(&start->parent, i));
        set_column(&within, i, helve_transform_vector(&start->parent_inverse, turned));
    }
    return within;
}

static helve_quat nearest_local_turn(const hv_transform *start, helve_quat rotation,
                                     const helve_mat4 *turn) {
    if (!is_conformal(&start->parent)) {
        const helve_mat4 within = turn_within_parent(start, turn);
        return helve_mat4_nearest_rotation(&within);
    }
    /* An axis of rotation changes sign in a mirror. */
    const double size = copysign(helve_length(helve_mat4_column(&start->parent, 0)),
                                 helve_mat4_determinant(&start->parent));
    const helve_vec3 part =
        helve_mul(helve_transform_vector(&start->parent_inverse,
                                         helve_v3(rotation.x, rotation.y, rotation.z)),
                  size);
    return (helve_quat){part.x, part.y, part.z, rotation.w};
}

static void turn(const hv_transform *start, bool no_shear, helve_quat rotation,
                 const helve_mat4 *world_turn, hv_local *local) {
    if (!(start->form & HV_MATRIX)) {
        const helve_quat turned = helve_quat_multiply(
            nearest_local_turn(start, rotation, world_turn), local->trs.rotation);
        local->trs.rotation = helve_quat_normalize(turned);
        return;
    }
    const helve_mat4 within = no_shear
                                  ? rotation_matrix(nearest_local_turn(start, rotation, world_turn))
                                  : turn_within_parent(start, world_turn);
    for (int i = 0; i < 3; i++) {
        set_column(&local->matrix, i,
                   helve_transform_vector(&within, helve_mat4_column(&local->matrix, i)));
    }
}

/* Moving */

static bool is_identity(const helve_mat4 *matrix) {
    const helve_mat4 identity = helve_mat4_identity();
    bool same = true;
    for (int i = 0; i < 16; i++) {
        same = same && matrix->m[i] == identity.m[i];
    }
    return same;
}

static void move(const hv_transform *start, const hv_edit *edit, helve_vec3 travel_world,
                 hv_local *local) {
    const helve_vec3 from = translation_of(start->form, local);
    const helve_vec3 travel = helve_transform_vector(&start->parent_inverse, travel_world);
    const bool lands = edit->lands_exactly && helve_is_zero(helve_sub(from, edit->pivot)) &&
                       is_identity(&start->parent);
    helve_vec3 to = from;
    for (int i = 0; i < 3; i++) {
        if (helve_component(travel, i) != 0) {
            const double was = helve_component(from, i);
            const double value =
                lands ? helve_component(edit->position, i) : was + helve_component(travel, i);
            to = helve_with_component(
                to, i,
                edit->limits ? clamp_from(was, value, &edit->limits->translation, i) : value);
        }
    }
    if (start->form & HV_MATRIX) {
        set_column(&local->matrix, 3, to);
    } else {
        local->trs.translation = to;
    }
}

hv_local hv_apply_edit(const hv_transform *start, bool no_shear, const hv_edit *edit) {
    hv_local local = start->local;
    const helve_vec3 lever = edit->about_own_origin
                                 ? helve_v3(0, 0, 0)
                                 : helve_sub(helve_mat4_column(&start->world, 3), edit->pivot);
    helve_vec3 travel = edit->offset;
    if (edit->factor != 1) {
        if (start->form & HV_SCALE) {
            scale(start, no_shear, edit, &local);
        }
        /* Targets never quite meet at the pivot, or no later drag could part them. */
        travel = helve_add_scaled(travel, scaled_part(edit, lever),
                                  fmax(edit->factor, edit->min_scale) - 1);
    }
    if (!helve_is_zero(helve_v3(edit->rotation.x, edit->rotation.y, edit->rotation.z))) {
        const helve_mat4 world_turn = rotation_matrix(edit->rotation);
        if (start->form & HV_ROTATION) {
            turn(start, no_shear, edit->rotation, &world_turn, &local);
        }
        travel = helve_add(travel, helve_sub(helve_transform_vector(&world_turn, lever), lever));
    }
    if (start->form & HV_TRANSLATION) {
        move(start, edit, travel, &local);
    }
    return local;
}

bool hv_limit_travel(const hv_transform *start, const helve_bounds *limits,
                     const helve_vec3 axes[3], helve_vec3 *amount) {
    const helve_vec3 from = translation_of(start->form, &start->local);
    helve_vec3 rates[3] = {{0}}; /* of each local component, along each axis */
    for (int axis = 0; axis < 3; axis++) {
        const helve_vec3 direction = helve_transform_vector(&start->parent_inverse, axes[axis]);
        for (int i = 0; i < 3; i++) {
            const double rate = helve_component(direction, i);
            rates[i] = helve_with_component(
                rates[i], axis, fabs(rate) > NO_PART * helve_length(direction) ? rate : 0);
        }
    }
    bool moved = false;
    for (int i = 0; i < 3; i++) {
        const double was = helve_component(from, i);
        const double rate = helve_length(rates[i]);
        const double travel = helve_dot(rates[i], *amount);
        const double allowed = helve_clamp(travel, clamp_from(was, -INFINITY, limits, i) - was,
                                           clamp_from(was, INFINITY, limits, i) - was);
        if (fabs(travel - allowed) > LIMIT_SLACK * rate * helve_length(*amount)) {
            const helve_vec3 normal = helve_normalize(rates[i]);
            const helve_vec3 along_wall =
                helve_add_scaled(*amount, normal, -helve_dot(normal, *amount));
            *amount = helve_add_scaled(along_wall, normal, allowed / rate);
            moved = true;
        }
    }
    return moved;
}
