#include "window/widgets.h"

static const int SPACING_PX = 2;

/* Any narrower, and the lines would leave little of the viewport. */
static const int MIN_WIDTH_PX = 300;

static int natural_size(GtkWidget *child, GtkOrientation orientation) {
    int size_px = 0;
    gtk_widget_measure(child, orientation, -1, NULL, &size_px, NULL, NULL);
    return size_px;
}

static int largest_child(GtkWidget *row, GtkOrientation orientation) {
    int largest_px = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(row); child;
         child = gtk_widget_get_next_sibling(child)) {
        largest_px = MAX(largest_px, natural_size(child, orientation));
    }
    return largest_px;
}

/* Returns the first child of the next line, or NULL. */
static GtkWidget *fill_line(GtkWidget *child, int width_px, int *used_px) {
    *used_px = -SPACING_PX;
    do {
        *used_px += SPACING_PX + natural_size(child, GTK_ORIENTATION_HORIZONTAL);
        child = gtk_widget_get_next_sibling(child);
    } while (child &&
             *used_px + SPACING_PX + natural_size(child, GTK_ORIENTATION_HORIZONTAL) <= width_px);
    return child;
}

static GtkSizeRequestMode request_mode(GtkWidget *row G_GNUC_UNUSED) {
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *row, GtkOrientation orientation, int for_px, int *least_px,
                    int *natural_px, int *least_baseline, int *natural_baseline) {
    const bool is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
    int lines = 0;
    int used_px = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(row); child; lines++) {
        child = fill_line(child, is_width || for_px < 0 ? G_MAXINT : for_px, &used_px);
    }
    *least_px = is_width ? MAX(largest_child(row, orientation), MIN(used_px, MIN_WIDTH_PX))
                         : lines * largest_child(row, orientation);
    *natural_px = is_width ? used_px : *least_px;
    *least_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *row, int width_px, int height_px G_GNUC_UNUSED,
                     int baseline G_GNUC_UNUSED) {
    GtkAllocation place = {.height = largest_child(row, GTK_ORIENTATION_VERTICAL)};
    for (GtkWidget *child = gtk_widget_get_first_child(row); child; place.y += place.height) {
        int used_px = 0;
        const GtkWidget *next_line = fill_line(child, width_px, &used_px);
        int spare_px = MAX(width_px - used_px, 0);
        for (place.x = 0; child != next_line; child = gtk_widget_get_next_sibling(child)) {
            place.width = natural_size(child, GTK_ORIENTATION_HORIZONTAL);
            if (gtk_widget_get_hexpand(child)) {
                place.width += spare_px;
                spare_px = 0;
            }
            gtk_widget_size_allocate(child, &place, -1);
            place.x += place.width + SPACING_PX;
        }
    }
}

GtkWidget *wrapping_row_new(const char *css_class) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 0, css_class);
    gtk_widget_set_layout_manager(row, gtk_custom_layout_new(request_mode, measure, allocate));
    return row;
}
