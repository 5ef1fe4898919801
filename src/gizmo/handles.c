/* What each of the gizmo's handles is, when it shows, and which drag it makes. */
#include "gizmo/box.h"
#include "gizmo/pose.h"
#include "math/camera.h"
#include "math/euler.h"
#include "math/options.h"
#include "math/ratio.h"

#include <string.h>

/* Until a handle goes it keeps this much opacity, so that whatever can be picked can be seen. */
#define LAST_OPACITY 0.2

/* Among other modes a thin plane handle would be lost. So it is gone where it would begin to fade,
 * and is whole at this many times that angle. */
#define COMBINED_FADE 1.2

/* From one of a gimbal's rings to the next, as a part of the middle one's radius. */
#define GIMBAL_GAP 0.1

/* A diagonal that appears shorter than this part of its length is not followed out any farther. */
#define LEAST_FORESHORTENING 0.1

const hv_handle hv_handles[HELVE_GIZMO_HANDLE_COUNT] = {
    {"translate.x", HELVE_MODE_TRANSLATE, HV_ARROW, 0},
    {"translate.y", HELVE_MODE_TRANSLATE, HV_ARROW, 1},
    {"translate.z", HELVE_MODE_TRANSLATE, HV_ARROW, 2},
    {"translate.yz", HELVE_MODE_TRANSLATE, HV_SQUARE, 0},
    {"translate.xz", HELVE_MODE_TRANSLATE, HV_SQUARE, 1},
    {"translate.xy", HELVE_MODE_TRANSLATE, HV_SQUARE, 2},
    {"translate.view", HELVE_MODE_TRANSLATE, HV_CENTRE, -1},
    {"rotate.x", HELVE_MODE_ROTATE, HV_RING, 0},
    {"rotate.y", HELVE_MODE_ROTATE, HV_RING, 1},
    {"rotate.z", HELVE_MODE_ROTATE, HV_RING, 2},
    {"rotate.view", HELVE_MODE_ROTATE, HV_VIEW_RING, -1},
    {"rotate.free", HELVE_MODE_ROTATE, HV_BALL, -1},
    {"scale.x", HELVE_MODE_SCALE, HV_SCALE_AXIS, 0},
    {"scale.y", HELVE_MODE_SCALE, HV_SCALE_AXIS, 1},
    {"scale.z", HELVE_MODE_SCALE, HV_SCALE_AXIS, 2},
    {"scale.yz", HELVE_MODE_SCALE, HV_SCALE_SQUARE, 0},
    {"scale.xz", HELVE_MODE_SCALE, HV_SCALE_SQUARE, 1},
    {"scale.xy", HELVE_MODE_SCALE, HV_SCALE_SQUARE, 2},
    {"scale.uniform", HELVE_MODE_SCALE, HV_SCALE_CENTRE, -1},
};

const char *helve_gizmo_handle_name(uint32_t handle) {
    static const char grips[27][14] = {"bounds.-x-y-z", "bounds.-y-z",
                                       "bounds.+x-y-z", "bounds.-x-z",
                                       "bounds.-z",     "bounds.+x-z",
                                       "bounds.-x+y-z", "bounds.+y-z",
                                       "bounds.+x+y-z", "bounds.-x-y",
                                       "bounds.-y",     "bounds.+x-y",
                                       "bounds.-x",     "",
                                       "bounds.+x",     "bounds.-x+y",
                                       "bounds.+y",     "bounds.+x+y",
                                       "bounds.-x-y+z", "bounds.-y+z",
                                       "bounds.+x-y+z", "bounds.-x+z",
                                       "bounds.+z",     "bounds.+x+z",
                                       "bounds.-x+y+z", "bounds.+y+z",
                                       "bounds.+x+y+z"};
    return handle < HELVE_GIZMO_HANDLE_COUNT ? hv_handles[handle].name
           : hv_is_grip(handle)              ? grips[handle - HV_FIRST_GRIP]
                                             : NULL;
}

const helve_gizmo_override *hv_override_of(const helve_gizmo_options *options, uint32_t handle) {
    for (size_t i = 0; i < options->override_count; i++) {
        const helve_gizmo_override *found = HV_ELEMENT(helve_gizmo_override, options->overrides, i);
        if ((uint32_t)found->handle == handle) {
            return found;
        }
    }
    return NULL;
}

