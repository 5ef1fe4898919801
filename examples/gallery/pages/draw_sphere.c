#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_set_lit(ctx, true);
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
        const double x = 1.5 * (int)fill - 1.5;
        helve_draw_sphere(ctx, helve_v3(x, 0.7, 0), 0.6, fill);
    }
}

const gallery_page draw_sphere_page = {
    .title = "Sphere",
    .caption = "Wire, solid and outlined spheres. Each is one record, however round.",
    .section = GALLERY_DRAWING,
    .order = 12,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
