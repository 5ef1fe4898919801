/* Looks through one of the scene's cameras, pilots it, or moves it to the view. */
#include "workspace/components.h"
#include "workspace/pose.h"
#include "workspace/tool.h"
#include "workspace/view.h"

static const helve_color MASK_COLOR = {0, 0, 0, 0.85F};
static const helve_color EDGE_COLOR = {0.48F, 0.72F, 1, 1};
static const helve_color PILOT_COLOR = {1, 0.25F, 0.15F, 1};

/* In the screen layer, this is behind the panels and widgets. */
static const double MASK_DEPTH = 100;

/* A turn whose half angle has a smaller sine is rounding. */
static const double LEAST_TURN = 1e-9;

typedef struct viewfinder {
    viewport_camera before; /* the view to go back to */
    viewport_camera placed; /* as we last set it */
    uint64_t wheel_step;    /* the undo step of a pilot's latest move, if no button made it */
    bool is_steered;
} viewfinder;

static const document_camera *camera_of(const workspace *ws, int id) {
    const document_node *node = document_get_node(ws->doc, id);
    return node ? document_get_camera(ws->doc, node->camera) : NULL;
}

static viewport_lens lens_of(const document_camera *camera) {
    return (viewport_lens){.orthographic = camera->orthographic,
                           .fov_rad = camera->yfov_rad,
                           .height = 2 * camera->ymag,
                           .aspect = camera->orthographic && camera->ymag != 0
                                         ? fabs(camera->xmag / camera->ymag)
                                         : camera->aspect_ratio,
                           .near_depth = camera->znear};
}

static bool same_view(const viewport_camera *a, const viewport_camera *b) {
    return helve_is_zero(helve_sub(a->eye, b->eye)) && helve_is_zero(helve_sub(a->up, b->up)) &&
           a->orthographic == b->orthographic && a->fov_rad == b->fov_rad &&
           a->height == b->height && a->near_depth == b->near_depth;
}

/* Moves a node as the view has moved from `from`. */
static bool move_with_view(workspace *ws, int node, const viewport_camera *from, GError **error) {
    motion by = {
        from->eye, ws->camera.eye,
        helve_quat_multiply(view_rotation(&ws->camera), helve_quat_inverse(view_rotation(from))),
        NULL};
    if (helve_length(helve_v3(by.turn.x, by.turn.y, by.turn.z)) < LEAST_TURN) {
        by.turn = helve_quat_identity();
    }
    document_begin(ws->doc, "Move the Camera");
    document_camera lens = *camera_of(ws, node);
    if (lens.orthographic && ws->camera.orthographic && from->height != ws->camera.height) {
        lens.xmag *= ws->camera.height / from->height;
        lens.ymag *= ws->camera.height / from->height;
        document_set_camera(ws->doc, document_get_node(ws->doc, node)->camera, &lens);
    }
    return workspace_conclude(ws, pose_apply(ws, node, &by, error));
}

static viewport_camera view_through(const workspace *ws, int node, viewport_camera view) {
    const helve_mat4 world = document_world(ws->doc, node);
    const viewport_lens lens = lens_of(camera_of(ws, node));
    viewport_camera_look_through(&view, ws->size_px, &world, &lens);
    return view;
}

/* A drag or a flight is one step, and so is a run of the wheel's notches. */
static void pilot(workspace *ws, viewfinder *own) {
    const int node = ws->view.through;
    if (!own->is_steered && own->wheel_step != 0 &&
        own->wheel_step == document_undo_serial(ws->doc)) {
        document_retract(ws->doc);
    }
    const uint64_t step = document_undo_serial(ws->doc);
    const viewport_camera from = view_through(ws, node, ws->camera);
    g_autoptr(GError) error = NULL;
    if (workspace_is_locked(ws, node)) {
        workspace_remark(ws, "The camera is locked.");
    } else if (!move_with_view(ws, node, &from, &error)) {
        workspace_remark(ws, "%s", error->message);
    }
    const bool has_step = document_undo_serial(ws->doc) != step;
    own->wheel_step = has_step && !own->is_steered ? document_undo_serial(ws->doc) : 0;
    own->is_steered = false;
}

/* The view stays where it has been moved to, but with its own lens again. */
static void leave(workspace *ws, const viewfinder *own) {
    viewport_camera *view = &ws->camera;
    ws->view.through = DOCUMENT_NONE;
    if (ws->first_rules) {
        return;
    }
    const bool orthographic = view->orthographic == own->placed.orthographic
                                  ? own->before.orthographic
                                  : view->orthographic;
    const double height = helve_orbit_height_at_target(view);
    helve_orbit_set_perspective(view, view->eye, view->target, view->up, own->before.fov_rad, NULL);
    if (orthographic) {
        helve_orbit_set_orthographic(view, view->eye, view->target, view->up, height, NULL);
    }
}

