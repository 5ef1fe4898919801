/* The disc and the trackball. */
#include "handles/orient.h"
#include "handles/parts.h"

#include <helve/view.h>

#define BALL_OPACITY 0.025

static helve_handle *open_rotation(helve_context *ctx, helve_id id, helve_vec3 centre,
                                   helve_quat *rotation, const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = rotation,
                                      .value_size = sizeof *rotation,
                                      .type = HELVE_VALUE_QUAT,
                                      .takes = HELVE_TAKES_STEP_DEG | HELVE_TAKES_LENGTH,
                                      .limits = HV_LIMIT(ANGLE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, centre);
    if (handle->usable && hv_is_unset(*rotation)) {
        helve_handle_refuse(handle, HELVE_ERROR_SINGULAR,
                            "A handle's rotation is a quaternion of length zero.");
    }
    return handle;
}

static double radius_px(const helve_handle *handle) {
    return hv_length_px(handle, handle->style->ring_radius_px);
}

static void drag_rotation(helve_handle *handle, helve_drag_options drag, helve_quat *rotation) {
    drag.radius_px = radius_px(handle);
    drag.label = "Rotate";
    hv_limit_amount(&drag, 0, 0, 1,
                    helve_handle_get_range(handle, HELVE_LIMIT_ANGLE, -INFINITY, INFINITY));
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    if (motion) {
        *rotation = helve_quat_multiply(motion->rotation, *rotation);
    }
}

/* A spoke that turns with the rotation's twist about the axis. */
static helve_vec3 marked_spoke(helve_vec3 axis, helve_quat q) {
    const double twist_rad = 2 * atan2(helve_dot(helve_v3(q.x, q.y, q.z), axis), q.w);
    return hv_turned(helve_perpendicular(axis), axis, helve_degrees(twist_rad));
}

helve_status helve_disc(helve_context *ctx, helve_id id, helve_vec3 centre, helve_vec3 axis,
                        helve_quat *rotation, const helve_handle_options *options) {
    helve_handle *handle = open_rotation(ctx, id, centre, rotation, options);
    axis = helve_handle_check_direction(handle, axis);
    if (helve_handle_is_dragged(handle, 0)) {
        drag_rotation(handle,
                      (helve_drag_options){
                          .constraint = HELVE_CONSTRAINT_RING, .origin = centre, .axes = {axis}},
                      rotation);
    }
    const double radius = radius_px(handle) * helve_get_pixel_size(ctx, centre);
    if (handle->usable && radius > 0) {
        const helve_vec3 spoke = marked_spoke(axis, *rotation);
        hv_cap_along(handle, 0, hv_small(handle, helve_dot_cap),
                     helve_add_scaled(centre, spoke, radius), helve_cross(axis, spoke));
        helve_set_line_width(ctx, handle->style->axis_width_px);
        hv_outline_circle(handle, 0, 1, centre, axis, radius);
    }
    return helve_end_handle(handle);
}

/* In the world, so that it is round on the screen under any scope. */
static void draw_ball(const helve_handle *handle, helve_vec3 centre) {
    helve_context *ctx = handle->ctx;
    const helve_camera *camera = helve_get_camera(ctx);
    const helve_vec3 world = helve_transform_point(&helve_get_scope(ctx)->matrix, centre);
    const double radius = radius_px(handle) * helve_camera_pixel_size(camera, world);
    helve_set_matrix(ctx, NULL);
    helve_handle_push_area(handle, 0, BALL_OPACITY);
    helve_draw_circle(ctx, world, camera->forward, radius, HELVE_SOLID);
    helve_pop(ctx);
    hv_outline_circle(handle, 0, 1, world, camera->forward, radius);
}

helve_status helve_free_rotate(helve_context *ctx, helve_id id, helve_vec3 centre,
                               helve_quat *rotation, const helve_handle_options *options) {
    helve_handle *handle = open_rotation(ctx, id, centre, rotation, options);
    if (helve_handle_is_dragged(handle, 0)) {
        drag_rotation(
            handle,
            (helve_drag_options){.constraint = HELVE_CONSTRAINT_TRACKBALL, .origin = centre},
            rotation);
    }
    if (handle->usable) {
        hv_cap(handle, 0, hv_large(handle, helve_cube_cap), centre, *rotation);
        draw_ball(handle, centre);
    }
    return helve_end_handle(handle);
}
