/* Adds empties, lights and cameras. */
#include "workspace/tool.h"
#include "workspace/view.h"

/* A new camera sees this many times as far as the scene reaches, since it is likely to be moved. */
static const double FAR_PER_REACH = 2;

/* What a depth buffer of 24 bits resolves well. */
static const double MOST_FAR_PER_NEAR = 1e5;

/* The near plane lies at most this part of the way to what is being looked at. */
static const double NEAR_PER_DISTANCE = 0.05;

/* A new node goes where the user is looking. A camera takes the view itself, and a light with a
 * direction shines down, since along its -Z it would light nothing that stands on a floor. */
static helve_trs place_for(const workspace *ws, document_node_kind kind) {
    helve_trs place = helve_trs_identity();
    place.translation = ws->camera.target;
    if (kind == DOCUMENT_PERSPECTIVE_CAMERA || kind == DOCUMENT_ORTHOGRAPHIC_CAMERA) {
        place.translation = ws->camera.eye;
        place.rotation = view_rotation(&ws->camera);
    } else if (kind == DOCUMENT_SPOT_LIGHT || kind == DOCUMENT_DIRECTIONAL_LIGHT) {
        place.rotation = helve_quat_from_axis_angle(helve_axis(0), -HELVE_PI / 2);
    }
    return place;
}

static void fit_lens(workspace *ws, int id) {
    const viewport_camera *view = &ws->camera;
    const helve_bounds scene =
        helve_bounds_add_point(viewport_scene_bounds(ws->scene), view->target);
    const helve_vec3 centre = helve_lerp(scene.min, scene.max, 0.5);
    const double reach =
        helve_length(helve_sub(centre, view->eye)) + helve_length(helve_sub(scene.max, centre));
    const double distance = helve_length(helve_sub(view->target, view->eye));
    document_camera lens = *document_get_camera(ws->doc, id);
    lens.zfar = fmax(lens.zfar, pow(10, ceil(log10(FAR_PER_REACH * reach))));
    lens.znear = fmin(fmax(lens.znear, lens.zfar / MOST_FAR_PER_NEAR),
                      pow(10, floor(log10(NEAR_PER_DISTANCE * distance))));
    if (lens.orthographic) {
        lens.ymag = helve_orbit_height_at_target(view) / 2;
        lens.xmag = lens.ymag * ws->size_px.x / ws->size_px.y;
    } else {
        lens.yfov_rad = view->fov_rad;
    }
    document_set_camera(ws->doc, id, &lens);
}

static bool run_add(const command_call *call) {
    workspace *ws = call->ws;
    const document_node_kind kind = (document_node_kind)call->value;
    document_begin(ws->doc, "Add");
    const int node = document_add(ws->doc, kind, DOCUMENT_NONE, call->error);
    if (node != DOCUMENT_NONE) {
        const helve_trs place = place_for(ws, kind);
        document_set_trs(ws->doc, node, &place);
        if (kind >= DOCUMENT_PERSPECTIVE_CAMERA && !ws->first_rules) {
            fit_lens(ws, document_get_node(ws->doc, node)->camera);
        }
        selection_replace_with(&ws->selection, node);
    }
    return workspace_conclude(ws, node != DOCUMENT_NONE);
}

/* clang-format off */
static const command COMMANDS[] = {
    {"add empty", NULL, run_add, .repeats = true, .value = DOCUMENT_EMPTY, MENU("Add", "Empty", NULL)},
    {"add point-light", NULL, run_add, .repeats = true, .value = DOCUMENT_POINT_LIGHT,
     MENU("Add", "Point Light", NULL), SECTION},
    {"add spot-light", NULL, run_add, .repeats = true, .value = DOCUMENT_SPOT_LIGHT,
     MENU("Add", "Spot Light", NULL)},
    {"add directional-light", NULL, run_add, .repeats = true, .value = DOCUMENT_DIRECTIONAL_LIGHT,
     MENU("Add", "Directional Light", NULL)},
    {"add camera", NULL, run_add, .repeats = true, .value = DOCUMENT_PERSPECTIVE_CAMERA,
     MENU("Add", "Camera", NULL), SECTION},
    {"add orthographic-camera", NULL, run_add, .repeats = true, .value = DOCUMENT_ORTHOGRAPHIC_CAMERA,
     MENU("Add", "Orthographic Camera", NULL)},
    {0}};
/* clang-format on */

const tool adding_tool = {.commands = COMMANDS};
