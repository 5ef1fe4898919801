/* Handles: one call a frame shows a value of the host's and lets the user edit it.
 *
 *     helve_radius(ctx, helve_id_of("range"), light.position, &light.range, NULL);
 *
 * Every call takes the context, an id, where the handle is, the value and the options, and returns
 * what happened to it. All is in the scope's space and colour. Events carry the value as it was
 * given. For variables of floats see floats.h; for position, rotation and scale see gizmo.h.
 * To write a handle of your own see handle_kit.h.
 *
 * The user reads and types the travel of a point, the turn of a rotation and the factor of a scale,
 * as with the gizmo. For a distance, radius, size or angle it is the number itself.
 *
 * A handle refuses a value that is missing, not finite or negative where it is a size, a direction
 * of length zero, and a singular scope: it reports why, draws nothing and returns HELVE_REFUSED.
 * An option that a handle has no use for is reported. */
#ifndef HELVE_HANDLES_H
#define HELVE_HANDLES_H

#include "caps.h"
#include "drag.h"
#include "floats.h"
#include "limit.h"

/* The options of every handle. */
typedef struct helve_handle_options {
    uint32_t struct_size;

    helve_cap cap;       /* default the handle's own */
    double size_px;      /* of the cap; default the style's */
    double length_px;    /* of a shaft or a ring's radius, where the value does not decide it */
    helve_quat rotation; /* of the cap, where the handle has no direction */

    const helve_limits *limits; /* each handle names those that it takes; may be NULL */
    uint32_t locked_axes;       /* bit i set: nothing moves or grows along the handle's axis i */
    uint32_t hidden_parts;      /* bit i set: part i has no cap and cannot be grabbed */
    bool symmetric;             /* as if HELVE_MODIFIER_SYMMETRIC were held, so a centre stays */

    bool no_snap;
    bool no_precision;
    bool no_typing;
    bool no_focus;
    bool no_feedback; /* draw no guides or readout during a drag */

    /* If not zero, distances and factors, or angles, always snap by this and not as the settings
     * say. A number that the handle shows snaps to multiples; a travel counts from the press. */
    double step, step_deg;

    /* Whose value it is, for a host that shows one handle on whatever is selected. A change of it
     * cancels a drag, and events carry it as their target. Without it, helve tells objects apart by
     * the variable's address, which fails if they are all copied through one temporary. */
    helve_id object;

    /* The handle's name in the readout; read when a drag begins. It replaces that of a single
     * number, "Range 2 m", and goes before that of any other part, "Sight: Radius 2 m". */
    const char *label;

    /* In place of `size_px`: the cap's width in the world, so that it shrinks with distance. */
    double size_world;
} helve_handle_options;

/* A cap to click: `helve_button(...) & HELVE_CLICKED`. */
HELVE_API helve_status helve_button(helve_context *ctx, helve_id id, helve_vec3 position,
                                    const helve_handle_options *options);

/* Moving a point. Directions may have any length. */

/* Along a line. Limit: `distance`, the position's coordinate along `direction`. */
HELVE_API helve_status helve_slider(helve_context *ctx, helve_id id, helve_vec3 direction,
                                    helve_vec3 *position, const helve_handle_options *options);

/* A number, shown as a cap at that distance from `origin`. Limit: `distance`. */
HELVE_API helve_status helve_distance_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                             helve_vec3 direction, double *distance,
                                             const helve_handle_options *options);

/* A whole number that is not negative, shown as a cap at origin + count * stride. What is dragged,
 * typed or nudged is whole, and so are the step and the limits, by rounding. Limit: `value`. */
HELVE_API helve_status helve_count_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                          helve_vec3 stride, double *count,
                                          const helve_handle_options *options);

/* In a plane. Limits: `position.x` and `position.y`, its coordinates along the two axes. */
HELVE_API helve_status helve_plane_slider(helve_context *ctx, helve_id id, helve_vec3 axis_x,
                                          helve_vec3 axis_y, helve_vec3 *position,
                                          const helve_handle_options *options);

/* Parallel to the screen. Limits: `position`. */
HELVE_API helve_status helve_free_move(helve_context *ctx, helve_id id, helve_vec3 *position,
                                       const helve_handle_options *options);

/* The 2D point that lies at origin + x * axis_x + y * axis_y. Steps, and the limits `position.x`
 * and `position.y`, are in its own units. It stays where it is while the pointer's ray misses the
 * plane. */
