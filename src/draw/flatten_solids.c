/* Cones and spheres, divided anew for each view so that their outline runs through vertices. */
#include "flatten.h"

/* Shading is blended across facets that span at most this angle. */
static const double WIDEST_FACET = 0.66;

enum {
    PATCH_FACETS = 8,
    MOST_SPHERE_RINGS = 16
};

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

static bool take_solid(helve_flattener *flattener, const helve_instance_record *instance,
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

static float solid_light(const round_solid *s, helve_vec3 at, helve_vec3 normal) {
    return flat_light(&s->flattener->camera, helve_add(s->origin, flat_mix(s->axes, at)),
                      flat_mix(s->normal_axes, normal));
}

static flat_ink solid_ink(const round_solid *s, float light) {
    const helve_color c = s->paint->color;
    return hv_flat_ink((helve_color){c.r * light, c.g * light, c.b * light, c.a},
                       s->paint->hidden_opacity);
}

static uint32_t facets_over(const round_solid *s, double radius_px, double angle) {
    const uint32_t chords = flat_chords(s->flattener, radius_px, angle);
    const uint32_t shaded = s->is_lit ? (uint32_t)(angle / WIDEST_FACET) + 1 : 0;
    return angle > 0 ? (chords > shaded ? chords : shaded) : 0;
}

/* `outward` is -1 for the surface and 1 for the fringe. */
static inline uint32_t node_vertex(const round_solid *s, const flat_node *node, float outward,
                                   const flat_ink *ink) {
    return flat_vertex(s->flattener, node->at.x + outward * node->across[0],
                       node->at.y + outward * node->across[1], node->at.z, ink);
}

/* The rim of a cone starts where the outline leaves it for the apex. Its first `outer` facets lie
 * on the outline, and the others inside it. With no others, the apex is inside as well. */
typedef struct cone_view {
    const round_solid *solid;
    flat_node *apex, *rim; /* the apex comes right before the rim, whose first node is also last */
    helve_vec2 *turns;     /* for each node of the rim */
    uint32_t outer, count;
    bool faces_base;
} cone_view;

static void trace_rim(const cone_view *cone, uint32_t first, uint32_t count, helve_vec2 spoke,
                      double angle, double straddle) {
    const helve_vec2 turn = flat_turn_of(angle / count);
    for (uint32_t i = first; i < first + count; i++, spoke = flat_turn(spoke, turn)) {
        cone->turns[i] = spoke;
        flat_project(cone->solid->placement, (float)(spoke.x * straddle),
                     (float)(spoke.y * straddle), 0, &cone->rim[i].at);
    }
}

/* The side faces the eye where (cos, sin, 1) . (eye - apex) is positive. */
static bool view_cone(const round_solid *s, cone_view *cone) {
    const helve_vec3 eye = s->to_eye;
    const double aside = sqrt(eye.x * eye.x + eye.y * eye.y);
    const double sign = eye.z < 0 ? -1 : 1;
    const double height = sign * (s->nearness - eye.z);
    const double cosine = fabs(height) < aside ? height / aside : -1;
    const helve_vec2 middle =
        cosine > -1 ? helve_v2(sign * eye.x / aside, sign * eye.y / aside) : helve_v2(1, 0);
    const double half = acos(cosine);
    const double sine = sqrt(1 - cosine * cosine);
    const flat_spot *axes = s->placement->axes;
    const double x_px = helve_vec2_length(helve_v2(axes[0].x, axes[0].y));
    const double y_px = helve_vec2_length(helve_v2(axes[1].x, axes[1].y));
    const double skew = fabs((double)axes[0].x * axes[1].x + (double)axes[0].y * axes[1].y);
    const double radius_px = sqrt(hv_max(x_px * x_px, y_px * y_px) + skew) / (1 - s->nearness);
    const uint32_t outer = facets_over(s, radius_px, 2 * half);
    const uint32_t inner = facets_over(s, radius_px, 2 * (HELVE_PI - half));
    flat_arrays *arrays = &s->flattener->arrays;
    const size_t count = (size_t)outer + inner;
    flat_node *nodes = flat_resize(s->flattener, &arrays->nodes, count + 2, sizeof *nodes);
    helve_vec2 *turns = flat_resize(s->flattener, &arrays->turns, count + 1, sizeof *turns);
    if (!nodes || !turns || outer == 0) {
        return false;
    }
    *cone = (cone_view){s, nodes, nodes + 1, turns, outer, outer + inner, eye.z < 0};
    const double straddle = flat_straddle(2 * half / outer);
    flat_project(s->placement, 0, 0, 1, &cone->apex->at);
    trace_rim(cone, 0, outer, flat_turn(middle, helve_v2(cosine, -sine)), 2 * half, straddle);
    if (inner == 0) {
        cone->apex->across[0] = cone->apex->across[1] = 0;
        return hv_flat_find_mitres(s->flattener, cone->rim, outer);
    }
    trace_rim(cone, outer, inner, flat_turn(middle, helve_v2(cosine, sine)), 2 * (HELVE_PI - half),
              straddle);
    if (!hv_flat_find_mitres(s->flattener, cone->apex, outer + 2)) {
        return false;
    }
    /* The inner nodes move in with their ends, so that they stay inside when the base is thin. */
    for (uint32_t i = 1; i < inner; i++) {
        for (int j = 0; j < 2; j++) {
            const float from = cone->rim[outer].across[j];
            cone->rim[outer + i].across[j] =
                from + (cone->rim->across[j] - from) * (float)i / (float)inner;
        }
    }
    return true;
}

/* Where the triangles of a patch go, and the vertices that they can share. */
typedef struct cone_patch {
    uint32_t *solid, *fringe;
    uint32_t plain; /* without light: the apex, and then the rim */
    uint32_t clear; /* the fringe of the outer rim, and then that of the apex */
} cone_patch;

static uint32_t rim_node(const cone_view *cone, uint32_t i) {
    return i < cone->count ? i : 0;
}

/* The facets of the side from node `first` of the rim to node `last`. */
static void add_cone_side(const cone_view *cone, uint32_t first, uint32_t last, cone_patch *patch) {
    const round_solid *s = cone->solid;
    const uint32_t clear_apex = patch->clear + cone->outer + 1;
    uint32_t before = 0;
    float light_before = 0;
    for (uint32_t i = first; i <= last; i++) {
        const uint32_t node = rim_node(cone, i);
        uint32_t here = patch->plain + 1 + node;
        uint32_t apex = patch->plain;
        if (s->is_lit) {
            const helve_vec2 u = cone->turns[node];
            const float light = solid_light(s, helve_v3(u.x, u.y, 0), helve_v3(u.x, u.y, 1));
            const flat_ink ink = solid_ink(s, light);
            here = node_vertex(s, &cone->rim[node], -1, &ink);
            if (i > first) {
                const flat_ink between = solid_ink(s, (light + light_before) / 2);
                apex = node_vertex(s, cone->apex, -1, &between);
            }
            light_before = light;
        }
        if (i > first) {
            patch->solid = flat_triangle(patch->solid, apex, before, here);
            if (i <= cone->outer) {
                patch->fringe = flat_quad(patch->fringe, before, here, patch->clear + node,
                                          patch->clear + i - 1);
            }
            if (cone->outer < cone->count && i == first + 1) {
                patch->fringe =
                    flat_quad(patch->fringe, apex, before, patch->clear + first, clear_apex);
            }
            if (cone->outer < cone->count && i == last) {
                patch->fringe =
                    flat_quad(patch->fringe, apex, here, patch->clear + node, clear_apex);
            }
        }
        before = here;
    }
}

static void add_cone_base(const cone_view *cone, cone_patch *patch) {
    const round_solid *s = cone->solid;
    uint32_t first = patch->plain + 1;
    if (s->is_lit) {
        first = s->flattener->arrays.vertices.count;
        for (uint32_t i = 0; i < cone->count; i++) {
            const helve_vec2 u = cone->turns[i];
            const flat_ink ink = solid_ink(s, solid_light(s, helve_v3(u.x, u.y, 0), helve_axis(2)));
            node_vertex(s, &cone->rim[i], -1, &ink);
        }
    }
    for (uint32_t i = 2; i < cone->count; i++) {
        patch->solid = flat_triangle(patch->solid, first, first + i - 1, first + i);
    }
    for (uint32_t i = 0; i < cone->outer; i++) {
        const uint32_t next = rim_node(cone, i + 1);
        patch->fringe = flat_quad(patch->fringe, first + i, first + next, patch->clear + next,
                                  patch->clear + i);
    }
}

/* The outer facets make one face of the cone; the base and the inner facets make the other. */
static void add_cone_face(const cone_view *cone, bool has_base, cone_patch *patch) {
    if (has_base) {
        add_cone_base(cone, patch);
    }
    if (!has_base || cone->outer < cone->count) {
        add_cone_side(cone, has_base ? cone->outer : 0, has_base ? cone->count : cone->outer,
                      patch);
    }
}

bool hv_flatten_cone(helve_flattener *flattener, const helve_instance_record *instance,
                     const flat_placement *placement) {
    round_solid s;
    cone_view cone;
    if (!take_solid(flattener, instance, placement, &s) || !view_cone(&s, &cone)) {
        return false;
    }
    const size_t count = cone.count;
    uint32_t *out = flat_begin_patch(flattener, 18 * count + 24);
    if (!out || !flat_reserve_vertices(flattener, 4 * count + 4)) {
        return true;
    }
    const bool shows_base = cone.faces_base || s.kind != FLAT_OPAQUE;
    const bool shows_outer = !cone.faces_base || s.kind != FLAT_OPAQUE;
    const size_t triangles =
        (shows_base ? 2 * count - 2 - cone.outer : 0) + (shows_outer ? cone.outer : 0);
    cone_patch patch = {out, out + 3 * triangles, flattener->arrays.vertices.count, 0};
    const flat_ink ink = solid_ink(&s, s.is_lit ? 0.6F : 1);
    const flat_ink clear = flat_clear(ink);
    const uint32_t shown = shows_base || cone.outer == count ? cone.count : cone.outer + 1;
    flat_box box = {cone.apex->at, cone.apex->at};
    for (const flat_node *node = cone.apex; node <= cone.apex + shown; node++) {
        flat_include(&box, &node->at);
        if (!s.is_lit) {
            node_vertex(&s, node, -1, &ink);
        }
    }
    patch.clear = flattener->arrays.vertices.count;
    for (uint32_t i = 0; i <= cone.outer && i < cone.count; i++) {
        node_vertex(&s, &cone.rim[i], 1, &clear);
    }
    if (cone.outer < count) {
        node_vertex(&s, cone.apex, 1, &clear);
    }
    if (s.kind != FLAT_OPAQUE) {
        add_cone_face(&cone, !cone.faces_base, &patch);
    }
    add_cone_face(&cone, cone.faces_base, &patch);
    flat_end_patch(flattener, hv_flat_add_piece(flattener, s.kind, &box, 0), patch.solid,
                   patch.fringe);
    return true;
}

/* A sphere is two caps that meet at its outline. */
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
    flat_ink ink = solid_ink(s, 1);
    for (uint32_t i = 0; i < count; i++) {
        flat_node node = sphere->outline[i];
        const helve_vec3 at = sphere_point(sphere, ring, i, &node.at);
        if (s->is_lit) {
            ink = solid_ink(s, solid_light(s, at, at));
        }
        node_vertex(s, &node, (float)-ring.y, &ink);
        if (has_fringe) {
            const flat_ink clear = flat_clear(ink);
            node_vertex(s, &node, 1, &clear);
        }
    }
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
    flat_end_patch(flattener, hv_flat_add_piece(flattener, sphere->solid->kind, &box, 0), solid,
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
    const uint32_t count = facets_over(&s, placement->radius_px, 2 * HELVE_PI) + 3;
    flat_node *nodes = flat_resize(flattener, &flattener->arrays.nodes, count, sizeof *nodes);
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
    const helve_vec2 turn = flat_turn_of(2 * HELVE_PI / count);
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
