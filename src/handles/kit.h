/* The part of a handle that only the kit sees. */
#ifndef HELVE_SRC_HANDLES_KIT_H
#define HELVE_SRC_HANDLES_KIT_H

#include <helve/handle_kit.h>

typedef struct hv_kit {
    helve_handle handle;
    helve_handle_options options;
    void *value;
    size_t value_size;
    helve_vec3 *held; /* in the gesture's memory, before the start value */
    int32_t priority;
    bool dragged;
} hv_kit;

static inline const hv_kit *hv_kit_of(const helve_handle *handle) {
    return (const hv_kit *)handle;
}

#endif
