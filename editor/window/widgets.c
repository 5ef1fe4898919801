#include "window/widgets.h"

#include "window/icons.h"

#include <math.h>
#include <string.h>

static const double PX_PER_STEP = 5;

GtkWidget *text_label_new(const char *text, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    if (css_class) {
        gtk_widget_add_css_class(label, css_class);
    }
    return label;
}

void label_show(GtkWidget *label, const char *text) {
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), text) != 0) {
        gtk_label_set_text(GTK_LABEL(label), text);
    }
}

void set_css_class(GtkWidget *widget, const char *css_class, bool present) {
    if ((bool)gtk_widget_has_css_class(widget, css_class) != present) {
        (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, css_class);
    }
}

GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *css_class) {
    GtkWidget *box = gtk_box_new(orientation, spacing);
    if (css_class) {
        gtk_widget_add_css_class(box, css_class);
    }
    return box;
}

void describe_widget(GtkWidget *widget, const char *text) {
    gtk_widget_set_tooltip_text(widget, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GtkWidget *icon_button_new(const char *icon, const char *description) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", icon_new(icon), "has-frame", FALSE,
                                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    describe_widget(button, description);
    return button;
}

typedef struct field_state {
    GtkWidget *entry, *home;
    field_commit_fn *commit;
    void *user;
    char *shown;
    field_nudge_fn *nudge;
    bool scrubs;
    double scrubbed_px, scrubbed_steps;
} field_state;

static void free_field(void *data) {
    field_state *state = data;
    g_free(state->shown);
    g_free(state);
}

static bool is_edited(const field_state *state) {
    return strcmp(gtk_editable_get_text(GTK_EDITABLE(state->entry)), state->shown) != 0;
}

/* Not at once: on X11, giving up the primary selection just before the next field claims it makes
 * that field lose its own, and what is typed there is then added to its number. */
static gboolean deselect_if_left(void *entry) {
    GtkRoot *window = gtk_widget_get_root(entry);
    if (window && gtk_window_is_active(GTK_WINDOW(window)) && /* else the user will be back */
        !(gtk_widget_get_state_flags(entry) & GTK_STATE_FLAG_FOCUS_WITHIN)) {
        gtk_editable_select_region(entry, 0, 0);
    }
    return G_SOURCE_REMOVE;
}

/* The field goes back to the value in force, and shows the new one if that is accepted. */
static void commit_field(field_state *state) {
    if (is_edited(state)) {
        g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(state->entry)));
        gtk_editable_set_text(GTK_EDITABLE(state->entry), state->shown);
        state->commit(state->entry, text, state->user);
    }
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, deselect_if_left, g_object_ref(state->entry),
                    g_object_unref);
}

static void activate_field(field_state *state) {
    commit_field(state);
    gtk_widget_grab_focus(state->home);
}

static gboolean revert_on_escape(field_state *state, guint key) {
    if (key != GDK_KEY_Escape) {
        return FALSE;
    }
    gtk_editable_set_text(GTK_EDITABLE(state->entry), state->shown);
    gtk_widget_grab_focus(state->home);
    return FALSE; /* it also closes a popover that holds the field */
}

GtkWidget *field_new(GtkWidget *home, field_commit_fn *commit, void *user) {
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 7,
                                    "hexpand", TRUE, "truncate-multiline", TRUE, NULL);
    field_state *state = g_new(field_state, 1);
    *state = (field_state){entry, home, commit, user, .shown = g_strdup("")};
    g_object_set_data_full(G_OBJECT(entry), "field", state, free_field);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(activate_field), state);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit_field), state);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(revert_on_escape), state);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static double size_of_step(GdkModifierType held) {
    return held & GDK_SHIFT_MASK ? 0.1 : held & GDK_CONTROL_MASK ? 10 : 1;
}

static gboolean nudge_by_key(field_state *state, guint key, guint code G_GNUC_UNUSED,
                             GdkModifierType held) {
    if (key != GDK_KEY_Up && key != GDK_KEY_Down) {
        return FALSE;
    }
    commit_field(state);
    state->nudge(state->entry, (key == GDK_KEY_Up ? 1 : -1) * size_of_step(held), false,
                 state->user);
    return TRUE;
}

/* In a field that has the focus, a drag selects text. */
static void begin_scrub(GtkGesture *drag, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                        field_state *state) {
    const bool has_focus = gtk_widget_get_state_flags(state->entry) & GTK_STATE_FLAG_FOCUS_WITHIN;
    state->scrubs = false;
    state->scrubbed_px = 0;
    state->scrubbed_steps = 0;
    gtk_gesture_set_state(drag, has_focus ? GTK_EVENT_SEQUENCE_DENIED : GTK_EVENT_SEQUENCE_CLAIMED);
}

static void scrub(GtkEventController *drag, double x_px, double y_px G_GNUC_UNUSED,
                  field_state *state) {
    const double steps = trunc((x_px - state->scrubbed_px) / PX_PER_STEP);
    if (steps == 0) {
        return;
    }
    if (!state->scrubs) {
        gtk_widget_grab_focus(state->home);
    }
    state->scrubbed_px += steps * PX_PER_STEP;
    state->scrubbed_steps +=
        steps * size_of_step(gtk_event_controller_get_current_event_state(drag));
    state->nudge(state->entry, state->scrubbed_steps, state->scrubs, state->user);
    state->scrubs = true;
}

static void end_scrub(field_state *state) {
    if (!state->scrubs &&
        !(gtk_widget_get_state_flags(state->entry) & GTK_STATE_FLAG_FOCUS_WITHIN)) {
        gtk_widget_grab_focus(state->entry);
    }
}

void field_allow_nudging(GtkWidget *field, field_nudge_fn *nudge) {
    field_state *state = g_object_get_data(G_OBJECT(field), "field");
    state->nudge = nudge;
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(nudge_by_key), state);
    gtk_widget_add_controller(field, keys);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(begin_scrub), state);
    g_signal_connect(drag, "drag-update", G_CALLBACK(scrub), state);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_scrub), state);
    gtk_widget_add_controller(field, drag);
}

void field_show(GtkWidget *field, const char *text) {
    field_state *state = g_object_get_data(G_OBJECT(field), "field");
    if (strcmp(text, state->shown) == 0) {
        return;
    }
    if (!is_edited(state)) {
        gtk_editable_set_text(GTK_EDITABLE(field), text);
    }
    g_free(state->shown);
    state->shown = g_strdup(text);
}

/* Five digits fit a field. Rounding noise is shown as zero, but a real small value is not. */
void field_show_number(GtkWidget *field, double value) {
    const double size = fabs(value);
    const char *format = size < 0.01  ? "%.2g"
                         : size < 0.1 ? "%.3g"
                         : size < 1   ? "%.4g"
                         : size < 1e4 ? "%.5g"
                                      : "%.10g";
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, format, size < 1e-9 ? 0 : value);
    field_show(field, text);
}

bool field_parse_number(const char *text, double *value) {
    g_autofree char *plain = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
    char *end = NULL;
    *value = g_ascii_strtod(plain, &end);
    return end != plain && *end == '\0' && isfinite(*value);
}
