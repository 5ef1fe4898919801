#include "page.h"

#define COUNT 5

static helve_vec3 lamps[COUNT] = {
    {-0.8, 0.3, 2}, {-0.4, 0.3, 0.8}, {0, 0.3, -0.8}, {0.6, 0.3, -3}, {1.4, 0.3, -6}};

static void frame(helve_context *ctx) {
    const helve_handle_options options = {.cap.draw = helve_sphere_cap, .size_world = 0.4};
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    for (int i = 0; i < COUNT; i++) {
        helve_free_move(ctx, (helve_id)i + 1, &lamps[i], &options);
    }
}

const gallery_page cap_world_page = {
    .title = "Sized in the world",
    .caption = "With size_world a cap shrinks with distance, as the scene does.",
    .section = GALLERY_CAPS,
    .order = 7,
    .camera = {.eye = {0.8, 1.7, 5}, .target = {0, 0.3, 0}},
    .frame = frame,
};
