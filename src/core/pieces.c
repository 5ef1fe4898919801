#include "core/pieces.h"

#include "core/meshes.h"
#include "core/sort.h"

/* A whole number of triangles' corners. */
#define RECORDS_PER_PIECE 12

/* Covers the rounding of the records' floats. */
#define SLACK_PX 0.05

/* Where a shape that crosses the plane of the camera may appear. */
#define EVERYWHERE_PX 1e30

#define PLACE_BITS 15

/* Cutting */

typedef struct cutter {
    const hv_view *view;
    helve_camera camera; /* at the origin, as the records are relative to it */
    helve_bounds box;
} cutter;

static void include(cutter *c, helve_vec3 position, uint32_t paint) {
    const helve_paint *paints = c->view->paints.items;
    const double depth = helve_camera_depth(&c->camera, position);
    double half_px = paints[paint & HELVE_LINE_PAINT_MASK].size_px / 2 + SLACK_PX;
    helve_vec2 at = {0, 0};
    half_px = helve_camera_project(&c->camera, position, &at) ? half_px : EVERYWHERE_PX;
    c->box = helve_bounds_add_point(c->box, helve_v3(at.x - half_px, at.y - half_px, depth));
    c->box = helve_bounds_add_point(c->box, helve_v3(at.x + half_px, at.y + half_px, depth));
}

static void include_instance(cutter *c, const helve_context *ctx,
                             const helve_instance_record *instance) {
    const helve_mesh_record *mesh = hv_mesh_at(ctx, instance->mesh);
    const helve_mat4 matrix = hv_instance_matrix(instance);
    for (unsigned i = 0; i < 8; i++) {
        include(c, helve_transform_point(&matrix, hv_mesh_corner(mesh, i)), instance->paint);
    }
}

static helve_bounds box_of(const helve_context *ctx, const hv_view *view, const hv_span *span) {
    cutter c = {view, *hv_layer_camera(view, span->layer), helve_bounds_empty()};
    c.camera.eye = helve_v3(0, 0, 0);
    const void *records = hv_shelf_of(view, span)->items;
    for (uint32_t i = span->first; i < span->end; i++) {
        if (hv_kind_of(span) == HV_POINTS) {
            const helve_point_record *point = (const helve_point_record *)records + i;
            include(&c, hv_widen(point->position), point->paint);
        } else if (hv_kind_of(span) == HV_LINES) {
            const helve_line_record *line = (const helve_line_record *)records + i;
            include(&c, hv_widen(line->from), line->paint);
            include(&c, hv_widen(line->to), line->paint);
        } else if (hv_kind_of(span) == HV_INSTANCES) {
            include_instance(&c, ctx, (const helve_instance_record *)records + i);
        } else {
            const helve_vertex_record *corner = (const helve_vertex_record *)records + i;
            include(&c, hv_widen(corner->position), corner->paint);
        }
    }
    return c.box;
}

/* Morton order: the bits of x and y in turn. */
static uint32_t place_of(helve_rect viewport, helve_bounds box) {
    const helve_vec3 middle = helve_lerp(box.min, box.max, 0.5);
    const double side = hv_max(viewport.width, viewport.height);
    const double last = (1U << PLACE_BITS) - 1;
    const uint32_t x = (uint32_t)(last * helve_clamp((middle.x - viewport.x) / side, 0, 1));
    const uint32_t y = (uint32_t)(last * helve_clamp((middle.y - viewport.y) / side, 0, 1));
    uint32_t place = 0;
    for (unsigned bit = 0; bit < PLACE_BITS; bit++) {
        place |= (x >> bit & 1U) << 2 * bit | (y >> bit & 1U) << (2 * bit + 1);
    }
    return place;
}

static bool add_piece(helve_context *ctx, hv_pieces *pieces, const hv_span *span, uint32_t order,
                      helve_bounds box) {
    const uint32_t *first = hv_map_find(&ctx->scratch, helve_id_child(span->control, span->part));
    hv_piece *piece = hv_add(ctx, &pieces->by_part, 1, sizeof *piece);
    if (piece) {
        *piece = (hv_piece){*span,
                            {box, span->radius_px, span->priority, order},
                            first ? *first : order,
                            place_of(pieces->view->given.viewport_px, box)};
    }
    return piece != NULL;
}

