#include "page.h"

static void frame(helve_context *ctx) {
    gallery_place_box(helve_v3(0, 0.5, 0), helve_v3(1, 0.5, 0.6));
    const helve_vec3 corner = {1, 0, 0.6};
    helve_draw_dimension(ctx, helve_v3(-1, 0, 0.6), corner, helve_v3(0, 0, 0.5), NULL);
    helve_draw_dimension(ctx, corner, helve_v3(1, 0, -0.6), helve_v3(0.5, 0, 0), NULL);
    helve_draw_dimension(ctx, helve_v3(-1, 0, 0.6), helve_v3(-1, 1, 0.6), helve_v3(-0.4, 0, 0),
                         "Height");
}

const gallery_page draw_dimension_page = {
    .title = "Dimension",
    .caption = "A dimension line, with its length or a text of your own.",
    .section = GALLERY_DRAWING,
    .order = 30,
    .camera = {.target = {0, 0.4, 0}},
    .frame = frame,
};
