#include "page.h"

static helve_vec3 wind = {1, 0, 0};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_direction(ctx, helve_id_of("wind"), helve_v3(0, 1, 0), &wind, NULL);
}

const gallery_page handle_direction_page = {
    .title = "Direction",
    .caption = "Drag the tip over a ball. Alt takes it to the other half, and Ctrl snaps.",
    .section = GALLERY_HANDLES,
    .order = 8,
    .camera = {.target = {0, 1, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "wind", .drag_px = {-15, -80}}},
    .frame = frame,
};
