/* An allocator that fails once its ration is spent. */
#ifndef TESTS_SUPPORT_RATION_H
#define TESTS_SUPPORT_RATION_H

#include <stdlib.h>

/* A helve_reallocate_fn whose `user` points to an int: the allocations that are left. */
static inline void *rationed(void *user, void *block, size_t size) {
    if (size == 0) {
        free(block);
        return NULL;
    }
    int *left = user;
    return (*left)-- > 0 ? realloc(block, size) : NULL;
}

#endif
