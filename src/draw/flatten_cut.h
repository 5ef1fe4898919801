/* Takes from a piece what opaque triangles hide. Each call spends the flattener's `steps_left`, and
 * cuts no more once they are gone. */
#ifndef HELVE_DRAW_FLATTEN_CUT_H
#define HELVE_DRAW_FLATTEN_CUT_H

#include "flatten.h"

/* A line or a point on a slanted surface keeps its width, up to this radius. */
#define WIDEST_KEPT_PX 4.0

/* Twice the area below which a fragment is dropped. */
#define SLIVER_AREA 1e-3

/* An opaque piece. */
typedef struct flat_occluder {
    const flat_piece *piece;
    uint32_t first_cover; /* NO_VERTEX until its triangles are needed in `covers` */
    uint32_t cover_count;
} flat_occluder;

/* An opaque triangle. Each helve_vec3 is a function of the screen: x * x_px + y * y_px + z. */
typedef struct flat_cover {
    flat_box box;
    helve_vec3 sides[3]; /* positive inside */
    helve_vec3 plane;    /* its z */
    double pixel_z;
    double slope; /* how much its z changes over a pixel, at most */
    uint32_t shape;
} flat_cover;

/* How far behind a cover something must be to be hidden: so many pixels, and as far as the cover
 * recedes over so many. */
typedef struct cover_bias {
    double pull_px, slope_px;
} cover_bias;

static inline double value_at(helve_vec3 function, double x, double y) {
    return function.x * x + function.y * y + function.z;
}

/* Two triangles get exact opposites for the side that they share. */
static inline helve_vec3 side_through(flat_spot a, flat_spot b, double sign) {
    return helve_mul(
        helve_v3((double)a.y - b.y, (double)b.x - a.x, (double)a.x * b.y - (double)a.y * b.x),
        sign);
}

static inline const uint32_t *indices_of(const helve_flattener *flattener,
                                         const flat_piece *piece) {
    return (const uint32_t *)flattener->arrays.piece_indices.items + piece->patch.first;
}

static inline flat_box take_corners(const helve_flattener *flattener, const uint32_t indices[3],
                                    flat_spot corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = flat_spot_at(flattener, indices[i]);
    }
    flat_box box = {corners[0], corners[0]};
    flat_include(&box, &corners[1]);
    flat_include(&box, &corners[2]);
    return box;
}

static inline double least_in_box(helve_vec3 function, const flat_box *box) {
    return value_at(function, function.x > 0 ? box->min.x : box->max.x,
                    function.y > 0 ? box->min.y : box->max.y);
}

/* Whether a line, which is where a function is zero, passes through a box on the screen. */
static inline bool line_meets_box(helve_vec3 line, const flat_box *box, double margin_px) {
    const double width = box->max.x - box->min.x + 2 * margin_px;
    const double height = box->max.y - box->min.y + 2 * margin_px;
    return 2 * fabs(value_at(line, (box->min.x + box->max.x) / 2, (box->min.y + box->max.y) / 2)) <=
           fabs(line.x) * width + fabs(line.y) * height;
}

static inline bool may_hide(const flat_occluder *occluder, const flat_box *box) {
    flat_box shadow = occluder->piece->box;
    shadow.max.z = FLT_MAX;
    return flat_boxes_meet(&shadow, box);
}

/* The z past which the cover hides things. */
static inline helve_vec3 hiding_plane(const flat_cover *cover, cover_bias bias) {
    helve_vec3 plane = cover->plane;
    plane.z += bias.pull_px * cover->pixel_z +
               bias.slope_px * hv_min(cover->slope, FLAT_STEEPEST * cover->pixel_z);
    return plane;
}

static inline cover_bias stroke_bias(const flat_piece *piece) {
    return (cover_bias){FLAT_STROKE_PULL, hv_min(piece->radius_px + 0.5, WIDEST_KEPT_PX)};
}

/* ---- flatten_covers.c ---- */

/* Returns twice the signed area; or zero, and no plane, for a sliver. */
double hv_flat_find_plane(const flat_spot corners[3], helve_vec3 *plane);

/* Valid until the next call. NULL if there are none. */
const flat_cover *hv_flat_covers_of(helve_flattener *flattener, flat_occluder *occluder);

/* Adds the vertex that lies `u` of the way to the second one, and `v` of the way to the third.
 * There must be room for it. */
uint32_t hv_flat_mix_vertices(helve_flattener *flattener, const uint32_t indices[3], float u,
                              float v);

/* ---- flatten_cut_strokes.c and flatten_cut_fills.c ---- */

/* The line of a straight strip. For a bent one it is zero, which meets every box. */
helve_vec3 hv_flat_line_of(const helve_flattener *flattener, const flat_strip *strip);

/* These output the piece, less what the occluders hide. */
void hv_flat_output_cut_stroke(helve_flattener *flattener, const flat_piece *piece,
                               flat_occluder *const *occluders, uint32_t count);
void hv_flat_output_cut_patch(helve_flattener *flattener, const flat_piece *piece,
                              flat_occluder *const *occluders, uint32_t count);

/* Whether some of a piece may be nearer than `z` within a box on the screen. */
bool hv_flat_stroke_is_nearer(helve_flattener *flattener, const flat_piece *piece,
                              const flat_box *box, double z);
bool hv_flat_patch_is_nearer(helve_flattener *flattener, const flat_piece *piece,
                             const flat_box *box, double z);

/* Whether the piece is a stroke that the base of a cone keeps in front of it (side 1) or behind it
 * (side -1). */
bool hv_flat_is_beyond_base(const helve_flattener *flattener, const flat_piece *piece,
                            const flat_piece *cone, float side);

#endif
