/* The gizmo on the selection, and the commands that set it up or start a drag. */
#include "workspace/components.h"
#include "workspace/picker.h"
#include "workspace/picking.h"
#include "workspace/pose.h"
#include "workspace/tool.h"

/* What a helve_target points at. */
typedef struct target_values {
    document_transform local;
    helve_mat4 parent;
    helve_vec3 angles_deg;
} target_values;

/* The rounding of a way into a node's space and back. */
static const double SAME_PLACE = 1e-12;

/* For a row's value, beside the HELVE_MODE_* bits. */
#define BOUNDS_MODE (-1)

/* The gizmo's centre is this faint over an icon. */
static const float CENTRE_OVER_ICON = 0.0F;

/* Measuring takes time, so targets have bounds only where those are used. */
typedef enum target_bounds {
    NO_BOUNDS,
    WORLD_BOUNDS,
    TIGHT_BOUNDS
} target_bounds;

typedef struct gizmo {
    helve_space space;
    helve_quat custom_basis;
    placed_point snap_base; /* there is none unless it has a carrier */
    bool flip_axes;
    uint8_t locked_axes;

    /* One of each for every selected node. They are made anew only when one of the three revisions
     * changes, so hovering over a large selection costs nothing here. */
    GArray *targets, *values;
    uint64_t selection_revision, document_revision, flags_revision;
    target_bounds measured;
    bool has_angles; /* the active node's target has Euler angles, and this rotation at the press */
    helve_quat start_rotation;
    char *refusal;
} gizmo;

static char *name_handle(uint32_t part) {
    return g_strdup(helve_gizmo_handle_name(part));
}

static char *name_snap_handle(uint32_t part) {
    return g_strdup(helve_snap_tool_part_name(part));
}

static const control_tag GIZMO = {.name_part = name_handle};
static const control_tag SNAP_TOOL = {.name_part = name_snap_handle};

static helve_id gizmo_id(void) {
    return helve_id_of("gizmo");
}

/* Node ids start at zero, which to helve means "none". */
static helve_id id_of_node(int node) {
    return (helve_id)node + 1;
}

static int node_of_id(const workspace *ws, helve_id id) {
    return id > 0 && id <= (helve_id)document_node_count(ws->doc) ? (int)(id - 1) : DOCUMENT_NONE;
}

static helve_id parent_of(void *user, helve_id id) {
    const workspace *ws = user;
    const document_node *node = document_get_node(ws->doc, node_of_id(ws, id));
    return node && node->parent != DOCUMENT_NONE ? id_of_node(node->parent) : 0;
}

static void init(workspace *ws, void *state) {
    helve_add_snap_tool(ws->helve);
    *(gizmo *)state = (gizmo){.custom_basis = helve_quat_identity(),
                              .targets = g_array_new(FALSE, FALSE, sizeof(helve_target)),
                              .values = g_array_new(FALSE, FALSE, sizeof(target_values))};
}

static void release(void *state) {
    gizmo *own = state;
    g_array_unref(own->targets);
    g_array_unref(own->values);
    g_free(own->refusal);
}

static void take_document(workspace *ws, void *state) {
    ws->transform.placed = ((gizmo *)state)->snap_base = (placed_point){.carrier = DOCUMENT_NONE};
    if (ws->transform.pivot == HELVE_PIVOT_CUSTOM) {
        ws->transform.pivot = HELVE_PIVOT_MEDIAN;
    }
}

static void carry(workspace *ws, placed_point *placed) {
    const int active = selection_active(&ws->selection);
    if (active == DOCUMENT_NONE) {
        placed->carrier = DOCUMENT_NONE;
        return;
    }
    const helve_mat4 world = document_world(ws->doc, active);
    const uint64_t revision = document_world_revision(ws->doc, active);
    helve_mat4 inverse;
    if (active == placed->carrier) {
        if (revision != placed->carrier_revision) {
            placed->world = helve_transform_point(&world, placed->in_carrier);
        }
    } else if (helve_mat4_invert(&world, &inverse)) {
        placed->carrier = active;
        placed->in_carrier = helve_transform_point(&inverse, placed->world);
    } else {
        placed->carrier = DOCUMENT_NONE;
    }
    placed->carrier_revision = revision;
}

