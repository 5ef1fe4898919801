#include "flatten_cut.h"

/* A line or a point on a slanted surface keeps its width, up to this radius. */
static const double WIDEST_KEPT_PX = 4;

/* What is smaller is dropped: the length of a line, and twice the area of a fragment. */
static const double SHORTEST_RUN_PX = 0.05;
static const double SLIVER_AREA = 1e-3;

enum {
    MOST_FRAGMENT_CORNERS = 16,
    STEPS_TO_SPLIT = 32
};

/* An opaque triangle. Each helve_vec3 is a function of the screen: x * x_px + y * y_px + z. */
typedef struct flat_cover {
    flat_box box;
    helve_vec3 sides[3]; /* positive inside */
    helve_vec3 plane;    /* its z */
    double pixel_z;
    double slope; /* how much its z changes over a pixel, at most */
    uint32_t shape;
} flat_cover;

/* How far behind a cover something must be to be hidden: so many pixels, and as far as the cover
 * recedes over so many. */
typedef struct cover_bias {
    double pull_px, slope_px;
} cover_bias;

static inline double value_at(helve_vec3 function, double x, double y) {
    return function.x * x + function.y * y + function.z;
}

/* Two triangles get exact opposites for the side that they share. */
static helve_vec3 side_through(flat_spot a, flat_spot b, double sign) {
    return helve_mul(
        helve_v3((double)a.y - b.y, (double)b.x - a.x, (double)a.x * b.y - (double)a.y * b.x),
        sign);
}

/* Returns twice the signed area; or zero, and no plane, for a sliver. */
static double plane_through(const flat_spot p[3], helve_vec3 *plane) {
    const helve_vec3 first = helve_v3(p[0].x, p[0].y, p[0].z);
    const helve_vec3 normal = helve_cross(helve_sub(helve_v3(p[1].x, p[1].y, p[1].z), first),
                                          helve_sub(helve_v3(p[2].x, p[2].y, p[2].z), first));
    if (fabs(normal.z) < SLIVER_AREA * SLIVER_AREA) {
        return 0;
    }
    const double x = -normal.x / normal.z;
    const double y = -normal.y / normal.z;
    *plane = helve_v3(x, y, first.z - x * first.x - y * first.y);
    return normal.z;
}

static const uint32_t *indices_of(const helve_flattener *flattener, const flat_piece *piece) {
    return (const uint32_t *)flattener->arrays.piece_indices.items + piece->patch.first;
}

static flat_box take_corners(const helve_flattener *flattener, const uint32_t indices[3],
                             flat_spot corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = flat_spot_at(flattener, indices[i]);
    }
    flat_box box = {corners[0], corners[0]};
    flat_include(&box, &corners[1]);
    flat_include(&box, &corners[2]);
    return box;
}

static void make_covers(helve_flattener *flattener, flat_occluder *occluder) {
    hv_array *covers = &flattener->arrays.covers;
    const uint32_t corner_count = occluder->piece->patch.solid_count;
    const uint32_t *indices = indices_of(flattener, occluder->piece);
    occluder->first_cover = covers->count;
    if (!flat_reserve(flattener, covers, corner_count / 3, sizeof(flat_cover))) {
        return;
    }
    for (uint32_t first = 0; first < corner_count; first += 3) {
        flat_cover *cover = (flat_cover *)covers->items + covers->count;
        flat_spot p[3];
        cover->box = take_corners(flattener, indices + first, p);
        const double area = plane_through(p, &cover->plane);
        if (area != 0) {
            for (int i = 0; i < 3; i++) {
                cover->sides[i] = side_through(p[i], p[(i + 1) % 3], copysign(1, area));
            }
            cover->pixel_z = flat_pixel_z(flattener, p[0].z);
            cover->slope = helve_vec2_length(helve_v2(cover->plane.x, cover->plane.y));
            cover->box.max.z = FLT_MAX; /* it hides all that is behind it */
            cover->shape = occluder->piece->patch.shape;
            covers->count++;
        }
    }
    occluder->cover_count = covers->count - occluder->first_cover;
}

