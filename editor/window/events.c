/* Turns GDK's events into the editor's input.
 *
 * The pointer is watched on the whole window, not on the viewport: a drag that a key started holds
 * no button, and GTK drops its implicit grab when any one of several buttons is released. */
#include "window/shell.h"

#include <string.h>

static const double ZOOM_PER_NOTCH = 1.2;

/* Where a trackpad's scrolling is reported in notches, this is the travel that one stands for. */
static const double PX_PER_NOTCH = 20;

static const guint FOCUS_FLICKER_MS = 100;

static const guint REST_MS = 500;

static bool is_busy(const editor *ed) {
    return helve_is_dragging(ed->ws->helve) || ed->ws->pointer.steering.button;
}

static void hold(shell *sh, unsigned modifiers) {
    if (modifiers != sh->ed->ws->pointer.modifiers) {
        shell_feed(sh, (editor_input){.type = INPUT_HOLD, .modifiers = modifiers});
    }
}

static unsigned modifiers_of(GdkEvent *event) {
    const GdkModifierType state = gdk_event_get_modifier_state(event);
    return (state & GDK_CONTROL_MASK ? KEY_CTRL : 0U) | (state & GDK_SHIFT_MASK ? KEY_SHIFT : 0U) |
           (state & GDK_ALT_MASK ? KEY_ALT : 0U);
}

/* Popovers have surfaces of their own, but their events pass through the window. */
static bool is_on_window(const shell *sh, GdkEvent *event) {
    return gdk_event_get_surface(event) == gtk_native_get_surface(GTK_NATIVE(sh->window));
}

/* Writes where an event is in the viewport, and says whether nothing else covers that place. */
static bool locate(const shell *sh, GdkEvent *event, helve_vec2 *position_px) {
    GtkWidget *window = GTK_WIDGET(sh->window);
    helve_vec2 at;
    helve_vec2 shadow;
    if (!gdk_event_get_position(event, &at.x, &at.y)) { /* scrolling has no position */
        gdk_surface_get_device_position(gdk_event_get_surface(event),
                                        gdk_seat_get_pointer(gdk_event_get_seat(event)), &at.x,
                                        &at.y, NULL);
    }
    gtk_native_get_surface_transform(GTK_NATIVE(window), &shadow.x, &shadow.y);
    at = helve_vec2_sub(at, shadow);
    /* GTK translates in floats, so it is asked only for the corner, which is on a whole pixel. */
    helve_vec2 corner = {0};
    gtk_widget_translate_coordinates(canvas_widget(sh->canvas), window, 0, 0, &corner.x, &corner.y);
    *position_px = helve_v2(at.x - round(corner.x), at.y - round(corner.y));
    return gtk_widget_pick(window, at.x, at.y, GTK_PICK_DEFAULT) == canvas_widget(sh->canvas);
}

static gboolean rest(void *user) {
    shell *sh = user;
    const helve_motion *motion = helve_get_motion(sh->ed->ws->helve);
    sh->rest_source = 0;
    if (sh->ed->ws->point_request || (motion && motion->snapped_to != HELVE_SNAP_NONE)) {
        SHELL_RUN(sh, "rest");
    }
    return G_SOURCE_REMOVE;
}

static void move_to(shell *sh, helve_vec2 position_px) {
    const helve_vec2 last_px = sh->ed->ws->pointer.position_px;
    if (position_px.x != last_px.x || position_px.y != last_px.y ||
        !helve_get_pointer(sh->ed->ws->helve)) {
        shell_feed(sh, (editor_input){.type = INPUT_MOVE, .position_px = position_px});
        g_clear_handle_id(&sh->rest_source, g_source_remove);
        if (sh->ed->ws->point_request || helve_is_dragging(sh->ed->ws->helve)) {
            sh->rest_source = g_timeout_add(REST_MS, rest, sh);
        }
    }
}

static void leave(shell *sh) {
    if (!is_busy(sh->ed) && helve_get_pointer(sh->ed->ws->helve)) {
        shell_feed(sh, (editor_input){.type = INPUT_LEAVE});
    }
}

static bool is_touch(GdkEventType type) {
    return type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_UPDATE || type == GDK_TOUCH_END ||
           type == GDK_TOUCH_CANCEL;
}

static uint32_t button_of(GdkEvent *event) {
    static const uint32_t buttons[] = {0, HELVE_BUTTON_PRIMARY, HELVE_BUTTON_MIDDLE,
                                       HELVE_BUTTON_SECONDARY};
    const guint button =
        is_touch(gdk_event_get_event_type(event)) ? 1 : gdk_button_event_get_button(event);
    return button < G_N_ELEMENTS(buttons) ? buttons[button] : 0;
}

