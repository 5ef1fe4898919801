/* What a view draws: a few flat arrays for a backend to render.
 *
 * Positions are floats relative to `helve_draw_data.origin`, which is the camera. Every number is
 * finite. The records have fixed layouts, so they can be uploaded as they are. */
#ifndef HELVE_DRAW_DATA_H
#define HELVE_DRAW_DATA_H

#include "math.h"

/* Layers are drawn in this order, each over those before it. */
typedef enum helve_layer {
    HELVE_LAYER_WORLD = 0,      /* hidden by the scene, and by each other */
    HELVE_LAYER_FOREGROUND = 1, /* hidden only by each other; never cut by the host's clip planes */
    /* Positions are pixels from the viewport's top left corner. Larger z is farther away. */
    HELVE_LAYER_SCREEN = 2
} helve_layer;

/* There will be no more, so it sizes arrays. */
#define HELVE_LAYER_COUNT 3

typedef uint32_t helve_paint_flags HELVE_FLAGS;
enum {
    HELVE_PAINT_LIT = 1,    /* triangles are shaded by a light at the camera */
    HELVE_PAINT_SQUARE = 2, /* points are squares, not discs */
    HELVE_PAINT_EDGED = 4   /* lines and points have an edge; see helve_draw_data.edge_color */
};

/* A look that many records share by index. */
typedef struct helve_paint {
    helve_color color;
    float size_px;        /* the width of lines, and the diameter of points */
    float dash_px;        /* the length of each dash and gap of a line; 0: solid */
    float hidden_opacity; /* in the world layer, how much still shows through the scene: 0 to 1 */
    helve_paint_flags flags;
} helve_paint;

typedef struct helve_point_record {
    float position[3];
    uint32_t paint;
} helve_point_record;

/* Flags in the top bits of a line's `paint`. A joined end shares its position with the next or
 * previous record of the array, and the two must not blend twice where they overlap. */
#define HELVE_LINE_JOINS_PREVIOUS 0x40000000U
#define HELVE_LINE_JOINS_NEXT 0x80000000U
#define HELVE_LINE_PAINT_MASK 0x3FFFFFFFU

/* A segment with round ends. It may cross the plane of the camera. */
typedef struct helve_line_record {
    float from[3];
    float to[3];
    uint32_t paint;
} helve_line_record;

/* One copy of a mesh. The transform may mirror it or collapse it.
 *
 * An arc or a sector is flat, and needs no Z axis. There, `axes[2]` is {share, 0, 0}: it reaches
 * from X toward Y over that share of a turn, which is above 0 and at most 1. */
typedef struct helve_instance_record {
    float axes[3][3]; /* where the mesh's X, Y and Z point */
    float origin[3];
    uint32_t paint;
    uint32_t mesh; /* an index into helve_draw_data.meshes */
} helve_instance_record;

/* A corner of a triangle. Its colour multiplies those of the paint and the texture.
 * Triangles have two sides. Texture coordinates start at the texture's first row. */
typedef struct helve_vertex_record {
    float position[3];
    float uv[2];
    helve_color color;
    uint32_t paint;
} helve_vertex_record;

/* The host's name for a texture, as its backend defines it. Zero means none. */
typedef uint64_t helve_texture;

/* Consecutive vertices, three to a triangle, that share a texture. Batches cover every vertex. */
typedef struct helve_batch_record {
    helve_texture texture;
    uint32_t first_vertex;
    uint32_t vertex_count;
} helve_batch_record;

/* Text that faces the camera, drawn over the other shapes of its layer. The paint gives its colour,
 * and its font size as `size_px`. */
typedef struct helve_label_record {
    float position[3];
    float offset_px[2];
    float alignment[2];     /* as in helve_label_options */
    helve_color background; /* of a padded box behind the text; transparent for none */
    uint32_t paint;
    uint32_t font; /* as the font module numbers them; 0 is the default */
    uint32_t text; /* where its UTF-8, ended by a zero, starts in helve_draw_data.text */
} helve_label_record;

