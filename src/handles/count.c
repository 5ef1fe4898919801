#include "core/services.h"
#include "handles/parts.h"

/* A pip marks each stride, unless they would be too many or run together. */
#define MAX_PIPS 100
#define MIN_PIP_SPACING_PX 6
#define PIP_RATIO 0.55 /* of a dot's size */

#define TRACK_OPACITY 0.6

static void draw_track(const helve_handle *handle, helve_vec3 origin, helve_vec3 stride,
                       double count) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 end = helve_add_scaled(origin, stride, count);
    const double pixel = fmax(helve_get_pixel_size(ctx, origin), helve_get_pixel_size(ctx, end));
    hv_outline_line(handle, HELVE_NO_PART, TRACK_OPACITY, origin, end);
    if (count > MAX_PIPS || helve_length(stride) < hv_sized(ctx, MIN_PIP_SPACING_PX) * pixel) {
        return;
    }
    helve_handle_push_outline(handle, HELVE_NO_PART, 1);
    for (int i = 1; i < count; i++) {
        helve_draw_cap(ctx, HELVE_NO_PART, (helve_cap){helve_dot_cap, NULL},
                       helve_add_scaled(origin, stride, i), helve_quat_identity(),
                       PIP_RATIO * handle->style->dot_size_px);
    }
    helve_pop(ctx);
}

helve_status helve_count_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                helve_vec3 stride, double *count,
                                const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = count,
                                      .value_size = sizeof *count,
                                      .sizes = 1,
                                      .name = "Edit Count",
                                      .takes = HELVE_TAKES_STEP,
                                      .limits = HV_LIMIT(VALUE)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, origin);
    const helve_vec3 direction = helve_handle_check_direction(handle, stride);
    if (helve_handle_is_dragged(handle, 0)) {
        helve_handle_drag_count(handle, origin, stride, count,
                                helve_handle_get_range(handle, HELVE_LIMIT_VALUE, 0, INFINITY));
    }
    if (handle->usable) {
        hv_cap_along(handle, 0, hv_large(handle, helve_cube_cap),
                     helve_add_scaled(origin, stride, *count), direction);
        draw_track(handle, origin, stride, *count);
    }
    return helve_end_handle(handle);
}
