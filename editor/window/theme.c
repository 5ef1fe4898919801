/* The window's style, and light and dark. Colours derive from the theme's, so both just work. */
#include "window/shell.h"

#include <string.h>

static const char STYLE[] =
    ".tools { padding: 5px 8px; }"
    ".tools button { min-height: 28px; min-width: 28px; padding: 0; }"
    ".tools menubutton.named > button { padding: 0 6px; }"
    ".tools separator { margin: 6px 5px; }"
    ".tools > button:checked { color: @theme_selected_fg_color;"
    "  background: @theme_selected_bg_color; border-color: transparent; box-shadow: none; }"
    /* With no compositor, shadows and round corners would be black. */
    ".solid-csd popover > contents { box-shadow: none; border-radius: 0; }"
    "window.message .dialog-vbox > box:first-child { margin-top: 12px; }"
    "window:not(.message) .dialog-action-area { margin: 8px; border-spacing: 6px; }"
    ".status { padding: 4px 12px; font-size: 0.9em; }"
    ".numeric { font-feature-settings: 'tnum'; }"
    ".refused { color: @error_color; }"
    ".notice { margin: 4px 12px; padding: 5px 6px 5px 16px; border-radius: 10px; color: white;"
    "  background: alpha(#26262b, 0.96); border: 1px solid alpha(white, 0.12); }"
    ".notice button { color: white; background: alpha(white, 0.12); border: none;"
    "  box-shadow: none; text-shadow: none; }"
    ".notice button.flat { background: none; padding: 4px 8px; }"
    ".notice button:hover { background: alpha(white, 0.22); }"
    ".panel { padding: 10px 12px; }"
    ".panel entry { min-height: 26px; padding: 0 6px; font-feature-settings: 'tnum'; }"
    ".panel entry.x { border-left: 3px solid alpha(#e5484d, 0.85); }"
    ".panel entry.y { border-left: 3px solid alpha(#46b96a, 0.85); }"
    ".panel entry.z { border-left: 3px solid alpha(#3e8bff, 0.85); }"
    ".panel entry.number { padding: 0 3px; }"
    ".panel button.small { min-width: 20px; min-height: 24px; padding: 0; }"
    ".tools entry { min-height: 26px; }"
    ".palette { padding: 5px 6px; min-width: 176px; }"
    ".palette button { min-height: 28px; padding: 0 8px; }"
    ".palette flowboxchild { border-radius: 6px; }"
    ".palette .caption { font-size: 0.85em; }"
    ".outliner .holds { color: @theme_selected_bg_color; font-weight: bold; }"
    ".finder { padding: 5px 8px; }"
    ".finder entry { min-height: 28px; }"
    ".outliner { background: none; padding: 2px 0; }"
    ".outliner > row { margin: 0 6px; padding: 0 2px; border-radius: 6px; }"
    ".outliner > row:selected { color: inherit;"
    "  background: alpha(@theme_selected_bg_color, 0.25); }"
    ".outliner button { min-width: 20px; min-height: 24px; padding: 0; border: none;"
    "  background: none; box-shadow: none; color: inherit; }"
    ".outliner button.idle { opacity: 0; }"
    ".outliner > row:hover button.idle { opacity: 0.5; }"
    ".outliner entry { min-height: 22px; padding: 0 4px; }"
    ".outliner .active { font-weight: bold; }"
    ".dragged { padding: 2px 8px; color: @theme_fg_color; background: @theme_bg_color; }"
    ".outliner box:drop(active) { border-radius: 6px; }";

/* Plain GTK does not follow the desktop's choice of dark. */
static void follow_desktop(GSettings *desktop) {
    g_autofree char *scheme = g_settings_get_string(desktop, "color-scheme");
    if (strcmp(scheme, "default") != 0) {
        g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme",
                     strcmp(scheme, "prefer-dark") == 0, NULL);
    }
}

void theme_install(void) {
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, STYLE, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    GSettingsSchemaSource *schemas = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        schemas ? g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE)
                : NULL;
    if (schema && g_settings_schema_has_key(schema, "color-scheme")) {
        GSettings *desktop = g_settings_new_full(schema, NULL, NULL);
        g_signal_connect(desktop, "changed::color-scheme", G_CALLBACK(follow_desktop), NULL);
        g_object_set_data_full(G_OBJECT(gtk_settings_get_default()), "desktop", desktop,
                               g_object_unref);
        follow_desktop(desktop);
    }
}

void theme_switch(void) {
    gboolean dark = FALSE;
    g_object_get(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", &dark, NULL);
    g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", !dark, NULL);
}

bool theme_is_light(GtkWidget *widget) {
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return text.red + text.green + text.blue < 1.8F;
}
