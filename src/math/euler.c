/* For turns by a, b and c, a quaternion's numbers add up to two plane vectors: one at the angle
 * (a + c) / 2 and one at (a - c) / 2, whose lengths are as the cosine and sine of b / 2 + 45
 * degrees. In gimbal lock one of them vanishes. Bernardes and Viollet, "Quaternion to Euler angles
 * conversion: a direct, general and computationally efficient method", 2022. */
#include "math/euler.h"

#include "math/straighten.h"

/* A rotation that was stored in floats misses gimbal lock by up to this length of a vector. */
#define LOCKED 2.5e-7

typedef struct halves {
    helve_vec2 sum, difference;
} halves;

/* The cosine and the sine, which are exact at quarter turns. */
static helve_vec2 direction_at(double angle_deg) {
    const double angle = remainder(angle_deg, 360);
    const double folded = fabs(angle) > 90 ? copysign(180, angle) - angle : angle;
    return helve_v2(sin(helve_radians(90 - fabs(angle))), sin(helve_radians(folded)));
}

static double angle_of(double x, double y) {
    return helve_degrees(atan2(y, x));
}

/* -1 for an order that runs against X, Y, Z: its middle axis is reversed to make it one of them. */
static double parity_of(helve_euler_order order) {
    return hv_euler_axis(order, 1) == (hv_euler_axis(order, 0) + 1) % 3 ? 1 : -1;
}

static helve_vec3 in_turn_order(helve_vec3 v, helve_euler_order order) {
    return helve_v3(helve_component(v, hv_euler_axis(order, 0)),
                    helve_component(v, hv_euler_axis(order, 1)) * parity_of(order),
                    helve_component(v, hv_euler_axis(order, 2)));
}

static helve_vec3 in_axis_order(helve_vec3 turns, helve_euler_order order) {
    double v[3] = {0, 0, 0};
    v[hv_euler_axis(order, 0)] = turns.x;
    v[hv_euler_axis(order, 1)] = turns.y * parity_of(order);
    v[hv_euler_axis(order, 2)] = turns.z;
    return helve_v3(v[0] + 0, v[1] + 0, v[2] + 0); /* adding zero clears a minus zero */
}

static halves halves_of(helve_quat q, helve_euler_order order) {
    const helve_vec3 v = in_turn_order(helve_v3(q.x, q.y, q.z), order);
    return (halves){{q.w - v.y, v.x + v.z}, {q.w + v.y, v.x - v.z}};
}

helve_quat helve_quat_from_euler(helve_vec3 angles_deg, helve_euler_order order) {
    helve_quat q = helve_quat_identity();
    for (int turn = 0; turn < 3; turn++) {
        const int axis = hv_euler_axis(order, turn);
        const helve_vec2 half = direction_at(helve_component(angles_deg, axis) / 2);
        const helve_vec3 part = helve_mul(helve_axis(axis), half.y);
        q = helve_quat_multiply((helve_quat){part.x, part.y, part.z, half.x}, q);
    }
    return q;
}

static helve_vec3 wrap_near(helve_vec3 angles, helve_vec3 to) {
    return helve_v3(angles.x + 360 * nearbyint((to.x - angles.x) / 360),
                    angles.y + 360 * nearbyint((to.y - angles.y) / 360),
                    angles.z + 360 * nearbyint((to.z - angles.z) / 360));
}

static double distance_between(helve_vec3 a, helve_vec3 b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z);
}

helve_vec3 helve_quat_to_euler(helve_quat rotation, helve_euler_order order,
                               const helve_vec3 *near_deg) {
    const bool has_hint = near_deg && helve_is_finite(*near_deg);
    const helve_vec3 hint = has_hint ? in_turn_order(*near_deg, order) : helve_v3(0, 0, 0);
    const halves h = halves_of(helve_quat_normalize(rotation), order);
    const double sum = angle_of(h.sum.x, h.sum.y);
    const double difference = angle_of(h.difference.x, h.difference.y);
    const helve_vec2 lengths = {helve_vec2_length(h.sum), helve_vec2_length(h.difference)};
    if (fmin(lengths.x, lengths.y) < LOCKED) {
        const helve_vec3 locked = lengths.x < LOCKED ? helve_v3(2 * difference + hint.z, 90, hint.z)
                                                     : helve_v3(2 * sum - hint.z, -90, hint.z);
        return in_axis_order(wrap_near(locked, hint), order);
    }
    const helve_vec3 usual = {sum + difference, 2 * angle_of(lengths.x, lengths.y) - 90,
                              sum - difference};
    const helve_vec3 one = wrap_near(usual, hint);
    const helve_vec3 other = wrap_near(helve_v3(usual.x + 180, 180 - usual.y, usual.z + 180), hint);
    return in_axis_order(
        has_hint && distance_between(other, hint) < distance_between(one, hint) ? other : one,
        order);
}

