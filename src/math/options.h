/* Reads option structs that may come from an older or newer header. */
#ifndef HELVE_SRC_MATH_OPTIONS_H
#define HELVE_SRC_MATH_OPTIONS_H

#include <stdint.h>
#include <string.h>

/* The size that the caller's struct has, where ours has `size`. */
static inline size_t hv_given_size(const void *options, size_t size) {
    uint32_t given;
    memcpy(&given, options, sizeof given);
    return given == 0 ? size : given;
}

/* `options` itself if it has all our fields; otherwise `spare`, with zero for those it lacks. */
static inline const void *hv_options(const void *options, void *spare, size_t size) {
    const size_t given = options ? hv_given_size(options, size) : 0;
    if (given >= size) {
        return options;
    }
    memset(spare, 0, size);
    if (options) {
        memcpy(spare, options, given);
    }
    return spare;
}

/* The same for an element of an array whose stride is the first element's size. */
static inline const void *hv_options_at(const void *array, size_t index, void *spare, size_t size) {
    const size_t stride = hv_given_size(array, size);
    const char *element = (const char *)array + index * stride;
    if (stride >= size) {
        return element;
    }
    memset(spare, 0, size);
    return memcpy(spare, element, stride);
}

#endif
