#include "core/action.h"

#include "core/gesture.h"
#include "core/queue.h"

#include <helve/action.h>

bool hv_queue_action(helve_context *ctx, const helve_hit *hit, uint32_t action) {
    if (action == 0 || hit->control == 0 || !hv_find_view(ctx, hit->view)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "An action needs a number, a control, and a view that has begun before.");
        return false;
    }
    const helve_pointer pointer = {.position_px = hit->pointer_px};
    if (ctx->input.grabbed || !hv_grab(ctx, hit, &pointer, 0)) {
        return false;
    }
    ((hv_step *)ctx->input.queue.items)[ctx->input.queue.count - 1].value = action;
    hv_let_go(ctx, HV_STEP_COMMIT, false);
    return true;
}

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

uint32_t helve_get_action(const helve_context *ctx) {
    const int depth = ctx->frame->control_depth;
    return depth > 0 && depth == ctx->gesture.owner_depth ? ctx->gesture.begin.value : 0;
}

uint32_t helve_act(helve_context *ctx, void *value, size_t size) {
    const hv_frame *control = hv_hot_frame(ctx);
    if (!control || (value && !hv_bind_value(ctx, value, size))) {
        return 0;
    }
    return control->status & HELVE_COMMITTED ? helve_get_action(ctx) : 0;
}
