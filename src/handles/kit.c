/* Opens and closes a handle's control, and checks what it was given. */
#include "handles/kit.h"
#include "core/gesture.h"
#include "core/options.h"
#include "core/scope.h"
#include "drag/feedback.h"
#include "drag/limits.h"
#include "handles/orient.h"
#include "math/straighten.h"

#include <helve/action.h>
#include <helve/events.h>
#include <helve/handle_kit.h>
#include <helve/view.h>

#include <stdio.h>

_Static_assert(sizeof(hv_kit) <= HV_CONTROL_MEMORY, "a handle fits its control's memory");

void helve_handle_refuse(helve_handle *handle, helve_result code, const char *message) {
    if (handle->usable) {
        handle->usable = false;
        helve_refuse(handle->ctx, code, message);
    }
}

void helve_handle_check_point(helve_handle *handle, helve_vec3 point) {
    if (!helve_is_finite(point)) {
        helve_handle_refuse(handle, HELVE_ERROR_NOT_FINITE,
                            "A handle's position or direction is not finite.");
    }
}

helve_vec3 helve_handle_check_direction(helve_handle *handle, helve_vec3 direction) {
    const helve_vec3 unit = hv_straighten(helve_normalize(direction), HV_FLOAT_NOISE);
    helve_handle_check_point(handle, direction);
    if (helve_is_zero(unit)) {
        helve_handle_refuse(handle, HELVE_ERROR_SINGULAR,
                            "A handle's direction is zero, or two of its directions are parallel.");
    }
    return unit;
}

HV_SELDOM static void refuse_number(helve_handle *handle, double number) {
    if (isfinite(number)) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A handle's value holds a negative size.");
    } else {
        helve_handle_refuse(handle, HELVE_ERROR_NOT_FINITE,
                            "A handle's value holds a number that is not finite.");
    }
}

static void check_value(helve_handle *handle, const helve_handle_setup *setup) {
    const double *numbers = setup->value;
    if (!numbers && setup->value_size > 0) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT, "A handle's value is NULL.");
        return;
    }
    uint32_t sizes = setup->sizes;
    for (size_t i = 0; i < setup->value_size / sizeof *numbers; i++, sizes >>= 1U) {
        if (!isfinite(numbers[i]) || (sizes & 1U && numbers[i] < 0)) {
            refuse_number(handle, numbers[i]);
            return;
        }
    }
}

/* One step serves where options are shared among handles of both kinds. */
static const char *unused_option(const helve_handle_options *options, uint32_t takes) {
    const bool has_step = (options->step != 0 && takes & HELVE_TAKES_STEP) ||
                          (options->step_deg != 0 && takes & HELVE_TAKES_STEP_DEG);
    return options->length_px != 0 && !(takes & HELVE_TAKES_LENGTH)             ? "length_px"
           : !hv_is_unset(options->rotation) && !(takes & HELVE_TAKES_ROTATION) ? "rotation"
           : options->locked_axes && !(takes & HELVE_TAKES_LOCKS)               ? "locked_axes"
           : options->symmetric && !(takes & HELVE_TAKES_SYMMETRIC)             ? "symmetric"
           : options->step != 0 && !has_step                                    ? "step"
           : options->step_deg != 0 && !has_step                                ? "step_deg"
                                                                                : NULL;
}

HV_SELDOM static void check_options(helve_handle *handle, const helve_handle_setup *setup) {
    const helve_handle_options *options = handle->options;
    const helve_quat turn = options->rotation;
    if (!isfinite(options->size_px + options->size_world + options->length_px + options->step +
                  options->step_deg + turn.x + turn.y + turn.z + turn.w)) {
        helve_handle_refuse(handle, HELVE_ERROR_NOT_FINITE,
                            "A handle's size, length, step or rotation is not finite.");
    }
    if (options->size_px < 0 || options->size_world < 0 || options->length_px < 0 ||
        options->step < 0 || options->step_deg < 0) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A handle's size, length or step is negative.");
    }
    if (options->size_px > 0 && options->size_world > 0) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A handle has both `size_px` and `size_world`; set only one.");
    }
    if (!handle->usable) {
        handle->options->limits = NULL;
        return;
    }
    char sentence[HV_SENTENCE_SIZE];
    const helve_result result =
        hv_check_limits(handle->ctx, options->limits, setup->takes ? setup->limits : ~0U, sentence);
    if (result != HELVE_OK) {
        handle->options->limits = NULL;
        helve_handle_refuse(handle, result, sentence);
    }
    const char *unused = setup->takes ? unused_option(options, setup->takes) : NULL;
    if (unused) {
        snprintf(sentence, sizeof sentence, "This handle has no use for the option `%s`.", unused);
        helve_report(handle->ctx, HELVE_ERROR_INVALID_ARGUMENT, sentence);
    }
}