/* Returns the snap base, or NULL if there is none. */
static const helve_vec3 *show_snap_base(workspace *ws, placed_point *base) {
    const int active = selection_active(&ws->selection);
    if (base->carrier != DOCUMENT_NONE && base->carrier != active) {
        const helve_mat4 world = document_world(ws->doc, active);
        const helve_vec3 off =
            helve_sub(helve_transform_point(&world, base->in_carrier), base->world);
        const bool is_copy = helve_length(off) <= SAME_PLACE * helve_length(base->world);
        base->carrier = is_copy ? active : DOCUMENT_NONE;
    }
    if (base->carrier == DOCUMENT_NONE || workspace_has_sub_objects(ws)) {
        return NULL;
    }
    carry(ws, base);
    const helve_style *style = helve_get_style(ws->helve);
    helve_push(ws->helve);
    helve_set_color(ws->helve, style->snap_color);
    helve_set_layer(ws->helve, HELVE_LAYER_FOREGROUND);
    helve_draw_point(ws->helve, base->world, style->dot_size_px);
    helve_pop(ws->helve);
    return &base->world;
}

static const char *refusal_of(workspace *ws, gizmo *own, int node) {
    const int locked = node_set_find_above(ws->locked, ws->doc, node);
    if (locked == DOCUMENT_NONE) {
        return NULL;
    }
    if (!own->refusal) {
        g_autofree char *label = workspace_node_label(ws, locked);
        own->refusal = g_strdup_printf("“%s” is locked.", label);
    }
    return own->refusal;
}

static helve_target make_target(workspace *ws, gizmo *own, int node, target_values *values) {
    const document_node *source = document_get_node(ws->doc, node);
    values->local = pose_local(ws, node);
    values->parent = document_world(ws->doc, source->parent);
    helve_target target = {.struct_size = sizeof target,
                           .id = id_of_node(node),
                           .parent = &values->parent,
                           .refusal = refusal_of(ws, own, node),
                           .euler_order = HELVE_EULER_ZXY};
    if (values->local.is_matrix) {
        target.matrix = &values->local.matrix;
        target.no_shear = true;
    } else {
        target.translation = &values->local.trs.translation;
        target.rotation = &values->local.trs.rotation;
        target.scale = &values->local.trs.scale;
    }
    /* Two sets of angles give each rotation, and the rings must be those of the inspector's. */
    if (own->has_angles && target.rotation && node == selection_active(&ws->selection)) {
        values->angles_deg = pose_angles_of(ws, *target.rotation);
        target.euler = &values->angles_deg;
        target.rotation = NULL;
    }
    return target;
}

static void update_targets(workspace *ws, gizmo *own) {
    const transform_settings *settings = &ws->transform;
    const bool needs_box =
        settings->snap_to_features || settings->snap_to_guides || settings->modes > HELVE_MODE_ALL;
    const target_bounds wanted = needs_box                               ? TIGHT_BOUNDS
                                 : settings->pivot == HELVE_PIVOT_BOUNDS ? WORLD_BOUNDS
                                                                         : NO_BOUNDS;
    const bool has_angles = own->space == HELVE_SPACE_GIMBAL;
    const bool same_nodes = own->selection_revision == ws->selection.revision &&
                            own->measured == wanted && own->has_angles == has_angles;
    if (same_nodes && own->document_revision == ws->seen.any &&
        own->flags_revision == ws->flags_revision) {
        return;
    }
    own->selection_revision = ws->selection.revision;
    own->measured = wanted;
    own->has_angles = has_angles;
    own->document_revision = ws->seen.any;
    own->flags_revision = ws->flags_revision;
    g_free(own->refusal);
    own->refusal = NULL;

    /* Measuring visits every descendant, and a drag changes no target's bounds in its own space. */
    const bool keep_bounds = same_nodes && document_in_transaction(ws->doc);
    const document_ids nodes = selection_nodes(&ws->selection);
    g_array_set_size(own->targets, (guint)nodes.count);
    g_array_set_size(own->values, (guint)nodes.count);
    for (int i = 0; i < nodes.count; i++) {
        helve_target *target = &g_array_index(own->targets, helve_target, i);
        helve_target fresh =
            make_target(ws, own, nodes.ids[i], &g_array_index(own->values, target_values, i));
        if (keep_bounds) {
            fresh.bounds = target->bounds;
        } else if (wanted != NO_BOUNDS) {
            fresh.bounds = picking_own_bounds(ws, nodes.ids[i], wanted == TIGHT_BOUNDS);
        }
        *target = fresh;
    }
}

