/* Finds the rotation in a matrix that may be scaled, mirrored, sheared or collapsed. */
#include "math/axes.h"

/* Unit vectors that span less area or volume than this give no trustworthy direction. */
#define COLLAPSED 1e-7

/* Newton's iteration converges quadratically, so after a step this small it is exact. */
#define CONVERGED 1e-9
#define MAX_ITERATIONS 64

static double volume(const helve_vec3 axes[3]) {
    return helve_dot(axes[0], helve_cross(axes[1], axes[2]));
}

/* Shepperd, "Quaternion from rotation matrix", 1978: divide by the largest component. */
helve_quat hv_quat_from_axes(const helve_vec3 axes[3]) {
    const helve_vec3 x = axes[0];
    const helve_vec3 y = axes[1];
    const helve_vec3 z = axes[2];
    helve_quat q;
    if (x.x + y.y + z.z > 0) {
        q = (helve_quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z};
    } else if (x.x >= y.y && x.x >= z.z) {
        q = (helve_quat){1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y};
    } else if (y.y >= z.z) {
        q = (helve_quat){x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z};
    } else {
        q = (helve_quat){z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x};
    }
    return helve_quat_normalize(q);
}

/* The rotation of the polar decomposition of axes with a positive volume. Higham, "Computing the
 * polar decomposition, with applications", 1986: average the matrix and its inverse transpose. */
static helve_quat polar_rotation(helve_vec3 axes[3]) {
    for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
        const double determinant = volume(axes);
        const double balance = 1 / cbrt(determinant);
        const helve_vec3 cofactors[3] = {helve_cross(axes[1], axes[2]),
                                         helve_cross(axes[2], axes[0]),
                                         helve_cross(axes[0], axes[1])};
        double step = 0;
        for (int i = 0; i < 3; i++) {
            const helve_vec3 next = helve_add_scaled(helve_mul(axes[i], balance / 2), cofactors[i],
                                                     0.5 / (balance * determinant));
            step += helve_length(helve_sub(next, axes[i]));
            axes[i] = next;
        }
        if (!(step > CONVERGED)) {
            break;
        }
    }
    return hv_quat_from_axes(axes);
}

/* Makes unit or zero axes that span no volume into three that do, keeping as many as it can. */
static void rebuild_collapsed(helve_vec3 axes[3]) {
    int rebuilt = 0;
    helve_vec3 normal = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        const helve_vec3 candidate = helve_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
        if (helve_length(candidate) > helve_length(normal)) {
            rebuilt = i;
            normal = candidate;
        }
    }
    if (helve_length(normal) > COLLAPSED) {
        axes[rebuilt] = helve_normalize(normal);
        return;
    }
    const int kept = !helve_is_zero(axes[0]) ? 0 : !helve_is_zero(axes[1]) ? 1 : 2;
    const helve_quat turn = helve_quat_between(helve_axis(kept), axes[kept]);
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_rotate(turn, helve_axis(i));
    }
}

helve_trs helve_mat4_to_trs(const helve_mat4 *matrix) {
    helve_trs trs = {.translation = helve_mat4_column(matrix, 3)};
    helve_vec3 axes[3];
    for (int i = 0; i < 3; i++) {
        const helve_vec3 column = helve_mat4_column(matrix, i);
        trs.scale = helve_with_component(trs.scale, i, helve_length(column));
        axes[i] = helve_normalize(column);
    }
    const double spanned = volume(axes);
    if (fabs(spanned) <= COLLAPSED) {
        rebuild_collapsed(axes);
    } else if (spanned < 0) {
        axes[0] = helve_mul(axes[0], -1);
        trs.scale.x = -trs.scale.x;
    }
    trs.rotation = polar_rotation(axes);
    return trs;
}

helve_quat helve_mat4_nearest_rotation(const helve_mat4 *matrix) {
    if (!(helve_mat4_determinant(matrix) > 0)) {
        return helve_mat4_to_trs(matrix).rotation;
    }
    helve_vec3 axes[3] = {helve_mat4_column(matrix, 0), helve_mat4_column(matrix, 1),
                          helve_mat4_column(matrix, 2)};
    return polar_rotation(axes);
}
