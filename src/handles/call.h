/* What the stock handles share: their checks, options, limits and parts. It is all built on the
 * public headers. A handle opens a call, edits and draws if that is usable, and closes it. */
#ifndef HELVE_SRC_HANDLES_CALL_H
#define HELVE_SRC_HANDLES_CALL_H

#include <helve/handles.h>
#include <helve/settings.h>

/* The host's variable: a few doubles. */
typedef struct hv_variable {
    void *address;
    size_t size;
    uint32_t sizes; /* bit i set: double i is a size, which must not be negative */
} hv_variable;

/* What a handle keeps from the press. */
typedef struct hv_press {
    double start[6];
    helve_vec3 direction;
} hv_press;

typedef struct hv_call {
    helve_context *ctx;
    const helve_style *style;
    helve_handle_options options;
    hv_variable variable;
    bool usable;
    bool dragged;    /* helve_drag has been called */
    hv_press *press; /* NULL unless it is hot */
    helve_color color;
    int32_t priority;
    helve_mat4 from_world;
} hv_call;

typedef struct hv_range {
    double low, high;
} hv_range;

/* call.c */

hv_call hv_open_call(helve_context *ctx, helve_id id, hv_variable variable,
                     const helve_handle_options *options);

/* With `previews`, the handle is drawn again whenever the pointer moves over it. */
hv_call hv_open_previewing_call(helve_context *ctx, helve_id id, hv_variable variable,
                                const helve_handle_options *options, bool previews);
helve_status hv_close_call(hv_call *call);

/* These refuse the call where an argument is of no use. The second returns it at unit length. */
void hv_need_point(hv_call *call, helve_vec3 point);
helve_vec3 hv_need_direction(hv_call *call, helve_vec3 direction);
void hv_refuse_call(hv_call *call, helve_result code, const char *message);

static inline bool hv_is_hidden(const hv_call *call, uint32_t part) {
    return part < 32 && call->options.hidden_parts >> part & 1U;
}

static inline bool hv_is_locked(const hv_call *call, int axis) {
    return call->options.locked_axes >> (unsigned)axis & 1U;
}

/* call_drag.c */

bool hv_is_dragged(const hv_call *call, uint32_t part);

/* The values that the options' limit number `axis` leaves of those from `low` to `high`. */
hv_range hv_limit(const hv_call *call, int axis, double low, double high);

/* helve_drag with the call's variable and options, and its feedback. */
const helve_motion *hv_drag(hv_call *call, helve_drag_options drag);

/* Keeps start + gain * amount[index] within a range, or no farther outside than it starts. */
void hv_limit_amount(helve_drag_options *drag, int index, double start, double gain,
                     hv_range range);

/* `reached`, which is start + gain * amount; but exactly on one of those limits if it is there. */
double hv_advance(double start, double gain, double amount, double reached, hv_range range);

/* These drag a number of the variable. `direction` is of unit length, and `spoke` leads from the
 * centre to the point that is held. */
void hv_drag_distance(hv_call *call, helve_vec3 origin, helve_vec3 direction, double *distance,
                      hv_range range);
void hv_drag_angle(hv_call *call, helve_vec3 centre, helve_vec3 normal, helve_vec3 spoke,
                   double *angle_deg, hv_range range);

/* In the frame in which a drag began: whether it was by a press on an outline, and where. */
bool hv_pressed_outline(const hv_call *call, helve_vec3 *point);

/* The unit direction from `centre` in which the dragged part is held: toward where its outline was
 * pressed, less any part along the unit vector `axis`; or `usual` if its cap was. */
helve_vec3 hv_held_direction(hv_call *call, helve_vec3 centre, helve_vec3 axis, helve_vec3 usual);

/* call_draw.c */

/* The cap that a part has unless the options give another. */
typedef struct hv_look {
    helve_cap_fn *cap;
    double size_px;
} hv_look;

/* A handle's main cap, and one of those on a shape. */
hv_look hv_large(const hv_call *call, helve_cap_fn *cap);
hv_look hv_small(const hv_call *call, helve_cap_fn *cap);

/* The width of that cap in the scope's units. */
double hv_cap_size(const hv_call *call, hv_look look, helve_vec3 position);

/* A part's cap: turned as given, along a direction, or in a plane. It wins over outlines. */
void hv_cap(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
            helve_quat rotation);
void hv_cap_along(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
                  helve_vec3 direction);
void hv_cap_in_plane(const hv_call *call, uint32_t part, hv_look look, helve_vec3 position,
                     helve_vec3 right, helve_vec3 up);

/* Shapes up to the next helve_pop are an outline by which a part is grabbed, in the colour of its
 * state; or, for HELVE_NO_PART, are only shown. */
void hv_push_outline(const hv_call *call, uint32_t part, double opacity);

/* The same for an area that yields to everything else, and is not grabbed from beside it. */
void hv_push_area(const hv_call *call, uint32_t part, double opacity);

/* The direction of sight to a point, as a unit vector of the scope. */
helve_vec3 hv_sight(const hv_call *call, helve_vec3 point);

/* A unit vector at right angles to that and to the unit vector `axis`. */
helve_vec3 hv_sideways(const hv_call *call, helve_vec3 point, helve_vec3 axis);

/* The options' length or `usual_px`. */
double hv_length_px(const hv_call *call, double usual_px);

typedef struct hv_circle {
    helve_vec3 centre, normal;
    double radius;
} hv_circle;

/* A sphere's silhouette, whose normal points to the eye. From inside, its radius is zero. */
hv_circle hv_silhouette(const hv_call *call, helve_vec3 centre, double radius);

/* A sphere's silhouette and its three circles, whose far sides are dimmed. */
void hv_draw_globe(const hv_call *call, uint32_t part, helve_vec3 centre, double radius);

/* The unit direction from a sphere's centre to the right-hand point of its silhouette. */
helve_vec3 hv_globe_side(const hv_call *call, helve_vec3 centre, double radius);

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