static const flat_cover *covers_of(helve_flattener *flattener, flat_occluder *occluder) {
    if (occluder->first_cover == NO_VERTEX) {
        make_covers(flattener, occluder);
    }
    flattener->steps_left -= occluder->cover_count;
    return occluder->cover_count > 0
               ? (const flat_cover *)flattener->arrays.covers.items + occluder->first_cover
               : NULL;
}

static bool may_hide(const flat_occluder *occluder, const flat_box *box) {
    flat_box shadow = occluder->piece->box;
    shadow.max.z = FLT_MAX;
    return flat_boxes_meet(&shadow, box);
}

/* The z past which the cover hides things. */
static helve_vec3 hiding_plane(const flat_cover *cover, cover_bias bias) {
    helve_vec3 plane = cover->plane;
    plane.z += bias.pull_px * cover->pixel_z +
               bias.slope_px * hv_min(cover->slope, FLAT_STEEPEST * cover->pixel_z);
    return plane;
}

static cover_bias stroke_bias(const flat_piece *piece) {
    return (cover_bias){FLAT_STROKE_PULL, hv_min(piece->radius_px + 0.5, WIDEST_KEPT_PX)};
}

static float mix_floats(float a, float b, float c, float u, float v) {
    return a * (1 - u - v) + b * u + c * v;
}

/* Adds the vertex that lies `u` of the way to the second one, and `v` of the way to the third. */
static uint32_t mix_vertices(helve_flattener *flattener, const uint32_t indices[3], float u,
                             float v) {
    const helve_flat_vertex *a = flat_vertex_at(flattener, indices[0]);
    const helve_flat_vertex *b = flat_vertex_at(flattener, indices[1]);
    const helve_flat_vertex *c = flat_vertex_at(flattener, indices[2]);
    const uint32_t index = flattener->arrays.vertices.count++;
    helve_flat_vertex *mixed = flat_vertex_at(flattener, index);
    float *depths = flattener->arrays.depths.items;
    depths[index] = mix_floats(depths[indices[0]], depths[indices[1]], depths[indices[2]], u, v);
    for (int i = 0; i < 2; i++) {
        mixed->position_px[i] =
            mix_floats(a->position_px[i], b->position_px[i], c->position_px[i], u, v);
        mixed->uv[i] = mix_floats(a->uv[i], b->uv[i], c->uv[i], u, v);
    }
    for (int i = 0; i < 4; i++) {
        const float code = mix_floats(a->srgb[i], b->srgb[i], c->srgb[i], u, v);
        mixed->srgb[i] = (uint8_t)helve_clamp(code + 0.5, 0, 255);
    }
    const hv_wide colors[3] = {hv_wide_load(&a->color), hv_wide_load(&b->color),
                               hv_wide_load(&c->color)};
    hv_wide_store(&mixed->color, 0,
                  hv_wide_mix(colors, hv_wide_all(1 - u - v), hv_wide_all(u), hv_wide_all(v)));
    mixed->buffer_depth = flattener->buffer_offset + flattener->buffer_scale * depths[index];
    mixed->hidden_opacity = a->hidden_opacity;
    return index;
}

/* ---- Strokes are cut along their middle. ---- */

static uint32_t section_of(const flat_strip *strip, uint32_t i) {
    return i < strip->segment_count ? strip->first + i * strip->lanes : strip->last;
}

static flat_spot middle_of_section(const helve_flattener *flattener, const flat_strip *strip,
                                   uint32_t i) {
    const flat_spot left = flat_spot_at(flattener, section_of(strip, i));
    const flat_spot right = flat_spot_at(flattener, section_of(strip, i) + strip->lanes - 1);
    return (flat_spot){(left.x + right.x) / 2, (left.y + right.y) / 2, left.z, left.z};
}

