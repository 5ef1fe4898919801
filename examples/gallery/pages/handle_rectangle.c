#include "page.h"

static helve_rectangle_value panel = {.centre = {0, 1}, .size = {2.6, 1.6}};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_rectangle(ctx, helve_id_of("panel"), &panel, NULL);
}

const gallery_page handle_rectangle_page = {
    .title = "Rectangle",
    .caption = "Sides and corners resize it, and its inside moves it.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 5,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "panel", .part = HELVE_RECTANGLE_TOP}},
    .frame = frame,
};
