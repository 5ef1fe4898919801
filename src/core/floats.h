/* Copies in doubles of the host's floats. */
#ifndef HELVE_SRC_CORE_FLOATS_H
#define HELVE_SRC_CORE_FLOATS_H

#include <helve/floats.h>

typedef struct hv_wrapper {
    double doubles[HELVE_MAX_WRAPPED_FLOATS];
    float *floats;
    size_t count;
} hv_wrapper;

/* Each block is twice as large as the one before, so that wrappers never move. */
#define HV_WRAPPER_BLOCKS 24

typedef struct hv_wrapper_pool {
    hv_wrapper *blocks[HV_WRAPPER_BLOCKS];
    size_t count;
} hv_wrapper_pool;

/* New wrappers go into one pool while those of the other, which are older, still work. */
typedef struct hv_wrappers {
    hv_wrapper_pool pools[2];
    int filling;
    uint64_t ended_views; /* when the latest was made */
} hv_wrappers;

static inline bool hv_any_wrapped(const hv_wrappers *wrappers) {
    return wrappers->pools[0].blocks[0] != NULL;
}

/* The wrapper whose doubles hold this address, or NULL. */
hv_wrapper *hv_find_wrapper(const helve_context *ctx, const void *address);

void hv_read_floats(hv_wrapper *wrapper);

/* A number too large for a float becomes the largest one. */
void hv_write_floats(const hv_wrapper *wrapper);

void hv_free_wrappers(helve_context *ctx);

#endif
