#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1.8, 1, 1.2}};

static void frame(helve_context *ctx) {
    const helve_gizmo_options options = {.modes = helve_bounds_mode(ctx),
                                         .bounds = {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}}};
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_bounds_page = {
    .title = "Bounds",
    .caption = "Drag a face, an edge or a corner, or type a size. Alt keeps the centre.",
    .section = GALLERY_GIZMO,
    .order = 4,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "cube", .part = HELVE_BOUNDS_GRIP + 1}},
    .frame = frame,
};
