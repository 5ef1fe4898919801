/* The transform gizmo: moves, turns and scales the host's objects. It writes only the channels
 * that a drag edits, always from their start and the drag's total, and it cancels bit for bit. */
#ifndef HELVE_GIZMO_H
#define HELVE_GIZMO_H

#include "drag.h"
#include "draw.h"
#include "euler.h"
#include "limit.h"
#include "value.h"

/* The bit of one more mode, for helve_gizmo_options.modes: the targets' box, with grips that resize
 * it. It is a call so that other programs link none of it; make it at any time, and as often as you
 * like. The box is made of the targets' `bounds`, along the gizmo's axes, or along those of a
 * single target. A box with no size shows as a grey dot. */
HELVE_API helve_modes helve_bounds_mode(helve_context *ctx);

/* Where the gizmo's axes point. They are always three unit vectors at right angles. */
typedef enum helve_space {
    HELVE_SPACE_WORLD = 0,
    HELVE_SPACE_LOCAL = 1,  /* the active target's */
    HELVE_SPACE_PARENT = 2, /* its parent's */
    HELVE_SPACE_VIEW = 3,   /* X to the right, Y up */
    HELVE_SPACE_CUSTOM = 4, /* helve_gizmo_options.basis */
    /* As local, but each of the three rings edits one of the active target's Euler angles. */
    HELVE_SPACE_GIMBAL = 5
} helve_space;

/* What the targets turn and scale about. */
typedef enum helve_pivot {
    HELVE_PIVOT_MEDIAN = 0, /* the mean of their origins */
    HELVE_PIVOT_BOUNDS = 1, /* the centre of the world box around their bounds */
    HELVE_PIVOT_ACTIVE = 2,
    HELVE_PIVOT_INDIVIDUAL = 3, /* each one's own origin; the gizmo stands at the median */
    HELVE_PIVOT_CUSTOM = 4      /* helve_gizmo_options.pivot_world */
} helve_pivot;

/* The parts of the gizmo's control. */
typedef enum helve_gizmo_handle {
    HELVE_TRANSLATE_X = 0,
    HELVE_TRANSLATE_Y = 1,
    HELVE_TRANSLATE_Z = 2,
    HELVE_TRANSLATE_YZ = 3,
    HELVE_TRANSLATE_XZ = 4,
    HELVE_TRANSLATE_XY = 5,
    HELVE_TRANSLATE_VIEW = 6,
    HELVE_ROTATE_X = 7,
    HELVE_ROTATE_Y = 8,
    HELVE_ROTATE_Z = 9,
    HELVE_ROTATE_VIEW = 10,
    HELVE_ROTATE_FREE = 11,
    HELVE_SCALE_X = 12,
    HELVE_SCALE_Y = 13,
    HELVE_SCALE_Z = 14,
    HELVE_SCALE_YZ = 15,
    HELVE_SCALE_XZ = 16,
    HELVE_SCALE_XY = 17,
    HELVE_SCALE_UNIFORM = 18,
    /* A grip of the bounds mode is this plus x + 3 * y + 9 * z, where each is -1, 0 or 1 for the
     * low side, the middle or the high side of the box. */
    HELVE_BOUNDS_GRIP = 45
} helve_gizmo_handle;

/* Without the grips. */
#define HELVE_GIZMO_HANDLE_COUNT 19

/* "translate.x", "rotate.free", "scale.xy", "bounds.+x", "bounds.-x+z" and so on; NULL for any
 * other number. */
HELVE_API const char *helve_gizmo_handle_name(uint32_t handle) HELVE_OPTIONAL HELVE_STATIC;

/* One object. Point at its local transform in the form in which you store it: any of translation,
 * rotation and scale, or an affine matrix; in doubles or, with `_f`, in floats. A channel that is
 * left out is the identity and is never edited. In an array, the first `struct_size` is the stride.
 */
typedef struct helve_target {
    uint32_t struct_size;
    /* A matrix that must stay decomposable: it is turned and scaled as if it were stored as
     * translation, rotation and scale, and gains no shear. */
    bool no_shear;
    helve_id id; /* the host's own; events carry it, and a change of it cancels a drag */

    helve_vec3 *translation;
    helve_quat *rotation;
    helve_vec3 *scale;
    helve_mat4 *matrix;
    const helve_mat4 *parent; /* the parent's transform within the scope; NULL: the identity */

    float *translation_f HELVE_COUNT(3);
    float *rotation_f HELVE_COUNT(4); /* x, y, z, w */
    float *scale_f HELVE_COUNT(3);
    float *matrix_f HELVE_COUNT(16); /* as in helve_mat4 */
    const float *parent_f HELVE_COUNT(16);

    const char *refusal; /* a sentence that says why it cannot be edited, such as a lock; or NULL */
    helve_bounds bounds; /* in its own space; default its origin alone */

    /* In place of a rotation: the angles about X, Y and Z. They follow a drag without flipping to
     * equivalent ones, and whole turns add up. */
    helve_vec3 *euler;
    float *euler_f HELVE_COUNT(3);
    helve_euler_order euler_order; /* also for the gimbal space of a rotation or a matrix */
    bool euler_in_radians;         /* default degrees */
} helve_target;