/* Narrows the span to where a function with those values at its ends is not negative. */
static inline bool keep_positive(double at_start, double at_end, double span[2]) {
    if (at_start < 0) {
        span[0] = at_end < 0 ? 1 : hv_max(span[0], at_start / (at_start - at_end));
    } else if (at_end < 0) {
        span[1] = hv_min(span[1], at_start / (at_start - at_end));
    }
    return span[0] < span[1];
}

/* Whether the line through two spots passes through a box on the screen. */
static bool line_meets_box(flat_spot a, flat_spot b, const flat_box *box, double margin_px) {
    const helve_vec3 line = side_through(a, b, 1);
    const double width = box->max.x - box->min.x + 2 * margin_px;
    const double height = box->max.y - box->min.y + 2 * margin_px;
    return 2 * fabs(value_at(line, (box->min.x + box->max.x) / 2, (box->min.y + box->max.y) / 2)) <=
           fabs(line.x) * width + fabs(line.y) * height;
}

/* Spans are kept as two fixed-point shares, the start in the upper half. */
static const double WHOLE_SPAN = 0x40000000;

static void find_hidden_spans(helve_flattener *flattener, const flat_spot ends[2], cover_bias bias,
                              flat_occluder *const *occluders, uint32_t count) {
    const flat_spot a = ends[0];
    const flat_spot b = ends[1];
    flat_box box = {a, a};
    flat_include(&box, &b);
    hv_array *spans = &flattener->arrays.scratch;
    spans->count = 0;
    for (uint32_t i = 0; i < count && flattener->steps_left-- > 0; i++) {
        if (!may_hide(occluders[i], &box) || !line_meets_box(a, b, &occluders[i]->piece->box, 0)) {
            continue;
        }
        const flat_cover *covers = covers_of(flattener, occluders[i]);
        for (uint32_t j = 0; covers && j < occluders[i]->cover_count; j++) {
            const helve_vec3 plane = hiding_plane(&covers[j], bias);
            double span[2] = {0, 1};
            bool hides = keep_positive(a.z - value_at(plane, a.x, a.y),
                                       b.z - value_at(plane, b.x, b.y), span);
            for (const helve_vec3 *side = covers[j].sides; hides && side < covers[j].sides + 3;
                 side++) {
                hides = keep_positive(value_at(*side, a.x, a.y), value_at(*side, b.x, b.y), span);
            }
            uint64_t *added = hides ? flat_append(flattener, spans, 1, sizeof *added) : NULL;
            if (added) {
                *added = (uint64_t)(span[0] * WHOLE_SPAN) << 32U | (uint64_t)(span[1] * WHOLE_SPAN);
            }
        }
    }
    hv_flat_sort(flattener, spans);
}

/* The section at a share of segment `i`, for which there must be room. */
static uint32_t section_at(helve_flattener *flattener, const flat_strip *strip, uint32_t i,
                           double share) {
    if (share == 0 || share == 1) {
        return section_of(strip, i + (share == 1));
    }
    const uint32_t first = flattener->arrays.vertices.count;
    for (uint32_t lane = 0; lane < strip->lanes; lane++) {
        const uint32_t from = section_of(strip, i) + lane;
        const uint32_t ends[3] = {from, section_of(strip, i + 1) + lane, from};
        mix_vertices(flattener, ends, (float)share, 0);
    }
    return first;
}

static void output_span(helve_flattener *flattener, const flat_strip *strip, uint32_t i,
                        double start, double end) {
    if (flat_reserve_vertices(flattener, 8)) {
        flat_strip part = {.segment_count = 1,
                           .lanes = strip->lanes,
                           .caps = {strip->caps[0] && i == 0 && start == 0,
                                    strip->caps[1] && i + 1 == strip->segment_count && end == 1}};
        part.first = section_at(flattener, strip, i, start);
        part.last = section_at(flattener, strip, i, end);
        hv_flat_output_strip(flattener, &part);
    }
}

