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

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    helve_set_lit(ctx, true);
    for (int i = 0; i < 8; i++) {
        const helve_quat turn = helve_quat_from_axis_angle(helve_axis(1), i * HELVE_PI / 4);
        const helve_trs pose = {helve_rotate(turn, helve_v3(1.3, 0.5, 0)), turn, {0.5, 0.5, 0.5}};
        const helve_mat4 matrix = helve_mat4_from_trs(&pose);
        helve_draw_mesh(ctx, gem, &matrix);
    }
}

const gallery_page draw_mesh_page = {
    .title = "Mesh",
    .caption = "A mesh is registered once and drawn many times.",
    .section = GALLERY_DRAWING,
    .order = 19,
    .camera = {.target = {0, 0.4, 0}},
    .open = add_gem,
    .frame = frame,
};
