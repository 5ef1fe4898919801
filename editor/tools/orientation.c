#include "tools/orientation.h"

/* In a smaller viewport the widget would cover the work. */
static const double MIN_VIEWPORT_PX = 260;

static helve_id widget_id(void) {
    return helve_id_of("orientation");
}

void orientation_run(editor *ed) {
    helve_vec3 side;
    if (fmin(ed->size_px.x, ed->size_px.y) >= MIN_VIEWPORT_PX &&
        helve_orientation(ed->helve, widget_id(), &side, NULL) & HELVE_CLICKED) {
        helve_orbit_align(&ed->camera, side);
        ed->frame_wanted = true;
    }
}

char *orientation_name_handle(const editor *ed G_GNUC_UNUSED, const helve_hit *hit) {
    return hit->control == widget_id() ? g_strdup(helve_orientation_part_name(hit->part)) : NULL;
}
