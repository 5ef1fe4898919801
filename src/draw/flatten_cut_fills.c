/* The triangles of fills and points lose one convex region after another. */
#include "flatten_cut.h"

enum {
    MOST_FRAGMENT_CORNERS = 16,
    STEPS_TO_SPLIT = 32
};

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
    double distances[MOST_FRAGMENT_CORNERS] = {0};
    for (int side = 0; side < 4; side++) {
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
        const uint32_t last = hv_flat_mix_vertices(flattener, t->indices, (float)c->u, (float)c->v);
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
            may_hide(occluders[i], box) ? hv_flat_covers_of(flattener, occluders[i]) : NULL;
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

void hv_flat_output_cut_patch(helve_flattener *flattener, const flat_piece *piece,
                              flat_occluder *const *occluders, uint32_t count) {
    for (uint32_t first = 0; first < piece->patch.count; first += 3) {
        const cut_triangle t = {piece, indices_of(flattener, piece) + first};
        uint32_t *out = output_cut_triangle(flattener, &t, occluders, count)
                            ? NULL
                            : flat_output(flattener, piece->patch.texture, 3);
        if (out) {
            memcpy(out, t.indices, 3 * sizeof *out);
        }
    }
}

bool hv_flat_patch_is_nearer(helve_flattener *flattener, const flat_piece *piece,
                             const flat_box *box, double z) {
    flattener->steps_left -= piece->patch.solid_count / 3;
    for (uint32_t first = 0; first < piece->patch.solid_count; first += 3) {
        flat_spot p[3];
        helve_vec3 plane;
        const flat_box own = take_corners(flattener, indices_of(flattener, piece) + first, p);
        if (own.min.z < z && hv_flat_find_plane(p, &plane) != 0 && least_in_box(plane, box) < z) {
            return true;
        }
    }
    return false;
}
