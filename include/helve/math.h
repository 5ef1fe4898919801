/* Vectors, rotations and matrices, in doubles. Every function here is pure. */
#ifndef HELVE_MATH_H
#define HELVE_MATH_H

#include "base.h"

#include <float.h>
#include <math.h>

#define HELVE_PI 3.14159265358979323846

typedef struct helve_vec2 {
    double x, y;
} helve_vec2;

typedef struct helve_vec3 {
    double x, y, z;
} helve_vec3;

/* A rotation. The identity is {0, 0, 0, 1}. */
typedef struct helve_quat {
    double x, y, z, w;
} helve_quat;

/* Column-major, for column vectors: the translation is m[12], m[13] and m[14]. Row-major matrices
 * for row vectors, as in DirectXMath, have the same layout. */
typedef struct helve_mat4 {
    double m[16];
} helve_mat4;

/* Scales, then rotates, then translates. */
typedef struct helve_trs {
    helve_vec3 translation;
    helve_quat rotation;
    helve_vec3 scale;
} helve_trs;

typedef struct helve_ray {
    helve_vec3 origin;
    helve_vec3 direction;
} helve_ray;

/* An axis-aligned box. It is empty if `min` exceeds `max` on any axis. */
typedef struct helve_bounds {
    helve_vec3 min, max;
} helve_bounds;

/* A rectangle on the screen, from its top left corner. */
typedef struct helve_rect {
    double x, y, width, height;
} helve_rect;

HELVE_INLINE helve_vec2 helve_v2(double x, double y) {
    const helve_vec2 v = {x, y};
    return v;
}

HELVE_INLINE helve_vec2 helve_vec2_add(helve_vec2 a, helve_vec2 b) {
    return helve_v2(a.x + b.x, a.y + b.y);
}

HELVE_INLINE helve_vec2 helve_vec2_sub(helve_vec2 a, helve_vec2 b) {
    return helve_v2(a.x - b.x, a.y - b.y);
}

HELVE_INLINE helve_vec2 helve_vec2_mul(helve_vec2 v, double factor) {
    return helve_v2(v.x * factor, v.y * factor);
}

