#include "handles/call.h"

helve_status helve_button(helve_context *ctx, helve_id id, helve_vec3 position,
                          const helve_handle_options *options) {
    hv_call call = hv_open_call(ctx, id, (hv_variable){0}, options);
    hv_need_point(&call, position);
    if (call.usable) {
        if (helve_get_scope(ctx)->cursor == HELVE_CURSOR_DEFAULT) {
            helve_set_cursor(ctx, HELVE_CURSOR_HAND);
        }
        hv_cap(&call, 0, hv_large(&call, helve_dot_cap), position, call.options.rotation);
    }
    return hv_close_call(&call);
}
