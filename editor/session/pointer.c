#include "session/pointer.h"

#include "workspace/level.h"
#include "workspace/picker.h"
#include "workspace/picking.h"
#include "workspace/view.h"

static void feed_modifiers(workspace *ws, unsigned modifiers) {
    helve_feed_modifiers(ws->helve,
                         helve_modifiers_from_keys(modifiers & KEY_SHIFT, modifiers & KEY_CTRL,
                                                   modifiers & KEY_ALT));
}

void pointer_hold(workspace *ws, unsigned modifiers) {
    ws->pointer.modifiers = modifiers;
    feed_modifiers(ws, modifiers);
}

/* Returns the travel. Two kinds of it must not drag: what steers the view, and the jump to where
 * the pointer is seen again, after a key or a menu started a drag while it was elsewhere. */
static helve_vec2 place_pointer(workspace *ws, helve_vec2 position_px) {
    pointer_state *pointer = &ws->pointer;
    const helve_vec2 travel_px = helve_vec2_sub(position_px, workspace_pointer(ws));
    if (pointer->has_left || pointer->steering.button) {
        helve_feed(ws->helve, &(helve_input){.struct_size = sizeof(helve_input),
                                             .type = HELVE_INPUT_WARP,
                                             .pointer.position_px = position_px});
    }
    pointer->position_px = position_px;
    pointer->has_position = true;
    pointer->has_left = false;
    return travel_px;
}

/* A script may press at the viewport's very edge, or beyond. */
static helve_vec2 within_view(const workspace *ws, helve_vec2 position_px) {
    return helve_v2(helve_clamp(position_px.x, 0, nextafter(ws->size_px.x, 0)),
                    helve_clamp(position_px.y, 0, nextafter(ws->size_px.y, 0)));
}

/* An icon or a marker can be clicked, but not dragged. */
static bool is_only_clicked(const workspace *ws, const helve_hit *hit) {
    const helve_proxy *proxy = helve_visualizers_get_proxy(ws->visualizers, hit);
    return proxy && !proxy->type->selectable && !ws->first_rules;
}

/* Returns whether helve took it. With Alt, a press beside the handles is to orbit. */
static bool press_primary(workspace *ws, bool is_double) {
    pointer_state *pointer = &ws->pointer;
    const bool is_free = !helve_is_dragging(ws->helve);
    const helve_vec2 at_px = is_free ? within_view(ws, pointer->position_px) : pointer->position_px;
    helve_hit hit;
    const bool is_beside = is_free && (!helve_pick(ws->helve, EDITOR_VIEW, at_px, &hit) ||
                                       workspace_tag_of(ws, hit.control)->is_background);
    if (pointer->modifiers & KEY_ALT &&
        (is_beside || ws->point_request || (is_free && is_only_clicked(ws, &hit)))) {
        return false;
    }
    pointer->press_px = pointer->position_px;
    pointer->press_modifiers = pointer->modifiers;
    pointer->is_double = is_double;
    /* Here Ctrl alone adds to the selection, where the marquee would show it subtracting. */
    const bool adds = is_beside && pointer->modifiers == KEY_CTRL;
    if (adds) {
        feed_modifiers(ws, KEY_SHIFT);
    }
    helve_feed(ws->helve, &(helve_input){.struct_size = sizeof(helve_input),
                                         .type = HELVE_INPUT_PRESS,
                                         .pointer.position_px = at_px,
                                         .buttons = HELVE_BUTTON_PRIMARY,
                                         .click_count = is_double ? 2 : 1});
    if (adds) {
        feed_modifiers(ws, pointer->modifiers);
    }
    return true;
}

void pointer_press(workspace *ws, helve_vec2 position_px, uint32_t button, bool is_double) {
    pointer_state *pointer = &ws->pointer;
    place_pointer(ws, position_px);
    const bool was_dragging = helve_is_dragging(ws->helve);
    if (button == HELVE_BUTTON_SECONDARY && ws->point_request) {
        workspace_cancel_gesture(ws);
        return;
    }
    if (button == HELVE_BUTTON_PRIMARY) {
        if (press_primary(ws, is_double)) {
            return;
        }
    } else if ((helve_feed_press(ws->helve, position_px.x, position_px.y, button) ||
                was_dragging) &&
               button != HELVE_BUTTON_MIDDLE) {
        return;
    }
    if (!pointer->steering.button) {
        const bool extends = (pointer->modifiers & (KEY_CTRL | KEY_SHIFT)) != 0;
        pointer->steering =
            (steering){.button = button,
                       .start_px = position_px,
                       .flies = ws->view.pilots && button == HELVE_BUTTON_SECONDARY && !extends};
        if (extends) {
            view_focus_under(ws, position_px);
        }
    }
}

void pointer_move(workspace *ws, helve_vec2 position_px) {
    steering *held = &ws->pointer.steering;
    const helve_vec2 travel_px = place_pointer(ws, position_px);
    const helve_vec2 total_px = helve_vec2_sub(position_px, held->start_px);
    if (held->button && (held->moved || helve_vec2_length(total_px) > CLICK_SLOP_PX)) {
        view_steer(ws, held->start_px, held->moved ? travel_px : total_px);
        held->moved = true;
    }
    helve_feed_move(ws->helve, position_px.x, position_px.y);
}

static void stop_steering(workspace *ws) {
    ws->frame_wanted |= ws->pointer.steering.moved && ws->view.pilots;
    ws->pointer.steering = (steering){0};
}

static void show_menu(editor *ed, helve_vec2 position_px) {
    workspace *ws = ed->ws;
    const int node = picking_node(ws, position_px);
    const bool is_selected =
        node == DOCUMENT_NONE ||
        (ws->level.picks_meshes ? selection_has(&ws->selection, node)
                                : selection_covers(&ws->selection, ws->doc, node));
    if (!is_selected && !workspace_hovered(ws)) {
        level_click(ws, node, false, false);
    }
    if (ed->shell.show_menu) {
        editor_settle(ed); /* a handle may offer a menu of its own */
        ed->shell.show_menu(ed->shell.user, position_px);
    }
}

void pointer_release(editor *ed, uint32_t button) {
    workspace *ws = ed->ws;
    const steering held = ws->pointer.steering;
    helve_feed_release(ws->helve, ws->pointer.position_px.x, ws->pointer.position_px.y, button);
    if (button == held.button) {
        stop_steering(ws);
        if (button == HELVE_BUTTON_SECONDARY && !held.moved) {
            show_menu(ed, held.start_px);
        }
    }
}

void pointer_leave(workspace *ws) {
    ws->pointer.has_left = !helve_is_dragging(ws->helve);
    helve_feed_leave(ws->helve);
}

void pointer_blur(workspace *ws) {
    picker_ask(ws, NULL, NULL);
    stop_steering(ws);
    ws->pointer.modifiers = 0;
    helve_feed_focus_lost(ws->helve);
}