/* Changes one handle. Pass any number of these, each naming its handle. A grip of the bounds mode
 * takes no mesh and no offset. */
typedef struct helve_gizmo_override {
    uint32_t struct_size; /* the first one's is the array's stride */
    helve_gizmo_handle handle;
    bool disabled; /* neither drawn nor picked */
    bool has_color;
    helve_color color;
    /* Takes the place of the stock shape. Its unit is the handle's length, radius or side. It runs
     * along +X from the origin for arrows and scale axes, lies in YZ about the origin for rings and
     * plane squares, and is centred for the centre handles and the trackball. */
    helve_mesh mesh;
    /* Moves, turns and scales the shape within those same axes, in pixels. The drag is the same. */
    const helve_trs *offset;
    double pick_radius_px; /* default the style's */
} helve_gizmo_override;

/* Returns the id of an object's parent, or zero. Must not call helve. */
typedef helve_id helve_parent_fn(void *user, helve_id object) HELVE_NO_REENTRY;

typedef struct helve_gizmo_options {
    uint32_t struct_size;
    helve_modes modes; /* default HELVE_MODE_TRANSLATE */
    helve_space space;
    helve_pivot pivot;
    helve_quat basis; /* in the world */
    helve_vec3 pivot_world;
    helve_id active; /* the active target's id; default the last target */
    bool disabled;
    bool flip_axes;   /* point each axis toward the camera; frozen during a drag */
    bool no_feedback; /* draw no guides or readout during a drag */
    /* Bit i set: nothing moves along, turns about or scales along the gizmo's axis i. */
    uint8_t locked_translation, locked_rotation, locked_scale;
    /* It takes `position` and `scale`, of each target's local transform, `turn_deg`, of one
     * drag about each of its own axes, and `size`, of the bounds mode's box. May be NULL. */
    const helve_limits *limits;
    const helve_gizmo_override *overrides;
    size_t override_count;
    /* Lets the gizmo leave alone a target whose ancestor is a target too, so that it moves once. */
    helve_parent_fn *parent_of HELVE_NOT_KEPT;
    void *parent_user;
    /* If not zero: on a surface that the host's callback snaps to, the active target turns this
     * direction of its own to the surface's normal, and the others turn with it. */
    helve_vec3 align_to_normal;
    bool takes_focus; /* a press gives it the keyboard focus, so that the arrow keys nudge it */
    bool exact_only;  /* refuse targets for which the status would have HELVE_APPROXIMATE */
    helve_id object;  /* for the short forms: the target's id, as in helve_handle_options */
    /* For each of the gizmo's axes. Those that are positive replace the settings' steps. */
    helve_vec3 step_distance, step_deg, step_scale;
    /* The point in the world that goes to a feature; see snap.h. By default that is the pivot,
     * where a ring is held, or the side of the targets' bounds that is scaled. */
    const helve_vec3 *snap_base;
    helve_vec3 step_size; /* of the bounds mode's box; default as for distances */
    helve_bounds bounds;  /* these two are for the short forms, as in helve_target */
    helve_euler_order euler_order;
    /* Receives what this call did to the active target in the world: its transform is now this
     * after the one it had. That is the identity if it did nothing, and the way back on cancelling.
     * May be NULL. */
    helve_mat4 *delta HELVE_OUT;
} helve_gizmo_options;

/* Shows the gizmo on `count` targets and edits them. Call it in every frame, also with none.
 * It lies in the foreground layer, or in the screen layer if the scope does.
 *
 * A change of modes, space, pivot or targets cancels a drag, as does `disabled`. If the targets
 * changed, or the call is left out, the finished events ask the host to restore the start values.
 * A target has changed if its id has, or if it lies at another address and holds another value.
 *
 * If a target is refused, that is reported, nothing is written, and the status has HELVE_REFUSED.
 */
HELVE_API helve_status helve_gizmo(helve_context *ctx, helve_id id, const helve_target *targets,
                                   size_t count, const helve_gizmo_options *options);

