/* Many shapes in one call. The result is that of the calls in draw.h, one for each shape, but it
 * is several times faster to submit and to pick. */
#ifndef HELVE_BATCH_H
#define HELVE_BATCH_H

#include "draw.h"

/* Dots of one size. If one is not finite, that is reported and all are left out. */
HELVE_API void helve_draw_points(helve_context *ctx, const helve_vec3 *positions, size_t count,
                                 double diameter_px);

/* As helve_draw_points, but each is a part of the open control: the first is the current part,
 * and the others are numbered on from it. */
HELVE_API void helve_draw_point_parts(helve_context *ctx, const helve_vec3 *positions, size_t count,
                                      double diameter_px);

/* `count` separate lines, from ends[0] to ends[1], from ends[2] to ends[3], and so on. */
HELVE_API void helve_draw_lines(helve_context *ctx,
                                const helve_vec3 *ends HELVE_COUNT(2 * count), size_t count);

/* Each form is given in the axes of its shape. The round ones have a radius of 1 about Z. */
typedef enum helve_form {
    HELVE_FORM_SQUARE = 0, /* from -1 to 1 in X and Y */
    HELVE_FORM_BOX = 1,    /* from -1 to 1 */
    HELVE_FORM_CIRCLE = 2,
    HELVE_FORM_HALF_CIRCLE = 3, /* from +X through +Y; its wire is only the arc */
    HELVE_FORM_SPHERE = 4,
    HELVE_FORM_CYLINDER = 5, /* from 0 to 1 in Z */
    HELVE_FORM_CONE = 6,     /* from its base at 0 to its apex at 1 in Z */
    HELVE_FORM_TUBE = 7,     /* a cylinder with open ends */
    HELVE_FORM_DOME = 8,     /* the half of a sphere toward +Z; its wire has no rim */
    HELVE_FORM_TRIANGLE = 9, /* the origin, and 1 in X and in Y */
    HELVE_FORM_LINE = 10,    /* from 0 to 1 in Z; it has no fill */
    HELVE_FORM_MESH = 11     /* helve_shape.mesh; it has no fill */
} helve_form;

/* A shape with its own look and part. Its layout is fixed. The scope still gives the matrix, the
 * layer, the control and the cursor. */
typedef struct helve_shape {
    helve_vec3 origin;
    helve_vec3 axes[3]; /* where the form's X, Y and Z point, with their lengths */
    helve_paint paint;
    helve_mesh mesh;
    helve_form form;
    helve_fill fill;
    helve_usage usage; /* narrows the scope's */
    uint32_t part;
    int32_t extra_priority;     /* added to the scope's */
    float extra_pick_radius_px; /* likewise; the sum is at least zero */
} helve_shape;

/* Picking passes over all of them at once when the pointer is outside the box that holds them, so
 * put shapes that lie together into one call. A shape that is refused leaves the others. */
HELVE_API void helve_draw_shapes(helve_context *ctx, const helve_shape *shapes, size_t count);

#endif
