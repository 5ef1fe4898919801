#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void frame(helve_context *ctx) {
    const helve_gizmo_options options = {
        .struct_size = sizeof options, .modes = HELVE_MODE_SCALE, .space = HELVE_SPACE_LOCAL};
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_scale_page = {
    .title = "Scale",
    .caption = "Every 100 pixels double it. Drag an axis, a corner or the centre.",
    .section = GALLERY_GIZMO,
    .order = 2,
    .camera = {.target = {0, 0.5, 0}},

    .frame = frame,
};
