#include "core/gesture.h"
#include "core/ids.h"
#include "core/options.h"
#include "core/scope.h"

#define OF_ONE_PART (~(helve_status)(HELVE_FOCUSED | HELVE_DISABLED | HELVE_REFUSED))

static bool has_focus(const helve_context *ctx, helve_id control) {
    return ctx->focus.control == control && ctx->focus.view == ctx->view->given.id;
}

static void find_states(helve_context *ctx, helve_id object) {
    hv_frame *frame = ctx->frame;
    if (frame->control == ctx->awaited) {
        hv_enter_gesture(ctx, object);
    }
    if (frame->scope.disabled) {
        frame->status |= HELVE_DISABLED;
        return;
    }
    const helve_hit *hovered = &ctx->hover.hit;
    if (ctx->hover.found && hovered->control == frame->control &&
        hovered->view == ctx->view->given.id && frame->active_part == HELVE_NO_PART &&
        !hv_gesture_number(ctx) && !hv_has_grab(ctx)) {
        frame->status |= HELVE_HOVERED;
        frame->active_part = hovered->part;
    }
    if (has_focus(ctx, frame->control)) {
        frame->status |= HELVE_FOCUSED;
    }
}

static void check_unique(helve_context *ctx, helve_id control) {
    uint32_t *uses = hv_map_add(&ctx->allocator, &ctx->control_ids, control, 0);
    if (!uses) {
        hv_out_of_memory(ctx);
    } else if ((*uses)++ > 0) {
        hv_report_duplicate(ctx, control);
    }
}

helve_status helve_begin_control(helve_context *ctx, helve_id id,
                                 const helve_control_options *options) {
    if (!hv_require_view(ctx) || !hv_push_frame(ctx)) {
        return HELVE_DISABLED;
    }
    options = HV_OPTIONS(ctx, helve_control_options, options);
    hv_frame *frame = ctx->frame;
    frame->is_control = true;
    frame->control_depth = ctx->depth;
    frame->control = id ? helve_get_scoped_id(ctx, id) : 0;
    frame->part = 0;
    frame->active_part = HELVE_NO_PART;
    frame->status = 0;
    frame->span_flags = (options->no_focus ? HV_SPAN_NO_FOCUS : 0) |
                        (options->no_drag ? HV_SPAN_NO_DRAG : 0) |
                        (options->follows_pointer ? HV_SPAN_FOLLOWS_POINTER : 0);
    hv_restart_span(ctx);
    if (id == 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A control's id is zero; make one with helve_id_of.");
        frame->status = HELVE_DISABLED;
        return frame->status;
    }
    if (ctx->validate) {
        check_unique(ctx, frame->control);
    }
    find_states(ctx, options->object);
    return frame->status;
}

helve_status helve_end_control(helve_context *ctx) {
    if (!ctx->view) {
        return HELVE_DISABLED; /* helve_begin_control has reported it */
    }
    if (ctx->overflow > 0) {
        hv_pop_frame(ctx);
        return HELVE_DISABLED;
    }
    if (ctx->frame->control_depth == 0) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED,
                     "helve_end_control has no helve_begin_control to match.");
        return 0;
    }
    hv_unwind(ctx, ctx->frame->control_depth);
    if (ctx->frame->status & HELVE_HOT) {
        hv_leave_gesture(ctx);
    }
    const helve_status status = ctx->frame->status;
    ctx->frame->inner |= status;
    hv_pop_frame(ctx);
    return status;
}

/* The innermost open control. If there is none, that is reported. */
static hv_frame *require_control(helve_context *ctx) {
    if (ctx->frame->control_depth > 0) {
        return &ctx->frames[ctx->frame->control_depth];
    }
    if (hv_require_view(ctx) && ctx->overflow == 0) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "This call belongs between helve_begin_control and helve_end_control.");
    }
    return NULL;
}

helve_status helve_set_part(helve_context *ctx, uint32_t part) {
    const hv_frame *control = require_control(ctx);
    if (!control) {
        return HELVE_DISABLED;
    }
    ctx->frame->part = part;
    hv_restart_span(ctx);
    helve_status status =
        control->active_part == part ? control->status : control->status & ~OF_ONE_PART;
    if (ctx->focus.part != part) {
        status &= ~(helve_status)HELVE_FOCUSED;
    }
    return status;
}

helve_id helve_get_control(const helve_context *ctx) {
    return ctx->frame->control;
}

helve_status helve_get_status(const helve_context *ctx) {
    const int depth = ctx->frame->control_depth;
    return depth > 0 ? ctx->frames[depth].status : 0;
}

uint32_t helve_get_active_part(const helve_context *ctx) {
    const int depth = ctx->frame->control_depth;
    return depth > 0 ? ctx->frames[depth].active_part : HELVE_NO_PART;
}

helve_status helve_refuse(helve_context *ctx, helve_result code, const char *message) {
    helve_report(ctx, code, message);
    const int depth = ctx->frame->control_depth;
    if (depth == 0) {
        return HELVE_REFUSED | HELVE_DISABLED;
    }
    helve_cancel_gesture(ctx);
    helve_set_disabled(ctx, true);
    hv_frame *control = &ctx->frames[depth];
    control->status =
        (control->status & ~(helve_status)HELVE_HOVERED) | HELVE_REFUSED | HELVE_DISABLED;
    return control->status;
}

helve_color helve_get_state_color(const helve_context *ctx, helve_status status,
                                  helve_color color) {
    if (status & HELVE_DISABLED) {
        return ctx->style.disabled_color;
    }
    return status & (HELVE_HOVERED | HELVE_HOT) ? ctx->style.highlight_color
           : status & HELVE_ACTIVE              ? ctx->style.active_color
           : status & HELVE_SELECTED            ? ctx->style.selected_color
                                                : color;
}

void helve_add_pick_distance(helve_context *ctx, double distance_px, helve_vec3 position) {
    const helve_pointer *pointer = helve_get_pointer(ctx);
    if (!require_control(ctx) || !ctx->span || !pointer || pointer->kind == HELVE_POINTER_RAY) {
        return;
    }
    const helve_vec3 world = helve_transform_point(&ctx->frame->scope.matrix, position);
    if (!(distance_px >= 0) || !helve_is_finite(world)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A pick distance is negative, or its position is not finite.");
        return;
    }
    hv_measured *measured = hv_add(ctx, &ctx->view->measured, 1, sizeof *measured);
    if (measured) {
        *measured = (hv_measured){*ctx->span, pointer->position_px, world, distance_px};
    }
}
