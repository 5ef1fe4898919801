#include "page.h"

static helve_sphere_value sphere = {.centre = {0, 1, 0}, .radius = 1};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x8FE388));
    helve_sphere_bounds(ctx, helve_id_of("collider"), &sphere, NULL);
}

const gallery_page handle_sphere_page = {
    .title = "Sphere bounds",
    .caption = "A side moves while its opposite stays. Alt keeps the centre.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 3,
    .camera = {.target = {0, 1, 0}},
    .frame = frame,
};
