/* Routes a click on a proxy: to the visualizer, the selection, the menu, and last the host. A drag
 * goes to the gizmo, the marquee, or back to the host. */
#include "core/gesture.h"
#include "core/services.h"
#include "visualizers/state.h"

#include <helve/input.h>
#include <helve/menu.h>
#include <helve/view.h>

#include <string.h>

/* The proxy that was pressed, at the index that its item has now. */
static bool find_pressed(helve_visualizers *vis, const helve_press *press, bool by_primary,
                         helve_proxy *proxy) {
    const hv_drawn_proxy *pressed = &vis->pressed;
    if (by_primary && pressed->proxy.item_id != 0 && pressed->control == press->hit.control &&
        pressed->part == press->hit.part && pressed->visualizer == vis->subject.visualizer) {
        uint32_t count = 1;
        *proxy = pressed->proxy;
        hv_follow_ids(vis, proxy, &count);
        return count == 1;
    }
    const helve_proxy *drawn = helve_visualizers_get_proxy(vis, &press->hit);
    if (drawn) {
        *proxy = *drawn;
    }
    return drawn != NULL;
}

static bool describe_click(helve_visualizers *vis, const helve_press *press, uint32_t button,
                           helve_click *click) {
    helve_proxy proxy;
    if (press->hit.control != vis->control ||
        !find_pressed(vis, press, button == HELVE_BUTTON_PRIMARY, &proxy)) {
        return false;
    }
    *click = (helve_click){proxy,
                           button,
                           press->modifiers,
                           press->click_count,
                           press->hit.view,
                           press->hit.pointer_px,
                           press->hit.position_world};
    vis->cause.press = *press;
    return true;
}

/* A click that was on the open control, or went through the gizmo onto it. */
static bool find_click(helve_visualizers *vis, helve_click *click) {
    const helve_status status = helve_get_status(vis->ctx);
    if (status & (HELVE_CLICKED | HELVE_CONTEXT_CLICKED)) {
        return describe_click(
            vis, helve_get_press(vis->ctx),
            status & HELVE_CLICKED ? HELVE_BUTTON_PRIMARY : HELVE_BUTTON_SECONDARY, click);
    }
    const uint32_t button = vis->passed_button;
    if (button == 0 || vis->visit.selection_count == 0 ||
        vis->passed.hit.view != helve_get_view(vis->ctx)->id) {
        return false;
    }
    vis->passed_button = 0;
    helve_press behind = vis->passed;
    return helve_pick_behind(vis->ctx, &vis->passed.hit, &behind.hit) &&
           describe_click(vis, &behind, button, click);
}

static bool select_by_click(helve_visualizers *vis, const helve_click *click) {
    helve_visit *visit = &vis->visit;
    const helve_proxy *proxy = &click->proxy;
    if (!visit->selected || !proxy->type->selectable) {
        return false;
    }
    const bool was_selected = helve_visit_is_selected(visit, proxy->type, proxy->index);
    const bool extend = click->modifiers & HELVE_MODIFIER_EXTEND;
    if (was_selected && click->button == HELVE_BUTTON_SECONDARY) {
        return true;
    }
    if (was_selected && (extend || visit->selection_count == 1)) {
        return helve_visit_set_selected(visit, proxy->type, proxy->index, false);
    }
    if (!extend) {
        helve_visualizers_deselect(vis);
    }
    return hv_select(vis, proxy);
}

/* Makes a selection that holds the proxy and that the gizmo can move, or leaves it as it is. */
static bool select_for_drag(helve_visualizers *vis, const helve_click *press) {
    const helve_proxy *proxy = &press->proxy;
    hv_selection *before = &vis->widget.start_selection;
    if (!vis->table || !vis->table->gizmo || !vis->visit.selected || !proxy->type->selectable ||
        !hv_copy_selection(vis, before, &vis->selection)) {
        return false;
    }
    if (!helve_visit_is_selected(&vis->visit, proxy->type, proxy->index) &&
        !(press->modifiers & HELVE_MODIFIER_EXTEND)) {
        helve_visualizers_deselect(vis);
    }
    if (hv_select(vis, proxy) && hv_can_move_selection(vis)) {
        vis->widget.has_held =
            vis->visit.selection_count > 1 && hv_locate(vis, proxy, &vis->widget.held);
        return true;
    }
    hv_copy_selection(vis, &vis->selection, before);
    hv_refresh_visit(vis);
    return false;
}

