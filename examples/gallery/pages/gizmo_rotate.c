#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void frame(helve_context *ctx) {
    const helve_gizmo_options options = {.struct_size = sizeof options, .modes = HELVE_MODE_ROTATE};
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_rotate_page = {
    .title = "Rotate",
    .caption = "Drag a ring, the outer ring that faces you, or anywhere inside to roll it.",
    .section = GALLERY_GIZMO,
    .order = 1,
    .camera = {.target = {0, 0.5, 0}},

    .frame = frame,
};
