#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static void open_page(helve_context *ctx) {
    helve_add_snap_tool(ctx);
}

static void frame(helve_context *ctx) {
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, NULL);
    gallery_place_cube(&cube);
}

const gallery_page snap_tool_page = {
    .title = "Snap tool",
    .caption = "Drag a cylinder beyond an arrow: Ctrl snaps by 0.25, and Ctrl with Shift by 0.1.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .open = open_page,
    .frame = frame,
};
