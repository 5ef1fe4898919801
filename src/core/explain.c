#include "core/explain.h"

#include "core/pick.h"
#include "core/sort.h"
#include "core/views.h"

/* Farther than any screen is wide. */
#define ENDLESS_REACH_PX 1e7

static bool search_one(hv_search search, const helve_pointer *pointer, size_t index,
                       double extra_px, helve_hit *hit) {
    const hv_view *view = search.view;
    if (index < view->spans.count) {
        search.span = (const hv_span *)view->spans.items + index;
        if (search.span->layer == HELVE_LAYER_SCREEN && pointer->kind == HELVE_POINTER_RAY) {
            return false;
        }
        search.probe = hv_probe_layer(view, search.span->layer, pointer);
        search.reach_px = search.span->radius_px + extra_px;
        hv_search_span(&search);
    } else {
        hv_search_measured(&search, index - view->spans.count, pointer, extra_px);
    }
    return hv_hit_of_search(&search, pointer, hit);
}

bool hv_measure_span(const helve_context *ctx, const hv_view *view, const helve_pointer *pointer,
                     size_t index, helve_candidate *candidate) {
    const hv_search seen = {.ctx = ctx, .view = view};
    const hv_search all = {.ctx = ctx, .view = view, .finds_hidden = true};
    const double extra_px = hv_extra_reach_px(view, pointer);
    candidate->verdict =
        search_one(seen, pointer, index, extra_px, &candidate->hit)  ? HELVE_VERDICT_WINS
        : search_one(all, pointer, index, extra_px, &candidate->hit) ? HELVE_VERDICT_HIDDEN
                                                                     : HELVE_VERDICT_OUT_OF_REACH;
    return candidate->verdict != HELVE_VERDICT_OUT_OF_REACH ||
           search_one(all, pointer, index, ENDLESS_REACH_PX, &candidate->hit);
}

static helve_verdict judge(const helve_hit *hit, const helve_hit *rival) {
    return hv_judge(hv_rank_of_hit(hit), hv_rank_of_hit(rival));
}

static bool ranks_before(const void *first, const void *second) {
    const helve_candidate *a = first;
    const helve_candidate *b = second;
    if (a->verdict != b->verdict) {
        return a->verdict < b->verdict;
    }
    return a->verdict == HELVE_VERDICT_WINS ? judge(&a->hit, &b->hit) == HELVE_VERDICT_WINS
                                            : a->hit.distance_px < b->hit.distance_px;
}

/* Writes the best candidate of each part, in their order. */
static size_t rank(helve_context *ctx, hv_array *all, helve_candidate *ranked, size_t capacity) {
    const helve_candidate *candidates = all->items;
    size_t count = 0;
    hv_map_clear(&ctx->scratch);
    if (!hv_sort(ctx, all->items, all->count, sizeof *candidates, ranks_before)) {
        return 0;
    }
    for (uint32_t i = 0; i < all->count && count < capacity; i++) {
        const helve_hit *hit = &candidates[i].hit;
        const uint32_t *best =
            hv_map_add(&ctx->allocator, &ctx->scratch, helve_id_child(hit->control, hit->part), i);
        if (!best) {
            hv_out_of_memory(ctx);
            break;
        }
        if (*best == i) {
            ranked[count++] = candidates[i];
        }
    }
    return count;
}

size_t hv_explain_pick(helve_context *ctx, const hv_view *view, const helve_pointer *pointer,
                       helve_candidate *candidates, size_t capacity) {
    hv_array all = {0};
    helve_candidate *measured = hv_add(ctx, &all, hv_span_count(view), sizeof *measured);
    all.count = 0;
    for (size_t i = 0; measured && i < hv_span_count(view); i++) {
        all.count += hv_measure_span(ctx, view, pointer, i, &measured[all.count]);
    }
    const size_t count = rank(ctx, &all, candidates, capacity);
    hv_free_array(&ctx->allocator, &all);
    for (size_t i = 1; i < count && candidates[i].verdict == HELVE_VERDICT_WINS; i++) {
        candidates[i].verdict = judge(&candidates[i].hit, &candidates[0].hit);
    }
    return count;
}

size_t helve_explain_pick(const helve_context *ctx, helve_id view, helve_vec2 pointer_px,
                          helve_candidate *candidates, size_t capacity) {
    const hv_view *found = hv_find_view(ctx, view);
    const helve_pointer pointer = {.position_px = pointer_px};
    return found && found != ctx->view && candidates
               ? hv_explain_pick(ctx->itself, found, &pointer, candidates, capacity)
               : 0;
}

const char *helve_verdict_name(helve_verdict verdict) {
    static const char *const names[] = {"wins",   "lower priority", "farther", "lower layer",
                                        "deeper", "drawn later",    "hidden",  "out of reach"};
    return (unsigned)verdict <= HELVE_VERDICT_OUT_OF_REACH ? names[verdict] : NULL;
}
