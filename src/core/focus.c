#include "core/focus.h"

#include "core/entry.h"
#include "core/gesture.h"
#include "core/pick.h"
#include "core/views.h"

void helve_set_focus(helve_context *ctx, helve_id view, helve_id control, uint32_t part) {
    const hv_focus old = ctx->focus;
    ctx->focus = control ? (hv_focus){view, control, part, false} : (hv_focus){0};
    if (old.view != ctx->focus.view || old.control != control || old.part != ctx->focus.part) {
        HV_RECORD(ctx, HV_ENTRY_FOCUS, .focus = ctx->focus);
        helve_request_redraw(ctx);
    }
}

/* The focused part's view, or else the one under the pointer, or else the one that ended last. */
static hv_view *keyboard_view(const helve_context *ctx) {
    hv_view *view = ctx->focus.control ? hv_find_view(ctx, ctx->focus.view) : NULL;
    view = view && !view->dormant ? view : NULL;
    if (!view && ctx->input.has_pointer) {
        view = hv_view_under(ctx, &ctx->input.pointer);
    }
    for (size_t i = 0; !view && i < ctx->views.all.count; i++) {
        if (hv_view_at(ctx, i)->ended_at == ctx->views.ended) {
            view = hv_view_at(ctx, i);
        }
    }
    return view != ctx->view ? view : NULL;
}

static const hv_span *span_at(const hv_view *view, size_t index) {
    return (const hv_span *)view->spans.items + index;
}

/* The index of the focused part's first span; the number of spans if it is not in this view. */
static size_t focused_span(const helve_context *ctx, const hv_view *view) {
    const uint32_t *index =
        view->given.id == ctx->focus.view
            ? hv_map_find(&ctx->scratch, helve_id_child(ctx->focus.control, ctx->focus.part))
            : NULL;
    return index ? *index : view->spans.count;
}

/* The spans and "no focus" form a ring. */
static bool focus_next(helve_context *ctx, const hv_view *view, size_t index, bool backward) {
    const size_t none = view->spans.count;
    while ((index = (index + (backward ? none : 1)) % (none + 1)) != none) {
        const hv_span *span = span_at(view, index);
        if (!(span->flags & HV_SPAN_NO_FOCUS) &&
            *hv_map_find(&ctx->scratch, helve_id_child(span->control, span->part)) == index) {
            helve_set_focus(ctx, view->given.id, span->control, span->part);
            return true;
        }
    }
    helve_set_focus(ctx, 0, 0, 0);
    return false;
}

bool hv_enter_focus(helve_context *ctx) {
    hv_view *view = keyboard_view(ctx);
    return view && hv_index_parts(ctx, view) && focus_next(ctx, view, view->spans.count, false);
}

/* The view in which the focused part is shown, with its parts indexed; or NULL. */
static const hv_view *focused_view(helve_context *ctx) {
    hv_view *view = ctx->focus.control || ctx->replays_version_1 ? keyboard_view(ctx) : NULL;
    return view && hv_index_parts(ctx, view) ? view : NULL;
}

bool hv_move_focus(helve_context *ctx, bool backward) {
    const hv_view *view = focused_view(ctx);
    return view && (focused_span(ctx, view) < view->spans.count || ctx->replays_version_1) &&
           focus_next(ctx, view, focused_span(ctx, view), backward);
}

bool hv_nudge_focus(helve_context *ctx, helve_vec2 direction) {
    const hv_view *view = focused_view(ctx);
    if (!view || focused_span(ctx, view) == view->spans.count) {
        return false;
    }
    const hv_span *span = span_at(view, focused_span(ctx, view));
    const helve_hit hit = hv_hit_of_span(view, span);
    return !(span->flags & HV_SPAN_NO_DRAG) && !ctx->focus.is_only_clicked &&
           hv_queue_nudge(ctx, &hit, direction);
}
