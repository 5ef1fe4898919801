/* The scope stack, and the spans that follow from it. */
#ifndef HELVE_SRC_CORE_SCOPE_H
#define HELVE_SRC_CORE_SCOPE_H

#include "core/state.h"

#include <string.h>

/* Empties the stack, and sets its base up for the open view, if there is one. */
void hv_reset_scopes(helve_context *ctx);

/* Returns false past the depth limit. The level must be popped all the same. */
bool hv_push_frame(helve_context *ctx);
helve_status hv_pop_frame(helve_context *ctx);

/* Ends the growing span and starts the one that the scope now asks for. Call after any change of
 * control, part, layer or picking. */
void hv_restart_span(helve_context *ctx);

/* Ends the growing span, and starts none. */
static inline void hv_end_span(helve_context *ctx) {
    hv_span *span = ctx->span;
    if (span && ctx->view) {
        const hv_array *records = ctx->list->records;
        const uint32_t end[HV_PICKABLE_KINDS] = {records[0].count, records[1].count,
                                                 records[2].count, records[3].count};
        memcpy(span->end, end, sizeof end);
        ctx->view->spans.count += memcmp(span->first, end, sizeof end) != 0;
        ctx->span = NULL;
    }
}

/* The innermost open control if it holds the gesture, or NULL. */
static inline hv_frame *hv_hot_frame(helve_context *ctx) {
    hv_frame *control = &ctx->frames[ctx->frame->control_depth];
    return control->status & HELVE_HOT ? control : NULL;
}

/* Closes and reports the scopes and controls that were left open above `depth`. */
void hv_unwind(helve_context *ctx, int depth);

#endif
