#include "core/state.h"

#include <float.h>

void hv_read_floats(hv_wrapper *wrapper) {
    for (size_t i = 0; i < wrapper->count; i++) {
        wrapper->doubles[i] = wrapper->floats[i];
    }
}

void hv_write_floats(const hv_wrapper *wrapper) {
    for (size_t i = 0; i < wrapper->count; i++) {
        wrapper->floats[i] = (float)helve_clamp(wrapper->doubles[i], -FLT_MAX, FLT_MAX);
    }
}

void *helve_wrap_floats(helve_context *ctx, float *values, size_t count) {
    if (count > HELVE_MAX_WRAPPED_FLOATS) {
        helve_report(ctx, HELVE_ERROR_LIMIT, "At most 16 floats can be wrapped as one value.");
        return NULL;
    }
    if (!values || count == 0) {
        return NULL;
    }
    hv_wrapper *wrapper;
    do {
        ctx->last_wrapper = (ctx->last_wrapper + 1) % HV_WRAPPER_SLOTS;
        wrapper = &ctx->wrappers[ctx->last_wrapper];
    } while (ctx->gesture.value && wrapper == ctx->gesture.wrapper);
    *wrapper = (hv_wrapper){.count = count};
    wrapper->floats = values;
    hv_read_floats(wrapper);
    return wrapper->doubles;
}

int hv_find_wrapper(const helve_context *ctx, const void *doubles) {
    for (int slot = 0; slot < HV_WRAPPER_SLOTS; slot++) {
        if (doubles == ctx->wrappers[slot].doubles) {
            return slot;
        }
    }
    return -1;
}

float *helve_unwrap_floats(const helve_context *ctx, const void *wrapper) {
    const int slot = hv_find_wrapper(ctx, wrapper);
    return slot < 0 ? NULL : ctx->wrappers[slot].floats;
}
