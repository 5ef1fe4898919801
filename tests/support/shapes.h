/* Every drawing call in one form, and ways to look at what was drawn. */
#ifndef TESTS_SUPPORT_SHAPES_H
#define TESTS_SUPPORT_SHAPES_H

#include "support/check.h"
#include "support/host.h"

typedef enum shape {
    /* These have a size that can be negative */
    SHAPE_POINT,
    SHAPE_SQUARE_POINT,
    SHAPE_DOTTED_LINE,
    SHAPE_AXES,
    SHAPE_CIRCLE,
    SHAPE_BOX,
    SHAPE_SPHERE,
    SHAPE_CYLINDER,
    SHAPE_CONE,
    SHAPE_CAPSULE,
    SHAPE_FRUSTUM,
    SHAPE_SPRITE,
    SHAPE_LABEL,
    /* These are given by points and vectors */
    SHAPE_LINE,
    SHAPE_POLYLINE,
    SHAPE_BEZIER,
    SHAPE_ARROW,
    SHAPE_GRID,
    SHAPE_ARC,
    SHAPE_RECTANGLE,
    SHAPE_POLYGON,
    SHAPE_TRIANGLES,
    SHAPE_QUADS,
    SHAPE_FLAT_SPRITE,
    SHAPE_COUNT
} shape;

/* Draws a shape at a place, about `size` large. */
void draw_shape(helve_context *ctx, shape which, helve_vec3 at, double size, helve_fill fill);

/* A host with no scene whose view is open, for a test to draw in. */
host *canvas_open(eye e);

/* Ends the view, and returns its foreground layer. */
const helve_draw_list *canvas_end(host *h);

/* How many records of all kinds a list has. */
uint32_t count_records(const helve_draw_list *list);

/* A record's position in the world. */
helve_vec3 record_world(const host *h, const float position[3]);

const helve_paint *record_paint(const host *h, uint32_t paint);

/* The foreground layer's geometry in the world, with instances expanded. */
typedef struct drawing {
    size_t line_count, triangle_count;
    helve_vec3 (*lines)[2];
    helve_vec3 (*triangles)[3];
    double length, area;
    helve_bounds bounds;
} drawing;

/* The arrays last until the next call. */
drawing expand_drawing(const host *h);

#endif
