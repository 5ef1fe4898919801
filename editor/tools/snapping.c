/* The settings of snapping, and what helve is given to snap to. */
#include "workspace/picker.h"
#include "workspace/picking.h"
#include "workspace/tool.h"

/* More would leave no room between their guides. */
#define NEIGHBOUR_COUNT 16

enum {
    SNAPPING,
    SNAP_TO_GRID,
    SNAP_TO_VERTICES,
    SNAP_TO_SURFACES,
    SNAP_TO_FEATURES,
    SNAP_TO_GUIDES,
    ALIGN_TO_NORMAL
};

static bool snap_to_scene(void *user, const helve_snap_query *query, helve_vec3 *position_world,
                          helve_vec3 *normal_world) {
    workspace *ws = user;
    const helve_vec2 pointer_px = query->pointer_px;
    viewport_hit point;
    if ((ws->transform.snap_to_vertices && picking_vertex(ws, pointer_px, true, &point)) ||
        (ws->transform.snap_to_surfaces && picking_surface(ws, pointer_px, true, &point))) {
        *position_world = point.position_world;
        *normal_world = point.normal_world;
        return true;
    }
    return false;
}

static void offer_to_measure(void *ws, const helve_feature_query *query, helve_features *features) {
    if (workspace_tag_of(ws, query->control)->measures) {
        offer_scene(ws, query, features);
    }
}

static void offer_to_any(void *ws, const helve_feature_query *query, helve_features *features) {
    (workspace_tag_of(ws, query->control)->measures ? offer_scene : offer_unselected)(ws, query,
                                                                                      features);
}

static void offer_neighbours(void *user, const helve_neighbour_query *query,
                             helve_neighbours *neighbours) {
    const workspace *ws = user;
    helve_bounds boxes[NEIGHBOUR_COUNT];
    const int count =
        viewport_nearest_boxes(ws->scene, query->camera, query->box_world,
                               selection_nodes(&ws->selection), boxes, NEIGHBOUR_COUNT);
    for (int i = 0; i < count; i++) {
        helve_offer_box(neighbours, boxes[i]);
    }
}

static void before_frame(workspace *ws, void *state G_GNUC_UNUSED) {
    helve_get_settings(ws->helve)->snap_to_scene = snap_to_scene;
    helve_get_settings(ws->helve)->snap_user = ws;
    /* Another function tells helve to think a drag over. */
    helve_snap_to_features(ws->helve,
                           ws->transform.snap_to_features ? offer_to_any : offer_to_measure, ws);
    helve_snap_to_neighbours(ws->helve, ws->transform.snap_to_guides ? offer_neighbours : NULL, ws);
}

static bool run_rest(const command_call *call) {
    helve_feed(call->ws->helve, &(helve_input){.type = HELVE_INPUT_REST});
    return true;
}

static bool run_steps(const command_call *call) {
    double steps[3];
    if (!parse_numbers(call->words, 3, steps, call->error)) {
        return false;
    }
    if (steps[0] < 0 || steps[1] < 0 || steps[2] < 0) {
        return editor_fail(call->error, "a step cannot be negative");
    }
    helve_settings *settings = helve_get_settings(call->ws->helve);
    settings->snap_distance = steps[0];
    settings->snap_deg = steps[1];
    settings->snap_scale = steps[2];
    return true;
}

static bool run_snap(const command_call *call) {
    if (!run_steps(call)) {
        return false;
    }
    helve_get_settings(call->ws->helve)->snapping = true;
    return true;
}

static bool *find_switch(const command_call *call) {
    helve_settings *settings = helve_get_settings(call->ws->helve);
    transform_settings *own = &call->ws->transform;
    bool *const switches[] = {
        [SNAPPING] = &settings->snapping,
        [SNAP_TO_GRID] = &settings->snap_to_grid,
        [SNAP_TO_VERTICES] = &own->snap_to_vertices,
        [SNAP_TO_SURFACES] = &own->snap_to_surfaces,
        [SNAP_TO_FEATURES] = &own->snap_to_features,
        [SNAP_TO_GUIDES] = &own->snap_to_guides,
        [ALIGN_TO_NORMAL] = &own->align_to_normal,
    };
    return switches[call->value];
}

static bool run_switch(const command_call *call) {
    return call_switch(call, find_switch(call));
}

static bool is_on(const command_call *call) {
    return *find_switch(call);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"snap", "DISTANCE DEGREES SCALE", run_snap, .keeps_drag = true},
    {"steps", "DISTANCE DEGREES SCALE", run_steps, .keeps_drag = true},
    {"snap steps", "[on|off]", run_switch, SWITCH(is_on, SNAPPING),
     MENU("Transform/Snapping", "Snap to Steps", "s")},
    {"snap grid", "[on|off]", run_switch, SWITCH(is_on, SNAP_TO_GRID),
     MENU("Transform/Snapping", "Count Steps from the Origin", "g")},
    {"snap features", "[on|off]", run_switch, SWITCH(is_on, SNAP_TO_FEATURES),
     MENU("Transform/Snapping", "Snap to Corners, Edges and Faces", "c"), SECTION},
    {"snap guides", "[on|off]", run_switch, SWITCH(is_on, SNAP_TO_GUIDES),
     MENU("Transform/Snapping", "Line Up with Neighbours", "shift+g")},
    {"rest", NULL, run_rest, .keeps_drag = true},
    {"snap vertices", "[on|off]", run_switch, SWITCH(is_on, SNAP_TO_VERTICES),
     MENU("Transform/Snapping", "Snap to Vertices", "v"), SECTION},
    {"snap surfaces", "[on|off]", run_switch, SWITCH(is_on, SNAP_TO_SURFACES),
     MENU("Transform/Snapping", "Snap to Surfaces", "shift+v")},
    {"snap normals", "[on|off]", run_switch, SWITCH(is_on, ALIGN_TO_NORMAL),
     MENU("Transform/Snapping", "Stand Upright on Surfaces", "n")},
    {0}};
/* clang-format on */

const tool snapping_tool = {.before_frame = before_frame, .commands = COMMANDS};
