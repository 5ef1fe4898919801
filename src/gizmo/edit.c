#include "gizmo/edit.h"

#include "drag/limits.h"
#include "gizmo/angles.h"
#include "math/straighten.h"

#define ALL_AXES 7U

/* Axes count as equally long and perpendicular within this part of their squared length. */
#define CONFORMAL 1e-12

/* A limit that is passed by less than this part of the travel is met, but for rounding. */
#define LIMIT_SLACK 1e-14

static double clamp_from(double start, double value, const helve_limits *limits, int limit) {
    return limits ? hv_clamp_from(start, value, helve_limits_get_range(limits, limit)) : value;
}

void hv_prepare_parent(hv_parent *parent) {
    const helve_mat4 *matrix = &parent->matrix;
    if (!parent->is_invertible) {
        return;
    }
    if (!parent->is_root) {
        parent->travel_inverse = hv_straighten_inverse(matrix, &parent->inverse);
    }
    parent->is_conformal = hv_is_conformal(matrix, CONFORMAL);
    parent->turn_scale =
        copysign(helve_length(helve_mat4_column(matrix, 0)), helve_mat4_determinant(matrix));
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

/* The cosine of the angle between the scaled axes and local axis `index`, which points along
 * `direction` in its parent; and its sine. */
static helve_vec2 share_of(const hv_transform *start, const hv_edit *edit, int index,
                           helve_vec3 direction) {
    if (edit->own_axes || edit->scaled_axes == ALL_AXES) {
        return edit->scaled_axes >> (unsigned)index & 1U ? helve_v2(1, 0) : helve_v2(0, 1);
    }
    const helve_vec3 unit =
        helve_normalize(helve_transform_vector(&start->parent->matrix, direction));
    const helve_vec3 along = scaled_part(edit, unit);
    const helve_vec2 share = {helve_length(along), helve_length(helve_sub(unit, along))};
    return share.x < HV_FLOAT_NOISE   ? helve_v2(0, 1)
           : share.y < HV_FLOAT_NOISE ? helve_v2(1, 0)
                                      : share;
}

/* `share` is the axis's. Its growth is sqrt(1 + (f^2 - 1) cos^2), in a form that keeps its digits
 * for a small factor. */
static double grown_magnitude(const hv_edit *edit, int index, double magnitude, helve_vec2 share) {
    const double growth = hypot(edit->factor * share.x, share.y);
    const double least = edit->typed ? 0 : hv_least_scale(edit->min_scale, magnitude);
    const double grown = magnitude > 0 ? fmax(magnitude * growth, fmin(least, magnitude))
                         : growth > 1  ? edit->min_scale * growth
                                       : 0;
    return clamp_from(magnitude, grown, edit->limits, HELVE_LIMIT_SCALE + index);
}

/* The factor, raised so that the target stays at least the minimum scale thick along each scaled
 * axis. */
static double safe_factor(const hv_transform *start, const hv_edit *edit) {
    double factor = edit->factor;
    for (int axis = 0; axis < 3 && !edit->typed; axis++) {
        helve_vec3 own = {0, 0, 0};
        helve_vec3 inherited = {0, 0, 0};
        for (int i = 0; i < 3 && edit->scaled_axes >> (unsigned)axis & 1U; i++) {
            own = helve_with_component(
                own, i, helve_dot(helve_mat4_column(&start->world, i), edit->axes[axis]));
            inherited = helve_with_component(
                inherited, i,
                helve_dot(helve_mat4_column(&start->parent->matrix, i), edit->axes[axis]));
        }
        const double thickness =
            helve_is_zero(inherited) ? 0 : helve_length(own) / helve_length(inherited);
        if (thickness > 0) {
            factor = fmax(factor, fmin(hv_least_scale(edit->min_scale, thickness) / thickness, 1));
        }
    }
    return factor;
}

/* A matrix's basis vector after the exact stretch in the world. */
static helve_vec3 stretched_column(const hv_transform *start, const hv_edit *edit, int index) {
    const helve_vec3 column = helve_mat4_column(&start->local.matrix, index);
    const helve_vec3 part = helve_transform_vector(
        &start->parent->inverse, scaled_part(edit, helve_mat4_column(&start->world, index)));
    const helve_vec3 stretched =
        helve_add_scaled(helve_sub(column, part), part, safe_factor(start, edit));
    const double length = helve_length(stretched);
    const double allowed =
        clamp_from(helve_length(column), length, edit->limits, HELVE_LIMIT_SCALE + index);
    return helve_is_zero(part) ? column
           : allowed == length ? stretched
           : length == 0       ? helve_mul(helve_normalize(column), allowed)
                               : helve_mul(stretched, allowed / length);
}

static bool shears(const hv_transform *start, bool no_shear, const hv_edit *edit) {
    return start->form & HV_MATRIX && !no_shear && !edit->own_axes && edit->scaled_axes != ALL_AXES;
}

double hv_reached_factor(const hv_transform *start, const hv_edit *edit, const hv_local *result) {
    const helve_mat4 turned = hv_turn_matrix(hv_local_rotation(start));
    const double asked = fabs(edit->factor);
    double nearest = INFINITY;
    for (int i = 0; i < 3; i++) {
        const helve_vec2 share = share_of(start, edit, i, helve_mat4_column(&turned, i));
        const double from = hv_scale_magnitude(start->form, &start->local, i);
        if (share.x > 0) {
            const double to = hv_scale_magnitude(start->form, result, i);
            const double growth = from > 0 ? to / from : to > 0 ? to / edit->min_scale : 1;
            const double factor =
                to == grown_magnitude(&(hv_edit){.factor = asked, .typed = true}, i, from, share) &&
                        from > 0
                    ? asked
                    : sqrt(fmax(growth - share.y, 0)) * sqrt(growth + share.y) / share.x;
            nearest = fabs(factor - asked) < fabs(nearest - asked) ? factor : nearest;
        }
    }
    return copysign(isfinite(nearest) ? nearest : asked, edit->factor);
}

static void scale(const hv_transform *start, bool no_shear, const hv_edit *edit, hv_local *local) {
    const helve_mat4 turned = hv_turn_matrix(hv_local_rotation(start));
    for (int i = 0; i < 3; i++) {
        const helve_vec3 direction = helve_mat4_column(&turned, i);
        const helve_vec2 share = share_of(start, edit, i, direction);
        if (!(start->form & HV_MATRIX)) {
            const double old = helve_component(local->trs.scale, i);
            const double magnitude = grown_magnitude(edit, i, fabs(old), share);
            local->trs.scale = helve_with_component(local->trs.scale, i,
                                                    magnitude == fabs(old) ? old
                                                    : old < 0              ? 0 - magnitude
                                                                           : magnitude);
            continue;
        }
        const helve_vec3 column = helve_mat4_column(&local->matrix, i);
        const double length = helve_length(column);
        const double magnitude = grown_magnitude(edit, i, length, share);
        if (shears(start, no_shear, edit) && length > 0) {
            hv_set_column(&local->matrix, i, stretched_column(start, edit, i));
        } else if (magnitude != length) {
            hv_set_column(&local->matrix, i,
                          helve_mul(length > 0 ? helve_normalize(column) : direction, magnitude));
        }
    }
}

/* Turning */

/* What a turn in the world does within the parent. It is a rotation only if the parent is
 * conformal. */
static helve_mat4 turn_within_parent(const hv_transform *start, const helve_mat4 *turn) {
    helve_mat4 within = helve_mat4_identity();
    for (int i = 0; i < 3; i++) {
        const helve_vec3 turned =
            helve_transform_vector(turn, helve_mat4_column(&start->parent->matrix, i));
        hv_set_column(&within, i, helve_transform_vector(&start->parent->inverse, turned));
    }
    return within;
}

/* Under a parent that is not conformal, no local turn is the world's. This one is about the normal
 * of the plane that the parent makes the turn's; or, where the gizmo's axes were made from the
 * target's, about those. */
static helve_vec3 nearest_local_axis(const hv_transform *start, const hv_edit *edit,
                                     helve_vec3 axis_world) {
    const helve_mat4 own = hv_turn_matrix(hv_local_rotation(start));
    helve_vec3 axis = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const helve_vec3 local = edit->leads ? helve_mat4_column(&own, i) : helve_axis(i);
        helve_vec3 world = helve_transform_vector(&start->parent->matrix, local);
        if (edit->leads) {
            world = helve_mul(edit->axes[i], copysign(1, helve_dot(world, edit->axes[i])));
        }
        axis = helve_add_scaled(axis, local, helve_dot(world, axis_world));
    }
    return helve_normalize(axis);
}

