/* Every stock handle behind one call, for tests of what holds for them all. */
#ifndef TESTS_SUPPORT_ANY_HANDLE_H
#define TESTS_SUPPORT_ANY_HANDLE_H

#include <helve/helve.h>

#define ANY_HANDLE 1 /* its id */
#define ANY_CAPACITY 6

typedef struct any_keys {
    size_t count;
    helve_key keys[ANY_CAPACITY];
} any_keys;

/* Room for the value of any handle. */
typedef union any_value {
    double number;
    helve_vec2 point_2d;
    helve_vec3 point;
    helve_quat turn;
    helve_arc_value arc;
    helve_cone_value cone;
    helve_box_value box;
    helve_sphere_value sphere;
    helve_capsule_value capsule;
    helve_rectangle_value rectangle;
    helve_joint_value joint;
    helve_ruler_value ruler;
    helve_protractor_value protractor;
    any_keys curve;
} any_value;

typedef enum any_kind {
    SLIDER,
    DISTANCE,
    PLANE,
    FREE_MOVE,
    MOVE_2D,
    DISC,
    FREE_ROTATE,
    SCALE_SLIDER,
    SCALE_VALUE,
    RADIUS,
    ARC,
    CONE,
    BOX,
    SPHERE,
    CAPSULE,
    RECTANGLE,
    JOINT,
    DIAL,
    DIRECTION,
    COUNT,
    RULER,
    PROTRACTOR,
    KEYFRAME,
    CURVE,
    KIND_COUNT
} any_kind;

/* Values at the edge of what each accepts, and limits that each takes. */
extern const any_value any_starts[KIND_COUNT];
extern const helve_limits any_limits[KIND_COUNT];

/* `value` is the kind's member of an any_value. `axis` must not lie along X. */
helve_status any_handle(helve_context *ctx, any_kind kind, helve_vec3 at, helve_vec3 axis,
                        void *value, const helve_handle_options *options);

/* Of that member. */
size_t any_size(any_kind kind);

/* Puts an event's value back, as the manual says. */
helve_result any_store(helve_context *ctx, any_kind kind, const helve_value *stored,
                       any_value *value);

/* But for the keys past the last. */
bool any_is_same(any_kind kind, const any_value *a, const any_value *b);

#endif
