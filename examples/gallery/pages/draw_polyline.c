#include "page.h"

static void frame(helve_context *ctx) {
    helve_vec3 star[10];
    for (int i = 0; i < 10; i++) {
        const double radius = i % 2 ? 0.5 : 1.1;
        star[i] = helve_v3(radius * sin(i * HELVE_PI / 5), 1 + radius * cos(i * HELVE_PI / 5), 0);
    }
    helve_set_color(ctx, (helve_color){0.1F, 0.45F, 1, 0.6F});
    helve_set_line_width(ctx, 8);
    helve_draw_polyline(ctx, star, 10, true);
}

const gallery_page draw_polyline_page = {
    .title = "Polyline",
    .caption = "Translucent lines blend once where their segments join, and where they close.",
    .section = GALLERY_DRAWING,
    .order = 2,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
