#include "page.h"

static double height = 1;

/* A pin, whose head is a third larger while a press would grab it. */
static void pin_cap(helve_context *ctx, void *user, const helve_cap_args *args) {
    (void)user;
    helve_set_matrix(ctx, &args->matrix);
    helve_set_lit(ctx, true);
    helve_draw_cone(ctx, helve_v3(1.2, 0, 0), helve_v3(0, 0, 0), 0.25, HELVE_SOLID);
    helve_draw_sphere(ctx, helve_v3(1.4, 0, 0), args->status & HELVE_HOVERED ? 0.6 : 0.45,
                      HELVE_SOLID);
}

static void frame(helve_context *ctx) {
    const helve_vec3 ground = {0, 0, 0};
    const helve_vec3 up = {0, 1, 0};
    const helve_limits limits = {.distance = helve_between(0.25, 2)};
    const helve_handle_options options = {.cap = {pin_cap, NULL}, .size_px = 28, .limits = &limits};
    helve_set_color(ctx, helve_color_from_srgb(0x54A0F0));
    helve_distance_slider(ctx, helve_id_of("height"), ground, up, &height, &options);

    gallery_place_box(helve_v3(0, height / 2, 0), helve_v3(0.5, height / 2, 0.5));
}

const gallery_page tutorial_cap_page = {
    .title = "2. A custom cap",
    .caption = "A cap is a function that draws. Whatever it draws can be grabbed.",
    .section = GALLERY_TUTORIAL,
    .order = 2,
    .camera = {.target = {0, 0.7, 0}},
    .frame = frame,
};
