#include "tools/picker.h"

#include "tools/picking.h"

static helve_id picker_id(void) {
    return helve_id_of("picker");
}

void picker_ask(editor *ed, const point_request *request) {
    ed->frame_wanted |= request != ed->picker.request;
    ed->picker.request = request;
}

static bool pick_vertex(editor *ed, helve_vec3 *position_world) {
    const helve_vec2 at_px = ed->pointer.position_px;
    viewport_hit hit;
    const bool found =
        picking_vertex(ed, at_px, false, &hit) || picking_surface(ed, at_px, false, &hit);
    *position_world = found ? hit.position_world : *position_world;
    return found;
}

void picker_run(editor *ed) {
    const point_request *request = ed->picker.request;
    if (!request) {
        return;
    }
    helve_picked_point point;
    const helve_status status =
        helve_pick_point(ed->helve, picker_id(), request->offer, ed, &point);
    const bool found = ed->picker.takes_vertices && request->may_take_vertices
                           ? pick_vertex(ed, &point.position_world)
                           : point.kind != HELVE_SNAP_NONE;
    if (!(status & HELVE_COMMITTED)) {
        if (found && request->preview) {
            request->preview(ed, point.position_world);
        }
        return;
    }
    picker_ask(ed, NULL);
    if (found) {
        request->take(ed, point.position_world);
    } else {
        editor_remark(ed, "There is nothing to pick there.");
    }
}

char *picker_name_handle(const editor *ed G_GNUC_UNUSED, const helve_hit *hit) {
    return hit->control == picker_id() ? g_strdup("pick") : NULL;
}
