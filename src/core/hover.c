/* Which view the pointer is in, and what it is over. */
#include "core/gesture.h"
#include "core/pick.h"
#include "core/pointer.h"
#include "core/views.h"

static bool is_under(const hv_view *view, const helve_pointer *pointer) {
    return view->usable && !view->dormant && !view->covered &&
           (pointer->kind == HELVE_POINTER_RAY
                ? view->given.id == pointer->view
                : hv_contains(view->given.viewport_px, pointer->position_px));
}

static hv_view *top_view(const helve_context *ctx, const helve_pointer *pointer, bool only_opaque) {
    hv_view *top = NULL;
    for (size_t i = 0; i < ctx->views.all.count; i++) {
        hv_view *view = hv_view_at(ctx, i);
        if (is_under(view, pointer) && !(only_opaque && view->given.see_through) &&
            (!top || view->ended_at > top->ended_at)) {
            top = view;
        }
    }
    return top;
}

hv_view *hv_view_under(const helve_context *ctx, const helve_pointer *pointer) {
    return top_view(ctx, pointer, false);
}

/* Among the topmost view that is not see-through and all views over it. */
static hv_hover pick_pointer(const helve_context *ctx) {
    hv_hover best = {0};
    const helve_pointer *pointer = helve_get_pointer(ctx);
    if (!pointer || hv_is_sweeping(&ctx->input)) {
        return best;
    }
    const hv_view *floor = top_view(ctx, pointer, true);
    bool follows_anywhere = false;
    for (size_t i = 0; i < ctx->views.all.count; i++) {
        const hv_view *view = hv_view_at(ctx, i);
        if (!is_under(view, pointer) || (floor && view->ended_at < floor->ended_at)) {
            continue;
        }
        follows_anywhere |= view->measured.count > 0 || ctx->draw_debug_view;
        helve_hit hit;
        hv_search search;
        hv_start_search(&search, ctx, view);
        const hv_span *span = hv_pick_among(&search, pointer, &hit);
        if (span && (!best.found || hv_judge(hv_rank_of_hit(&hit), hv_rank_of_hit(&best.hit)) ==
                                        HELVE_VERDICT_WINS)) {
            best = (hv_hover){.found = true,
                              .follows_pointer = span->flags & HV_SPAN_FOLLOWS_POINTER,
                              .hit = hit};
        }
    }
    best.follows_pointer |= follows_anywhere;
    return best;
}

bool hv_hovers(const helve_context *ctx, const helve_hit *part) {
    const hv_hover now = pick_pointer(ctx);
    return now.found && hv_same_part(&now.hit, part);
}

void hv_note_new_shapes(helve_context *ctx, const hv_view *view) {
    ctx->hover.outdated |= is_under(view, &ctx->input.pointer);
}

static void redraw_view_of(helve_context *ctx, const hv_hover *hover) {
    hv_view *view = hover->found ? hv_find_view(ctx, hover->hit.view) : NULL;
    if (view && !view->dormant) {
        hv_set_wants_redraw(ctx, view, true);
    }
}

void hv_update_hover(helve_context *ctx) {
    hv_hover *hover = &ctx->hover;
    /* While a control holds the pointer, nothing else shows a hover. */
    if (!(hover->stale || hover->outdated) || ctx->view ||
        (hv_has_grab(ctx) && !ctx->draw_debug_view)) {
        return;
    }
    const hv_hover old = *hover;
    *hover = pick_pointer(ctx);
    const bool changed =
        old.found != hover->found || (hover->found && !hv_same_part(&old.hit, &hover->hit));
    if (changed && !hv_has_grab(ctx)) {
        redraw_view_of(ctx, &old);
        redraw_view_of(ctx, hover);
    }
    ctx->wants_redraw |= hover->follows_pointer && !old.follows_pointer;
}

const helve_hit *helve_get_hovered(helve_context *ctx) {
    const helve_hit *held = hv_held_part(ctx);
    if (held) {
        return held;
    }
    hv_update_hover(ctx);
    return ctx->hover.found ? &ctx->hover.hit : NULL;
}
