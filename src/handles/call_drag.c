/* Drags a handle's variable under its options. */
#include "handles/call.h"

#include <helve/input.h>

/* An edge-on ring turns a radian for each radius of travel; one smaller than this would spin. */
#define MIN_RING_RADIUS_PX 10

/* A number this near to a whole number of steps, as a part of one, is off it by rounding alone. */
#define GRID_NOISE 1e-9

bool hv_is_dragged(const hv_call *call, uint32_t part) {
    return call->usable && call->press && helve_get_active_part(call->ctx) == part &&
           !hv_is_hidden(call, part);
}

hv_range hv_limit(const hv_call *call, int axis, double low, double high) {
    const double min = helve_component(call->options.min, axis);
    const double max = helve_component(call->options.max, axis);
    return min == 0 && max == 0
               ? (hv_range){low, high}
               : (hv_range){helve_clamp(min, low, high), helve_clamp(max, low, high)};
}

const helve_motion *hv_drag(hv_call *call, helve_drag_options drag) {
    const helve_handle_options *options = &call->options;
    const bool turns =
        drag.constraint == HELVE_CONSTRAINT_RING || drag.constraint == HELVE_CONSTRAINT_TRACKBALL;
    drag.struct_size = sizeof drag;
    drag.value = call->variable.address;
    drag.value_size = call->variable.size;
    drag.step = options->no_snap ? 0 : turns ? options->step_deg : options->step;
    drag.has_step = options->no_snap || drag.step > 0;
    drag.no_precision |= options->no_precision;
    drag.no_typing = options->no_typing;
    call->dragged = true;
    const helve_motion *motion = helve_drag(call->ctx, &drag);
    if (!options->no_feedback) {
        helve_draw_drag_feedback(call->ctx);
    }
    return motion;
}

void hv_limit_amount(helve_drag_options *drag, int index, double start, double gain,
                     hv_range range) {
    drag->limited = true;
    drag->min = helve_with_component(drag->min, index, fmin((range.low - start) / gain, 0));
    drag->max = helve_with_component(drag->max, index, fmax((range.high - start) / gain, 0));
}

double hv_advance(double start, double gain, double amount, double reached, hv_range range) {
    if (amount > 0 && amount >= (range.high - start) / gain) {
        return fmax(range.high, start);
    }
    if (amount < 0 && amount <= (range.low - start) / gain) {
        return fmin(range.low, start);
    }
    return amount == 0 ? start : reached;
}

static void drag_number(hv_call *call, helve_drag_options drag, double *number, hv_range range) {
    const double start = call->press->start[number - (double *)call->variable.address];
    hv_limit_amount(&drag, 0, start, 1, range);
    drag.reading_start.x = start;
    drag.reading_gain = 1;
    const helve_motion *motion = hv_drag(call, drag);
    if (motion) {
        *number = hv_advance(start, 1, motion->amount.x, motion->reading.x, range);
        const double on_grid = helve_snap_value(*number, motion->step);
        if (motion->on_grid && fabs(on_grid - *number) < GRID_NOISE * motion->step) {
            *number = on_grid;
        }
    }
}

void hv_drag_distance(hv_call *call, helve_vec3 origin, helve_vec3 direction, double *distance,
                      hv_range range) {
    /* Counted from its own origin, the grid rounds the distance itself. */
    const helve_mat4 from_origin =
        helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), origin);
    helve_push(call->ctx);
    helve_apply_matrix(call->ctx, &from_origin);
    drag_number(
        call, (helve_drag_options){.origin = helve_mul(direction, *distance), .axes = {direction}},
        distance, range);
    helve_pop(call->ctx);
}

void hv_drag_angle(hv_call *call, helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                   double *angle_deg, hv_range range) {
    const double pixel = helve_pixel_size(call->ctx, centre);
    const double radius_px = pixel > 0 ? helve_length(spoke) / pixel : 0;
    /* The swept angle is faint, so that it is not taken for a part of the shape. */
    helve_color faint = call->color;
    faint.a *= (float)call->style->back_opacity;
    helve_push(call->ctx);
    helve_set_color(call->ctx, faint);
    drag_number(call,
                (helve_drag_options){.constraint = HELVE_CONSTRAINT_RING,
                                     .origin = centre,
                                     .axes = {normal},
                                     .radius_px = fmax(radius_px, MIN_RING_RADIUS_PX),
                                     .spoke = spoke},
                angle_deg, range);
    helve_pop(call->ctx);
}

bool hv_pressed_outline(const hv_call *call, helve_vec3 *point) {
    /* A cap has a higher priority, and a drag that a key began has no place. */
    const helve_press *press = helve_get_press(call->ctx);
    *point = helve_transform_point(&call->from_world, press->hit.position_world);
    return press->hit.priority == call->priority && press->click_count > 0;
}

helve_vec3 hv_held_direction(hv_call *call, helve_vec3 centre, helve_vec3 axis, helve_vec3 usual) {
    if (helve_get_status(call->ctx) & HELVE_BEGAN) {
        helve_vec3 pressed;
        const bool on_outline = hv_pressed_outline(call, &pressed);
        const helve_vec3 toward = hv_across(helve_sub(pressed, centre), axis);
        call->press->direction = on_outline && !helve_is_zero(toward) ? toward : usual;
    }
    return call->press->direction;
}
