/* Measures parts one by one, where picking only looks for the best. */
#ifndef HELVE_SRC_CORE_EXPLAIN_H
#define HELVE_SRC_CORE_EXPLAIN_H

#include "core/state.h"

/* The view's spans, followed by those of its measured distances. */
static inline size_t hv_span_count(const hv_view *view) {
    return (size_t)view->spans.count + view->measured.count;
}

/* Measures one of them, whose verdict is hidden, out of reach, or else HELVE_VERDICT_WINS. Returns
 * false if it is behind the camera. */
bool hv_measure_span(const helve_context *ctx, const hv_view *view, const helve_pointer *pointer,
                     size_t index, helve_candidate *candidate);

/* As helve_explain_pick, for any pointer and also for the open view. */
size_t hv_explain_pick(helve_context *ctx, const hv_view *view, const helve_pointer *pointer,
                       helve_candidate *candidates, size_t capacity);

#endif
