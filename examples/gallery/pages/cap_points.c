#include "page.h"

static helve_vec3 positions[2] = {{-0.7, 0.6, 0}, {0.7, 0.6, 0}};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_handle_options options = {.struct_size = sizeof options, .size_px = 18};
    options.cap = (helve_cap){helve_dot_cap, NULL};
    helve_slider(ctx, helve_id_of("dot"), helve_axis(1), &positions[0], &options);
    options.cap = (helve_cap){helve_square_cap, NULL};
    helve_slider(ctx, helve_id_of("square"), helve_axis(1), &positions[1], &options);
}

const gallery_page cap_points_page = {
    .title = "Dot and square",
    .caption = "These two always face the camera.",
    .section = GALLERY_CAPS,
    .order = 0,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