static void route_drag(helve_visualizers *vis) {
    helve_context *ctx = vis->ctx;
    const helve_status status = helve_get_status(ctx);
    if (!(status & HELVE_HOT) || status & (HELVE_COMMITTED | HELVE_CANCELLED) ||
        helve_get_gesture(ctx).by_command || hv_replays_version_1(ctx)) {
        return;
    }
    if (status & HELVE_BEGAN) {
        helve_set_focus(ctx, 0, 0, 0); /* or the arrow keys would edit what was pressed before */
        return;
    }
    const bool drags = helve_get_gesture(ctx).phase == HELVE_PHASE_DRAGGING;
    helve_click press;
    if ((drags || hv_is_about_to_type(ctx)) &&
        describe_click(vis, helve_get_press(ctx), HELVE_BUTTON_PRIMARY, &press) &&
        select_for_drag(vis, &press)) {
        hv_hand_over(ctx, vis->table->gizmo, HELVE_TRANSLATE_VIEW);
    } else if (drags && hv_find_marquee(ctx) &&
               hv_first_step(ctx)->pointer.kind != HELVE_POINTER_RAY) {
        hv_hand_over(ctx, hv_find_marquee(ctx), 0);
    } else if (drags) {
        helve_hand_back(ctx);
    }
}

static bool open_menu(helve_visualizers *vis, const helve_click *click) {
    const helve_visualizer *def = &vis->subject.visualizer->def;
    if (!def->menu) {
        return false;
    }
    def->menu(&vis->visit, click);
    vis->menu_subject = vis->subject;
    vis->menu_click = *click;
    vis->menu_hit = vis->cause.press.hit;
    memcpy(vis->menu_counts, vis->draft.counts, sizeof vis->menu_counts);
    const helve_menu *menu = helve_get_menu(vis->ctx);
    return menu && menu->hit.control == vis->control;
}

/* Whether the proxy that opened the menu is still there, at the index that it now has. */
static bool follow_menu_click(helve_visualizers *vis) {
    uint32_t count = 1;
    if (vis->menu_click.proxy.item_id == 0) {
        return memcmp(vis->menu_counts, vis->draft.counts, sizeof vis->menu_counts) == 0;
    }
    hv_follow_ids(vis, &vis->menu_click.proxy, &count);
    return count == 1;
}

static void act(helve_visualizers *vis, uint32_t action) {
    const hv_subject offered = vis->menu_subject;
    vis->menu_subject = (hv_subject){0};
    if (offered.component == vis->subject.component &&
        offered.visualizer == vis->subject.visualizer && offered.visualizer->def.act &&
        follow_menu_click(vis)) {
        hv_begin_command(vis, (hv_cause){.press.hit = vis->menu_hit, .action = action});
        offered.visualizer->def.act(&vis->visit, &vis->menu_click, action);
    }
}

bool hv_route_clicks(helve_visualizers *vis, helve_click *click) {
    const hv_visualizer *visualizer = vis->subject.visualizer;
    if (visualizer->removed || (helve_get_status(vis->ctx) == 0 && vis->passed_button == 0)) {
        return false;
    }
    const uint32_t action = helve_act(vis->ctx, NULL, 0);
    if (action != 0) {
        act(vis, action);
        return false;
    }
    route_drag(vis);
    if (!find_click(vis, click)) {
        return false;
    }
    helve_request_redraw(vis->ctx);
    hv_begin_command(vis, (hv_cause){.press = vis->cause.press});
    if ((visualizer->def.click && visualizer->def.click(&vis->visit, click)) ||
        visualizer->removed) {
        return false;
    }
    const bool selected = select_by_click(vis, click);
    return click->button == HELVE_BUTTON_PRIMARY ? !selected : !open_menu(vis, click);
}
