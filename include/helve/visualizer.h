/* Writing a visualizer: it shows a component that has no look of its own, such as a light or a
 * path, and lets the user edit it. The host's side is in visualizer_host.h.
 *
 * A component is a plain value, arrays of plain items, or both. Each callback gets a fresh copy
 * of it, and edits by changing that copy. helve finds what changed, tells the host, writes it back,
 * and restores it on cancelling. It also keeps the selection, so a visualizer needs no state. */
#ifndef HELVE_VISUALIZER_H
#define HELVE_VISUALIZER_H

#include "camera.h"
#include "gizmo.h"

typedef struct helve_visualizers helve_visualizers;

/* Hit proxies */

#define HELVE_MAX_PAYLOAD_SIZE 32
#define HELVE_MAX_PROXY_TYPES 64 /* that one visualizer uses */
#define HELVE_MAX_PROXY_INDEX 0x3FFFFFEU
#define HELVE_MAX_ARRAYS 8
#define HELVE_NO_ARRAY 0xFFFFFFFFU

/* A kind of thing to click. It is known by its address, and must last as long as the visualizer is
 * registered. Only casts follow `parent`; the other fields are not inherited. */
typedef struct helve_proxy_type {
    uint32_t struct_size;
    uint32_t payload_size;
    helve_priority priority; /* such as HELVE_PRIORITY_WIREFRAME */
    helve_cursor cursor;
    bool selectable;    /* it is a sub-object */
    bool by_click_only; /* the marquee and select all pass it over */
    const char *name;
    const struct helve_proxy_type *parent; /* whose payload begins this one's; or NULL */
    /* Of a sub-object: the array whose item its index names; default the first, if there is one.
     * With HELVE_NO_ARRAY the index is yours, and only `locate` says whether it exists. */
    size_t array;
} helve_proxy_type HELVE_BY_ADDRESS;

/* The first `payload_size` bytes count. */
typedef union helve_payload {
    unsigned char bytes[HELVE_MAX_PAYLOAD_SIZE];
    double aligned;
} helve_payload;

/* Its type and index tell it apart within its component. */
typedef struct helve_proxy {
    const helve_proxy_type *type;
    helve_id component;
    uint32_t index;
    helve_payload payload;
    uint64_t item_id; /* of a sub-object whose array has ids; otherwise zero */
} helve_proxy;

/* The payload, if the proxy is of `type` or descends from it; otherwise NULL. Accepts NULL. */
HELVE_API const void *helve_proxy_cast(const helve_proxy *proxy HELVE_OPTIONAL,
                                       const helve_proxy_type *type)
    HELVE_OPTIONAL HELVE_UNTYPED HELVE_LENT_BY(proxy);

/* Visits */

typedef struct helve_items {
    void *items HELVE_UNTYPED;
    size_t count;
} helve_items;

/* One callback's view of one component. It and all it points to are valid during that call only.
 * May grow. */
typedef struct helve_visit {
    helve_context *ctx;
    helve_visualizers *visualizers;
    void *user; /* the visualizer's */
    helve_id component;
    bool selected;
    helve_mat4 world;           /* from the component's space to the world */
    const helve_camera *camera; /* of the open view, or NULL */
    void *value HELVE_COUNT(value_size);
    void *items HELVE_UNTYPED; /* these two are the first array */
    size_t item_count;
    const helve_proxy *selection; /* this component's selected sub-objects, by rising index */
    size_t selection_count;
    const helve_proxy *active; /* the one of them that was selected last; NULL if there are none */
    helve_items arrays[HELVE_MAX_ARRAYS];
    size_t value_size;
    size_t item_sizes[HELVE_MAX_ARRAYS]; /* zero past the last array */
} helve_visit HELVE_BY_ADDRESS;

/* The camera in a component's space. The directions are of unit length. */
typedef struct helve_local_camera {
    helve_vec3 eye;
    helve_vec3 right, up, forward;
    bool orthographic; /* it sees a point along `forward`, and not along point - eye */
} helve_local_camera;

/* Returns false, and writes nothing, if the visit has no camera or the component is flattened. */
HELVE_API bool helve_visit_get_camera(const helve_visit *visit,
                                      helve_local_camera *camera HELVE_OUT);

