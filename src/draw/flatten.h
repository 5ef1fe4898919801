/* What the parts of flattening share.
 *
 * Each shape of a layer adds its vertices to the result, and pieces of a few triangles to a list.
 * flatten_order.c then outputs the pieces from far to near, and flatten_cut.c takes from each what
 * the opaque pieces before it hide. Lengths are logical pixels. */
#ifndef HELVE_DRAW_FLATTEN_H
#define HELVE_DRAW_FLATTEN_H

#include "core/array.h"
#include "layer_camera.h"
#include "math/wide.h"

#include <helve/flatten.h>

/* A place on the screen. Its z grows with the distance and is affine across the screen: it is the
 * depth in an orthographic view, and -1 / depth in a perspective one. */
typedef struct flat_spot {
    float x, y, z;
    float sort_z; /* z, unless its shape is sorted as if this lay elsewhere */
} flat_spot;

typedef struct flat_box {
    flat_spot min, max;
} flat_box;

/* The fields of a helve_flat_vertex from `srgb` on, as two blocks that are copied whole. */
typedef struct flat_ink {
    uint8_t head[16]; /* srgb, and the colour's red, green and blue */
    float tail[4];    /* its alpha, zero for the depth, the hidden opacity, and padding */
} flat_ink;

/* Writes vertices, for which there must be room, until it is closed. */
typedef struct flat_cursor {
    hv_wide buffer_offset, buffer_scale; /* in the lane of the depth */
    helve_flat_vertex *vertex;
    float *depth;
} flat_cursor;

/* A band along a path. Each of its sections is `lanes` consecutive vertices across the path, of
 * which the outer two are transparent. */
typedef struct flat_strip {
    uint32_t first; /* the first vertex of the first section; the other sections follow it... */
    uint32_t last;  /* ...except the last, which in a loop is an earlier one */
    uint32_t segment_count;
    uint8_t lanes;
    bool caps[2]; /* whether a fringe closes its start and its end */
} flat_strip;

/* A range of `piece_indices`, with the triangles of the fringe last. */
typedef struct flat_patch {
    helve_texture texture;
    uint32_t first;
    uint32_t solid_count;
    uint32_t count;
    uint32_t shape; /* patches with the same number never hide each other */
} flat_patch;

typedef enum flat_kind {
    FLAT_OPAQUE,
    FLAT_TRANSLUCENT,
    FLAT_POINT,
    FLAT_STROKE
} flat_kind;

/* What is sorted as one. */
typedef struct flat_piece {
    flat_box box;
    union {
        flat_patch patch;
        flat_strip strip; /* of a stroke */
    };
    float radius_px; /* of a stroke or a point */
    flat_kind kind;
    /* A cone lies wholly behind the plane of its base (1) or in front of it (-1), which settles its
     * order with a line that ends there. The plane's z is base[0] * x + base[1] * y + base[2]. */
    float base_side; /* 0 for any other piece */
    float base[3];
} flat_piece;

typedef struct flat_pen {
    flat_ink ink, clear;
    float core_px;         /* half the width of the solid part */
    float rim_px;          /* half the width with the fringe */
    uint32_t cap_sections; /* that make an end round; with none it is square */
} flat_pen;

/* A paint, as lines and points use it. */
typedef struct flat_brush {
    const helve_paint *paint;
    flat_pen pen, edge;
    bool has_edge;
    float sharpest_mitre; /* the cosine of a turn */
} flat_brush;

/* A point of a path. Whoever traces the path sets only `at`. */
typedef struct flat_node {
    flat_spot at;
    float across[4];  /* x and y point to the side, and are longer at a mitre; then two zeros */
    uint32_t run_end; /* where a run between sharp turns starts: the node at which it ends */
} flat_node;

/* An instance that is small and far enough to need no clipping. The point u of its mesh shows at
 * centre + sum(u[i] * axes[i]) / (1 + sum(u[i] * recession[i])). */
typedef struct flat_placement {
    flat_spot centre;
    flat_spot axes[3];
    float recession[3];
    double radius_px; /* of the mesh's unit sphere, where that looks largest */
} flat_placement;

