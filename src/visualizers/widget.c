/* The standard gizmo in a visualizer's hands: on its sub-objects, or on a drag that it took over.
 * The gizmo edits a stand-in, and what it does to that is passed on. */
#include "core/gesture.h"
#include "core/options.h"
#include "core/services.h"
#include "gizmo/pose.h"
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/view.h>

/* The stand-in's id as a target: "helvewgt". */
#define STAND_IN 0x68656C7665776774U

#define STATES (HELVE_HOVERED | HELVE_HOT | HELVE_FOCUSED | HELVE_DISABLED)

typedef struct call {
    helve_visualizers *vis;
    helve_id id;
    helve_id view;
    const helve_target *targets;
    size_t count;
    const helve_gizmo_options *options;
} call;

/* Placing */

/* Puts the stand-in where the gizmo would stand on a target, with the axes that it would have. */
static bool stand_at(helve_visualizers *vis, const helve_target *target, const helve_mat4 *scope,
                     const helve_gizmo_options *options) {
    const helve_camera *camera = helve_get_camera(vis->ctx);
    helve_gizmo_pose pose = {
        .scope = *scope, .targets = target, .target_count = 1, .options = options};
    hv_placing placing;
    if (!camera || hv_check_gizmo_options(pose.options, &placing.message) != HELVE_OK ||
        hv_place_gizmo(vis->ctx, &pose, camera, &pose.scope, &placing) != HELVE_OK) {
        return false;
    }
    const helve_mat4 frame =
        helve_mat4_from_columns(pose.axes[0], pose.axes[1], pose.axes[2], pose.pivot_world);
    hv_widget *w = &vis->widget;
    w->start = (helve_trs){pose.pivot_world, helve_mat4_to_trs(&frame).rotation, {1, 1, 1}};
    w->stand_in = w->start;
    w->bounds = (helve_bounds){0};
    return true;
}

static helve_vec3 find_pivot(const helve_visualizers *vis, helve_pivot pivot) {
    const helve_visit *visit = &vis->visit;
    helve_vec3 position = {0, 0, 0};
    if (pivot == HELVE_PIVOT_ACTIVE && visit->active && hv_locate(vis, visit->active, &position)) {
        return position;
    }
    helve_vec3 mean = {0, 0, 0};
    helve_bounds bounds = helve_bounds_empty();
    for (size_t i = 0; i < visit->selection_count; i++) {
        hv_locate(vis, &visit->selection[i], &position);
        mean = helve_lerp(mean, position, 1 / (double)(i + 1));
        bounds = helve_bounds_add_point(bounds, position);
    }
    return pivot == HELVE_PIVOT_BOUNDS ? helve_lerp(bounds.min, bounds.max, 0.5) : mean;
}

/* Of the open visit's selection. */
static helve_gizmo_placement find_placement(helve_visualizers *vis, helve_pivot pivot) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    helve_gizmo_placement placement = {find_pivot(vis, pivot), helve_quat_identity(),
                                       HELVE_MODE_ALL};
    if (visualizer->def.place_gizmo && !visualizer->removed) {
        visualizer->def.place_gizmo(&vis->visit, &placement);
    }
    return placement;
}

static bool allows(helve_visualizers *vis, uint32_t mode) {
    return vis->subject.visualizer->def.transform &&
           helve_mat4_invert(&vis->visit.world, &(helve_mat4){{0}}) &&
           find_placement(vis, HELVE_PIVOT_MEDIAN).modes & mode;
}

bool hv_can_move_selection(helve_visualizers *vis) {
    return allows(vis, HELVE_MODE_TRANSLATE);
}

/* The open view, or else the one that the pointer is in, or else any; if it shows the gizmo. */
static const hv_proxy_table *find_gizmo_view(const helve_visualizers *vis) {
    const helve_view *open = helve_get_view(vis->ctx);
    const helve_pointer *pointer = helve_get_pointer(vis->ctx);
    const hv_proxy_table *best = NULL;
    for (size_t i = 0; i < vis->tables.count; i++) {
        const hv_proxy_table *table = (const hv_proxy_table *)vis->tables.items + i;
        const helve_rect box = table->camera.viewport_px;
        const helve_vec2 at = pointer ? pointer->position_px : helve_v2(-INFINITY, 0);
        const bool is_there = open ? open->id == table->view
                                   : at.x >= box.x && at.x < box.x + box.width && at.y >= box.y &&
                                         at.y < box.y + box.height;
        if (table->shown_gizmo && hv_view_exists(vis, table->view) && (!best || is_there)) {
            best = table;
        }
    }
    return best;
}