static void output_cut_stroke(helve_flattener *flattener, const flat_piece *piece,
                              flat_occluder *const *occluders, uint32_t count) {
    const flat_strip *strip = &piece->strip;
    const hv_array *spans = &flattener->arrays.scratch;
    flat_spot ends[2] = {{0}, middle_of_section(flattener, strip, 0)};
    for (uint32_t i = 0; i < strip->segment_count; i++) {
        ends[0] = ends[1];
        ends[1] = middle_of_section(flattener, strip, i + 1);
        find_hidden_spans(flattener, ends, stroke_bias(piece), occluders, count);
        const double length_px =
            helve_vec2_length(helve_v2(ends[1].x - ends[0].x, ends[1].y - ends[0].y));
        double shown = 0;
        for (uint32_t j = 0; j < spans->count; j++) {
            const uint64_t span = ((const uint64_t *)spans->items)[j];
            const double start = (uint32_t)(span >> 32U) / WHOLE_SPAN;
            if ((start - shown) * length_px > SHORTEST_RUN_PX) {
                output_span(flattener, strip, i, shown, start);
            }
            shown = hv_max(shown, (uint32_t)span / WHOLE_SPAN);
        }
        if (shown == 0 || (1 - shown) * length_px > SHORTEST_RUN_PX) {
            output_span(flattener, strip, i, shown, 1);
        }
    }
}

/* ---- Triangles lose one convex region after another. ---- */

/* A corner of a fragment, with its shares of the second and third corners of the triangle. */
typedef struct fragment_corner {
    double x, y, z, u, v;
} fragment_corner;

/* A convex part of a triangle, and the range of `candidates` that may still hide some of it. */
typedef struct flat_fragment {
    fragment_corner corners[MOST_FRAGMENT_CORNERS];
    uint32_t count;
    uint32_t first_candidate, end_candidate;
} flat_fragment;

typedef struct cut_triangle {
    const flat_piece *piece;
    const uint32_t *indices;
} cut_triangle;

/* Of fills in one plane, the translucent are in front, and then those submitted later. */
static cover_bias triangle_bias(const cut_triangle *t, const flat_cover *cover) {
    const flat_piece *piece = t->piece;
    const bool is_under = piece->kind == FLAT_OPAQUE && piece->patch.shape < cover->shape;
    return piece->kind == FLAT_POINT
               ? stroke_bias(piece)
               : (cover_bias){is_under ? -FLAT_SHEET_PULL : FLAT_SHEET_PULL, 0};
}

/* Side 3 of a cover is its plane. Returns whether any corner is inside the side. */
static bool measure_corners(const cut_triangle *t, const flat_cover *cover, int side,
                            const flat_fragment *fragment, double insides[]) {
    const helve_vec3 function =
        side < 3 ? cover->sides[side] : helve_mul(hiding_plane(cover, triangle_bias(t, cover)), -1);
    bool any = false;
    for (uint32_t i = 0; i < fragment->count; i++) {
        const fragment_corner *c = &fragment->corners[i];
        insides[i] = value_at(function, c->x, c->y) + (side < 3 ? 0 : c->z);
        any = any || insides[i] > (side < 3 ? SLIVER_AREA * SLIVER_AREA : 0);
    }
    return any;
}

static bool has_area(const flat_fragment *fragment) {
    const fragment_corner *c = fragment->corners;
    double area = 0;
    for (uint32_t i = 2; i < fragment->count; i++) {
        area += (c[i - 1].x - c->x) * (c[i].y - c->y) - (c[i - 1].y - c->y) * (c[i].x - c->x);
    }
    return fabs(area) > SLIVER_AREA;
}

static void add_fragment_corner(flat_fragment *fragment, const fragment_corner *corner) {
    if (fragment->count < MOST_FRAGMENT_CORNERS) {
        fragment->corners[fragment->count++] = *corner;
    }
}

