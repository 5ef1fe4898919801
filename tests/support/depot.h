/* A host of components for tests: it logs notices and clicks, and has one object with a gizmo. */
#ifndef TESTS_SUPPORT_DEPOT_H
#define TESTS_SUPPORT_DEPOT_H

#include "support/host.h"

#define DEPOT_COMPONENTS 4
#define DEPOT_GIZMO 77

/* Its bytes are on the heap at their exact size, so the sanitizers see any stale use. */
typedef struct depot_component {
    const char *type; /* NULL: it does not exist */
    bool selected;
    bool culled; /* it is not submitted */
    void *value;
    size_t value_size;
    void *items;
    size_t item_size, item_count;
    helve_mat4 world;
} depot_component;

typedef struct depot {
    host *h;
    helve_visualizers *visualizers;
    depot_component components[DEPOT_COMPONENTS + 1]; /* by id; the first is unused */
    helve_trs object;
    size_t object_count; /* 1 shows the host's gizmo on it */
    helve_gizmo_options options;
    bool refuses_writes;
    void (*after_write)(struct depot *s);
    void (*on_notice)(struct depot *s, const helve_notice *notice);

    /* "will", "~name" for an interactive change, "=name" for a final one, "done", "cancelled" or
     * "stale", each followed by a space. */
    char log[1024];
    int writes;
    int click_count;
    helve_click click;
} depot;

depot *depot_open(eye e);

/* As host_open_failing. Returns NULL if the context or the visualizers could not be made. */
depot *depot_open_failing(eye e, long failing_allocation);
void depot_close(depot *s);

/* Starts over with an empty registry, whose edits make events. */
void depot_make_events(depot *s);

/* Makes or replaces a selected component at the origin. */
depot_component *depot_put(depot *s, helve_id id, const char *type, const void *value,
                           size_t value_size);
void depot_put_items(depot *s, helve_id id, const void *items, size_t count, size_t item_size);
void depot_delete(depot *s, helve_id id);

/* Moves there, presses and releases; with `click_count` as the press's. */
void depot_click(depot *s, helve_vec2 at, uint32_t button, uint32_t click_count);

/* A pixel that grabs a part of the gizmo, or of a component's control; or fails the test. */
helve_vec2 depot_find_gizmo(depot *s, helve_gizmo_handle handle);
helve_vec2 depot_find_handle(depot *s, helve_id component, const char *name, uint32_t part);

/* Starts a drag of the gizmo by command and types its value. It is left open. */
void depot_type_drag(depot *s, helve_gizmo_handle handle, const char *text);

/* The selected sub-objects as in "point0 point2 ". Valid until the next call. */
const char *depot_selection(const depot *s);

/* Where a point of the plane Z = 0 appears from eye_flat. */
static inline helve_vec2 flat_px(double x, double y) {
    return helve_v2(400 + 100 * x, 300 - 100 * y);
}

static inline void depot_tap(depot *s, double x, double y) {
    depot_click(s, flat_px(x, y), HELVE_BUTTON_PRIMARY, 1);
}

/* A visualizer of helve_vec3 items that can be selected and moved, and deleted by key or menu. */
extern const helve_proxy_type dot_proxy;
extern const helve_visualizer dots_visualizer;

/* A flat depot whose component 1 is "dots" at (-2, 0), (0, 2) and (2, 0). */
depot *depot_open_dots(const helve_visualizer *visualizer);
helve_vec3 *depot_dots(const depot *s);

#endif
