/* Open addressing with linear probing. */
#include "core/map.h"

#include "core/ids.h"

#include <string.h>

#define FIRST_SLOTS 16

typedef struct slot {
    uint64_t key;
    uint32_t number;
    bool used;
} slot;

static uint32_t home_of(const hv_map *map, uint64_t key) {
    return (uint32_t)hv_scramble(key) & (map->slots.count - 1);
}

/* The slot that holds a key, or else the empty one where it belongs. */
static slot *slot_for(const hv_map *map, uint64_t key) {
    slot *slots = map->slots.items;
    uint32_t index = home_of(map, key);
    while (slots[index].used && slots[index].key != key) {
        index = (index + 1) & (map->slots.count - 1);
    }
    return &slots[index];
}

uint32_t *hv_map_find(const hv_map *map, uint64_t key) {
    slot *found = map->count > 0 ? slot_for(map, key) : NULL;
    return found && found->used ? &found->number : NULL;
}

static bool grow(const helve_allocator *allocator, hv_map *map) {
    const size_t size = map->slots.count ? (size_t)map->slots.count * 2 : FIRST_SLOTS;
    hv_map grown = {.count = map->count};
    slot *slots = hv_append(allocator, &grown.slots, size, sizeof *slots);
    if (!slots) {
        return false;
    }
    memset(slots, 0, size * sizeof *slots);
    const slot *old = map->slots.items;
    for (uint32_t i = 0; i < map->slots.count; i++) {
        if (old[i].used) {
            *slot_for(&grown, old[i].key) = old[i];
        }
    }
    hv_free_array(allocator, &map->slots);
    *map = grown;
    return true;
}

uint32_t *hv_map_add(const helve_allocator *allocator, hv_map *map, uint64_t key, uint32_t absent) {
    if (map->count >= map->slots.count / 2 && !hv_map_find(map, key) && !grow(allocator, map)) {
        return NULL;
    }
    slot *found = slot_for(map, key);
    if (!found->used) {
        *found = (slot){key, absent, true};
        map->count++;
    }
    return &found->number;
}

/* Later keys of the same run move back into the gap, unless that would put them before their home.
 */
void hv_map_remove(hv_map *map, uint64_t key) {
    if (!hv_map_find(map, key)) {
        return;
    }
    slot *slots = map->slots.items;
    const uint32_t mask = map->slots.count - 1;
    uint32_t gap = (uint32_t)(slot_for(map, key) - slots);
    for (uint32_t i = (gap + 1) & mask; slots[i].used; i = (i + 1) & mask) {
        if (((i - home_of(map, slots[i].key)) & mask) >= ((i - gap) & mask)) {
            slots[gap] = slots[i];
            gap = i;
        }
    }
    slots[gap].used = false;
    map->count--;
}

void hv_map_clear(hv_map *map) {
    if (map->count > 0) {
        memset(map->slots.items, 0, map->slots.count * sizeof(slot));
        map->count = 0;
    }
}

void hv_map_free(const helve_allocator *allocator, hv_map *map) {
    hv_free_array(allocator, &map->slots);
    map->count = 0;
}
