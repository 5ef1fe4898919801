#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void open_page(helve_context *ctx) {
    helve_settings *settings = helve_get_settings(ctx);
    settings->snapping = true;
    settings->snap_distance = 0.25;
    settings->snap_to_grid = true;
}

static void frame(helve_context *ctx) {
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, NULL);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_snapping_page = {
    .title = "Snapping",
    .caption =
        "A drag shows its line, its start and its steps. Type a number to move by just that.",
    .section = GALLERY_GIZMO,
    .order = 4,
    .camera = {.target = {0.5, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG,
                 .control = "cube",
                 .part = HELVE_TRANSLATE_X,
                 .drag_px = {100, 30}}},
    .open = open_page,
    .frame = frame,
};