static bool cut_span(helve_context *ctx, hv_pieces *pieces, uint32_t order) {
    const hv_span *whole = (const hv_span *)pieces->view->spans.items + order;
    for (hv_span span = *whole; span.first < whole->end; span.first = span.end) {
        const uint32_t left = whole->end - span.first;
        span.end = span.first + (left < RECORDS_PER_PIECE ? left : RECORDS_PER_PIECE);
        if (!add_piece(ctx, pieces, &span, order, box_of(ctx, pieces->view, &span))) {
            return false;
        }
    }
    return true;
}

/* Measured distances are ordered after the spans, and hold for the pixel that they were made at. */
static bool cut_view(helve_context *ctx, hv_pieces *pieces) {
    const hv_view *view = pieces->view;
    bool fits = true;
    for (uint32_t i = 0; fits && i < view->spans.count; i++) {
        fits = cut_span(ctx, pieces, i);
    }
    for (uint32_t i = 0; fits && i < view->measured.count; i++) {
        const hv_measured *measured = (const hv_measured *)view->measured.items + i;
        const helve_vec3 at = {measured->pointer_px.x, measured->pointer_px.y, 0};
        fits =
            add_piece(ctx, pieces, &measured->span, view->spans.count + i, (helve_bounds){at, at});
    }
    return fits;
}

/* The tree */

static bool is_of_earlier_part(const void *a, const void *b) {
    return ((const hv_piece *)a)->first_span < ((const hv_piece *)b)->first_span;
}

static bool has_earlier_place(const void *a, const void *b) {
    return (*(const hv_piece *const *)a)->place < (*(const hv_piece *const *)b)->place;
}

/* Past the branches come the leaves. */
static const hv_piece *leaf_at(const hv_pieces *pieces, size_t node) {
    return ((const hv_piece **)pieces->by_place.items)[node - pieces->branches.count];
}

static const hv_summary *summary_at(const hv_pieces *pieces, size_t node) {
    return node < pieces->branches.count ? (const hv_summary *)pieces->branches.items + node
                                         : &leaf_at(pieces, node)->summary;
}

bool hv_make_pieces(helve_context *ctx, hv_view *view, hv_pieces *pieces) {
    *pieces = (hv_pieces){.ctx = ctx, .view = view};
    if (!hv_index_parts(ctx, view) || !cut_view(ctx, pieces)) {
        return false;
    }
    const size_t count = pieces->by_part.count;
    const hv_piece **leaves = hv_add(ctx, &pieces->by_place, count, sizeof(const hv_piece *));
    hv_summary *branches = leaves ? hv_add(ctx, &pieces->branches, count, sizeof *branches) : NULL;
    if (!branches ||
        !hv_sort(ctx, pieces->by_part.items, count, sizeof(hv_piece), is_of_earlier_part)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        leaves[i] = (const hv_piece *)pieces->by_part.items + i;
    }
    if (!hv_sort(ctx, leaves, count, sizeof(const hv_piece *), has_earlier_place)) {
        return false;
    }
    for (size_t node = count; node-- > 1;) {
        const hv_summary *a = summary_at(pieces, 2 * node);
        const hv_summary *b = summary_at(pieces, 2 * node + 1);
        branches[node] = (hv_summary){
            helve_bounds_add_point(helve_bounds_add_point(a->box, b->box.min), b->box.max),
            hv_max(a->reach_px, b->reach_px), a->priority > b->priority ? a->priority : b->priority,
            a->order < b->order ? a->order : b->order};
    }
    return true;
}

void hv_free_pieces(helve_context *ctx, hv_pieces *pieces) {
    hv_free_array(&ctx->allocator, &pieces->by_part);
    hv_free_array(&ctx->allocator, &pieces->by_place);
    hv_free_array(&ctx->allocator, &pieces->branches);
}

