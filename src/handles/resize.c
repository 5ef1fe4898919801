#include "handles/resize.h"

#include <helve/input.h>

bool hv_keeps_proportions(const helve_handle *handle) {
    return helve_get_modifiers(handle->ctx) & HELVE_MODIFIER_PROPORTIONAL;
}

/* The factors that keep every free axis within its range, or no farther outside. */
static helve_range factor_range(const helve_handle *handle, const hv_resize *resize) {
    helve_range factors = {0, INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        const double size = helve_component(resize->start.size, axis);
        if (size > 0 && !hv_is_locked(handle, axis)) {
            factors.low = fmax(factors.low, fmin(resize->ranges[axis].low / size, 1));
            factors.high = fmin(factors.high, fmax(resize->ranges[axis].high / size, 1));
        }
    }
    return factors;
}

/* The start's size times the one factor that comes nearest to `size` along the held axes. */
static helve_vec3 in_proportion(const helve_handle *handle, const hv_resize *resize,
                                helve_vec3 size) {
    const helve_vec3 start = resize->start.size;
    const helve_vec3 held = {fabs(resize->outward.x) * start.x, fabs(resize->outward.y) * start.y,
                             fabs(resize->outward.z) * start.z};
    if (helve_dot(held, held) == 0) {
        return size;
    }
    const helve_range factors = factor_range(handle, resize);
    const double factor =
        helve_clamp(helve_dot(size, held) / helve_dot(held, held), factors.low, factors.high);
    for (int axis = 0; axis < 3; axis++) {
        const double from = helve_component(start, axis);
        const helve_range range = resize->ranges[axis];
        if (!hv_is_locked(handle, axis)) {
            size = helve_with_component(
                size, axis,
                helve_clamp(from * factor, fmin(range.low, from), fmax(range.high, from)));
        }
    }
    return size;
}

bool hv_drag_faces(helve_handle *handle, const hv_resize *resize, helve_box_value *result) {
    const bool symmetric =
        handle->options->symmetric || helve_get_modifiers(handle->ctx) & HELVE_MODIFIER_SYMMETRIC;
    const double gain = symmetric ? 2 : 1;
    const double shown = resize->as_radius ? 0.5 : 1;
    const helve_box_value start = resize->start;
    helve_drag_options drag = {.origin = hv_point_of_box(start, resize->outward),
                               .reading_gain = shown * gain,
                               .no_precision = resize->proportional};
    helve_vec3 pressed;
    if (hv_pressed_outline(handle, &pressed)) { /* the point that follows the pointer is that one */
        const helve_vec3 beside = helve_sub(pressed, drag.origin);
        drag.origin = helve_add(drag.origin, helve_add_scaled(beside, resize->outward,
                                                              -helve_dot(beside, resize->outward)));
    }
    int held[3] = {0};
    int count = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double sign = helve_component(resize->outward, axis);
        if (sign != 0) {
            drag.axes[count] = helve_mul(helve_axis(axis), sign);
            hv_limit_amount(&drag, count, helve_component(start.size, axis), gain,
                            resize->ranges[axis]);
            drag.reading_start = helve_with_component(drag.reading_start, count,
                                                      shown * helve_component(start.size, axis));
            held[count++] = axis;
        }
    }
    drag.constraint = count == 1 ? HELVE_CONSTRAINT_LINE : HELVE_CONSTRAINT_PLANE;
    const helve_motion *motion = helve_handle_drag(handle, &drag);
    if (!motion) {
        return false;
    }
    *result = start;
    for (int i = 0; i < count; i++) {
        result->size = helve_with_component(result->size, held[i],
                                            hv_advance(helve_component(start.size, held[i]), gain,
                                                       helve_component(motion->amount, i),
                                                       helve_component(motion->reading, i) / shown,
                                                       resize->ranges[held[i]]));
    }
    if (resize->proportional) {
        result->size = in_proportion(handle, resize, result->size);
        helve_set_reading(handle->ctx, helve_v3(shown * helve_component(result->size, held[0]),
                                                shown * helve_component(result->size, held[1]), 0));
    }
    if (!symmetric) {
        const helve_box_value growth = {start.centre, helve_sub(result->size, start.size)};
        result->centre = hv_point_of_box(growth, resize->outward);
    }
    return true;
}
