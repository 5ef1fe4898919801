/* Pushes and pops scopes, and cuts the draw records into spans as the scope changes. */
#include "core/gesture.h"
#include "core/scope.h"

void hv_restart_span(helve_context *ctx) {
    hv_end_span(ctx);
    hv_frame *frame = ctx->frame;
    const helve_scope *scope = &frame->scope;
    const bool usable = ctx->view && ctx->view->usable && ctx->overflow == 0;
    const bool invisible = scope->usage == HELVE_PICK_ONLY;
    const bool of_part = frame->control && frame->part != HELVE_NO_PART && !scope->disabled;
    const bool pickable = usable && of_part && scope->usage != HELVE_DRAW_ONLY;
    const bool shows_through =
        scope->layer == HELVE_LAYER_WORLD && of_part && !ctx->settings.is_hidden;
    if (frame->shows_through != shows_through) {
        frame->shows_through = shows_through;
        frame->paint = HV_NO_PAINT;
    }
    if (!usable || (invisible && !pickable)) {
        ctx->list = NULL;
        return;
    }
    ctx->list = invisible ? &ctx->view->invisible[scope->layer] : &ctx->view->visible[scope->layer];
    hv_span *span = pickable ? hv_add(ctx, &ctx->view->spans, 1, sizeof *span) : NULL;
    if (span) {
        ctx->view->spans.count--; /* until it proves to hold something */
        ctx->span = span;
        span->control = frame->control;
        span->part = frame->part;
        span->priority = scope->priority;
        span->radius_px = scope->pick_radius_px;
        span->layer = (uint8_t)scope->layer;
        span->cursor = (uint8_t)scope->cursor;
        span->invisible = invisible;
        span->flags = frame->span_flags;
        for (int kind = 0; kind < HV_PICKABLE_KINDS; kind++) {
            span->first[kind] = ctx->list->records[kind].count;
        }
    }
}

void hv_reset_scopes(helve_context *ctx) {
    ctx->depth = ctx->overflow = 0;
    ctx->frame = ctx->frames;
    *ctx->frame =
        (hv_frame){.scope = {.matrix = helve_mat4_identity(), .layer = HELVE_LAYER_FOREGROUND},
                   .paint = HV_NO_PAINT};
    if (ctx->view) {
        ctx->frame->shift = helve_mul(ctx->view->camera.eye, -1);
        helve_set_color(ctx, ctx->style.neutral_color);
        helve_set_line_width(ctx, ctx->style.line_width_px);
        helve_set_pick_radius(ctx, ctx->style.pick_radius_px);
    }
    hv_restart_span(ctx);
}

bool hv_push_frame(helve_context *ctx) {
    if (ctx->overflow > 0) {
        ctx->overflow++;
        return false;
    }
    hv_frame *frame = &ctx->frames[++ctx->depth];
    *frame = *ctx->frame;
    frame->is_control = false;
    frame->inner = 0;
    ctx->frame = frame;
    if (ctx->depth > HELVE_MAX_SCOPE_DEPTH) {
        ctx->overflow = 1;
        frame->control = 0;
        frame->control_depth = 0;
        hv_restart_span(ctx);
        helve_report(ctx, HELVE_ERROR_LIMIT,
                     "Scopes are nested more than 64 deep; what is inside them is left out.");
        return false;
    }
    return true;
}

helve_status hv_pop_frame(helve_context *ctx) {
    if (ctx->overflow > 0 && --ctx->overflow > 0) {
        return 0;
    }
    const helve_status inner = ctx->frame->inner;
    ctx->frame = &ctx->frames[--ctx->depth];
    ctx->frame->inner |= inner;
    hv_restart_span(ctx);
    return inner;
}

void hv_unwind(helve_context *ctx, int depth) {
    if (ctx->depth > depth) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED, "A scope or control was left open.");
    }
    while (ctx->depth > depth) {
        if (ctx->frame->is_control) {
            if (hv_hot_frame(ctx)) {
                hv_unbind_value(ctx);
                helve_cancel_gesture(ctx);
            }
            helve_end_control(ctx);
        } else {
            hv_pop_frame(ctx);
        }
    }
}

void helve_push(helve_context *ctx) {
    if (hv_require_view(ctx)) {
        hv_push_frame(ctx);
    }
}

void helve_push_id(helve_context *ctx, helve_id id) {
    if (hv_require_view(ctx) && hv_push_frame(ctx)) {
        ctx->frame->scope.id = helve_id_child(ctx->frame->scope.id, id);
    }
}

helve_status helve_pop(helve_context *ctx) {
    if (!hv_require_view(ctx)) {
        return 0;
    }
    if (ctx->depth == 0 || ctx->frame->is_control) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED, "helve_pop has no helve_push to match.");
        return 0;
    }
    return hv_pop_frame(ctx);
}
