/* The selected sub-objects. */
#include "core/ids.h"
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
    vis->may_have_selected = true;
    hv_refresh_visit(vis);
    helve_request_redraw(vis->ctx);
}

const helve_proxy *hv_find_active(const helve_visualizers *vis) {
    const hv_selection *selection = &vis->selection;
    size_t place;
    if (selection->proxies.count == 0) {
        return NULL;
    }
    return selected_at(vis, find_place(vis, selection->active.type, selection->active.index, &place)
                                ? place
                                : selection->proxies.count - 1);
}

static uint64_t hash_of(const helve_proxy *proxy) {
    return hv_scramble(hv_scramble(hv_scramble((uintptr_t)proxy->type) + proxy->component) +
                       proxy->index);
}

void hv_tell_of_selection(helve_visualizers *vis) {
    vis->may_have_selected = false;
    if (!vis->host.on_select) {
        return;
    }
    const helve_proxy *active = hv_find_active(vis);
    uint64_t hash = active ? hv_scramble(hash_of(active)) : 0;
    for (size_t i = 0; i < vis->selection.proxies.count; i++) {
        hash += hash_of(selected_at(vis, i));
    }
    if (hash != vis->told_selection) {
        vis->told_selection = hash;
        vis->host.on_select(vis->host.user);
    }
}

bool hv_selects_from(const helve_visualizers *vis, helve_id component, uint32_t arrays) {
    for (size_t i = 0; hv_has_selection(vis, component) && i < vis->selection.proxies.count; i++) {
        const uint32_t array =
            hv_array_of(vis->selection.subject.visualizer, selected_at(vis, i)->type);
        if (array != HELVE_NO_ARRAY && arrays >> array & 1U) {
            return true;
        }
    }
    return false;
}

bool helve_visit_is_selected(const helve_visit *visit, const helve_proxy_type *type,
                             uint32_t index) {
    size_t place;
    return visit->selection_count > 0 && find_place(visit->visualizers, type, index, &place);
}

static bool is_in_range(const helve_visualizers *vis, const helve_proxy *proxy) {
    const uint32_t array = hv_array_of(vis->subject.visualizer, proxy->type);
    return array == HELVE_NO_ARRAY || proxy->index < vis->draft.counts[array];
}

static void take_id(const helve_visualizers *vis, helve_proxy *proxy) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    proxy->item_id =
        hv_item_id(visualizer, &vis->draft, hv_array_of(visualizer, proxy->type), proxy->index);
}

/* Only one component has selected sub-objects at a time. */
static void claim_selection(helve_visualizers *vis) {
    hv_selection *selection = &vis->selection;
    if (!hv_has_selection(vis, vis->subject.component)) {
        selection->proxies.count = 0;
        selection->subject = vis->subject;
        memcpy(selection->counts, vis->draft.counts, sizeof selection->counts);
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
    *selected_at(vis, place) = *proxy;
    take_id(vis, selected_at(vis, place));
    selection->active = *selected_at(vis, place);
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

static bool put_in_order(helve_visualizers *vis) {
    hv_array *proxies = &vis->selection.proxies;
    return is_in_order(proxies->items, proxies->count) ||
           hv_sort(vis->ctx, proxies->items, proxies->count, sizeof(helve_proxy), has_lower_index);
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
        for (uint32_t i = 0; i < count; i++) {
            take_id(vis, &added[i]);
        }
        vis->selection.active = added[count - 1];
    }
    if (!added || !put_in_order(vis)) {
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

void hv_deselect_found(helve_visualizers *vis) {
    const helve_proxy *found = vis->found.items;
    for (uint32_t i = 0; i < vis->found.count; i++) {
        size_t place;
        if (find_place(vis, found[i].type, found[i].index, &place)) {
            selected_at(vis, place)->component = 0;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < vis->selection.proxies.count; i++) {
        if (selected_at(vis, i)->component != 0) {
            *selected_at(vis, kept++) = *selected_at(vis, i);
        }
    }
    vis->selection.proxies.count = kept;
    note_change(vis);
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
    const hv_array proxies = to->proxies;
    *to = *from;
    to->proxies = proxies;
    vis->may_have_selected |= to == &vis->selection;
    return true;
}

/* Returns false if its item was removed. */
static bool shift(helve_proxy *proxy, uint32_t array, size_t index, size_t removed, size_t added) {
    if (proxy->type->array != array || proxy->index < index) {
        return true;
    }
    if (proxy->index < index + removed) {
        return false;
    }
    proxy->index = (uint32_t)(proxy->index - removed + added);
    return true;
}

void hv_shift_selection(helve_visualizers *vis, uint32_t array, size_t index, size_t removed,
                        size_t added) {
    hv_selection *selection = &vis->selection;
    const bool is_selected = hv_has_selection(vis, vis->subject.component);
    if (is_selected) {
        selection->counts[array] = vis->draft.counts[array];
    }
    if (is_selected && (removed > 0 || index + added < vis->draft.counts[array])) {
        uint32_t kept = 0;
        for (size_t i = 0; i < selection->proxies.count; i++) {
            if (shift(selected_at(vis, i), array, index, removed, added)) {
                *selected_at(vis, kept++) = *selected_at(vis, i);
            }
        }
        if (!shift(&selection->active, array, index, removed, added)) {
            selection->active.index = HELVE_NO_PART;
        }
        selection->proxies.count = kept;
        selection->proxies.count = put_in_order(vis) ? kept : 0;
        vis->may_have_selected = true;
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

static void follow_ids(helve_visualizers *vis) {
    hv_selection *selection = &vis->selection;
    selection->active = *hv_find_active(vis);
    if (hv_follow_ids(vis, selection->proxies.items, &selection->proxies.count)) {
        hv_follow_ids(vis, &selection->active, &(uint32_t){1});
        selection->proxies.count = put_in_order(vis) ? selection->proxies.count : 0;
        note_change(vis);
    }
}

/* Whether an array has another length, and a sub-object in it has no id to be found by. */
static bool has_lost_its_place(const helve_visualizers *vis) {
    const hv_selection *selection = &vis->selection;
    if (memcmp(selection->counts, vis->draft.counts, sizeof selection->counts) == 0) {
        return false;
    }
    for (size_t i = 0; i < selection->proxies.count; i++) {
        const helve_proxy *proxy = selected_at(vis, i);
        const uint32_t array = hv_array_of(vis->subject.visualizer, proxy->type);
        if (array != HELVE_NO_ARRAY && proxy->item_id == 0 &&
            selection->counts[array] != vis->draft.counts[array]) {
            return true;
        }
    }
    return false;
}

void hv_check_selection(helve_visualizers *vis) {
    if (!hv_has_selection(vis, vis->subject.component)) {
        return;
    }
    bool sound = !has_lost_its_place(vis);
    memcpy(vis->selection.counts, vis->draft.counts, sizeof vis->selection.counts);
    if (sound && vis->subject.visualizer->has_ids) {
        follow_ids(vis);
    }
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

const helve_proxy *helve_visualizers_get_active(const helve_visualizers *visualizers) {
    return hv_find_active(visualizers);
}

void helve_visualizers_deselect(helve_visualizers *visualizers) {
    if (visualizers->selection.proxies.count > 0) {
        visualizers->selection.proxies.count = 0;
        visualizers->passed_button = 0;
        note_change(visualizers);
        if (!visualizers->busy && hv_enter(visualizers)) {
            hv_leave(visualizers); /* which tells the host */
        }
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
