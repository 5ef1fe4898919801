/* Euler angles, and their conversions. Every function here is pure. */
#ifndef HELVE_EULER_H
#define HELVE_EULER_H

#include "math.h"

/* The order of the three turns, about axes that stay fixed: XYZ turns about X first, and its matrix
 * is Rz Ry Rx. That is how Blender, Maya and ImGuizmo name it; Unity has ZXY. Read the name
 * backward for three.js. Whatever the order, the angle about X is in `x`. */
typedef enum helve_euler_order {
    HELVE_EULER_XYZ = 0,
    HELVE_EULER_XZY = 1,
    HELVE_EULER_YXZ = 2,
    HELVE_EULER_YZX = 3,
    HELVE_EULER_ZXY = 4,
    HELVE_EULER_ZYX = 5
} helve_euler_order;

/* Scales, then rotates, then translates. */
typedef struct helve_euler_trs {
    helve_vec3 translation;
    helve_vec3 angles; /* in degrees; in an event, in the unit of its target */
    helve_vec3 scale;
} helve_euler_trs;

HELVE_API helve_quat helve_quat_from_euler(helve_vec3 angles_deg, helve_euler_order order);

/* Of all the angles that give a rotation, those nearest to `near_deg`. Pass the last result there,
 * and the angles of a turning object neither flip nor wrap. With NULL, the middle turn is within 90
 * degrees and the others are within 180. In gimbal lock the last turn stays as it was, or zero.
 * The rotation need not be of unit length. */
HELVE_API helve_vec3 helve_quat_to_euler(helve_quat rotation, helve_euler_order order,
                                         const helve_vec3 *near_deg HELVE_OPTIONAL);

HELVE_API helve_mat4 helve_mat4_from_euler(const helve_euler_trs *parts, helve_euler_order order);

/* Splits a matrix as helve_mat4_to_trs does, with the angles of helve_quat_to_euler. */
HELVE_API helve_euler_trs helve_mat4_to_euler(const helve_mat4 *matrix, helve_euler_order order,
                                              const helve_vec3 *near_deg HELVE_OPTIONAL);

/* The last two for arrays of floats. `near_deg` may be NULL, or the same array as `angles_deg`. */
HELVE_API void helve_euler_compose_f(const float *translation HELVE_COUNT(3),
    const float *angles_deg HELVE_COUNT(3), const float *scale HELVE_COUNT(3), helve_euler_order order,
                                                float *matrix HELVE_OUT HELVE_COUNT(16));
HELVE_API void helve_euler_decompose_f(const float *matrix HELVE_COUNT(16), helve_euler_order order,
    const float *near_deg HELVE_OPTIONAL HELVE_COUNT(3),
        float *translation HELVE_OUT HELVE_COUNT(3), float *angles_deg HELVE_OUT HELVE_COUNT(3), float *scale HELVE_OUT HELVE_COUNT(3));

#endif
