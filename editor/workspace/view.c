#include "workspace/view.h"

#include "viewport/measure.h"
#include "workspace/picking.h"

/* The travel that doubles the magnification. */
static const double ZOOM_DOUBLING_PX = 200;

/* A flight covers this part of the way to the view's target in a second, and with Shift more. */
static const double FLIGHT_SPEED = 0.7;
static const double HURRY = 3;

/* Looking around sweeps the scene out of sight, as orbiting does not, so it turns more slowly. */
static const double LOOK_PER_ORBIT = 0.35;

viewport_camera view_home(workspace *ws) {
    helve_bounds bounds =
        ws->first_rules ? viewport_scene_bounds(ws->scene) : viewport_content_bounds(ws->scene);
    if (helve_bounds_is_empty(bounds)) { /* a scene of lights, cameras and empties */
        bounds = viewport_scene_node_bounds(ws->scene, document_shown_nodes(ws->doc));
    }
    viewport_camera camera = helve_orbit_default();
    helve_orbit_frame(&camera, ws->size_px, bounds);
    return camera;
}

void view_reset(workspace *ws) {
    ws->view.through = DOCUMENT_NONE;
    ws->camera = view_home(ws);
    ws->frame_wanted = true;
}

void view_focus_under(workspace *ws, helve_vec2 position_px) {
    viewport_hit point;
    if (picking_surface(ws, position_px, false, &point)) {
        helve_orbit_focus(&ws->camera, point.position_world);
    }
}

static void shift(viewport_camera *camera, helve_vec3 offset) {
    const helve_vec3 eye = helve_add(camera->eye, offset);
    const helve_vec3 target = helve_add(camera->target, offset);
    if (camera->orthographic) {
        helve_orbit_set_orthographic(camera, eye, target, camera->up, camera->height, NULL);
    } else {
        helve_orbit_set_perspective(camera, eye, target, camera->up, camera->fov_rad, NULL);
    }
}

void view_steer(workspace *ws, helve_vec2 anchor_px, helve_vec2 travel_px) {
    if (ws->pointer.steering.flies) {
        const helve_vec3 eye = ws->camera.eye;
        helve_orbit_turn(&ws->camera, helve_vec2_mul(travel_px, LOOK_PER_ORBIT));
        shift(&ws->camera, helve_sub(eye, ws->camera.eye));
    } else if (ws->pointer.modifiers & KEY_SHIFT) {
        helve_orbit_pan(&ws->camera, ws->size_px, travel_px);
    } else if (ws->pointer.modifiers & KEY_CTRL) {
        helve_orbit_zoom(&ws->camera, ws->size_px, anchor_px,
                         exp2(-travel_px.y / ZOOM_DOUBLING_PX));
    } else {
        helve_orbit_turn(&ws->camera, travel_px);
    }
    ws->frame_wanted = true;
}

void view_fly(workspace *ws, helve_vec3 seconds) {
    viewport_camera *camera = &ws->camera;
    const helve_vec3 sight = helve_sub(camera->target, camera->eye);
    const helve_vec3 forward = helve_normalize(sight);
    const helve_vec3 parts =
        helve_mul(seconds, FLIGHT_SPEED * (ws->pointer.modifiers & KEY_SHIFT ? HURRY : 1));
    helve_vec3 way = helve_mul(helve_cross(forward, camera->up), parts.x);
    way.y += parts.y;
    if (camera->orthographic) { /* where going forward would show nothing new */
        shift(camera, helve_mul(way, camera->height));
        helve_orbit_zoom(camera, ws->size_px, helve_vec2_mul(ws->size_px, 0.5), exp2(parts.z));
    } else {
        shift(camera, helve_mul(helve_add_scaled(way, forward, parts.z), helve_length(sight)));
    }
    steering *held = &ws->pointer.steering;
    held->flies |= held->button != 0;
    held->moved |= held->button != 0;
    ws->frame_wanted = true;
}

helve_quat view_rotation(const viewport_camera *camera) {
    const helve_vec3 back = helve_normalize(helve_sub(camera->eye, camera->target));
    const helve_mat4 pose =
        helve_mat4_from_columns(helve_cross(camera->up, back), camera->up, back, camera->eye);
    return helve_mat4_nearest_rotation(&pose);
}
