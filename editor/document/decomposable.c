/* The Khronos validator decides whether a matrix is decomposable by splitting it and putting it
 * together again in floats. The largest sum of magnitudes in a column must come back to within a
 * fixed amount, which for a rotated matrix with a scale of some hundreds is less than the rounding.
 * Whether an exact matrix passes is then chance, so this predicts the verdict, rounding for
 * rounding, and looks among the neighbouring floats for a matrix that passes. */
#include "document/model.h"

#include <float.h>

#define VALIDATOR_TOLERANCE 5e-5

/* At any scale a fair share of the neighbours pass, so this many never all fail in practice. */
#define MAX_TRIES 1000
#define MAX_ROUNDS 40
#define MAX_NUDGE (2 * FLT_EPSILON)

static double rounded(double value) {
    return fits_float(value) ? (float)value : INFINITY;
}

/* Shepperd's method, for unit axes; q is x, y, z, w. */
static void quaternion_of(double axes[3][3], double q[4]) {
    const double trace = axes[0][0] + axes[1][1] + axes[2][2];
    if (trace > 0) {
        const double root = sqrt(trace + 1);
        for (int i = 0; i < 3; i++) {
            const int j = (i + 1) % 3;
            const int k = (i + 2) % 3;
            q[i] = rounded((axes[j][k] - axes[k][j]) * (0.5 / root));
        }
        q[3] = rounded(root / 2);
        return;
    }
    int i = 0;
    for (int other = 1; other < 3; other++) {
        i = axes[other][other] > axes[i][i] ? other : i;
    }
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    const double root = sqrt(axes[i][i] - axes[j][j] - axes[k][k] + 1);
    q[i] = rounded(root / 2);
    q[j] = rounded((axes[i][j] + axes[j][i]) * (0.5 / root));
    q[k] = rounded((axes[i][k] + axes[k][i]) * (0.5 / root));
    q[3] = rounded((axes[j][k] - axes[k][j]) * (0.5 / root));
}

/* The sum of magnitudes of the rotation's axis `i`, at this length. */
static double axis_sum(const double q[4], int i, double length) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    const double axis[3] = {1 - 2 * (q[j] * q[j] + q[k] * q[k]), 2 * (q[i] * q[j] + q[3] * q[k]),
                            2 * (q[i] * q[k] - q[3] * q[j])};
    double sum = 0;
    for (int row = 0; row < 3; row++) {
        sum += fabs(rounded(rounded(axis[row]) * rounded(length)));
    }
    return sum;
}

/* How much larger the largest sum comes back. */
static double validator_gap(const helve_mat4 *matrix) {
    helve_mat4 read;
    double sums[4] = {0};
    for (int i = 0; i < 16; i++) {
        read.m[i] = rounded(matrix->m[i]);
        sums[i / 4] += fabs(read.m[i]);
    }
    const double determinant = helve_mat4_determinant(&read);
    double lengths[3];
    double axes[3][3];
    for (int i = 0; i < 3; i++) {
        const helve_vec3 column = helve_mat4_column(&read, i);
        lengths[i] = sqrt(helve_dot(column, column)) * (i == 0 && determinant < 0 ? -1 : 1);
        for (int row = 0; row < 3; row++) {
            axes[i][row] = rounded(helve_component(column, row) * (1 / lengths[i]));
        }
    }
    double q[4];
    quaternion_of(axes, q);
    double before = sums[3];
    double after = sums[3];
    for (int i = 0; i < 3; i++) {
        before = fmax(before, sums[i]);
        after = fmax(after, axis_sum(q, i, lengths[i]));
    }
    return determinant != 0 ? after - before : NAN;
}

bool validator_accepts(const helve_mat4 *matrix) {
    return fabs(validator_gap(matrix)) < VALIDATOR_TOLERANCE;
}

/* Tilts the longest axis by what it lacks. Half of a tilt comes back too, so each round halves the
 * gap. */
static void close_gap(helve_mat4 *matrix) {
    int longest = 0;
    for (int i = 0; i < 12; i++) {
        longest = fabs(matrix->m[i]) > fabs(matrix->m[longest]) ? i : longest;
    }
    double *beside = &matrix->m[longest / 4 * 4 + (longest % 4 + 1) % 3];
    const double most = fabs(matrix->m[longest]) * MAX_NUDGE;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        const double gap = validator_gap(matrix);
        if (!(gap >= VALIDATOR_TOLERANCE && gap <= most)) {
            return;
        }
        *beside += copysign(gap, *beside);
    }
}

helve_mat4 nudged_for_validator(const helve_mat4 *matrix) {
    helve_mat4 nudged = *matrix;
    /* The generator of Numerical Recipes, with one seed so that an edit always gives the same file.
     */
    uint32_t random = 0;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        if (validator_accepts(&nudged)) {
            return nudged;
        }
        /* Zeros stay zero at first, but no exact quarter turn of a large matrix passes so. */
        const bool tilts = tries >= MAX_TRIES / 2;
        for (int i = 0; i < 12; i++) {
            random = (uint32_t)(random * UINT64_C(1664525) + 1013904223);
            const double size =
                tilts && i % 4 != 3 ? helve_length(helve_mat4_column(matrix, i / 4)) : matrix->m[i];
            nudged.m[i] = matrix->m[i] + size * MAX_NUDGE * (2.0 * random / UINT32_MAX - 1);
        }
        if (tilts) {
            close_gap(&nudged);
        }
    }
    return *matrix;
}
