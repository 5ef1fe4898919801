/* Hashing, and a set of ids in memory that the caller provides. */
#ifndef HELVE_SRC_CORE_IDS_H
#define HELVE_SRC_CORE_IDS_H

#include <helve/base.h>

/* Continues `hash` over some bytes. */
uint64_t hv_hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* The number of slots that a set of `count` ids needs. They start as zero. */
size_t hv_id_set_size(size_t count);

/* The slot that holds `id`, or else the empty one where it belongs. */
helve_id *hv_id_set_slot(helve_id *slots, size_t size, helve_id id);

#endif
