/* Applies a motion in the world to a target's start. It is a pure function. */
#ifndef HELVE_SRC_GIZMO_EDIT_H
#define HELVE_SRC_GIZMO_EDIT_H

#include "gizmo/target.h"

/* Scales, then turns, both about the pivot, then translates. */
typedef struct hv_edit {
    helve_vec3 pivot;
    double factor;
    helve_vec3 axes[3];
    double min_scale;
    helve_quat rotation;
    helve_mat4 turn; /* its matrix; see hv_needs_turn_matrix */
    /* The same turn with its whole turns, for Euler angles; the angle is zero if it has no axis. */
    helve_vec3 turn_axis;
    double turn_deg;
    helve_vec3 offset;
    helve_vec3 position;
    const helve_limits *limits; /* or NULL */

    uint32_t scaled_axes; /* bits of `axes` */
    uint32_t gimbal_axes; /* the bit of the one Euler angle that the turn is for, or zero */
    bool about_own_origin;
    bool own_axes;      /* `axes` stand for the target's own, so only those components change */
    bool leads;         /* `axes` were made from this target's own */
    bool typed;         /* the factor is taken as it is, below the minimum scale too */
    bool lands_exactly; /* pivot + offset must come out as `position`, without rounding */
} hv_edit;

static inline bool hv_turns(const hv_edit *edit) {
    return !helve_is_zero(helve_v3(edit->rotation.x, edit->rotation.y, edit->rotation.z));
}

/* From the point that a target turns and scales about, to its origin. */
static inline helve_vec3 hv_lever_of(const hv_transform *start, const hv_edit *edit) {
    return edit->about_own_origin ? helve_v3(0, 0, 0)
                                  : helve_sub(helve_mat4_column(&start->world, 3), edit->pivot);
}

/* Of an edit that turns. */
static inline bool hv_needs_turn_matrix(const hv_transform *start, const hv_edit *edit) {
    return start->form & HV_MATRIX || !helve_is_zero(hv_lever_of(start, edit));
}

/* Works out what edits need of a parent, beyond what was read. */
void hv_prepare_parent(hv_parent *parent);

/* What the edit leaves alone stays bit for bit. */
void hv_apply_edit(const hv_transform *start, bool no_shear, const hv_edit *edit, hv_local *local);

/* The factor that comes nearest to the edit's, among those that would give one of the target's axes
 * the length that it has in `result`. */
double hv_reached_factor(const hv_transform *start, const hv_edit *edit, const hv_local *result);

/* Slides distances along world axes, of which the unused are zero, back onto each of a target's
 * limits that they pass. Returns false if they pass none; otherwise they may now pass another. */
bool hv_limit_travel(const hv_transform *start, const helve_limits *limits,
                     const helve_vec3 axes[3], helve_vec3 *amount);

#endif