bool hv_start_selection_drag(helve_visualizers *vis, helve_gizmo_handle handle, helve_hit *gizmo) {
    const uint32_t mode = handle >= HELVE_SCALE_X    ? HELVE_MODE_SCALE
                          : handle >= HELVE_ROTATE_X ? HELVE_MODE_ROTATE
                                                     : HELVE_MODE_TRANSLATE;
    const hv_proxy_table *table = find_gizmo_view(vis);
    if (!table || vis->visit.selection_count == 0 || !allows(vis, mode)) {
        return false;
    }
    const helve_pointer *pointer = helve_get_pointer(vis->ctx);
    *gizmo = (helve_hit){.view = table->view, .control = table->shown_gizmo};
    return helve_start_gizmo_drag(vis->ctx, table->view, table->shown_gizmo, handle,
                                  pointer ? pointer->position_px : table->camera.centre_px);
}

/* So that the selection's box snaps to guides, and its sides to features. */
static void measure_selection(helve_visualizers *vis) {
    hv_widget *w = &vis->widget;
    const helve_quat unturn = helve_quat_inverse(w->start.rotation);
    w->bounds = helve_bounds_empty();
    for (size_t i = 0; i < vis->visit.selection_count; i++) {
        helve_vec3 position;
        hv_locate(vis, &vis->visit.selection[i], &position);
        position = helve_transform_point(&vis->visit.world, position);
        w->bounds = helve_bounds_add_point(
            w->bounds, helve_rotate(unturn, helve_sub(position, w->start.translation)));
    }
}

/* Of the open visit. A sub-object that is dragged itself is the pivot, so it is what snaps. */
static bool stand_on_selection(const call *c) {
    helve_visualizers *vis = c->vis;
    hv_widget *w = &vis->widget;
    helve_gizmo_options options = *c->options;
    helve_gizmo_placement widget = find_placement(vis, options.pivot);
    if (w->has_held) {
        widget.position = w->held;
        options.pivot = HELVE_PIVOT_MEDIAN;
    }
    if (vis->transaction.subject.component && vis->transaction.awaits_drag) {
        options.space = HELVE_SPACE_LOCAL;
    }
    const helve_target target = {
        .struct_size = sizeof target, .translation = &widget.position, .rotation = &widget.basis};
    w->allowed_modes = widget.modes & HELVE_MODE_ALL;
    w->took_over = false;
    if (w->allowed_modes == 0 || !stand_at(vis, &target, &vis->visit.world, &options)) {
        return false;
    }
    if (helve_is_dragging(vis->ctx) && hv_gesture_number(vis->ctx) == 0) {
        measure_selection(vis);
    }
    return true;
}

static bool place_on_selection(const call *c) {
    helve_visualizers *vis = c->vis;
    const hv_subject subject = vis->selection.subject;
    return vis->selection.proxies.count > 0 && subject.visualizer->def.transform &&
           hv_open_visit(vis, subject) && vis->visit.selection_count > 0 && stand_on_selection(c);
}

/* The handle of the host's gizmo on which a drag is about to begin in this view, or HELVE_NO_PART.
 */
static uint32_t pressed_handle(const call *c) {
    helve_context *ctx = c->vis->ctx;
    const helve_hit *held = hv_gesture_number(ctx) == 0 ? hv_held_part(ctx) : NULL;
    return held && held->control == helve_get_scoped_id(ctx, c->id) && held->view == c->view
               ? held->part
               : HELVE_NO_PART;
}

static bool take_over(const call *c) {
    const uint32_t handle = pressed_handle(c);
    helve_visualizers *vis = c->vis;
    if (handle >= HELVE_GIZMO_HANDLE_COUNT || c->count != 1 || vis->selection.proxies.count > 0) {
        return false;
    }
    for (size_t i = 0; i < vis->roster.members.count; i++) {
        const hv_subject subject = hv_member_at(vis, i)->subject;
        const helve_visualizer *def = subject.visualizer ? &subject.visualizer->def : NULL;
        if (def && def->takes_over && def->transform && hv_open_visit(vis, subject) &&
            def->takes_over(&vis->visit, (helve_gizmo_handle)handle)) {
            vis->widget.allowed_modes = HELVE_MODE_ALL;
            vis->widget.took_over = true;
            return stand_at(vis, c->targets, &helve_get_scope(vis->ctx)->matrix, c->options);
        }
    }
    return false;
}

