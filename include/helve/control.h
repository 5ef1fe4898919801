/* Controls: what is drawn between helve_begin_control and helve_end_control can be picked.
 * Every handle, the gizmo included, is a control that calls helve_drag (see drag.h):
 *
 *     const helve_status state = helve_begin_control(ctx, id, NULL);
 *     const helve_motion *motion = helve_drag(ctx, &options);
 *     if (motion) { *value += motion->amount.x; }
 *     helve_set_color(ctx, helve_get_state_color(ctx, state, color));
 *     helve_draw_point(ctx, position, 10);
 *     return helve_end_control(ctx);
 *
 * A control may have numbered parts, such as the faces of a box. */
#ifndef HELVE_CONTROL_H
#define HELVE_CONTROL_H

#include "scope.h"

#define HELVE_NO_PART 0xFFFFFFFFU

/* Buttons are bits, so that they also make masks. A touch or a pen tip is the primary button. */
typedef uint32_t helve_buttons HELVE_FLAGS;
enum {
    HELVE_BUTTON_PRIMARY = 1,   /* drags */
    HELVE_BUTTON_SECONDARY = 2, /* context-clicks; never taken, so the host's camera keeps it */
    HELVE_BUTTON_MIDDLE = 4
};

/* One key may stand for several. The usual bindings are in brackets. */
typedef uint32_t helve_modifiers HELVE_FLAGS;
enum {
    HELVE_MODIFIER_SNAP = 1,         /* [Ctrl, or Cmd] */
    HELVE_MODIFIER_PRECISE = 2,      /* [Shift] */
    HELVE_MODIFIER_SYMMETRIC = 4,    /* [Alt] */
    HELVE_MODIFIER_PROPORTIONAL = 8, /* [Shift] */
    HELVE_MODIFIER_EXTEND = 16,      /* add to a selection [Shift or Ctrl] */
    HELVE_MODIFIER_DUPLICATE = 32    /* [Alt] */
};

typedef struct helve_control_options {
    uint32_t struct_size;
    bool no_focus;        /* it neither takes the keyboard focus nor is reached by Tab */
    bool follows_pointer; /* ask for a redraw whenever the pointer moves over it */
    bool no_drag;         /* it is only clicked, so it leaves the arrow keys to the host */
    helve_id object;      /* whose value it edits; see helve_handle_options */
} helve_control_options;

/* Pushes a scope, at part 0. Returns the control's states, and the step of a gesture that this
 * frame makes; HELVE_CHANGED is only known at the end. The id must not be zero. If two controls of
 * one view have the same id, a press on them is reported and cancelled. */
HELVE_API helve_status helve_begin_control(helve_context *ctx, helve_id id,
                                           const helve_control_options *options);

/* Pops that scope, and returns all that happened to the control. */
HELVE_API helve_status helve_end_control(helve_context *ctx);

/* Gives the shapes that follow to a part; those of HELVE_NO_PART cannot be picked.
 * Returns the control's status as far as it concerns that part. */
HELVE_API helve_status helve_set_part(helve_context *ctx, uint32_t part);

/* The open control's id, as events and hits give it; zero outside a control. */
HELVE_API helve_id helve_get_control(const helve_context *ctx);

/* The open control's status so far in this frame; zero outside a control. */
HELVE_API helve_status helve_get_status(const helve_context *ctx);

/* The open control's part that is hot, or else context-clicked or hovered; or HELVE_NO_PART. */
HELVE_API uint32_t helve_get_active_part(const helve_context *ctx);

/* Reports why the open control cannot edit its value, disables it for this frame and cancels its
 * gesture. Returns its status, which now has HELVE_REFUSED. */
HELVE_API helve_status helve_refuse(helve_context *ctx, helve_result code, const char *message);

/* `color`, or the style's disabled, highlight, active or selected colour, as the status asks. */
HELVE_API helve_color helve_get_state_color(const helve_context *ctx, helve_status status,
                                            helve_color color);

/* Makes the current part pickable by a distance that the caller has measured from the pointer to
 * `position`, in place of a shape. It needs a hover, so prefer shapes with HELVE_PICK_ONLY. */
HELVE_API void helve_add_pick_distance(helve_context *ctx, double distance_px, helve_vec3 position);

/* Gives the keyboard focus to a part, by its scoped id. A `control` of zero takes it away. */
HELVE_API void helve_set_focus(helve_context *ctx, helve_id view, helve_id control, uint32_t part);

/* A part of a control under a pointer. */
typedef struct helve_hit {
    helve_id view;
    helve_id control;
    uint32_t part;
    helve_priority priority;
    helve_cursor cursor;
    helve_layer layer;
    helve_vec2 pointer_px;
    double distance_px;
    double depth;
    helve_vec3 position_world; /* the shape's point nearest to the pointer */
} helve_hit;

/* What is hot, as it was grabbed, or else what a press would grab; or NULL.
 * It is valid until the next call that changes the context. */
HELVE_API const helve_hit *helve_get_hovered(helve_context *ctx) HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* What a mouse press at a pixel of a view that has ended would grab. */
HELVE_API bool helve_pick(helve_context *ctx, helve_id view, helve_vec2 pointer_px,
                          helve_hit *hit HELVE_OUT);

/* What the pointer of `front` would have grabbed, had that hit's control not been there. In a view
 * that is still open, it looks among the parts that are complete. */
HELVE_API bool helve_pick_behind(helve_context *ctx, const helve_hit *front,
                                 helve_hit *hit HELVE_OUT);

/* May grow. */
typedef struct helve_press {
    helve_hit hit;
    helve_modifiers modifiers;
    uint32_t click_count; /* zero for a gesture that a command started */
} helve_press;

/* What started the latest gesture or context click that has reached its control. Never NULL. */
HELVE_API const helve_press *helve_get_press(const helve_context *ctx) HELVE_LENT_BY(ctx);

/* Lists the parts that can be grabbed in a view that has ended, in the order of their drawing, each
 * with a `pointer_px` that grabs it. Returns their number, and writes at most `capacity`.
 * It is for tests and accessibility, and allocates memory. */
HELVE_API size_t helve_list_parts(helve_context *ctx, helve_id view, helve_hit *hits HELVE_OUT,
                                  size_t capacity);

#endif