/* Short forms for one target, whose parent is the scope. Its id is the options' `object`, or else
 * the gizmo's scoped id. */
HELVE_API helve_status helve_gizmo_trs(helve_context *ctx, helve_id id, helve_trs *trs,
                                       const helve_gizmo_options *options);
HELVE_API helve_status helve_gizmo_matrix(helve_context *ctx, helve_id id, helve_mat4 *matrix,
                                          const helve_gizmo_options *options);
HELVE_API helve_status helve_gizmo_trs_f(
    helve_context *ctx, helve_id id,
    float *translation HELVE_OPTIONAL HELVE_COUNT(3),
        float *rotation HELVE_OPTIONAL HELVE_COUNT(4), float *scale HELVE_OPTIONAL HELVE_COUNT(3), const helve_gizmo_options *options);
HELVE_API helve_status
helve_gizmo_matrix_f(helve_context *ctx, helve_id id,
                     float *matrix HELVE_COUNT(16), const helve_gizmo_options *options);

/* One mode of the gizmo on one variable, which may be a wrapper from floats.h. The other arguments
 * place it, and its mode takes the place of `modes`. Events carry a helve_trs, as for any target.
 */
HELVE_API helve_status helve_gizmo_position(helve_context *ctx, helve_id id, helve_quat rotation,
                                            helve_vec3 *position,
                                            const helve_gizmo_options *options);
HELVE_API helve_status helve_gizmo_rotation(helve_context *ctx, helve_id id, helve_vec3 position,
                                            helve_quat *rotation,
                                            const helve_gizmo_options *options);
HELVE_API helve_status helve_gizmo_scale(helve_context *ctx, helve_id id, helve_vec3 position,
                                         helve_quat rotation, helve_vec3 *scale,
                                         const helve_gizmo_options *options);

/* Whether the gizmo would accept a target. If not, `message`, unless NULL, receives a sentence:
 * a static one, or the target's own refusal. */
HELVE_API helve_result helve_check_target(const helve_target *target,
                                          const char **message HELVE_LENT_BY(target));

/* As helve_store, for a gizmo's value and a target in any form. It writes the channels that the
 * edited target had, and fails unless this one has them too. */
HELVE_API helve_result helve_store_target(helve_context *ctx, const helve_value *value,
                                          const helve_target *target);

/* Starts a drag of a handle without touching it, from a pointer position, as HELVE_INPUT_START
 * does, and follows the mouse or pen that was fed last. The handle need not be among those shown,
 * but a grip needs the bounds mode. `gizmo` is the gizmo's scoped id. */
HELVE_API bool helve_start_gizmo_drag(helve_context *ctx, helve_id view, helve_id gizmo,
                                      helve_gizmo_handle handle, helve_vec2 pointer_px);

/* Extending the gizmo */

/* Tools of this topic run in every call of a gizmo that has targets, in the world's space and the
 * foreground layer, with a helve_gizmo_pose as the subject. */
#define HELVE_TOPIC_GIZMO 1

/* May grow. */
typedef struct helve_gizmo_pose {
    helve_id id;
    helve_status status; /* the gizmo's own, in this frame */
    helve_modes modes;
    helve_vec3 pivot_world;
    helve_vec3 axes[3];   /* unit vectors in the world */
    helve_vec3 sight;     /* the unit direction in which the camera sees the pivot */
    helve_vec3 signs;     /* -1 where an axis is drawn flipped, and otherwise 1 */
    helve_vec3 opacities; /* of each arrow: 0 where it has faded out, is locked or is not shown */
    double pixel_size;    /* in the world at the pivot; zero behind the camera */
    double arrow_tip_px;  /* how far the arrows reach */
    helve_mat4 scope;     /* what the targets' parents are relative to */
    const helve_target *targets; /* the host's array, with its own stride */
    size_t target_count;
    const helve_gizmo_options *options; /* never NULL */
    helve_modes channels;               /* those that a drag may write */
    helve_vec3 gimbal_axes[3];          /* these two only in gimbal space: the rings' unit axes */
    helve_euler_order gimbal_order;
} helve_gizmo_pose HELVE_BY_ADDRESS;

/* Inside a control of a gizmo's tool, in place of helve_drag: applies a drag to the gizmo's
 * targets, with the gizmo's own events, limits and cancelling. `drag` is in the world and has no
 * `value`. A scale constraint scales along those of the gizmo's axes that `locked_axes` leaves
 * free. Returns the pivot as it stands after the drag. */
HELVE_API helve_vec3 helve_drag_targets(helve_context *ctx, const helve_gizmo_pose *pose,
                                        const helve_drag_options *drag);

#endif
