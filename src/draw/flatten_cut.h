/* Takes from a piece what opaque triangles hide. Each call spends the flattener's `steps_left`, and
 * cuts no more once they are gone. */
#ifndef HELVE_DRAW_FLATTEN_CUT_H
#define HELVE_DRAW_FLATTEN_CUT_H

#include "flatten.h"

/* An opaque piece that has been output. */
typedef struct flat_occluder {
    const flat_piece *piece;
    uint32_t first_cover; /* NO_VERTEX until its triangles are needed in `covers` */
    uint32_t cover_count;
} flat_occluder;

/* Outputs the piece, less what the occluders hide. */
void hv_flat_output_cut(helve_flattener *flattener, const flat_piece *piece,
                        flat_occluder *const *occluders, uint32_t count);

void hv_flat_output_whole(helve_flattener *flattener, const flat_piece *piece);

/* Whether some of a piece may lie behind some of an opaque one whose box it meets. */
bool hv_flat_may_be_behind(const helve_flattener *flattener, const flat_piece *piece,
                           const flat_piece *opaque);

/* The same for in front, where the piece is not opaque itself. */
bool hv_flat_may_be_in_front(helve_flattener *flattener, const flat_piece *piece,
                             const flat_piece *opaque);

#endif
