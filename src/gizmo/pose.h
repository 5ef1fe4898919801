/* Where the gizmo stands, and how its handles are laid out. */
#ifndef HELVE_SRC_GIZMO_POSE_H
#define HELVE_SRC_GIZMO_POSE_H

#include <helve/gizmo.h>
#include <helve/settings.h>

/* gizmo.c */

/* helve_gizmo, which writes only some of its targets' channels. */
helve_status hv_run_gizmo(helve_context *ctx, helve_id id, const helve_target *targets,
                          size_t count, uint32_t channels, const helve_gizmo_options *options);

/* For the gizmo's control, and those of its tools. */
helve_control_options hv_gizmo_control(const helve_context *ctx,
                                       const helve_gizmo_options *options);

/* pose.c */

typedef struct hv_placing {
    helve_result result;
    bool placed;      /* there is a place to show the gizmo, even if its targets are refused */
    bool approximate; /* see HELVE_APPROXIMATE */
    const char *message;
    uint64_t ids; /* a hash of the targets' */
} hv_placing;

/* For options that the host gave. */
helve_result hv_check_gizmo_options(const helve_gizmo_options *options, const char **message);

/* Sets the pivot and axes of a pose that has its targets, checked options and modes. `scope` is the
 * pose's, or NULL for the identity. */
helve_result hv_place_gizmo(helve_context *ctx, helve_gizmo_pose *pose, const helve_camera *camera,
                            const helve_mat4 *scope, hv_placing *placing);

size_t hv_active_index(const helve_gizmo_pose *pose);

/* Whether the gizmo's axes are the active target's. */
static inline bool hv_is_own_space(helve_space space) {
    return space == HELVE_SPACE_LOCAL || space == HELVE_SPACE_GIMBAL;
}

/* ancestors.c */

/* Tells which targets move with another. It borrows the context's map. */
typedef struct hv_ancestry {
    helve_context *ctx;
    const helve_gizmo_pose *pose;
    struct hv_map *known; /* NULL until the first question */
    bool failed;          /* memory ran out, which is reported */
} hv_ancestry;

/* Whether an ancestor of an object, by the host's `parent_of`, is a target. */
bool hv_follows_a_target(hv_ancestry *ancestry, helve_id id);

/* handles.c */

typedef enum hv_shape {
    HV_ARROW,
    HV_SQUARE,
    HV_CENTRE,
    HV_RING,
    HV_VIEW_RING,
    HV_BALL,
    HV_SCALE_AXIS,
    HV_SCALE_SQUARE,
    HV_SCALE_CENTRE
} hv_shape;

typedef struct hv_handle {
    const char *name;
    uint32_t mode;
    hv_shape shape;
    int axis; /* its own, or its plane's normal; -1 if it has none */
} hv_handle;

extern const hv_handle hv_handles[HELVE_GIZMO_HANDLE_COUNT];

/* Sets what follows from the pivot, the axes and the camera. With `frozen`, the signs stay. */
void hv_face_camera(helve_gizmo_pose *pose, const helve_camera *camera, const helve_style *style,
                    bool frozen);

/* The host's override of a handle, or NULL. */
const helve_gizmo_override *hv_override_of(const helve_gizmo_options *options, uint32_t handle);

/* Whether the host's locks, limits and overrides allow a handle at all. */
bool hv_is_allowed(const helve_gizmo_options *options, uint32_t handle);

/* The same for the centre that translates, of options that have not been checked. */
bool hv_can_translate_freely(const helve_gizmo_options *options);

/* The handles of the pose's modes that are allowed, as bits. */
uint32_t hv_shown_handles(const helve_gizmo_pose *pose);

static inline bool hv_is_plane(const hv_handle *handle) {
    return handle->shape == HV_SQUARE || handle->shape == HV_SCALE_SQUARE;
}

static inline bool hv_is_combined(const helve_gizmo_pose *pose) {
    const uint32_t modes = pose->modes & HELVE_MODE_ALL;
    return modes & (modes - 1);
}

/* From 1 down to 0 as the angle from end-on or edge-on falls from the start to the end. */
double hv_fade(double start_deg, double end_deg, double squared_sine);

/* From 1 down to 0, as an arrow turns end-on or a plane edge-on. */
double hv_handle_opacity(const helve_gizmo_pose *pose, const helve_style *style, uint32_t handle);

/* The handles whose opacity may be below 1, as bits. */
uint32_t hv_faded_handles(const helve_gizmo_pose *pose, const helve_style *style);

helve_vec3 hv_arrow_opacities(const helve_gizmo_pose *pose, const helve_style *style);

/* A gimbal's rings lie one inside another, so that each can be grabbed in gimbal lock too. */
double hv_ring_radius_px(const helve_gizmo_pose *pose, const helve_style *style, int axis);

/* The length of a scale axis, which is shorter among other modes. */
double hv_scale_length_px(const helve_gizmo_pose *pose, const helve_style *style);

/* Plane squares may shrink among rings, to stay clear of them. */
static inline double hv_plane_scale(const helve_gizmo_pose *pose, const helve_style *style) {
    return pose->modes & HELVE_MODE_ROTATE ? style->combined_plane_scale : 1;
}

/* From the centre to a plane square's far corner, along each axis. */
static inline double hv_plane_reach_px(const helve_gizmo_pose *pose, const helve_style *style) {
    return hv_plane_scale(pose, style) * (style->plane_start_px + style->plane_size_px);
}

/* From the centre to the corner that scales in a plane, along the diagonal. Where the plane has a
 * square that translates, the corner goes so far out that it appears beyond the rings. */
double hv_corner_distance_px(const helve_gizmo_pose *pose, const helve_camera *camera,
                             const helve_style *style, int axis);

/* Fills in options that are zeroed. */
void hv_describe_drag(const helve_gizmo_pose *pose, const helve_camera *camera,
                      const helve_style *style, uint32_t handle, helve_drag_options *drag);

static inline helve_vec3 hv_shown_axis(const helve_gizmo_pose *pose, int index) {
    return helve_mul(pose->axes[index % 3], helve_component(pose->signs, index % 3));
}

/* snapping.c */

/* Gives a drag the targets' box or snap base, in one of the last two, unless it has its own. */
void hv_measure_for_snapping(const helve_gizmo_pose *pose, helve_drag_options *drag,
                             helve_bounds *box, helve_vec3 *base);

/* motion.c */

/* helve_drag_targets in a hot control, with options that it may change. */
helve_vec3 hv_drag_targets(helve_context *ctx, const helve_gizmo_pose *pose,
                           helve_drag_options *options);

/* session.c */

/* In the hot control of a drag that has begun: gives the pose the axes and signs of the press. */
bool hv_freeze_pose(helve_context *ctx, helve_gizmo_pose *pose);

/* draw.c */

/* Inside the gizmo's control: draws its handles, or only the one being dragged. */
void hv_draw_gizmo(helve_context *ctx, const helve_gizmo_pose *pose, const helve_camera *camera);

#endif