/* By the same angle. */
static helve_quat local_turn(const hv_transform *start, const hv_edit *edit, helve_quat rotation) {
    const helve_vec3 part_world = {rotation.x, rotation.y, rotation.z};
    const hv_parent *parent = start->parent;
    const helve_vec3 part =
        parent->is_conformal
            ? helve_mul(helve_transform_vector(&parent->inverse, part_world), parent->turn_scale)
            : helve_mul(nearest_local_axis(start, edit, part_world),
                        copysign(helve_length(part_world), parent->turn_scale));
    return (helve_quat){part.x, part.y, part.z, rotation.w};
}

static void transform_basis(helve_mat4 *matrix, const helve_mat4 *within) {
    for (int i = 0; i < 3; i++) {
        hv_set_column(matrix, i, helve_transform_vector(within, helve_mat4_column(matrix, i)));
    }
}

static void turn_locally(uint32_t form, helve_quat turn, hv_local *local) {
    if (form & HV_MATRIX) {
        const helve_mat4 within = hv_turn_matrix(turn);
        transform_basis(&local->matrix, &within);
    } else if (form & HV_EULER) {
        hv_turn_angles_to(form, helve_quat_multiply(turn, local->trs.rotation), local);
    } else {
        local->trs.rotation = helve_quat_normalize(helve_quat_multiply(turn, local->trs.rotation));
    }
}

