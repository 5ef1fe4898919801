/* A draw's uniforms, which backends/shaders/source/common.glsl names. Places count in words. */
#ifndef HELVE_PLAN_CONSTANTS_H
#define HELVE_PLAN_CONSTANTS_H

#include <helve/plan.h>

typedef enum hv_pass {
    HV_PASS_SOLID,
    HV_PASS_BLEND,
    HV_PASS_EDGE,
    HV_PASS_HIDDEN
} hv_pass;

typedef enum hv_source {
    HV_SOURCE_LOOSE,
    HV_SOURCE_MESH,
    HV_SOURCE_ROUND /* a mesh of which each instance draws a share */
} hv_source;

/* Light below the toe's end is multiplied by its slope. From there on, with y as light to the first
 * exponent, the code is (ratio[0] + ratio[1] * y) / (1 + ratio[2] * y) to the second. That is SMPTE
 * ST 2084's form, and the power curves are cases of it. */
typedef struct hv_curve {
    float toe_end, toe_slope;
    float exponents[2];
    float ratio[3];
    float white;   /* the light of a colour of 1 */
    float is_wide; /* the primaries are those of ITU-R BT.2020 */
    float unused[3];
    float canvas_from_px[4]; /* for flat vertices: the factors of x and y, and then the offsets */
} hv_curve;

typedef struct hv_constants {
    union {
        float canvas_from_position[16]; /* on the canvas: to {x * w, y * w, depth, w} */
        hv_curve curve;                 /* in the target */
    };
    float canvas_size[2];
    float samples_per_px; /* per logical pixel */
    float supersampling;
    float target_origin[2]; /* of the canvas, in the target's pixels */
    float target_size[2];
    float guard[4]; /* the corners of the rectangle to which lines are cut */
    float near_depth;
    float own_depth_scale; /* takes a depth to the range from 0 to 1 */
    float pixel_size;
    float is_perspective;
    float buffer_offset;
    float buffer_scale;
    float buffer_sign; /* 1 if the scene's depth grows with distance, -1 if it falls, 0 if unused */
    float y_sign;
    float light_side[3];
    float push_px; /* fills move back as far as they recede over this many pixels */
    float backward[3];
    float order_step; /* takes a record's index to the range from 0 to 1 */
    helve_color edge_color;
    float edge_px;
    float edge_lift_px;
    float atlas_size[2]; /* zeros if there is none */
    uint32_t pass;
    uint32_t source;
    uint32_t layer;
    uint32_t atlas;
    uint32_t elements;
    uint32_t element_count;
    uint32_t vertices;
    uint32_t points;
    uint32_t instances;
    uint32_t chosen; /* the indices of the instances to draw */
    uint32_t notes;
    uint32_t note_count;
} hv_constants;

_Static_assert(sizeof(hv_constants) == sizeof(helve_plan_constants), "they are one thing");
_Static_assert(sizeof(helve_paint) == 32 && sizeof(helve_point_record) == 16 &&
                   sizeof(helve_line_record) == 28 && sizeof(helve_instance_record) == 56 &&
                   sizeof(helve_vertex_record) == 40 && sizeof(helve_mesh_vertex) == 24,
               "the shaders read these records");

#endif
