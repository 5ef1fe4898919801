#include "handles/parts.h"

#include <helve/ruler.h>

helve_status helve_ruler(helve_context *ctx, helve_id id, helve_ruler_value *ruler,
                         const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = ruler,
                                      .value_size = sizeof *ruler,
                                      .type = HELVE_VALUE_RULER,
                                      .name = "Measure",
                                      .takes = HELVE_TAKES_STEP | HELVE_TAKES_LOCKS,
                                      .limits = HV_LIMIT_XYZ(POSITION)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    handle->label = "Length";
    if (helve_handle_is_dragged(handle, HELVE_RULER_FROM)) {
        const helve_vec3 other = hv_start_point(handle, 3);
        hv_drag_free_point(handle, 0, &other, &ruler->from);
    } else if (helve_handle_is_dragged(handle, HELVE_RULER_TO)) {
        const helve_vec3 other = hv_start_point(handle, 0);
        hv_drag_free_point(handle, 3, &other, &ruler->to);
    }
    if (handle->usable) {
        /* Where the ends coincide the first cap wins, and a new ruler is pulled out by `to`. */
        const hv_look look = hv_small(handle, helve_dot_cap);
        hv_cap(handle, HELVE_RULER_TO, look, ruler->to, (helve_quat){0});
        hv_cap(handle, HELVE_RULER_FROM, look, ruler->from, (helve_quat){0});
        helve_handle_push_outline(handle, HELVE_NO_PART, 1);
        /* During a drag the readout has the length. */
        helve_draw_dimension(ctx, ruler->from, ruler->to, helve_v3(0, 0, 0),
                             hv_shows_feedback(handle) ? "" : NULL);
        helve_pop(ctx);
    }
    return helve_end_handle(handle);
}
