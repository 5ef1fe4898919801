/* Handles that move a point: along a line, in a plane, or freely. */
#include "drag/feedback.h"
#include "handles/parts.h"
#include "math/straighten.h"

static const helve_range anywhere = {-INFINITY, INFINITY};

/* `drag` has three unit axes. Returns whether it wrote `position`. */
static bool drag_point(helve_handle *handle, helve_drag_options drag, helve_vec3 start,
                       helve_vec3 *position) {
    const helve_mat4 axes =
        helve_mat4_from_columns(drag.axes[0], drag.axes[1], drag.axes[2], helve_v3(0, 0, 0));
    helve_mat4 to_axes = helve_mat4_identity();
    helve_mat4_invert(&axes, &to_axes); /* if it cannot be, helve_drag refuses the axes */
    const helve_vec3 from = helve_transform_vector(&to_axes, start);
    helve_range ranges[3];
    for (int i = 0; i < 3; i++) {
        const int limit = drag.constraint == HELVE_CONSTRAINT_LINE && i == 0
                              ? HELVE_LIMIT_DISTANCE
                              : HELVE_LIMIT_POSITION + i;
        ranges[i] = helve_handle_get_range(handle, limit, anywhere.low, anywhere.high);
        hv_limit_amount(&drag, i, helve_component(from, i), 1, ranges[i]);
    }
    drag.origin = start;
    drag.label = "Move";
    drag.locked_axes = handle->options->locked_axes;
    const helve_motion *motion = helve_handle_drag(handle, &drag);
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

static void drag_position(helve_handle *handle, helve_constraint constraint, helve_vec3 axis_x,
                          helve_vec3 axis_y, helve_vec3 *position) {
    if (helve_handle_is_dragged(handle, 0)) {
        const helve_drag_options drag = {
            .constraint = constraint,
            .axes = {axis_x, axis_y, helve_normalize(helve_cross(axis_x, axis_y))}};
        drag_point(handle, drag, hv_start_point(handle, 0), position);
    }
}

void hv_drag_free_point(helve_handle *handle, size_t index, const helve_vec3 *base,
                        helve_vec3 *position) {
    const helve_vec3 start = hv_start_point(handle, index);
    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_SCREEN,
                                     .axes = {helve_axis(0), helve_axis(1), helve_axis(2)},
                                     .reading_start = base ? helve_sub(start, *base) : start,
                                     .reading_gain = base ? 1 : 0};
    drag_point(handle, drag, start, position);
}

helve_status helve_slider(helve_context *ctx, helve_id id, helve_vec3 direction,
                          helve_vec3 *position, const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = position,
                                      .value_size = sizeof *position,
                                      .type = HELVE_VALUE_VEC3,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT(DISTANCE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    direction = helve_handle_check_direction(handle, direction);
    if (handle->usable) {
        drag_position(handle, HELVE_CONSTRAINT_LINE, direction, helve_perpendicular(direction),
                      position);
        hv_cap_along(handle, 0, hv_large(handle, helve_arrow_cap), *position, direction);
    }
    return helve_end_handle(handle);
}

helve_status helve_distance_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                   helve_vec3 direction, double *distance,
                                   const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = distance,
                                      .value_size = sizeof *distance,
                                      .name = "Edit Distance",
                                      .takes = HELVE_TAKES_STEP,
                                      .limits = HV_LIMIT(DISTANCE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, origin);
    direction = helve_handle_check_direction(handle, direction);
    if (helve_handle_is_dragged(handle, 0)) {
        helve_handle_drag_distance(
            handle, origin, direction, distance,
            helve_handle_get_range(handle, HELVE_LIMIT_DISTANCE, anywhere.low, anywhere.high));
    }
    if (handle->usable) {
        hv_cap_along(handle, 0, hv_large(handle, helve_cone_cap),
                     helve_add_scaled(origin, direction, *distance), direction);
    }
    return helve_end_handle(handle);
}

helve_status helve_plane_slider(helve_context *ctx, helve_id id, helve_vec3 axis_x,
                                helve_vec3 axis_y, helve_vec3 *position,
                                const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = position,
                                      .value_size = sizeof *position,
                                      .type = HELVE_VALUE_VEC3,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT_XY(POSITION)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    axis_x = helve_handle_check_direction(handle, axis_x);
    axis_y = helve_handle_check_direction(handle, axis_y);
    helve_handle_check_direction(handle, hv_across(axis_y, axis_x));
    if (handle->usable) {
        drag_position(handle, HELVE_CONSTRAINT_PLANE, axis_x, axis_y, position);
        const hv_look look = {helve_rectangle_cap, handle->style->plane_size_px};
        hv_cap_in_plane(handle, 0, look, *position, axis_x, axis_y);
    }
    return helve_end_handle(handle);
}

helve_status helve_free_move(helve_context *ctx, helve_id id, helve_vec3 *position,
                             const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = position,
                                      .value_size = sizeof *position,
                                      .type = HELVE_VALUE_VEC3,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_ROTATION,
                                      .limits = HV_LIMIT_XYZ(POSITION)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    if (helve_handle_is_dragged(handle, 0)) {
        hv_drag_free_point(handle, 0, NULL, position);
    }
    if (handle->usable) {
        hv_cap(handle, 0, hv_large(handle, helve_circle_cap), *position, handle->options->rotation);
    }
    return helve_end_handle(handle);
}

static bool is_unit(helve_vec3 axis) {
    return fabs(helve_length(axis) - 1) < HV_FLOAT_NOISE;
}

static void drag_2d(helve_handle *handle, helve_vec2 *point) {
    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_PLANE,
                                     .axes = {helve_axis(0), helve_axis(1), helve_axis(2)},
                                     .stops_at_horizon = true};
    helve_vec3 moved;
    if (drag_point(handle, drag, helve_v3(handle->start[0], handle->start[1], 0), &moved)) {
        *point = helve_v2(moved.x, moved.y);
    }
}

helve_status helve_move_2d(helve_context *ctx, helve_id id, helve_vec3 origin, helve_vec3 axis_x,
                           helve_vec3 axis_y, helve_vec2 *point,
                           const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = point,
                                      .value_size = sizeof *point,
                                      .type = HELVE_VALUE_VEC2,
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT_XY(POSITION)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, origin);
    const helve_vec3 right = helve_handle_check_direction(handle, axis_x);
    const helve_vec3 up = helve_handle_check_direction(
        handle, hv_across(helve_handle_check_direction(handle, axis_y), right));
    if (handle->usable) {
        const helve_mat4 plane = helve_mat4_from_columns(
            axis_x, axis_y, helve_mul(helve_cross(right, up), helve_length(axis_x)), origin);
        helve_apply_matrix(ctx, &plane);
        if (helve_handle_is_dragged(handle, 0)) {
            drag_2d(handle, point);
            if (!is_unit(axis_x) || !is_unit(axis_y)) {
                hv_drop_unit(ctx);
            }
        }
        hv_cap_in_plane(handle, 0, hv_small(handle, helve_square_cap),
                        helve_v3(point->x, point->y, 0), helve_axis(0), helve_axis(1));
    }
    return helve_end_handle(handle);
}
