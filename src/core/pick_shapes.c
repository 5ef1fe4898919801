/* Measures the draw records of one span against the pointer. */
#include "core/instance.h"
#include "core/pick.h"
#include "math/probe_arc.h"

/* A short cut for meshes keeps a byte for each vertex on the stack. */
#define MAX_PIERCED_VERTICES 4096

static const helve_paint *paint_of(const hv_search *search, uint32_t paint) {
    return (const helve_paint *)search->view->paints.items + (paint & HELVE_LINE_PAINT_MASK);
}

static void search_point(hv_search *search, const helve_point_record *points, uint32_t index) {
    const helve_paint *paint = paint_of(search, points[index].paint);
    const hv_seen seen = hv_see(&search->probe, hv_widen(points[index].position));
    const double radius_px = paint->size_px / 2;
    if (hv_outside_bits(&search->probe, &seen, search->reach_px + radius_px)) {
        return;
    }
    hv_nearest nearest = hv_nearest_of_point(&search->probe, &seen);
    if (paint->flags & HELVE_PAINT_SQUARE && isfinite(nearest.distance_px)) {
        const double w = search->probe.orthographic ? 1 : seen.depth;
        nearest.distance_px = helve_vec2_length(helve_v2(hv_max(fabs(seen.x / w) - radius_px, 0),
                                                         hv_max(fabs(seen.y / w) - radius_px, 0)));
    } else {
        nearest.distance_px = hv_max(nearest.distance_px - radius_px, 0);
    }
    search->part_offset =
        search->span->flags & HV_SPAN_PART_PER_POINT ? index - search->span->first : 0;
    hv_offer(search, nearest, 0);
    search->part_offset = 0;
}

/* Geometry in axes of its own, with the probe for them. `matrix` is NULL for a list's own axes. */
typedef struct space {
    hv_search *search;
    const hv_probe *probe;
    const helve_mat4 *matrix;
} space;

static void offer(const space *s, hv_nearest nearest, double half_width_px) {
    if (nearest.distance_px <= s->search->reach_px + half_width_px + HV_TIE_PX) {
        nearest.position =
            s->matrix ? helve_transform_point(s->matrix, nearest.position) : nearest.position;
        hv_offer(s->search, nearest, half_width_px);
    }
}

static void search_lines(const space *s, const helve_line_record *lines, uint32_t count,
                         const helve_paint *shared) {
    for (const helve_line_record *line = lines; line < lines + count; line++) {
        const double half_width_px =
            (shared ? shared : paint_of(s->search, line->paint))->size_px / 2;
        const double reach_px = s->search->reach_px + half_width_px;
        const hv_seen from = hv_see(s->probe, hv_widen(line->from));
        const hv_seen to = hv_see(s->probe, hv_widen(line->to));
        if (!(hv_outside_bits(s->probe, &from, reach_px) &
              hv_outside_bits(s->probe, &to, reach_px))) {
            offer(s, hv_nearest_on_segment(s->probe, &from, &to), half_width_px);
        }
    }
}

static void search_triangle(const space *s, helve_vec3 a, helve_vec3 b, helve_vec3 c) {
    const hv_seen corners[3] = {hv_see(s->probe, a), hv_see(s->probe, b), hv_see(s->probe, c)};
    const double reach_px = s->search->reach_px;
    if (!(hv_outside_bits(s->probe, &corners[0], reach_px) &
          hv_outside_bits(s->probe, &corners[1], reach_px) &
          hv_outside_bits(s->probe, &corners[2], reach_px))) {
        offer(s, hv_nearest_on_triangle(s->probe, corners), 0);
    }
}

static void search_box(const space *s, const helve_mesh_record *mesh) {
    helve_vec3 corners[8];
    for (unsigned i = 0; i < 8; i++) {
        corners[i] = hv_mesh_corner(mesh, i);
    }
    for (unsigned face = 0; face < 6; face++) {
        const unsigned base = (face / 3) << (face % 3);
        const unsigned u = 1U << ((face + 1) % 3);
        const unsigned v = 1U << ((face + 2) % 3);
        search_triangle(s, corners[base], corners[base | u], corners[base | u | v]);
        search_triangle(s, corners[base], corners[base | v], corners[base | u | v]);
    }
}

/* For each vertex, bits that tell on which side of the pointer it lies: left or right, and above or
 * below. The array has room for three more. */
static void find_sides(const hv_probe *probe, const helve_mesh_record *mesh, uint8_t *sides) {
    const hv_wide across[3] = {hv_wide_all((float)probe->to_x.x), hv_wide_all((float)probe->to_x.y),
                               hv_wide_all((float)probe->to_x.z)};
    const hv_wide down[3] = {hv_wide_all((float)probe->to_y.x), hv_wide_all((float)probe->to_y.y),
                             hv_wide_all((float)probe->to_y.z)};
    const hv_wide pointer_x = hv_wide_all((float)-probe->shift.x);
    const hv_wide pointer_y = hv_wide_all((float)-probe->shift.y);
    const helve_mesh_vertex *last = mesh->vertices + mesh->vertex_count - 1;
    for (const helve_mesh_vertex *v = mesh->vertices; v <= last; v += 4, sides += 4) {
        const ptrdiff_t more = last - v;
        hv_wide p[4] = {hv_wide_load(v), hv_wide_load(v + (more > 0)),
                        hv_wide_load(more > 1 ? v + 2 : v), hv_wide_load(more > 2 ? v + 3 : v)};
        hv_wide_transpose(p);
        const unsigned left = hv_wide_less(hv_wide_mix(across, p[0], p[1], p[2]), pointer_x);
        const unsigned above = hv_wide_less(hv_wide_mix(down, p[0], p[1], p[2]), pointer_y);
        /* The product copies bit i to the bottom of byte i. */
        const uint32_t bytes = (left * 0x204081U & 0x01010101U) | (above * 0x204081U & 0x01010101U)
                                                                      << 1U;
        for (unsigned i = 0; i < 4; i++) {
            sides[i] = (uint8_t)(bytes >> 8 * i);
        }
        if (more < 4) {
            break;
        }
    }
}

