#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_slider(ctx, helve_id_of("slide"), helve_axis(0), &cube.translation, NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_slider_page = {
    .title = "Slider",
    .caption = "Moves a point along a line.",
    .section = GALLERY_HANDLES,
    .order = 1,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "slide", .drag_px = {60, 15}}},
    .frame = frame,
};
