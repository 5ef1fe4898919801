/* Drags a handle's variable under its options. */
#include "core/options.h"
#include "drag/feedback.h"
#include "handles/kit.h"
#include "handles/parts.h"
#include "math/ratio.h"

#include <helve/input.h>

#include <stdio.h>

/* An edge-on ring turns a radian for each radius of travel; one smaller than this would spin. */
#define MIN_RING_RADIUS_PX 10

/* More than the solver keeps, so that it is the one to cut a long label, between characters. */
#define LABEL_SIZE 128

bool helve_handle_is_dragged(const helve_handle *handle, uint32_t part) {
    return handle->start && handle->usable && helve_get_active_part(handle->ctx) == part &&
           !hv_is_hidden(handle, part);
}

helve_range helve_handle_get_range(const helve_handle *handle, int limit, double low, double high) {
    const helve_range range = helve_limits_get_range(handle->options->limits, limit);
    return (helve_range){helve_clamp(range.low, low, high), helve_clamp(range.high, low, high)};
}

static const char *label_of(const helve_handle *handle, const char *usual, char both[LABEL_SIZE]) {
    const char *whole = handle->options->label;
    const char *part = handle->label ? handle->label : usual;
    if (!whole || !part || hv_kit_of(handle)->value_size == sizeof(double)) {
        return whole ? whole : part;
    }
    return snprintf(both, LABEL_SIZE, "%s%s%s", whole, *whole ? ": " : "", part) < 0 ? part : both;
}

const helve_motion *helve_handle_drag(helve_handle *handle, const helve_drag_options *given) {
    if (!handle->usable) {
        return NULL;
    }
    helve_drag_options drag = *HV_OPTIONS(handle->ctx, helve_drag_options, given);
    const helve_handle_options *options = handle->options;
    const bool turns =
        drag.constraint == HELVE_CONSTRAINT_RING || drag.constraint == HELVE_CONSTRAINT_TRACKBALL;
    drag.value = hv_kit_of(handle)->value;
    drag.value_size = hv_kit_of(handle)->value_size;
    const double step = turns ? options->step_deg : options->step;
    if (options->no_snap || step > 0) {
        drag.has_step = true;
        drag.step = options->no_snap ? 0 : step;
    }
    char label[LABEL_SIZE];
    drag.label = label_of(handle, drag.label, label);
    drag.no_precision |= options->no_precision;
    drag.no_typing |= options->no_typing;
    ((hv_kit *)handle)->dragged = true;
    const helve_motion *motion = helve_drag(handle->ctx, &drag);
    if (!options->no_feedback) {
        hv_draw_guides(handle->ctx); /* the readout waits for what the handle writes */
    }
    return motion;
}

void hv_limit_amount(helve_drag_options *drag, int index, double start, double gain,
                     helve_range range) {
    drag->limited = true;
    drag->min = helve_with_component(drag->min, index, fmin((range.low - start) / gain, 0));
    drag->max = helve_with_component(drag->max, index, fmax((range.high - start) / gain, 0));
}

double hv_advance(double start, double gain, double amount, double reached, helve_range range) {
    if (amount > 0 && amount >= (range.high - start) / gain) {
        return fmax(range.high, start);
    }
    if (amount < 0 && amount <= (range.low - start) / gain) {
        return fmin(range.low, start);
    }
    return amount == 0 ? start : reached;
}

/* Whether a number can be dragged now. */
static bool is_held(helve_handle *handle, const double *number, helve_range range) {
    if ((uintptr_t)number - (uintptr_t)hv_kit_of(handle)->value >= hv_kit_of(handle)->value_size) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A dragged number is not a part of the handle's value.");
    } else if (!(range.low <= range.high)) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A dragged number's range is empty, or is not made of numbers.");
    }
    return handle->usable && handle->start;
}

bool hv_drag_number(helve_handle *handle, helve_drag_options drag, double *number, double gain,
                    helve_range range) {
    const double start = handle->start[number - (double *)hv_kit_of(handle)->value];
    hv_limit_amount(&drag, 0, start, gain, range);
    drag.reading_start.x = start;
    drag.reading_gain = gain;
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    if (motion) {
        *number = hv_advance(start, gain, motion->amount.x, motion->reading.x, range);
    }
    return motion != NULL;
}

static void drag_outward(helve_handle *handle, helve_drag_options drag, double *distance,
                         helve_range range) {
    const helve_vec3 origin = drag.origin;
    helve_handle_check_point(handle, origin);
    drag.axes[0] = helve_handle_check_direction(handle, drag.axes[0]);
    if (!is_held(handle, distance, range)) {
        return;
    }
    /* Counted from its own origin, the grid rounds the distance itself. */
    const helve_mat4 from_origin =
        helve_mat4_from_columns(helve_axis(0), helve_axis(1), helve_axis(2), origin);
    helve_push(handle->ctx);
    helve_apply_matrix(handle->ctx, &from_origin);
    drag.origin = helve_mul(drag.axes[0], *distance);
    hv_drag_number(handle, drag, distance, 1, range);
    helve_pop(handle->ctx);
}

