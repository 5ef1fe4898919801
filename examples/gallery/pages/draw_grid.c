#include "page.h"

static void frame(helve_context *ctx) {
    gallery_place_box(helve_v3(0, 0.4, 0), helve_v3(0.4, 0.4, 0.4));
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_line_width(ctx, 1);
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_draw_grid(ctx, helve_v3(0, 0, 0), helve_v3(0.4, 0, 0), helve_v3(0, 0, 0.4), 4);
}

const gallery_page draw_grid_page = {
    .title = "Grid",
    .caption = "A grid lies in any plane. In the world layer, the scene hides it.",
    .section = GALLERY_DRAWING,
    .order = 6,
    .no_ground = true,
    .frame = frame,
};
