#ifndef HELVE_SRC_DRAG_LIMITS_H
#define HELVE_SRC_DRAG_LIMITS_H

#include <helve/limit.h>

#define HV_SENTENCE_SIZE 192

/* Returns why a call cannot work with these limits, having written a sentence; or HELVE_OK. Limits
 * that are set, but are not among the bits of `taken`, are only reported. */
helve_result hv_check_limits(helve_context *ctx, const helve_limits *limits, uint32_t taken,
                             char sentence[HV_SENTENCE_SIZE]);

/* A range that is widened to hold a value's start. */
static inline double hv_clamp_from(double start, double value, helve_range range) {
    return helve_clamp(value, fmin(range.low, start), fmax(range.high, start));
}

/* The least magnitude to which a drag scales one. A model in millimetres starts at the minimum,
 * which in floats is a little more than it, and must still be able to shrink. */
static inline double hv_least_scale(double min_scale, double start) {
    return start > min_scale * (1 + 1e-6) ? min_scale : min_scale * start;
}

#endif
