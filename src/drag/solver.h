/* The state of a drag. Pointer steps build up `raw` (follow.c), from which the motion is derived
 * afresh in every frame (motion.c). */
#ifndef HELVE_SRC_DRAG_SOLVER_H
#define HELVE_SRC_DRAG_SOLVER_H

#include "core/gesture.h"
#include "core/state.h"
#include "drag/grip.h"
#include "drag/text.h"
#include "drag/typed.h"

/* A displacement before snapping, as hv_pull gives it; a trackball's is a rotation instead. */
typedef struct hv_raw {
    helve_vec3 amount;
    helve_quat rotation;
} hv_raw;

/* The amounts that a drag snaps to: zero + a whole number of steps. */
typedef struct hv_lattice {
    helve_vec3 zero;
    helve_vec3 steps; /* any may be zero */
    bool of_reading;  /* they are where the reading is a multiple of its own step */
} hv_lattice;

#define HV_ALL_AXES 7U

/* Where the scene wants a drag. */
typedef struct hv_landing {
    uint32_t axes; /* bit i set: it decides that coordinate */
    /* Along the drag's axes, from the scope's origin; or in x the angle or the factor. */
    helve_vec3 place;
    helve_vec3 normal;    /* in the scope, or zero */
    helve_snap_kind kind; /* of a feature */
    helve_vec3 position;  /* of the origin in the scope, which `place` may miss by rounding */
    bool has_position;
    bool is_from_callback;
} hv_landing;

/* A whole motion, as far as deltas are about it. */
typedef struct hv_totals {
    helve_delta before, now;
    uint64_t frame; /* in which `before` was taken */
} hv_totals;

#define HV_LABEL_SIZE 64

/* What only the guides and the readout need. */
typedef struct hv_display {
    char label[HV_LABEL_SIZE];
    bool unitless;
    uint32_t locked_axes;
    int place; /* where the readout last stood */

    /* Of a ring, in the world: its spoke, the same a quarter turn on, and their scope's size. */
    helve_vec3 spokes[2];
    double unit;
} hv_display;

typedef struct hv_solver {
    hv_constraint constraint;
    helve_mat4 scope_from_world;
    helve_mat4 axes_from_scope; /* turns vectors and points of the scope into coordinates */
    helve_layer layer;
    helve_vec3 spoke; /* where a ring was gripped: a unit vector of the scope, or zero */
    bool spoke_given; /* by the control, not found under the pointer */

    /* The anchor, which moves when the camera changes */
    hv_grip grip;
    helve_camera camera; /* the view's, or for a ray one at the ray's origin */
    helve_vec3 pulled;   /* what the grip gave for the latest pointer, with a ring's turns */
    double clearance_at_press;

    /* What had been dragged, and pulled, when the anchor or the precision last changed */
    hv_raw base;
    helve_vec3 base_pulled;
    double rate;

    helve_pointer pointer; /* the latest */
    helve_vec2 pointer_px;
    hv_raw raw;
    bool has_moved; /* the pointer has */
    bool nudged;
    hv_typed typed[3];
    int field;

    hv_landing placement; /* for the latest pointer and modifiers */
    uint32_t scene_modifiers;
    bool must_ask_scene;
    bool has_snap_base, has_box, is_radial;
    helve_vec3 snap_base;
    helve_bounds box_world;
    helve_vec3 radial_axis; /* of unit length, or zero */

    hv_totals totals;
    helve_vec3 least, most; /* of the amount, by the latest options' limits */
    helve_motion motion;
    hv_lattice lattice;
    bool has_own_reading; /* the control has replaced the motion's */
    hv_display shown;
} hv_solver;

static inline hv_solver *hv_get_solver(const helve_context *ctx) {
    return hv_find_solver(ctx);
}

static inline bool hv_is_typing(const hv_solver *solver) {
    const hv_typed *typed = solver->typed;
    return hv_has_typed(&typed[0]) || hv_has_typed(&typed[1]) || hv_has_typed(&typed[2]);
}

static inline bool hv_has_bad_text(const hv_solver *solver) {
    const hv_typed *typed = solver->typed;
    return hv_has_typed(&typed[0]) != hv_has_number(&typed[0]) ||
           hv_has_typed(&typed[1]) != hv_has_number(&typed[1]) ||
           hv_has_typed(&typed[2]) != hv_has_number(&typed[2]);
}

/* Whether the drag may change a coordinate. */
static inline bool hv_is_free(const hv_solver *solver, const helve_drag_options *options,
                              int index) {
    const helve_constraint kind = solver->constraint.kind;
    return index < hv_freedom(kind) &&
           !(hv_translates(kind) && options->locked_axes >> (unsigned)index & 1U);
}

/* Where the drag has taken its origin, in the world. */
static inline helve_vec3 hv_shown_position(const hv_solver *solver) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    return hv_translates(solver->constraint.kind)
               ? helve_transform_point(to_world, solver->motion.amount)
               : helve_mat4_column(to_world, 3);
}

/* Where the origin of a drag that moves must be, for its snap base to be at a point. */
static inline helve_vec3 hv_origin_for(const hv_solver *solver, helve_vec3 point) {
    return solver->has_snap_base
               ? helve_add(point, helve_sub(solver->motion.origin, solver->snap_base))
               : point;
}

/* feedback.c */

void hv_set_up_feedback(hv_solver *solver, const helve_drag_options *options);

/* After a ring's spoke has been set. */
void hv_set_up_ring(hv_solver *solver);

/* The solver of the open control's drag, unless that has ended; or NULL. */
hv_solver *hv_shown_solver(helve_context *ctx);

/* readout.c */

/* As helve_format_readout, into a text that need not have been started. */
void hv_word_readout(const helve_context *ctx, const hv_solver *solver, hv_text *out);

/* follow.c */

/* Takes the first grip, at the press. */
void hv_take_grip(helve_context *ctx, hv_solver *solver);

/* Goes on from another position of the pointer, as if it had always been there. */
void hv_move_grip(helve_context *ctx, hv_solver *solver, const helve_pointer *pointer);
void hv_follow_pointer(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
                       const helve_pointer *pointer);

/* An arrow key: a pixel's worth, or one snap step. */
void hv_nudge(helve_context *ctx, hv_solver *solver, const helve_drag_options *options,
              helve_vec2 direction);

/* How far in front of the anchor's camera the handle is, and how that grows with each coordinate.
 */
double hv_clearance(const hv_solver *solver, helve_vec3 amount);
helve_vec3 hv_recession(const hv_solver *solver);

/* scene.c */

/* Sets the placement. */
void hv_ask_scene(helve_context *ctx, hv_solver *solver, const helve_drag_options *options);

/* What the scene offers has changed, so a drag asks again in its next frame. */
void hv_ask_scene_again(helve_context *ctx);

/* A placement that puts the origin level with a point of the scope. */
hv_landing hv_place_level(const hv_solver *solver, helve_vec3 position, helve_vec3 normal_world);

/* motion.c */

/* Whether locks and limits leave nothing of what has been dragged. */
bool hv_is_stopped(const hv_solver *solver, const helve_drag_options *options);

hv_lattice hv_find_lattice(const helve_context *ctx, const hv_solver *solver,
                           const helve_drag_options *options);

/* Brings the lattice and the motion up to date. Returns whether that has another result. */
bool hv_derive_motion(const helve_context *ctx, hv_solver *solver,
                      const helve_drag_options *options);

/* A turn that is exact at whole quarter turns. `axis` is of unit length, or zero. */
helve_quat hv_turn_by_degrees(helve_vec3 axis, double angle_deg);

#endif
