#include "core/services.h"
#include "core/state.h"

#include <float.h>

#define FIRST_BLOCK 16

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

static size_t block_size(int block) {
    return (size_t)FIRST_BLOCK << (unsigned)block;
}

static hv_wrapper *add_wrapper(helve_context *ctx) {
    hv_wrappers *wrappers = &ctx->wrappers;
    if (wrappers->ended_views != ctx->views.ended &&
        wrappers->pools[wrappers->filling].count >= HELVE_MAX_WRAPPERS) {
        wrappers->filling = !wrappers->filling;
        wrappers->pools[wrappers->filling].count = 0;
    }
    wrappers->ended_views = ctx->views.ended;
    hv_wrapper_pool *pool = &wrappers->pools[wrappers->filling];
    size_t index = pool->count;
    int block = 0;
    for (; block < HV_WRAPPER_BLOCKS && index >= block_size(block); block++) {
        index -= block_size(block);
    }
    const bool fits =
        block < HV_WRAPPER_BLOCKS && block_size(block) <= SIZE_MAX / sizeof(hv_wrapper);
    if (fits && !pool->blocks[block]) {
        pool->blocks[block] = ctx->allocator.reallocate(ctx->allocator.user, NULL,
                                                        block_size(block) * sizeof(hv_wrapper));
    }
    if (!fits || !pool->blocks[block]) {
        hv_out_of_memory(ctx);
        return NULL;
    }
    pool->count++;
    return &pool->blocks[block][index];
}

void *helve_wrap_floats(helve_context *ctx, float *values, size_t count) {
    if (count > HELVE_MAX_WRAPPED_FLOATS) {
        helve_report(ctx, HELVE_ERROR_LIMIT, "At most 16 floats can be wrapped as one value.");
        return NULL;
    }
    hv_wrapper *wrapper = values && count > 0 ? add_wrapper(ctx) : NULL;
    if (!wrapper) {
        return NULL;
    }
    *wrapper = (hv_wrapper){.count = count};
    wrapper->floats = values;
    hv_read_floats(wrapper);
    return wrapper->doubles;
}

bool hv_has_wrappers(const helve_context *ctx) {
    return hv_any_wrapped(&ctx->wrappers);
}

hv_wrapper *hv_find_wrapper(const helve_context *ctx, const void *address) {
    for (int pool = 0; pool < 2; pool++) {
        hv_wrapper *const *blocks = ctx->wrappers.pools[pool].blocks;
        for (int block = 0; block < HV_WRAPPER_BLOCKS && blocks[block]; block++) {
            const uintptr_t offset = (uintptr_t)address - (uintptr_t)blocks[block];
            if (offset < block_size(block) * sizeof(hv_wrapper)) {
                return &blocks[block][offset / sizeof(hv_wrapper)];
            }
        }
    }
    return NULL;
}

float *helve_unwrap_floats(const helve_context *ctx, const void *wrapper) {
    const hv_wrapper *found = hv_find_wrapper(ctx, wrapper);
    return found ? found->floats + ((const double *)wrapper - found->doubles) : NULL;
}

void hv_free_wrappers(helve_context *ctx) {
    for (int pool = 0; pool < 2; pool++) {
        hv_wrapper *const *blocks = ctx->wrappers.pools[pool].blocks;
        for (int block = 0; block < HV_WRAPPER_BLOCKS && blocks[block]; block++) {
            ctx->allocator.reallocate(ctx->allocator.user, blocks[block], 0);
        }
    }
}
