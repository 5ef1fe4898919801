#include "page.h"

static helve_arc_value sight = {.angle_deg = 130, .radius = 1.8};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_arc(ctx, helve_id_of("sight"), helve_v3(0, 0, 0), helve_axis(1), helve_v3(-1, 0, 2),
              &sight, NULL);
}

const gallery_page handle_arc_page = {
    .title = "Arc",
    .caption = "An angle and a radius, such as a field of view on the ground.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 0,
    .picture = {{.action = GALLERY_HOVER, .control = "sight", .part = HELVE_ARC_ANGLE}},
    .frame = frame,
};
