/* Puts the selection, or a model from a file, on the surface under the pointer. */
#include "viewport/measure.h"
#include "workspace/picker.h"
#include "workspace/picking.h"
#include "workspace/pose.h"
#include "workspace/tool.h"

/* A surface that rises by less than this along the axis that it faces most is level, by rounding.
 */
static const double LEVEL = 1e-6;

/* helve chooses among features only inside a frame. */
typedef struct probe {
    bool is_asked;
    helve_picked_point found;
} probe;

static void run(workspace *ws, void *state) {
    probe *own = state;
    if (own->is_asked) {
        helve_pick_point(ws->helve, helve_id_of("probe"), offer_unselected, ws, &own->found);
    }
}

/* A face is left to the steps. */
static bool find_feature(workspace *ws, probe *own, viewport_hit *spot) {
    *own = (probe){.is_asked = true};
    ws->frame_wanted = true;
    workspace_settle(ws);
    own->is_asked = false;
    ws->frame_wanted = true;
    const bool found = own->found.kind != HELVE_SNAP_NONE && own->found.kind != HELVE_SNAP_ON_FACE;
    if (found) {
        *spot = (viewport_hit){.position_world = own->found.position_world};
    }
    return found;
}

/* Rounds the two coordinates that run along the surface, and stays on its plane. */
static void snap_to_steps(const helve_settings *settings, helve_vec3 start, viewport_hit *spot) {
    const helve_vec3 normal = spot->normal_world;
    const helve_vec3 size = {fabs(normal.x), fabs(normal.y), fabs(normal.z)};
    const int across = size.y >= fmax(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
    const helve_vec3 base = settings->snap_to_grid ? helve_v3(0, 0, 0) : start;
    const double step = settings->snap_distance;
    helve_vec3 snapped = spot->position_world;
    for (int i = 0; i < 3; i++) {
        const double from = helve_component(base, i);
        const double steps = round((helve_component(snapped, i) - from) / step);
        snapped = i == across ? snapped : helve_with_component(snapped, i, from + steps * step);
    }
    const double rise = helve_dot(helve_sub(spot->position_world, snapped), normal);
    if (fabs(rise) > LEVEL * step) {
        snapped =
            helve_add_scaled(snapped, helve_axis(across), rise / helve_component(normal, across));
    }
    spot->position_world = snapped;
}

/* With no surface there, the grid serves as the floor. Steps count from `start`. */
static bool find_spot(const command_call *call, helve_vec3 start, viewport_hit *spot) {
    workspace *ws = call->ws;
    const helve_vec2 at_px = workspace_pointer(ws);
    *spot = (viewport_hit){.normal_world = helve_axis(1)};
    if ((ws->transform.snap_to_vertices && picking_vertex(ws, at_px, true, spot)) ||
        (ws->transform.snap_to_features && find_feature(ws, call->state, spot))) {
        return true;
    }
    if (!picking_surface(ws, at_px, true, spot)) {
        if (!helve_intersect_plane(helve_camera_ray(&ws->seen_camera, at_px), helve_v3(0, 0, 0),
                                   helve_axis(1), &spot->position_world)) {
            return editor_fail(call->error, "there is no surface under the pointer");
        }
        spot->position_world.y = ws->first_rules ? spot->position_world.y : 0;
    }
    const helve_settings *settings = helve_get_settings(ws->helve);
    if (settings->snapping && settings->snap_distance > 0 && !ws->first_rules) {
        snap_to_steps(settings, start, spot);
    }
    return true;
}

static helve_quat turn_onto(const workspace *ws, helve_vec3 up, const viewport_hit *spot) {
    return ws->transform.align_to_normal && !helve_is_zero(spot->normal_world) && !helve_is_zero(up)
               ? helve_quat_between(helve_normalize(up), spot->normal_world)
               : helve_quat_identity();
}

static bool run_place(const command_call *call) {
    workspace *ws = call->ws;
    const helve_mat4 active = document_world(ws->doc, selection_active(&ws->selection));
    const helve_vec3 from = ws->transform.pivot == HELVE_PIVOT_CUSTOM
                                ? ws->transform.placed.world
                                : helve_mat4_column(&active, 3);
    viewport_hit spot;
    if (!find_spot(call, from, &spot)) {
        return false;
    }
    const motion by = {from, spot.position_world,
                       turn_onto(ws, helve_mat4_column(&active, 1), &spot), NULL};
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    document_begin(ws->doc, "Place");
    bool done = true;
    for (guint i = 0; done && i < nodes->len; i++) {
        done = pose_apply(ws, g_array_index(nodes, int, i), &by, call->error);
    }
    return workspace_conclude(ws, done);
}

static bool put_at(workspace *ws, document *model, const viewport_hit *spot, GError **error) {
    const int node = document_import(ws->doc, model, DOCUMENT_NONE, error);
    if (node == DOCUMENT_NONE) {
        return false;
    }
    /* Not every model has its origin at its foot. */
    const motion by = {{0, viewport_world_box(ws->scene, node).min.y, 0},
                       spot->position_world,
                       turn_onto(ws, helve_axis(1), spot),
                       NULL};
    if (!pose_apply(ws, node, &by, error) ||
        !document_reparent(ws->doc, node, ws->level.entered, error)) {
        return false;
    }
    selection_replace_with(&ws->selection, node);
    return true;
}

static bool run_put(const command_call *call) {
    workspace *ws = call->ws;
    /* The new prop may go on top of the one before, which is still selected. */
    g_autoptr(GArray) selected = g_array_ref(ws->selection.nodes);
    selection_replace_with(&ws->selection, DOCUMENT_NONE);
    viewport_hit spot;
    const bool has_spot = find_spot(call, helve_v3(0, 0, 0), &spot);
    selection_replace(&ws->selection, ids_of(selected));
    document *model = has_spot ? document_open(call->words[0], NULL, call->error) : NULL;
    if (!model) {
        return false;
    }
    document_begin(ws->doc, "Put");
    return workspace_conclude(ws, put_at(ws, model, &spot, call->error));
}

/* clang-format off */
static const command COMMANDS[] = {
    {"place", NULL, run_place, .obstacle = needs_movable_nodes, .repeats = true,
     MENU("Transform", "Place at the Pointer", "q"), SECTION},
    {"put", "FILE", run_put, .repeats = true},
    {0}};
/* clang-format on */

const tool place_tool = {.state_size = sizeof(probe), .run = run, .commands = COMMANDS};
