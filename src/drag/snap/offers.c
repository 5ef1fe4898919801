/* Checks what the host offers, and keeps what is within reach of the pointer. */
#include "drag/snap/features.h"
#include "math/ratio.h"

#include <helve/measure.h>

#include <string.h>

/* Half the length of a line through a reference, which is past the edge of any screen. */
#define AXIS_LINE_PX 30000

/* Most offers are passed over by a rough test, which reaches this much farther than the exact one.
 */
#define ROUGH_MARGIN_PX 1

/* What rounding leaves of the line of a segment that is seen end-on. */
#define END_ON_NOISE 1e-12

static const char NOT_FINITE[] = "A feature that is not finite was offered, and is skipped.";

void hv_skip_offer(helve_features *f, helve_result code, const char *message) {
    if (f->fault == HELVE_OK) {
        f->fault = code;
        f->message = message ? message : NOT_FINITE;
    }
}

double hv_pointer_distance_px(const helve_features *f, helve_vec3 point) {
    helve_vec2 at_px;
    return helve_camera_project(&f->camera, point, &at_px)
               ? helve_vec2_length(helve_vec2_sub(at_px, f->pointer_px))
               : INFINITY;
}

static inline hv_seen see(const helve_features *f, helve_vec3 point) {
    return hv_see(&f->probe, helve_sub(point, f->camera.eye));
}

/* The sides of a square about the pointer that a point lies beyond, and the camera's plane. */
static inline unsigned sides_beyond(const helve_features *f, const hv_seen *point,
                                    double reach_px) {
    return hv_outside_bits(&f->probe, point, reach_px) |
           (unsigned)(point->depth <= f->probe.min_depth) << 4U;
}

hv_candidate *hv_add_candidate(helve_features *f, helve_snap_kind kind, helve_vec3 position,
                               const hv_edge *edge) {
    const hv_seen seen = see(f, position);
    if (sides_beyond(f, &seen, f->reach_px + ROUGH_MARGIN_PX)) {
        return NULL;
    }
    const double distance_px = hv_pointer_distance_px(f, position);
    hv_candidate *kept =
        distance_px <= f->reach_px ? hv_add(f->ctx, &f->candidates, 1, sizeof *kept) : NULL;
    if (kept) {
        kept->kind = kind;
        kept->position = position;
        kept->normal = helve_v3(0, 0, 0);
        kept->edges[0] = edge ? *edge : (hv_edge){.type = HV_NO_EDGE};
        kept->edges[1] = (hv_edge){.type = HV_NO_EDGE};
        kept->distance_px = distance_px;
    }
    return kept;
}

helve_vec3 hv_level_with_corners(const helve_vec3 *corners, size_t count, helve_vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        const double level = helve_component(corners[0], axis);
        size_t same = 1;
        while (same < count && helve_component(corners[same], axis) == level) {
            same++;
        }
        point = same == count ? helve_with_component(point, axis, level) : point;
    }
    return point;
}

helve_vec3 hv_level_with_edge(const hv_edge *edge, helve_vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        const bool is_level = edge->type == HV_CIRCLE
                                  ? fabs(helve_component(edge->to, axis)) == 1
                                  : helve_component(hv_edge_span(edge), axis) == 0;
        if (is_level) {
            point = helve_with_component(point, axis, helve_component(edge->from, axis));
        }
    }
    return point;
}

static helve_nearest measure_edge(const helve_features *f, const hv_edge *edge) {
    if (edge->type == HV_CIRCLE) {
        return helve_measure_circle(&f->camera, f->pointer_px, edge->from, edge->to, edge->radius);
    }
    if (edge->type == HV_SEGMENT) {
        const hv_seen from = see(f, edge->from);
        const hv_seen to = see(f, edge->to);
        const hv_nearest found = hv_nearest_on_segment(&f->probe, &from, &to);
        return (helve_nearest){found.distance_px, helve_add(found.position, f->camera.eye), 0};
    }
    const helve_vec3 half =
        helve_mul(edge->to, AXIS_LINE_PX * helve_camera_pixel_size(&f->camera, edge->from));
    return helve_measure_segment(&f->camera, f->pointer_px, helve_sub(edge->from, half),
                                 helve_add(edge->from, half));
}

void hv_add_edge(helve_features *f, hv_edge edge) {
    if (edge.type == HV_CIRCLE) {
        hv_add_candidate(f, HELVE_SNAP_CENTRE, edge.from, &edge);
    }
    const helve_nearest nearest = measure_edge(f, &edge);
    edge.distance_px = nearest.distance_px;
    hv_edge *kept =
        nearest.distance_px <= f->reach_px ? hv_add(f->ctx, &f->edges, 1, sizeof *kept) : NULL;
    if (!kept) {
        return;
    }
    *kept = edge;
    hv_add_candidate(f, edge.type == HV_AXIS_LINE ? HELVE_SNAP_ON_AXIS : HELVE_SNAP_ON_EDGE,
                     hv_level_with_edge(&edge, nearest.position_world), &edge);
    if (edge.type == HV_SEGMENT) {
        const helve_vec3 middle = helve_add(helve_mul(edge.from, 0.5), helve_mul(edge.to, 0.5));
        hv_add_candidate(f, HELVE_SNAP_MIDPOINT, middle, &edge);
    }
}

