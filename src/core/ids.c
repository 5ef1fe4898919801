#include "core/ids.h"

#include <helve/context.h>

#include <string.h>

/* The Fowler-Noll-Vo hash, 1a, in 64 bits. */
#define FNV_OFFSET 0xCBF29CE484222325U
#define FNV_PRIME 0x100000001B3U

/* 2^64 over the golden ratio: multiples of it spread evenly. */
#define GOLDEN 0x9E3779B97F4A7C15U

uint64_t hv_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * FNV_PRIME;
    }
    return hash;
}

/* The finaliser of SplitMix64: a bijection in which every bit affects every other. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

helve_id helve_id_of(const char *name) {
    const helve_id id = hv_hash_bytes(FNV_OFFSET, name, name ? strlen(name) : 0);
    return id ? id : FNV_OFFSET;
}

helve_id helve_id_child(helve_id parent, uint64_t number) {
    const helve_id id = scramble(scramble(parent + GOLDEN) + number);
    return id ? id : GOLDEN;
}

size_t hv_id_set_size(size_t count) {
    size_t size = 2;
    while (size / 2 < count) {
        size *= 2;
    }
    return size;
}

helve_id *hv_id_set_slot(helve_id *slots, size_t size, helve_id id) {
    size_t index = (size_t)scramble(id) & (size - 1);
    while (slots[index] != 0 && slots[index] != id) {
        index = (index + 1) & (size - 1);
    }
    return &slots[index];
}
