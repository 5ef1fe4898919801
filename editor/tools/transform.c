#include "tools/transform.h"

#include "tools/editor.h"
#include "tools/picking.h"
#include "tools/properties.h"

/* What a helve_target points at. */
typedef struct target_values {
    document_transform local;
    helve_mat4 parent;
    helve_vec3 angles_deg;
} target_values;

/* The rounding of a way into a node's space and back. */
static const double SAME_PLACE = 1e-12;

static helve_id gizmo_id(void) {
    return helve_id_of("gizmo");
}

/* Node ids start at zero, which to helve means "none". */
static helve_id id_of_node(int node) {
    return (helve_id)node + 1;
}

static int node_of_id(const editor *ed, helve_id id) {
    return id > 0 && id <= (helve_id)document_node_count(ed->doc) ? (int)(id - 1) : DOCUMENT_NONE;
}

static helve_id parent_of(void *user, helve_id id) {
    const editor *ed = user;
    const document_node *node = document_get_node(ed->doc, node_of_id(ed, id));
    return node && node->parent != DOCUMENT_NONE ? id_of_node(node->parent) : 0;
}

static bool snap_to_scene(void *user, const helve_snap_query *query, helve_vec3 *position_world,
                          helve_vec3 *normal_world) {
    editor *ed = user;
    const helve_vec2 pointer_px = query->pointer_px;
    viewport_hit point;
    if ((ed->transform.snap_to_vertices && picking_vertex(ed, pointer_px, true, &point)) ||
        (ed->transform.snap_to_surfaces && picking_surface(ed, pointer_px, true, &point))) {
        *position_world = point.position_world;
        *normal_world = point.normal_world;
        return true;
    }
    return false;
}

void transform_init(editor *ed) {
    helve_add_snap_tool(ed->helve);
    ed->transform = (transform_tool){
        .modes = HELVE_MODE_TRANSLATE,
        .custom_basis = helve_quat_identity(),
        .targets = g_array_new(FALSE, FALSE, sizeof(helve_target)),
        .values = g_array_new(FALSE, FALSE, sizeof(target_values)),
    };
    helve_get_settings(ed->helve)->snap_to_scene = snap_to_scene;
    helve_get_settings(ed->helve)->snap_user = ed;
}

void transform_release(editor *ed) {
    g_array_unref(ed->transform.targets);
    g_array_unref(ed->transform.values);
    g_free(ed->transform.refusal);
}

void transform_forget_document(editor *ed) {
    ed->transform.placed = ed->transform.snap_base = (placed_point){.carrier = DOCUMENT_NONE};
    if (ed->transform.pivot == HELVE_PIVOT_CUSTOM) {
        ed->transform.pivot = HELVE_PIVOT_MEDIAN;
    }
}

void transform_place_pivot(editor *ed, helve_vec3 position_world) {
    ed->transform.pivot = HELVE_PIVOT_CUSTOM;
    ed->transform.placed = (placed_point){.world = position_world, .carrier = DOCUMENT_NONE};
}

