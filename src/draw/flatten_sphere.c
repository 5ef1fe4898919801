/* A sphere is two caps, about the line to the eye, that meet at its outline. */
#include "flatten_solids.h"

enum {
    PATCH_FACETS = 8,
    MOST_SPHERE_RINGS = 16
};

/* A sphere, in the space of its mesh. */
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

static bool take_solid(helve_flattener *flattener, const helve_instance_record *instance,
                       const flat_placement *placement, round_solid *s) {
    helve_vec3 to_eye;
    if (!find_eye(placement, &to_eye)) {
        return false;
    }
    s->flattener = flattener;
    s->placement = placement;
    s->paint = &flattener->data->paints[instance->paint];
    s->to_eye = helve_normalize(to_eye);
    s->nearness = nearness_of(placement, s->to_eye);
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

static float solid_light(const round_solid *s, helve_vec3 at, helve_vec3 normal) {
    return flat_light(&s->flattener->camera, helve_add(s->origin, flat_mix(s->axes, at)),
                      flat_mix(s->normal_axes, normal));
}

typedef struct sphere_view {
    const round_solid *solid;
    helve_vec3 axes[3]; /* Z points to the eye */
    const flat_node *outline;
    const helve_vec2 *turns;
    uint32_t count; /* of vertices in a ring */
    double straddle;
} sphere_view;

/* `ring` is the cosine and sine of the angle from Z. */
static helve_vec3 sphere_point(const sphere_view *sphere, helve_vec2 ring, uint32_t i,
                               flat_spot *spot) {
    const helve_vec2 u = sphere->turns[i];
    const helve_vec3 at = flat_mix(sphere->axes, helve_v3(u.x * ring.y, u.y * ring.y, ring.x));
    const helve_vec3 out = helve_mul(at, sphere->straddle);
    flat_project(sphere->solid->placement, (float)out.x, (float)out.y, (float)out.z, spot);
    return at;
}

/* Every ring moves in with the outline, since those near it are thinner than the fringe. */
static void put_sphere_ring(const sphere_view *sphere, helve_vec2 ring, uint32_t count,
                            bool has_fringe) {
    const round_solid *s = sphere->solid;
    flat_ink ink;
    flat_ink clear;
    shade_ink(s->paint, 1, &ink, &clear);
    flat_cursor cursor = flat_open_cursor(s->flattener);
    for (uint32_t i = 0; i < count; i++) {
        flat_node node = sphere->outline[i];
        const helve_vec3 at = sphere_point(sphere, ring, i, &node.at);
        if (s->is_lit) {
            shade_ink(s->paint, solid_light(s, at, at), &ink, &clear);
        }
        put_node(&cursor, &node, (float)-ring.y, &ink);
        if (has_fringe) {
            put_node(&cursor, &node, 1, &clear);
        }
    }
    flat_close_cursor(s->flattener, &cursor);
}

/* The vertices of a ring are `stride` apart: 0 at the pole, and 2 where each has a fringe. */
typedef struct sphere_ring {
    uint32_t first, stride;
} sphere_ring;

static void add_sphere_patch(const sphere_view *sphere, sphere_ring inner, sphere_ring outer,
                             uint32_t first) {
    helve_flattener *flattener = sphere->solid->flattener;
    const uint32_t end =
        first + PATCH_FACETS < sphere->count ? first + PATCH_FACETS : sphere->count;
    uint32_t *solid = flat_begin_patch(flattener, (size_t)12 * PATCH_FACETS);
    if (!solid) {
        return;
    }
    uint32_t *fringe = solid + (size_t)(inner.stride > 0 ? 6 : 3) * (end - first);
    const flat_spot corner = flat_spot_at(flattener, inner.first + first * inner.stride);
    flat_box box = {corner, corner};
    for (uint32_t i = first; i < end; i++) {
        const uint32_t next = i + 1 < sphere->count ? i + 1 : 0;
        const uint32_t v[4] = {inner.first + i * inner.stride, outer.first + i * outer.stride,
                               outer.first + next * outer.stride,
                               inner.first + next * inner.stride};
        solid = inner.stride > 0 ? flat_quad(solid, v[0], v[1], v[2], v[3])
                                 : flat_triangle(solid, v[0], v[1], v[2]);
        if (outer.stride == 2) {
            fringe = flat_quad(fringe, v[1], v[2], v[2] + 1, v[1] + 1);
        }
        for (int j = i == first ? 1 : 2; j < 4; j++) {
            const flat_spot spot = flat_spot_at(flattener, v[j]);
            flat_include(&box, &spot);
        }
    }
    flat_end_patch(flattener, flat_add_piece(flattener, sphere->solid->kind, &box, 0), solid,
                   fringe);
}

/* The cap from the pole at an angle from Z, of 0 or half a turn, to the outline at another. */
static void add_sphere_cap(const sphere_view *sphere, double pole, double outline) {
    helve_flattener *flattener = sphere->solid->flattener;
    const uint32_t wanted = (uint32_t)(sphere->count * fabs(outline - pole) / (2 * HELVE_PI)) + 1;
    const uint32_t rings = wanted < MOST_SPHERE_RINGS ? wanted : MOST_SPHERE_RINGS;
    if (!flat_reserve_vertices(flattener, ((size_t)rings + 1) * sphere->count + 1)) {
        return;
    }
    sphere_ring inner = {flattener->arrays.vertices.count, 0};
    put_sphere_ring(sphere, flat_turn_of(pole), 1, false);
    for (uint32_t i = 1; i <= rings; i++) {
        const sphere_ring outer = {flattener->arrays.vertices.count, i < rings ? 1 : 2};
        put_sphere_ring(sphere, flat_turn_of(pole + (outline - pole) * i / rings), sphere->count,
                        i == rings);
        for (uint32_t first = 0; first < sphere->count; first += PATCH_FACETS) {
            add_sphere_patch(sphere, inner, outer, first);
        }
        inner = outer;
    }
}

bool hv_flatten_sphere(helve_flattener *flattener, const helve_instance_record *instance,
                       const flat_placement *placement) {
    round_solid s;
    if (!take_solid(flattener, instance, placement, &s)) {
        return false;
    }
    const uint32_t count = facets_around(flattener, s.paint, placement) + 3;
    flat_node *nodes = flat_resize_nodes(flattener, count);
    helve_vec2 *turns = flat_resize(flattener, &flattener->arrays.turns, count, sizeof *turns);
    if (!nodes || !turns) {
        return true;
    }
    const helve_vec3 side = helve_perpendicular(s.to_eye);
    const sphere_view sphere = {&s,    {side, helve_cross(s.to_eye, side), s.to_eye},
                                nodes, turns,
                                count, flat_straddle(2 * HELVE_PI / count)};
    const double outline = acos(s.nearness);
    const helve_vec2 ring = flat_turn_of(outline);
    const helve_vec2 turn = flat_step_of(2 * HELVE_PI / count);
    for (uint32_t i = 0; i < count; i++) {
        turns[i] = i > 0 ? flat_turn(turns[i - 1], turn) : helve_v2(1, 0);
        sphere_point(&sphere, ring, i, &nodes[i].at);
    }
    if (hv_flat_find_mitres(flattener, nodes, count)) {
        if (s.kind != FLAT_OPAQUE) {
            add_sphere_cap(&sphere, HELVE_PI, outline);
        }
        add_sphere_cap(&sphere, 0, outline);
    }
    return true;
}
