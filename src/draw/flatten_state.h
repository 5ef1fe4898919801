/* The flattener, and the records that pass between its parts. */
#ifndef HELVE_DRAW_FLATTEN_STATE_H
#define HELVE_DRAW_FLATTEN_STATE_H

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
    float square_end_px;   /* how far the solid part passes a square end */
    uint32_t cap_sections; /* that make an end round; with none it is square */
} flat_pen;

/* A paint, ready for vertices. Its pens are made when a line or a point first needs them.
 * Zeros are the brush of a paint of zeros. */
typedef struct flat_brush {
    helve_paint paint;
    bool has_pens;
    flat_ink fill, clear;
    flat_pen pen, edge;
    bool has_edge;
    float sharpest_mitre; /* the cosine of a turn */
} flat_brush;

/* Brushes last from call to call, in the slot of their paint's number modulo this. */
#define FLAT_BRUSH_COUNT 32

/* What brushes depend on besides their paints. */
typedef struct flat_brush_setting {
    helve_color edge_color;
    float edge_px, fringe_px;
} flat_brush_setting;

/* A point of a path. Whoever traces the path sets only `at`. */
typedef struct flat_node {
    flat_spot at;
    float across[4]; /* x and y point to the side, and are longer at a mitre; then two zeros */
} flat_node;

/* Nodes are worked on in fours, so this many after the end of a path may be overwritten. */
#define FLAT_SPARE_NODES 5

typedef enum flat_sight {
    FLAT_UNSEEN,
    FLAT_PLACED,
    FLAT_CLIPPED
} flat_sight;

/* An instance that is small and far enough to need no clipping. The point u of its mesh shows at
 * centre + sum(u[i] * axes[i]) / (1 + sum(u[i] * recession[i])). */
typedef struct flat_placement {
    flat_spot centre;
    flat_spot axes[3];
    float recession[3];
    float radius_px; /* of a sphere, or of the circle of another form, where it looks largest */
} flat_placement;

/* Which vertices of some triangles coincide, and which triangles share an edge. */
typedef struct flat_topology {
    uint64_t key;
    bool is_known;
    bool is_convex;     /* every triangle lies on the hull, however it is wound */
    bool is_closed;     /* if it is convex */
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

    hv_array rim; /* float: until a cone needs another; see flatten_cone.c */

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
    float fringe_px;     /* one physical pixel */
    float chord_density; /* the chords that a radian needs, squared, for each pixel of radius */
    flat_box view;
    helve_layer_camera camera;
    flat_spot screen_axes[3]; /* the first columns of the camera's matrix, with the depth twice */
    double largest_placed;    /* the largest part of an axis, over w, that these take in floats */
    float buffer_offset, buffer_scale; /* take z to a vertex's buffer_depth */
    float pixel_z, pixel_z_per_z;      /* see flat_pixel_z */

    helve_flat_batch batch;  /* the one that indices are added to */
    const flat_brush *brush; /* of the paths and points that follow */
    uint32_t shape;
    int64_t steps_left;  /* of work for finding what is hidden */
    helve_result result; /* after a failure, nothing more is added */

    flat_brush_setting brush_setting;
    flat_brush brushes[FLAT_BRUSH_COUNT];
};

/* Chords stay this near to their curve, on either side, in physical pixels. */
#define FLAT_TOLERANCE 0.16

/* Points that are nearer than this on the screen are one. */
#define FLAT_JOINT_GAP_PX 0.02F

/* It is added to a squared length, so that the root can divide. */
#define FLAT_TINY_AREA 1e-12F

/* Lines and points stand this many pixels in front of a fill in the same place, and translucent
 * fills that many in front of an opaque one, as in the other backends. */
#define FLAT_STROKE_PULL 0.75F
#define FLAT_SHEET_PULL 0.15F

/* Surfaces that recede faster than this, in depth per length on screen, count as seen edge-on. */
#define FLAT_STEEPEST 12

/* These limits keep every product within a float. */
#define FLAT_LARGEST_FACTOR 1e9
#define FLAT_LARGEST_Z 1e18
#define FLAT_WIDEST_PX 1e5

#endif
