/* Pixel distances from a pointer to points, segments and triangles. */
#ifndef HELVE_SRC_MATH_PROBE_H
#define HELVE_SRC_MATH_PROBE_H

#include "math/wide.h"

#include <helve/camera.h>

/* A camera that is centred on the pointer, for positions relative to some origin. */
typedef struct hv_probe {
    helve_vec3 to_x, to_y, to_depth;
    helve_vec3 shift; /* x, y and depth of the origin */
    double min_depth;
    bool orthographic;
    /* The same in floats, for a first rough test: what a position's x, y and z, and then 1, add to
     * the lanes x, y and w. The last is the depth, or 1 in an orthographic view. */
    hv_wide columns[4];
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

/* The probe for positions in the axes of a child. It has no `columns`. */
hv_probe hv_probe_within(const hv_probe *probe, const helve_mat4 *child);

static inline hv_seen hv_see(const hv_probe *probe, helve_vec3 position) {
    return (hv_seen){helve_dot(probe->to_x, position) + probe->shift.x,
                     helve_dot(probe->to_y, position) + probe->shift.y,
                     helve_dot(probe->to_depth, position) + probe->shift.z, position};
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

/* Where the pointer's ray goes through a triangle; infinitely far if it does not. */
hv_nearest hv_through_triangle(const hv_probe *probe, const hv_seen corners[3]);

/* Where it enters the solid cone from the unit circle about Z to the apex at 1 in Z; infinitely
 * far if it does not, or only behind the camera. */
hv_nearest hv_through_cone(const hv_probe *probe);

/* What lies behind the camera is clipped. */
hv_nearest hv_nearest_on_segment(const hv_probe *probe, const hv_seen *from, const hv_seen *to);
hv_nearest hv_nearest_on_triangle(const hv_probe *probe, const hv_seen corners[3]);

#endif
