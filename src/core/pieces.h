/* A view's pick shapes in small pieces, and a tree of their boxes on the screen. It tells whether a
 * part wins at a pixel without measuring the shapes that lie elsewhere. */
#ifndef HELVE_SRC_CORE_PIECES_H
#define HELVE_SRC_CORE_PIECES_H

#include "core/pick.h"

/* What holds for all the shapes of a piece, or of a branch of the tree. */
typedef struct hv_summary {
    helve_bounds box; /* x and y are pixels, and z is depth */
    double reach_px;
    int32_t priority; /* the highest */
    uint32_t order;   /* of the first one's span */
} hv_summary;

typedef struct hv_piece {
    hv_span span;
    hv_summary summary;
    uint32_t first_span; /* of its part */
    uint32_t place;      /* along a curve that fills the viewport */
} hv_piece;

typedef struct hv_pieces {
    const helve_context *ctx;
    const hv_view *view;
    hv_array by_part;  /* hv_piece, in the order in which their parts were first drawn */
    hv_array by_place; /* const hv_piece *: the leaves */
    hv_array branches; /* hv_summary: number i has the children 2i and 2i + 1, and 1 is the root */
} hv_pieces;

/* Returns false if memory ran out, which is reported. Free them in either case. */
bool hv_make_pieces(helve_context *ctx, hv_view *view, hv_pieces *pieces);
void hv_free_pieces(helve_context *ctx, hv_pieces *pieces);

/* Whether a mouse press at a pixel grabs the part whose pieces these are. */
bool hv_part_wins(const hv_pieces *pieces, const hv_piece *own, size_t count, helve_vec2 pointer_px,
                  helve_hit *hit);

#endif
