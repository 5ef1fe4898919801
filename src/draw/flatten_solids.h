/* Cones and spheres are divided anew for each view, so that their outline runs through vertices. */
#ifndef HELVE_DRAW_FLATTEN_SOLIDS_H
#define HELVE_DRAW_FLATTEN_SOLIDS_H

#include "flatten.h"

/* Shading is blended across facets that span at most this angle. */
#define WIDEST_FACET 0.66

/* A solid, in the space of its mesh. */
typedef struct round_solid {
    helve_flattener *flattener;
    const flat_placement *placement;
    const helve_paint *paint;
    helve_vec3 to_eye; /* a unit vector */
    double nearness;   /* one over the distance to the eye */
    bool is_lit;
    flat_kind kind;
    helve_vec3 origin, axes[3], normal_axes[3];
} round_solid;

static inline bool take_solid(helve_flattener *flattener, const helve_instance_record *instance,
                              const flat_placement *placement, round_solid *s) {
    const flat_spot *axes = placement->axes;
    const helve_vec3 sight = helve_cross(helve_v3(axes[0].x, axes[1].x, axes[2].x),
                                         helve_v3(axes[0].y, axes[1].y, axes[2].y));
    const double receding = helve_dot(sight, helve_v3(axes[0].z, axes[1].z, axes[2].z));
    if (receding == 0) {
        return false;
    }
    s->flattener = flattener;
    s->placement = placement;
    s->paint = &flattener->data->paints[instance->paint];
    s->to_eye = helve_mul(sight, -copysign(1, receding) / helve_length(sight));
    s->nearness = -helve_dot(s->to_eye, vec3_of_floats(placement->recession));
    s->is_lit = s->paint->flags & HELVE_PAINT_LIT;
    s->kind = flat_is_opaque(s->paint->color.a) ? FLAT_OPAQUE : FLAT_TRANSLUCENT;
    if (s->is_lit) {
        s->origin = vec3_of_floats(instance->origin);
        for (int i = 0; i < 3; i++) {
            s->axes[i] = vec3_of_floats(instance->axes[i]);
        }
        flat_normal_axes(instance, s->normal_axes);
    }
    return true;
}

static inline float solid_light(const round_solid *s, helve_vec3 at, helve_vec3 normal) {
    return flat_light(&s->flattener->camera, helve_add(s->origin, flat_mix(s->axes, at)),
                      flat_mix(s->normal_axes, normal));
}

static inline void shade_ink(const round_solid *s, float light, flat_ink *ink, flat_ink *clear) {
    flat_mix_ink(hv_wide_mul(hv_wide_load(&s->paint->color), hv_wide_of(light, light, light, 1)),
                 s->paint->hidden_opacity, ink, clear);
}

static inline uint32_t facets_over(const round_solid *s, double radius_px, double angle) {
    const uint32_t chords = flat_chords(s->flattener, radius_px, angle);
    const uint32_t shaded = s->is_lit ? (uint32_t)(angle / WIDEST_FACET) + 1 : 0;
    return angle > 0 ? (chords > shaded ? chords : shaded) : 0;
}

/* `outward` is -1 for the surface and 1 for the fringe. */
static inline void put_node(flat_cursor *cursor, const flat_node *node, float outward,
                            const flat_ink *ink) {
    flat_put(cursor, flat_beside(node, outward), node->at.z, ink);
}

#endif
