#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
        const double x = 1.5 * (int)fill - 1.5;
        helve_draw_rectangle(ctx, helve_v3(x, 0.8, 0), helve_v3(0.55, 0, 0), helve_v3(0, 0.7, 0),
                             fill);
    }
}

const gallery_page draw_rectangle_page = {
    .title = "Rectangle",
    .caption = "Wire, solid and outlined rectangles.",
    .section = GALLERY_DRAWING,
    .order = 9,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
