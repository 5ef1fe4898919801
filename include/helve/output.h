/* What every renderer of draw data shares: text quads, the output's encoding, and stereo. */
#ifndef HELVE_OUTPUT_H
#define HELVE_OUTPUT_H

#include "draw_data.h"

/* A piece of a label. Project `position`, round it to a physical pixel, and add the rectangle. */
typedef struct helve_text_quad {
    float position[3];
    float hidden_opacity;        /* as in helve_paint */
    helve_color color;           /* its alpha is multiplied by the atlas */
    int32_t x, y, width, height; /* in physical pixels, with y growing downward */
    uint16_t atlas_x, atlas_y, atlas_width, atlas_height; /* the texels stretched over it */
} helve_text_quad;

/* The labels of one view, ready to draw in order. helve_fonts_layout_text in font.h makes it. */
typedef struct helve_text_data {
    uint32_t struct_size;
    const helve_text_quad *quads[HELVE_LAYER_COUNT];
    uint32_t quad_count[HELVE_LAYER_COUNT];
    uint32_t atlas_width;
    uint32_t atlas_height;
    /* One byte of coverage a texel, from the top row, with no padding. */
    const uint8_t *atlas HELVE_COUNT(atlas_width * atlas_height);
    uint64_t atlas_key; /* changes when the atlas does */
} helve_text_data;

/* What the numbers in the target mean. */
typedef enum helve_encoding {
    HELVE_ENCODING_SRGB = 0,          /* sRGB values in a plain format, such as RGBA8 */
    HELVE_ENCODING_SRGB_HARDWARE = 1, /* an sRGB format, which the device encodes */
    HELVE_ENCODING_REC709 = 2,        /* the transfer function of ITU-R BT.709 */
    HELVE_ENCODING_GAMMA = 3,         /* light to the power of 1 / `gamma` */
    HELVE_ENCODING_PQ = 4,            /* SMPTE ST 2084, with the primaries of ITU-R BT.2020 */
    HELVE_ENCODING_SCRGB = 5          /* linear sRGB in a float format, where 1 is 80 nits */
} helve_encoding;

/* How a backend draws one view. */
typedef struct helve_output {
    uint32_t struct_size;
    helve_encoding encoding;
    const helve_text_data *text; /* NULL: the built-in font. With no quads, no label is drawn. */
    /* The size of the whole target, in physical pixels. A view that fits is then drawn at its
     * `viewport_px`, as in a window. Zero: the backend finds out, or fails and asks for it. */
    uint32_t target_width;
    uint32_t target_height;
    double gamma;            /* 0: 2.2 */
    double paper_white_nits; /* how bright white is in PQ and scRGB; 0: 203, as in ITU-R BT.2408 */
    /* Draws sorted triangles straight into the target with ordinary blending, and never reads it.
     * World shapes are then tested against the depth buffer that is attached, if any. */
    bool direct;
    /* Shapes are not supersampled in a frame where that would take more bytes. 0: 256 MiB. */
    uint64_t memory_budget;
    /* Where the view lies in the target: the numbers that your scene's glViewport or VkViewport
     * has, so physical pixels from the target's first row. The view is stretched to fill it.
     * Zeros: the backend finds the place, or fails and asks for this. */
    helve_rect target_viewport;
} helve_output;

/* What a backend's last draw did. May grow. */
typedef struct helve_draw_stats {
    uint64_t draw_calls;
    uint64_t uploaded_bytes;
    uint64_t rendered_pixels; /* the area of the target that was composited */
    uint32_t supersampling;   /* 2, 1, or 0 if nothing was composited */
    uint32_t cached_meshes;
} helve_draw_stats;

/* Makes `eye` show the shapes of `data` from another camera, so that both eyes of a stereo pair see
 * handles of one size. The matrices follow the conventions of the view that made `data`.
 * `eye` starts as zeros or with its `struct_size`. It points into the arrays of `data`, and is
 * valid as long as they are. On failure it is left alone. */
HELVE_API helve_result helve_draw_data_for_eye(const helve_draw_data *data, const helve_mat4 *view,
                                               const helve_mat4 *projection, helve_rect viewport_px,
                                               helve_draw_data *eye HELVE_OUT HELVE_LENT_BY(data));

#endif
