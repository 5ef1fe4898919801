/* Lets any handle edit a variable of floats. Wrap the variable where the handle wants doubles:
 *
 *     helve_radius(ctx, id, centre, helve_wrap_float(ctx, &light.range), NULL);
 *
 * The wrapper is a copy in doubles that the context owns. A handle or gizmo that is given that copy
 * writes the floats, and cancels them bit for bit. A handle's events then carry the floats. */
#ifndef HELVE_FLOATS_H
#define HELVE_FLOATS_H

#include "math.h"

/* A view may use any number of wrappers. Each lasts until a view has ended and at least this many
 * more have been made, so make them anew in each frame. */
#define HELVE_MAX_WRAPPERS 8

#define HELVE_MAX_WRAPPED_FLOATS 16

/* Wraps floats that lie one after the other as any struct of as many doubles, such as a
 * helve_box_value. Returns NULL, which handles refuse, for NULL, too many floats or no memory. */
HELVE_API void *helve_wrap_floats(helve_context *ctx, float *values HELVE_KEPT, size_t count)
    HELVE_OPTIONAL HELVE_UNTYPED HELVE_LENT_BY(ctx);

/* The floats that a wrapper stands for; NULL for any other pointer. For controls that write their
 * values without helve_drag. */
HELVE_API float *helve_unwrap_floats(const helve_context *ctx, const void *wrapper HELVE_UNTYPED)
    HELVE_OPTIONAL HELVE_UNTYPED HELVE_LENT_BY(ctx);

/* helve_wrap_floats, for the types that most handles take. */

HELVE_INLINE double *helve_wrap_float(helve_context *ctx, float *value HELVE_COUNT(1) HELVE_KEPT)
                                          HELVE_OPTIONAL HELVE_LENT_BY(ctx) {
    return (double *)helve_wrap_floats(ctx, value, 1);
}

HELVE_INLINE helve_vec2 *helve_wrap_vec2(helve_context *ctx, float *xy HELVE_KEPT HELVE_COUNT(2))
                                             HELVE_OPTIONAL HELVE_LENT_BY(ctx) {
    return (helve_vec2 *)helve_wrap_floats(ctx, xy, 2);
}

HELVE_INLINE helve_vec3 *helve_wrap_vec3(helve_context *ctx, float *xyz HELVE_KEPT HELVE_COUNT(3))
                                             HELVE_OPTIONAL HELVE_LENT_BY(ctx) {
    return (helve_vec3 *)helve_wrap_floats(ctx, xyz, 3);
}

HELVE_INLINE helve_quat *helve_wrap_quat(helve_context *ctx, float *xyzw HELVE_KEPT HELVE_COUNT(4))
                                             HELVE_OPTIONAL HELVE_LENT_BY(ctx) {
    return (helve_quat *)helve_wrap_floats(ctx, xyzw, 4);
}

#endif
