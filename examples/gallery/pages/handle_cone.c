#include "page.h"

static helve_cone_value beam = {.inner_deg = 20, .outer_deg = 35, .range = 2.4};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0xFF9F45));
    helve_cone(ctx, helve_id_of("beam"), helve_v3(-0.9, 2.4, -0.3), helve_v3(1, -1.1, 0.7), &beam,
               NULL);
}

const gallery_page handle_cone_page = {
    .title = "Cone",
    .caption = "A spot light's inner angle, outer angle and range. Grab either rim anywhere.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 1,
    .camera = {.target = {0, 1.2, 0}},
    .frame = frame,
};
