#include "page.h"

static helve_vec3 position = {-0.7, 0.6, 0};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    const helve_handle_options options = {
        .struct_size = sizeof options, .cap = {helve_arrow_cap, NULL}, .size_px = 20};
    helve_slider(ctx, helve_id_of("arrow"), helve_axis(0), &position, &options);
}

const gallery_page cap_arrow_page = {
    .title = "Arrow",
    .caption = "The arrow starts at the position, and is picked along its shaft.",
    .section = GALLERY_CAPS,
    .order = 3,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