/* Sutherland and Hodgman, "Reentrant polygon clipping", 1974, keeping both parts. */
static void split_fragment(const flat_fragment *whole, const double insides[],
                           flat_fragment *inside, flat_fragment *outside) {
    inside->count = outside->count = 0;
    for (uint32_t i = 0; i < whole->count; i++) {
        const uint32_t next = i + 1 < whole->count ? i + 1 : 0;
        const fragment_corner *a = &whole->corners[i];
        const fragment_corner *b = &whole->corners[next];
        add_fragment_corner(insides[i] > 0 ? inside : outside, a);
        if ((insides[i] > 0) != (insides[next] > 0)) {
            const double t = insides[i] / (insides[i] - insides[next]);
            const fragment_corner crossing = {a->x + (b->x - a->x) * t, a->y + (b->y - a->y) * t,
                                              a->z + (b->z - a->z) * t, a->u + (b->u - a->u) * t,
                                              a->v + (b->v - a->v) * t};
            add_fragment_corner(inside, &crossing);
            add_fragment_corner(outside, &crossing);
        }
    }
}

static void push_fragment(helve_flattener *flattener, const fragment_corner *first,
                          const fragment_corner *others, uint32_t count, uint32_t first_candidate) {
    flat_fragment *pushed = flat_append(flattener, &flattener->arrays.fragments, 1, sizeof *pushed);
    if (pushed) {
        pushed->corners[0] = *first;
        memcpy(pushed->corners + 1, others, (count - 1) * sizeof *others);
        pushed->count = count;
        pushed->first_candidate = first_candidate;
        pushed->end_candidate = flattener->arrays.candidates.count;
    }
}

/* Pushes what the cover leaves of the fragment. Returns false, having pushed nothing, if it hides
 * none of it. A cover adds up to four corners, so a fragment with too many is halved. */
static bool subtract_cover(helve_flattener *flattener, const cut_triangle *t,
                           const flat_cover *cover, const flat_fragment *fragment,
                           uint32_t first_candidate) {
    flat_fragment insides[2];
    flat_fragment outsides[4];
    const flat_fragment *rest = fragment;
    for (int side = 0; side < 4; side++) {
        double distances[MOST_FRAGMENT_CORNERS];
        if (!measure_corners(t, cover, side, rest, distances)) {
            return false;
        }
        split_fragment(rest, distances, &insides[side % 2], &outsides[side]);
        rest = &insides[side % 2];
    }
    if (!has_area(rest)) {
        return false;
    }
    for (const flat_fragment *part = outsides; part < outsides + 4; part++) {
        const uint32_t half = part->count > MOST_FRAGMENT_CORNERS - 4 ? part->count / 2 : 1;
        if (has_area(part)) {
            push_fragment(flattener, part->corners, part->corners + half, part->count - half + 1,
                          first_candidate);
        }
        if (half > 1) {
            push_fragment(flattener, part->corners, part->corners + 1, half + 1, first_candidate);
        }
    }
    return true;
}

static bool may_cover(const cut_triangle *t, const flat_cover *cover,
                      const flat_fragment *fragment) {
    double distances[MOST_FRAGMENT_CORNERS];
    bool may = true;
    for (int side = 0; may && side < 4; side++) {
        may = measure_corners(t, cover, side, fragment, distances);
    }
    return may;
}

/* Lists the fragment's candidates that reach it, and subtracts one from the middle of the list,
 * which tends to part the others evenly. Returns false if none hides any of it. */
static bool cut_fragment(helve_flattener *flattener, const cut_triangle *t,
                         const flat_fragment *fragment) {
    hv_array *list = &flattener->arrays.candidates;
    const uint32_t first = fragment->end_candidate;
    list->count = first;
    if (flattener->steps_left <= 0 ||
        !flat_reserve(flattener, list, first - fragment->first_candidate, sizeof(uint32_t))) {
        return false;
    }
    const flat_cover *covers = flattener->arrays.covers.items;
    uint32_t *candidates = list->items;
    flattener->steps_left -= 2 * (int64_t)(first - fragment->first_candidate);
    for (uint32_t i = fragment->first_candidate; i < first; i++) {
        if (may_cover(t, &covers[candidates[i]], fragment)) {
            candidates[list->count++] = candidates[i];
        }
    }
    while (list->count > first) {
        uint32_t *middle = &candidates[first + (list->count - first) / 2];
        const flat_cover *cover = &covers[*middle];
        *middle = candidates[--list->count];
        flattener->steps_left -= STEPS_TO_SPLIT;
        if (subtract_cover(flattener, t, cover, fragment, first)) {
            return true;
        }
    }
    return false;
}

