/* The flattener's memory, and the writing of vertices and indices. */
#ifndef HELVE_DRAW_FLATTEN_OUTPUT_H
#define HELVE_DRAW_FLATTEN_OUTPUT_H

#include "flatten_state.h"

bool hv_flat_grow(helve_flattener *flattener, hv_array *array, size_t extra, size_t item_size);
bool hv_flat_grow_vertices(helve_flattener *flattener, size_t extra);

/* Makes room for `extra` more items and a spare one, or records the failure. */
static inline bool flat_reserve(helve_flattener *flattener, hv_array *array, size_t extra,
                                size_t item_size) {
    return extra < array->capacity - array->count ||
           hv_flat_grow(flattener, array, extra, item_size);
}

static inline bool flat_reserve_vertices(helve_flattener *flattener, size_t extra) {
    const flat_arrays *arrays = &flattener->arrays;
    return (uint64_t)arrays->vertices.count + extra < arrays->depths.capacity ||
           hv_flat_grow_vertices(flattener, extra);
}

/* Empties `array` and gives it `count` items. Returns NULL on failure. */
static inline void *flat_resize(helve_flattener *flattener, hv_array *array, size_t count,
                                size_t item_size) {
    array->count = 0;
    if (!flat_reserve(flattener, array, count, item_size)) {
        return NULL;
    }
    array->count = (uint32_t)count;
    return array->items;
}

static inline flat_node *flat_resize_nodes(helve_flattener *flattener, size_t count) {
    hv_array *nodes = &flattener->arrays.nodes;
    if (!flat_resize(flattener, nodes, count + FLAT_SPARE_NODES, sizeof(flat_node))) {
        return NULL;
    }
    nodes->count = (uint32_t)count;
    return nodes->items;
}

/* Adds `count` items, and returns the first; or NULL. */
static inline void *flat_append(helve_flattener *flattener, hv_array *array, size_t count,
                                size_t item_size) {
    if (!flat_reserve(flattener, array, count, item_size)) {
        return NULL;
    }
    array->count += (uint32_t)count;
    return (char *)array->items + (array->count - count) * item_size;
}

void *hv_flat_scratch(helve_flattener *flattener, size_t count, size_t item_size);

/* Ends the current batch and starts another. */
void hv_flat_switch_batch(helve_flattener *flattener, helve_texture texture, bool is_text);

/* Adds `count` indices to the result, for the caller to fill in; or returns NULL. */
static inline uint32_t *flat_output(helve_flattener *flattener, helve_texture texture,
                                    size_t count) {
    if (texture != flattener->batch.texture) {
        hv_flat_switch_batch(flattener, texture, false);
    }
    return flat_append(flattener, &flattener->arrays.indices, count, sizeof(uint32_t));
}

/* The curve of IEC 61966-2-1 is the lesser of its line and its power. The power is a polynomial in
 * the fourth root, which meets it at five Chebyshev nodes and is within 0.013 of a code. */
static inline hv_wide flat_codes_of(hv_wide color) {
    static const float TERMS[5] = {0.0764924975F, -0.323431682F, 1.11208961F, 0.199953621F,
                                   -0.0650813091F};
    const hv_wide light = hv_wide_min(hv_wide_max(color, hv_wide_all(0)), hv_wide_all(1));
    /* Alpha, in the last lane, always takes the line. */
    const hv_wide line = hv_wide_mul(light, hv_wide_of(3294.6F, 3294.6F, 3294.6F, 255));
    const hv_wide knee = hv_wide_of(0.0031308F, 0.0031308F, 0.0031308F, 1);
    const hv_wide root = hv_wide_sqrt(hv_wide_sqrt(hv_wide_max(light, knee)));
    hv_wide power = hv_wide_all(255 * TERMS[0]);
    for (int i = 1; i < 5; i++) {
        power = hv_wide_add(hv_wide_mul(power, root), hv_wide_all(255 * TERMS[i]));
    }
    return hv_wide_add(hv_wide_min(power, line), hv_wide_all(0.5F));
}

