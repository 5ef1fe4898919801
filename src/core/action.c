#include "core/gesture.h"
#include "core/scope.h"

#include <helve/action.h>

bool helve_start_action(helve_context *ctx, helve_id view, helve_id control, uint32_t part,
                        uint32_t action) {
    const helve_input input = {.struct_size = sizeof input,
                               .type = HELVE_INPUT_ACTION,
                               .view = view,
                               .control = control,
                               .part = part,
                               .action = action};
    return helve_feed(ctx, &input);
}

uint32_t helve_act(helve_context *ctx, void *value, size_t size) {
    const hv_frame *control = hv_hot_frame(ctx);
    if (!control || (value && !hv_bind_value(ctx, value, size))) {
        return 0;
    }
    return control->status & HELVE_COMMITTED ? helve_get_action(ctx) : 0;
}
