#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void open_page(helve_context *ctx) {
    helve_show_pick_debug(ctx, true);
}

static void frame(helve_context *ctx) {
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, NULL);
}

const gallery_page pick_debug_page = {
    .title = "Pick debugger",
    .caption = "Every pick shape with its id and distance, and why the winner wins.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .at_world = {0, 0.5, 0}, .offset_px = {10, 3}}},
    .open = open_page,
    .frame = frame,
};
