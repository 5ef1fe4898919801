/* The selected sub-objects. */
#include "core/sort.h"
#include "visualizers/state.h"

#include <string.h>

static helve_proxy *selected_at(const helve_visualizers *vis, size_t place) {
    return (helve_proxy *)vis->selection.proxies.items + place;
}

/* Finds where a sub-object is in the selection, or else where it belongs. */
static bool find_place(const helve_visualizers *vis, const helve_proxy_type *type, uint32_t index,
                       size_t *place) {
    const size_t count = vis->selection.proxies.count;
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (selected_at(vis, middle)->index < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (*place = low; *place < count && selected_at(vis, *place)->index == index; ++*place) {
        if (selected_at(vis, *place)->type == type) {
            return true;
        }
    }
    return false;
}

static void note_change(helve_visualizers *vis) {
    hv_refresh_visit(vis);
    helve_request_redraw(vis->ctx);
}

bool helve_visit_is_selected(const helve_visit *visit, const helve_proxy_type *type,
                             uint32_t index) {
    size_t place;
    return visit->selection_count > 0 && find_place(visit->visualizers, type, index, &place);
}

static bool is_in_range(const helve_visualizers *vis, const helve_proxy *proxy) {
    return vis->subject.visualizer->def.item_size == 0 || proxy->index < vis->draft.item_count;
}

/* Only one component has selected sub-objects at a time. */
static void claim_selection(helve_visualizers *vis) {
    hv_selection *selection = &vis->selection;
    if (!hv_has_selection(vis, vis->subject.component)) {
        selection->proxies.count = 0;
        selection->subject = vis->subject;
        selection->item_count = vis->draft.item_count;
    }
}

bool hv_select(helve_visualizers *vis, const helve_proxy *proxy) {
    hv_selection *selection = &vis->selection;
    if (!vis->subject.visualizer || !vis->visit.selected || !proxy->type->selectable ||
        !is_in_range(vis, proxy)) {
        return false;
    }
    claim_selection(vis);
    size_t place;
    if (!find_place(vis, proxy->type, proxy->index, &place)) {
        if (!hv_extend(vis, &selection->proxies, 1, sizeof *proxy)) {
            return false;
        }
        memmove(selected_at(vis, place + 1), selected_at(vis, place),
                (selection->proxies.count - 1 - place) * sizeof *proxy);
    }
    selection->active = *selected_at(vis, place) = *proxy;
    note_change(vis);
    return true;
}

helve_proxy *hv_take_selection(helve_visualizers *vis, size_t *count) {
    const hv_array spare = vis->found;
    vis->found = vis->selection.proxies;
    vis->selection.proxies = (hv_array){spare.items, 0, spare.capacity};
    note_change(vis);
    *count = vis->found.count;
    return vis->found.items;
}

static bool has_lower_index(const void *a, const void *b) {
    return ((const helve_proxy *)a)->index < ((const helve_proxy *)b)->index;
}

static bool is_in_order(const helve_proxy *proxies, size_t count) {
    size_t next = 1;
    while (next < count && proxies[next - 1].index <= proxies[next].index) {
        next++;
    }
    return next >= count;
}

/* Puts them all in order at once: one by one, each would move those behind it. */
bool hv_select_found(helve_visualizers *vis) {
    hv_array *proxies = &vis->selection.proxies;
    const uint32_t count = vis->found.count;
    if (count == 0) {
        return true;
    }
    claim_selection(vis);
    helve_proxy *added = hv_extend(vis, proxies, count, sizeof *added);
    if (added) {
        memcpy(added, vis->found.items, count * sizeof *added);
        vis->selection.active = added[count - 1];
    }
    if (!added ||
        (!is_in_order(proxies->items, proxies->count) &&
         !hv_sort(vis->ctx, proxies->items, proxies->count, sizeof *added, has_lower_index))) {
        proxies->count -= added ? count : 0;
        note_change(vis);
        return false;
    }
    const size_t total = proxies->count;
    proxies->count = 0;
    for (size_t i = 0; i < total; i++) {
        const helve_proxy proxy = *selected_at(vis, i);
        size_t place = proxies->count;
        while (place > 0 && selected_at(vis, place - 1)->index == proxy.index &&
               selected_at(vis, place - 1)->type != proxy.type) {
            place--;
        }
        const bool is_repeat = place > 0 && selected_at(vis, place - 1)->index == proxy.index;
        *selected_at(vis, is_repeat ? place - 1 : proxies->count++) = proxy;
    }
    note_change(vis);
    return true;
}

bool helve_visit_set_selected(helve_visit *visit, const helve_proxy_type *type, uint32_t index,
                              bool selected) {
    helve_visualizers *vis = visit->visualizers;
    size_t place;
    const bool is_selected = visit->selection_count > 0 && find_place(vis, type, index, &place);
    if (selected && !is_selected) {
        return hv_select(
            vis, &(helve_proxy){.type = type, .component = visit->component, .index = index});
    }
    if (!selected && is_selected) {
        hv_remove(&vis->selection.proxies, place, 1, sizeof(helve_proxy));
        note_change(vis);
    }
    return true;
}

bool hv_copy_selection(helve_visualizers *vis, hv_selection *to, const hv_selection *from) {
    if (!hv_assign(vis, &to->proxies, from->proxies.items, from->proxies.count,
                   sizeof(helve_proxy))) {
        return false;
    }
    *to = (hv_selection){from->subject, from->item_count, from->active, to->proxies};
    return true;
}

void hv_shift_selection(helve_visualizers *vis, size_t index, size_t removed, size_t added) {
    hv_selection *selection = &vis->selection;
    if (hv_has_selection(vis, vis->subject.component)) {
        uint32_t kept = 0;
        for (size_t i = 0; i < selection->proxies.count; i++) {
            helve_proxy proxy = *selected_at(vis, i);
            if (proxy.index >= index + removed) {
                proxy.index = (uint32_t)(proxy.index - removed + added);
            } else if (proxy.index >= index) {
                continue;
            }
            *selected_at(vis, kept++) = proxy;
        }
        if (selection->active.index >= index + removed) {
            selection->active.index = (uint32_t)(selection->active.index - removed + added);
        }
        selection->proxies.count = kept;
        selection->item_count = vis->draft.item_count;
    }
    hv_refresh_visit(vis);
}

bool hv_locate(const helve_visualizers *vis, const helve_proxy *proxy, helve_vec3 *position) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    const helve_proxy copy = *proxy; /* the callback may clear the selection */
    *position = helve_v3(0, 0, 0);
    return !visualizer->removed && is_in_range(vis, proxy) &&
           (!visualizer->def.locate || visualizer->def.locate(&vis->visit, &copy, position)) &&
           helve_is_finite(*position);
}

