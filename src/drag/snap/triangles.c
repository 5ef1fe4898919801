/* Finds the edges, corners and centres of a surface of triangles.
 *
 * Only the triangles near the pointer are looked at. That is enough: all triangles that share a
 * side or a vertex within reach are within reach themselves. */
#include "core/ids.h"
#include "drag/snap/features.h"
#include "math/options.h"

#include <string.h>

/* Of 25 degrees: a prism of 14 sides has edges, and one of 15 is round. */
#define CREASE_COSINE 0.9063

/* Two creases are one line, or two triangles a rectangle, if they miss by less than this part. */
#define STRAIGHT 1e-3

typedef struct side {
    helve_vec3 from, to;
    helve_vec3 opposite[2]; /* the third corners of the first two triangles */
    uint32_t users;
} side;

typedef struct mesh_vertex {
    helve_vec3 position;
    helve_vec3 pull; /* the sum of the directions of its creases */
    uint32_t creases;
} mesh_vertex;

static uint64_t place_key(helve_vec3 point) {
    const double numbers[3] = {point.x + 0, point.y + 0, point.z + 0}; /* with no minus zero */
    uint64_t key = HV_EMPTY_HASH;
    for (int i = 0; i < 3; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        key = hv_scramble(key ^ bits);
    }
    return key;
}

static uint64_t side_key(helve_vec3 a, helve_vec3 b) {
    return place_key(a) + place_key(b);
}

/* The item of a key, which is zeroed if it is new. NULL if memory ran out. */
static void *item_of_key(helve_context *ctx, hv_map *map, hv_array *items, uint64_t key,
                         size_t size) {
    const bool has_room = hv_reserve(&ctx->allocator, items, 1, size);
    const uint32_t *index = has_room ? hv_map_add(&ctx->allocator, map, key, items->count) : NULL;
    if (!index) {
        hv_out_of_memory(ctx);
        return NULL;
    }
    void *item = (char *)items->items + *index * size;
    if (*index == items->count) {
        items->count++;
        memset(item, 0, size);
    }
    return item;
}

static void begin_surface(helve_features *f) {
    /* Clearing a map visits all its slots, and most objects add nothing to it. */
    if (f->sides.count > 0) {
        f->sides.count = f->vertices.count = 0;
        hv_map_clear(&f->side_by_ends);
        hv_map_clear(&f->vertex_by_place);
    }
}

static void add_triangle(helve_features *f, const helve_vec3 corners[3]) {
    if (!helve_is_finite(corners[0]) || !helve_is_finite(corners[1]) ||
        !helve_is_finite(corners[2])) {
        hv_skip_offer(f, HELVE_ERROR_NOT_FINITE, NULL);
        return;
    }
    const helve_vec3 normal = helve_normalize(
        helve_cross(helve_sub(corners[1], corners[0]), helve_sub(corners[2], corners[0])));
    if (helve_is_zero(normal) || !hv_add_face(f, corners, 3, normal)) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        const helve_vec3 from = corners[i];
        const helve_vec3 to = corners[(i + 1) % 3];
        side *shared =
            item_of_key(f->ctx, &f->side_by_ends, &f->sides, side_key(from, to), sizeof *shared);
        if (shared) {
            shared->from = from;
            shared->to = to;
            shared->opposite[shared->users++ > 0] = corners[(i + 2) % 3];
        }
    }
}

/* 1 where the two triangles lie flat, whichever way they are wound. */
static double flatness(const side *s) {
    const helve_vec3 span = helve_sub(s->to, s->from);
    return -helve_dot(helve_normalize(helve_cross(span, helve_sub(s->opposite[0], s->from))),
                      helve_normalize(helve_cross(span, helve_sub(s->opposite[1], s->from))));
}

static bool is_crease(const side *s) {
    return s->users != 2 || flatness(s) < CREASE_COSINE;
}

static bool is_smooth_between(const helve_features *f, helve_vec3 a, helve_vec3 b) {
    const uint32_t *index = hv_map_find(&f->side_by_ends, side_key(a, b));
    return index && !is_crease((const side *)f->sides.items + *index);
}