static void invert_scope(const helve_context *ctx, helve_handle *handle) {
    if (!ctx->space.transformed) {
        handle->from_world =
            helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2),
                                    helve_mul(helve_mat4_column(&ctx->scope.matrix, 3), -1));
    } else if (!helve_mat4_invert(&ctx->scope.matrix, &handle->from_world)) {
        handle->from_world = helve_mat4_identity();
        helve_handle_refuse(handle, HELVE_ERROR_SINGULAR,
                            "A handle's scope has a singular matrix.");
    }
}

/* Keeps the value as it was at the press. */
HV_SELDOM static void hold_start(helve_context *ctx, hv_kit *kit, helve_status status) {
    /* Before the handle reads or writes it, the variable must prove to be the same one. */
    if (!(status & HELVE_BEGAN) && !hv_bind_value(ctx, kit->value, kit->value_size)) {
        return;
    }
    kit->held = helve_get_gesture_memory(ctx, sizeof *kit->held + kit->value_size);
    if (kit->held) {
        if (status & HELVE_BEGAN) {
            memcpy(kit->held + 1, kit->value, kit->value_size);
        }
        kit->handle.start = (const double *)(kit->held + 1);
    }
}

helve_handle *helve_begin_handle(helve_context *ctx, helve_id id, const helve_handle_setup *setup,
                                 const helve_handle_options *options) {
    static const helve_handle_options usual = {0};
    setup = HV_OPTIONS(ctx, helve_handle_setup, setup);
    options = options && HV_CHECK_SIZE(ctx, helve_handle_options, options) ? options : &usual;
    const helve_control_options control = {.no_focus = options->no_focus,
                                           .no_drag = setup->no_drag,
                                           .follows_pointer = setup->follows_pointer,
                                           .object = options->object};
    const helve_status status = helve_begin_control(ctx, id, &control);
    hv_kit *kit = hv_control_memory(ctx);
    helve_handle *handle = &kit->handle;
    handle->ctx = ctx;
    handle->style = &ctx->style;
    handle->options = &kit->options;
    handle->start = NULL;
    handle->usable = (void *)kit != &ctx->void_block && ctx->view->usable && id != 0;
    handle->label = NULL;
    kit->options = *options;
    kit->value = setup->value;
    kit->value_size = setup->value_size;
    kit->held = NULL;
    /* Caps go one above it and areas one below. */
    const int32_t priority = ctx->scope.priority;
    kit->priority = priority + (priority == INT32_MIN) - (priority == INT32_MAX);
    kit->dragged = false;
    check_value(handle, setup);
    if (options != &usual) {
        check_options(handle, setup);
    }
    invert_scope(ctx, handle);
    if (status & HELVE_BEGAN) {
        const helve_value_type type =
            setup->value_size == sizeof(double) ? HELVE_VALUE_NUMBER : HELVE_VALUE_BYTES;
        helve_describe_edit(ctx, setup->name, setup->type ? setup->type : type);
    }
    if (kit->value && handle->usable) {
        hv_note_shown(ctx, options->object, kit->value, kit->value, kit->value_size);
        if (status & HELVE_HOT) {
            hold_start(ctx, kit, status);
        }
    }
    return handle;
}

HV_SELDOM static helve_status end_hot_handle(helve_context *ctx, const hv_kit *kit) {
    /* A drag that the handle could not go on with: give the solver the variable to restore. */
    if (!kit->dragged && kit->value && !helve_get_action(ctx)) {
        helve_cancel_gesture(ctx);
        helve_drag(ctx, &(helve_drag_options){.struct_size = sizeof(helve_drag_options),
                                              .value = kit->value,
                                              .value_size = kit->value_size});
    }
    if (kit->dragged && !kit->options.no_feedback) {
        hv_draw_readout(ctx);
    }
    return helve_end_control(ctx);
}

helve_status helve_end_handle(helve_handle *handle) {
    helve_context *ctx = handle->ctx;
    handle->usable = false;
    return hv_hot_frame(ctx) ? end_hot_handle(ctx, hv_kit_of(handle)) : helve_end_control(ctx);
}
