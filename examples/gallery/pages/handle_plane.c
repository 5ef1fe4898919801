#include "page.h"

static helve_trs cube = {{0, 0.4, 0}, {0, 0, 0, 1}, {0.8, 0.8, 0.8}};

static void frame(helve_context *ctx) {
    helve_plane_slider(ctx, helve_id_of("floor"), helve_axis(0), helve_axis(2), &cube.translation,
                       NULL);
    gallery_place_cube(&cube);
}

const gallery_page handle_plane_page = {
    .title = "Plane slider",
    .caption = "Moves a point in a plane.",
    .section = GALLERY_HANDLES,
    .order = 3,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "floor"}},
    .frame = frame,
};
