#include "page.h"

static helve_vec3 positions[4] = {{-1.35, 0.6, 0}, {-0.45, 0.6, 0}, {0.45, 0.6, 0}, {1.35, 0.6, 0}};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_handle_options options = {.struct_size = sizeof options, .size_px = 34};
    options.cap = (helve_cap){helve_sphere_cap, NULL};
    helve_slider(ctx, helve_id_of("sphere"), helve_axis(1), &positions[0], &options);
    options.cap = (helve_cap){helve_cube_cap, NULL};
    helve_slider(ctx, helve_id_of("cube"), helve_axis(1), &positions[1], &options);
    options.cap = (helve_cap){helve_cone_cap, NULL};
    helve_slider(ctx, helve_id_of("cone"), helve_axis(1), &positions[2], &options);
    options.cap = (helve_cap){helve_cylinder_cap, NULL};
    helve_slider(ctx, helve_id_of("cylinder"), helve_axis(1), &positions[3], &options);
}

const gallery_page cap_solids_page = {
    .title = "Sphere, cube, cone, cylinder",
    .caption = "Solid caps are lit, and are picked by their true outlines.",
    .section = GALLERY_CAPS,
    .order = 2,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
