/* Handles that multiply a number. */
#include "core/services.h"
#include "drag/feedback.h"
#include "drag/limits.h"
#include "handles/orient.h"
#include "handles/parts.h"

#include <float.h>

static void drag_scale(helve_handle *handle, helve_drag_options drag, double *scale) {
    const helve_range range = helve_handle_get_range(handle, HELVE_LIMIT_MAGNITUDE, 0, INFINITY);
    const double min_scale = helve_get_settings(handle->ctx)->min_scale;
    const double start = fabs(handle->start[0]);
    const double base = start > 0 ? start : fmax(min_scale, range.low);
    drag.label = "Scale";
    drag.limited = base > 0;
    drag.min.x = drag.limited ? fmin(range.low / base, 1) : 0;
    drag.max.x = drag.limited ? fmax(range.high / base, 1) : 0;
    /* It snaps to where a length of 1 would reach a feature. */
    const helve_vec3 reach = helve_add_scaled(
        drag.origin, helve_is_zero(drag.axes[0]) ? helve_axis(0) : drag.axes[0], base);
    drag.snap_base = helve_is_finite(reach) ? &reach : NULL;
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    if (!motion || (start == 0 && motion->factor < 1)) {
        return;
    }
    const double factor = fabs(motion->factor);
    const bool is_exact = motion->typed && !hv_replays_version_1(handle->ctx);
    const double least = is_exact ? 0 : hv_least_scale(min_scale, start);
    const double grown = fmax(factor <= drag.min.x   ? range.low
                              : factor >= drag.max.x ? range.high
                                                     : fmin(base * factor, DBL_MAX),
                              least);
    const double magnitude = hv_clamp_from(start, grown, range);
    *scale = (handle->start[0] < 0) != (motion->factor < 0) ? 0 - magnitude : magnitude;
    helve_set_reading(handle->ctx, helve_v3(copysign(magnitude / base, motion->factor), 0, 0));
}

/* While it is dragged, the shaft's tip keeps up with the pointer. */
static double shaft_px(const helve_handle *handle, double rest_px) {
    const helve_status status = helve_get_status(handle->ctx);
    const helve_motion *motion = helve_get_motion(handle->ctx);
    if (!motion || (status & (HELVE_HOT | HELVE_COMMITTED | HELVE_CANCELLED)) != HELVE_HOT) {
        return rest_px;
    }
    return rest_px + hv_scale_travel_px(handle->ctx, motion, rest_px);
}

helve_status helve_scale_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                helve_vec3 direction, double *scale,
                                const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = scale,
                                      .value_size = sizeof *scale,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LENGTH,
                                      .limits = HV_LIMIT(MAGNITUDE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, origin);
    direction = helve_handle_check_direction(handle, direction);
    const double rest_px = hv_length_px(handle, handle->style->axis_length_px);
    if (helve_handle_is_dragged(handle, 0)) {
        drag_scale(handle,
                   (helve_drag_options){.constraint = HELVE_CONSTRAINT_SCALE,
                                        .origin = origin,
                                        .axes = {direction},
                                        .radius_px = rest_px},
                   scale);
    }
    if (handle->usable) {
        /* In the world, so that its length on the screen is the same under any scope. */
        const helve_mat4 scope = helve_get_scope(ctx)->matrix;
        const helve_vec3 foot = helve_transform_point(&scope, origin);
        const helve_vec3 axis = helve_normalize(helve_transform_vector(&scope, direction));
        helve_set_matrix(ctx, NULL);
        const helve_vec3 tip = helve_add_scaled(
            foot, axis, shaft_px(handle, rest_px) * helve_get_pixel_size(ctx, foot));
        hv_cap_along(handle, 0, hv_large(handle, helve_cube_cap), tip, axis);
        helve_set_line_width(ctx, handle->style->axis_width_px);
        hv_outline_line(handle, 0, 1, foot, tip);
    }
    return helve_end_handle(handle);
}

helve_status helve_scale_value(helve_context *ctx, helve_id id, helve_vec3 position, double *scale,
                               const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = scale,
                                      .value_size = sizeof *scale,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_ROTATION,
                                      .limits = HV_LIMIT(MAGNITUDE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, position);
    if (helve_handle_is_dragged(handle, 0)) {
        drag_scale(
            handle,
            (helve_drag_options){.constraint = HELVE_CONSTRAINT_UNIFORM_SCALE, .origin = position},
            scale);
    }
    if (handle->usable) {
        const helve_quat rotation = handle->options->rotation;
        const bool is_own_cube = !handle->options->cap.draw && hv_is_unset(rotation);
        hv_cap(handle, 0, hv_large(handle, helve_cube_cap), position,
               is_own_cube ? helve_quat_identity() : rotation);
    }
    return helve_end_handle(handle);
}
