#include <helve/math.h>

/* A matrix is singular when its unit basis vectors span less volume than this: its inverse would
 * keep fewer than four digits. The test ignores scale, so tiny and huge matrices stay invertible.
 */
#define SINGULAR_VOLUME 1e-12

helve_trs helve_trs_identity(void) {
    return (helve_trs){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
}

helve_mat4 helve_mat4_from_trs(const helve_trs *trs) {
    const helve_quat q = trs->rotation;
    const double norm = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    const double k = norm > 0 ? 2 / norm : 0;
    const helve_vec3 x = {1 - k * (q.y * q.y + q.z * q.z), k * (q.x * q.y + q.z * q.w),
                          k * (q.x * q.z - q.y * q.w)};
    const helve_vec3 y = {k * (q.x * q.y - q.z * q.w), 1 - k * (q.x * q.x + q.z * q.z),
                          k * (q.y * q.z + q.x * q.w)};
    const helve_vec3 z = {k * (q.x * q.z + q.y * q.w), k * (q.y * q.z - q.x * q.w),
                          1 - k * (q.x * q.x + q.y * q.y)};
    return helve_mat4_from_columns(helve_mul(x, trs->scale.x), helve_mul(y, trs->scale.y),
                                   helve_mul(z, trs->scale.z), trs->translation);
}

helve_mat4 helve_mat4_from_floats(const float *m) {
    helve_mat4 matrix;
    for (int i = 0; i < 16; i++) {
        matrix.m[i] = m[i];
    }
    return matrix;
}

void helve_mat4_to_floats(const helve_mat4 *matrix, float *m) {
    for (int i = 0; i < 16; i++) {
        m[i] = (float)matrix->m[i];
    }
}

helve_mat4 helve_mat4_multiply(const helve_mat4 *second, const helve_mat4 *first) {
    const double *a = second->m;
    const double *b = first->m;
    helve_mat4 product;
    for (int column = 0; column < 16; column += 4) {
        for (int row = 0; row < 4; row++) {
            product.m[column + row] = a[row] * b[column] + a[4 + row] * b[column + 1] +
                                      a[8 + row] * b[column + 2] + a[12 + row] * b[column + 3];
        }
    }
    return product;
}

double helve_mat4_determinant(const helve_mat4 *matrix) {
    return helve_dot(helve_mat4_column(matrix, 0),
                     helve_cross(helve_mat4_column(matrix, 1), helve_mat4_column(matrix, 2)));
}

bool helve_mat4_is_finite(const helve_mat4 *matrix) {
    /* Zero times a NaN or an infinity is a NaN, which the sum keeps. */
    const double *m = matrix->m;
    double sums[2];
    for (int i = 0; i < 2; i++) {
        sums[i] = (0 * m[i] + 0 * m[2 + i]) + (0 * m[4 + i] + 0 * m[6 + i]) +
                  (0 * m[8 + i] + 0 * m[10 + i]) + 0 * m[12 + i];
    }
    /* These two have often just been stored apart, and one load of both would have to wait. */
    return (sums[0] + sums[1]) * m[14] * m[15] == 0;
}

static helve_vec3 divide(helve_vec3 v, double divisor) {
    return helve_v3(v.x / divisor, v.y / divisor, v.z / divisor);
}

bool helve_mat4_invert(const helve_mat4 *matrix, helve_mat4 *inverse) {
    const helve_vec3 x = helve_mat4_column(matrix, 0);
    const helve_vec3 y = helve_mat4_column(matrix, 1);
    const helve_vec3 z = helve_mat4_column(matrix, 2);
    const double determinant = helve_mat4_determinant(matrix);
    const double box = helve_length(x) * helve_length(y) * helve_length(z);
    if (!(fabs(determinant) > SINGULAR_VOLUME * box)) {
        return false;
    }
    const helve_vec3 a = divide(helve_cross(y, z), determinant);
    const helve_vec3 b = divide(helve_cross(z, x), determinant);
    const helve_vec3 c = divide(helve_cross(x, y), determinant);
    const helve_vec3 origin = helve_mat4_column(matrix, 3);
    const helve_mat4 result = helve_mat4_from_columns(
        helve_v3(a.x, b.x, c.x), helve_v3(a.y, b.y, c.y), helve_v3(a.z, b.z, c.z),
        helve_v3(-helve_dot(a, origin), -helve_dot(b, origin), -helve_dot(c, origin)));
    if (!helve_mat4_is_finite(&result)) {
        return false;
    }
    *inverse = result;
    return true;
}
