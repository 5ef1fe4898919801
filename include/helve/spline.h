/* The stock visualizer of a cubic Bezier spline. The component's value is a helve_spline, and its
 * items are helve_spline_point. Its properties are "closed" and "points".
 *
 * Points, segments and tangents can be selected and transformed. A drag that starts with
 * HELVE_MODIFIER_DUPLICATE moves copies of the points. A double click on a segment inserts a point,
 * as HELVE_KEYCODE_INSERT does on the selected ones, and HELVE_KEYCODE_DELETE deletes. */
#ifndef HELVE_SPLINE_H
#define HELVE_SPLINE_H

#include "visualizer.h"

typedef enum helve_spline_mode {
    HELVE_SPLINE_LINEAR = 0, /* each tangent reaches a third of the way to its neighbour */
    HELVE_SPLINE_SMOOTH = 1, /* the two stay opposite, and keep the ratio of their lengths */
    HELVE_SPLINE_BROKEN = 2
} helve_spline_mode;

/* Segment i has the control points position[i], position[i] + out[i], position[i + 1] + in[i + 1]
 * and position[i + 1]. Each edit also brings the tangents of linear points up to date. */
typedef struct helve_spline_point {
    helve_vec3 position;
    helve_vec3 in, out;
    double time;   /* the host's, such as a key's; a new point's lies between its neighbours' */
    uint32_t mode; /* a helve_spline_mode */
    uint32_t tag;  /* the host's; zero in a new point */
} helve_spline_point;

typedef struct helve_spline {
    bool closed;
    bool fixed_closure;  /* the user cannot open or close it */
    bool straight;       /* every point is linear, whatever its mode */
    bool dashed;         /* it is drawn so */
    uint32_t min_points; /* deleting leaves at least this many; default 2 */
} helve_spline;

/* A constant, to pass to helve_visualizers_add. */
HELVE_API const helve_visualizer *helve_spline_visualizer(void) HELVE_STATIC;

/* A proxy's index is that of its point, or of the point at which its segment starts. */
typedef enum helve_spline_part {
    HELVE_SPLINE_POINT = 0,
    HELVE_SPLINE_SEGMENT = 1,
    HELVE_SPLINE_IN = 2,
    HELVE_SPLINE_OUT = 3
} helve_spline_part;

/* The types are named "point", "segment", "in" and "out". NULL for any other number. */
HELVE_API const helve_proxy_type *helve_spline_proxy_type(helve_spline_part part)
    HELVE_OPTIONAL HELVE_STATIC;

/* The menu's actions. They apply to the selection. */
typedef enum helve_spline_action {
    HELVE_SPLINE_INSERT = 1, /* mid-segment; from the menu, where it was clicked */
    HELVE_SPLINE_DELETE = 2,
    HELVE_SPLINE_MAKE_LINEAR = 3,
    HELVE_SPLINE_MAKE_SMOOTH = 4,
    HELVE_SPLINE_MAKE_BROKEN = 5,
    HELVE_SPLINE_TOGGLE_CLOSED = 6
} helve_spline_action;

/* These two are for a visit of a spline, as helve_visualizers_visit makes. They return false,
 * having changed nothing, if there is nothing that they can apply to. */
HELVE_API bool helve_spline_edit(helve_visit *visit, helve_spline_action action);

/* Inserts and selects a point at the parameter 0 < t < 1 of a segment. The shape stays. */
HELVE_API bool helve_spline_split(helve_visit *visit, size_t segment, double t);

#endif
