#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
        const double x = 1.5 * (int)fill - 1.5;
        const helve_vec3 corners[5] = {{x - 0.4, 0.2, 0},
                                       {x + 0.4, 0.2, 0},
                                       {x + 0.6, 0.9, 0},
                                       {x, 1.4, 0},
                                       {x - 0.6, 0.9, 0}};
        helve_draw_polygon(ctx, corners, 5, fill);
    }
}

const gallery_page draw_polygon_page = {
    .title = "Polygon",
    .caption = "Wire, solid and outlined convex polygons.",
    .section = GALLERY_DRAWING,
    .order = 10,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