static void output_fragment(helve_flattener *flattener, const cut_triangle *t,
                            const flat_fragment *fragment) {
    uint32_t *out =
        flat_reserve_vertices(flattener, fragment->count)
            ? flat_output(flattener, t->piece->patch.texture, 3 * ((size_t)fragment->count - 2))
            : NULL;
    const uint32_t first = flattener->arrays.vertices.count;
    for (uint32_t i = 0; out && i < fragment->count; i++) {
        const fragment_corner *c = &fragment->corners[i];
        const uint32_t last = mix_vertices(flattener, t->indices, (float)c->u, (float)c->v);
        flat_vertex_at(flattener, last)->position_px[0] = (float)c->x;
        flat_vertex_at(flattener, last)->position_px[1] = (float)c->y;
        out = i >= 2 ? flat_triangle(out, first, last - 1, last) : out;
    }
}

static void list_candidates(helve_flattener *flattener, const flat_box *box,
                            flat_occluder *const *occluders, uint32_t count) {
    hv_array *list = &flattener->arrays.candidates;
    list->count = 0;
    for (uint32_t i = 0; i < count && flattener->steps_left-- > 0; i++) {
        const flat_cover *covers =
            may_hide(occluders[i], box) ? covers_of(flattener, occluders[i]) : NULL;
        for (uint32_t j = 0; covers && j < occluders[i]->cover_count; j++) {
            uint32_t *added = flat_boxes_meet(&covers[j].box, box)
                                  ? flat_append(flattener, list, 1, sizeof *added)
                                  : NULL;
            if (added) {
                *added = occluders[i]->first_cover + j;
            }
        }
    }
}

/* Returns false, having output nothing, if none of the triangle is hidden. */
static bool output_cut_triangle(helve_flattener *flattener, const cut_triangle *t,
                                flat_occluder *const *occluders, uint32_t count) {
    flat_spot p[3];
    const flat_box box = take_corners(flattener, t->indices, p);
    list_candidates(flattener, &box, occluders, count);
    if (flattener->arrays.candidates.count == 0) {
        return false;
    }
    flat_fragment fragment;
    for (int i = 0; i < 3; i++) {
        fragment.corners[i] = (fragment_corner){p[i].x, p[i].y, p[i].z, i == 1, i == 2};
    }
    fragment.count = 3;
    fragment.first_candidate = 0;
    fragment.end_candidate = flattener->arrays.candidates.count;
    hv_array *pending = &flattener->arrays.fragments;
    pending->count = 0;
    if (!cut_fragment(flattener, t, &fragment)) {
        return false;
    }
    while (pending->count > 0) {
        fragment = ((const flat_fragment *)pending->items)[--pending->count];
        if (!cut_fragment(flattener, t, &fragment)) {
            output_fragment(flattener, t, &fragment);
        }
    }
    return true;
}

static void output_indices(helve_flattener *flattener, helve_texture texture,
                           const uint32_t *indices, uint32_t count) {
    uint32_t *out = flat_output(flattener, texture, count);
    if (out) {
        memcpy(out, indices, count * sizeof *out);
    }
}

void hv_flat_output_whole(helve_flattener *flattener, const flat_piece *piece) {
    if (piece->kind == FLAT_STROKE) {
        hv_flat_output_strip(flattener, &piece->strip);
    } else {
        output_indices(flattener, piece->patch.texture, indices_of(flattener, piece),
                       piece->patch.count);
    }
}

