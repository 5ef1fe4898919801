#include "page.h"

static double heading_deg = 20;

static void frame(helve_context *ctx) {
    const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), helve_radians(heading_deg));
    gallery_place_cube(&(helve_trs){{0, 0.1, 0}, turn, {0.9, 0.2, 0.3}});
    const helve_limits limits = {.angle_deg = helve_between(-60, 120)};
    const helve_handle_options options = {.label = "Heading", .limits = &limits, .length_px = 110};
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_dial(ctx, helve_id_of("heading"), helve_v3(0, 0.2, 0), helve_axis(1), helve_axis(0),
               &heading_deg, &options);
}

const gallery_page handle_dial_page = {
    .title = "Dial",
    .caption = "Edits an angle as a number. Grab the needle or the ring; Ctrl snaps.",
    .section = GALLERY_HANDLES,
    .order = 7,
    .camera = {.eye = {1.5, 5, 4}, .target = {0, 0.2, 0}},
    .picture = {{.action = GALLERY_DRAG,
                 .control = "heading",
                 .drag_px = {-45, -60},
                 .modifiers = HELVE_MODIFIER_SNAP}},
    .frame = frame,
};
