#include "math/straighten.h"

#include <string.h>

helve_vec3 hv_straighten(helve_vec3 v, double noise) {
    const double least = noise * helve_length(v);
    v = helve_v3(fabs(v.x) < least ? 0 : v.x, fabs(v.y) < least ? 0 : v.y,
                 fabs(v.z) < least ? 0 : v.z);
    const double only = fabs(v.x + v.y + v.z);
    return (v.x != 0) + (v.y != 0) + (v.z != 0) == 1 && fabs(only - 1) < noise
               ? helve_v3(v.x / only, v.y / only, v.z / only)
               : v;
}

helve_mat4 hv_straighten_axes(const helve_mat4 *matrix, double noise) {
    return helve_mat4_from_columns(hv_straighten(helve_mat4_column(matrix, 0), noise),
                                   hv_straighten(helve_mat4_column(matrix, 1), noise),
                                   hv_straighten(helve_mat4_column(matrix, 2), noise),
                                   helve_mat4_column(matrix, 3));
}

helve_mat4 hv_straighten_inverse(const helve_mat4 *matrix, const helve_mat4 *inverse) {
    const helve_mat4 straight = hv_straighten_axes(matrix, HV_FLOAT_NOISE);
    helve_mat4 result = *inverse;
    /* Among axes that are sheared, a small part may be all that keeps them apart. */
    double shear = 0;
    for (int i = 0; i < 3; i++) {
        shear += fabs(helve_dot(helve_normalize(helve_mat4_column(matrix, i)),
                                helve_normalize(helve_mat4_column(matrix, (i + 1) % 3))));
    }
    if (shear < 10 * HV_FLOAT_NOISE && memcmp(&straight, matrix, sizeof straight) != 0) {
        helve_mat4_invert(&straight, &result);
    }
    return result;
}

helve_mat4 hv_turn_matrix(helve_quat rotation) {
    const helve_mat4 matrix =
        helve_mat4_from_trs(&(helve_trs){.rotation = rotation, .scale = {1, 1, 1}});
    return hv_straighten_axes(&matrix, HV_DOUBLE_NOISE);
}
