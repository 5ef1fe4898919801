/* The bar under the viewport that previews animations. It shows only if the scene has any. */
#include "window/icons.h"
#include "window/shell.h"
#include "window/widgets.h"
#include "workspace/timeline.h"

/* What an arrow key moves the slider by: one frame at 30 a second. */
static const double STEP_S = 1.0 / 30;

/* Short enough for every frame of a 60 Hz display to show a new time. */
static const guint TICK_MS = 12;

struct time_bar {
    shell *sh;
    GtkWidget *box, *play_icon, *slider, *time, *readout, *chooser, *chosen, *curves;
    guint tick;
    gint64 ticked_us;
};

static double duration_s(const editor *ed) {
    return document_animation_duration_s(ed->ws->doc, ed->ws->timeline.animation);
}

static void set_time(time_bar *bar, double time_s) {
    shell_run_numbers(bar->sh, "time", NULL, &time_s, 1);
}

/* Playing waits while something is dragged, which would otherwise slide from under the pointer. */
static gboolean advance(void *user) {
    time_bar *bar = user;
    const editor *ed = bar->sh->ed;
    const gint64 now_us = g_get_monotonic_time();
    const double passed_s = (double)(now_us - bar->ticked_us) / G_USEC_PER_SEC;
    bar->ticked_us = now_us;
    if (ed->ws->timeline.playing && !helve_is_dragging(ed->ws->helve) && duration_s(ed) > 0) {
        set_time(bar, fmod(ed->ws->timeline.time_s + passed_s, duration_s(ed)));
    }
    return G_SOURCE_CONTINUE;
}

static gboolean scrub(time_bar *bar, GtkScrollType scroll G_GNUC_UNUSED, double time_s) {
    if (bar->sh->ed->ws->timeline.playing) {
        SHELL_RUN(bar->sh, "play", "off");
    }
    set_time(bar, helve_clamp(time_s, 0, duration_s(bar->sh->ed)));
    return TRUE;
}

/* Unlike the slider's, this time may lie beyond the last key, where the next is to go. */
static void commit_time(GtkWidget *field G_GNUC_UNUSED, const char *text, void *user) {
    time_bar *bar = user;
    double time_s = 0;
    g_autoptr(GError) error = NULL;
    if (field_parse_number(text, &time_s) ||
        parse_amount(text, HELVE_QUANTITY_FACTOR, &time_s, &error)) {
        set_time(bar, time_s);
    } else {
        notice_show(bar->sh, error->message);
    }
}

static void choose_animation(shell *sh, GVariant *word) {
    SHELL_RUN(sh, "animation", g_variant_get_string(word, NULL));
}

/* A new string. */
static char *label_of(const editor *ed, int animation) {
    if (animation == DOCUMENT_EVERY_ANIMATION) {
        return g_strdup("All Animations");
    }
    const char *name = document_animation_name(ed->ws->doc, animation);
    return name && *name ? g_strdup(name) : g_strdup_printf("Animation %d", animation);
}

static void append_animation(GMenu *menu, const editor *ed, int animation, const char *word) {
    g_autofree char *text = label_of(ed, animation);
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
    g_autofree char *action = g_strconcat("editor.animation::", word, NULL);
    g_menu_append(menu, label->str, action);
}

static void fill_chooser(GtkMenuButton *chooser, void *user) {
    const time_bar *bar = user;
    const editor *ed = bar->sh->ed;
    g_autoptr(GMenu) menu = g_menu_new();
    append_animation(actions_append_section(menu), ed, DOCUMENT_EVERY_ANIMATION, "all");
    GMenu *section = actions_append_section(menu);
    for (int id = 0, index = 0; id < document_animation_count(ed->ws->doc); id++) {
        if (document_animation_name(ed->ws->doc, id)) {
            g_autofree char *word = g_strdup_printf("@%d", index++);
            append_animation(section, ed, id, word);
        }
    }
    gtk_menu_button_set_menu_model(chooser, G_MENU_MODEL(menu));
    actions_adopt_popover(bar->sh, gtk_menu_button_get_popover(chooser));
}