HELVE_INLINE double helve_vec2_dot(helve_vec2 a, helve_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

HELVE_INLINE double helve_vec2_cross(helve_vec2 a, helve_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

HELVE_INLINE double helve_vec2_length(helve_vec2 v) {
    return sqrt(helve_vec2_dot(v, v));
}

HELVE_INLINE helve_vec3 helve_v3(double x, double y, double z) {
    const helve_vec3 v = {x, y, z};
    return v;
}

HELVE_INLINE helve_vec3 helve_vec3_from_floats(const float *xyz HELVE_COUNT(3)) {
    return helve_v3((double)xyz[0], (double)xyz[1], (double)xyz[2]);
}

/* The unit vector along X (0), Y (1) or Z (2). */
HELVE_INLINE helve_vec3 helve_axis(int index) {
    return helve_v3(index == 0, index == 1, index == 2);
}

HELVE_INLINE double helve_component(helve_vec3 v, int index) {
    return index == 0 ? v.x : index == 1 ? v.y : v.z;
}

HELVE_INLINE helve_vec3 helve_with_component(helve_vec3 v, int index, double value) {
    return helve_v3(index == 0 ? value : v.x, index == 1 ? value : v.y, index == 2 ? value : v.z);
}

HELVE_INLINE helve_vec3 helve_add(helve_vec3 a, helve_vec3 b) {
    return helve_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

HELVE_INLINE helve_vec3 helve_sub(helve_vec3 a, helve_vec3 b) {
    return helve_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

HELVE_INLINE helve_vec3 helve_mul(helve_vec3 v, double factor) {
    return helve_v3(v.x * factor, v.y * factor, v.z * factor);
}

/* a + b * factor */
HELVE_INLINE helve_vec3 helve_add_scaled(helve_vec3 a, helve_vec3 b, double factor) {
    return helve_add(a, helve_mul(b, factor));
}

HELVE_INLINE helve_vec3 helve_lerp(helve_vec3 a, helve_vec3 b, double t) {
    return helve_add_scaled(a, helve_sub(b, a), t);
}

HELVE_INLINE double helve_dot(helve_vec3 a, helve_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HELVE_INLINE helve_vec3 helve_cross(helve_vec3 a, helve_vec3 b) {
    return helve_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

HELVE_INLINE double helve_length(helve_vec3 v) {
    return sqrt(helve_dot(v, v));
}

HELVE_INLINE bool helve_is_zero(helve_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

HELVE_INLINE bool helve_is_finite(helve_vec3 v) {
    return fabs(v.x) <= DBL_MAX && fabs(v.y) <= DBL_MAX && fabs(v.z) <= DBL_MAX;
}

/* The unit vector along `v`, or zero if `v` has no direction. */
HELVE_INLINE helve_vec3 helve_normalize(helve_vec3 v) {
    const double length = helve_length(v);
    return length > 0 && length <= DBL_MAX ? helve_v3(v.x / length, v.y / length, v.z / length)
                                           : helve_v3(0, 0, 0);
}

HELVE_INLINE double helve_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

HELVE_INLINE double helve_radians(double degrees) {
    return degrees * (HELVE_PI / 180);
}

HELVE_INLINE double helve_degrees(double radians) {
    return radians * (180 / HELVE_PI);
}

HELVE_INLINE helve_quat helve_quat_identity(void) {
    const helve_quat q = {0, 0, 0, 1};
    return q;
}

HELVE_INLINE helve_quat helve_quat_from_floats(const float *xyzw HELVE_COUNT(4)) {
    const helve_quat q = {(double)xyzw[0], (double)xyzw[1], (double)xyzw[2], (double)xyzw[3]};
    return q;
}

/* Rotates `v` by the unit quaternion `q`. */
HELVE_INLINE helve_vec3 helve_rotate(helve_quat q, helve_vec3 v) {
    const helve_vec3 axis = helve_v3(q.x, q.y, q.z);
    const helve_vec3 twice = helve_mul(helve_cross(axis, v), 2);
    return helve_add(helve_add_scaled(v, twice, q.w), helve_cross(axis, twice));
}

/* A basis vector (0 to 2) or the translation (3) of an affine matrix. */
HELVE_INLINE helve_vec3 helve_mat4_column(const helve_mat4 *matrix, int index) {
    const double *column = matrix->m + (ptrdiff_t)4 * index;
    return helve_v3(column[0], column[1], column[2]);
}

HELVE_INLINE helve_vec3 helve_transform_vector(const helve_mat4 *matrix, helve_vec3 v) {
    const double *m = matrix->m;
    return helve_v3(m[0] * v.x + m[4] * v.y + m[8] * v.z, m[1] * v.x + m[5] * v.y + m[9] * v.z,
                    m[2] * v.x + m[6] * v.y + m[10] * v.z);
}

/* Transforms a point by an affine matrix; the last row is not used. */
HELVE_INLINE helve_vec3 helve_transform_point(const helve_mat4 *matrix, helve_vec3 point) {
    return helve_add(helve_transform_vector(matrix, point), helve_mat4_column(matrix, 3));
}

/* The affine matrix with these basis vectors and this translation. */
HELVE_INLINE helve_mat4 helve_mat4_from_columns(helve_vec3 x, helve_vec3 y, helve_vec3 z,
                                                helve_vec3 origin) {
    const helve_mat4 matrix = {
        {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1}};
    return matrix;
}

HELVE_INLINE helve_mat4 helve_mat4_identity(void) {
    return helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), helve_v3(0, 0, 0));
}

/* Some unit vector at a right angle to `v`; X if `v` is zero. */
HELVE_API helve_vec3 helve_perpendicular(helve_vec3 v);

/* A turn about `axis`, which may have any length, from X toward Y for the Z axis. */
HELVE_API helve_quat helve_quat_from_axis_angle(helve_vec3 axis, double angle_rad);

/* The shortest turn that takes the direction `from` to the direction `to`. */
HELVE_API helve_quat helve_quat_between(helve_vec3 from, helve_vec3 to);

/* The rotation `second` after the rotation `first`. */
HELVE_API helve_quat helve_quat_multiply(helve_quat second, helve_quat first);

/* The inverse of a unit quaternion. */
HELVE_API helve_quat helve_quat_inverse(helve_quat q);

/* `q` at unit length, or the identity if it is zero or not finite. */
HELVE_API helve_quat helve_quat_normalize(helve_quat q);

/* No translation, no turn, and a scale of 1. */
HELVE_API helve_trs helve_trs_identity(void);

/* The rotation need not be of unit length. */
HELVE_API helve_mat4 helve_mat4_from_trs(const helve_trs *trs);

/* Splits an affine matrix. Shear is dropped, a mirror becomes a negative X scale, and collapsed
 * axes are rebuilt from the others, so the rotation is always a proper one. */
HELVE_API helve_trs helve_mat4_to_trs(const helve_mat4 *matrix);

/* The rotation that differs least from the matrix, element by element. For a mirrored or collapsed
 * matrix it is the rotation of helve_mat4_to_trs. */
HELVE_API helve_quat helve_mat4_nearest_rotation(const helve_mat4 *matrix);

/* The floats are in the same order as the doubles. */
HELVE_API helve_mat4 helve_mat4_from_floats(const float *m HELVE_COUNT(16));
HELVE_API void helve_mat4_to_floats(const helve_mat4 *matrix, float *m HELVE_OUT HELVE_COUNT(16));

/* The transform `second` after the transform `first`. */
HELVE_API helve_mat4 helve_mat4_multiply(const helve_mat4 *second, const helve_mat4 *first);

/* The determinant of the upper left 3 x 3 part: negative for a mirror. */
HELVE_API double helve_mat4_determinant(const helve_mat4 *matrix);

/* Inverts an affine matrix. Returns false, and writes nothing, if it is singular or not finite. */
HELVE_API bool helve_mat4_invert(const helve_mat4 *matrix, helve_mat4 *inverse HELVE_OUT);

/* Whether none of its 16 numbers is a NaN or an infinity. */
HELVE_API bool helve_mat4_is_finite(const helve_mat4 *matrix);

/* A right-handed view matrix that looks down -Z, as in OpenGL and glTF. */
HELVE_API helve_mat4 helve_look_at(helve_vec3 eye, helve_vec3 target, helve_vec3 up);

/* Projections for such a view, with clip depth from -1 to 1. `aspect` is width over height.
 * The perspective one accepts an infinite `far_depth`. */
HELVE_API helve_mat4 helve_perspective(double fov_rad, double aspect, double near_depth,
                                       double far_depth);
HELVE_API helve_mat4 helve_orthographic(double height, double aspect, double near_depth,
                                        double far_depth);

/* A box that holds nothing, to add points to. One of all zeros holds the origin. */
HELVE_API helve_bounds helve_bounds_empty(void);
HELVE_API bool helve_bounds_is_empty(helve_bounds bounds);

/* The smallest box that holds `bounds` and `point`. */
HELVE_API helve_bounds helve_bounds_add_point(helve_bounds bounds, helve_vec3 point);

/* The smallest box that holds `bounds` and the box `added` after an affine transform. */
HELVE_API helve_bounds helve_bounds_add_box(helve_bounds bounds, helve_bounds added,
                                            const helve_mat4 *matrix);

#endif
