/* Rotations for caps, whose +X is their direction and whose Y and Z span their plane. */
#ifndef HELVE_SRC_HANDLES_ORIENT_H
#define HELVE_SRC_HANDLES_ORIENT_H

#include "math/axes.h"

static inline bool hv_is_unset(helve_quat rotation) {
    return (fabs(rotation.x) + fabs(rotation.z)) + (fabs(rotation.y) + fabs(rotation.w)) == 0;
}

/* Turns +X to `x`, and +Y as near to `y` as that allows. */
static inline helve_quat hv_turn_to_axes(helve_vec3 x, helve_vec3 y) {
    const helve_vec3 first = helve_normalize(x);
    const helve_vec3 third = helve_normalize(helve_cross(first, helve_normalize(y)));
    return helve_is_zero(third)
               ? helve_quat_between(helve_axis(0), first)
               : hv_quat_from_axes((const helve_vec3[]){first, helve_cross(third, first), third});
}

/* Turns +Y to `right`, and +Z as near to `up` as that allows. */
static inline helve_quat hv_turn_to_plane(helve_vec3 right, helve_vec3 up) {
    return hv_turn_to_axes(helve_cross(helve_normalize(right), helve_normalize(up)), right);
}

#endif
