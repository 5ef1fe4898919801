#include "window/icons.h"

#include <string.h>

#define ICON_SIZE_PX 16

/* Paths on a grid of 16 x 16, in postfix: numbers, and then a letter that uses them.
 *   x y M  move          x y L  line           x y w h R  rectangle     Z  close
 *   x y r O  circle      x y r from to A  arc, clockwise in degrees     x1 y1 x2 y2 x y C  curve
 *   width S  stroke      F  fill               D  dim what follows
 * Lines 1 wide lie on half pixels, and those 2 wide on whole ones. */
static const struct {
    const char *name, *path;
} ICONS[] = {
    {"mode translate", "8 3 M 8 13 L 3 8 M 13 8 L 2 S 8 0 M 11 4 L 5 4 L Z 8 16 M 11 12 L 5 12 L Z "
                       "0 8 M 4 5 L 4 11 L Z 16 8 M 12 5 L 12 11 L Z F"},
    {"mode rotate", "8 8 6 35 320 A 2 S 15 1 M 15 7 L 9 7 L Z F"},
    {"mode scale", "1 9 6 6 R 9 1 M 15 1 L 15 7 L Z F 8.5 7.5 M 12.5 3.5 L 2 S "
                   "D 1.5 6.5 M 1.5 1.5 L 6.5 1.5 L 9.5 14.5 M 14.5 14.5 L 14.5 9.5 L 1 S"},
    {"mode all", "6 6 4 4 R 8 0 M 11 4 L 5 4 L Z 8 16 M 11 12 L 5 12 L Z 0 8 M 4 5 L 4 11 L Z "
                 "16 8 M 12 5 L 12 11 L Z F D 8 8 7 30 60 A 8 8 7 120 150 A 8 8 7 210 240 A "
                 "8 8 7 300 330 A 1.5 S"},
    {"mode bounds", "0 0 4 4 R 12 0 4 4 R 0 12 4 4 R 12 12 4 4 R F "
                    "D 5 2 M 11 2 L 5 14 M 11 14 L 2 5 M 2 11 L 14 5 M 14 11 L 1.4 S"},
    {"snap features",
     "9 2 5 5 R 2 S D 1.5 4.5 M 7 4.5 L 11.5 9 M 11.5 14.5 L 1.5 14.5 L 1.5 4.5 L 1 S"},
    {"snap base", "4 12 3.2 O F D 4.5 7 M 4.5 1.5 L 14.5 1.5 L 14.5 11.5 L 9 11.5 L 1 S"},
    {"snap guides", "1 0 2 16 R 4 2 7 5 R F D 4 9 11 5 R F"},
    {"ruler", "0.5 4.5 15 7 R 3.5 4.5 M 3.5 8.5 L 6.5 4.5 M 6.5 7 L 9.5 4.5 M 9.5 8.5 L "
              "12.5 4.5 M 12.5 7 L 1 S"},
    {"space", "7 2 M 7 10 L 14 10 L 7 10 M 2.5 14.5 L 2 S 7 0 M 10 4 L 4 4 L Z "
              "16 10 M 12 7 L 12 13 L Z F"},
    {"pivot", "8 8 2 O 7 0 2 4 R 7 12 2 4 R 0 7 4 2 R 12 7 4 2 R F 8 8 5.5 O 1 S"},
    {"snap steps", "2 5 M 6 5 L 6 9 L 6 11.7 10 11.7 10 9 C 10 5 L 14 5 L 14 9 L "
                   "14 17 2 17 2 9 C Z F D 2 1 4 3 R 10 1 4 3 R F"},
    {"snap vertices", "5 1 6 6 R F D 6 7.5 M 1.5 14.5 L 14.5 14.5 L 10 7.5 L 1 S"},
    {"snap surfaces", "7 0 2 6 R 4 5 M 12 5 L 8 10 L Z F D 3 9 M 5.5 9 L 8 12 L 10.5 9 L 13 9 L "
                      "16 15 L 0 15 L Z F"},
    {"snap normals", "6.5 11 M 9.5 4.5 L 2 S 11.5 0 M 12.7 5.9 L 6.3 2.9 L Z F "
                     "D 0 9 M 15 16 L 0 16 L Z F"},
    {"frame", "2 5 M 2 2 L 5 2 L 11 2 M 14 2 L 14 5 L 14 11 M 14 14 L 11 14 L 5 14 M 2 14 L 2 11 L "
              "2 S 8 8 2 O F"},
    {"orthographic", "1.5 5.5 9 9 R 1.5 5.5 M 5.5 1.5 L 14.5 1.5 L 14.5 10.5 L 10.5 14.5 L "
                     "10.5 5.5 M 14.5 1.5 L 1 S D 2 6 8 8 R F"},
    {"look-through", "1 5 M 1 2 L 4 2 L 12 2 M 15 2 L 15 5 L 15 11 M 15 14 L 12 14 L 4 14 M 1 14 L "
                     "1 11 L 1.4 S 4 6 5 4 R 9.5 7.5 M 12 6 L 12 10 L 9.5 8.5 L Z F"},
    {"keyframe", "8 2 M 14 8 L 8 14 L 2 8 L Z F"},
    {"own-lights", "8 6 5 O 6 10 4 2 R F D 6 13 4 2 R F"},
    {"palette", "1 1 6 6 R 9 9 6 6 R F D 9 1 6 6 R 1 9 6 6 R F"},
    {"arrange", "1 13 14 2 R 2 2 3 9 R F D 6.5 6 3 5 R 11 4 3 7 R F"},
    {"play", "4 2 M 14 8 L 4 14 L Z F"},
    {"pause", "3 3 4 10 R 9 3 4 10 R F"},
    {"stop", "3 3 10 10 R F"},
    {"undo", "4 6 M 10 6 L 15.3 6 15.3 14 10 14 C 7 14 L 2 S 0 6 M 5 2 L 5 10 L Z F"},
    {"redo", "12 6 M 6 6 L 0.7 6 0.7 14 6 14 C 9 14 L 2 S 16 6 M 11 2 L 11 10 L Z F"},
    {"add", "7 2 2 12 R 2 7 12 2 R F"},
    {"menu", "2 3 12 2 R 2 7 12 2 R 2 11 12 2 R F"},
    {"close", "4.5 4.5 M 11.5 11.5 L 11.5 4.5 M 4.5 11.5 L 2 S"},
    {"expanded", "4 6 M 12 6 L 8 11 L Z F"},
    {"collapsed", "6 4 M 11 8 L 6 12 L Z F"},
    {"shown", "1 8 M 4.5 2 11.5 2 15 8 C 11.5 14 4.5 14 1 8 C Z 1.2 S 8 8 2.3 O F"},
    {"hidden", "2 6.5 M 5 11.5 11 11.5 14 6.5 C 8 10.5 M 8 13 L 4.5 9.5 M 3 11.5 L "
               "11.5 9.5 M 13 11.5 L 1.4 S"},
    {"locked", "3 7 10 7 R F 5.5 7 M 5.5 5 L 5.5 1.7 10.5 1.7 10.5 5 C 10.5 7 L 1.4 S"},
    {"unlocked", "3.5 7.5 9 6 R 5.5 7 M 5.5 4 L 5.5 0.9 10.5 0.9 10.5 4 C 1 S"},
    {"mesh", "8 1.5 M 13.5 4.5 L 13.5 11.5 L 8 14.5 L 2.5 11.5 L 2.5 4.5 L Z 2.5 4.5 M 8 7.5 L "
             "13.5 4.5 L 8 7.5 M 8 14.5 L 1 S D 8 1.5 M 13.5 4.5 L 8 7.5 L 2.5 4.5 L Z F"},
    {"empty", "7.5 2 M 7.5 13 L 2 7.5 M 13 7.5 L 1 S D 4 11 M 11 4 L 1 S"},
    {"group", "1.5 3.5 M 6 3.5 L 7.5 5.5 L 14.5 5.5 L 14.5 13.5 L 1.5 13.5 L Z 1 S"},
    {"light", "8 8 3 O F 8 1 M 8 2.5 L 8 13.5 M 8 15 L 1 8 M 2.5 8 L 13.5 8 M 15 8 L 3 3 M 4 4 L "
              "12 12 M 13 13 L 13 3 M 12 4 L 4 12 M 3 13 L 1.3 S"},
    {"camera", "1 4 9 8 R 11 7 M 15 4.5 L 15 11.5 L 11 9 L Z F"},
};

