#include "key_index.h"

bool hv_index_reset(const backend_host *host, key_index *index, size_t room) {
    size_t count = 16;
    while (count / 2 < room) {
        count *= 2;
    }
    backend_array slots = {index->slots.items, 0, index->slots.capacity};
    if (!hv_host_append(host, &slots, sizeof(key_slot), count)) {
        return false;
    }
    memset(slots.items, 0, count * sizeof(key_slot));
    index->slots = slots;
    return true;
}

/* Keys may be small numbers or addresses, so they are mixed: Knuth's multiplicative hashing. */
uint32_t *hv_index_find(key_index *index, uint64_t key) {
    key_slot *slots = index->slots.items;
    for (size_t at = (size_t)((key ^ key >> 32U) * 0x9E3779B97F4A7C15U >> 32U);; at++) {
        key_slot *slot = &slots[at & (index->slots.count - 1)];
        if (slot->number == 0 || slot->key == key) {
            slot->key = key;
            return &slot->number;
        }
    }
}
