#include "core/explain.h"

#include "core/pick.h"

#include <string.h>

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
    const double extra_px = hv_extra_reach_px(ctx, pointer);
    candidate->verdict =
        search_one(seen, pointer, index, extra_px, &candidate->hit)  ? HELVE_VERDICT_WINS
        : search_one(all, pointer, index, extra_px, &candidate->hit) ? HELVE_VERDICT_HIDDEN
                                                                     : HELVE_VERDICT_OUT_OF_REACH;
    return candidate->verdict != HELVE_VERDICT_OUT_OF_REACH ||
           search_one(all, pointer, index, ENDLESS_REACH_PX, &candidate->hit);
}

static helve_verdict judge(const helve_hit *hit, const helve_hit *rival) {
    return hv_judge((hv_rank){hit->priority, hit->layer, hit->distance_px, hit->depth},
                    (hv_rank){rival->priority, rival->layer, rival->distance_px, rival->depth});
}

static bool ranks_before(const helve_candidate *a, const helve_candidate *b) {
    if (a->verdict != b->verdict) {
        return a->verdict < b->verdict;
    }
    return a->verdict == HELVE_VERDICT_WINS ? judge(&a->hit, &b->hit) == HELVE_VERDICT_WINS
                                            : a->hit.distance_px < b->hit.distance_px;
}

/* Keeps the list sorted, with each part once. Returns its new length. */
static size_t insert(helve_candidate *list, size_t count, size_t capacity,
                     const helve_candidate *added) {
    size_t at = 0;
    for (; at < count && !ranks_before(added, &list[at]); at++) {
        if (hv_same_part(&list[at].hit, &added->hit)) {
            return count;
        }
    }
    if (at == capacity) {
        return count;
    }
    size_t end = at;
    while (end < count && end + 1 < capacity && !hv_same_part(&list[end].hit, &added->hit)) {
        end++;
    }
    memmove(list + at + 1, list + at, (end - at) * sizeof *list);
    list[at] = *added;
    return count + (end == count);
}

size_t hv_explain_pick(const helve_context *ctx, const hv_view *view, const helve_pointer *pointer,
                       helve_candidate *candidates, size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < hv_span_count(view); i++) {
        helve_candidate candidate;
        if (hv_measure_span(ctx, view, pointer, i, &candidate)) {
            count = insert(candidates, count, capacity, &candidate);
        }
    }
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
               ? hv_explain_pick(ctx, found, &pointer, candidates, capacity)
               : 0;
}

const char *helve_verdict_name(helve_verdict verdict) {
    static const char *const names[] = {"wins",   "lower priority", "farther", "lower layer",
                                        "deeper", "drawn later",    "hidden",  "out of reach"};
    return (unsigned)verdict <= HELVE_VERDICT_OUT_OF_REACH ? names[verdict] : NULL;
}
