/* What the parts of flattening share. Each shape adds pieces, which are then sorted by depth. */
#ifndef HELVE_DRAW_FLATTEN_H
#define HELVE_DRAW_FLATTEN_H

#include "core/array.h"
#include "layer_camera.h"

#include <helve/flatten.h>

/* Which vertices of some triangles coincide, and which triangles share an edge. */
typedef struct flat_topology {
    uint64_t key;
    bool is_known;
    double volume;      /* signed; 0 unless the surface is closed and wound one way */
    hv_array welded;    /* uint32_t: for each vertex, the first one in the same place */
    hv_array opposites; /* uint32_t: for the edge from each corner, the far vertex across it */
} flat_topology;

#define NO_VERTEX UINT32_MAX

/* Triangles whose vertices each begin with a position. Without indices they come in order. */
typedef struct triangle_source {
    const void *vertices;
    size_t stride;
    const uint32_t *indices;
    uint32_t vertex_count;
    uint32_t corner_count;
} triangle_source;

struct helve_flattener {
    helve_allocator allocator;
    hv_array vertices; /* helve_flat_vertex */
    hv_array indices;  /* uint32_t */
    hv_array batches;  /* helve_flat_batch */

    hv_array pieces;        /* of the current layer */
    hv_array piece_indices; /* uint32_t, in the order in which the pieces were made */
    hv_array scratch;       /* 8-byte words, for one step at a time */
    hv_array topologies;    /* flat_topology, for each mesh */
    flat_topology loose;

    const helve_draw_data *data;
    helve_layer_camera camera;
    double fringe_px; /* one physical pixel */
    helve_flat_vertex ink;
    helve_result result; /* after a failure, nothing more is added */
};

static inline uint32_t corner_vertex(const triangle_source *source, uint32_t corner) {
    return source->indices ? source->indices[corner] : corner;
}

static inline const float *vertex_position(const triangle_source *source, uint32_t vertex) {
    return (const float *)((const char *)source->vertices + vertex * source->stride);
}

/* Empties `array` and gives it `count` items. On failure it records that and returns NULL. */
void *hv_flat_resize(helve_flattener *flattener, hv_array *array, size_t count, size_t item_size);
void *hv_flat_scratch(helve_flattener *flattener, size_t count, size_t item_size);

/* Starts a piece with room for that many vertices and indices. */
bool hv_flat_begin(helve_flattener *flattener, double depth, helve_texture texture,
                   size_t vertex_count, size_t index_count);

/* Set the colour and the depth of the vertices that follow. */
void hv_flat_set_color(helve_flattener *flattener, helve_color color);
void hv_flat_set_depth(helve_flattener *flattener, double depth);

/* Adds a vertex at the x and y of `at`, in pixels, and returns its index. */
static inline uint32_t flat_vertex(helve_flattener *flattener, helve_vec3 at, bool is_transparent) {
    const uint32_t index = flattener->vertices.count++;
    helve_flat_vertex *vertex = (helve_flat_vertex *)flattener->vertices.items + index;
    *vertex = flattener->ink;
    vertex->position_px[0] = (float)at.x;
    vertex->position_px[1] = (float)at.y;
    if (is_transparent) {
        vertex->srgb[3] = 0;
        vertex->color.a = 0;
    }
    return index;
}

static inline uint32_t *flat_next_indices(helve_flattener *flattener, uint32_t count) {
    uint32_t *next = (uint32_t *)flattener->piece_indices.items + flattener->piece_indices.count;
    flattener->piece_indices.count += count;
    return next;
}

static inline void flat_triangle(helve_flattener *flattener, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t *next = flat_next_indices(flattener, 3);
    next[0] = a;
    next[1] = b;
    next[2] = c;
}

static inline void flat_quad(helve_flattener *flattener, uint32_t a, uint32_t b, uint32_t c,
                             uint32_t d) {
    uint32_t *next = flat_next_indices(flattener, 6);
    next[0] = next[3] = a;
    next[1] = b;
    next[2] = next[4] = c;
    next[5] = d;
}

static inline helve_vec2 xy_of(helve_vec3 v) {
    return helve_v2(v.x, v.y);
}

static inline helve_vec3 shifted(helve_vec3 at, helve_vec2 direction, double distance_px) {
    return helve_v3(at.x + direction.x * distance_px, at.y + direction.y * distance_px, at.z);
}

bool hv_find_topology(helve_flattener *flattener, const triangle_source *source,
                      flat_topology *topology);

/* With `instance`, the lines are a mesh's, and are moved and painted by it. */
void hv_flatten_lines(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                      const helve_instance_record *instance);
void hv_flatten_points(helve_flattener *flattener, const helve_point_record *points,
                       uint32_t count);
void hv_flatten_mesh(helve_flattener *flattener, const helve_instance_record *instance);
void hv_flatten_batch(helve_flattener *flattener, const helve_draw_list *list,
                      helve_batch_record batch);

#endif
