#include "core/ids.h"

#include <helve/context.h>

#include <inttypes.h>
#include <stdio.h>

/* The Fowler-Noll-Vo hash, 1a, in 64 bits. */
#define FNV_PRIME 0x100000001B3U

uint64_t hv_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
    }
    return hash;
}

helve_id helve_id_of(const char *name) {
    helve_id id = HV_EMPTY_HASH;
    for (; name && *name; name++) {
        id = (id ^ (unsigned char)*name) * FNV_PRIME;
    }
    return id ? id : HV_EMPTY_HASH;
}

helve_id helve_id_child(helve_id parent, uint64_t number) {
    return hv_id_child(parent, number);
}

void hv_report_duplicate(helve_context *ctx, helve_id control) {
    char message[128];
    snprintf(message, sizeof message,
             "Two controls in one view have the id 0x%016" PRIx64
             "; tell them apart with helve_push_id.",
             control);
    helve_report(ctx, HELVE_ERROR_DUPLICATE_ID, message);
}
