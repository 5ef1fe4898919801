/* Pushes and pops scopes, and cuts the draw records into spans as the scope changes. */
#include "core/gesture.h"
#include "core/ids.h"
#include "core/scope.h"

void hv_update_target(helve_context *ctx) {
    const helve_scope *scope = &ctx->scope;
    hv_view *view = ctx->view;
    const bool invisible = scope->usage == HELVE_PICK_ONLY;
    const bool usable = view && view->usable && ctx->overflow == 0;
    ctx->target = (hv_target){
        usable ? (invisible ? view->invisible : view->visible) + scope->layer : NULL,
        (uint8_t)((invisible ? HV_FIRST_INVISIBLE_SHELF : 0) + scope->layer * HV_PICKABLE_KINDS),
        usable && scope->usage != HELVE_DRAW_ONLY && !scope->disabled};
    ctx->frame->saved |= HV_RETARGETED;
    ctx->span = NULL;
    hv_forget_paints(ctx);
}

void hv_add_span_with_growth(helve_context *ctx, hv_kind kind, uint32_t first, uint32_t end) {
    ctx->span = hv_add(ctx, &ctx->view->spans, 1, sizeof(hv_span));
    if (ctx->span) {
        *ctx->span = hv_make_span(ctx, kind, first, end);
    }
}

void hv_reset_scopes(helve_context *ctx) {
    static const helve_scope base = {.layer = HELVE_LAYER_FOREGROUND};
    const helve_style *style = &ctx->style;
    ctx->overflow = 0;
    ctx->no_control.active_part = HELVE_NO_PART;
    ctx->frame = ctx->frames;
    ctx->last_frame = ctx->frames + (ctx->view ? HELVE_MAX_SCOPE_DEPTH : 0);
    ctx->frame->owner = &ctx->no_control;
    ctx->frame->part = HELVE_NO_PART;
    ctx->frame->saved = HV_PLACEMENT | HV_PAINT | HV_RULES; /* it is never popped */
    ctx->scope.matrix = helve_mat4_identity();
    ctx->scope.paint = (helve_paint){0};
    hv_copy_rules(&ctx->scope, &base);
    ctx->space = (hv_space){.is_world = true};
    if (ctx->view) {
        ctx->space.shift = helve_mul(ctx->view->camera.eye, -1);
        helve_set_color(ctx, style->neutral_color);
        helve_set_line_width(ctx, style->line_width_px);
        helve_set_pick_radius(ctx, style->pick_radius_px);
    }
    hv_update_target(ctx);
}

void hv_close_scopes(helve_context *ctx) {
    ctx->last_frame = ctx->frames;
    ctx->target = (hv_target){0};
    ctx->span = NULL;
    hv_forget_paints(ctx);
}

void hv_push_past_limit(helve_context *ctx) {
    if (!hv_require_view(ctx) || ctx->overflow++ > 0) {
        return;
    }
    *++ctx->frame = (hv_frame){.owner = &ctx->no_control, .part = HELVE_NO_PART};
    hv_save(ctx, HV_RULES);
    hv_update_target(ctx);
    helve_report(ctx, HELVE_ERROR_LIMIT,
                 "Scopes are nested more than 64 deep; what is inside them is left out.");
}

void hv_pop_past_limit(helve_context *ctx) {
    if (--ctx->overflow == 0) {
        hv_pop_frame(ctx);
    }
}

void hv_unwind(helve_context *ctx, int depth) {
    if (hv_depth(ctx) > depth) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED, "A scope or control was left open.");
    }
    while (hv_depth(ctx) > depth) {
        if (ctx->frame->owner == ctx->frame) {
            if (hv_hot_frame(ctx)) {
                hv_unbind_value(ctx);
                helve_cancel_gesture(ctx);
            }
            helve_end_control(ctx);
        } else {
            helve_pop(ctx);
        }
    }
}

void helve_push(helve_context *ctx) {
    hv_push_frame(ctx);
}

void helve_push_id(helve_context *ctx, helve_id id) {
    if (hv_push_frame(ctx)) {
        hv_save(ctx, HV_RULES);
        ctx->scope.id = hv_id_child(ctx->scope.id, id);
    }
}

helve_status helve_pop(helve_context *ctx) {
    if (ctx->overflow > 0) {
        hv_pop_past_limit(ctx);
    } else if (ctx->frame > ctx->frames && ctx->frame->owner != ctx->frame) {
        return hv_pop_frame(ctx);
    } else if (hv_require_view(ctx)) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED, "helve_pop has no helve_push to match.");
    }
    return 0;
}