/* Which vertices of some triangles coincide, and which triangles share an edge. */
typedef struct flat_topology {
    uint64_t key;
    bool is_known;
    bool is_convex;     /* and closed, however it is wound */
    helve_vec3 middle;  /* a point inside, if it is convex */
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

/* Each array lasts only as long as the step that its comment names. */
typedef struct flat_arrays {
    hv_array vertices; /* helve_flat_vertex: the result */
    hv_array indices;  /* uint32_t */
    hv_array batches;  /* helve_flat_batch */
    hv_array depths;   /* float: the z of each vertex; its count is not kept */

    hv_array pieces;        /* flat_piece: a layer */
    hv_array piece_indices; /* uint32_t */
    hv_array order;         /* uint64_t: a key and a piece */
    hv_array is_output;     /* bool */
    hv_array boxes;         /* flat_box */
    hv_array leaves;        /* flat_occluder */
    hv_array covers;        /* flat_cover */

    hv_array found;      /* flat_occluder *: a piece */
    hv_array candidates; /* uint32_t */
    hv_array fragments;  /* flat_fragment */

    hv_array nodes;   /* flat_node: a shape */
    hv_array turns;   /* helve_vec2 */
    hv_array sheet;   /* helve_mesh_vertex */
    hv_array scratch; /* 8-byte words */
} flat_arrays;

struct helve_flattener {
    helve_allocator allocator;
    flat_arrays arrays;
    hv_array topologies; /* flat_topology, for each mesh */
    flat_topology loose;

    const helve_draw_data *data;
    float fringe_px; /* one physical pixel */
    flat_box view;
    helve_layer_camera camera;
    float buffer_offset, buffer_scale; /* take z to a vertex's buffer_depth */
    float pixel_z, pixel_z_per_z;      /* see flat_pixel_z */

    helve_flat_batch batch; /* the one that indices are added to */
    flat_brush brush;
    uint32_t shape;
    int64_t steps_left;  /* of work for finding what is hidden */
    helve_result result; /* after a failure, nothing more is added */
};

/* Chords stay this near to their curve, on either side, in physical pixels. */
#define FLAT_TOLERANCE 0.16

/* Lines and points stand this many pixels in front of a fill in the same place, and translucent
 * fills that many in front of an opaque one, as in the other backends. */
#define FLAT_STROKE_PULL 0.75F
#define FLAT_SHEET_PULL 0.15F

/* Surfaces that recede faster than this, in depth per length on screen, count as seen edge-on. */
#define FLAT_STEEPEST 12

/* These two limits keep every product within a float. */
#define FLAT_LARGEST_Z 1e18
#define FLAT_WIDEST_PX 1e5

/* ---- Memory and output: flatten.c ---- */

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

/* `place` is the position and the texture coordinates. The padding lands in the next vertex, or in
 * the spare one. */
static inline void flat_put(flat_cursor *cursor, hv_wide place, float z, const flat_ink *ink) {
    helve_flat_vertex *vertex = cursor->vertex++;
    *cursor->depth++ = z;
    hv_wide_store(vertex, 0, place);
    memcpy((char *)vertex + offsetof(helve_flat_vertex, srgb), ink->head, sizeof ink->head);
    const hv_wide depth =
        hv_wide_add(cursor->buffer_offset, hv_wide_mul(cursor->buffer_scale, hv_wide_all(z)));
    hv_wide_store(vertex, offsetof(helve_flat_vertex, color.a),
                  hv_wide_add(hv_wide_load(ink->tail), depth));
}

static inline hv_wide flat_place_of(const flat_spot *spot) {
    return hv_wide_mul(hv_wide_load(spot), hv_wide_of(1, 1, 0, 0));
}

/* The place that lies so many times `across` to the side of a node. */
static inline hv_wide flat_beside(const flat_node *node, float times) {
    return hv_wide_add(flat_place_of(&node->at),
                       hv_wide_mul(hv_wide_load(node->across), hv_wide_all(times)));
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

/* ---- Geometry ---- */

/* From {x_px, y_px, depth}. */
static inline flat_spot flat_spot_of(const helve_flattener *flattener, helve_vec3 at) {
    const float z =
        (float)(flattener->camera.perspective ? -1 / at.z
                                              : helve_clamp(at.z, -FLAT_LARGEST_Z, FLAT_LARGEST_Z));
    return (flat_spot){(float)at.x, (float)at.y, z, z};
}

/* How much z changes over the length that a pixel spans there. */
static inline float flat_pixel_z(const helve_flattener *flattener, float z) {
    return flattener->pixel_z + flattener->pixel_z_per_z * fabsf(z);
}

/* For a plane through that z, with a normal in the space of spots. */
static inline bool flat_is_edge_on(const helve_flattener *flattener, helve_vec3 normal, float z) {
    return fabs(normal.x) + fabs(normal.y) >=
           FLAT_STEEPEST * flat_pixel_z(flattener, z) * fabs(normal.z);
}

/* How z changes across the screen on the plane of a triangle, or nothing if that is seen edge-on.
 */
static inline helve_vec2 flat_gradient(const helve_flattener *flattener, flat_spot a, flat_spot b,
                                       flat_spot c) {
    const helve_vec3 normal = helve_cross(helve_v3(b.x - a.x, b.y - a.y, b.z - a.z),
                                          helve_v3(c.x - a.x, c.y - a.y, c.z - a.z));
    return flat_is_edge_on(flattener, normal, a.z)
               ? helve_v2(0, 0)
               : helve_v2(-normal.x / normal.z, -normal.y / normal.z);
}

/* Stores the unit vector from one spot to another on the screen, and returns their distance. */
static inline float flat_direction(const flat_spot *from, const flat_spot *to, float direction[2]) {
    const float x = to->x - from->x;
    const float y = to->y - from->y;
    const float length = sqrtf(x * x + y * y + 1e-12F);
    const float scale = 1 / length;
    direction[0] = x * scale;
    direction[1] = y * scale;
    return length;
}

static inline void flat_project(const flat_placement *p, float u, float v, float w,
                                flat_spot *spot) {
    const float shrink = 1 / (1 + u * p->recession[0] + v * p->recession[1] + w * p->recession[2]);
    const hv_wide axes[3] = {hv_wide_load(&p->axes[0]), hv_wide_load(&p->axes[1]),
                             hv_wide_load(&p->axes[2])};
    const hv_wide offset = hv_wide_mix(axes, hv_wide_all(u), hv_wide_all(v), hv_wide_all(w));
    hv_wide_store(spot, 0,
                  hv_wide_add(hv_wide_load(&p->centre), hv_wide_mul(offset, hv_wide_all(shrink))));
}

static inline void flat_include(flat_box *box, const flat_spot *spot) {
    hv_wide_store(&box->min, 0, hv_wide_min(hv_wide_load(&box->min), hv_wide_load(spot)));
    hv_wide_store(&box->max, 0, hv_wide_max(hv_wide_load(&box->max), hv_wide_load(spot)));
}

static inline bool flat_boxes_meet(const flat_box *a, const flat_box *b) {
    return (hv_wide_less(hv_wide_load(&a->min), hv_wide_load(&b->max)) &
            hv_wide_less(hv_wide_load(&b->min), hv_wide_load(&a->max)) & 7U) == 7;
}

/* The chords that an arc needs, if their ends lie `flat_straddle` times as far out as it does. */
static inline uint32_t flat_chords(const helve_flattener *flattener, double radius_px,
                                   double angle) {
    const double radius = hv_max(radius_px / flattener->fringe_px, 2);
    return (uint32_t)(angle * sqrt(radius / (16 * FLAT_TOLERANCE))) + 1;
}

static inline double flat_straddle(double step_angle) {
    return 1 + step_angle * step_angle / 14;
}

/* The product of two complex numbers. */
static inline helve_vec2 flat_turn(helve_vec2 v, helve_vec2 turn) {
    return helve_v2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline helve_vec2 flat_turn_of(double angle) {
    return helve_v2(cos(angle), sin(angle));
}

/* The same for an angle of at most a quarter turn, from Taylor's series. */
static inline helve_vec2 flat_step_of(double angle) {
    const double s = angle * angle;
    return helve_v2(1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320)))),
                    angle *
                        (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s / 362880)))));
}

