/* A cone's outline is an arc of its rim, and the two tangents from its apex. */
#include "flatten_solids.h"

/* About how much light a lit cone has where its fringe is. */
static const float LIGHT_AT_OUTLINE = 0.5F;

/* A range of a cone's rim, whose nodes are an equal step apart. */
typedef struct rim_arc {
    uint32_t first, facets;
    helve_vec2 spoke, step;
} rim_arc;

/* The rim of a cone starts where the outline leaves it for the apex. Its outer arc lies on the
 * outline, and its inner one inside that. With no inner facets, the apex is inside as well. */
typedef struct cone_view {
    const round_solid *solid;
    flat_node *apex, *rim; /* the apex comes right before the rim */
    rim_arc outer, inner;
    uint32_t count; /* of the rim's nodes that show */
    bool faces_base;

    uint32_t *solid_out, *fringe_out;
    uint32_t plain; /* vertices without light: the apex, and then the rim */
    uint32_t clear; /* the same for the fringe, as far as the outer arc goes */
} cone_view;

static rim_arc rim_arc_of(const round_solid *s, uint32_t first, double radius_px, helve_vec2 spoke,
                          double angle) {
    const uint32_t facets = facets_over(s, radius_px, angle);
    return (rim_arc){first, facets, spoke, flat_step_of(facets > 0 ? angle / facets : 0)};
}

/* The side faces the eye where (cos, sin, 1) . (eye - apex) is positive. */
static void divide_rim(cone_view *cone) {
    const round_solid *s = cone->solid;
    const helve_vec3 eye = s->to_eye;
    const double aside = sqrt(eye.x * eye.x + eye.y * eye.y);
    const double sign = eye.z < 0 ? -1 : 1;
    const double height = sign * (s->nearness - eye.z);
    const bool has_apex = fabs(height) < aside;
    const double cosine = has_apex ? height / aside : -1;
    const double sine = sqrt(1 - cosine * cosine);
    const double half = acos(cosine);
    const helve_vec2 middle =
        has_apex ? helve_vec2_mul(helve_v2(eye.x, eye.y), sign / aside) : helve_v2(1, 0);
    const helve_vec2 x = {s->placement->axes[0].x, s->placement->axes[0].y};
    const helve_vec2 y = {s->placement->axes[1].x, s->placement->axes[1].y};
    const double radius_px =
        sqrt(hv_max(helve_vec2_dot(x, x), helve_vec2_dot(y, y)) + fabs(helve_vec2_dot(x, y))) /
        (1 - s->nearness);
    cone->faces_base = eye.z < 0;
    cone->outer = rim_arc_of(s, 0, radius_px, flat_turn(middle, helve_v2(cosine, -sine)), 2 * half);
    cone->inner = rim_arc_of(s, cone->outer.facets, radius_px,
                             flat_turn(middle, helve_v2(cosine, sine)), 2 * (HELVE_PI - half));
}

static bool trace_cone(cone_view *cone) {
    const round_solid *s = cone->solid;
    const uint32_t outer = cone->outer.facets;
    const uint32_t inner = cone->inner.facets;
    const bool shows_base = cone->faces_base || s->kind != FLAT_OPAQUE;
    cone->count = outer + (shows_base || inner == 0 ? inner : 1);
    cone->apex = flat_resize(s->flattener, &s->flattener->arrays.nodes, (size_t)cone->count + 1,
                             sizeof *cone->apex);
    if (!cone->apex || outer == 0) {
        return false;
    }
    cone->rim = cone->apex + 1;
    flat_project(s->placement, 0, 0, 1, &cone->apex->at);
    const double straddle = flat_straddle(cone->outer.step.y);
    hv_flat_trace_circle(s->placement, helve_vec2_mul(cone->outer.spoke, straddle),
                         cone->outer.step, cone->rim, outer + (inner > 0));
    if (inner == 0) {
        hv_wide_store(cone->apex->across, 0, hv_wide_all(0));
        return hv_flat_find_mitres(s->flattener, cone->rim, outer);
    }
    if (!hv_flat_find_mitres(s->flattener, cone->apex, outer + 2)) {
        return false;
    }
    if (shows_base) {
        hv_flat_trace_circle(s->placement, helve_vec2_mul(cone->inner.spoke, straddle),
                             cone->inner.step, cone->rim + outer, inner);
    }
    /* The inner nodes move in with their ends, so that they stay inside when the base is thin. */
    hv_wide across = hv_wide_load(cone->rim[outer].across);
    const hv_wide change = hv_wide_mul(hv_wide_sub(hv_wide_load(cone->rim->across), across),
                                       hv_wide_all(1 / (float)inner));
    for (uint32_t i = outer + 1; i < cone->count; i++) {
        across = hv_wide_add(across, change);
        hv_wide_store(cone->rim[i].across, 0, across);
    }
    return true;
}

