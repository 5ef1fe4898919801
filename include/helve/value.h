/* A value as an event carries it, and the one way to put it back: into a variable whose size you
 * give. Each of these checks that the two fit, and otherwise reports why and writes nothing. */
#ifndef HELVE_VALUE_H
#define HELVE_VALUE_H

#include "base.h"

/* The gizmo's modes, and the channels of a transform that they edit. They are bits, and the gizmo
 * can show any of them at once. */
typedef uint32_t helve_modes HELVE_FLAGS;
enum {
    HELVE_MODE_TRANSLATE = 1,
    HELVE_MODE_ROTATE = 2,
    HELVE_MODE_SCALE = 4,
    HELVE_MODE_ALL = 7
};

typedef enum helve_value_type {
    HELVE_VALUE_NONE = 0,
    HELVE_VALUE_BYTES = 1,  /* of a type of the host's own */
    HELVE_VALUE_NUMBER = 2, /* a double */
    HELVE_VALUE_VEC2 = 3,
    HELVE_VALUE_VEC3 = 4,
    HELVE_VALUE_QUAT = 5,
    HELVE_VALUE_TRS = 6, /* these two are a gizmo's target, in doubles however it is stored */
    HELVE_VALUE_MAT4 = 7,
    HELVE_VALUE_ARC = 8, /* helve_arc_value, and so on */
    HELVE_VALUE_CONE = 9,
    HELVE_VALUE_BOX = 10,
    HELVE_VALUE_SPHERE = 11,
    HELVE_VALUE_CAPSULE = 12,
    HELVE_VALUE_RECTANGLE = 13,
    HELVE_VALUE_JOINT = 14,
    HELVE_VALUE_KEYS = 15,      /* opaque; see helve_store_keys */
    HELVE_VALUE_COMPONENT = 16, /* opaque; see helve_visualizers_store */
    HELVE_VALUE_EULER_TRS = 17, /* a gizmo's target that has Euler angles, in doubles */
    HELVE_VALUE_RULER = 18,
    HELVE_VALUE_PROTRACTOR = 19
} helve_value_type;

/* To keep one, copy the struct and the bytes, aligned as by malloc. */
typedef struct helve_value {
    helve_id target;  /* whose it is, as in the event */
    helve_id control; /* what edited it */
    helve_value_type type;
    helve_modes channels; /* of a transform: those that the host stores */
    bool in_floats;       /* the bytes are a float for each of the type's doubles */
    const void *bytes;
    size_t size;
} helve_value;

/* For one variable, as it was given to a handle or to a short form of the gizmo. `size` is its
 * sizeof, which tells floats from doubles. For other values see helve_store_target in gizmo.h,
 * helve_store_keys in curve.h and helve_visualizers_store in visualizer_host.h. */
HELVE_API helve_result helve_store(helve_context *ctx, const helve_value *value,
                                   void *variable HELVE_OUT, size_t size);

#endif
