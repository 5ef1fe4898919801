/* The selected components, so that each one's editing ends exactly once. */
#include "visualizers/state.h"

hv_member *hv_find_member(const helve_visualizers *vis, helve_id component) {
    const uint32_t *place = hv_map_find(&vis->roster.places, component);
    return place ? hv_member_at(vis, *place) : NULL;
}

bool hv_enrol(helve_visualizers *vis, hv_member *member, hv_subject subject, helve_id view) {
    hv_roster *roster = &vis->roster;
    if (!member && (member = hv_extend(vis, &roster->members, 1, sizeof *member)) &&
        !hv_enter_key(vis, &roster->places, subject.component, roster->members.count - 1)) {
        roster->members.count--;
        return false;
    }
    if (member) {
        *member = (hv_member){subject, view, true};
    }
    return member != NULL;
}

void hv_end_editing(helve_visualizers *vis, hv_member *member) {
    const hv_subject subject = member->subject;
    member->subject.visualizer = NULL;
    hv_map_remove(&vis->roster.places, subject.component);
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
        const hv_member member = *hv_member_at(vis, i);
        if (member.subject.visualizer) {
            *hv_map_find(&vis->roster.places, member.subject.component) = living;
            *hv_member_at(vis, living++) = member;
        }
    }
    members->count = living;
}
