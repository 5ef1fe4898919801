/* Opens and closes a handle's control, and checks what it was given. */
#include "handles/call.h"

#include "math/options.h"

#include <helve/events.h>
#include <helve/view.h>

void hv_refuse_call(hv_call *call, helve_result code, const char *message) {
    if (call->usable) {
        call->usable = false;
        helve_refuse(call->ctx, code, message);
    }
}

void hv_need_point(hv_call *call, helve_vec3 point) {
    if (!helve_is_finite(point)) {
        hv_refuse_call(call, HELVE_ERROR_NOT_FINITE,
                       "A handle's position or direction is not finite.");
    }
}

helve_vec3 hv_need_direction(hv_call *call, helve_vec3 direction) {
    const helve_vec3 unit = helve_normalize(direction);
    hv_need_point(call, direction);
    if (helve_is_zero(unit)) {
        hv_refuse_call(call, HELVE_ERROR_SINGULAR,
                       "A handle's direction is zero, or two of its directions are parallel.");
    }
    return unit;
}

static void check_variable(hv_call *call) {
    const double *numbers = call->variable.address;
    if (!numbers && call->variable.size > 0) {
        hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT, "A handle's value is NULL.");
        return;
    }
    for (size_t i = 0; i < call->variable.size / sizeof *numbers; i++) {
        if (!isfinite(numbers[i])) {
            hv_refuse_call(call, HELVE_ERROR_NOT_FINITE,
                           "A handle's value holds a number that is not finite.");
        } else if (numbers[i] < 0 && call->variable.sizes >> i & 1U) {
            hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT,
                           "A handle's value holds a negative size.");
        }
    }
}

static void check_options(hv_call *call) {
    const helve_handle_options *options = &call->options;
    const helve_quat turn = options->rotation;
    if (!isfinite(options->size_px + options->length_px + options->step + options->step_deg +
                  turn.x + turn.y + turn.z + turn.w)) {
        hv_refuse_call(call, HELVE_ERROR_NOT_FINITE,
                       "A handle's size, length, step or rotation is not finite.");
    }
    if (options->size_px < 0 || options->length_px < 0 || options->step < 0 ||
        options->step_deg < 0) {
        hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT,
                       "A handle's size, length or step is negative.");
    }
    if (helve_bounds_is_empty((helve_bounds){options->min, options->max})) {
        hv_refuse_call(call, HELVE_ERROR_INVALID_ARGUMENT,
                       "A handle's lower limit is above its upper one, or is not a number.");
    }
}

hv_call hv_open_call(helve_context *ctx, helve_id id, hv_variable variable,
                     const helve_handle_options *options) {
    return hv_open_previewing_call(ctx, id, variable, options, false);
}

hv_call hv_open_previewing_call(helve_context *ctx, helve_id id, hv_variable variable,
                                const helve_handle_options *options, bool previews) {
    helve_handle_options spare;
    hv_call call = {.ctx = ctx,
                    .style = helve_get_style(ctx),
                    .options =
                        *(const helve_handle_options *)hv_options(options, &spare, sizeof spare),
                    .variable = variable};
    const helve_control_options control = {.struct_size = sizeof control,
                                           .no_focus = call.options.no_focus,
                                           .follows_pointer = previews};
    const helve_status status = helve_begin_control(ctx, id, &control);
    const helve_scope *scope = helve_get_scope(ctx);
    call.usable = helve_get_camera(ctx) && helve_get_control(ctx) != 0;
    call.color = scope->paint.color;
    /* Caps go one above it and areas one below. */
    call.priority = (int32_t)helve_clamp(scope->priority, INT32_MIN + 1, INT32_MAX - 1);
    check_variable(&call);
    check_options(&call);
    if (!helve_mat4_invert(&scope->matrix, &call.from_world)) {
        hv_refuse_call(&call, HELVE_ERROR_SINGULAR, "A handle's scope has a singular matrix.");
    }
    if (call.usable && status & HELVE_HOT && variable.address) {
        call.press = helve_gesture_memory(ctx, sizeof *call.press);
        if (call.press && status & HELVE_BEGAN) {
            memcpy(call.press->start, variable.address, variable.size);
        }
    }
    return call;
}

helve_status hv_close_call(hv_call *call) {
    /* A drag that the handle could not go on with: give the solver the variable to restore. */
    if (helve_get_status(call->ctx) & HELVE_HOT && !call->dragged && call->variable.address) {
        helve_cancel_gesture(call->ctx);
        helve_drag(call->ctx, &(helve_drag_options){.struct_size = sizeof(helve_drag_options),
                                                    .value = call->variable.address,
                                                    .value_size = call->variable.size});
    }
    return helve_end_control(call->ctx);
}
