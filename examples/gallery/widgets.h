/* Text and buttons in helve's screen layer. Each call leaves the scope as it was. */
#ifndef GALLERY_WIDGETS_H
#define GALLERY_WIDGETS_H

#include <helve/helve.h>

#define WIDGET_BRIGHT_RGB 0xECEFF4U
#define WIDGET_DIM_RGB 0xA3ABB8U

typedef enum widget_look {
    WIDGET_BUTTON,
    WIDGET_SELECTED_BUTTON,
    WIDGET_HEADING,
    WIDGET_ROW,
    WIDGET_SELECTED_ROW
} widget_look;

/* `start_px` is the middle of the text's left edge. */
void widget_text(helve_context *ctx, helve_vec2 start_px, const char *text, double size_px,
                 uint32_t rgb);

/* Returns true when it is clicked. */
bool widget_button(helve_context *ctx, helve_id id, helve_rect rect_px, const char *text,
                   widget_look look);

#endif
