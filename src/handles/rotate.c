/* The disc and the trackball. */
#include "handles/call.h"
#include "handles/orient.h"

#include <helve/view.h>

#define BALL_OPACITY 0.025

static hv_call open_rotation(helve_context *ctx, helve_id id, helve_vec3 centre,
                             helve_quat *rotation, const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){rotation, sizeof *rotation, 0}, options);
    hv_need_point(&call, centre);
    if (call.usable && hv_is_unset(*rotation)) {
        hv_refuse_call(&call, HELVE_ERROR_SINGULAR,
                       "A handle's rotation is a quaternion of length zero.");
    }
    return call;
}

static double radius_px(const hv_call *call) {
    return hv_length_px(call, call->style->ring_radius_px);
}

static void drag_rotation(hv_call *call, helve_drag_options drag, helve_quat *rotation) {
    drag.radius_px = radius_px(call);
    hv_limit_amount(&drag, 0, 0, 1, hv_limit(call, 0, -INFINITY, INFINITY));
    const helve_motion *motion = hv_drag(call, drag);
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
    hv_call call = open_rotation(ctx, id, centre, rotation, options);
    axis = hv_need_direction(&call, axis);
    if (hv_is_dragged(&call, 0)) {
        drag_rotation(&call,
                      (helve_drag_options){
                          .constraint = HELVE_CONSTRAINT_RING, .origin = centre, .axes = {axis}},
                      rotation);
    }
    const double radius = radius_px(&call) * helve_pixel_size(ctx, centre);
    if (call.usable && radius > 0) {
        const helve_vec3 spoke = marked_spoke(axis, *rotation);
        hv_cap_along(&call, 0, hv_small(&call, helve_dot_cap),
                     helve_add_scaled(centre, spoke, radius), helve_cross(axis, spoke));
        hv_push_outline(&call, 0, 1);
        helve_set_line_width(ctx, call.style->axis_width_px);
        helve_draw_circle(ctx, centre, axis, radius, HELVE_WIRE);
        helve_pop(ctx);
    }
    return hv_close_call(&call);
}

/* In the world, so that it is round on the screen under any scope. */
static void draw_ball(const hv_call *call, helve_vec3 centre) {
    helve_context *ctx = call->ctx;
    const helve_camera *camera = helve_get_camera(ctx);
    const helve_vec3 world = helve_transform_point(&helve_get_scope(ctx)->matrix, centre);
    const double radius = radius_px(call) * helve_camera_pixel_size(camera, world);
    helve_set_matrix(ctx, NULL);
    hv_push_area(call, 0, BALL_OPACITY);
    helve_draw_circle(ctx, world, camera->forward, radius, HELVE_SOLID);
    helve_pop(ctx);
    hv_push_outline(call, 0, 1);
    helve_draw_circle(ctx, world, camera->forward, radius, HELVE_WIRE);
    helve_pop(ctx);
}

helve_status helve_free_rotate(helve_context *ctx, helve_id id, helve_vec3 centre,
                               helve_quat *rotation, const helve_handle_options *options) {
    hv_call call = open_rotation(ctx, id, centre, rotation, options);
    if (hv_is_dragged(&call, 0)) {
        drag_rotation(
            &call, (helve_drag_options){.constraint = HELVE_CONSTRAINT_TRACKBALL, .origin = centre},
            rotation);
    }
    if (call.usable) {
        hv_cap(&call, 0, hv_large(&call, helve_cube_cap), centre, *rotation);
        draw_ball(&call, centre);
    }
    return hv_close_call(&call);
}
