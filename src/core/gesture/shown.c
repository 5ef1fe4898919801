/* Remembers whose values a view showed, so that a press begins on the object that it landed on. */
#include "core/gesture/state.h"
#include "core/ids.h"
#include "core/services.h"
#include "core/views.h"

#include <helve/floats.h>

#include <string.h>

static inline hv_shown describe(const helve_context *ctx, helve_id object, const void *address,
                                const void *value, size_t size) {
    hv_shown shown = {ctx->frame->owner->control, object * HV_GOLDEN + (uintptr_t)address, size};
    for (size_t at = 0; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)value + at, sizeof word);
        shown.value = (shown.value + word) * HV_GOLDEN;
        shown.value ^= shown.value >> 32U;
    }
    return shown;
}

HV_SELDOM static void note_with_care(helve_context *ctx, helve_id object, const void *address,
                                     const void *value, size_t size) {
    const float *floats = hv_has_wrappers(ctx) ? helve_unwrap_floats(ctx, address) : NULL;
    const hv_shown shown = describe(ctx, object, floats ? floats : address, value, size);
    const hv_step *first = &ctx->gesture->taken.first;
    if (ctx->frame->owner->status & HELVE_BEGAN && first->pressed.control == shown.control &&
        first->pressed.place != shown.place && first->pressed.value != shown.value &&
        !ctx->replays_version_1) {
        helve_cancel_gesture(ctx);
    }
    hv_shown *added = hv_add(ctx, &ctx->view->shown, 1, sizeof shown);
    if (added) {
        *added = shown;
    }
}

void hv_note_shown(helve_context *ctx, helve_id object, const void *address, const void *value,
                   size_t size) {
    hv_array *all = &ctx->view->shown;
    if (ctx->frame->owner->status & HELVE_BEGAN || hv_any_wrapped(&ctx->wrappers) ||
        all->count == all->capacity) {
        note_with_care(ctx, object, address, value, size);
    } else {
        ((hv_shown *)all->items)[all->count++] = describe(ctx, object, address, value, size);
    }
}

hv_shown hv_find_shown(const helve_context *ctx, const helve_hit *hit) {
    const hv_view *view = hv_find_view(ctx, hit->view);
    for (size_t i = 0; view && i < view->shown.count; i++) {
        const hv_shown *shown = (const hv_shown *)view->shown.items + i;
        if (shown->control == hit->control) {
            return *shown;
        }
    }
    return (hv_shown){0};
}