static const double DIM_OPACITY = 0.5;

static void draw_step(cairo_t *cr, char letter, const double *n, const GdkRGBA *color) {
    switch (letter) {
    case 'M':
        cairo_move_to(cr, n[0], n[1]);
        break;
    case 'L':
        cairo_line_to(cr, n[0], n[1]);
        break;
    case 'C':
        cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        break;
    case 'R':
        cairo_rectangle(cr, n[0], n[1], n[2], n[3]);
        break;
    case 'Z':
        cairo_close_path(cr);
        break;
    case 'O':
    case 'A':
        cairo_new_sub_path(cr);
        cairo_arc(cr, n[0], n[1], n[2], letter == 'O' ? 0 : n[3] * G_PI / 180,
                  letter == 'O' ? 2 * G_PI : n[4] * G_PI / 180);
        break;
    case 'S':
        cairo_set_line_width(cr, n[0]);
        cairo_stroke(cr);
        break;
    case 'F':
        cairo_fill(cr);
        break;
    case 'D':
        cairo_set_source_rgba(cr, color->red, color->green, color->blue,
                              color->alpha * DIM_OPACITY);
        break;
    default:
        g_return_if_reached();
    }
}

static void draw_path(cairo_t *cr, const char *path, const GdkRGBA *color) {
    double numbers[6] = {0};
    size_t count = 0;
    gdk_cairo_set_source_rgba(cr, color);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    while (*path) {
        if (g_ascii_isdigit(*path) && count < G_N_ELEMENTS(numbers)) {
            char *end = NULL;
            numbers[count++] = g_ascii_strtod(path, &end);
            path = end;
        } else if (*path++ != ' ') {
            draw_step(cr, path[-1], numbers, color);
            count = 0;
        }
    }
}

static const char *path_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(ICONS); i++) {
        if (g_strcmp0(ICONS[i].name, name) == 0) {
            return ICONS[i].path;
        }
    }
    return "";
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                      int height G_GNUC_UNUSED, void *user G_GNUC_UNUSED) {
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
    draw_path(cr, path_named(gtk_widget_get_name(GTK_WIDGET(area))), &color);
}

GtkWidget *icon_new(const char *name) {
    GtkWidget *icon =
        g_object_new(GTK_TYPE_DRAWING_AREA, "name", name, "content-width", ICON_SIZE_PX,
                     "content-height", ICON_SIZE_PX, "halign", GTK_ALIGN_CENTER, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, NULL, NULL);
    return icon;
}

void icon_set(GtkWidget *icon, const char *name) {
    if (strcmp(gtk_widget_get_name(icon), name) != 0) {
        gtk_widget_set_name(icon, name);
        gtk_widget_queue_draw(icon);
    }
}