static void before_frame(workspace *ws, void *state) {
    viewfinder *own = state;
    ws->view.pilots &= ws->view.through != DOCUMENT_NONE;
    if (ws->view.through == DOCUMENT_NONE) {
        return;
    }
    const bool has_moved = !same_view(&ws->camera, &own->placed);
    if (!camera_of(ws, ws->view.through) || (has_moved && !ws->view.pilots)) {
        leave(ws, own);
        ws->view.pilots = false;
        return;
    }
    if (has_moved && (ws->pointer.steering.button || document_in_transaction(ws->doc))) {
        own->is_steered = true;
        return;
    }
    if (has_moved) {
        pilot(ws, own);
    }
    own->placed = view_through(ws, ws->view.through, ws->view.pilots ? ws->camera : own->before);
    ws->camera = own->placed;
}

/* Dims what lies outside the camera's picture. */
static void run(workspace *ws, void *state G_GNUC_UNUSED) {
    const document_camera *camera = camera_of(ws, ws->view.through);
    if (!camera) {
        return;
    }
    const helve_vec2 half = helve_vec2_mul(ws->size_px, 0.5);
    const double aspect = lens_of(camera).aspect > 0 ? lens_of(camera).aspect : half.x / half.y;
    const helve_vec2 picture = {fmin(half.x, half.y * aspect), fmin(half.y, half.x / aspect)};
    const helve_vec2 bar = helve_vec2_mul(helve_vec2_sub(half, picture), 0.5);
    const bool at_sides = bar.x > bar.y;
    const helve_vec3 centre = {half.x, half.y, MASK_DEPTH};
    const helve_vec3 to_bar = {at_sides ? half.x - bar.x : 0, at_sides ? 0 : half.y - bar.y, 0};
    helve_set_layer(ws->helve, HELVE_LAYER_SCREEN);
    helve_set_color(ws->helve, MASK_COLOR);
    for (int side = -1; side <= 1; side += 2) {
        helve_draw_rectangle(ws->helve, helve_add_scaled(centre, to_bar, side),
                             helve_v3(at_sides ? bar.x : half.x, 0, 0),
                             helve_v3(0, at_sides ? half.y : bar.y, 0), HELVE_SOLID);
    }
    helve_set_color(ws->helve, ws->view.pilots ? PILOT_COLOR : EDGE_COLOR);
    helve_draw_rectangle(ws->helve, helve_v3(half.x, half.y, MASK_DEPTH - 1),
                         helve_v3(picture.x - 1, 0, 0), helve_v3(0, picture.y - 1, 0), HELVE_WIRE);
}

/* The active node if it has a camera, or else the scene's first. */
static int find_camera(const workspace *ws) {
    int found = selection_active(&ws->selection);
    const document_ids carriers = components_carriers(ws);
    for (int i = 0; i < carriers.count && !camera_of(ws, found); i++) {
        found = carriers.ids[i];
    }
    return camera_of(ws, found) ? found : DOCUMENT_NONE;
}

static const char *needs_camera(const workspace *ws) {
    return find_camera(ws) == DOCUMENT_NONE ? "the scene has no camera" : NULL;
}

static bool is_on(const command_call *call) {
    return call->ws->view.through != DOCUMENT_NONE && (!call->value || call->ws->view.pilots);
}

static bool run_look(const command_call *call) {
    workspace *ws = call->ws;
    viewfinder *own = call->state;
    const bool pilots = call->value;
    bool looks = is_on(call);
    if (!call_switch(call, &looks)) {
        return false;
    }
    if (pilots && ws->view.through != DOCUMENT_NONE) { /* it stays in that camera */
        ws->view.pilots = looks;
    } else {
        ws->camera = ws->view.through != DOCUMENT_NONE ? own->before : ws->camera;
        ws->view.through = looks ? find_camera(ws) : DOCUMENT_NONE;
        ws->view.pilots = pilots && looks;
        *own = (viewfinder){.before = ws->camera, .placed = ws->camera};
    }
    if (ws->view.pilots) { /* so that a keyframe is the camera's */
        selection_replace_with(&ws->selection, ws->view.through);
    }
    return true;
}

static bool run_match(const command_call *call) {
    workspace *ws = call->ws;
    const int node = find_camera(ws);
    if (workspace_is_locked(ws, node)) {
        return editor_fail(call->error, "the camera is locked");
    }
    viewport_camera from = view_through(ws, node, ws->camera);
    from.height = ws->camera.height; /* the lens stays */
    return move_with_view(ws, node, &from, call->error);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"look-through", "[on|off]", run_look, SWITCH(is_on, false), .obstacle = needs_camera,
     MENU("View", "Look Through the Camera", "0"), SECTION},
    {"pilot", "[on|off]", run_look, .is_on = is_on, .value = true, .obstacle = needs_camera,
     MENU("View", "Pilot the Camera", "9")},
    {"camera-to-view", NULL, run_match, .obstacle = needs_camera,
     MENU("View", "Move the Camera to the View", "ctrl+0")},
    {0}};
/* clang-format on */

const tool viewfinder_tool = {.state_size = sizeof(viewfinder),
                              .before_frame = before_frame,
                              .run = run,
                              .commands = COMMANDS};
