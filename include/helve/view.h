/* A frame: feed input, begin a view, call handles, end it, read events, and draw.
 * A host with several viewports begins and ends each in turn. Where viewports overlap, the pointer
 * belongs to the one that ended last, unless that is `see_through`.
 *
 * Views may be drawn at different rates, or on demand. One that is left out while another has 90
 * frames, although helve_needs_redraw asked for it, counts as hidden: its drag is cancelled, and it
 * takes no input until it begins again. A view that is always that slow is given longer. */
#ifndef HELVE_VIEW_H
#define HELVE_VIEW_H

#include "camera.h"

/* Opens a view and discards its last shapes. If the camera is not finite or is singular, that is
 * reported, a drag in this view is cancelled, and calls up to helve_end draw and edit nothing.
 * Call helve_end whatever the result. */
HELVE_API helve_result helve_begin(helve_context *ctx, const helve_view *view);

/* Runs the registered tools and closes the view; from now on its new shapes are picked.
 * Returns the first failure reported since helve_begin. */
HELVE_API helve_result helve_end(helve_context *ctx);

/* Frees a view that is no longer shown, and cancels a drag in it at once. Not for an open view. */
HELVE_API void helve_remove_view(helve_context *ctx, helve_id view);

/* The open view, or NULL. */
HELVE_API const helve_view *helve_get_view(const helve_context *ctx)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* The camera of the open view's current layer, or NULL if no view is open or it was refused.
 * In the screen layer it is an orthographic camera whose units are pixels. */
HELVE_API const helve_camera *helve_get_camera(const helve_context *ctx)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

/* A tool runs whatever is selected. It may draw, call handles, and add or remove tools. */
typedef void helve_tool_fn(helve_context *ctx, void *user, const void *subject HELVE_UNTYPED);

/* The topic of tools that run at the end of every view, with its helve_view as the subject. */
#define HELVE_TOPIC_VIEW 0

/* Registers a tool under an id, replacing any other with that id. Its controls' ids are scoped by
 * that id. Tools run in the order of their registration, each in a scope of its own. */
HELVE_API helve_result helve_add_tool(helve_context *ctx, helve_id id, helve_id topic,
                                      helve_tool_fn *run, void *user);

/* Does nothing if there is no such tool. */
HELVE_API void helve_remove_tool(helve_context *ctx, helve_id id);

/* Whether helve_run_tools would run any, so that a costly subject need not be made. */
HELVE_API bool helve_has_tools(const helve_context *ctx, helve_id topic);

/* Runs the tools of a topic. A handle that others can extend calls this with a subject of its own,
 * as the gizmo does. */
HELVE_API void helve_run_tools(helve_context *ctx, helve_id topic,
                               const void *subject HELVE_OPTIONAL HELVE_UNTYPED);

#endif
