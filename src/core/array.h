/* The one growable array. It never shrinks, so a steady frame allocates nothing. */
#ifndef HELVE_SRC_CORE_ARRAY_H
#define HELVE_SRC_CORE_ARRAY_H

#include <helve/base.h>

/* Every count fits the draw data's 32-bit fields and the 30 bits of a line's paint. */
#define HV_MAX_ITEMS 0x3FFFFFFFU

/* Enough for any standard type and for a vector of four floats. MSVC has no max_align_t in C. */
#define HV_ALIGNMENT 16

/* Values in a buffer start at multiples of the alignment, so that hosts can read them in place. */
static inline size_t hv_aligned(size_t size) {
    return (size + HV_ALIGNMENT - 1) / HV_ALIGNMENT * HV_ALIGNMENT;
}

typedef struct hv_array {
    void *items;
    uint32_t count;
    uint32_t capacity;
} hv_array;

/* The host's allocator, or the C library's if it gives none. */
helve_allocator hv_choose_allocator(const helve_allocator *given);

bool hv_grow(const helve_allocator *allocator, hv_array *array, size_t extra, size_t item_size);
void hv_free_array(const helve_allocator *allocator, hv_array *array);

/* Makes room for `extra` more items. On failure the array is as it was. */
static inline bool hv_reserve(const helve_allocator *allocator, hv_array *array, size_t extra,
                              size_t item_size) {
    /* Room for none counts as room for one, so that `items` is never NULL afterwards. */
    return (extra > 0 ? extra : 1) <= array->capacity - array->count ||
           hv_grow(allocator, array, extra, item_size);
}

/* Adds `count` items that are not initialised, and returns the first; or NULL. */
static inline void *hv_append(const helve_allocator *allocator, hv_array *array, size_t count,
                              size_t item_size) {
    if (!hv_reserve(allocator, array, count, item_size)) {
        return NULL;
    }
    void *first = (char *)array->items + array->count * item_size;
    array->count += (uint32_t)count;
    return first;
}

/* Removes `count` items from `index` on, and keeps the order of the rest. */
void hv_remove(hv_array *array, size_t index, size_t count, size_t item_size);

#endif
