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

/* The three doubles from this index on, as they were at the press. */
static inline helve_vec3 hv_start_point(const helve_handle *handle, size_t index) {
    return helve_v3(handle->start[index], handle->start[index + 1], handle->start[index + 2]);
}

/* Whether a cap is known to have no use for a rotation. */
static inline bool hv_faces_camera(helve_cap_fn *cap) {
    return cap == helve_dot_cap || cap == helve_square_cap;
}

/* kit_drag.c */

/* Keeps start + gain * amount[index] within a range, or no farther outside than it starts. */
void hv_limit_amount(helve_drag_options *drag, int index, double start, double gain,
                     helve_range range);

/* `reached`, which is start + gain * amount; but exactly on one of those limits if it is there. */
double hv_advance(double start, double gain, double amount, double reached, helve_range range);

/* Drags a number of the handle's value, which changes by `gain` times the drag's amount.
 * Returns whether it wrote it. */
bool hv_drag_number(helve_handle *handle, helve_drag_options drag, double *number, double gain,
                    helve_range range);

/* helve_handle_drag_angle, with such a gain. `drag` has the origin, the axes and the spoke. */
void hv_drag_angle(helve_handle *handle, helve_drag_options drag, double *angle_deg, double gain,
                   helve_range range);

/* In the frame in which a drag began: whether it was by a press on an outline, and where. */
bool hv_pressed_outline(const helve_handle *handle, helve_vec3 *point);

/* kit_cap.c */

/* The size that the options give a cap there. */
double hv_cap_px(const helve_handle *handle, helve_vec3 position, double usual_px);

/* move.c */

/* Drags the point whose three doubles begin at this index of the value, parallel to the screen and
 * within the limits `position`. The user reads it from `base`; or, if that is NULL, its travel. */
void hv_drag_free_point(helve_handle *handle, size_t index, const helve_vec3 *base,
                        helve_vec3 *position);

/* dimension.c */

/* Text on the style's background, beside a point and toward a direction. */
void hv_draw_caption(helve_context *ctx, helve_vec3 position, helve_vec3 toward, const char *text);

/* parts.c */

/* Outlines with an edge, as one part or as HELVE_NO_PART. */
void hv_outline_line(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 from,
                     helve_vec3 to);
void hv_outline_arc(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 centre,
                    helve_vec3 normal, helve_vec3 spoke, double angle_rad);
void hv_outline_circle(const helve_handle *handle, uint32_t part, double opacity, helve_vec3 centre,
                       helve_vec3 normal, double radius);

/* Whether the handle is in a drag that shows its guides and readout. */
bool hv_shows_feedback(const helve_handle *handle);

/* The cap that a part has unless the options give another. */
typedef struct hv_look {
    helve_cap_fn *cap;
    double size_px;
} hv_look;

/* A handle's main cap, and one of those on a shape. */
static inline hv_look hv_large(const helve_handle *handle, helve_cap_fn *cap) {
    return (hv_look){cap, handle->style->cap_size_px};
}

hv_look hv_small(const helve_handle *handle, helve_cap_fn *cap);

/* The width of that cap in the scope's units. */
double hv_cap_size(const helve_handle *handle, hv_look look, helve_vec3 position);

/* A part's cap: turned as given, along a direction, or in a plane. It wins over outlines. */
static inline void hv_cap(const helve_handle *handle, uint32_t part, hv_look look,
                          helve_vec3 position, helve_quat rotation) {
    helve_handle_draw_cap(handle, part, (helve_cap){look.cap, NULL}, position, rotation,
                          look.size_px);
}

void hv_cap_along(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction);
void hv_cap_in_plane(const helve_handle *handle, uint32_t part, hv_look look, helve_vec3 position,
                     helve_vec3 right, helve_vec3 up);

/* The direction of sight to a point, as a unit vector of the scope. */
helve_vec3 hv_sight_of(const helve_handle *handle, helve_vec3 point);

/* The screen's right, likewise. */
helve_vec3 hv_screen_right(const helve_handle *handle);

/* A unit vector at right angles to the sight and to the unit vector `axis`. */
helve_vec3 hv_sideways(const helve_handle *handle, helve_vec3 point, helve_vec3 axis);

/* The options' length or `usual_px`. */
double hv_length_px(const helve_handle *handle, double usual_px);

/* globe.c */

/* A sphere as the camera sees it. It is in the scope's space, where it is a sphere whatever the
 * matrix makes of it. */
typedef struct hv_globe {
    helve_vec3 centre;
    double radius;
    helve_vec3 to_eye; /* of unit length */
    helve_vec3 right; /* on the screen, across that; zero if the eye sees it straight to its side */
    double rim;       /* how many radii toward the eye its silhouette lies; 1 from inside */
} hv_globe;

hv_globe hv_see_globe(const helve_handle *handle, helve_vec3 centre, double radius);

typedef struct hv_circle {
    helve_vec3 centre, normal;
    double radius;
} hv_circle;

/* A sphere's silhouette, whose normal points to the eye. From inside, its radius is zero. */
hv_circle hv_silhouette(const helve_handle *handle, helve_vec3 centre, double radius);

/* Its silhouette and its three circles, whose far sides are dimmed. */
void hv_draw_globe(const helve_handle *handle, uint32_t part, const hv_globe *globe);

/* The unit direction from its centre to the right-hand point of its silhouette. */
helve_vec3 hv_globe_side(const helve_handle *handle, const hv_globe *globe);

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
