/* Snapping to the scene. You offer what is near; helve chooses, shows why, and makes the gizmo and
 * every handle reach it. Everything here is in the world. A callback must not use the context. */
#ifndef HELVE_SNAP_H
#define HELVE_SNAP_H

#include "camera.h"
#include "drag.h"
#include "draw.h"

/* Features: corners, edges, circles and faces */

/* May grow. */
typedef struct helve_feature_query {
    helve_id view;
    helve_id control;
    /* Offer at least what this camera sees within the radius of the pointer; more does no harm. For
     * a pointer that is a ray, the camera looks along it. */
    const helve_camera *camera;
    helve_vec2 pointer_px;
    double radius_px;
    helve_ray pointer_ray;
    helve_modifiers modifiers;
} helve_feature_query;

/* Takes the offers, which it copies. It is valid during the callback. */
typedef struct helve_features helve_features;

typedef void helve_features_fn(void *user, const helve_feature_query *query,
                               helve_features *features) HELVE_NO_REENTRY;

/* From now on, each move of a drag asks `offer`, which leaves out what is being dragged. NULL turns
 * that off. Drags with a step of their own, or in the screen layer, do not snap to the scene. */
HELVE_API void helve_snap_to_features(helve_context *ctx, helve_features_fn *offer HELVE_OPTIONAL,
                                      void *user);

/* An offer that is not finite, or has no length, radius or area, is skipped and reported. */
HELVE_API void helve_offer_point(helve_features *features, helve_vec3 point);
HELVE_API void helve_offer_segment(helve_features *features, helve_vec3 from, helve_vec3 to);
HELVE_API void helve_offer_circle(helve_features *features, helve_vec3 centre, helve_vec3 normal,
                                  double radius);

/* A flat polygon, with its corners, edges and centre. It hides the features behind it. */
HELVE_API void helve_offer_face(helve_features *features, const helve_vec3 *corners, size_t count);

/* The surface of one object, three corners to a triangle. Its edges are its borders, and creases of
 * over 25 degrees; its corners are where those meet or bend; its centres are those of rectangles.
 * Triangles that have no area are passed over in silence. */
HELVE_API void helve_offer_triangles(helve_features *features, const helve_vec3 *corners,
                                     size_t count);

/* The same for a mesh of triangles or lines, as helve_add_mesh takes it. `transform` may be NULL.
 * It visits every triangle, so for a large mesh use your own index and helve_offer_triangles. */
HELVE_API void helve_offer_mesh(helve_features *features, const helve_mesh_options *mesh,
                                const helve_mat4 *transform HELVE_OPTIONAL);

/* The word that is shown for a kind, such as "Midpoint"; NULL for none. */
HELVE_API const char *helve_snap_kind_name(helve_snap_kind kind) HELVE_OPTIONAL HELVE_STATIC;

typedef struct helve_picked_point {
    helve_snap_kind kind; /* HELVE_SNAP_NONE: there is nothing, and the rest is zero */
    helve_vec3 position_world;
    helve_vec3 normal_world; /* of a face, on the camera's side; otherwise zero */
} helve_picked_point;

/* Lets the user pick a point among what `offer` gives: call it in each frame until the status has
 * HELVE_CLICKED. Meanwhile it takes the presses of the whole view, marks the point under the
 * pointer, and writes that to `point`. It works whether or not drags snap to features. */
HELVE_API helve_status helve_pick_point(helve_context *ctx, helve_id id,
                                        helve_features_fn *offer HELVE_NOT_KEPT, void *user,
                                        helve_picked_point *point HELVE_OUT);

/* Guides: a moving box lines up with its neighbours' */

/* May grow. */
typedef struct helve_neighbour_query {
    helve_id view;
    helve_id control;
    const helve_camera *camera;
    helve_bounds box_world; /* of what moves, where the drag would put it */
    helve_modifiers modifiers;
} helve_neighbour_query;

typedef struct helve_neighbours helve_neighbours;

typedef void helve_neighbours_fn(void *user, const helve_neighbour_query *query,
                                 helve_neighbours *neighbours) HELVE_NO_REENTRY;

/* From now on, the box of the gizmo's targets snaps to the sides and centres of the boxes that
 * `offer` gives, to touching them, and to equal gaps in a row. Offer the nearest dozen or two,
 * without the targets. NULL turns that off. */
HELVE_API void helve_snap_to_neighbours(helve_context *ctx,
                                        helve_neighbours_fn *offer HELVE_OPTIONAL, void *user);

/* It may be flat, or a point. One that is empty or not finite is skipped and reported. */
HELVE_API void helve_offer_box(helve_neighbours *neighbours, helve_bounds box);

#endif