/* Picking */

typedef struct contest {
    const hv_pieces *pieces;
    helve_pointer pointer;
    hv_search search;
    int probed_layer;
    const hv_piece *own; /* the part's best piece, and its hit */
    helve_hit hit;
} contest;

static double least_distance_px(const contest *c, const hv_summary *summary) {
    const helve_vec2 at = c->pointer.position_px;
    const helve_bounds *box = &summary->box;
    return helve_vec2_length(helve_v2(at.x - helve_clamp(at.x, box->min.x, box->max.x),
                                      at.y - helve_clamp(at.y, box->min.y, box->max.y)));
}

static bool measure(contest *c, const hv_piece *piece, helve_hit *hit) {
    hv_search *search = &c->search;
    const uint32_t span_count = search->view->spans.count;
    search->best_span = NULL;
    if (piece->summary.order >= span_count) {
        hv_search_measured(search, piece->summary.order - span_count, &c->pointer, 0);
    } else {
        if (piece->span.layer != c->probed_layer) {
            c->probed_layer = piece->span.layer;
            search->probe = hv_probe_layer(search->view, piece->span.layer, &c->pointer);
        }
        search->span = &piece->span;
        search->reach_px = piece->span.radius_px;
        hv_search_span(search);
    }
    return hv_hit_of_search(search, &c->pointer, hit);
}

static bool beats_own(const contest *c, const hv_piece *piece, const helve_hit *hit) {
    const hv_rank own = hv_rank_of_hit(&c->hit);
    return piece->summary.order < c->own->summary.order
               ? hv_judge(own, hv_rank_of_hit(hit)) != HELVE_VERDICT_WINS
               : hv_judge(hv_rank_of_hit(hit), own) == HELVE_VERDICT_WINS;
}

static bool may_beat_own(const contest *c, const hv_summary *summary) {
    const double distance_px = least_distance_px(c, summary);
    return summary->priority >= c->hit.priority && distance_px <= summary->reach_px &&
           (summary->priority > c->hit.priority || distance_px <= c->hit.distance_px + HV_TIE_PX);
}

static bool is_stronger(const hv_summary *a, const hv_summary *b) {
    return a->priority != b->priority     ? a->priority > b->priority
           : a->box.min.z != b->box.min.z ? a->box.min.z < b->box.min.z
                                          : a->order < b->order;
}

/* The stronger branch goes first, so that in a crowd the first rival usually decides. */
static bool is_beaten(contest *c, size_t node) {
    const hv_pieces *pieces = c->pieces;
    if (!may_beat_own(c, summary_at(pieces, node))) {
        return false;
    }
    if (node >= pieces->branches.count) {
        const hv_piece *rival = leaf_at(pieces, node);
        helve_hit hit;
        return rival->first_span != c->own->first_span && measure(c, rival, &hit) &&
               beats_own(c, rival, &hit);
    }
    const size_t first =
        2 * node + is_stronger(summary_at(pieces, 2 * node + 1), summary_at(pieces, 2 * node));
    return is_beaten(c, first) || is_beaten(c, first ^ 1U);
}

bool hv_part_wins(const hv_pieces *pieces, const hv_piece *own, size_t count, helve_vec2 pointer_px,
                  helve_hit *hit) {
    if (!hv_contains(pieces->view->given.viewport_px, pointer_px)) {
        return false;
    }
    contest c = {pieces, .pointer.position_px = pointer_px,
                 .search = {.ctx = pieces->ctx, .view = pieces->view}, .probed_layer = -1};
    for (const hv_piece *piece = own; piece < own + count; piece++) {
        if (least_distance_px(&c, &piece->summary) <= piece->summary.reach_px &&
            measure(&c, piece, hit) && (!c.own || beats_own(&c, piece, hit))) {
            c.own = piece;
            c.hit = *hit;
        }
    }
    *hit = c.hit;
    return c.own && !is_beaten(&c, 1);
}
