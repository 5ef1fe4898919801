#include "core/focus.h"

#include "core/entry.h"
#include "core/pick.h"
#include "core/queue.h"

void helve_set_focus(helve_context *ctx, helve_id view, helve_id control, uint32_t part) {
    const hv_focus old = ctx->focus;
    ctx->focus = control ? (hv_focus){view, control, part} : (hv_focus){0};
    if (old.view != ctx->focus.view || old.control != control || old.part != ctx->focus.part) {
        HV_RECORD(ctx, HV_ENTRY_FOCUS, .focus = ctx->focus);
        helve_request_redraw(ctx);
    }
}

/* The focused part's view, or else the one under the pointer, or else the one that ended last. */
static const hv_view *keyboard_view(helve_context *ctx) {
    hv_view *view = ctx->focus.control ? hv_find_view(ctx, ctx->focus.view) : NULL;
    if (!view && ctx->input.has_pointer) {
        view = hv_view_under(ctx, &ctx->input.pointer);
    }
    for (size_t i = 0; !view && i < ctx->views.count; i++) {
        if (hv_view_at(ctx, i)->ended_at == ctx->ended_views) {
            view = hv_view_at(ctx, i);
        }
    }
    if (!view || view == ctx->view) {
        return NULL;
    }
    hv_split_spans(ctx, view);
    return view;
}

/* The index of the focused part's first span; the number of spans if it has none. */
static size_t focused_span(const helve_context *ctx, const hv_view *view) {
    const hv_span *spans = view->spans.items;
    size_t index = 0;
    while (index < view->spans.count &&
           (spans[index].control != ctx->focus.control || spans[index].part != ctx->focus.part)) {
        index++;
    }
    return index;
}

bool hv_move_focus(helve_context *ctx, bool backward) {
    const hv_view *view = keyboard_view(ctx);
    if (!view) {
        return false;
    }
    /* The spans and "no focus" form a ring. */
    const size_t none = view->spans.count;
    size_t index = focused_span(ctx, view);
    while ((index = (index + (backward ? none : 1)) % (none + 1)) != none) {
        const hv_span *span = (const hv_span *)view->spans.items + index;
        if (!(span->flags & HV_SPAN_NO_FOCUS) && hv_starts_part(view, index)) {
            helve_set_focus(ctx, view->given.id, span->control, span->part);
            return true;
        }
    }
    helve_set_focus(ctx, 0, 0, 0);
    return false;
}

bool hv_nudge_focus(helve_context *ctx, helve_vec2 direction) {
    const hv_view *view = ctx->focus.control ? keyboard_view(ctx) : NULL;
    if (!view || view->given.id != ctx->focus.view ||
        focused_span(ctx, view) == view->spans.count) {
        return false;
    }
    const hv_span *span = (const hv_span *)view->spans.items + focused_span(ctx, view);
    const helve_hit hit = hv_hit_of_span(view, span);
    const helve_pointer pointer = {0};
    if (!hv_grab(ctx, &hit, &pointer, 0)) {
        return false;
    }
    hv_queue_step(ctx, (hv_step){.type = HV_STEP_NUDGE, .pointer.position_px = direction});
    hv_let_go(ctx, HV_STEP_COMMIT, false);
    return true;
}