static void turn_one_angle(const hv_transform *start, const hv_edit *edit, hv_local *local) {
    const int axis = (int)edit->gimbal_axes / 2;
    if (start->form & HV_EULER) {
        hv_add_to_angle(start->form, axis, edit->turn_deg, local);
        return;
    }
    helve_vec3 gimbal[3];
    hv_find_gimbal(start, gimbal);
    const helve_quat q = edit->rotation;
    const helve_vec3 part =
        helve_mul(gimbal[axis], helve_dot(helve_v3(q.x, q.y, q.z), edit->turn_axis));
    if (!helve_is_zero(part)) {
        turn_locally(start->form, (helve_quat){part.x, part.y, part.z, q.w}, local);
    }
}

static void turn_angles(const hv_transform *start, const hv_edit *edit, hv_local *local) {
    const helve_vec3 axis = edit->turn_axis;
    const helve_quat half = local_turn(start, edit, (helve_quat){axis.x, axis.y, axis.z, 0});
    hv_turn_angles(start->form, helve_normalize(helve_v3(half.x, half.y, half.z)), edit->turn_deg,
                   edit->own_axes, local);
}

static void turn(const hv_transform *start, bool no_shear, const hv_edit *edit, hv_local *local) {
    if (start->form & HV_MATRIX && !no_shear) {
        const helve_mat4 within = turn_within_parent(start, &edit->turn);
        transform_basis(&local->matrix, &within);
    } else {
        turn_locally(start->form, local_turn(start, edit, edit->rotation), local);
    }
}

/* Mirroring, for a negative factor */

static void reverse_axis(uint32_t form, hv_local *local, int index) {
    if (form & HV_MATRIX) {
        hv_set_column(&local->matrix, index,
                      helve_sub(helve_v3(0, 0, 0), helve_mat4_column(&local->matrix, index)));
    } else {
        local->trs.scale = helve_with_component(local->trs.scale, index,
                                                0 - helve_component(local->trs.scale, index));
    }
}

/* Reverses the target's axis that is nearest to a direction of the world. If the two differ, the
 * target also turns by twice the angle between them, which makes it the true mirror image. */
static void mirror_along(const hv_transform *start, helve_vec3 direction_world,
                         helve_quat *rotation, hv_local *local) {
    const helve_vec3 direction =
        helve_normalize(helve_transform_vector(&start->parent->inverse, direction_world));
    const helve_vec3 seen = helve_rotate(helve_quat_inverse(*rotation), direction);
    const int index = fabs(seen.x) >= fmax(fabs(seen.y), fabs(seen.z)) ? 0
                      : fabs(seen.y) >= fabs(seen.z)                   ? 1
                                                                       : 2;
    reverse_axis(start->form, local, index);
    const helve_vec3 own = helve_rotate(*rotation, helve_axis(index));
    const helve_vec3 across = helve_cross(own, direction);
    if (helve_length(across) >= HV_FLOAT_NOISE && start->form & HV_ROTATION) {
        const helve_quat twice = {across.x, across.y, across.z, helve_dot(own, direction)};
        *rotation = helve_quat_multiply(twice, *rotation);
        turn_locally(start->form, twice, local);
    }
}

