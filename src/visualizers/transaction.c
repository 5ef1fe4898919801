/* One edit of one component: the only code that writes to the host, and all its notices. */
#include "core/gesture.h"
#include "visualizers/state.h"

static void notify(const helve_visualizers *vis, helve_id component, helve_notice notice) {
    const helve_component_data before = hv_snapshot_data(&vis->transaction.start);
    const helve_component_data after = hv_snapshot_data(&vis->transaction.seen);
    notice.component = component;
    notice.before = &before;
    notice.after = &after;
    if (vis->host.on_notice) {
        vis->host.on_notice(vis->host.user, &notice);
    }
}

static void notify_changes(const helve_visualizers *vis, hv_subject subject, uint64_t properties,
                           bool interactive) {
    for (unsigned bit = 0; bit <= HELVE_MAX_PROPERTIES; bit++) {
        if (properties >> bit & 1U) {
            notify(vis, subject.component,
                   (helve_notice){.type = HELVE_NOTICE_CHANGED,
                                  .property = hv_property_name(&subject.visualizer->def, bit),
                                  .interactive = interactive});
        }
    }
}

/* The one place where an edit ends. */
static void finish(helve_visualizers *vis, bool cancelled, bool stale) {
    hv_transaction *t = &vis->transaction;
    const hv_subject subject = t->subject;
    t->subject = (hv_subject){0};
    if (!subject.component) {
        return;
    }
    if (t->gesture != 0 && t->gesture == hv_gesture_number(vis->ctx)) {
        hv_abandon_gesture(vis->ctx);
    }
    if (!t->announced) {
        return;
    }
    helve_request_redraw(vis->ctx);
    notify_changes(vis, subject, stale ? 0 : t->changed, false);
    cancelled = cancelled || !hv_differences(&subject.visualizer->def, &t->start, &t->seen);
    if (vis->host.make_events) {
        hv_emit_edit(vis, subject, HELVE_EVENT_FINISHED, cancelled);
    }
    notify(vis, subject.component,
           (helve_notice){.type = HELVE_NOTICE_FINISHED, .cancelled = cancelled, .stale = stale});
}

static bool begin(helve_visualizers *vis, uint64_t gesture, bool by_gizmo) {
    hv_transaction *t = &vis->transaction;
    if (t->subject.component || !hv_copy_snapshot(vis, &t->start, &vis->stored) ||
        !hv_copy_snapshot(vis, &t->seen, &vis->stored)) {
        return false;
    }
    t->subject = vis->subject;
    t->gesture = gesture;
    t->by_gizmo = by_gizmo;
    t->press = gesture ? *helve_get_press(vis->ctx) : (helve_press){0};
    t->name = gesture                                          ? hv_gesture_name(vis->ctx)
              : vis->draft.item_count < vis->stored.item_count ? "Delete"
              : vis->draft.item_count > vis->stored.item_count ? "Insert"
                                                               : NULL;
    t->announced = false;
    t->changed = 0;
    return true;
}

void hv_begin_transaction(helve_visualizers *vis, bool by_gizmo) {
    if (!begin(vis, hv_gesture_number(vis->ctx), by_gizmo)) {
        hv_abandon_gesture(vis->ctx);
    }
}

void hv_follow_gesture(helve_visualizers *vis) {
    if (vis->transaction.subject.component &&
        vis->transaction.gesture != hv_gesture_number(vis->ctx)) {
        hv_cancel_transaction(vis);
    }
}

/* Reads the component again, and tells whether it is as we left it. */
static bool is_untouched(helve_visualizers *vis) {
    const hv_transaction *t = &vis->transaction;
    return hv_read_component(vis, t->subject, &vis->stored) == HELVE_OK &&
           !hv_differences(&t->subject.visualizer->def, &vis->stored, &t->seen);
}

/* Writes the properties of `wanted` over what was just read, so that other bytes stay the host's.
 */
static bool write_properties(helve_visualizers *vis, const hv_snapshot *wanted) {
    const hv_subject subject = vis->transaction.subject;
    if (!vis->host.write || vis->stored.value.count != wanted->value.count ||
        !hv_copy_properties(vis, &subject.visualizer->def, &vis->stored, wanted)) {
        return false;
    }
    const helve_component_data data = hv_snapshot_data(&vis->stored);
    return vis->host.write(vis->host.user, subject.component, &data);
}

/* Learns what the host made of a write. `changed` receives the properties that it changed. */
static bool read_back(helve_visualizers *vis, uint64_t *changed) {
    hv_transaction *t = &vis->transaction;
    if (hv_read_component(vis, t->subject, &vis->stored) != HELVE_OK) {
        return false;
    }
    *changed = hv_differences(&t->subject.visualizer->def, &vis->stored, &t->seen);
    t->changed |= *changed;
    return hv_copy_snapshot(vis, &t->seen, &vis->stored);
}

bool hv_store_draft(helve_visualizers *vis, bool interactive) {
    hv_transaction *t = &vis->transaction;
    const hv_subject subject = t->subject;
    const helve_visualizer *def = &subject.visualizer->def;
    if (!hv_differences(def, &vis->stored, &vis->draft)) {
        return true;
    }
    if (!t->announced && !subject.visualizer->removed) {
        t->announced = true;
        if (vis->host.make_events) {
            hv_emit_edit(vis, subject, HELVE_EVENT_STARTED, false);
        }
        notify(vis, subject.component, (helve_notice){.type = HELVE_NOTICE_WILL_CHANGE});
    }
    /* Callbacks have run since it was read, and any of them may have changed or deleted it. */
    if (subject.visualizer->removed || !is_untouched(vis) || !write_properties(vis, &vis->draft)) {
        hv_cancel_transaction(vis);
        return false;
    }
    uint64_t changed;
    if (!read_back(vis, &changed)) {
        hv_abandon_transaction(vis);
        return false;
    }
    /* Handles and the selection know items by their indices, which would now be those of others. */
    if (hv_were_reordered(vis, def->item_size, &vis->draft, &t->seen)) {
        if (interactive) {
            hv_cancel_transaction(vis);
            return false;
        }
        if (hv_has_selection(vis, subject.component)) {
            helve_visualizers_deselect(vis);
        }
    }
    helve_request_redraw(vis->ctx);
    notify_changes(vis, subject, interactive ? changed : 0, true);
    return true;
}

void hv_commit_transaction(helve_visualizers *vis) {
    finish(vis, false, false);
}

void hv_abandon_transaction(helve_visualizers *vis) {
    finish(vis, true, true);
}

static bool restore(helve_visualizers *vis) {
    const hv_transaction *t = &vis->transaction;
    uint64_t changed;
    return is_untouched(vis) &&
           (!hv_differences(&t->subject.visualizer->def, &t->start, &t->seen) ||
            (write_properties(vis, &t->start) && read_back(vis, &changed)));
}

void hv_cancel_transaction(helve_visualizers *vis) {
    const hv_transaction *t = &vis->transaction;
    if (t->subject.component && t->by_gizmo && hv_has_selection(vis, t->subject.component)) {
        hv_copy_selection(vis, &vis->selection, &vis->widget.start_selection);
    }
    finish(vis, true, t->subject.component && t->announced && !restore(vis));
}

bool hv_store_at_once(helve_visualizers *vis) {
    if (!hv_differences(&vis->subject.visualizer->def, &vis->stored, &vis->draft)) {
        return true;
    }
    if (!begin(vis, 0, false) || !hv_store_draft(vis, false)) {
        return false;
    }
    hv_commit_transaction(vis);
    return true;
}