HELVE_API helve_status helve_move_2d(helve_context *ctx, helve_id id, helve_vec3 origin,
                                     helve_vec3 axis_x, helve_vec3 axis_y, helve_vec2 *point,
                                     const helve_handle_options *options);

/* Turning. The turn is in the scope's space, after the rotation that is there. */

/* A ring about `axis`. Limit: `angle_deg`, of one drag. */
HELVE_API helve_status helve_disc(helve_context *ctx, helve_id id, helve_vec3 centre,
                                  helve_vec3 axis, helve_quat *rotation,
                                  const helve_handle_options *options);

/* A trackball. Limit: `angle_deg`, of one drag. */
HELVE_API helve_status helve_free_rotate(helve_context *ctx, helve_id id, helve_vec3 centre,
                                         helve_quat *rotation, const helve_handle_options *options);

/* An angle about `normal` from the direction `from`, shown as a needle and grabbed anywhere on its
 * ring. Whole turns add up. Limit: `angle_deg`. */
HELVE_API helve_status helve_dial(helve_context *ctx, helve_id id, helve_vec3 centre,
                                  helve_vec3 normal, helve_vec3 from, double *angle_deg,
                                  const helve_handle_options *options);

/* An arrow whose tip is dragged over a ball; HELVE_MODIFIER_SYMMETRIC takes it to the other half.
 * The vector keeps its length. The user reads and types its three coordinates, `step_deg` and the
 * settings' angle step snap its latitude and longitude about Y, and it aims at a feature. */
HELVE_API helve_status helve_direction(helve_context *ctx, helve_id id, helve_vec3 origin,
                                       helve_vec3 *direction, const helve_handle_options *options);

/* Scaling. These multiply a number as the gizmo does: a drag keeps its sign, stops at the
 * settings' minimum scale, and grows it from that if it is zero. A typed factor may be negative or
 * zero. Limit: `magnitude`. */

/* A shaft along `direction`. */
HELVE_API helve_status helve_scale_slider(helve_context *ctx, helve_id id, helve_vec3 origin,
                                          helve_vec3 direction, double *scale,
                                          const helve_handle_options *options);

/* A cap; up and right are larger. */
HELVE_API helve_status helve_scale_value(helve_context *ctx, helve_id id, helve_vec3 position,
                                         double *scale, const helve_handle_options *options);

/* Shapes */

/* A sphere, grabbed anywhere on its three circles or its silhouette. With one axis locked it is the
 * circle about that axis. Limit: `radius`. */
HELVE_API helve_status helve_radius(helve_context *ctx, helve_id id, helve_vec3 centre,
                                    double *radius, const helve_handle_options *options);

typedef struct helve_arc_value {
    double angle_deg; /* of either sign, and of any number of turns */
    double radius;
} helve_arc_value;

typedef enum helve_arc_part {
    HELVE_ARC_ANGLE = 0,
    HELVE_ARC_RADIUS = 1, /* grabbed anywhere on the arc */
    HELVE_ARC_MIRROR = 2  /* the other edge of a symmetric arc; hidden with the angle */
} helve_arc_part;

/* A sector that starts in the direction `from` and turns about `normal`. With the `symmetric`
 * option `from` is its middle, and either edge opens it, from 0 to 360 degrees. Limits: `angle_deg`
 * and `radius`. */
HELVE_API helve_status helve_arc(helve_context *ctx, helve_id id, helve_vec3 centre,
                                 helve_vec3 normal, helve_vec3 from, helve_arc_value *arc,
                                 const helve_handle_options *options);

/* Angles are from the axis. Drags keep 0 <= inner_deg <= outer_deg <= 90. */
typedef struct helve_cone_value {
    double inner_deg, outer_deg;
    double range;
} helve_cone_value;

typedef enum helve_cone_part {
    HELVE_CONE_INNER = 0, /* the two angles are grabbed anywhere on their rims */
    HELVE_CONE_OUTER = 1,
    HELVE_CONE_RANGE = 2
} helve_cone_part;

/* A spot light's cone. Its rims lie at `range` from the apex, so it stays that small at any angle.
 * Limits: `inner_deg`, `outer_deg` and `range`. */
HELVE_API helve_status helve_cone(helve_context *ctx, helve_id id, helve_vec3 apex,
                                  helve_vec3 direction, helve_cone_value *cone,
                                  const helve_handle_options *options);