/* Showing */

static uint8_t locks_for(const hv_widget *w, uint32_t mode, uint8_t hosts) {
    return w->allowed_modes & mode ? hosts : 7;
}

static helve_status show(const call *c) {
    helve_context *ctx = c->vis->ctx;
    hv_widget *w = &c->vis->widget;
    const helve_gizmo_options *host = c->options;
    const uint32_t modes = (host->modes ? host->modes : HELVE_MODE_TRANSLATE) & w->allowed_modes;
    /* The stand-in has the host's space and pivot, and what is about the host's targets goes. */
    helve_gizmo_options options = *host;
    options.modes = modes ? modes : w->allowed_modes & (0U - w->allowed_modes);
    options.space = HELVE_SPACE_LOCAL;
    options.pivot = HELVE_PIVOT_MEDIAN;
    options.locked_translation = locks_for(w, HELVE_MODE_TRANSLATE, host->locked_translation);
    options.locked_rotation = locks_for(w, HELVE_MODE_ROTATE, host->locked_rotation);
    options.locked_scale = locks_for(w, HELVE_MODE_SCALE, host->locked_scale);
    options.active = options.object = 0;
    options.limits = NULL;
    options.parent_of = NULL;
    options.align_to_normal = helve_v3(0, 0, 0);
    const helve_target target = {.struct_size = sizeof target,
                                 .id = STAND_IN,
                                 .translation = &w->stand_in.translation,
                                 .rotation = &w->stand_in.rotation,
                                 .scale = &w->stand_in.scale,
                                 .bounds = w->bounds};
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_muted(ctx, true);
    helve_gizmo(ctx, c->id, &target, 1, &options);
    return helve_pop(ctx);
}

/* The gizmo covers what is selected, so a click on it is meant for what lies behind. */
static void pass_click(helve_visualizers *vis, helve_status status) {
    if (status & (HELVE_CLICKED | HELVE_CONTEXT_CLICKED) && !vis->widget.took_over) {
        vis->passed = *helve_get_press(vis->ctx);
        vis->passed_button = status & HELVE_CLICKED ? HELVE_BUTTON_PRIMARY : HELVE_BUTTON_SECONDARY;
        helve_request_redraw(vis->ctx);
    }
}

/* Dragging */

static bool rewind_visit(helve_visualizers *vis) {
    const bool rewound =
        hv_copy_properties(vis, &vis->subject.visualizer->def, &vis->draft, hv_drag_base(vis)) &&
        hv_copy_selection(vis, &vis->selection, &vis->widget.start_selection);
    hv_refresh_visit(vis);
    return rewound;
}

static bool apply(helve_visualizers *vis, bool starts_over) {
    const helve_visualizer *def = &vis->subject.visualizer->def;
    const bool at_start = hv_is_nothing(&vis->widget.drag.total);
    const bool rewinds = at_start || starts_over || !def->incremental;
    hv_widget *w = &vis->widget;
    if (rewinds && !rewind_visit(vis)) {
        return false;
    }
    if (!at_start) {
        def->transform(&vis->visit, &w->drag);
    }
    /* Where the pivot's point has come to, by the same sums as the visualizer's. */
    const helve_gizmo_change *applied = def->incremental ? &w->drag.delta : &w->drag.total;
    w->carried = at_start ? w->drag.pivot_world
                          : helve_transform_point(&applied->matrix,
                                                  rewinds ? w->drag.pivot_world : w->carried);
    if (!at_start && w->lands) {
        hv_land_exactly(&vis->draft, rewinds ? hv_drag_base(vis) : &vis->stored, w->carried,
                        w->landing);
        w->carried = w->landing;
    }
    return hv_store_draft(vis, true);
}