static bool is_double_click(shell *sh, uint32_t time_ms, helve_vec2 position_px) {
    int longest_ms = 0;
    g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &longest_ms, NULL);
    const helve_vec2 apart_px = helve_vec2_sub(position_px, sh->ed->ws->pointer.press_px);
    const bool is_double = sh->clicked_ms != 0 &&
                           time_ms - sh->clicked_ms <= (uint32_t)longest_ms &&
                           hypot(apart_px.x, apart_px.y) <= CLICK_SLOP_PX;
    sh->clicked_ms = is_double ? 0 : time_ms;
    return is_double;
}

static void press(shell *sh, GdkEvent *event, helve_vec2 position_px) {
    const uint32_t button = button_of(event);
    if (button) {
        const bool is_double = button == HELVE_BUTTON_PRIMARY &&
                               is_double_click(sh, gdk_event_get_time(event), position_px);
        gtk_widget_grab_focus(canvas_widget(sh->canvas));
        sh->buttons |= button;
        shell_feed(sh, (editor_input){INPUT_PRESS, .position_px = position_px, .button = button,
                                      .is_double = is_double});
    }
}

static void release(shell *sh, uint32_t button, helve_vec2 position_px) {
    if (sh->buttons & button) {
        sh->buttons &= ~button;
        move_to(sh, position_px);
        shell_feed(sh, (editor_input){.type = INPUT_RELEASE, .button = button});
    }
}

static void blur(shell *sh) {
    sh->buttons = 0;
    flying_stop(sh->flying);
    shell_feed(sh, (editor_input){.type = INPUT_BLUR});
}

static void zoom(shell *sh, double factor) {
    if (factor > 0 && factor != 1 && isfinite(factor)) {
        canvas_note_motion(sh->canvas);
        shell_run_numbers(sh, "zoom", NULL, &factor, 1);
    }
}

static void scroll(shell *sh, GdkEvent *event) {
    const GdkScrollDirection direction = gdk_scroll_event_get_direction(event);
    /* A fine wheel's event has a direction, and in its deltas the fraction of a notch. */
    helve_vec2 delta = {0};
    gdk_scroll_event_get_deltas(event, &delta.x, &delta.y);
    bool in_pixels = false;
    if (direction != GDK_SCROLL_SMOOTH && delta.x == 0 && delta.y == 0) {
        delta.y = (direction == GDK_SCROLL_DOWN) - (direction == GDK_SCROLL_UP);
    } else if (direction == GDK_SCROLL_SMOOTH) {
#if GTK_CHECK_VERSION(4, 8, 0)
        in_pixels = gdk_scroll_event_get_unit(event) == GDK_SCROLL_UNIT_SURFACE;
#endif
    }
    if (in_pixels || gdk_device_get_source(gdk_event_get_device(event)) == GDK_SOURCE_TOUCHPAD) {
        const helve_vec2 travel_px = helve_vec2_mul(delta, in_pixels ? -1 : -PX_PER_NOTCH);
        canvas_note_motion(sh->canvas);
        shell_run_numbers(sh, "swipe", NULL, (const double[]){travel_px.x, travel_px.y}, 2);
    } else {
        zoom(sh, pow(ZOOM_PER_NOTCH, -delta.y));
    }
}

static void pinch(shell *sh, GdkEvent *event) {
    const double scale = gdk_touchpad_event_get_pinch_scale(event);
    if (gdk_touchpad_event_get_gesture_phase(event) == GDK_TOUCHPAD_GESTURE_PHASE_UPDATE) {
        zoom(sh, scale / sh->pinch_scale);
    }
    sh->pinch_scale = scale;
}

static bool is_pointer_event(GdkEvent *event) {
    const GdkEventType type = gdk_event_get_event_type(event);
    return type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_MOTION_NOTIFY ||
           type == GDK_SCROLL || type == GDK_TOUCHPAD_PINCH ||
           (is_touch(type) && gdk_touch_event_get_emulating_pointer(event));
}

static gboolean handle_pointer(shell *sh, GdkEvent *event) {
    if (!is_pointer_event(event) || !is_on_window(sh, event)) {
        return FALSE;
    }
    const GdkEventType type = gdk_event_get_event_type(event);
    const bool is_press = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
    const bool another_holds_pointer =
        !is_press && (gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK);
    helve_vec2 position_px = {0};
    const bool is_over = locate(sh, event, &position_px) && !another_holds_pointer;
    if (!is_over && !sh->buttons && !helve_is_dragging(sh->ed->ws->helve)) {
        leave(sh);
        return FALSE;
    }
    hold(sh, modifiers_of(event));
    if (is_press) {
        press(sh, event, position_px);
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) {
        release(sh, button_of(event), position_px);
    } else if (type == GDK_TOUCH_CANCEL) {
        blur(sh);
    } else {
        move_to(sh, position_px);
    }
    if (type == GDK_SCROLL) {
        scroll(sh, event);
    } else if (type == GDK_TOUCHPAD_PINCH) {
        pinch(sh, event);
    }
    return type != GDK_MOTION_NOTIFY;
}

