/* Gives a callback its copy of a component. */
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/view.h>

#include <string.h>

void hv_refresh_visit(helve_visualizers *vis) {
    helve_visit *visit = &vis->visit;
    const bool has_selection = hv_has_selection(vis, visit->component);
    visit->value = vis->draft.value.items;
    visit->items = vis->draft.items.items;
    visit->item_count = vis->draft.item_count;
    visit->selection = has_selection ? vis->selection.proxies.items : NULL;
    visit->selection_count = has_selection ? vis->selection.proxies.count : 0;
}

bool hv_open_visit(helve_visualizers *vis, hv_subject subject) {
    vis->subject = (hv_subject){0};
    if (!subject.visualizer || subject.visualizer->removed) {
        return false;
    }
    const helve_result result = hv_read_component(vis, subject, &vis->stored);
    const helve_visualizer *def = &subject.visualizer->def;
    if (vis->transaction.subject.component == subject.component &&
        (result == HELVE_ERROR_REFUSED ||
         (result == HELVE_OK && hv_differences(def, &vis->stored, &vis->transaction.seen)))) {
        hv_abandon_transaction(vis);
    }
    hv_member *member = hv_find_member(vis, subject.component);
    if (result == HELVE_ERROR_REFUSED && member) {
        hv_end_editing(vis, member);
    }
    if (result != HELVE_OK || subject.visualizer->removed ||
        !hv_copy_snapshot(vis, &vis->draft, &vis->stored)) {
        return false;
    }
    vis->subject = subject;
    vis->visit = (helve_visit){.ctx = vis->ctx,
                               .visualizers = vis,
                               .user = def->user,
                               .component = subject.component,
                               .selected = member != NULL,
                               .world = vis->stored.world,
                               .camera = helve_get_camera(vis->ctx)};
    hv_refresh_visit(vis);
    hv_check_selection(vis);
    return !subject.visualizer->removed;
}

/* The size of the open visit's items, if it has `count` of them from `index` on; otherwise zero. */
static size_t check_range(const helve_visualizers *vis, size_t index, size_t count) {
    const size_t size = vis->subject.visualizer ? vis->subject.visualizer->def.item_size : 0;
    if (size == 0 || index > vis->draft.item_count || count > vis->draft.item_count - index) {
        helve_report(vis->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "The component has no items, or none at that index.");
        return 0;
    }
    return size;
}

void *helve_visit_insert_items(helve_visit *visit, size_t index, size_t count) {
    helve_visualizers *vis = visit->visualizers;
    hv_snapshot *draft = &vis->draft;
    const size_t size = check_range(vis, index, 0);
    if (size == 0 ||
        !hv_extend(vis, &draft->items, count > HV_MAX_ITEMS / size ? SIZE_MAX : count * size, 1)) {
        return NULL;
    }
    char *gap = (char *)draft->items.items + index * size;
    memmove(gap + count * size, gap, (draft->item_count - index) * size);
    memset(gap, 0, count * size);
    draft->item_count += count;
    hv_shift_selection(vis, index, 0, count);
    return gap;
}

void helve_visit_remove_items(helve_visit *visit, size_t index, size_t count) {
    helve_visualizers *vis = visit->visualizers;
    const size_t size = check_range(vis, index, count);
    if (size > 0) {
        hv_remove(&vis->draft.items, index * size, count * size, 1);
        vis->draft.item_count -= count;
        hv_shift_selection(vis, index, count, 0);
    }
}

static bool offer_key(helve_visualizers *vis, hv_subject subject, uint32_t key,
                      uint32_t modifiers) {
    if (!subject.visualizer || !subject.visualizer->def.key || !hv_open_visit(vis, subject)) {
        return false;
    }
    const bool used = subject.visualizer->def.key(&vis->visit, key, modifiers);
    hv_store_at_once(vis);
    return used;
}

bool helve_visualizers_feed_key(helve_visualizers *visualizers, uint32_t key, uint32_t modifiers) {
    helve_visualizers *vis = visualizers;
    if (helve_is_dragging(vis->ctx) || !hv_enter(vis)) {
        return false;
    }
    const bool had_selection = vis->selection.proxies.count > 0;
    bool used = had_selection && offer_key(vis, vis->selection.subject, key, modifiers);
    for (size_t i = 0; !had_selection && !used && i < vis->roster.members.count; i++) {
        used = offer_key(vis, hv_member_at(vis, i)->subject, key, modifiers);
    }
    if (!used && had_selection && key == HELVE_KEYCODE_ESCAPE) {
        helve_visualizers_deselect(vis);
        used = true;
    }
    hv_leave(vis);
    return used;
}

bool helve_visualizers_visit(helve_visualizers *visualizers, helve_id component,
                             void (*command)(helve_visit *visit, void *user), void *user) {
    helve_visualizers *vis = visualizers;
    if (!command || helve_is_dragging(vis->ctx) || !hv_enter(vis)) {
        return false;
    }
    const hv_member *member = hv_find_member(vis, component);
    bool done = member && hv_open_visit(vis, member->subject);
    if (done) {
        command(&vis->visit, user);
        done = hv_store_at_once(vis);
    }
    hv_leave(vis);
    return done;
}
