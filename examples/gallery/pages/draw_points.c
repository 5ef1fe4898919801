#include "page.h"

static void frame(helve_context *ctx) {
    for (int i = 0; i < 5; i++) {
        helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
        helve_draw_point(ctx, helve_v3(0.6 * i - 1.2, 1.2, 0), 4 + 4 * i);
        helve_set_color(ctx, helve_color_from_srgb(0xFF9F45));
        helve_draw_square_point(ctx, helve_v3(0.6 * i - 1.2, 0.5, 0), 4 + 4 * i);
    }
}

const gallery_page draw_points_page = {
    .title = "Points",
    .caption = "Round and square points keep their size in pixels.",
    .section = GALLERY_DRAWING,
    .order = 0,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
