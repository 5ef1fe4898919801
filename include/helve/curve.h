/* Animation curves: keys with Hermite tangents, and the two handles that edit them.
 * Both handles lie in the scope's XY plane, with time along X.
 *
 * Dragging a tangent makes it free. Two tangents that are in line turn together, unless
 * HELVE_MODIFIER_SYMMETRIC is held. A key's context menu (see menu.h) deletes it or sets its modes.
 * Each drag, insertion, deletion and change of mode is one gesture, and so one undo step. */
#ifndef HELVE_CURVE_H
#define HELVE_CURVE_H

#include "handles.h"
#include "value.h"

/* How one side of a key gets its slope. */
typedef enum helve_tangent_mode {
    HELVE_TANGENT_FREE = 0,    /* as stored */
    HELVE_TANGENT_AUTO = 1,    /* that of the line through the key's two neighbours */
    HELVE_TANGENT_CLAMPED = 2, /* automatic with no overshoot; flat at the first and last key */
    HELVE_TANGENT_LINEAR = 3,  /* toward the neighbour on that side */
    HELVE_TANGENT_CONSTANT = 4 /* the segment on that side holds the value of its first key */
} helve_tangent_mode;

#define HELVE_TANGENT_MODE_COUNT 5

/* Keys are sorted, and no two have the same time. Slopes are value per time, as in glTF. */
typedef struct helve_key {
    double time, value;
    double in_slope, out_slope;
    uint32_t in_mode, out_mode; /* helve_tangent_mode */
} helve_key;

/* The curve's value at a time. It is flat beyond its first and last key, and zero with no keys. */
HELVE_API double helve_evaluate_keys(const helve_key *keys, size_t count, double time);

/* Stores the slope that its mode gives in each side that is not free, for hosts that evaluate the
 * keys themselves. helve_curve does so with every edit. */
HELVE_API void helve_update_slopes(helve_key *keys, size_t count);

/* The number of keys varies, so the `before` and `after` of these handles' events are opaque
 * states. Returns the keys in one, which point into it, and writes their number. */
HELVE_API const helve_key *helve_keys_of_state(const void *state HELVE_UNTYPED,
                                               size_t *count HELVE_OUT)
    HELVE_OPTIONAL HELVE_LENT_BY(state);

/* As helve_store, for such a state: writes the keys and their number, unless there are more than
 * `capacity`. For a helve_keyframe the number is 0 if it is deleted. `count` may be NULL. */
HELVE_API helve_result helve_store_keys(
    helve_context *ctx, const helve_value *value,
    helve_key *keys HELVE_OUT HELVE_COUNT(capacity), size_t *count HELVE_OUT HELVE_OPTIONAL,
                                          size_t capacity);

/* Key i has the parts 3 * i plus these. A dragged key keeps its parts until it is let go. */
typedef enum helve_keyframe_part {
    HELVE_KEYFRAME_POINT = 0,
    HELVE_KEYFRAME_IN = 1,
    HELVE_KEYFRAME_OUT = 2
} helve_keyframe_part;

#define HELVE_PARTS_PER_KEY 3

/* The part that is the curve's own line. */
#define HELVE_CURVE_EDGE 0xFFFFFFFEU

/* The actions of a key's parts; see action.h. Add a helve_tangent_mode to any but the first. */
typedef enum helve_keyframe_action {
    HELVE_KEYFRAME_DELETE = 1,
    HELVE_KEYFRAME_SET_IN = 16,
    HELVE_KEYFRAME_SET_OUT = 32,
    HELVE_KEYFRAME_SET_BOTH = 48
} helve_keyframe_action;

typedef struct helve_keyframe_options {
    uint32_t struct_size;
    /* Bit m set: the user cannot choose the mode m. Without the free mode, tangents cannot be
     * dragged, and an insertion can change the shape beside automatic keys. */
    uint32_t excluded_modes;
    /* The keys' cap, snapping and so on; `length_px` is that of the tangents. The limits are
     * `time` and `value`, which as axes are x and y. Hidden parts are helve_keyframe_part. May be
     * NULL. */
    const helve_handle_options *handle;
} helve_keyframe_options;

/* One key, at (time, value) in the scope. It has no neighbours here, so its slopes are shown as
 * they are stored. The menu offers deletion unless `deleted` is NULL; while that is true, nothing
 * is shown, and the states in events have no key. */
HELVE_API helve_status helve_keyframe(helve_context *ctx, helve_id id, helve_key *key,
                                      bool *deleted HELVE_OPTIONAL,
                                      const helve_keyframe_options *options);

typedef struct helve_curve_options {
    uint32_t struct_size;
    const helve_keyframe_options *keys; /* may be NULL */
    /* The times (x) and values (y) at the edges. An axis whose two are zero runs from 0 to 1. Keys
     * are dragged no farther, unless the handle options set that end of their own limit. */
    helve_vec2 min, max;
    size_t min_count;                     /* no key can be deleted below this; default 1 */
    const char *time_label, *value_label; /* the axes' titles; default none */
    bool no_labels;                       /* draw no numbers or titles */
    bool has_fill; /* the colours below apply; by default the scope's colour fades downward */
    helve_color fill_bottom, fill_top;
    double spacing; /* edits keep keys this far apart in time; default a thousandth of the range */
} helve_curve_options;

/* A curve in the rectangle from `corner` to `corner` + `size`. `keys` has room for `capacity`, and
 * while there is room a click on the line inserts a key that leaves the shape as it is; a drag from
 * the line inserts one and moves it. Keys stay sorted, also during a drag. Keys that are unsorted
 * or not finite are refused. */
HELVE_API helve_status helve_curve(helve_context *ctx, helve_id id, helve_vec3 corner,
                                   helve_vec2 size,
                                   helve_key *keys HELVE_COUNT(capacity), size_t *count,
                                                               size_t capacity,
                                                               const helve_curve_options *options);

#endif
