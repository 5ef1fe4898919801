/* A hash map from any 64-bit key to a number. It never shrinks, so a steady frame allocates
 * nothing. Zeroed, it is empty. */
#ifndef HELVE_SRC_CORE_MAP_H
#define HELVE_SRC_CORE_MAP_H

#include "core/array.h"

typedef struct hv_map {
    hv_array slots; /* a power of two of them, at most half full */
    uint32_t count;
} hv_map;

/* NULL if there is no such key. The pointer lasts until the map changes. */
uint32_t *hv_map_find(const hv_map *map, uint64_t key);

/* Finds a key, or else adds it with the number `absent`. Returns NULL if memory ran out. */
uint32_t *hv_map_add(const helve_allocator *allocator, hv_map *map, uint64_t key, uint32_t absent);

void hv_map_remove(hv_map *map, uint64_t key);
void hv_map_clear(hv_map *map);
void hv_map_free(const helve_allocator *allocator, hv_map *map);

#endif
