/* A cone's rim is a regular polygon, which is projected and lit four corners at a time. Its outline
 * is a run of that rim, and the two edges from the ends of the run to the apex. */
#include "flatten_solids.h"

/* About how much light a lit cone has where its fringe is. */
static const float LIGHT_AT_OUTLINE = 0.5F;

/* The rim starts where the outline leaves it for the apex. Its outer facets lie on the outline, and
 * its inner ones inside that. With no inner facets, the apex is inside as well. */
typedef struct cone_view {
    helve_flattener *flattener;
    const helve_instance_record *instance;
    const flat_placement *placement;
    const helve_paint *paint;
    bool is_lit, is_opaque, faces_base;
    uint32_t outer, inner;
    const float *cosines, *sines; /* of each node of the rim */
    float straddle;
    flat_node *apex, *rim; /* the apex comes right before the rim */
    uint32_t count;        /* of the rim's nodes that show; a whole rim ends with its first again */

    uint32_t *solid_out, *fringe_out;
    uint32_t plain; /* vertices without light: the apex, and then the rim */
    uint32_t clear; /* the same for the fringe, as far as the outer facets go */
} cone_view;

/* The cosines of a polygon's corners for three turns, and four more. The cosine of three quarters
 * of a turn later is the sine. Returns NULL if memory ran out. */
static const float *rim_cosines(helve_flattener *flattener, uint32_t corners) {
    hv_array *rim = &flattener->arrays.rim;
    const uint32_t count = 3 * corners + 4;
    if (rim->count == count) {
        return rim->items;
    }
    float *cosines = flat_resize(flattener, rim, count, sizeof *cosines);
    const helve_vec2 step = flat_step_of(2 * HELVE_PI / corners);
    helve_vec2 spoke = {1, 0};
    for (uint32_t i = 0; cosines && i < count; i++, spoke = flat_turn(spoke, step)) {
        cosines[i] = i < corners ? (float)spoke.x : cosines[i - corners];
    }
    return cosines;
}

/* A facet faces the eye where the sum of the spokes at its ends, dotted with the eye, is more than
 * a height. It is outer if it faces the other way than the base. */
