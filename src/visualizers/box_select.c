/* Selects the sub-objects inside a box, or all of them. */
#include "core/services.h"
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/settings.h>

typedef struct box_search {
    const hv_proxy_table *table;
    const helve_rect *box_px;
    bool extend;
} box_search;

static bool is_between(double value, double from, double length) {
    return value >= fmin(from, from + length) && value <= fmax(from, from + length);
}

static bool is_hidden(const helve_visualizers *vis, const box_search *search,
                      const hv_drawn_proxy *drawn, helve_vec3 position_world) {
    const helve_settings *settings = helve_get_settings(vis->ctx);
    const helve_hidden_query query = {search->table->view, drawn->control, &search->table->camera,
                                      position_world};
    return settings->is_hidden &&
           !hv_map_find(&vis->unhidden, helve_id_child(drawn->control, drawn->part)) &&
           settings->is_hidden(settings->hidden_user, &query);
}

static bool is_in_box(const helve_visualizers *vis, const box_search *search,
                      const hv_drawn_proxy *drawn) {
    const helve_proxy *proxy = &drawn->proxy;
    helve_vec3 position;
    if (!proxy->type->selectable || proxy->type->by_click_only ||
        !hv_locate(vis, proxy, &position)) {
        return false;
    }
    const helve_rect *box = search->box_px;
    if (!vis->subject.visualizer->def.locate) {
        return !box;
    }
    const helve_vec3 world = helve_transform_point(&vis->visit.world, position);
    helve_vec2 pixel;
    return (!box || (helve_camera_project(&search->table->camera, world, &pixel) &&
                     is_between(pixel.x, box->x, box->width) &&
                     is_between(pixel.y, box->y, box->height))) &&
           !is_hidden(vis, search, drawn, world);
}

/* Selects among one component's run of the table. */
static size_t select_in_run(helve_visualizers *vis, const box_search *search,
                            const hv_drawn_proxy *run, size_t count) {
    const hv_member *member = hv_find_member(vis, run->proxy.component);
    if (!member || member->subject.visualizer != run->visualizer ||
        !hv_open_visit(vis, member->subject)) {
        return 0;
    }
    vis->found.count = 0;
    for (size_t i = 0; i < count; i++) {
        helve_proxy *found =
            is_in_box(vis, search, &run[i]) ? hv_extend(vis, &vis->found, 1, sizeof *found) : NULL;
        if (found) {
            *found = run[i].proxy;
        }
    }
    if (vis->found.count > 0 && !search->extend) {
        helve_visualizers_deselect(vis);
    }
    return !vis->subject.visualizer->removed && hv_select_found(vis) ? vis->found.count : 0;
}

/* Stops at the first component that has any. `only` is a component, or zero for all. */
static size_t select_in_table(helve_visualizers *vis, const box_search *search, helve_id only) {
    const hv_drawn_proxy *drawn = search->table->proxies.items;
    const size_t count = search->table->proxies.count;
    size_t found = 0;
    for (size_t first = 0, end = 0; first < count && found == 0; first = end) {
        const helve_id component = drawn[first].proxy.component;
        while (end < count && drawn[end].proxy.component == component) {
            end++;
        }
        if (only == 0 || only == component) {
            found = select_in_run(vis, search, drawn + first, end - first);
        }
    }
    return found;
}

size_t helve_visualizers_select(helve_visualizers *visualizers, helve_id view,
                                const helve_rect *box_px, bool extend) {
    helve_visualizers *vis = visualizers;
    const box_search search = {hv_find_table(vis, view), box_px, extend};
    if (!search.table || helve_is_dragging(vis->ctx) || !hv_enter(vis)) {
        return 0;
    }
    hv_map_clear(&vis->unhidden);
    const bool known = !helve_get_settings(vis->ctx)->is_hidden ||
                       hv_find_unhidden_parts(vis->ctx, view, &vis->unhidden);
    size_t found = 0;
    if (known && vis->selection.proxies.count > 0) {
        found = select_in_table(vis, &search, vis->selection.subject.component);
    }
    if (known && found == 0) {
        found = select_in_table(vis, &search, 0);
    }
    hv_leave(vis);
    return found;
}
