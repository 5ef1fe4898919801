#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void frame(helve_context *ctx) {
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, NULL);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_translate_page = {
    .title = "Translate",
    .caption = "Drag an arrow, a square or the centre. Ctrl snaps, Shift slows, Escape cancels.",
    .section = GALLERY_GIZMO,
    .order = -100,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "cube", .part = HELVE_TRANSLATE_X}},
    .frame = frame,
};
