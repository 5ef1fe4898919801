#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void frame(helve_context *ctx) {
    const helve_gizmo_options options = {.struct_size = sizeof options, .modes = HELVE_MODE_ALL};
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_combined_page = {
    .title = "All modes",
    .caption = "Any modes can be shown at once; each moves to a zone of its own.",
    .section = GALLERY_GIZMO,
    .order = 3,
    .camera = {.target = {0, 0.5, 0}},

    .frame = frame,
};
