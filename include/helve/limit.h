/* Limits on what a drag may write. The gizmo and every handle take them in the same way:
 *
 *     const helve_limits limits = {.radius = helve_between(0.25, 2)};
 *     helve_radius(ctx, id, centre, &radius, &(helve_handle_options){.limits = &limits});
 *
 * Each call says which of them it takes, and reports any other. A value that starts outside its
 * limit can stay there, but gets no farther outside. A limit wins over a snap step. */
#ifndef HELVE_LIMIT_H
#define HELVE_LIMIT_H

#include "math.h"

/* Which ends of a limit are set, as bits. */
typedef uint32_t helve_ends HELVE_FLAGS;
enum {
    HELVE_END_LOW = 1,
    HELVE_END_HIGH = 2,
    HELVE_END_BOTH = 3
};

/* Make one with the functions below; zeroed, it limits nothing. It is refused if `low` is above
 * `high`, or if an end that is not set has a number. */
typedef struct helve_limit {
    helve_ends ends;
    double low, high;
} helve_limit;

/* With two equal numbers, it holds a value there. */
HELVE_API helve_limit helve_between(double low, double high);
HELVE_API helve_limit helve_at_least(double low);
HELVE_API helve_limit helve_at_most(double high);

typedef struct helve_axis_limits {
    helve_limit x, y, z;
} helve_axis_limits;

typedef struct helve_limits {
    uint32_t struct_size;
    helve_axis_limits position;
    helve_axis_limits size;
    helve_axis_limits scale;    /* of the magnitudes */
    helve_axis_limits turn_deg; /* about each axis */
    helve_limit distance;
    helve_limit radius;
    helve_limit height;
    helve_limit range;
    helve_limit angle_deg;
    helve_limit inner_deg;
    helve_limit outer_deg;
    helve_limit magnitude;
    helve_limit time;
    helve_limit value;
} helve_limits;

/* For writing a handle: the fields above as numbers. Add 1 or 2 to the first four for y or z. */
typedef int helve_limit_index;
enum {
    HELVE_LIMIT_POSITION = 0,
    HELVE_LIMIT_SIZE = 3,
    HELVE_LIMIT_SCALE = 6,
    HELVE_LIMIT_TURN = 9,
    HELVE_LIMIT_DISTANCE = 12,
    HELVE_LIMIT_RADIUS = 13,
    HELVE_LIMIT_HEIGHT = 14,
    HELVE_LIMIT_RANGE = 15,
    HELVE_LIMIT_ANGLE = 16,
    HELVE_LIMIT_INNER = 17,
    HELVE_LIMIT_OUTER = 18,
    HELVE_LIMIT_MAGNITUDE = 19,
    HELVE_LIMIT_TIME = 20,
    HELVE_LIMIT_VALUE = 21
};

#define HELVE_LIMIT_COUNT 22

/* Either end may be infinite. */
typedef struct helve_range {
    double low, high;
} helve_range;

/* What one of the limits allows. `limits` may be NULL. */
HELVE_API helve_range helve_limits_get_range(const helve_limits *limits HELVE_OPTIONAL,
                                             helve_limit_index limit);

#endif
