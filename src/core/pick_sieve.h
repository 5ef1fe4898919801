/* Rules out the records that lie far from a pointer, roughly and in floats. Picking measures what
 * is left in doubles. */
#ifndef HELVE_SRC_CORE_PICK_SIEVE_H
#define HELVE_SRC_CORE_PICK_SIEVE_H

#include "core/state.h"
#include "math/probe.h"

/* Covers the rounding of the floats. */
#define HV_SIEVE_SLACK_PX 1

/* For one array of a view. Reach is a square about the probe's pointer. */
typedef struct hv_sieve {
    const helve_context *ctx;
    const hv_view *view;
    const hv_probe *probe;
    const void *records;
    hv_kind kind;
    double reach_px; /* beyond a shape's own width */
} hv_sieve;

/* The first record from `first` on that may be within reach, or else `end`. Of triangles, these are
 * first corners. */
uint32_t hv_sift(const hv_sieve *sieve, uint32_t first, uint32_t end);

/* The records that make one shape. */
static inline uint32_t hv_stride_of(hv_kind kind) {
    return kind == HV_VERTICES ? 3 : 1;
}

/* False only if all of it is out of reach. It is closer than hv_sift. */
bool hv_may_reach_instance(const hv_probe *probe, const helve_instance_record *instance,
                           const hv_mesh_slot *slot, double reach_px);

/* The first group from this one on that may be within reach, or else `end`. */
const hv_group *hv_sift_groups(const hv_probe *probe, const hv_group *group, const hv_group *end,
                               double extra_px);

#endif
