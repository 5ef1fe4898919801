#include "page.h"

static void frame(helve_context *ctx) {
    for (int i = 0; i < 3; i++) {
        const double y = 1.6 - 0.5 * i;
        helve_set_line_width(ctx, 1 + 2 * i);
        helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
        helve_draw_line(ctx, helve_v3(-1.8, y, 0), helve_v3(-0.1, y, 0));
        helve_set_color(ctx, helve_color_from_srgb(0xFF9F45));
        helve_draw_dotted_line(ctx, helve_v3(0.2, y, 0), helve_v3(1.9, y, 0), 4 + 3 * i);
    }
}

const gallery_page draw_lines_page = {
    .title = "Lines",
    .caption = "Lines take their width and colour from the scope, and can be dotted.",
    .section = GALLERY_DRAWING,
    .order = 1,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
