/* Handles that multiply a number. */
#include "handles/orient.h"
#include "handles/parts.h"

#include <float.h>

/* The part of its length that a shaft keeps while it shrinks. */
#define SHORTEST_SHAFT 0.2

static void drag_scale(helve_handle *handle, helve_drag_options drag, double *scale) {
    const helve_range range =
        helve_handle_get_range(handle, 0, helve_get_settings(handle->ctx)->min_scale, DBL_MAX);
    const double start = handle->start[0];
    const double base = start != 0 ? fabs(start) : range.low;
    drag.limited = true;
    drag.min.x = fmin(range.low / base, 1);
    drag.max.x = fmax(range.high / base, 1);
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    if (motion) {
        const double magnitude = motion->factor <= drag.min.x   ? range.low
                                 : motion->factor >= drag.max.x ? range.high
                                                                : base * motion->factor;
        *scale = start < 0 ? -magnitude : magnitude;
    }
}

/* While it is dragged, the shaft's tip keeps up with the pointer. */
static double shaft_px(const helve_handle *handle, double rest_px) {
    const helve_status status = helve_get_status(handle->ctx);
    const helve_motion *motion = helve_get_motion(handle->ctx);
    if (!motion || (status & (HELVE_HOT | HELVE_COMMITTED | HELVE_CANCELLED)) != HELVE_HOT) {
        return rest_px;
    }
    return fmax(rest_px + helve_get_settings(handle->ctx)->doubling_px * log2(motion->factor),
                SHORTEST_SHAFT * rest_px);
}

helve_status helve_scale_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                helve_vec3 direction, double *scale,
                                const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = scale, .value_size = sizeof *scale};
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
        helve_handle_push_outline(handle, 0, 1);
        helve_set_line_width(ctx, handle->style->axis_width_px);
        helve_draw_line(ctx, foot, tip);
        helve_pop(ctx);
    }
    return helve_end_handle(handle);
}

helve_status helve_scale_value(helve_context *ctx, helve_id id, helve_vec3 position, double *scale,
                               const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = scale, .value_size = sizeof *scale};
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
