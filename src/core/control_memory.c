#include "core/scope.h"

void *hv_control_memory(helve_context *ctx, bool *is_own) {
    hv_control_block **block = &ctx->control_blocks[hv_depth(ctx)];
    const bool opened = ctx->view && ctx->overflow == 0;
    if (opened && !*block) {
        *block = ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof **block);
        if (!*block) {
            hv_out_of_memory(ctx);
        }
    }
    *is_own = opened && *block;
    return *is_own ? *block : &ctx->void_block;
}

void hv_free_control_memory(helve_context *ctx) {
    for (size_t i = 0; i < sizeof ctx->control_blocks / sizeof(hv_control_block *); i++) {
        if (ctx->control_blocks[i]) {
            ctx->allocator.reallocate(ctx->allocator.user, ctx->control_blocks[i], 0);
        }
    }
}
