/* The points that follow from two things: where they meet, and the foot of a perpendicular. */
#include "drag/snap/features.h"
#include "math/ratio.h"

/* Only so many edges, the nearest, are crossed with each other. More cannot be told apart. */
#define MAX_CROSSED_EDGES 24

/* Lines or planes whose angle has a smaller sine are parallel, as far as floats can tell. */
#define PARALLEL_SINE 1e-5

typedef struct meeting {
    int count;
    helve_vec3 points[2];
} meeting;

static helve_vec3 nearest_on_edge(const hv_edge *edge, helve_vec3 point) {
    const helve_vec3 offset = helve_sub(point, edge->from);
    if (edge->type == HV_CIRCLE) {
        const helve_vec3 flat = helve_add_scaled(offset, edge->to, -helve_dot(offset, edge->to));
        return helve_add_scaled(edge->from, helve_normalize(flat), edge->radius);
    }
    const helve_vec3 span = hv_edge_span(edge);
    const double along = hv_ratio(helve_dot(offset, span), helve_dot(span, span), 0);
    return helve_add_scaled(edge->from, span,
                            edge->type == HV_SEGMENT ? helve_clamp(along, 0, 1) : along);
}

static bool is_on_edge(const helve_features *f, const hv_edge *edge, helve_vec3 point) {
    return hv_same_point(f, point, nearest_on_edge(edge, point)) &&
           (edge->type != HV_CIRCLE || !hv_same_point(f, point, edge->from));
}

static bool is_at_an_end(const helve_features *f, const hv_edge *edge, helve_vec3 point) {
    return hv_same_point(f, point, edge->from) ||
           (edge->type == HV_SEGMENT && hv_same_point(f, point, edge->to));
}

/* The point of the first line that is nearest to the second. */
static meeting lines_meet(const hv_edge *a, const hv_edge *b) {
    const helve_vec3 span = hv_edge_span(a);
    const helve_vec3 other = hv_edge_span(b);
    const helve_vec3 across = helve_cross(span, other);
    if (!(helve_length(across) > PARALLEL_SINE * helve_length(span) * helve_length(other))) {
        return (meeting){0};
    }
    const double along =
        hv_ratio(helve_dot(helve_cross(helve_sub(b->from, a->from), other), across),
                 helve_dot(across, across), 0);
    return (meeting){1, {helve_add_scaled(a->from, span, along)}};
}

/* Where a line goes through the circle's sphere, or comes nearest to it. */
static meeting line_meets_circle(helve_vec3 point, helve_vec3 direction, const hv_edge *circle) {
    const helve_vec3 unit = helve_normalize(direction);
    const helve_vec3 foot =
        helve_add_scaled(point, unit, helve_dot(helve_sub(circle->from, point), unit));
    const double apart = helve_length(helve_sub(foot, circle->from));
    const double half = sqrt(fmax((circle->radius - apart) * (circle->radius + apart), 0));
    return (meeting){2, {helve_add_scaled(foot, unit, half), helve_add_scaled(foot, unit, -half)}};
}

static meeting plane_meets_circle(helve_vec3 point, helve_vec3 normal, const hv_edge *circle) {
    const helve_vec3 direction = helve_cross(normal, circle->to);
    if (helve_length(direction) < PARALLEL_SINE) {
        return (meeting){0};
    }
    const helve_vec3 inward = helve_cross(circle->to, direction);
    const double along =
        helve_dot(helve_sub(point, circle->from), normal) / helve_dot(inward, normal);
    return line_meets_circle(helve_add_scaled(circle->from, inward, along), direction, circle);
}

/* The points that two spheres share lie in one plane. */
static meeting circles_meet(const hv_edge *a, const hv_edge *b) {
    if (helve_length(helve_cross(a->to, b->to)) >= PARALLEL_SINE) {
        return plane_meets_circle(b->from, b->to, a);
    }
    const helve_vec3 between = helve_sub(b->from, a->from);
    const double share = 0.5 + hv_ratio((a->radius - b->radius) * (a->radius + b->radius),
                                        2 * helve_dot(between, between), 0);
    return plane_meets_circle(helve_add_scaled(a->from, between, share), helve_normalize(between),
                              a);
}

