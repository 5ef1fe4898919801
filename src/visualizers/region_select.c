/* Selects the sub-objects that a region touches, or all of them. */
#include "core/services.h"
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/settings.h>

typedef struct search {
    const hv_proxy_table *table;
    helve_region *region; /* NULL: all */
    helve_select_mode mode;
} search;

/* Select all also takes what is off the screen, so it asks where a sub-object is. */
static bool is_hidden(const helve_visualizers *vis, const search *s, const hv_drawn_proxy *drawn) {
    const helve_settings *settings = helve_get_settings(vis->ctx);
    helve_proxy proxy = drawn->proxy;
    helve_vec3 position;
    if (!settings->is_hidden || !vis->subject.visualizer->def.locate ||
        hv_map_find(&vis->unhidden, helve_id_child(drawn->control, drawn->part)) ||
        !hv_locate(vis, &proxy, &position)) {
        return false;
    }
    const helve_hidden_query query = {s->table->view, drawn->control, &s->table->camera,
                                      helve_transform_point(&vis->visit.world, position)};
    return settings->is_hidden(settings->hidden_user, &query);
}

static bool is_reached(const helve_visualizers *vis, const search *s, const hv_drawn_proxy *drawn) {
    return drawn->proxy.type->selectable && !drawn->proxy.type->by_click_only &&
           (s->region ? helve_region_touches_part(s->region, drawn->control, drawn->part)
                      : !is_hidden(vis, s, drawn));
}

/* Fills vis->found. The component may have changed since it was drawn. */
static void find_in_run(helve_visualizers *vis, const search *s, const hv_drawn_proxy *run,
                        size_t count) {
    vis->found.count = 0;
    for (size_t i = 0; i < count; i++) {
        helve_proxy *found =
            is_reached(vis, s, &run[i]) ? hv_extend(vis, &vis->found, 1, sizeof *found) : NULL;
        if (found) {
            *found = run[i].proxy;
        }
    }
    helve_proxy *found = vis->found.items;
    hv_follow_ids(vis, found, &vis->found.count);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < vis->found.count; i++) {
        helve_vec3 position;
        if (hv_locate(vis, &found[i], &position)) {
            found[kept++] = found[i];
        }
    }
    vis->found.count = kept;
}

/* Selects among one component's run of the table. */
static size_t select_in_run(helve_visualizers *vis, const search *s, const hv_drawn_proxy *run,
                            size_t count) {
    const hv_member *member = hv_find_member(vis, run->proxy.component);
    if (!member || member->subject.visualizer != run->visualizer ||
        !hv_open_visit(vis, member->subject)) {
        return 0;
    }
    find_in_run(vis, s, run, count);
    if (vis->found.count == 0 || vis->subject.visualizer->removed) {
        return 0;
    }
    if (s->mode == HELVE_SELECT_SUBTRACT) {
        hv_deselect_found(vis);
        return vis->found.count;
    }
    const helve_proxy active = vis->visit.active ? *vis->visit.active : (helve_proxy){0};
    if (s->mode == HELVE_SELECT_REPLACE) {
        helve_visualizers_deselect(vis);
    }
    if (!hv_select_found(vis)) {
        return 0;
    }
    if (helve_visit_is_selected(&vis->visit, active.type, active.index)) {
        vis->selection.active = active;
    }
    return vis->found.count;
}

/* Stops at the first component that has any. `only` is a component, or zero for all. */
static size_t select_in_table(helve_visualizers *vis, const search *s, helve_id only) {
    const hv_drawn_proxy *drawn = s->table->proxies.items;
    const size_t count = s->table->proxies.count;
    size_t found = 0;
    for (size_t first = 0, end = 0; first < count && found == 0; first = end) {
        const helve_id component = drawn[first].proxy.component;
        while (end < count && drawn[end].proxy.component == component) {
            end++;
        }
        if (only == 0 || only == component) {
            found = select_in_run(vis, s, drawn + first, end - first);
        }
    }
    return found;
}

static size_t run_search(helve_visualizers *vis, const search *s) {
    size_t found = 0;
    if (vis->selection.proxies.count > 0) {
        found = select_in_table(vis, s, vis->selection.subject.component);
    }
    return found > 0 || s->mode == HELVE_SELECT_SUBTRACT ? found : select_in_table(vis, s, 0);
}

size_t helve_visualizers_select_region(helve_visualizers *visualizers, helve_region *region) {
    helve_visualizers *vis = visualizers;
    /* A gesture that is only queued has no edit yet, and the region came before it. */
    if (!region || vis->transaction.subject.component || !hv_enter(vis)) {
        return 0;
    }
    const search s = {hv_find_table(vis, region->view), region, region->mode};
    const size_t found = s.table ? run_search(vis, &s) : 0;
    if (found == 0 && s.mode == HELVE_SELECT_REPLACE) {
        helve_visualizers_deselect(vis);
    }
    hv_leave(vis);
    return found;
}

size_t helve_visualizers_select(helve_visualizers *visualizers, helve_id view,
                                const helve_rect *box_px, bool extend) {
    helve_visualizers *vis = visualizers;
    search s = {hv_find_table(vis, view), NULL, extend ? HELVE_SELECT_ADD : HELVE_SELECT_REPLACE};
    if (!s.table || !hv_view_exists(vis, view) || helve_is_dragging(vis->ctx) || !hv_enter(vis)) {
        return 0;
    }
    bool ready;
    if (box_px) {
        const helve_vec2 corners[2] = {{box_px->x, box_px->y},
                                       {box_px->x + box_px->width, box_px->y + box_px->height}};
        s.region = helve_make_region(vis->ctx, view, corners, 2, false);
        ready = s.region != NULL;
    } else {
        hv_map_clear(&vis->unhidden);
        ready = !helve_get_settings(vis->ctx)->is_hidden ||
                hv_find_unhidden_parts(vis->ctx, view, &vis->unhidden);
    }
    const size_t found = ready ? run_search(vis, &s) : 0;
    hv_leave(vis);
    return found;
}