/* The gizmo's axes that a handle acts along or about, as bits. */
static uint32_t axes_of(const hv_handle *handle) {
    const uint32_t own = handle->axis < 0 ? 7 : 1U << (unsigned)handle->axis;
    return hv_is_plane(handle) ? 7 & ~own : own;
}

static uint32_t locks_of(const helve_gizmo_options *options, uint32_t mode) {
    return 7U & (mode == HELVE_MODE_TRANSLATE ? options->locked_translation
                 : mode == HELVE_MODE_ROTATE  ? options->locked_rotation
                                              : options->locked_scale);
}

static bool limits_any_angle(const helve_limits *limits) {
    for (int i = 0; limits && i < 3; i++) {
        const helve_range range = helve_limits_get_range(limits, HELVE_LIMIT_TURN + i);
        if (isfinite(range.low) || isfinite(range.high)) {
            return true;
        }
    }
    return false;
}

bool hv_is_allowed(const helve_gizmo_options *options, uint32_t handle) {
    const helve_gizmo_override *override = hv_override_of(options, handle);
    if (handle >= HELVE_GIZMO_HANDLE_COUNT || (override && override->disabled)) {
        return false;
    }
    const hv_handle *h = &hv_handles[handle];
    const uint32_t locks = locks_of(options, h->mode);
    if (h->shape == HV_CENTRE || h->shape == HV_SCALE_CENTRE) {
        return locks != 7; /* it acts on whatever axes are left */
    }
    return !(locks & axes_of(h)) && !(h->axis < 0 && limits_any_angle(options->limits));
}

bool hv_can_translate_freely(const helve_gizmo_options *options) {
    return (options->override_count == 0 ||
            (options->overrides && HV_HOLDS_ELEMENTS(options->overrides))) &&
           hv_is_allowed(options, HELVE_TRANSLATE_VIEW);
}

static uint32_t handles_between(uint32_t first, uint32_t last) {
    return (2U << last) - (1U << first);
}

static uint32_t allowed_handles(const helve_gizmo_options *options) {
    uint32_t allowed = 0;
    for (uint32_t i = 0; i < HELVE_GIZMO_HANDLE_COUNT; i++) {
        allowed |= (uint32_t)hv_is_allowed(options, i) << i;
    }
    return allowed;
}

uint32_t hv_shown_handles(const helve_gizmo_pose *pose) {
    const helve_gizmo_options *options = pose->options;
    uint32_t shown =
        (pose->modes & HELVE_MODE_TRANSLATE
             ? handles_between(HELVE_TRANSLATE_X, HELVE_TRANSLATE_VIEW)
             : 0) |
        (pose->modes & HELVE_MODE_ROTATE ? handles_between(HELVE_ROTATE_X, HELVE_ROTATE_FREE) : 0) |
        (pose->modes & HELVE_MODE_SCALE ? handles_between(HELVE_SCALE_X, HELVE_SCALE_UNIFORM) : 0);
    const bool restricted = options->override_count > 0 || options->limits ||
                            options->locked_translation || options->locked_rotation ||
                            options->locked_scale;
    return restricted ? shown & allowed_handles(options) : shown;
}

static double side_facing_camera(const helve_gizmo_pose *pose, int axis) {
    return pose->options->flip_axes && helve_dot(pose->axes[axis], pose->sight) > 0 ? -1 : 1;
}

void hv_face_camera(helve_gizmo_pose *pose, const helve_camera *camera, const helve_style *style,
                    bool frozen) {
    pose->sight = hv_sight(camera, pose->pivot_world);
    pose->pixel_size = hv_pixel_size(camera, pose->pivot_world);
    pose->arrow_tip_px = (pose->modes & HELVE_MODE_ALL) == HELVE_MODE_TRANSLATE
                             ? style->axis_length_px
                             : style->combined_arrow_length_px;
    if (!frozen) {
        pose->signs = helve_v3(side_facing_camera(pose, 0), side_facing_camera(pose, 1),
                               side_facing_camera(pose, 2));
    }
}

