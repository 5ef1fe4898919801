/* A hash table from keys to numbers. It is emptied as a whole, and has no other removal. */
#ifndef HELVE_BACKENDS_KEY_INDEX_H
#define HELVE_BACKENDS_KEY_INDEX_H

#include "host.h"

typedef struct key_slot {
    uint64_t key;
    uint32_t number; /* zero: the slot is free */
} key_slot;

/* It starts as zeros. Its owner frees `slots.items`. */
typedef struct key_index {
    backend_array slots; /* key_slot; a power of two of them, at most half in use */
} key_index;

static inline size_t hv_index_room(const key_index *index) {
    return index->slots.count / 2;
}

/* Empties it, with room for that many keys. Returns false, and changes nothing, once it has told
 * the host that memory ran out; that cannot happen for a room that it has had before. */
bool hv_index_reset(const backend_host *host, key_index *index, size_t room);

/* The number that a key has. If that is zero, storing another adds the key. It needs some room. */
uint32_t *hv_index_find(key_index *index, uint64_t key);

#endif
