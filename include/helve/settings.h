/* The context's look and behaviour. The context owns both structs: change their fields through the
 * pointer at any time. */
#ifndef HELVE_SETTINGS_H
#define HELVE_SETTINGS_H

#include "camera.h"
#include "drag.h"

/* Every size and colour. May grow. */
typedef struct helve_style {
    helve_color axis_colors[3]; /* X, Y and Z; apart for the common kinds of colour blindness */
    helve_color neutral_color;  /* handles that have no axis, and the colour a view starts with */
    helve_color highlight_color;
    helve_color selected_color; /* of sub-objects */
    helve_color active_color;   /* marks the one that was selected last */
    helve_color snap_color;     /* the marks of snapping to features, and guides to neighbours */
    helve_color disabled_color;
    helve_color label_color;
    helve_color label_background;
    helve_color error_color; /* the background of a readout whose typed text means nothing */
    double fill_opacity;     /* of the inside of an outlined shape */
    double hidden_opacity;   /* of a control in the world layer, where the scene hides it */
    double line_width_px;
    double label_size_px;
    double pick_radius_px;
    double touch_pick_radius_px; /* takes the place of pick_radius_px for touch and pen */

    /* The gizmo */
    double axis_length_px; /* arrows and scale axes, to the tip */
    double axis_width_px;
    double arrow_head_length_px;
    double arrow_head_radius_px;
    double scale_tip_size_px;
    double centre_radius_px;
    double plane_start_px; /* from the centre to a plane square's near corner, along each axis */
    double plane_size_px;
    double ring_radius_px;
    double ring_width_px;
    double view_ring_radius_px;
    double far_ring_opacity;
    /* Arrows and plane squares fade as they turn end-on or edge-on: they are whole at the first
     * angle from there, and gone at the second. */
    double fade_start_deg, fade_end_deg;
    /* Where modes are combined, scale axes shrink, and arrows move outside the rings.
     */
    double combined_scale_length_px;
    double combined_plane_scale; /* multiplies the plane squares' start and size */
    double combined_arrow_start_px;
    double combined_arrow_length_px;

    /* Feedback during a drag */
    double tick_length_px;
    double guide_width_px;
    double snap_radius_px; /* how near the pointer must be to a feature, or a box to a guide */

    /* Caps and handles */
    double cap_size_px;
    double dot_size_px;  /* the caps on the faces and rims of shapes */
    double dash_px;      /* of a dotted line */
    double back_opacity; /* of the far side of a shape, and of its lesser lines */
    helve_color focus_color;
    double focus_gap_px;        /* between a cap and the ring that marks the keyboard focus */
    helve_color cap_edge_color; /* sets caps, outlines and marks off from a light background */
    double cap_edge_px;
} helve_style;

/* A question to the host during a drag that moves something. May grow. */
typedef struct helve_snap_query {
    helve_id view;
    helve_id control;
    const helve_camera *camera;
    helve_vec2 pointer_px;
    helve_ray pointer_ray;
    helve_vec3 position_world; /* where the drag would put the handle */
    helve_modifiers modifiers;
} helve_snap_query;

/* Returns true, having written a position, to snap to a vertex or surface. `normal_world` starts as
 * zero and may stay so. Leave out the dragged objects themselves. Must not use the context. */
typedef bool helve_snap_fn(void *user, const helve_snap_query *query,
                           helve_vec3 *position_world HELVE_OUT, helve_vec3 *normal_world HELVE_OUT)
    HELVE_NO_REENTRY;

/* A question to the host while picking. May grow. */
typedef struct helve_hidden_query {
    helve_id view;
    helve_id control;
    const helve_camera *camera;
    helve_vec3 position_world;
} helve_hidden_query;

/* Whether the host's scene hides that point from the camera. Must not use the context. */
typedef bool helve_hidden_fn(void *user, const helve_hidden_query *query) HELVE_NO_REENTRY;

/* The drag that a readout is about. May grow. */
typedef struct helve_readout_query {
    helve_id view;
    helve_id control;
    uint32_t part;
    const char *label;          /* empty if it has none */
    const helve_motion *motion; /* its `reading` has the numbers */
} helve_readout_query;

/* `text` holds helve's wording, which the host may replace with other UTF-8; an empty one is not
 * drawn. Keep what the user types in sight: helve_format_motion gives it. Of the context it may use
 * only that call and helve_format_length. */
typedef void helve_readout_fn(void *user, const helve_readout_query *query, char *text,
                              size_t capacity) HELVE_NO_REENTRY;

/* May grow. */
typedef struct helve_settings {
    /* Steps apply while `snapping` is set or HELVE_MODIFIER_SNAP is held. Zero turns one off. */
    bool snapping;
    bool snap_to_grid;    /* round the position along each axis, not the distance moved */
    double snap_distance; /* default 0.25 */
    double snap_deg;      /* default 15 */
    double snap_scale;    /* the multiplier is 1 plus a whole number of these; default 0.1 */
    helve_snap_fn *snap_to_scene; /* where it answers, it wins over the steps */
    void *snap_user;

    helve_hidden_fn
        *is_hidden; /* keeps hidden shapes of the world layer from being picked or selected */
    void *hidden_user;

    /* A press is a click, and writes nothing, until the pointer is this far from it. */
    double click_distance_px;       /* default 3 */
    double touch_click_distance_px; /* for touch and pen; default 8 */
    double unit_length_m; /* of the host's unit, for readouts and typed lengths; default 1 */

    helve_buttons cancel_buttons; /* those that cancel a drag; default none */
    double precision;             /* the speed under HELVE_MODIFIER_PRECISE; default 0.1 */
    /* A drag stops a scale's magnitude here, or at this part of one that starts no larger; default
     * 0.001. */
    double min_scale;
    double doubling_px; /* the travel that doubles a scale; default 100 */
    double nudge_px;    /* the travel that an arrow key stands for; default 1 */
    /* An axis or plane seen nearly end-on moves at most this many times the world size of a pixel
     * per pixel of travel; default 20. */
    double max_drag_rate;
    /* An axis that appears shorter than this part of its length has no direction on the screen,
     * and up is positive; default 0.02. */
    double end_on_ratio;
    /* A ring that appears thinner than this part of its width is edge-on; default 0.12. */
    double edge_on_ratio;

    helve_readout_fn *reword_readout; /* may be NULL */
    void *readout_user;
} helve_settings;

/* Never NULL, and valid as long as the context. */
HELVE_API helve_style *helve_get_style(helve_context *ctx) HELVE_OWNED_BY(ctx);
HELVE_API helve_settings *helve_get_settings(helve_context *ctx) HELVE_OWNED_BY(ctx);

#endif
