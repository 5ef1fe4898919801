/* Copies in doubles of the host's floats. */
#ifndef HELVE_SRC_CORE_FLOATS_H
#define HELVE_SRC_CORE_FLOATS_H

#include <helve/floats.h>

typedef struct hv_wrapper {
    double doubles[HELVE_MAX_WRAPPED_FLOATS];
    float *floats;
    size_t count;
} hv_wrapper;

/* One more than the host may use: that of the hot control is kept until the control ends. */
#define HV_WRAPPER_SLOTS (HELVE_MAX_WRAPPERS + 1)

/* The slot whose doubles these are, or -1. */
int hv_find_wrapper(const helve_context *ctx, const void *doubles);

void hv_read_floats(hv_wrapper *wrapper);

/* A number too large for a float becomes the largest one. */
void hv_write_floats(const hv_wrapper *wrapper);

#endif
