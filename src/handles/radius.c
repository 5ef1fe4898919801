#include "handles/parts.h"

/* The first locked axis, about which a circle takes the sphere's place; or zero. */
static helve_vec3 locked_axis(const helve_handle *handle) {
    for (int axis = 0; axis < 3; axis++) {
        if (hv_is_locked(handle, axis)) {
            return helve_axis(axis);
        }
    }
    return helve_v3(0, 0, 0);
}

helve_status helve_radius(helve_context *ctx, helve_id id, helve_vec3 centre, double *radius,
                          const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = radius,
                                      .value_size = sizeof *radius,
                                      .sizes = 1,
                                      .name = "Edit Radius",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS |
                                               HELVE_TAKES_SYMMETRIC,
                                      .limits = HV_LIMIT(RADIUS)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, centre);
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    const helve_vec3 normal = locked_axis(handle);
    const bool is_circle = !helve_is_zero(normal);
    hv_globe globe = hv_see_globe(handle, centre, *radius);
    helve_vec3 out =
        is_circle ? hv_sideways(handle, centre, normal) : hv_globe_side(handle, &globe);
    if (helve_handle_is_dragged(handle, 0)) {
        out = helve_handle_get_held_direction(handle, centre, normal, out);
        helve_handle_drag_radius(handle, centre, normal, out, radius,
                                 helve_handle_get_range(handle, HELVE_LIMIT_RADIUS, 0, INFINITY));
        globe = hv_see_globe(handle, centre, *radius);
    }
    hv_cap_along(handle, 0, hv_small(handle, helve_dot_cap), helve_add_scaled(centre, out, *radius),
                 out);
    if (is_circle) {
        hv_outline_circle(handle, 0, 1, centre, normal, *radius);
    } else {
        hv_draw_globe(handle, 0, &globe);
    }
    return helve_end_handle(handle);
}