typedef struct helve_mesh_vertex {
    float position[3];
    float normal[3]; /* zero: shade it flat */
} helve_mesh_vertex;

/* What a mesh stands for. Its lines or triangles come near enough to that at the size at which its
 * instances show, so a renderer may draw either. */
typedef enum helve_mesh_form {
    HELVE_MESH_ANY = 0,
    /* The unit circle about Z, as joined lines of equal length from +X toward +Y. */
    HELVE_MESH_ARC = 1,
    /* Its inside: for each of those lines, the triangle of the centre, its start and its end. */
    HELVE_MESH_SECTOR = 2,
    HELVE_MESH_CONE = 3,   /* a solid from that circle to an apex at 1 in Z */
    HELVE_MESH_SPHERE = 4, /* a solid of radius 1 */
    HELVE_MESH_BOX = 5     /* a solid from -1 to 1 on each axis */
} helve_mesh_form;

/* Geometry that never changes: triangles with two sides, lines, or neither in an unused slot. */
typedef struct helve_mesh_record {
    uint64_t key; /* a hash of the geometry, under which a backend can keep its upload */
    const helve_mesh_vertex *vertices;
    const uint32_t *indices;        /* three to a triangle */
    const helve_line_record *lines; /* only the flags of their `paint` count */
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t line_count;
    float min[3], max[3];
    helve_mesh_form form;
} helve_mesh_record;

/* The shapes of one layer, in the order of their submission. */
typedef struct helve_draw_list {
    /* Column-major; takes a position to the viewport's clip space, with +Y up whatever the host's
     * convention. Its depth row is the host's own, for comparing with the host's depth buffer. */
    float clip_from_position[16];
    /* Dotted with {x, y, z, 1}, gives the distance along the view direction. In a perspective view
     * that equals clip w. In an orthographic one, clip w is 1 and the depth can be negative. */
    float depth_from_position[4];
    const helve_point_record *points;
    const helve_line_record *lines;
    const helve_instance_record *instances;
    const helve_vertex_record *vertices;
    const helve_batch_record *batches;
    const helve_label_record *labels;
    uint32_t point_count;
    uint32_t line_count;
    uint32_t instance_count;
    uint32_t vertex_count;
    uint32_t batch_count;
    uint32_t label_count;
} helve_draw_list;

/* One view. A later kind of record gets its arrays here, after these fields. */
typedef struct helve_draw_data {
    uint32_t struct_size;
    bool orthographic;
    bool depth_zero_to_one; /* these three are the view's own; see helve_view */
    bool reversed_depth;
    bool flip_y;
    helve_rect viewport_px;
    double display_scale; /* physical pixels per logical pixel */
    helve_draw_list layers[HELVE_LAYER_COUNT];
    const helve_paint *paints;
    const helve_mesh_record *meshes;
    const char *text HELVE_COUNT(text_size);
    uint32_t paint_count;
    uint32_t mesh_count;
    uint32_t text_size;
    helve_vec3 origin;
    /* An edge is a stroke of this colour just behind its own, and `edge_px` wider on each side.
     * Where the paint's alpha is a, that of this colour is multiplied by 0.9 * a * (2 - a). */
    helve_color edge_color;
    float edge_px;
} helve_draw_data;

/* The shapes of a view that has ended, or NULL for an unknown view or one still open. The context
 * owns them. They stay valid until that view begins again or is removed. A mesh that is removed
 * meanwhile draws nothing. */
HELVE_API const helve_draw_data *helve_get_draw_data(const helve_context *ctx, helve_id view)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* Copies draw data whole, with the meshes that it uses, for another thread or a later time.
 * Returns the bytes needed. If `capacity` is at least that, `buffer`, which must be aligned as by
 * malloc, then starts with a helve_draw_data that points only into the buffer. */
HELVE_API size_t helve_draw_data_copy(const helve_draw_data *data, void *buffer HELVE_OUT,
                                      size_t capacity);

#endif
