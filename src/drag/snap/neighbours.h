/* Guides: a moving box snaps to its neighbours' (neighbours.c), and shows why (guides.c). */
#ifndef HELVE_SRC_DRAG_SNAP_NEIGHBOURS_H
#define HELVE_SRC_DRAG_SNAP_NEIGHBOURS_H

#include "drag/solver.h"

#include <helve/snap.h>

/* A row is followed this far to each side. */
#define HV_ROW_SIDE 4

struct helve_neighbours {
    hv_snapper snapper;
    helve_context *ctx;
    helve_neighbours_fn *offer;
    void *user;
    hv_array boxes; /* helve_bounds */
    helve_result fault;
    uint32_t guided; /* bit i set: the latest placement follows a guide along the world's axis i */
};

/* A box along one axis, as its low side, centre and high side. */
static inline double hv_box_level(helve_bounds box, int axis, int level) {
    const double low = helve_component(box.min, axis);
    const double high = helve_component(box.max, axis);
    return level == 0 ? low : level == 2 ? high : low / 2 + high / 2;
}

/* A level of the moving box, and the neighbour's that it snaps to. */
typedef struct hv_pairing {
    int own, other;
} hv_pairing;

/* Touching comes first, then the sides, then the centres. */
#define HV_PAIRINGS 5
static inline hv_pairing hv_pairing_at(int index) {
    return (hv_pairing){"\0\2\0\2\1"[index], "\2\0\0\2\1"[index]};
}

/* The boxes that stand in line with one along an axis, in their order, and that one among them. */
typedef struct hv_row {
    helve_bounds boxes[2 * HV_ROW_SIDE + 1];
    int first, end; /* the box itself is at HV_ROW_SIDE */
} hv_row;

hv_row hv_find_row(const helve_neighbours *n, helve_bounds box, int axis);

/* Between a box of the row and the next. */
static inline double hv_row_gap(const hv_row *row, int index, int axis) {
    return hv_box_level(row->boxes[index + 1], axis, 0) - hv_box_level(row->boxes[index], axis, 2);
}

/* The drag's box, after it has moved by some amounts. */
helve_bounds hv_moved_box(const hv_solver *solver, helve_vec3 amount);

void hv_draw_neighbour_guides(helve_context *ctx, const hv_solver *solver);

#endif
