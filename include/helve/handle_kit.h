/* What the stock handles are made of. A handle that is written with it checks its input, takes
 * helve_handle_options and behaves as they do:
 *
 *     const helve_handle_setup setup = {.value = height, .value_size = sizeof *height};
 *     helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
 *     if (helve_handle_is_dragged(handle, 0)) {
 *         helve_handle_drag_distance(handle, foot, up, height, (helve_range){0, 10});
 *     }
 *     if (handle->usable) {
 *         helve_handle_draw_cap(handle, 0, cap, helve_add_scaled(foot, up, *height), turn, 0);
 *     }
 *     return helve_end_handle(handle);
 *
 * A handle is a control, so all of control.h, draw.h and menu.h works inside it. Positions and
 * directions are in the space that the scope had when it began. */
#ifndef HELVE_HANDLE_KIT_H
#define HELVE_HANDLE_KIT_H

#include "handles.h"
#include "settings.h"
#include "value.h"

/* The options that only some handles have a use for, as bits. */
typedef uint32_t helve_takes HELVE_FLAGS;
enum {
    HELVE_TAKES_CAP = 1, /* every handle does */
    HELVE_TAKES_LENGTH = 2,
    HELVE_TAKES_ROTATION = 4,
    HELVE_TAKES_LOCKS = 8,
    HELVE_TAKES_SYMMETRIC = 16,
    HELVE_TAKES_STEP = 32,
    HELVE_TAKES_STEP_DEG = 64
};

typedef struct helve_handle_setup {
    uint32_t struct_size;
    uint32_t sizes;       /* bit i set: double i is a size, and is refused if it is negative */
    bool follows_pointer; /* these two are as in helve_control_options */
    bool no_drag;
    /* The host's variable: a double, or a struct of them. A handle that has one takes the control's
     * helve_get_gesture_memory. Leave both zero to make the events yourself, with helve_track. */
    void *value;
    size_t value_size;
    helve_value_type type;       /* of the value; default HELVE_VALUE_NUMBER for one double */
    const char *name HELVE_KEPT; /* of its edits, for undo; a constant */
    /* Unless `takes` is zero, the options that are not among these are reported. */
    helve_takes takes;
    uint32_t limits; /* bit i set: it takes the limit i; see HELVE_LIMIT_RADIUS and the others */
} helve_handle_setup;

/* One call of a handle. The context owns it, and it is valid from helve_begin_handle to
 * helve_end_handle. Do not copy it. May grow. */
typedef struct helve_handle {
    helve_context *ctx;
    const helve_style *style;
    helve_handle_options *options; /* a copy, which the handle may change; never NULL */
    /* The value as it was at the press; NULL unless the handle is hot. */
    const double *start HELVE_UNTYPED;
    helve_mat4 from_world; /* the inverse of the scope's matrix */
    bool usable;           /* if not, read no value and draw nothing: why has been reported */
    /* The handle may set this before a drag: what the readout calls that part, such as "Height". */
    const char *label;
} helve_handle HELVE_BY_ADDRESS;

/* Begins a control, and checks the value, the options and the scope. Both pointers may be NULL.
 * Never returns NULL: a handle that cannot work is not `usable`. */
HELVE_API helve_handle *helve_begin_handle(helve_context *ctx, helve_id id,
                                           const helve_handle_setup *setup HELVE_OPTIONAL,
                                           const helve_handle_options *options) HELVE_LENT_BY(ctx);

/* Call it whether or not the handle is usable. It cancels a press on a handle that has a value and
 * made no drag in this frame, so a part that is only clicked should be a helve_button. */
HELVE_API helve_status helve_end_handle(helve_handle *handle);

/* Checks. Only a handle's first refusal is reported. */

/* Makes the handle unusable, as helve_refuse does a control. */
HELVE_API void helve_handle_refuse(helve_handle *handle, helve_result code, const char *message);

/* Refuses one that is not finite. */
HELVE_API void helve_handle_check_point(helve_handle *handle, helve_vec3 point);

/* Refuses one that is zero or not finite. Returns it at unit length. */
HELVE_API helve_vec3 helve_handle_check_direction(helve_handle *handle, helve_vec3 direction);

/* Drags. Make one in each frame, for the part that is dragged, before drawing that part. */

/* False for a handle that is not usable or has no value, and for a part that the options hide. */
HELVE_API bool helve_handle_is_dragged(const helve_handle *handle, uint32_t part);

/* What one of the options' limits, such as HELVE_LIMIT_RADIUS, leaves of the values from `low` to
 * `high`. */
HELVE_API helve_range helve_handle_get_range(const helve_handle *handle, helve_limit_index limit,
                                             double low, double high);

/* These edit one double of the value, which the user reads, types and snaps as it is. It stops
 * exactly at the ends of `range`; if it starts outside, it gets no farther outside. */

/* The distance from `origin` along `direction`. */
HELVE_API void helve_handle_drag_distance(helve_handle *handle, helve_vec3 origin,
                                          helve_vec3 direction, double *distance,
                                          helve_range range);

/* The same for a radius, which snaps so that its sphere reaches a feature; or, unless `axis` is
 * zero, so that its circle about that does. */
HELVE_API void helve_handle_drag_radius(helve_handle *handle, helve_vec3 centre, helve_vec3 axis,
                                        helve_vec3 direction, double *radius, helve_range range);

/* A whole number of strides from `origin`. */
HELVE_API void helve_handle_drag_count(helve_handle *handle, helve_vec3 origin, helve_vec3 stride,
                                       double *count, helve_range range);

/* An angle about `normal`. `spoke` leads from the centre to the point that is held. */
HELVE_API void helve_handle_drag_angle(helve_handle *handle, helve_vec3 centre, helve_vec3 normal,
                                       helve_vec3 spoke, double *angle_deg, helve_range range);

/* Any other drag: helve_drag and its feedback, with the handle's value, and with the steps and
 * opt-outs of its options. Apply the motion as drag.h says. */
HELVE_API const helve_motion *helve_handle_drag(helve_handle *handle,
                                                const helve_drag_options *drag)
    HELVE_OPTIONAL HELVE_LENT_BY(handle);

/* For a part that is grabbed anywhere on its outline: the unit direction from `centre` to where it
 * was pressed, less any part along `axis`, which may be zero; or `usual` if its cap was pressed.
 * Call it in each frame of the part's drag. */
HELVE_API helve_vec3 helve_handle_get_held_direction(helve_handle *handle, helve_vec3 centre,
                                                     helve_vec3 axis, helve_vec3 usual);

/* Parts, in the scope's colour or that of their state. Caps win over outlines, and those over
 * areas. A part that the options hide has no cap, and cannot be grabbed. */

/* As helve_draw_cap. The options' cap and size replace the usual ones. */
HELVE_API void helve_handle_draw_cap(const helve_handle *handle, uint32_t part, helve_cap usual,
                                     helve_vec3 position, helve_quat rotation, double usual_px);

/* Shapes up to the next helve_pop are an outline by which a part is grabbed; or, for HELVE_NO_PART,
 * are only shown. `opacity` multiplies the colour's. */
HELVE_API void helve_handle_push_outline(const helve_handle *handle, uint32_t part, double opacity);

/* The same for an area, which is not grabbed from beside it. */
HELVE_API void helve_handle_push_area(const helve_handle *handle, uint32_t part, double opacity);

#endif
