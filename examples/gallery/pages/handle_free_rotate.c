#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_free_rotate(ctx, helve_id_of("roll"), cube.translation, &cube.rotation, NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_free_rotate_page = {
    .title = "Free rotation",
    .caption = "A trackball turns a rotation about any axis.",
    .section = GALLERY_HANDLES,
    .order = 7,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "roll", .drag_px = {30, 25}}},
    .frame = frame,
};
