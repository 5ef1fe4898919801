#include "page.h"

static void frame(helve_context *ctx) {
    const helve_vec3 points[4] = {{-1.8, 0.3, 0}, {-1, 2.2, 0}, {0.8, -0.2, 0}, {1.8, 1.6, 0}};
    helve_draw_dotted_line(ctx, points[0], points[1], 0);
    helve_draw_dotted_line(ctx, points[3], points[2], 0);
    for (int i = 0; i < 4; i++) {
        helve_draw_point(ctx, points[i], 7);
    }
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_set_line_width(ctx, 3);
    helve_draw_bezier(ctx, points);
}

const gallery_page draw_bezier_page = {
    .title = "Bézier",
    .caption = "A cubic curve gets as many segments as its size on the screen needs.",
    .section = GALLERY_DRAWING,
    .order = 3,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
