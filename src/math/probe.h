/* Pixel distances from a pointer to points, segments and triangles. */
#ifndef HELVE_SRC_MATH_PROBE_H
#define HELVE_SRC_MATH_PROBE_H

#include <helve/camera.h>

/* A camera that is centred on the pointer, for positions relative to some origin. */
typedef struct hv_probe {
    helve_vec3 to_x, to_y, to_depth;
    helve_vec3 shift; /* x, y and depth of the origin */
    double min_depth;
    double max_rate; /* no unit vector changes x and y by more than this */
    bool orthographic;
} hv_probe;

/* A position as the probe sees it: (x, y) pixels from the pointer in an orthographic view, and
 * (x, y) / depth in perspective. All three are linear in the position. */
typedef struct hv_seen {
    double x, y, depth;
    helve_vec3 position;
} hv_seen;

/* The point of a shape that is nearest to the pointer on the screen. */
typedef struct hv_nearest {
    double distance_px; /* infinite if the shape is behind the camera */
    double depth;
    helve_vec3 position;
} hv_nearest;

hv_probe hv_make_probe(const helve_camera *camera, helve_vec3 origin_world, helve_vec2 pointer_px);

static inline hv_seen hv_see(const hv_probe *probe, helve_vec3 position) {
    return (hv_seen){helve_dot(probe->to_x, position) + probe->shift.x,
                     helve_dot(probe->to_y, position) + probe->shift.y,
                     helve_dot(probe->to_depth, position) + probe->shift.z, position};
}

/* False only if no point of a sphere is within `reach_px`. */
static inline bool hv_may_reach(const hv_probe *probe, const hv_seen *centre, double radius,
                                double reach_px) {
    const double farthest = centre->depth + radius;
    const double allowed =
        reach_px * (probe->orthographic ? 1 : farthest) + radius * probe->max_rate;
    return farthest > probe->min_depth &&
           centre->x * centre->x + centre->y * centre->y <= allowed * allowed;
}

/* A bit for each side of the square about the pointer that a point lies beyond. A shape whose
 * corners all share a bit is out of reach. */
static inline unsigned hv_outside_bits(const hv_probe *probe, const hv_seen *point,
                                       double reach_px) {
    const double reach = reach_px * (probe->orthographic ? 1 : point->depth);
    return (unsigned)(point->x > reach) | (unsigned)(point->x < -reach) << 1U |
           (unsigned)(point->y > reach) << 2U | (unsigned)(point->y < -reach) << 3U;
}

hv_nearest hv_nearest_of_point(const hv_probe *probe, const hv_seen *point);

/* What lies behind the camera is clipped. */
hv_nearest hv_nearest_on_segment(const hv_probe *probe, const hv_seen *from, const hv_seen *to);
hv_nearest hv_nearest_on_triangle(const hv_probe *probe, const hv_seen corners[3]);

#endif