void hv_check_selection(helve_visualizers *vis) {
    if (!hv_has_selection(vis, vis->subject.component)) {
        return;
    }
    bool sound = vis->selection.item_count == vis->draft.item_count;
    for (size_t i = 0; sound && i < vis->selection.proxies.count; i++) {
        helve_vec3 position;
        sound = hv_locate(vis, selected_at(vis, i), &position);
    }
    if (!sound) {
        helve_visualizers_deselect(vis);
    }
}

const helve_proxy *helve_visualizers_get_selection(const helve_visualizers *visualizers,
                                                   size_t *count) {
    if (count) {
        *count = visualizers->selection.proxies.count;
    }
    return visualizers->selection.proxies.count > 0 ? selected_at(visualizers, 0) : NULL;
}

void helve_visualizers_deselect(helve_visualizers *visualizers) {
    if (visualizers->selection.proxies.count > 0) {
        visualizers->selection.proxies.count = 0;
        visualizers->passed_button = 0;
        note_change(visualizers);
    }
}

helve_bounds helve_visualizers_get_selection_bounds(helve_visualizers *visualizers) {
    helve_visualizers *vis = visualizers;
    helve_bounds bounds = helve_bounds_empty();
    if (vis->selection.proxies.count == 0 || !hv_enter(vis)) {
        return bounds;
    }
    const bool opened = hv_open_visit(vis, vis->selection.subject);
    for (size_t i = 0; opened && i < vis->selection.proxies.count; i++) {
        helve_vec3 position;
        if (hv_locate(vis, selected_at(vis, i), &position)) {
            bounds =
                helve_bounds_add_point(bounds, helve_transform_point(&vis->visit.world, position));
        }
    }
    hv_leave(vis);
    return bounds;
}
