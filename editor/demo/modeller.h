/* Builds flat-shaded meshes out of boxes, turned solids and extrusions. */
#ifndef EDITOR_DEMO_MODELLER_H
#define EDITOR_DEMO_MODELLER_H

#include "demo/palette.h"

/* Zeroed, it is an empty mesh. */
typedef struct model {
    GArray *corners[PAINT_COUNT]; /* helve_vec3, three to a triangle; NULL for none */
} model;

void model_box(model *mesh, paint color, helve_vec3 centre, helve_vec3 size);

/* A convex outline in X and Y, counterclockwise, drawn out to `depth` along Z about `centre`. */
void model_prism(model *mesh, paint color, helve_vec3 centre, const helve_vec2 *outline, int count,
                 double depth);

/* `color` is that of the band from this ring to the next. */
typedef struct ring {
    double radius, y;
    paint color;
} ring;

typedef struct lathe {
    helve_vec3 base;
    int sides;
    double wobble;    /* the part of its radius by which a corner may stray */
    double ripple;    /* how far a corner of an inner ring may stray up or down */
    double narrowing; /* the part by which it is squeezed along Z */
    bool striped;     /* every other side of a coral band is chalk */
} lathe;

/* Turns a profile about Y. The profile runs from the bottom, around the outside, to the top. */
void model_lathe(model *mesh, lathe form, const ring *rings, int count);

/* Adds the mesh to the file, returns its index, and leaves the model empty. */
int model_write(model *mesh, glb_writer *writer, const char *name);

#endif