/* The node of the rim that follows one. */
static inline uint32_t next_on_rim(const cone_view *cone, uint32_t node) {
    return node + 1 < cone->count ? node + 1 : 0;
}

/* Adds the arc's nodes. Each odd one is followed by an apex of its shade, for the facets beside it.
 */
static uint32_t put_lit_side(const cone_view *cone, const rim_arc *arc) {
    const round_solid *s = cone->solid;
    flat_cursor cursor = flat_open_cursor(s->flattener);
    helve_vec2 u = arc->spoke;
    for (uint32_t i = 0, node = arc->first; i <= arc->facets; i++, node = next_on_rim(cone, node)) {
        flat_ink ink;
        shade_ink(s, solid_light(s, helve_v3(u.x, u.y, 0), helve_v3(u.x, u.y, 1)), &ink, NULL);
        put_node(&cursor, &cone->rim[node], -1, &ink);
        if (i % 2 == 1) {
            put_node(&cursor, cone->apex, -1, &ink);
        }
        u = flat_turn(u, arc->step);
    }
    return flat_close_cursor(s->flattener, &cursor);
}

static void add_cone_side(cone_view *cone, const rim_arc *arc) {
    const bool is_lit = cone->solid->is_lit;
    const uint32_t first = is_lit ? put_lit_side(cone, arc) : cone->plain + 1 + arc->first;
    const uint32_t first_apex = is_lit ? first + 2 : cone->plain;
    const uint32_t clear = cone->clear + 1;
    uint32_t *solid = cone->solid_out;
    uint32_t *fringe = cone->fringe_out;
    uint32_t node = arc->first;
    uint32_t here = first;
    uint32_t apex = first_apex;
    for (uint32_t i = 0; i < arc->facets; i++) {
        const uint32_t next_node = next_on_rim(cone, node);
        const uint32_t next = is_lit ? here + 1 + i % 2 : cone->plain + 1 + next_node;
        apex = is_lit ? first_apex + i / 2 * 3 : apex;
        solid = flat_triangle(solid, apex, here, next);
        if (arc == &cone->outer) {
            fringe = flat_quad(fringe, here, next, clear + next_node, clear + node);
        }
        node = next_node;
        here = next;
    }
    if (cone->inner.facets > 0) {
        fringe = flat_quad(fringe, first_apex, first, clear + arc->first, cone->clear);
        fringe = flat_quad(fringe, apex, here, clear + node, cone->clear);
    }
    cone->solid_out = solid;
    cone->fringe_out = fringe;
}

static uint32_t put_lit_base(const cone_view *cone) {
    flat_cursor cursor = flat_open_cursor(cone->solid->flattener);
    helve_vec2 u = cone->outer.spoke;
    for (uint32_t i = 0; i < cone->count; i++) {
        flat_ink ink;
        shade_ink(cone->solid, solid_light(cone->solid, helve_v3(u.x, u.y, 0), helve_axis(2)), &ink,
                  NULL);
        put_node(&cursor, &cone->rim[i], -1, &ink);
        u = flat_turn(u, i < cone->outer.facets ? cone->outer.step : cone->inner.step);
    }
    return flat_close_cursor(cone->solid->flattener, &cursor);
}

