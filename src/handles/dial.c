#include "handles/parts.h"

/* Of the style's fill opacity, as for an arc. */
#define FILL_SHARE 0.5

#define ZERO_OPACITY 0.6

static void draw_dial(const helve_handle *handle, helve_vec3 centre, helve_vec3 normal,
                      helve_vec3 zero, double angle_deg) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 needle = hv_turned(zero, normal, angle_deg);
    hv_cap_along(handle, 0, hv_small(handle, helve_dot_cap), helve_add(centre, needle),
                 helve_cross(normal, needle));
    helve_handle_push_outline(handle, HELVE_NO_PART, FILL_SHARE * handle->style->fill_opacity);
    helve_draw_arc(ctx, centre, normal, zero, helve_radians(fmod(angle_deg, 360)), HELVE_SOLID);
    helve_pop(ctx);
    hv_outline_circle(handle, 0, 1, centre, normal, helve_length(zero));
    helve_set_dash(ctx, handle->style->dash_px);
    hv_outline_line(handle, HELVE_NO_PART, ZERO_OPACITY, centre, helve_add(centre, zero));
    helve_set_dash(ctx, 0);
    helve_set_line_width(ctx, handle->style->axis_width_px);
    hv_outline_line(handle, 0, 1, centre, helve_add(centre, needle));
}

helve_status helve_dial(helve_context *ctx, helve_id id, helve_vec3 centre, helve_vec3 normal,
                        helve_vec3 from, double *angle_deg, const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = angle_deg,
                                      .value_size = sizeof *angle_deg,
                                      .name = "Edit Angle",
                                      .takes = HELVE_TAKES_STEP_DEG | HELVE_TAKES_LENGTH,
                                      .limits = HV_LIMIT(ANGLE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, centre);
    normal = helve_handle_check_direction(handle, normal);
    from = helve_handle_check_direction(
        handle, hv_across(helve_handle_check_direction(handle, from), normal));
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    const helve_vec3 zero = helve_mul(from, hv_length_px(handle, handle->style->ring_radius_px) *
                                                helve_get_pixel_size(ctx, centre));
    if (helve_handle_is_dragged(handle, 0)) {
        helve_handle_drag_angle(
            handle, centre, normal, hv_turned(zero, normal, *angle_deg), angle_deg,
            helve_handle_get_range(handle, HELVE_LIMIT_ANGLE, -INFINITY, INFINITY));
    }
    if (handle->usable && !helve_is_zero(zero)) {
        draw_dial(handle, centre, normal, zero, *angle_deg);
    }
    return helve_end_handle(handle);
}