static bool divide_rim(cone_view *cone, helve_vec3 eye) {
    const uint32_t corners =
        (facets_around(cone->flattener, cone->paint, cone->placement) + 3) & ~3U;
    const float *cosines = rim_cosines(cone->flattener, corners);
    if (!cosines) {
        return false;
    }
    const float *sines = cosines + (size_t)corners / 4 * 3;
    cone->straddle = (float)flat_straddle(sines[1]);
    cone->faces_base = eye.z < 0;
    eye = helve_mul(eye, (cone->faces_base ? -1 : 1) / (fabs(eye.x) + fabs(eye.y) + fabs(eye.z)));
    const hv_wide height = hv_wide_all(
        (float)((nearness_of(cone->placement, eye) - eye.z) * (1 + cosines[1]) * cone->straddle));
    const hv_wide x = hv_wide_all((float)eye.x);
    const hv_wide y = hv_wide_all((float)eye.y);
    static const uint8_t BITS_SET[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint8_t LOWEST_BIT[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    uint32_t first = 0;
    uint32_t outer = 0;
    unsigned before = 8;
    for (uint32_t i = 0; i < corners; i += 4) {
        const unsigned are_outer = hv_wide_less(
            height, flat_dot_pairs(
                        hv_wide_add(hv_wide_load(cosines + i), hv_wide_load(cosines + i + 1)),
                        hv_wide_add(hv_wide_load(sines + i), hv_wide_load(sines + i + 1)), x, y));
        const unsigned starts = are_outer & ~(are_outer << 1U | before >> 3U);
        first = starts ? i + LOWEST_BIT[starts] : first;
        outer += BITS_SET[are_outer];
        before = are_outer;
    }
    cone->outer = outer;
    cone->inner = corners - outer;
    cone->cosines = cosines + first;
    cone->sines = sines + first;
    return outer > 0;
}

static void project_rim(const cone_view *cone, uint32_t first, uint32_t end) {
    const flat_placement p = *cone->placement;
    const hv_wide straddle = hv_wide_all(cone->straddle);
    const hv_wide x = hv_wide_mul(hv_wide_load(&p.axes[0]), straddle);
    const hv_wide y = hv_wide_mul(hv_wide_load(&p.axes[1]), straddle);
    const hv_wide recession_x = hv_wide_mul(hv_wide_all(p.recession[0]), straddle);
    const hv_wide recession_y = hv_wide_mul(hv_wide_all(p.recession[1]), straddle);
    const float *cosines = cone->cosines;
    const float *sines = cone->sines;
    flat_node *rim = cone->rim;
    for (size_t i = first; i < end; i++) {
        const hv_wide u = hv_wide_all(cosines[i]);
        const hv_wide v = hv_wide_all(sines[i]);
        const hv_wide w =
            hv_wide_add(flat_dot_pairs(recession_x, recession_y, u, v), hv_wide_all(1));
        hv_wide_store(
            &rim[i].at, 0,
            hv_wide_add(hv_wide_load(&p.centre), hv_wide_div(flat_dot_pairs(x, y, u, v), w)));
    }
}

static bool trace_cone(cone_view *cone) {
    const uint32_t outer = cone->outer;
    const uint32_t inner = cone->inner;
    cone->count = outer + 1 + (cone->faces_base || !cone->is_opaque ? inner : 0);
    cone->apex = flat_resize_nodes(cone->flattener, (size_t)cone->count + 1);
    if (!cone->apex) {
        return false;
    }
    cone->rim = cone->apex + 1;
    flat_project(cone->placement, 0, 0, 1, &cone->apex->at);
    project_rim(cone, 0, outer + 1);
    if (inner == 0) {
        hv_wide_store(cone->apex->across, 0, hv_wide_all(0));
        return hv_flat_find_mitres(cone->flattener, cone->rim, outer);
    }
    if (!hv_flat_find_mitres(cone->flattener, cone->apex, outer + 2)) {
        return false;
    }
    if (cone->count == outer + 1) {
        return true;
    }
    project_rim(cone, outer + 1, cone->count - 1);
    cone->rim[cone->count - 1] = cone->rim[0];
    /* The inner nodes move in with their ends, so that they stay inside when the base is thin. */
    hv_wide across = hv_wide_load(cone->rim[outer].across);
    const hv_wide change = hv_wide_div(hv_wide_sub(hv_wide_load(cone->rim->across), across),
                                       hv_wide_all((float)inner));
    for (uint32_t i = outer + 1; i + 1 < cone->count; i++) {
        across = hv_wide_add(across, change);
        hv_wide_store(cone->rim[i].across, 0, across);
    }
    return true;
}

/* Four vectors. */
typedef struct wide_vec3 {
    hv_wide x, y, z;
} wide_vec3;

static inline wide_vec3 wide_vec3_all(hv_wide v) {
    return (wide_vec3){hv_wide_all(flat_lane(v, 0)), hv_wide_all(flat_lane(v, 1)),
                       hv_wide_all(flat_lane(v, 2))};
}

static inline hv_wide wide_dot(wide_vec3 a, wide_vec3 b) {
    return hv_wide_add(flat_dot_pairs(a.x, a.y, b.x, b.y), hv_wide_mul(a.z, b.z));
}

static inline wide_vec3 wide_cross(wide_vec3 a, wide_vec3 b) {
    return (wide_vec3){hv_wide_sub(hv_wide_mul(a.y, b.z), hv_wide_mul(a.z, b.y)),
                       hv_wide_sub(hv_wide_mul(a.z, b.x), hv_wide_mul(a.x, b.z)),
                       hv_wide_sub(hv_wide_mul(a.x, b.y), hv_wide_mul(a.y, b.x))};
}

/* a * u + b * v */
static inline wide_vec3 wide_blend(wide_vec3 a, wide_vec3 b, hv_wide u, hv_wide v) {
    return (wide_vec3){flat_dot_pairs(a.x, b.x, u, v), flat_dot_pairs(a.y, b.y, u, v),
                       flat_dot_pairs(a.z, b.z, u, v)};
}

/* Stores flat_light for so many nodes of the rim, rounded up to fours, on the side or the base. The
 * vectors are scaled first, so that floats hold their products. */
static void light_rim(const cone_view *cone, uint32_t first, uint32_t count, bool is_side,
                      float *lights) {
    const helve_layer_camera *camera = &cone->flattener->camera;
    const helve_instance_record *instance = cone->instance;
    const hv_wide origin =
        hv_wide_of(instance->origin[0], instance->origin[1], instance->origin[2], 0);
    hv_wide axes[3];
    hv_wide sizes = hv_wide_all(FLT_MIN);
    for (int i = 0; i < 3; i++) {
        axes[i] = hv_wide_mul(hv_wide_load(instance->axes[i]), hv_wide_of(1, 1, 1, 0));
        sizes = hv_wide_max(sizes, hv_wide_abs(axes[i]));
    }
    const hv_wide size = hv_wide_all(flat_largest(sizes));
    const hv_wide distance = hv_wide_max(size, hv_wide_all(flat_largest(origin)));
    const wide_vec3 x = wide_vec3_all(hv_wide_div(axes[0], size));
    const wide_vec3 y = wide_vec3_all(hv_wide_div(axes[1], size));
    const wide_vec3 z = wide_vec3_all(hv_wide_div(axes[2], size));
    const wide_vec3 to_eye = wide_vec3_all(
        camera->perspective ? hv_wide_sub(hv_wide_all(0), hv_wide_div(origin, distance))
                            : hv_wide_from(&camera->backward));
    const hv_wide parallax = camera->perspective ? hv_wide_div(size, distance) : hv_wide_all(0);
    const wide_vec3 light_side = wide_vec3_all(hv_wide_from(&camera->light_side));
    const hv_wide one = hv_wide_all(1);
    const hv_wide tiny = hv_wide_all(FLT_MIN);
    const float *cosines = cone->cosines + first;
    const float *sines = cone->sines + first;
    for (size_t i = 0; i < count; i += 4) {
        const hv_wide u = hv_wide_load(cosines + i);
        const hv_wide v = hv_wide_load(sines + i);
        const wide_vec3 spoke = wide_blend(x, y, u, v);
        const wide_vec3 tangent = wide_blend(y, x, u, hv_wide_sub(hv_wide_all(0), v));
        const wide_vec3 normal =
            wide_cross(tangent, is_side ? wide_blend(spoke, z, one, hv_wide_all(-1)) : spoke);
        const wide_vec3 eye = wide_blend(to_eye, spoke, one, hv_wide_sub(hv_wide_all(0), parallax));
        const hv_wide squared = hv_wide_add(wide_dot(normal, normal), tiny);
        const hv_wide facing =
            hv_wide_div(wide_dot(normal, eye),
                        hv_wide_sqrt(hv_wide_add(hv_wide_mul(squared, wide_dot(eye, eye)), tiny)));
        const hv_wide side = hv_wide_div(wide_dot(normal, light_side), hv_wide_sqrt(squared));
        const hv_wide light = flat_dot_pairs(hv_wide_abs(facing), hv_wide_mul(facing, side),
                                             hv_wide_all(0.62F), hv_wide_all(0.3F));
        hv_wide_store(lights + i, 0, hv_wide_min(hv_wide_add(light, hv_wide_all(0.38F)), one));
    }
}

/* Adds nodes of the rim. On the side each odd one is followed by an apex of its shade, for the
 * facets beside it. */
static uint32_t put_lit_rim(const cone_view *cone, uint32_t first, uint32_t count, bool is_side) {
    float *lights = cone->flattener->arrays.scratch.items;
    light_rim(cone, first, count, is_side, lights);
    const helve_paint paint = *cone->paint;
    const flat_node apex = *cone->apex;
    const flat_node *rim = cone->rim + first;
    flat_cursor cursor = flat_open_cursor(cone->flattener);
    for (size_t i = 0; i < count; i++) {
        flat_ink ink;
        shade_ink(&paint, lights[i], &ink, NULL);
        put_node(&cursor, &rim[i], -1, &ink);
        if (is_side && i % 2 == 1) {
            put_node(&cursor, &apex, -1, &ink);
        }
    }
    return flat_close_cursor(cone->flattener, &cursor);
}

static void add_cone_side(cone_view *cone, bool is_outer) {
    const uint32_t node = is_outer ? 0 : cone->outer;
    const uint32_t facets = is_outer ? cone->outer : cone->inner;
    const bool is_lit = cone->is_lit;
    const uint32_t first =
        is_lit ? put_lit_rim(cone, node, facets + 1, true) : cone->plain + 1 + node;
    const uint32_t first_apex = is_lit ? first + 2 : cone->plain;
    const uint32_t clear = cone->clear + 1;
    uint32_t *solid = cone->solid_out;
    uint32_t *fringe = cone->fringe_out;
    uint32_t here = first;
    uint32_t apex = first_apex;
    for (uint32_t i = 0; i < facets; i++) {
        const uint32_t next = is_lit ? here + 1 + i % 2 : here + 1;
        apex = is_lit ? first_apex + i / 2 * 3 : apex;
        solid = flat_triangle(solid, apex, here, next);
        if (is_outer) {
            fringe = flat_quad(fringe, here, next, clear + i + 1, clear + i);
        }
        here = next;
    }
    if (cone->inner > 0) {
        fringe = flat_quad(fringe, first_apex, first, clear + node, cone->clear);
        fringe = flat_quad(fringe, apex, here, clear + cone->outer - node, cone->clear);
    }
    cone->solid_out = solid;
    cone->fringe_out = fringe;
}

/* The outer facets make one face of the cone; the base and the inner facets make the other. */
static void add_cone_face(cone_view *cone, bool has_base) {
    if (!has_base) {
        add_cone_side(cone, true);
        return;
    }
    const uint32_t corners = cone->outer + cone->inner;
    const uint32_t outer = cone->outer;
    const uint32_t first =
        cone->is_lit ? put_lit_rim(cone, 0, corners + (cone->inner == 0), false) : cone->plain + 1;
    const uint32_t clear = cone->clear + 1;
    uint32_t *solid = cone->solid_out;
    uint32_t *fringe = cone->fringe_out;
    for (uint32_t i = 2; i < corners; i++) {
        solid = flat_triangle(solid, first, first + i - 1, first + i);
    }
    for (uint32_t i = 0; i < outer; i++) {
        fringe = flat_quad(fringe, first + i, first + i + 1, clear + i + 1, clear + i);
    }
    cone->solid_out = solid;
    cone->fringe_out = fringe;
    if (cone->inner > 0) {
        add_cone_side(cone, false);
    }
}

static uint32_t put_plain_nodes(const cone_view *cone, uint32_t count, float outward,
                                flat_ink ink) {
    flat_cursor cursor = flat_open_cursor(cone->flattener);
    for (const flat_node *node = cone->apex, *end = node + count; node < end; node++) {
        put_node(&cursor, node, outward, &ink);
    }
    return flat_close_cursor(cone->flattener, &cursor);
}

static void put_shared_vertices(cone_view *cone) {
    flat_ink clear;
    if (cone->is_lit) {
        flat_ink ink;
        shade_ink(cone->paint, LIGHT_AT_OUTLINE, &ink, &clear);
    } else {
        const flat_brush *brush = hv_flat_fill_brush(cone->flattener, cone->instance->paint);
        cone->plain = put_plain_nodes(cone, cone->count + 1, -1, brush->fill);
        clear = brush->clear;
    }
    cone->clear = put_plain_nodes(cone, cone->outer + 2, 1, clear);
}

/* An opaque cone is sorted by its middle, so that it covers a line that runs into it. */
static flat_piece *add_cone_piece(const cone_view *cone) {
    const flat_spot centre = cone->placement->centre;
    flat_box box = flat_box_of(cone->apex, cone->count + 1);
    flat_include(&box, &centre);
    flat_piece *piece =
        flat_add_piece(cone->flattener, cone->is_opaque ? FLAT_OPAQUE : FLAT_TRANSLUCENT, &box, 0);
    if (piece && cone->is_opaque) {
        const flat_spot *axes = cone->placement->axes;
        const helve_vec3 normal = helve_cross(helve_v3(axes[0].x, axes[0].y, axes[0].z),
                                              helve_v3(axes[1].x, axes[1].y, axes[1].z));
        piece->box.max.sort_z = (centre.z + cone->apex->at.z) / 2;
        if (flat_is_edge_on(cone->flattener, normal, centre.z)) {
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
    cone_view cone;
    cone.flattener = flattener;
    cone.instance = instance;
    cone.placement = placement;
    cone.paint = &flattener->data->paints[instance->paint];
    cone.plain = 0;
    cone.is_lit = cone.paint->flags & HELVE_PAINT_LIT;
    cone.is_opaque = flat_is_opaque(cone.paint->color.a);
    helve_vec3 eye;
    if (!find_eye(placement, &eye) || !divide_rim(&cone, eye) || !trace_cone(&cone)) {
        return false;
    }
    const size_t count = cone.count;
    cone.solid_out = flat_begin_patch(flattener, 18 * count + 24);
    if (!cone.solid_out || !flat_reserve_vertices(flattener, 4 * count + 4) ||
        (cone.is_lit && !hv_flat_scratch(flattener, count + 3, sizeof(float)))) {
        return true;
    }
    const size_t triangles = (cone.faces_base || !cone.is_opaque ? count - 3 + cone.inner : 0) +
                             (!cone.faces_base || !cone.is_opaque ? cone.outer : 0);
    cone.fringe_out = cone.solid_out + 3 * triangles;
    put_shared_vertices(&cone);
    if (!cone.is_opaque) {
        add_cone_face(&cone, !cone.faces_base);
    }
    add_cone_face(&cone, cone.faces_base);
    flat_end_patch(flattener, add_cone_piece(&cone), cone.solid_out, cone.fringe_out);
    return true;
}
