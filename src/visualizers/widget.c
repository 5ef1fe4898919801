/* The standard gizmo in a visualizer's hands: on its sub-objects, or on a drag that it took over.
 * The gizmo edits a stand-in, and what it does to that is passed on. */
#include "core/options.h"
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
    bool placed;
    const char *message;
    if (!camera || hv_place_gizmo(&pose, camera, &placed, &message) != HELVE_OK) {
        return false;
    }
    const helve_mat4 frame =
        helve_mat4_from_columns(pose.axes[0], pose.axes[1], pose.axes[2], pose.pivot_world);
    hv_widget *w = &vis->widget;
    w->start = (helve_trs){pose.pivot_world, helve_mat4_to_trs(&frame).rotation, {1, 1, 1}};
    w->stand_in = w->start;
    return true;
}

static helve_vec3 find_pivot(const helve_visualizers *vis, helve_pivot pivot) {
    const helve_visit *visit = &vis->visit;
    const helve_proxy *active = &vis->selection.active;
    helve_vec3 position = {0, 0, 0};
    if (pivot == HELVE_PIVOT_ACTIVE &&
        helve_visit_is_selected(visit, active->type, active->index) &&
        hv_locate(vis, active, &position)) {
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

static bool place_on_selection(const call *c) {
    helve_visualizers *vis = c->vis;
    const hv_subject subject = vis->selection.subject;
    if (vis->selection.proxies.count == 0 || !subject.visualizer->def.transform ||
        !hv_open_visit(vis, subject) || vis->visit.selection_count == 0) {
        return false;
    }
    helve_gizmo_placement widget = {find_pivot(vis, c->options->pivot), helve_quat_identity(),
                                    HELVE_MODE_ALL};
    if (subject.visualizer->def.place_gizmo && !subject.visualizer->removed) {
        subject.visualizer->def.place_gizmo(&vis->visit, &widget);
    }
    const helve_target target = {
        .struct_size = sizeof target, .translation = &widget.position, .rotation = &widget.basis};
    vis->widget.allowed_modes = widget.modes & HELVE_MODE_ALL;
    vis->widget.took_over = false;
    return vis->widget.allowed_modes != 0 && stand_at(vis, &target, &vis->visit.world, c->options);
}

/* The handle of the host's gizmo that is held in this view, or HELVE_NO_PART. */
static uint32_t held_handle(const call *c) {
    helve_context *ctx = c->vis->ctx;
    const helve_hit *held = helve_is_dragging(ctx) ? helve_get_hovered(ctx) : NULL;
    const bool on_gizmo = held && held->control == helve_get_scoped_id(ctx, c->id);
    c->vis->widget.host_dragging &= on_gizmo;
    return on_gizmo && held->view == c->view ? held->part : HELVE_NO_PART;
}

static bool take_over(const call *c, uint32_t handle) {
    helve_visualizers *vis = c->vis;
    if (handle >= HELVE_GIZMO_HANDLE_COUNT || c->count != 1 || vis->widget.host_dragging ||
        vis->selection.proxies.count > 0) {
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

/* With a `count` of zero, it only cancels the gizmo's gesture. */
static helve_status show(const call *c, size_t count) {
    helve_context *ctx = c->vis->ctx;
    hv_widget *w = &c->vis->widget;
    const helve_gizmo_options *host = c->options;
    const uint32_t modes = (host->modes ? host->modes : HELVE_MODE_TRANSLATE) & w->allowed_modes;
    const helve_gizmo_options options = {
        .struct_size = sizeof options,
        .modes = modes ? modes : w->allowed_modes & (0U - w->allowed_modes),
        .space = HELVE_SPACE_LOCAL,
        .disabled = host->disabled,
        .flip_axes = host->flip_axes,
        .no_feedback = host->no_feedback,
        .locked_translation = locks_for(w, HELVE_MODE_TRANSLATE, host->locked_translation),
        .locked_rotation = locks_for(w, HELVE_MODE_ROTATE, host->locked_rotation),
        .locked_scale = locks_for(w, HELVE_MODE_SCALE, host->locked_scale),
        .overrides = host->overrides,
        .override_count = host->override_count};
    const helve_target target = {.struct_size = sizeof target,
                                 .id = STAND_IN,
                                 .translation = &w->stand_in.translation,
                                 .rotation = &w->stand_in.rotation,
                                 .scale = &w->stand_in.scale};
    helve_push(ctx);
    helve_set_matrix(ctx, NULL);
    helve_set_muted(ctx, true);
    helve_gizmo(ctx, c->id, &target, count, &options);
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

static helve_gizmo_change no_change(void) {
    return (helve_gizmo_change){{0, 0, 0}, helve_quat_identity(), {1, 1, 1}, helve_mat4_identity()};
}

static bool turns(helve_quat rotation) {
    return !helve_is_zero(helve_v3(rotation.x, rotation.y, rotation.z));
}

static bool scales(helve_vec3 scale) {
    return !helve_is_zero(helve_sub(scale, helve_v3(1, 1, 1)));
}

/* What a change does to a vector in the world. */
static helve_vec3 carry(const helve_gizmo_change *change, helve_quat axes, helve_vec3 vector) {
    const helve_vec3 along = helve_rotate(helve_quat_inverse(axes), vector);
    const helve_vec3 scale = change->scale;
    const helve_vec3 growth =
        helve_v3(along.x * (scale.x - 1), along.y * (scale.y - 1), along.z * (scale.z - 1));
    return helve_rotate(change->rotation, helve_add(vector, helve_rotate(axes, growth)));
}

/* Sets a change's matrix. It is built from displacements, so that what the change leaves alone is
 * exactly the identity. */
static void express(helve_gizmo_change *change, helve_vec3 pivot, helve_quat axes,
                    const helve_mat4 *world) {
    helve_mat4 inverse = helve_mat4_identity();
    helve_mat4_invert(world, &inverse);
    helve_vec3 moved[4];
    for (int i = 0; i < 4; i++) {
        const helve_vec3 column = helve_mat4_column(world, i);
        const helve_vec3 vector = i < 3 ? column : helve_sub(column, pivot);
        moved[i] = helve_transform_vector(&inverse, helve_sub(carry(change, axes, vector), vector));
    }
    change->matrix = helve_mat4_from_columns(
        helve_add(helve_axis(0), moved[0]), helve_add(helve_axis(1), moved[1]),
        helve_add(helve_axis(2), moved[2]),
        helve_add(moved[3], helve_transform_vector(&inverse, change->translation)));
}

static bool is_nothing(const helve_gizmo_change *change) {
    return helve_is_zero(change->translation) && !turns(change->rotation) && !scales(change->scale);
}

/* Brings the drag's total and delta up to the stand-in. Returns false if they are as they were. */
static bool measure(helve_visualizers *vis) {
    hv_widget *w = &vis->widget;
    const helve_gizmo_change last = w->drag.total;
    const helve_motion *motion = helve_get_motion(vis->ctx);
    helve_gizmo_change total = no_change();
    /* The motion has the digits that a difference of two positions would lose. */
    if (motion && memcmp(&w->stand_in, &w->start, sizeof w->start) != 0) {
        total = (helve_gizmo_change){.translation = motion->offset,
                                     .rotation = motion->rotation,
                                     .scale = w->stand_in.scale};
    }
    const bool same_turn = memcmp(&total.rotation, &last.rotation, sizeof last.rotation) == 0;
    helve_gizmo_change delta = {
        .translation = helve_sub(total.translation, last.translation),
        .rotation = same_turn
                        ? helve_quat_identity()
                        : helve_quat_multiply(total.rotation, helve_quat_inverse(last.rotation)),
        .scale = {total.scale.x / last.scale.x, total.scale.y / last.scale.y,
                  total.scale.z / last.scale.z}};
    if (is_nothing(&delta)) {
        return false;
    }
    const helve_mat4 *world = &vis->transaction.start.world;
    express(&total, w->drag.pivot_world, w->drag.axes_world, world);
    express(&delta, helve_add(w->drag.pivot_world, last.translation), w->drag.axes_world, world);
    w->drag.total = total;
    w->drag.delta = delta;
    return true;
}

static bool rewind_visit(helve_visualizers *vis) {
    const bool rewound = hv_copy_properties(vis, &vis->subject.visualizer->def, &vis->draft,
                                            &vis->transaction.start) &&
                         hv_copy_selection(vis, &vis->selection, &vis->widget.start_selection);
    hv_refresh_visit(vis);
    return rewound;
}

static bool apply(helve_visualizers *vis) {
    const helve_visualizer *def = &vis->subject.visualizer->def;
    const bool at_start = is_nothing(&vis->widget.drag.total);
    if ((at_start || !def->incremental) && !rewind_visit(vis)) {
        return false;
    }
    if (!at_start) {
        def->transform(&vis->visit, &vis->widget.drag);
    }
    return hv_store_draft(vis, true);
}

static void begin_drag(const call *c) {
    helve_visualizers *vis = c->vis;
    hv_widget *w = &vis->widget;
    w->dragging = w->stepped = true;
    w->view = c->view;
    w->space = c->options->space;
    w->pivot = c->options->pivot;
    w->drag = (helve_gizmo_drag){no_change(), no_change(), w->start.translation, w->start.rotation,
                                 helve_get_press(vis->ctx)->modifiers};
    const bool began = hv_copy_selection(vis, &w->start_selection, &vis->selection) &&
                       hv_begin_transaction(vis, c->view);
    w->component = began ? vis->subject.component : 0;
}

static bool has_edit(const helve_visualizers *vis) {
    return vis->widget.component != 0 &&
           vis->transaction.subject.component == vis->widget.component;
}

static void cancel_drag(helve_visualizers *vis) {
    if (has_edit(vis)) {
        if (hv_has_selection(vis, vis->widget.component)) {
            hv_copy_selection(vis, &vis->selection, &vis->widget.start_selection);
        }
        hv_cancel_transaction(vis);
    }
}

static helve_status continue_drag(const call *c) {
    helve_visualizers *vis = c->vis;
    hv_widget *w = &vis->widget;
    /* Opening the visit ends an edit that has gone stale. */
    const bool sound = has_edit(vis) && hv_open_visit(vis, vis->transaction.subject) &&
                       has_edit(vis) && (w->took_over || vis->visit.selection_count > 0) &&
                       w->space == c->options->space && w->pivot == c->options->pivot;
    const helve_status status = show(c, sound);
    if (c->view != w->view) {
        return status;
    }
    w->stepped = true;
    vis->transaction.stepped |= has_edit(vis);
    w->dragging = sound && status & HELVE_HOT && !(status & (HELVE_COMMITTED | HELVE_CANCELLED));
    if (sound && status & HELVE_COMMITTED) {
        hv_commit_transaction(vis);
        pass_click(vis, status);
    } else if (!w->dragging || (measure(vis) && !apply(vis))) {
        cancel_drag(vis);
        helve_request_redraw(vis->ctx);
    }
    return status;
}

/* Returns false if the gizmo is the host's. */
static bool run(const call *c, uint32_t handle, helve_status *status) {
    helve_visualizers *vis = c->vis;
    if (vis->widget.dragging) {
        *status = continue_drag(c);
        return true;
    }
    if (!place_on_selection(c) && !take_over(c, handle)) {
        return false;
    }
    *status = show(c, 1);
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
    const uint32_t handle = held_handle(&c);
    helve_status status = 0;
    const bool ours = run(&c, handle, &status);
    hv_leave(vis);
    if (ours) {
        return status & STATES;
    }
    status = helve_gizmo(vis->ctx, id, targets, count, options);
    if (handle != HELVE_NO_PART) {
        vis->widget.host_dragging = !(status & (HELVE_COMMITTED | HELVE_CANCELLED));
    }
    return status;
}
