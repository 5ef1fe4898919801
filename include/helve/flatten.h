/* Turns draw data into sorted, antialiased 2D triangles, for any renderer that can blend them.
 *
 * Draw the batches in order, with straight alpha, no culling and no depth, clipped to the view's
 * viewport. Opaque solids hide what is behind and inside them, since that is cut from the
 * triangles. The scene hides nothing unless the renderer uses `buffer_depth`.
 *
 * The limits, beside a backend that has a depth buffer of its own:
 * - Only opaque fills with no texture hide by cutting. Lines, points, textures and translucent
 *   fills are only sorted, so two that pass through each other overlap as if they did not.
 * - A cut is not antialiased. A line is hidden over its whole width where its middle is.
 * - The rim of an open, convex and opaque mesh is not antialiased, so that it can meet another.
 * - Cutting stops once its work outgrows the number of triangles, as with thousands of solids that
 *   all cross, or a concave mesh of tens of thousands of triangles. Nearer shapes of the layer
 *   are then only sorted.
 * - The dark edge of a line lies beneath all the shapes of its layer.
 * - Textures are not corrected for perspective, and light is computed at the vertices.
 * - A translucent line blends twice at a sharp turn. */
#ifndef HELVE_FLATTEN_H
#define HELVE_FLATTEN_H

#include "output.h"

/* Keeps the memory of the result from frame to frame. One thread uses it at a time. */
typedef struct helve_flattener helve_flattener;

typedef struct helve_flat_vertex {
    float position_px[2]; /* in the coordinates of the view's viewport_px */
    float uv[2];
    uint8_t srgb[4];      /* `color` as sRGB-encoded R, G and B, and alpha */
    helve_color color;    /* multiplies the texture */
    float buffer_depth;   /* in the world layer, what the host's depth buffer would hold here */
    float hidden_opacity; /* as in helve_paint */
} helve_flat_vertex;

/* Consecutive indices, three to a triangle. Batches come in drawing order and cover every index. */
typedef struct helve_flat_batch {
    helve_texture texture; /* zero: plain colour, or text */
    uint32_t first_index;
    uint32_t index_count;
    helve_layer layer;
    bool is_text; /* the texture is white, with helve_text_data.atlas as its alpha */
} helve_flat_batch;

typedef struct helve_flat_data {
    const helve_flat_vertex *vertices;
    const uint32_t *indices;
    const helve_flat_batch *batches;
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t batch_count;
} helve_flat_data;

/* `allocator` may be NULL. Returns NULL if memory ran out. */
HELVE_API helve_flattener *helve_flattener_create(const helve_allocator *allocator HELVE_OPTIONAL);

/* Accepts NULL. */
HELVE_API void helve_flattener_destroy(helve_flattener *flattener);

/* Stores the triangles in `flat`; they stay valid until the next call on `flattener`. NULL `data`
 * has none. With NULL `text`, labels are plain triangles in a small built-in font, which has ASCII
 * and the signs of the readouts; a `text` of zeros leaves them out. After a failure `flat` is
 * empty. */
HELVE_API helve_result helve_flatten(helve_flattener *flattener,
                                     const helve_draw_data *data HELVE_OPTIONAL,
                                     const helve_text_data *text HELVE_OPTIONAL,
                                     helve_flat_data *flat HELVE_OUT HELVE_LENT_BY(flattener));

#endif
