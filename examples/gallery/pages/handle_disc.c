#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_disc(ctx, helve_id_of("turn"), cube.translation, helve_axis(1), &cube.rotation, NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_disc_page = {
    .title = "Disc",
    .caption = "Turns a rotation about an axis.",
    .section = GALLERY_HANDLES,
    .order = 6,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "turn", .drag_px = {-60, 28}}},
    .frame = frame,
};
