/* The selected components, so that each one's editing ends exactly once. */
#include "core/ids.h"
#include "visualizers/state.h"

#include <string.h>

static size_t slot_of(const hv_roster *roster, helve_id component) {
    helve_id *ids = roster->ids.items;
    return (size_t)(hv_id_set_slot(ids, roster->ids.count, component) - ids);
}

static void index_member(helve_visualizers *vis, uint32_t index) {
    const helve_id component = hv_member_at(vis, index)->subject.component;
    const size_t slot = slot_of(&vis->roster, component);
    ((helve_id *)vis->roster.ids.items)[slot] = component;
    ((uint32_t *)vis->roster.places.items)[slot] = index;
}

static void index_all(helve_visualizers *vis) {
    memset(vis->roster.ids.items, 0, vis->roster.ids.count * sizeof(helve_id));
    for (uint32_t i = 0; i < vis->roster.members.count; i++) {
        index_member(vis, i);
    }
}

hv_member *hv_find_member(const helve_visualizers *vis, helve_id component) {
    const hv_roster *roster = &vis->roster;
    if (roster->members.count == 0) {
        return NULL;
    }
    const size_t slot = slot_of(roster, component);
    if (((const helve_id *)roster->ids.items)[slot] == 0) {
        return NULL;
    }
    hv_member *member = hv_member_at(vis, ((const uint32_t *)roster->places.items)[slot]);
    return member->subject.visualizer ? member : NULL;
}

static bool make_room(helve_visualizers *vis) {
    hv_roster *roster = &vis->roster;
    const size_t size = hv_id_set_size((size_t)roster->members.count + 1);
    if (size <= roster->ids.count) {
        return true;
    }
    roster->places.count = roster->ids.count;
    const size_t extra = size - roster->ids.count;
    if (!hv_extend(vis, &roster->places, extra, sizeof(uint32_t)) ||
        !hv_extend(vis, &roster->ids, extra, sizeof(helve_id))) {
        return false;
    }
    index_all(vis);
    return true;
}

void hv_enrol(helve_visualizers *vis, hv_subject subject, helve_id view) {
    hv_member *member = hv_find_member(vis, subject.component);
    const bool is_new = !member;
    if (is_new && make_room(vis)) {
        member = hv_extend(vis, &vis->roster.members, 1, sizeof *member);
    }
    if (member) {
        *member = (hv_member){subject, view, true};
    }
    if (member && is_new) {
        index_member(vis, vis->roster.members.count - 1);
    }
}

void hv_end_editing(helve_visualizers *vis, hv_member *member) {
    const hv_subject subject = member->subject;
    member->subject.visualizer = NULL;
    if (vis->transaction.subject.component == subject.component) {
        hv_cancel_transaction(vis);
    }
    if (hv_has_selection(vis, subject.component)) {
        helve_visualizers_deselect(vis);
    }
    if (vis->menu_subject.component == subject.component) {
        vis->menu_subject = (hv_subject){0};
    }
    const helve_visualizer *def = &subject.visualizer->def;
    if (def->end_editing) {
        def->end_editing(def->user, subject.component);
    }
}

void hv_sweep_roster(helve_visualizers *vis, helve_id view) {
    hv_array *members = &vis->roster.members;
    uint32_t living = 0;
    for (size_t i = 0; i < members->count; i++) {
        hv_member *member = hv_member_at(vis, i);
        const bool here = member->view == view;
        if (member->subject.visualizer &&
            (here ? !member->submitted : !hv_view_exists(vis, member->view))) {
            hv_end_editing(vis, member);
        }
        member->submitted &= !here;
        living += member->subject.visualizer != NULL;
    }
    if (living == members->count) {
        return;
    }
    living = 0;
    for (size_t i = 0; i < members->count; i++) {
        if (hv_member_at(vis, i)->subject.visualizer) {
            *hv_member_at(vis, living++) = *hv_member_at(vis, i);
        }
    }
    members->count = living;
    index_all(vis);
}
