/* Handles that move a point: along a line, in a plane, or freely. */
#include "handles/call.h"

static const hv_range anywhere = {-INFINITY, INFINITY};

/* `drag` has three unit axes. Returns whether it wrote `position`. */
static bool drag_point(hv_call *call, helve_drag_options drag, helve_vec3 start,
                       helve_vec3 *position) {
    const helve_mat4 axes =
        helve_mat4_from_columns(drag.axes[0], drag.axes[1], drag.axes[2], helve_v3(0, 0, 0));
    helve_mat4 to_axes = helve_mat4_identity();
    helve_mat4_invert(&axes, &to_axes); /* if it cannot be, helve_drag refuses the axes */
    const helve_vec3 from = helve_transform_vector(&to_axes, start);
    hv_range ranges[3];
    for (int i = 0; i < 3; i++) {
        ranges[i] = hv_limit(call, i, anywhere.low, anywhere.high);
        hv_limit_amount(&drag, i, helve_component(from, i), 1, ranges[i]);
    }
    drag.origin = start;
    drag.locked_axes = call->options.locked_axes;
    const helve_motion *motion = hv_drag(call, drag);
    if (!motion) {
        return false;
    }
    *position = motion->position;
    for (int i = 0; i < 3; i++) {
        /* Rounding must not leave it beside a limit that it has reached. */
        const double amount = helve_component(motion->amount, i);
        const double first = helve_component(from, i);
        const double reached = hv_advance(first, 1, amount, first + amount, ranges[i]);
        if (amount != 0 && (reached == ranges[i].low || reached == ranges[i].high)) {
            const double now = helve_component(helve_transform_vector(&to_axes, *position), i);
            *position = helve_add_scaled(*position, drag.axes[i], reached - now);
        }
    }
    return true;
}

static void drag_position(hv_call *call, helve_constraint constraint, helve_vec3 axis_x,
                          helve_vec3 axis_y, helve_vec3 *position) {
    if (hv_is_dragged(call, 0)) {
        const double *start = call->press->start;
        const helve_drag_options drag = {
            .constraint = constraint,
            .axes = {axis_x, axis_y, helve_normalize(helve_cross(axis_x, axis_y))}};
        drag_point(call, drag, helve_v3(start[0], start[1], start[2]), position);
    }
}

helve_status helve_slider(helve_context *ctx, helve_id id, helve_vec3 direction,
                          helve_vec3 *position, const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){position, sizeof *position, 0}, options);
    direction = hv_need_direction(&call, direction);
    if (call.usable) {
        drag_position(&call, HELVE_CONSTRAINT_LINE, direction, helve_perpendicular(direction),
                      position);
        hv_cap_along(&call, 0, hv_large(&call, helve_arrow_cap), *position, direction);
    }
    return hv_close_call(&call);
}

helve_status helve_distance_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                   helve_vec3 direction, double *distance,
                                   const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){distance, sizeof *distance, 0}, options);
    hv_need_point(&call, origin);
    direction = hv_need_direction(&call, direction);
    if (hv_is_dragged(&call, 0)) {
        hv_drag_distance(&call, origin, direction, distance,
                         hv_limit(&call, 0, anywhere.low, anywhere.high));
    }
    if (call.usable) {
        hv_cap_along(&call, 0, hv_large(&call, helve_cone_cap),
                     helve_add_scaled(origin, direction, *distance), direction);
    }
    return hv_close_call(&call);
}

helve_status helve_plane_slider(helve_context *ctx, helve_id id, helve_vec3 axis_x,
                                helve_vec3 axis_y, helve_vec3 *position,
                                const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){position, sizeof *position, 0}, options);
    axis_x = hv_need_direction(&call, axis_x);
    axis_y = hv_need_direction(&call, axis_y);
    hv_need_direction(&call, hv_across(axis_y, axis_x));
    if (call.usable) {
        drag_position(&call, HELVE_CONSTRAINT_PLANE, axis_x, axis_y, position);
        const hv_look look = {helve_rectangle_cap, call.style->plane_size_px};
        hv_cap_in_plane(&call, 0, look, *position, axis_x, axis_y);
    }
    return hv_close_call(&call);
}

helve_status helve_free_move(helve_context *ctx, helve_id id, helve_vec3 *position,
                             const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){position, sizeof *position, 0}, options);
    if (call.usable) {
        drag_position(&call, HELVE_CONSTRAINT_SCREEN, helve_axis(0), helve_axis(1), position);
        hv_cap(&call, 0, hv_large(&call, helve_circle_cap), *position, call.options.rotation);
    }
    return hv_close_call(&call);
}

static void drag_2d(hv_call *call, helve_vec2 *point) {
    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_PLANE,
                                     .axes = {helve_axis(0), helve_axis(1), helve_axis(2)},
                                     .stops_at_horizon = true};
    helve_vec3 moved;
    if (drag_point(call, drag, helve_v3(call->press->start[0], call->press->start[1], 0), &moved)) {
        *point = helve_v2(moved.x, moved.y);
    }
}

helve_status helve_move_2d(helve_context *ctx, helve_id id, helve_vec3 origin, helve_vec3 axis_x,
                           helve_vec3 axis_y, helve_vec2 *point,
                           const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){point, sizeof *point, 0}, options);
    hv_need_point(&call, origin);
    const helve_vec3 right = hv_need_direction(&call, axis_x);
    const helve_vec3 up =
        hv_need_direction(&call, hv_across(hv_need_direction(&call, axis_y), right));
    if (call.usable) {
        const helve_mat4 plane = helve_mat4_from_columns(
            axis_x, axis_y, helve_mul(helve_cross(right, up), helve_length(axis_x)), origin);
        helve_apply_matrix(ctx, &plane);
        if (hv_is_dragged(&call, 0)) {
            drag_2d(&call, point);
        }
        hv_cap_in_plane(&call, 0, hv_small(&call, helve_square_cap),
                        helve_v3(point->x, point->y, 0), helve_axis(0), helve_axis(1));
    }
    return hv_close_call(&call);
}
