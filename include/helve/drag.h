/* The drag solver: turns a gesture on a control into a total displacement since the press.
 * Snapping, limits, precision, typed values, nudging, cancelling and events come with it. */
#ifndef HELVE_DRAG_H
#define HELVE_DRAG_H

#include "control.h"

typedef enum helve_constraint {
    HELVE_CONSTRAINT_LINE = 0,         /* along axes[0] */
    HELVE_CONSTRAINT_PLANE = 1,        /* along axes[0] and axes[1] */
    HELVE_CONSTRAINT_SCREEN = 2,       /* parallel to the screen, measured along all three axes */
    HELVE_CONSTRAINT_RING = 3,         /* about axes[0] */
    HELVE_CONSTRAINT_TRACKBALL = 4,    /* about any axis */
    HELVE_CONSTRAINT_SCALE = 5,        /* a factor that grows along axes[0] */
    HELVE_CONSTRAINT_UNIFORM_SCALE = 6 /* a factor that grows upward and to the right */
} helve_constraint;

/* What a point has snapped to; see snap.h. Of two kinds within reach, the earlier wins. */
typedef enum helve_snap_kind {
    HELVE_SNAP_NONE = 0,
    HELVE_SNAP_END_POINT = 1, /* also a point or a corner */
    HELVE_SNAP_MIDPOINT = 2,
    HELVE_SNAP_CENTRE = 3, /* of a circle or a face */
    HELVE_SNAP_INTERSECTION = 4,
    HELVE_SNAP_PERPENDICULAR = 5, /* the foot, on an edge or face, of where the drag began */
    HELVE_SNAP_ON_EDGE = 6,       /* of a segment or a circle */
    HELVE_SNAP_ON_AXIS = 7,       /* a line through a reference point */
    HELVE_SNAP_ON_FACE = 8
} helve_snap_kind;

/* Positions and directions are in the scope's space. */
typedef struct helve_drag_options {
    uint32_t struct_size;

    /* Read when the gesture begins */
    helve_constraint constraint;
    helve_vec3 origin;  /* where the handle is; the centre of a ring */
    helve_vec3 axes[3]; /* of any length; those left zero are filled in at right angles */
    double radius_px;   /* of a ring or trackball; default the style's ring radius */

    /* Read in every frame */
    void *value; /* the host's variable, which must be the same size throughout; may be NULL */
    size_t value_size;
    uint32_t locked_axes; /* bit i set: no movement along axes[i] */
    bool limited; /* keep helve_motion.amount between `min` and `max`; of a factor, its magnitude */
    bool has_step; /* `step` decides the snapping alone; zero then turns it off */
    bool no_precision;
    bool no_typing;
    helve_vec3 min, max;
    double step;
    bool stops_at_horizon; /* of a plane: nothing moves while the pointer's ray misses it */
    bool unitless;         /* its distances are no lengths, so typed ones take no unit */
    /* Where locks or limits stop the first movement, the press stays here. By default it goes to
     * another part that lies in the same place. */
    bool keeps_press;
    /* Of a line that runs out from the scope's origin: it edits a radius, whose sphere reaches a
     * feature; or, if axes[1] is set, whose circle about that axis does. Of a ring: its spoke is
     * the side of a cone about axes[1], and that cone reaches a feature. */
    bool radial;

    /* Read when the gesture begins. Of a ring that has a cap: the direction from the origin to it,
     * which tells the near side of an edge-on ring from the far one. */
    helve_vec3 spoke;

    /* Read in every frame. Where a distance or an angle edits a number such as a radius: unless the
     * gain is zero, the user reads, types and snaps reading_start + reading_gain * amount. */
    helve_vec3 reading_start;
    double reading_gain;
    /* Those that are positive replace the settings' step along that axis; x is also for an angle or
     * a factor. */
    helve_vec3 steps;

    /* Read when the gesture begins; see snap.h. The point that goes to a feature: by default the
     * origin, or where a ring is held. A scale snaps to features only if it has one. */
    const helve_vec3 *snap_base;
    const helve_bounds *box_world; /* of what moves; without it there are no guides */

    /* Read when the gesture begins. What the readout calls the drag, such as "X" or "Radius"; up to
     * 63 bytes of UTF-8 are copied. "Width, Height" names each axis of a plane. May be NULL. */
    const char *label;
} helve_drag_options;

