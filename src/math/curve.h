/* Finds the point of a curve that is nearest by some measure. */
#ifndef HELVE_SRC_MATH_CURVE_H
#define HELVE_SRC_MATH_CURVE_H

#include <helve/measure.h>

/* How far a segment is, in any unit, and from which of its points. */
typedef struct hv_gauge {
    helve_nearest (*measure)(const void *from_where, helve_vec3 from, helve_vec3 to);
    const void *from_where;
} hv_gauge;

/* A smooth curve, for t from 0 to 1. */
typedef struct hv_any_curve {
    helve_vec3 (*point_at)(const void *shape, double t);
    const void *shape;
} hv_any_curve;

static const helve_nearest hv_nowhere = {INFINITY, {0, 0, 0}, 0};

/* Where along a segment, from 0 to 1, a point is closest. */
double hv_place_on_segment(helve_vec3 from, helve_vec3 to, helve_vec3 point);

helve_nearest hv_search_polyline(hv_gauge gauge, const helve_vec3 *points, size_t count,
                                 bool closed);
helve_nearest hv_search_curve(hv_gauge gauge, hv_any_curve curve);
helve_nearest hv_search_bezier(hv_gauge gauge, const helve_vec3 points[4]);

#endif