static void mirror(const hv_transform *start, const hv_edit *edit, hv_local *local) {
    helve_quat rotation = hv_local_rotation(start);
    for (int i = 0; i < 3; i++) {
        if (!(edit->scaled_axes >> (unsigned)i & 1U)) {
            continue;
        }
        if (edit->own_axes || edit->scaled_axes == ALL_AXES) {
            reverse_axis(start->form, local, i);
        } else {
            mirror_along(start, edit->axes[i], &rotation, local);
        }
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

static inline double moved(double was, double travel, double wanted, const helve_limits *limits,
                           int axis) {
    return travel != 0 ? clamp_from(was, wanted, limits, HELVE_LIMIT_POSITION + axis) : was;
}

static void move(const hv_transform *start, const hv_edit *edit, helve_vec3 travel_world,
                 hv_local *local) {
    const hv_parent *parent = start->parent;
    const helve_vec3 from = hv_translation_of(start->form, &start->local);
    const helve_vec3 travel = parent->is_root
                                  ? travel_world
                                  : helve_transform_vector(&parent->travel_inverse, travel_world);
    const bool lands = edit->lands_exactly && helve_is_zero(helve_sub(from, edit->pivot)) &&
                       is_identity(&parent->matrix);
    const helve_vec3 wanted = lands ? edit->position : helve_add(from, travel);
    const helve_vec3 to = {moved(from.x, travel.x, wanted.x, edit->limits, 0),
                           moved(from.y, travel.y, wanted.y, edit->limits, 1),
                           moved(from.z, travel.z, wanted.z, edit->limits, 2)};
    if (start->form & HV_MATRIX) {
        hv_set_column(&local->matrix, 3, to);
    } else {
        local->trs.translation = to;
    }
}

void hv_apply_edit(const hv_transform *start, bool no_shear, const hv_edit *edit, hv_local *local) {
    *local = start->local;
    helve_vec3 travel = edit->offset;
    if (edit->factor != 1) {
        if (start->form & HV_SCALE) {
            scale(start, no_shear, edit, local);
        }
        if (start->form & HV_SCALE && edit->factor < 0 && !shears(start, no_shear, edit)) {
            mirror(start, edit, local);
        }
        /* Dragged targets never quite meet at the pivot, or no later drag could part them. */
        travel = helve_add_scaled(
            travel, scaled_part(edit, hv_lever_of(start, edit)),
            (edit->typed ? edit->factor : fmax(edit->factor, edit->min_scale)) - 1);
    }
    const bool by_angle = edit->turn_deg != 0 && start->form & HV_ROTATION &&
                          (edit->gimbal_axes || start->form & HV_EULER);
    if (by_angle) {
        (edit->gimbal_axes ? turn_one_angle : turn_angles)(start, edit, local);
    }
    if (hv_turns(edit)) {
        if (start->form & HV_ROTATION && !by_angle) {
            turn(start, no_shear, edit, local);
        }
        const helve_vec3 lever = hv_lever_of(start, edit);
        if (!helve_is_zero(lever)) {
            travel =
                helve_add(travel, helve_sub(helve_transform_vector(&edit->turn, lever), lever));
        }
    }
    if (start->form & HV_TRANSLATION && !helve_is_zero(travel)) {
        move(start, edit, travel, local);
    }
}

bool hv_limit_travel(const hv_transform *start, const helve_limits *limits,
                     const helve_vec3 axes[3], helve_vec3 *amount) {
    const helve_vec3 from = hv_translation_of(start->form, &start->local);
    helve_vec3 rates[3] = {{0}}; /* of each local component, along each axis */
    for (int axis = 0; axis < 3; axis++) {
        const helve_vec3 direction =
            helve_transform_vector(&start->parent->travel_inverse, axes[axis]);
        for (int i = 0; i < 3; i++) {
            const double rate = helve_component(direction, i);
            rates[i] = helve_with_component(
                rates[i], axis, fabs(rate) > HV_FLOAT_NOISE * helve_length(direction) ? rate : 0);
        }
    }
    bool moved = false;
    for (int i = 0; i < 3; i++) {
        const double was = helve_component(from, i);
        const double rate = helve_length(rates[i]);
        const double travel = helve_dot(rates[i], *amount);
        const double allowed =
            helve_clamp(travel, clamp_from(was, -INFINITY, limits, HELVE_LIMIT_POSITION + i) - was,
                        clamp_from(was, INFINITY, limits, HELVE_LIMIT_POSITION + i) - was);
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
