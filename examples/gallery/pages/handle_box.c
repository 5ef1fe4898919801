#include "page.h"

static helve_box_value box = {.centre = {0, 0.7, 0}, .size = {2, 1.4, 1.2}};

static void frame(helve_context *ctx) {
    helve_set_color(ctx, helve_color_from_srgb(0x8FE388));
    helve_box_bounds(ctx, helve_id_of("collider"), &box, NULL);
}

const gallery_page handle_box_page = {
    .title = "Box bounds",
    .caption =
        "A face moves while its opposite stays. Alt moves both; Shift keeps the proportions.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 2,
    .camera = {.target = {0, 0.8, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "collider", .part = HELVE_FACE_POSITIVE_X}},
    .frame = frame,
};
