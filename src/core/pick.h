/* Picking: a pointer against the shapes of the last frame. */
#ifndef HELVE_SRC_CORE_PICK_H
#define HELVE_SRC_CORE_PICK_H

#include "core/pick_sieve.h"

/* Distances closer than this are a tie, which depth decides: floats cannot tell them apart. */
#define HV_TIE_PX 0.01

/* The search for the best shape under one pointer. */
typedef struct hv_search {
    const helve_context *ctx;
    const hv_view *view;
    hv_probe probe; /* for the layer of `span` */
    /* Whether a shape of `span` may win; NULL: any. */
    bool (*accepts)(const struct hv_search *search, const helve_hit *hit);
    const void *user;
    bool finds_hidden; /* it does not ask what the scene or a surface hides */
    const hv_span *span;
    double reach_px;
    uint32_t part_offset; /* of the shape on offer, from its span's part */
    uint32_t best_part;
    const hv_span *best_span; /* NULL until something is in reach */
    hv_nearest best;
} hv_search;

/* For any shape. The rest is set as the search goes. */
static inline void hv_start_search(hv_search *search, const helve_context *ctx,
                                   const hv_view *view) {
    search->ctx = ctx;
    search->view = view;
    search->accepts = NULL;
    search->finds_hidden = false;
    search->part_offset = 0;
    search->best_span = NULL;
}

/* pick_shapes.c */

/* Offers each shape of search->span. */
void hv_search_span(hv_search *search);

/* The same, without the records before `first`. */
void hv_search_span_from(hv_search *search, uint32_t first);

/* pick.c */

/* What decides between two shapes within reach. */
typedef struct hv_rank {
    int32_t priority;
    helve_layer layer;
    double distance_px;
    double depth;
} hv_rank;

static inline hv_rank hv_rank_of_hit(const helve_hit *hit) {
    return (hv_rank){hit->priority, hit->layer, hit->distance_px, hit->depth};
}

/* How a shape fares against one that was drawn before it. */
helve_verdict hv_judge(hv_rank shape, hv_rank rival);

/* How much farther than a mouse this pointer reaches. */
double hv_extra_reach_px(const hv_view *view, const helve_pointer *pointer);

hv_probe hv_probe_layer(const hv_view *view, helve_layer layer, const helve_pointer *pointer);

/* Offers one of the view's measured distances. */
void hv_search_measured(hv_search *search, size_t index, const helve_pointer *pointer,
                        double extra_px);

/* Writes the search's best shape as a hit, if it has one. */
bool hv_hit_of_search(const hv_search *search, const helve_pointer *pointer, helve_hit *hit);

/* Takes a shape as the best if it is within reach and beats the best so far. The shape is drawn
 * `half_width_px` around the geometry that `nearest` measures. */
void hv_offer(hv_search *search, hv_nearest nearest, double half_width_px);

static inline bool hv_contains(helve_rect box, helve_vec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Runs a search that has its context and view. Returns the span that a press would grab, having
 * filled `hit`; or NULL. */
const hv_span *hv_pick_among(hv_search *search, const helve_pointer *pointer, helve_hit *hit);

/* A hit that names a span's part and has no position. */
helve_hit hv_hit_of_span(const hv_view *view, const hv_span *span);

/* hover.c */

/* The topmost view that a pointer is in, or NULL. */
hv_view *hv_view_under(const helve_context *ctx, const helve_pointer *pointer);

/* Whether the pointer is over that part now, whatever is being dragged. */
bool hv_hovers(const helve_context *ctx, const helve_hit *part);

/* Before and after a view's shapes or its place change. */
void hv_note_new_shapes(helve_context *ctx, const hv_view *view);

/* Picks again if the pointer or the shapes have changed. If another part is hovered now, the
 * views that show it ask for a redraw. */
void hv_update_hover(helve_context *ctx);

static inline bool hv_same_part(const helve_hit *a, const helve_hit *b) {
    return a->view == b->view && a->control == b->control && a->part == b->part;
}

static inline const hv_array *hv_shelf_of(const hv_view *view, const hv_span *span) {
    const hv_list *lists = hv_is_invisible(span) ? view->invisible : view->visible;
    return &lists[span->layer].records[hv_kind_of(span)];
}

static inline hv_sieve hv_sieve_of(const hv_search *search) {
    return (hv_sieve){search->ctx,
                      search->view,
                      &search->probe,
                      hv_shelf_of(search->view, search->span)->items,
                      hv_kind_of(search->span),
                      search->reach_px};
}

static inline helve_vec3 hv_widen(const float v[3]) {
    return helve_v3(v[0], v[1], v[2]);
}

static inline helve_mat4 hv_instance_matrix(const helve_instance_record *instance) {
    return helve_mat4_from_columns(hv_widen(instance->axes[0]), hv_widen(instance->axes[1]),
                                   hv_widen(instance->axes[2]), hv_widen(instance->origin));
}

/* spans.c */

/* Gives each part of a view that has ended spans of its own, and fills ctx->scratch with the index
 * of each part's first one, under helve_id_child(control, part). Returns false if memory ran out.
 */
bool hv_index_parts(helve_context *ctx, hv_view *view);

#endif
