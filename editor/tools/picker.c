/* Runs the picking of a point that another tool has asked for. */
#include "workspace/picker.h"
#include "workspace/picking.h"
#include "workspace/tool.h"

static const control_tag PICK = {.name = "pick"};

static bool pick_vertex(workspace *ws, helve_vec3 *position_world) {
    const helve_vec2 at_px = ws->pointer.position_px;
    viewport_hit hit;
    const bool found =
        picking_vertex(ws, at_px, false, &hit) || picking_surface(ws, at_px, false, &hit);
    *position_world = found ? hit.position_world : *position_world;
    return found;
}

static void run(workspace *ws, void *state G_GNUC_UNUSED) {
    const point_request *request = ws->point_request;
    void *user = ws->point_user;
    if (!request) {
        return;
    }
    helve_picked_point point;
    const helve_status status = helve_pick_point(
        ws->helve, workspace_tag(ws, helve_id_of("picker"), &PICK), request->offer, ws, &point);
    const bool found = ws->first_rules && request->once_took_vertices
                           ? pick_vertex(ws, &point.position_world)
                           : point.kind != HELVE_SNAP_NONE;
    if (!(status & HELVE_COMMITTED)) {
        if (found && request->preview) {
            request->preview(ws, user, point.position_world);
        }
        return;
    }
    picker_ask(ws, NULL, NULL);
    if (found) {
        request->take(ws, user, point.position_world);
    } else {
        workspace_remark(ws, "There is nothing to pick there.");
    }
}

const tool picker_tool = {.run = run};