static void carry(editor *ed, placed_point *placed) {
    const int active = selection_active(&ed->selection);
    if (active == DOCUMENT_NONE) {
        placed->carrier = DOCUMENT_NONE;
        return;
    }
    const helve_mat4 world = document_world(ed->doc, active);
    const uint64_t revision = document_world_revision(ed->doc, active);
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

void transform_place_snap_base(editor *ed, helve_vec3 position_world) {
    ed->transform.snap_base = (placed_point){.world = position_world, .carrier = DOCUMENT_NONE};
    ed->transform.snap_to_features = true;
    carry(ed, &ed->transform.snap_base);
}

/* Returns the snap base, or NULL if there is none. */
static const helve_vec3 *show_snap_base(editor *ed) {
    placed_point *base = &ed->transform.snap_base;
    const int active = selection_active(&ed->selection);
    if (base->carrier != DOCUMENT_NONE && base->carrier != active) {
        const helve_mat4 world = document_world(ed->doc, active);
        const helve_vec3 off =
            helve_sub(helve_transform_point(&world, base->in_carrier), base->world);
        const bool is_copy = helve_length(off) <= SAME_PLACE * helve_length(base->world);
        base->carrier = is_copy ? active : DOCUMENT_NONE;
    }
    if (base->carrier == DOCUMENT_NONE || editor_has_sub_objects(ed)) {
        return NULL;
    }
    carry(ed, base);
    const helve_style *style = helve_get_style(ed->helve);
    helve_push(ed->helve);
    helve_set_color(ed->helve, style->snap_color);
    helve_set_layer(ed->helve, HELVE_LAYER_FOREGROUND);
    helve_draw_point(ed->helve, base->world, style->dot_size_px);
    helve_pop(ed->helve);
    return &base->world;
}

static const char *refusal_of(editor *ed, int node) {
    const int locked = node_set_find_above(ed->locked, ed->doc, node);
    if (locked == DOCUMENT_NONE) {
        return NULL;
    }
    if (!ed->transform.refusal) {
        g_autofree char *label = editor_node_label(ed, locked);
        ed->transform.refusal = g_strdup_printf("“%s” is locked.", label);
    }
    return ed->transform.refusal;
}

static helve_target make_target(editor *ed, int node, target_values *values) {
    const document_node *source = document_get_node(ed->doc, node);
    values->local = source->local;
    values->parent = document_world(ed->doc, source->parent);
    helve_target target = {.struct_size = sizeof target,
                           .id = id_of_node(node),
                           .parent = &values->parent,
                           .refusal = refusal_of(ed, node),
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
    if (ed->transform.has_angles && target.rotation && node == selection_active(&ed->selection)) {
        values->angles_deg = properties_angles_of(ed, *target.rotation);
        target.euler = &values->angles_deg;
        target.rotation = NULL;
    }
    return target;
}

static void update_targets(editor *ed) {
    transform_tool *tool = &ed->transform;
    const bool needs_box =
        tool->snap_to_features || tool->snap_to_guides || tool->modes > HELVE_MODE_ALL;
    const target_bounds wanted = needs_box                           ? TIGHT_BOUNDS
                                 : tool->pivot == HELVE_PIVOT_BOUNDS ? WORLD_BOUNDS
                                                                     : NO_BOUNDS;
    const bool has_angles = tool->space == HELVE_SPACE_GIMBAL;
    const bool same_nodes = tool->selection_revision == ed->selection.revision &&
                            tool->measured == wanted && tool->has_angles == has_angles;
    if (same_nodes && tool->document_revision == ed->seen.any &&
        tool->flags_revision == ed->flags_revision) {
        return;
    }
    tool->selection_revision = ed->selection.revision;
    tool->measured = wanted;
    tool->has_angles = has_angles;
    tool->document_revision = ed->seen.any;
    tool->flags_revision = ed->flags_revision;
    g_free(tool->refusal);
    tool->refusal = NULL;

    /* Measuring visits every descendant, and a drag changes no target's bounds in its own space. */
    const bool keep_bounds = same_nodes && document_in_transaction(ed->doc);
    const document_ids nodes = selection_nodes(&ed->selection);
    g_array_set_size(tool->targets, (guint)nodes.count);
    g_array_set_size(tool->values, (guint)nodes.count);
    for (int i = 0; i < nodes.count; i++) {
        helve_target *target = &g_array_index(tool->targets, helve_target, i);
        helve_target fresh =
            make_target(ed, nodes.ids[i], &g_array_index(tool->values, target_values, i));
        if (keep_bounds) {
            fresh.bounds = target->bounds;
        } else if (wanted != NO_BOUNDS) {
            fresh.bounds = picking_own_bounds(ed, nodes.ids[i], wanted == TIGHT_BOUNDS);
        }
        *target = fresh;
    }
}

void transform_run(editor *ed) {
    transform_tool *tool = &ed->transform;
    update_targets(ed);
    if (tool->pivot == HELVE_PIVOT_CUSTOM && !document_in_transaction(ed->doc)) {
        carry(ed, &tool->placed);
    }
    const helve_gizmo_options options = {
        .struct_size = sizeof options,
        .modes = tool->modes,
        .space = tool->space,
        .pivot = tool->pivot,
        .basis = tool->custom_basis,
        .pivot_world = tool->placed.world,
        .disabled = ed->picker.request != NULL,
        .flip_axes = tool->flip_axes,
        .locked_translation = tool->locked_axes,
        .locked_rotation = tool->locked_axes,
        .locked_scale = tool->locked_axes,
        .align_to_normal = tool->align_to_normal ? helve_axis(1) : helve_v3(0, 0, 0),
        .parent_of = parent_of,
        .parent_user = ed,
        .takes_focus = true,
        .snap_base = show_snap_base(ed),
    };
    helve_visualizers_gizmo(ed->components.visualizers, gizmo_id(),
                            (const void *)tool->targets->data,
                            timeline_displaces_selection(ed) ? 0 : tool->targets->len, &options);
}

void transform_remark_on_skin(editor *ed, int node) {
    const document_node *mesh = document_get_node(ed->doc, node);
    const document_skin *skin = mesh ? document_get_skin(ed->doc, mesh->skin) : NULL;
    if (skin && skin->joint_count > 0 &&
        !selection_covers(&ed->selection, ed->doc, skin->joints[0])) {
        g_autofree char *label = editor_node_label(ed, node);
        editor_remark(ed, "The mesh of “%s” stays where its joints are; move those.", label);
    }
}

/* Angles that did not change leave the rotation as it was stored. */
static void follow_angles(editor *ed, int node, const helve_event *event) {
    const helve_euler_trs *now = event->after;
    const helve_euler_trs *start = event->before;
    if (event->type == HELVE_EVENT_STARTED) {
        ed->transform.start_rotation = document_get_node(ed->doc, node)->local.trs.rotation;
    }
    ed->typed_angles_deg = now->angles;
    if (event->type == HELVE_EVENT_CHANGED) {
        const helve_quat rotation = helve_is_zero(helve_sub(now->angles, start->angles))
                                        ? ed->transform.start_rotation
                                        : helve_quat_from_euler(now->angles, HELVE_EULER_ZXY);
        document_set_trs(ed->doc, node, &(helve_trs){now->translation, rotation, now->scale});
    }
}

void transform_handle_event(editor *ed, const helve_event *event) {
    const int node = node_of_id(ed, event->target);
    if (event->value_type == HELVE_VALUE_EULER_TRS && node != DOCUMENT_NONE) {
        follow_angles(ed, node, event);
    }
    if (event->type == HELVE_EVENT_FINISHED && node != DOCUMENT_NONE) {
        transform_remark_on_skin(ed, node);
    }
    if (event->type != HELVE_EVENT_CHANGED || node == DOCUMENT_NONE) {
        return;
    }
    if (event->value_type == HELVE_VALUE_MAT4) {
        document_set_matrix(ed->doc, node, event->after);
    } else if (event->value_type == HELVE_VALUE_TRS) {
        document_set_trs(ed->doc, node, event->after);
    }
}

char *transform_name_handle(const editor *ed G_GNUC_UNUSED, const helve_hit *hit) {
    if (hit->control == helve_snap_tool_control(0, gizmo_id())) {
        return g_strdup(helve_snap_tool_part_name(hit->part));
    }
    return hit->control == gizmo_id() ? g_strdup(helve_gizmo_handle_name(hit->part)) : NULL;
}

bool transform_owns(const helve_hit *hit) {
    return hit->control == gizmo_id() || hit->control == helve_snap_tool_control(0, gizmo_id());
}

void transform_start_drag(editor *ed, int axis, bool plane) {
    int first = plane ? HELVE_TRANSLATE_YZ : HELVE_TRANSLATE_X;
    if (ed->transform.modes == HELVE_MODE_ROTATE) {
        first = HELVE_ROTATE_X; /* to turn in a plane is to turn about its normal */
    } else if (ed->transform.modes == HELVE_MODE_SCALE) {
        first = plane ? HELVE_SCALE_YZ : HELVE_SCALE_X;
    }
    helve_start_gizmo_drag(ed->helve, EDITOR_VIEW, gizmo_id(), (helve_gizmo_handle)(first + axis),
                           pointer_anchor(ed));
}