/* `clear` may be NULL. It gets the same colour with no alpha, for a fringe to fade to. */
static inline void flat_mix_ink(hv_wide color, float hidden_opacity, flat_ink *ink,
                                flat_ink *clear) {
    const hv_wide codes = flat_codes_of(color);
    float channels[4];
    hv_wide_store(channels, 0, color);
    hv_wide_store_coded(ink->head, codes, color);
    hv_wide_store(ink->tail, 0, hv_wide_of(channels[3], 0, hidden_opacity, 0));
    if (clear) {
        hv_wide_store_coded(clear->head, hv_wide_mul(codes, hv_wide_of(1, 1, 1, 0)), color);
        hv_wide_store(clear->tail, 0, hv_wide_of(0, 0, hidden_opacity, 0));
    }
}

static inline flat_cursor flat_open_cursor(const helve_flattener *flattener) {
    const flat_arrays *arrays = &flattener->arrays;
    return (flat_cursor){hv_wide_of(0, flattener->buffer_offset, 0, 0),
                         hv_wide_of(0, flattener->buffer_scale, 0, 0),
                         (helve_flat_vertex *)arrays->vertices.items + arrays->vertices.count,
                         (float *)arrays->depths.items + arrays->vertices.count};
}

/* Returns the index of the first vertex that it wrote. */
static inline uint32_t flat_close_cursor(helve_flattener *flattener, const flat_cursor *cursor) {
    const uint32_t first = flattener->arrays.vertices.count;
    flattener->arrays.vertices.count =
        (uint32_t)(cursor->depth - (const float *)flattener->arrays.depths.items);
    return first;
}

/* What a z adds to the tail of an ink. */
static inline hv_wide flat_depth_of(const flat_cursor *cursor, float z) {
    return hv_wide_add(cursor->buffer_offset, hv_wide_mul(cursor->buffer_scale, hv_wide_all(z)));
}

/* `place` is the position and the texture coordinates. The padding lands in the next vertex, or in
 * the spare one. */
static inline void flat_write(helve_flat_vertex *vertex, hv_wide place, hv_wide depth,
                              const flat_ink *ink) {
    hv_wide_store(vertex, 0, place);
    memcpy((char *)vertex + offsetof(helve_flat_vertex, srgb), ink->head, sizeof ink->head);
    hv_wide_store(vertex, offsetof(helve_flat_vertex, color.a),
                  hv_wide_add(hv_wide_load(ink->tail), depth));
}

static inline void flat_put(flat_cursor *cursor, hv_wide place, float z, const flat_ink *ink) {
    *cursor->depth++ = z;
    flat_write(cursor->vertex++, place, flat_depth_of(cursor, z), ink);
}

static inline hv_wide flat_place_of(const flat_spot *spot) {
    return hv_wide_mul(hv_wide_load(spot), hv_wide_of(1, 1, 0, 0));
}

/* The place that lies so many times `across` to the side of a node. */
static inline hv_wide flat_beside(const flat_node *node, float times) {
    return hv_wide_add(flat_place_of(&node->at),
                       hv_wide_mul(hv_wide_load(node->across), hv_wide_all(times)));
}

/* A corner of an outline, and then its transparent twin. Both stay in the plane of `gradient`. */
static inline void flat_put_twins(flat_cursor *cursor, const flat_node *node, helve_vec2 gradient,
                                  const flat_ink *ink, const flat_ink *clear) {
    const float z = (float)gradient.x * node->across[0] + (float)gradient.y * node->across[1];
    flat_put(cursor, flat_beside(node, -1), node->at.z - z, ink);
    flat_put(cursor, flat_beside(node, 1), node->at.z + z, clear);
}

static inline helve_flat_vertex *flat_vertex_at(const helve_flattener *flattener, uint32_t index) {
    return (helve_flat_vertex *)flattener->arrays.vertices.items + index;
}

static inline flat_spot flat_spot_at(const helve_flattener *flattener, uint32_t index) {
    const float *position = flat_vertex_at(flattener, index)->position_px;
    const float z = ((const float *)flattener->arrays.depths.items)[index];
    return (flat_spot){position[0], position[1], z, z};
}

/* These two write indices at `out`, and return where the next go. */
static inline uint32_t *flat_triangle(uint32_t *out, uint32_t a, uint32_t b, uint32_t c) {
    out[0] = a;
    out[1] = b;
    out[2] = c;
    return out + 3;
}

static inline uint32_t *flat_quad(uint32_t *out, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    return flat_triangle(flat_triangle(out, a, b, c), a, c, d);
}

#endif
