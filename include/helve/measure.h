/* Distances from a pointer to shapes, and nearest points. Every function here is pure.
 * Positions are in the world. For rays, projection and the size of a pixel see camera.h. */
#ifndef HELVE_MEASURE_H
#define HELVE_MEASURE_H

#include "camera.h"

/* The point of a shape that appears nearest to the pointer. What is behind the camera is clipped.
 */
typedef struct helve_nearest {
    /* Zero over a solid. Infinite if nothing is in front of the camera, a number is not finite, a
     * size is negative or a normal is zero. */
    double distance_px;
    helve_vec3 position_world;
    /* From 0 to 1 along a segment, arc or Bezier; along a polyline, the segment's index plus that.
     */
    double parameter;
} helve_nearest;

/* Lines. The arguments after the pointer are those of the calls in draw.h. */

HELVE_API helve_nearest helve_measure_point(const helve_camera *camera, helve_vec2 pointer_px,
                                            helve_vec3 point);
HELVE_API helve_nearest helve_measure_segment(const helve_camera *camera, helve_vec2 pointer_px,
                                              helve_vec3 from, helve_vec3 to);
HELVE_API helve_nearest helve_measure_polyline(const helve_camera *camera, helve_vec2 pointer_px,
                                               const helve_vec3 *points, size_t count, bool closed);
HELVE_API helve_nearest helve_measure_bezier(const helve_camera *camera, helve_vec2 pointer_px,
                                             const helve_vec3 *points HELVE_COUNT(4));
HELVE_API helve_nearest helve_measure_circle(const helve_camera *camera, helve_vec2 pointer_px,
                                             helve_vec3 centre, helve_vec3 normal, double radius);
HELVE_API helve_nearest helve_measure_arc(const helve_camera *camera, helve_vec2 pointer_px,
                                          helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                                          double angle_rad);

/* Filled shapes and solids, likewise. A disc is a filled circle. */

HELVE_API helve_nearest helve_measure_disc(const helve_camera *camera, helve_vec2 pointer_px,
                                           helve_vec3 centre, helve_vec3 normal, double radius);
HELVE_API helve_nearest helve_measure_rectangle(const helve_camera *camera, helve_vec2 pointer_px,
                                                helve_vec3 centre, helve_vec3 half_u,
                                                helve_vec3 half_v);
HELVE_API helve_nearest helve_measure_box(const helve_camera *camera, helve_vec2 pointer_px,
                                          helve_vec3 centre, helve_quat rotation,
                                          helve_vec3 half_size);
HELVE_API helve_nearest helve_measure_cone(const helve_camera *camera, helve_vec2 pointer_px,
                                           helve_vec3 base, helve_vec3 apex, double radius);
HELVE_API helve_nearest helve_measure_cylinder(const helve_camera *camera, helve_vec2 pointer_px,
                                               helve_vec3 from, helve_vec3 to, double radius);

/* In space */

/* Where a ray meets a plane, from either side. Returns false, and writes nothing, if it runs along
 * the plane or away from it. `hit` may be NULL. */
HELVE_API bool helve_intersect_plane(helve_ray ray, helve_vec3 point, helve_vec3 normal,
                                     helve_vec3 *hit HELVE_OUT HELVE_OPTIONAL);

/* The point at `t`, from 0 to 1, of the cubic Bezier from points[0] to points[3]. */
HELVE_API helve_vec3 helve_bezier_point(const helve_vec3 *points HELVE_COUNT(4), double t);

/* The point of a curve that is closest to `point`; `point` itself if the curve has none.
 * `parameter`, unless NULL, receives its place as in helve_nearest. */
HELVE_API helve_vec3 helve_closest_on_polyline(const helve_vec3 *points, size_t count, bool closed,
                                               helve_vec3 point,
                                               double *parameter HELVE_OUT HELVE_OPTIONAL);
HELVE_API helve_vec3 helve_closest_on_bezier(const helve_vec3 *points HELVE_COUNT(4), helve_vec3 point, double *parameter HELVE_OUT HELVE_OPTIONAL);

#endif
