/* The scope stack, and the spans that follow from it. There is one scope, which is changed in
 * place; a level of the stack holds only what has been changed since its push. */
#ifndef HELVE_SRC_CORE_SCOPE_H
#define HELVE_SRC_CORE_SCOPE_H

#include "core/state.h"

#include <string.h>

/* Where HV_RULES begin in a scope. */
#define HV_RULES_OFFSET offsetof(helve_scope, id)
_Static_assert(HV_RULES_OFFSET == sizeof(helve_mat4) + sizeof(helve_paint), "the rest is saved");

static inline void hv_copy_rules(helve_scope *to, const helve_scope *from) {
    memcpy((char *)to + HV_RULES_OFFSET, (const char *)from + HV_RULES_OFFSET,
           sizeof *to - HV_RULES_OFFSET);
}

static inline void hv_forget_paints(helve_context *ctx) {
    ctx->known.own = ctx->known.edged = ctx->known.point_flags = HV_NO_PAINT;
}

/* Call before changing one portion of the scope. */
static inline void hv_save(helve_context *ctx, uint32_t portion) {
    hv_frame *frame = ctx->frame;
    if (frame->saved & portion) {
        return;
    }
    frame->saved |= portion;
    if (portion == HV_PLACEMENT) {
        frame->outer.scope.matrix = ctx->scope.matrix;
        frame->outer.space = ctx->space;
    } else if (portion == HV_PAINT) {
        frame->outer.scope.paint = ctx->scope.paint;
    } else {
        hv_copy_rules(&frame->outer.scope, &ctx->scope);
        frame->outer.target = ctx->target;
    }
}

static inline helve_paint *hv_edit_paint(helve_context *ctx) {
    hv_save(ctx, HV_PAINT);
    hv_forget_paints(ctx);
    return &ctx->scope.paint;
}

/* Later shapes get a span of their own. */
static inline helve_scope *hv_edit_rules(helve_context *ctx) {
    hv_save(ctx, HV_RULES);
    ctx->span = NULL;
    return &ctx->scope;
}

/* Call after a change of control or part: later shapes need a span of their own.
 * In the world layer, that also decides whether their paint shows through the scene. */
static inline void hv_end_span(helve_context *ctx) {
    ctx->span = NULL;
    if (ctx->scope.layer == HELVE_LAYER_WORLD) {
        hv_forget_paints(ctx);
    }
}

/* Call after a change of the layer, the usage or `disabled`. */
void hv_update_target(helve_context *ctx);

static inline bool hv_is_pickable(const helve_context *ctx) {
    return ctx->frame->part != HELVE_NO_PART && ctx->target.pickable;
}

/* The span that the scope asks for, over some records of the current list. */
static inline hv_span hv_make_span(const helve_context *ctx, hv_kind kind, uint32_t first,
                                   uint32_t end) {
    const hv_frame *frame = ctx->frame;
    return (hv_span){.control = frame->owner->control,
                     .part = frame->part,
                     .flags = (uint8_t)frame->owner->span_flags,
                     .cursor = (uint8_t)ctx->scope.cursor,
                     .layer = (uint8_t)ctx->scope.layer,
                     .shelf = (uint8_t)(ctx->target.shelf + kind),
                     .priority = ctx->scope.priority,
                     .radius_px = ctx->scope.pick_radius_px,
                     .first = first,
                     .end = end};
}

void hv_add_span_with_growth(helve_context *ctx, hv_kind kind, uint32_t first, uint32_t end);

/* Gives the newest records of a pickable scope to its part. */
static HV_OFTEN void hv_add_to_span(helve_context *ctx, hv_kind kind, uint32_t first,
                                    uint32_t end) {
    hv_array *spans = &ctx->view->spans;
    if (ctx->span && hv_kind_of(ctx->span) == kind) {
        ctx->span->end = end;
    } else if (spans->count < spans->capacity) {
        hv_span *span = (hv_span *)spans->items + spans->count++;
        *span = hv_make_span(ctx, kind, first, end);
        ctx->span = span;
    } else {
        hv_add_span_with_growth(ctx, kind, first, end);
    }
}

/* Empties the stack, and sets its base up for the open view, if there is one. */
void hv_reset_scopes(helve_context *ctx);

/* After a view has ended: nothing can be pushed or drawn. */
void hv_close_scopes(helve_context *ctx);

static inline int hv_depth(const helve_context *ctx) {
    return (int)(ctx->frame - ctx->frames);
}

/* Whether another level fits. If not, call hv_push_past_limit. */
static inline bool hv_can_push(const helve_context *ctx) {
    return ctx->frame < ctx->last_frame;
}

/* Reports that there is no view; or else pushes a level that takes no shapes, and reports that. */
void hv_push_past_limit(helve_context *ctx);

/* Returns false if it was past the limit. In a view, the level must be popped all the same. */
static inline bool hv_push_frame(helve_context *ctx) {
    if (!hv_can_push(ctx)) {
        hv_push_past_limit(ctx);
        return false;
    }
    const hv_frame *outer = ctx->frame;
    hv_frame *frame = ++ctx->frame;
    frame->owner = outer->owner;
    frame->part = outer->part;
    frame->saved = frame->inner = 0;
    return true;
}

/* Pops a level that stands for one push. Returns the statuses of the controls inside it. */
static inline helve_status hv_pop_frame(helve_context *ctx) {
    const hv_frame *frame = ctx->frame--;
    const uint32_t saved = frame->saved;
    const helve_status inner = frame->inner;
    ctx->frame->inner |= inner;
    if (saved) {
        if (saved & HV_PLACEMENT) {
            ctx->scope.matrix = frame->outer.scope.matrix;
            ctx->space = frame->outer.space;
        }
        if (saved & HV_PAINT) {
            ctx->scope.paint = frame->outer.scope.paint;
        }
        if (saved & HV_RULES) {
            hv_copy_rules(&ctx->scope, &frame->outer.scope);
            ctx->target = frame->outer.target;
        }
        if (saved & (HV_PAINT | HV_RETARGETED)) {
            hv_forget_paints(ctx);
        }
    }
    hv_end_span(ctx);
    return inner;
}

/* Undoes one hv_push_past_limit. */
void hv_pop_past_limit(helve_context *ctx);

static inline bool hv_is_in_control(const helve_context *ctx) {
    return ctx->frame->owner != &ctx->no_control;
}

/* The innermost open control if it holds the gesture, or NULL. */
static inline hv_frame *hv_hot_frame(helve_context *ctx) {
    hv_frame *control = ctx->frame->owner;
    return control->status & HELVE_HOT ? control : NULL;
}

/* Closes and reports the scopes and controls that were left open above `depth`. */
void hv_unwind(helve_context *ctx, int depth);

#endif
