#include "page.h"

static void frame(helve_context *ctx) {
    const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), -0.4);
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_set_lit(ctx, true);
    for (helve_fill fill = HELVE_WIRE; fill <= HELVE_OUTLINED; fill++) {
        const double x = 1.5 * (int)fill - 1.5;
        helve_draw_box(ctx, helve_v3(x, 0.6, 0), turn, helve_v3(0.45, 0.6, 0.35), fill);
    }
}

const gallery_page draw_box_page = {
    .title = "Box",
    .caption = "Wire, solid and outlined boxes.",
    .section = GALLERY_DRAWING,
    .order = 11,
    .camera = {.eye = {1.5, 2.6, 6}, .target = {0, 0.8, 0}},
    .frame = frame,
};
