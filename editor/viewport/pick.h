/* What lies under the pointer, as it is drawn: skinned, instanced, and from both sides.
 * `excluded` nodes are left out with their descendants; {NULL, 0} leaves out nothing. */
#ifndef EDITOR_VIEWPORT_PICK_H
#define EDITOR_VIEWPORT_PICK_H

#include "viewport/scene.h"

#include <helve/camera.h>

/* Lines and points have no area, so they are picked from this far away. */
#define VIEWPORT_THIN_PICK_RADIUS_PX 4.0

typedef struct viewport_hit {
    int node;
    helve_vec3 position_world;
    /* The triangle's, of unit length, on the camera's side. Zero for a line, point or vertex. */
    helve_vec3 normal_world;
    double depth; /* along the view direction */
} viewport_hit;

/* The nearest surface under a pixel. Returns false, and writes nothing, if there is none. */
bool viewport_pick_surface(viewport_scene *scene, const helve_camera *camera,
                           helve_vec2 position_px, document_ids excluded, viewport_hit *hit);

/* The vertex that appears nearest to a pixel, within a radius, and that no surface hides. */
bool viewport_pick_vertex(viewport_scene *scene, const helve_camera *camera, helve_vec2 position_px,
                          double radius_px, document_ids excluded, viewport_hit *hit);

/* Whether a triangle lies between the camera and a point. One that the point is on does not. */
bool viewport_is_occluded(viewport_scene *scene, const helve_camera *camera,
                          helve_vec3 point_world);

/* The ids (int) of the nodes whose mesh reaches into the rectangle between two opposite corners,
 * even behind others, in ascending order. Free it with g_array_unref. */
GArray *viewport_pick_box(viewport_scene *scene, const helve_camera *camera, helve_vec2 corner_px,
                          helve_vec2 opposite_px, document_ids excluded);

/* Some points, segments or triangles of one mesh, in the world. */
typedef struct viewport_part {
    int node;
    document_topology topology;
    const helve_vec3 *corners;
    size_t count;
} viewport_part;

typedef void viewport_part_visitor(void *user, const viewport_part *part);

/* Visits what appears within a radius of a pixel, and a little more; of very much, the nearest. */
void viewport_visit_parts(viewport_scene *scene, const helve_camera *camera, helve_vec2 position_px,
                          double radius_px, document_ids excluded, viewport_part_visitor *visit,
                          void *user);

/* Writes the world boxes of the meshes in view that are nearest to a box, the nearest first, and
 * returns how many. */
int viewport_nearest_boxes(viewport_scene *scene, const helve_camera *camera, helve_bounds box,
                           document_ids excluded, helve_bounds *boxes, int capacity);

#endif
