/* What the gizmo needs of Euler angles, all in degrees. */
#ifndef HELVE_SRC_MATH_EULER_H
#define HELVE_SRC_MATH_EULER_H

#include <helve/euler.h>

/* The axis of an order's first (0), middle (1) or last (2) turn. */
static inline int hv_euler_axis(helve_euler_order order, int turn) {
    const int first = (int)((unsigned)order / 2 % 3);
    return turn == 0                                   ? first
           : (turn == 1) == ((unsigned)order % 2 == 0) ? first == 0
                                                       : 2 - (first == 2);
}

/* The unit vector about which a change of one angle turns. */
helve_vec3 hv_gimbal_axis(helve_vec3 angles_deg, helve_euler_order order, int axis);

/* What the angles gain when they follow, without a jump, a turn of any size about a unit axis.
 * Only a turn that leaves gimbal lock sideways must make one, and it makes the least. */
helve_vec3 hv_follow_turn(helve_vec3 angles_deg, helve_euler_order order, helve_vec3 axis,
                          double turn_deg);

#endif