/* Its centre would hide what kind of light is selected. */
static helve_gizmo_override centre_over_icon(workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    const document_node *node = nodes.count == 1 ? document_get_node(ws->doc, nodes.ids[0]) : NULL;
    helve_gizmo_override centre = {.struct_size = sizeof centre,
                                   .handle = HELVE_TRANSLATE_VIEW,
                                   .color = {1, 1, 1, CENTRE_OVER_ICON}};
    centre.has_color = node && !workspace_has_sub_objects(ws) &&
                       (node->light != DOCUMENT_NONE || node->camera != DOCUMENT_NONE ||
                        document_get_sound(ws->doc, nodes.ids[0], NULL));
    return centre;
}

static void run(workspace *ws, void *state) {
    gizmo *own = state;
    transform_settings *settings = &ws->transform;
    update_targets(ws, own);
    if (settings->pivot == HELVE_PIVOT_CUSTOM && !document_in_transaction(ws->doc)) {
        carry(ws, &settings->placed);
    }
    const helve_gizmo_override centre = centre_over_icon(ws);
    const helve_gizmo_options options = {
        .struct_size = sizeof options,
        .modes = settings->modes,
        .space = own->space,
        .pivot = settings->pivot,
        .basis = own->custom_basis,
        .pivot_world = settings->placed.world,
        .disabled = ws->point_request != NULL,
        .flip_axes = own->flip_axes,
        .locked_translation = own->locked_axes,
        .locked_rotation = own->locked_axes,
        .locked_scale = own->locked_axes,
        .align_to_normal = settings->align_to_normal ? helve_axis(1) : helve_v3(0, 0, 0),
        .parent_of = parent_of,
        .parent_user = ws,
        .takes_focus = true,
        .overrides = &centre,
        .override_count = centre.has_color,
        .snap_base = show_snap_base(ws, &own->snap_base),
    };
    workspace_tag(ws, helve_snap_tool_control(0, gizmo_id()), &SNAP_TOOL);
    helve_visualizers_gizmo(ws->visualizers, workspace_tag(ws, gizmo_id(), &GIZMO),
                            (const void *)own->targets->data,
                            pose_displaces_selection(ws) ? 0 : own->targets->len, &options);
}

/* Angles that did not change leave the rotation as it was stored. */
static void follow_angles(workspace *ws, gizmo *own, int node, const helve_event *event) {
    const helve_euler_trs *now = event->after;
    const helve_euler_trs *start = event->before;
    if (event->type == HELVE_EVENT_STARTED) {
        own->start_rotation = pose_local(ws, node).trs.rotation;
    }
    ws->transform.typed_angles_deg = now->angles;
    if (event->type == HELVE_EVENT_CHANGED || event->must_restore) {
        const helve_quat rotation = helve_is_zero(helve_sub(now->angles, start->angles))
                                        ? own->start_rotation
                                        : helve_quat_from_euler(now->angles, HELVE_EULER_ZXY);
        pose_set_trs(ws, node, &(helve_trs){now->translation, rotation, now->scale});
    }
}

/* A typed size of zero or less stops at the least scale, which is easy to miss in the readout. */
static void remark_on_least_size(workspace *ws, const helve_event *event) {
    const helve_motion *drag = helve_get_motion(ws->helve);
    if (!drag || !drag->typed || !event->changed || ws->transform.modes <= HELVE_MODE_ALL) {
        return;
    }
    const double least = helve_get_settings(ws->helve)->min_scale * (1 + SAME_PLACE);
    const helve_vec3 scale = pose_local(ws, node_of_id(ws, event->target)).trs.scale;
    for (int i = 0; i < 3; i++) {
        if (fabs(helve_component(scale, i)) <= least &&
            helve_length(helve_mat4_column(&event->world, i)) <
                helve_length(helve_mat4_column(&event->initial_world, i))) {
            workspace_remark(ws, "A box cannot be flat or inside out, so its scale stops at %.3g.",
                             helve_component(scale, i));
            return;
        }
    }
}

