/* The scope: state that applies to the shapes and handles that follow. A view starts with the
 * identity matrix, the foreground layer, and the style's neutral colour and line width.
 * A value that is refused is reported, and leaves the scope as it was. */
#ifndef HELVE_SCOPE_H
#define HELVE_SCOPE_H

#include "draw_data.h"

/* Scopes, controls among them, nest at most this deep. */
#define HELVE_MAX_SCOPE_DEPTH 64

/* What happened to a control, as bits. */
typedef uint32_t helve_status HELVE_FLAGS;
enum {
    /* States */
    HELVE_HOVERED = 1, /* a press would grab it, or it is hot */
    HELVE_HOT = 2,     /* it holds the pointer, from the frame it began to the frame it ended */
    HELVE_FOCUSED = 4,
    HELVE_DISABLED = 8,
    /* Steps of a gesture; each is reported in one frame */
    HELVE_BEGAN = 16,      /* nothing is written yet, so this is the moment to record undo */
    HELVE_CHANGED = 32,    /* the value was written, by the drag or by cancelling it */
    HELVE_COMMITTED = 64,  /* the gesture ended and the value stays */
    HELVE_CANCELLED = 128, /* the gesture ended and the value is back at its start */
    /* With HELVE_COMMITTED: the pointer stayed within the click distance or, for a control that has
     * no drag, it was released over the part that it pressed. */
    HELVE_CLICKED = 256,
    HELVE_CONTEXT_CLICKED = 512,
    HELVE_REFUSED = 1024,  /* its value or options cannot be edited; the reason was reported */
    HELVE_SELECTED = 2048, /* the state of a visualizer's selected sub-object */
    /* A gizmo turns a target that cannot shear, under a parent that is stretched or sheared. Its
     * local rotation turns by the angle shown, and in the world the turn is only near that. */
    HELVE_APPROXIMATE = 4096,
    HELVE_ACTIVE = 8192 /* beside HELVE_SELECTED: it is the sub-object that was selected last */
};

/* What a shape is for. Only shapes inside a control can be picked. */
typedef enum helve_usage {
    HELVE_DRAW_AND_PICK = 0,
    HELVE_DRAW_ONLY = 1,
    HELVE_PICK_ONLY = 2
} helve_usage;

/* Among shapes within reach, the highest priority wins; then the least distance, then the least
 * depth. Any integer will do. The gizmo uses those from -9 to 9. */
typedef int32_t helve_priority;
enum {
    HELVE_PRIORITY_WORLD = -200,
    HELVE_PRIORITY_WIREFRAME = -100,
    HELVE_PRIORITY_FOREGROUND = 0, /* the default */
    HELVE_PRIORITY_UI = 100
};

/* The pointer's shape that a control asks of the host. */
typedef enum helve_cursor {
    HELVE_CURSOR_DEFAULT = 0,
    HELVE_CURSOR_HAND = 1,
    HELVE_CURSOR_MOVE = 2,
    HELVE_CURSOR_CROSSHAIR = 3,
    HELVE_CURSOR_ADD = 4
} helve_cursor;

/* May grow. */
typedef struct helve_scope {
    helve_mat4 matrix; /* from the scope to the world */
    helve_paint paint;
    helve_id id; /* what the ids of controls are made children of; zero leaves them as they are */
    helve_layer layer;
    helve_usage usage;
    helve_cursor cursor;
    helve_priority priority;
    float pick_radius_px;
    bool disabled;
    bool muted;
} helve_scope;

/* Saves the scope. */
HELVE_API void helve_push(helve_context *ctx);

/* Saves the scope, and makes the ids of the controls inside it children of `id`. */
HELVE_API void helve_push_id(helve_context *ctx, helve_id id);

/* Restores the saved scope. Returns the statuses of all controls inside it, combined:
 * `helve_pop(ctx) & HELVE_CHANGED` tells whether anything changed. */
HELVE_API helve_status helve_pop(helve_context *ctx);

/* The current scope; never NULL. It is valid until the next push or pop. */
HELVE_API const helve_scope *helve_get_scope(const helve_context *ctx) HELVE_LENT_BY(ctx);

/* The id that a control named `id` gets in this scope, as events and hits give it. */
HELVE_API helve_id helve_get_scoped_id(const helve_context *ctx, helve_id id);

/* Replaces the scope's matrix with an affine one; NULL is the identity. */
HELVE_API void helve_set_matrix(helve_context *ctx, const helve_mat4 *matrix HELVE_OPTIONAL);

/* Enters the space of a child whose affine transform, within this scope, is `matrix`. */
HELVE_API void helve_apply_matrix(helve_context *ctx, const helve_mat4 *matrix);

/* A linear colour; helve_color_from_srgb converts one from a colour picker. */
HELVE_API void helve_set_color(helve_context *ctx, helve_color color);

/* Lines keep this width at any distance and under any matrix. */
HELVE_API void helve_set_line_width(helve_context *ctx, double width_px);

/* Makes lines dotted, with dashes and gaps of this length; zero makes them solid. */
HELVE_API void helve_set_dash(helve_context *ctx, double dash_px);

/* Shades the triangles of solids and meshes by a light at the camera. */
HELVE_API void helve_set_lit(helve_context *ctx, bool lit);

/* Gives lines and points a thin dark edge, which sets them off from any background. It is the
 * style's `cap_edge_color` and `cap_edge_px`, and does not widen what is picked. */
HELVE_API void helve_set_edged(helve_context *ctx, bool edged);

/* Chooses what hides the shapes; see helve_layer. */
HELVE_API void helve_set_layer(helve_context *ctx, helve_layer layer);

/* How much of a shape in the world layer shows where the scene hides it, from 0 to 1. What can be
 * grabbed can be seen: at 0, a control's shapes get the style's `hidden_opacity`, unless
 * helve_settings.is_hidden keeps them from being picked there. */
HELVE_API void helve_set_hidden_opacity(helve_context *ctx, double opacity);

/* Disabled controls are drawn but not picked, and their drags are cancelled. */
HELVE_API void helve_set_disabled(helve_context *ctx, bool disabled);

/* Gestures that begin on muted controls make no events, except for context clicks. It is for code
 * that edits a copy of the host's data, and tells the host in its own way. */
HELVE_API void helve_set_muted(helve_context *ctx, bool muted);

/* Whether shapes are drawn, picked or both. */
HELVE_API void helve_set_usage(helve_context *ctx, helve_usage usage);

/* See HELVE_PRIORITY_FOREGROUND and the others. */
HELVE_API void helve_set_priority(helve_context *ctx, helve_priority priority);

/* How far from a shape a mouse still grabs it. A view starts with the style's. */
HELVE_API void helve_set_pick_radius(helve_context *ctx, double radius_px);

/* What hits on the shapes give as their `cursor`. */
HELVE_API void helve_set_cursor(helve_context *ctx, helve_cursor cursor);

/* The size of one pixel at a point, both in the scope's units; zero behind the camera. Under a
 * matrix that scales unevenly, it is by the mean scale. */
HELVE_API double helve_get_pixel_size(const helve_context *ctx, helve_vec3 point);

#endif