static inline bool flat_is_opaque(float alpha) {
    return alpha > 0.9995F;
}

/* As helve_layer_camera defines it. The normal may have any length. */
static inline float flat_light(const helve_layer_camera *camera, helve_vec3 position,
                               helve_vec3 normal) {
    const helve_vec3 eye = camera->perspective ? helve_mul(position, -1) : camera->backward;
    const double length = helve_length(normal);
    const double lengths = length * helve_length(eye);
    if (!(lengths > 0)) {
        return 0.38F;
    }
    const double facing = helve_dot(normal, eye) / lengths;
    const double side = helve_dot(normal, camera->light_side) / length;
    return (float)hv_min(0.38 + 0.62 * fabs(facing) + 0.3 * facing * side, 1);
}

/* The columns of the matrix that turns normals: the cofactors, which a collapsed one has too. */
static inline void flat_normal_axes(const helve_instance_record *instance, helve_vec3 axes[3]) {
    for (int i = 0; i < 3; i++) {
        axes[i] = helve_cross(vec3_of_floats(instance->axes[(i + 1) % 3]),
                              vec3_of_floats(instance->axes[(i + 2) % 3]));
    }
}

static inline helve_vec3 flat_mix(const helve_vec3 axes[3], helve_vec3 v) {
    return helve_add_scaled(helve_add_scaled(helve_mul(axes[0], v.x), axes[1], v.y), axes[2], v.z);
}

static inline uint32_t corner_vertex(const triangle_source *source, uint32_t corner) {
    return source->indices ? source->indices[corner] : corner;
}

static inline const float *vertex_position(const triangle_source *source, uint32_t vertex) {
    return (const float *)((const char *)source->vertices + vertex * source->stride);
}

/* ---- Pieces: flatten_order.c ---- */

/* Adds a piece, unless it is out of view. The box holds the middle of a stroke or of a point, or
 * the surface of a fill. */