static void handle_event(workspace *ws, void *state, const helve_event *event) {
    if (event->type == HELVE_EVENT_CLICKED) {
        const control_tag *tag = workspace_tag_of(ws, event->grab.control);
        if (tag == &GIZMO || tag == &SNAP_TOOL) {
            components_click_behind(
                ws, &(helve_press){event->grab, event->modifiers, event->click_count});
        }
        return;
    }
    const int node = node_of_id(ws, event->target);
    const bool writes = event->type == HELVE_EVENT_CHANGED || event->must_restore;
    if (!document_get_node(ws->doc, node)) {
        return;
    }
    if (event->value_type == HELVE_VALUE_EULER_TRS) {
        follow_angles(ws, state, node, event);
    } else if (event->value_type != HELVE_VALUE_MAT4 && event->value_type != HELVE_VALUE_TRS) {
        return;
    } else if (writes && event->value_type == HELVE_VALUE_MAT4) {
        pose_set_matrix(ws, node, event->after);
    } else if (writes) {
        pose_set_trs(ws, node, event->after);
    }
    if (event->type == HELVE_EVENT_FINISHED) {
        pose_remark_on_skin(ws, node);
        remark_on_least_size(ws, event);
    }
}

/* Commands */

static uint32_t modes_of(const command_call *call) {
    return call->value == BOUNDS_MODE ? helve_bounds_mode(call->ws->helve) : (uint32_t)call->value;
}

static bool run_mode(const command_call *call) {
    call->ws->transform.modes = modes_of(call);
    return true;
}

static bool is_mode(const command_call *call) {
    return call->ws->transform.modes == modes_of(call);
}

static bool run_space(const command_call *call) {
    ((gizmo *)call->state)->space = (helve_space)call->value;
    return true;
}

static bool is_space(const command_call *call) {
    return ((const gizmo *)call->state)->space == (helve_space)call->value;
}

static bool run_custom_space(const command_call *call) {
    workspace *ws = call->ws;
    const int node = call->count > 0 ? parse_node(ws, call->words[0], call->error)
                                     : selection_active(&ws->selection);
    if (node == DOCUMENT_NONE) {
        return false;
    }
    const helve_mat4 world = document_world(ws->doc, node);
    ((gizmo *)call->state)->custom_basis = helve_mat4_nearest_rotation(&world);
    return run_space(call);
}

static bool is_pivot(const command_call *call) {
    return call->ws->transform.pivot == (helve_pivot)call->value;
}

static bool run_pivot(const command_call *call) {
    if (!is_pivot(call)) {
        workspace_cancel_gesture(call->ws);
        call->ws->transform.pivot = (helve_pivot)call->value;
    }
    return true;
}

static void place_pivot(workspace *ws, void *state G_GNUC_UNUSED, helve_vec3 position_world) {
    ws->transform.pivot = HELVE_PIVOT_CUSTOM;
    ws->transform.placed = (placed_point){.world = position_world, .carrier = DOCUMENT_NONE};
}

static bool run_place_pivot(const command_call *call) {
    static const point_request request = {.hint = "Click where the pivot is to be  ·  Esc cancels",
                                          .offer = offer_scene,
                                          .take = place_pivot,
                                          .once_took_vertices = true};
    helve_vec3 position = {0};
    if (call->count == 0) {
        picker_ask(call->ws, &request, NULL);
    } else if (call_position(call, &position)) {
        place_pivot(call->ws, NULL, position);
    } else {
        return false;
    }
    return true;
}

/* It lasts until a node that stands elsewhere is made active. */
static void place_snap_base(workspace *ws, void *state, helve_vec3 position_world) {
    placed_point *base = &((gizmo *)state)->snap_base;
    *base = (placed_point){.world = position_world, .carrier = DOCUMENT_NONE};
    ws->transform.snap_to_features = true;
    carry(ws, base);
}

