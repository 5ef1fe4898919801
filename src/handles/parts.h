/* Limits, caps and geometry that several stock handles share. It is all built on the public
 * headers. */
#ifndef HELVE_SRC_HANDLES_PARTS_H
#define HELVE_SRC_HANDLES_PARTS_H

#include <helve/handle_kit.h>

/* For helve_handle_setup.limits: the limit of a name, or those of its first axes. */
#define HV_LIMIT(name) (1U << HELVE_LIMIT_##name)
#define HV_LIMIT_XY(name) (3U << HELVE_LIMIT_##name)
#define HV_LIMIT_XYZ(name) (7U << HELVE_LIMIT_##name)

static inline bool hv_is_hidden(const helve_handle *handle, uint32_t part) {
    return part < 32 && handle->options->hidden_parts >> part & 1U;
}

static inline bool hv_is_locked(const helve_handle *handle, int axis) {
    return handle->options->locked_axes >> (unsigned)axis & 1U;
}

/* kit_drag.c */

/* Keeps start + gain * amount[index] within a range, or no farther outside than it starts. */
void hv_limit_amount(helve_drag_options *drag, int index, double start, double gain,
                     helve_range range);

/* `reached`, which is start + gain * amount; but exactly on one of those limits if it is there. */
double hv_advance(double start, double gain, double amount, double reached, helve_range range);

/* Drags a number of the handle's value, which changes by `gain` times the drag's amount. */
void hv_drag_number(helve_handle *handle, helve_drag_options drag, double *number, double gain,
                    helve_range range);

/* helve_handle_drag_angle, with such a gain. */
void hv_drag_angle(helve_handle *handle, helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                   double *angle_deg, double gain, helve_range range);

/* In the frame in which a drag began: whether it was by a press on an outline, and where. */
bool hv_pressed_outline(const helve_handle *handle, helve_vec3 *point);

/* parts.c */

/* The cap that a part has unless the options give another. */
typedef struct hv_look {
    helve_cap_fn *cap;
    double size_px;
} hv_look;

/* A handle's main cap, and one of those on a shape. */
hv_look hv_large(const helve_handle *handle, helve_cap_fn *cap);
hv_look hv_small(const helve_handle *handle, helve_cap_fn *cap);

/* The width of that cap in the scope's units. */
double hv_cap_size(const helve_handle *handle, hv_look look, helve_vec3 position);

/* A part's cap: turned as given, along a direction, or in a plane. It wins over outlines. */
void hv_cap(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
            helve_quat rotation);
void hv_cap_along(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction);
void hv_cap_in_plane(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                     helve_vec3 right, helve_vec3 up);

/* The direction of sight to a point, as a unit vector of the scope. */
helve_vec3 hv_sight(const helve_handle *handle, helve_vec3 point);

/* A unit vector at right angles to that and to the unit vector `axis`. */
helve_vec3 hv_sideways(const helve_handle *handle, helve_vec3 point, helve_vec3 axis);

/* The options' length or `usual_px`. */
double hv_length_px(const helve_handle *handle, double usual_px);

typedef struct hv_circle {
    helve_vec3 centre, normal;
    double radius;
} hv_circle;

/* A sphere's silhouette, whose normal points to the eye. From inside, its radius is zero. */
hv_circle hv_silhouette(const helve_handle *handle, helve_vec3 centre, double radius);

/* A sphere's silhouette and its three circles, whose far sides are dimmed. */
void hv_draw_globe(const helve_handle *handle, uint32_t part, helve_vec3 centre, double radius);

/* The unit direction from a sphere's centre to the right-hand point of its silhouette. */
helve_vec3 hv_globe_side(const helve_handle *handle, helve_vec3 centre, double radius);

/* The unit vector along what is left of `v` without its part along the unit vector `axis`. */
static inline helve_vec3 hv_across(helve_vec3 v, helve_vec3 axis) {
    /* What is left of a vector that lies along the axis is rounding noise. */
    const double noise = 1e-9;
    const helve_vec3 rest = helve_add_scaled(v, axis, -helve_dot(v, axis));
    return helve_length(rest) > noise * helve_length(v) ? helve_normalize(rest) : helve_v3(0, 0, 0);
}

static inline helve_vec3 hv_turned(helve_vec3 v, helve_vec3 axis, double angle_deg) {
    return helve_rotate(helve_quat_from_axis_angle(axis, helve_radians(angle_deg)), v);
}

#endif
