/* Caps: the small shapes by which handles are grabbed. What a cap draws is what can be picked.
 * They keep their size on the screen and their proportions, whatever the scope's matrix. For a size
 * in the world see helve_handle_options.size_world. */
#ifndef HELVE_CAPS_H
#define HELVE_CAPS_H

#include "control.h"
#include "draw.h"

/* What a cap is asked to draw. A cap runs in a scope of its own, in the world's space, whose colour
 * is already the highlight or the disabled colour where the status calls for it. May grow. */
typedef struct helve_cap_args {
    helve_id control;
    uint32_t part;
    helve_status status; /* of this part: HELVE_HOVERED, HELVE_HOT and so on */
    helve_vec3 position;
    helve_quat rotation; /* turns +X to the handle's direction, or to its plane's normal */
    double size;         /* the cap's width in the world */
    double size_px;
    helve_mat4 matrix; /* position, rotation and size in one: set it to draw a cap of width 1 */
} helve_cap_args;

typedef void helve_cap_fn(helve_context *ctx, void *user, const helve_cap_args *args);

typedef struct helve_cap {
    helve_cap_fn *draw HELVE_NOT_KEPT;
    void *user;
} helve_cap;

/* The stock caps. Write `helve_cap cap = {helve_cube_cap, NULL}`. */

/* These two face the camera. */
HELVE_API void helve_dot_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_square_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* These two are outlined, and lie across the handle's direction. */
HELVE_API void helve_rectangle_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_circle_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* Lit solids about the position, picked by their true outlines. */
HELVE_API void helve_sphere_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_cube_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_cone_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_cylinder_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* Starts at the position, and is six times as long as the cap's size. */
HELVE_API void helve_arrow_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* `user` points to a helve_texture, which the scope's colour tints. The first faces the camera; the
 * second lies across the handle's direction, with the cap's +Y to the right and +Z up. */
HELVE_API void helve_sprite_cap(helve_context *ctx, void *user, const helve_cap_args *args);
HELVE_API void helve_flat_sprite_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* `user` points to a helve_mesh, whose unit is the cap's size. */
HELVE_API void helve_mesh_cap(helve_context *ctx, void *user, const helve_cap_args *args);

/* Inside a control: draws a cap as one of its parts, in the scope's colour or that of the part's
 * state, with a ring around it while it has the keyboard focus. Position and rotation are in the
 * scope's space. A cap with no function is a dot, a rotation of all zeros faces the camera, and a
 * size of zero is the style's. */
HELVE_API void helve_draw_cap(helve_context *ctx, uint32_t part, helve_cap cap, helve_vec3 position,
                              helve_quat rotation, double size_px);

#endif