static const point_request SNAP_BASE = {
    .hint = "Click the point of the selection that is to snap  ·  Esc cancels",
    .offer = offer_selection,
    .take = place_snap_base};

static bool has_snap_base(const command_call *call) {
    return ((const gizmo *)call->state)->snap_base.carrier != DOCUMENT_NONE ||
           call->ws->point_request == &SNAP_BASE;
}

static bool run_snap_base(const command_call *call) {
    gizmo *own = call->state;
    bool is_on = has_snap_base(call);
    helve_vec3 position = {0};
    if (call->count > 1 ? !call_position(call, &position) : !call_switch(call, &is_on)) {
        return false;
    }
    workspace_cancel_gesture(call->ws);
    own->snap_base.carrier = DOCUMENT_NONE;
    if (call->count > 1) {
        place_snap_base(call->ws, own, position);
    } else if (is_on) {
        picker_ask(call->ws, &SNAP_BASE, own);
    }
    return true;
}

static bool is_axis_locked(const command_call *call) {
    return (((const gizmo *)call->state)->locked_axes & (1U << call->value)) != 0;
}

static bool run_lock_axis(const command_call *call) {
    bool locked = is_axis_locked(call);
    const bool understood = call_switch(call, &locked);
    if (locked != is_axis_locked(call)) {
        ((gizmo *)call->state)->locked_axes ^= (uint8_t)(1U << call->value);
    }
    return understood;
}

static bool run_flip(const command_call *call) {
    return call_switch(call, &((gizmo *)call->state)->flip_axes);
}

static bool is_flipped(const command_call *call) {
    return ((const gizmo *)call->state)->flip_axes;
}

/* In the present mode, along or about an axis, or across the other two. */
static bool start_drag(const command_call *call, bool plane) {
    workspace *ws = call->ws;
    int first = plane ? HELVE_TRANSLATE_YZ : HELVE_TRANSLATE_X;
    if (ws->transform.modes == HELVE_MODE_ROTATE) {
        first = HELVE_ROTATE_X; /* to turn in a plane is to turn about its normal */
    } else if (ws->transform.modes == HELVE_MODE_SCALE) {
        first = plane ? HELVE_SCALE_YZ : HELVE_SCALE_X;
    }
    helve_start_gizmo_drag(ws->helve, EDITOR_VIEW, gizmo_id(),
                           (helve_gizmo_handle)(first + call->value), workspace_pointer(ws));
    workspace_settle(ws);
    if (!helve_is_dragging(ws->helve)) {
        workspace_remark(
            ws, "%s",
            ws->problem                    ? ws->problem
            : pose_displaces_selection(ws) ? "the preview shows a selected node elsewhere"
            : ((const gizmo *)call->state)->locked_axes ? "that axis is locked"
                                                        : "the selection cannot be dragged so");
    }
    return true;
}

static bool run_axis_drag(const command_call *call) {
    return start_drag(call, false);
}

static bool run_plane_drag(const command_call *call) {
    return start_drag(call, true);
}

/* The gizmo itself cancels a drag if its mode, space or pivot really changes. */
#define GIZMO_CHOICE(test, which) CHOICE(test, which), .keeps_drag = true