static void begin_drag(const call *c) {
    helve_visualizers *vis = c->vis;
    hv_widget *w = &vis->widget;
    w->space = c->options->space;
    w->pivot = c->options->pivot;
    const helve_press *press = helve_get_press(vis->ctx);
    const bool is_gizmos = press->hit.control == helve_get_scoped_id(vis->ctx, c->id);
    w->drag = (helve_gizmo_drag){hv_no_change(),       hv_no_change(),
                                 w->start.translation, w->start.rotation,
                                 press->modifiers,     is_gizmos ? press->hit.part : HELVE_NO_PART};
    w->carried = w->start.translation;
    w->lands = w->has_held = false;
    if (vis->transaction.subject.component && vis->transaction.awaits_drag) {
        hv_join_gesture(vis);
    } else if (hv_copy_selection(vis, &w->start_selection, &vis->selection)) {
        hv_begin_transaction(vis, true);
    } else {
        hv_abandon_gesture(vis->ctx);
    }
}

static bool has_edit(const helve_visualizers *vis) {
    return vis->transaction.subject.component != 0 && vis->transaction.by_gizmo &&
           !vis->transaction.awaits_drag;
}

/* Cancels an edit whose component, selection or options have changed under it. */
static void check_edit(const call *c) {
    helve_visualizers *vis = c->vis;
    const hv_widget *w = &vis->widget;
    if (has_edit(vis) && !(hv_open_visit(vis, vis->transaction.subject) &&
                           (w->took_over || vis->visit.selection_count > 0) &&
                           w->space == c->options->space && w->pivot == c->options->pivot)) {
        hv_cancel_transaction(vis);
    }
}

static helve_status continue_drag(const call *c) {
    helve_visualizers *vis = c->vis;
    const helve_status status = show(c);
    bool starts_over = false;
    if (status & HELVE_COMMITTED) {
        hv_commit_transaction(vis);
        pass_click(vis, status);
    } else if (status & HELVE_CANCELLED ||
               (status & HELVE_HOT && hv_measure_drag(vis, &starts_over) &&
                !apply(vis, starts_over))) {
        hv_cancel_transaction(vis);
    }
    return status;
}

/* Returns false if the gizmo is the host's. */
static bool run(const call *c, helve_status *status) {
    helve_visualizers *vis = c->vis;
    hv_proxy_table *table = hv_open_table(vis);
    if (table) {
        const bool works = !c->options->disabled && !helve_get_scope(vis->ctx)->disabled;
        table->shown_gizmo = works ? helve_get_scoped_id(vis->ctx, c->id) : 0;
        table->gizmo = hv_can_translate_freely(c->options) ? table->shown_gizmo : 0;
        table->has_seen_gizmo = true;
    }
    vis->widget.has_held &= helve_is_dragging(vis->ctx);
    check_edit(c);
    if (has_edit(vis)) {
        *status = continue_drag(c);
        return true;
    }
    const bool placed = place_on_selection(c);
    if (!placed && vis->transaction.subject.component && vis->transaction.awaits_drag) {
        hv_cancel_transaction(vis);
    }
    if (!placed && !take_over(c)) {
        return false;
    }
    *status = show(c);
    if (*status & HELVE_BEGAN && !(*status & HELVE_CANCELLED)) {
        begin_drag(c);
    }
    pass_click(vis, *status);
    return true;
}

helve_status helve_visualizers_gizmo(helve_visualizers *visualizers, helve_id id,
                                     const helve_target *targets, size_t count,
                                     const helve_gizmo_options *options) {
    helve_visualizers *vis = visualizers;
    const helve_view *view = helve_get_view(vis->ctx);
    if (!view) {
        return helve_gizmo(vis->ctx, id, targets, count, options); /* which reports it */
    }
    if (!hv_enter(vis)) {
        return HELVE_DISABLED;
    }
    const call c = {vis,     id,    view->id,
                    targets, count, HV_OPTIONS(vis->ctx, helve_gizmo_options, options)};
    helve_status status = 0;
    hv_spare_from_covering(vis->ctx, true); /* it stands on the selection, which stays in reach */
    const bool ours = run(&c, &status);
    hv_leave(vis);
    if (ours && c.options->delta) {
        *c.options->delta = helve_mat4_identity();
    }
    status = ours ? status & STATES : helve_gizmo(vis->ctx, id, targets, count, options);
    hv_spare_from_covering(vis->ctx, false);
    return status;
}
