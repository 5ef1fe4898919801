#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
        const double x = 1.5 * (int)fill - 1.5;
        helve_draw_arc(ctx, helve_v3(x, 0.8, 0), helve_axis(2), helve_v3(0.6, 0, 0),
                       helve_radians(250), fill);
    }
}

const gallery_page draw_arc_page = {
    .title = "Arc",
    .caption = "An arc starts at a spoke and turns about a normal. Filled, it is a sector.",
    .section = GALLERY_DRAWING,
    .order = 8,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
