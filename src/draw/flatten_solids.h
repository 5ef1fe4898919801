/* What boxes, cones and spheres share. They are divided anew for each view. */
#ifndef HELVE_DRAW_FLATTEN_SOLIDS_H
#define HELVE_DRAW_FLATTEN_SOLIDS_H

#include "flatten.h"

/* Shading is blended across facets that span at most this angle. */
#define WIDEST_FACET 0.66

/* Stores the direction in the space of the mesh from its origin toward the eye, of any length.
 * Returns false if the solid is collapsed. */
static inline bool find_eye(const flat_placement *placement, helve_vec3 *to_eye) {
    const flat_spot *axes = placement->axes;
    const helve_vec3 sight = helve_cross(helve_v3(axes[0].x, axes[1].x, axes[2].x),
                                         helve_v3(axes[0].y, axes[1].y, axes[2].y));
    const double receding = helve_dot(sight, helve_v3(axes[0].z, axes[1].z, axes[2].z));
    *to_eye = helve_mul(sight, -copysign(1, receding));
    return receding != 0;
}

/* The length of that direction, over the distance to the eye. */
static inline double nearness_of(const flat_placement *placement, helve_vec3 to_eye) {
    return -helve_dot(to_eye, vec3_of_floats(placement->recession));
}

static inline void shade_ink(const helve_paint *paint, float light, flat_ink *ink,
                             flat_ink *clear) {
    flat_mix_ink(hv_wide_mul(hv_wide_load(&paint->color), hv_wide_of(light, light, light, 1)),
                 paint->hidden_opacity, ink, clear);
}

/* The facets that a whole turn needs. */
static inline uint32_t facets_around(const helve_flattener *flattener, const helve_paint *paint,
                                     const flat_placement *placement) {
    const uint32_t chords = flat_chords(flattener, placement->radius_px, 2 * HELVE_PI);
    const uint32_t shaded =
        paint->flags & HELVE_PAINT_LIT ? (uint32_t)(2 * HELVE_PI / WIDEST_FACET) + 1 : 0;
    return chords > shaded ? chords : shaded;
}

/* `outward` is -1 for the surface and 1 for the fringe. */
static inline void put_node(flat_cursor *cursor, const flat_node *node, float outward,
                            const flat_ink *ink) {
    flat_put(cursor, flat_beside(node, outward), node->at.z, ink);
}

#endif
