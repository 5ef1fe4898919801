/* Gives a callback its copy of a component. */
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/view.h>

#include <string.h>

void hv_refresh_visit(helve_visualizers *vis) {
    helve_visit *visit = &vis->visit;
    const bool has_selection = hv_has_selection(vis, visit->component);
    visit->value = vis->draft.value.items;
    visit->value_size = vis->draft.value.count;
    for (uint32_t a = 0; a < vis->draft.array_count; a++) {
        visit->arrays[a] = (helve_items){vis->draft.items[a].items, vis->draft.counts[a]};
        visit->item_sizes[a] = vis->draft.item_sizes[a];
    }
    visit->items = visit->arrays[0].items;
    visit->item_count = visit->arrays[0].count;
    visit->active = has_selection ? hv_find_active(vis) : NULL;
    visit->selection = has_selection ? vis->selection.proxies.items : NULL;
    visit->selection_count = has_selection ? vis->selection.proxies.count : 0;
}

/* Abandons the edit of a component that someone else has changed, unless they have only sorted it.
 */
static void check_transaction(helve_visualizers *vis, helve_result read) {
    hv_transaction *t = &vis->transaction;
    const hv_visualizer *visualizer = t->subject.visualizer;
    if (read != HELVE_ERROR_REFUSED &&
        (read != HELVE_OK || !hv_differences(&visualizer->def, &vis->stored, &t->seen))) {
        return;
    }
    if (read != HELVE_OK || !hv_is_only_sorted(vis, visualizer, &vis->stored, &t->seen) ||
        !hv_keep_order(vis, &t->seen) || !hv_copy_snapshot(vis, &t->seen, &vis->stored)) {
        hv_abandon_transaction(vis);
    }
}

/* The visit and the cause are large, so only what the last one may have set is cleared. */
static void start_visit(helve_visualizers *vis, bool selected) {
    const hv_cause *cause = &vis->cause;
    if (cause->is_command || cause->name || cause->press.hit.control) {
        vis->cause = (hv_cause){0};
    }
    memset(vis->last_ids, 0, sizeof vis->last_ids);
    helve_visit *visit = &vis->visit;
    for (uint32_t a = 0; a < HELVE_MAX_ARRAYS && visit->item_sizes[a] > 0; a++) {
        visit->arrays[a] = (helve_items){0};
        visit->item_sizes[a] = 0;
    }
    visit->ctx = vis->ctx;
    visit->visualizers = vis;
    visit->user = vis->subject.visualizer->def.user;
    visit->component = vis->subject.component;
    visit->selected = selected;
    visit->world = vis->stored.world;
    visit->camera = helve_get_camera(vis->ctx);
}

bool hv_open_visit_of(helve_visualizers *vis, hv_subject subject, hv_member *member) {
    vis->subject = (hv_subject){0};
    if (!subject.visualizer || subject.visualizer->removed) {
        return false;
    }
    const helve_result result = hv_read_component(vis, subject, &vis->stored);
    const helve_visualizer *def = &subject.visualizer->def;
    const hv_transaction *t = &vis->transaction;
    if (t->subject.component == subject.component) {
        check_transaction(vis, result);
    }
    if (result == HELVE_ERROR_REFUSED && member) {
        hv_end_editing(vis, member);
    }
    if (result != HELVE_OK || subject.visualizer->removed ||
        !hv_copy_snapshot(vis, &vis->draft, &vis->stored) ||
        (t->subject.component == subject.component && t->keeps_order &&
         !hv_copy_properties(vis, def, &vis->draft, &t->written))) {
        return false;
    }
    vis->subject = subject;
    start_visit(vis, member != NULL);
    hv_refresh_visit(vis);
    hv_check_selection(vis);
    return !subject.visualizer->removed;
}

bool hv_open_visit(helve_visualizers *vis, hv_subject subject) {
    return hv_open_visit_of(vis, subject, hv_find_member(vis, subject.component));
}

bool helve_visit_get_camera(const helve_visit *visit, helve_local_camera *camera) {
    const helve_camera *world = visit->camera;
    helve_mat4 inverse;
    if (!world || !camera || !helve_mat4_invert(&visit->world, &inverse)) {
        return false;
    }
    *camera = (helve_local_camera){
        helve_transform_point(&inverse, world->eye),
        helve_normalize(helve_transform_vector(&inverse, world->right)),
        helve_normalize(helve_transform_vector(&inverse, world->up)),
        helve_normalize(helve_transform_vector(&inverse, world->forward)), world->orthographic};
    return true;
}

void helve_visit_name_edit(helve_visit *visit, const char *name) {
    visit->visualizers->cause.name = name;
}

void helve_visit_start_drag(helve_visit *visit, helve_gizmo_handle handle) {
    hv_cause *cause = &visit->visualizers->cause;
    if (!helve_gizmo_handle_name(handle)) {
        helve_report(visit->ctx, HELVE_ERROR_INVALID_ARGUMENT, "The gizmo has no such handle.");
    } else if (!cause->is_command) {
        helve_report(visit->ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "helve_visit_start_drag belongs in click, act, key or a host's command.");
    } else {
        cause->starts_drag = true;
        cause->handle = handle;
    }
}

void hv_begin_command(helve_visualizers *vis, hv_cause cause) {
    vis->cause = cause;
    vis->cause.is_command = true;
    if (!hv_copy_selection(vis, &vis->selection_before_command, &vis->selection)) {
        vis->selection_before_command.proxies.count = 0;
    }
}

static bool offer_key(helve_visualizers *vis, hv_subject subject, uint32_t key,
                      uint32_t modifiers) {
    if (!subject.visualizer || !subject.visualizer->def.key || !hv_open_visit(vis, subject)) {
        return false;
    }
    hv_begin_command(vis, (hv_cause){.press.modifiers = modifiers, .key = key});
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
        hv_begin_command(vis, (hv_cause){0});
        command(&vis->visit, user);
        done = hv_store_at_once(vis);
    }
    hv_leave(vis);
    return done;
}
