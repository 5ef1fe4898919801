/* Commands that change how the scene is seen. None of them is an edit. */
#include "workspace/view.h"
#include "workspace/level.h"
#include "workspace/tool.h"

#include <string.h>

/* The largest framebuffer that OpenGL drivers commonly allow. */
static const int MAX_VIEWPORT_SIDE_PX = 16384;

/* What is framed about a point: this part of the scene, and at most so many metres each way. */
static const double ROOM_PER_SCENE = 0.1;
static const double MOST_ROOM = 2;

static bool is_whole_between(double value, double low, double high) {
    return value >= low && value <= high && value == floor(value);
}

static bool run_viewport(const command_call *call) {
    double size[2];
    if (!parse_numbers(call->words, 2, size, call->error)) {
        return false;
    }
    if (!is_whole_between(size[0], 1, MAX_VIEWPORT_SIDE_PX) ||
        !is_whole_between(size[1], 1, MAX_VIEWPORT_SIDE_PX)) {
        return editor_fail(call->error, "a viewport's sides are whole numbers from 1 to %d",
                           MAX_VIEWPORT_SIDE_PX);
    }
    call->ws->size_px = helve_v2(size[0], size[1]);
    return true;
}

static bool parse_vector(const char *const *words, const char *keyword, helve_vec3 *vector,
                         GError **error) {
    double values[3];
    if (strcmp(words[0], keyword) != 0) {
        return editor_fail(error, "expected \"%s\", not \"%s\"", keyword, words[0]);
    }
    if (!parse_numbers(words + 1, 3, values, error)) {
        return false;
    }
    *vector = helve_v3(values[0], values[1], values[2]);
    return true;
}

static bool run_camera(const command_call *call) {
    helve_vec3 eye = {0};
    helve_vec3 target = {0};
    helve_vec3 up = {0};
    double value = 0;
    if (!parse_vector(call->words, "eye", &eye, call->error) ||
        !parse_vector(call->words + 4, "target", &target, call->error) ||
        !parse_vector(call->words + 8, "up", &up, call->error) ||
        !parse_numbers(call->words + 13, 1, &value, call->error)) {
        return false;
    }
    viewport_camera *camera = &call->ws->camera;
    const char *lens = call->words[12];
    const char *fault = "expected \"fov\" or \"ortho\" before the last number";
    helve_result result = HELVE_ERROR_INVALID_ARGUMENT;
    if (strcmp(lens, "fov") == 0) {
        result = helve_orbit_set_perspective(camera, eye, target, up, helve_radians(value), &fault);
    } else if (strcmp(lens, "ortho") == 0) {
        result = helve_orbit_set_orthographic(camera, eye, target, up, value, &fault);
    }
    call->ws->view.through = result == HELVE_OK ? DOCUMENT_NONE : call->ws->view.through;
    return result == HELVE_OK || editor_fail(call->error, "%s", fault);
}

/* Grows the bounds to hold the range of each selected light, and so its handles. */
static helve_bounds add_reach(const workspace *ws, helve_bounds bounds) {
    const document_ids selected = selection_nodes(&ws->selection);
    for (int i = 0; i < selected.count; i++) {
        const document_node *node = document_get_node(ws->doc, selected.ids[i]);
        const document_light *light = node ? document_get_light(ws->doc, node->light) : NULL;
        if (!light || light->type == DOCUMENT_LIGHT_DIRECTIONAL) {
            continue;
        }
        const bool is_spot = light->type == DOCUMENT_LIGHT_SPOT;
        const double radius = light->range * (is_spot ? sin(light->outer_cone_rad) : 1);
        const helve_bounds reach = {{-radius, -radius, -light->range},
                                    {radius, radius, is_spot ? 0 : radius}};
        const helve_mat4 world = document_world(ws->doc, selected.ids[i]);
        const helve_trs pose = {helve_mat4_column(&world, 3),
                                helve_quat_between(helve_axis(2), helve_mat4_column(&world, 2)),
                                {1, 1, 1}};
        const helve_mat4 rigid = helve_mat4_from_trs(&pose);
        bounds = helve_bounds_add_box(bounds, reach, &rigid);
    }
    return bounds;
}

/* A single point gets room around it in proportion to the scene, or there would be no zoom. */
static helve_bounds with_room(workspace *ws, helve_bounds bounds) {
    if (ws->first_rules || !helve_is_zero(helve_sub(bounds.max, bounds.min))) {
        return bounds;
    }
    const helve_bounds scene = viewport_scene_bounds(ws->scene);
    const double share = helve_length(helve_sub(scene.max, scene.min)) * ROOM_PER_SCENE;
    const double room = share > 0 ? fmin(share, MOST_ROOM) : MOST_ROOM;
    return (helve_bounds){helve_sub(bounds.min, helve_v3(room, room, room)),
                          helve_add(bounds.max, helve_v3(room, room, room))};
}

static void frame_selection(workspace *ws) {
    const document_ids selected = selection_nodes(&ws->selection);
    helve_bounds bounds =
        workspace_has_sub_objects(ws) ? helve_visualizers_get_selection_bounds(ws->visualizers)
        : selected.count > 0 ? add_reach(ws, viewport_scene_node_bounds(ws->scene, selected))
                             : viewport_scene_bounds(ws->scene);
    if (helve_bounds_is_empty(bounds)) { /* a scene of lights, cameras and empties */
        bounds = viewport_scene_node_bounds(ws->scene, document_shown_nodes(ws->doc));
    }
    helve_orbit_frame(&ws->camera, ws->size_px, with_room(ws, bounds));
}

