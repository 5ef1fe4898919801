/* A beam is the part of space that appears in a rectangle of the screen, between two depths.
 *
 * Tests are made in beam space, an affine image of the world in which z is the depth and x and y
 * are pixels from the rectangle's centre, times the depth if in perspective. Geometry is only ever
 * carried into it, so a node with a scale of zero, which has no inverse, is no special case. */
#ifndef EDITOR_VIEWPORT_BEAM_H
#define EDITOR_VIEWPORT_BEAM_H

#include <helve/camera.h>

/* A search may narrow or shorten its beam as it goes. */
typedef struct beam {
    helve_vec2 half_px;
    double min_depth, max_depth;
    bool orthographic;
} beam;

/* A position p is at matrix * (p - origin) in beam space. */
typedef struct beam_space {
    helve_mat4 matrix;
    helve_vec3 origin;
} beam_space;

beam beam_from_camera(const helve_camera *camera, helve_vec2 half_px);
beam_space beam_space_of_world(const helve_camera *camera, helve_vec2 centre_px);

/* The same space, for positions that `model` takes to the world. */
beam_space beam_space_of_model(const beam_space *world, const helve_mat4 *model);

helve_vec3 beam_space_point(const beam_space *space, helve_vec3 position);

/* False only if the box is clear of the beam. Writes the least depth of the box. */
bool beam_may_touch(const beam *region, const beam_space *space, const helve_bounds *box,
                    double *depth);

/* Below, corners are in beam space. */

/* Whether any part of a point, segment or triangle (`count` from 1 to 3) is inside. */
bool beam_touches(const beam *region, const helve_vec3 *corners, int count);

/* The least depth of that part, or infinity. */
double beam_least_depth(const beam *region, const helve_vec3 *corners, int count);

/* Where the beam's centre line meets a triangle, as a weight for each corner. */
bool beam_meets_triangle(const beam *region, const helve_vec3 corners[3], double weights[3]);

/* How many pixels from the centre line a point or segment passes, between the beam's depths, or
 * infinity. `along` receives where: 0 at `from`, 1 at `to`. */
double beam_distance_px(const beam *region, helve_vec3 from, helve_vec3 to, double *along);

#endif