static void cross_edges(helve_features *f, const hv_edge *a, const hv_edge *b) {
    const meeting found = a->type == HV_CIRCLE && b->type == HV_CIRCLE ? circles_meet(a, b)
                          : a->type == HV_CIRCLE ? line_meets_circle(b->from, hv_edge_span(b), a)
                          : b->type == HV_CIRCLE ? line_meets_circle(a->from, hv_edge_span(a), b)
                                                 : lines_meet(a, b);
    for (int i = 0; i < found.count; i++) {
        const helve_vec3 point = found.points[i];
        if (is_on_edge(f, a, point) && is_on_edge(f, b, point) &&
            !(is_at_an_end(f, a, point) && is_at_an_end(f, b, point))) {
            hv_candidate *kept = hv_add_candidate(
                f, HELVE_SNAP_INTERSECTION, hv_level_with_edge(b, hv_level_with_edge(a, point)), a);
            if (kept) {
                kept->edges[1] = *b;
            }
        }
    }
}

static void cross_face(helve_features *f, const hv_edge *edge, const hv_face *face) {
    const helve_vec3 *corners = hv_face_corners(f, face);
    const helve_vec3 span = hv_edge_span(edge);
    meeting found = {0};
    double along = 0;
    if (edge->type == HV_CIRCLE) {
        found = plane_meets_circle(corners[0], face->normal, edge);
    } else if (fabs(helve_dot(span, face->normal)) > PARALLEL_SINE * helve_length(span) &&
               hv_face_meets(f, face, edge->from, span, &along)) {
        found = (meeting){1, {helve_add_scaled(edge->from, span, along)}};
    }
    for (int i = 0; i < found.count; i++) {
        const helve_vec3 point = hv_level_with_corners(corners, face->count, found.points[i]);
        if (is_on_edge(f, edge, point) && !is_at_an_end(f, edge, point) &&
            fabs(hv_face_height(f, face, point)) <= hv_same_point_distance(f, point) &&
            hv_face_holds(f, face, point)) {
            hv_add_candidate(f, HELVE_SNAP_INTERSECTION, hv_level_with_edge(edge, point), edge);
        }
    }
}

/* Puts the nearest edges first, and returns how many. */
static uint32_t bring_nearest_forward(helve_features *f) {
    hv_edge *edges = f->edges.items;
    if (f->edges.count <= MAX_CROSSED_EDGES) {
        return f->edges.count;
    }
    for (uint32_t i = 0; i < MAX_CROSSED_EDGES; i++) {
        uint32_t nearest = i;
        for (uint32_t k = i + 1; k < f->edges.count; k++) {
            nearest = edges[k].distance_px < edges[nearest].distance_px ? k : nearest;
        }
        const hv_edge displaced = edges[i];
        edges[i] = edges[nearest];
        edges[nearest] = displaced;
    }
    return MAX_CROSSED_EDGES;
}

void hv_add_intersections(helve_features *f) {
    const uint32_t count = bring_nearest_forward(f);
    const hv_edge *edges = f->edges.items;
    const hv_face *faces = f->faces.items;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = i + 1; k < count; k++) {
            cross_edges(f, &edges[i], &edges[k]);
        }
        for (uint32_t k = 0; k < f->faces.count; k++) {
            cross_face(f, &edges[i], &faces[k]);
        }
    }
}

void hv_add_perpendiculars(helve_features *f, helve_vec3 from) {
    const hv_edge *edges = f->edges.items;
    const hv_face *faces = f->faces.items;
    for (uint32_t i = 0; i < f->edges.count; i++) {
        const hv_edge *edge = &edges[i];
        const helve_vec3 foot = hv_level_with_edge(edge, nearest_on_edge(edge, from));
        if (!hv_same_point(f, foot, from) && !is_at_an_end(f, edge, foot)) {
            hv_add_candidate(f, HELVE_SNAP_PERPENDICULAR, foot, edge);
        }
    }
    for (uint32_t i = 0; i < f->faces.count; i++) {
        const hv_face *face = &faces[i];
        const helve_vec3 foot = hv_level_with_corners(
            hv_face_corners(f, face), face->count,
            helve_add_scaled(from, face->normal, -hv_face_height(f, face, from)));
        if (!hv_same_point(f, foot, from) && hv_face_holds(f, face, foot)) {
            hv_add_candidate(f, HELVE_SNAP_PERPENDICULAR, foot, NULL);
        }
    }
}
