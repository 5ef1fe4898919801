#include "core/views.h"

#include "core/gesture.h"
#include "core/menu.h"
#include "core/services.h"

#include <string.h>

/* The rounds that a view may miss: a second and a half at 60 frames a second, or else this many
 * times what it usually misses. */
#define LEAST_PATIENCE 90
#define MOST_PATIENCE 1000
#define PATIENCE_PER_GAP 4

/* The pace of a view that has not shown its own. */
#define UNKNOWN_GAP 8

/* By the host's clock: longer than a hitch, and shorter than a user's patience. */
#define LEAST_PATIENCE_S 2

/* One missed round is only the present one, in which the view's turn may still come. */
#define PASSED_OVER 2

hv_view *hv_find_view(const helve_context *ctx, helve_id id) {
    const uint32_t *index = hv_map_find(&ctx->views.by_id, id);
    return index ? hv_view_at(ctx, *index) : NULL;
}

hv_view *hv_add_view(helve_context *ctx, helve_id id) {
    hv_views *views = &ctx->views;
    hv_view *view = hv_reserve(&ctx->allocator, &views->all, 1, sizeof(hv_view *))
                        ? ctx->allocator.reallocate(ctx->allocator.user, NULL, sizeof *view)
                        : NULL;
    if (!view || !hv_map_add(&ctx->allocator, &views->by_id, id, views->all.count)) {
        if (view) {
            ctx->allocator.reallocate(ctx->allocator.user, view, 0);
        }
        hv_out_of_memory(ctx);
        return NULL;
    }
    memset(view, 0, sizeof *view);
    view->given.id = id;
    view->round = views->round;
    view->gaps[0] = view->gaps[1] = UNKNOWN_GAP;
    ((hv_view **)views->all.items)[views->all.count++] = view;
    return view;
}

/* Applies an action to each of a view's arrays. */
static inline void for_each_array(const helve_allocator *allocator, hv_view *view,
                                  void (*action)(const helve_allocator *, hv_array *)) {
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        for (int kind = 0; kind < HV_KINDS; kind++) {
            action(allocator, &view->visible[layer].records[kind]);
            action(allocator, &view->invisible[layer].records[kind]);
        }
    }
    action(allocator, &view->paints);
    action(allocator, &view->text);
    action(allocator, &view->spans);
    action(allocator, &view->groups);
    action(allocator, &view->measured);
    action(allocator, &view->shown);
}

static void empty_array(const helve_allocator *allocator, hv_array *array) {
    (void)allocator;
    array->count = 0;
}

void hv_empty_view(hv_view *view) {
    for_each_array(NULL, view, empty_array);
    view->widest_px = 0;
    view->last_fill.outline = view->last_badge.art = HV_NO_PAINT;
    view->cover.frame = (hv_cover_frame){0};
    view->cover.surfaces.count = 0;
    view->region.was_swept = false;
    view->region.last_marquee = view->region.marquee;
    view->region.marquee = 0;
}

void hv_set_wants_redraw(helve_context *ctx, hv_view *view, bool wanted) {
    ctx->views.wanting_redraw = ctx->views.wanting_redraw - view->wants_redraw + wanted;
    view->wants_redraw = wanted;
}

/* Takes all that a view holds away from it. */
static void let_go(helve_context *ctx, hv_view *view) {
    hv_drop_gestures(ctx, view->given.id);
    if (ctx->menu.offered.hit.view == view->given.id) {
        hv_close_menu(ctx);
    }
    hv_set_wants_redraw(ctx, view, false);
    ctx->hover.stale = true;
}

static void free_view(helve_context *ctx, hv_view *view) {
    for_each_array(&ctx->allocator, view, hv_free_array);
    hv_array *const lasting[] = {&view->cover.surfaces,   &view->cover.leaves,
                                 &view->cover.branches,   &view->region.trail,
                                 &view->region.drawn,     &view->region.row_starts,
                                 &view->region.crossings, NULL};
    for (hv_array *const *array = lasting; *array; array++) {
        hv_free_array(&ctx->allocator, *array);
    }
    hv_map_free(&ctx->allocator, &view->region.parts);
    ctx->allocator.reallocate(ctx->allocator.user, view, 0);
}

void hv_delete_view(helve_context *ctx, hv_view *view) {
    hv_views *views = &ctx->views;
    let_go(ctx, view);
    hv_view *last = hv_view_at(ctx, --views->all.count);
    const uint32_t index = *hv_map_find(&views->by_id, view->given.id);
    ((hv_view **)views->all.items)[index] = last;
    *hv_map_find(&views->by_id, last->given.id) = index;
    hv_map_remove(&views->by_id, view->given.id);
    free_view(ctx, view);
}