/* The whole of a drag so far, in the space that the scope had at the press. May grow. */
typedef struct helve_motion {
    helve_constraint constraint;
    helve_vec3 origin;
    helve_vec3 axes[3]; /* of unit length */
    /* Distances along the axes; or, in x, the angle in degrees or the factor. */
    helve_vec3 amount;
    helve_vec3 offset;   /* the translation, or zero */
    helve_vec3 position; /* origin + offset, but exactly on the grid or vertex that it snapped to */
    double angle_deg;    /* with all its turns, or zero */
    helve_quat rotation; /* or the identity */
    double factor;       /* or 1; negative only if it was typed */
    double step;         /* of the snapping in force, or zero */
    helve_vec3 normal;   /* of the surface that it snapped to, or zero */
    bool at_start;       /* it amounts to nothing: write the start value, bit for bit */
    bool on_grid;        /* the steps count from the scope's origin, not from the start */
    bool on_scene;       /* a feature, a guide or the host's callback placed it */
    bool typed;
    helve_vec3 reading; /* what the readout shows; exactly what was typed, unless it was limited */
    helve_snap_kind snapped_to;
} helve_motion;

/* Call inside a control, in every frame, before drawing it. Returns the motion when there is a new
 * one to apply, and otherwise NULL.
 *
 * If options->value is set, the solver keeps its start, puts that back before it returns a motion,
 * and makes the events. So apply the whole motion to the variable as it then stands, before
 * helve_end_control. Where the start itself is the result, as on cancelling, the solver writes it
 * and returns NULL. The same motion comes again when the symmetric or proportional modifier
 * changes, since it may now mean something else.
 *
 * If the host brings another variable in mid-drag, the gesture is cancelled and nothing is written;
 * see helve_confirm_tracked. */
HELVE_API const helve_motion *helve_drag(helve_context *ctx, const helve_drag_options *options)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* The motion of the drag in progress, or of one that ended in its view's latest frame; or NULL. */
HELVE_API const helve_motion *helve_get_motion(const helve_context *ctx)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* A part of a motion. Turns and factors are about the motion's origin. */
typedef struct helve_delta {
    helve_vec3 offset;
    double angle_deg;
    helve_quat rotation;
    double factor; /* 1 also after a factor of zero, from which none leads on */
} helve_delta;

/* What that motion has changed by in its control's latest frame; after cancelling, the way back.
 * Prefer the total: adding up deltas gathers rounding errors. */
HELVE_API helve_delta helve_get_delta(const helve_context *ctx);

/* Inside a hot control that has held its value closer than the drag's own limits: makes the readout
 * show what was written, until the next motion. */
HELVE_API void helve_set_reading(helve_context *ctx, helve_vec3 reading);

/* Writes that motion's readout, with its label, its unit and what was typed: "X 1.25 m",
 * "3.1 m (1, 0, 2.9)", or "Angle -90" and a degree sign; see also helve_settings.reword_readout.
 * Returns the length that it needs without the closing zero, as snprintf does; 0 if there is no
 * drag. */
HELVE_API size_t helve_format_readout(const helve_context *ctx, char *text HELVE_OUT,
                                      size_t capacity);

/* The same for its numbers alone, for a field that has a name of its own: "1.25". An angle keeps
 * its degree sign, and a scale its multiplication sign. */
HELVE_API size_t helve_format_motion(const helve_context *ctx, char *text HELVE_OUT,
                                     size_t capacity);

/* Writes a length in the host's unit, such as "1.25 m", and returns as those do. The unit is named
 * if helve_settings.unit_length_m is a mm, cm, m, km, inch or foot. The text is empty if the length
 * is not finite. */
HELVE_API size_t helve_format_length(const helve_context *ctx, double length, char *text HELVE_OUT,
                                     size_t capacity);

/* Inside a hot control, after helve_drag: draws the constraint, the start, the swept angle, the
 * snap ticks and the readout, in the scope's colour. Otherwise it draws nothing. */
HELVE_API void helve_draw_drag_feedback(helve_context *ctx);

/* The whole multiple of `step` nearest to `value`; `value` itself unless `step` is positive. */
HELVE_API double helve_snap_value(double value, double step);

#endif