static bool run_frame(const command_call *call) {
    frame_selection(call->ws);
    return true;
}

static bool run_view_home(const command_call *call) {
    view_reset(call->ws);
    return true;
}

static bool run_view_axis(const command_call *call) {
    helve_orbit_align(&call->ws->camera,
                      helve_mul(helve_axis(call->value / 2), call->value % 2 ? -1 : 1));
    return true;
}

static bool run_orthographic(const command_call *call) {
    bool orthographic = call->ws->camera.orthographic;
    if (!call_switch(call, &orthographic)) {
        return false;
    }
    helve_orbit_use_orthographic(&call->ws->camera, orthographic);
    return true;
}

static bool is_orthographic(const command_call *call) {
    return call->ws->camera.orthographic;
}

static bool run_grid(const command_call *call) {
    return call_inverse_switch(call, &call->ws->view.grid_hidden);
}

static bool is_grid_shown(const command_call *call) {
    return !call->ws->view.grid_hidden;
}

static bool run_own_lights(const command_call *call) {
    return call_switch(call, &call->ws->view.scene_lights_only);
}

static bool has_own_lights(const command_call *call) {
    return call->ws->view.scene_lights_only;
}

static bool run_fly(const command_call *call) {
    helve_vec3 seconds = {0};
    const bool understood = call_position(call, &seconds);
    if (understood) {
        view_fly(call->ws, seconds);
    }
    return understood;
}

static bool run_swipe(const command_call *call) {
    double travel[2];
    if (!parse_numbers(call->words, 2, travel, call->error)) {
        return false;
    }
    workspace *ws = call->ws;
    if ((ws->pointer.modifiers & KEY_CTRL) && travel[1] < 0) {
        view_focus_under(ws, workspace_pointer(ws));
    }
    view_steer(ws, workspace_pointer(ws), helve_v2(travel[0], travel[1]));
    return true;
}

static bool run_zoom(const command_call *call) {
    double factor = 0;
    if (!parse_numbers(call->words, 1, &factor, call->error)) {
        return false;
    }
    if (factor <= 0) {
        return editor_fail(call->error, "a zoom factor is greater than zero");
    }
    workspace *ws = call->ws;
    /* Zooming in slows as a surface nears. Zooming out does not, or it would stall behind walls. */
    if (factor > 1) {
        view_focus_under(ws, workspace_pointer(ws));
    }
    helve_orbit_zoom(&ws->camera, ws->size_px, workspace_pointer(ws), factor);
    return true;
}

static bool run_scene(const command_call *call) {
    workspace *ws = call->ws;
    int scene = 0;
    for (; scene < document_scene_count(ws->doc); scene++) {
        g_autofree char *numbered = g_strdup_printf("@%d", scene);
        if (strcmp(call->words[0], numbered) == 0 ||
            g_strcmp0(call->words[0], document_scene_name(ws->doc, scene)) == 0) {
            break;
        }
    }
    if (scene == document_scene_count(ws->doc)) {
        return editor_fail(call->error, "there is no scene \"%s\"", call->words[0]);
    }
    document_show_scene(ws->doc, scene);
    selection_replace_with(&ws->selection, DOCUMENT_NONE);
    ws->view.through = DOCUMENT_NONE;
    level_reset(ws);
    frame_selection(ws);
    return true;
}

#define VIEW_AXIS(axis, negative) run_view_axis, .value = (axis)*2 + (negative), .keeps_drag = true

/* clang-format off */
static const command COMMANDS[] = {
    {"viewport", "WIDTH HEIGHT", run_viewport, .keeps_drag = true},
    {"camera", "eye X Y Z target X Y Z up X Y Z fov|ortho VALUE", run_camera, .keeps_drag = true},
    {"swipe", "X Y", run_swipe, .keeps_drag = true},
    {"zoom", "FACTOR", run_zoom, .keeps_drag = true},
    {"fly", "RIGHT UP FORWARD", run_fly, .keeps_drag = true},
    {"scene", "NAME|@INDEX", run_scene, .keeps_drag = false},
    {"frame", NULL, run_frame, .keeps_drag = true, MENU("View", "Frame Selection", "f")},
    {"view home", NULL, run_view_home, .keeps_drag = true, MENU("View", "Whole Scene", "home")},
    {"view front", NULL, VIEW_AXIS(2, false), MENU("View", "Front", "1"), SECTION},
    {"view back", NULL, VIEW_AXIS(2, true), MENU("View", "Back", "ctrl+1")},
    {"view right", NULL, VIEW_AXIS(0, false), MENU("View", "Right", "3")},
    {"view left", NULL, VIEW_AXIS(0, true), MENU("View", "Left", "ctrl+3")},
    {"view top", NULL, VIEW_AXIS(1, false), MENU("View", "Top", "7")},
    {"view bottom", NULL, VIEW_AXIS(1, true), MENU("View", "Bottom", "ctrl+7")},
    {"orthographic", "[on|off]", run_orthographic, SWITCH(is_orthographic, 0),
     MENU("View", "Orthographic", "5"), SECTION},
    {"own-lights", "[on|off]", run_own_lights, SWITCH(has_own_lights, 0),
     MENU("View", "The Scene’s Own Lights Alone", "6")},
    {"grid", "[on|off]", run_grid, SWITCH(is_grid_shown, 0), MENU("View/Show", "Grid", NULL)},
    {0}};
/* clang-format on */

const tool view_tool = {.commands = COMMANDS};
