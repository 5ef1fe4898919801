/* Lists a view's parts, and finds a pixel at which each can be grabbed. */
#include "core/instance.h"
#include "core/pieces.h"
#include "core/views.h"

/* The most places tried on one run of records, or on one mesh; and the most runs of one part. */
#define SAMPLES 24

/* Failing a place on the shape, places this part of the pick radius beside it are tried. */
#define BESIDE 0.75

/* A place is as good as can be if the part is also picked this far from it on every side. */
#define CLEARANCE_PX 5
#define DIRECTIONS 8

typedef struct survey {
    helve_context *ctx;
    const hv_view *view;
    const hv_pieces *pieces;
    const hv_piece *own; /* the part's */
    size_t own_count;
    const hv_span *span;
    double beside_px; /* zero in the first round */
    int best_score;
    helve_hit best;
} survey;

static helve_vec2 around(helve_vec2 centre, int direction, double distance) {
    const double angle = 2 * HELVE_PI * direction / DIRECTIONS;
    return helve_vec2_add(centre, helve_v2(distance * cos(angle), distance * sin(angle)));
}

static bool grabs(const survey *s, helve_vec2 pointer_px, helve_hit *hit) {
    return hv_part_wins(s->pieces, s->own, s->own_count, pointer_px, hit);
}

static bool is_done(const survey *s) {
    return s->best_score > DIRECTIONS;
}

static void try_pixel(survey *s, helve_vec2 pointer_px) {
    helve_hit hit;
    if (is_done(s) || !grabs(s, pointer_px, &hit)) {
        return;
    }
    int score = 1;
    for (int i = 0; i < DIRECTIONS; i++) {
        helve_hit neighbour;
        score += grabs(s, around(pointer_px, i, CLEARANCE_PX), &neighbour);
    }
    if (score > s->best_score) {
        s->best_score = score;
        s->best = hit;
    }
}

static void try_position(survey *s, helve_vec3 position) {
    helve_camera camera = *hv_layer_camera(s->view, s->span->layer);
    camera.eye = helve_v3(0, 0, 0); /* the records are relative to it already */
    helve_vec2 pointer_px;
    if (is_done(s) || !helve_camera_project(&camera, position, &pointer_px)) {
        return;
    }
    for (int i = 0; i < (s->beside_px > 0 ? DIRECTIONS : 1); i++) {
        try_pixel(s, around(pointer_px, i, s->beside_px));
    }
}

/* The index of sample `number` among `count` things, starting in the middle. */
static uint32_t sample(uint32_t number, uint32_t count) {
    const uint64_t samples = count < SAMPLES ? count : SAMPLES;
    return (uint32_t)((number + samples / 2) % samples * count / samples);
}

/* One of `count` lines; the fewer they are, the more places on each. */
static void try_line(survey *s, helve_vec3 from, helve_vec3 to, uint32_t count) {
    const uint32_t stops = count < SAMPLES ? SAMPLES / count : 1;
    for (uint32_t stop = 0; stop < stops; stop++) {
        try_position(s, helve_lerp(from, to, (sample(stop, stops) + 0.5) / stops));
    }
}

static void try_triangle(survey *s, const helve_vec3 corners[3]) {
    const helve_vec3 centre =
        helve_mul(helve_add(helve_add(corners[0], corners[1]), corners[2]), 1.0 / 3);
    try_position(s, centre);
    for (int i = 0; i < 3; i++) {
        try_position(s, helve_lerp(centre, corners[i], 0.6));
    }
}

static void try_instance(survey *s, const helve_instance_record *instance) {
    const hv_elements elements = hv_elements_of(s->ctx, instance);
    const helve_mesh_record *mesh = elements.mesh;
    if (elements.corners == 3) {
        try_position(
            s, helve_transform_point(&elements.matrix,
                                     helve_lerp(hv_widen(mesh->min), hv_widen(mesh->max), 0.5)));
    }
    for (uint32_t i = 0; i < elements.count && i < SAMPLES; i++) {
        helve_vec3 corners[3];
        hv_get_element(&elements, sample(i, elements.count), corners);
        if (elements.corners == 3) {
            try_triangle(s, corners);
        } else {
            try_line(s, corners[0], corners[1], elements.count);
        }
    }
}

static void try_span(survey *s) {
    const hv_span *span = s->span;
    const void *records = hv_shelf_of(s->view, span)->items;
    const hv_kind kind = hv_kind_of(span);
    const uint32_t count = (span->end - span->first) / hv_stride_of(kind);
    for (uint32_t i = 0; i < count && i < SAMPLES; i++) {
        const uint32_t index = span->first + hv_stride_of(kind) * sample(i, count);
        if (kind == HV_POINTS) {
            try_position(s, hv_widen(((const helve_point_record *)records)[index].position));
        } else if (kind == HV_LINES) {
            const helve_line_record *line = (const helve_line_record *)records + index;
            try_line(s, hv_widen(line->from), hv_widen(line->to), count);
        } else if (kind == HV_INSTANCES) {
            try_instance(s, (const helve_instance_record *)records + index);
        } else {
            const helve_vertex_record *first = (const helve_vertex_record *)records + index;
            try_triangle(s, (const helve_vec3[]){hv_widen(first[0].position),
                                                 hv_widen(first[1].position),
                                                 hv_widen(first[2].position)});
        }
    }
}

/* Tries the spans that the part's pieces were cut from, or some from all over them. Lines come
 * last, as the places on a shape that are the least easy to hit. */
static void try_part(survey *s, int round) {
    const hv_span *spans = s->view->spans.items;
    const size_t stride = s->own_count / SAMPLES + 1;
    s->span = NULL;
    for (int lines = 0; lines < 2; lines++) {
        for (size_t i = 0; i < s->own_count && !is_done(s); i += stride) {
            const uint32_t order = s->own[i].summary.order;
            if (order < s->view->spans.count && s->span != &spans[order] &&
                (hv_kind_of(&spans[order]) == HV_LINES) == lines) {
                s->span = &spans[order];
                s->beside_px = round * BESIDE * s->span->radius_px;
                try_span(s);
            }
        }
    }
}

static size_t list_parts(helve_context *ctx, const hv_pieces *pieces, helve_hit *hits,
                         size_t capacity) {
    size_t count = 0;
    const hv_piece *end = (const hv_piece *)pieces->by_part.items + pieces->by_part.count;
    for (const hv_piece *own = pieces->by_part.items; own < end;) {
        survey s = {.ctx = ctx, .view = pieces->view, .pieces = pieces, .own = own};
        for (; own < end && own->first_span == s.own->first_span; own++) {
            s.own_count++;
        }
        for (int round = 0; round < 2 && s.best_score == 0; round++) {
            try_part(&s, round);
        }
        if (s.best_score > 0 && count++ < capacity) {
            hits[count - 1] = s.best;
        }
    }
    return count;
}

size_t helve_list_parts(helve_context *ctx, helve_id view, helve_hit *hits, size_t capacity) {
    hv_view *found = hv_find_view(ctx, view);
    if (!found || found == ctx->view || found->spans.count == 0) {
        return 0;
    }
    hv_pieces pieces;
    const size_t count =
        hv_make_pieces(ctx, found, &pieces) ? list_parts(ctx, &pieces, hits, capacity) : 0;
    hv_free_pieces(ctx, &pieces);
    return count;
}