helve_vec3 hv_gimbal_axis(helve_vec3 angles_deg, helve_euler_order order, int axis) {
    for (int turn = 0; turn < 2 && hv_euler_axis(order, turn) != axis; turn++) {
        angles_deg = helve_with_component(angles_deg, hv_euler_axis(order, turn), 0);
    }
    return helve_rotate(helve_quat_from_euler(angles_deg, order), helve_axis(axis));
}

/* What becomes of one of the two vectors. Its length has a sign, and changes it to pass through
 * gimbal lock. */
typedef struct course {
    double gain_deg;
    double length;
    double first_growth; /* of that length, if it passes */
    bool passes;
} course;

/* The vector starts at `length` along `start_deg`, and is `quarter` when `half_deg` is 90. So it
 * runs round an ellipse, and gains half a turn in each half of that; or to and fro through zero. */
static course follow_vector(double length, double start_deg, helve_vec2 quarter, double half_deg) {
    const helve_vec2 unit = direction_at(start_deg);
    const double along = helve_vec2_dot(unit, quarter);
    const double across = helve_vec2_cross(unit, quarter);
    const helve_vec2 phase = direction_at(half_deg);
    const double extent = hypot(length, helve_vec2_length(quarter));
    if (fabs(length * across) <= HV_FLOAT_NOISE * extent) {
        const bool sideways = fabs(across) > fabs(length) && fabs(across) > HV_FLOAT_NOISE;
        const double sign = copysign(1, along);
        const double gain_deg = sideways ? angle_of(sign * along, sign * across) : 0;
        const double growth = sideways ? sign * hypot(along, across) : along;
        const double start = length * direction_at(gain_deg).x;
        return (course){gain_deg, start * phase.x + growth * phase.y, growth, true};
    }
    const double rest_deg = remainder(half_deg, 180);
    const helve_vec2 rest = direction_at(rest_deg);
    const double sign = copysign(1, length);
    const helve_vec2 end = {sign * (length * rest.x + along * rest.y), sign * across * rest.y};
    return (course){angle_of(end.x, end.y) + copysign(1, length * across) * (half_deg - rest_deg),
                    sign * helve_vec2_length(end), 0, false};
}

helve_vec3 hv_follow_turn(helve_vec3 angles_deg, helve_euler_order order, helve_vec3 axis,
                          double turn_deg) {
    const helve_vec3 start = in_turn_order(angles_deg, order);
    const helve_quat half_turn = {axis.x, axis.y, axis.z, 0};
    const halves quarter =
        halves_of(helve_quat_multiply(half_turn, helve_quat_from_euler(angles_deg, order)), order);
    const double tilt_deg = start.y / 2 + 45;
    const helve_vec2 lengths = helve_vec2_mul(direction_at(tilt_deg), sqrt(2));
    const double half_deg = turn_deg / 2;
    const course sum = follow_vector(lengths.x, (start.x + start.z) / 2, quarter.sum, half_deg);
    const course difference =
        follow_vector(lengths.y, (start.x - start.z) / 2, quarter.difference, half_deg);
    /* The middle angle goes round only if both pass; otherwise it swings. */
    const double sense = lengths.x * difference.first_growth - lengths.y * sum.first_growth;
    const double round_deg = sum.passes && difference.passes ? copysign(1, sense) * half_deg : 0;
    const double swing_deg =
        remainder(angle_of(sum.length, difference.length) - tilt_deg - round_deg, 360);
    return in_axis_order(helve_v3(sum.gain_deg + difference.gain_deg, 2 * (round_deg + swing_deg),
                                  sum.gain_deg - difference.gain_deg),
                         order);
}
