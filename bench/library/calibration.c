/* In a file of its own, so that it has its own compiler flags and is never inlined. */
#include "bench.h"

#include <string.h>

void calibration_loop(const float matrix[16], const float *points, float *out, size_t count) {
    float m[16]; /* a copy, or each store would make the compiler load it again */
    memcpy(m, matrix, sizeof m);
    for (size_t i = 0; i < 3 * count; i += 3) {
        const float x = points[i];
        const float y = points[i + 1];
        const float z = points[i + 2];
        const float w = m[3] * x + m[7] * y + m[11] * z + m[15];
        out[i] = (m[0] * x + m[4] * y + m[8] * z + m[12]) / w;
        out[i + 1] = (m[1] * x + m[5] * y + m[9] * z + m[13]) / w;
        out[i + 2] = (m[2] * x + m[6] * y + m[10] * z + m[14]) / w;
    }
}
