/* Commands that set up the gizmo, or start a drag. */
#include "tools/frame.h"
#include "tools/handlers.h"
#include "tools/snapping.h"

static uint32_t modes_of(const editor *ed, int value) {
    return value == BOUNDS_MODE ? helve_bounds_mode(ed->helve) : (uint32_t)value;
}

bool run_mode(const command_call *call) {
    call->ed->transform.modes = modes_of(call->ed, call->value);
    return true;
}

bool is_mode(const editor *ed, int value) {
    return ed->transform.modes == modes_of(ed, value);
}

bool run_space(const command_call *call) {
    call->ed->transform.space = (helve_space)call->value;
    return true;
}

bool is_space(const editor *ed, int value) {
    return ed->transform.space == (helve_space)value;
}

bool run_custom_space(const command_call *call) {
    editor *ed = call->ed;
    const int node = call->count > 0 ? parse_node(ed, call->words[0], call->error)
                                     : selection_active(&ed->selection);
    if (node == DOCUMENT_NONE) {
        return false;
    }
    const helve_mat4 world = document_world(ed->doc, node);
    ed->transform.custom_basis = helve_mat4_nearest_rotation(&world);
    return run_space(call);
}

bool run_pivot(const command_call *call) {
    transform_tool *tool = &call->ed->transform;
    if (!is_pivot(call->ed, call->value)) {
        editor_cancel_gesture(call->ed);
        tool->pivot = (helve_pivot)call->value;
    }
    return true;
}

bool is_pivot(const editor *ed, int value) {
    return ed->transform.pivot == (helve_pivot)value;
}

static bool parse_position(const command_call *call, helve_vec3 *position) {
    double numbers[3];
    if (call->count != 3) {
        return editor_fail(call->error, "a position has three numbers");
    }
    if (!parse_numbers(call->words, 3, numbers, call->error)) {
        return false;
    }
    *position = helve_v3(numbers[0], numbers[1], numbers[2]);
    return true;
}

bool run_place_pivot(const command_call *call) {
    static const point_request request = {.hint = "Click where the pivot is to be  ·  Esc cancels",
                                          .offer = snapping_offer_scene,
                                          .take = transform_place_pivot,
                                          .may_take_vertices = true};
    helve_vec3 position = {0};
    if (call->count == 0) {
        picker_ask(call->ed, &request);
    } else if (parse_position(call, &position)) {
        transform_place_pivot(call->ed, position);
    } else {
        return false;
    }
    return true;
}

static const point_request SNAP_BASE = {
    .hint = "Click the point of the selection that is to snap  ·  Esc cancels",
    .offer = snapping_offer_selection,
    .take = transform_place_snap_base};

bool has_snap_base(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->transform.snap_base.carrier != DOCUMENT_NONE || ed->picker.request == &SNAP_BASE;
}

bool run_snap_base(const command_call *call) {
    editor *ed = call->ed;
    bool is_on = has_snap_base(ed, 0);
    helve_vec3 position = {0};
    if (call->count > 1 ? !parse_position(call, &position) : !call_switch(call, &is_on)) {
        return false;
    }
    editor_cancel_gesture(ed);
    ed->transform.snap_base.carrier = DOCUMENT_NONE;
    if (call->count > 1) {
        transform_place_snap_base(ed, position);
    } else if (is_on) {
        picker_ask(ed, &SNAP_BASE);
    }
    return true;
}

bool run_rest(const command_call *call) {
    helve_feed(call->ed->helve, &(helve_input){.type = HELVE_INPUT_REST});
    return true;
}

bool run_pivot_vertices(const command_call *call) {
    return call_switch(call, &call->ed->picker.takes_vertices);
}

bool run_steps(const command_call *call) {
    double steps[3];
    if (!parse_numbers(call->words, 3, steps, call->error)) {
        return false;
    }
    if (steps[0] < 0 || steps[1] < 0 || steps[2] < 0) {
        return editor_fail(call->error, "a step cannot be negative");
    }
    helve_settings *settings = helve_get_settings(call->ed->helve);
    settings->snap_distance = steps[0];
    settings->snap_deg = steps[1];
    settings->snap_scale = steps[2];
    return true;
}

bool run_snap(const command_call *call) {
    if (!run_steps(call)) {
        return false;
    }
    helve_get_settings(call->ed->helve)->snapping = true;
    return true;
}

static bool *find_switch(helve_context *helve, transform_tool *tool, int which) {
    helve_settings *settings = helve_get_settings(helve);
    bool *const switches[] = {
        [SWITCH_SNAPPING] = &settings->snapping,
        [SWITCH_SNAP_TO_GRID] = &settings->snap_to_grid,
        [SWITCH_SNAP_TO_VERTICES] = &tool->snap_to_vertices,
        [SWITCH_SNAP_TO_SURFACES] = &tool->snap_to_surfaces,
        [SWITCH_SNAP_TO_FEATURES] = &tool->snap_to_features,
        [SWITCH_SNAP_TO_GUIDES] = &tool->snap_to_guides,
        [SWITCH_ALIGN_TO_NORMAL] = &tool->align_to_normal,
        [SWITCH_FLIP_AXES] = &tool->flip_axes,
    };
    return switches[which];
}

bool run_gizmo_switch(const command_call *call) {
    return call_switch(call, find_switch(call->ed->helve, &call->ed->transform, call->value));
}

bool is_gizmo_switch_on(const editor *ed, int value) {
    transform_tool tool = ed->transform;
    return *find_switch(ed->helve, &tool, value);
}

bool run_lock_axis(const command_call *call) {
    const bool was_locked = is_axis_locked(call->ed, call->value);
    bool locked = was_locked;
    if (!call_switch(call, &locked)) {
        return false;
    }
    if (locked != was_locked) {
        call->ed->transform.locked_axes ^= (uint8_t)(1U << call->value);
    }
    return true;
}

bool is_axis_locked(const editor *ed, int value) {
    return (ed->transform.locked_axes & (1U << value)) != 0;
}

static bool start_drag(const command_call *call, bool plane) {
    editor *ed = call->ed;
    transform_start_drag(ed, call->value, plane);
    editor_settle(ed);
    if (!helve_is_dragging(ed->helve)) {
        editor_remark(ed, "%s",
                      ed->problem ? ed->problem
                      : timeline_displaces_selection(ed)
                          ? "the preview shows a selected node elsewhere"
                      : ed->transform.locked_axes ? "that axis is locked"
                                                  : "the selection cannot be dragged so");
    }
    return true;
}

bool run_axis_drag(const command_call *call) {
    return start_drag(call, false);
}

bool run_plane_drag(const command_call *call) {
    return start_drag(call, true);
}
