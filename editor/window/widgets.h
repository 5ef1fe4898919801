/* Small widgets that several parts of the window use. */
#ifndef EDITOR_WINDOW_WIDGETS_H
#define EDITOR_WINDOW_WIDGETS_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* Plain text that starts at the left and is cut short where space runs out. */
GtkWidget *text_label_new(const char *text, const char *css_class);

/* These do nothing if there is no change, so that a refresh causes no layout. */
void label_show(GtkWidget *label, const char *text);
void set_css_class(GtkWidget *widget, const char *css_class, bool present);

/* `css_class` may be NULL. */
GtkWidget *box_new(GtkOrientation orientation, int spacing, const char *css_class);

/* A box that goes on in further lines where it is too narrow. A child that expands takes what is
 * left of its line. */
GtkWidget *wrapping_row_new(const char *css_class);

/* Gives a widget that shows no text a tooltip, and a name for screen readers. */
void describe_widget(GtkWidget *widget, const char *text);

/* A frameless button with one of our icons, which leaves the keyboard focus where it is. */
GtkWidget *icon_button_new(const char *icon, const char *description);

/* Receives a field's text when the user has changed it, and presses Enter or leaves. */
typedef void field_commit_fn(GtkWidget *field, const char *text, void *user);

/* An entry that Escape reverts. After either key the focus goes to `home`. */
GtkWidget *field_new(GtkWidget *home, field_commit_fn *commit, void *user);

/* Receives how many steps the number is to change by. While a scrub goes on, that is since its
 * start, and `goes_on` is true from the second call. */
typedef void field_nudge_fn(GtkWidget *field, double steps, bool goes_on, void *user);

/* Lets a field's number be dragged sideways, and stepped by the Up and Down keys. */
void field_allow_nudging(GtkWidget *field, field_nudge_fn *nudge);

/* Shows a value, unless the user is in the middle of changing it. */
void field_show(GtkWidget *field, const char *text);
void field_show_number(GtkWidget *field, double value);

/* Reads a finite number, with a point or a comma. */
bool field_parse_number(const char *text, double *value);

#endif
