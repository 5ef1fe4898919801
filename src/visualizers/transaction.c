/* One edit of one component: the only code that writes to the host, and all its notices. */
#include "core/gesture.h"
#include "visualizers/state.h"

static void notify(const helve_visualizers *vis, helve_id component, helve_notice notice) {
    const helve_component_data before = hv_snapshot_data(&vis->transaction.start);
    const helve_component_data after = hv_snapshot_data(&vis->transaction.seen);
    notice.component = component;
    notice.before = &before;
    notice.after = &after;
    notice.name = vis->transaction.name ? vis->transaction.name : "Edit";
    notice.grab = vis->transaction.cause.press.hit;
    notice.action = vis->transaction.cause.action;
    notice.key = vis->transaction.cause.key;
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
                                  .property = hv_property_name(subject.visualizer, bit),
                                  .interactive = interactive});
        }
    }
}

static bool is_awaited_next(const helve_visualizers *vis) {
    const helve_hit *held = hv_gesture_number(vis->ctx) == 0 ? hv_held_part(vis->ctx) : NULL;
    const helve_hit *awaited = &vis->transaction.awaited;
    return held && held->view == awaited->view && held->control == awaited->control;
}

/* The one place where an edit ends. */
static void finish(helve_visualizers *vis, bool cancelled, bool stale) {
    hv_transaction *t = &vis->transaction;
    const hv_subject subject = t->subject;
    t->subject = (hv_subject){0};
    if (!subject.component) {
        return;
    }
    if (t->awaits_drag) {
        /* Or the drag would go to the host's own targets. */
        if (is_awaited_next(vis)) {
            helve_feed_command(vis->ctx, HELVE_COMMAND_CANCEL);
        }
    } else if (t->gesture != 0 && t->gesture == hv_gesture_number(vis->ctx)) {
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

static const char *name_by_counts(const helve_visualizers *vis) {
    int64_t gained = 0;
    for (uint32_t a = 0; a < vis->draft.array_count; a++) {
        gained += (int64_t)vis->draft.counts[a] - vis->stored.counts[a];
    }
    return gained < 0 ? "Delete" : gained > 0 ? "Insert" : NULL;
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
    t->cause = gesture ? (hv_cause){.press = *helve_get_press(vis->ctx)} : vis->cause;
    t->name = vis->cause.name ? vis->cause.name
              : gesture       ? hv_gesture_name(vis->ctx)
                              : name_by_counts(vis);
    t->joined = t->awaits_drag = t->keeps_order = false;
    t->announced = false;
    t->changed = 0;
    return true;
}

void hv_begin_transaction(helve_visualizers *vis, bool by_gizmo) {
    if (!begin(vis, hv_gesture_number(vis->ctx), by_gizmo)) {
        hv_abandon_gesture(vis->ctx);
    }
}

void hv_join_gesture(helve_visualizers *vis) {
    hv_transaction *t = &vis->transaction;
    t->awaits_drag = false;
    t->gesture = hv_gesture_number(vis->ctx);
    t->cause.press.hit = helve_get_press(vis->ctx)->hit;
    t->name = t->name ? t->name : hv_gesture_name(vis->ctx);
}

void hv_follow_gesture(helve_visualizers *vis) {
    const hv_transaction *t = &vis->transaction;
    if (!t->subject.component) {
        return;
    }
    const bool is_same = t->gesture == hv_gesture_number(vis->ctx);
    if (t->awaits_drag ? !is_awaited_next(vis) && !(is_same && t->gesture != 0) : !is_same) {
        hv_cancel_transaction(vis);
    }
}

bool hv_keep_order(helve_visualizers *vis, const hv_snapshot *items) {
    hv_transaction *t = &vis->transaction;
    if (t->by_gizmo || t->keeps_order) {
        return true;
    }
    t->keeps_order = hv_copy_snapshot(vis, &t->written, items);
    return t->keeps_order;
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

/* After a write. Without ids, handles and the selection know items by their indices, which a host
 * that reorders them makes those of others. Returns false if a drag cannot go on. */
static bool follow_order(helve_visualizers *vis, bool interactive) {
    hv_transaction *t = &vis->transaction;
    const hv_visualizer *visualizer = t->subject.visualizer;
    const uint32_t reordered = hv_find_reordered(vis, visualizer, &vis->draft, &t->seen);
    uint32_t lost = 0;
    for (uint32_t a = 0; a < visualizer->array_count; a++) {
        lost |= visualizer->arrays[a].id_size == 0 ? reordered & 1U << a : 0;
    }
    const bool loses_selection = lost && hv_selects_from(vis, t->subject.component, lost);
    if (!interactive) {
        if (loses_selection) {
            helve_visualizers_deselect(vis);
        }
        return true;
    }
    if (loses_selection || (lost && !visualizer->has_ids)) {
        return false;
    }
    return t->keeps_order ? hv_copy_snapshot(vis, &t->written, &vis->draft)
                          : reordered == 0 || hv_keep_order(vis, &vis->draft);
}

bool hv_store_draft(helve_visualizers *vis, bool interactive) {
    hv_transaction *t = &vis->transaction;
    const hv_subject subject = t->subject;
    const helve_visualizer *def = &subject.visualizer->def;
    if (!hv_differences(def, t->keeps_order ? &t->written : &vis->stored, &vis->draft)) {
        return true;
    }
    t->name = vis->cause.name && !t->joined ? vis->cause.name : t->name;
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
    if (!follow_order(vis, interactive)) {
        hv_cancel_transaction(vis);
        return false;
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
        hv_copy_selection(vis, &vis->selection,
                          t->joined ? &vis->selection_before_command
                                    : &vis->widget.start_selection);
    }
    finish(vis, true, t->subject.component && t->announced && !restore(vis));
}

/* The drag starts from the draft, whose order is the one that the selection's indices are for. */
static bool store_and_await_drag(helve_visualizers *vis) {
    hv_transaction *t = &vis->transaction;
    if (!begin(vis, 0, true)) {
        return false;
    }
    t->joined = true;
    hv_check_selection(vis);
    if (!hv_copy_selection(vis, &vis->widget.start_selection, &vis->selection) ||
        !hv_copy_snapshot(vis, &t->base, &vis->draft)) {
        hv_cancel_transaction(vis);
        return false;
    }
    if (!hv_store_draft(vis, true)) {
        return false;
    }
    t->gesture = hv_gesture_number(vis->ctx);
    t->awaits_drag = hv_start_selection_drag(vis, t->cause.handle, &t->awaited);
    if (!t->awaits_drag) {
        t->gesture = 0;
        hv_commit_transaction(vis);
    }
    return true;
}

bool hv_store_at_once(helve_visualizers *vis) {
    const hv_transaction *t = &vis->transaction;
    if (vis->cause.starts_drag && !t->subject.component) {
        return store_and_await_drag(vis);
    }
    if (!hv_differences(&vis->subject.visualizer->def, &vis->stored, &vis->draft)) {
        return true;
    }
    if (!begin(vis, 0, false) || !hv_store_draft(vis, false)) {
        return false;
    }
    hv_commit_transaction(vis);
    return true;
}
