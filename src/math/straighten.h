/* A quarter turn that was stored in floats is off by some 1e-7. These take that noise out, so that
 * it never moves a snapped object off the grid. */
#ifndef HELVE_SRC_MATH_STRAIGHTEN_H
#define HELVE_SRC_MATH_STRAIGHTEN_H

#include <helve/math.h>

/* A direction has no part along an axis if that part is below this. */
#define HV_FLOAT_NOISE 1e-6

/* What a few products of doubles leave of an exact zero. */
#define HV_DOUBLE_NOISE 1e-14

/* Clears the parts that are below `noise` of the length. If one is left and it is that near to 1 or
 * -1, it becomes so. */
helve_vec3 hv_straighten(helve_vec3 v, double noise);

/* The same for each of a transform's axes. */
helve_mat4 hv_straighten_axes(const helve_mat4 *matrix, double noise);

/* The inverse of a transform that is straightened so; or else `inverse`, which is its own. */
helve_mat4 hv_straighten_inverse(const helve_mat4 *matrix, const helve_mat4 *inverse);

/* A rotation's matrix, which is exact if the rotation is made of quarter turns. */
helve_mat4 hv_turn_matrix(helve_quat rotation);

#endif