static unsigned modifier_of_key(guint key) {
    return (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? KEY_CTRL : 0U) |
           (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R ? KEY_SHIFT : 0U) |
           (key == GDK_KEY_Alt_L || key == GDK_KEY_Alt_R ? KEY_ALT : 0U);
}

/* Under a layout with no Latin letters, a key stands for the letter that it has in another. */
static gunichar latin_letter_of(GdkEvent *event) {
    g_autofree guint *keys = NULL;
    int count = 0;
    gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), NULL,
                            &keys, &count);
    for (int i = 0; i < count; i++) {
        if (keys[i] >= GDK_KEY_a && keys[i] <= GDK_KEY_z) {
            return gdk_keyval_to_unicode(keys[i]);
        }
    }
    return 0;
}

/* The modifiers are left out, since the editor knows which are held. */
static bool chord_of(GdkEvent *event, key_chord *chord) {
    const guint key = gdk_key_event_get_keyval(event);
    const gunichar character = gdk_keyval_to_unicode(key);
    if (g_unichar_isgraph(character)) {
        const gunichar latin = character > 0x7F ? latin_letter_of(event) : 0;
        *chord = key_chord_of_character(latin ? latin : g_unichar_tolower(character));
        return true;
    }
    const char *name = key == GDK_KEY_Return         ? "enter"
                       : key == GDK_KEY_ISO_Left_Tab ? "tab"
                                                     : gdk_keyval_name(key);
    return name &&
           key_chord_parse(g_str_has_prefix(name, "KP_") ? name + strlen("KP_") : name, chord);
}

static gboolean press_key(shell *sh, GdkEvent *event) {
    key_chord chord;
    if (!chord_of(event, &chord)) {
        return FALSE;
    }
    hold(sh, modifiers_of(event));
    if (flying_press(sh->flying, event, &chord)) {
        return TRUE;
    }
    GtkWidget *focus = gtk_window_get_focus(sh->window);
    GtkWidget *viewport = canvas_widget(sh->canvas);
    key_chord whole = chord;
    whole.modifiers = modifiers_of(event);
    /* Elsewhere than in the viewport, the arrow keys move the focus. */
    if (!editor_wants_key(sh->ed, &chord) ||
        (focus != viewport && !is_busy(sh->ed) && !command_for_chord(&whole))) {
        return FALSE;
    }
    shell_commit_field(sh);
    shell_feed(sh, (editor_input){.type = INPUT_KEY, .chord = chord});
    return TRUE;
}

/* Before any widget: a gesture in progress has the keyboard to itself. */
static gboolean capture_event(shell *sh, GdkEvent *event) {
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE) {
        return handle_pointer(sh, event);
    }
    /* An event's state is that from before it. */
    const unsigned changed = modifier_of_key(gdk_key_event_get_keyval(event));
    if (changed) {
        hold(sh, (modifiers_of(event) & ~changed) | (type == GDK_KEY_PRESS ? changed : 0));
    }
    if (type == GDK_KEY_RELEASE) {
        flying_release(sh->flying, event);
    }
    return type == GDK_KEY_PRESS && is_busy(sh->ed) && press_key(sh, event);
}

/* After the focused widget, so that a field gets the letters typed into it. */
static gboolean bubble_key(GtkEventController *controller, guint key G_GNUC_UNUSED,
                           guint code G_GNUC_UNUSED, GdkModifierType state G_GNUC_UNUSED,
                           shell *sh) {
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *focus = gtk_window_get_focus(sh->window);
    const bool in_popover = focus && gtk_widget_get_native(focus) != GTK_NATIVE(sh->window) &&
                            gtk_widget_get_mapped(focus);
    return !in_popover && press_key(sh, event);
}

static gboolean blur_if_inactive(void *user) {
    shell *sh = user;
    if (!gtk_window_is_active(sh->window)) {
        blur(sh);
    }
    return G_SOURCE_REMOVE;
}

/* A menu that closes makes the window inactive for a moment, which must not cancel the drag that it
 * has just started. With a button down no menu is involved, and the release must not come first. */
static void follow_focus(shell *sh) {
    if (sh->buttons) {
        blur_if_inactive(sh);
    } else {
        g_timeout_add(FOCUS_FLICKER_MS, blur_if_inactive, sh);
    }
}

void events_install(shell *sh) {
    GtkEventController *all = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(all, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(all, "event", G_CALLBACK(capture_event), sh);
    gtk_widget_add_controller(GTK_WIDGET(sh->window), all);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(bubble_key), sh);
    gtk_widget_add_controller(GTK_WIDGET(sh->window), keys);

    GtkEventController *crossing = gtk_event_controller_motion_new();
    g_signal_connect_swapped(crossing, "leave", G_CALLBACK(leave), sh);
    gtk_widget_add_controller(canvas_widget(sh->canvas), crossing);

    g_signal_connect_swapped(sh->window, "notify::is-active", G_CALLBACK(follow_focus), sh);
}
