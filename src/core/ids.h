/* Hashing, and the ids of controls. */
#ifndef HELVE_SRC_CORE_IDS_H
#define HELVE_SRC_CORE_IDS_H

#include <helve/base.h>

#define HV_EMPTY_HASH 0xCBF29CE484222325U

/* Continues `hash` over some bytes. */
uint64_t hv_hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* The finaliser of SplitMix64: a bijection in which every bit affects every other. */
static inline uint64_t hv_scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

/* 2^64 over the golden ratio: multiples of it spread evenly. */
#define HV_GOLDEN 0x9E3779B97F4A7C15U

/* helve_id_child, for inlining. */
static inline helve_id hv_id_child(helve_id parent, uint64_t number) {
    const helve_id id = hv_scramble(hv_scramble(parent + HV_GOLDEN) + number);
    return id ? id : HV_GOLDEN;
}

void hv_report_duplicate(helve_context *ctx, helve_id control);

#endif
