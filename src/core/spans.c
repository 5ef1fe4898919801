/* Prepares a view's spans for a walk over its parts. */
#include "core/pick.h"
#include "core/services.h"
#include "core/views.h"

static uint32_t parts_in(const hv_span *span) {
    return span->flags & HV_SPAN_PART_PER_POINT ? span->end - span->first : 1;
}

static bool split_spans(helve_context *ctx, hv_view *view) {
    const uint32_t count = view->spans.count;
    size_t extra = 0;
    for (uint32_t i = 0; i < count; i++) {
        extra += parts_in((const hv_span *)view->spans.items + i) - 1;
    }
    if (extra == 0 || !hv_add(ctx, &view->spans, extra, sizeof(hv_span))) {
        return extra == 0;
    }
    view->groups.count = 0;
    hv_span *spans = view->spans.items;
    hv_span *written = spans + view->spans.count;
    for (uint32_t i = count; i-- > 0;) {
        const hv_span whole = spans[i];
        for (uint32_t offset = parts_in(&whole); offset-- > 0;) {
            *--written = whole;
            if (whole.flags & HV_SPAN_PART_PER_POINT) {
                written->part += offset;
                written->first += offset;
                written->end = written->first + 1;
            }
        }
    }
    return true;
}

bool hv_index_parts(helve_context *ctx, hv_view *view) {
    hv_map_clear(&ctx->scratch);
    if (!split_spans(ctx, view)) {
        return false;
    }
    const hv_span *spans = view->spans.items;
    for (uint32_t i = 0; i < view->spans.count; i++) {
        if (!hv_map_add(&ctx->allocator, &ctx->scratch,
                        helve_id_child(spans[i].control, spans[i].part), i)) {
            hv_out_of_memory(ctx);
            return false;
        }
    }
    return true;
}

bool hv_find_unhidden_parts(helve_context *ctx, helve_id view, hv_map *parts) {
    hv_view *found = hv_find_view(ctx, view);
    if (!found || (found != ctx->view && !split_spans(ctx, found))) {
        return false;
    }
    for (uint32_t i = 0; i < found->spans.count; i++) {
        const hv_span *span = (const hv_span *)found->spans.items + i;
        if (span->layer != HELVE_LAYER_WORLD &&
            !hv_map_add(&ctx->allocator, parts, helve_id_child(span->control, span->part), 0)) {
            hv_out_of_memory(ctx);
            return false;
        }
    }
    return true;
}