/* Bounds lie along the scope's axes. A face moves while its opposite stays, and stops there.
 * Under HELVE_MODIFIER_SYMMETRIC the opposite moves too. Under HELVE_MODIFIER_PROPORTIONAL the
 * shape keeps its proportions; one key usually stands for both, so precision then does not apply.
 */
typedef enum helve_face {
    HELVE_FACE_POSITIVE_X = 0,
    HELVE_FACE_NEGATIVE_X = 1,
    HELVE_FACE_POSITIVE_Y = 2,
    HELVE_FACE_NEGATIVE_Y = 3,
    HELVE_FACE_POSITIVE_Z = 4,
    HELVE_FACE_NEGATIVE_Z = 5
} helve_face;

typedef struct helve_box_value {
    helve_vec3 centre;
    helve_vec3 size; /* from face to face */
} helve_box_value;

/* Limits: `size`. */
HELVE_API helve_status helve_box_bounds(helve_context *ctx, helve_id id, helve_box_value *box,
                                        const helve_handle_options *options);

typedef struct helve_sphere_value {
    helve_vec3 centre;
    double radius;
} helve_sphere_value;

/* Limit: `radius`. */
HELVE_API helve_status helve_sphere_bounds(helve_context *ctx, helve_id id,
                                           helve_sphere_value *sphere,
                                           const helve_handle_options *options);

typedef struct helve_capsule_value {
    helve_vec3 centre;
    double radius;
    double height; /* along Y, from tip to tip; drags keep it at least twice the radius */
} helve_capsule_value;

/* Limits: `radius` and `height`. */
HELVE_API helve_status helve_capsule_bounds(helve_context *ctx, helve_id id,
                                            helve_capsule_value *capsule,
                                            const helve_handle_options *options);

typedef struct helve_rectangle_value {
    helve_vec2 centre;
    helve_vec2 size;
} helve_rectangle_value;

/* Right is +X and top is +Y. */
typedef enum helve_rectangle_part {
    HELVE_RECTANGLE_RIGHT = 0, /* sides are grabbed anywhere along them */
    HELVE_RECTANGLE_LEFT = 1,
    HELVE_RECTANGLE_TOP = 2,
    HELVE_RECTANGLE_BOTTOM = 3,
    HELVE_RECTANGLE_TOP_RIGHT = 4,
    HELVE_RECTANGLE_TOP_LEFT = 5,
    HELVE_RECTANGLE_BOTTOM_RIGHT = 6,
    HELVE_RECTANGLE_BOTTOM_LEFT = 7,
    HELVE_RECTANGLE_INSIDE = 8 /* moves it */
} helve_rectangle_part;

/* Bounds in the scope's XY plane. Limits: `size.x` and `size.y`. */
HELVE_API helve_status helve_rectangle(helve_context *ctx, helve_id id,
                                       helve_rectangle_value *rectangle,
                                       const helve_handle_options *options);

/* Angles about X count from Y, those about Y from Z, and those about Z from X.
 * Drags keep -180 <= min_deg <= max_deg <= 180. */
typedef struct helve_joint_value {
    helve_vec3 min_deg, max_deg;
} helve_joint_value;

typedef enum helve_joint_motion {
    HELVE_JOINT_LIMITED = 0, /* a sector, with a cap at each end */
    HELVE_JOINT_FREE = 1,    /* a full circle */
    HELVE_JOINT_LOCKED = 2   /* a line */
} helve_joint_motion;

typedef enum helve_joint_part {
    HELVE_JOINT_MAX_X = 0,
    HELVE_JOINT_MIN_X = 1,
    HELVE_JOINT_MAX_Y = 2,
    HELVE_JOINT_MIN_Y = 3,
    HELVE_JOINT_MAX_Z = 4,
    HELVE_JOINT_MIN_Z = 5
} helve_joint_part;

/* A joint's angular limits about the scope's axes, in the style's axis colours. `motions` may be
 * NULL: all three are limited. Limits: `turn_deg`, on both ends of each axis. */
HELVE_API helve_status
helve_joint_limits(helve_context *ctx, helve_id id, helve_vec3 centre,
                   const helve_joint_motion *motions HELVE_OPTIONAL HELVE_COUNT(3), helve_joint_value *joint, const helve_handle_options *options);

#endif
