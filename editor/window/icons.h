/* Our symbolic icons. They are drawn from paths in the text's colour, so they are sharp at every
 * display scale and need neither an icon theme nor an image loader. */
#ifndef EDITOR_WINDOW_ICONS_H
#define EDITOR_WINDOW_ICONS_H

#include <gtk/gtk.h>

/* An image widget. An icon that stands for a command has that command's name. */
GtkWidget *icon_new(const char *name);
void icon_set(GtkWidget *icon, const char *name);

#endif
