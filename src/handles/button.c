#include "handles/parts.h"

helve_status helve_button(helve_context *ctx, helve_id id, helve_vec3 position,
                          const helve_handle_options *options) {
    const helve_handle_setup setup = {.no_drag = true, .takes = HELVE_TAKES_ROTATION};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    helve_handle_check_point(handle, position);
    if (handle->usable) {
        if (helve_get_scope(ctx)->cursor == HELVE_CURSOR_DEFAULT) {
            helve_set_cursor(ctx, HELVE_CURSOR_HAND);
        }
        hv_cap(handle, 0, hv_large(handle, helve_dot_cap), position, handle->options->rotation);
    }
    return helve_end_handle(handle);
}