void hv_free_views(helve_context *ctx) {
    for (size_t i = 0; i < ctx->views.all.count; i++) {
        free_view(ctx, hv_view_at(ctx, i));
    }
    hv_free_array(&ctx->allocator, &ctx->views.all);
    hv_map_free(&ctx->allocator, &ctx->views.by_id);
}

/* By the shorter gap, since one long one may only mean that the view was hidden for a while. */
static uint64_t patience_with(const hv_view *view) {
    const uint64_t usual = view->gaps[0] < view->gaps[1] ? view->gaps[0] : view->gaps[1];
    const uint64_t patience = PATIENCE_PER_GAP * usual;
    return patience < LEAST_PATIENCE  ? LEAST_PATIENCE
           : patience > MOST_PATIENCE ? MOST_PATIENCE
                                      : patience;
}

bool hv_is_overdue(const helve_context *ctx, helve_id id) {
    const hv_view *view = hv_find_view(ctx, id);
    return !view || ctx->views.round - view->round >
                        1 + 2 * (view->gaps[0] > view->gaps[1] ? view->gaps[0] : view->gaps[1]);
}

static bool holds_something(const helve_context *ctx, helve_id view) {
    const helve_hit *held = hv_held_part(ctx);
    return (held && held->view == view) || (ctx->hover.found && ctx->hover.hit.view == view) ||
           (ctx->menu.plain && ctx->menu.offered.hit.view == view);
}

/* A view that is drawn on demand looks like a hidden one until it is asked for. */
static void look_after(helve_context *ctx, hv_view *view) {
    const uint64_t missed = ctx->views.round - view->round;
    if (missed > patience_with(view)) {
        view->dormant = true;
        let_go(ctx, view);
    } else if (missed >= PASSED_OVER) {
        hv_set_wants_redraw(
            ctx, view, holds_something(ctx, view->given.id) || missed > patience_with(view) / 2);
    }
}

void hv_count_frame(helve_context *ctx, hv_view *view) {
    hv_views *views = &ctx->views;
    const bool has_begun_before = view->ended_at > 0;
    const bool starts_round = has_begun_before && view->round == views->round;
    views->round += starts_round;
    views->last_wait_s = views->is_waiting ? views->wait_s : 0;
    views->is_waiting = false;
    if (has_begun_before) {
        view->gaps[1] = view->gaps[0];
        view->gaps[0] = views->round - view->round;
    }
    view->round = views->round;
    view->dormant = false;
    hv_set_wants_redraw(ctx, view, false);
    for (size_t i = 0; starts_round && i < views->all.count; i++) {
        if (!hv_view_at(ctx, i)->dormant) {
            look_after(ctx, hv_view_at(ctx, i));
        }
    }
}

void hv_hide_views(helve_context *ctx) {
    for (size_t i = 0; i < ctx->views.all.count; i++) {
        hv_view *view = hv_view_at(ctx, i);
        if (view != ctx->view && !view->dormant) {
            view->dormant = true;
            let_go(ctx, view);
        }
    }
    ctx->wants_redraw = true; /* which wakes those that were only late */
    hv_tell_of_dropped_gestures(ctx);
}

void helve_feed_time(helve_context *ctx, double seconds) {
    hv_views *views = &ctx->views;
    if (!isfinite(seconds)) {
        helve_report(ctx, HELVE_ERROR_NOT_FINITE, "The time is not finite.");
        return;
    }
    if (ctx->snappers[HV_FEATURES]) {
        ctx->snappers[HV_FEATURES]->tick(ctx, seconds);
    }
    if (!views->is_waiting) {
        views->is_waiting = ctx->wants_redraw || views->wanting_redraw > 0 || hv_has_steps(ctx);
        views->waiting_since_s = seconds;
        views->wait_s = 0;
    } else {
        const double patience_s = fmax(LEAST_PATIENCE_S, PATIENCE_PER_GAP * views->last_wait_s);
        const bool was_in_time = views->wait_s <= patience_s;
        views->wait_s = fmax(views->wait_s, seconds - views->waiting_since_s);
        if (was_in_time && views->wait_s > patience_s) {
            helve_feed(ctx, &(helve_input){.type = HELVE_INPUT_HIDDEN});
        }
    }
}