double hv_fade(double start_deg, double end_deg, double squared_sine) {
    const double angle_deg = helve_degrees(asin(sqrt(helve_clamp(squared_sine, 0, 1))));
    if (angle_deg >= start_deg || angle_deg <= end_deg) {
        return angle_deg >= start_deg;
    }
    return LAST_OPACITY +
           (1 - LAST_OPACITY) * hv_ratio(angle_deg - end_deg, start_deg - end_deg, 1);
}

double hv_handle_opacity(const helve_gizmo_pose *pose, const helve_style *style, uint32_t handle) {
    const hv_handle *h = &hv_handles[handle];
    if (h->axis < 0 || h->shape == HV_RING) {
        return 1;
    }
    const double along = helve_dot(pose->axes[h->axis], pose->sight);
    if (hv_is_plane(h) && hv_is_combined(pose)) {
        return hv_fade(COMBINED_FADE * style->fade_start_deg, style->fade_start_deg, along * along);
    }
    return hv_fade(style->fade_start_deg, style->fade_end_deg,
                   hv_is_plane(h) ? along * along : 1 - along * along);
}

/* A sine is less than its angle, so this needs no trigonometry. */
uint32_t hv_faded_handles(const helve_gizmo_pose *pose, const helve_style *style) {
    const double arrow_rad = helve_radians(style->fade_start_deg);
    const double plane_rad = arrow_rad * (hv_is_combined(pose) ? COMBINED_FADE : 1);
    uint32_t faded = 0;
    for (unsigned i = 0; i < 3; i++) {
        const double along = helve_dot(pose->axes[i], pose->sight);
        if (along * along < plane_rad * plane_rad) {
            faded |= (1U << HELVE_TRANSLATE_YZ | 1U << HELVE_SCALE_YZ) << i;
        }
        if (along * along > 1 - arrow_rad * arrow_rad) {
            faded |= (1U << HELVE_TRANSLATE_X | 1U << HELVE_SCALE_X) << i;
        }
    }
    return faded;
}

double hv_ring_radius_px(const helve_gizmo_pose *pose, const helve_style *style, int axis) {
    if (pose->options->space != HELVE_SPACE_GIMBAL ||
        axis == hv_euler_axis(pose->gimbal_order, 1)) {
        return style->ring_radius_px;
    }
    return style->ring_radius_px *
           (axis == hv_euler_axis(pose->gimbal_order, 0) ? 1 - GIMBAL_GAP : 1 + GIMBAL_GAP);
}

helve_vec3 hv_arrow_opacities(const helve_gizmo_pose *pose, const helve_style *style) {
    const uint32_t shown = pose->pixel_size > 0 ? hv_shown_handles(pose) : 0;
    double opacities[3];
    for (uint32_t i = 0; i < 3; i++) {
        opacities[i] = shown >> (HELVE_TRANSLATE_X + i) & 1U
                           ? hv_handle_opacity(pose, style, HELVE_TRANSLATE_X + i)
                           : 0;
    }
    return helve_v3(opacities[0], opacities[1], opacities[2]);
}

double hv_scale_length_px(const helve_gizmo_pose *pose, const helve_style *style) {
    return pose->modes & HELVE_MODE_ROTATE ? style->combined_scale_length_px
                                           : style->axis_length_px;
}

double hv_corner_distance_px(const helve_gizmo_pose *pose, const helve_camera *camera,
                             const helve_style *style, int axis) {
    if (!(pose->modes & HELVE_MODE_TRANSLATE)) {
        return sqrt(2) * hv_plane_reach_px(pose, style);
    }
    const helve_vec3 diagonal =
        helve_add(hv_shown_axis(pose, axis + 1), hv_shown_axis(pose, axis + 2));
    const helve_vec3 step = helve_mul(diagonal, sqrt(0.5) * pose->pixel_size);
    /* After t steps it appears t * across / (1 + t * recession) pixels from the centre. */
    const double across =
        helve_vec2_length(helve_camera_project_direction(camera, pose->pivot_world, step));
    const double recession = camera->orthographic ? 0
                                                  : helve_dot(diagonal, camera->forward) *
                                                        sqrt(0.5) * camera->pixel_size;
    const double wanted_px = style->combined_arrow_start_px + style->scale_tip_size_px;
    return wanted_px / fmax(across - wanted_px * recession, LEAST_FORESHORTENING);
}

