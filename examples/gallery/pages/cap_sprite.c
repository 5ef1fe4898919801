#include "page.h"

static helve_vec3 positions[2] = {{-0.7, 0.6, 0}, {0.7, 0.6, 0}};

static void frame(helve_context *ctx) {
    helve_texture texture = gallery_texture();
    helve_handle_options options = {.struct_size = sizeof options, .size_px = 64};
    options.cap = (helve_cap){helve_sprite_cap, &texture};
    helve_slider(ctx, helve_id_of("sprite"), helve_axis(1), &positions[0], &options);
    options.cap = (helve_cap){helve_flat_sprite_cap, &texture};
    helve_slider(ctx, helve_id_of("flat_sprite"), helve_axis(1), &positions[1], &options);
}

const gallery_page cap_sprite_page = {
    .title = "Sprite",
    .caption = "A texture that faces the camera, or lies across the handle's direction.",
    .section = GALLERY_CAPS,
    .order = 4,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