void helve_handle_drag_distance(helve_handle *handle, helve_vec3 origin, helve_vec3 direction,
                                double *distance, helve_range range) {
    drag_outward(handle,
                 (helve_drag_options){.origin = origin, .axes = {direction}, .label = "Distance"},
                 distance, range);
}

void helve_handle_drag_radius(helve_handle *handle, helve_vec3 centre, helve_vec3 axis,
                              helve_vec3 direction, double *radius, helve_range range) {
    drag_outward(
        handle,
        (helve_drag_options){
            .origin = centre, .axes = {direction, axis}, .radial = true, .label = "Radius"},
        radius, range);
}

void helve_handle_drag_count(helve_handle *handle, helve_vec3 origin, helve_vec3 stride,
                             double *count, helve_range range) {
    helve_handle_check_point(handle, origin);
    const helve_vec3 axis = helve_handle_check_direction(handle, stride);
    if (ceil(range.low) > floor(range.high)) {
        helve_handle_refuse(handle, HELVE_ERROR_INVALID_ARGUMENT,
                            "A count's range holds no whole number.");
    }
    if (!is_held(handle, count, range)) {
        return;
    }
    /* In a space whose unit is a stride, a count is a distance. */
    const helve_vec3 side = helve_mul(helve_perpendicular(axis), helve_length(stride));
    const helve_mat4 strides =
        helve_mat4_from_columns(stride, side, helve_cross(axis, side), origin);
    helve_handle_options *options = handle->options;
    const helve_handle_options given = *options;
    options->step = given.no_snap ? 1 : fmax(round(given.step), 1);
    options->no_snap = false;
    helve_push(handle->ctx);
    helve_apply_matrix(handle->ctx, &strides);
    const helve_drag_options drag = {.origin.x = *count, .unitless = true, .label = "Count"};
    if (hv_drag_number(handle, drag, count, 1, (helve_range){ceil(range.low), floor(range.high)})) {
        *count = round(*count) + 0; /* adding zero clears a minus zero */
        helve_set_reading(handle->ctx, helve_v3(*count, 0, 0));
    }
    helve_pop(handle->ctx);
    *options = given;
}

void hv_drag_angle(helve_handle *handle, helve_drag_options drag, double *angle_deg, double gain,
                   helve_range range) {
    helve_handle_check_direction(handle, drag.axes[0]);
    if (!is_held(handle, angle_deg, range)) {
        return;
    }
    const double pixel = helve_get_pixel_size(handle->ctx, drag.origin);
    const helve_vec3 held = helve_add(drag.origin, drag.spoke);
    drag.constraint = HELVE_CONSTRAINT_RING;
    drag.radius_px = fmax(hv_ratio(helve_length(drag.spoke), pixel, 0), MIN_RING_RADIUS_PX);
    drag.snap_base = helve_is_zero(drag.spoke) ? NULL : &held;
    drag.label = "Angle";
    /* The swept angle is faint, so that it is not taken for a part of the shape. */
    helve_color faint = helve_get_scope(handle->ctx)->paint.color;
    faint.a *= (float)handle->style->back_opacity;
    helve_push(handle->ctx);
    helve_set_color(handle->ctx, faint);
    hv_drag_number(handle, drag, angle_deg, gain, range);
    helve_pop(handle->ctx);
}

void helve_handle_drag_angle(helve_handle *handle, helve_vec3 centre, helve_vec3 normal,
                             helve_vec3 spoke, double *angle_deg, helve_range range) {
    hv_drag_angle(handle, (helve_drag_options){.origin = centre, .axes = {normal}, .spoke = spoke},
                  angle_deg, 1, range);
}

bool hv_pressed_outline(const helve_handle *handle, helve_vec3 *point) {
    /* A cap has a higher priority, and a drag that a key began has no place. */
    const helve_press *press = helve_get_press(handle->ctx);
    *point = helve_transform_point(&handle->from_world, press->hit.position_world);
    return press->hit.priority == hv_kit_of(handle)->priority && press->click_count > 0;
}

helve_vec3 helve_handle_get_held_direction(helve_handle *handle, helve_vec3 centre, helve_vec3 axis,
                                           helve_vec3 usual) {
    if (!hv_kit_of(handle)->held) {
        return usual;
    }
    if (helve_get_status(handle->ctx) & HELVE_BEGAN) {
        helve_vec3 pressed;
        const bool on_outline = hv_pressed_outline(handle, &pressed);
        const helve_vec3 toward = hv_across(helve_sub(pressed, centre), helve_normalize(axis));
        *hv_kit_of(handle)->held = on_outline && !helve_is_zero(toward) ? toward : usual;
    }
    return *hv_kit_of(handle)->held;
}
