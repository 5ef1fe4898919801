#include "tools/pointer.h"

#include "tools/editor.h"
#include "tools/frame.h"
#include "tools/picking.h"

/* A hand wobbles about this much during a click. */
static const double CLICK_SLOP_PX = 4;

/* The travel that doubles the magnification. */
static const double ZOOM_DOUBLING_PX = 200;

static const uint32_t BOX_COLOR_SRGB = 0x99c1f1;

helve_vec2 pointer_anchor(const editor *ed) {
    return ed->pointer.has_position ? ed->pointer.position_px : helve_vec2_mul(ed->size_px, 0.5);
}

static bool is_extending(const editor *ed) {
    return (ed->pointer.modifiers & (KEY_CTRL | KEY_SHIFT)) != 0;
}

static void focus_under(editor *ed, helve_vec2 position_px) {
    viewport_hit point;
    if (picking_surface(ed, position_px, false, &point)) {
        helve_orbit_focus(&ed->camera, point.position_world);
    }
}

static void navigate(editor *ed, helve_vec2 anchor_px, helve_vec2 travel_px) {
    if (ed->pointer.modifiers & KEY_SHIFT) {
        helve_orbit_pan(&ed->camera, ed->size_px, travel_px);
    } else if (ed->pointer.modifiers & KEY_CTRL) {
        helve_orbit_zoom(&ed->camera, ed->size_px, anchor_px,
                         exp2(-travel_px.y / ZOOM_DOUBLING_PX));
    } else {
        helve_orbit_turn(&ed->camera, travel_px);
    }
    ed->frame_wanted = true;
}

void pointer_swipe(editor *ed, helve_vec2 travel_px) {
    if ((ed->pointer.modifiers & KEY_CTRL) && travel_px.y < 0) {
        focus_under(ed, pointer_anchor(ed));
    }
    navigate(ed, pointer_anchor(ed), travel_px);
}

/* Zooming in slows as a surface nears. Zooming out does not, or it would stall behind each wall. */
void pointer_zoom(editor *ed, double factor) {
    if (factor > 1) {
        focus_under(ed, pointer_anchor(ed));
    }
    helve_orbit_zoom(&ed->camera, ed->size_px, pointer_anchor(ed), factor);
    ed->frame_wanted = true;
}

static void select_clicked(editor *ed, int node, bool extend) {
    if (!extend) {
        selection_replace_with(&ed->selection, node);
    } else if (node != DOCUMENT_NONE) {
        selection_toggle(&ed->selection, node);
    }
    ed->frame_wanted = true;
}

static int node_under(editor *ed, helve_vec2 position_px) {
    viewport_hit point;
    return picking_surface(ed, position_px, false, &point) ? point.node : DOCUMENT_NONE;
}

/* A box takes the keys of a path that is shown, if it holds any, and otherwise nodes. */
static void select_in_box(editor *ed, helve_vec2 start_px) {
    const helve_vec2 size_px = helve_vec2_sub(ed->pointer.position_px, start_px);
    const helve_rect box_px = {start_px.x, start_px.y, size_px.x, size_px.y};
    if (!helve_visualizers_select(ed->components.visualizers, EDITOR_VIEW, &box_px,
                                  is_extending(ed))) {
        g_autoptr(GArray) nodes = picking_box(ed, start_px, ed->pointer.position_px);
        (is_extending(ed) ? selection_extend : selection_replace)(&ed->selection, ids_of(nodes));
    }
}

static void finish_selecting(editor *ed) {
    const helve_vec2 start_px = ed->pointer.selecting.start_px;
    if (ed->pointer.selecting.moved) {
        select_in_box(ed, start_px);
    } else if (editor_has_sub_objects(ed)) {
        /* A miss must not take the whole path away. */
        if (!is_extending(ed)) {
            helve_visualizers_deselect(ed->components.visualizers);
        }
    } else {
        select_clicked(ed, node_under(ed, start_px), is_extending(ed));
    }
    pointer_cancel_selecting(ed);
}

void pointer_cancel_selecting(editor *ed) {
    ed->frame_wanted |= ed->pointer.selecting.button != 0;
    ed->pointer.selecting = (pointer_gesture){0};
    picker_ask(ed, NULL);
}

static void finish_navigating(editor *ed) {
    const pointer_gesture gesture = ed->pointer.navigating;
    ed->pointer.navigating = (pointer_gesture){0};
    if (gesture.button != HELVE_BUTTON_SECONDARY || gesture.moved) {
        return;
    }
    const int node = node_under(ed, gesture.start_px);
    if (node != DOCUMENT_NONE && !selection_has(&ed->selection, node) &&
        !helve_get_hovered(ed->helve)) {
        select_clicked(ed, node, false);
    }
    if (ed->shell.show_menu) {
        editor_settle(ed); /* a handle may offer a menu of its own */
        ed->shell.show_menu(ed->shell.user, gesture.start_px);
    }
}

/* Returns the travel. Two kinds of it must not drag: what steers the view, and the jump to where
 * the pointer is seen again, after a key or a menu started a drag while it was elsewhere. */
static helve_vec2 place_pointer(editor *ed, helve_vec2 position_px) {
    pointer_state *pointer = &ed->pointer;
    const helve_vec2 travel_px = helve_vec2_sub(position_px, pointer_anchor(ed));
    if (pointer->has_left || pointer->navigating.button) {
        helve_feed(ed->helve, &(helve_input){.struct_size = sizeof(helve_input),
                                             .type = HELVE_INPUT_WARP,
                                             .pointer.position_px = position_px});
    }
    pointer->position_px = position_px;
    pointer->has_position = true;
    pointer->has_left = false;
    return travel_px;
}

