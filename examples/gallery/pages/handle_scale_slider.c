#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_scale_slider(ctx, helve_id_of("width"), cube.translation, helve_axis(0), &cube.scale.x,
                       NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_scale_slider_page = {
    .title = "Scale slider",
    .caption = "Multiplies a number: 100 pixels along the shaft double it.",
    .section = GALLERY_HANDLES,
    .order = 8,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "width"}},
    .frame = frame,
};
