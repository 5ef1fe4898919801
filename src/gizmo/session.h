/* One drag of the gizmo's targets: remembers their start, writes them, and puts them back. */
#ifndef HELVE_SRC_GIZMO_SESSION_H
#define HELVE_SRC_GIZMO_SESSION_H

#include "gizmo/box.h"
#include "gizmo/target.h"

typedef struct hv_mover {
    helve_id id;
    uint32_t form;    /* as the host has it; the start's has only what may be written */
    bool follows;     /* an ancestor moves it, so it is neither written nor tracked */
    uint32_t written; /* the channels that may differ from the start */
    uint32_t changed; /* and those in which `next` does */
    hv_transform start;
    hv_local next;
} hv_mover;

/* It lives in the gesture's memory, and is followed there by its members, and they by their
 * parents. */
typedef struct hv_session {
    size_t count;
    size_t active;
    uint32_t modes;
    helve_space space;
    helve_pivot pivot;
    helve_vec3 pivot_world;
    helve_vec3 axes[3];
    helve_vec3 gimbal_axes[3];
    helve_vec3 signs;
    helve_vec3 offset;     /* as last applied */
    bool is_tame;          /* see hv_moves_safely */
    size_t lead;           /* the member whose deltas the host gets */
    helve_mat4 lead_world; /* as last written */
    hv_box box;            /* these two are the bounds mode's */
    uint32_t modifiers;
    hv_mover members[];
} hv_session;

/* In a hot control: begins its session, or finds it. Returns NULL if nothing may be written. */
hv_session *hv_open_session(helve_context *ctx, const helve_gizmo_pose *pose, const char *name);

/* Sets the `next` of a member that does not follow. */
typedef void hv_member_fn(void *user, const hv_session *s, hv_mover *m, const helve_target *target);

/* Whether every member can surely be stored after a move by this offset, or to this place. */
bool hv_moves_safely(const hv_session *s, helve_vec3 offset, helve_vec3 position);

/* Edits and writes each member; or, if one of them cannot be stored, none, and returns false. An
 * edit that `is_safe` is not tried on all of them first. */
bool hv_write_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose,
                      hv_member_fn *edit, void *user, bool is_safe);

/* After helve_drag: does what the end of the gesture needs. Returns false if it goes on. */
bool hv_end_session(helve_context *ctx, hv_session *s, const helve_gizmo_pose *pose);

#endif
