/* A grip maps pointer positions to displacements, for one constraint, camera and anchor.
 * Making one and using one are pure functions. */
#ifndef HELVE_SRC_DRAG_GRIP_H
#define HELVE_SRC_DRAG_GRIP_H

#include <helve/drag.h>
#include <helve/settings.h>

/* A constraint in the world. Displacements are counted along the scope's unit axes, whose images in
 * the world may have any length and angle. */
typedef struct hv_constraint {
    helve_constraint kind;
    helve_mat4 to_world;   /* its columns are those images and the origin */
    helve_mat4 from_world; /* the inverse */
    double radius_px;
} hv_constraint;

/* Where a grip is taken. */
typedef struct hv_anchor {
    const helve_camera *camera;
    const helve_settings *settings;
    helve_vec3 handle_world;
    helve_vec2 pointer_px;
    double reach_px; /* how near the pointer was to what it pressed; zero if it pressed nothing */
    helve_vec3 spoke_world; /* of a ring: toward the point that is held, or zero if unknown */
    helve_vec2 held;        /* of the grip that this one replaces, or zero */
} hv_anchor;

/* For travel d from the anchor, the displacement is
 *     (per_x * d.x + per_y * d.y) / max(1 + dot(convergence, d), floor).
 * Without the floor, that is exactly a ray's intersection with a plane; the divisor is zero at the
 * horizon. The floor turns it into a steady rate before that, so it never reverses or blows up. */
typedef struct hv_grip {
    helve_vec2 anchor_px;
    helve_vec3 per_x, per_y;
    helve_vec2 convergence;
    double floor;
    /* For a ring that is not edge-on, per_x and per_y instead give the spoke to the pointer from
     * its travel from `centre_px`, and the displacement is the angle from the anchor's spoke. */
    bool polar;
    helve_vec2 centre_px;
    helve_vec3 spoke;        /* of a ring: where it was gripped, along the constraint's axes */
    helve_vec2 held;         /* of an edge-on ring: the same, toward its side and its front */
    helve_vec3 normal_world; /* of the plane in which the pointer is taken to move */
} hv_grip;

hv_grip hv_make_grip(const hv_constraint *constraint, const hv_anchor *anchor);

/* Distances along the axes; an angle in degrees, or the exponent of 2 of a factor, in x; or for a
 * trackball, the axis times the angle in degrees. A polar grip's angle is within half a turn.
 * Returns false at the very centre of a ring, where there is no angle. */
bool hv_pull(const hv_grip *grip, helve_vec2 pointer_px, helve_vec3 *displacement);

/* What that would return. */
bool hv_can_pull(const hv_grip *grip, helve_vec2 pointer_px);

static inline bool hv_translates(helve_constraint kind) {
    return kind <= HELVE_CONSTRAINT_SCREEN;
}

static inline bool hv_scales(helve_constraint kind) {
    return kind >= HELVE_CONSTRAINT_SCALE;
}

/* The number of coordinates that a constraint's amount has. */
static inline int hv_freedom(helve_constraint kind) {
    return hv_translates(kind) ? (int)kind + 1 : 1;
}

#endif
