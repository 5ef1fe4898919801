#include "page.h"

static helve_mesh gem;

static void add_gem(helve_context *ctx) {
    static const float corners[] = {1, 0, 0,    -1, 0,     0, 0, 0.6F, 0,
                                    0, 0, 0.6F, 0,  -0.6F, 0, 0, 0,    -0.6F};
    static const uint32_t faces[] = {0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 2,
                                     1, 3, 2, 1, 4, 3, 1, 5, 4, 1, 2, 5};
    const helve_mesh_options options = {.struct_size = sizeof options,
                                        .positions = corners,
                                        .vertex_count = 6,
                                        .indices = faces,
                                        .index_count = 24};
    gem = helve_add_mesh(ctx, &options);
}

static helve_vec3 position = {0, 0.6, 0};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    const helve_handle_options options = {
        .struct_size = sizeof options, .cap = {helve_mesh_cap, &gem}, .size_px = 44};
    helve_slider(ctx, helve_id_of("mesh"), helve_axis(0), &position, &options);
}

const gallery_page cap_mesh_page = {
    .title = "Mesh",
    .caption = "Any registered mesh is a cap; its unit is the cap's size.",
    .section = GALLERY_CAPS,
    .order = 5,
    .camera = {.target = {0, 0.6, 0}},
    .open = add_gem,
    .frame = frame,
};
