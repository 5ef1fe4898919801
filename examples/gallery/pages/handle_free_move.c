#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_free_move(ctx, helve_id_of("move"), &cube.translation, NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_free_move_page = {
    .title = "Free move",
    .caption = "Moves a point parallel to the screen.",
    .section = GALLERY_HANDLES,
    .order = 4,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "move", .drag_px = {60, -40}}},
    .frame = frame,
};
