/* Euler angles as three plain turns, for expected values. */
#ifndef TESTS_SUPPORT_TURNS_H
#define TESTS_SUPPORT_TURNS_H

#include <helve/euler.h>

static inline int axis_of_turn(helve_euler_order order, int turn) {
    static const char names[6][4] = {"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
    return names[order][turn] - 'X';
}

static inline helve_quat turn_of_angles(helve_vec3 angles_deg, helve_euler_order order) {
    helve_quat q = helve_quat_identity();
    for (int turn = 0; turn < 3; turn++) {
        const int axis = axis_of_turn(order, turn);
        const double angle_rad = helve_radians(helve_component(angles_deg, axis));
        q = helve_quat_multiply(helve_quat_from_axis_angle(helve_axis(axis), angle_rad), q);
    }
    return q;
}

#endif
