#include "core/array.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 16

static void *reallocate_with_libc(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

helve_allocator hv_choose_allocator(const helve_allocator *given) {
    return given && given->reallocate ? *given : (helve_allocator){reallocate_with_libc, NULL};
}

bool hv_grow(const helve_allocator *allocator, hv_array *array, size_t extra, size_t item_size) {
    if (extra > HV_MAX_ITEMS - array->count) {
        return false;
    }
    size_t capacity = array->capacity ? (size_t)array->capacity * 2 : FIRST_CAPACITY;
    if (capacity < array->count + extra) {
        capacity = array->count + extra;
    }
    if (capacity > HV_MAX_ITEMS) {
        capacity = HV_MAX_ITEMS;
    }
    if (capacity > SIZE_MAX / item_size) {
        return false;
    }
    void *items = allocator->reallocate(allocator->user, array->items, capacity * item_size);
    if (!items) {
        return false;
    }
    array->items = items;
    array->capacity = (uint32_t)capacity;
    return true;
}

void hv_free_array(const helve_allocator *allocator, hv_array *array) {
    if (array->items) {
        allocator->reallocate(allocator->user, array->items, 0);
    }
    *array = (hv_array){0};
}

void hv_remove(hv_array *array, size_t index, size_t count, size_t item_size) {
    if (count > 0) {
        char *gap = (char *)array->items + index * item_size;
        memmove(gap, gap + count * item_size, (array->count - index - count) * item_size);
        array->count -= (uint32_t)count;
    }
}