/* The outer facets make one face of the cone; the base and the inner facets make the other. */
static void add_cone_face(cone_view *cone, bool has_base) {
    if (!has_base) {
        add_cone_side(cone, &cone->outer);
        return;
    }
    const uint32_t first = cone->solid->is_lit ? put_lit_base(cone) : cone->plain + 1;
    const uint32_t clear = cone->clear + 1;
    for (uint32_t i = 2; i < cone->count; i++) {
        cone->solid_out = flat_triangle(cone->solid_out, first, first + i - 1, first + i);
    }
    for (uint32_t i = 0; i < cone->outer.facets; i++) {
        const uint32_t next = next_on_rim(cone, i);
        cone->fringe_out =
            flat_quad(cone->fringe_out, first + i, first + next, clear + next, clear + i);
    }
    if (cone->inner.facets > 0) {
        add_cone_side(cone, &cone->inner);
    }
}

static void put_shared_vertices(cone_view *cone) {
    const round_solid *s = cone->solid;
    flat_ink ink;
    flat_ink clear;
    shade_ink(s, s->is_lit ? LIGHT_AT_OUTLINE : 1, &ink, &clear);
    flat_cursor cursor = flat_open_cursor(s->flattener);
    for (uint32_t i = 0; !s->is_lit && i <= cone->count; i++) {
        put_node(&cursor, &cone->apex[i], -1, &ink);
    }
    cone->plain = flat_close_cursor(s->flattener, &cursor);
    for (uint32_t i = 0; i <= cone->outer.facets + (cone->inner.facets > 0); i++) {
        put_node(&cursor, &cone->apex[i], 1, &clear);
    }
    cone->clear = flat_close_cursor(s->flattener, &cursor);
}

/* An opaque cone is sorted by its middle, so that it covers a line that runs into it. */
static flat_piece *add_cone_piece(const cone_view *cone) {
    const round_solid *s = cone->solid;
    const flat_spot centre = s->placement->centre;
    flat_box box = {centre, centre};
    for (uint32_t i = 0; i <= cone->count; i++) {
        flat_include(&box, &cone->apex[i].at);
    }
    flat_piece *piece = hv_flat_add_piece(s->flattener, s->kind, &box, 0);
    if (piece && s->kind == FLAT_OPAQUE) {
        const flat_spot *axes = s->placement->axes;
        const helve_vec3 normal = helve_cross(helve_v3(axes[0].x, axes[0].y, axes[0].z),
                                              helve_v3(axes[1].x, axes[1].y, axes[1].z));
        piece->box.max.sort_z = (centre.z + cone->apex->at.z) / 2;
        if (flat_is_edge_on(s->flattener, normal, centre.z)) {
            return piece;
        }
        const helve_vec2 slope = {-normal.x / normal.z, -normal.y / normal.z};
        piece->base_side = cone->faces_base ? 1 : -1;
        piece->base[0] = (float)slope.x;
        piece->base[1] = (float)slope.y;
        piece->base[2] = (float)(centre.z - slope.x * centre.x - slope.y * centre.y);
    }
    return piece;
}

bool hv_flatten_cone(helve_flattener *flattener, const helve_instance_record *instance,
                     const flat_placement *placement) {
    round_solid s;
    cone_view cone;
    cone.solid = &s;
    if (!take_solid(flattener, instance, placement, &s)) {
        return false;
    }
    divide_rim(&cone);
    if (!trace_cone(&cone)) {
        return false;
    }
    const size_t count = cone.count;
    cone.solid_out = flat_begin_patch(flattener, 18 * count + 24);
    if (!cone.solid_out || !flat_reserve_vertices(flattener, 4 * count + 4)) {
        return true;
    }
    const bool is_opaque = s.kind == FLAT_OPAQUE;
    const size_t triangles = (cone.faces_base || !is_opaque ? count - 2 + cone.inner.facets : 0) +
                             (!cone.faces_base || !is_opaque ? cone.outer.facets : 0);
    cone.fringe_out = cone.solid_out + 3 * triangles;
    put_shared_vertices(&cone);
    if (!is_opaque) {
        add_cone_face(&cone, !cone.faces_base);
    }
    add_cone_face(&cone, cone.faces_base);
    flat_end_patch(flattener, add_cone_piece(&cone), cone.solid_out, cone.fringe_out);
    return true;
}
