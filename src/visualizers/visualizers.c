/* The life of a helve_visualizers, and what it does at the end of each view. */
#include "core/options.h"
#include "core/services.h"
#include "visualizers/state.h"

#include <helve/view.h>

bool hv_enter(helve_visualizers *vis) {
    if (vis->busy) {
        helve_report(vis->ctx, HELVE_ERROR_OUT_OF_ORDER,
                     "A visualizer's callback or a notice made a call that runs visualizers.");
        return false;
    }
    vis->busy = true;
    hv_follow_gesture(vis);
    return true;
}

void hv_leave(helve_visualizers *vis) {
    while (vis->has_removed || vis->may_have_selected) {
        if (vis->has_removed) {
            hv_bury_removed(vis);
        } else {
            hv_tell_of_selection(vis);
        }
    }
    vis->subject = (hv_subject){0};
    vis->busy = false;
}

void *hv_report_no_memory(helve_visualizers *vis) {
    helve_report(vis->ctx, HELVE_ERROR_OUT_OF_MEMORY,
                 "Memory ran out, so a component, a selection or an edit was dropped.");
    return NULL;
}

uint32_t *hv_enter_key(helve_visualizers *vis, hv_map *map, uint64_t key, uint32_t absent) {
    uint32_t *number = hv_map_add(&vis->allocator, map, key, absent);
    return number ? number : hv_report_no_memory(vis);
}

bool hv_view_exists(const helve_visualizers *vis, helve_id view) {
    const helve_view *open = helve_get_view(vis->ctx);
    return (open && open->id == view) || helve_get_draw_data(vis->ctx, view);
}

static void end_view(helve_context *ctx, void *user, const void *subject) {
    helve_visualizers *vis = user;
    const helve_view *view = subject;
    if ((!view && vis->busy) || !hv_enter(vis)) {
        return;
    }
    if (view && helve_get_camera(ctx)) {
        hv_sweep_roster(vis, view->id);
    }
    if (view) {
        hv_close_table(vis, view->id);
    }
    hv_leave(vis);
}

helve_visualizers *helve_visualizers_create(helve_context *ctx, const helve_visualizer_host *host) {
    host = HV_OPTIONS(ctx, helve_visualizer_host, host);
    if (!host->read) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A host of visualizers needs a function that reads components.");
        return NULL;
    }
    const helve_allocator allocator = helve_get_allocator(ctx);
    helve_visualizers *vis = allocator.reallocate(allocator.user, NULL, sizeof *vis);
    if (!vis) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_MEMORY, "There is no memory for visualizers.");
        return NULL;
    }
    *vis = (helve_visualizers){
        .ctx = ctx,
        .allocator = allocator,
        .host = *host,
        .tool = helve_id_child(helve_id_of("helve.visualizers"), (uintptr_t)vis)};
    if (helve_add_tool(ctx, vis->tool, HV_TOPIC_AFTER_VIEW, end_view, vis) != HELVE_OK) {
        allocator.reallocate(allocator.user, vis, 0);
        return NULL;
    }
    return vis;
}

void helve_visualizers_destroy(helve_visualizers *visualizers) {
    helve_visualizers *vis = visualizers;
    if (!vis || !hv_enter(vis)) {
        return;
    }
    /* An end_editing callback may add a visualizer. */
    while (vis->registry.count > 0) {
        for (size_t i = 0; i < vis->registry.count; i++) {
            ((hv_visualizer **)vis->registry.items)[i]->removed = true;
        }
        hv_bury_removed(vis);
    }
    helve_remove_tool(vis->ctx, vis->tool);
    for (const hv_icon *icon = vis->icons; icon < vis->icons + HV_MAX_ICONS; icon++) {
        if (icon->mesh) {
            helve_remove_mesh(vis->ctx, icon->mesh);
        }
    }
    for (size_t i = 0; i < vis->tables.count; i++) {
        hv_free_table(vis, (hv_proxy_table *)vis->tables.items + i);
    }
    hv_map_free(&vis->allocator, &vis->table_places);
    hv_map_free(&vis->allocator, &vis->roster.places);
    hv_map_free(&vis->allocator, &vis->places);
    hv_map_free(&vis->allocator, &vis->unhidden);
    hv_free_snapshot(vis, &vis->stored);
    hv_free_snapshot(vis, &vis->draft);
    hv_free_snapshot(vis, &vis->transaction.start);
    hv_free_snapshot(vis, &vis->transaction.seen);
    hv_free_snapshot(vis, &vis->transaction.base);
    hv_free_snapshot(vis, &vis->transaction.written);
    hv_array *const arrays[] = {&vis->registry,
                                &vis->links,
                                &vis->tables,
                                &vis->roster.members,
                                &vis->found,
                                &vis->states,
                                &vis->selection.proxies,
                                &vis->selection_before_command.proxies,
                                &vis->widget.start_selection.proxies,
                                NULL};
    for (hv_array *const *array = arrays; *array; array++) {
        hv_free_array(&vis->allocator, *array);
    }
    vis->allocator.reallocate(vis->allocator.user, vis, 0);
}