flat_piece *hv_flat_add_piece(helve_flattener *flattener, flat_kind kind, const flat_box *box,
                              float radius_px);

/* Returns room for a patch's indices, or NULL. */
static inline uint32_t *flat_begin_patch(helve_flattener *flattener, size_t most) {
    hv_array *indices = &flattener->arrays.piece_indices;
    return flat_reserve(flattener, indices, most, sizeof(uint32_t))
               ? (uint32_t *)indices->items + indices->count
               : NULL;
}

/* Gives the indices to `piece`, which may be NULL. */
static inline void flat_end_patch(helve_flattener *flattener, flat_piece *piece,
                                  const uint32_t *fringe, const uint32_t *end) {
    hv_array *indices = &flattener->arrays.piece_indices;
    const uint32_t *start = (const uint32_t *)indices->items + indices->count;
    if (piece) {
        piece->patch = (flat_patch){0, indices->count, (uint32_t)(fringe - start),
                                    (uint32_t)(end - start), flattener->shape};
        indices->count += piece->patch.count;
    }
}

/* Sorts uint64_t by their upper halves. Equals keep their order if their lower halves grow. It may
 * move the array. */
void hv_flat_sort(helve_flattener *flattener, hv_array *items);

void hv_flat_output_pieces(helve_flattener *flattener);

/* ---- Shapes ---- */

/* flatten_strokes.c. The brush is that of the paths and points that follow. */
const flat_brush *hv_flat_take_brush(helve_flattener *flattener, const helve_paint *paint);
void hv_flat_make_pen(const helve_flattener *flattener, const helve_color *color,
                      float hidden_opacity, double width_px, flat_pen *pen);
void hv_flatten_path(helve_flattener *flattener, flat_node *nodes, uint32_t count);
void hv_flat_output_line(helve_flattener *flattener, const flat_pen *pen, flat_spot from,
                         flat_spot to);
void hv_flat_output_strip(helve_flattener *flattener, const flat_strip *strip);

/* flatten_polygons.c. An outline is a closed path. Finding its mitres sets each `across` to the
 * step of half a physical pixel outward, and returns false if the outline has no area. */
bool hv_flat_find_mitres(const helve_flattener *flattener, flat_node *outline, uint32_t count);
/* All of the polygon must be visible from its first corner. */
void hv_flatten_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                        const helve_paint *paint, bool has_fringe);
void hv_flat_output_polygon(helve_flattener *flattener, flat_node *outline, uint32_t count,
                            const helve_color *color, float hidden_opacity);
void hv_flatten_dot(helve_flattener *flattener, flat_spot at, bool is_square);

/* flatten_lines.c. With `instance`, the lines are a mesh's, and are moved and painted by it; and
 * `placement` may be NULL. */
void hv_flatten_lines(helve_flattener *flattener, const helve_line_record *lines, uint32_t count,
                      const helve_instance_record *instance, const flat_placement *placement);
void hv_flatten_points(helve_flattener *flattener, const helve_point_record *points,
                       uint32_t count);
/* Adds a segment to the path in `nodes`, which is drawn where the view breaks it, and at the end.
 */
void hv_flat_clip_segment(helve_flattener *flattener, helve_vec3 from, helve_vec3 to);
void hv_flat_end_path(helve_flattener *flattener);

/* flatten_instances.c. Tracing projects `count` points of a circle about Z, from `spoke` on. */
void hv_flat_trace_circle(const flat_placement *placement, helve_vec2 spoke, helve_vec2 step,
                          flat_node *nodes, uint32_t count);
void hv_flatten_instances(helve_flattener *flattener, const helve_draw_list *list);

/* flatten_solids.c. These return false for a collapsed solid, which they leave to its mesh. */
bool hv_flatten_cone(helve_flattener *flattener, const helve_instance_record *instance,
                     const flat_placement *placement);
bool hv_flatten_sphere(helve_flattener *flattener, const helve_instance_record *instance,
                       const flat_placement *placement);

/* flatten_fills.c and flatten_topology.c */
bool hv_find_topology(helve_flattener *flattener, const triangle_source *source,
                      flat_topology *topology);
void hv_find_convexity(const triangle_source *source, flat_topology *topology);
void hv_flatten_mesh(helve_flattener *flattener, const helve_instance_record *instance);
/* The vertices are helve_mesh_vertex, three to a triangle, all in one plane. */
void hv_flatten_sheet(helve_flattener *flattener, const helve_instance_record *instance,
                      const helve_mesh_vertex *vertices, uint32_t count);
void hv_flatten_batch(helve_flattener *flattener, const helve_draw_list *list,
                      helve_batch_record batch);

/* flatten_labels.c. With no `text`, the built-in font draws the labels. */
void hv_flatten_labels(helve_flattener *flattener, helve_layer layer, const helve_text_data *text);

#endif