static GtkWidget *create_curve_choices(void) {
    static const char *const choices[][2] = {
        {"X", "curve x"}, {"Y", "curve y"}, {"Z", "curve z"}, {"Off", "curve off"}};
    GtkWidget *box = box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    gtk_box_append(GTK_BOX(box), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    GtkWidget *title = gtk_label_new("Curve");
    g_object_set(title, "margin-start", 4, "margin-end", 6, NULL);
    gtk_widget_add_css_class(title, "dim-label");
    gtk_box_append(GTK_BOX(box), title);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", choices[i][0], "has-frame", FALSE, NULL);
        actions_bind(button, choices[i][1]);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

GtkWidget *time_bar_create(shell *sh) {
    time_bar *bar = g_new0(time_bar, 1);
    sh->time_bar = bar;
    bar->sh = sh;
    g_autoptr(GSimpleAction) action = g_simple_action_new("animation", G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(choose_animation), sh);
    g_action_map_add_action(G_ACTION_MAP(sh->actions), G_ACTION(action));

    GtkWidget *play = toolbar_command_button("play", false);
    bar->play_icon = gtk_button_get_child(GTK_BUTTON(play));
    bar->chooser = toolbar_choice_button(sh, NULL, &bar->chosen, NULL, "The Animation to Show");
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(bar->chooser), fill_chooser, bar, NULL);
    g_object_set(bar->chosen, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 6, "max-width-chars",
                 18, NULL);
    gtk_menu_button_set_direction(GTK_MENU_BUTTON(bar->chooser), GTK_ARROW_UP);
    bar->slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, STEP_S);
    g_object_set(bar->slider, "hexpand", TRUE, "width-request", 100, "round-digits", 3,
                 "focus-on-click", FALSE, NULL);
    describe_widget(bar->slider, "Time");
    g_signal_connect_swapped(bar->slider, "change-value", G_CALLBACK(scrub), bar);
    bar->time = field_new(canvas_widget(sh->canvas), commit_time, bar);
    g_object_set(bar->time, "hexpand", FALSE, "xalign", 1.0, "max-width-chars", 5, NULL);
    describe_widget(bar->time, "Time in Seconds");
    bar->readout = g_object_new(GTK_TYPE_LABEL, "width-chars", 9, NULL);
    gtk_widget_add_css_class(bar->readout, "numeric");
    bar->curves = create_curve_choices();

    GtkBox *row = GTK_BOX(wrapping_row_new("tools"));
    gtk_box_append(row, play);
    gtk_box_append(row, toolbar_command_button("stop", false));
    gtk_box_append(row, bar->chooser);
    gtk_box_append(row, bar->slider);
    gtk_box_append(row, bar->time);
    gtk_box_append(row, bar->readout);
    gtk_box_append(row, bar->curves);
    bar->box = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    gtk_box_append(GTK_BOX(bar->box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(bar->box), GTK_WIDGET(row));
    return bar->box;
}

void time_bar_free(time_bar *bar) {
    g_clear_handle_id(&bar->tick, g_source_remove);
    g_free(bar);
}

void time_bar_refresh(time_bar *bar) {
    const editor *ed = bar->sh->ed;
    const timeline_state *timeline = &ed->ws->timeline;
    const bool shown = !command_obstacle(ed, command_named("play"));
    const bool playing = shown && timeline->playing;
    gtk_widget_set_visible(bar->box, shown);
    if (playing && !bar->tick) {
        /* On the frame clock, a scene that is slow to draw would starve all that waits for idle
         * time. */
        bar->ticked_us = g_get_monotonic_time();
        bar->tick = g_timeout_add_full(G_PRIORITY_LOW, TICK_MS, advance, bar, NULL);
    } else if (!playing) {
        g_clear_handle_id(&bar->tick, g_source_remove);
    }
    if (!shown) {
        return;
    }
    const double end_s = duration_s(ed);
    g_autofree char *chosen = label_of(ed, timeline->animation);
    g_autofree char *readout = g_strdup_printf("/ %.2f s", end_s);
    char now[G_ASCII_DTOSTR_BUF_SIZE];
    field_show(bar->time, timeline->previewing
                              ? g_ascii_formatd(now, sizeof now, "%.2f", timeline->time_s)
                              : "");
    icon_set(bar->play_icon, playing ? "pause" : "play");
    label_show(bar->chosen, chosen);
    label_show(bar->readout, timeline->previewing ? readout : "Rest pose");
    set_css_class(bar->readout, "dim-label", !timeline->previewing);
    gtk_range_set_range(GTK_RANGE(bar->slider), 0, fmax(end_s, STEP_S));
    gtk_range_set_value(GTK_RANGE(bar->slider), timeline->time_s);
    gtk_widget_set_sensitive(bar->curves, path_active_channel(ed->ws) != DOCUMENT_NONE);
}