/* In `draw` and `draw_screen`: what is drawn from here on can be clicked, until the next proxy or
 * the end of the scope. It sets the scope's priority and cursor to the type's. `payload` is copied,
 * and may be NULL. Returns the proxy's states, HELVE_SELECTED and HELVE_ACTIVE among them.
 * A proxy is not picked where an opaque surface that helve draws hides it. */
HELVE_API helve_status helve_visit_set_proxy(helve_visit *visit,
                                             const helve_proxy_type *type HELVE_KEPT,
                                             uint32_t index,
                                             const void *payload HELVE_OPTIONAL HELVE_UNTYPED);

/* What is drawn from here on cannot be clicked. */
HELVE_API void helve_visit_clear_proxy(helve_visit *visit);

/* These draw the current proxy with the scope's colour and line width, or as hovered, selected or
 * active, which differ in size or shape as well as in colour. The polygon is convex and solid. */
HELVE_API void helve_visit_draw_point(helve_visit *visit, helve_vec3 position, double diameter_px);
HELVE_API void helve_visit_draw_line(helve_visit *visit, helve_vec3 from, helve_vec3 to);
HELVE_API void helve_visit_draw_polygon(helve_visit *visit, const helve_vec3 *corners,
                                        size_t count);

/* Whether that sub-object of the visited component is selected. */
HELVE_API bool helve_visit_is_selected(const helve_visit *visit, const helve_proxy_type *type,
                                       uint32_t index);

/* Adds a sub-object of a selected component to the selection, or takes it out. Only one component
 * has selected sub-objects at a time. Returns false if it cannot be selected. */
HELVE_API bool helve_visit_set_selected(helve_visit *visit, const helve_proxy_type *type HELVE_KEPT,
                                        uint32_t index, bool selected);

/* Inserts items before `index` and returns the first; or reports a failure and returns NULL. They
 * are zeroed, but for ids above all others. It moves the array. With this and the next, selected
 * sub-objects follow their items. */
HELVE_API void *helve_visit_insert(helve_visit *visit, uint32_t array, size_t index, size_t count)
    HELVE_OPTIONAL HELVE_UNTYPED HELVE_LENT_BY(visit);

/* Reports a range that lies outside the array, and then removes none. */
HELVE_API void helve_visit_remove(helve_visit *visit, uint32_t array, size_t index, size_t count);

/* The same for the first array. */
HELVE_API void *helve_visit_insert_items(helve_visit *visit, size_t index, size_t count)
    HELVE_OPTIONAL HELVE_UNTYPED HELVE_LENT_BY(visit);
HELVE_API void helve_visit_remove_items(helve_visit *visit, size_t index, size_t count);

/* Names the edit that this callback makes, for undo. The name is kept, and so must be a constant.
 */
HELVE_API void helve_visit_name_edit(helve_visit *visit, const char *name HELVE_KEPT);

/* In `click`, `act`, `key` or a host's command: once that has returned, a drag of the selection
 * starts as by helve_start_gizmo_drag, on the axes that `place_gizmo` gives. The two are one edit:
 * `transform` starts from what the command made, and cancelling takes both back. If there is no
 * gizmo or nothing that it can drag so, the command is an edit by itself. */
HELVE_API void helve_visit_start_drag(helve_visit *visit, helve_gizmo_handle handle);

/* What callbacks receive */

/* May grow. */
typedef struct helve_click {
    helve_proxy proxy;
    helve_buttons button; /* primary or secondary */
    helve_modifiers modifiers;
    uint32_t click_count;
    helve_id view;
    helve_vec2 pointer_px;
    helve_vec3 position_world; /* on the shape */
} helve_click;

/* The gizmo on sub-objects, in the component's space. May grow. */
typedef struct helve_gizmo_placement {
    helve_vec3 position; /* starts as the host's pivot, among the located sub-objects */
    helve_quat basis;    /* the axes of HELVE_SPACE_LOCAL; starts as the identity */
    helve_modes modes;   /* those that are allowed; starts as HELVE_MODE_ALL */
} helve_gizmo_placement;

/* Scales along the gizmo's axes and turns, both about the pivot; then translates. */
typedef struct helve_gizmo_change {
    helve_vec3 translation; /* in the world */
    helve_quat rotation;    /* in the world */
    helve_vec3 scale;
    helve_mat4 matrix; /* all of it, for points in the component's space */
    /* The rotation again. Of a ring, the angle has its sign and all its turns. */
    double angle_deg;
    helve_vec3 axis; /* in the world; zero if nothing turns */
} helve_gizmo_change;

