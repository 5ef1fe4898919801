/* The orientation widget in the viewport's corner. */
#include "workspace/tool.h"

/* In a smaller viewport the widget would cover the work. */
static const double MIN_VIEWPORT_PX = 260;

static char *name_part(uint32_t part) {
    return g_strdup(helve_orientation_part_name(part));
}

static const control_tag WIDGET = {.name_part = name_part};

static void run(workspace *ws, void *state G_GNUC_UNUSED) {
    const helve_id id = workspace_tag(ws, helve_id_of("orientation"), &WIDGET);
    helve_vec3 side;
    if (fmin(ws->size_px.x, ws->size_px.y) >= MIN_VIEWPORT_PX &&
        helve_orientation(ws->helve, id, &side, NULL) & HELVE_CLICKED) {
        helve_orbit_align(&ws->camera, side);
        ws->frame_wanted = true;
    }
}

const tool orientation_tool = {.run = run};
