/* The bounds mode. The gizmo reaches it only through hv_bounds_mode, so that it is linked only into
 * a program that calls helve_bounds_mode. */
#ifndef HELVE_SRC_GIZMO_BOX_H
#define HELVE_SRC_GIZMO_BOX_H

#include <helve/gizmo.h>

#define HV_MODE_BOUNDS 8U

#define HV_FIRST_GRIP (HELVE_BOUNDS_GRIP - 13U)
#define HV_LAST_GRIP (HELVE_BOUNDS_GRIP + 13U)

static inline bool hv_is_grip(uint32_t handle) {
    return handle >= HV_FIRST_GRIP && handle <= HV_LAST_GRIP && handle != HELVE_BOUNDS_GRIP;
}

/* The last two run inside the gizmo's control. */
typedef struct hv_bounds_mode {
    bool (*has_sound_bounds)(const helve_gizmo_pose *pose);
    void (*drag)(helve_context *ctx, const helve_gizmo_pose *pose);
    void (*draw)(helve_context *ctx, const helve_gizmo_pose *pose);
} hv_bounds_mode;

/* The tool of this topic fills in the hv_bounds_mode that its subject points to. "helvebox". */
#define HV_TOPIC_BOUNDS_MODE 0x68656C7665626F78U

typedef struct hv_box {
    helve_vec3 origin;  /* in the world */
    helve_vec3 axes[3]; /* of unit length; they lean only if one target is sheared */
    double low[3], high[3];
    uint32_t free_axes; /* bits of those that can be resized */
} hv_box;

/* box.c */

/* Of a gizmo that is placed. */
hv_box hv_measure_box(const helve_gizmo_pose *pose);

/* How far a target's bounds reach along a unit direction, from a point. */
helve_range hv_reach_along(const helve_target *target, const helve_mat4 *world, helve_vec3 from,
                           helve_vec3 direction);

/* -1, 0 or 1: where a grip lies along an axis. */
static inline int hv_grip_side(uint32_t grip, int axis) {
    return (int)((grip - HV_FIRST_GRIP) / (axis == 0 ? 1U : axis == 1 ? 3U : 9U) % 3U) - 1;
}

/* The bits of the axes along which it lies off the middle. */
uint32_t hv_grip_axes(uint32_t grip);

helve_vec3 hv_grip_position(const hv_box *box, uint32_t grip);
bool hv_has_grip(const hv_box *box, const helve_gizmo_options *options, uint32_t grip);

static inline double hv_box_size(const hv_box *box, int axis) {
    return box->high[axis] - box->low[axis];
}

/* box_drag.c */

void hv_drag_box(helve_context *ctx, const helve_gizmo_pose *pose);

/* box_draw.c */

void hv_draw_box(helve_context *ctx, const helve_gizmo_pose *pose);

#endif
