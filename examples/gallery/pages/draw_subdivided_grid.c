#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_line_width(ctx, 1);
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_draw_subdivided_grid(ctx, helve_v3(0, 0, 0), helve_v3(0.8, 0, 0), helve_v3(0, 0, 0.8), 2,
                               5);
}

const gallery_page draw_subdivided_grid_page = {
    .title = "Subdivided grid",
    .caption = "Fainter minor lines split the cells between the major ones.",
    .section = GALLERY_DRAWING,
    .order = 6,
    .no_ground = true,
    .frame = frame,
};
