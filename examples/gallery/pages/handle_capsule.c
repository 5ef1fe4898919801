#include "page.h"

static helve_capsule_value capsule = {.centre = {0, 1.2, 0}, .radius = 0.6, .height = 2.4};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x8FE388));
    helve_capsule_bounds(ctx, helve_id_of("collider"), &capsule, NULL);
}

const gallery_page handle_capsule_page = {
    .title = "Capsule bounds",
    .caption = "The ends set the height and the sides the radius.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 4,
    .camera = {.target = {0, 1.2, 0}},
    .frame = frame,
};
