/* Hosting visualizers: register them by component type, and submit components in every view.
 *
 *     helve_visualizers_gizmo(visualizers, id, targets, count, NULL);
 *     helve_visualizers_submit(visualizers, lamp_id, "spot light", lamp_is_selected);
 *
 * helve knows a component by its id alone, and reads it anew for each use. Edits by visualizers
 * make notices, and for undo they can make events. Their menus arrive as all menus do; see menu.h.
 *
 * A visualizer's callbacks, `on_notice` and `on_select` may add and remove visualizers, and read
 * and clear the selection. The other calls here are then reported as out of order. */
#ifndef HELVE_VISUALIZER_HOST_H
#define HELVE_VISUALIZER_HOST_H

#include "marquee.h"
#include "value.h"
#include "visualizer.h"

typedef struct helve_const_items {
    const void *items HELVE_UNTYPED;
    size_t count;
} helve_const_items;

/* A component's state. May grow. */
typedef struct helve_component_data {
    const void *value;
    size_t value_size;
    /* These two are the first array; `read` may give it either way. */
    const void *items HELVE_UNTYPED;
    size_t item_count;
    helve_mat4 world;
    helve_const_items arrays[HELVE_MAX_ARRAYS];
    /* Those of its visualizer, and zero past the last array. helve sets them, also for `read`. */
    size_t item_sizes[HELVE_MAX_ARRAYS];
} helve_component_data;

/* An edit makes one WILL_CHANGE, then any number of CHANGED, then one FINISHED. Edits never
 * overlap, and a gesture that writes nothing makes no notice. */
typedef enum helve_notice_type {
    HELVE_NOTICE_WILL_CHANGE = 0, /* before the first write */
    /* After each write of a drag, as `interactive`; and at the end of any edit, as final. */
    HELVE_NOTICE_CHANGED = 1,
    HELVE_NOTICE_FINISHED = 2
} helve_notice_type;

/* It and all it points to are valid during the call only. May grow. */
typedef struct helve_notice {
    helve_notice_type type;
    helve_id component;
    const char *property; /* changed: which one */
    bool interactive;
    bool cancelled; /* finished: there is nothing to undo */
    /* Cancelled, and not restored: the component is gone, refused the write, or was changed by
     * someone else during the drag. */
    bool stale;
    const helve_component_data *before; /* at the start of the edit */
    const helve_component_data *after;  /* as helve last read it */
    const char *name;                   /* of the edit, for an undo step; never NULL */
    /* What made the edit; zeros for what had no part in it. */
    helve_hit grab;  /* the handle that was dragged, or the proxy that was clicked */
    uint32_t action; /* the menu's */
    helve_keycode key;
} helve_notice;

typedef struct helve_visualizer_host {
    uint32_t struct_size;
    void *user;
    /* Points `data`, which starts empty and with the identity, at a component; helve copies it at
     * once. Returns false if there is no such component. Must not call helve with this context. */
    bool (*read)(void *user, helve_id component, helve_component_data *data) HELVE_NO_REENTRY;
    /* Stores the value and items, whose number may differ, and may round or clamp them. Returning
     * false cancels the edit, and reordering items that have no ids cancels a drag. Must not call
     * helve with this context. NULL refuses every edit. */
    bool (*write)(void *user, helve_id component, const helve_component_data *data)
        HELVE_NO_REENTRY;
    void (*on_notice)(void *user, const helve_notice *notice);
    /* A click on a proxy that nothing handled. The host usually selects the component's owner. */
    void (*on_click)(void *user, const helve_click *click);
    /* Each edit also makes a started and a finished event, whose target is the component and whose
     * values are for helve_visualizers_store. Unlike a notice, an event is read after the write. */
    bool make_events;
    /* After the selected sub-objects, their indices or the active one have changed. */
    void (*on_select)(void *user);
} helve_visualizer_host;

/* Returns NULL on failure, which is reported. Destroy it before the context. */
HELVE_API helve_visualizers *helve_visualizers_create(helve_context *ctx,
                                                      const helve_visualizer_host *host);

/* Cancels an edit and ends all editing. Not inside a view. Accepts NULL. */
HELVE_API void helve_visualizers_destroy(helve_visualizers *visualizers);

/* As helve_store, for a visualizer's value: writes what the edit changed to its component, through
 * `write`. It makes no notice or event. */
HELVE_API helve_result helve_visualizers_store(helve_visualizers *visualizers,
                                               const helve_value *value);

/* The registry */

