#include "handles/call.h"

/* The first locked axis, about which a circle takes the sphere's place; or zero. */
static helve_vec3 locked_axis(const hv_call *call) {
    for (int axis = 0; axis < 3; axis++) {
        if (hv_is_locked(call, axis)) {
            return helve_axis(axis);
        }
    }
    return helve_v3(0, 0, 0);
}

helve_status helve_radius(helve_context *ctx, helve_id id, helve_vec3 centre, double *radius,
                          const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){radius, sizeof *radius, 1}, options);
    hv_need_point(&call, centre);
    if (!call.usable) {
        return hv_close_call(&call);
    }
    const helve_vec3 normal = locked_axis(&call);
    const bool is_circle = !helve_is_zero(normal);
    helve_vec3 out =
        is_circle ? hv_sideways(&call, centre, normal) : hv_globe_side(&call, centre, *radius);
    if (hv_is_dragged(&call, 0)) {
        out = hv_held_direction(&call, centre, normal, out);
        hv_drag_distance(&call, centre, out, radius, hv_limit(&call, 0, 0, INFINITY));
    }
    hv_cap_along(&call, 0, hv_small(&call, helve_dot_cap), helve_add_scaled(centre, out, *radius),
                 out);
    if (is_circle) {
        hv_push_outline(&call, 0, 1);
        helve_draw_circle(ctx, centre, normal, *radius, HELVE_WIRE);
        helve_pop(ctx);
    } else {
        hv_draw_globe(&call, 0, centre, *radius);
    }
    return hv_close_call(&call);
}
