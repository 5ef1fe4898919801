/* helve as src/wasm.ts calls it. Only numbers, strings and plain arrays cross over, so JavaScript
 * knows no struct's layout and no enum's value. An id crosses as a double, and counts from zero. */
#ifndef HELVE_BINDINGS_NPM_BRIDGE_H
#define HELVE_BINDINGS_NPM_BRIDGE_H

#include <helve/flatten.h>
#include <helve/helve.h>

#ifdef __wasm__
#define HV_EXPORT(name) __attribute__((export_name(#name), used))
#define HV_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#else
#define HV_EXPORT(name)
#define HV_IMPORT(name)
#endif

typedef enum hv_channel {
    HV_CHANNEL_TRANSLATION,
    HV_CHANNEL_ROTATION,
    HV_CHANNEL_SCALE,
    HV_CHANNEL_MATRIX,
    HV_CHANNEL_PARENT
} hv_channel;

typedef enum hv_limit {
    HV_LIMIT_TRANSLATION,
    HV_LIMIT_ANGLE,
    HV_LIMIT_SCALE
} hv_limit;

/* What a helve_target points at. */
typedef struct hv_target_values {
    helve_trs trs;
    helve_mat4 matrix;
    helve_mat4 parent;
} hv_target_values;

typedef struct hv_bridge {
    helve_context *ctx;
    helve_flattener *flattener;
    helve_style default_style;

    /* The arguments of the next gizmo. */
    helve_target *targets;
    hv_target_values *values;
    size_t target_count, target_capacity;
    helve_bounds limits[HV_LIMIT_SCALE + 1];
} hv_bridge;

static inline helve_id hv_id_from_js(double id) {
    return (helve_id)id + 1;
}
static inline double hv_id_to_js(helve_id id) {
    return (double)(id - 1);
}

/* names.c */

/* The value of a name such as "space.local", or -1. */
HV_EXPORT(constant) int hv_js_constant(const char *name);
HV_EXPORT(handleCount) uint32_t hv_js_handle_count(void);
HV_EXPORT(handleName) const char *hv_js_handle_name(uint32_t handle);

/* context.c */

/* Room for one string or array argument. It stays in place. */
HV_EXPORT(scratch) void *hv_js_scratch(void);
HV_EXPORT(scratchSize) size_t hv_js_scratch_size(void);

HV_EXPORT(create) hv_bridge *hv_js_create(void);
HV_EXPORT(destroy) void hv_js_destroy(hv_bridge *bridge);

/* Returns false for an unknown name. */
HV_EXPORT(configure) bool hv_js_configure(hv_bridge *bridge, const char *name, double value);

/* `detail` is the button, the modifiers, the command or the character, as the type asks. */
HV_EXPORT(feed)
bool hv_js_feed(hv_bridge *bridge, helve_input_type type, uint32_t detail, helve_pointer_kind kind,
                uint32_t pointer_id, double x_px, double y_px);
HV_EXPORT(needsRedraw) bool hv_js_needs_redraw(hv_bridge *bridge);
HV_EXPORT(hasCapture) bool hv_js_has_capture(hv_bridge *bridge);

/* frame.c */

/* `matrices` is the view and then the projection. */
HV_EXPORT(begin)
void hv_js_begin(hv_bridge *bridge, double id, const double matrices[32], double x_px, double y_px,
                 double width_px, double height_px, double display_scale, bool depth_zero_to_one,
                 bool reversed_depth, bool flip_y);
HV_EXPORT(end) void hv_js_end(hv_bridge *bridge);
HV_EXPORT(removeView) void hv_js_remove_view(hv_bridge *bridge, double id);

/* Forgets the last gizmo's targets and limits. Returns false if memory ran out. */
HV_EXPORT(prepareGizmo) bool hv_js_prepare_gizmo(hv_bridge *bridge, size_t target_count);
HV_EXPORT(setTargetId) void hv_js_set_target_id(hv_bridge *bridge, size_t index, double id);

/* Gives a target a channel, and returns its doubles. */
HV_EXPORT(channel) void *hv_js_channel(hv_bridge *bridge, size_t index, hv_channel channel);

/* Returns the three doubles of one end of a limit. */
HV_EXPORT(limit) helve_vec3 *hv_js_limit(hv_bridge *bridge, hv_limit limit, bool upper);

/* `hidden` has a bit for each handle. Returns whether the targets were written. */
HV_EXPORT(gizmo)
bool hv_js_gizmo(hv_bridge *bridge, double id, uint32_t modes, helve_space space, helve_pivot pivot,
                 uint32_t hidden, bool limited, bool disabled, bool flip_axes, bool no_feedback);

/* output.c. Each answers through the imports below, as often as it has something to tell. */

HV_EXPORT(tellEvents) void hv_js_tell_events(hv_bridge *bridge);
HV_EXPORT(tellHovered) void hv_js_tell_hovered(hv_bridge *bridge);
HV_EXPORT(tellMotion) void hv_js_tell_motion(hv_bridge *bridge);
HV_EXPORT(tellDrawing) void hv_js_tell_drawing(hv_bridge *bridge, double view);

HV_IMPORT(error) void hv_host_error(const char *message);

/* `before` and `after` are `count` doubles: a matrix, or translation, rotation and scale. */
HV_IMPORT(event)
void hv_host_event(helve_event_type type, double gizmo, uint32_t handle, double target,
                   bool cancelled, bool must_restore, bool last, const void *before,
                   const void *after, size_t count);
HV_IMPORT(hovered) void hv_host_hovered(double view, double gizmo, uint32_t handle);
HV_IMPORT(motion)
void hv_host_motion(double x, double y, double z, double angle_deg, double factor);

/* The first three are fields of the first vertex, and `stride` is in bytes. */
HV_IMPORT(triangles)
void hv_host_triangles(const float *position_px, const float *color, const uint8_t *srgb,
                       size_t stride, uint32_t vertex_count, const uint32_t *indices,
                       uint32_t index_count);

/* The colours are linear RGBA. */
HV_IMPORT(label)
void hv_host_label(const char *text, double x_px, double y_px, double align_x, double align_y,
                   double size_px, const float *color, const float *background);

#endif
