/* Snapping to features. For each position of the pointer, the host's offers are gathered (offers.c,
 * triangles.c), what follows from them is added (crossings.c), and one point is chosen (choose.c).
 * A drag then reaches it (reach.c), or the user picks it (pick_point.c). */
#ifndef HELVE_SRC_DRAG_SNAP_FEATURES_H
#define HELVE_SRC_DRAG_SNAP_FEATURES_H

#include "drag/solver.h"
#include "math/probe.h"

#include <helve/snap.h>

/* Points that appear nearer together than this are one. It is far above the noise of floats. */
#define HV_SAME_POINT_PX 0.01

#define HV_MAX_REFERENCES 3

typedef enum hv_edge_type {
    HV_NO_EDGE,
    HV_SEGMENT,
    HV_CIRCLE,
    HV_AXIS_LINE
} hv_edge_type;

typedef struct hv_edge {
    hv_edge_type type;
    helve_vec3 from; /* a segment's start, a circle's centre, or a reference point */
    helve_vec3 to;   /* a segment's end, a circle's unit normal, or an axis */
    double radius;
    double distance_px;
} hv_edge;

typedef struct hv_face {
    uint32_t first, count; /* among the corners */
    helve_vec3 normal;     /* of unit length */
} hv_face;

typedef struct hv_candidate {
    helve_snap_kind kind;
    helve_vec3 position;
    helve_vec3 normal;
    hv_edge edges[2]; /* that it lies on, or is the centre of */
    double distance_px;
} hv_candidate;

struct helve_features {
    hv_snapper snapper;
    helve_context *ctx;
    helve_features_fn *offer;
    void *user;

    /* Of the latest question */
    helve_camera camera;
    helve_vec2 pointer_px;
    hv_probe probe;      /* of those two, for positions relative to the eye */
    double radius_px;    /* within which a point is taken */
    double reach_px;     /* and within which it is held on to */
    hv_array candidates; /* hv_candidate */
    hv_array edges;      /* hv_edge */
    hv_array faces;      /* hv_face */
    hv_array corners;    /* helve_vec3 */
    helve_result fault;
    const char *message;

    /* For triangles.c */
    hv_array sides, vertices;
    hv_map side_by_ends, vertex_by_place;

    /* Of one drag, or one picking of a point */
    helve_id control;
    uint64_t gesture;
    hv_candidate held;
    helve_vec3 references[HV_MAX_REFERENCES];
    uint32_t reference_count; /* ever taken; the latest are kept */

    /* By the host's clock */
    helve_pointer resting_pointer;
    double last_input_s, resting_since_s;
    bool has_time, has_rested;
};

/* features.c */

/* Makes the state if there is none. NULL if memory ran out. */
helve_features *hv_need_features(helve_context *ctx);

/* Forgets the held point and the references, unless they are this control's and gesture's. */
void hv_claim_features(helve_features *f, helve_id control, uint64_t gesture);

/* Asks the host, and sets the held point. `from` is where perpendiculars start; it may be NULL. */
void hv_find_feature(helve_features *f, helve_features_fn *offer, void *user,
                     const helve_pointer *pointer, const helve_vec3 *from);

static inline uint32_t hv_reference_count(const helve_features *f) {
    return f->reference_count < HV_MAX_REFERENCES ? f->reference_count : HV_MAX_REFERENCES;
}

static inline double hv_same_point_distance(const helve_features *f, helve_vec3 point) {
    return HV_SAME_POINT_PX * helve_camera_pixel_size(&f->camera, point);
}

static inline bool hv_same_point(const helve_features *f, helve_vec3 a, helve_vec3 b) {
    return helve_length(helve_sub(a, b)) <= hv_same_point_distance(f, a);
}

/* offers.c */

void hv_skip_offer(helve_features *f, helve_result code, const char *message);

/* Infinite behind the camera. */
double hv_pointer_distance_px(const helve_features *f, helve_vec3 point);

/* These keep only what is within reach. An edge brings its midpoint or centre, but not its ends.
 * A candidate's `edge` may be NULL; it is returned if it is kept. */
hv_candidate *hv_add_candidate(helve_features *f, helve_snap_kind kind, helve_vec3 position,
                               const hv_edge *edge);
void hv_add_edge(helve_features *f, hv_edge edge);
bool hv_add_face(helve_features *f, const helve_vec3 *corners, size_t count, helve_vec3 normal);

/* Gives a point the coordinates that all of an edge or face has, bit for bit. */
helve_vec3 hv_level_with_edge(const hv_edge *edge, helve_vec3 point);
helve_vec3 hv_level_with_corners(const helve_vec3 *corners, size_t count, helve_vec3 point);

/* Of a straight edge: from its start to its end, or its axis. */
static inline helve_vec3 hv_edge_span(const hv_edge *edge) {
    return edge->type == HV_SEGMENT ? helve_sub(edge->to, edge->from) : edge->to;
}

/* faces.c */

static inline const helve_vec3 *hv_face_corners(const helve_features *f, const hv_face *face) {
    return (const helve_vec3 *)f->corners.items + face->first;
}

/* How far a point is above the face's plane. */
double hv_face_height(const helve_features *f, const hv_face *face, helve_vec3 point);

/* For a point of that plane. A point on the border between two faces is in one of them. */
bool hv_face_holds(const helve_features *f, const hv_face *face, helve_vec3 point);

/* Where a line meets the face, as a multiple of `span`. */
bool hv_face_meets(const helve_features *f, const hv_face *face, helve_vec3 from, helve_vec3 span,
                   double *along);

bool hv_face_hides(const helve_features *f, const hv_face *face, helve_vec3 point);

/* Adds the point of each face that is under the pointer. */
void hv_add_face_points(helve_features *f);

/* crossings.c */
void hv_add_intersections(helve_features *f);
void hv_add_perpendiculars(helve_features *f, helve_vec3 from);

/* choose.c. Its kind is HELVE_SNAP_NONE if there is none. */
hv_candidate hv_choose_candidate(helve_features *f);

/* reach.c */
void hv_reach_feature(helve_context *ctx, hv_solver *solver, const helve_drag_options *options);

/* Where the point that snaps is now, in the world; for a turn, a scale or a radius, the centre. */
helve_vec3 hv_snapping_point(const hv_solver *solver);

/* marks.c. `from` may be NULL. */
void hv_draw_feature_marks(const helve_features *f, bool with_held, const helve_vec3 *from);

#endif