void hv_flat_output_cut(helve_flattener *flattener, const flat_piece *piece,
                        flat_occluder *const *occluders, uint32_t count) {
    if (piece->kind == FLAT_STROKE) {
        output_cut_stroke(flattener, piece, occluders, count);
        return;
    }
    for (uint32_t first = 0; first < piece->patch.count; first += 3) {
        const cut_triangle t = {piece, indices_of(flattener, piece) + first};
        if (!output_cut_triangle(flattener, &t, occluders, count)) {
            output_indices(flattener, piece->patch.texture, t.indices, 3);
        }
    }
}

/* ---- What must wait for an opaque piece. ---- */

static double least_in_box(helve_vec3 function, const flat_box *box) {
    return value_at(function, function.x > 0 ? box->min.x : box->max.x,
                    function.y > 0 ? box->min.y : box->max.y);
}

static bool stroke_may_be_before(const helve_flattener *flattener, const flat_piece *piece,
                                 const flat_box *box, double z) {
    for (uint32_t i = 0; i < piece->strip.segment_count; i++) {
        const flat_spot a = middle_of_section(flattener, &piece->strip, i);
        const flat_spot b = middle_of_section(flattener, &piece->strip, i + 1);
        const double x = b.x - a.x;
        const double y = b.y - a.y;
        const double rate = ((double)b.z - a.z) / (x * x + y * y + SLIVER_AREA);
        const helve_vec3 along = helve_v3(x * rate, y * rate, a.z - (a.x * x + a.y * y) * rate);
        if (hv_min(a.z, b.z) < z && least_in_box(along, box) < z &&
            line_meets_box(a, b, box, piece->radius_px)) {
            return true;
        }
    }
    return false;
}

/* Whether the base of a cone keeps a stroke in front of it (side 1) or behind it (-1). */
static bool is_beyond_base(const helve_flattener *flattener, const flat_piece *piece,
                           const flat_piece *cone, float side) {
    if (piece->kind != FLAT_STROKE || cone->base_side != side) {
        return false;
    }
    const helve_vec3 plane = vec3_of_floats(cone->base);
    const cover_bias bias = stroke_bias(piece);
    const double slack = bias.pull_px * flat_pixel_z(flattener, cone->box.max.sort_z) +
                         bias.slope_px * helve_vec2_length(helve_v2(plane.x, plane.y));
    bool is_beyond = true;
    for (uint32_t i = 0; is_beyond && i <= piece->strip.segment_count; i++) {
        const flat_spot at = middle_of_section(flattener, &piece->strip, i);
        is_beyond = side * (at.z - value_at(plane, at.x, at.y)) < slack;
    }
    return is_beyond;
}

bool hv_flat_may_be_behind(const helve_flattener *flattener, const flat_piece *piece,
                           const flat_piece *opaque) {
    return !is_beyond_base(flattener, piece, opaque, 1);
}

bool hv_flat_may_be_in_front(helve_flattener *flattener, const flat_piece *piece,
                             const flat_piece *opaque) {
    const flat_box *box = &opaque->box;
    const double z = box->max.z + FLAT_STROKE_PULL * flat_pixel_z(flattener, box->max.z);
    if (piece->kind == FLAT_STROKE) {
        flattener->steps_left -= piece->strip.segment_count;
        return !is_beyond_base(flattener, piece, opaque, -1) &&
               stroke_may_be_before(flattener, piece, box, z);
    }
    flattener->steps_left -= piece->patch.solid_count / 3;
    for (uint32_t first = 0; first < piece->patch.solid_count; first += 3) {
        flat_spot p[3];
        helve_vec3 plane;
        const flat_box own = take_corners(flattener, indices_of(flattener, piece) + first, p);
        if (own.min.z < z && plane_through(p, &plane) != 0 && least_in_box(plane, box) < z) {
            return true;
        }
    }
    return false;
}