/* Offers where the pointer's ray goes through a small mesh. Returns whether it does. */
static bool pierce_mesh(const space *s, const helve_mesh_record *mesh) {
    if (mesh->vertex_count > MAX_PIERCED_VERTICES) {
        return false;
    }
    uint8_t sides[MAX_PIERCED_VERTICES + 3];
    find_sides(s->probe, mesh, sides);
    bool pierced = false;
    for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count;
         corner += 3) {
        /* The ray misses a triangle unless its corners differ in both. */
        if (((sides[corner[0]] ^ sides[corner[1]]) | (sides[corner[0]] ^ sides[corner[2]])) == 3) {
            hv_seen corners[3];
            for (int i = 0; i < 3; i++) {
                corners[i] = hv_see(s->probe, hv_widen(mesh->vertices[corner[i]].position));
            }
            const hv_nearest through = hv_through_triangle(s->probe, corners);
            pierced |= through.distance_px < HV_TIE_PX;
            offer(s, through, 0);
        }
    }
    return pierced;
}

/* The same for the stock cone, which is the shape most often pointed at. */
static bool pierce_cone(const space *s) {
    const hv_nearest through = hv_through_cone(s->probe);
    offer(s, through, 0);
    return through.distance_px < HV_TIE_PX;
}

static void search_arc(const space *s, double share, double half_width_px) {
    hv_nearest found[HV_MAX_ARC_PLACES];
    const int count =
        hv_nearest_on_arc(s->probe, share, s->search->reach_px + half_width_px + HV_TIE_PX, found);
    for (int i = 0; i < count; i++) {
        offer(s, found[i], half_width_px);
    }
}

static void search_sector(const space *s, double share) {
    const hv_nearest through = hv_through_sector(s->probe, share);
    offer(s, through, 0);
    if (through.distance_px < HV_TIE_PX) {
        return;
    }
    search_arc(s, share, 0);
    const hv_seen centre = hv_see(s->probe, helve_v3(0, 0, 0));
    for (int end = 0; end < 2 && share < 1; end++) {
        const double angle_rad = end * 2 * HELVE_PI * share;
        const hv_seen rim = hv_see(s->probe, helve_v3(cos(angle_rad), sin(angle_rad), 0));
        offer(s, hv_nearest_on_segment(s->probe, &centre, &rim), 0);
    }
}

static void search_instance(hv_search *search, const helve_instance_record *instance) {
    const hv_mesh_slot *slot = hv_mesh_slot_at(search->ctx, instance->mesh);
    const helve_paint *paint = paint_of(search, instance->paint);
    const helve_mesh_record *mesh = hv_mesh_at(search->ctx, instance->mesh);
    if (!slot->block || !hv_may_reach_instance(&search->probe, instance, slot,
                                               search->reach_px + paint->size_px / 2)) {
        return;
    }
    const helve_mat4 matrix = hv_instance_matrix(instance);
    const hv_probe probe = hv_probe_within(&search->probe, &matrix);
    const space s = {search, &probe, &matrix};
    if (!slot->pick_exactly) {
        search_box(&s, mesh);
    } else if (mesh->form == HELVE_MESH_ARC) {
        search_arc(&s, instance->axes[2][0], paint->size_px / 2);
    } else if (mesh->form == HELVE_MESH_SECTOR) {
        search_sector(&s, instance->axes[2][0]);
    } else if (mesh->line_count > 0) {
        search_lines(&s, mesh->lines, mesh->line_count, paint);
    } else if (!(mesh->form == HELVE_MESH_CONE ? pierce_cone(&s) : pierce_mesh(&s, mesh))) {
        for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count;
             corner += 3) {
            search_triangle(&s, hv_widen(mesh->vertices[corner[0]].position),
                            hv_widen(mesh->vertices[corner[1]].position),
                            hv_widen(mesh->vertices[corner[2]].position));
        }
    }
}

static void search_record(hv_search *search, const hv_sieve *sieve, uint32_t index) {
    const space s = {search, &search->probe, NULL};
    if (sieve->kind == HV_POINTS) {
        search_point(search, sieve->records, index);
    } else if (sieve->kind == HV_LINES) {
        search_lines(&s, (const helve_line_record *)sieve->records + index, 1, NULL);
    } else if (sieve->kind == HV_INSTANCES) {
        search_instance(search, (const helve_instance_record *)sieve->records + index);
    } else {
        const helve_vertex_record *corners = (const helve_vertex_record *)sieve->records + index;
        search_triangle(&s, hv_widen(corners[0].position), hv_widen(corners[1].position),
                        hv_widen(corners[2].position));
    }
}

void hv_search_span_from(hv_search *search, uint32_t first) {
    const hv_sieve sieve = hv_sieve_of(search);
    const uint32_t end = search->span->end;
    for (uint32_t i = first; i < end;) {
        search_record(search, &sieve, i);
        i += hv_stride_of(sieve.kind);
        i = i < end ? hv_sift(&sieve, i, end) : end;
    }
}

void hv_search_span(hv_search *search) {
    hv_search_span_from(search, search->span->first);
}