static void limit_angle(helve_drag_options *drag, const helve_limits *limits, int axis) {
    const helve_range range = helve_limits_get_range(limits, HELVE_LIMIT_TURN + axis);
    drag->limited = true;
    drag->min.x = fmin(range.low, 0);
    drag->max.x = fmax(range.high, 0);
}

/* In the order of the drag's own axes. A factor for two axes has the step that they agree on. */
static helve_vec3 steps_of(const helve_gizmo_options *options, const hv_handle *handle) {
    const helve_vec3 all = handle->mode == HELVE_MODE_TRANSLATE ? options->step_distance
                           : handle->mode == HELVE_MODE_ROTATE  ? options->step_deg
                                                                : options->step_scale;
    if (handle->axis < 0) {
        const bool agree = all.x == all.y && all.y == all.z;
        return handle->shape == HV_CENTRE || agree ? all : helve_v3(0, 0, 0);
    }
    if (!hv_is_plane(handle)) {
        return helve_v3(helve_component(all, handle->axis), 0, 0);
    }
    const helve_vec3 two = {handle->axis == 0 ? all.y : all.x, handle->axis == 2 ? all.y : all.z,
                            0};
    return handle->shape == HV_SQUARE || two.x == two.y ? two : helve_v3(0, 0, 0);
}

void hv_describe_drag(const helve_gizmo_pose *pose, const helve_camera *camera,
                      const helve_style *style, uint32_t handle, helve_drag_options *drag) {
    const hv_handle *h = &hv_handles[handle];
    static const char labels[2][3][3] = {{"X", "Y", "Z"}, {"YZ", "XZ", "XY"}};
    const int axis = h->axis;
    drag->origin = pose->pivot_world;
    drag->axes[0] = axis < 0 ? helve_mul(camera->forward, -1) : pose->axes[axis];
    if (h->mode == HELVE_MODE_SCALE) {
        drag->locked_axes = locks_of(pose->options, h->mode) | (7 & ~axes_of(h));
    }
    drag->steps = steps_of(pose->options, h);
    drag->label = axis < 0 ? NULL : labels[hv_is_plane(h)][axis];
    switch (h->shape) {
    case HV_ARROW:
        drag->constraint = HELVE_CONSTRAINT_LINE;
        break;
    case HV_SQUARE: /* in the order of the handle's name, which typed values follow */
        drag->constraint = HELVE_CONSTRAINT_PLANE;
        drag->axes[0] = pose->axes[axis == 0 ? 1 : 0];
        drag->axes[1] = pose->axes[axis == 2 ? 1 : 2];
        break;
    case HV_CENTRE:
        drag->constraint = HELVE_CONSTRAINT_SCREEN;
        memcpy(drag->axes, pose->axes, sizeof drag->axes);
        drag->locked_axes = locks_of(pose->options, h->mode);
        break;
    case HV_RING:
        drag->constraint = HELVE_CONSTRAINT_RING;
        if (pose->options->space == HELVE_SPACE_GIMBAL) {
            drag->axes[0] = pose->gimbal_axes[axis];
            drag->radius_px = hv_ring_radius_px(pose, style, axis);
        }
        limit_angle(drag, pose->options->limits, axis);
        break;
    case HV_VIEW_RING:
        drag->constraint = HELVE_CONSTRAINT_RING;
        drag->radius_px = style->view_ring_radius_px;
        break;
    case HV_BALL:
        drag->constraint = HELVE_CONSTRAINT_TRACKBALL;
        break;
    case HV_SCALE_AXIS:
        drag->constraint = HELVE_CONSTRAINT_SCALE;
        drag->axes[0] = hv_shown_axis(pose, axis);
        drag->radius_px = hv_scale_length_px(pose, style);
        break;
    case HV_SCALE_SQUARE:
        drag->constraint = HELVE_CONSTRAINT_SCALE;
        drag->axes[0] = helve_add(hv_shown_axis(pose, axis + 1), hv_shown_axis(pose, axis + 2));
        drag->radius_px = hv_corner_distance_px(pose, camera, style, axis);
        break;
    case HV_SCALE_CENTRE:
        drag->constraint = HELVE_CONSTRAINT_UNIFORM_SCALE;
        break;
    }
}
