#include "core/ids.h"

#include <helve/context.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The Fowler-Noll-Vo hash, 1a, in 64 bits. */
#define FNV_PRIME 0x100000001B3U

/* 2^64 over the golden ratio: multiples of it spread evenly. */
#define GOLDEN 0x9E3779B97F4A7C15U

uint64_t hv_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
    }
    return hash;
}

helve_id helve_id_of(const char *name) {
    const helve_id id = hv_hash_bytes(HV_EMPTY_HASH, name, name ? strlen(name) : 0);
    return id ? id : HV_EMPTY_HASH;
}

helve_id helve_id_child(helve_id parent, uint64_t number) {
    const helve_id id = hv_scramble(hv_scramble(parent + GOLDEN) + number);
    return id ? id : GOLDEN;
}

void hv_report_duplicate(helve_context *ctx, helve_id control) {
    char message[128];
    snprintf(message, sizeof message,
             "Two controls in one view have the id 0x%016" PRIx64
             "; tell them apart with helve_push_id.",
             control);
    helve_report(ctx, HELVE_ERROR_DUPLICATE_ID, message);
}