void pointer_press(editor *ed, helve_vec2 position_px, uint32_t button) {
    pointer_state *pointer = &ed->pointer;
    place_pointer(ed, position_px);
    const bool was_dragging = helve_is_dragging(ed->helve);
    if (button == HELVE_BUTTON_SECONDARY && (pointer->selecting.button || ed->picker.request)) {
        editor_cancel_gesture(ed);
        return;
    }
    /* The picker takes every press that it is given, and one with Alt is to orbit. */
    const bool orbits = ed->picker.request && pointer->modifiers & KEY_ALT;
    const bool taken = !orbits && helve_feed_press(ed->helve, position_px.x, position_px.y, button);
    if (button != HELVE_BUTTON_MIDDLE && (taken || was_dragging)) {
        return;
    }
    const pointer_gesture gesture = {.button = button, .start_px = position_px};
    if (button == HELVE_BUTTON_PRIMARY && !(pointer->modifiers & KEY_ALT)) {
        pointer->selecting = gesture;
    } else if (!pointer->navigating.button) {
        pointer->navigating = gesture;
        if (is_extending(ed)) {
            focus_under(ed, position_px);
        }
    }
}

static bool has_moved(pointer_gesture *gesture, helve_vec2 position_px) {
    gesture->moved |=
        gesture->button != 0 &&
        helve_vec2_length(helve_vec2_sub(position_px, gesture->start_px)) > CLICK_SLOP_PX;
    return gesture->moved;
}

void pointer_move(editor *ed, helve_vec2 position_px) {
    pointer_state *pointer = &ed->pointer;
    const helve_vec2 travel_px = place_pointer(ed, position_px);
    if (pointer->navigating.button) {
        const helve_vec2 start_px = pointer->navigating.start_px;
        const bool had_moved = pointer->navigating.moved;
        if (has_moved(&pointer->navigating, position_px)) {
            navigate(ed, start_px, had_moved ? travel_px : helve_vec2_sub(position_px, start_px));
        }
    }
    ed->frame_wanted |= has_moved(&pointer->selecting, position_px);
    helve_feed_move(ed->helve, position_px.x, position_px.y);
}

void pointer_release(editor *ed, uint32_t button) {
    const helve_vec2 at_px = ed->pointer.position_px;
    helve_feed_release(ed->helve, at_px.x, at_px.y, button);
    if (button == ed->pointer.selecting.button) {
        finish_selecting(ed);
    } else if (button == ed->pointer.navigating.button) {
        finish_navigating(ed);
    }
}

void pointer_leave(editor *ed) {
    ed->pointer.has_left = !helve_is_dragging(ed->helve);
    helve_feed_leave(ed->helve);
}

void pointer_hold(editor *ed, unsigned modifiers) {
    ed->pointer.modifiers = modifiers;
    helve_feed_modifiers(ed->helve,
                         helve_modifiers_from_keys(modifiers & KEY_SHIFT, modifiers & KEY_CTRL,
                                                   modifiers & KEY_ALT));
}

void pointer_blur(editor *ed) {
    pointer_cancel_selecting(ed);
    ed->pointer.navigating = (pointer_gesture){0};
    ed->pointer.modifiers = 0;
    helve_feed_focus_lost(ed->helve);
}

void pointer_draw_box(editor *ed) {
    if (!ed->pointer.selecting.moved) {
        return;
    }
    const helve_vec2 start_px = ed->pointer.selecting.start_px;
    const helve_vec2 half_px =
        helve_vec2_mul(helve_vec2_sub(ed->pointer.position_px, start_px), 0.5);
    helve_set_layer(ed->helve, HELVE_LAYER_SCREEN);
    helve_set_color(ed->helve, helve_color_from_srgb(BOX_COLOR_SRGB));
    helve_set_line_width(ed->helve, 1);
    helve_draw_rectangle(ed->helve, helve_v3(start_px.x + half_px.x, start_px.y + half_px.y, 0),
                         helve_v3(half_px.x, 0, 0), helve_v3(0, half_px.y, 0), HELVE_OUTLINED);
}

/* A drag that began on an icon, or on something else that cannot be moved, is a box selection. */
static void take_drag_back(editor *ed, const helve_event *event) {
    ed->pointer.selecting = (pointer_gesture){HELVE_BUTTON_PRIMARY, event->grab.pointer_px, true};
    ed->frame_wanted = true;
    if (event->released) {
        finish_selecting(ed);
    }
}

/* A click on the gizmo selects what lies behind it. With nothing there the selection stays: that
 * click was meant for the handle. */
void pointer_handle_event(editor *ed, const helve_event *event) {
    if (event->type == HELVE_EVENT_HANDED_BACK) {
        take_drag_back(ed, event);
        return;
    }
    if (event->type != HELVE_EVENT_CLICKED || !transform_owns(&event->grab)) {
        return;
    }
    const int icon = components_icon_behind(ed, &event->grab);
    const int node = icon != DOCUMENT_NONE ? icon : node_under(ed, event->grab.pointer_px);
    if (node != DOCUMENT_NONE) {
        select_clicked(ed, node, (event->modifiers & HELVE_MODIFIER_EXTEND) != 0);
    }
}
