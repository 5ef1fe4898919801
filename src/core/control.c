#include "core/gesture.h"
#include "core/ids.h"
#include "core/options.h"
#include "core/scope.h"
#include "core/services.h"

#define OF_ONE_PART (~(helve_status)(HELVE_FOCUSED | HELVE_DISABLED | HELVE_REFUSED))

static bool has_focus(const helve_context *ctx, helve_id control) {
    return ctx->focus.control == control && ctx->focus.view == ctx->view->given.id;
}

/* Whether a control that begins now can be in any state at all. Most are not. */
static bool may_have_states(const helve_context *ctx, helve_id control) {
    return control == ctx->hover.hit.control || control == ctx->focus.control ||
           control == ctx->awaited || ctx->scope.disabled;
}

static void find_states(helve_context *ctx, helve_id object) {
    hv_frame *frame = ctx->frame;
    if (frame->control == ctx->awaited) {
        hv_enter_gesture(ctx, object);
    }
    if (ctx->scope.disabled) {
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

HV_SELDOM static void check_unique(helve_context *ctx, helve_id control) {
    uint32_t *uses = hv_map_add(&ctx->allocator, &ctx->control_ids, control, 0);
    if (!uses) {
        hv_out_of_memory(ctx);
    } else if ((*uses)++ > 0) {
        hv_report_duplicate(ctx, control);
    }
}

HV_SELDOM static helve_status check_control(helve_context *ctx,
                                            const helve_control_options *options) {
    hv_frame *frame = ctx->frame;
    options = HV_OPTIONS(ctx, helve_control_options, options);
    if (frame->control == 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A control's id is zero; make one with helve_id_of.");
        frame->part = HELVE_NO_PART;
        frame->status = HELVE_DISABLED;
        return frame->status;
    }
    if (ctx->validate) {
        check_unique(ctx, frame->control);
    }
    find_states(ctx, options->object);
    return frame->status;
}

HV_SELDOM static helve_status begin_past_limit(helve_context *ctx) {
    hv_push_past_limit(ctx);
    return HELVE_DISABLED;
}

static uint32_t span_flags_of(const helve_control_options *options) {
    return (options->no_focus ? HV_SPAN_NO_FOCUS : 0) | (options->no_drag ? HV_SPAN_NO_DRAG : 0) |
           (options->follows_pointer ? HV_SPAN_FOLLOWS_POINTER : 0);
}

helve_status helve_begin_control(helve_context *ctx, helve_id id,
                                 const helve_control_options *options) {
    if (!hv_can_push(ctx)) {
        return begin_past_limit(ctx);
    }
    const helve_id control = ctx->scope.id && id ? hv_id_child(ctx->scope.id, id) : id;
    hv_frame *frame = ++ctx->frame;
    frame->owner = frame;
    frame->part = frame->saved = frame->inner = frame->status = 0;
    frame->active_part = HELVE_NO_PART;
    frame->span_flags = 0;
    frame->control = control;
    hv_end_span(ctx);
    if (!HV_AGREES(options)) {
        return check_control(ctx, options);
    }
    if (options) {
        frame->span_flags = span_flags_of(options);
    }
    return control == 0 || ctx->validate || may_have_states(ctx, control)
               ? check_control(ctx, options)
               : 0;
}

helve_id hv_find_idle_control(const helve_context *ctx, helve_id parent, helve_id id) {
    const helve_id control = hv_id_child(hv_id_child(ctx->scope.id, parent), id);
    return hv_can_push(ctx) && !may_have_states(ctx, control) ? control : 0;
}

void hv_count_control(helve_context *ctx, helve_id control) {
    if (ctx->validate) {
        check_unique(ctx, control);
    }
}

static inline helve_status pop_control(helve_context *ctx) {
    const helve_status status = ctx->frame->status;
    ctx->frame->inner |= status;
    hv_pop_frame(ctx);
    return status;
}

/* A control that holds the gesture, or is not on top of the stack. */
HV_SELDOM static helve_status end_with_care(helve_context *ctx) {
    if (!ctx->view) {
        return HELVE_DISABLED; /* helve_begin_control has reported it */
    }
    if (ctx->overflow > 0) {
        hv_pop_past_limit(ctx);
        return HELVE_DISABLED;
    }
    if (!hv_is_in_control(ctx)) {
        helve_report(ctx, HELVE_ERROR_UNBALANCED,
                     "helve_end_control has no helve_begin_control to match.");
        return 0;
    }
    hv_unwind(ctx, (int)(ctx->frame->owner - ctx->frames));
    if (ctx->frame->status & HELVE_HOT) {
        hv_leave_gesture(ctx);
    }
    return pop_control(ctx);
}

helve_status helve_end_control(helve_context *ctx) {
    const hv_frame *frame = ctx->frame;
    return frame->owner == frame && !(frame->status & HELVE_HOT) ? pop_control(ctx)
                                                                 : end_with_care(ctx);
}

/* Whether a control is open; if not, that is reported. */
static bool require_control(helve_context *ctx) {
    if (hv_is_in_control(ctx)) {
        return true;
    }
    if (hv_require_view(ctx) && ctx->overflow == 0) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "This call belongs between helve_begin_control and helve_end_control.");
    }
    return false;
}

helve_status helve_set_part(helve_context *ctx, uint32_t part) {
    if (!require_control(ctx)) {
        return HELVE_DISABLED;
    }
    const hv_frame *control = ctx->frame->owner;
    ctx->frame->part = control->control ? part : HELVE_NO_PART;
    hv_end_span(ctx);
    helve_status status =
        control->active_part == part ? control->status : control->status & ~OF_ONE_PART;
    if (ctx->focus.part != part) {
        status &= ~(helve_status)HELVE_FOCUSED;
    }
    return status;
}

helve_id helve_get_control(const helve_context *ctx) {
    return ctx->frame->owner->control;
}

helve_status helve_get_status(const helve_context *ctx) {
    return ctx->frame->owner->status;
}

uint32_t helve_get_active_part(const helve_context *ctx) {
    return ctx->frame->owner->active_part;
}

helve_status helve_refuse(helve_context *ctx, helve_result code, const char *message) {
    helve_report(ctx, code, message);
    if (!hv_is_in_control(ctx)) {
        return HELVE_REFUSED | HELVE_DISABLED;
    }
    helve_cancel_gesture(ctx);
    helve_set_disabled(ctx, true);
    hv_frame *control = ctx->frame->owner;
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
    if (!require_control(ctx) || !hv_is_pickable(ctx) || !pointer ||
        pointer->kind == HELVE_POINTER_RAY) {
        return;
    }
    const helve_vec3 world = helve_transform_point(&ctx->scope.matrix, position);
    if (!(distance_px >= 0) || !helve_is_finite(world)) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A pick distance is negative, or its position is not finite.");
        return;
    }
    hv_measured *measured = hv_add(ctx, &ctx->view->measured, 1, sizeof *measured);
    if (measured) {
        *measured = (hv_measured){hv_make_span(ctx, HV_POINTS, 0, 0), pointer->position_px, world,
                                  distance_px};
    }
}
