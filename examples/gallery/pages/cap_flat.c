#include "page.h"

static helve_vec3 positions[2] = {{-0.7, 0.6, 0}, {0.7, 0.6, 0}};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_handle_options options = {.struct_size = sizeof options, .size_px = 56};
    options.cap = (helve_cap){helve_rectangle_cap, NULL};
    helve_slider(ctx, helve_id_of("rectangle"), helve_axis(1), &positions[0], &options);
    options.cap = (helve_cap){helve_circle_cap, NULL};
    helve_slider(ctx, helve_id_of("circle"), helve_axis(1), &positions[1], &options);
}

const gallery_page cap_flat_page = {
    .title = "Rectangle and circle",
    .caption = "These two lie across the handle's direction.",
    .section = GALLERY_CAPS,
    .order = 1,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