/* May grow. */
typedef struct helve_gizmo_drag {
    helve_gizmo_change total; /* since the press */
    helve_gizmo_change delta; /* since the last update */
    helve_vec3 pivot_world;   /* these three are as they were at the press */
    helve_quat axes_world;
    helve_modifiers modifiers;
    uint32_t handle; /* a helve_gizmo_handle; HELVE_NO_PART for a control of a gizmo's tool */
} helve_gizmo_drag;

/* A key is the code point of its character, or one of these. */
typedef uint32_t helve_keycode;
enum {
    HELVE_KEYCODE_ESCAPE = 0x1B,
    HELVE_KEYCODE_DELETE = 0x7F,
    HELVE_KEYCODE_INSERT = 0x110000
};

/* Visualizers */

#define HELVE_MAX_PROPERTIES 63

/* Some bytes of a component's value. Leave padding out. */
typedef struct helve_property {
    const char *name;
    size_t offset;
    size_t size;
} helve_property;

/* One of a component's arrays. */
typedef struct helve_array_type {
    const char *name; /* as a property */
    size_t item_size;
    /* Where each item has an id, as a uint32_t or uint64_t; a size of zero if they have none. Ids
     * are unique in their array, and zero stands for "none yet". The selection and drags follow
     * them, so the host may sort and renumber the items. */
    size_t id_offset, id_size;
} helve_array_type;

/* Every callback may be NULL. The names and arrays must last as long as it is registered. */
typedef struct helve_visualizer {
    uint32_t struct_size;
    void *user;
    bool always;      /* it also runs for components that are not selected */
    bool incremental; /* `transform` gets the component as it stands, and applies the delta */

    size_t value_size; /* the least that a component's value must have */
    size_t item_size;  /* of its one array; for several, or for ids, see `arrays` */
    /* What it edits in the value; default all of it, as "value". Other bytes may change during a
     * drag, and cancelling leaves them alone. */
    const helve_property *properties HELVE_KEPT;
    size_t property_count;
    const char *items_name HELVE_KEPT; /* the items' name as a property; default "items" */

    /* Draws, sets proxies and calls handles, in the component's space. Controls' ids are scoped as
     * by helve_push_id with the component's id. */
    void (*draw)(helve_visit *visit);
    /* The same in the screen layer, in pixels from the viewport's corner. */
    void (*draw_screen)(helve_visit *visit);

    /* Returns whether it handled the click. If not, a sub-object of a selected component is
     * selected or deselected, the secondary button opens the menu, and the rest goes to the host.
     */
    bool (*click)(helve_visit *visit, const helve_click *click);
    /* Calls helve_offer_menu, or not. `act` later gets the same click with the chosen action. */
    void (*menu)(helve_visit *visit, const helve_click *click);
    void (*act)(helve_visit *visit, const helve_click *click, uint32_t action);
    /* Returns whether it used the key. */
    bool (*key)(helve_visit *visit, helve_keycode key, helve_modifiers modifiers);

    /* Moves `position` from zero to a sub-object's, in the component's space, for the gizmo and
     * bounds. Returning false says that it exists no more, which drops the selection. */
    bool (*locate)(const helve_visit *visit, const helve_proxy *proxy, helve_vec3 *position);
    void (*place_gizmo)(const helve_visit *visit, helve_gizmo_placement *placement);
    /* Applies a drag of the gizmo. The component and the selection are as they were at the press,
     * so apply the total and nothing drifts. It is not called for a delta or total of nothing. */
    void (*transform)(helve_visit *visit, const helve_gizmo_drag *drag);
    /* Asked when a drag of the host's gizmo begins, if that has one target and no sub-object is
     * selected. On true the drag goes to `transform`, and the target stays. */
    bool (*takes_over)(const helve_visit *visit, helve_gizmo_handle handle);

    /* Once, when a selected component is deselected or gone, or the visualizer is removed. */
    void (*end_editing)(void *user, helve_id component);

    /* In place of `item_size` and `items_name`. With the properties there are at most 64. */
    const helve_array_type *arrays HELVE_KEPT;
    size_t array_count;
} helve_visualizer;

#endif
