/* Hosts may trap floating-point exceptions, so valid input must never divide by zero. */
#ifndef HELVE_SRC_MATH_RATIO_H
#define HELVE_SRC_MATH_RATIO_H

#include <math.h>
#include <stdbool.h>

/* Whether a / b is small enough to be squared or cubed. */
static inline bool hv_can_divide(double a, double b) {
    return fabs(a) * 1e-100 < fabs(b);
}

static inline double hv_ratio(double a, double b, double otherwise) {
    return hv_can_divide(a, b) ? a / b : otherwise;
}

#endif
