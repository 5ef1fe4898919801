/* Finds the neighbours of triangles, so that only the outline of a surface is antialiased. */
#include "flatten.h"

#include <string.h>

/* A mesh is tested for convexity only if it has at most this many vertices times triangles. */
static const double MOST_CONVEXITY_TESTS = 1 << 19;

/* Open addressing over vertex or corner numbers, never more than half full. */
typedef struct index_table {
    uint32_t *slots;
    size_t mask;
} index_table;

static index_table empty_table(helve_flattener *flattener, uint32_t count) {
    size_t size = 16;
    while (size / 2 < count && size <= SIZE_MAX / 8) {
        size *= 2;
    }
    uint32_t *slots = hv_flat_scratch(flattener, size, sizeof *slots);
    return (index_table){slots ? memset(slots, 0xFF, size * sizeof *slots) : NULL, size - 1};
}

/* Multiplicative hashing: Knuth, The Art of Computer Programming, section 6.4. */
static uint64_t mix(uint64_t hash, uint32_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32U;
}

static uint32_t weld(index_table table, const triangle_source *source, uint32_t vertex) {
    const float *position = vertex_position(source, vertex);
    uint64_t hash = 0;
    for (int i = 0; i < 3; i++) {
        const float unsigned_zero = position[i] + 0.0F;
        uint32_t bits = 0;
        memcpy(&bits, &unsigned_zero, sizeof bits);
        hash = mix(hash, bits);
    }
    size_t at = hash & table.mask;
    for (; table.slots[at] != NO_VERTEX; at = (at + 1) & table.mask) {
        const float *other = vertex_position(source, table.slots[at]);
        if (other[0] == position[0] && other[1] == position[1] && other[2] == position[2]) {
            return table.slots[at];
        }
    }
    table.slots[at] = vertex;
    return vertex;
}

/* The welded vertex `step` corners further around the same triangle. */
static uint32_t vertex_after(const triangle_source *source, const uint32_t *welded, uint32_t corner,
                             uint32_t step) {
    return welded[corner_vertex(source, corner - corner % 3 + (corner + step) % 3)];
}

/* Returns the edges that are left open, or that two triangles run along in the same direction. */
static uint32_t pair_edges(index_table table, const triangle_source *source, const uint32_t *welded,
                           uint32_t *opposites) {
    uint32_t open = 0;
    for (uint32_t corner = 0; corner < source->corner_count; corner++) {
        const uint32_t a = vertex_after(source, welded, corner, 0);
        const uint32_t b = vertex_after(source, welded, corner, 1);
        const uint32_t c = vertex_after(source, welded, corner, 2);
        opposites[corner] = NO_VERTEX;
        if (a == b || b == c || c == a) {
            continue;
        }
        open++;
        size_t at = mix(mix(0, a < b ? a : b), a < b ? b : a) & table.mask;
        for (; table.slots[at] != NO_VERTEX; at = (at + 1) & table.mask) {
            const uint32_t other = table.slots[at];
            const uint32_t from = vertex_after(source, welded, other, 0);
            const uint32_t to = vertex_after(source, welded, other, 1);
            if ((from != a || to != b) && (from != b || to != a)) {
                continue;
            }
            if (opposites[other] == NO_VERTEX) {
                opposites[other] = c;
                opposites[corner] = vertex_after(source, welded, other, 2);
                open -= from == b ? 2 : 0;
            }
            break;
        }
        table.slots[at] = corner;
    }
    return open;
}

static double signed_volume(const triangle_source *source) {
    double volume = 0;
    for (uint32_t corner = 0; corner < source->corner_count; corner += 3) {
        helve_vec3 p[3];
        for (uint32_t i = 0; i < 3; i++) {
            p[i] = vec3_of_floats(vertex_position(source, corner_vertex(source, corner + i)));
        }
        volume += helve_dot(p[0], helve_cross(p[1], p[2])) / 6;
    }
    return volume;
}

bool hv_find_topology(helve_flattener *flattener, const triangle_source *source,
                      flat_topology *topology) {
    for (uint32_t corner = 0; corner < source->corner_count; corner++) {
        if (source->corner_count % 3 != 0 ||
            corner_vertex(source, corner) >= source->vertex_count) {
            flattener->result = HELVE_ERROR_INVALID_ARGUMENT;
            return false;
        }
    }
    uint32_t *welded =
        flat_resize(flattener, &topology->welded, source->vertex_count, sizeof *welded);
    uint32_t *opposites =
        flat_resize(flattener, &topology->opposites, source->corner_count, sizeof *opposites);
    const index_table positions = empty_table(flattener, source->vertex_count);
    if (!welded || !opposites || !positions.slots) {
        return false;
    }
    for (uint32_t vertex = 0; vertex < source->vertex_count; vertex++) {
        welded[vertex] = weld(positions, source, vertex);
    }
    const index_table edges = empty_table(flattener, source->corner_count);
    if (!edges.slots) {
        return false;
    }
    topology->volume =
        pair_edges(edges, source, welded, opposites) == 0 ? signed_volume(source) : 0;
    return true;
}

/* Whether all vertices lie on the same side of a triangle as the middle, but for rounding. */
static bool is_on_hull(const triangle_source *source, helve_vec3 middle, const helve_vec3 p[3]) {
    const helve_vec3 normal = helve_cross(helve_sub(p[1], p[0]), helve_sub(p[2], p[0]));
    const double height = helve_dot(normal, helve_sub(p[0], middle));
    bool is_inside = height != 0;
    for (uint32_t i = 0; is_inside && i < source->vertex_count; i++) {
        const helve_vec3 vertex = vec3_of_floats(vertex_position(source, i));
        is_inside = copysign(1, height) * helve_dot(normal, helve_sub(vertex, middle)) <=
                    1.001 * fabs(height);
    }
    return is_inside;
}

void hv_find_convexity(const triangle_source *source, flat_topology *topology) {
    const uint32_t *opposites = topology->opposites.items;
    helve_vec3 sum = {0};
    for (uint32_t i = 0; i < source->vertex_count; i++) {
        sum = helve_add(sum, vec3_of_floats(vertex_position(source, i)));
    }
    topology->middle = helve_mul(sum, 1.0 / source->vertex_count);
    topology->is_closed = true;
    topology->is_convex =
        (double)source->vertex_count * source->corner_count / 3 <= MOST_CONVEXITY_TESTS;
    for (uint32_t corner = 0; topology->is_convex && corner < source->corner_count; corner += 3) {
        helve_vec3 p[3];
        uint32_t open = 0;
        for (uint32_t i = 0; i < 3; i++) {
            p[i] = vec3_of_floats(vertex_position(source, corner_vertex(source, corner + i)));
            open += opposites[corner + i] == NO_VERTEX;
        }
        const bool has_area =
            !helve_is_zero(helve_cross(helve_sub(p[1], p[0]), helve_sub(p[2], p[0])));
        topology->is_closed &= !has_area || open == 0;
        topology->is_convex = !has_area || is_on_hull(source, topology->middle, p);
    }
}