/* Both diagonals of a rectangle have one middle and one length. A facet of a round surface is no
 * face of its own. */
static bool is_diagonal(const helve_features *f, const side *s) {
    const double length = helve_length(helve_sub(s->to, s->from));
    const helve_vec3 mismatch =
        helve_add(helve_sub(s->opposite[0], s->from), helve_sub(s->opposite[1], s->to));
    bool is_one =
        helve_length(mismatch) < STRAIGHT * length &&
        fabs(helve_length(helve_sub(s->opposite[1], s->opposite[0])) - length) < STRAIGHT * length;
    for (int i = 0; is_one && i < 4; i++) {
        is_one = !is_smooth_between(f, i < 2 ? s->from : s->to, s->opposite[i % 2]);
    }
    return is_one;
}

static void note_crease_end(helve_features *f, helve_vec3 end, helve_vec3 other) {
    mesh_vertex *v =
        hv_pointer_distance_px(f, end) <= f->reach_px
            ? item_of_key(f->ctx, &f->vertex_by_place, &f->vertices, place_key(end), sizeof *v)
            : NULL;
    if (v) {
        *v = (mesh_vertex){end, helve_add(v->pull, helve_normalize(helve_sub(other, end))),
                           v->creases + 1};
    }
}

static void end_surface(helve_features *f) {
    const side *sides = f->sides.items;
    for (uint32_t i = 0; i < f->sides.count; i++) {
        const side *s = &sides[i];
        if (is_crease(s)) {
            hv_add_edge(f, (hv_edge){.type = HV_SEGMENT, .from = s->from, .to = s->to});
            note_crease_end(f, s->from, s->to);
            note_crease_end(f, s->to, s->from);
        } else if (is_diagonal(f, s)) {
            const helve_vec3 middle = helve_add(helve_mul(s->from, 0.5), helve_mul(s->to, 0.5));
            hv_add_candidate(f, HELVE_SNAP_CENTRE, middle, NULL);
        }
    }
    const mesh_vertex *vertices = f->vertices.items;
    for (uint32_t i = 0; i < f->vertices.count; i++) {
        if (vertices[i].creases != 2 || helve_length(vertices[i].pull) > STRAIGHT) {
            helve_offer_point(f, vertices[i].position);
        }
    }
}

void helve_offer_triangles(helve_features *features, const helve_vec3 *corners, size_t count) {
    if (count % 3 != 0 || (!corners && count > 0)) {
        hv_skip_offer(features, HELVE_ERROR_INVALID_ARGUMENT,
                      "The corners of offered triangles are NULL, or do not come in threes.");
        return;
    }
    begin_surface(features);
    for (size_t i = 0; i < count; i += 3) {
        add_triangle(features, corners + i);
    }
    end_surface(features);
}

void helve_offer_mesh(helve_features *features, const helve_mesh_options *mesh,
                      const helve_mat4 *transform) {
    const bool is_readable = mesh && HV_AGREES(mesh) && mesh->positions;
    const uint32_t size = is_readable && mesh->lines ? 2 : 3;
    const uint32_t count = !is_readable    ? 0
                           : mesh->indices ? mesh->index_count
                                           : mesh->vertex_count;
    bool is_sound = is_readable && count % size == 0;
    helve_vec3 corners[3] = {{0}};
    begin_surface(features);
    for (uint32_t i = 0; is_sound && i < count; i++) {
        const uint32_t index = mesh->indices ? mesh->indices[i] : i;
        is_sound = index < mesh->vertex_count;
        if (is_sound) {
            const helve_vec3 own = helve_vec3_from_floats(mesh->positions + 3 * (size_t)index);
            corners[i % size] = transform ? helve_transform_point(transform, own) : own;
        }
        if (is_sound && i % size == size - 1 && mesh->lines) {
            helve_offer_segment(features, corners[0], corners[1]);
        } else if (is_sound && i % size == size - 1) {
            add_triangle(features, corners);
        }
    }
    end_surface(features);
    if (!is_sound) {
        hv_skip_offer(features, HELVE_ERROR_INVALID_ARGUMENT,
                      "An offered mesh has no positions, an index past its vertices, or a last "
                      "line or triangle that is not whole.");
    }
}
