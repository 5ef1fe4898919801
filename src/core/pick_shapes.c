/* Measures the draw records of one span against the pointer. */
#include "core/meshes.h"
#include "core/pick.h"

static double half_size_px(const hv_search *search, uint32_t paint) {
    return ((const helve_paint *)search->view->paints.items)[paint & HELVE_LINE_PAINT_MASK]
               .size_px /
           2;
}

static void search_points(hv_search *search, const helve_point_record *points, uint32_t count) {
    for (const helve_point_record *point = points; point < points + count; point++) {
        const hv_seen seen = hv_see(&search->probe, hv_widen(point->position));
        const double radius_px = half_size_px(search, point->paint);
        if (hv_may_reach(&search->probe, &seen, 0, search->reach_px + 2 * radius_px)) {
            hv_nearest nearest = hv_nearest_of_point(&search->probe, &seen);
            if (((const helve_paint *)search->view->paints.items)[point->paint].flags &
                HELVE_PAINT_SQUARE) {
                const double w = search->probe.orthographic ? 1 : seen.depth;
                nearest.distance_px = helve_length2(helve_v2(
                    fmax(fabs(seen.x / w) - radius_px, 0), fmax(fabs(seen.y / w) - radius_px, 0)));
            } else {
                nearest.distance_px = fmax(nearest.distance_px - radius_px, 0);
            }
            hv_offer(search, nearest, 0);
        }
    }
}

static void search_segment(hv_search *search, helve_vec3 from, helve_vec3 to,
                           double half_width_px) {
    const hv_probe *probe = &search->probe;
    const hv_seen a = hv_see(probe, from);
    const hv_seen b = hv_see(probe, to);
    const double reach_px = search->reach_px + half_width_px;
    if (!(hv_outside_bits(probe, &a, reach_px) & hv_outside_bits(probe, &b, reach_px))) {
        hv_offer(search, hv_nearest_on_segment(probe, &a, &b), half_width_px);
    }
}

static void search_triangle(hv_search *search, helve_vec3 a, helve_vec3 b, helve_vec3 c) {
    const hv_probe *probe = &search->probe;
    const hv_seen corners[3] = {hv_see(probe, a), hv_see(probe, b), hv_see(probe, c)};
    unsigned outside = ~0U;
    for (int i = 0; i < 3; i++) {
        outside &= hv_outside_bits(probe, &corners[i], search->reach_px);
    }
    if (!outside) {
        hv_offer(search, hv_nearest_on_triangle(probe, corners), 0);
    }
}

static void search_box(hv_search *search, const helve_mesh_record *mesh, const helve_mat4 *matrix) {
    helve_vec3 corners[8];
    for (unsigned i = 0; i < 8; i++) {
        corners[i] = helve_transform_point(matrix, helve_v3((i & 1U ? mesh->max : mesh->min)[0],
                                                            (i & 2U ? mesh->max : mesh->min)[1],
                                                            (i & 4U ? mesh->max : mesh->min)[2]));
    }
    for (unsigned face = 0; face < 6; face++) {
        const unsigned base = (face / 3) << (face % 3);
        const unsigned u = 1U << ((face + 1) % 3);
        const unsigned v = 1U << ((face + 2) % 3);
        search_triangle(search, corners[base], corners[base | u], corners[base | u | v]);
        search_triangle(search, corners[base], corners[base | v], corners[base | u | v]);
    }
}

/* No unit vector comes out longer than this: Gershgorin's bound, exact for perpendicular axes. */
static double max_stretch(const helve_mat4 *matrix) {
    const helve_vec3 x = helve_mat4_column(matrix, 0);
    const helve_vec3 y = helve_mat4_column(matrix, 1);
    const helve_vec3 z = helve_mat4_column(matrix, 2);
    const double skew = fabs(helve_dot(x, y)) + fabs(helve_dot(y, z)) + fabs(helve_dot(z, x));
    return sqrt(fmax(helve_dot(x, x), fmax(helve_dot(y, y), helve_dot(z, z))) + skew);
}

static void search_instance(hv_search *search, const helve_instance_record *instance) {
    const hv_mesh_slot *slot = hv_mesh_slot_at(search->ctx, instance->mesh);
    const helve_mesh_record *mesh = hv_mesh_at(search->ctx, instance->mesh);
    const helve_mat4 matrix = hv_instance_matrix(instance);
    const hv_seen centre = hv_see(&search->probe, hv_widen(instance->origin));
    const double half_width_px = half_size_px(search, instance->paint);
    if (!slot->block || !hv_may_reach(&search->probe, &centre, slot->radius * max_stretch(&matrix),
                                      search->reach_px + half_width_px)) {
        return;
    }
    if (!slot->pick_exactly) {
        search_box(search, mesh, &matrix);
        return;
    }
    for (uint32_t i = 0; i < mesh->line_count; i++) {
        search_segment(search, helve_transform_point(&matrix, hv_widen(mesh->lines[i].from)),
                       helve_transform_point(&matrix, hv_widen(mesh->lines[i].to)), half_width_px);
    }
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        helve_vec3 corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            corners[k] = helve_transform_point(
                &matrix, hv_widen(mesh->vertices[mesh->indices[i + k]].position));
        }
        search_triangle(search, corners[0], corners[1], corners[2]);
    }
}

void hv_search_span(hv_search *search) {
    const hv_span *span = search->span;
    const hv_array *records = hv_list_of_span(search->view, span)->records;
    if (span->end[HV_POINTS] > span->first[HV_POINTS]) {
        search_points(search,
                      (const helve_point_record *)records[HV_POINTS].items + span->first[HV_POINTS],
                      span->end[HV_POINTS] - span->first[HV_POINTS]);
    }
    const helve_line_record *lines = records[HV_LINES].items;
    for (uint32_t i = span->first[HV_LINES]; i < span->end[HV_LINES]; i++) {
        search_segment(search, hv_widen(lines[i].from), hv_widen(lines[i].to),
                       half_size_px(search, lines[i].paint));
    }
    const helve_instance_record *instances = records[HV_INSTANCES].items;
    for (uint32_t i = span->first[HV_INSTANCES]; i < span->end[HV_INSTANCES]; i++) {
        search_instance(search, &instances[i]);
    }
    const helve_vertex_record *vertices = records[HV_VERTICES].items;
    for (uint32_t i = span->first[HV_VERTICES]; i < span->end[HV_VERTICES]; i += 3) {
        search_triangle(search, hv_widen(vertices[i].position), hv_widen(vertices[i + 1].position),
                        hv_widen(vertices[i + 2].position));
    }
}
