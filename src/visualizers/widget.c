/* The standard gizmo in a visualizer's hands: on its sub-objects, or on a drag that it took over.
 * The gizmo edits a stand-in, and what it does to that is passed on. */
#include "core/gesture.h"
#include "core/options.h"
#include "gizmo/pose.h"
#include "math/straighten.h"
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
    if (!camera || hv_place_gizmo(vis->ctx, &pose, camera).result != HELVE_OK) {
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

bool hv_can_move_selection(helve_visualizers *vis) {
    return vis->subject.visualizer->def.transform &&
           helve_mat4_invert(&vis->visit.world, &(helve_mat4){{0}}) &&
           find_placement(vis, HELVE_PIVOT_MEDIAN).modes & HELVE_MODE_TRANSLATE;
}

static bool place_on_selection(const call *c) {
    helve_visualizers *vis = c->vis;
    const hv_subject subject = vis->selection.subject;
    if (vis->selection.proxies.count == 0 || !subject.visualizer->def.transform ||
        !hv_open_visit(vis, subject) || vis->visit.selection_count == 0) {
        return false;
    }
    helve_gizmo_placement widget = find_placement(vis, c->options->pivot);
    const helve_target target = {
        .struct_size = sizeof target, .translation = &widget.position, .rotation = &widget.basis};
    vis->widget.allowed_modes = widget.modes & HELVE_MODE_ALL;
    vis->widget.took_over = false;
    return vis->widget.allowed_modes != 0 && stand_at(vis, &target, &vis->visit.world, c->options);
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
        .takes_focus = host->takes_focus,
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
static helve_vec3 carry(const helve_gizmo_change *change, const helve_mat4 *axes,
                        helve_vec3 vector) {
    const helve_mat4 turn = hv_turn_matrix(change->rotation);
    helve_vec3 scaled = vector;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 axis = helve_mat4_column(axes, i);
        scaled = helve_add_scaled(
            scaled, axis, helve_dot(vector, axis) * (helve_component(change->scale, i) - 1));
    }
    return helve_transform_vector(&turn, scaled);
}

/* Sets a change's matrix. It is built from displacements, so that what the change leaves alone is
 * exactly the identity. */
static void express(helve_gizmo_change *change, helve_vec3 pivot, helve_quat axes_world,
                    const helve_mat4 *world) {
    const helve_mat4 turned = hv_turn_matrix(axes_world);
    const helve_mat4 axes = hv_straighten_axes(&turned, HV_FLOAT_NOISE);
    helve_mat4 inverse = helve_mat4_identity();
    helve_mat4_invert(world, &inverse);
    inverse = hv_straighten_inverse(world, &inverse);
    helve_vec3 moved[4];
    for (int i = 0; i < 4; i++) {
        const helve_vec3 column = helve_mat4_column(world, i);
        const helve_vec3 vector = i < 3 ? column : helve_sub(column, pivot);
        moved[i] =
            helve_transform_vector(&inverse, helve_sub(carry(change, &axes, vector), vector));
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
static bool measure(helve_visualizers *vis, bool *starts_over) {
    hv_widget *w = &vis->widget;
    helve_gizmo_change last = w->drag.total;
    const helve_motion *motion = helve_get_motion(vis->ctx);
    helve_gizmo_change total = no_change();
    /* The motion has the digits that a difference of two positions would lose. */
    if (motion && memcmp(&w->stand_in, &w->start, sizeof w->start) != 0) {
        total = (helve_gizmo_change){.translation = motion->offset,
                                     .rotation = motion->rotation,
                                     .scale = w->stand_in.scale};
    }
    /* No delta leads back from a scale of zero, through which typing "0.5" goes. */
    *starts_over = last.scale.x == 0 || last.scale.y == 0 || last.scale.z == 0;
    if (*starts_over && helve_is_zero(helve_sub(total.scale, last.scale))) {
        return false;
    }
    last = *starts_over ? no_change() : last;
    const bool same_turn = memcmp(&total.rotation, &last.rotation, sizeof last.rotation) == 0;
    helve_gizmo_change delta = {
        .translation = helve_sub(total.translation, last.translation),
        .rotation = same_turn
                        ? helve_quat_identity()
                        : helve_quat_multiply(total.rotation, helve_quat_inverse(last.rotation)),
        .scale = {total.scale.x / last.scale.x, total.scale.y / last.scale.y,
                  total.scale.z / last.scale.z}};
    if (is_nothing(&delta) && !*starts_over) {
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

static bool apply(helve_visualizers *vis, bool starts_over) {
    const helve_visualizer *def = &vis->subject.visualizer->def;
    const bool at_start = is_nothing(&vis->widget.drag.total);
    if ((at_start || starts_over || !def->incremental) && !rewind_visit(vis)) {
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
    w->space = c->options->space;
    w->pivot = c->options->pivot;
    w->drag = (helve_gizmo_drag){no_change(), no_change(), w->start.translation, w->start.rotation,
                                 helve_get_press(vis->ctx)->modifiers};
    if (hv_copy_selection(vis, &w->start_selection, &vis->selection)) {
        hv_begin_transaction(vis, true);
    } else {
        hv_abandon_gesture(vis->ctx);
    }
}

static bool has_edit(const helve_visualizers *vis) {
    return vis->transaction.subject.component != 0 && vis->transaction.by_gizmo;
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
               (status & HELVE_HOT && measure(vis, &starts_over) && !apply(vis, starts_over))) {
        hv_cancel_transaction(vis);
    }
    return status;
}

/* Returns false if the gizmo is the host's. */
static bool run(const call *c, helve_status *status) {
    helve_visualizers *vis = c->vis;
    hv_proxy_table *table = hv_open_table(vis);
    if (table) {
        const bool moves = !c->options->disabled && !helve_get_scope(vis->ctx)->disabled &&
                           hv_can_translate_freely(c->options);
        table->gizmo = moves ? helve_get_scoped_id(vis->ctx, c->id) : 0;
        table->has_seen_gizmo = true;
    }
    check_edit(c);
    if (has_edit(vis)) {
        *status = continue_drag(c);
        return true;
    }
    if (!place_on_selection(c) && !take_over(c)) {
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
    const bool ours = run(&c, &status);
    hv_leave(vis);
    return ours ? status & STATES : helve_gizmo(vis->ctx, id, targets, count, options);
}
