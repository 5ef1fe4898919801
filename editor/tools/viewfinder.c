#include "tools/viewfinder.h"

#include "tools/handlers.h"

static const helve_color MASK_COLOR = {0, 0, 0, 0.85F};
static const helve_color EDGE_COLOR = {0.48F, 0.72F, 1, 1};

/* In the screen layer, this is behind the panels and widgets. */
static const double MASK_DEPTH = 100;

static const document_camera *camera_of(const editor *ed, int id) {
    const document_node *node = document_get_node(ed->doc, id);
    return node ? document_get_camera(ed->doc, node->camera) : NULL;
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

void viewfinder_follow(editor *ed) {
    viewfinder *finder = &ed->viewfinder;
    const document_camera *camera = camera_of(ed, finder->node);
    if (!camera || !same_view(&ed->camera, &finder->placed)) {
        finder->node = DOCUMENT_NONE;
        return;
    }
    const helve_mat4 world = document_world(ed->doc, finder->node);
    const viewport_lens lens = lens_of(camera);
    finder->placed = finder->before;
    viewport_camera_look_through(&finder->placed, ed->size_px, &world, &lens);
    ed->camera = finder->placed;
}

void viewfinder_run(editor *ed) {
    const document_camera *camera = camera_of(ed, ed->viewfinder.node);
    if (!camera) {
        return;
    }
    const helve_vec2 half = helve_vec2_mul(ed->size_px, 0.5);
    const double aspect = lens_of(camera).aspect > 0 ? lens_of(camera).aspect : half.x / half.y;
    const helve_vec2 picture = {fmin(half.x, half.y * aspect), fmin(half.y, half.x / aspect)};
    const helve_vec2 bar = helve_vec2_mul(helve_vec2_sub(half, picture), 0.5);
    const bool at_sides = bar.x > bar.y;
    const helve_vec3 centre = {half.x, half.y, MASK_DEPTH};
    const helve_vec3 to_bar = {at_sides ? half.x - bar.x : 0, at_sides ? 0 : half.y - bar.y, 0};
    helve_set_layer(ed->helve, HELVE_LAYER_SCREEN);
    helve_set_color(ed->helve, MASK_COLOR);
    for (int side = -1; side <= 1; side += 2) {
        helve_draw_rectangle(ed->helve, helve_add_scaled(centre, to_bar, side),
                             helve_v3(at_sides ? bar.x : half.x, 0, 0),
                             helve_v3(0, at_sides ? half.y : bar.y, 0), HELVE_SOLID);
    }
    helve_set_color(ed->helve, EDGE_COLOR);
    helve_draw_rectangle(ed->helve, helve_v3(half.x, half.y, MASK_DEPTH - 1),
                         helve_v3(picture.x - 1, 0, 0), helve_v3(0, picture.y - 1, 0), HELVE_WIRE);
}

/* The active node if it has a camera, or else the scene's first. */
static int find_camera(const editor *ed) {
    int found = selection_active(&ed->selection);
    const document_ids carriers = ids_of(ed->components.carriers);
    for (int i = 0; i < carriers.count && !camera_of(ed, found); i++) {
        found = carriers.ids[i];
    }
    return camera_of(ed, found) ? found : DOCUMENT_NONE;
}

const char *needs_camera(const editor *ed) {
    return find_camera(ed) == DOCUMENT_NONE ? "the scene has no camera" : NULL;
}

bool run_look_through(const command_call *call) {
    editor *ed = call->ed;
    const bool was_looking = is_looking_through(ed, 0);
    bool looking = was_looking;
    if (!call_switch(call, &looking)) {
        return false;
    }
    if (was_looking) {
        ed->camera = ed->viewfinder.before;
    }
    ed->viewfinder =
        (viewfinder){looking ? find_camera(ed) : DOCUMENT_NONE, ed->camera, ed->camera};
    return true;
}

bool is_looking_through(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->viewfinder.node != DOCUMENT_NONE;
}