static bool face_is_out_of_reach(const helve_features *f, const helve_vec3 *corners, size_t count) {
    unsigned beyond = ~0U;
    for (size_t i = 0; i < count && beyond; i++) {
        const hv_seen corner = see(f, corners[i]);
        beyond &= sides_beyond(f, &corner, f->reach_px);
    }
    return beyond != 0;
}

/* Whether the whole line through two points passes that square by; never if they are the same, or
 * not finite. On the screen it is line.x * x + line.y * y + line.z = 0. */
static bool line_is_out_of_reach(const helve_features *f, helve_vec3 from, helve_vec3 to) {
    const hv_seen a = see(f, from);
    const hv_seen b = see(f, to);
    const bool flat = f->probe.orthographic;
    const helve_vec3 line =
        helve_cross(helve_v3(a.x, a.y, flat ? 1 : a.depth), helve_v3(b.x, b.y, flat ? 1 : b.depth));
    return fabs(line.z) > (f->reach_px + ROUGH_MARGIN_PX) * (fabs(line.x) + fabs(line.y)) +
                              END_ON_NOISE * fabs(a.x * b.y);
}

bool hv_add_face(helve_features *f, const helve_vec3 *corners, size_t count, helve_vec3 normal) {
    const uint32_t first = f->corners.count;
    helve_vec3 *copy = face_is_out_of_reach(f, corners, count)
                           ? NULL
                           : hv_add(f->ctx, &f->corners, count, sizeof *copy);
    hv_face *face = copy ? hv_add(f->ctx, &f->faces, 1, sizeof *face) : NULL;
    if (face) {
        memcpy(copy, corners, count * sizeof *copy);
        *face = (hv_face){first, (uint32_t)count, normal};
    }
    return face != NULL;
}

void helve_offer_point(helve_features *features, helve_vec3 point) {
    if (helve_is_finite(point)) {
        hv_add_candidate(features, HELVE_SNAP_END_POINT, point, NULL);
    } else {
        hv_skip_offer(features, HELVE_ERROR_NOT_FINITE, NULL);
    }
}

void helve_offer_segment(helve_features *features, helve_vec3 from, helve_vec3 to) {
    if (line_is_out_of_reach(features, from, to)) {
        return;
    }
    if (!helve_is_finite(from) || !helve_is_finite(to)) {
        hv_skip_offer(features, HELVE_ERROR_NOT_FINITE, NULL);
    } else if (helve_is_zero(helve_sub(to, from))) {
        hv_skip_offer(features, HELVE_ERROR_INVALID_ARGUMENT,
                      "A segment of no length was offered, and is skipped.");
    } else {
        hv_add_candidate(features, HELVE_SNAP_END_POINT, from, NULL);
        hv_add_candidate(features, HELVE_SNAP_END_POINT, to, NULL);
        hv_add_edge(features, (hv_edge){.type = HV_SEGMENT, .from = from, .to = to});
    }
}

void helve_offer_circle(helve_features *features, helve_vec3 centre, helve_vec3 normal,
                        double radius) {
    if (!helve_is_finite(centre) || !helve_is_finite(normal) || !isfinite(radius)) {
        hv_skip_offer(features, HELVE_ERROR_NOT_FINITE, NULL);
    } else if (radius <= 0 || helve_is_zero(helve_normalize(normal))) {
        hv_skip_offer(features, HELVE_ERROR_INVALID_ARGUMENT,
                      "A circle with no radius or no normal was offered, and is skipped.");
    } else {
        hv_add_edge(features, (hv_edge){HV_CIRCLE, centre, helve_normalize(normal), radius, 0});
    }
}

/* Twice the area, along the normal, of the triangle from the first corner to corner `i`. */
static helve_vec3 fan_area(const helve_vec3 *corners, size_t i) {
    return helve_cross(helve_sub(corners[i - 1], corners[0]), helve_sub(corners[i], corners[0]));
}

static helve_vec3 centroid(const helve_vec3 *corners, size_t count, helve_vec3 area) {
    helve_vec3 sum = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        const double share =
            hv_ratio(helve_dot(fan_area(corners, i), area), helve_dot(area, area), 0);
        const helve_vec3 both =
            helve_add(helve_sub(corners[i - 1], corners[0]), helve_sub(corners[i], corners[0]));
        sum = helve_add_scaled(sum, both, share);
    }
    return helve_add(corners[0], helve_v3(sum.x / 3, sum.y / 3, sum.z / 3));
}

void helve_offer_face(helve_features *features, const helve_vec3 *corners, size_t count) {
    helve_vec3 area = {0, 0, 0};
    for (size_t i = 0; corners && i < count; i++) {
        if (!helve_is_finite(corners[i])) {
            hv_skip_offer(features, HELVE_ERROR_NOT_FINITE, NULL);
            return;
        }
        area = i >= 2 ? helve_add(area, fan_area(corners, i)) : area;
    }
    const helve_vec3 normal = helve_normalize(area);
    if (!corners || helve_is_zero(normal)) {
        hv_skip_offer(features, HELVE_ERROR_INVALID_ARGUMENT,
                      "A face with no area was offered, and is skipped.");
        return;
    }
    if (!hv_add_face(features, corners, count, normal)) {
        return;
    }
    hv_add_candidate(features, HELVE_SNAP_CENTRE, centroid(corners, count, area), NULL);
    for (size_t i = 0; i < count; i++) {
        const helve_vec3 next = corners[(i + 1) % count];
        if (!helve_is_zero(
                helve_sub(next, corners[i]))) { /* the first may come again as the last */
            helve_offer_segment(features, corners[i], next);
        }
    }
}
