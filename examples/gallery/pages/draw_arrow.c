#include "page.h"

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    for (int i = 0; i < 5; i++) {
        const helve_vec3 foot = {0.7 * i - 1.6, 0, 0};
        helve_draw_arrow(ctx, foot, helve_add_scaled(foot, helve_v3(0.3, 1, 0), 0.25 + 0.4 * i));
    }
}

const gallery_page draw_arrow_page = {
    .title = "Arrow",
    .caption =
        "An arrow's head keeps its size on the screen, unless the arrow is too short for it.",
    .section = GALLERY_DRAWING,
    .order = 4,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
