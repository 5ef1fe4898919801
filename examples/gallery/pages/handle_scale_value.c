#include "page.h"

static double size = 0.4;

static void frame(helve_context *ctx) {
    const helve_vec3 centre = {0, 0.6, 0};
    helve_scale_value(ctx, helve_id_of("size"), centre, &size, NULL);
    gallery_place_box(centre, helve_v3(size, size, size));
}

const gallery_page handle_scale_value_page = {
    .title = "Scale value",
    .caption = "Multiplies a number: up and right are larger.",
    .section = GALLERY_HANDLES,
    .order = 9,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG, .control = "size", .drag_px = {30, -15}}},
    .frame = frame,
};