/* clang-format off */
static const command COMMANDS[] = {
    {"mode translate", NULL, run_mode, GIZMO_CHOICE(is_mode, HELVE_MODE_TRANSLATE),
     MENU("Transform", "Move", "w")},
    {"mode rotate", NULL, run_mode, GIZMO_CHOICE(is_mode, HELVE_MODE_ROTATE),
     MENU("Transform", "Rotate", "e")},
    {"mode scale", NULL, run_mode, GIZMO_CHOICE(is_mode, HELVE_MODE_SCALE),
     MENU("Transform", "Scale", "r")},
    {"mode all", NULL, run_mode, GIZMO_CHOICE(is_mode, HELVE_MODE_ALL),
     MENU("Transform", "Move, Rotate and Scale", "t")},
    {"mode bounds", NULL, run_mode, GIZMO_CHOICE(is_mode, BOUNDS_MODE),
     MENU("Transform", "Resize the Box", "b")},

    {"drag x", NULL, run_axis_drag, .value = 0, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on X", "x"), SECTION},
    {"drag y", NULL, run_axis_drag, .value = 1, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on Y", "y")},
    {"drag z", NULL, run_axis_drag, .value = 2, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on Z", "z")},
    {"drag yz", NULL, run_plane_drag, .value = 0, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on Y and Z", "shift+x"), SECTION},
    {"drag xz", NULL, run_plane_drag, .value = 1, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on X and Z", "shift+y")},
    {"drag xy", NULL, run_plane_drag, .value = 2, .obstacle = needs_selection,
     MENU("Transform/Drag", "Drag on X and Y", "shift+z")},

    {"space world", NULL, run_space, GIZMO_CHOICE(is_space, HELVE_SPACE_WORLD),
     MENU("Transform/Space", "World", "alt+w")},
    {"space local", NULL, run_space, GIZMO_CHOICE(is_space, HELVE_SPACE_LOCAL),
     MENU("Transform/Space", "Local", "alt+l")},
    {"space parent", NULL, run_space, GIZMO_CHOICE(is_space, HELVE_SPACE_PARENT),
     MENU("Transform/Space", "Parent", NULL)},
    {"space view", NULL, run_space, GIZMO_CHOICE(is_space, HELVE_SPACE_VIEW),
     MENU("Transform/Space", "View", NULL)},
    {"space gimbal", NULL, run_space, GIZMO_CHOICE(is_space, HELVE_SPACE_GIMBAL),
     MENU("Transform/Space", "Gimbal", NULL)},
    {"space custom", "[NODE]", run_custom_space, CHOICE(is_space, HELVE_SPACE_CUSTOM),
     .obstacle = needs_selection, MENU("Transform/Space", "Taken from Node", NULL)},

    {"pivot median", NULL, run_pivot, GIZMO_CHOICE(is_pivot, HELVE_PIVOT_MEDIAN),
     MENU("Transform/Pivot", "Median", NULL)},
    {"pivot bounds", NULL, run_pivot, GIZMO_CHOICE(is_pivot, HELVE_PIVOT_BOUNDS),
     MENU("Transform/Pivot", "Bounds Centre", NULL)},
    {"pivot active", NULL, run_pivot, GIZMO_CHOICE(is_pivot, HELVE_PIVOT_ACTIVE),
     MENU("Transform/Pivot", "Active Node", NULL)},
    {"pivot individual", NULL, run_pivot, GIZMO_CHOICE(is_pivot, HELVE_PIVOT_INDIVIDUAL),
     MENU("Transform/Pivot", "Own Origins", NULL)},
    {"pivot custom", "[X Y Z]", run_place_pivot, CHOICE(is_pivot, HELVE_PIVOT_CUSTOM),
     MENU("Transform/Pivot", "Placed by Click", "d")},

    {"lock-axis x", "[on|off]", run_lock_axis, .value = 0, .is_on = is_axis_locked,
     MENU("Transform/Axes", "Lock X", NULL)},
    {"lock-axis y", "[on|off]", run_lock_axis, .value = 1, .is_on = is_axis_locked,
     MENU("Transform/Axes", "Lock Y", NULL)},
    {"lock-axis z", "[on|off]", run_lock_axis, .value = 2, .is_on = is_axis_locked,
     MENU("Transform/Axes", "Lock Z", NULL)},
    {"flip-axes", "[on|off]", run_flip, SWITCH(is_flipped, 0),
     MENU("Transform/Axes", "Flip Toward the Camera", NULL), SECTION},
    {"snap base", "[on|off|X] [Y Z]", run_snap_base, SWITCH(has_snap_base, 0),
     .obstacle = needs_selection, MENU("Transform/Snapping", "Pick the Point That Snaps", "shift+c")},
    {0}};
/* clang-format on */

const tool gizmo_tool = {.state_size = sizeof(gizmo),
                         .init = init,
                         .release = release,
                         .take_document = take_document,
                         .run = run,
                         .handle_event = handle_event,
                         .commands = COMMANDS};
