#include "page.h"

static void frame(helve_context *ctx) {
    helve_draw_label(ctx, helve_v3(-1.6, 1.6, 0), "Größe: 1.5 × 2", NULL);

    const helve_label_options above = {.struct_size = sizeof above,
                                       .size_px = 20,
                                       .alignment = {0.5, 1},
                                       .offset_px = {0, -14},
                                       .background = helve_get_style(ctx)->label_background};
    helve_set_color(ctx, helve_color_from_srgb(0xFF9F45));
    helve_draw_point(ctx, helve_v3(0.5, 0.5, 0), 8);
    helve_draw_label(ctx, helve_v3(0.5, 0.5, 0), "Spawn point", &above);
}

const gallery_page draw_label_page = {
    .title = "Labels",
    .caption = "UTF-8 text at a position, with a size, an alignment and a background.",
    .section = GALLERY_DRAWING,
    .order = 20,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
