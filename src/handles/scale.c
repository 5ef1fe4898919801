/* Handles that multiply a number. */
#include "handles/call.h"
#include "handles/orient.h"

#include <float.h>

/* The part of its length that a shaft keeps while it shrinks. */
#define SHORTEST_SHAFT 0.2

static void drag_scale(hv_call *call, helve_drag_options drag, double *scale) {
    const hv_range range = hv_limit(call, 0, helve_get_settings(call->ctx)->min_scale, DBL_MAX);
    const double start = call->press->start[0];
    const double base = start != 0 ? fabs(start) : range.low;
    drag.limited = true;
    drag.min.x = fmin(range.low / base, 1);
    drag.max.x = fmax(range.high / base, 1);
    const helve_motion *motion = hv_drag(call, drag);
    if (motion) {
        const double magnitude = motion->factor <= drag.min.x   ? range.low
                                 : motion->factor >= drag.max.x ? range.high
                                                                : base * motion->factor;
        *scale = start < 0 ? -magnitude : magnitude;
    }
}

/* While it is dragged, the shaft's tip keeps up with the pointer. */
static double shaft_px(const hv_call *call, double rest_px) {
    const helve_status status = helve_get_status(call->ctx);
    const helve_motion *motion = helve_get_motion(call->ctx);
    if (!motion || (status & (HELVE_HOT | HELVE_COMMITTED | HELVE_CANCELLED)) != HELVE_HOT) {
        return rest_px;
    }
    return fmax(rest_px + helve_get_settings(call->ctx)->doubling_px * log2(motion->factor),
                SHORTEST_SHAFT * rest_px);
}

helve_status helve_scale_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                helve_vec3 direction, double *scale,
                                const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){scale, sizeof *scale, 0}, options);
    hv_need_point(&call, origin);
    direction = hv_need_direction(&call, direction);
    const double rest_px = hv_length_px(&call, call.style->axis_length_px);
    if (hv_is_dragged(&call, 0)) {
        drag_scale(&call,
                   (helve_drag_options){.constraint = HELVE_CONSTRAINT_SCALE,
                                        .origin = origin,
                                        .axes = {direction},
                                        .radius_px = rest_px},
                   scale);
    }
    if (call.usable) {
        /* In the world, so that its length on the screen is the same under any scope. */
        const helve_mat4 scope = helve_get_scope(ctx)->matrix;
        const helve_vec3 foot = helve_transform_point(&scope, origin);
        const helve_vec3 axis = helve_normalize(helve_transform_vector(&scope, direction));
        helve_set_matrix(ctx, NULL);
        const helve_vec3 tip =
            helve_add_scaled(foot, axis, shaft_px(&call, rest_px) * helve_pixel_size(ctx, foot));
        hv_cap_along(&call, 0, hv_large(&call, helve_cube_cap), tip, axis);
        hv_push_outline(&call, 0, 1);
        helve_set_line_width(ctx, call.style->axis_width_px);
        helve_draw_line(ctx, foot, tip);
        helve_pop(ctx);
    }
    return hv_close_call(&call);
}

helve_status helve_scale_value(helve_context *ctx, helve_id id, helve_vec3 position, double *scale,
                               const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){scale, sizeof *scale, 0}, options);
    hv_need_point(&call, position);
    if (hv_is_dragged(&call, 0)) {
        drag_scale(
            &call,
            (helve_drag_options){.constraint = HELVE_CONSTRAINT_UNIFORM_SCALE, .origin = position},
            scale);
    }
    if (call.usable) {
        const helve_quat rotation = call.options.rotation;
        const bool is_own_cube = !call.options.cap.draw && hv_is_unset(rotation);
        hv_cap(&call, 0, hv_large(&call, helve_cube_cap), position,
               is_own_cube ? helve_quat_identity() : rotation);
    }
    return hv_close_call(&call);
}
