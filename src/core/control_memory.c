#include "core/services.h"
#include "core/state.h"

#include <string.h>

HV_SELDOM static void *add_block(helve_context *ctx) {
    ctx->frame->block =
        ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof(hv_control_block));
    if (!ctx->frame->block) {
        hv_out_of_memory(ctx);
        return &ctx->void_block;
    }
    return ctx->frame->block;
}

void *hv_control_memory(helve_context *ctx) {
    const hv_frame *frame = ctx->frame;
    return frame->owner != frame ? &ctx->void_block : frame->block ? frame->block : add_block(ctx);
}

void *hv_gizmo_memory(helve_context *ctx, size_t size) {
    if (ctx->gizmo_memory) {
        return ctx->gizmo_memory;
    }
    ctx->gizmo_memory = ctx->allocator.reallocate(ctx->allocator.user, NULL, size);
    if (!ctx->gizmo_memory) {
        hv_out_of_memory(ctx);
        return NULL;
    }
    return memset(ctx->gizmo_memory, 0, size);
}

void hv_free_control_memory(helve_context *ctx) {
    if (ctx->gizmo_memory) {
        ctx->allocator.reallocate(ctx->allocator.user, ctx->gizmo_memory, 0);
    }
    for (const hv_frame *frame = ctx->frames; frame <= ctx->frames + HELVE_MAX_SCOPE_DEPTH;
         frame++) {
        if (frame->block) {
            ctx->allocator.reallocate(ctx->allocator.user, frame->block, 0);
        }
    }
}
