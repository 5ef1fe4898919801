#include "page.h"

static void pin_cap(helve_context *ctx, void *user, const helve_cap_args *cap) {
    (void)user;
    const double head = cap->status & HELVE_HOVERED ? 0.6 : 0.5;
    helve_set_matrix(ctx, &cap->matrix);
    helve_set_lit(ctx, true);
    helve_draw_cone(ctx, helve_v3(1.5, 0, 0), helve_v3(0, 0, 0), 0.3, HELVE_SOLID);
    helve_draw_sphere(ctx, helve_v3(1.7, 0, 0), head, HELVE_SOLID);
}

static helve_vec3 position = {0, 0, 0};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x5AB0FF));
    const helve_handle_options options = {
        .struct_size = sizeof options, .cap = {pin_cap, NULL}, .size_px = 30};
    helve_slider(ctx, helve_id_of("custom"), helve_axis(1), &position, &options);
}

const gallery_page cap_custom_page = {
    .title = "Your own cap",
    .caption = "A cap is a function. Whatever it draws can be grabbed.",
    .section = GALLERY_CAPS,
    .order = 6,
    .camera = {.target = {0, 0.6, 0}},
    .frame = frame,
};