/* Copies the struct, and replaces the type's own visualizer if it has one. */
HELVE_API helve_result helve_visualizers_add(helve_visualizers *visualizers, const char *type,
                                             const helve_visualizer *visualizer);

/* Cancels its edit and ends its editing. From inside a callback, that happens once the callback has
 * returned, and what it changed is discarded. */
HELVE_API void helve_visualizers_remove(helve_visualizers *visualizers, const char *type);

/* A type with no visualizer of its own uses that of its nearest ancestor, whose value must begin
 * its own. A `parent` of NULL takes the link away. A loop is refused. */
HELVE_API helve_result helve_visualizers_set_parent_type(helve_visualizers *visualizers,
                                                         const char *type,
                                                         const char *parent HELVE_OPTIONAL);

/* Each frame, inside each view */

/* Runs a component's visualizer, if it has one. Ids are unique across types, and not zero. A
 * selected component that is no longer submitted counts as deselected, so do not cull those. */
HELVE_API void helve_visualizers_submit(helve_visualizers *visualizers, helve_id component,
                                        const char *type, bool selected);

/* Call it in place of helve_gizmo, and before helve_visualizers_submit. It shows the gizmo on the
 * selected sub-objects, if any, and is otherwise helve_gizmo. While a visualizer has the gizmo, the
 * targets are not written, and the status has states but no steps. The options' `limits` are the
 * targets' alone: limit sub-objects in `transform`.
 *
 * A drag that starts on a sub-object selects it and moves the selection by this gizmo's centre.
 * Where that cannot be done, the drag goes to the view's helve_marquee, or else is handed back; see
 * HELVE_EVENT_HANDED_BACK. */
HELVE_API helve_status helve_visualizers_gizmo(helve_visualizers *visualizers, helve_id id,
                                               const helve_target *targets, size_t count,
                                               const helve_gizmo_options *options);

/* Between frames */

/* The proxy that a hit names, or NULL. It is valid until that view begins again, or a visualizer is
 * removed. */
HELVE_API const helve_proxy *helve_visualizers_get_proxy(const helve_visualizers *visualizers,
                                                         const helve_hit *hit HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_LENT_BY(visualizers);

/* The selected sub-objects, all of one component. Valid until the next call of a function here. */
HELVE_API const helve_proxy *helve_visualizers_get_selection(const helve_visualizers *visualizers,
                                                             size_t *count HELVE_OUT)
    HELVE_OPTIONAL HELVE_LENT_BY(visualizers);

/* The one of them that was selected last, or NULL if there are none. Valid as long. */
HELVE_API const helve_proxy *helve_visualizers_get_active(const helve_visualizers *visualizers)
    HELVE_OPTIONAL HELVE_LENT_BY(visualizers);

/* Deselects them, and cancels a drag of them. */
HELVE_API void helve_visualizers_deselect(helve_visualizers *visualizers);

/* Selects the sub-objects whose shapes a region touches, or for HELVE_SELECT_SUBTRACT deselects
 * them. They are of one selected component: the one that has some selected already, if it can be.
 * Returns how many it found; with none, the host may select its own objects. Accepts NULL. */
HELVE_API size_t helve_visualizers_select_region(helve_visualizers *visualizers,
                                                 helve_region *region HELVE_OPTIONAL);

/* The same for a box, but the selection stays if it finds none. For NULL it selects all that the
 * view last drew, but for those that helve_settings.is_hidden keeps from being picked. */
HELVE_API size_t helve_visualizers_select(helve_visualizers *visualizers, helve_id view,
                                          const helve_rect *box_px HELVE_OPTIONAL, bool extend);

/* The world box around the selected sub-objects, to frame them; empty if there are none. */
HELVE_API helve_bounds helve_visualizers_get_selection_bounds(helve_visualizers *visualizers);

/* Offers a key to the component whose sub-objects are selected, or else to each selected one. If
 * none uses it, Escape deselects the sub-objects. Returns whether it was used; never during a drag.
 */
HELVE_API bool helve_visualizers_feed_key(helve_visualizers *visualizers, helve_keycode key,
                                          helve_modifiers modifiers);

typedef void helve_command_fn(helve_visit *visit, void *user);

/* Runs a command of the host's on a selected component, as if it were the visualizer's callback:
 * what it changes is one edit. Returns false during a drag, if the component is not selected or is
 * gone, or if the host refused the write. */
HELVE_API bool helve_visualizers_visit(helve_visualizers *visualizers, helve_id component,
                                       helve_command_fn *command HELVE_NOT_KEPT, void *user);

#endif
